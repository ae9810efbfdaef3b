"""Puts new lines into a file's text, leaving every other character as it was."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

from gyokan.author.fill.proposing import NewLine
from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.source import read_text

_ITEM = re.compile(r"( *)-( +|$)")


def exact_text(file: Path) -> str:
    """With its byte order mark and its own line ends."""
    read_text(file)  # for the messages about a file that cannot be read
    return file.read_bytes().decode()


def as_items(lines: Sequence[NewLine], indent: str = "", gap: str = " ") -> list[str]:
    return [
        f"{indent}{' ' if position else '-'}{gap}{entry}"
        for line in lines
        for position, entry in enumerate(line.entries())
    ]


def inserted(text: str, item: Location, lines: Sequence[NewLine]) -> str:
    """Before the list item that starts there, and before the comments that lead up to it."""
    rows = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
    at = item.line - 1
    found = _ITEM.match(rows[at].rstrip("\r\n"))
    if not found or rows[at][found.end() :].lstrip().startswith("derive"):
        message = "lines can be added only to a chain that has one `- ` item for each line"
        raise InputError(Diagnostic("fill", item, message, "write this `derive` as a block list"))
    while rows[at - 1].startswith(found[1] + "#"):
        at -= 1
    ending = rows[at - 1].removeprefix(rows[at - 1].rstrip("\r\n"))
    new = [row + ending for row in as_items(lines, found[1], found[2] or " ")]
    return "".join([*rows[:at], *new, *rows[at:]])


def save(file: Path, old: str, new: str) -> None:
    """All at once or not at all, and never over an edit made in the meantime."""
    target = file.resolve()
    if target.read_bytes() != old.encode():
        message = "the file changed during the search, so nothing was written"
        raise InputError(Diagnostic("fill", Location(file), message, "run it again"))
    target.open("ab").close()  # a read-only file stays as it is
    with NamedTemporaryFile(dir=target.parent, prefix=f".{target.name}.", delete=False) as draft:
        temporary = Path(draft.name)
    try:
        temporary.write_bytes(new.encode())
        temporary.chmod(target.stat().st_mode)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
