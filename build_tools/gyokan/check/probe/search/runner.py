"""Running trials of one claim in a reproducible order, and counting what they show."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, islice
from zlib import crc32

from flint import fmpq

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import QUICK, Precision
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.sampling.admission import Trial
from gyokan.check.probe.sampling.stand_ins import NORMAL
from gyokan.check.probe.sampling.styles import Key, Style
from gyokan.check.probe.search.edges import Targets
from gyokan.check.probe.search.trials import Examiner, Reading, Result

_RESERVE_WORK = 2_000_000
_LEAST_RETRY_WORK = 400_000
_TIMES_DEARER = 20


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
        # Not from the goal, so that the steps of a chain can share their points.
        self.seeds = count(crc32(str(names).encode()) << 16, 2)
        self.points = 0
        self.presets: dict[Key, Scalar] = {}  # numbers for every trial
        self.precision = QUICK
        self.numerical = False  # whether the claim needs quadrature, series or limits
        self.doubt = ""  # the first reason found why the search cannot convince
        self._insists = self._insists_if_irrational = False
        # For second tries. The form of a density changes a point's cost too much to judge by it.
        self._densities = [each.name for each in claim.declarations if each.kind == "density"]
        self._reserve = 0 if self._densities else _RESERVE_WORK
        # Of the points where the goal held: the most work, and the most numbers.
        self._dearest = self._largest = 0

    @contextmanager
    def insisting(self, if_irrational: bool = True) -> Iterator[None]:
        """Unless its scales are far apart, an admitted point must give an answer."""
        self._insists, self._insists_if_irrational = True, if_irrational
        yield
        self._insists = False

    @contextmanager
    def with_normal_densities(self) -> Iterator[None]:
        """Their integrals cost little in any dimension, though they hide what needs a skew."""
        self.presets = {(name, (), ()): fmpq(NORMAL) for name in self._densities}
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
        if self._insists and not trial.style.scales:
            reading = self._insisted(reading)
        if reading.result is Result.FAILS:
            raise Refuted(reading)
        if reading.result is Result.HOLDS:
            self.points += 1
        if reading.result is Result.HOLDS and not sharply:
            self._dearest = max(self._dearest, reading.cost)
            self._largest = max(self._largest, len(reading.trial.numbers))
        self.numerical |= reading.estimated
        return reading

    def _insisted(self, reading: Reading) -> Reading:
        """An ordinary point that gives no answer is often one where the claim fails."""
        if reading.point is None or self.doubt:
            return reading
        is_costly = reading.result is Result.TOO_COSTLY and not reading.unconfirmed
        # Size explains a cost. Without that, it may be the cost of chasing what diverges.
        if is_costly and len(reading.trial.numbers) <= self._largest and self._reserve > 0:
            ample = max(_TIMES_DEARER * self._dearest, _LEAST_RETRY_WORK)
            work, total = min(ample, self._reserve), self.examiner.work
            with self.examiner.allowing(work):
                reading = self.examiner.examine(reading.trial, reading.precision)
            self._reserve -= total - self.examiner.work
            self.examiner.work = total
            if reading.result is Result.TOO_COSTLY and work == ample:
                self.doubt = "it costs too much to compute at some point of special interest"
        if reading.unconfirmed:
            self.doubt = "it seems to fail at some point, which could not be confirmed"
        elif reading.unsettled and (self._insists_if_irrational or _is_exact(reading)):
            self.doubt = "a limit, a series or an integral did not settle at some admitted point"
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


def _is_exact(reading: Reading) -> bool:
    assert reading.point is not None
    return all(type(x) is fmpq for block in reading.point.blocks.values() for x in block.numbers)
