from pathlib import Path

import click

from gyokan.spec.discovery import CONFIG_FILE


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option("--title", help="The book's title; by default the folder's name.")
@click.option(
    "--language",
    "--lang",
    type=click.Choice(["ja", "en"]),
    default="ja",
    help="The language of its pages; by default ja.",
)
def init(folder: Path, title: str | None, language: str) -> None:
    """Start a site for a book.

    It goes in FOLDER, or else here, with a worked page and a GitHub Pages workflow. No file is
    overwritten.
    """
    from gyokan.author import starting
    from gyokan.author.files import create

    title = starting.one_line(title or "") or starting.one_line(folder.resolve().name) or "Gyokan"
    files = starting.site_files(title, language, starting.file_name(title, "book"))
    # A repository may well have some of these already. One with a configuration is a site.
    kept = [name for name in files if name != CONFIG_FILE and (folder / name).exists()]
    create({folder / name: text for name, text in files.items() if name not in kept}, folder)
    for name in files:
        click.echo(f"{'Kept ' if name in kept else 'Wrote'} {folder / name}")
    change = "" if folder == Path() else f"go to {folder} and "
    click.echo(f"\nTo see it, {change}run: gyokan serve")
    click.echo(f"Before you publish it on GitHub, read {folder / starting.REQUIREMENTS_FILE}.")
