"""Why a step stops the build, and which part of its line to look at."""

from gyokan.check.synopsis import Posed
from gyokan.check.verdict import Counterexample, Outcome, Verdict
from gyokan.diagnostics import Diagnostic
from gyokan.report.notice import Notice

_HEADLINES = {
    Verdict.REFUTED: "this {} is wrong",
    Verdict.UNDECIDED: "this {} was neither proved nor tested well enough",
}
_NOUNS = {"step": "step", "show": "statement", "conclusion": "conclusion"}


def failure(step: Posed, outcome: Outcome) -> Notice:
    notes: tuple[str, ...] = (outcome.message,) if outcome.message else ()
    if outcome.counterexample:
        notes += describe_counterexample(outcome.counterexample)
    headline = _HEADLINES[outcome.verdict].format(_NOUNS[step.kind])
    diagnostic = Diagnostic(outcome.verdict.value, step.focus, headline, outcome.help)
    return Notice(diagnostic, "this is what changed" * step.is_change, notes, step.above)


def describe_counterexample(found: Counterexample) -> tuple[str, ...]:
    here = _assignments(found.point)
    if found.other_point:
        return (
            f"counterexample: {here}",
            f"what should be constant is {found.left} there,",
            f"but {found.right} at {_assignments(found.other_point)}",
        )
    values = f"left side:  {found.left}", f"right side: {found.right}"
    return (f"counterexample: {here}", *values) if here else values


def _assignments(point: tuple[tuple[str, str], ...]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in point)
