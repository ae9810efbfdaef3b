"""Limits that can be read off."""

from fractions import Fraction

from gyokan.check.identities.formulas import call
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import operands, places, put, with_body, with_operands
from gyokan.check.moves.rules.algebra import by_degree, worked_out
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    PRODUCTS,
    add,
    argument_of,
    as_power,
    factors,
    is_zero,
    over,
    power,
    rational,
    sign_of,
    terms,
    times,
    value_of,
    with_factors,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import ONE, ZERO, Expr


def _degree(expr: Expr, x: t.Symbol) -> Fraction | None:
    """The power of x that it grows like, by its form."""
    if x.name not in free_names(expr) or expr == x:
        return Fraction(expr == x)
    if isinstance(expr, t.Add):
        known = [degree for term in expr.terms if (degree := _degree(term, x)) is not None]
        return max(known) if len(known) == len(expr.terms) else None
    base, exponent = as_power(expr)
    if isinstance(expr, PRODUCTS):
        parts = [(tree, Fraction(side)) for tree, side in factors(expr)]
    elif base is not expr and (order := value_of(exponent)):
        parts = [(base, order)]
    else:
        return None
    total = Fraction(0)
    for tree, weight in parts:
        if (degree := _degree(tree, x)) is None:
            return None
        total += degree * weight
    return total


def _decays(term: Expr, x: t.Symbol) -> bool:
    found = list(enumerate(factors(term)))
    exponents = [(i, n, side) for i, (f, side) in found if (n := argument_of("exp", f))]
    falling = [
        position
        for position, exponent, side in exponents
        if sign_of(exponent) * side < 0
        if (_degree(exponent, x) or 0) > 0
        and not any(isinstance(f, t.Add) for f, _ in factors(exponent))
    ]
    degree = _degree(without(term, falling), x)
    return degree is not None and (bool(falling) or degree < 0)


def _at_infinity(expr: Expr, x: t.Symbol) -> Expr:
    if x.name not in free_names(expr):
        return expr
    if _decays(expr, x):
        return ZERO
    if isinstance(expr, t.Power) and isinstance(expr.base, t.Add) and ONE in expr.base.terms:
        small = add(term for term in expr.base.terms if term != ONE)
        rate = add(merged_powers(times(small, term)) for term in terms(expr.exponent))
        if x.name in free_names(expr.exponent) and _decays(small, x):
            return call("exp", _at_infinity(rate, x))  # (1 + a/x)^x
    changes = {i: _at_infinity(operand, x) for i, operand in enumerate(operands(expr))}
    if not isinstance(expr, t.Add) and any(x.name in free_names(part) for part in changes.values()):
        return expr  # a factor that vanishes says nothing beside one that may grow
    return with_operands(expr, changes) if changes else expr


def take_limit(limit: t.Limit, _: Setting) -> Rewrites:
    x = limit.variable
    if limit.target in t.ENDLESS:
        value = _at_infinity(limit.body, x)
    else:
        value = put(limit.body, {x.name: limit.target})
        below = (f.tree for part in places(limit.body) for f in factors(part) if f.side < 0)
        if any(is_zero(worked_out(put(as_power(b)[0], {x.name: limit.target}))) for b in below):
            return
    if x.name not in free_names(value):
        yield value


def divide_by_highest(limit: t.Limit, _: Setting) -> Rewrites:
    """Above and below, by the highest power of the variable."""
    x, found = limit.variable, factors(limit.body)
    moving = [i for i, (tree, _side) in enumerate(found) if x.name in free_names(tree)]
    degrees = [max(by_degree(found[position].tree, x) or [0]) for position in moving]
    if limit.target == t.INFINITY and sorted(found[i].side for i in moving) == [-1, 1]:
        if degrees[0] == degrees[1] > 0:
            highest = power(x, rational(degrees[0]))
            changes = {
                i: add(merged_powers(over(term, highest)) for term in terms(found[i].tree))
                for i in moving
            }
            yield Rewrite(with_body(limit, with_factors(limit.body, changes)), highest)
