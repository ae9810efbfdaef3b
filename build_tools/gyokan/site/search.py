"""The index that the reader's search runs over: equation numbers, and the prose as plain text."""

from collections.abc import Iterator
from typing import Any

from gyokan.check.document import Chain, Conclusion, Figure, Section
from gyokan.site import prose
from gyokan.site.outline import Entry, anchor_of, plain
from gyokan.spec import records
from gyokan.spec.text import Text


def record(url: str, title: str, text: str, **more: Any) -> dict[str, Any]:
    return {"url": url, "title": title, "text": text, **more}


def record_of(entry: Entry, place: str) -> dict[str, Any]:
    """`place` says where the page stands, such as `演習 2.56`."""
    document = entry.document
    passages = [_spelt(document.page.problem), *_passages(document.root)]
    return record(
        entry.url,
        entry.title,
        " ".join(filter(None, passages)),
        place=place,
        exercise=entry.exercise,
        section=entry.section,
        equations={e.tag: anchor_of(e) for e in document.equations if e.tag},
    )


def _spelt(text: Text | None) -> str:
    return prose.to_text(prose.to_html(text.value)) if text else ""


def _passages(section: Section) -> Iterator[str]:
    yield from (_spelt(given.source.note) for given in section.givens)
    for block in section.blocks:
        match block:
            case records.Prose(text=text):
                yield _spelt(text)
            case records.Heading(heading=heading):
                yield plain(heading)
            case Chain(lines=lines):
                yield from (_spelt(line.source.why) for line in lines)
            case Conclusion(source=source):
                yield _spelt(source.why)
            case Figure(source=plot):
                yield _spelt(plot.caption)
            case Section(source=records.Part(part=title)):
                yield plain(title)
                yield from _passages(block)
