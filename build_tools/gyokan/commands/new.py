from pathlib import Path

import click

from gyokan.spec.discovery import BOOK_FILE, DERIVATIONS, book_folder


@click.command()
@click.argument("title")
@click.option("--section", metavar="NUMBER", help="Such as 2.4.")
@click.option("--exercise", metavar="NUMBER", help="Such as 2.56.")
@click.option("--book", metavar="FOLDER", help="Which book, if the site has several.")
def new(title: str, section: str | None, exercise: str | None, book: str | None) -> None:
    """Start a page, in the folder of its book and chapter."""
    from gyokan.author.files import create
    from gyokan.author.starting import new_page, one_line, place_of
    from gyokan.spec.links import refuse_link_out
    from gyokan.spec.loading import load_book

    title, section, exercise = (one_line(text or "") for text in (title, section, exercise))
    if not title:
        raise click.BadParameter("it is empty", param_hint="TITLE")
    folder = _chosen_book(book)
    refuse_link_out(folder / BOOK_FILE)
    file = place_of(folder, title, section, exercise)
    create({file: new_page(title, load_book(folder).language, section, exercise)})
    click.echo(f"Wrote {file}")


def _chosen_book(name: str | None) -> Path:
    books = sorted(file.parent for file in DERIVATIONS.rglob(BOOK_FILE))
    if here := book_folder(Path(BOOK_FILE)):
        books = [here]
    if not books:
        raise click.UsageError("no book is here. Go to the site's folder, or run `gyokan init`")
    chosen = [each for each in books if name is None or name == each.name or Path(name) == each]
    if len(chosen) != 1:
        names = ", ".join(each.name for each in books)
        raise click.BadParameter(f"choose one of {names}", param_hint="--book")
    return chosen[0]
