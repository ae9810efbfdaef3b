"""Options that several commands take."""

import re
from pathlib import Path
from typing import Annotated

import typer

Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Workers to run. [default: one a core]"),
]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Ignore stored verdicts.")]


def file_and_line(place: str) -> tuple[Path, int | None]:
    """`FILE`, `FILE:LINE` or `FILE:LINE:COLUMN`."""
    found = re.search(r":([0-9]{1,9})(?::[0-9]+)?$", place)
    file = Path(place[: found.start()] if found else place)
    if not file.is_file():
        raise typer.BadParameter(f"there is no file {file}")
    return file, int(found[1]) if found else None
