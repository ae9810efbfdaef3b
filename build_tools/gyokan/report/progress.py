"""A progress bar, on a terminal only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the work done and the total. The bar is gone afterwards."""
    bar: Progress | None = None
    with ExitStack() as stack:

        def advance(done: int, total: int) -> None:
            nonlocal bar
            # Made late, so that a run with nothing to do pays nothing for it.
            if bar is None and done < total and sys.stderr.isatty():
                bar = stack.enter_context(_new_bar(description))
            if bar is not None:
                bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)

        yield advance


def _new_bar(description: str) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    bar = Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task(description)
    return bar
