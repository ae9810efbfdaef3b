from pathlib import Path
from typing import Annotated

import typer

from gyokan.spec.discovery import BOOK_FILE, DERIVATIONS, book_folder


def new(
    title: Annotated[str, typer.Argument(help="The page's title.")],
    section: Annotated[str | None, typer.Option(metavar="NUMBER", help="Such as 2.4.")] = None,
    exercise: Annotated[str | None, typer.Option(metavar="NUMBER", help="Such as 2.56.")] = None,
    book: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Which book, if the site has several.")
    ] = None,
) -> None:
    """Start a page, in the folder of its book and chapter."""
    from gyokan.author.files import create, refuse_link_out
    from gyokan.author.starting import new_page, one_line, place_of
    from gyokan.spec.loading import load_book

    title, section, exercise = (one_line(text or "") for text in (title, section, exercise))
    if not title:
        raise typer.BadParameter("it is empty", param_hint="TITLE")
    folder = _chosen_book(book)
    refuse_link_out(folder / BOOK_FILE)
    file = place_of(folder, title, section, exercise)
    create({file: new_page(title, load_book(folder).language, section, exercise)})
    typer.echo(f"Wrote {file}")


def _chosen_book(name: str | None) -> Path:
    books = sorted(file.parent for file in DERIVATIONS.rglob(BOOK_FILE))
    if here := book_folder(Path(BOOK_FILE)):
        books = [here]
    if not books:
        raise typer.BadParameter("no book is here. Go to the site's folder, or run `gyokan init`")
    chosen = [each for each in books if name is None or name == each.name or Path(name) == each]
    if len(chosen) != 1:
        names = ", ".join(each.name for each in books)
        raise typer.BadParameter(f"choose one of {names}", param_hint="--book")
    return chosen[0]
