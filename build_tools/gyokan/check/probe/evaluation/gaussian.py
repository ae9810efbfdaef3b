"""Integrals of a polynomial times a Gaussian over all of space, in any dimension, without error."""

from collections.abc import Callable

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.functions import exp, sqrt
from gyokan.check.probe.arithmetic.lattice import pay_for_rule, standard_normal_rule
from gyokan.check.probe.arithmetic.matrices import (
    Value,
    definite_factors,
    entries_of,
    from_rows,
    inverse,
    matrix,
    tabulate,
)
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, ZERO, Scalar, reciprocal
from gyokan.check.probe.evaluation.degrees import LogNormal, Polynomial, degree, log_polynomial
from gyokan.check.probe.evaluation.densities import JointNormal
from gyokan.check.probe.evaluation.scope import Rules, Scope
from gyokan.check.probe.evaluation.structure import Names, depends, is_over_everything
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, map_children, walk
from gyokan.notation.tree import Expr

_MOST_DEGREE = 16
_MOST_FACTORS = 24


@t.node
class GaussianIntegral(t.Binder):
    """The body is exp(exponent), of degree 2, times a polynomial of at most that `degree`."""

    exponent: Expr
    degree: int


class NotDefinite(Exception):
    """The exponent does not fall in every direction."""


def _shape(expr: Expr, names: Names) -> tuple[Polynomial, int] | None:
    """An exponent and a degree such that expr is exp(exponent) times such a polynomial."""
    if (plain := degree(expr, names)) is not None:
        return Polynomial(t.ZERO, 0), plain
    if (logarithm := log_polynomial(expr, names)) is not None:
        return logarithm, 0
    match expr:
        case t.Negate(inner) | t.Transpose(inner):
            return _shape(inner, names)
        case t.Quotient(numerator, denominator):
            return _shape(t.Product((numerator, t.Power(denominator, t.Negate(t.ONE)))), names)
        case t.Product(factors) | t.MatrixProduct(factors):
            shapes = [shape for factor in factors if (shape := _shape(factor, names))]
            if len(shapes) == len(factors):
                tree = t.Add(tuple(each.tree for each, _ in shapes))
                most = max(each.degree for each, _ in shapes)
                return Polynomial(tree, most), sum(times for _, times in shapes)
        case t.Power(base, t.TWO):
            return _shape(t.Product((base, base)), names)
        case t.Derivative(inner, variable) if (shape := _shape(inner, names)) is not None:
            steepness = 1 if depends(variable, names) else shape[0].degree
            return shape[0], shape[1] + max(steepness, shape[0].degree - 1)
        case t.Integral(variable, body) if is_over_everything(expr):
            joint = _shape(body, names | {variable.name})
            if joint is not None:
                kernel = t.Function("exp", (joint[0].tree,))
                outer = log_polynomial(t.Integral(variable, kernel, expr.lower, expr.upper), names)
                return outer and (outer, joint[1])
    return None


def _distributed(factors: tuple[Expr, ...], variable: t.Symbol) -> Expr | None:
    """The integral of the product, spread over any sums of Gaussians in it."""
    names = frozenset([variable.name])
    body = factors[0] if len(factors) == 1 else t.Product(factors)
    if (shape := _shape(body, names)) is not None:
        fits = shape[0].degree == 2 and shape[1] <= _MOST_DEGREE
        return GaussianIntegral(variable, body, shape[0].tree, shape[1]) if fits else None
    place = next(i for i, factor in enumerate(factors) if _shape(factor, names) is None)

    def with_factors(*new: Expr) -> Expr | None:
        changed = (*factors[:place], *new, *factors[place + 1 :])
        return _distributed(changed, variable) if len(changed) <= _MOST_FACTORS else None

    match factors[place]:
        case t.Product(inner):
            return with_factors(*inner)
        case t.Negate(operand):
            return with_factors(t.Negate(t.ONE), operand)
        case t.Quotient(numerator, denominator) if numerator != t.ONE:
            return with_factors(numerator, t.Quotient(t.ONE, denominator))
        case t.Add(terms) if sum(isinstance(factor, t.Add) for factor in factors) <= 3:
            parts = [part for term in terms if (part := with_factors(term))]
            return t.Add(tuple(parts)) if len(parts) == len(terms) else None
        case t.Sum(index, term, lower, upper) if not depends(t.Add((lower, upper)), names):
            others = t.Add((*factors[:place], *factors[place + 1 :]))
            if upper != t.INFINITY and not depends(others, frozenset([index.name])):
                return (part := with_factors(term)) and t.Sum(index, part, lower, upper)
    return None


@cached_on_node
def _as_it_stands(integral: Expr) -> Expr | None:
    assert isinstance(integral, t.Integral)
    return _distributed((integral.body,), integral.variable)


@cached_on_node
def _densities(integral: Expr) -> list[str]:
    return [node.name for node in walk(integral) if isinstance(node, t.Marginal)]


@cached_on_node
def _with_normal_densities(integral: Expr) -> Expr:
    def exposed(node: Expr) -> Expr:
        if isinstance(node, LogNormal):  # exposed already, by an integral around this one
            return node
        if isinstance(node, t.Marginal):
            return t.Function("exp", (LogNormal(node),))
        return map_children(node, exposed)

    return exposed(integral)


def as_gaussian(integral: t.Integral, scope: Scope) -> Expr | None:
    if not is_over_everything(integral):
        return None
    names = _densities(integral)
    if names and all(isinstance(scope.values[name], JointNormal) for name in names):
        return _as_it_stands(_with_normal_densities(integral))
    return _as_it_stands(integral)


def _log_normal(expr: LogNormal, scope: Scope) -> Scalar:
    values = [None if value is None else scope.value(value) for value in expr.density.values]
    return scope.member(expr.density.name, ()).logarithm(values)


def _quadratic(exponent: Callable[[list[Scalar]], Scalar], count: int) -> tuple[Value, Value]:
    """b and A such that the exponent is c + b^T x - x^T A x / 2."""

    def at(*steps: tuple[int, int]) -> Scalar:
        return exponent([fmpq(dict(steps).get(i, 0)) for i in range(count)])

    centre = at()
    ups, downs = ([at((i, way)) for i in range(count)] for way in (1, -1))
    curvature = {(i, i): 2 * centre - ups[i] - downs[i] for i in range(count)}
    for i in range(count):
        for j in range(i):
            curvature[i, j] = curvature[j, i] = ups[i] + ups[j] - centre - at((i, 1), (j, 1))
    slopes = [(up - down) * HALF for up, down in zip(ups, downs, strict=True)]
    return matrix(count, 1, slopes), tabulate(count, count, lambda i, j: curvature[i, j])


def _integral(expr: GaussianIntegral, scope: Scope) -> Value:
    size = scope.size(expr.variable.rows), scope.size(expr.variable.columns)
    count = size[0] * size[1]
    exponent = scope.function_of(expr.variable, expr.exponent)
    slopes, curvature = _quadratic(lambda x: exponent(matrix(*size, x)), count)
    if (factors := definite_factors(curvature)) is None:
        raise NotDefinite
    widths = [reciprocal(sqrt(pivot)) for pivot in factors[1]]
    axes = inverse(from_rows(factors[0]))
    centre = inverse(curvature) * slopes
    volume = ONE
    for width in widths:
        volume = volume * width * (2 * arb.pi()).sqrt()
    body = scope.function_of(expr.variable, expr.body)
    pay_for_rule(count, expr.degree)
    terms = []
    for point, weight in standard_normal_rule(count, expr.degree):
        steps = [width * k if k else ZERO for width, k in zip(widths, point, strict=True)]
        x = centre + axes * matrix(count, 1, steps)
        undo = exp(fmpq(sum(k * k for k in point), 2))
        terms.append(body(matrix(*size, entries_of(x))) * (undo * weight))
    return sum(terms[1:], terms[0]) * volume


RULES: Rules = {GaussianIntegral: _integral, LogNormal: _log_normal}
