"""Signs that show in a formula's form, and the inequalities that follow from them."""

from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.terms import (
    PRODUCTS,
    E,
    add,
    as_power,
    bare,
    factors,
    opposite,
    sign_of,
    terms,
    value_of,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.tree import Expr

_DIRECTIONS = {">": 1, ">=": 1, "<": -1, "<=": -1}
_NEVER_NEGATIVE = ("abs", "factorial", "binomial", "cosh", "delta")


def _stated(expr: Expr, setting: Setting) -> int:
    """By a condition such as `a > 1`, which gives the signs of `a` and of `a - 1`."""
    for condition in setting.scope.conditions():
        while isinstance(condition, t.ForAll):
            condition = condition.body
        if isinstance(condition, t.Relation) and condition.operator in _DIRECTIONS:
            small, large = map(
                bare, (condition.right, condition.left)[:: _DIRECTIONS[condition.operator]]
            )
            gap = add([large, opposite(small)])
            if key(expr) in (key(gap), key(opposite(gap))):
                return 1 if key(expr) == key(gap) else -1
            if (
                _stem(expr) == _stem(large)
                and (value_of(small) or 0) >= 0
                and value_of(small) is not None
            ):
                return 1
    return 0


def _stem(expr: Expr) -> object:
    inner = expr.operand if isinstance(expr, t.Entry) else expr
    return inner.name if isinstance(inner, t.Symbol) else key(expr)


def evident_sign(expr: Expr, setting: Setting) -> int:
    """1 if it is plainly never negative, -1 if never positive, and else 0."""
    if isinstance(expr, t.Number | t.Constant | t.Marginal):
        return 1
    if stated := _stated(expr, setting):
        return stated
    if isinstance(expr, t.Add):
        signs = {evident_sign(term, setting) for term in expr.terms}
        return signs.pop() if len(signs) == 1 else 0
    if isinstance(expr, PRODUCTS):
        result = sign_of(expr)
        for tree in (tree for tree, _ in factors(expr) if is_scalar(tree)):
            result *= evident_sign(tree, setting)
        word = [tree for tree, _ in factors(expr) if not is_scalar(tree)]
        is_square = not word or (len(word) in (2, 3) and word[0] == t.Transpose(word[-1]))
        return result if is_square else 0
    base, exponent = as_power(expr)
    if base is not expr:
        order = value_of(exponent)
        return evident_sign(base, setting) if base != E and order and order % 2 == 1 else 1
    if isinstance(expr, t.Sum | t.Integral | t.Expectation | t.BigProduct):
        return evident_sign(expr.body, setting)
    if isinstance(expr, t.Function) and expr.name == "gamma":
        return max(evident_sign(expr.arguments[0], setting), 0)
    if isinstance(expr, t.Named):
        return evident_sign(bare(expr.meaning), setting)
    return int(isinstance(expr, t.Function) and expr.name in _NEVER_NEGATIVE)


def drop_signed_terms(expr: Expr, setting: Setting) -> Rewrites:
    """For a step that is an inequality: a + b >= a where b >= 0, and b >= 0 itself."""
    if setting.relation in _DIRECTIONS and value_of(expr) is None:
        signs = [evident_sign(term, setting) for term in terms(expr)]
        wanted = _DIRECTIONS[setting.relation]
        if len(signs) > 1 and set(signs) == {wanted}:
            yield Rewrite(t.ZERO, exact=False)
        for position in (position for position, sign in enumerate(signs) if sign == wanted):
            yield Rewrite(
                add(term for i, term in enumerate(terms(expr)) if i != position), exact=False
            )
