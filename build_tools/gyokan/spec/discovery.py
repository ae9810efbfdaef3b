"""Which files are pages, and which book each belongs to."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

DERIVATIONS = Path("derivations")
CONFIG_FILE = Path("mkdocs.yml")
BOOK_FILE = "book.yaml"
PAGE_SUFFIXES = (".yaml", ".yml")


def find_pages(paths: Iterable[Path]) -> list[Path]:
    """The pages that `paths` name or hold, each once. A file that is named is taken on trust."""
    pages: dict[str, Path] = {}
    for path in paths:
        for page in _pages_under(path) if path.is_dir() else [path]:
            if page.name not in (BOOK_FILE, CONFIG_FILE.name):
                pages.setdefault(os.path.realpath(page), page)
    return sorted(pages.values())


def book_folder(file: Path) -> Path | None:
    """The nearest folder above `file` that has a `book.yaml`. It is relative if `file` is."""
    for folder in Path(os.path.normpath(file.absolute())).parents:
        if (folder / BOOK_FILE).is_file():
            return folder if file.is_absolute() else Path(os.path.relpath(folder))
    return None


def _pages_under(root: Path) -> Iterator[Path]:
    """Hidden files are left out: editors keep their locks and backups there."""
    inside = root.resolve()
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file = Path(folder, name)
            if name.startswith(".") or file.suffix.lower() not in PAGE_SUFFIXES:
                continue
            if not file.is_symlink() or Path(os.path.realpath(file)).is_relative_to(inside):
                yield file
