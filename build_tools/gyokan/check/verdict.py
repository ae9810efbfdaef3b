"""What became of a step."""

from dataclasses import dataclass, replace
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


def settled(outcome: Outcome, needed: Verdict) -> Outcome:
    """A step is no stronger than the facts that it needs."""
    verdict = weakest(outcome.verdict, needed)
    if verdict == outcome.verdict or not outcome.verdict.builds:
        return outcome
    if verdict.builds:
        return replace(outcome, verdict=verdict)
    message = "it rests on an earlier step that is refuted or undecided"
    return Outcome(Verdict.UNDECIDED, message=message, help="mend that step")
