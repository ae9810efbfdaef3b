"""Induction on an integer that counts terms. A shorter family is again an admitted point."""

from collections.abc import Iterator

from gyokan.check.claim import Claim
from gyokan.check.prove.trees import conjuncts, governed
from gyokan.notation import tree as t
from gyokan.notation.sizes import minus, plus, whole_number
from gyokan.notation.traversal import free_in, free_names, substitute, walk
from gyokan.notation.tree import ONE


def _is_safe(claim: Claim, counter: t.Symbol) -> bool:
    """Whether lowering it by 1 only takes the last members off families."""
    declared = {declaration.name: declaration for declaration in claim.declarations}
    for declaration in claim.declarations:
        if declaration.name in governed(declared, frozenset([counter.name])) - {counter.name}:
            return False
        fixed = [declaration.rows, declaration.columns, *declaration.parameters]
        for limits in declaration.ranges:
            fixed.append(limits.lower)
            if whole_number(minus(limits.upper, counter)) is None:
                fixed.append(limits.upper)
        if counter.name in free_in(fixed):
            return False
    shaped = t.Identity | t.Filled | t.Tabulated | t.Derivative
    nodes = [node for root in (claim.goal, *claim.conditions) for node in walk(root)]
    return not any(isinstance(node, shaped) and counter.name in free_names(node) for node in nodes)


def _least(claim: Claim, counter: t.Symbol) -> int | None:
    """The least value that a plain bound among the conditions leaves it."""
    bounds = []
    for condition in (node for root in claim.conditions for node in conjuncts(root)):
        if isinstance(condition, t.Relation) and condition.operator not in ("=", "!="):
            small, large = condition.left, condition.right
            if ">" in condition.operator:
                small, large = large, small
            if large == counter and (bound := whole_number(small)) is not None:
                bounds.append(bound + ("=" not in condition.operator))
    return max(bounds, default=None)


def inductions(claim: Claim) -> Iterator[list[Claim]]:
    """Lists of claims that together give this one: the start, the descent and the step."""
    goal = claim.goal
    if not isinstance(goal, t.Relation):
        return
    uppers = [node.upper for node in walk(goal) if isinstance(node, t.Sum | t.BigProduct)]
    uppers += [index for node in walk(goal) if isinstance(node, t.Symbol) for index in node.indices]
    if goal.operator != "=":
        uppers += [node.exponent for node in walk(goal) if isinstance(node, t.Power)]
    counted = free_in(uppers)
    for declaration in claim.declarations:
        counter = t.Symbol(declaration.name)
        if declaration.kind != "integer" or declaration.ranges or counter.name not in counted:
            continue
        least = _least(claim, counter)
        if least is None or not _is_safe(claim, counter):
            continue
        lowered = {counter.name: plus(counter, t.Negate(ONE))}
        first = (*claim.conditions, t.Relation("=", counter, t.number(least)))
        later = (*claim.conditions, t.Relation(">", counter, t.number(least)))
        earlier = t.And(tuple([substitute(condition, lowered) for condition in claim.conditions]))
        yield [
            Claim(claim.declarations, first, goal),
            Claim(claim.declarations, later, earlier),
            Claim(claim.declarations, (*later, substitute(goal, lowered)), goal),
        ]
