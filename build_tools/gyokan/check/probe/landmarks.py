"""Where an integrand has a kink, a pole or a peak, so that quadrature can be split there."""

from collections.abc import Iterator
from dataclasses import dataclass

from flint import fmpq

from gyokan.check.probe import roots
from gyokan.check.probe.extrapolation import norm
from gyokan.check.probe.functions import sqrt
from gyokan.check.probe.meter import Kink, Unclear, Undefined
from gyokan.check.probe.scalars import (
    HALF,
    ONE,
    ZERO,
    Dual,
    Scalar,
    ball,
    certain_sign,
    primal,
    reciprocal,
)
from gyokan.check.probe.scope import Scope
from gyokan.check.probe.structure import (
    Names,
    breaks,
    degree,
    depends,
    is_positive,
    nodes_in_ranges,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import cached_on_node, free_names
from gyokan.notation.tree import Expr

_PEAKED = ("exp", "tanh", "erf", "arctan", "cosh", "sinh")
_MOST_LANDMARKS = 80


@dataclass(frozen=True)
class Landmark:
    """A place to split at. One with a `width` is smooth, and the integrand changes on that scale."""

    place: Scalar
    width: Scalar | None = None


@dataclass(frozen=True)
class _Sign:
    """An expression to watch: for its zeros if `rough`, and for where it turns."""

    expr: Expr
    ranges: tuple[t.Ranged, ...]
    rough: bool


def _factors(expr: Expr) -> Iterator[Expr]:
    match expr:
        case t.Product(factors):
            for factor in factors:
                yield from _factors(factor)
        case t.Negate(inner) | t.Quotient(inner) | t.Power(inner):
            yield from _factors(inner)
        case t.Function("sqrt" | "abs", (inner,)):
            yield from _factors(inner)
        case t.Function("exp") | t.Marginal():
            return
        case _:
            yield expr


@cached_on_node
def _signs(integral: Expr) -> list[_Sign]:
    assert isinstance(integral, t.Integral)
    names: Names = frozenset([integral.variable.name])
    known = free_names(integral.body)
    found = []
    for node, ranges in nodes_in_ranges(integral.body):
        if not depends(node, names):
            continue
        watched = [(factor, True) for each in breaks(node) for factor in _factors(each)]
        if isinstance(node, t.Function) and node.name in _PEAKED:
            watched.append((node.arguments[0], False))
        if isinstance(node, t.Apply | t.Marginal):
            arguments = node.arguments if isinstance(node, t.Apply) else node.values
            watched += [(a, False) for a in arguments if a and degree(a, names) == 1]
        bound = {each.variable.name for each in ranges}
        for expr, rough in watched:
            needless = rough and is_positive(expr) and degree(expr, names) is None
            usable = depends(expr, names) and free_names(expr) - bound <= known and is_scalar(expr)
            if usable and not needless:
                found.append(_Sign(expr, ranges if depends(expr, frozenset(bound)) else (), rough))
    return list(dict.fromkeys(found))


def _of_quadratic(function: roots.Function, rough: bool) -> list[Landmark]:
    constant, up, down = function(ZERO), function(ONE), function(-ONE)
    slope, curve = (up - down) * HALF, (up + down) * HALF - constant
    if not certain_sign(curve):
        if not certain_sign(slope):
            return []
        run = reciprocal(slope)
        return [Landmark(-constant * run, None if rough else abs(primal(run)))]
    centre = slope * reciprocal(curve) * -HALF
    if not rough:
        return [Landmark(centre, reciprocal(sqrt(abs(primal(curve)))))]
    square = centre * centre - constant * reciprocal(curve)
    if not (side := certain_sign(square)):
        return [Landmark(centre)]
    if side < 0:
        return [Landmark(centre, sqrt(-primal(square)))]
    return [Landmark(centre - sqrt(square)), Landmark(centre + sqrt(square))]


def _of_any(
    function: roots.Function, rough: bool, low: Scalar | None, high: Scalar | None
) -> list[Landmark]:
    pieces = 16 if low is None or high is None else 47
    points = [x for x in roots.grid(low, high, pieces) if not x or 1e-7 < abs(float(x)) < 1e9]
    samples = roots.survey(function, points)
    found = []
    if rough:
        finders = list(roots.zeros(function, samples))
        if len(finders) > _MOST_LANDMARKS // 2:
            raise Unclear
        found = [Landmark(x) for finder in finders if (x := finder()) is not None]
        if found and type(function(samples[0][0])) is Dual:
            raise Kink  # the place moves with the variable of a derivative
    for x in roots.turning_points(function, samples, to_zero=rough):
        step = fmpq(1, 1 << 20)
        here = primal(function(x))
        curve = (primal(function(x + step)) + primal(function(x - step)) - 2 * here) / step**2
        if rough and not certain_sign(here):
            found.append(Landmark(x))
        elif certain_sign(curve):
            found.append(Landmark(x, sqrt(abs(2 * (here if rough else ONE) / curve))))
    return found


def landmarks(
    integral: t.Integral, scope: Scope, low: Scalar | None, high: Scalar | None
) -> list[Landmark]:
    """Those strictly inside the interval, in order, and none twice."""
    names = frozenset([integral.variable.name])
    found: list[Landmark] = []
    for sign in _signs(integral):
        for inner in scope.over(sign.ranges):
            function = inner.function_of(integral.variable, sign.expr)
            try:
                if degree(sign.expr, names) in (1, 2):
                    found += _of_quadratic(function, sign.rough)
                else:
                    found += _of_any(function, sign.rough, low, high)
            except Undefined:
                continue  # in a case that does not apply, or quadrature will meet it too
    inside = [
        mark
        for mark in found
        if (low is None or primal(mark.place) > primal(low))
        and (high is None or primal(mark.place) < primal(high))
    ]
    kept: list[Landmark] = []
    for mark in sorted(inside, key=lambda mark: ball(mark.width or ZERO).mid()):
        if not any(_is_near(mark, other.place) for other in kept):
            kept.append(mark)
    if len(kept) > _MOST_LANDMARKS:
        raise Unclear
    return sorted(kept, key=lambda mark: ball(mark.place).mid())


def _is_near(mark: Landmark, place: Scalar) -> bool:
    gap = primal(mark.place) - primal(place)
    if mark.width is not None:
        return bool(abs(gap) < 3 * mark.width)
    if certain_sign(gap):
        return False
    if Dual in (type(mark.place), type(place)) and norm(mark.place - place) > fmpq(1, 1 << 30):
        raise Kink  # two kinks that pass each other
    return True
