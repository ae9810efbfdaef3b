"""A source to a document, with the facts that it uses read from their own pages.

A whole book's documents would not fit in memory, so each process keeps the last few, and of the
other pages only the facts that they state.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from gyokan.check.document import Document
from gyokan.check.facts import Fact
from gyokan.check.ordering import needs_first
from gyokan.check.reading import Reading, read_page
from gyokan.check.sources import Refusal, Source, unreadable
from gyokan.check.workers import renew_allowance
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec.discovery import BOOK_FILE
from gyokan.spec.loading import parse_page
from gyokan.spec.records import Page, named_items

_DOCUMENTS_KEPT = 16
_ALONE = Refusal("a file outside a book stands alone", f"put it in a folder with a {BOOK_FILE}")
_LOST = Refusal("the search for this tag was cut short", "check again")

_exports: dict[Path, tuple[str, Mapping[str, Fact | None]]] = {}  # with the source's stamp


def read(source: Source) -> Document:
    """An `InputError` if its YAML cannot be loaded. Any other problem is in the document."""

    def unread(user: Source) -> list[Source]:
        return [need for need in user.needs if _exports.get(need.file, [""])[0] != need.stamp]

    for *_, need in needs_first(unread(source), unread):
        _exports[need.file] = need.stamp, _exports_of(need)
        renew_allowance()
    return _reading(source).document


def _exports_of(source: Source) -> Mapping[str, Fact | None]:
    with suppress(InputError):
        return _reading(source).exports
    return {}


@lru_cache(_DOCUMENTS_KEPT)
def _reading(source: Source) -> Reading:
    page = parse_page(source.text, source.file)
    used: dict[str, Fact | None] = {}
    problems = list(_repeated_tags(page, source))
    for tag in page.uses:
        found = _fact(source, tag.value)
        used[tag.value] = found if isinstance(found, Fact) else None
        if isinstance(found, Refusal):
            problems.append(Diagnostic("uses", tag.location, found.message, found.help))
    return read_page(page, source.book, used, problems)


def _fact(source: Source, tag: str) -> Fact | Refusal:
    home = source.uses.get(tag, _LOST if source.book else _ALONE)
    if isinstance(home, Refusal):
        return home
    return _exports[home.file][1].get(tag) or unreadable(tag, home.file)


def _repeated_tags(page: Page, source: Source) -> Iterator[Diagnostic]:
    for tag in (item.tag for item in named_items(page) if item.tag):
        if other := source.repeated.get(tag.value):
            message = f"({tag.value}) is also stated in {other}"
            help = "an equation has one home: name it in `uses` on the other page"
            yield Diagnostic("repeated-tag", tag.location, message, help)
