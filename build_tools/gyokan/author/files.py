"""The author's files. Each is written whole or not at all, and no link leads out of the project."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from shutil import copymode
from tempfile import TemporaryDirectory

from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.links import refuse_link_out
from gyokan.spec.source import read_text


def exact_text(file: Path) -> str:
    """With its byte order mark and its own line ends."""
    refuse_link_out(file)
    read_text(file)  # for the messages about a file that cannot be read
    return file.read_bytes().decode()


def save(file: Path, old: str, new: str) -> None:
    """Never over an edit that was made since `old` was read."""
    file.open("r+b").close()  # a read-only file stays as it is
    _replace(file, old, new)


def need_room_for(files: Iterable[Path], project: Path | None = None) -> None:
    """Refuse what `create` would refuse."""
    taken = []
    for file in files:
        refuse_link_out(file, project)
        if os.path.lexists(file):
            remedy = "nothing was written: move it away, or choose another name"
            taken.append(Diagnostic("exists", Location(file), "this file already exists", remedy))
    if taken:
        raise InputError(*taken)


def create(files: Mapping[Path, str], project: Path | None = None) -> None:
    """All of them with their folders, or nothing. No file is ever replaced."""
    need_room_for(files, project)
    made: list[Path] = []  # each is listed first and made next, since Ctrl-C can come between
    try:
        for file, text in files.items():
            made += (folder for folder in reversed(file.parents) if not folder.exists())
            file.parent.mkdir(parents=True, exist_ok=True)
            made.append(file)
            try:
                file.touch(exist_ok=False)
            except FileExistsError:  # another program has just taken the name
                made.pop()
                raise
            _replace(file, "", text)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        raise


def _replace(file: Path, old: str, new: str) -> None:
    """The new text is safe on the disk, in a hidden folder, before it takes the file's place."""
    target = file.resolve()
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".gyokan-") as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as stream:
                stream.write(new.encode())
                stream.flush()
                os.fsync(stream.fileno())
            copymode(target, draft)
            if target.read_bytes() != old.encode():
                message = "the file changed in the meantime, so nothing was written"
                raise InputError(Diagnostic("changed", Location(file), message, "run it again"))
            draft.replace(target)
    except OSError as error:  # it would name the draft, or no file
        raise OSError(error.errno, f"not written: {error.strerror}", str(file)) from error
