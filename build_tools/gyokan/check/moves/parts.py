"""The parts of a bare line at which a move may be made, and how to put others in their place."""

from collections.abc import Callable, Iterator, Mapping
from itertools import count

from gyokan.check.moves.terms import (
    PRODUCTS,
    add,
    bare,
    factors,
    negate,
    power,
    product,
    with_factors,
)
from gyokan.notation import tree as t
from gyokan.notation.traversal import (
    cached_on_node,
    children,
    map_children,
    substitute,
)
from gyokan.notation.tree import Expr


@cached_on_node
def operands(expr: Expr) -> tuple[Expr, ...]:
    """The parts that a move may rewrite: of a product, its factors."""
    if isinstance(expr, PRODUCTS):
        return tuple(tree for tree, _ in factors(expr))
    return tuple(children(expr)[position] for position in _editable(expr))


def _editable(expr: Expr) -> range:
    match expr:
        case t.Symbol() | t.Identity() | t.Filled() | t.Marginal() | t.Is():
            return range(0)
        case t.Apply(_, arguments):
            return range(len(arguments))
        case t.Derivative() | t.Entry() | t.Expectation():
            return range(1)
    return range(isinstance(expr, t.Binder), len(children(expr)))


def with_operands(expr: Expr, changes: Mapping[int, Expr]) -> Expr:
    if isinstance(expr, PRODUCTS):
        return with_factors(expr, changes)
    if isinstance(expr, t.Add):
        return add(changes.get(position, term) for position, term in enumerate(expr.terms))
    positions = count(-_editable(expr).start)
    changed = map_children(expr, lambda child: changes.get(next(positions), child))
    return power(changed.base, changed.exponent) if isinstance(changed, t.Power) else changed


def map_operands(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    changes = dict(enumerate(map(change, operands(expr))))
    return with_operands(expr, changes) if changes else expr


def body_of(operator: Expr) -> Expr:
    return operands(operator)[0]


def with_body(operator: Expr, body: Expr) -> Expr:
    return with_operands(operator, {0: body})


@cached_on_node
def size(expr: Expr) -> int:
    return 1 + sum(map(size, operands(expr)))


def places(expr: Expr) -> Iterator[Expr]:
    yield expr
    for operand in operands(expr):
        yield from places(operand)


def put(expr: Expr, values: Mapping[str, Expr]) -> Expr:
    return _settled(bare(substitute(expr, values)))


def meaning_of(call: t.Named) -> Expr:
    return put(bare(call.meaning), dict(zip(call.parameters, call.arguments, strict=True)))


@cached_on_node
def _settled(expr: Expr) -> Expr:
    """Without the double signs and the powers of 0 and 1 that a substitution leaves."""
    expr = map_children(expr, _settled)
    match expr:
        case t.Negate(operand):
            return negate(operand)
        case t.Power(base, exponent):
            return power(base, exponent)
        case t.Add(items):
            return add(items)
        case t.Product(items):
            return product(items)
    return expr
