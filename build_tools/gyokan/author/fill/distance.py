"""How far apart two lines look, to steer the search."""

from gyokan.check.moves.likeness import head, key, monomial
from gyokan.check.moves.parts import operands, places
from gyokan.check.moves.terms import PRODUCTS
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node
from gyokan.notation.tree import Expr


@cached_on_node
def features(expr: Expr) -> frozenset[int]:
    """Every part, with and without its coefficient, and what kind of part stands in what."""
    inner = operands(expr)
    own = [key(expr), monomial(expr)]
    if not isinstance(expr, PRODUCTS):
        own += [hash((head(expr), _kind(operand))) for operand in inner]
    return frozenset(own).union(*map(features, inner))


def _kind(expr: Expr) -> int:
    return 0 if isinstance(expr, PRODUCTS) else head(expr)


def distance(first: Expr, second: Expr) -> int:
    return len(features(first) ^ features(second))


def compound_parts(line: Expr) -> frozenset[int]:
    return frozenset(
        key(part) for part in places(line) if operands(part) or isinstance(part, t.Named)
    )
