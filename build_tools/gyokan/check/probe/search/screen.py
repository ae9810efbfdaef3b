"""The quick search: a few points, to catch most slips and to hold a proof to account."""

from itertools import product

from gyokan.check.probe.sampling.styles import GENERIC, POSITIVE, SIMPLE, SMALL_SIZES
from gyokan.check.probe.search import edges
from gyokan.check.probe.search.runner import Runner

_SCREEN_WORK = 30_000
_LAST_SCREEN_WORKS = 300_000, 600_000
_CHEAPEST = GENERIC.sized(1), POSITIVE.sized(1, 2), SIMPLE, POSITIVE.sized(2, 3)


def screen(runner: Runner) -> None:
    suppositions = edges.suppositions(runner.claim.goal)
    with runner.with_normal_densities():
        for targets in suppositions:
            runner.allow(_SCREEN_WORK // len(suppositions), _SCREEN_WORK // 2)
            if not runner.claim.declarations:
                runner.run(runner.trial(GENERIC, targets, 0))
                continue
            runner.aim(targets, (GENERIC, *SMALL_SIZES, POSITIVE.sized(1, 2, 3)), 1, 5, stride=2)
            among = SIMPLE.sized(1), SIMPLE, GENERIC.sized(2, 1)
            runner.aim(targets, among, 1 if runner.numerical else 2, 4, stride=2)
        # A proof must face at least one point, even if that takes a little longer.
        for work, targets in product(_LAST_SCREEN_WORKS, reversed(suppositions)):
            if not runner.points:
                runner.allow(work, work)
                runner.aim(targets, _CHEAPEST, 1, 12 if runner.claim.declarations else 1)
