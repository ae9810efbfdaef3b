"""Changes the book's checked lines, and holds each mutant that is accepted to a third opinion.

python tests/mutation.py 3000 [SEED]
"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from gyokan.check.checker import Checker
from gyokan.check.document import chains_of
from gyokan.check.judge import judge
from gyokan.check.slips import slips, with_line
from gyokan.notation.printer import to_latex
from gyokan.spec.discovery import find_pages
from independent import is_wrong
from support import in_its_book

BOOK = Path(__file__).parent.parent / "derivations"


def checked_lines(files):
    with Checker(jobs=0, use_cache=False) as checker:
        documents = [in_its_book(checker, file) for file in files]
    return [
        (chain, line)
        for document in documents
        for chain in chains_of(document.root)
        for line in chain.lines
        if line.only_step
    ]


def mutant(chain, line, random):
    """A kind, what was changed, and the argument; each kind that fits the line is equally likely."""
    (step,), tex = line.steps, line.formula.tex
    argument, claim = step.argument, step.argument.claim
    candidates = slips(tex, step.after)
    kind = random.choice([*dict.fromkeys(slip.kind for slip in candidates), "dropped condition"])
    if kind != "dropped condition":
        written = random.choice([slip for slip in candidates if slip.kind == kind]).applied(tex)
        changed = with_line(claim, step.before, written, chain.scope)
        return changed and (kind, written, replace(argument, claim=changed))
    sizes = {size for declared in claim.declarations for size in (declared.rows, declared.columns)}
    droppable = [c for c in claim.conditions if getattr(c, "left", None) not in sizes]
    if not droppable:
        return None
    dropped = random.choice(droppable)
    weaker = replace(claim, conditions=tuple(c for c in claim.conditions if c != dropped))
    citations = tuple(replace(citation, known=False) for citation in argument.citations)
    return kind, to_latex(dropped), replace(argument, claim=weaker, citations=citations)


def mutate(count, seed, files=None):
    """How the mutants fared, and those that were accepted although they are wrong."""
    random = Random(seed)
    lines = checked_lines(files or find_pages([BOOK]))
    tally, escaped = Counter(), []
    while tally.total() < count:
        for chain, line in random.sample(lines, min(len(lines), count - tally.total())):
            if not (made := mutant(chain, line, random)):
                continue
            kind, change, argument = made
            verdict = judge(replace(argument, uncited=())).outcome.verdict
            wrong = is_wrong(argument.claim, random) if verdict.builds else None
            opinion = {
                True: "WRONG",
                False: "also right independently",
                None: "no independent opinion",
            }[wrong]
            tally[f"{verdict.value}, {opinion}" if verdict.builds else verdict.value] += 1
            if wrong:
                escaped.append(
                    f"{line.source.location.file}:{line.source.location.line}: {verdict}: {kind}: {change}"
                )
    return tally, escaped


if __name__ == "__main__":
    fared, wrongly_accepted = mutate(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
    print(*(f"{n:6} {outcome}" for outcome, n in fared.most_common()), *wrongly_accepted, sep="\n")
    sys.exit(bool(wrongly_accepted))
