from pathlib import Path

import click

from gyokan.commands.options import PATH


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--output", "-o", type=PATH, metavar="FILE", help="Write this new file, not the screen."
)
def import_notes(file: Path, output: Path | None) -> None:
    """Make a derivation file from LaTeX or Markdown notes."""
    from gyokan.author.files import create, need_room_for
    from gyokan.author.notes import importing
    from gyokan.check.checker import Checker
    from gyokan.spec.links import refuse_link_out
    from gyokan.spec.source import read_text

    refuse_link_out(file)
    need_room_for([output] if output else [])
    with Checker() as checker:
        page = importing.import_notes(read_text(file), file, checker)
    if output is None:
        click.echo(page, nl=False)
    else:
        create({output: page})
        click.echo(f"Wrote {output}. Read its `# guess` comments, then run: gyokan check {output}")
