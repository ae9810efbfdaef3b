"""Source lines as a terminal shows them, with a span underlined."""

import unicodedata
from contextlib import suppress
from pathlib import Path

from rich.cells import cell_len

from gyokan.diagnostics import InputError, Location
from gyokan.spec.source import read_text

_ELLIPSIS = "..."


class Sources:
    def __init__(self) -> None:
        self._files: dict[Path, list[str]] = {}

    def line(self, location: Location) -> str | None:
        if location.file not in self._files:
            self._files[location.file] = []
            with suppress(InputError):
                self._files[location.file] = read_text(location.file).split("\n")
        lines = self._files[location.file]
        return lines[location.line - 1] if 0 < location.line <= len(lines) else None


def printable(text: str) -> str:
    """A stranger's file must not drive the terminal, so its control characters become signs."""
    return "".join(
        "→" if each == "\t" else "�" if unicodedata.category(each) in ("Cc", "Cs") else each
        for each in text
    )


def excerpt(line: str, location: Location, width: int) -> tuple[str, str]:
    """The line, cut to about `width` columns around the span, and the carets to go under it."""
    start = location.column - 1
    end = start + location.length
    before = printable(line[max(start - width, 0) : start])
    marked = _cut(printable(line[start : min(end, start + width)]), width * 3 // 4)
    after = printable(line[end : end + width]) if len(marked) >= location.length else ""
    room = width - cell_len(marked)
    before = _cut(before[::-1], max(room - cell_len(after), room * 2 // 3))[::-1]
    after = _cut(after, room - cell_len(before))
    return (before + marked + after).rstrip(), " " * cell_len(before) + "^" * (
        cell_len(marked) or 1
    )


def _cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    while text and cell_len(text) > width - len(_ELLIPSIS):
        text = text[:-1]
    return text + _ELLIPSIS
