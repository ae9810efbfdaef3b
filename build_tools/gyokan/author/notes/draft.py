"""The derivation file being made, and its YAML."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from gyokan.spec.traps import CONTROL
from gyokan.spec.writing import entry, names, scalar


@dataclass(eq=False)
class Formula:
    """A line of a chain, or what a `define` or an `assume` states."""

    math: str
    why: list[str] = field(default_factory=list)
    by: list["Formula"] = field(default_factory=list)
    tag: str | None = None
    label: str | None = None
    free_of: list[str] = field(default_factory=list)  # guesses at `in`; the first is written
    comments: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Words:
    """A `part` holds the blocks from it to the next one."""

    key: Literal["text", "heading", "part"]
    text: str
    comments: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Aside:
    """What the notes do not print, such as a comment."""

    text: str


@dataclass(eq=False)
class Stated:
    """One that is `optional` comes from prose, which says it anyway."""

    key: Literal["define", "assume"]
    formula: Formula
    optional: bool = False


@dataclass(eq=False)
class Chain:
    """`subject` is the left side that the notes start from, even if it cannot be a line."""

    lines: list[Formula]
    of_statements: bool = False
    subject: str = ""


@dataclass(frozen=True)
class Given:
    """An item of `let`, and where it comes from."""

    math: str
    origin: str


Block = Words | Aside | Stated | Chain


@dataclass
class Draft:
    title: str
    let: list[Given] = field(default_factory=list)
    body: list[Block] = field(default_factory=list)

    def formulas(self) -> Iterator[Formula]:
        for block in self.body:
            yield from formulas_of(block)


def formulas_of(block: Block) -> list[Formula]:
    if isinstance(block, Stated):
        return [block.formula]
    return block.lines if isinstance(block, Chain) else []


@dataclass(frozen=True)
class Written:
    """`starts` gives the formula whose list item starts on each line."""

    text: str
    starts: dict[int, Formula]


def write(draft: Draft) -> Written:
    return _Writer(draft).run()


class _Writer:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.lines: list[str] = []
        self.starts: dict[int, Formula] = {}
        self.indent = 2
        taken = {name for each in draft.formulas() for name in (each.tag, each.label)}
        unused = (f"eq{n}" for n in count(1) if f"eq{n}" not in taken)
        cited = dict.fromkeys(source for each in draft.formulas() for source in each.by)
        self.names = {each: each.tag or each.label or next(unused) for each in cited}

    def run(self) -> Written:
        self.lines.append(f"title: {scalar(self.draft.title)}")
        if self.draft.let:
            self.lines.append("let:")
            self.lines += (f"  - {scalar(each.math)}  # {each.origin}" for each in self.draft.let)
        body = len(self.lines)
        self.lines.append("body:")
        for block in self.draft.body:
            self.block(block)
        if all(line.lstrip().startswith("#") for line in self.lines[body + 1 :]):
            self.lines[body] += " []"
        text = "\n".join(self.lines) + "\n"
        return Written(CONTROL.sub("\ufffd", text), self.starts)

    def block(self, block: Block) -> None:
        match block:
            case Aside(text):
                self.comment(self.indent, [text])
            case Words("part", title):
                self.item(2, [f"part: {scalar(title)}", "body:"])
                self.indent = 6
            case Words(key, text, comments) if text.strip():
                self.comment(self.indent, comments)
                self.item(self.indent, entry(key, text))
            case Stated(key, formula):
                if not block.optional or key == "define" or formula in self.names:
                    self.formula(self.indent, key, formula)
            case Chain(lines):
                self.item(self.indent, ["derive:"])
                for line in lines:
                    self.formula(self.indent + 4, "math", line)

    def formula(self, indent: int, key: str, formula: Formula) -> None:
        is_line = key == "math"
        label = formula.label or (None if formula.tag else self.names.get(formula))
        why = " ".join(formula.why)
        details = {
            "why": why if is_line else None,
            "in": next(iter(formula.free_of), None),
            "tag": formula.tag,
            "label": label,
        }
        keys = [line for name, text in details.items() if text for line in entry(name, text)]
        if formula.by:
            keys.insert(0, f"by: {names([self.names[each] for each in formula.by])}")
        self.comment(indent, formula.comments)
        self.starts[len(self.lines) + 1] = formula
        math = scalar(formula.math or "{}")
        self.item(indent, [f"{key}: {math}", *keys] if keys or not is_line else [math])
        if why and not is_line:
            self.item(indent, entry("text", why))

    def item(self, indent: int, lines: list[str]) -> None:
        self.lines.append(f"{' ' * indent}- {lines[0]}")
        self.lines += (f"{' ' * indent}  {line}".rstrip() for line in lines[1:])

    def comment(self, indent: int, comments: list[str]) -> None:
        lines = (line for comment in comments for line in comment.splitlines())
        self.lines += (f"{' ' * indent}# {line}".rstrip() for line in lines)
