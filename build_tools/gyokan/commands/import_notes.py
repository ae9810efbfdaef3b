from pathlib import Path
from typing import Annotated

import typer


def import_notes(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="LaTeX or Markdown notes.")
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write this new file, not the screen."),
    ] = None,
) -> None:
    """Make a derivation file from LaTeX or Markdown notes."""
    from gyokan.author.files import create, need_room_for, refuse_link_out
    from gyokan.author.notes import importing
    from gyokan.check.checker import Checker
    from gyokan.spec.source import read_text

    refuse_link_out(file)
    need_room_for([output] if output else [])
    with Checker() as checker:
        page = importing.import_notes(read_text(file), file, checker)
    if output is None:
        typer.echo(page, nl=False)
    else:
        create({output: page})
        typer.echo(f"Wrote {output}. Read its `# guess` comments, then run: gyokan check {output}")
