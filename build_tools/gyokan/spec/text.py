"""A YAML scalar, read as text, that remembers where it stands."""

from dataclasses import dataclass, replace

from gyokan.diagnostics import Location


@dataclass(frozen=True)
class Text:
    value: str
    location: Location

    def locate(self, start: int, end: int) -> Location:
        """Where `value[start:end]` stands in the file."""
        return replace(self.location, column=self.location.column + start, length=end - start)
