"""What became of a step."""

from dataclasses import dataclass
from enum import StrEnum

from gyokan.check.claim import Counterexample


class Verdict(StrEnum):
    """From the weakest to the strongest."""

    REFUTED = "refuted"
    UNDECIDED = "undecided"
    TRUSTED = "trusted"
    TESTED = "tested"
    PROVED = "proved"

    @property
    def builds(self) -> bool:
        return self not in (Verdict.REFUTED, Verdict.UNDECIDED)


def weakest(*verdicts: Verdict) -> Verdict:
    return min(verdicts, key=list(Verdict).index, default=Verdict.PROVED)


@dataclass(frozen=True)
class Outcome:
    """`points` is how many the probe tried. `message` and `help` are for the contributor."""

    verdict: Verdict
    methods: tuple[str, ...] = ()
    points: int = 0
    counterexample: Counterexample | None = None
    message: str = ""
    help: str = ""
