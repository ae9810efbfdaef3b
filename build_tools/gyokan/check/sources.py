"""One look at the files: each page's text, its book, and the pages that it uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from gyokan.check.ordering import needs_first
from gyokan.check.questions import Ask, Question
from gyokan.check.store import digest, from_json, to_json
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec.discovery import book_folder, find_pages
from gyokan.spec.loading import load_book, parse_page
from gyokan.spec.records import Book, named_items
from gyokan.spec.source import read_text


@dataclass(frozen=True)
class Refusal:
    """Why a tag under `uses` leads to no page."""

    message: str
    help: str


@dataclass(frozen=True, repr=False)
class Source:
    """All that the reading of a page rests on. `stamp` changes with any of it, at any remove.

    `repeated` gives, for a tag that another file states too, the name of that file.
    """

    stamp: str
    file: Path = field(compare=False)
    text: str = field(compare=False)
    book: Book | None = field(compare=False)
    uses: Mapping[str, "Source | Refusal"] = field(compare=False)
    repeated: Mapping[str, str] = field(compare=False)

    @property
    def needs(self) -> list["Source"]:
        return [home for home in self.uses.values() if isinstance(home, Source)]

    def with_needs(self) -> list["Source"]:
        """Itself last. In this order it travels to a worker, however deep its needs go."""
        return [way[-1] for way in needs_first([self], lambda source: source.needs)]


@dataclass(frozen=True)
class _Tags:
    stated: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    loads: bool = False


def _tags_in(text: str) -> str:
    try:
        page = parse_page(text, Path())
    except InputError:
        return to_json(_Tags())
    stated = dict.fromkeys(item.tag.value for item in named_items(page) if item.tag)
    return to_json(_Tags(tuple(stated), tuple(tag.value for tag in page.uses), loads=True))


@dataclass(frozen=True)
class _Shelf:
    """One book: its pages, and those that state each tag."""

    book: Book
    stamp: str
    pages: list[Path]
    homes: dict[str, list[Path]]


class Survey:
    """Each file is read once, so an edit during a run cannot part a page from its verdicts.

    `drafts` are texts that take the place of their files.
    """

    def __init__(self, ask: Ask, drafts: Mapping[Path, str]) -> None:
        self._ask = ask
        self._texts = dict(drafts)
        # `../b/a.yaml` and `a.yaml` may be one page.
        self._spellings: dict[tuple[Path, str], Path] = {}
        self._tags: dict[Path, _Tags] = {}
        self._shelves: dict[Path, _Shelf] = {}
        self._folders: dict[Path, Path | None] = {}
        self._resolved: Callable[[Path], Path] = cache(Path.resolve)

    def sources(self, files: Iterable[Path]) -> tuple[list[Source], list[Diagnostic]]:
        """Of these files and all that they use, each after its needs; and why others have none."""
        files = list(files)
        self._spellings = {self._place(file): file for file in files}
        found: dict[Path, Source] = {}
        problems: list[Diagnostic] = []

        def homes(file: Path) -> list[Path]:
            try:
                shelf = self._shelf(file)
            except InputError:
                return []
            if shelf is None:
                return []
            return [shelf.homes[tag][0] for tag in self._tags[file].used if tag in shelf.homes]

        for way in needs_first(files, homes):
            try:
                found[way[-1]] = self._source(way, found)
            except InputError as error:
                problems += error.diagnostics
        return list(found.values()), problems

    def _text(self, file: Path) -> str:
        if file not in self._texts:
            self._texts[file] = read_text(file)
        return self._texts[file]

    def _learn_tags(self, files: Iterable[Path]) -> None:
        """From the cache, so that checking one page does not load the whole book."""
        questions = {}
        for file in files:
            if file not in self._tags:
                self._tags[file] = _Tags()
                try:
                    questions[file] = Question(text := self._text(file), _tags_in, (text,))
                except InputError:
                    continue
        for file, answer in zip(questions, self._ask(questions.values()).answers(), strict=True):
            if isinstance(answer, str):
                self._tags[file] = from_json(answer, _Tags)

    def _shelf(self, file: Path) -> _Shelf | None:
        if file.parent not in self._folders:
            self._folders[file.parent] = book_folder(file)
        if (folder := self._folders[file.parent]) is None:
            return None
        if folder not in self._shelves:
            book = load_book(folder)
            pages = [self._spellings.setdefault(self._place(p), p) for p in find_pages([folder])]
            self._learn_tags(pages)
            homes: dict[str, list[Path]] = {}
            for page in pages:
                for tag in self._tags[page].stated:
                    homes.setdefault(tag, []).append(page)
            self._shelves[folder] = _Shelf(book, digest(repr(book)), pages, homes)
        if file not in self._tags:
            self._learn_tags([file])
        return self._shelves[folder]

    def _source(self, way: Sequence[Path], found: Mapping[Path, Source]) -> Source:
        """Of the last file on the way. Those before it wait for it."""
        file = way[-1]
        text, shelf = self._text(file), self._shelf(file)
        if shelf is None:
            return Source(digest(str(file), text), file, text, None, {}, {})
        uses = {tag: self._home(tag, way, shelf, found) for tag in self._tags[file].used}
        repeated = {
            tag: other.name
            for tag in self._tags[file].stated
            if len(homes := shelf.homes.get(tag, [])) > 1
            for other in reversed(homes)
            if not self._is_same(other, file)
        }
        used = {tag: getattr(home, "stamp", home) for tag, home in uses.items()}
        stamp = digest(str(file), text, shelf.stamp, repr((used, repeated)))
        return Source(stamp, file, text, shelf.book, uses, repeated)

    def _place(self, file: Path) -> tuple[Path, str]:
        return self._resolved(file.parent), file.name

    def _is_same(self, first: Path, second: Path) -> bool:
        return self._resolved(first) == self._resolved(second)

    def _home(
        self, tag: str, way: Sequence[Path], shelf: _Shelf, found: Mapping[Path, Source]
    ) -> Source | Refusal:
        if tag not in shelf.homes:
            return Refusal(f"no page of the book states ({tag})", self._remedy(tag, shelf))
        home = shelf.homes[tag][0]
        if self._is_same(home, way[-1]):
            return Refusal(f"({tag}) is stated on this page", "remove it from `uses`")
        if home in found:
            return found[home]
        if home not in way:
            return unreadable(tag, home)
        circle = " → ".join(file.name for file in (*way[way.index(home) :], home))
        remedy = "move the equation to a page of its own"
        return Refusal(f"`uses` goes round in a circle: {circle}", remedy)

    def _remedy(self, tag: str, shelf: _Shelf) -> str:
        for file in shelf.pages:
            if not self._tags[file].loads and tag in self._texts.get(file, ""):
                return f"{file.name} may state it, but cannot be loaded"
        near = get_close_matches(tag, shelf.homes, 1, 0.8)
        return f"did you mean {near[0]}?" if near else "state it, with its `tag`, on one page"


def unreadable(tag: str, home: Path) -> Refusal:
    return Refusal(f"({tag}) cannot be read in {home.name}", "mend that page first")
