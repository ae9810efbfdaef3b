"""An inequality that holds at one value of a symbol, and only gains from there on."""

from collections.abc import Iterator

from gyokan.check.prove.context import Context
from gyokan.check.prove.trees import Let, Smooth, Throughout
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names, fresh_variable, substitute, walk
from gyokan.notation.tree import ONE, ZERO, Expr

_MOST_SYMBOLS = 3


def from_a_point(context: Context, relation: t.Relation) -> Iterator[tuple[Expr, Expr]]:
    """Pairs of statements, enough together: about the gap at a point, and about its slope."""
    sides = (relation.left, relation.right)
    gap = t.difference(*sides) if ">" in relation.operator else t.difference(*sides[::-1])
    nodes = list(walk(gap))
    curved = [node for node in nodes if isinstance(node, t.Function | t.Power | t.Derivative)]
    if not any(isinstance(node, t.Function) or _is_exponential(node) for node in curved):
        return
    symbols = [
        symbol
        for name, declaration in context.declarations.items()
        if declaration.kind == "real" and not declaration.ranges
        if (symbol := t.Symbol(name)) in nodes
    ]
    strict = "=" not in relation.operator
    for x in symbols if len(symbols) <= _MOST_SYMBOLS else []:
        v = fresh_variable(x, free_names(gap))
        moved = substitute(gap, {x.name: v})
        for start in (ZERO, ONE, *[other for other in symbols if other != x]):
            rise = t.Product((t.difference(v, start), t.Derivative(moved, v)))
            away: Expr = t.Relation(">=", rise, ZERO)
            at_start: Expr = t.Relation("=", moved, ZERO)
            if strict:
                away = t.Or((t.Relation("=", v, start), t.Relation(">", rise, ZERO)))
                at_start = t.And((at_start, t.Relation("!=", x, start)))
            along = t.And((Smooth(moved, (v.name,)), away))
            yield Let(v, at_start, start), Throughout(v, along, start, x)


def _is_exponential(node: Expr) -> bool:
    return isinstance(node, t.Power) and not isinstance(node.exponent, t.Number)
