"""Running trials of one claim in a reproducible order, and counting what they show."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, islice
from zlib import crc32

from flint import arb, fmpq

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import Precision
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.evaluation.structure import weight
from gyokan.check.probe.sampling.drawing import NORMAL
from gyokan.check.probe.sampling.styles import Key, Style
from gyokan.check.probe.search.edges import Targets
from gyokan.check.probe.search.trials import Examiner, Reading, Result, Trial

QUICK = Precision(128, 24)


class Refuted(Exception):
    def __init__(self, reading: Reading) -> None:
        self.reading = reading


class Runner:
    """Any trial that fails ends the search by raising `Refuted`."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.examiner = Examiner(claim)
        names = [each.name for each in claim.declarations]
        self.counts = [name for name in names if name in self.examiner.drawing.counts]
        self.seeds = count(crc32(f"{names} {weight(claim.goal)}".encode()) << 16, 2)
        self.points = 0
        self.presets: dict[Key, Scalar] = {}  # numbers for every trial
        self.precision = QUICK
        self.numerical = False  # whether the claim needs quadrature, series or limits
        self.blurred = False  # whether nothing could be told at some irrational point aimed at

    @contextmanager
    def with_normal_densities(self) -> Iterator[None]:
        """Their integrals cost little in any dimension, though they hide what needs a skew."""
        names = [each.name for each in self.claim.declarations if each.kind == "density"]
        self.presets = {(name, (), ()): fmpq(NORMAL) for name in names}
        yield
        self.presets = {}

    def allow(self, work: int, per_trial: int) -> None:
        self.examiner.work, self.examiner.work_per_trial = work, per_trial

    @property
    def is_spent(self) -> bool:
        return self.examiner.work <= 0

    def trial(
        self, style: Style, targets: Targets, variety: int, numbers: dict[Key, Scalar] | None = None
    ) -> Trial:
        return Trial(style, next(self.seeds), variety, targets, self.presets | (numbers or {}))

    def run(
        self, trial: Trial, precision: Precision | None = None, sharply: bool = False
    ) -> Reading:
        reading = self.examiner.examine(trial, precision or self.precision, sharply)
        if reading.result is Result.FAILS:
            raise Refuted(reading)
        self.points += reading.result is Result.HOLDS
        self.numerical |= reading.estimated
        if reading.result is Result.UNCLEAR and trial.targets and reading.point is not None:
            blocks = reading.point.blocks.values()
            self.blurred |= any(type(x) is arb for block in blocks for x in block.numbers)
        return reading

    def aim(
        self, targets: Targets, among: Sequence[Style], wanted: int, tries: int, stride: int = 1
    ) -> int:
        """Try the styles in turn until the goal has held that often. Returns how often it did."""
        held = 0
        for turn, style in enumerate(islice(cycle(among), tries)):
            if held >= wanted or self.is_spent:
                break
            held += self.run(self.trial(style, targets, turn * stride)).result is Result.HOLDS
        return held
