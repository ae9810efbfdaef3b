"""What a worker does for the checker. Each imports its own needs, so that only a worker pays."""

import pickle
from collections.abc import Sequence

from gyokan.check.sources import Source
from gyokan.check.store import to_json
from gyokan.check.synopsis import Synopsis
from gyokan.diagnostics import InputError

Arguments = dict[str, bytes]


def pose_page(sources: Sequence[Source]) -> tuple[str, Arguments]:
    """The last source's synopsis, and each step's argument by its key.

    An argument stays pickled until another worker judges it, and is never stored.
    """
    from gyokan.check.library import read

    try:
        document = read(sources[-1])
    except InputError as error:
        return to_json(Synopsis(error.diagnostics)), {}
    arguments = {step.key: pickle.dumps(step.argument) for step in document.steps}
    return to_json(document.synopsis()), arguments


def judge_step(argument: bytes) -> str:
    from gyokan.check.judge import judge

    return to_json(judge(pickle.loads(argument)))


def import_all() -> None:
    import gyokan.check.judge
    import gyokan.check.library  # noqa: F401
