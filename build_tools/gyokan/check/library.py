"""Finds a page's book and the pages that it uses, and reads each only when it has changed."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from gyokan.check.facts import Fact
from gyokan.check.reading import Reading, named_items, read_page
from gyokan.check.store import Store, digest
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec import records
from gyokan.spec.discovery import BOOK_FILE, book_folder, find_pages
from gyokan.spec.loading import load_book, parse_page
from gyokan.spec.source import read_text
from gyokan.spec.text import Text

MOST_USES_DEPTH = 100


@dataclass
class _Shelf:
    """One book as it is now: where each tag is stated, and the files that cannot be loaded."""

    book: records.Book
    homes: dict[str, list[Path]] = field(default_factory=dict)
    broken: list[Path] = field(default_factory=list)


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pages: dict[Path, tuple[str, records.Page]] = {}
        self._tags: dict[Path, tuple[str, list[str]]] = {}
        self._readings: dict[Path, tuple[object, Reading]] = {}
        self.refresh()

    def refresh(self) -> None:
        """Look at the files again from here on."""
        self._shelves: dict[Path, _Shelf] = {}
        self._folders: dict[Path, Path | None] = {}
        self._texts: dict[Path, str] = {}
        self._current: dict[Path, Reading] = {}
        self._open: list[Path] = []

    @property
    def readings(self) -> list[Reading]:
        """All since `refresh`, each after those that it uses."""
        return list(self._current.values())

    def read(self, file: Path) -> Reading:
        if file not in self._current:
            self._open.append(file)
            try:
                self._current[file] = self._read(file)
            finally:
                self._open.pop()
        return self._current[file]

    def read_draft(self, page: records.Page) -> Reading:
        """A page that is not on disk as it stands, with what it uses taken from its book."""
        shelf = self._shelf(page.file)
        return read_page(page, shelf.book if shelf else None, *self._uses(page, shelf))

    def _read(self, file: Path) -> Reading:
        page, shelf = self._page(file), self._shelf(file)
        used, problems = self._uses(page, shelf)
        book = shelf.book if shelf else None
        inputs = page, self._text(file), book, used, problems
        if file not in self._readings or self._readings[file][0] != inputs:
            self._readings[file] = inputs, read_page(page, book, used, problems)
        return self._readings[file][1]

    def _text(self, file: Path) -> str:
        if file not in self._texts:
            self._texts[file] = read_text(file)
        return self._texts[file]

    def _page(self, file: Path) -> records.Page:
        text = self._text(file)
        if file not in self._pages or self._pages[file][0] != text:
            self._pages[file] = text, parse_page(text, file)
        return self._pages[file][1]

    def _tags_in(self, file: Path) -> list[str]:
        """Stored, so that checking one page does not load the whole book."""
        text = self._text(file)
        if file not in self._tags or self._tags[file][0] != text:
            key = digest("tags", text)
            if (stored := self._store.get(key)) is None:
                stored = json.dumps([i.tag.value for i in named_items(self._page(file)) if i.tag])
                self._store.put(key, stored)
            self._tags[file] = text, json.loads(stored)
        return self._tags[file][1]

    def _shelf(self, file: Path) -> _Shelf | None:
        if file.parent not in self._folders:
            self._folders[file.parent] = book_folder(file)
        folder = self._folders[file.parent]
        if folder is not None and folder not in self._shelves:
            shelf = _Shelf(load_book(folder))
            for page in find_pages([folder]):
                try:
                    for tag in dict.fromkeys(self._tags_in(page)):
                        shelf.homes.setdefault(tag, []).append(page)
                except InputError:
                    shelf.broken.append(page)
            self._shelves[folder] = shelf
        return self._shelves[folder] if folder is not None else None

    def _uses(
        self, page: records.Page, shelf: _Shelf | None
    ) -> tuple[dict[str, Fact | None], list[Diagnostic]]:
        used: dict[str, Fact | None] = {}
        problems = _repeated_tags(page, shelf) if shelf else []
        for tag in page.uses:
            used[tag.value] = None
            try:
                used[tag.value] = self._used(page, shelf, tag)
            except InputError as error:
                problems += error.diagnostics
        return used, problems

    def _used(self, page: records.Page, shelf: _Shelf | None, tag: Text) -> Fact:
        def refuse(message: str, help: str) -> InputError:
            return InputError(Diagnostic("uses", tag.location, message, help))

        if shelf is None:
            raise refuse(
                "a file outside a book stands alone", f"put it in a folder with a {BOOK_FILE}"
            )
        if tag.value not in shelf.homes:
            near = get_close_matches(tag.value, shelf.homes, 1, 0.8)
            help = f"did you mean {near[0]}?" if near else "state it, with its `tag`, on one page"
            for file in shelf.broken:
                with suppress(InputError):
                    if tag.value in self._text(file):
                        help = f"{file.name} may state it, but cannot be loaded"
            raise refuse(f"no page of the book states ({tag.value})", help)
        home = shelf.homes[tag.value][0]
        if home.resolve() == page.file.resolve():
            raise refuse(f"({tag.value}) is stated on this page", "remove it from `uses`")
        if home in self._open:
            cycle = " → ".join(file.name for file in (*self._open[self._open.index(home) :], home))
            raise refuse(
                f"`uses` goes round in a circle: {cycle}", "move the equation to a page of its own"
            )
        if len(self._open) > MOST_USES_DEPTH:
            raise refuse(f"`uses` goes more than {MOST_USES_DEPTH} pages deep", "shorten the chain")
        if fact := self.read(home).exports.get(tag.value):
            return fact
        raise refuse(f"({tag.value}) cannot be read in {home.name}", "mend that page first")


def _repeated_tags(page: records.Page, shelf: _Shelf) -> list[Diagnostic]:
    problems = []
    for tag in (item.tag for item in named_items(page) if item.tag):
        homes = shelf.homes.get(tag.value, [])
        if others := [h for h in homes if len(homes) > 1 and h.resolve() != page.file.resolve()]:
            message = f"({tag.value}) is also stated in {others[0].name}"
            help = "an equation has one home: name it in `uses` on the other page"
            problems.append(Diagnostic("repeated-tag", tag.location, message, help))
    return problems
