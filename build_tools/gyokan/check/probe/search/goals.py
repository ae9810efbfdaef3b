"""Whether a goal holds at a point, with the two values that show it."""

from collections.abc import Sequence
from typing import Any

from gyokan.check.probe.arithmetic.matrices import entries_of, equal
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, Unsettled
from gyokan.check.probe.arithmetic.scalars import ONE, Scalar, compare, reciprocal, sign
from gyokan.check.probe.evaluation.outcomes import Unfixed, in_every_outcome
from gyokan.check.probe.evaluation.scope import Scope
from gyokan.check.probe.evaluation.statements import holds, related
from gyokan.notation import tree as t
from gyokan.notation.tree import Expr

# Each is a value, a truth, or None for undefined.
Sides = tuple[Any, Any]
Scaling = t.Proportional | t.UpToConstant


def _both(left: Expr, right: Expr, scope: Scope) -> Sides:
    """One undefined side settles the matter, even if the other is out of reach."""
    values: list[Any] = []
    unclear: list[type[Unclear]] = []
    for side in (left, right):
        try:
            values.append(scope.paid_value(side))
        except Undefined:
            values.append(None)
        except Unclear as error:
            values.append("not computed")
            unclear.append(type(error))
    if unclear and not _is_undefined(values):
        raise Unsettled if Unsettled in unclear else Unclear
    return values[0], values[1]


def _is_undefined(sides: Sequence[Any]) -> bool:
    return any(side is None for side in sides)


def judge_statement(goal: Expr, scope: Scope) -> tuple[bool, Sides]:
    if isinstance(goal, t.Relation):
        for sides in in_every_outcome(lambda inner: _both(goal.left, goal.right, inner), scope):
            if _is_undefined(sides) or not related(goal.operator, *sides):
                return False, sides
        return True, sides
    if isinstance(goal, t.Implies | t.Iff):
        left = holds(goal.left, scope)
        if not left and isinstance(goal, t.Implies):
            return True, (False, False)
        right = holds(goal.right, scope)
        return left == right, (left, right)
    truth = holds(goal, scope)
    return truth, (True, truth)


def read_sides(goal: Scaling, scope: Scope) -> Sides:
    try:
        return _both(goal.left, goal.right, scope)
    except Unfixed:
        raise Unclear from None


def compare_constants(goal: Scaling, readings: Sequence[Sides]) -> tuple[bool, Sides]:
    """At one point, whether some constant will do; at two, whether the same one does."""
    if _is_undefined(readings[0]):
        return False, readings[0]
    if isinstance(goal, t.UpToConstant):
        (left, right), (other_left, other_right) = readings[0], readings[-1]
        same = len(readings) == 1 or equal(left + other_right, other_left + right)
        return same, (left - right, other_left - other_right)
    factors = [_factor(*sides) for sides in readings]
    if any(factor is False for factor in factors):
        return False, readings[0]
    known = [factor for factor in factors if factor is not True]
    return len(known) < 2 or compare(*known) == 0, (known[0], known[-1]) if known else (ONE, ONE)


def _factor(left: Any, right: Any) -> Scalar | bool:
    """The positive c with left = c right; True if any will do, and False if none."""
    for a, b in zip(entries_of(left), entries_of(right), strict=True):
        if sign(a) != sign(b):
            return False
        if sign(b):
            factor = a * reciprocal(b)
            return factor if right is b or equal(left, right * factor) else False
    return True
