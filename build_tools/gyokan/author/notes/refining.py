"""Guesses that only the checker can settle: which conditions and citations the steps need.

None of them can hide a mistake from the reader, as the page shows each one that is kept.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gyokan.author.notes import needs
from gyokan.author.notes.declaring import GUESS, Declarer
from gyokan.author.notes.draft import Chain, Draft, Formula, Given, Stated, formulas_of, write
from gyokan.author.notes.mentions import names_in
from gyokan.check.checker import Checker
from gyokan.check.reading import read_page
from gyokan.notation import tree as t
from gyokan.notation.printer import to_latex
from gyokan.notation.traversal import free_names, plain_name
from gyokan.spec.loading import parse_page

MOST_TRIALS = 60
MOST_STEPS_TRIED = 1_500  # over all trials
MOST_UNDECIDED = 20  # different ones, over all trials: each can take the checker seconds
_LONGEST_CONDITION = 120
_ALONE = Path("/page.yaml")  # in no book, so that a trial does not look through one


class Faults(NamedTuple):
    """Fewer is better, and the earlier kinds count first."""

    errors: int
    failed: int
    undefined: int
    undecided: int


@dataclass(frozen=True)
class Trial:
    """The checker's answer to one draft."""

    faults: Faults
    failing: list[Formula]


@dataclass(frozen=True)
class _Option:
    """An item that one of the draft's lists might need."""

    target: list[Any]
    item: object

    def add(self) -> None:
        self.target.append(self.item)

    def remove(self) -> None:
        self.target.remove(self.item)


def refine(draft: Draft, declarer: Declarer, checker: Checker) -> None:
    steps = read_page(parse_page(write(draft).text, _ALONE)).document.steps
    sides = (side for step in steps for side in (step.before, step.after) if side)
    found = dict.fromkeys(need for side in sides for need in needs.needs_of(side))
    # A sure need is met at once, unless the notes have their own say about its symbol.
    known = {given.math for given in draft.let}
    sure = [
        n for n in found if n.sure and _spelt(replace(n, condition=needs.REAL), declarer) in known
    ]
    conditions = _conditions(sure, draft, declarer)
    for option in conditions:
        option.add()
    if 0 < len(steps) <= MOST_STEPS_TRIED // 2:  # one trial alone would settle nothing
        _Refiner(draft, declarer, checker).run(conditions, list(found))


class _Refiner:
    """`best` is the trial of the draft as it stands, and `latest` the last that was made."""

    def __init__(self, draft: Draft, declarer: Declarer, checker: Checker) -> None:
        self.draft = draft
        self.declarer = declarer
        self.checker = checker
        self.trials = self.steps = 0
        self.undecided: set[str] = set()
        self.best = self.latest = self.trial()

    def run(self, sure: list[_Option], found: list[needs.Need]) -> None:
        if sure and any(self.best.faults):
            self.take_back_if_worse(sure)
        for formula in self.draft.formulas():
            self.choose_variable(formula)
        assumptions, before = _assumptions_near(self.draft), None
        while self.best.faults != before:  # a citation can uncover a missing condition
            before = self.best.faults
            for formula in list(self.best.failing):
                if not self.is_spent() and formula in self.best.failing:
                    uncited = (a for a in assumptions.get(formula, ()) if a not in formula.by)
                    self.keep_needed([_Option(formula.by, each) for each in uncited])
            if self.best.failing:
                self.keep_needed(_conditions(found, self.draft, self.declarer))

    def trial(self) -> Trial:
        written = write(self.draft)
        results = self.checker.check_draft(written.text, _ALONE)
        self.trials += 1
        self.steps += len(results.steps)
        failed = [(step, outcome) for step, outcome in results.steps if not outcome.verdict.builds]
        self.undecided.update(step.key for step, outcome in failed if not outcome.counterexample)
        found = [outcome.counterexample for _, outcome in failed if outcome.counterexample]
        undefined = sum("undefined" in (each.left, each.right) for each in found)
        lines = dict.fromkeys(step.location.line for step, _ in failed)
        return Trial(
            Faults(len(results.diagnostics), len(failed), undefined, len(failed) - len(found)),
            [written.starts[line] for line in lines if line in written.starts],
        )

    def is_spent(self) -> bool:
        return (
            self.trials >= MOST_TRIALS
            or self.steps >= MOST_STEPS_TRIED
            or len(self.undecided) >= MOST_UNDECIDED
        )

    def improves(self, *, or_equals: bool = False) -> bool:
        if self.is_spent():
            return False
        trial = self.latest = self.trial()
        better = trial.faults < self.best.faults or (or_equals and trial.faults == self.best.faults)
        self.best = trial if better else self.best
        return better

    def attempt(self, options: list[_Option]) -> bool:
        for option in options:
            option.add()
        if self.improves():
            return True
        for option in options:
            option.remove()
        return False

    def take_back_if_worse(self, options: list[_Option]) -> None:
        """Of those that are in the draft already. Then only the needed ones are kept."""
        for option in options:
            option.remove()
        if self.improves():
            self.keep_needed(options)
        else:
            for option in options:
                option.add()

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
            if formula not in trial.failing and trial.faults.errors <= self.best.faults.errors:
                self.best = trial
                return
        formula.free_of = guesses


def _assumptions_near(draft: Draft) -> dict[Formula, tuple[Formula, ...]]:
    """For each line, the assumptions above its chain that share a letter with that chain."""
    above: dict[Formula, set[str]] = {}
    near: dict[Formula, tuple[Formula, ...]] = {}
    for block in draft.body:
        letters = {name.split("_")[0] for f in formulas_of(block) for name in names_in(f.math)}
        if isinstance(block, Stated) and block.key == "assume":
            above[block.formula] = letters
        elif isinstance(block, Chain):
            near |= dict.fromkeys(block.lines, tuple(a for a in above if above[a] & letters))
    return near


def _conditions(found: list[needs.Need], draft: Draft, declarer: Declarer) -> list[_Option]:
    known = {given.math for given in draft.let}
    texts = dict.fromkeys(filter(None, (_spelt(need, declarer) for need in found)))
    return [_Option(draft.let, Given(text, GUESS)) for text in texts if text not in known]


def _spelt(need: needs.Need, declarer: Declarer) -> str | None:
    """None if it is long, or about a bound variable."""
    subject = need.subject
    if isinstance(subject, t.Symbol) and subject.indices:
        return declarer.ranged(subject.name.rpartition("_")[0], need.condition)
    if isinstance(subject, t.Entry) and isinstance(subject.operand, t.Symbol):
        return declarer.ranged(subject.operand.name, need.condition)
    if any(plain_name(name) != name for name in free_names(subject)):
        return None
    text = to_latex(subject)
    if need.condition == needs.INVERTIBLE and not isinstance(subject, t.Symbol):
        text = f"({text})"
    return need.condition.format(text) if len(text) <= _LONGEST_CONDITION else None
