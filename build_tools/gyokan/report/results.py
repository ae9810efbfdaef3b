"""What a run of the checker found, in words."""

from collections import Counter
from collections.abc import Iterator

import typer

from gyokan.check.claim import Counterexample
from gyokan.check.document import Chain, Conclusion, Line, Section, Step
from gyokan.check.results import Results
from gyokan.check.verdict import Outcome, Verdict
from gyokan.diagnostics import Diagnostic
from gyokan.notation.difference import changed
from gyokan.report.notice import Notice
from gyokan.report.text import echo, print_notices
from gyokan.spec.text import Text

_HEADLINES = {
    Verdict.REFUTED: "this {} is wrong",
    Verdict.UNDECIDED: "this {} was neither proved nor tested well enough",
}
_NOUNS = {"step": "step", "show": "statement", "conclusion": "conclusion"}


def print_results(results: Results, *, err: bool = False) -> None:
    print_notices(notices_of(results), err=err)
    colour = "green" if results.builds else "red"
    echo(typer.style(summarise(results), fg=colour, bold=True), err=err)


def notices_of(results: Results) -> list[Notice]:
    notices = [Notice(diagnostic) for diagnostic in results.diagnostics]
    for document in results.documents:
        failed = [step for step in document.steps if not results.outcomes[step].verdict.builds]
        if not failed:
            continue
        places = {
            step: (line.source.math, above.source.math if above and index == 0 else None)
            for above, line in lines_of(document.root)
            for index, step in enumerate(line.steps)
        }
        for step in failed:
            notices.append(_failure(step, results.outcomes[step], *places.get(step, (None, None))))
    return sorted(notices, key=lambda notice: notice.diagnostic.location)


def lines_of(section: Section) -> Iterator[tuple[Line | None, Line]]:
    """Each line that can hold a step, after the line above it in its chain."""
    for line in section.shows:
        yield None, line
    for block in section.blocks:
        match block:
            case Chain(lines):
                yield from zip((None, *lines), lines, strict=False)
            case Conclusion(line=line):
                yield None, line
            case Section():
                yield from lines_of(block)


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


def summarise(results: Results) -> str:
    verdicts = Counter(results.outcomes[step].verdict for step in results.steps)
    files = {document.page.file for document in results.documents}
    files.update(diagnostic.location.file for diagnostic in results.diagnostics)
    tally = [f"{verdicts[verdict]} {verdict}" for verdict in reversed(Verdict) if verdicts[verdict]]
    if results.diagnostics:
        tally.append(counted(len(results.diagnostics), "error"))
    whole = f"{counted(verdicts.total(), 'step')} in {counted(len(files), 'file')}"
    return f"{whole}: {', '.join(tally)}" if tally else whole


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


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


def _assignments(point: tuple[tuple[str, str], ...]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in point)
