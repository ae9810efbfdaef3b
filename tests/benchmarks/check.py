"""CPU time of `gyokan check` beside `simplify` and, if installed, Math-Verify, on the same steps.

    python tests/benchmarks/check.py PATH...

Only files whose every step can be put to SymPy count. Each peer gets 10 s of CPU time a step and
is spared start-up and parsing; Gyokan's total is the whole command, cold, with one worker.
"""

import signal
import statistics
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import sympy
from peer import sides
from timing import cost_of

from gyokan.check.chains import written
from gyokan.check.document import Chain
from gyokan.check.judge import judge
from gyokan.check.reading import read_page
from gyokan.spec.discovery import find_pages
from gyokan.spec.loading import parse_page
from gyokan.spec.source import read_text

CAP_SECONDS = 10


class Capped(BaseException):
    """Not an `Exception`, which SymPy would swallow."""


def stop(*_):
    raise Capped


def timed(work, *arguments):
    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, CAP_SECONDS)
    start, result = time.process_time(), None
    with suppress(Capped, Exception):
        result = work(*arguments)
    signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - start, result


def read(file):
    return read_page(parse_page(read_text(file), file)).document


def comparable(paths):
    """Each file's document, and its steps as pairs for SymPy."""
    for file in find_pages(paths):
        with suppress(Exception):
            document = read(file)
            if document.steps and not document.diagnostics:
                yield document, [sides(step.argument.claim) for step in document.steps]


def by_simplify(left, right):
    difference = sympy.simplify((left - right).doit())
    return difference == 0 or bool(
        getattr(difference, "is_ZeroMatrix", False) or getattr(difference, "is_zero_matrix", False)
    )


def by_gyokan(document):
    """Reading, probing and proving one file, start-up apart."""
    return [
        judge(step.argument).outcome.verdict == "proved" for step in read(document.page.file).steps
    ]


def latex_pairs(document):
    for chain in (block for block in document.root.blocks if isinstance(block, Chain)):
        texts = [
            written(line.formula, link.tree) for line in chain.lines for link in line.formula.links
        ]
        yield from pairwise(texts)


def command_seconds(files):
    return cost_of("-m", "gyokan", "check", "--no-cache", "--jobs", 1, *files, statuses=(0, 1)).cpu


def row(name, runs, total=None):
    seconds = [spent for spent, _ in runs]
    shown = sum(bool(result) for _, result in runs)
    print(
        f"{name:12} {len(runs):5} {total or sum(seconds):9.1f} {1000 * statistics.median(seconds):10.1f} {shown:12}"
    )


def main(paths):
    cases = list(comparable(paths))
    print(f"{'':12} steps   total s  median ms  shown equal")
    files = [timed(by_gyokan, document) for document, _ in cases]
    steps = [(spent / len(proved), each) for spent, proved in files if proved for each in proved]
    row("gyokan", steps, command_seconds([document.page.file for document, _ in cases]))
    row("simplify", [timed(by_simplify, *pair) for _, pairs in cases for pair in pairs])
    with suppress(ImportError):
        from math_verify import parse, verify

        pairs = [
            [parse(f"${tex}$") for tex in pair]
            for document, _ in cases
            for pair in latex_pairs(document)
        ]
        row("Math-Verify", [timed(verify, *pair) for pair in pairs])


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
