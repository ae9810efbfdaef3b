"""Signs that show in a formula's form, and the inequalities that follow from them."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from gyokan.check.identities.elementary import exp_tangent, ln_tangent
from gyokan.check.identities.formulas import call
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import operands, with_body, with_operands
from gyokan.check.moves.terms import (
    PRODUCTS,
    E,
    add,
    argument_of,
    as_power,
    bare,
    factors,
    is_zero,
    matrices_in,
    negate,
    opposite,
    quotient,
    sign_of,
    terms,
    trees_at,
    value_of,
    with_factors,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.tree import Expr

_DIRECTIONS = {">": 1, ">=": 1, "<": -1, "<=": -1}
_Finder = Callable[[Expr, int, Setting], Iterator[Expr]]
_NEVER_NEGATIVE = ("abs", "factorial", "binomial", "cosh", "delta")


@lru_cache(maxsize=4)
def _stated_signs(setting: Setting) -> dict[object, int]:
    """A condition such as `a > 1` gives the signs of `a`, `a - 1` and `1 - a`."""
    signs: dict[object, int] = {}
    for condition in setting.scope.conditions():
        while isinstance(condition, t.ForAll):
            condition = condition.body
        if isinstance(condition, t.Relation) and (way := _DIRECTIONS.get(condition.operator)):
            small, large = map(bare, (condition.right, condition.left)[::way])
            gap = add([large, opposite(small)])
            signs |= {key(gap): 1, key(opposite(gap)): -1}
            if (least := value_of(small)) is not None and least >= 0:
                signs[_stem(large)] = 1
    return signs


def _stem(expr: Expr) -> object:
    inner = expr.operand if isinstance(expr, t.Entry) else expr
    return inner.name if isinstance(inner, t.Symbol) else key(expr)


def evident_sign(expr: Expr, setting: Setting) -> int:
    """1 if it is plainly never negative, -1 if never positive, and else 0."""
    if isinstance(expr, t.Number | t.Constant | t.Marginal):
        return 1
    if stated := _stated_signs(setting).get(_stem(expr)):
        return stated
    if isinstance(expr, t.Add):
        signs = {evident_sign(term, setting) for term in expr.terms}
        return signs.pop() if len(signs) == 1 else 0
    if isinstance(expr, PRODUCTS):
        result = sign_of(expr)
        for tree in (tree for tree, _ in factors(expr) if is_scalar(tree)):
            result *= evident_sign(tree, setting)
        word = trees_at(expr, matrices_in(expr))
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


def _bounds(expr: Expr, way: int, setting: Setting) -> Iterator[Expr]:
    """What is no greater than it if `way` is 1, and no less if -1, by leaving out signed terms."""
    signs = [evident_sign(term, setting) for term in terms(expr)]
    if len(signs) > 1 and set(signs) == {way}:
        yield t.ZERO
    for position, sign in enumerate(signs):
        if sign == way and not is_zero(expr):
            yield add(term for i, term in enumerate(terms(expr)) if i != position)
    for position, slope in _slopes(expr, setting):
        for bound in _bounds(operands(expr)[position], way * slope, setting):
            if not is_zero(bound) or argument_of("exp", expr):
                yield with_operands(expr, {position: bound})


def _slopes(expr: Expr, setting: Setting) -> Iterator[tuple[int, int]]:
    """The operands in which it rises, with 1, or falls, with -1."""
    if isinstance(expr, t.Add):
        yield from ((position, 1) for position in range(len(expr.terms)))
    elif isinstance(expr, PRODUCTS):
        for position, (tree, side) in enumerate(factors(expr)):
            if is_scalar(tree) and (sign := evident_sign(without(expr, [position]), setting)):
                yield position, sign * side
    elif isinstance(expr, t.Sum | t.Integral | t.Expectation) or (
        isinstance(expr, t.Function) and expr.name in ("exp", "ln", "sqrt")
    ):
        yield 0, 1


def _tangent(expr: Expr, way: int, setting: Setting) -> Iterator[Expr]:
    if way < 0 and (inner := argument_of("ln", expr)):
        yield written(setting, ln_tangent, inner)
    elif way > 0 and (inner := argument_of("exp", expr)):
        yield written(setting, exp_tangent, inner)


def _jensen(expr: Expr, way: int, _: Setting) -> Iterator[Expr]:
    """The other factors are taken to be weights that add up to 1."""
    means = t.Sum | t.Integral | t.Expectation
    if isinstance(expr, means):
        for position, (tree, side) in enumerate(factors(expr.body)):
            if side > 0 and (inner := argument_of("ln", tree)):
                value = inner if way < 0 else quotient(t.ONE, inner)
                bound = call("ln", with_body(expr, with_factors(expr.body, {position: value})))
                yield bound if way < 0 else negate(bound)
    elif way > 0 and isinstance(mean := argument_of("ln", expr), means):
        last = len(factors(mean.body)) - 1
        logarithm = call("ln", factors(mean.body)[last].tree)
        yield with_body(mean, with_factors(mean.body, {last: logarithm}))


def _anywhere(bounds: _Finder, expr: Expr, way: int, setting: Setting) -> Iterator[Expr]:
    yield from bounds(expr, way, setting)
    for position, slope in _slopes(expr, setting):
        for bound in _anywhere(bounds, operands(expr)[position], way * slope, setting):
            yield with_operands(expr, {position: bound})


def _both_ways(find: _Finder, line: Expr, setting: Setting) -> Rewrites:
    if setting.relation in _DIRECTIONS and value_of(line) is None:
        for heading in (1, -1):
            for bound in find(line, heading * _DIRECTIONS[setting.relation], setting):
                yield Rewrite(bound, exact=False, heading=heading)


def drop_signed_terms(line: Expr, setting: Setting) -> Rewrites:
    """a + b >= a where b >= 0, also inside what is monotonic."""
    return _both_ways(_bounds, line, setting)


def by_tangent(line: Expr, setting: Setting) -> Rewrites:
    """ln x <= x - 1 and exp x >= 1 + x"""
    return _both_ways(partial(_anywhere, _tangent), line, setting)


def by_jensen(line: Expr, setting: Setting) -> Rewrites:
    """E[ln x] <= ln E[x]"""
    return _both_ways(partial(_anywhere, _jensen), line, setting)


def drop_bars(expr: t.Function, setting: Setting) -> Rewrites:
    """|x| = x where x >= 0"""
    if (inner := argument_of("abs", expr)) and (sign := evident_sign(inner, setting)):
        yield inner if sign > 0 else opposite(inner)
