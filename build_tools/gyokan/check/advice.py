"""For a refuted step, the one citation or condition under which it would hold."""

from collections.abc import Iterator
from itertools import islice

from gyokan.check.argument import Argument
from gyokan.check.claim import Claim, Effort
from gyokan.check.posing import declared_in, restated
from gyokan.check.probe import has_admitted_point, probe
from gyokan.check.prove import prove
from gyokan.notation import tree as t
from gyokan.notation.declarations import for_all
from gyokan.notation.printer import to_latex
from gyokan.notation.scope import symbol_of
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

_MOST_CANDIDATES = 8


def advice_for(argument: Argument) -> str:
    claim = argument.claim
    for name, assumption in argument.uncited:
        if _holds_given(claim, assumption):
            return f"it holds with `by: {name}`"
    candidates = (c for c in dict.fromkeys(_candidates(claim)) if c not in claim.conditions)
    for condition in islice(candidates, _MOST_CANDIDATES):
        if _holds_given(claim, condition):
            return f"it holds if {_described(condition)}: add that to `let`"
    return ""


def _described(condition: Expr) -> str:
    if isinstance(condition, t.And):
        return " and ".join(map(_described, condition.statements))
    if isinstance(condition, t.Is):
        quality = "positive definite" if condition.quality == "definite" else condition.quality
        return f"`{to_latex(condition.operand)}` is {quality}"
    return f"`{to_latex(condition)}`"


def _holds_given(claim: Claim, condition: Expr) -> bool:
    added = condition.statements if isinstance(condition, t.And) else (condition,)
    narrower = restated(claim, claim.goal, *added)
    return (
        not probe(narrower, Effort.SCREEN).counterexample
        and has_admitted_point(narrower.declarations, narrower.conditions)
        and prove(narrower) is not None
    )


def _candidates(claim: Claim) -> Iterator[Expr]:
    """What would make each part defined, then signs, symmetry and independence."""
    declared = declared_in(claim)
    needs = dict.fromkeys(filter(None, map(_domain, walk(claim.goal))))
    open_needs = [
        need
        for need in needs
        if free_names(need)
        and free_names(need) <= declared.keys()
        and not prove(restated(claim, need))
    ]
    yield from open_needs
    used = [d for d in claim.declarations if d.name in free_names(claim.goal)]
    signs: list[Expr] = []
    has_branches = any(
        _domain(node) or (isinstance(node, t.Function) and node.name == "abs")
        for node in walk(claim.goal)
    )
    is_ordered = not isinstance(claim.goal, t.Relation) or claim.goal.operator != "="
    for declaration in used:
        symbol = symbol_of(declaration)
        if declaration.kind == "real" and is_scalar(symbol) and (has_branches or is_ordered):
            sign = for_all(declaration.ranges, t.Relation(">", symbol, t.ZERO))
            if not prove(restated(claim, sign)):
                signs.append(sign)
        elif (
            declaration.kind == "real"
            and symbol.rows == symbol.columns != t.ONE
            and not symbol.indices
        ):
            yield t.Is("symmetric", symbol)
    if 1 < len(signs) <= 3:
        yield from (*signs, t.And(tuple(signs)))
    else:
        yield from signs[:3]
    if len(open_needs) > 1:
        yield t.And(tuple(open_needs))
    random = tuple(symbol_of(d) for d in used if d.kind == "random" and not d.ranges)
    if len(random) > 1:
        yield t.Independent(random)


def _domain(node: Expr) -> Expr | None:
    match node:
        case t.Function("ln" | "gamma", (argument,)):
            return t.Relation(">", argument, t.ZERO)
        case t.Function("sqrt", (argument,)):
            return t.Relation(">=", argument, t.ZERO)
        case t.Quotient(_, divisor) | t.Power(divisor, t.Negate(t.Number())):
            return t.Relation("!=", divisor, t.ZERO)
        case t.Power(base, exponent) if not isinstance(exponent, t.Number):
            return t.Relation(">", base, t.ZERO)
        case t.Inverse(operand):
            return t.Relation("!=", t.Determinant(operand), t.ZERO)
    return None
