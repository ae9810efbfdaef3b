"""A page as the checker read it. Reports, tools and the site all start from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from gyokan.check.argument import Argument
from gyokan.check.store import digest
from gyokan.diagnostics import Diagnostic, Location
from gyokan.notation.formula import Formula
from gyokan.notation.scope import Scope
from gyokan.notation.tree import Expr
from gyokan.spec import records


@dataclass(frozen=True, eq=False)
class Equation:
    """Something that `by` can name. `tex` states it whole: first line, relation, this line."""

    kind: Literal["definition", "assumption", "fact"]
    tex: str
    location: Location
    tag: str | None
    label: str | None
    number: str | None  # as the page prints it: the tag, or 1, 2, ... for a label
    conditions: tuple[str, ...] = ()  # LaTeX: the `let` and the allowance that it needs
    assumptions: tuple["Equation", ...] = ()
    steps: tuple["Step", ...] = ()  # those behind a fact, which is as strong as the weakest
    scope: Scope | None = None  # in which `tex` is read


@dataclass(frozen=True, eq=False)
class Step:
    """One relation to check. `before` and `after` are surface trees."""

    location: Location
    kind: Literal["step", "show", "conclusion"]
    before: Expr | None
    after: Expr
    argument: Argument
    assumptions: tuple[Equation, ...] = ()  # all in force here
    trusted: str | None = None
    facts: Mapping[str, Equation] = field(default_factory=dict)  # by the argument's names for them

    @cached_property
    def key(self) -> str:
        """The same for any two steps that must get the same judgement."""
        return digest(repr(self.argument))


@dataclass(frozen=True, eq=False)
class Line:
    """A line of a chain, a `show` or a `conclude`. Each relation in it is a step."""

    source: records.Line
    formula: Formula
    steps: tuple[Step, ...]
    citations: tuple[Equation, ...] = ()
    equation: Equation | None = None  # if it has a tag or a label
    free_of: str | None = None  # LaTeX: the `in` that holds for it


@dataclass(frozen=True, eq=False)
class Chain:
    lines: tuple[Line, ...]
    of_statements: bool
    scope: Scope
    allowance: tuple[str, ...] = ()  # LaTeX: what is taken as nonzero, invertible or convergent


@dataclass(frozen=True, eq=False)
class Stated:
    """A `define` or an `assume`."""

    equation: Equation


@dataclass(frozen=True, eq=False)
class Conclusion:
    source: records.Conclude
    line: Line
    allowance: tuple[str, ...] = ()  # LaTeX: that of the facts that it cites


@dataclass(frozen=True, eq=False)
class Figure:
    """A `plot`: each curve's LaTeX and its core tree, in which only `variable` is free."""

    source: records.Plot
    variable: str
    lower: Expr
    upper: Expr
    curves: tuple[tuple[str, Expr], ...]


@dataclass(frozen=True, eq=False)
class Given:
    """An item of `let`, and the names that it declares."""

    source: records.Condition
    tex: str
    names: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Section:
    """A `part`, or with no title the whole page."""

    source: records.Part | records.Page
    givens: tuple[Given, ...]
    shows: tuple[Line, ...]
    blocks: tuple["Block", ...]


Block = records.Prose | records.Heading | Stated | Chain | Conclusion | Figure | Section


@dataclass(frozen=True, eq=False)
class Document:
    """With diagnostics, `root` holds only what could be read."""

    page: records.Page
    book: records.Book | None
    root: Section
    references: tuple[Equation, ...] = ()  # `uses`
    equations: tuple[Equation, ...] = ()  # all that it states with a tag or a label
    steps: tuple[Step, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()


def chains_of(section: Section) -> Iterator[Chain]:
    for block in section.blocks:
        if isinstance(block, Chain):
            yield block
        elif isinstance(block, Section):
            yield from chains_of(block)
