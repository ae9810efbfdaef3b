"""Processes that read and judge, and that can be killed when counted effort fails to bound them.

Each has a pipe of its own. The libraries' pools share a queue and its lock, so that one worker
killed at the wrong moment breaks or hangs the rest.
"""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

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


def collect_seldom() -> None:
    """Trees are many and hold no cycles, so looking for garbage as often as usual is wasted."""
    gc.set_threshold(50_000, 20, 100)


def _serve(pipe: "Connection") -> None:
    """A worker's whole life, which ends when the other end of its pipe is closed."""
    global _is_worker
    _is_worker = True
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        soft = min(_MOST_MEMORY_BYTES, sys.maxsize if hard == resource.RLIM_INFINITY else hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
    with suppress(EOFError, OSError):
        while True:
            task = pipe.recv_bytes()
            renew_allowance()
            try:
                work, arguments = pickle.loads(task)
                answer = pickle.dumps(work(*arguments))
            except Exception as error:
                answer = pickle.dumps(CutShortError.because_of(error))
            pipe.send_bytes(answer)


class _Worker:
    def __init__(self) -> None:
        from multiprocessing import get_context, resource_tracker

        if sys.platform != "win32":
            # It inherits this thread's mask, so Ctrl-C cannot catch it half started. Starting
            # the tracker would undo the mask, so that comes first.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        spawn = get_context("spawn")  # forking would copy the typesetter's threads
        self._pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def call(self, work: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        with suppress(EOFError, OSError):
            self._pipe.send((work, arguments))
            if self._pipe.poll(_MOST_WALL_SECONDS):
                return self._pipe.recv()
        self.process.kill()
        self.process.join()
        return CutShortError("its worker was stopped")


class Workers:
    """Started as they are needed. With no jobs, work is done in this process, with no limit."""

    def __init__(self, jobs: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        self.jobs = (cores or 1) if jobs is None else jobs
        self._threads = ThreadPoolExecutor(max(self.jobs, 1))  # each waits on one worker
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._started: list[_Worker] = []
        self._is_closed = False

    def submit(
        self, work: Callable[..., _Result], *arguments: object, here: bool = False
    ) -> "Future[_Result]":
        """The future holds an exception if the work raised one or its worker was killed."""
        if here or not self.jobs:
            done: Future[_Result] = Future()
            done.set_result(work(*arguments))
            return done
        return self._threads.submit(self._call, work, arguments)

    def _call(self, work: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        worker = self._living_worker()
        try:
            answer = worker.call(work, arguments)
        finally:
            self._idle.append(worker)
        if isinstance(answer, CutShortError):
            raise answer
        return answer

    def _living_worker(self) -> _Worker:
        with self._lock:
            if self._is_closed:
                raise CutShortError("the run has ended")
            while self._idle:
                if (worker := self._idle.pop()).process.is_alive():
                    return worker
                self._started.remove(worker)
            self._started.append(_Worker())
            return self._started[-1]

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        for worker in self._started:
            worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._started:
            worker.process.join()
