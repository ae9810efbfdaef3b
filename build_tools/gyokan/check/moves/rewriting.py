"""Finds where the moves apply in a line, and tidies a line move by move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gyokan.check.moves.catalogue import MOVES, USE
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Move, Rewrite, Role, Setting
from gyokan.check.moves.parts import operands, size, with_operands
from gyokan.notation.lowering import node_count
from gyokan.notation.traversal import SubstitutionError
from gyokan.notation.tree import Expr

MOST_NODES = 1500
MOST_TIDYING_MOVES = 40
CONTRIVED = 2.5
_HARD_TO_UNDO = ("collect", "cancel", "evaluate", "differentiate", "integrate", "limit")
_TIDYING = [move for move in MOVES if move.role == Role.TIDY]
_WHOLE = [move for move in MOVES if move.whole]
_NONE = len(_TIDYING)

Site = tuple[str, int, int]  # a move's wording, and the keys of a part before and after it


@dataclass(frozen=True)
class Change:
    """One move, made at one site or at several."""

    move: Move
    result: Rewrite
    sites: tuple[Site, ...]

    @property
    def tree(self) -> Expr:
        return self.result.tree

    def oddness(self, *, undone: bool) -> float:
        """Nobody would think of writing 0 as a - a, or 1 as a/a."""
        return self.result.oddness + CONTRIVED * (undone and self.move.name in _HARD_TO_UNDO)

    def within(self, tree: Expr) -> "Change":
        return Change(self.move, replace(self.result, tree=tree), self.sites)


class _MovesByKind(dict[type[Expr], list[tuple[int, Move]]]):
    """The moves that may apply to a kind of node, each with its position in the list."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = [(rank, move) for rank, move in enumerate(moves) if not move.whole]

    def __missing__(self, kind: type[Expr]) -> list[tuple[int, Move]]:
        self[kind] = [(rank, move) for rank, move in self._moves if issubclass(kind, move.kinds)]
        return self[kind]


_MOVES_FOR, _TIDYING_FOR = _MovesByKind(MOVES), _MovesByKind(_TIDYING)


class Rewriter:
    """No move is made inside a part whose key is `spared`, or at a site that is `barred`.

    `effort` counts the work done, so that a search can be bounded without a clock.
    """

    def __init__(
        self,
        setting: Setting,
        spared: frozenset[int] = frozenset(),
        barred: frozenset[Site] = frozenset(),
    ) -> None:
        self.setting, self._spared, self._barred = setting, spared, barred
        self._local: dict[tuple[Move, Expr], list[Change]] = {}
        self._inside: dict[tuple[Role | None, Expr], list[Change]] = {}
        self._ranks: dict[Expr, int] = {}
        self._all_over: dict[tuple[Move, Expr], Change | None] = {}
        self.effort = 0

    def at(self, move: Move, expr: Expr) -> list[Change]:
        """The move made on this very node."""
        if not isinstance(expr, move.kinds):
            return []
        if (found := self._local.get((move, expr))) is None:
            found = self._local[move, expr] = []
            self.effort += 1 + (move is USE) * len(self.setting.replacements) // 4
            try:
                results = [
                    r if isinstance(r, Rewrite) else Rewrite(r)
                    for r in move.rule(expr, self.setting)
                ]
            except SubstitutionError:
                results = []
            for result in results:
                site = move.wording, key(expr), key(result.tree)
                self.effort += 8 + size(result.tree) // 2
                if result.tree != expr and site not in self._barred:
                    found.append(Change(move, result, (site,)))
        return found

    def _is_spared(self, expr: Expr) -> bool:
        return bool(self._spared) and key(expr) in self._spared

    def _single(self, expr: Expr, role: Role | None) -> list[Change]:
        if (found := self._inside.get((role, expr))) is None:
            found = self._inside[role, expr] = []
            moves = [move for _, move in _MOVES_FOR[type(expr)] if role in (None, move.role)]
            if self._is_spared(expr):
                return found
            found += [change for move in moves for change in self.at(move, expr)]
            for position, operand in enumerate(operands(expr)):
                for change in self._single(operand, role):
                    found.append(change.within(with_operands(expr, {position: change.tree})))
            self.effort += (3 + len(operands(expr)) // 3) * len(found)
        return found

    def changes(self, line: Expr, role: Role | None = None) -> Iterator[Change]:
        """Each move wherever it applies at once, and then at each site alone."""
        single = self._single(line, role)
        by_move: dict[Move, list[Site]] = {}
        for change in single:
            by_move.setdefault(change.move, []).append(change.sites[0])
        for move in _WHOLE:
            yield from self.at(move, line) if role in (None, move.role) else ()
        for move, sites in by_move.items():
            if len(sites) > 1:
                twice = [site for site, times in Counter(sites).items() if times > 1]
                yield from filter(None, [self.everywhere(move, line)])
                yield from filter(None, (self._repeated(move, site, line) for site in twice))
                self.effort += len(twice) * size(line) // 4
        yield from single

    def everywhere(self, move: Move, expr: Expr) -> Change | None:
        """At every site that is not inside another."""
        if (move, expr) not in self._all_over:
            found = None
            if not self._is_spared(expr):
                own = self.at(move, expr)
                inner = () if own or move.whole else operands(expr)
                found = own[0] if own else _joined(expr, [self.everywhere(move, o) for o in inner])
            self._all_over[move, expr] = found
        return self._all_over[move, expr]

    def _repeated(self, move: Move, site: Site, expr: Expr) -> Change | None:
        if key(expr) == site[1] and self.at(move, expr):
            return next((change for change in self.at(move, expr) if site in change.sites), None)
        return _joined(expr, [self._repeated(move, site, operand) for operand in operands(expr)])

    def _rank(self, expr: Expr) -> int:
        """Of the first tidying move that applies anywhere in it."""
        if (best := self._ranks.get(expr)) is None:
            best = _NONE
            if not self._is_spared(expr):
                best = min(map(self._rank, operands(expr)), default=_NONE)
                for rank, move in _TIDYING_FOR[type(expr)]:
                    if rank >= best or self.at(move, expr):
                        best = min(best, rank)
                        break
            self._ranks[expr] = best
            self.effort += 3
        return best

    def _first(self, move: Move, rank: int, expr: Expr) -> Change | None:
        if self._rank(expr) != rank:
            return None
        if own := self.at(move, expr):
            return own[0]
        return _joined(expr, [self._first(move, rank, operand) for operand in operands(expr)])

    def tidied(self, line: Expr) -> Change | None:
        rank = self._rank(line)
        for move in _TIDYING[:rank]:
            if move.whole and (found := self.at(move, line)):
                return found[0]
        return self._first(_TIDYING[rank], rank, line) if rank < _NONE else None

    def tidying(self, line: Expr) -> Iterator[Change]:
        """The way to the line's normal form."""
        seen = {line}
        while len(seen) <= MOST_TIDYING_MOVES and (change := self.tidied(line)):
            if (line := change.tree) in seen or node_count(line) > MOST_NODES:
                return
            seen.add(line)
            yield change


def _joined(expr: Expr, changes: Sequence[Change | None]) -> Change | None:
    made = {position: change for position, change in enumerate(changes) if change}
    if not made:
        return None
    tree = with_operands(expr, {position: change.tree for position, change in made.items()})
    first, *others = made.values()
    if not others:
        return first.within(tree)
    results = [change.result for change in made.values()]
    uses = tuple(dict.fromkeys(source for result in results for source in result.uses))
    about = first.result.about if len({_topic(result) for result in results}) == 1 else None
    oddness = sum(result.oddness for result in results)
    whole = replace(first.result, tree=tree, uses=uses, about=about, oddness=oddness)
    return Change(first.move, whole, tuple(site for c in made.values() for site in c.sites))


def _topic(result: Rewrite) -> object:
    return getattr(result.about, "name", "") or result.about
