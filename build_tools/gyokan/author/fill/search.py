"""Looks for a chain of moves between two lines, from both ends at once.

Both ends are tidied towards a normal form, which often brings them together. A short way is also
looked for, by always going on from the line that looks most like the other end. Failing both, the
moves that lead to another normal form are tried along the way. The chain is then improved piece by
piece.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from heapq import heappop, heappush
from itertools import count, filterfalse

from gyokan.author.fill.distance import compound_parts, distance
from gyokan.author.fill.meeting import Leg, Meeting, Node, cost_of
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Role, Setting
from gyokan.check.moves.parts import size
from gyokan.check.moves.rewriting import MOST_NODES, Rewriter, Site
from gyokan.notation import tree as t
from gyokan.notation.lowering import node_count
from gyokan.notation.tree import Expr

# In units of `Rewriter.effort`, of which about 40,000 take a second.
MOST_EFFORT = 250_000  # for one step, over all its searches
_DIRECT = 12_000  # for a short way between the ends
_THOROUGH = 70_000  # for all the leaps
_LISTING = 35_000  # of that, for listing the leaps from one way
_SECOND_LOOK = 15_000  # for a natural chain, once there is a contrived one
_SHORTCUT = 3_000  # for a better way over one stretch of the chain
_SHORT_STRETCHES, _FOR_SHORT_STRETCHES = (4, 5, 6), 15_000

_MOST_MOVES = 24
_MOST_FORMS_COMPARED = 12
_LEAST_SAVING = 0.2  # of a shortcut, where a line costs about 1


@dataclass(frozen=True)
class _Way:
    """From a line to its normal form, after so many moves that lead to another one."""

    nodes: list[Node]
    leaps: int = 0


class Search:
    """It makes no rewrite that is `barred`, and stops soon after its `budget` is spent."""

    def __init__(self, setting: Setting, barred: frozenset[Site], budget: int) -> None:
        self._setting, self._barred, self._budget = setting, barred, budget
        self._rewriter = Rewriter(setting, barred=barred)
        self._sparing: list[Rewriter] = []  # for each end, one that leaves alone what the other has
        self._own_effort = 0

    @property
    def effort(self) -> int:
        return self._own_effort + sum(found.effort for found in (self._rewriter, *self._sparing))

    def _limit(self, more: int) -> int:
        return min(self.effort + more, self._budget)

    def between(self, first: Expr, last: Expr) -> list[Leg] | None:
        """Empty if the two bare lines differ only in layout; None if no chain was found."""
        if key(first) == key(last):
            return []
        self._sparing = [
            Rewriter(self._setting, compound_parts(other), self._barred) for other in (last, first)
        ]
        meeting = Meeting(first, last)
        self._directly(meeting, 0)
        if len(meeting.legs() or ()) != 1 or not meeting.is_natural:
            ways = [_Way(self._tidied(meeting, end)) for end in meeting.ends]
            self._directly(meeting, _DIRECT // 3 if meeting.is_natural else _DIRECT)
            if not meeting.is_natural:
                self._by_leaps(meeting, ways)
        legs = meeting.legs()
        legs = legs and _without_repeats(self._improved(first, legs))
        return legs if legs and len(legs) <= _MOST_MOVES else None

    def _directly(self, meeting: Meeting, budget: int) -> None:
        """Each end is gone on from once, whatever the budget."""
        limit, order = self._limit(budget), count()
        queues: list[list[tuple[float, int, Node]]] = [[(0, -1, end)] for end in meeting.ends]
        nearest, seen = list(meeting.ends), [{key(end.tree)} for end in meeting.ends]
        for turn in count():
            side = turn % 2 if queues[turn % 2] else 1 - turn % 2
            if not queues[side] or (turn > 1 and self.effort > limit):
                return
            nearest[side] = node = heappop(queues[side])[2]
            if node.cost + 1 >= meeting.cost:
                continue
            targets = meeting.ends[1 - side].tree, nearest[1 - side].tree
            for child in node.after(self._rewriter.changes(node.tree)):
                self._own_effort += 3 + size(child.tree) // 12
                is_new = meeting.add(child) or key(child.tree) not in seen[side]
                seen[side].add(key(child.tree))
                if is_new and node_count(child.tree) <= MOST_NODES:
                    gap = min(distance(child.tree, target) for target in targets)
                    heappush(queues[side], (gap + child.cost, next(order), child))

    def _tidied(self, meeting: Meeting, node: Node) -> list[Node]:
        """What the other end has is left alone for as long as there is anything else to do."""
        way = [node]
        meeting.add(node)
        for rewriter in (self._sparing[node.end], self._rewriter):
            for change in rewriter.tidying(way[-1].tree):
                way.append(way[-1].then(change))
                meeting.add(way[-1])
                self._own_effort += 6 + size(change.tree) // 4
        return way

    def _by_leaps(self, meeting: Meeting, ways: list[_Way]) -> None:
        limit, order = self._limit(_THOROUGH), count()
        forms = [{key(way.nodes[-1].tree): way.nodes[-1].tree} for way in ways]
        nearest = [[(0.0, way.nodes[-1].tree)] for way in ways]
        queues = [[(0.0, next(order), way)] for way in ways]
        spent = [0, 0]
        while any(queues) and not meeting.is_natural and self.effort < limit:
            if meeting.best:
                limit = min(limit, self.effort + _SECOND_LOOK)
            side = min((0, 1), key=lambda end: (not queues[end], spent[end]))
            way, before = heappop(queues[side])[2], self.effort
            for start in self._leaps(way.nodes, limit):
                further = _Way(self._tidied(meeting, start), way.leaps + 1)
                form = further.nodes[-1].tree
                if self.effort > limit:
                    return
                if key(form) not in forms[side]:
                    forms[side][key(form)] = form
                    gap = min(distance(form, other) for _, other in nearest[1 - side])
                    rank = gap + 2.0 * further.leaps
                    heappush(queues[side], (rank, next(order), further))
                    nearest[side] = sorted(
                        [*nearest[side], (rank, form)], key=lambda found: found[0]
                    )
                    del nearest[side][_MOST_FORMS_COMPARED:]
            spent[side] += self.effort - before

    def _leaps(self, way: list[Node], limit: int) -> Iterator[Node]:
        """Each rewrite once, as early on the way as it can be made; citations first.

        Lines grow as they are tidied, so the later ones are passed over if they cost too much.
        """
        seen: set[tuple[Site, ...]] = set()

        def new_from(node: Node) -> Iterator[Node]:
            for child in node.after(self._rewriter.changes(node.tree, Role.LEAP)):
                if child.change and child.change.sites not in seen:
                    seen.add(child.change.sites)
                    yield child

        enough = min(limit, self.effort + _LISTING)
        found = [child for node in way if self.effort < enough for child in new_from(node)]
        yield from filter(_cites, found)
        yield from filterfalse(_cites, found)
        # Some can be made only on a line that has been put in shape for them.
        is_equation = isinstance(way[0].tree, t.Relation)
        for node in dict.fromkeys((way[0], way[-1])):
            if is_equation or self._setting.replacements:
                for reshaped in node.after(self._rewriter.changes(node.tree, Role.SHAPE)):
                    if self.effort > limit:
                        return
                    yield from (c for c in new_from(reshaped) if is_equation or _cites(c))

    def _improved(self, first: Expr, legs: list[Leg]) -> list[Leg]:
        """Stretches are searched again: all the rest from each line, and then the shorter ones."""
        for start in range(1, len(legs) - 3):
            legs = self._with_shortcut(first, legs, range(start, len(legs)), _SHORTCUT) or legs

        @cache
        def near(line: Expr) -> frozenset[int]:
            return frozenset([key(line), *(key(c.tree) for c in self._rewriter.changes(line))])

        limit = self.effort + _FOR_SHORT_STRETCHES
        for width in range(len(legs) - 1, 1, -1):
            start = 0
            while width < len(legs) and start + width <= len(legs) and self.effort < self._budget:
                above, end = legs[start - 1].tree if start else first, start + width
                budget = _SHORTCUT if width in _SHORT_STRETCHES and self.effort < limit else 0
                is_promising = budget or not near(above).isdisjoint(near(legs[end - 1].tree))
                better = is_promising and self._with_shortcut(
                    first, legs, range(start, end), budget
                )
                legs, start = (better, start) if better else (legs, start + 1)
        return legs

    def _with_shortcut(
        self, first: Expr, legs: list[Leg], stretch: range, budget: int
    ) -> list[Leg] | None:
        if len(old := legs[stretch.start : stretch.stop]) < 2 or self.effort >= self._budget:
            return None
        meeting = Meeting(legs[stretch.start - 1].tree if stretch.start else first, old[-1].tree)
        self._directly(meeting, budget)
        new = meeting.legs()
        if new is None or cost_of(new) > cost_of(old) - _LEAST_SAVING:
            return None
        return [*legs[: stretch.start], *new, *legs[stretch.stop :]]


def _cites(node: Node) -> bool:
    return bool(node.change and node.change.result.uses)


def _without_repeats(legs: list[Leg]) -> list[Leg]:
    """One move made twice running takes one line."""
    kept = legs[:1]
    for leg in legs[1:]:
        last, change = kept[-1], leg.change
        is_same = (last.change.move, last.undone) == (change.move, leg.undone)
        is_plain = all(
            c.result.exact and not c.result.about and not c.result.uses
            for c in (last.change, change)
        )
        if is_same and is_plain and len(legs) > 2:
            kept[-1] = replace(leg, change=replace(change, sites=last.change.sites + change.sites))
        else:
            kept.append(leg)
    return kept
