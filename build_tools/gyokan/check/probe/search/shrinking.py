"""Making a counterexample as small as it will go, and putting it into words."""

from collections.abc import Iterator
from dataclasses import replace

from flint import fmpq

from gyokan.check.probe.arithmetic.display import show, show_list, show_pair
from gyokan.check.probe.arithmetic.meter import Precision, meter
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, ZERO, Scalar, exact, fraction
from gyokan.check.probe.evaluation.outcomes import (
    COUPLING,
    DICE,
    Variate,
    chances,
    in_every_outcome,
)
from gyokan.check.probe.sampling.points import Point
from gyokan.check.probe.sampling.styles import SIMPLE, Key
from gyokan.check.probe.search.trials import Examiner, Reading, Result
from gyokan.check.verdict import Counterexample
from gyokan.notation.traversal import plain_name

_PLAIN = (ZERO, ONE, fmpq(2), -ONE, HALF, fmpq(3), fmpq(-2), -HALF)
_MOST_TRIES = 150
_WORK = 250_000
_Numbers = dict[Key, Scalar]


def _simpler(number: Scalar) -> list[Scalar]:
    if type(number) is not fmpq:
        return list(_PLAIN)
    if number in _PLAIN:
        return list(_PLAIN[: _PLAIN.index(number)])
    value = fraction(number)
    rounded = [exact(value.limit_denominator(most)) for most in (1, 10)]
    digits = len(str(abs(int(value))))
    rounded.insert(0, fmpq(round(int(value), 1 - digits)))
    return [
        *_PLAIN[:6],
        *(x for x in dict.fromkeys(rounded) if x != number and x not in _PLAIN[:6]),
    ]


class _Shrinker:
    def __init__(self, examiner: Examiner, reading: Reading) -> None:
        self.examiner, self.best = examiner, reading
        self.tries = _MOST_TRIES
        self.precision = Precision(128, 24) if reading.estimated else reading.precision
        if not reading.estimated and reading.tied:
            self.precision = replace(reading.precision, bits=max(256, 4 * reading.spread))

    def numbers(self, side: str) -> _Numbers:
        found: _Numbers = getattr(self.best.trial, side)
        return found

    def attempt(self, side: str, changes: _Numbers) -> bool:
        """Keep the changes if the goal still fails there, and in the same way."""
        before = self.numbers(side)
        if self.tries <= 0 or all(before.get(key) == x for key, x in changes.items()):
            return False
        self.tries -= 1
        trial = replace(self.best.trial, style=SIMPLE, **{side: before | changes})  # type: ignore[arg-type]
        reading = self.examiner.read(trial, self.precision)
        taken = getattr(reading.trial, side)
        if reading.result is not Result.FAILS or any(
            taken.get(k, x) != x for k, x in changes.items()
        ):
            return False
        if _undefined_sides(reading) > _undefined_sides(self.best):
            return False
        self.best = reading
        return True

    def shrink_count(self, key: Key) -> None:
        high = int(self.numbers("numbers")[key])
        for small in range(min(high, 5)):
            if self.attempt("numbers", {key: fmpq(small)}):
                return
        low = 4
        while high - low > 1 and self.tries > 0:
            middle = (low + high) // 2
            low, high = (
                (low, middle) if self.attempt("numbers", {key: fmpq(middle)}) else (middle, high)
            )

    def shrink_values(self, side: str) -> None:
        counts = self.examiner.drawing.counts
        for name in dict.fromkeys(key[0] for key in self.numbers(side)):
            keys = [key for key in self.numbers(side) if key[0] == name and key[2]]
            if len(keys) > 1:
                unit = {key: ONE if len(set(key[2])) == 1 else ZERO for key in keys}
                options = dict.fromkeys(keys, ZERO), unit, dict.fromkeys(keys, ONE)
                any(self.attempt(side, option) for option in options)
        for key in list(self.numbers(side)):
            number = self.numbers(side).get(key)
            if number is not None and (key[0] not in counts or number < 0):
                any(self.attempt(side, {key: simpler}) for simpler in _simpler(number))


def _undefined_sides(reading: Reading) -> int:
    return sum(side is None for side in reading.sides or ())


def shrunk(examiner: Examiner, reading: Reading) -> Reading:
    """A confirmed failure no less simple than this one."""
    shrinker = _Shrinker(examiner, reading)
    examiner.work = _WORK
    for key in reading.trial.numbers:
        if key[0] in examiner.drawing.counts or key[0] == DICE and not key[1]:  # noqa: RUF021
            shrinker.shrink_count(key)
    shrinker.shrink_values("numbers")
    shrinker.shrink_values("others")
    if shrinker.best is reading:
        return reading
    best = examiner.confirmed(shrinker.best)
    return best if best.result is Result.FAILS else reading


def _values(point: Point) -> Iterator[tuple[str, str]]:
    """Random variables on dice are listed outcome by outcome, after the outcomes' chances."""
    scope = point.scope
    dice = [(DICE, index) for index in scope.values.get(DICE, ())]

    def name_of(die: tuple[str, tuple[int, ...]]) -> str:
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
            first, second = (name_of(s) if s in dice else plain_name(s[0]) for s in value)
            yield "dependence", f"{first} and {second} are coupled, each keeping its own law"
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
