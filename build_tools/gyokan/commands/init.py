from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gyokan.spec.discovery import CONFIG_FILE


class Language(StrEnum):
    JAPANESE = "ja"
    ENGLISH = "en"


def init(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="Where the site goes.")] = Path(),
    title: Annotated[
        str | None, typer.Option(help="The book's title. [default: the folder's name]")
    ] = None,
    language: Annotated[
        Language, typer.Option("--language", "--lang", help="The language of its pages.")
    ] = Language.JAPANESE,
) -> None:
    """Start a site for a book.

    It has a worked page and a GitHub Pages workflow. No file is overwritten.
    """
    from gyokan.author import starting
    from gyokan.author.files import create

    title = starting.one_line(title or "") or starting.one_line(folder.resolve().name) or "Gyokan"
    files = starting.site_files(title, language.value, starting.file_name(title, "book"))
    # A repository may well have some of these already. One with a configuration is a site.
    kept = [name for name in files if name != CONFIG_FILE and (folder / name).exists()]
    create({folder / name: text for name, text in files.items() if name not in kept}, folder)
    for name in files:
        typer.echo(f"{'Kept ' if name in kept else 'Wrote'} {folder / name}")
    change = "" if folder == Path() else f"go to {folder} and "
    typer.echo(f"\nTo see it, {change}run: gyokan serve")
    typer.echo(f"Before you publish it on GitHub, read {folder / starting.REQUIREMENTS_FILE}.")
