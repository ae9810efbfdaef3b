"""Guesses that only the checker can settle: which conditions and citations the steps need.

None of them can hide a mistake from the reader, as the page shows each one that is kept.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gyokan.author.notes import needs
from gyokan.author.notes.declaring import GUESS, Declarer
from gyokan.author.notes.draft import Chain, Draft, Formula, Given, Stated, write
from gyokan.author.notes.mentions import names_in
from gyokan.check.checker import Checker
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.lowering import lower
from gyokan.notation.printer import to_latex
from gyokan.notation.traversal import free_names, plain_name

MOST_TRIALS = 60
MOST_STEPS_TRIED = 1_500  # over all trials
_LONGEST_CONDITION = 120


@dataclass(frozen=True)
class Trial:
    """The checker's answer to one draft. `faults` is lower for a better draft."""

    faults: tuple[int, int, int, int]  # errors; failed, undefined and undecided steps
    failing: list[Formula]
    trees: list[t.Expr]


@dataclass(frozen=True)
class _Option:
    """An item that one of the draft's lists might need."""

    target: list[Any]
    item: object

    def add(self) -> None:
        self.target.append(self.item)

    def remove(self) -> None:
        self.target.remove(self.item)


class Refiner:
    def __init__(self, draft: Draft, declarer: Declarer, checker: Checker, file: Path) -> None:
        self.draft = draft
        self.declarer = declarer
        self.checker = checker
        self.file = file
        self.trials = self.steps = 0
        self.best = self.latest = self.trial()

    def run(self) -> None:
        found = [need for tree in self.best.trees for need in needs.needs_of(tree)]
        unbounded = {given.math for given in self.draft.let}
        sure = [
            need
            for need in found
            if need.sure and self.spell(replace(need, condition=needs.REAL)) in unbounded
        ]
        if sure:
            self.keep_unless_worse(self.conditions(sure))
        for formula in self.draft.formulas():
            self.choose_variable(formula)
        before = None
        while self.best.faults != before:  # a citation can uncover a missing condition
            before = self.best.faults
            for formula in list(self.best.failing):
                if formula in self.best.failing:
                    self.keep_needed(list(self.citations(formula)))
            if self.best.failing:
                self.keep_needed(self.conditions(found))

    def trial(self) -> Trial:
        written = write(self.draft)
        results = self.checker.check_draft(written.text, self.file)
        self.trials += 1
        steps = results.last.document.steps
        self.steps += len(steps)
        outcomes = [(step, results.outcome(step)) for step in steps]
        failed = [(step, outcome) for step, outcome in outcomes if not outcome.verdict.builds]
        found = [outcome.counterexample for _, outcome in failed if outcome.counterexample]
        undefined = sum("undefined" in (each.left, each.right) for each in found)
        lines = dict.fromkeys(step.location.line for step, _ in failed)
        sides = (side for step in steps for side in (step.before, step.after) if side)
        return Trial(
            (len(results.diagnostics), len(failed), undefined, len(failed) - len(found)),
            [written.starts[line] for line in lines if line in written.starts],
            [core for side in sides for core in _lowered(side)],
        )

    def is_spent(self) -> bool:
        return self.trials >= MOST_TRIALS or self.steps >= MOST_STEPS_TRIED

    def improves(self, *, or_equals: bool = False) -> bool:
        if self.is_spent():
            return False
        trial = self.latest = self.trial()
        better = trial.faults < self.best.faults or (or_equals and trial.faults == self.best.faults)
        self.best = trial if better else self.best
        return better

    def attempt(self, options: list[_Option], *, or_equals: bool = False) -> bool:
        for option in options:
            option.add()
        if self.improves(or_equals=or_equals):
            return True
        for option in options:
            option.remove()
        return False

    def keep_unless_worse(self, options: list[_Option]) -> None:
        if not self.attempt(options, or_equals=True):
            self.keep_needed(options)

    def keep_needed(self, options: list[_Option]) -> None:
        """Add them all and take back each that is idle. If they clash, try each alone."""
        if len(options) > 1 and self.attempt(options):
            for option in reversed(options):
                option.remove()
                if not self.improves(or_equals=True):
                    option.add()
        elif len(options) == 1 or self.latest.faults > self.best.faults:
            for option in options:
                self.attempt([option])

    def choose_variable(self, formula: Formula) -> None:
        guesses = formula.free_of
        for guess in guesses[1:] if formula in self.best.failing else ():
            formula.free_of = [guess]
            if self.is_spent():
                break
            trial = self.trial()
            if formula not in trial.failing and trial.faults[0] <= self.best.faults[0]:
                self.best = trial
                return
        formula.free_of = guesses

    def citations(self, formula: Formula) -> Iterator[_Option]:
        """The assumptions above a line that are about its symbols."""
        assumptions: list[Formula] = []
        for block in self.draft.body:
            if isinstance(block, Stated) and block.key == "assume":
                assumptions.append(block.formula)
            elif isinstance(block, Chain) and formula in block.lines:
                letters = {
                    name.split("_")[0] for each in block.lines for name in names_in(each.math)
                }
                for assumption in assumptions:
                    shared = any(
                        name.split("_")[0] in letters for name in names_in(assumption.math)
                    )
                    if shared and assumption not in formula.by:
                        yield _Option(formula.by, assumption)
                return

    def conditions(self, found: list[needs.Need]) -> list[_Option]:
        known = {given.math for given in self.draft.let}
        texts = dict.fromkeys(filter(None, map(self.spell, found)))
        return [_Option(self.draft.let, Given(text, GUESS)) for text in texts if text not in known]

    def spell(self, need: needs.Need) -> str | None:
        subject = need.subject
        if isinstance(subject, t.Symbol) and subject.indices:
            return self.declarer.ranged(subject.name.rpartition("_")[0], need.condition)
        if isinstance(subject, t.Entry) and isinstance(subject.operand, t.Symbol):
            return self.declarer.ranged(subject.operand.name, need.condition)
        if any(plain_name(name) != name for name in free_names(subject)):
            return None
        text = to_latex(subject)
        if need.condition == needs.INVERTIBLE and not isinstance(subject, t.Symbol):
            text = f"({text})"
        return need.condition.format(text) if len(text) <= _LONGEST_CONDITION else None


def _lowered(side: t.Expr) -> list[t.Expr]:
    try:
        return [lower(side)]
    except NotationError:
        return []
