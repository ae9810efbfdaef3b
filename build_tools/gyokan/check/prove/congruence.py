"""Neighbouring lines mostly differ in one place. Equal parts there make the wholes equal."""

from collections.abc import Iterator

from gyokan.notation import tree as t
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import children, free_in, fresh_variable, map_children, substitute
from gyokan.notation.tree import Expr

_PLAIN = (
    t.Negate,
    t.Quotient,
    t.Power,
    t.Function,
    t.Apply,
    t.Transpose,
    t.Inverse,
    t.Determinant,
    t.Trace,
    t.Diagonal,
    t.Entry,
    t.Matrix,
    t.MatrixProduct,
    t.Add,
    t.Product,
)


def _equal(left: Expr, right: Expr) -> Expr:
    return t.Relation("=", left, right)


def _frame(expr: Expr) -> Expr:
    return map_children(expr, lambda _: t.ZERO)


def sufficient(left: Expr, right: Expr) -> Iterator[Expr]:
    """Statements about the parts of two defined trees, each enough for the trees to be equal."""
    if type(left) is not type(right):
        return
    if isinstance(left, t.Add | t.Product) and isinstance(right, t.Add | t.Product):
        ours, theirs = list(children(left)), list(children(right))
        for shared in children(left):
            if shared in theirs:
                ours.remove(shared)
                theirs.remove(shared)
        if ours and theirs and len(ours) < len(children(left)):
            a, b = (p[0] if len(p) == 1 else type(left)(tuple(p)) for p in (ours, theirs))
            if shape_of(a) == shape_of(b):
                yield _equal(a, b)
            return
    if isinstance(left, _PLAIN) and _frame(left) == _frame(right):
        pairs = [(a, b) for a, b in zip(children(left), children(right), strict=True) if a != b]
        if all(shape_of(a) == shape_of(b) for a, b in pairs):
            yield t.And(tuple([_equal(a, b) for a, b in pairs]))
    elif isinstance(left, t.Expectation) and isinstance(right, t.Expectation):
        if left.given == right.given:
            yield _equal(left.body, right.body)
    elif isinstance(left, t.Ranged) and isinstance(right, t.Ranged):
        discrete = not isinstance(left, t.Integral) and left.lower != t.MINUS_INFINITY
        if discrete and (left.lower, left.upper) == (right.lower, right.upper):
            variable = fresh_variable(left.variable, free_in([left.body, right.body]))
            a, b = (substitute(side.body, {side.variable.name: variable}) for side in (left, right))
            yield t.ForAll(variable, _equal(a, b), left.lower, left.upper)
