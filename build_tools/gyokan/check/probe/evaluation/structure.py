"""What a tree's form tells about it: its cost, its degree, and where it may break."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import cached_on_node, children, free_names
from gyokan.notation.tree import Expr

Names = frozenset[str]


@t.node
class Kept(Expr):
    """A part of an integrand that is the same at every node, and so is computed once."""

    operand: Expr


@t.node
class LogNormal(Expr):
    """The logarithm of an arbitrary density that, at the point in hand, is a normal one."""

    density: t.Marginal


def squared_length(expr: Expr) -> Expr | None:
    """The v^T v whose root this is, if it is a norm."""
    match expr:
        case t.Function("sqrt", (t.MatrixProduct((t.Transpose(row), column)) as square,)):
            return square if row == column else None
        case t.Function("abs", (argument,)):
            return t.Power(argument, t.TWO)
    return None


@cached_on_node
def weight(expr: Expr) -> int:
    """Roughly the microseconds of one evaluation, apart from loops."""
    if isinstance(expr, t.Symbol):
        return 1 + 2 * len(expr.indices)
    if isinstance(expr, Kept):
        return 2
    own = 3 if isinstance(expr, t.Function | t.Power) else 1
    return own + sum(map(weight, children(expr)))


def difference(left: Expr, right: Expr) -> Expr:
    return t.Add((left, t.Negate(right)))


def infinite_side(expr: Expr) -> int:
    """+1 or -1 for the two infinities, and otherwise 0."""
    if isinstance(expr, t.Negate):
        return -infinite_side(expr.operand)
    return int(isinstance(expr, t.Constant) and expr.name == "infinity")


def depends(expr: Expr, names: Names) -> bool:
    return not names.isdisjoint(free_names(expr))


def _all_known(degrees: Iterable[int | None]) -> list[int] | None:
    found = list(degrees)
    return None if None in found else [each or 0 for each in found]


@cached_on_node
def _known_degrees(expr: Expr) -> dict[Names, int | None]:
    return {}


def degree(expr: Expr, names: Names) -> int | None:
    """A bound on the total degree in the named symbols, or None if it may not be a polynomial.

    An arbitrary function is of degree 1 in its own name: it is linear in its coefficients.
    """
    if not depends(expr, names):
        return 0
    known = _known_degrees(expr)
    if names not in known:
        known[names] = _degree(expr, names)
    return known[names]


def _degree(expr: Expr, names: Names) -> int | None:
    def apart_from(*others: Expr) -> bool:
        return not any(depends(other, names) for other in others)

    parts: Iterable[Expr]
    match expr:
        case t.Symbol() | t.Apply():
            return 1 if apart_from(*children(expr)) else None
        case t.Product(factors) | t.MatrixProduct(factors):
            found = _all_known(degree(factor, names) for factor in factors)
            return None if found is None else sum(found)
        case t.Power(base, exponent):
            times, inner = whole_number(exponent), degree(base, names)
            if times and times % 2 == 0 and (square := squared_length(base)):
                times, inner = times // 2, degree(square, names)
            return None if times is None or times < 0 or inner is None else times * inner
        case t.Function("ln", (argument,)):
            logarithm = log_polynomial(argument, names)
            return logarithm and logarithm.degree
        case t.Add() | t.Negate() | t.Transpose() | t.Trace() | t.Diagonal() | t.Matrix():
            parts = children(expr)
        case t.Relation(_, left, right):
            parts = left, right
        case t.Quotient(inner, other) | t.At(_, inner, other) if apart_from(other):
            parts = (inner,)
        case t.Entry(inner, row, column) if apart_from(row, column):
            parts = (inner,)
        case t.Sum() | t.Integral() | t.Tabulated() if apart_from(expr.lower, expr.upper):
            parts = (expr.body,)
        case t.Derivative(inner, variable):
            most = degree(inner, names)
            return most and most - (isinstance(variable, t.Symbol) and variable.name in names)
        case LogNormal(density) if density.name not in names:
            found = _all_known(degree(value, names) for value in children(density))
            return None if found is None else 2 * max(found)
        case t.Expectation(inner, given) if apart_from(*given):
            parts = (inner,)
        case t.Cases(conditions, values) if apart_from(*conditions):
            parts = values
        case _:
            return None
    found = _all_known(degree(part, names) for part in parts)
    return None if found is None else max(found)


class Polynomial(NamedTuple):
    tree: Expr
    degree: int


def log_polynomial(expr: Expr, names: Names) -> Polynomial | None:
    """A polynomial q in the names such that expr = c exp(q), with c free of them."""
    if not depends(expr, names):
        return Polynomial(t.ZERO, 0)
    weighted: list[tuple[Expr, Expr]]
    match expr:
        case t.Function("exp", (argument,)):
            found = degree(argument, names)
            return None if found is None else Polynomial(argument, found)
        case t.Product(factors):
            weighted = [(t.ONE, factor) for factor in factors]
        case t.Negate(operand):
            weighted = [(t.ONE, operand)]
        case t.Quotient(numerator, denominator):
            weighted = [(t.ONE, numerator), (t.Negate(t.ONE), denominator)]
        case t.Power(base, exponent) if not depends(exponent, names):
            weighted = [(exponent, base)]
        case t.Function("sqrt", (argument,)):
            weighted = [(t.Quotient(t.ONE, t.TWO), argument)]
        case t.BigProduct(variable, body, lower, upper) if not depends(
            difference(upper, lower), names
        ):
            inner = log_polynomial(body, names)
            return inner and Polynomial(t.Sum(variable, inner.tree, lower, upper), inner.degree)
        case t.Integral(variable, body) if is_over_everything(expr):
            # A Gaussian in two sets of variables stays one when either set is integrated out.
            joint = log_polynomial(body, names | {variable.name})
            if joint is None or joint.degree > 2:
                return None
            kernel = t.Integral(variable, t.Function("exp", (joint.tree,)), expr.lower, expr.upper)
            return Polynomial(t.Function("ln", (kernel,)), 2)
        case _:
            return None
    terms, most = [], 0
    for factor, part in weighted:
        if (inner := log_polynomial(part, names)) is None:
            return None
        terms.append(t.Product((factor, inner.tree)))
        most = max(most, inner.degree)
    return Polynomial(t.Add(tuple(terms)), most)


def is_over_everything(integral: t.Integral) -> bool:
    return infinite_side(integral.lower) < 0 < infinite_side(integral.upper)


def breaks(expr: Expr) -> Iterator[Expr]:
    """Scalars at whose zeros this very node is undefined, jumps or has a kink."""
    match expr:
        case t.Quotient(_, denominator):
            yield denominator
        case t.Power(base, exponent) if (whole_number(exponent) or -1) < 0:
            yield base
        case t.Inverse(operand):
            yield t.Determinant(operand)
        case t.Function("ln" | "sqrt" | "abs" | "sign" | "gamma" | "digamma", (argument,)):
            yield argument
        case t.Function("arcsin" | "arccos" | "arcosh" | "artanh", (argument,)):
            yield difference(argument, t.ONE)
            yield t.Add((argument, t.ONE))
        case t.Function("tan", arguments):
            yield t.Function("cos", arguments)
        case t.Function("floor" | "ceil", (argument,)):
            yield t.Function("sin", (t.Product((t.Constant("pi"), argument)),))
        case t.Function("max" | "min" | "delta", arguments):
            for position, argument in enumerate(arguments):
                yield from (difference(argument, other) for other in arguments[:position])
        case t.Relation(_, left, right):
            yield difference(left, right)


def nodes_in_ranges(
    expr: Expr, ranges: tuple[t.Ranged, ...] = ()
) -> Iterator[tuple[Expr, tuple[t.Ranged, ...]]]:
    """Every node but the symbols' sizes, with the finite integer ranges that it stands in."""
    yield expr, ranges
    finite = (
        isinstance(expr, t.Ranged)
        and not isinstance(expr, t.Integral)
        and not infinite_side(expr.lower)
        and not infinite_side(expr.upper)
    )
    for child in expr.indices if isinstance(expr, t.Symbol) else children(expr):
        inside = finite and isinstance(expr, t.Ranged) and child is expr.body
        yield from nodes_in_ranges(child, (*ranges, expr) if inside else ranges)  # type: ignore[arg-type]


def is_positive(expr: Expr, positive: Names = frozenset()) -> bool:
    """Whether its form shows it to be above zero, or definite, if the named symbols are."""
    match expr:
        case t.Number(value):
            return value > 0
        case t.Constant() | t.Marginal() | t.Identity() | t.Function("exp" | "cosh" | "factorial"):
            return True
        case t.Symbol(name):
            return name in positive
        case t.Add() | t.Product() | t.Quotient() | t.Inverse() | t.Determinant():
            parts = children(expr)
        case t.Function("sqrt" | "gamma", parts):
            pass
        case t.Power(inner) | t.BigProduct(_, inner):
            parts = (inner,)
        case _:
            return False
    return all(is_positive(part, positive) for part in parts)
