"""Derivatives by dual numbers, and by difference quotients at a kink."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flint import ctx, fmpq

from gyokan.check.probe.arithmetic.extrapolation import gap, norm
from gyokan.check.probe.arithmetic.matrices import (
    Value,
    entries_of,
    from_rows,
    map_entries,
    matrix,
    size_of,
    transpose,
)
from gyokan.check.probe.arithmetic.meter import (
    Kink,
    Unclear,
    Undefined,
    Unsettled,
    meter,
    must_settle,
)
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    ZERO,
    Dual,
    Scalar,
    ball,
    reciprocal,
    slope_by,
    two_to,
    varying,
    widened,
)
from gyokan.check.probe.evaluation.algebra import position_of
from gyokan.check.probe.evaluation.limits import agreed, approach
from gyokan.check.probe.evaluation.outcomes import Variate
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.structure import holds_endless, weight
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import differentiated_symbol

_Function = Callable[[Scalar], Value]

_STEPS = fmpq(1, 32), fmpq(1, 512)
_BESIDE = fmpq(1, 1 << 64)


def _by_duals(function: _Function, x: Scalar) -> Value:
    variable = varying(x)
    return map_entries(partial(slope_by, variable=variable), function(variable))


def _slope(function: _Function, x: Scalar, through_limit: bool) -> Value:
    try:
        slope = _by_duals(function, x)
    except Kink:
        if type(x) is Dual:
            raise
        return _at_kink(function, x) if type(x) is fmpq else _at_irrational_kink(function, x)
    if through_limit and meter.estimated and type(x) is fmpq and x in (0, 1, -1):
        _check_by_steps(function, x, slope)
    return slope


def _check_by_steps(function: _Function, x: Scalar, slope: Value) -> None:
    """Duals differentiate under a limit, a series or an integral, which needs it to be uniform.

    At a plain value it may not be. Then the difference quotients do not close in on the slope.
    """
    try:
        here = function(x)
        misses = [entries_of((function(x + h) - here) * (1 / h) - slope) for h in _STEPS]
    except Undefined:
        return
    for rough, fine in zip(*misses, strict=True):
        if abs(ball(fine)) > norm(rough) * HALF + fmpq(1, 1000):
            raise Unsettled


def _at_kink(function: _Function, x: Scalar) -> Value:
    """The value at x stays out of the quotients: if it is an estimate, they would blow that up."""

    def quotient(h: Scalar) -> Value:
        return (function(x + 2 * h) - function(x + h)) * reciprocal(h)

    def is_defined(way: int) -> bool:
        with suppress(Undefined):
            function(x + _BESIDE * way)
            return True
        return False

    here, ways = function(x), list(filter(is_defined, (1, -1)))
    with must_settle():
        agreed([here, *(approach(function, x, way) for way in ways)])
        slopes = [approach(quotient, ZERO, way) for way in ways]
    if len(slopes) < 2:  # at an end of the domain, books differ on whether there is a derivative
        raise Unclear
    return agreed(slopes)


def _at_irrational_kink(function: _Function, x: Scalar) -> Value:
    """A ball cannot be approached for long. Instead, do the values and slopes beside it meet?"""

    def beside(depth: int) -> tuple[Value, Scalar]:
        places = [x + two_to(-depth) * way for way in (1, -1)]
        try:
            values = [function(place) - here for place in places]
        except Undefined:  # an end of the domain
            raise Unclear from None
        above, below = (_by_duals(function, place) for place in places)
        return above, max(gap(above, below), *map(norm, values))

    here = function(x)
    with must_settle():
        (rough, apart), (slope, still_apart) = (beside(int(ctx.prec) // k) for k in (4, 2))
    if still_apart * 2 > apart > two_to(-meter.accuracy):
        meter.tied = True  # so that it is confirmed from nearer
        raise Undefined
    meter.estimated = True
    return map_entries(partial(widened, error=still_apart * 4 + gap(slope, rough)), slope)


def _derivative(expr: t.Derivative, scope: Scope) -> Value:
    symbol = differentiated_symbol(expr)
    index = scope.index(symbol.indices)
    value = scope.member(symbol.name, symbol.indices)
    if type(value) is Variate:
        raise Unclear
    entries, size = entries_of(value), size_of(value)

    def body_with(position: int, entry: Scalar) -> Value:
        meter.spend(2 * weight(expr.body) + len(entries))
        changed = matrix(*size, [*entries[:position], entry, *entries[position + 1 :]])
        inner = scope.with_own_memory(scope.changed((symbol.name, index), changed))
        with meter.dearer(2):
            return inner.value(expr.body)

    positions = list(range(len(entries)))
    if isinstance(expr.variable, t.Entry):
        positions = [position_of(expr.variable, value, scope)]
    through_limit = holds_endless(expr.body)
    slopes = [_slope(partial(body_with, k), entries[k], through_limit) for k in positions]
    if len(slopes) == 1:
        return slopes[0]
    if size_of(slopes[0]) == (1, 1):
        # A column that happens to have one entry still gives a row of derivatives.
        gradient = matrix(*size, slopes)
        return gradient if is_scalar(expr.body) else transpose(gradient)
    return transpose(from_rows([entries_of(slope) for slope in slopes]))


RULES: Rules = {t.Derivative: remembered(_derivative)}
