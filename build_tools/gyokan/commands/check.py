from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gyokan.commands.options import Jobs, NoCache
from gyokan.spec.discovery import BOOK_FILE, DERIVATIONS, find_pages


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="PATH", help=f"Files or folders. [default: {DERIVATIONS}]"),
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="Who the report is for.")] = Format.TEXT,
    no_cache: NoCache = False,
    jobs: Jobs = None,
) -> None:
    """Check every step of derivation files."""
    from gyokan.check.checker import Checker
    from gyokan.report.machine import as_annotation, as_json
    from gyokan.report.progress import progress_bar
    from gyokan.report.results import notices_of, print_results, summarise

    paths = [path.parent if path.name == BOOK_FILE else path for path in paths or [DERIVATIONS]]
    if not any(page.exists() for page in find_pages(paths)):
        raise typer.BadParameter(f"no derivation file is at {', '.join(map(str, paths))}")
    with Checker(jobs=jobs, use_cache=not no_cache) as checker, progress_bar("Checking") as advance:
        results = checker.check(paths, advance)
    match form:
        case Format.TEXT:
            print_results(results)
        case Format.JSON:
            typer.echo(as_json(results))
        case Format.GITHUB:
            typer.echo("\n".join([*map(as_annotation, notices_of(results)), summarise(results)]))
    raise typer.Exit(0 if results.builds else 1)
