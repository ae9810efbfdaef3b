"""How the formulas use each name: as an index, a size, a family, a function, a vector, ..."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gyokan.author.notes.mentions import (
    Mention,
    level,
    levels_of,
    lone_name,
    mentions_of,
    symbols_in,
    symbols_of,
    tokens_of,
)
from gyokan.author.notes.stated import is_range
from gyokan.notation.alphabet import is_bold
from gyokan.notation.tokens import DOTS, Tokens, by_commas, content, flatten, spell, split

Limits = dict[str, tuple[str, str]]  # the first and the last value of each index

_BIG = (r"\sum", r"\prod", r"\max", r"\min")
_OF_MATRICES = ("tr", "Tr", "trace", "det")
_USUAL_FUNCTIONS = ("f", "g", "h", "p", "q", "F", "G", "P")


@dataclass(eq=False)
class Use:
    """`ranges` has the index, first value and last value of each subscript of a family.

    It is `bare` if it ever stands with no bracket after it. Its `traits` are what its
    surroundings say: natural, count, random, array, or called.
    """

    name: str
    ranges: list[tuple[str, str, str]] = field(default_factory=list)
    calls: list[list[Tokens]] = field(default_factory=list)
    bare: bool = False
    traits: set[str] = field(default_factory=set)

    @property
    def is_function(self) -> bool:
        return bool(self.calls) and not self.bare and "called" in self.traits


class Usage:
    def __init__(self, formulas: Sequence[str], hints: Iterable[str]) -> None:
        """`hints` are the formulas of the prose, which may give an index its range."""
        self.indices: Limits = {}
        self.families: set[str] = set()
        self.uses: dict[tuple[str, bool], Use] = {}  # by `key`
        for hint in map(tokens_of, hints):
            self.note_range(hint)
        bound = [_bound_in(math) for math in formulas]
        for limits in bound:
            for index, (first, last) in limits.items():
                if last and last != r"\infty":
                    self.indices.setdefault(index, (first, last))
        for index in (index for limits in bound for index in limits):
            self.indices.setdefault(index, ("1", "N" if index in "ijn" else index.upper()))
        for math in formulas:
            self.find_families(math)
        for math, limits in zip(formulas, bound, strict=True):
            self.scan(math, limits)
        ranged = {index for use in self.uses.values() for index, _, _ in use.ranges}
        for index in (index for math in formulas for index in _without_limits(math)):
            if index in self.indices and index not in ranged:
                self.named(index)

    def note_range(self, tokens: Tokens) -> None:
        if tokens and tokens[-1].text == "(":
            tokens = tokens[-1].inner
        if is_range(tokens):
            (names, values), _ = split(tokens, ("=",))
            listed = by_commas(values)
            for name in by_commas(names):
                self.indices[spell(name)] = spell(listed[0]), spell(listed[-1])

    def find_families(self, math: str) -> None:
        dotted = any(token.text == DOTS for token in flatten(tokens_of(math)))
        for mention in symbols_of(math):
            letters = mention.index_letters
            if len(letters) == 1 and dotted and letters[0] not in self.indices:  # `\dots + x_N`
                self.indices.setdefault("i", ("1", letters[0]))
                self.families.add(mention.letter)
                use = self.use(mention)
                use.ranges = use.ranges or [("i", "1", letters[0])]
            elif letters and all(letter in self.indices for letter in letters):
                self.families.add(mention.letter)

    def is_member(self, mention: Mention) -> bool:
        """`x_1` and `x_N` are members of the family `x_n`, and `x_{\\mathrm{max}}` is not."""
        letters = [token for token in mention.subscript if token.kind == "name"]
        is_index = all(not each.word for each in letters) and (
            len(letters) < 2 or all(each.text in self.indices for each in letters)
        )
        return mention.letter in self.families and bool(mention.subscript) and is_index

    def key(self, mention: Mention) -> tuple[str, bool]:
        """A family's letter or any other name as it is written, and whether it is a family."""
        is_member = self.is_member(mention)
        return mention.letter if is_member else mention.written, is_member

    def use(self, mention: Mention) -> Use:
        key = self.key(mention)
        return self.uses.setdefault(key, Use(key[0]))

    def find(self, mention: Mention) -> Use:
        """As `use`, for a name that only the prose may have, and that is then not recorded."""
        return self.uses.get(self.key(mention)) or Use(mention.written)

    def has(self, use: Use) -> bool:
        return any(self.uses.get((use.name, is_family)) is use for is_family in (False, True))

    def named(self, name: str) -> Use:
        use = self.uses.setdefault((name, False), Use(name))
        use.bare = True
        return use

    def mark(self, tokens: Tokens, trait: str) -> None:
        for mention in symbols_in(tokens):
            if mention.written not in self.indices:
                self.use(mention).traits.add(trait)

    def scan(self, math: str, bound: Limits) -> None:
        has_calculus = re.search(r"\\i?int|\\frac\{d", spell(tokens_of(math))) is not None
        for mentions in levels_of(math):
            for index, mention in enumerate(mentions):
                self.note_context(mention, mentions[index + 1 : index + 3])
                is_differential = mention.letter == "d" and has_calculus
                if mention.is_symbol and not is_differential and mention.written not in bound:
                    self.note_symbol(mention, bound)

    def note_symbol(self, mention: Mention, bound: Limits) -> None:
        use = self.use(mention)
        if self.is_member(mention):
            letters = mention.index_letters
            for letter in letters:
                if letter not in bound:
                    self.named(letter).traits.add("natural")
            if not use.ranges and letters and all(letter in self.indices for letter in letters):
                use.ranges = [(letter, *self.range_of(letter, bound)) for letter in letters]
                for _, _, last in use.ranges:
                    self.note_size(last)
        if mention.following and not mention.superscript:
            use.calls.append(mention.arguments)
            if _is_surely_called(mention):
                use.traits.add("called")
        elif not mention.primes and not mention.following:
            use.bare = True

    def range_of(self, index: str, bound: Limits) -> tuple[str, str]:
        """A sum that stops at M - 1 or starts at 2 is over part of a family from 1 to M."""
        first, last = bound[index] if bound.get(index, ("", ""))[1] else self.indices[index]
        if last in self.indices or last == r"\infty":
            last = self.indices.get(last, self.indices[index])[1]
        return "0" if first == "0" else "1", last.removesuffix("-1")

    def note_size(self, size: str) -> None:
        for mention in symbols_of(size):
            if mention.written not in self.indices:
                self.named(mention.written).traits.add("natural")

    def note_context(self, mention: Mention, later: Sequence[Mention]) -> None:
        """What a command or a script says about the names that it applies to."""
        token = mention.token
        operand = later[0] if later else None
        if token.text in _BIG:
            self.mark(mention.superscript, "natural")
        elif token.word == "binom":
            self.mark([each.token for each in later], "count")
        elif operand and operand.letter == "!":
            self.mark([token], "count")
        elif mention.is_statistic and mention.following:
            self.note_random(symbols_in(mention.following.inner))
        elif token.word in _OF_MATRICES and operand:
            self.note_arrays(level(operand.token.inner) or [operand], vectors=False)
        if mention.is_transposed:
            self.note_arrays([mention, *later], vectors=True)

    def note_random(self, mentions: list[Mention]) -> None:
        def letter(mention: Mention) -> str:
            return mention.letter.removeprefix(r"\mathbf{").removesuffix("}")

        capitals = [m for m in mentions if letter(m) in "UVWXYZ"]
        small = [m for m in mentions if letter(m) in ("x", "y", "z", r"\epsilon", r"\varepsilon")]
        for mention in capitals or small:
            self.use(mention).traits.add("random")

    def note_arrays(self, factors: list[Mention], *, vectors: bool) -> None:
        """Without bold type, capitals in such a product are matrices, and it ends in a vector."""
        for position, factor in enumerate(factors):
            if factor.token.inner and factor.token.is_bracket:
                for term in split(factor.token.inner, ("+", "-"))[0]:
                    inner = [each for each in level(term) if each.is_symbol or each.token.inner]
                    self.note_arrays([m for m in inner if is_capital(m.letter)], vectors=False)
                    self.note_arrays(inner[-1:], vectors=vectors)
            elif (factor.token.kind == "sign" and factor.letter not in ("+", "-")) or not vectors:
                if factor.is_symbol and is_capital(factor.letter):
                    self.use(factor).traits.add("array")
            elif not factor.is_symbol:
                return
            elif not is_bold(factor.letter):
                self.use(factor).traits.add("array")
                if position and not is_capital(factor.letter):
                    return


def is_capital(name: str) -> bool:
    """Of the letter itself, under its fonts and accents and before its subscript."""
    return name.partition("_")[0].rpartition("{")[2].lstrip("\\")[:1].isupper()


def _is_surely_called(mention: Mention) -> bool:
    arguments = mention.arguments
    by_name = mention.letter in _USUAL_FUNCTIONS or len(mention.token.word) > 1
    of_one_symbol = lone_name(arguments[0]) is not None
    is_round = mention.following is not None and mention.following.text == "("
    by_form = len(arguments) > 1 or mention.primes > 0 or (of_one_symbol and is_round)
    return by_name or by_form or mention.letter.startswith(r"\mathcal")


def _without_limits(math: str) -> list[str]:
    sums = (each for each in mentions_of(math) if each.letter in _BIG)
    return [token.text for each in sums if not each.superscript for token in each.subscript]


def _bound_in(math: str) -> Limits:
    """Each index of a sum or a product, with its limits. They are empty where none is given."""
    bound: Limits = {}
    for mention in mentions_of(math):
        if mention.letter in _BIG and mention.subscript:
            sides, signs = split(mention.subscript, ("=", r"\ne", r"\in", "<", r"\le"))
            first = spell(sides[1]) if signs and signs[0].text == "=" else ""
            for token in content(sides[0][0]) if len(sides[0]) == 1 else sides[0]:
                if token.kind == "name" and not bound.get(token.text, ("", ""))[1]:
                    bound[token.text] = first, spell(mention.superscript)
    return bound
