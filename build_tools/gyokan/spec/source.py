"""The text of a contributor's file, and the way from an offset in it to a line and a column."""

import re
from bisect import bisect_right
from pathlib import Path

from gyokan.diagnostics import Diagnostic, InputError, Location

MAX_FILE_BYTES = 1_000_000


def read_text(file: Path) -> str:
    """A UTF-8 file, without its byte order mark and with plain line ends."""
    if file.exists() and not file.is_file():
        raise InputError(Diagnostic("unreadable", Location(file), "this is not a regular file"))
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        message = f"cannot read this file: {error.strerror}"
        raise InputError(Diagnostic("unreadable", Location(file), message)) from error
    if len(data) > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes"
        raise InputError(Diagnostic("limit", Location(file), message, "split it into several"))
    try:
        return plain_lines(data.decode("utf-8"))
    except UnicodeDecodeError as error:
        raise InputError(
            Diagnostic(
                "encoding",
                Location(file, data.count(b"\n", 0, error.start) + 1),
                "this file is not UTF-8",
                "save it again as UTF-8, not as Shift_JIS, UTF-16 or another encoding",
            )
        ) from error


def plain_lines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


class Source:
    def __init__(self, text: str, file: Path) -> None:
        self.text = text
        self.file = file
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def line_start(self, offset: int) -> int:
        return self._starts[bisect_right(self._starts, offset) - 1]

    def line_end(self, offset: int) -> int:
        following = bisect_right(self._starts, offset)
        return self._starts[following] - 1 if following < len(self._starts) else len(self.text)

    def before(self, offset: int) -> str:
        """The line up to `offset`."""
        return self.text[self.line_start(offset) : offset]

    def after(self, offset: int) -> str:
        """The line from `offset` on."""
        return self.text[offset : self.line_end(offset)]

    def locate(self, start: int, end: int) -> Location:
        line = bisect_right(self._starts, start)
        length = max(min(end, self.line_end(start)) - start, 0)
        return Location(self.file, line, start - self._starts[line - 1] + 1, length)
