"""Work whose answer is text: it comes from the cache, or else from a worker."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, as_completed
from dataclasses import dataclass

from gyokan.check.store import Store, digest
from gyokan.check.workers import CutShortError, Workers

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Question:
    """`content` must hold all that the answer rests on."""

    content: str
    work: Callable[..., str]
    arguments: tuple[object, ...] = ()

    @property
    def key(self) -> str:
        return digest(self.work.__name__, self.content)


class Asked:
    """Questions that the workers have been given, so that other work can go on meanwhile."""

    def __init__(self, questions: Iterable[Question], store: Store, workers: Workers) -> None:
        self._store = store
        self._keys: list[str] = []
        self._answers: dict[str, str | CutShortError] = {}
        self._pending: dict[str, Future[str]] = {}
        for question in questions:
            self._keys.append(key := question.key)
            if key in self._answers or key in self._pending:
                continue
            if (stored := store.get(key)) is None:
                self._pending[key] = workers.submit(question.work, *question.arguments)
            else:
                self._answers[key] = stored

    def answers(self, progress: Progress | None = None) -> list[str | CutShortError]:
        """In the order asked. Work that was cut short is not stored: the next run tries again."""
        keys, self._pending = {future: key for key, future in self._pending.items()}, {}
        for done, future in enumerate(as_completed(keys), 1):
            if error := future.exception():
                self._answers[keys[future]] = CutShortError.because_of(error)
            else:
                self._answers[keys[future]] = future.result()
                self._store.put(keys[future], future.result())
            if progress:
                progress(done, len(keys))
        self._store.flush()
        return [self._answers[key] for key in self._keys]

    @property
    def is_whole(self) -> bool:
        """Whether every question got its answer, so that what is made of them may be kept."""
        return all(isinstance(answer, str) for answer in self.answers())


Ask = Callable[[Iterable[Question]], Asked]
