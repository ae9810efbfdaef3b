"""Work whose answer is text: it comes from the cache, or else from a worker."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from dataclasses import dataclass
from functools import cached_property

from gyokan.check.store import Store, digest
from gyokan.check.workers import CutShortError, Workers, renew_allowance

Progress = Callable[[int, int], None]
_LARGEST_BATCH = 64
_SHARES = 4  # a batch is at most this fraction of what is left for each worker
_ALLOWANCE_IN_A_BATCH = 1 / 2


@dataclass(frozen=True)
class Question:
    """`content` must hold all that the answer rests on."""

    content: str
    work: Callable[..., str]
    arguments: tuple[object, ...] = ()

    @cached_property
    def key(self) -> str:
        return digest(self.work.__name__, self.content)


class Asked:
    """Questions that the workers have been given, so that other work can go on meanwhile.

    Neighbours go to one worker together, since they share work that it remembers. The batches
    shrink towards the end, so that no worker finishes long after the others.
    """

    def __init__(self, questions: Iterable[Question], store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._keys: list[str] = []
        self._answers: dict[str, str | CutShortError] = {}
        self._pending: dict[Future[list[str]], list[Question]] = {}
        unknown: dict[str, Question] = {}
        for question in questions:
            self._keys.append(question.key)
            if (stored := store.get(question.key)) is None:
                unknown[question.key] = question
            else:
                self._answers[question.key] = stored
        self._total = len(self._answers) + len(unknown)
        waiting = deque(unknown.values())
        while waiting:
            size = min(len(waiting) // (_SHARES * max(workers.jobs, 1)) or 1, _LARGEST_BATCH)
            self._submit([waiting.popleft() for _ in range(size)])

    def _submit(self, batch: list[Question]) -> None:
        calls = [(question.work, question.arguments) for question in batch]
        self._pending[self._workers.submit(_answer_each, calls)] = batch

    def answers(self, progress: Progress | None = None) -> list[str | CutShortError]:
        """In the order asked. Work that was cut short is not stored: the next run tries again."""
        while self._pending:
            for future in as_completed(list(self._pending)):
                self._take(future, self._pending.pop(future))
                if progress:
                    progress(len(self._answers), self._total)
        self._store.flush()
        return [self._answers[key] for key in self._keys]

    def _take(self, future: "Future[list[str]]", batch: list[Question]) -> None:
        if (error := future.exception()) is None:
            for question, answer in zip(batch, future.result(), strict=True):
                self._answers[question.key] = answer
                self._store.put(question.key, answer)
        elif len(batch) == 1:
            self._answers[batch[0].key] = CutShortError.because_of(error)
        else:
            for question in batch:
                self._submit([question])

    @property
    def is_whole(self) -> bool:
        """Whether every question got its answer, so that what is made of them may be kept."""
        return all(isinstance(answer, str) for answer in self.answers())


def _answer_each(calls: list[tuple[Callable[..., str], tuple[object, ...]]]) -> list[str]:
    """A batch gives up early on a slow question, which then gets the whole limit by itself."""
    answers = []
    for work, arguments in calls:
        renew_allowance(1 if len(calls) == 1 else _ALLOWANCE_IN_A_BATCH)
        answers.append(work(*arguments))
    return answers


Ask = Callable[[Iterable[Question]], Asked]
