"""What depends on what in a chapter: its pages in a column, joined by arcs."""

from dataclasses import dataclass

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
        entry: list(dict.fromkeys(map(outline.home_of, entry.document.references)))
        for entry in chapter.entries
    }
    used = {source for found in sources.values() for source in found}
    rows: dict[Entry, int] = {}
    # In the book's order, but each page after those that it uses.
    for start in chapter.entries:
        pending = [start] if sources[start] or start in used else []
        while pending:
            waiting = [
                s for s in sources.get(pending[-1], ()) if s not in rows and s not in pending
            ]
            if waiting:
                pending.append(waiting[0])
            else:
                rows.setdefault(pending.pop(), len(rows))
    pairs = [(rows[source], rows[user]) for user, found in sources.items() for source in found]
    longest = max((user - source for source, user in pairs), default=1)
    arcs = [Arc(a, b, round((abs(b - a) / max(longest, 8)) ** 0.6, 3)) for a, b in pairs]
    return Dependencies(list(rows), arcs)
