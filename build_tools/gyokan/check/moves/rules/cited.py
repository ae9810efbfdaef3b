"""Using a cited equation, or one under `let`, on a part of a line."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gyokan.check.identities.formulas import zero_like
from gyokan.check.matching import Binding
from gyokan.check.moves.likeness import head, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import operands, put
from gyokan.check.moves.patterns import Pattern
from gyokan.check.moves.replacements import Replacement
from gyokan.check.moves.rules.operators import tidy_indices
from gyokan.check.moves.terms import (
    PRODUCTS,
    Factor,
    coefficient,
    factors,
    gathered,
    is_zero,
    negate,
    opposite,
    over,
    rational,
    symbolic_factors,
    terms,
    times,
    with_factors,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import SubstitutionError, cached_on_node, free_names
from gyokan.notation.tree import ONE, Expr


def _value(rule: Replacement, found: Binding) -> Expr | None:
    values = {**dict(rule.usual), **found}
    if (free_names(rule.new) & rule.variables) - values.keys():
        return None
    try:
        return tidy_indices(put(rule.new, values)) if rule.variables else rule.new
    except SubstitutionError:
        return None


def _fits(rule: Replacement, pattern: Pattern, expr: Expr) -> Iterator[Expr]:
    old = rule.old
    if isinstance(old, PRODUCTS):
        for side in (1, -1) if isinstance(expr, PRODUCTS) else ():
            wanted = [Factor(tree, own * side) for tree, own in symbolic_factors(old)]
            for found, taken in pattern.factors(wanted, factors(expr), {}):
                new = _value(rule, found)
                if new and not (side < 0 and is_zero(new)):
                    yield _in_product(expr, taken, new, side, rule)
    elif isinstance(old, t.Add) and isinstance(expr, t.Add) and len(old.terms) < len(expr.terms):
        for sign in (1, -1):
            wanted_terms = terms(old if sign > 0 else opposite(old))
            for found, taken in pattern.some(wanted_terms, expr.terms, {}):
                if new := _value(rule, found):
                    yield gathered(expr, sorted(taken), new if sign > 0 else negate(new))
    elif rule.variables and (head(old) == head(expr) or isinstance(old, t.Symbol)):
        yield from filter(None, (_value(rule, found) for found in pattern.match(old, expr, {})))
    elif key(old) == key(expr):
        yield rule.new
    elif isinstance(old, t.Add) and key(opposite(old)) == key(expr):
        yield negate(rule.new)


def _in_product(
    expr: Expr, taken: tuple[int, ...], new: Expr, side: int, rule: Replacement
) -> Expr:
    matrices = [position for position in taken if not is_scalar(factors(expr)[position].tree)]
    home = min(matrices or taken)
    value = new if factors(expr)[home].side == side else over(ONE, new)
    result = with_factors(expr, dict.fromkeys(taken, ONE) | {home: value})
    number = coefficient(rule.old) ** -side
    return result if number == 1 else times(rational(number), result)


def _admits(rule: Replacement, setting: Setting, name: str, value: Expr) -> bool:
    if name in rule.with_law:
        return isinstance(value, t.Symbol) and value.name in setting.random
    return not rule.random or (name in rule.random) == bool(free_names(value) & setting.random)


@cached_on_node
def _landmarks(expr: Expr) -> frozenset[int]:
    """The kinds of part that no value of a variable and no layout can make or hide."""
    is_mark = isinstance(
        expr, t.Named | t.Binder | t.Derivative | t.Expectation | t.Trace | t.Determinant
    )
    is_mark |= isinstance(expr, t.Function) and expr.name != "sqrt"
    return frozenset([head(expr)] if is_mark else ()).union(*map(_landmarks, operands(expr)))


def _may_fit(rule: Replacement, expr: Expr) -> bool:
    return free_names(rule.old) - rule.variables <= free_names(expr)


def use_cited(expr: Expr, setting: Setting) -> Rewrites:
    for rule in setting.replacements:
        if _landmarks(rule.old) <= _landmarks(expr) and _may_fit(rule, expr):
            pattern = Pattern(rule.variables, partial(_admits, rule, setting))
            for new in islice(_fits(rule, pattern, expr), 2):
                if shape_of(new) == shape_of(expr) or is_zero(new):
                    tree = zero_like(expr) if is_zero(new) else new
                    yield Rewrite(tree, rule.about, (rule.source,), rule.exact, rule.oddness)
