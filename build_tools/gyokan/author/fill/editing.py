"""Puts new lines into a file's text, leaving every other character as it was."""

import re
from collections.abc import Mapping, Sequence

from gyokan.author.fill.gaps import Gap
from gyokan.author.fill.proposing import NewLine, Proposal
from gyokan.diagnostics import Diagnostic, InputError, Location

_ITEM = re.compile(r"( *)-( +|$)")


def as_items(lines: Sequence[NewLine], indent: str = "", space: str = " ") -> list[str]:
    return [
        f"{indent}{' ' if position else '-'}{space}{entry}"
        for line in lines
        for position, entry in enumerate(line.entries())
    ]


def inserted(text: str, additions: Mapping[Gap, Proposal]) -> str:
    """Each goes before its list item, and before the comments that lead up to that."""
    rows = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
    for gap in sorted(additions, key=lambda gap: -gap.position):
        if lines := additions[gap].lines:
            _insert(rows, gap.location, lines)
    return "".join(rows)


def _insert(rows: list[str], item: Location, lines: Sequence[NewLine]) -> None:
    at = item.line - 1
    found = _ITEM.match(rows[at].rstrip("\r\n"))
    if not found or rows[at][found.end() :].lstrip().startswith("derive"):
        message = "lines can be added only to a chain that has one `- ` item for each line"
        raise InputError(Diagnostic("fill", item, message, "write this `derive` as a block list"))
    while rows[at - 1].startswith(found[1] + "#"):
        at -= 1
    ending = rows[at - 1].removeprefix(rows[at - 1].rstrip("\r\n"))
    rows[at:at] = [row + ending for row in as_items(lines, found[1], found[2] or " ")]
