"""Choices for the part of a line that changes. The checker has refuted each wrong one."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from gyokan.check.claim import Claim, Effort
from gyokan.check.document import Chain, Line
from gyokan.check.questions import Ask, Question
from gyokan.check.slips import Slip, slips, with_line
from gyokan.check.store import from_json, to_json
from gyokan.check.verdict import Counterexample
from gyokan.notation.errors import NotationError
from gyokan.notation.forms import form_of
from gyokan.notation.lines import read_after
from gyokan.notation.scope import Scope
from gyokan.notation.tree import Expr, Span

_FEWEST_WRONG, _MOST_WRONG, _MOST_TRIED = 2, 3, 8
_Wrong = tuple[tuple[str, Counterexample], ...]


@dataclass(frozen=True)
class Exercise:
    """`right` is what stands at `span` in the line's LaTeX."""

    span: Span
    right: str
    wrong: _Wrong


class Practice:
    """The workers start on the choices at once, and `exercises` waits for them."""

    def __init__(self, ask: Ask, chains: Iterable[Chain]) -> None:
        self._spans: dict[Line, Span] = {}
        questions = []
        for read in chains:
            for line in read.lines:
                if (step := line.only_step) and (span := step.change):
                    self._spans[line], tex = span, line.formula.tex
                    arguments = step.argument.claim, step.before, tex, span, read.scope
                    content = repr((step.key, step.before, tex, span, read.scope_key))
                    questions.append(Question(content, _choices, arguments))
        self.asked = ask(questions)

    def exercises(self) -> dict[Line, Exercise]:
        """A line with too few good choices has none."""
        found = {}
        for (line, span), answer in zip(self._spans.items(), self.asked.answers(), strict=True):
            wrong = from_json(answer, _Wrong) if isinstance(answer, str) else ()
            if len(wrong) >= _FEWEST_WRONG:
                found[line] = Exercise(span, line.formula.tex[slice(*span)], wrong)
        return found


def _varied(candidates: list[Slip], seed: str) -> list[Slip]:
    """One of each kind before a second of any."""
    Random(seed).shuffle(candidates)
    kinds = dict.fromkeys(slip.kind for slip in candidates)
    rounds = zip_longest(*([slip for slip in candidates if slip.kind == kind] for kind in kinds))
    return [slip for slip in chain.from_iterable(rounds) if slip]


def _choices(claim: Claim, before: Expr, tex: str, span: Span, scope: Scope) -> str:
    from gyokan.check.probe import probe  # only a worker pays for this import

    start, end = span
    try:  # spans do not travel to a worker, so the line is read again
        tree = read_after(before, tex, scope).links[-1].tree
    except NotationError:  # it needs more of its chain than the line above
        return "[]"
    inside = [slip for slip in slips(tex, tree) if start <= slip.span[0] and slip.span[1] <= end]
    wrong: list[tuple[str, Counterexample]] = []
    seen = {form_of(claim.goal)}
    for slip in _varied(inside, tex):
        if len(wrong) == _MOST_WRONG or len(seen) > _MOST_TRIED:
            break
        line = slip.applied(tex)
        choice = line[start : len(line) - len(tex) + end].strip()
        variant = with_line(claim, before, line, scope) if choice else None
        if variant is None or form_of(variant.goal) in seen:
            continue
        seen.add(form_of(variant.goal))
        found = probe(variant, Effort.SCREEN).counterexample
        if found and "undefined" not in (found.left, found.right):
            wrong.append((choice, found))
    return to_json(wrong)
