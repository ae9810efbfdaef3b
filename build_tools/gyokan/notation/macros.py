"""A book's LaTeX macros. The page is typeset with the same table that the checker expands."""

import re
from collections.abc import Mapping
from functools import lru_cache

from gyokan.notation.cleaning import with_bold_greek
from gyokan.notation.errors import MOST_TOKENS, NotationError, past_limit
from gyokan.notation.tree import Span
from gyokan.spec.records import Book

Macros = Mapping[str, tuple[str, int]]
Piece = tuple[str, Span]

_PIECE = re.compile(r"\\(?:begin|end)\s*\{[A-Za-z*]*\}|\\[A-Za-z]+|\\.|#\d|\S", re.DOTALL)


def macro_table(book: Book | None) -> Macros:
    """Each macro's name, without its backslash, with its body and how many arguments it takes."""
    return {
        name.value.removeprefix("\\"): (
            with_bold_greek(body.value),
            max(map(int, re.findall(r"#(\d)", body.value)), default=0),
        )
        for name, body in (book.macros if book else ())
    }


def expand(tex: str, macros: Macros) -> list[Piece]:
    """TeX's own tokens. All that a macro produces has the span of its use."""
    pending = [(found[0], found.span()) for found in _PIECE.finditer(tex)]
    if not macros:
        return pending
    pending.reverse()
    pieces: list[Piece] = []
    produced = 0
    while pending:
        text, span = pending.pop()
        if not text.startswith("\\") or text[1:] not in macros:
            pieces.append((text, span))
            continue
        body, count = macros[text[1:]]
        taken = [_take_argument(pending, text, span) for _ in range(count)]
        span = (span[0], max([span[1], *(end for _, end in taken)]))
        arguments = {f"#{i}": argument for i, (argument, _) in enumerate(taken, 1)}
        for part in reversed(_pieces_of(body)):
            replacement = arguments.get(part, [part])
            pending.extend((piece, span) for piece in reversed(replacement))
            produced += max(len(replacement), 1)
            if produced > MOST_TOKENS:
                raise past_limit(span, f"the expansion of `{text}`, in tokens,", MOST_TOKENS)
    return pieces


@lru_cache(maxsize=1024)
def _pieces_of(body: str) -> list[str]:
    return _PIECE.findall(body)


def _take_argument(pending: list[Piece], macro: str, span: Span) -> tuple[list[str], int]:
    taken: list[str] = []
    depth = 0
    while pending:
        text, (_, end) = pending.pop()
        taken.append(text)
        depth += (text == "{") - (text == "}")
        if depth <= 0:
            return (taken[1:-1] if taken[0] == "{" else taken), end
    raise NotationError("syntax", span, f"`{macro}` lacks an argument", "give it in braces")
