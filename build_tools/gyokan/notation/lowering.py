"""Surface trees to core trees: definitions expanded, brackets gone, matrix products explicit."""

from functools import lru_cache

from gyokan.notation import tree as t
from gyokan.notation.errors import MOST_DEPTH, MOST_NODES, past_limit
from gyokan.notation.shapes import is_scalar, runs, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import (
    cached_on_node,
    children,
    map_children,
    substitute,
    transform,
)
from gyokan.notation.tree import Expr


@cached_on_node
def node_count(expr: Expr) -> int:
    return 1 + sum(map(node_count, children(expr)))


@cached_on_node
def _depth(expr: Expr) -> int:
    return 1 + max(map(_depth, children(expr)), default=0)


@cached_on_node
def lower(expr: Expr) -> Expr:
    core = _shared(_lower_root(map_children(expr, lower)))
    need_within_limits(core, expr.span)
    return core


@lru_cache(maxsize=10_000)
def _shared(core: Expr) -> Expr:
    """One object for equal core trees. A line repeats most of the line above, and what is cached
    on those nodes is then worked out and held once."""
    return core


def need_within_limits(expr: Expr, span: t.Span | None) -> None:
    if node_count(expr) > MOST_NODES:
        raise past_limit(span, "the size of the formula, definitions expanded,", MOST_NODES)
    if _depth(expr) > MOST_DEPTH:
        raise past_limit(span, "the depth of the formula, definitions expanded,", MOST_DEPTH)


def instantiate(core: Expr, values: dict[str, Expr]) -> Expr:
    """Substitute in a core tree, which stays one even where a size becomes 1."""
    result = substitute(core, values)
    return transform(result, _lower_root) if t.ONE in values.values() else result


def _lower_root(expr: Expr) -> Expr:
    match expr:
        case t.Bracket(operand):
            return operand
        case t.Named():
            return substitute(expr.meaning, dict(zip(expr.parameters, expr.arguments, strict=True)))
        case t.Product(factors) | t.MatrixProduct(factors):
            parts = [run[0] if len(run) == 1 else _matrix_product(run) for run in runs(factors)]
            return parts[0] if len(parts) == 1 else t.Product(tuple(parts))
        case t.Power(t.Constant("e"), exponent):
            return t.Function("exp", (exponent,))
        case t.Power(base, exponent) if not is_scalar(base):
            return _matrix_power(base, whole_number(exponent) or 0)
        case t.Transpose(x) | t.Determinant(x) | t.Trace(x) | t.Diagonal(x) if is_scalar(x):
            return x
        case t.Inverse(operand) if is_scalar(operand):
            return t.Quotient(t.ONE, operand)
        case t.Matrix(((cell,),)):
            return cell
        case t.Identity() if is_scalar(expr):
            return t.ONE
        case t.Filled(value) if is_scalar(expr):
            return t.number(value)
    return expr.at(None)


def _matrix_product(factors: list[Expr]) -> Expr:
    return t.MatrixProduct(tuple(factors))


def _matrix_power(base: Expr, exponent: int) -> Expr:
    if exponent == 0:
        return t.Identity(shape_of(base)[0])
    factor = t.Inverse(base) if exponent < 0 else base
    return factor if abs(exponent) == 1 else _matrix_product([factor] * abs(exponent))
