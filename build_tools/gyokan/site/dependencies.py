"""What depends on what in a chapter: its pages in a column, joined by arcs."""

from dataclasses import dataclass

from gyokan.check.ordering import needs_first
from gyokan.site.outline import Chapter, Entry, Outline


@dataclass(frozen=True)
class Arc:
    """From the row of the page that states an equation, down to one that uses it."""

    source: int
    user: int
    reach: float  # how far it bulges, from 0 to 1


@dataclass(frozen=True)
class Dependencies:
    entries: list[Entry]
    arcs: list[Arc]


def dependencies_of(chapter: Chapter, outline: Outline) -> Dependencies:
    sources = {
        entry: list(dict.fromkeys(map(outline.home_of, entry.synopsis.references)))
        for entry in chapter.entries
    }
    used = {source for found in sources.values() for source in found}
    # In the book's order, but each page after those that it uses.
    linked = (entry for entry in chapter.entries if sources[entry] or entry in used)
    ways = needs_first(linked, lambda entry: sources.get(entry, ()))
    rows = {way[-1]: row for row, way in enumerate(ways)}
    pairs = [(rows[source], rows[user]) for user, found in sources.items() for source in found]
    longest = max((user - source for source, user in pairs), default=1)
    arcs = [Arc(a, b, round((abs(b - a) / max(longest, 8)) ** 0.6, 3)) for a, b in pairs]
    return Dependencies(list(rows), arcs)
