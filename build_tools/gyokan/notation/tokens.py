"""A formula as nested tokens: each bracket pair, brace pair or environment is one token."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gyokan.notation.tree import Span


@dataclass(slots=True)  # never changed, but `frozen` would slow the lexer by half
class Token:
    """A name's text is its one canonical spelling, font and accents included.

    A group's text is its opening bracket or `\\begin{...}`. The commands and punctuation that are
    none of the other kinds are signs.
    """

    kind: Literal["name", "digit", "sign", "group"]
    text: str
    span: Span
    inner: tuple["Token", ...] = ()
    closer: str = ""

    @property
    def word(self) -> str:
        """`exp` for `\\exp`, `\\mathrm{exp}` and `\\text{exp}` alike; else empty."""
        if self.kind == "name":
            return self.text[8:-1] if self.text.startswith(r"\mathrm{") else ""
        return self.text[1:] if self.kind == "sign" and self.text[1:].isalpha() else ""

    @property
    def is_bracket(self) -> bool:
        return self.kind == "group" and self.text in ("(", "[", r"\{")


Tokens = Sequence[Token]
DOTS = r"\dots"
_COMMAND_AT_END = re.compile(r"\\[A-Za-z]+$")


def span_of(tokens: Tokens) -> Span | None:
    return (tokens[0].span[0], tokens[-1].span[1]) if tokens else None


def content(token: Token) -> Tokens:
    """What a command's argument holds: the inside of braces, or else the token itself."""
    if token.text != "{":
        return (token,)
    return content(token.inner[0]) if len(token.inner) == 1 else token.inner


def split(tokens: Tokens, separators: Container[str]) -> tuple[list[Tokens], list[Token]]:
    """The stretches between top-level separators, and those separators."""
    cuts = [i for i, token in enumerate(tokens) if token.text in separators and not token.closer]
    ends = zip([-1, *cuts], [*cuts, len(tokens)], strict=True)
    return [tokens[start + 1 : end] for start, end in ends], [tokens[i] for i in cuts]


def by_commas(tokens: Tokens) -> list[Tokens]:
    return split(tokens, (",",))[0]


def relocated(tokens: Tokens, span: Span) -> tuple[Token, ...]:
    return tuple(Token(t.kind, t.text, span, relocated(t.inner, span), t.closer) for t in tokens)


def flatten(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from flatten(token.inner)


def join_tex(*pieces: str) -> str:
    """Concatenate, with a space wherever a command would otherwise swallow a letter."""
    text = last = ""
    for piece in filter(None, pieces):
        text += " " + piece if piece[0].isalpha() and _COMMAND_AT_END.search(last) else piece
        last = piece
    return text


def spell(tokens: Tokens) -> str:
    """Tokens as LaTeX again, in canonical spelling."""
    return join_tex(*map(_spell_one, tokens))


def _spell_one(token: Token) -> str:
    if token.kind != "group":
        return token.text
    if token.text in (".", "|", r"\|"):
        return join_tex(r"\left", token.text, spell(token.inner), r"\right", token.closer)
    if token.text == r"\underbrace":
        return "{" + spell(token.inner) + "}"
    return join_tex(token.text, spell(token.inner), token.closer)
