"""What a derivation file and a `book.yaml` say, before any formula is read.

A field annotated with a `Key` is a key of the YAML. The loader and the JSON Schema both follow
these annotations, so a key is added here and nowhere else.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from gyokan.diagnostics import Location
from gyokan.spec.text import Text


@dataclass(frozen=True)
class Key:
    """`holds` says what its text is: LaTeX, words for a reader, or a name such as `2.10`.

    A `series` is LaTeX with commas in it, which may also be written as a YAML list.
    """

    holds: Literal["math", "series", "words", "name"]
    description: str


Pairs = tuple[tuple[Text, Text], ...]  # a mapping, in order

Tag = Annotated[Text | None, Key("name", "The book's equation number.")]
Label = Annotated[Text | None, Key("name", "A name within this file, for `by` to cite.")]
Why = Annotated[Text | None, Key("words", "The reason, for the reader, in Markdown.")]
By = Annotated[tuple[Text, ...], Key("name", "The tags or labels of the equations that it uses.")]


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A symbol's declaration, or a condition on symbols."""

    math: Annotated[Text, Key("math", "The declaration or condition, in LaTeX.")]
    note: Annotated[Text | None, Key("words", "What the symbol stands for, in Markdown.")] = None


@dataclass(frozen=True, kw_only=True)
class Line:
    """A line of a chain. Each after the first starts with its relation to the line above."""

    location: Location  # where its list item starts
    math: Annotated[Text | None, Key("math", "The line, in LaTeX.")] = None  # None with `apply`
    apply: Annotated[Text | None, Key("math", "An operation on the line above.")] = None
    why: Why = None
    by: By = ()
    with_: Annotated[Pairs, Key("math", "Each symbol of a cited fact, and its value here.")] = ()
    tag: Tag = None
    label: Label = None
    in_: Annotated[
        Text | None, Key("series", "The variables that the factor or the constant is free of.")
    ] = None
    trusted: Annotated[Text | None, Key("words", "Why this step is taken without a check.")] = None


Let = Annotated[tuple[Condition, ...], Key("math", "The symbols and the conditions on them.")]
Show = Annotated[tuple[Line, ...], Key("math", "Statements that must follow from the body.")]


@dataclass(frozen=True, kw_only=True)
class Prose:
    text: Annotated[Text, Key("words", "Markdown prose. Its mathematics is not checked.")]


@dataclass(frozen=True, kw_only=True)
class Heading:
    heading: Annotated[Text, Key("words", "A heading within the page.")]


@dataclass(frozen=True, kw_only=True)
class Define:
    define: Annotated[Text, Key("math", "A definition, with a new name on the left.")]
    tag: Tag = None
    label: Label = None


@dataclass(frozen=True, kw_only=True)
class Assume:
    assume: Annotated[Text, Key("math", "A supposed statement, in force where `by` names it.")]
    tag: Tag = None
    label: Label = None


@dataclass(frozen=True, kw_only=True)
class Derive:
    derive: Annotated[tuple[Line, ...], Key("math", "A chain of lines. Each step is checked.")]


@dataclass(frozen=True, kw_only=True)
class Conclude:
    """A statement drawn from earlier lines: directly, by `induction` on a symbol, or by `cases`."""

    location: Location
    conclude: Annotated[Text, Key("math", "A statement drawn from earlier lines.")]
    induction: Annotated[Text | None, Key("math", "The integer that the induction is on.")] = None
    cases: Annotated[tuple[Text, ...], Key("name", "The tag or label of each case.")] = ()
    by: By = ()
    why: Why = None
    tag: Tag = None
    label: Label = None


@dataclass(frozen=True, kw_only=True)
class Plot:
    plot: Annotated[tuple[Text, ...], Key("math", "A figure: one formula for each curve.")]
    over: Annotated[Text, Key("math", r"The variable and its interval, such as `0 < \mu < 1`.")]
    caption: Annotated[Text | None, Key("words", "The caption, in Markdown.")] = None
    y: Annotated[Text | None, Key("series", "The visible range, such as `0, 3`.")] = None


@dataclass(frozen=True, kw_only=True)
class Part:
    part: Annotated[Text, Key("words", "The title of a part, whose names end with it.")]
    let: Let = ()
    show: Show = ()
    body: Annotated[tuple["Block", ...], Key("words", "The part's blocks, in order.")]


Block = Prose | Heading | Define | Assume | Derive | Conclude | Plot | Part


@dataclass(frozen=True, kw_only=True)
class Page:
    """A Gyokan derivation file: one page of the site."""

    file: Path
    title: Annotated[Text, Key("words", "The page's title.")]
    section: Annotated[Text | None, Key("name", "The book's section number.")] = None
    exercise: Annotated[Text | None, Key("name", "The book's exercise number.")] = None
    problem: Annotated[Text | None, Key("words", "What is asked, in Markdown.")] = None
    show: Show = ()
    uses: Annotated[tuple[Text, ...], Key("name", "Tags of equations from other pages.")] = ()
    let: Let = ()
    body: Annotated[tuple[Block, ...], Key("words", "The page's blocks, in order.")]


@dataclass(frozen=True, kw_only=True)
class Book:
    """A Gyokan `book.yaml`: what the pages in its folder share."""

    folder: Path
    title: Annotated[Text, Key("words", "The book's title.")]
    language: Annotated[Literal["ja", "en"], Key("name", "The language of its pages.")] = "ja"
    description: Annotated[Text | None, Key("words", "About the book, in Markdown.")] = None
    chapters: Annotated[Pairs, Key("words", "Each chapter's number (`2`, `C`) and title.")] = ()
    sections: Annotated[Pairs, Key("words", "Each section's number (`2.3.1`) and title.")] = ()
    exercises: Annotated[Pairs, Key("name", "Each chapter's number of exercises.")] = ()
    macros: Annotated[
        Pairs, Key("math", "Each macro's name and body, with `#1` for arguments.")
    ] = ()


Named = Line | Define | Assume | Conclude  # what may have a tag or a label


def named_items(section: Page | Part) -> Iterator[Named]:
    for block in section.body:
        if isinstance(block, Part):
            yield from named_items(block)
        elif isinstance(block, Derive):
            yield from block.derive
        elif isinstance(block, Define | Assume | Conclude):
            yield block
    yield from section.show
