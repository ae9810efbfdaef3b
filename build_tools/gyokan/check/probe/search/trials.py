"""One trial: draw a point, admit it, and judge the goal there, at whatever precision that takes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import Precision, TooCostly, Unclear, Unsettled, meter
from gyokan.check.probe.evaluation.outcomes import Unfixed
from gyokan.check.probe.sampling.admission import Trial, admit, admit_beside, drawing_for
from gyokan.check.probe.sampling.points import Point
from gyokan.check.probe.search.goals import (
    Scaling,
    Sides,
    compare_constants,
    judge_statement,
    read_sides,
)
from gyokan.notation import tree as t
from gyokan.notation.traversal import walk

_CONFIRMING_BITS = 1024
_CONFIRMING_ACCURACY = 110
_CONFIRMING_WORK = 2_500_000
_SPARE_BITS = 56
_LEAST_COST = 30
_MOST_BITS = 40_000
_MOST_ACCURACY = 1600


class Result(Enum):
    HOLDS = "holds"
    FAILS = "fails"
    NO_POINT = "no admitted point"
    UNCLEAR = "unclear"
    TOO_COSTLY = "too costly"


@dataclass
class Reading:
    """What a trial showed. `cost`, `tied`, `estimated` and `spread` are the meter's."""

    result: Result
    trial: Trial
    precision: Precision
    point: Point | None = None
    second: Point | None = None
    sides: Sides | None = None
    cost: int = 0
    tied: bool = False
    estimated: bool = False
    spread: int = 0
    sharp: bool = False  # no term can be hiding below the precision
    unsettled: bool = False  # the point is admitted, and a limit in the goal did not settle there
    unconfirmed: bool = False  # a first result could be neither confirmed nor overturned


class Examiner:
    """Runs trials of one claim, within a total of work that the caller may top up."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.drawing = drawing_for(claim)
        self.work = 0
        self.work_per_trial = 0

    def examine(self, trial: Trial, precision: Precision, sharply: bool = False) -> Reading:
        """A failure is confirmed before it is returned; and `sharply`, so is an agreement."""
        reading = self.read(trial, precision, sharply)
        for _ in range(2):
            if reading.result is Result.UNCLEAR and not reading.estimated:
                precision = replace(precision, bits=precision.bits * 5)
                reading = self.read(reading.trial, precision, sharply)
        if reading.result is Result.UNCLEAR and reading.estimated and sharply:
            finer = Precision(precision.bits + precision.accuracy, 2 * precision.accuracy)
            again = self.read(reading.trial, finer, sharply)
            reading = reading if again.result is Result.TOO_COSTLY else again
        if reading.result is Result.FAILS:
            return self.confirmed(reading)
        if reading.result is Result.HOLDS and sharply:
            sharper = self._sharpened(reading, precision.accuracy)
            if sharper.result is Result.FAILS:
                return self.confirmed(sharper)
            return sharper if sharper.result is Result.HOLDS else reading
        return reading

    def confirmed(self, reading: Reading) -> Reading:
        """The same result again, unless it rested on a tie or an estimate that does not last."""
        if not reading.tied and not reading.estimated:
            return reading
        expected, before = reading.result, reading.precision
        least = Precision(max(_CONFIRMING_BITS, before.bits), before.accuracy)
        if reading.estimated:
            accuracy = before.accuracy + 7  # on another grid
            bits = max(before.bits, Precision.for_accuracy(accuracy).bits)
            # Only a failure can lose its tie on the way up and still stand.
            if reading.tied and expected is Result.HOLDS:
                accuracy = max(accuracy, _CONFIRMING_ACCURACY)
            least = Precision(max(bits, accuracy + _SPARE_BITS), accuracy, cautious=True)
        with self.allowing(max(self.work_per_trial, _CONFIRMING_WORK)):
            reading = self.read(reading.trial, least, watching=True)
            if reading.result is expected:
                reading = self._sharpened(reading, _CONFIRMING_ACCURACY)
                if reading.result is expected and not reading.sharp:
                    reading.result = Result.UNCLEAR
        reading.unconfirmed = reading.result in (Result.UNCLEAR, Result.TOO_COSTLY)
        return reading

    @contextmanager
    def allowing(self, work: int) -> Iterator[None]:
        """More than the total has room for. It is paid for, or a search could run on and on."""
        total, per_trial = self.work, self.work_per_trial
        self.work = self.work_per_trial = work
        try:
            yield
        finally:
            self.work, self.work_per_trial = total - (work - self.work), per_trial

    def _sharpened(self, reading: Reading, least_accuracy: int) -> Reading:
        """Again, if need be, with enough precision to see the smallest term that was met.

        A false root recedes as the precision rises, so each new reading is checked in its turn.
        """
        for turn in range(3):
            had = reading.precision
            spread = max(reading.spread, self._literal_bits)
            if reading.estimated:
                accuracy = max(spread + 48 if spread > 18 else 0, least_accuracy, had.accuracy)
                needed = replace(had, bits=max(accuracy + _SPARE_BITS, had.bits), accuracy=accuracy)
            else:
                needed = replace(had, bits=max(4 * spread + 128, had.bits))
            if not reading.tied or needed == had:
                return replace(reading, sharp=True)
            if turn == 2 or needed.bits > _MOST_BITS or needed.accuracy > _MOST_ACCURACY:
                break
            reading = self.read(reading.trial, needed, watching=True)
        return reading

    def read(self, trial: Trial, precision: Precision, watching: bool = False) -> Reading:
        """One evaluation, with nothing confirmed."""
        reading = Reading(Result.NO_POINT, trial, precision)
        # Rounded up, so that claims that have spent a little differently still share their points.
        allowed = min(1 << self.work.bit_length() if self.work > 0 else 0, self.work_per_trial)
        with meter.measuring(precision, allowed, watching):
            try:
                meter.spend(_LEAST_COST)
                self._fill(reading)
            except (Unclear, Unfixed, ZeroDivisionError) as error:
                reading.result = Result.UNCLEAR
                reading.unsettled = isinstance(error, Unsettled) and reading.point is not None
            except (TooCostly, RecursionError, OverflowError):
                reading.result = Result.TOO_COSTLY
        reading.cost = max(allowed - meter.left, _LEAST_COST)
        reading.tied, reading.estimated, reading.spread = meter.tied, meter.estimated, meter.spread
        self.work -= reading.cost
        return reading

    def _fill(self, reading: Reading) -> None:
        goal = self.claim.goal
        reading.point, numbers = admit(self.drawing, reading.trial, reading.precision)
        reading.trial = replace(reading.trial, numbers=numbers)
        if reading.point is None:
            return
        if isinstance(goal, Scaling):
            holds, reading.sides = self._with_second_point(reading, reading.point, goal)
        else:
            holds, reading.sides = judge_statement(goal, reading.point.scope)
        if holds is not None:
            reading.result = Result.HOLDS if holds else Result.FAILS

    def _with_second_point(
        self, reading: Reading, first: Point, goal: Scaling
    ) -> tuple[bool | None, Sides | None]:
        here = read_sides(goal, first.scope)
        holds, sides = compare_constants(goal, [here])
        if not holds:
            return holds, sides
        second, others = admit_beside(self.drawing, reading.trial, first, goal.names)
        reading.trial = replace(reading.trial, others=others)
        if second is None:
            return None, None
        there = read_sides(goal, second.scope)
        holds, sides = compare_constants(goal, [there])
        if not holds:
            reading.point = second
            return holds, sides
        reading.second = second
        return compare_constants(goal, [here, there])

    @cached_property
    def _literal_bits(self) -> int:
        """A long decimal may agree with the true value for as many digits as it has."""
        nodes = (node for tree in (self.claim.goal, *self.claim.conditions) for node in walk(tree))
        numbers = [node.value for node in nodes if isinstance(node, t.Number)]
        return max((number.numerator.bit_length() for number in numbers), default=0)
