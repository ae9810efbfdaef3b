"""Finding one point that meets a set of conditions."""

from itertools import cycle, islice

from gyokan.check.claim import Claim
from gyokan.check.probe.arithmetic.meter import QUICK
from gyokan.check.probe.sampling.admission import Trial
from gyokan.check.probe.sampling.styles import BROAD, GENERIC, LEVEL, POSITIVE, SIMPLE
from gyokan.check.probe.search.trials import Examiner, Result

_TRIES = 64
_WORK = 2_000_000
_STYLES = (
    POSITIVE.sized(1),  # any size will do, and integrals cost least in one dimension
    GENERIC.sized(1),
    GENERIC.sized(2),
    SIMPLE,
    POSITIVE.sized(1, 2, 3),
    GENERIC,
    LEVEL,
    BROAD,
    SIMPLE.sized(2, 3, 4, 5, 6),
)


def has_witness(claim: Claim) -> bool:
    """Whether an admitted point was found at which the goal holds."""
    examiner = Examiner(claim)
    examiner.work, examiner.work_per_trial = _WORK, _WORK // 4
    for turn, style in enumerate(islice(cycle(_STYLES), _TRIES if claim.declarations else 1)):
        reading = examiner.examine(Trial(style, 2 * turn, turn // 2), QUICK)
        if reading.result is Result.HOLDS and reading.tied:
            reading = examiner.confirmed(reading)
        if reading.result is Result.HOLDS:
            return True
        if examiner.work <= 0:
            break
    return False
