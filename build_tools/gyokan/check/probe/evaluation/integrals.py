"""Integrals: exactly if Gaussian, and otherwise by quadrature between their landmarks."""

from contextlib import suppress
from itertools import pairwise

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.extrapolation import never_fades
from gyokan.check.probe.arithmetic.functions import sqrt
from gyokan.check.probe.arithmetic.matrices import Value, entries_of
from gyokan.check.probe.arithmetic.meter import (
    Kink,
    TooCostly,
    Unclear,
    Undefined,
    meter,
    must_settle,
)
from gyokan.check.probe.arithmetic.quadrature import Integrand, Piece, integrate
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    ONE,
    ZERO,
    Dual,
    Scalar,
    ball,
    certain_sign,
    compare,
    components,
    exact,
    fraction,
    magnitude,
    primal,
    watch,
)
from gyokan.check.probe.evaluation.gaussian import NotDefinite, as_gaussian
from gyokan.check.probe.evaluation.landmarks import Landmark, half_period, landmarks
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.series import extrapolated_sum
from gyokan.check.probe.evaluation.structure import Kept, Names, depends, infinite_side, weight
from gyokan.check.probe.evaluation.thresholds import at_thresholds
from gyokan.check.probe.evaluation.waves import keeps_swinging
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, map_children, substitute
from gyokan.notation.tree import Expr

_MOST_DIMENSIONS = 2


def _hoisted(expr: Expr, names: Names) -> Expr:
    if isinstance(expr, t.Symbol | t.Number | t.Derivative | t.Relation) or infinite_side(expr):
        return expr
    if not depends(expr, names):
        return Kept(expr) if weight(expr) > 3 else expr
    if isinstance(expr, t.Binder | t.Cases | t.Expectation):
        return expr
    return map_children(expr, lambda child: _hoisted(child, names))


@cached_on_node
def _integrand(integral: Expr) -> Expr:
    assert isinstance(integral, t.Integral)
    return _hoisted(integral.body, frozenset([integral.variable.name]))


@cached_on_node
def _iterated_forms(integral: Expr) -> dict[int, Expr]:
    return {}


def _iterated(expr: t.Integral, count: int) -> Expr:
    """An integral over a vector as one over each of its entries."""
    forms = _iterated_forms(expr)
    if count not in forms:
        entries = [t.Symbol(f"{expr.variable.name}.{i}") for i in range(count)]
        vector = t.Matrix(tuple((entry,) for entry in entries)) if count > 1 else entries[0]
        form = substitute(expr.body, {expr.variable.name: vector})
        for entry in entries:
            form = t.Integral(entry, form, expr.lower, expr.upper)
        forms[count] = form
    return forms[count]


def _anchor(mark: Landmark) -> Scalar:
    """A smooth landmark need not be hit exactly, and a short rational is cheap to stand beside."""
    if mark.width is None:
        return mark.place
    unit = fmpq(2) ** (magnitude(mark.width) - 6)
    return exact(round(fraction(primal(mark.place) / unit)) * fraction(unit))


def _pieces(low: Scalar | None, high: Scalar | None, marks: list[Landmark]) -> list[Piece]:
    def width(mark: Landmark) -> Scalar:
        return ONE if mark.width is None else fmpq(2) ** min(magnitude(mark.width), 12)

    if low is None and high is None and len(marks) <= 1 and all(mark.width for mark in marks):
        mark = marks[0] if marks else Landmark(ZERO, ONE)
        return [Piece("line", _anchor(mark), width(mark) * fmpq(3, 2))]
    places = [(_anchor(mark), width(mark)) for mark in marks]
    places = [p for p in places if not any(e is not None and p[0] == e for e in (low, high))]
    places = [(low, ONE)] * (low is not None) + places + [(high, ONE)] * (high is not None)
    pieces = [Piece("segment", a, b - a, b) for (a, _), (b, _) in pairwise(places)]
    if high is None:
        pieces.append(Piece("ray", *places[-1]))
    if low is None:
        pieces.append(Piece("ray", places[0][0], -places[0][1]))
    return pieces


def _watch(integrand: Integrand, piece: Piece, ends: list[Scalar], mass: Scalar) -> None:
    """A range cut off where the integrand is tiny differs from the whole by as little."""
    with suppress(Undefined, Unclear):
        integrand(piece.anchor + piece.scale * fmpq(3, 7))  # for small terms in its own sums
    for end in ends:
        with suppress(Undefined, Unclear):
            with meter.sampling():
                entries = entries_of(integrand(end))
            if (size := max(abs(ball(entry)).abs_lower() for entry in entries)) < mass:
                watch([size, mass])


def _ends(expr: t.Integral, scope: Scope) -> tuple[Scalar | None, Scalar | None, int]:
    """The ends in increasing order, None if infinite, and the direction that was asked for."""
    sides = infinite_side(expr.lower), infinite_side(expr.upper)
    low, high = (None if infinite_side(e) else scope.value(e) for e in (expr.lower, expr.upper))
    if any(sides):
        if sides[0] == sides[1]:
            raise Undefined
        way = 1 if sides[0] < sides[1] else -1
    else:
        way = compare(high, low)
    return (high, low, way) if way < 0 else (low, high, way)


def _over_nothing(integrand: Integrand, low: Scalar, high: Scalar) -> Value:
    """Zero, but not so its derivatives by the ends: Gauss's rule has the first six right."""
    width, total = high - low, None
    if len(components(width)) > 2**6:
        raise Unclear
    offset = sqrt(fmpq(3, 20)) if type(width) is Dual else ZERO
    for share, part in ((HALF - offset, 5), (HALF, 8), (HALF + offset, 5)):
        try:
            term = integrand(low + width * share) * (width * fmpq(part, 18))
        except Undefined:
            raise Kink from None
        total = term if total is None else total + term
    return total


def _by_half_waves(integrand: Integrand, ray: Piece, wave: Scalar) -> Value:
    """Along a ray on which the integrand swings to and fro without dying away quickly."""
    length = wave * certain_sign(ray.scale)

    def half_wave(place: int) -> Value:
        start = ray.anchor + length * place
        return integrate(integrand, Piece("segment", start, length, start + length), arb(0))[0]

    if never_fades(lambda depth: half_wave(1 << depth), (4, 8, 16, 32, 64), logarithmic=False):
        raise Undefined
    return extrapolated_sum(half_wave)


def _by_quadrature(expr: t.Integral, scope: Scope) -> Value:
    low, high, way = _ends(expr, scope)
    integrand = scope.function_of(expr.variable, _integrand(expr))
    if way == 0:
        return _over_nothing(integrand, low, high)
    with meter.sampling():
        marks = landmarks(expr, scope, low, high)
    if not marks and low is None and high is None and half_period(expr, scope) is not None:
        marks = [Landmark(ZERO)]
    pieces = _pieces(low, high, marks)
    meter.estimated = True
    parts, mass = [], arb(0)
    with meter.sampling():
        for piece in pieces:
            try:
                part, size = integrate(integrand, piece, mass)
            except Unclear:
                if piece.kind != "ray" or (wave := half_period(expr, scope)) is None:
                    raise
                part, size = _by_half_waves(integrand, piece, wave), arb(0)
            backwards = piece.kind == "ray" and certain_sign(piece.scale) == -1
            parts.append(-part if backwards == (way > 0) else part)
            mass += size
    if meter.watching:
        _watch(integrand, pieces[0], [end for end in (low, high) if end is not None], mass)
    return sum(parts[1:], parts[0])


def _integral(expr: t.Integral, scope: Scope) -> Value:
    expr = at_thresholds(expr, scope)
    if (gaussian := as_gaussian(expr, scope)) is not None:
        # An integrand may be undefined at a few points, and parts of it may diverge alone.
        with suppress(NotDefinite, Undefined):
            return scope.paid_value(gaussian)
    if expr.variable.rows == expr.variable.columns == t.ONE:
        if keeps_swinging(expr, scope):
            raise Undefined
        with must_settle():
            return _by_quadrature(expr, scope)
    count = scope.size(expr.variable.rows)
    if count > _MOST_DIMENSIONS or scope.size(expr.variable.columns) > 1:
        raise TooCostly
    return scope.value(_iterated(expr, count))


RULES: Rules = {
    t.Integral: remembered(_integral),
    Kept: remembered(lambda expr, scope: scope.paid_value(expr.operand)),
}
