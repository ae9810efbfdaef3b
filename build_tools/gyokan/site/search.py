"""The index that the reader's search runs over: equation numbers, and the prose as plain text."""

from collections.abc import Iterator
from typing import Any

from gyokan.site import prose
from gyokan.site.outline import Entry, anchor_of, plain
from gyokan.spec import records
from gyokan.spec.loading import parse_page
from gyokan.spec.text import Text


def record(url: str, title: str, text: str, **more: Any) -> dict[str, Any]:
    return {"url": url, "title": title, "text": text, **more}


def record_of(entry: Entry, place: str, text: str) -> dict[str, Any]:
    """`place` says where the page stands, such as `演習 2.56`."""
    return record(
        entry.url,
        entry.title,
        text,
        place=place,
        exercise=entry.exercise,
        section=entry.section,
        equations={e.tag: anchor_of(e) for e in entry.synopsis.equations if e.tag},
    )


def text_of(entry: Entry) -> str:
    page = parse_page(entry.page.source.text, entry.page.source.file)
    return " ".join(filter(None, (_spelt(page.problem), *_passages(page))))


def _spelt(text: Text | None) -> str:
    return prose.to_text(prose.to_html(text.value)) if text else ""


def _passages(section: records.Page | records.Part) -> Iterator[str]:
    yield from (_spelt(condition.note) for condition in section.let)
    for block in section.body:
        match block:
            case records.Prose(text=text):
                yield _spelt(text)
            case records.Heading(heading=heading):
                yield plain(heading)
            case records.Derive(derive=lines):
                yield from (_spelt(line.why) for line in lines)
            case records.Conclude(why=words) | records.Plot(caption=words):
                yield _spelt(words)
            case records.Part(part=title):
                yield plain(title)
                yield from _passages(block)
