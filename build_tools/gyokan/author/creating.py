"""New files, written without ever replacing one."""

from collections.abc import Mapping
from pathlib import Path

from gyokan.diagnostics import Diagnostic, InputError, Location


def create(files: Mapping[Path, str]) -> None:
    """All of them, or none."""
    taken = [file for file in files if file.exists() or file.is_symlink()]
    if taken:
        remedy = "nothing was written: move it away, or choose another name"
        raise InputError(
            *(Diagnostic("exists", Location(f), "this file already exists", remedy) for f in taken)
        )
    written: list[Path] = []
    try:
        for file, text in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8", newline="\n") as stream:
                written.append(file)
                stream.write(text)
    except BaseException:
        for file in written:
            file.unlink()
        raise
