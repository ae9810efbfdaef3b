import sys

import click

from gyokan.commands.options import file_and_line, no_cache_option


@click.command()
@click.argument("place", metavar="FILE:LINE")
@no_cache_option
def explain(place: str, no_cache: bool) -> None:
    """Show how a line was read, and how it got its verdict."""
    from gyokan.check.checker import Checker
    from gyokan.report import explanation
    from gyokan.report.text import echo, print_diagnostics

    file, line = file_and_line(place)
    if line is None:
        raise click.UsageError(f"add the line's number, as in {file}:12")
    with Checker(use_cache=not no_cache) as checker:
        results = checker.check([file])
    page = results.pages.get(file)
    text = page and explanation.explain(page.document, line, results)
    if text:
        echo(text)
    print_diagnostics(results.diagnostics)
    if results.diagnostics:
        sys.exit(1)
    if not text:
        raise click.UsageError(f"no formula is at line {line} of {file}")
