"""Looks for a chain of moves between two lines, from both ends at once.

A short way is looked for first, by always going on from the line that looks most like the other
end. Failing that, both ends are tidied to a normal form, and the moves that lead to another normal
form are tried along the way. A chain found so is long, and is then shortened piece by piece.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count

from gyokan.author.fill.distance import distance, shared_parts
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Role, Setting
from gyokan.check.moves.rewriting import MOST_NODES, Change, Rewriter, Site
from gyokan.notation.lowering import node_count
from gyokan.notation.tree import Expr

# In units of `Rewriter.effort`.
_DIRECT, _THOROUGH, _SHORTCUT, _SHORTENING = 12_000, 90_000, 2_500, 25_000
_STEP_COST = 1.5  # one more line, against one feature of distance
MOST_MOVES = 16


@dataclass(frozen=True)
class Leg:
    """One step of a chain, up to `tree`. A change that is `undone` was made from there upwards."""

    tree: Expr
    change: Change
    undone: bool


@dataclass(frozen=True, eq=False)
class _Node:
    tree: Expr
    end: int  # 0 if it was reached from the first line, and 1 if from the last
    parent: "_Node | None" = None
    change: Change | None = None
    depth: int = 0

    def then(self, change: Change) -> "_Node":
        depth = self.depth + (key(change.tree) != key(self.tree))
        return _Node(change.tree, self.end, self, change, depth)

    def legs(self) -> Iterator[Leg]:
        """Back to its end."""
        node = self
        while node.parent and node.change:
            if node.depth > node.parent.depth:
                yield Leg(node.parent.tree if self.end else node.tree, node.change, bool(self.end))
            node = node.parent


class _Meeting:
    """The lines reached from each end, and the shortest way through one reached from both."""

    def __init__(self, first: Expr, last: Expr) -> None:
        self.ends = _Node(first, 0), _Node(last, 1)
        self._reached = [{key(end.tree): end} for end in self.ends]
        self.best: tuple[_Node, _Node] | None = None

    def add(self, node: _Node) -> bool:
        """Whether the line is new at its end, or reached sooner than before."""
        name = key(node.tree)
        known = self._reached[node.end].get(name)
        if known and known.depth <= node.depth:
            return False
        self._reached[node.end][name] = node
        if other := self._reached[1 - node.end].get(name):
            if not self.best or node.depth + other.depth < sum(n.depth for n in self.best):
                self.best = (other, node) if node.end else (node, other)
        return True

    def legs(self) -> list[Leg] | None:
        return self.best and [*reversed(list(self.best[0].legs())), *self.best[1].legs()]


class Search:
    def __init__(self, setting: Setting, barred: frozenset[Site] = frozenset()) -> None:
        self._setting, self._barred = setting, barred
        self._rewriters = [Rewriter(setting, barred=barred)]
        self._other_effort = 0

    @property
    def effort(self) -> int:
        return self._other_effort + sum(rewriter.effort for rewriter in self._rewriters)

    def between(self, first: Expr, last: Expr) -> list[Leg] | None:
        """Empty if the two bare lines differ only in layout; None if no chain was found."""
        if key(first) == key(last):
            return []
        meeting = _Meeting(first, last)
        self._directly(meeting, _DIRECT)
        if not meeting.best:
            self._by_normal_forms(meeting)
        legs = meeting.legs()
        legs = legs and self._shortened(first, legs)
        return legs if legs and len(legs) <= MOST_MOVES else None

    def _directly(self, meeting: _Meeting, budget: int) -> None:
        limit, order = self.effort + budget, count()
        queues: list[list[tuple[float, int, _Node]]] = [[(0, -1, end)] for end in meeting.ends]
        nearest = list(meeting.ends)
        for turn in count():
            side = turn % 2 if queues[turn % 2] else 1 - turn % 2
            if not queues[side] or (turn > 1 and (meeting.best or self.effort > limit)):
                return
            nearest[side] = node = heappop(queues[side])[2]
            targets = meeting.ends[1 - side].tree, nearest[1 - side].tree
            for child in map(node.then, self._rewriters[0].changes(node.tree)):
                self._other_effort += 4
                if meeting.add(child) and node_count(child.tree) <= MOST_NODES:
                    gap = min(distance(child.tree, target) for target in targets)
                    heappush(queues[side], (gap + _STEP_COST * child.depth, next(order), child))

    def _tidied(self, meeting: _Meeting, node: _Node, rewriter: Rewriter) -> list[_Node]:
        way = [node]
        meeting.add(node)
        for change in rewriter.tidying(node.tree):
            way.append(way[-1].then(change))
            meeting.add(way[-1])
            self._other_effort += 8
        return way

    def _by_normal_forms(self, meeting: _Meeting) -> None:
        limit, order = self.effort + _THOROUGH, count()
        shared = shared_parts(*(end.tree for end in meeting.ends))
        self._rewriters.append(Rewriter(self._setting, shared, self._barred))
        thorough, sparing = self._rewriters

        def tidied(node: _Node) -> list[_Node]:
            way = self._tidied(meeting, node, sparing)
            return way if meeting.best else way + self._tidied(meeting, way[-1], thorough)[1:]

        for end in meeting.ends:
            self._tidied(meeting, end, sparing)
        ways = [] if meeting.best else [tidied(end) for end in meeting.ends]
        forms = [{key(way[-1].tree): way[-1].tree} for way in ways]
        queue = [(0.0, next(order), 0, way) for way in ways]
        while queue and not meeting.best and self.effort < limit:
            _, _, leaps, way = heappop(queue)
            side = way[0].end
            for start in self._leaps(way):
                further = tidied(start)
                form = further[-1].tree
                if self.effort > limit:
                    return
                if key(form) not in forms[side]:
                    forms[side][key(form)] = form
                    gap = min(distance(form, other) for other in forms[1 - side].values())
                    heappush(
                        queue, (gap + _STEP_COST * (leaps + 1), next(order), leaps + 1, further)
                    )

    def _leaps(self, way: list[_Node]) -> list[_Node]:
        """Each rewrite once, as early on the way as it can be made; citations first."""
        found: dict[tuple[Site, ...], _Node] = {}
        for node in way:
            for change in self._rewriters[0].changes(node.tree, Role.LEAP):
                found.setdefault(change.sites, node.then(change))
        return sorted(found.values(), key=lambda n: not (n.change and n.change.result.uses))

    def _shortened(self, first: Expr, legs: list[Leg]) -> list[Leg]:
        """Each stretch of a few moves is searched again, the longest first."""
        limit, width = self.effort + _SHORTENING, 2
        while width <= min(len(legs) - 1, 6) and self.effort < limit:
            start = 0
            while start + width <= len(legs) and self.effort < limit:
                above = legs[start - 1].tree if start else first
                meeting = _Meeting(above, legs[start + width - 1].tree)
                self._directly(meeting, 0 if width < 4 else _SHORTCUT)
                shorter = [] if key(above) == key(meeting.ends[1].tree) else meeting.legs()
                if shorter is not None and len(shorter) < width:
                    legs = [*legs[:start], *shorter, *legs[start + width :]]
                else:
                    start += 1
            width += 1
        return legs
