"""Limits, from values at distances that shrink doubly exponentially."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from flint import ctx, fmpq

from gyokan.check.probe.arithmetic.extrapolation import at_infinity, gap, norm
from gyokan.check.probe.arithmetic.matrices import Value, entries_of, equal, map_entries
from gyokan.check.probe.arithmetic.meter import TooCostly, Unclear, Undefined, meter, working_bits
from gyokan.check.probe.arithmetic.scalars import Scalar, ball, certain_sign, two_to, widened
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.series import sequence_limit
from gyokan.check.probe.evaluation.structure import depends, infinite_side
from gyokan.check.probe.evaluation.thresholds import at_thresholds
from gyokan.notation import tree as t
from gyokan.notation.traversal import walk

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


def approach(
    function: Function, target: Scalar, side: int, lenient: bool = False, least: int = _LEAST_DEPTH
) -> Value:
    """The limit at a finite target. If `lenient`, an end of the domain is merely unclear."""
    values = []
    for way in (side,) if side else (1, -1):

        def at(depth: int, way: int = way) -> Value:
            try:
                return function(target + _OFFSET * way / (1 << depth))
            except Undefined:
                if lenient:
                    raise Unclear from None
                raise

        values.append(_settled(at, least))
    if len(values) == 2 and not equal(*values):
        raise Undefined
    return values[0]


def _limit(expr: t.Limit, scope: Scope) -> Value:
    expr = at_thresholds(expr, scope)
    name = frozenset([expr.variable.name])
    inner = scope.binding({})

    def function(x: Scalar) -> Value:
        inner.memory = {}  # what was computed at a lower precision is of no use
        if not way:
            # The target too is needed to the present precision.
            x = inner.value(expr.target) + x
        return inner.function_of(expr.variable, expr.body)(x)

    nodes = list(walk(expr.body))
    least = 64 if any(isinstance(node, t.Integral) for node in nodes) else _LEAST_DEPTH
    if not (way := infinite_side(expr.target)):
        scope.value(expr.target)
        return approach(function, fmpq(0), expr.side, least=least)
    counts = [n for n in nodes if isinstance(n, t.Sum | t.BigProduct) and depends(n.upper, name)]
    if counts:
        return sequence_limit(lambda n: function(fmpq(n * way)))
    # Two sequences one apart, so that an integer part is both even and odd.
    first, second = (
        _settled(lambda depth, k=k: function(_OFFSET * (way << depth) + k), least)  # type: ignore[misc]
        for k in (0, 1)
    )
    if not equal(first, second):
        raise Undefined
    return first


RULES: Rules = {t.Limit: remembered(_limit)}
