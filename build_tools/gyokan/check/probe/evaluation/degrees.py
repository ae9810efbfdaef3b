"""Whether a tree is a polynomial in some symbols, or the exponential of one, and of what degree."""

from collections.abc import Iterable
from typing import NamedTuple

from gyokan.check.probe.evaluation.structure import Names, depends, is_over_everything
from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import cached_on_node, children
from gyokan.notation.tree import Expr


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
            t.difference(upper, lower), names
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
