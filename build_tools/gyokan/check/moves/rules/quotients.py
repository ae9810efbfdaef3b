"""Fractions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm

from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import with_body
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    E,
    add,
    argument_of,
    as_power,
    coefficient,
    factors,
    opposite,
    power,
    product,
    quotient,
    rational,
    sign_of,
    symbolic_factors,
    terms,
    times,
    value_of,
    with_factors,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.tree import ONE, Expr


def least_denominator(items: Sequence[Expr]) -> Expr:
    degrees: dict[int, tuple[Expr, Fraction]] = {}
    for item in items:
        for tree, side in symbolic_factors(item):
            base, exponent = as_power(tree)
            degree = value_of(exponent)
            if degree is None:
                base, degree = tree, Fraction(1)
            name = min(key(base), key(opposite(base)))
            if -side * degree > degrees.get(name, (base, 0))[1]:
                degrees[name] = degrees.get(name, (base,))[0], -side * degree
    number = lcm(*(coefficient(item).denominator for item in items))
    return product([t.number(number), *(power(b, rational(n)) for b, n in degrees.values())])


def multiplied(expr: Expr, factor: Expr) -> Expr:
    """Each term by the factor, with what cancels gone."""
    return add(_without_exponentials(merged_powers(times(term, factor))) for term in terms(expr))


def _without_exponentials(term: Expr) -> Expr:
    """exp(x) exp(-x) and exp(x)/exp(x) are 1."""
    seen: dict[int, int] = {}
    for position, (tree, side) in enumerate(factors(term)):
        base, exponent = as_power(tree)
        if base == E:
            signed = exponent if side > 0 else opposite(exponent)
            if (partner := seen.get(key(opposite(signed)))) is not None:
                return with_factors(term, {position: ONE, partner: ONE})
            seen[key(signed)] = position
    return term


def common_denominator(expr: t.Add, _: Setting) -> Rewrites:
    """a/b + c/d = (ad + cb)/(bd)"""
    bottom = least_denominator(expr.terms)
    if bottom != ONE:
        every = multiplied(expr, bottom)
        for top in dict.fromkeys((every, collected(every))):
            yield quotient(top, bottom) if is_scalar(top) else product([quotient(ONE, bottom), top])


def clear_denominator(expr: Expr, _: Setting) -> Rewrites:
    """1/(1 + 1/x) = x/(x + 1)"""
    found = factors(expr)
    for position, (tree, side) in enumerate(found):
        if side > 0 or not isinstance(tree, t.Add):
            continue
        powers = [as_power(factor) for term in tree.terms for factor, _side in factors(term)]
        decays = [power(E, opposite(n)) for base, n in powers if base == E and sign_of(n) < 0]
        factor = decays[0] if decays else least_denominator(tree.terms)
        if value_of(factor) is None:
            changes = {position: multiplied(tree, factor)}
            above = (i for i, f in enumerate(found) if f.side > 0 and isinstance(f.tree, t.Add))
            if (top := next(above, None)) is not None:
                changes[top] = multiplied(found[top].tree, factor)
            result = with_factors(expr, changes)
            yield Rewrite(multiplied(result, factor) if top is None else result, factor)


def as_product_inside(
    rule: Callable[[t.Add, Setting], Rewrites], expr: Expr, setting: Setting
) -> Rewrites:
    """A sum under a power or a logarithm becomes a product, which their laws can split."""
    inner = argument_of("ln", expr) or as_power(expr)[0]
    if isinstance(inner, t.Add) and inner is not expr:
        for found in rule(inner, setting):
            result = found if isinstance(found, Rewrite) else Rewrite(found)
            if not isinstance(result.tree, t.Add):
                yield replace(result, tree=with_body(expr, result.tree))
