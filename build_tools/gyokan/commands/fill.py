import sys

import click

from gyokan.commands.options import file_and_line, jobs_option, no_cache_option


@click.command()
@click.argument("place", metavar="FILE[:LINE]")
@click.option("--write", is_flag=True, help="Put the new lines in the file.")
@no_cache_option
@jobs_option
def fill(place: str, write: bool, no_cache: bool, jobs: int | None) -> None:
    """Find the lines between two lines of a chain.

    It fills the step at LINE, or else every large step of FILE.
    """
    from gyokan.author.files import exact_text, save
    from gyokan.author.fill.filling import fill_page
    from gyokan.check.checker import Checker
    from gyokan.report.results import counted
    from gyokan.report.text import echo, print_notices

    file, line = file_and_line(place)
    text = exact_text(file)
    with Checker(jobs=jobs, use_cache=not no_cache) as checker:
        work = fill_page(checker, text, file, line)
    for gap, filling in work.filled.items():
        echo(filling.as_yaml(gap) + "\n")
    print_notices(work.wrong, err=True)
    for remark in work.remarks:
        echo(remark, err=True)
    added = counted(sum(len(filling.proposal.lines) for filling in work.filled.values()), "line")
    if work.filled and write:
        save(file, text, work.text)
        echo(f"Added {added} to {file}.", err=True)
    elif work.filled:
        echo(f"Found and checked {added}. Add --write to put the result in the file.", err=True)
    sys.exit(0 if work.is_complete else 1)
