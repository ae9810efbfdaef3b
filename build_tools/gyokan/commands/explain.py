from typing import Annotated

import typer

from gyokan.commands.options import NoCache, file_and_line


def explain(
    place: Annotated[str, typer.Argument(metavar="FILE:LINE", help="As a report prints it.")],
    no_cache: NoCache = False,
) -> None:
    """Show how a line was read, and how it got its verdict."""
    from gyokan.check.checker import Checker
    from gyokan.report import explanation
    from gyokan.report.text import echo, print_diagnostics

    file, line = file_and_line(place)
    if line is None:
        raise typer.BadParameter(f"add the line's number, as in {file}:12")
    with Checker(use_cache=not no_cache) as checker:
        results = checker.check([file])
    page = results.pages.get(file)
    text = page and explanation.explain(page.document, line, results)
    if text:
        echo(text)
    print_diagnostics(results.diagnostics)
    if results.diagnostics:
        raise typer.Exit(1)
    if not text:
        raise typer.BadParameter(f"no formula is at line {line} of {file}")
