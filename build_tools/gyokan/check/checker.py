"""Runs the whole check: read the files, judge what the cache does not know, settle citations."""

import json
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from gyokan.check.argument import Argument, Judgement
from gyokan.check.claim import Claim, Counterexample
from gyokan.check.document import Document, Step
from gyokan.check.library import Library
from gyokan.check.results import Results
from gyokan.check.store import Store, code_version, digest
from gyokan.check.verdict import Outcome, Verdict, settled, weakest
from gyokan.check.workers import MOST_CPU_SECONDS, Workers
from gyokan.diagnostics import Diagnostic, InputError
from gyokan.spec.discovery import find_pages
from gyokan.spec.records import Page

Progress = Callable[[int, int], None]


def _judge(argument: Argument) -> Judgement:
    from gyokan.check.judge import judge  # only a worker pays for the judges' imports

    return judge(argument)


def _refute(claim: Claim) -> Judgement:
    from gyokan.check.judge import refute

    return refute(claim)


def _decoded(text: str) -> Judgement:
    def tuples(value: Any) -> Any:
        return tuple(map(tuples, value)) if isinstance(value, list) else value

    data = json.loads(text, object_hook=lambda fields: {k: tuples(v) for k, v in fields.items()})
    outcome, found = data["outcome"], data["outcome"]["counterexample"]
    outcome |= {
        "verdict": Verdict(outcome["verdict"]),
        "counterexample": found and Counterexample(**found),
    }
    return Judgement(Outcome(**outcome), data["needs"])


class Checker:
    """Keep one alive, and an unchanged file costs nothing. `jobs=0` works in this process."""

    def __init__(self, jobs: int | None = None, use_cache: bool = True) -> None:
        version = code_version("check", "notation", "spec", libraries=("sympy", "flint", "z3"))
        self._store = Store("verdicts", version, enabled=use_cache)
        self._workers = Workers(jobs)
        self._library = Library(self._store)
        self._judged: dict[Step, Judgement] = {}
        self._pending: dict[str, Future[Judgement]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._store.close()

    def check(self, paths: Iterable[Path], progress: Progress | None = None) -> Results:
        """The pages that these use are checked too, and are among the results."""
        self._library.refresh()
        unloaded: list[Diagnostic] = []
        keys: dict[Step, str] = {}
        for file in find_pages(paths):
            try:
                self._submit_steps(self._library.read(file).document, keys)
            except InputError as error:
                unloaded += error.diagnostics
        documents = [reading.document for reading in self._library.readings]
        return self._results(documents, unloaded, keys, progress)

    def check_draft(self, page: Page) -> Results:
        """A page that differs from its file. It is the last of the documents."""
        self._library.refresh()
        draft = self._library.read_draft(page).document
        return self._results([*(r.document for r in self._library.readings), draft], [], {}, None)

    def refute(self, claims: Sequence[Claim]) -> list[Counterexample | None]:
        """A quick search for a counterexample to each, with no attempt at a proof."""
        keys = [self._submit(_refute, claim) for claim in claims]
        failed = self._wait(None)
        return [self._judgement(key, failed).outcome.counterexample for key in keys]

    def _submit(self, work: Callable[[Any], Judgement], question: Argument | Claim) -> str:
        key = digest(repr(question))
        if key not in self._pending and self._store.get(key) is None:
            self._pending[key] = self._workers.submit(work, question)
        return key

    def _submit_steps(self, document: Document, keys: dict[Step, str]) -> None:
        for step in document.steps:
            if step not in self._judged and step not in keys:
                keys[step] = self._submit(_judge, step.argument)

    def _wait(self, progress: Progress | None) -> dict[str, BaseException]:
        """Store what the workers found. A failure is not stored: the next run tries again."""
        pending, self._pending = {future: key for key, future in self._pending.items()}, {}
        failed = {}
        for done, future in enumerate(as_completed(pending), 1):
            if error := future.exception():
                failed[pending[future]] = error
            else:
                self._store.put(pending[future], json.dumps(asdict(future.result())))
            if progress:
                progress(done, len(pending))
        self._store.flush()
        return failed

    def _judgement(self, key: str, failed: dict[str, BaseException]) -> Judgement:
        if (stored := self._store.get(key)) is not None:
            return _decoded(stored)
        cause = type(failed.get(key)).__name__
        limits = f"a step may take {MOST_CPU_SECONDS} s of CPU time and 1 GB"
        message = f"the check of this step was cut short ({cause}); {limits}"
        return Judgement(Outcome(Verdict.UNDECIDED, message=message, help="take smaller steps"))

    def _results(
        self,
        documents: list[Document],
        unloaded: list[Diagnostic],
        keys: dict[Step, str],
        progress: Progress | None,
    ) -> Results:
        for document in documents:
            self._submit_steps(document, keys)
        failed = self._wait(progress)
        judged = self._judged | {step: self._judgement(key, failed) for step, key in keys.items()}
        outcomes: dict[Step, Outcome] = {}
        for step in (step for document in documents for step in document.steps):
            # A `show` is as weak as the chains that reach it, even if it could stand without them.
            needs = step.facts if step.kind == "show" else judged[step].needs
            behind = {
                name: weakest(*(outcomes[s].verdict for s in step.facts[name].steps))
                for name in needs
            }
            outcomes[step] = settled(judged[step].outcome, behind)
        live = self._library.steps()
        self._judged = {s: j for s, j in judged.items() if s in live and keys.get(s) not in failed}
        problems = [*unloaded, *(d for document in documents for d in document.diagnostics)]
        return Results(tuple(documents), outcomes, tuple(dict.fromkeys(problems)))
