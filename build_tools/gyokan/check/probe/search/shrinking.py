"""Making a counterexample as small as it will go."""

from dataclasses import replace
from typing import Any, Literal

from flint import fmpq

from gyokan.check.probe.arithmetic.meter import QUICK
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, ZERO, Scalar, exact, fraction
from gyokan.check.probe.evaluation.outcomes import (
    DICE,
)
from gyokan.check.probe.sampling.styles import SIMPLE, Key
from gyokan.check.probe.search.trials import Examiner, Reading, Result

_PLAIN = (ZERO, ONE, fmpq(2), -ONE, HALF, fmpq(3), fmpq(-2), -HALF)
_MOST_TRIES = 150
_WORK = 250_000
_Numbers = dict[Key, Scalar]
_Side = Literal["numbers", "others"]  # the fields of a trial, for its first and second point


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
        self.precision = QUICK if reading.estimated else reading.precision
        if not reading.estimated and reading.tied:
            self.precision = replace(reading.precision, bits=max(256, 4 * reading.spread))

    def numbers(self, side: _Side) -> _Numbers:
        found: _Numbers = getattr(self.best.trial, side)
        return found

    def attempt(self, side: _Side, changes: _Numbers) -> bool:
        """Keep the changes if the goal still fails there, and in the same way."""
        before = self.numbers(side)
        if self.tries <= 0 or all(before.get(key) == x for key, x in changes.items()):
            return False
        self.tries -= 1
        fields: dict[str, Any] = {side: before | changes}
        trial = replace(self.best.trial, style=SIMPLE, **fields)
        reading = self.examiner.read(trial, self.precision)
        taken = getattr(reading.trial, side)
        is_taken = all(taken.get(key, x) == x for key, x in changes.items())
        if reading.result is not Result.FAILS or not is_taken:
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
            if self.attempt("numbers", {key: fmpq(middle)}):
                high = middle
            else:
                low = middle

    def shrink_values(self, side: _Side) -> None:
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
        is_option_of_dice = key[0] == DICE and not key[1]
        if key[0] in examiner.drawing.counts or is_option_of_dice:
            shrinker.shrink_count(key)
    shrinker.shrink_values("numbers")
    shrinker.shrink_values("others")
    if shrinker.best is reading:
        return reading
    best = examiner.confirmed(shrinker.best)
    return best if best.result is Result.FAILS else reading
