"""Drawing random variables that are as independent as the conditions say, and no more so."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import combinations, islice, product
from random import Random
from typing import NamedTuple

from gyokan.check.probe.arithmetic.domains import POSITIVE, REALS
from gyokan.check.probe.arithmetic.matrices import matrix
from gyokan.check.probe.arithmetic.meter import meter
from gyokan.check.probe.arithmetic.scalars import ONE, Scalar
from gyokan.check.probe.evaluation.outcomes import COUPLING, DICE, Variate
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.sampling.bounds import Domains, Ranges
from gyokan.check.probe.sampling.points import Block, Point
from gyokan.check.probe.sampling.styles import Draft
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.traversal import free_names

_MOST_JOINT_DICE = 3
# The places of the options among the numbers of the dice.
_SEED, _FACES, _COUPLED, _TWISTED = range(4)


class Pending(NamedTuple):
    """A random symbol or member, in the scope of its indices."""

    declaration: Declaration
    member: Member
    scope: Scope
    domains: Domains


class Chance:
    """Variables without a law are tables over dice: different dice if they are independent."""

    def __init__(
        self,
        point: Point,
        pending: list[Pending],
        independent: Sequence[tuple[t.Independent, Ranges]],
        draft: Draft,
    ) -> None:
        self.point, self.draft = point, draft
        self.lawful = [each for each in pending if each.declaration.law is not None]
        self.tabled = [each for each in pending if each.declaration.law is None]
        self.random = Random(draft.option((DICE, (), (_SEED,)), range(12)))
        self.apart: dict[Member, set[Member]] = defaultdict(set)
        self.largest_group = 0
        for statement, ranges in independent:
            for scope in point.scope.over(ranges):
                named = [(symbol.name, scope.index(symbol.indices)) for symbol in statement.symbols]
                group = [p.member for p in pending if {p.member, (p.member[0], ())} & set(named)]
                meter.spend(len(group) ** 2 + len(pending))
                self.largest_group = max(self.largest_group, len(group))
                for member in group:
                    self.apart[member].update(group)

    def add_variables(self, conditional: bool) -> None:
        """If some expectation is `conditional`, a variable's value must not give all away."""
        for declaration, member, scope, _ in self.lawful:
            names = [each.variable.name for each in declaration.ranges]
            indices = tuple((name, scope.values[name]) for name in names)
            self._add_fixed(member, Variate((member,), None, declaration.law, indices))
        dice_of = self._add_tables(conditional) if self.tabled else {}
        groups = [] if conditional else self._loose_groups(dice_of)
        if groups and self.draft.option((DICE, (), (_COUPLED,)), (0, 1, 1)):
            self._add_fixed((COUPLING, ()), self.random.choice(groups))

    def _add_fixed(self, member: Member, value: object) -> None:
        self.point.add(Block(member, [], [], lambda _: value))

    def _loose_groups(self, dice_of: dict[Member, list[int]]) -> list[tuple[Member, ...]]:
        """Two or three sources, the first with a law, that nothing says are independent."""
        random = {each.member[0] for each in self.lawful + self.tabled}
        laws = [each.declaration.law for each in self.lawful]
        if any(law and free_names(law.density) & random - {law.variable.name} for law in laws):
            return []
        members = [each.member for each in self.lawful]
        meter.spend(len(members) ** 2)
        groups: list[tuple[Member, ...]] = [
            (a, b) for a, b in combinations(members, 2) if a[0] != b[0] and b not in self.apart[a]
        ]
        dice = sorted({die for each in dice_of.values() for die in each})
        for member in members:
            barred = {die for other in self.apart[member] for die in dice_of.get(other, ())}
            groups += [(member, (DICE, (die,))) for die in dice if die not in barred]
        if self.largest_group < 3:
            firsts = {name: (name, index) for name, index in reversed(members)}
            sources = [*firsts.values(), *((DICE, (die,)) for die in dice[:1])]
            groups += islice(combinations(sources, 3), 4)
        return groups

    def _add_tables(self, conditional: bool) -> dict[Member, list[int]]:
        """The dice that each reads: one, if it must be independent of something, and else all."""
        members = [each.member for each in self.tabled if self.apart[each.member]]
        die_of: dict[Member, int] = {}
        for member in self.random.sample(members, len(members)):
            taken = {die_of.get(other) for other in self.apart[member]}
            die_of[member] = next(die for die in range(len(members)) if die not in taken)
        # The sum of two fair dice is independent of each of them, but not of the two together.
        pairwise = len(members) > 2 and self.largest_group == 2 and max(die_of.values()) > 0
        twisted = None
        if pairwise and self.draft.option((DICE, (), (_TWISTED,)), (0, 1)):
            die_of, twisted = {member: die for die, member in enumerate(members[:-1])}, members[-1]
        count = max(die_of.values(), default=0) + 1
        # Faces: few where outcomes multiply, and more where a value must not tell the face.
        most = 3 if count > 1 else 6 if conditional else 5
        faces = self.draft.option(
            (DICE, (), (_FACES,)), (2, most - (most > 3), most, most, most, most)
        )
        for die in range(count):
            keys = [(DICE, (die,), (face,)) for face in range(faces)]
            weights = [ONE if twisted else self.draft.number(key, POSITIVE) for key in keys]
            self.point.add(Block((DICE, (die,)), weights, [POSITIVE] * faces, list))
        dice_of = {}
        for each in self.tabled:
            dice = [die_of[each.member]] if each.member in die_of else range(count)
            dice_of[each.member] = list(dice)[: 2 if each.member == twisted else _MOST_JOINT_DICE]
            outcomes = list(product(range(faces), repeat=len(dice_of[each.member])))
            slots = list(range(len(outcomes)))
            if each.member == twisted:
                slots = [sum(outcome) % faces for outcome in outcomes]
            elif conditional:
                levels = self.draft.option((*each.member, ()), (2, 3, 3, 9))
                slots = [self.random.randrange(levels) for _ in outcomes]
            self._add_table(each, dice_of[each.member], dict(zip(outcomes, slots, strict=True)))
        return dice_of

    def _add_table(
        self, pending: Pending, dice: list[int], slots: dict[tuple[int, ...], int]
    ) -> None:
        declaration, member, scope, domains = pending
        rows, columns = scope.size(declaration.rows), scope.size(declaration.columns)
        meter.spend(4 * len(slots) * rows * columns)
        places = list(product(range(max(slots.values()) + 1), range(rows), range(columns)))
        chosen = [domains.get((member[1], place[1:]), REALS) for place in places]
        numbers = [self.draft.number((*member, p), d) for p, d in zip(places, chosen, strict=True)]
        sources = tuple((DICE, (die,)) for die in dice)
        self.point.add(
            Block(member, numbers, chosen, partial(_tabled, sources, slots, rows, columns))
        )


def _tabled(
    sources: tuple[Member, ...],
    slots: dict[tuple[int, ...], int],
    rows: int,
    columns: int,
    numbers: list[Scalar],
) -> Variate:
    size = rows * columns
    values = [matrix(rows, columns, numbers[i : i + size]) for i in range(0, len(numbers), size)]
    return Variate(sources, lambda faces: values[slots[faces]])
