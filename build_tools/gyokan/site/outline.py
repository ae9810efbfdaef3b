"""Where each page stands: books, chapters and sections, worked out from the files."""

import json
import os
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from gyokan.check.results import Checked, Results
from gyokan.check.synopsis import Statement, Synopsis
from gyokan.check.verdict import Verdict
from gyokan.notation.macros import macro_table
from gyokan.site import prose
from gyokan.spec.records import Book
from gyokan.spec.text import Text

NumberKey = tuple[tuple[int, int, str], ...]


def number_key(number: str) -> NumberKey:
    """Orders 2.9 before 2.10, chapters before appendices, and no number last."""
    return tuple(
        (0, len(part), part) if part.isdigit() else (1, 0, part)
        for part in re.findall(r"[0-9]+|[^0-9.]+", number)
    ) or ((2, 0, ""),)


def slug(name: str) -> str:
    return re.sub(r"[^\w.-]", "-", unicodedata.normalize("NFC", name))


def anchor_of(equation: Statement) -> str:
    return f"eq-{slug(equation.tag)}" if equation.tag else f"label-{slug(equation.label or '')}"


def plain(text: Text | None) -> str:
    """A title without markup."""
    pieces = prose.split_title(text.value if text else "")
    pieces[1::2] = map(prose.spell_formula, pieces[1::2])
    return "".join(pieces)


@dataclass(eq=False)
class Entry:
    """One derivation file's page. Its `url`, like all here, is a folder under the site's root."""

    url: str
    page: Checked

    @property
    def synopsis(self) -> Synopsis:
        return self.page.synopsis

    @cached_property
    def tally(self) -> Counter[Verdict]:
        return Counter(outcome.verdict for outcome in self.page.outcomes.values())

    @cached_property
    def title(self) -> str:
        return plain(self.synopsis.title)

    @cached_property
    def exercise(self) -> str:
        return plain(self.synopsis.exercise)

    @cached_property
    def section(self) -> str:
        return plain(self.synopsis.section)

    @cached_property
    def tags(self) -> list[str]:
        return sorted((e.tag for e in self.synopsis.equations if e.tag), key=number_key)

    @cached_property
    def chapter(self) -> str:
        return (self.exercise or self.section or next(iter(self.tags), "")).partition(".")[0]


@dataclass(eq=False)
class Section:
    number: str
    title: str
    entries: list[Entry]


@dataclass(eq=False)
class Chapter:
    url: str
    number: str
    title: str
    sections: list[Section]
    exercises: list[Entry]
    exercise_count: int

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries] + self.exercises

    @cached_property
    def equations(self) -> list[Statement]:
        tagged = [e for entry in self.entries for e in entry.synopsis.equations if e.tag]
        return sorted(tagged, key=lambda equation: number_key(equation.tag or ""))

    @property
    def has_sections(self) -> bool:
        return any(section.number for section in self.sections)

    @property
    def equations_url(self) -> str:
        return f"{self.url}equations/"


@dataclass(eq=False)
class Volume:
    """A book. With no `book`, the files that stand outside any."""

    url: str
    book: Book | None
    chapters: list[Chapter]
    macros: str  # as JSON, which is how the typesetter takes them
    entries: list[Entry] = field(init=False)

    def __post_init__(self) -> None:
        self.entries = [entry for chapter in self.chapters for entry in chapter.entries]

    @cached_property
    def section_titles(self) -> dict[str, str]:
        return _numbered(self.book, "sections")

    @cached_property
    def by_tag(self) -> dict[str, Statement]:
        # Outside a book a tag means nothing to other files.
        chapters = self.chapters if self.book else []
        return {e.tag or "": e for chapter in chapters for e in chapter.equations}

    @cached_property
    def by_exercise(self) -> dict[str, Entry]:
        return {entry.exercise: entry for entry in reversed(self.entries) if entry.exercise}

    @cached_property
    def users(self) -> dict[str | None, list[Entry]]:
        """The pages that use each tag."""
        users: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for equation in entry.synopsis.references:
                users[equation.tag].append(entry)
        return dict(users)


def tally_of(entries: Iterable[Entry]) -> Counter[Verdict]:
    return sum((entry.tally for entry in entries), Counter())


class Outline:
    def __init__(self, results: Results, root: Path) -> None:
        self.root = os.path.abspath(root)  # noqa: PTH100 (a link keeps its own name)
        self._homes: dict[Path, Entry] = {}
        grouped: dict[Path | None, list[Entry]] = defaultdict(list)
        for file, page in results.pages.items():
            entry = self._homes[file] = Entry(self.url_of(file), page)
            grouped[page.source.book.folder if page.source.book else None].append(entry)
        folders = sorted(grouped, key=lambda folder: (folder is None, folder))
        self.volumes = [self._volume(grouped[folder]) for folder in folders]

    def home_of(self, equation: Statement) -> Entry:
        return self._homes[equation.location.file]

    def url_of(self, file: Path) -> str:
        return self._folder_url(os.path.splitext(file)[0])  # noqa: PTH122

    def _folder_url(self, folder: Path | str) -> str:
        names = os.path.relpath(folder, self.root).split(os.sep)  # noqa: PTH206
        return "".join(f"{slug(name)}/" for name in names if name.strip(".")) or "book/"

    def _volume(self, entries: list[Entry]) -> Volume:
        book = entries[0].page.source.book
        url = self._folder_url(book.folder) if book else "other-pages/"
        macros = json.dumps(macro_table(book), sort_keys=True)
        return Volume(url, book, list(_chapters(url, book, entries)), macros)


def _numbered(book: Book | None, key: str) -> dict[str, str]:
    return {number.value: plain(text) for number, text in getattr(book, key, ())}


def _chapters(url: str, book: Book | None, entries: list[Entry]) -> Iterator[Chapter]:
    titles, section_titles, counts = (
        _numbered(book, key) for key in ("chapters", "sections", "exercises")
    )
    grouped: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda e: (number_key(next(iter(e.tags), "")), e.url)):
        grouped[entry.chapter].append(entry)
    for number in [*titles, *sorted(grouped.keys() - titles.keys(), key=number_key)]:
        if number not in grouped:
            continue
        sections: dict[str, list[Entry]] = defaultdict(list)
        for entry in grouped[number]:
            if not entry.exercise:
                sections[entry.section].append(entry)
        exercises = [entry for entry in grouped[number] if entry.exercise]
        count = counts.get(number, "")
        yield Chapter(
            url=f"{url}chapter-{slug(number) or 'other'}/",
            number=number,
            title=titles.get(number, ""),
            sections=[
                Section(section, section_titles.get(section, ""), sections[section])
                for section in sorted(sections, key=number_key)
            ],
            exercises=sorted(exercises, key=lambda entry: number_key(entry.exercise)),
            exercise_count=int(count) if re.fullmatch(r"[0-9]{1,3}", count) else 0,
        )
