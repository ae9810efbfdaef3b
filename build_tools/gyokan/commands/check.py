import sys
from pathlib import Path

import click

from gyokan.commands.options import PATH, jobs_option, no_cache_option
from gyokan.spec.discovery import BOOK_FILE, DERIVATIONS, find_pages


@click.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="The report is for a person (the default), a script or GitHub Actions.",
)
@no_cache_option
@jobs_option
def check(paths: tuple[Path, ...], form: str, no_cache: bool, jobs: int | None) -> None:
    """Check every step of derivation files.

    PATH is a file or a folder, and is `derivations` if left out.
    """
    from gyokan.check.checker import Checker
    from gyokan.report.machine import as_annotation, as_json
    from gyokan.report.progress import progress_bar
    from gyokan.report.results import notices_of, print_results, summarise

    paths = tuple(p.parent if p.name == BOOK_FILE else p for p in paths) or (DERIVATIONS,)
    if not any(page.exists() for page in find_pages(paths)):
        raise click.UsageError(f"no derivation file is at {', '.join(map(str, paths))}")
    with Checker(jobs=jobs, use_cache=not no_cache) as checker, progress_bar("Checking") as advance:
        results = checker.check(paths, advance)
    match form:
        case "text":
            print_results(results)
        case "json":
            click.echo(as_json(results))
        case "github":
            click.echo("\n".join([*map(as_annotation, notices_of(results)), summarise(results)]))
    sys.exit(0 if results.builds else 1)
