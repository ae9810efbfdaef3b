"""Pairs plain `|` and `\\|`, which do not say whether they open or close."""

from collections.abc import Iterator
from itertools import islice

from gyokan.notation.errors import MOST_BARS, NotationError, past_limit
from gyokan.notation.tokens import Token, Tokens, span_of

_BARS = ("|", r"\|")
_CANNOT_START = ("^", "_", "+", "!", "'", "/", ",", r"\cdot", r"\times")
_Pairs = tuple[tuple[int, int], ...]


def is_bar(token: Token) -> bool:
    return token.kind == "sign" and token.text in _BARS


def pairings(tokens: Tokens) -> list[_Pairs]:
    """Up to two ways in which every bar has a partner and something between the two."""
    bars = [i for i, token in enumerate(tokens) if is_bar(token)]
    if len(bars) > MOST_BARS:
        raise past_limit(span_of(tokens), r"the number of bars without `\left`", MOST_BARS)

    def ends_operand(i: int, done: _Pairs) -> bool:
        token = tokens[i]
        if is_bar(token):
            return any(i == close for _, close in done)
        return token.kind != "sign" or token.text in ("!", "'", r"\top", "*")

    def search(at: int, opened: tuple[int, ...], done: _Pairs) -> Iterator[_Pairs]:
        if len(opened) > len(bars) - at:
            return
        if at == len(bars):
            yield done
            return
        i = bars[at]
        if opened and tokens[opened[-1]].text == tokens[i].text and ends_operand(i - 1, done):
            yield from search(at + 1, opened[:-1], (*done, (opened[-1], i)))
        if i + 1 < len(tokens) and tokens[i + 1].text not in _CANNOT_START:
            yield from search(at + 1, (*opened, i), done)

    return list(islice(search(0, (), ()), 2))


def with_bars_paired(tokens: Tokens) -> list[Token]:
    if not any(map(is_bar, tokens)):
        return list(tokens)
    ways = pairings(tokens)
    if len(ways) != 1:
        problem = "can be paired in two ways" if ways else "do not pair up"
        raise NotationError(
            "ambiguous" if ways else "syntax",
            span_of([token for token in tokens if is_bar(token)]),
            f"these bars {problem}" + (": `|a| b |c|` or `|a (|b|) c|`" if ways else ""),
            r"write `\left|` and `\right|`",
        )
    return _nested(tokens, dict(ways[0]), 0, len(tokens))


def _nested(tokens: Tokens, partner: dict[int, int], start: int, end: int) -> list[Token]:
    result = []
    while start < end:
        token = tokens[start]
        if start in partner:
            close = partner[start]
            inner, bar = tuple(_nested(tokens, partner, start + 1, close)), token.text
            if bar == "|" and len(inner) == 1 and inner[0].text == "|":  # `||x||` is a norm
                inner, bar = inner[0].inner, r"\|"
            token = Token("group", bar, (token.span[0], tokens[close].span[1]), inner, bar)
            start = close
        result.append(token)
        start += 1
    return result


def split_arguments(tokens: Tokens) -> tuple[list[Tokens], list[str]]:
    """A call's arguments, and the `,`, `;`, `|` or `\\|` between each and the next."""
    parts: list[Tokens] = []
    separators: list[str] = []
    start = 0
    for i, token in enumerate(tokens):
        if token.kind == "sign" and token.text in (",", ";", r"\mid", r"\parallel"):
            _split_at_lone_bar(tokens[start:i], parts, separators)
            separators.append({r"\mid": "|", r"\parallel": r"\|"}.get(token.text, token.text))
            start = i + 1
    _split_at_lone_bar(tokens[start:], parts, separators)
    return parts, separators


def _split_at_lone_bar(tokens: Tokens, parts: list[Tokens], separators: list[str]) -> None:
    bars = [i for i, token in enumerate(tokens) if is_bar(token)]
    if len(bars) == 2 and bars[0] > 0 and bars[1] == bars[0] + 1:  # `p || q`
        parts += [tokens[: bars[0]], tokens[bars[1] + 1 :]]
        separators.append(r"\|")
        return
    for i in bars if len(bars) % 2 else ():
        before, after = tokens[:i], tokens[i + 1 :]
        if before and after and pairings(before) and pairings(after):
            parts += [before, after]
            separators.append(tokens[i].text)
            return
    parts.append(tokens)
