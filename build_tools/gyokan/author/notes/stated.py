"""What the prose says about its symbols: `$a, b > 0$`, or "$A$ is symmetric"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gyokan.author.notes import cues, tex
from gyokan.author.notes.mentions import (
    Mention,
    lone_name,
    tokens_of,
)
from gyokan.author.notes.passages import Passage
from gyokan.author.notes.prose import INLINE_MATH
from gyokan.notation.tokens import DOTS, Token, Tokens, by_commas, flatten, split

_COMPARISONS = ("<", ">", r"\le", r"\ge", r"\ne")
_DECLARERS = (r"\in", r"\colon", r"\sim")

# The first that fits decides.
_QUALITIES = {
    "definite": r"positive[- ]definite|covariance matri|precision matri|正定値|共分散行列|精度行列",
    "symmetric": r"\bsymmetric|対称",
    "random": r"random (?:variable|vector)|確率変数|確率ベクトル",
    "matrix": r"\bmatri(?:x|ces)|行列",
    "vector": r"\bvector|ベクトル",
    "count": r"non-?negative integer|非負(?:の)?整数",
    "natural": r"positive integer|natural number|正の?整数|自然数",
    "integer": r"\binteger|整数",
    "positive": r"\bpositive|正(?![規則方確し解])",
    "real": r"\breals?\b|\bscalar|実数|スカラー",
}
_ANY_QUALITY = "|".join(_QUALITIES.values())
_NAME_LIST = re.compile(r"\$[^$]{1,60}\$(?:(?:[,、，と ]|and|および){1,4}\$[^$]{1,60}\$)*")
# The words about a list of names: "positive integers $m$, $n$" and "$A$ is a $D \times D$ matrix".
_BEFORE = re.compile(rf"(?:(?:{_ANY_QUALITY})(?:[a-z]*|の?[一-鿿]{{0,2}}) ?)+(?:[a-z]+ )?$")
_AFTER = re.compile(
    r" ?(?:is|are|be|denotes?|は|を|が)"
    r"(?:[^$.。,、;]|\$[^$]*\\times[^$]*\$|\$[A-Za-z]\$(?= ?[-次]))*"
    rf"| (?:{_ANY_QUALITY})[a-z ]*"
)
_INDEPENDENT = re.compile(
    r"\$([^$,]{1,20})(?:,|\$ ?(?:and|と|,|、) ?\$)([^$,]{1,20})\$ ?"
    r"(?:(?:are|be) (?:\w+ly )?independent|[はが](?:互いに)?独立(?!で[はな]|と))"
)


@dataclass(frozen=True)
class Statement:
    """`subjects` are the names that it `declares`, or else only puts a condition on."""

    math: str
    line: int
    subjects: tuple[Mention, ...]
    declares: bool


def is_condition(math: str) -> bool:
    """A declaration, a bound on bare symbols or the range of an index."""
    tokens = tokens_of(math)
    return bool(_subjects(tokens)) or is_range(tokens)


def is_range(tokens: Tokens) -> bool:
    sides, signs = split(tokens, ("=",))
    return len(signs) == 1 and _has_dots(by_commas(sides[-1]))


def _has_dots(listed: list[Tokens]) -> bool:
    return any([token.text for token in each] == [DOTS] for each in listed)


def statements_in(passages: list[Passage]) -> Iterator[Statement]:
    for passage in passages:
        text = passage.text
        for inline in INLINE_MATH.finditer(text):
            line = passage.line_at(inline.start())
            near = cues.around(text, *inline.span()).sentence()
            for math in _parted(tex.trim(inline[1])):
                tokens = tokens_of(math)
                if subjects := _subjects(tokens):
                    declares = any(token.text in _DECLARERS for token in tokens)
                    spelt = re.sub(r" ?: ?", r" \\colon ", math)
                    yield Statement(spelt, line, subjects, declares)
                elif _is_side_condition(tokens) and cues.SUPPOSES.search(near):
                    yield Statement(math, line, (), False)
        for pair in _INDEPENDENT.finditer(text):
            yield Statement(rf"{pair[1]} \perp {pair[2]}", passage.line_at(pair.start()), (), False)


def qualities_in(passages: list[Passage]) -> dict[str, tuple[str, int]]:
    """Each name that the prose describes in words, with that quality and the line."""
    found: dict[str, tuple[str, int]] = {}
    for passage in passages:
        text = passage.text
        listed_to = 0
        for inline in INLINE_MATH.finditer(text):
            listed = _NAME_LIST.match(text, inline.start())
            if listed is None or inline.start() < listed_to:
                continue
            listed_to = listed.end()
            before = _BEFORE.search(text[max(listed.start() - 50, 0) : listed.start()].lower())
            after = _AFTER.match(text[listed.end() : listed.end() + 80].lower())
            words = " ".join(each[0] for each in (before, after) if each)
            quality = next((q for q, spelt in _QUALITIES.items() if re.search(spelt, words)), None)
            if quality is None:
                continue
            for math in INLINE_MATH.findall(listed[0]):
                for name in _names(tokens_of(math)):
                    found.setdefault(name.written, (quality, passage.line_at(inline.start())))
    return found


def _parted(math: str) -> list[str]:
    """`a > 0, b > 0` is two conditions, and `a, b > 0` is one."""
    parts, pending = [], []
    for _, stretch in tex.cut(math, r"(?<!\\),"):
        pending.append(tex.trim(stretch))
        if tex.has(stretch, f"{tex.CONDITION}|:"):
            parts.append(", ".join(pending))
            pending = []
    return [] if pending else parts


def _names(tokens: Tokens) -> tuple[Mention, ...]:
    listed = by_commas(tokens)
    if _has_dots(listed):
        listed = listed[:1]  # `x_1, \dots, x_N` is one family
    names = [lone_name(each) for each in listed]
    bare = tuple(name for name in names if name and not name.following)
    return bare if len(bare) == len(names) else ()


def _subjects(tokens: Tokens) -> tuple[Mention, ...]:
    if tokens and tokens[-1].text == "(" and is_range(tokens[-1].inner):
        tokens = tokens[:-1]
    sides, signs = split(tokens, (*_DECLARERS, *_COMPARISONS, "=", r"\iff", r"\implies"))
    relations = {sign.text for sign in signs}
    if len(signs) == 1 and relations <= set(_DECLARERS):
        return _names(sides[0])
    named = [side for side in sides if any(map(_is_letter, flatten(side)))]
    is_bound = signs and relations <= set(_COMPARISONS) and len(named) == 1 and all(sides)
    return _names(named[0]) if is_bound else ()


def _is_letter(token: Token) -> bool:
    return token.kind == "name" and token.text not in (r"\pi", "e")


def _is_side_condition(tokens: Tokens) -> bool:
    """Such as `a < b`, `|r| < 1` or `X \\perp Y`: short, so that it is not what the notes claim."""
    sides, signs = split(tokens, (*_COMPARISONS, r"\perp"))
    return bool(signs) and all(0 < len(list(flatten(side))) <= 4 for side in sides)
