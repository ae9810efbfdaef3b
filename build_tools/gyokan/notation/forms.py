"""Whether two core trees are the same but for grouping, order and the names of bound variables."""

from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import bound_by_depth, cached_on_node, map_children
from gyokan.notation.tree import Expr

MIRRORED: dict[t.Comparison, t.Comparison] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
MIRRORED |= {"=": "=", "!=": "!="}


@cached_on_node
def flattened(expr: Expr) -> Expr:
    """No sum directly in a sum, nor product in a product, and scalars outside matrix products."""
    expr = map_children(expr, flattened)
    if isinstance(expr, t.MatrixProduct) and any(isinstance(f, t.Product) for f in expr.factors):
        parts = [p for f in expr.factors for p in (f.factors if isinstance(f, t.Product) else (f,))]
        matrices = t.MatrixProduct(tuple(part for part in parts if not is_scalar(part)))
        return t.Product((*filter(is_scalar, parts), flattened(matrices)))
    if isinstance(expr, t.Add | t.Product | t.MatrixProduct | t.And | t.Or):
        items = [
            i
            for item in expr.parts[0]
            for i in (item.parts[0] if type(item) is type(expr) else (item,))
        ]
        return type(expr)(tuple(items))
    return expr


@cached_on_node
def form_of(expr: Expr) -> Expr:
    return _ordered(bound_by_depth(flattened(expr)))


@cached_on_node
def _ordered(expr: Expr) -> Expr:
    expr = map_children(expr, _ordered)
    if isinstance(expr, t.Add | t.Product | t.And | t.Or):
        return type(expr)(tuple(sorted(expr.parts[0], key=repr)))
    if isinstance(expr, t.Relation) and repr(expr.left) > repr(expr.right):
        return t.Relation(MIRRORED[expr.operator], expr.right, expr.left)
    return expr
