"""What a derivation file and a `book.yaml` say, before any formula is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gyokan.diagnostics import Location
from gyokan.spec.text import Text


@dataclass(frozen=True, kw_only=True)
class Condition:
    math: Text
    note: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Line:
    location: Location  # where its list item starts
    math: Text | None = None  # None only with `apply`
    apply: Text | None = None
    why: Text | None = None
    by: tuple[Text, ...] = ()
    with_: tuple[tuple[Text, Text], ...] = ()  # `with:`, a cited fact's symbol and its value here
    tag: Text | None = None
    label: Text | None = None
    in_: Text | None = None
    trusted: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Prose:
    text: Text


@dataclass(frozen=True, kw_only=True)
class Heading:
    heading: Text


@dataclass(frozen=True, kw_only=True)
class Define:
    define: Text
    tag: Text | None = None
    label: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Assume:
    assume: Text
    tag: Text | None = None
    label: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Derive:
    derive: tuple[Line, ...]


@dataclass(frozen=True, kw_only=True)
class Conclude:
    """A statement drawn from earlier lines: directly, by `induction` on a symbol, or by `cases`."""

    location: Location
    conclude: Text
    induction: Text | None = None
    cases: tuple[Text, ...] = ()
    by: tuple[Text, ...] = ()
    why: Text | None = None
    tag: Text | None = None
    label: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Plot:
    plot: tuple[Text, ...]  # one formula a curve, such as `\operatorname{Beta}(\mu | 2, 3)`
    over: Text  # the variable and its interval, such as `0 < \mu < 1`
    caption: Text | None = None
    y: Text | None = None  # the visible range, such as `0, 3`


@dataclass(frozen=True, kw_only=True)
class Part:
    part: Text
    let: tuple[Condition, ...] = ()
    show: tuple[Line, ...] = ()
    body: tuple["Block", ...]


Block = Prose | Heading | Define | Assume | Derive | Conclude | Plot | Part


@dataclass(frozen=True, kw_only=True)
class Page:
    file: Path
    title: Text
    section: Text | None = None
    exercise: Text | None = None
    problem: Text | None = None
    show: tuple[Line, ...] = ()
    uses: tuple[Text, ...] = ()
    let: tuple[Condition, ...] = ()
    body: tuple[Block, ...]


@dataclass(frozen=True, kw_only=True)
class Book:
    folder: Path
    title: Text
    language: Literal["ja", "en"] = "ja"
    description: Text | None = None
    chapters: tuple[tuple[Text, Text], ...] = ()  # number (`2`, `C`) and title, in order
    sections: tuple[tuple[Text, Text], ...] = ()  # number (`2.3.1`) and title, in order
    exercises: tuple[tuple[Text, Text], ...] = ()  # chapter number and how many it has
    macros: tuple[tuple[Text, Text], ...] = ()  # name (`\bx`) and body, with `#1` for arguments
