"""The `let` that the notes state, completed by guesses from how each name is used."""

import re
from enum import IntEnum, auto

from gyokan.author.notes import stated, tex
from gyokan.author.notes.draft import Draft, Given, Stated
from gyokan.author.notes.mentions import (
    Mention,
    lone_name,
    name_of,
    names_in,
    symbols_in,
    symbols_of,
    tokens_of,
)
from gyokan.author.notes.passages import Passage
from gyokan.author.notes.prose import INLINE_MATH
from gyokan.author.notes.usage import Usage, Use, is_capital
from gyokan.notation.alphabet import in_bold, is_bold
from gyokan.notation.tokens import spell

GUESS = "guess"

_NUMBERS = {
    "real": r"\in \mathbb{R}",
    "positive": "> 0",
    "natural": r"\in \mathbb{N}",
    "count": r"\in \mathbb{N}_0",
    "integer": r"\in \mathbb{Z}",
}
_COVARIANCES = (r"\boldsymbol{\Sigma}", r"\boldsymbol{\Lambda}")
_SIZES = ("D", "M", "K", "L")


class Rank(IntEnum):
    """The order of `let`, in which each line may use only those above it."""

    SIZE = auto()
    INDEX = auto()
    SYMBOL = auto()
    FUNCTION = auto()
    CONDITION = auto()


class Declarer:
    def __init__(self, draft: Draft, passages: list[Passage]) -> None:
        inline = [math for each in passages for math in INLINE_MATH.findall(each.text)]
        self.usage = Usage([formula.math for formula in draft.formulas()], inline)
        self.statements = list(stated.statements_in(passages))
        self.qualities = stated.qualities_in(passages)
        definitions = [b for b in draft.body if isinstance(b, Stated) and b.key == "define"]
        names = (name_of(tex.cut(b.formula.math, "=")[0][1]) for b in definitions)
        self.defined = {self.usage.use(name) for name in names if name}
        self.declared: set[Use] = set()
        self.bounded: set[Use] = set()  # by a condition of the notes that declares nothing
        self.size = self.common_size()

    def let(self) -> list[Given]:
        ranked = [found for each in self.statements if (found := self.from_notes(each))]
        for _ in range(2):  # a guess may bring in a size, which needs a line too
            for use in list(self.usage.uses.values()):
                if use not in self.defined and use not in self.declared:
                    self.declared.add(use)
                    ranked += filter(None, [self.guess(use)])
        return [given for _, given in sorted(ranked, key=lambda each: each[0])]

    def from_notes(self, statement: stated.Statement) -> tuple[Rank, Given] | None:
        math, origin = statement.math, f"from line {statement.line} of the notes"
        subjects = [self.usage.find(name) for name in statement.subjects]
        if not subjects:
            others = [self.usage.find(each) for each in symbols_of(math)]
            fits = others and all(self.is_free(use) and not use.ranges for use in others)
            return (Rank.CONDITION, Given(math, origin)) if fits else None
        # A later bound on the same symbol is more often one case than a second condition.
        settled = (
            each.intersection(subjects) for each in (self.declared, self.defined, self.bounded)
        )
        if not any(map(self.is_free, subjects)) or any(settled):
            return None
        if subjects[0].ranges and not re.search(r"dots[^()]*\)$", math):
            math = _for_every_member(math, statement.subjects[0], subjects[0]) + _range(subjects[0])
        is_real = all(self.quality(use) in ("real", "positive") for use in subjects)
        is_bare = not any(name.superscript for name in statement.subjects)
        if self.is_entry(subjects[0]) or not is_bare or not (statement.declares or is_real):
            self.bounded.update(subjects)
            return Rank.CONDITION, Given(math, origin)
        self.declared.update(subjects)
        space = spell(tokens_of(tex.cut(statement.math, tex.CONDITION)[-1][1]))
        if re.search(r"\\mathbb|dots", space):
            self.usage.note_size(space.replace(r"\Omega", ""))
        if re.match(r"\\mathbb\{[NZ]\}", space) and not subjects[0].ranges:
            return Rank.SIZE, Given(math, origin)
        return Rank.FUNCTION if r"\sim" in math else Rank.SYMBOL, Given(math, origin)

    def is_free(self, use: Use) -> bool:
        """Whether some formula has it, and none defines it."""
        return self.usage.has(use) and use not in self.defined

    def quality(self, use: Use) -> str:
        said = self.said(use)
        if "random" in use.traits or said == "random":
            return "random"
        if said and not (said == "matrix" and use.name in _COVARIANCES):
            return said
        if use.name.partition("_")[0] in _COVARIANCES:
            return "definite"
        if is_bold(use.name) or use.name.startswith(r"\vec") or "array" in use.traits:
            return "matrix" if is_capital(use.name) else "vector"
        if "natural" in use.traits or (use.name in ("N", "n") and "count" not in use.traits):
            return "natural"
        if use.name.partition("_")[0] == r"\sigma" and not use.is_function:
            return "positive"
        return "count" if "count" in use.traits else "real"

    def said(self, use: Use) -> str:
        return self.qualities.get(_member(use), ("", 0))[0]

    def guess(self, use: Use) -> tuple[Rank, Given] | None:
        quality, name = self.quality(use), _member(use)
        origin = GUESS
        if self.said(use) == quality:
            origin += f", from line {self.qualities[name][1]} of the notes"
        if use.is_function:
            return Rank.FUNCTION, Given(self.function(use), GUESS)
        if use.name == "I" and any(self.quality(u) == "matrix" for u in self.usage.uses.values()):
            return None
        if use.name in self.usage.indices and not use.ranges:
            first, last = self.usage.indices[use.name]
            self.usage.note_size(last)
            return Rank.INDEX, Given(rf"{name} \in \{{{first}, \dots, {last}\}}", GUESS)
        if self.is_entry(use):
            return None
        if quality in _NUMBERS:
            is_size = quality in ("natural", "count", "integer") and not use.ranges
            rank = Rank.SIZE if is_size else Rank.SYMBOL
            return rank, Given(f"{name} {_NUMBERS[quality]}{_range(use)}", origin)
        space = self.space(use)
        verb = r"\colon \Omega \to" if quality == "random" else r"\in"
        return Rank.SYMBOL, Given(f"{name} {verb} {space}{_range(use)}", origin)

    def is_entry(self, family: Use) -> bool:
        """`x_i` beside `\\mathbf{x}`, or `A_{ij}` beside `\\mathbf{A}`."""
        if not family.ranges or is_bold(family.name):
            return False
        wholes = (
            self.usage.uses.get((name, False)) for name in (in_bold(family.name), family.name)
        )
        return any(u and self.quality(u) not in _NUMBERS and u not in self.defined for u in wholes)

    def common_size(self) -> str:
        """That of the vectors whose entries are summed over, or else a letter that is free."""
        for use in self.usage.uses.values():
            if self.is_entry(use):
                return use.ranges[0][2]
        taken = {use.name for use in self.usage.uses.values() if use.name != "D" or use.calls}
        return next((size for size in _SIZES if size not in taken), "d")

    def space(self, use: Use) -> str:
        quality, size = self.quality(use), self.size
        if quality in _NUMBERS or (quality == "random" and not is_bold(use.name)):
            return r"\mathbb{R}"
        self.usage.note_size(size)
        return {
            "matrix": rf"\mathbb{{R}}^{{{size} \times {size}}}",
            "symmetric": rf"\mathbb{{S}}^{{{size}}}",
            "definite": rf"\mathbb{{S}}_{{++}}^{{{size}}}",
        }.get(quality, rf"\mathbb{{R}}^{{{size}}}")

    def function(self, use: Use) -> str:
        names = [lone_name(argument) for call in use.calls for argument in call]
        if use.name in ("p", "q", "P") and all(names):
            variables = dict.fromkeys(name.written for name in names if name)
            return rf"{use.name}({', '.join(variables)}) \text{{ density}}"
        firsts = (symbols_in(argument)[:1] for argument in use.calls[0])
        spaces = [self.space(self.usage.use(f[0])) if f else r"\mathbb{R}" for f in firsts]
        domain = r" \times ".join(spaces)
        return rf"{_member(use)} \colon {domain} \to {self.space(use)}{_range(use)}"

    def ranged(self, family: str, condition: str) -> str | None:
        """`condition`, with `{}` for the name, on every member of a family or entry of a vector."""
        for use in self.usage.uses.values():
            if use.ranges and family in (use.name, in_bold(use.name)):
                return condition.format(_member(use)) + _range(use)
        return None


def _member(use: Use) -> str:
    indices = "".join(index for index, _, _ in use.ranges)
    below = indices if len(indices) == 1 else f"{{{indices}}}"
    return f"{use.name}_{below}" if use.ranges else use.name


def _range(use: Use) -> str:
    ranges = r";\ ".join(rf"{index} = {first}, \dots, {last}" for index, first, last in use.ranges)
    return rf" \quad ({ranges})" if ranges else ""


def _for_every_member(math: str, subject: Mention, family: Use) -> str:
    """`x_1, \\dots, x_N > 0` and `x_i > 0` both become `x_n > 0`, in the family's own index."""
    stretches = tex.cut(math, tex.CONDITION)
    if any(
        "," in side and "dots" not in side and subject.written in names_in(side)
        for _, side in stretches
    ):
        return math  # it is about several families
    return " ".join(
        f"{relation} {_member(family) if subject.written in names_in(side) else side}"
        for relation, side in stretches
    ).strip()


def _merged(givens: list[Given]) -> list[Given]:
    """Guesses of one kind share a line: `a, b \\in \\mathbb{R}`."""
    merged: dict[tuple[str, str], list[str]] = {}
    for given in givens:
        name, space, rest = given.math.partition(" ")
        if given.origin.startswith(GUESS) and rest.startswith((r"\in", ">")):
            merged.setdefault((space + rest, given.origin), []).append(name)
        else:
            merged[given.math, given.origin] = []
    return [Given(", ".join(names) + rest, origin) for (rest, origin), names in merged.items()]


def tidy(givens: list[Given]) -> list[Given]:
    """A guessed bound on a symbol replaces the guess that it is real."""
    guessed = {given.math for given in givens if given.origin.startswith(GUESS)}
    bounds: dict[str, Given] = {}  # the strongest, by the guess that it replaces
    kept = []
    for given in givens:
        bound = re.fullmatch(r"(?:0 < )?(\S+) (?:> 0|< 1|\\ne 0)( \\quad .*)?", given.math)
        real = f"{bound[1]} {_NUMBERS['real']}{bound[2] or ''}" if bound else ""
        if given.origin != GUESS or real not in guessed:
            kept.append(given)
        elif real not in bounds or not (bounds[real].math.startswith("0") or r"\ne" in given.math):
            bounds[real] = given
    return _merged([bounds.get(given.math, given) for given in kept])
