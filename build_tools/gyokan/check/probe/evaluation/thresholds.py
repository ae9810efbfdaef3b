"""Exact values for the parameters that decide whether a limit, a series or an integral settles."""

from contextlib import suppress
from typing import TypeVar

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import whole
from gyokan.check.probe.evaluation.scope import Scope
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names, map_children
from gyokan.notation.tree import Expr

_Binder = TypeVar("_Binder", bound=t.Binder)
_FORMULAS = t.Add, t.Negate, t.Product, t.Quotient, t.Power, t.Function


def at_thresholds(binder: _Binder, scope: Scope) -> _Binder:
    """The binder with 0, 1 or -1 in place of each part of its body that ties with that number.

    An irrational root is known only as a ball. So is sin(a) at the ball around pi/2, and no
    precision tells where the powers of that go. Like any tie, this one is confirmed later.
    """
    numbers = {name: type(scope.values.get(name)) for name in free_names(binder)}
    balls = {name for name, kind in numbers.items() if kind is arb}
    if not balls or not meter.allows_ties:
        return binder
    plain = {name for name, kind in numbers.items() if kind in (arb, fmpq)}
    plain.discard(binder.variable.name)

    def exactly(part: Expr) -> Expr:
        names = free_names(part)
        if names.isdisjoint(balls) or not isinstance(part, _FORMULAS):
            return part
        if not names <= plain or not is_scalar(part):
            return map_children(part, exactly)
        with suppress(Unclear, Undefined):
            if (tied := whole(scope.paid_value(part))) in (-1, 0, 1):
                return t.Negate(t.ONE) if tied < 0 else t.number(tied)
        return part

    return map_children(binder, lambda part: exactly(part) if part is binder.body else part)
