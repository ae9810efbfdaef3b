"""A stranger's change can hold a symbolic link, which must not lead to what is private."""

import os
from pathlib import Path

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.discovery import BOOK_FILE, CONFIG_FILE


def refuse_link_out(file: Path, project: Path | None = None) -> None:
    """By default the project is that of `file`. What is hidden in it, such as `.git`, is out."""
    root = os.path.realpath(project or _project_of(file))
    target = Path(os.path.realpath(file))
    entered = set(Path(os.path.relpath(target, root)).parts) - set(file.absolute().parts)
    if not target.is_relative_to(root) or any(name.startswith(".") for name in entered):
        message = f"a symbolic link leads from here out of the project, to {target}"
        remedy = "put the file itself in the link's place, or name it by its own path"
        raise InputError(Diagnostic("link", Location(file), message, remedy))


def _project_of(file: Path) -> Path:
    """The site that it is in, or else the book, or else its own folder."""
    folders = Path(os.path.normpath(file.absolute())).parents
    marked = (f for mark in (CONFIG_FILE, BOOK_FILE) for f in folders if (f / mark).is_file())
    return next(marked, file.parent)
