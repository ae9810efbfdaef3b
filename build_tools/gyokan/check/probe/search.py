"""The plans of a quick and of a thorough search, and what it takes to be convincing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle, islice
from zlib import crc32

from flint import fmpq

from gyokan.check.claim import Claim
from gyokan.check.probe import edges, styles
from gyokan.check.probe.edges import Targets
from gyokan.check.probe.meter import Precision
from gyokan.check.probe.scalars import Scalar, exact
from gyokan.check.probe.structure import weight
from gyokan.check.probe.styles import BROAD, EXTREME, GENERIC, LEVEL, POSITIVE, SIMPLE, Key, Style
from gyokan.check.probe.trials import Examiner, Reading, Result, Trial

QUICK = Precision(128, 16)
CAREFUL = Precision(256, 72)
DEEP = Precision(2048, 72)

_SCREEN_WORK = 40_000
_GENERIC_WORK = 2_500_000
_PHASE_WORK = 250_000
_GENERIC_POINTS = 10
_LARGE_COUNTS = (5, 6, 7, 9, 12, 17, 32, 101, 1000, 20_001, 10**6 + 1, 10**15)
_SMALL_SIZES = GENERIC.sized(2), GENERIC.sized(2, 1), GENERIC.sized(1)
_VARIED = (SIMPLE, BROAD, SIMPLE.sized(1), SIMPLE, LEVEL, POSITIVE.sized(1, 2, 3), SIMPLE.sized(2))
WITNESS_STYLES = (
    GENERIC.sized(2),
    POSITIVE.sized(1),
    SIMPLE,
    POSITIVE.sized(1, 2, 3),
    GENERIC,
    LEVEL,
    BROAD,
    SIMPLE.sized(2, 3, 4, 5, 6),
)


class Refuted(Exception):
    def __init__(self, reading: Reading) -> None:
        self.reading = reading


class Search:
    """Any trial that fails ends the search by raising `Refuted`."""

    def __init__(self, claim: Claim) -> None:
        self.claim = claim
        self.examiner = Examiner(claim)
        content = f"{[each.name for each in claim.declarations]} {weight(claim.goal)}"
        self.seeds = count(crc32(content.encode()) << 16, 2)
        self.points = 0
        self.precision = QUICK
        self.numerical = False  # whether the claim needs quadrature, series or limits
        self.suppositions = edges.suppositions(claim.goal)

    def allow(self, work: int, per_trial: int) -> None:
        self.examiner.work, self.examiner.work_per_trial = work, per_trial

    def trial(
        self, style: Style, targets: Targets, variety: int, numbers: dict[Key, Scalar] | None = None
    ) -> Trial:
        return Trial(style, next(self.seeds), variety, targets, numbers or {})

    def run(
        self, trial: Trial, precision: Precision | None = None, sharply: bool = False
    ) -> Reading:
        reading = self.examiner.examine(trial, precision or self.precision, sharply)
        if reading.result is Result.FAILS:
            raise Refuted(reading)
        self.points += reading.result is Result.HOLDS
        self.numerical |= reading.estimated
        return reading

    def aim(self, targets: Targets, among: Sequence[Style], wanted: int, tries: int) -> int:
        """Try the styles in turn until the goal has held that often. Returns how often it did."""
        held = 0
        for variety, style in enumerate(islice(cycle(among), tries)):
            if held >= wanted or self.examiner.work <= 0:
                break
            held += self.run(self.trial(style, targets, variety)).result is Result.HOLDS
        return held

    def screen(self) -> None:
        self.allow(_SCREEN_WORK, _SCREEN_WORK // 2)
        if not self.claim.declarations:
            self.run(self.trial(GENERIC, (), 0))
            return
        for targets in self.suppositions:
            self.aim(targets, (GENERIC, POSITIVE.sized(1, 2, 3), *_SMALL_SIZES), 1, 5)
        for targets in self.suppositions:
            self.aim(
                targets,
                (SIMPLE.sized(1), SIMPLE, GENERIC.sized(2, 1)),
                1 if self.numerical else 2,
                4,
            )

    def thorough(self) -> str:
        """Why the search is not convincing, or nothing if it is."""
        if not self.claim.declarations:
            return self._closed()
        self.allow(_PHASE_WORK, _PHASE_WORK // 2)
        for targets in self.suppositions:
            self.aim(targets, (GENERIC, SIMPLE, *_SMALL_SIZES), 2, 5)
        doubts = [self._generic(targets) for targets in self.suppositions]
        self.precision = QUICK if self.numerical else CAREFUL
        doubts.append(self._varied())
        self._edges()
        self._near_literals()
        self._large()
        self.allow(_PHASE_WORK, _PHASE_WORK // 4)
        doubts.append(press(self))
        return next(filter(None, doubts), "")

    def _closed(self) -> str:
        """With nothing to vary, precision is all the evidence there is."""
        self.allow(4 * _GENERIC_WORK, 2 * _GENERIC_WORK)
        trial, sharp = self.trial(GENERIC, (), 0), False
        for precision in (replace(CAREFUL, accuracy=30), Precision(320, 220), Precision(8192, 30)):
            if sharp and (precision.bits > 1000) == self.numerical:
                continue
            reading = self.run(trial, precision, sharply=True)
            sharp |= reading.result is Result.HOLDS and reading.sharp
            self.allow(_GENERIC_WORK, _GENERIC_WORK // (4 if sharp else 1))
        self.points = min(self.points, 1)
        return "" if sharp else "the two sides could not be computed precisely enough"

    def _generic(self, targets: Targets) -> str:
        """Points with nothing special about them, each examined for hidden terms."""
        self.allow(_GENERIC_WORK, _GENERIC_WORK // 4)
        among = [GENERIC, GENERIC, POSITIVE, GENERIC.sized(1, 2, 3), GENERIC.sized(2, 3)]
        accuracy, tally = CAREFUL.accuracy, Counter[str]()
        for variety in range(8 * _GENERIC_POINTS):
            if (
                tally["sharp"] >= (4 if self.numerical else _GENERIC_POINTS)
                or self.examiner.work <= 0
            ):
                break
            deep = tally["sharp"] in (1, 2) and not self.numerical and variety < 8
            precision = replace(DEEP if deep else CAREFUL, accuracy=accuracy)
            if self.numerical:
                precision = Precision(accuracy + 56, accuracy)
            style = among[variety % len(among)]
            reading = self.run(self.trial(style, targets, variety), precision, sharply=True)
            held = reading.result is Result.HOLDS
            tally["sharp" if held and reading.sharp else reading.result.value] += 1
            if reading.result is Result.TOO_COSTLY or (
                reading.result is Result.UNCLEAR and reading.estimated
            ):
                if accuracy > 30 and reading.estimated:
                    accuracy, tally = 26, Counter(sharp=tally["sharp"])
                elif reading.result is Result.TOO_COSTLY:
                    among = [GENERIC.sized(2), GENERIC.sized(2), POSITIVE.sized(2)]
        failed = tally[Result.UNCLEAR.value] + tally[Result.HOLDS.value]
        if tally["sharp"] >= (3 if self.numerical else 5) and failed <= tally["sharp"]:
            return ""
        if tally[Result.TOO_COSTLY.value] > failed:
            return "the two sides cost too much to compute"
        if failed:
            return "the two sides could not be computed precisely enough"
        return "too few points were found that meet the conditions"

    def _varied(self) -> str:
        held = 0
        for targets in self.suppositions:
            self.allow(_PHASE_WORK * 2, _PHASE_WORK)
            held += self.aim(targets, _VARIED, 40, 70)
            self.allow(_PHASE_WORK, _PHASE_WORK // 4)
            # Numerical methods are trusted only where the scales in a point are not far apart.
            self.aim(targets, (BROAD,) if self.numerical else (EXTREME, EXTREME.sized(1)), 20, 30)
        if self.suppositions != [()]:
            self.aim((), (GENERIC, *_VARIED), 16, 24)
        return "" if held else "no edge of the conditions could be computed"

    def _edges(self) -> None:
        places = edges.break_targets(self.claim) + edges.boundary_targets(self.claim)
        aims = [(place, *targets) for place in places for targets in self.suppositions]
        aims += edges.refuting_targets(self.claim)
        share = max(2 * _PHASE_WORK // max(len(aims), 1), 10_000)
        for targets in aims[:100]:
            self.allow(share, share)
            self.aim(targets, (GENERIC.sized(1, 2), SIMPLE, GENERIC, POSITIVE.sized(1)), 4, 6)

    def _near_literals(self) -> None:
        """A number in the claim is a likely place for it to change its behaviour."""
        found = [exact(value) for value in edges.literals(self.claim)[:6]]
        near = [x * k for x in found for k in (1, -1, fmpq(21, 20), fmpq(19, 20), 3)]
        near += [y for x in found for y in (1 / x, -1 / x, x * x + 1)]
        if self.numerical:
            near = [x for x in near if fmpq(1, 200) < abs(x) < 200]
        if near:
            style = replace(SIMPLE, pool=(*near, *styles.GENERIC.pool[:: 400 // len(near) + 1]))
            self.allow(_PHASE_WORK, _PHASE_WORK // 4)
            for targets in self.suppositions:
                self.aim(targets, (style,), 24, 32)

    def _large(self) -> None:
        """Each integer in turn at growing sizes, and then all of them together."""
        names = [
            each.name
            for each in self.claim.declarations
            if each.name in self.examiner.drawing.counts
        ]
        near = {int(x) + k for x in edges.literals(self.claim)[:8] if x > 3 for k in (0, 1, 2)}
        sizes = sorted(near | {2 * x for x in near} | set(_LARGE_COUNTS))
        groups = [[name] for name in names] + [names] * (len(names) > 1)
        for group in groups:
            self.allow(3 * _PHASE_WORK // len(groups), 2 * _PHASE_WORK // len(groups))
            for variety, size in enumerate(sizes):
                numbers: dict[Key, Scalar] = {(name, (), (0, 0)): fmpq(size) for name in group}
                among = (LEVEL.sized(1, 2), GENERIC.sized(2))[: 2 if size < 200 else 1]
                results = [
                    self.run(self.trial(style, targets, variety, numbers)).result
                    for style in among
                    for targets in self.suppositions
                ]
                if Result.TOO_COSTLY in results or (self.numerical and size > 30):
                    break


def press(search: Search) -> str:
    return ""


def witness_trials(seed: int) -> Iterator[Trial]:
    for variety, style in enumerate(cycle(WITNESS_STYLES)):
        yield Trial(style, seed + 2 * variety, variety // len(WITNESS_STYLES) + variety)
