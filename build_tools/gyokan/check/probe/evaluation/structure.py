"""Small facts about a tree: its cost, its infinite ends, its waves and what it depends on."""

from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, children, free_names, walk
from gyokan.notation.tree import Expr

Names = frozenset[str]


@t.node
class Kept(Expr):
    """A part of an integrand that is the same at every node, and so is computed once."""

    operand: Expr


@cached_on_node
def weight(expr: Expr) -> int:
    """Roughly the microseconds of one evaluation, apart from loops."""
    if isinstance(expr, t.Symbol):
        return 1 + 2 * len(expr.indices)
    if isinstance(expr, Kept):
        return 2
    own = 3 if isinstance(expr, t.Function | t.Power) else 1
    return own + sum(map(weight, children(expr)))


def infinite_side(expr: Expr) -> int:
    """+1 or -1 for the two infinities, and otherwise 0."""
    if isinstance(expr, t.Negate):
        return -infinite_side(expr.operand)
    return int(isinstance(expr, t.Constant) and expr.name == "infinity")


def depends(expr: Expr, names: Names) -> bool:
    return not names.isdisjoint(free_names(expr))


def is_over_everything(integral: t.Integral) -> bool:
    return infinite_side(integral.lower) < 0 < infinite_side(integral.upper)


def is_endless(expr: Expr) -> bool:
    """Whether this very node is a limit, an integral, or a sum or a product without an end."""
    if isinstance(expr, t.Sum | t.BigProduct):
        return bool(infinite_side(expr.lower) or infinite_side(expr.upper))
    return isinstance(expr, t.Limit | t.Integral)


@cached_on_node
def holds_endless(expr: Expr) -> bool:
    return is_endless(expr) or any(map(holds_endless, children(expr)))


def holds_infinity(expr: Expr) -> bool:
    return any(map(infinite_side, walk(expr)))


def calls(expr: Expr, *names: str) -> list[t.Function]:
    """Every use of those built-in functions in the tree."""
    return [node for node in walk(expr) if isinstance(node, t.Function) and node.name in names]


def is_conditional(expr: Expr) -> bool:
    return any(isinstance(node, t.Expectation) and node.given for node in walk(expr))
