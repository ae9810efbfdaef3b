"""Where an integrand has a kink, a pole or a peak, so that quadrature can be split there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from flint import arb, fmpq

from gyokan.check.probe.arithmetic import roots
from gyokan.check.probe.arithmetic.extrapolation import norm
from gyokan.check.probe.arithmetic.functions import absolute, sqrt
from gyokan.check.probe.arithmetic.meter import Kink, Unclear, Undefined
from gyokan.check.probe.arithmetic.scalars import (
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
from gyokan.check.probe.evaluation.breaks import breaks, is_positive, nodes_in_ranges
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.scope import Scope
from gyokan.check.probe.evaluation.structure import Names, depends
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, free_names, substitute, transform, walk
from gyokan.notation.tree import Expr

_PEAKED = ("exp", "tanh", "erf", "arctan", "cosh", "sinh")
_MOST_LANDMARKS = 80
_MOST_HALVINGS = 120


@dataclass(frozen=True)
class Landmark:
    """A place to split at. One with a `width` is smooth, and that is the scale of the change."""

    place: Scalar
    width: Scalar | None = None


@dataclass(frozen=True)
class _Sign:
    """An expression to watch: for its zeros if `rough`, and for where it turns."""

    expr: Expr
    ranges: tuple[t.Ranged, ...]
    rough: bool
    density: tuple[str, int] | None = None  # if it is an argument of one: its name and the place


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


def _underived(node: Expr) -> Expr:
    """A derivative breaks where its body does."""
    if isinstance(node, t.At):
        return substitute(node.body, {node.variable.name: node.value})
    return node.body if isinstance(node, t.Derivative) else node


@cached_on_node
def _signs(integral: Expr) -> list[_Sign]:
    assert isinstance(integral, t.Ranged)
    names: Names = frozenset([integral.variable.name])
    known = free_names(integral.body)
    found = []
    for node, ranges in nodes_in_ranges(transform(integral.body, _underived)):
        if not depends(node, names):
            continue
        watched = [
            _Sign(factor, ranges, True) for each in breaks(node) for factor in _factors(each)
        ]
        if isinstance(node, t.Function) and node.name in _PEAKED:
            watched.append(_Sign(node.arguments[0], ranges, False))
        elif isinstance(node, t.Apply):
            watched += [_Sign(a, ranges, False) for a in node.arguments if degree(a, names) == 1]
        elif isinstance(node, t.Marginal):
            linear = [(i, a) for i, a in enumerate(node.values) if a and degree(a, names) == 1]
            watched += [_Sign(a, ranges, False, (node.name, i)) for i, a in linear]
        bound = frozenset(each.variable.name for each in ranges)
        for sign in watched:
            expr = sign.expr
            needless = sign.rough and is_positive(expr) and degree(expr, names) is None
            usable = depends(expr, names) and free_names(expr) - bound <= known
            if usable and not needless:
                found.append(sign if depends(expr, bound) else replace(sign, ranges=()))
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
    samples = roots.survey(function, roots.grid(low, high, 47 if rough else 16))
    found = []
    if rough:
        finders = list(roots.zeros(function, samples))
        if len(finders) > _MOST_LANDMARKS // 2:
            raise Unclear
        found = [Landmark(x) for finder in finders if (x := finder()) is not None]
        if found and type(function(samples[0][0])) is Dual:
            raise Kink  # the place moves with the variable of a derivative
    for turn in roots.turns(samples, to_zero=rough)[:_MOST_LANDMARKS]:
        if mark := _flat_top(function, turn, rough):
            found.append(mark)
        elif (x := roots.turning_point(function, turn)) is not None:
            found.append(Landmark(x))
        elif turn[1][1] != 0:
            raise Unclear  # better no value than one with a peak left out
    return found


def _flat_top(function: roots.Function, turn: roots.Turn, rough: bool) -> Landmark | None:
    """Close in on an extreme until the values vary by less than 1, or if `rough` their size."""
    (a, at_a), (m, at_m), (b, at_b) = turn
    rise = certain_sign(at_m - at_a)

    def is_flat(*values: Scalar) -> bool:
        return bool(sum(abs(value - at_m) for value in values) < (abs(at_m) if rough else ONE))

    for _ in range(_MOST_HALVINGS):
        if is_flat(at_a, at_b):
            break
        x = (a + m) * HALF if m - a > b - m else (m + b) * HALF
        at_x = primal(function(x))
        if certain_sign(at_x - at_m) == rise:
            (x, at_x), (m, at_m) = (m, at_m), (x, at_x)
        if x < m:
            a, at_a = x, at_x
        else:
            b, at_b = x, at_x
    else:
        return None
    width = b - a  # which may say more about the samples than about the function
    with suppress(Undefined, Unclear):
        while width < 1 and is_flat(*(primal(function(m + width * k)) for k in (-2, 2))):
            width *= 4
    return Landmark(m, width)


def _of_model(sign: _Sign, function: roots.Function, scope: Scope) -> list[Landmark]:
    """Where the argument of an arbitrary density passes one of its peaks."""
    assert sign.density is not None
    name, place = sign.density
    start = primal(function(ZERO))
    run = reciprocal(primal(function(ONE)) - start)
    peaks = scope.values[name].peaks(place)
    return [Landmark((centre - start) * run, abs(width * run)) for centre, width in peaks]


def half_period(integral: t.Integral, scope: Scope) -> Scalar | None:
    """Of the sines and cosines in the integrand, if they all have the same."""
    names, known = frozenset([integral.variable.name]), free_names(integral.body)
    rates = []
    for node in walk(integral.body):
        if isinstance(node, t.Function) and node.name in ("sin", "cos") and depends(node, names):
            if degree(node.arguments[0], names) != 1 or not free_names(node) <= known:
                return None
            phase = scope.function_of(integral.variable, node.arguments[0])
            rates.append(absolute(phase(ONE) - phase(ZERO)))
    if not rates or not certain_sign(rates[0]) or any(certain_sign(r - rates[0]) for r in rates):
        return None
    return reciprocal(rates[0]) * arb.pi()


def landmarks(
    integral: t.Ranged, scope: Scope, low: Scalar | None, high: Scalar | None
) -> list[Landmark]:
    """Those strictly inside the interval, in order, and none twice."""
    names = frozenset([integral.variable.name])
    found: list[Landmark] = []
    for sign in _signs(integral):
        for inner in scope.over(sign.ranges):
            function = inner.function_of(integral.variable, t.Entry(sign.expr, t.ONE, t.ONE))
            try:
                if sign.density:
                    found += _of_model(sign, function, inner)
                elif degree(sign.expr, names) in (1, 2):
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
