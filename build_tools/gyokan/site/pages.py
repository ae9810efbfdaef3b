"""The site as a set of addresses, each of which is rendered when it is asked for."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from gyokan.check.results import Results
from gyokan.check.store import to_json
from gyokan.diagnostics import Diagnostic, Location
from gyokan.report.results import notices_of
from gyokan.site import prose, search
from gyokan.site.compositor import Compositor
from gyokan.site.dependencies import dependencies_of
from gyokan.site.outline import Entry, Outline, Volume
from gyokan.site.repository import Repository
from gyokan.site.sheet import Sheet
from gyokan.site.templating import render
from gyokan.site.typesetter import Typesetter
from gyokan.site.words import Words, place_of, words_in
from gyokan.spec.text import Text

ASSETS = "assets/gyokan/"
STYLESHEET = f"{ASSETS}site.css"
SEARCH_INDEX = f"{ASSETS}search.json"
PROGRESS = "progress/"
QUIZ = "practice.json"
_STYLES = Path(__file__).parent / "styles"


@dataclass(frozen=True)
class Written:
    """A hand-written page in the navigation, or with no `url` a group of them."""

    title: str
    url: str | None
    children: Sequence["Written"] = ()

    def holds(self, url: str) -> bool:
        return url == self.url or any(child.holds(url) for child in self.children)


@dataclass(frozen=True)
class Settings:
    name: str
    root: Path  # the folder of derivations
    repository: Repository | None = None
    copyright: str = ""
    is_preview: bool = False


@dataclass(frozen=True)
class Rendered:
    """What the theme puts together as one page. All but `language` is HTML."""

    language: str
    head: str
    header: str
    navigation: str
    content: str
    footer: str


@dataclass
class Site:
    """`problems` grows as pages are rendered. `written` is for the plugin to fill in."""

    results: Results
    settings: Settings
    typesetter: Typesetter
    compositor: Compositor
    written: Sequence[Written] = ()
    problems: list[Diagnostic] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.outline = Outline(self.results, self.settings.root)
        self.notices = notices_of(self.results)
        self._books = [volume for volume in self.outline.volumes if volume.book]
        self.pages: dict[str, Callable[[], Rendered]] = {}
        self._derivations: dict[str, tuple[Volume, Entry]] = {}
        self._add(PROGRESS, "progress")
        for volume in self.outline.volumes:
            self._add(volume.url, "book", volume)
            for chapter in volume.chapters:
                graph = partial(dependencies_of, chapter, self.outline)
                self._add(chapter.url, "chapter", volume, chapter=chapter, dependencies=graph)
                if chapter.equations:
                    self._add(chapter.equations_url, "equations", volume, chapter=chapter)
        for volume in self.outline.volumes:
            for chapter in volume.chapters:
                for entry in chapter.entries:
                    self._add_entry(volume, entry, chapter=chapter)
        for file in sorted(
            {d.location.file for d in self.results.diagnostics} - {*self.results.pages}
        ):
            self._add(self.outline.url_of(file), "unreadable", file=file)

    def refuse_address(self, url: str, file: Path) -> None:
        message = f"another page already has this file's address, {url}"
        self.problems.append(Diagnostic("address", Location(file), message, "rename the file"))

    def written_page(self, url: str, title: str, html: str, source: Text | None) -> Rendered:
        """A page of docs/, from the HTML of its Markdown. The home page gains the contents."""
        sheet = self._sheet(url, self._books[0] if len(self._books) == 1 else None)
        text = source or Text("", Location(self.settings.root))
        body = sheet.fill(prose.mark_formulas(html), text)
        headings = re.findall(r'<h2 id="([^"]+)">(.*?)</h2>', prose.mark_formulas(html))
        sheet.headings = [(anchor, prose.to_text(heading)) for anchor, heading in headings]
        return self._render("written", sheet, title=title, body=body, source=source)

    def missing_page(self, base: str) -> Rendered:
        """It is shown at any address, so its links start from `base`."""
        sheet = self._sheet("", None)
        sheet.base = base
        return self._render("missing", sheet)

    def search_index(self, written: Iterable[tuple[str, str, str]]) -> str:
        """`written` holds the address, title and HTML of each hand-written page."""
        records = [
            search.record_of(
                entry, place_of(entry, self._words(volume)), self.compositor.text(entry)
            )
            for volume in self.outline.volumes
            for entry in volume.entries
        ]
        records += [
            search.record(url, title, prose.to_text(prose.mark_formulas(html)))
            for url, title, html in written
        ]
        return to_json(records)

    def start_quiz(self, url: str) -> Callable[[], str] | None:
        """The workers start on a derivation's practice choices, and the function waits for them."""
        found = self._derivations.get(url)
        return found and self.compositor.start_quiz(self._sheet(url, *found))

    def typeset_derivations(self) -> list[Diagnostic]:
        """Render their pages for nothing but the problems that it brings to light."""
        for url in self._derivations:
            self.pages[url]()
        return self.distinct_problems

    @property
    def distinct_problems(self) -> list[Diagnostic]:
        return sorted(dict.fromkeys(self.problems), key=lambda problem: problem.location)

    def stylesheet(self) -> str:
        own = [file.read_text("utf-8") for file in sorted(_STYLES.glob("*.css"))]
        return "\n".join([self.typesetter.stylesheet(), *own])

    def _add(self, url: str, template: str, volume: Volume | None = None, **context: Any) -> None:
        entry = context.get("entry")
        self.pages.setdefault(
            url, lambda: self._render(template, self._sheet(url, volume, entry), **context)
        )

    def _add_entry(self, volume: Volume, entry: Entry, **context: Any) -> None:
        file, names = entry.page.source.file, entry.url.split("/")
        if entry.url in self.pages or {"index.html", QUIZ} & set(names):
            self.refuse_address(entry.url, file)
            return
        self._add(entry.url, "derivation", volume, entry=entry, file=file, **context)
        self._derivations[entry.url] = volume, entry

    def _sheet(self, url: str, volume: Volume | None, entry: Entry | None = None) -> Sheet:
        return Sheet(url, self.outline, self.typesetter, volume, entry)

    def _words(self, volume: Volume | None) -> Words:
        book = next((v.book for v in (volume, *self._books) if v and v.book), None)
        return words_in(book.language if book else "ja")

    def _render(self, template: str, sheet: Sheet, **context: Any) -> Rendered:
        words = self._words(sheet.volume)
        parts = render(
            template,
            site=self,
            sheet=sheet,
            words=words,
            volume=sheet.volume,
            results=self.results,
            kept_body=partial(self.compositor.body, sheet, self.results, words),
            notices=self.notices,
            **context,
        )
        self.problems.extend(sheet.problems)
        return Rendered(words["language"], **parts)
