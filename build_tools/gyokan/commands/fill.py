from typing import Annotated

import typer

from gyokan.commands.options import Jobs, NoCache, file_and_line


def fill(
    place: Annotated[
        str, typer.Argument(metavar="FILE[:LINE]", help="One step, or every large step of a file.")
    ],
    write: Annotated[bool, typer.Option("--write", help="Put the new lines in the file.")] = False,
    no_cache: NoCache = False,
    jobs: Jobs = None,
) -> None:
    """Find the lines between two lines of a chain."""
    from gyokan.author.files import exact_text, save
    from gyokan.author.fill.filling import fill_page
    from gyokan.check.checker import Checker
    from gyokan.report.results import counted
    from gyokan.report.text import echo, print_notices

    file, line = file_and_line(place)
    text = exact_text(file)
    with Checker(jobs=jobs or 1, use_cache=not no_cache) as checker:
        work = fill_page(checker, text, file, line)
    for gap, filling in work.filled:
        echo(filling.as_yaml(gap) + "\n")
    print_notices(work.wrong, err=True)
    for remark in work.remarks:
        echo(remark, err=True)
    added = counted(sum(len(filling.proposal.lines) for _, filling in work.filled), "line")
    if work.filled and write:
        save(file, text, work.text)
        echo(f"Added {added} to {file}.", err=True)
    elif work.filled:
        echo(f"Found and checked {added}. Add --write to put the result in the file.", err=True)
    raise typer.Exit(0 if work.is_complete else 1)
