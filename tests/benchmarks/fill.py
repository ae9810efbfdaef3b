"""How many chains `gyokan fill` refills once their untagged middle lines are deleted.

Usage: python tests/benchmarks/fill.py [PATH...] [--every N] [--show] [--jumps]

A chain is refilled if each of its jumps gets at least one new line, and the checker passes every
step. Chains with no middle line to delete, or with a `trusted` step, are not counted.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from gyokan.author.fill.filling import fill, gaps_in
from gyokan.check.checker import Checker
from gyokan.check.document import chains_of
from gyokan.spec.discovery import find_pages
from gyokan.spec.source import read_text
from jumps import JUMPS
from support import in_its_book
from thinning import page_with, stretches, thinned

CHAPTERS = [Path("derivations/prml/01"), Path("derivations/prml/02")]


def book_cases(checker, paths, every):
    for file in list(find_pages(paths))[::every]:
        text = read_text(file)
        for chain in chains_of(in_its_book(checker, file, text).root):
            is_trusted = any(s.trusted is not None for line in chain.lines for s in line.steps)
            if stretches(chain) and not is_trusted:
                yield file.parent.name, file, *thinned(text, chain)


def other_cases():
    for kind, jumps in JUMPS.items():
        for lets, first, last in jumps:
            text = page_with(lets, first, last)
            yield kind, Path("jump.yaml"), text, [text.count("\n")]


def attempt(checker, file, text, lines, *, show):
    """What became of one chain, and the CPU time of each jump."""
    gaps = [
        g for g in gaps_in(in_its_book(checker, file, text)) if g.line.source.location.line in lines
    ]
    fillings, seconds = [], []
    for gap in gaps:
        start = time.process_time()
        fillings.append(filling := fill(checker, text, gap))
        seconds.append(time.process_time() - start)
        if show:
            print(filling.as_yaml(gap) if filling else f"# {file}: none for {gap.line.formula.tex}")
    if len(gaps) < len(lines) or not all(fillings):
        return "not refilled", seconds
    if not all(filling.proposal.lines for filling in fillings):
        return "one move", seconds
    return "refilled", seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=CHAPTERS)
    parser.add_argument("--every", type=int, default=1, help="take every Nth page")
    parser.add_argument("--show", action="store_true", help="print the lines that are found")
    parser.add_argument("--jumps", action="store_true", help="take the jumps from other books")
    options = parser.parse_args()
    tallies, seconds = {}, []
    with Checker(jobs=0) as checker:
        cases = (
            other_cases() if options.jumps else book_cases(checker, options.paths, options.every)
        )
        for group, *case in cases:
            result, spent = attempt(checker, *case, show=options.show)
            seconds += spent
            for name in (group, "all"):
                tallies.setdefault(name, Counter())[result] += 1
    for name, tally in sorted(tallies.items(), key=lambda item: item[0] == "all"):
        share = tally["refilled"] / tally.total()
        print(
            f"{name}: {tally['refilled']} of {tally.total()} chains refilled ({share:.0%}); "
            f"{tally['one move']} more need no new line"
        )
    print(
        f"CPU time of a jump, checks included: median {median(seconds):.2f} s, most {max(seconds):.1f} s"
    )


if __name__ == "__main__":
    main()
