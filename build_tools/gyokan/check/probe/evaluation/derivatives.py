"""Derivatives by dual numbers, and by difference quotients at a kink."""

from collections.abc import Callable
from functools import partial

from gyokan.check.probe.arithmetic.matrices import (
    Value,
    entries_of,
    from_rows,
    map_entries,
    matrix,
    size_of,
    transpose,
)
from gyokan.check.probe.arithmetic.meter import Kink, Unclear, meter
from gyokan.check.probe.arithmetic.scalars import ZERO, Dual, Scalar, reciprocal, slope_by, varying
from gyokan.check.probe.evaluation.algebra import position_of
from gyokan.check.probe.evaluation.limits import approach
from gyokan.check.probe.evaluation.outcomes import Variate
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.structure import weight
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import differentiated_symbol


def _slope(function: Callable[[Scalar], Value], x: Scalar) -> Value:
    variable = varying(x)
    try:
        return map_entries(partial(slope_by, variable=variable), function(variable))
    except Kink:
        if type(x) is Dual:
            raise
    here = function(x)
    return approach(lambda h: (function(x + h) - here) * reciprocal(h), ZERO, 0, lenient=True)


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
        whole = {**scope.values[symbol.name], index: changed} if index else changed
        inner = scope.binding({symbol.name: whole})
        inner.memory = {}
        with meter.dearer(2):
            return inner.value(expr.body)

    positions = list(range(len(entries)))
    if isinstance(expr.variable, t.Entry):
        positions = [position_of(expr.variable, value, scope)]
    slopes = [_slope(partial(body_with, position), entries[position]) for position in positions]
    if len(slopes) == 1:
        return slopes[0]
    if size_of(slopes[0]) == (1, 1):
        return transpose(matrix(*size, slopes)) if _is_jacobian(expr) else matrix(*size, slopes)
    return transpose(from_rows([entries_of(slope) for slope in slopes]))


def _is_jacobian(expr: t.Derivative) -> bool:
    """A column that happens to have one entry still gives a row of derivatives."""
    return not is_scalar(expr.body)


RULES: Rules = {t.Derivative: remembered(_derivative)}
