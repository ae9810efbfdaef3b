"""The notes' own macros, written out in place, since a file outside a book has none."""

import re
from dataclasses import dataclass
from pathlib import Path

from gyokan.author.notes.tex import OPTION, argument
from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.notation.macros import macro_table
from gyokan.notation.tokens import join_tex
from gyokan.spec.discovery import book_folder
from gyokan.spec.loading import load_book

MOST_EXPANDED_CHARACTERS = 500_000
MOST_EXPANSION_DEPTH = 30

_DEFINER = re.compile(
    r"\\(?:(?:re)?newcommand|providecommand|DeclareRobustCommand|(DeclareMathOperator)"
    r"|(DeclarePairedDelimiter)|g?def)\*?\s*(?:\{\s*(\\[a-zA-Z]+)\s*\}|(\\[a-zA-Z]+))"
    rf"\s*(?:\[(\d)\]\s*(?:{OPTION})?|((?:#\d)+))?"
)
_COMMAND = re.compile(r"\\[a-zA-Z]+|\\.")
_OPTION = re.compile(rf"\s*{OPTION}")


@dataclass(frozen=True)
class Macro:
    body: str
    count: int = 0
    default: str | None = None  # of an optional first argument


# What common packages define, unless the notes say otherwise.
_USUAL = {
    r"\abs": Macro(r"\left| #1 \right|", 1),
    r"\norm": Macro(r"\left\| #1 \right\|", 1),
    r"\vb": Macro(r"\boldsymbol{#1}", 1),
    r"\dd": Macro(r"\,\mathrm{d}"),
    r"\R": Macro(r"\mathbb{R}"),
    r"\ensuremath": Macro("#1", 1),
    r"\xspace": Macro(""),
}


def take_macros(text: str, file: Path) -> tuple[str, dict[str, Macro]]:
    """The notes without their definitions, every line where it was, and the macros.

    Notes that are kept in a book's folder have its macros too.
    """
    folder = book_folder(file)
    of_book = macro_table(load_book(folder) if folder else None)
    macros = _USUAL | {f"\\{name}": Macro(*meaning) for name, meaning in of_book.items()}
    kept, start = [], 0
    while found := _DEFINER.search(text, start):
        operator, paired, braced, bare, count, default, parameters = found.groups()
        body, end = argument(text, found.end())
        count = int(count) if count else len(parameters or "") // 2
        if operator:
            body = rf"\operatorname{{{body}}}"
        elif paired:
            closer, end = argument(text, end)
            body, count = rf"\left{body} #1 \right{closer}", 1
        macros[braced or bare] = Macro(" ".join(body.split()), count, default)
        kept += [text[start : found.start()], "\n" * text.count("\n", found.start(), end)]
        start = end
    return "".join(kept) + text[start:], macros


class Expander:
    def __init__(self, macros: dict[str, Macro], file: Path) -> None:
        self.macros = macros
        self.file = file
        self.produced = 0

    def expand(self, text: str, depth: int = 0) -> str:
        pieces, start = [], 0
        for found in _COMMAND.finditer(text):
            if found.start() < start or found[0] not in self.macros:
                continue
            pieces.append(text[start : found.start()])
            parts, start = self.fill(self.macros[found[0]], text, found.end())
            self.produced += sum(map(len, parts)) + 1
            if depth > MOST_EXPANSION_DEPTH or self.produced > MOST_EXPANDED_CHARACTERS:
                message = (
                    f"`{found[0]}` expands past the limit of {MOST_EXPANSION_DEPTH} levels or "
                    f"{MOST_EXPANDED_CHARACTERS:,} characters"
                )
                remedy = "look for a macro that uses itself"
                raise InputError(Diagnostic("limit", Location(self.file), message, remedy))
            pieces.append(self.expand(join_tex(*parts), depth + 1))
        return join_tex(*pieces, text[start:])

    def fill(self, macro: Macro, text: str, end: int) -> tuple[list[str], int]:
        """Its body in pieces, with the arguments that start at `end`, and where those end."""
        values = []
        if macro.count and text.startswith("*", end):
            end += 1
        if macro.default is not None:
            option = _OPTION.match(text, end)
            values.append(option[1] if option else macro.default)
            end = option.end() if option else end
        while len(values) < macro.count:
            value, end = argument(text, end)
            values.append(value)
        parts = re.split(r"#([1-9])", macro.body)
        parts[1::2] = (values[n - 1] if n <= len(values) else "" for n in map(int, parts[1::2]))
        return parts, end
