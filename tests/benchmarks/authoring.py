"""The cost of `gyokan fill` and `gyokan import`, on a page alone and in a generated book.

Usage: python tests/benchmarks/authoring.py [PAGES]

The cache knows the book's tags, as it does after any check, and none of the timed steps.
"""

import os
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from generated_book import chains, write_book
from timing import cost_of

from gyokan.author.notes.importing import MOST_NOTE_CHARACTERS

LET = r"""title: t
let:
  - x \in \mathbb{R}
  - 0 < \mu < 1
  - s > 0
  - M \in \mathbb{N}
  - y_k \in \mathbb{R} \quad (k = 1, \dots, M)
body:
"""
PROSE = r"Let $0 < \mu < 1$ and $s > 0$. The next lines only rearrange the one before them. "
seeds = count(100_000)  # no two inputs share a step, so that no verdict is cached


def some_chains(number):
    return [chains(next(seeds))[index % 3] for index in range(number)]


def page(jumps):
    return LET + "".join(f"  - derive:\n      - {first}\n      - {last}\n" for first, last in jumps)


def jumps(number):
    return page((lines[0], lines[-1]) for lines in some_chains(number))


def hopeless_jump():
    """True, but by no chain of moves."""
    (lines,) = some_chains(1)
    first, last = r" + \arctan s + \arctan\frac{1}{s}", r" + \frac{\pi}{2}"
    return page([(lines[0] + first, lines[-1] + last)])


def notes(number, sentences=1):
    displays = (" \\\\\n&".join(lines) for lines in some_chains(number))
    return "".join(f"{PROSE * sentences}\n\n$$\n{display}\n$$\n\n" for display in displays)


def report(what, file, text, *arguments, status=0):
    file.write_text(text, encoding="utf-8")
    command = "fill" if file.suffix == ".yaml" else "import"
    cost = cost_of("-m", "gyokan", command, file, *arguments, statuses=(status,))
    print(f"{command}, {what}: {cost}", flush=True)


def main():
    pages = int(sys.argv[1]) if sys.argv[1:] else 400
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["GYOKAN_CACHE"] = str(folder / "cache")
        book = write_book(folder / "site", pages) / "derivations/book"
        cost_of("-m", "gyokan", "check", book / "0.yaml")
        for where, place in (("alone", folder), (f"in a book of {pages} pages", book)):
            report(f"one jump, {where}", place / "page.yaml", text := jumps(1))
            report("the same again with --write", place / "page.yaml", text, "--write")
            report(f"12 steps, {where}", place / "notes.md", notes(3))
        for jobs in (1, 2):
            report(f"24 jumps, --jobs {jobs}", folder / "page.yaml", jumps(24), "--jobs", jobs)
        report("a jump that it gives up on", folder / "page.yaml", hopeless_jump(), status=1)
        for number in (18, 180):
            text = notes(number, sentences=2)
            report(f"{4 * number} steps in {len(text):,} characters", folder / "notes.md", text)
        report("past the limit", folder / "notes.md", "x" * (MOST_NOTE_CHARACTERS + 1), status=1)


if __name__ == "__main__":
    main()
