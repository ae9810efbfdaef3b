"""A YAML scalar, read as text, that remembers where it stands."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from functools import cached_property

from gyokan.diagnostics import Location

# What spells one character of the value, by the quote that the scalar is written in.
_ONE_CHARACTER = {
    "": re.compile(r"\S"),
    "'": re.compile(r"''|\S"),
    '"': re.compile(r"(?P<blank>\\[\snrtNLP_])|\\(?:x.{2}|u.{4}|U.{8}|.)|\S"),
}


@dataclass(frozen=True)
class Text:
    """`written` is the source from `location` on, where quoting or folding made it differ."""

    value: str
    location: Location
    written: str = field(default="", compare=False, repr=False)
    quote: str = field(default="", compare=False, repr=False)

    @cached_property
    def _visible_offsets(self) -> list[int]:
        return [offset for offset, character in enumerate(self.value) if not character.isspace()]

    @cached_property
    def _written_spans(self) -> list[tuple[int, int]]:
        characters = _ONE_CHARACTER[self.quote].finditer(self.written)
        return [found.span() for found in characters if found.lastgroup != "blank"]

    def locate(self, start: int, end: int) -> Location:
        """Where `value[start:end]` stands in the file, up to the end of its first line."""
        if not self.written:
            return replace(self.location, column=self.location.column + start, length=end - start)
        # Quoting and folding keep the visible characters in order, so count those.
        spans = self._written_spans
        first, last = (bisect_left(self._visible_offsets, offset) for offset in (start, end))
        inside = spans[first:last]
        begin = spans[first][0] if first < len(spans) else len(self.written.rstrip())
        stretch = self.written[begin : inside[-1][1]] if inside else ""
        above = self.written.count("\n", 0, begin)
        margin = -self.written.rfind("\n", 0, begin) if above else self.location.column
        return replace(
            self.location,
            line=self.location.line + above,
            column=margin + begin,
            length=len(stretch.partition("\n")[0].rstrip()),
        )
