"""The pieces of a derivation's page that take its document to make, kept between builds.

The rest of a page, such as its neighbours and the pages that use it, comes from the synopses
and is set afresh each time. So an edit costs only the pages that it bears on.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from gyokan.check.checker import checker_version
from gyokan.check.document import Figure, chains_of
from gyokan.check.moves.explaining import reason_questions
from gyokan.check.practice import Practice
from gyokan.check.questions import Ask
from gyokan.check.results import Results
from gyokan.check.store import Store, code_version, digest, from_json, to_json
from gyokan.diagnostics import InputError
from gyokan.site import plots, rows, search
from gyokan.site.outline import Entry
from gyokan.site.quiz import quiz_of
from gyokan.site.sheet import Sheet
from gyokan.site.templating import render_body
from gyokan.site.typesetter import typesetter_version
from gyokan.site.words import Words


@dataclass(frozen=True)
class _Body:
    """With what it left on its sheet."""

    html: str
    rules: list[str]
    headings: list[tuple[str, str]]
    links: list[tuple[str, str, str]]


@dataclass(frozen=True)
class _Slot:
    """A page has one for each piece, so that the cache does not grow with every edit."""

    store: Store
    key: str
    stamp: str

    def get(self) -> str | None:
        stamp, _, text = (self.store.get(self.key) or "").partition(" ")
        return text if stamp == self.stamp else None

    def put(self, text: str) -> None:
        self.store.put(self.key, f"{self.stamp} {text}")


class Compositor:
    def __init__(self, ask: Ask, *, use_cache: bool) -> None:
        own = code_version("site", "report", libraries=("jinja2", "markdown", "nh3", "pymdownx"))
        version = digest(own, checker_version(), typesetter_version())[:16]
        self._ask, self._store = ask, Store("pages", version, enabled=use_cache)

    def close(self) -> None:
        self._store.close()

    def body(self, sheet: Sheet, results: Results, words: Words) -> Markup:
        """From the problem to the last block, with its glyphs and headings added to the sheet."""
        assert sheet.entry is not None
        page = sheet.entry.page
        verdicts = page.outcomes, [results.verdict_of(used) for used in page.synopsis.references]
        slot = self._slot("body", sheet.entry, sheet.outline.root, words["language"], verdicts)
        kept = slot.get()
        body = from_json(kept, _Body) if kept else None
        if body is None or any(sheet.link(kind, text) != html for kind, text, html in body.links):
            body = self._set_body(sheet, results, words, slot)
        sheet.rules.update(body.rules)
        sheet.headings = body.headings
        return Markup(body.html)

    def start_quiz(self, sheet: Sheet) -> Callable[[], str]:
        assert sheet.entry is not None
        slot = self._slot("quiz", sheet.entry)
        if kept := slot.get():
            return lambda: kept
        chains = list(chains_of(sheet.entry.page.document.root))
        practice = Practice(self._ask, chains)

        def finish() -> str:
            quiz = to_json(quiz_of(chains, practice.exercises(), sheet))
            if practice.asked.is_whole:
                slot.put(quiz)
            return quiz

        return finish

    def text(self, entry: Entry) -> str:
        """For the search."""
        slot = self._slot("text", entry)
        if (text := slot.get()) is None:
            slot.put(text := search.text_of(entry))
        return text

    def _slot(self, piece: str, entry: Entry, *inputs: object) -> _Slot:
        source = entry.page.source
        stamp = digest(source.stamp, entry.url, repr(inputs))
        return _Slot(self._store, digest(piece, str(source.file.absolute())), stamp)

    def _set_body(self, outer: Sheet, results: Results, words: Words, slot: _Slot) -> _Body:
        sheet = outer.blank()
        assert sheet.entry is not None
        document = sheet.entry.page.document
        questions = reason_questions(chains_of(document.root), words["language"])
        asked = self._ask(questions.values())
        reasons = zip(questions, asked.answers(), strict=True)
        html = render_body(
            sheet=sheet,
            words=words,
            results=results,
            entry=sheet.entry,
            document=document,
            reasons={line: text for line, text in reasons if text and isinstance(text, str)},
            draw=partial(_drawing, sheet=sheet, ask=self._ask),
            row_of=partial(rows.row_of, sheet=sheet, results=results),
            column_of=partial(rows.column_of, sheet=sheet, results=results),
        )
        links = [(*citation, str(link)) for citation, link in sheet.links.items()]
        body = _Body(html, sorted(sheet.rules), sheet.headings, links)
        if asked.is_whole and not sheet.problems:
            slot.put(to_json(body))
        outer.problems += sheet.problems
        return body


def _drawing(figure: Figure, sheet: Sheet, ask: Ask) -> plots.Drawing | None:
    try:
        return plots.draw(figure, ask)
    except InputError as error:
        sheet.problems.extend(error.diagnostics)
        return None
