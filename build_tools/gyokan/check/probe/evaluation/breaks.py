"""Where a tree may be undefined, jump or have a kink, as far as its form tells."""

from collections.abc import Iterator

from gyokan.check.probe.evaluation.structure import Names, is_endless
from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import children
from gyokan.notation.tree import Expr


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
            yield t.difference(argument, t.ONE)
            yield t.Add((argument, t.ONE))
        case t.Function("tan", arguments):
            yield t.Function("cos", arguments)
        case t.Function("floor" | "ceil", (argument,)):
            yield t.Function("sin", (t.Product((t.Constant("pi"), argument)),))
        case t.Function("max" | "min" | "delta", arguments):
            for position, argument in enumerate(arguments):
                yield from (t.difference(argument, other) for other in arguments[:position])
        case t.Relation(_, left, right):
            yield t.difference(left, right)


def nodes_in_ranges(
    expr: Expr, ranges: tuple[t.Ranged, ...] = ()
) -> Iterator[tuple[Expr, tuple[t.Ranged, ...]]]:
    """Every node but the symbols' sizes, with the finite integer ranges that it stands in."""
    yield expr, ranges
    parts = expr.indices if isinstance(expr, t.Symbol) else children(expr)
    if isinstance(expr, t.Ranged) and not is_endless(expr):
        yield from nodes_in_ranges(expr.body, (*ranges, expr))
        parts = expr.lower, expr.upper
    for part in parts:
        yield from nodes_in_ranges(part, ranges)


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
