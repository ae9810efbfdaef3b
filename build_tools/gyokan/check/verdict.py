"""What became of a step."""

from dataclasses import dataclass, replace
from enum import StrEnum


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


_WEAKEST_FIRST = tuple(Verdict)


def weakest(*verdicts: Verdict) -> Verdict:
    return min(verdicts, key=_WEAKEST_FIRST.index, default=Verdict.PROVED)


@dataclass(frozen=True)
class Counterexample:
    """An admitted point where the goal fails, in plain text that a person can check.

    `point` pairs a symbol's name with its value: `-1/2`, `[1, 2]`, `[[1, 0], [0, 1]]`. `left` and
    `right` are the two sides there: a value, `undefined`, or `true` or `false`. For a proportion
    or a constant, `other_point` holds the values that change, and `left` and `right` are the
    factor or the constant at the two points.
    """

    point: tuple[tuple[str, str], ...]
    left: str
    right: str
    other_point: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Outcome:
    """`points` is how many the probe tried. `message` and `help` are for the contributor."""

    verdict: Verdict
    methods: tuple[str, ...] = ()
    points: int = 0
    counterexample: Counterexample | None = None
    message: str = ""
    help: str = ""


@dataclass(frozen=True)
class Judgement:
    """`needs` names the citations without which it was not shown; they may yet weaken it."""

    outcome: Outcome
    needs: tuple[str, ...] = ()


def settled(outcome: Outcome, needed: Verdict) -> Outcome:
    """A step is no stronger than the facts that it needs."""
    verdict = weakest(outcome.verdict, needed)
    if verdict == outcome.verdict or not outcome.verdict.builds:
        return outcome
    if verdict.builds:
        return replace(outcome, verdict=verdict)
    message = "it rests on an earlier step that is refuted or undecided"
    return Outcome(Verdict.UNDECIDED, message=message, help="mend that step")
