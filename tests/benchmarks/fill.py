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

from gyokan.author.fill.filling import Filling, fill
from gyokan.author.fill.gaps import gaps_in
from gyokan.check.checker import Checker
from gyokan.check.document import chains_of
from gyokan.check.library import read
from gyokan.check.sources import Survey
from gyokan.spec.discovery import find_pages
from jumps import JUMPS
from thinning import page_with, stretches, thinned

CHAPTERS = [Path("derivations/prml/01"), Path("derivations/prml/02")]


def book_cases(checker, paths, every):
    for file in list(find_pages(paths))[::every]:
        page = checker.check([file]).last  # so that no jump pays for the rest of its page
        for chain in chains_of(page.document.root):
            is_trusted = any(s.trusted is not None for line in chain.lines for s in line.steps)
            if stretches(chain) and not is_trusted:
                yield file.parent.name, file, *thinned(page.source.text, chain)


def other_cases():
    for kind, jumps in JUMPS.items():
        for lets, first, last in jumps:
            text = page_with(lets, first, last)
            yield kind, Path("jump.yaml"), text, [text.count("\n")]


def attempt(checker, file, text, lines, *, show):
    """What became of one chain, and the CPU time and the place of each jump."""
    source = Survey(checker.ask, {file: text}).sources([file])[0][-1]
    gaps = [gap for gap in gaps_in(read(source)) if gap.location.line in lines]
    fillings, seconds = [], []
    for gap in gaps:
        start, place = time.process_time(), f"{file}:{gap.location.line}"
        found = fill(checker, source, [gap])[gap]
        seconds.append((time.process_time() - start, place))
        fillings += [found] if isinstance(found, Filling) else []
        if show:
            print(found.as_yaml(gap) if isinstance(found, Filling) else f"# {place}: none")
            print(f"# {seconds[-1][0]:.1f} s", flush=True)
    if len(fillings) < len(lines):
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
    with Checker(jobs=0, use_cache=False) as checker:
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
    middle, (most, place) = median(spent for spent, _ in seconds), max(seconds)
    print(
        f"CPU time of a jump, checks included: median {middle:.2f} s, most {most:.1f} s ({place})"
    )


if __name__ == "__main__":
    main()
