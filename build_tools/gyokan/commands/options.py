"""Options that several commands take."""

from typing import Annotated

import typer

Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Workers to run. [default: one a core]"),
]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Ignore stored verdicts.")]
