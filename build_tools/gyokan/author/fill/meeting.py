"""The lines reached from the two ends of a step, and the best way through them.

A way costs about one for each line. Long lines cost more, and so does a move that nobody would
think of, such as writing 0 as a - a.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from gyokan.author.fill.distance import distance
from gyokan.author.fill.residues import residue
from gyokan.check.moves.catalogue import SIMPLIFY
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Role
from gyokan.check.moves.parts import size
from gyokan.check.moves.rewriting import CONTRIVED, Change
from gyokan.notation.tree import Expr

_PARTS_PER_UNIT = 40
# Simplifying fractions in one go is a last resort, and only between lines that are close.
_SIMPLIFYING, _FEATURES_PER_UNIT, _WIDEST_SIMPLIFYING = 2.5, 4, 30


@dataclass(frozen=True)
class Leg:
    """One step of a chain, up to `tree`. A change that is `undone` was made from there upwards."""

    tree: Expr
    change: Change
    undone: bool

    @property
    def oddness(self) -> float:
        return self.change.oddness(undone=self.undone)

    @property
    def cost(self) -> float:
        is_plain = self.change.move.role == Role.TIDY or bool(self.change.result.uses)
        return (1 if is_plain else 1.15) + self.oddness + size(self.tree) / _PARTS_PER_UNIT


def cost_of(legs: Sequence[Leg]) -> float:
    return sum(leg.cost for leg in legs)


@dataclass(frozen=True, eq=False)
class Node:
    """A change of layout alone takes no line, so its node has no `leg`."""

    tree: Expr
    end: int  # 0 if it was reached from the first line, and 1 if from the last
    parent: "Node | None" = None
    leg: Leg | None = None
    cost: float = 0

    @property
    def change(self) -> Change | None:
        return self.leg.change if self.leg else None

    def after(self, changes: Iterable[Change]) -> Iterator["Node"]:
        against = 1 if self.end else -1
        return (self.then(change) for change in changes if change.result.heading != against)

    def then(self, change: Change) -> "Node":
        if key(change.tree) == key(self.tree):
            return Node(change.tree, self.end, self, None, self.cost)
        leg = Leg(self.tree if self.end else change.tree, change, bool(self.end))
        return Node(change.tree, self.end, self, leg, self.cost + leg.cost)

    def legs(self) -> Iterator[Leg]:
        """Back to its end."""
        node: Node | None = self
        while node:
            yield from filter(None, [node.leg])
            node = node.parent


class Meeting:
    def __init__(self, first: Expr, last: Expr) -> None:
        self.ends = Node(first, 0), Node(last, 1)
        self._reached: tuple[dict[int, Node], ...] = ({}, {})
        self._alike: tuple[dict[int, list[Node]], ...] = ({}, {})
        self.best: tuple[Node, Node] | None = None
        self.cost = inf
        for end in self.ends:
            self.add(end)

    @property
    def is_natural(self) -> bool:
        legs = self.legs()
        return legs is not None and all(leg.oddness < CONTRIVED for leg in legs)

    def add(self, node: Node) -> bool:
        """Whether the line is new at its end, or reached more cheaply than before."""
        name = key(node.tree)
        known = self._reached[node.end].get(name)
        if known and known.cost <= node.cost:
            return False
        self._reached[node.end][name] = node
        if other := self._reached[1 - node.end].get(name):
            self._meet(node, other)
        self._simplify(node)
        return True

    def _meet(self, node: Node, other: Node) -> None:
        if node.cost + other.cost < self.cost:
            self.cost = node.cost + other.cost
            self.best = (other, node) if node.end else (node, other)

    def _simplify(self, node: Node) -> None:
        if node.cost + _SIMPLIFYING >= self.cost:
            return
        value = residue(node.tree)
        alike = self._alike[node.end].setdefault(value, [])
        alike[:] = sorted([*alike, node], key=lambda found: found.cost + size(found.tree) / 4)[:4]
        for other in self._alike[1 - node.end].get(value, ()):
            upper, lower = (other, node) if node.end else (node, other)
            gap = distance(upper.tree, lower.tree)
            if gap <= _WIDEST_SIMPLIFYING and key(upper.tree) != key(lower.tree):
                site = SIMPLIFY.wording, key(upper.tree), key(lower.tree)
                result = Rewrite(lower.tree, oddness=_SIMPLIFYING + gap / _FEATURES_PER_UNIT)
                self._meet(upper.then(Change(SIMPLIFY, result, (site,))), lower)

    def legs(self) -> list[Leg] | None:
        return self.best and [*reversed(list(self.best[0].legs())), *self.best[1].legs()]
