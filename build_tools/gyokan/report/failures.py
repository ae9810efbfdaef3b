"""Why a step stops the build, and which part of its line to look at."""

from collections.abc import Container, Iterator

from gyokan.check.document import Document, Step, lines_of
from gyokan.check.results import Results
from gyokan.check.verdict import Counterexample, Outcome, Verdict
from gyokan.diagnostics import Diagnostic
from gyokan.notation.difference import changed
from gyokan.report.notice import Notice
from gyokan.spec.text import Text

_HEADLINES = {
    Verdict.REFUTED: "this {} is wrong",
    Verdict.UNDECIDED: "this {} was neither proved nor tested well enough",
}
_NOUNS = {"step": "step", "show": "statement", "conclusion": "conclusion"}


def failures_in(
    document: Document, results: Results, among: Container[Step] | None = None
) -> Iterator[Notice]:
    for above, line in lines_of(document.root):
        for index, step in enumerate(line.steps):
            if not results.outcome(step).verdict.builds and (among is None or step in among):
                earlier = above.source.math if above and not index else None
                yield _failure(step, results.outcome(step), line.source.math, earlier)


def _failure(step: Step, outcome: Outcome, math: Text | None, above: Text | None) -> Notice:
    location, label = step.location, ""
    if math is not None:
        span = changed(step.before, step.after) if step.before is not None else None
        location = math.locate(*(span or step.after.span or (0, len(math.value))))
        label = "this is what changed" if span not in (None, step.after.span) else ""
    notes: tuple[str, ...] = (outcome.message,) if outcome.message else ()
    if outcome.counterexample:
        notes += describe_counterexample(outcome.counterexample)
    headline = _HEADLINES[outcome.verdict].format(_NOUNS[step.kind])
    diagnostic = Diagnostic(outcome.verdict.value, location, headline, outcome.help)
    return Notice(diagnostic, label, notes, above.location if above else None)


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
