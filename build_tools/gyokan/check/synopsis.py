"""A page in plain data: all that a report or another page needs, so that it is not read again."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gyokan.diagnostics import Diagnostic, Location
from gyokan.spec.text import Text

EquationKind = Literal["definition", "assumption", "fact"]
StepKind = Literal["step", "show", "conclusion"]


@dataclass(frozen=True)
class Statement:
    """An equation as a page quotes it. `tex` states it whole: first line, relation, this line."""

    kind: EquationKind
    tex: str
    location: Location
    tag: str | None
    label: str | None
    number: str | None  # as the page prints it: the tag, or 1, 2, ... for a label
    conditions: tuple[str, ...] = ()  # LaTeX: the `let` and the allowance that it needs
    assumed: tuple[str, ...] = ()  # LaTeX: the assumptions that it carries
    steps: tuple[int, ...] = ()  # the serials of those behind a fact, on the fact's own page


@dataclass(frozen=True)
class Posed:
    """A step. `key` is its judgement's, and `facts` has the steps behind each that it cites.

    Should it fail, a report underlines `focus`, which `is_change` if the rest of the line is as
    in the line `above`.
    """

    location: Location
    kind: StepKind
    serial: int
    key: str
    facts: Mapping[str, tuple[Path, tuple[int, ...]]]
    focus: Location
    is_change: bool
    above: Location | None


@dataclass(frozen=True)
class Synopsis:
    """A file that cannot be loaded has nothing but diagnostics."""

    diagnostics: tuple[Diagnostic, ...] = ()
    title: Text | None = None
    exercise: Text | None = None
    section: Text | None = None
    references: tuple[Statement, ...] = ()  # `uses`
    equations: tuple[Statement, ...] = ()  # all that it states with a tag or a label
    steps: tuple[Posed, ...] = ()
