"""The statements that only the prover poses, and plain questions about trees."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from gyokan.check.prove.poly import GiveUp
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.traversal import free_in
from gyokan.notation.tree import Expr


@t.node
class Throughout(t.Ranged):
    """A statement about every real number between the two ends, these included."""


@t.node
class Interchange(Expr):
    """An integral over an endless range, or a series, may be differentiated term by term."""

    operand: Expr
    names: tuple[str, ...]
    order: int = 0  # how many times, if that is known


@t.node
class Let(t.Binder):
    """A statement, with the variable standing for a value."""

    value: Expr


@t.node
class Smooth(Expr):
    """The statement that a tree is defined, and smooth in the named symbols."""

    operand: Expr
    names: tuple[str, ...]


def is_analytic(expr: Expr) -> bool:
    """Whether the node's value and definedness are left to `analysis`."""
    if isinstance(expr, t.Sum | t.BigProduct):
        return expr.lower in t.ENDLESS or expr.upper in t.ENDLESS
    return isinstance(expr, t.Integral | t.Limit | t.Expectation | t.Marginal | Interchange)


def literal(expr: Expr) -> Fraction | None:
    """The value of a number, as exponents are written."""
    match expr:
        case t.Number(value):
            return value
        case t.Negate(operand) if (inner := literal(operand)) is not None:
            return -inner
        case t.Quotient(top, bottom) if (a := literal(top)) is not None and (b := literal(bottom)):
            return a / b
    return None


_OPPOSITES: dict[t.Comparison, t.Comparison] = {
    "=": "!=",
    "!=": "=",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
}


def negation(statement: Expr) -> Expr:
    """Of a statement whose parts are all defined."""
    match statement:
        case t.Relation(operator, left, right):
            return t.Relation(_OPPOSITES[operator], left, right)
        case t.And(statements):
            return t.Or(tuple(map(negation, statements)))
        case t.Or(statements):
            return t.And(tuple(map(negation, statements)))
    raise GiveUp


def conjuncts(statement: Expr) -> Iterator[Expr]:
    if isinstance(statement, t.And):
        for inner in statement.statements:
            yield from conjuncts(inner)
    else:
        yield statement


def equations_of(choice: t.Or) -> list[t.Relation]:
    """The alternatives if all of them are equations, and else none."""
    found = [s for s in choice.statements if isinstance(s, t.Relation) and s.operator == "="]
    return found if len(found) == len(choice.statements) else []


def governed(declarations: Mapping[str, Declaration], names: frozenset[str]) -> frozenset[str]:
    """With the random symbols and densities whose law or support depends on them."""
    for declaration in declarations.values():
        law = declaration.law
        supports = (*declaration.supports, *([law.support] if law else []))
        trees = [end for s in supports for end in s.trees]
        if free_in([*trees, *([law.density] if law else [])]) & names:
            names |= {declaration.name}
    return names
