"""One trial: draw a point, admit it, and judge the goal there, at whatever precision that takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import Precision, TooCostly, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.evaluation.outcomes import Unfixed
from gyokan.check.probe.sampling.drawing import Drawing
from gyokan.check.probe.sampling.points import Point
from gyokan.check.probe.sampling.settling import Settling, Target
from gyokan.check.probe.sampling.styles import Draft, Key, Style
from gyokan.check.probe.search.goals import Sides, compare_constants, judge_statement, read_sides
from gyokan.notation import tree as t
from gyokan.notation.traversal import walk

_CONFIRMING_BITS = 1024
_CONFIRMING_ACCURACY = 110
_CONFIRMING_WORK = 2_500_000
_MOST_BITS = 40_000
_MOST_ACCURACY = 1600


class Result(Enum):
    HOLDS = "holds"
    FAILS = "fails"
    NO_POINT = "no admitted point"
    UNCLEAR = "unclear"
    TOO_COSTLY = "too costly"


@dataclass(frozen=True)
class Trial:
    """All that is needed to draw the same point again. `others` are for a second point."""

    style: Style
    seed: int
    variety: int = 0
    targets: tuple[Target, ...] = ()
    numbers: dict[Key, Scalar] = field(default_factory=dict)
    others: dict[Key, Scalar] = field(default_factory=dict)


@dataclass
class Reading:
    """`tied`, `estimated` and `spread` are the meter's; `sharp` says that no term can be hiding."""

    result: Result
    trial: Trial
    precision: Precision
    point: Point | None = None
    second: Point | None = None
    sides: Sides | None = None
    tied: bool = False
    estimated: bool = False
    spread: int = 0
    sharp: bool = False


class Examiner:
    """Runs trials of one claim, within a total of work that the caller may top up."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.drawing = Drawing(claim.declarations, claim.conditions, [claim.goal])
        self.work = 0
        self.work_per_trial = 0
        self._literal_bits: int | None = None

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
            accuracy = before.accuracy + 7
            least = Precision(
                max(before.bits, Precision.for_accuracy(accuracy).bits), accuracy, True
            )
        allowed = self.work, self.work_per_trial
        self.work = self.work_per_trial = max(self.work_per_trial, _CONFIRMING_WORK)
        reading = self.read(reading.trial, least, watching=True)
        if reading.result is expected:
            reading = self._sharpened(reading, _CONFIRMING_ACCURACY)
            if reading.result is expected and not reading.sharp:
                reading.result = Result.UNCLEAR
        # A failure that comes to nothing is paid for, or a search could run on and on.
        self.work, self.work_per_trial = allowed[0] - (self.work_per_trial - self.work), allowed[1]
        return reading

    def _sharpened(self, reading: Reading, least_accuracy: int) -> Reading:
        """Again, if need be, with enough precision to see the smallest term that was met.

        A false root recedes as the precision rises, so each new reading is checked in its turn.
        """
        for turn in range(3):
            had = reading.precision
            spread = max(reading.spread, self.literal_bits)
            if reading.estimated:
                accuracy = max(spread + 48 if spread > 18 else 0, least_accuracy, had.accuracy)
                needed = replace(had, bits=max(accuracy + 56, had.bits), accuracy=accuracy)
            else:
                needed = replace(had, bits=max(4 * spread + 128, had.bits))
            if not reading.tied or needed == had:
                return replace(reading, sharp=True)
            if turn == 2 or needed.bits > _MOST_BITS or needed.accuracy > _MOST_ACCURACY:
                break
            reading = self.read(reading.trial, needed, watching=True)
        return reading

    @property
    def literal_bits(self) -> int:
        """A long decimal may agree with the true value for as many digits as it has."""
        if self._literal_bits is None:
            nodes = (
                node for tree in (self.claim.goal, *self.claim.conditions) for node in walk(tree)
            )
            numbers = [node.value for node in nodes if isinstance(node, t.Number)]
            self._literal_bits = max((n.numerator.bit_length() for n in numbers), default=0)
        return self._literal_bits

    def read(self, trial: Trial, precision: Precision, watching: bool = False) -> Reading:
        reading = Reading(Result.NO_POINT, trial, precision)
        allowed = min(self.work, self.work_per_trial)
        with meter.measuring(precision, allowed, watching):
            try:
                meter.spend(30)
                self._fill(reading)
            except (Unclear, Unfixed, ZeroDivisionError):
                reading.result = Result.UNCLEAR
            except (TooCostly, RecursionError, OverflowError):
                reading.result = Result.TOO_COSTLY
        self.work -= max(allowed - meter.left, 30)
        reading.tied, reading.estimated, reading.spread = meter.tied, meter.estimated, meter.spread
        return reading

    def _fill(self, reading: Reading) -> None:
        trial, goal = reading.trial, self.claim.goal
        draft = Draft(trial.style, trial.seed, trial.numbers)
        reading.point = self._admitted(draft, trial)
        reading.trial = replace(trial, numbers=draft.used)
        if reading.point is None:
            return
        if isinstance(goal, t.Proportional | t.UpToConstant):
            holds, reading.sides = self._with_second_point(reading, goal)
        else:
            holds, reading.sides = judge_statement(goal, reading.point.scope)
        if holds is not None:
            reading.result = Result.HOLDS if holds else Result.FAILS

    def _admitted(
        self, draft: Draft, trial: Trial, first: Point | None = None, names: Sequence[str] = ()
    ) -> Point | None:
        """With `first`, a point that differs from that one in the named symbols only."""
        drawing = self.drawing
        plain = [target.statement for target in trial.targets if not target.ranges]
        try:
            point = drawing.draw(draft, () if first else plain)
            if first is not None and not _copy_others(first, point, names):
                return None

            def movable(name: str) -> bool:
                return name not in drawing.counts and (first is None or name in names)

            settling = Settling(point, movable, trial.seed, trial.variety)
            targets = () if first else trial.targets
            return point if settling.settle(self.claim.conditions, targets) else None
        except Undefined:
            return None

    def _with_second_point(
        self, reading: Reading, goal: t.Proportional | t.UpToConstant
    ) -> tuple[bool | None, Sides | None]:
        assert reading.point is not None
        here = read_sides(goal, reading.point.scope)
        holds, sides = compare_constants(goal, [here])
        if not holds:
            return holds, sides
        trial = reading.trial
        kept = {key: x for key, x in trial.numbers.items() if key[0] not in goal.names}
        draft = Draft(trial.style, trial.seed + 1, kept | trial.others)
        tied, spread = meter.tied, meter.spread
        second = self._admitted(draft, trial, reading.point, goal.names)
        meter.tied |= tied
        meter.note_spread(spread)
        others = {key: x for key, x in draft.used.items() if key[0] in goal.names}
        reading.trial = replace(trial, others=others)
        if second is None or (others and _numbers(second) == _numbers(reading.point)):
            return None, None
        there = read_sides(goal, second.scope)
        holds, sides = compare_constants(goal, [there])
        if not holds:
            reading.point = second
            return holds, sides
        reading.second = second
        return compare_constants(goal, [here, there])


def _numbers(point: Point) -> list[Any]:
    return [[str(number) for number in block.numbers] for block in point.blocks.values()]


def _copy_others(first: Point, second: Point, names: Sequence[str]) -> bool:
    """Give the second point what the solver made of the first. False if their sizes differ."""
    for member, block in first.blocks.items():
        if member[0] not in names:
            if member not in second.blocks or len(second.blocks[member].numbers) != len(
                block.numbers
            ):
                return False
            second.add(replace(block))
    second.scope.memory.clear()
    return all(member in first.blocks for member in second.blocks if member[0] not in names)
