"""Rewriting an equation so that the solver finds its solutions more easily."""

from itertools import permutations

from gyokan.check.probe.evaluation.breaks import is_positive
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import Expr


def easier(statement: Expr) -> Expr:
    """An equation with the same solutions that gives a symbol outright, or has fewer factors."""
    if isinstance(statement, t.Is) and statement.quality == "symmetric":
        return t.Relation("=", statement.operand, t.Transpose(statement.operand))
    if not isinstance(statement, t.Relation) or statement.operator != "=":
        return statement
    for side, other in permutations((statement.left, statement.right)):
        match side:
            case t.Inverse(t.Symbol(name) as symbol) if not isinstance(other, t.Symbol):
                if name not in free_names(other):
                    return t.Relation("=", symbol, t.Inverse(other))
            case _ if other == t.ZERO or (isinstance(other, t.Filled) and other.value == 0):
                return t.Relation("=", _vanishing_part(side), other)
    return statement


def _vanishing_part(expr: Expr) -> Expr:
    match expr:
        case t.Negate(inner) | t.Quotient(inner):
            return _vanishing_part(inner)
        case t.Product(factors):
            parts = (_vanishing_part(factor) for factor in factors)
            kept = tuple(part for part in parts if not (is_scalar(part) and is_positive(part)))
            return t.Product(kept) if kept else expr
    return expr
