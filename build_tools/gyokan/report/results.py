"""What a run of the checker found, in words."""

from collections import Counter

import click

from gyokan.check.results import Results
from gyokan.check.verdict import Verdict
from gyokan.report.failures import failure
from gyokan.report.notice import Notice
from gyokan.report.text import echo, print_notices


def print_results(results: Results, *, err: bool = False) -> None:
    print_notices(notices_of(results), err=err)
    colour = "green" if results.builds else "red"
    echo(click.style(summarise(results), fg=colour, bold=True), err=err)


def notices_of(results: Results) -> list[Notice]:
    notices = [Notice(diagnostic) for diagnostic in results.diagnostics]
    notices += (failure(step, found) for step, found in results.steps if not found.verdict.builds)
    return sorted(notices, key=lambda notice: notice.diagnostic.location)


def summarise(results: Results) -> str:
    verdicts = Counter(outcome.verdict for _, outcome in results.steps)
    files = {*results.pages, *(diagnostic.location.file for diagnostic in results.diagnostics)}
    tally = [f"{verdicts[verdict]} {verdict}" for verdict in reversed(Verdict) if verdicts[verdict]]
    if results.diagnostics:
        tally.append(counted(len(results.diagnostics), "error"))
    whole = f"{counted(verdicts.total(), 'step')} in {counted(len(files), 'file')}"
    return f"{whole}: {', '.join(tally)}" if tally else whole


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
