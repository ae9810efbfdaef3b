"""The one place where the answers of the prover and the probe become a verdict.

A counterexample overrules everything. Nothing is shown unless some point meets the conditions.
`proved` needs a proof that the probe did not contradict; `tested` needs a convincing search.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from gyokan.check.advice import advice_for
from gyokan.check.argument import Argument
from gyokan.check.citing import Cited, Unmet
from gyokan.check.claim import Claim, Effort, Probed
from gyokan.check.posing import independent_parts, restated
from gyokan.check.probe import has_admitted_point, probe
from gyokan.check.prove import prove
from gyokan.check.verdict import Judgement, Outcome, Verdict, weakest
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, IndexRange, Law, for_all, map_support
from gyokan.notation.printer import to_latex
from gyokan.notation.syntax.operators import over
from gyokan.notation.syntax.sets import Bound, Set
from gyokan.notation.traversal import free_names, plain_name, substitute


def judge(argument: Argument) -> Judgement:
    screened = probe(argument.claim, Effort.SCREEN)
    if screened.counterexample:
        return _refuted(argument, screened)
    if argument.met_together and (problem := _contradiction(argument.met_together)):
        return _undecided(problem, "nothing is shown from a contradiction: weaken or drop one")
    if argument.parts:
        return _from_parts(argument, screened)
    cited = Cited(argument, side_verdict)
    unmet = cited.unmet()
    if not unmet and not argument.trusted and (shown := cited.proof()):
        outcome = Outcome(weakest(Verdict.PROVED, shown.strength), shown.methods, screened.points)
        return Judgement(outcome, shown.needs)
    searched = probe(argument.claim, Effort.THOROUGH)
    if searched.counterexample:
        return _refuted(argument, searched)
    if unmet:
        return _not_applicable(unmet)
    if argument.trusted or searched.convincing:
        verdict = Verdict.TRUSTED if argument.trusted else Verdict.TESTED
        return Judgement(Outcome(verdict, points=searched.points))
    reason = f": {searched.note}" if searched.note else ""
    help = "take a smaller step, cite what it needs, or give a reason under `trusted`"
    return _undecided(f"no proof was found, and it could not be tested well enough{reason}", help)


@lru_cache(maxsize=1024)
def side_verdict(claim: Claim) -> Verdict:
    """Of a condition that a cited fact needs."""
    if probe(claim, Effort.SCREEN).counterexample:
        return Verdict.REFUTED
    if prove(claim):
        return Verdict.PROVED
    searched = probe(claim, Effort.THOROUGH)
    return (
        Verdict.TESTED if searched.convincing and not searched.counterexample else Verdict.UNDECIDED
    )


def _refuted(argument: Argument, probed: Probed) -> Judgement:
    help = advice_for(argument)
    return Judgement(Outcome(Verdict.REFUTED, (), probed.points, probed.counterexample, help=help))


def _undecided(message: str, help: str) -> Judgement:
    return Judgement(Outcome(Verdict.UNDECIDED, message=message, help=help))


def _not_applicable(unmet: Unmet) -> Judgement:
    if unmet.condition is None:
        message = f"({unmet.name}) does not fit the values under `with`"
        return _undecided(message, "give each of its symbols a value of the right shape")
    message = f"({unmet.name}) needs `{to_latex(unmet.condition)}`, which is not shown here"
    help = "add that to `let`, cite an assumption that gives it, or name other values under `with`"
    return _undecided(message, help)


def _from_parts(argument: Argument, screened: Probed) -> Judgement:
    verdicts, needs = list[Verdict](), list[str]()
    for name, part in argument.parts:
        judged = judge(part)
        if not judged.outcome.verdict.builds:
            how = "is false" if judged.outcome.verdict == Verdict.REFUTED else "was not shown"
            return _undecided(f"{name} {how}", "derive it above, and name that line here")
        verdicts.append(judged.outcome.verdict)
        needs += judged.needs
    outcome = Outcome(weakest(*verdicts), (argument.method,), screened.points)
    return Judgement(outcome, tuple(dict.fromkeys(needs)))


@lru_cache(maxsize=1024)
def _contradiction(conditions: Claim) -> str:
    return next(filter(None, map(_contradiction_within, independent_parts(conditions))), "")


@lru_cache(maxsize=1024)
def _contradiction_within(part: Claim) -> str:
    if not has_admitted_point(part.declarations, part.conditions):
        listed = ", ".join(f"`{to_latex(condition)}`" for condition in part.conditions)
        return f"no point was found that meets these conditions together: {listed}"
    for declaration in part.declarations:
        if law := declaration.law:
            mass = over(law.variable, law.support, law.density)
            total = for_all(declaration.ranges, t.Relation("=", mass, t.ONE))
            others = tuple(d for d in part.declarations if d is not declaration)
            kept = tuple(c for c in part.conditions if declaration.name not in free_names(c))
            around = replace(part, declarations=others, conditions=kept)
            claim = restated(around, total)
            if not prove(claim) and probe(claim, Effort.SCREEN).counterexample:
                return f"the density of `{plain_name(declaration.name)}` does not integrate to 1"
            if probe(
                _never_negative(around, declaration.ranges, law), Effort.SCREEN
            ).counterexample:
                return f"the density of `{plain_name(declaration.name)}` is negative somewhere"
    return ""


def _never_negative(around: Claim, ranges: Sequence[IndexRange], law: Law) -> Claim:
    """With the family's indices and the law's variable as symbols. It need not be defined."""
    declarations, conditions = list(around.declarations), list[t.Expr]()
    values: dict[str, t.Expr] = {}
    indices = [(index.variable, index.support) for index in ranges]
    for variable, written in (*indices, (law.variable, law.support)):
        support, name = (
            map_support(written, values),
            f"{plain_name(variable.name)}@law{len(values)}",
        )
        values[variable.name] = symbol = replace(variable, name=name)
        kind: Literal["integer", "real"] = "integer" if support.integer else "real"
        declarations.append(Declaration(name, kind, symbol.rows, symbol.columns))
        ends: tuple[Bound, ...] = (">=", support.lower), ("<=", support.upper)
        bounds = tuple(end for end in ends if end[1] not in t.ENDLESS)
        conditions += Set(bounds=bounds, values=support.values).conditions_on(symbol)
    density = substitute(law.density, values)
    goal = t.Implies(t.Relation("<", density, t.ZERO), t.Relation("=", density, t.ZERO))
    return restated(replace(around, declarations=tuple(declarations)), goal, *conditions)
