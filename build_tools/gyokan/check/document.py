"""A page as the checker read it. Reports, tools and the site all start from this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property

from gyokan.check.argument import Argument
from gyokan.check.store import digest
from gyokan.check.synopsis import Posed, Statement, StepKind, Synopsis
from gyokan.diagnostics import Diagnostic, Location
from gyokan.notation.difference import changed
from gyokan.notation.formula import Formula
from gyokan.notation.scope import Scope
from gyokan.notation.tree import Expr, Span
from gyokan.spec import records
from gyokan.spec.text import Text


@dataclass(frozen=True)
class Equation(Statement):
    """Something that `by` can name. Two readings of one page give equal ones."""

    assumptions: tuple["Equation", ...] = field(default=(), compare=False)
    scope: Scope | None = field(default=None, compare=False)  # in which `tex` is read

    def as_statement(self) -> Statement:
        return Statement(*(getattr(self, each.name) for each in fields(Statement)))


@dataclass(frozen=True, eq=False)
class Step:
    """One relation to check. `before` and `after` are surface trees."""

    location: Location
    kind: StepKind
    serial: int  # tells it from the other steps of its page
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

    @cached_property
    def change(self) -> Span | None:
        """The part of `after` that differs from `before`."""
        return changed(self.before, self.after) if self.before else None

    def as_posed(self, math: Text, above: Text | None) -> Posed:
        return Posed(
            self.location,
            self.kind,
            self.serial,
            self.key,
            {name: (fact.location.file, fact.steps) for name, fact in self.facts.items()},
            focus=math.locate(*(self.change or self.after.span or (0, len(math.value)))),
            is_change=self.change not in (None, self.after.span),
            above=above.location if above else None,
        )


@dataclass(frozen=True, eq=False)
class Line:
    """A line of a chain, a `show` or a `conclude`. Each relation in it is a step."""

    source: records.Line
    formula: Formula
    steps: tuple[Step, ...]
    citations: tuple[Equation, ...] = ()
    equation: Equation | None = None  # if it has a tag or a label
    free_of: str | None = None  # LaTeX: the `in` that holds for it

    @property
    def math(self) -> Text:
        assert self.source.math is not None  # `apply` has been worked out by now
        return self.source.math

    @property
    def only_step(self) -> Step | None:
        """If the line is one step from the line above, and that is not taken on trust."""
        step = self.steps[0] if len(self.steps) == len(self.formula.links) == 1 else None
        return step if step and step.before and step.trusted is None else None


@dataclass(frozen=True, eq=False)
class Chain:
    lines: tuple[Line, ...]
    of_statements: bool
    scope: Scope
    allowance: tuple[str, ...] = ()  # LaTeX: what is taken as nonzero, invertible or convergent

    @cached_property
    def scope_key(self) -> str:
        """For an answer that rests on how other LaTeX would be read here."""
        return digest(repr(self.scope))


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

    def synopsis(self) -> Synopsis:
        posed = {
            step: step.as_posed(line.math, above.math if above and not position else None)
            for above, line in lines_of(self.root)
            for position, step in enumerate(line.steps)
        }
        return Synopsis(
            self.diagnostics,
            self.page.title,
            self.page.exercise,
            self.page.section,
            tuple(equation.as_statement() for equation in self.references),
            tuple(equation.as_statement() for equation in self.equations),
            tuple(posed[step] for step in self.steps),
        )


def chains_of(section: Section) -> Iterator[Chain]:
    for block in section.blocks:
        if isinstance(block, Chain):
            yield block
        elif isinstance(block, Section):
            yield from chains_of(block)


def lines_of(section: Section) -> Iterator[tuple[Line | None, Line]]:
    """Each line that can hold a step, after the line above it in its chain."""
    for line in section.shows:
        yield None, line
    for block in section.blocks:
        match block:
            case Chain(lines):
                yield from zip((None, *lines), lines, strict=False)
            case Conclusion(line=line):
                yield None, line
            case Section():
                yield from lines_of(block)
