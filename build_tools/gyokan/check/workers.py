"""Processes that read and judge, and that can be killed when counted effort fails to bound them."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from pebble import ProcessPool

_MOST_CPU_SECONDS = 30
_MOST_MEMORY_BYTES = 1 << 30
_MOST_WALL_SECONDS = 20 * _MOST_CPU_SECONDS  # for systems that cannot limit CPU time
LIMITS = f"{_MOST_CPU_SECONDS} s of CPU time and {_MOST_MEMORY_BYTES >> 30} GB of memory"
_Result = TypeVar("_Result")
_is_worker = False


class CutShortError(Exception):
    """Work that raised an exception or whose worker was killed, with the name of the cause."""

    @classmethod
    def because_of(cls, error: BaseException) -> "CutShortError":
        return error if isinstance(error, cls) else cls(type(error).__name__)


def renew_allowance(share: float = 1) -> None:
    """What a worker does from here on may take that share of the limit on CPU time."""
    if _is_worker and sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, share * _MOST_CPU_SECONDS)  # SIGPROF ends the process


def _limited(work: Callable[..., _Result], *arguments: object) -> _Result:
    renew_allowance()
    try:
        return work(*arguments)
    except Exception as error:  # one that cannot be unpickled would take the whole pool down
        raise CutShortError.because_of(error) from None


def collect_seldom() -> None:
    """Trees are many and hold no cycles, so looking for garbage as often as usual is wasted."""
    gc.set_threshold(50_000, 20, 100)


def _start() -> None:
    global _is_worker
    _is_worker = True
    collect_seldom()
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        soft = min(_MOST_MEMORY_BYTES, sys.maxsize if hard == resource.RLIM_INFINITY else hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


class Workers:
    """Started on first use. With no jobs, work is done at once in this process, with no limit."""

    def __init__(self, jobs: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        self.jobs = (cores or 1) if jobs is None else jobs
        self._pool: ProcessPool | None = None

    def submit(
        self, work: Callable[..., _Result], *arguments: object, here: bool = False
    ) -> "Future[_Result]":
        """The future holds an exception if the work raised one or its worker was killed."""
        if here or not self.jobs:
            done: Future[_Result] = Future()
            done.set_result(work(*arguments))
            return done
        if self._pool is None:
            import multiprocessing

            from pebble import ProcessPool

            # Forking would copy the threads of a progress bar or of the typesetter.
            spawn: Any = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(self.jobs, initializer=_start, context=spawn)
        return self._pool.schedule(_limited, [work, *arguments], timeout=_MOST_WALL_SECONDS)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None
