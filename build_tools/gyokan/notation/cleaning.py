"""Pasted LaTeX to the one string that is both typeset and read."""

import re
import unicodedata

from gyokan.notation.alphabet import LENGTH
from gyokan.notation.errors import MOST_CHARACTERS, NotationError, past_limit

_ESCAPES = {"\a": "a", "\b": "b", "\t": "t", "\v": "v", "\f": "f", "\r": "r", "\x1b": "e"}
_ESCAPES |= {"\0": "0", "\x85": "N", "\u2028": "L", "\u2029": "P"}
# A tab or a line break is white space, unless the rest of a command's name follows it.
_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\x85\u2028\u2029]|\r(?!\n)"
    r"|\t(?=heta|imes|ext|au\b|op\b|o\b|anh?\b|ilde|frac)|\n(?=abla)"
)
# The full-width forms of ASCII, but for braces: those are visible, and `{` is not.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "｛｝"}
_PLAIN |= str.maketrans("−–‐ー、。¥￥’\u3000\u00a0\u200b\ufeff", "----,.\\\\'    ")
_DELIMITED = re.compile(r"\s*(\$\$?|\\\(|\\\[)(.*?)(\$\$?|\\\)|\\\])[\s.,]*", re.DOTALL)
_ALIGNMENT = re.compile(rf"\\(?:begin|end)(?![a-zA-Z])|\\\\(?:\[{LENGTH}\])?|\\?&")
_ROW_MARKS = re.compile(r"\\(?:nonumber|notag)\b")
# `\mathbf` leaves a small Greek letter light, which would show two names alike.
_LIGHT_GREEK = re.compile(r"\\mathbf(?=\s*+\{?\s*+(?:\\[a-z]|[α-ωϵϕ]))")


def clean(text: str) -> str:
    """Blank out `$`, `&` and `\\\\`, and narrow full-width characters, keeping every offset."""
    if len(text) > MOST_CHARACTERS:
        raise past_limit(None, "the formula's length", MOST_CHARACTERS)
    if control := _CONTROL.search(text):
        raise _control_character(control)
    text = text.translate(_PLAIN)
    if (pasted := _DELIMITED.fullmatch(text)) and "$" not in pasted[2]:
        text = (" " * pasted.start(2) + pasted[2]).ljust(len(text))
    text = _ROW_MARKS.sub(lambda mark: " " * len(mark[0]), text)
    return _without_alignment(with_bold_greek(text))


def with_bold_greek(text: str) -> str:
    return _LIGHT_GREEK.sub(r"\\bm    ", text)


def _without_alignment(text: str) -> str:
    """Inside an environment, `&` and `\\\\` part its cells, and stay."""
    depth = 0

    def blank(mark: re.Match[str]) -> str:
        nonlocal depth
        depth += mark[0].startswith(r"\begin") - mark[0].startswith(r"\end")
        aligns = mark[0] == "&" or mark[0].startswith("\\\\")
        return " " * len(mark[0]) if aligns and depth <= 0 else mark[0]

    return _ALIGNMENT.sub(blank, text)


def _control_character(found: re.Match[str]) -> NotationError:
    character = found[0]
    letter = "n" if character == "\n" else _ESCAPES.get(character)
    cause = f": in double quotes, YAML turns `\\{letter}` into one" if letter else ""
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    return NotationError(
        "control-character",
        found.span(),
        f"the formula holds a control character ({name}){cause}",
        "write the formula with no quotes, or in single quotes",
    )
