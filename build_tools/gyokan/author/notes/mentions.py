"""The names in a formula, found from its tokens alone, since nothing is declared yet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from gyokan.author.notes.tex import FORMULAS_KEPT
from gyokan.notation.cleaning import clean
from gyokan.notation.errors import NotationError
from gyokan.notation.lexer import tokenize
from gyokan.notation.tokens import Token, Tokens, content, spell, split

BARS = ("|", r"\mid", ";")
_STATISTICS = ("var", "Var", "cov", "Cov", "E", "V")
_BUILT_IN_WORDS = frozenset(
    (
        *("tr", "Tr", "trace", "det", "diag", "exp", "ln", "log", "erf", "sgn", "sign", "max"),
        *("min", "sin", "cos", "tan", "sinh", "cosh", "tanh", "const", "constant", "d", "e", "T"),
        *("if", "otherwise", "else", "for", "and", "or", "density", *_STATISTICS),
    )
)
_BUILT_IN_CALLS = (r"\Gamma", r"\psi")
_BUILT_IN_NAMES = ("e", r"\pi", r"\mathbf{I}", r"\mathbf{0}", r"\mathbf{1}")


@dataclass(frozen=True)
class Mention:
    """A token with its scripts. `following` is the bracket right after those, if there is one."""

    token: Token
    subscript: Tokens
    superscript: Tokens
    primes: int
    following: Token | None

    @property
    def letter(self) -> str:
        return self.token.text

    @property
    def written(self) -> str:
        if not self.subscript:
            return self.letter
        below = spell(self.subscript)
        return f"{self.letter}_{below}" if len(below) == 1 else f"{self.letter}_{{{below}}}"

    @property
    def index_letters(self) -> list[str]:
        return [token.text for token in self.subscript if token.kind == "name"]

    @property
    def arguments(self) -> list[Tokens]:
        return split(self.following.inner, (",", *BARS))[0] if self.following else []

    @property
    def is_transposed(self) -> bool:
        return any(each.text in ("T", r"\top", r"\mathrm{T}") for each in self.superscript)

    @property
    def is_statistic(self) -> bool:
        plain = self.letter == "E" and self.following is not None and self.following.text == "["
        return (
            plain or self.letter in (r"\mathbb{E}", r"\mathbb{V}") or self.token.word in _STATISTICS
        )

    @property
    def is_symbol(self) -> bool:
        """A name of the author's, and not one that is built in."""
        if self.token.kind != "name" or self.is_statistic or self.letter.startswith(r"\mathbb"):
            return False
        if self.token.word in _BUILT_IN_WORDS or (
            self.letter in _BUILT_IN_CALLS and self.following
        ):
            return False
        if self.subscript:
            is_delta = self.letter == r"\delta" and len(self.subscript) > 1
            is_bessel = self.letter == "I" and self.following is not None
            return not (is_delta or is_bessel or self.letter in (r"\mathbf{I}", r"\mathbf{1}"))
        return self.letter not in _BUILT_IN_NAMES


@lru_cache(FORMULAS_KEPT)
def tokens_of(math: str) -> Tokens:
    """Nothing, for a formula that cannot be read: the checker will say why."""
    try:
        return tuple(tokenize(clean(math), {}))
    except NotationError:
        return ()


def level(tokens: Tokens) -> list[Mention]:
    """Each token at this level, with its scripts."""
    mentions: list[Mention] = []
    index = 0
    while index < len(tokens):
        token, scripts, primes = tokens[index], dict[str, Tokens](), 0
        index += 1
        while index < len(tokens):
            if tokens[index].text == "'":
                primes, index = primes + 1, index + 1
            elif tokens[index].text in ("_", "^") and index + 1 < len(tokens):
                scripts[tokens[index].text], index = content(tokens[index + 1]), index + 2
            else:
                break
        following = tokens[index] if index < len(tokens) and tokens[index].is_bracket else None
        if token.text == "{" and len(content(token)) == 1 and content(token)[0].kind == "name":
            token = content(token)[0]
        below, above = scripts.get("_", ()), scripts.get("^", ())
        mentions.append(Mention(token, below, above, primes, following))
    return mentions


def _levels(tokens: Tokens) -> Iterator[list[Mention]]:
    """Every level of a formula, but for the subscripts of names, which may be mere labels."""
    mentions = level(tokens)
    yield mentions
    for mention in mentions:
        has_column_spec = mention.letter == r"\begin{array}"
        if inner := mention.token.inner[has_column_spec:]:
            yield from _levels(inner)
        if mention.superscript and not mention.is_transposed:
            yield from _levels(mention.superscript)
        if mention.subscript and mention.token.kind != "name":
            yield from _levels(mention.subscript)


@lru_cache(FORMULAS_KEPT)
def levels_of(math: str) -> Sequence[Sequence[Mention]]:
    return list(_levels(tokens_of(math)))


def mentions_of(math: str) -> Iterator[Mention]:
    return chain.from_iterable(levels_of(math))


def symbols_of(math: str) -> list[Mention]:
    return [mention for mention in mentions_of(math) if mention.is_symbol]


def symbols_in(tokens: Tokens) -> list[Mention]:
    return [mention for each in _levels(tokens) for mention in each if mention.is_symbol]


@lru_cache(FORMULAS_KEPT)
def names_in(math: str) -> tuple[str, ...]:
    return tuple(mention.written for mention in symbols_of(math))


def name_of(math: str) -> Mention | None:
    return lone_name(tokens_of(math))


def lone_name(tokens: Tokens) -> Mention | None:
    """The name, if the tokens are one name, perhaps squared, or one call of it."""
    mentions = level(tokens)
    if not mentions or not mentions[0].is_symbol or mentions[0].primes:
        return None
    first = mentions[0]
    whole = len(mentions) == 1 or (len(mentions) == 2 and first.following is not None)
    squared = spell(first.superscript) == "2" and first.following is None
    bare_ending = len(mentions) == 1 or not (mentions[1].superscript or mentions[1].subscript)
    return first if whole and bare_ending and (squared or not first.superscript) else None


def same(first: str, second: str) -> bool:
    """Alike but for spacing, sizes of brackets and braces."""
    return bool(tokens_of(first)) and _essence(first) == _essence(second)


@lru_cache(FORMULAS_KEPT)
def _essence(math: str) -> str:
    spelt = spell(tokens_of(math)).replace(r"\mid", "|")
    return re.sub(r"\{(\\?\w+)\}", r"\1", spelt).replace(" ", "")
