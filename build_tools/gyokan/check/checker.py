"""Runs the whole check: the workers read and judge what is not cached, and this settles it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Self

from gyokan.check.questions import Ask, Asked, Progress, Question
from gyokan.check.results import Checked, Results, weakest_of
from gyokan.check.sources import Source, Survey
from gyokan.check.store import Store, code_version, from_json
from gyokan.check.synopsis import Synopsis
from gyokan.check.tasks import Arguments, import_all, judge_step, pose_page
from gyokan.check.verdict import Judgement, Outcome, Verdict, settled, weakest
from gyokan.check.workers import LIMITS, CutShortError, Workers, collect_seldom
from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.spec.discovery import find_pages
from gyokan.spec.source import plain_lines


def checker_version() -> str:
    return code_version("check", "notation", "spec", libraries=("sympy", "flint", "z3", "yaml"))


class Checker:
    """A file is read again only if it or a page that it uses has changed.

    `jobs=0` works in this process.
    """

    def __init__(self, jobs: int | None = None, use_cache: bool = True) -> None:
        collect_seldom()
        self._store = Store("verdicts", checker_version(), enabled=use_cache)
        self._workers = Workers(jobs)
        self.ask: Ask = partial(Asked, store=self._store, workers=self._workers)
        # What the store holds too, ready for a preview's next check.
        self._synopses: dict[Path, tuple[Source, Synopsis]] = {}
        self._judgements: dict[str, Judgement] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._store.close()

    def check(self, paths: Iterable[Path], progress: Progress | None = None) -> Results:
        """The pages that these use are checked too, and are among the results."""
        sources, problems = Survey(self.ask, {}).sources(find_pages(paths))
        return self._results(sources, problems, None, progress)

    def check_draft(self, text: str, file: Path) -> Results:
        """A text in place of its file: the last page, or an `InputError` if it cannot load."""
        sources, problems = Survey(self.ask, {file: plain_lines(text)}).sources([file])
        results = self._results(sources, problems, file, None)
        if file not in results.pages:
            raise InputError(*results.diagnostics)
        return results

    def warm_up(self) -> None:
        """Start the workers now, so that the first edit of a preview does not wait for them."""
        for _ in range(self._workers.jobs):
            self._workers.submit(import_all)

    def _results(
        self,
        sources: Sequence[Source],
        problems: list[Diagnostic],
        draft: Path | None,
        progress: Progress | None,
    ) -> Results:
        synopses = {source: self._judged_synopsis(source) for source in sources}
        readings = {
            # A draft's author wants its document next, so it is read in this process.
            source: self._workers.submit(pose_page, source.with_needs(), here=source.file == draft)
            for source, synopsis in synopses.items()
            if synopsis is None
        }
        keys: list[str] = []

        def questions() -> Iterator[Question]:
            for done, source in enumerate(list(readings), 1):
                synopses[source], arguments = self._posed(source, readings.pop(source))
                for key, argument in arguments.items():
                    keys.append(key)
                    yield Question(key, judge_step, (argument,))
                if progress:
                    progress(done, done + len(readings))

        answers = self.ask(questions()).answers(progress)
        judged = {key: _judgement_of(answer) for key, answer in zip(keys, answers, strict=True)}
        judgements = self._judgements | judged
        pages: dict[Path, Checked] = {}
        for source, synopsis in synopses.items():
            assert synopsis is not None
            problems += synopsis.diagnostics
            if synopsis.title:
                _settle(source, synopsis, judgements, pages)
        return Results(pages, tuple(dict.fromkeys(problems)))

    def _judged_synopsis(self, source: Source) -> Synopsis | None:
        """From the cache, if that has a judgement for each of its steps too."""
        known, synopsis = self._synopses.get(source.file, (None, None))
        if source == known:
            return synopsis
        if (stored := self._store.get(source.stamp)) is None:
            return None
        synopsis = from_json(stored, Synopsis)
        for step in synopsis.steps:
            if step.key not in self._judgements:
                if (answer := self._store.get(Question(step.key, judge_step).key)) is None:
                    return None
                self._judgements[step.key] = _judgement_of(answer)
        self._synopses[source.file] = source, synopsis
        return synopsis

    def _posed(
        self, source: Source, reading: "Future[tuple[str, Arguments]]"
    ) -> tuple[Synopsis, Arguments]:
        if error := reading.exception():
            cause = CutShortError.because_of(error)
            message = f"the reading of this file was cut short ({cause}); a file may take {LIMITS}"
            return Synopsis((Diagnostic("limit", Location(source.file), message, "split it"),)), {}
        text, arguments = reading.result()
        self._store.put(source.stamp, text)
        return from_json(text, Synopsis), arguments


def _judgement_of(answer: str | CutShortError) -> Judgement:
    if isinstance(answer, str):
        return from_json(answer, Judgement)
    message = f"the check of this step was cut short ({answer}); a step may take {LIMITS}"
    return Judgement(Outcome(Verdict.UNDECIDED, message=message, help="take smaller steps"))


def _settle(
    source: Source,
    synopsis: Synopsis,
    judgements: Mapping[str, Judgement],
    pages: dict[Path, Checked],
) -> None:
    """Adds the page to those that it uses. A step is no stronger than the facts that it needs."""
    outcomes: dict[int, Outcome] = {}
    pages[source.file] = Checked(source, synopsis, outcomes)
    for step in synopsis.steps:
        judged = judgements[step.key]
        # A `show` is as weak as the chains that reach it, even if it could stand without them.
        needs = step.facts if step.kind == "show" else judged.needs
        behind = weakest(*(weakest_of(pages, *step.facts[name]) for name in needs))
        outcomes[step.serial] = settled(judged.outcome, behind)
