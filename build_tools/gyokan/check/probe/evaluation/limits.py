"""Limits, from values at distances that shrink doubly exponentially."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise

from flint import ctx, fmpq

from gyokan.check.probe.arithmetic.extrapolation import at_infinity, gap, norm
from gyokan.check.probe.arithmetic.matrices import Value, entries_of, equal, map_entries
from gyokan.check.probe.arithmetic.meter import (
    TooCostly,
    Unclear,
    Undefined,
    meter,
    must_settle,
    working_bits,
)
from gyokan.check.probe.arithmetic.scalars import Scalar, ball, certain_sign, two_to, widened
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.series import sequence_limit
from gyokan.check.probe.evaluation.structure import infinite_side
from gyokan.check.probe.evaluation.thresholds import at_thresholds
from gyokan.check.probe.evaluation.waves import QUARTERS, held_still, integer_parts, waves_in
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

Function = Callable[[Scalar], Value]

_DEPTHS = (16, 32, 64, 128, 256, 512, 1024, 2048, 4096)
# Within reach only where nothing cancels, but a small power takes this long to tell.
_FAR_DEPTHS = (1 << 15, 1 << 16, 1 << 17)
# A function may look settled until the distance passes the smallest constant in it.
_LEAST_DEPTH = 256
# Neither an integer nor near one, whatever power of two it is multiplied by.
_OFFSET = fmpq(22, 21)


def _sharp_value(at: Callable[[int], Value], depth: int) -> Value:
    """The value at a depth, with the precision that its cancellations call for."""
    for extra in (0,) if depth in _FAR_DEPTHS else (depth, 3 * depth, 8 * depth):
        try:
            with working_bits(ctx.prec + extra), meter.dearer(1 + extra // 700), meter.sampling():
                value = at(depth)
        except Unclear:
            continue
        bits = meter.certified_bits() - 4 if extra > 3 * depth else meter.accuracy + 8
        if all(ball(x).rad() < (norm(x) + 1) * two_to(-bits) for x in entries_of(value)):
            return value
    raise Unclear


def _settled(at: Callable[[int], Value], least_depth: int) -> Value:
    values: list[Value] = []
    meter.estimated = True
    for depth in _DEPTHS + _FAR_DEPTHS:
        try:
            meter.spend(depth // 64)
            values.append(_sharp_value(at, depth))
        except Undefined:
            if values or depth >= _LEAST_DEPTH:
                _sharp_value(at, 4 * depth)
                raise Unclear from None
            continue
        except (Unclear, TooCostly):
            if len(values) >= 3 and _explodes(values):
                raise Undefined from None
            if depth in _FAR_DEPTHS:
                break
            raise
        if len(values) >= 3 and depth >= least_depth:
            last, before = gap(values[-1], values[-2]), gap(values[-2], values[-3])
            small = (norm(values[-1]) + 1) * two_to(-meter.accuracy)
            if last <= small and (last * 4 <= before or before <= small * two_to(8)):
                return map_entries(partial(widened, error=last * 4 + small / 256), values[-1])
    if len(values) >= len(_DEPTHS):  # it may be closing in like a power of 1 / depth
        rough, fine = (at_infinity(_DEPTHS[k:], values[k : len(_DEPTHS)]) for k in (3, 2))
        if (error := norm(fine - rough)) < (norm(fine) + 1) * two_to(-meter.accuracy):
            return map_entries(partial(widened, error=error * 16), fine)
    if len(values) >= 6 and _wanders(values[: len(_DEPTHS)]) and _wanders(values):
        raise Undefined
    raise Unclear


def _explodes(values: list[Value]) -> bool:
    """Growth that ends in overflow."""
    columns = zip(*map(entries_of, values), strict=True)
    return any(
        all(abs(ball(b)) > (abs(ball(a)) + 1) * two_to(1000) for a, b in pairwise(column))
        for column in columns
    )


def _wanders(values: list[Value]) -> bool:
    """The steps of some entry are as large at the end as they were before, and are not small."""
    for column in zip(*map(entries_of, values), strict=True):
        steps = [abs(ball(b - a)).abs_lower() for a, b in pairwise(column)]
        ups = [certain_sign(b - a) for a, b in pairwise(column)]
        if len(set(ups[-4:])) == 1:
            steady = steps[-1] >= steps[-2] * fmpq(99, 100) and steps[-1] >= steps[-4]
            if steady and steps[-1] * 50 > max(abs(ball(x)).abs_upper() for x in column):
                return True
        elif max(steps[-2:]) * 8 > max(steps) and sum(a != b for a, b in pairwise(ups)) > 1:
            return True
    return False


def approach(function: Function, target: Scalar, way: int) -> Value:
    """The limit at a finite target, from above if `way` is 1 and from below if it is -1."""
    return _settled(lambda depth: function(target + _OFFSET * way / (1 << depth)), _LEAST_DEPTH)


def agreed(values: Sequence[Value]) -> Value:
    """The one limit of several ways to approach it."""
    if not all(equal(values[0], other) for other in values[1:]):
        raise Undefined
    return values[0]


def _afresh(expr: Expr, values: dict[str, Scalar], scope: Scope) -> Value:
    """What was computed at a lower precision is of no use."""
    return scope.with_own_memory(values).paid_value(expr)


def _paths(expr: t.Limit, scope: Scope) -> list[Callable[[int], Scalar]]:
    """Sequences of values of the variable, by depth, along which the body must settle."""
    if way := infinite_side(expr.target):
        # One apart, so that an integer part is both even and odd.
        return [partial(lambda k, depth: _OFFSET * (way << depth) + k, k) for k in (0, 1)]
    scope.value(expr.target)  # if it is undefined, so is the limit

    def beside(side: int, depth: int) -> Scalar:
        return _afresh(expr.target, {}, scope) + _OFFSET * side / (1 << depth)

    return [partial(beside, side) for side in ((expr.side,) if expr.side else (1, -1))]


def _along(expr: t.Limit, path: Callable[[int], Scalar], scope: Scope) -> Value:
    """The limit along one path. It must be the same with an endless wave held at any quarter."""

    def at(body: Expr, depth: int) -> Value:
        return _afresh(body, {expr.variable.name: path(depth)}, scope)

    def runs_away(wave: t.Function) -> bool:
        phase = wave.arguments[0]
        if integer_parts(phase) and t.Constant("pi") in walk(phase):
            return False  # like cos(pi n), it may take only the values that the paths have met
        with meter.sampling(), suppress(Undefined):
            near, far = (abs(ball(at(phase, depth))) for depth in (64, _DEPTHS[-1]))
            return bool(far > near + 2)
        return False

    nodes = list(walk(expr.body))
    least = 64 if any(isinstance(node, t.Integral) for node in nodes) else _LEAST_DEPTH
    value = _settled(partial(at, expr.body), least)
    if not (waves := list(filter(runs_away, waves_in(expr)))):
        return value
    try:
        for body in dict.fromkeys(held_still(expr.body, waves, phase) for phase in QUARTERS):
            agreed([value, _settled(partial(at, body), least)])
    except Undefined:
        # Only a lone wave is sure to pass through that phase with all else as it was taken.
        is_lone = len({w.arguments for w in waves}) == 1 and not any(map(integer_parts, waves))
        if is_lone and not any(isinstance(node, t.Derivative) for node in nodes):
            raise
        raise Unclear from None
    return value


def _limit(expr: t.Limit, scope: Scope) -> Value:
    expr = at_thresholds(expr, scope)
    name, way = expr.variable.name, infinite_side(expr.target)
    ranges = (node for node in walk(expr.body) if isinstance(node, t.Sum | t.BigProduct))
    with must_settle():
        if way and any(name in free_names(each.upper) for each in ranges):
            return sequence_limit(lambda n: _afresh(expr.body, {name: fmpq(n * way)}, scope))
        return agreed([_along(expr, path, scope) for path in _paths(expr, scope)])


RULES: Rules = {t.Limit: remembered(_limit)}
