"""A failure, put into words that a person can check."""

from collections.abc import Iterator

from gyokan.check.probe.arithmetic.display import show, show_list, show_pair
from gyokan.check.probe.arithmetic.meter import meter
from gyokan.check.probe.evaluation.outcomes import (
    COUPLING,
    DICE,
    Variate,
    chances,
    in_every_outcome,
)
from gyokan.check.probe.evaluation.scope import Member
from gyokan.check.probe.sampling.points import Point
from gyokan.check.probe.search.trials import Reading
from gyokan.check.verdict import Counterexample
from gyokan.notation.traversal import plain_name


def _values(point: Point) -> Iterator[tuple[str, str]]:
    """Random variables on dice are listed outcome by outcome, after the outcomes' chances."""
    scope = point.scope
    dice = [(DICE, index) for index in scope.values.get(DICE, ())]

    def name_of(die: Member) -> str:
        return "outcome" if len(dice) == 1 else f"outcome {dice.index(die) + 1}"

    def spelt(value: object) -> object:
        if isinstance(value, dict):
            return {index: spelt(member) for index, member in value.items()}
        if not isinstance(value, Variate):
            return value
        if value.law is not None:
            return "as declared"
        listed = show_list([show(each) for each in in_every_outcome(value.at, scope)])
        return f"{listed} by {', '.join(map(name_of, value.sources))}"

    for name, value in scope.values.items():
        if name == COUPLING:
            *rest, last = (name_of(s) if s in dice else plain_name(s[0]) for s in value)
            yield (
                "dependence",
                f"{', '.join(rest)} and {last} are coupled, each keeping its own law",
            )
        elif name != DICE:
            yield plain_name(name), show(spelt(value))
    for die in dice:
        yield f"P({name_of(die)})", show_list([show(chance) for chance in chances(die, scope)])


def describe(reading: Reading) -> Counterexample:
    assert reading.point is not None and reading.sides is not None
    with meter.measuring(reading.precision, work=10**9):
        point = tuple(_values(reading.point))
        other = tuple(_values(reading.second)) if reading.second else ()
        left, right = show_pair(*reading.sides)
    return Counterexample(point, left, right, tuple(pair for pair in other if pair not in point))
