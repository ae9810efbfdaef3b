"""Text to YAML that the loader reads back unchanged."""

import re
from collections.abc import Sequence

from gyokan.spec.keys import key_pattern
from gyokan.spec.traps import quoted

_UNSAFE_BARE = re.compile(
    rf"""^(?:[][{{}}>|&*!%@`'",#]|[-?:](?:\s|$)|{key_pattern()} *[:：])|:(?:\s|$)|\s#|\t"""
)


def scalar(text: str) -> str:
    """`text` on one line, in quotes only if it needs them."""
    line = " ".join(part.strip() for part in text.strip().splitlines())
    return quoted(line) if not line or _UNSAFE_BARE.search(line) else line


def names(items: Sequence[str]) -> str:
    """One name bare, or several as a list, for `by` and `uses`."""
    if len(items) == 1:
        return scalar(items[0])
    listed = (item if re.fullmatch(r"\w[-.\w]*", item) else quoted(item) for item in items)
    return f"[{', '.join(listed)}]"


def entry(key: str, text: str) -> list[str]:
    """The lines of `key: text`, as a literal block if the text has several."""
    lines = text.strip().splitlines()
    if len(lines) < 2:
        return [f"{key}: {scalar(text)}"]
    return [f"{key}: |", *(f"  {line}" if line.strip() else "" for line in lines)]
