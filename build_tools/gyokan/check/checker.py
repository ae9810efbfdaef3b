"""Runs the whole check: read the files, judge what the cache does not know, settle citations."""

import json
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from gyokan.check.argument import Argument, Judgement
from gyokan.check.claim import Claim, Counterexample
from gyokan.check.document import Document, Step
from gyokan.check.library import Library
from gyokan.check.results import Results
from gyokan.check.store import Store, code_version, digest, from_json
from gyokan.check.verdict import Outcome, Verdict, settled, weakest
from gyokan.check.workers import MOST_CPU_SECONDS, Workers, collect_seldom
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.notation.tree import TRUE
from gyokan.spec.discovery import find_pages
from gyokan.spec.records import Page

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Question:
    """Work for a worker, whose answer is text. `content` must hold all that the answer rests on."""

    content: str
    work: Callable[..., str]
    arguments: tuple[object, ...]


def _judge(argument: Argument) -> str:
    from gyokan.check.judge import judge  # only a worker pays for the judges' imports

    return json.dumps(asdict(judge(argument)))


def _decoded(text: str) -> Judgement:
    data = from_json(text)
    outcome, found = data["outcome"], data["outcome"]["counterexample"]
    outcome["verdict"] = Verdict(outcome["verdict"])
    outcome["counterexample"] = Counterexample(**found) if found else None
    return Judgement(Outcome(**outcome), data["needs"])


def _cut_short(error: BaseException) -> Judgement:
    limits = f"a step may take {MOST_CPU_SECONDS} s of CPU time and 1 GB of memory"
    cause = error if isinstance(error, RuntimeError) else type(error).__name__
    message = f"the check of this step was cut short ({cause}); {limits}"
    return Judgement(Outcome(Verdict.UNDECIDED, message=message, help="take smaller steps"))


class Checker:
    """Keep one alive, and an unchanged file costs nothing. `jobs=0` works in this process."""

    def __init__(self, jobs: int | None = None, use_cache: bool = True) -> None:
        version = code_version("check", "notation", "spec", libraries=("sympy", "flint", "z3"))
        self._store = Store("verdicts", version, enabled=use_cache)
        collect_seldom()
        self._workers = Workers(jobs)
        self._library = Library(self._store)
        self._judged: dict[str, Judgement] = {}
        self._pending: dict[str, Future[str]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._store.close()

    def check(self, paths: Iterable[Path], progress: Progress | None = None) -> Results:
        """The pages that these use are checked too, and are among the results."""
        self._library.refresh()
        unloaded: list[Diagnostic] = []
        for file in find_pages(paths):
            try:
                self._submit_steps(self._library.read(file).document)
            except InputError as error:
                unloaded += error.diagnostics
        documents = [reading.document for reading in self._library.readings]
        return self._results(documents, unloaded, progress)

    def check_draft(self, page: Page) -> Results:
        """A page that differs from its file. It is the last of the documents."""
        self._library.refresh()
        draft = self._library.read_draft(page).document
        return self._results([*(r.document for r in self._library.readings), draft], [], None)

    def warm_up(self) -> None:
        """Start the workers now, so that the first edit of a preview does not wait for them."""
        for _ in range(self._workers.jobs):
            self._workers.submit(_judge, Argument(Claim((), (), TRUE)))

    def answers(self, questions: Sequence[Question]) -> list[str | None]:
        """From the cache or the workers; None where the work was cut short."""
        keys = [digest(question.work.__name__, question.content) for question in questions]
        for key, question in zip(keys, questions, strict=True):
            self._submit(key, question.work, *question.arguments)
        self._wait(None)
        return [self._store.get(key) for key in keys]

    def _submit(self, key: str, work: Callable[..., str], *arguments: object) -> None:
        if key not in self._pending and self._store.get(key) is None:
            self._pending[key] = self._workers.submit(work, *arguments)

    def _submit_steps(self, document: Document) -> None:
        for step in document.steps:
            if step.key not in self._judged:
                self._submit(step.key, _judge, step.argument)

    def _wait(self, progress: Progress | None) -> dict[str, BaseException]:
        """Store what the workers found. A failure is not stored: the next run tries again."""
        pending, self._pending = {future: key for key, future in self._pending.items()}, {}
        failed = {}
        for done, future in enumerate(as_completed(pending), 1):
            if error := future.exception():
                failed[pending[future]] = error
            else:
                self._store.put(pending[future], future.result())
            if progress:
                progress(done, len(pending))
        self._store.flush()
        return failed

    def _judgement(self, step: Step, failed: dict[str, BaseException]) -> Judgement:
        if step.key not in self._judged:
            stored = self._store.get(step.key)
            if stored is None:
                return _cut_short(failed.get(step.key, OSError()))
            self._judged[step.key] = _decoded(stored)
        return self._judged[step.key]

    def _results(
        self, documents: list[Document], unloaded: list[Diagnostic], progress: Progress | None
    ) -> Results:
        for document in documents:
            self._submit_steps(document)
        failed = self._wait(progress)
        outcomes: dict[Step, Outcome] = {}
        for step in (step for document in documents for step in document.steps):
            judged = self._judgement(step, failed)
            # A `show` is as weak as the chains that reach it, even if it could stand without them.
            needed = [
                step.facts[name] for name in (step.facts if step.kind == "show" else judged.needs)
            ]
            behind = weakest(
                *(outcomes[earlier].verdict for fact in needed for earlier in fact.steps)
            )
            outcomes[step] = settled(judged.outcome, behind)
        problems = [*unloaded, *(d for document in documents for d in document.diagnostics)]
        return Results(tuple(documents), outcomes, tuple(dict.fromkeys(problems)))
