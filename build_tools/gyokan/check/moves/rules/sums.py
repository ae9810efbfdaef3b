"""Sums and products over a range."""

from collections.abc import Iterator
from dataclasses import replace

from gyokan.check.identities import sums
from gyokan.check.identities.formulas import call
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import operands, with_body
from gyokan.check.moves.rules.algebra import worked_out
from gyokan.check.moves.rules.operators import another_variable, at_index, of_constant, varies
from gyokan.check.moves.terms import (
    E,
    add,
    as_power,
    factors,
    power,
    product,
    quotient,
    scaled,
    sign_of,
    subtract,
    with_factors,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names, substitute
from gyokan.notation.tree import ONE, TWO, Expr

_MOST_WRITTEN_OUT = 6
_MOST_DEGREE = 4


def _joined(operator: Expr, parts: list[Expr]) -> Expr:
    return product(parts) if isinstance(operator, t.BigProduct) else add(parts)


def last_term(operator: t.Ranged, _: Setting | None = None) -> Iterator[Expr]:
    if operator.upper != t.INFINITY:
        shorter = replace(operator, upper=worked_out(subtract(operator.upper, ONE)))
        yield _joined(operator, [shorter, at_index(operator, operator.upper)])


def first_term(operator: t.Ranged, _: Setting) -> Rewrites:
    if operator.lower != t.MINUS_INFINITY:
        shorter = replace(operator, lower=worked_out(add([operator.lower, ONE])))
        yield _joined(operator, [at_index(operator, operator.lower), shorter])


def write_out(operator: t.Ranged, _: Setting) -> Rewrites:
    """A sum or a product of a few terms, term by term."""
    steps = whole_number(subtract(operator.upper, operator.lower))
    if steps is not None and -1 <= steps < _MOST_WRITTEN_OUT:
        indices = [worked_out(add([operator.lower, t.number(n)])) for n in range(steps + 1)]
        yield _joined(operator, [at_index(operator, index) for index in indices])


def pick_by_delta(total: t.Sum | t.BigProduct, setting: Setting) -> Rewrites:
    """The sum over j of delta(i, j) x_j is x_i, and so is the product of x_j^delta(i, j)."""
    if isinstance(total, t.BigProduct):
        base, exponent = as_power(total.body)
        is_delta = isinstance(exponent, t.Function) and exponent.name == "delta"
        for index in operands(exponent) if is_delta else ():
            if not varies(total, index, setting) and varies(total, exponent, setting):
                yield at_index(replace(total, body=base), index)
        return
    for position, (tree, side) in enumerate(factors(total.body)):
        if side > 0 and isinstance(tree, t.Function) and tree.name == "delta":
            others = [index for index in tree.arguments if index != total.variable]
            if len(others) == 1 and total.variable.name not in free_names(others[0]):
                rest = replace(total, body=without(total.body, [position]))
                yield at_index(rest, others[0])
                return


def split_product(whole: t.BigProduct, setting: Setting) -> Rewrites:
    """The product of ab is the product of a times the product of b."""
    found = factors(whole.body)
    if len(found) > 1 and sign_of(whole.body) > 0 and all(is_scalar(tree) for tree, _ in found):
        fixed = [i for i, (tree, _) in enumerate(found) if not varies(whole, tree, setting)]
        moving = [i for i in range(len(found)) if i not in fixed]
        if moving:
            parts = {i: with_body(whole, found[i].tree) for i in moving}
            rest = with_factors(whole.body, parts | dict.fromkeys(fixed, ONE))
            constant = with_body(whole, without(whole.body, moving))
            yield product([*of_constant(constant, setting), rest]) if fixed else rest


def product_of_powers(whole: t.BigProduct, setting: Setting) -> Rewrites:
    """The product of a^x is a to the sum of x."""
    base, exponent = as_power(whole.body)
    if base is not whole.body and not varies(whole, base, setting):
        yield power(base, t.Sum(whole.variable, exponent, whole.lower, whole.upper))


def square_of_sum(expr: t.Power, _: Setting) -> Rewrites:
    """The square of a sum or of an integral is a double one."""
    if expr.exponent == TWO and isinstance(single := expr.base, t.Sum | t.Integral):
        other = another_variable(single, free_names(single.body))
        both = product([single.body, substitute(single.body, {single.variable.name: other})])
        yield with_body(single, type(single)(other, both, single.lower, single.upper))


def _power_sum(degree: int, last: Expr) -> Expr:
    """Factored, as it is remembered: n (n + 1) / 2."""
    from flint import fmpq, fmpq_poly

    weights = [fmpq(*c.as_integer_ratio()) for c in sums.power_sum(degree)]
    scale, found = fmpq_poly(weights).factor()
    parts = []
    for factor, count in sorted(found, key=lambda pair: (pair[0].degree(), pair[0].coeffs()[::-1])):
        each = (scaled(power(last, t.number(n)), int(c)) for n, c in enumerate(factor.coeffs()))
        parts.append(power(worked_out(add(reversed(list(each)))), t.number(count)))
    return quotient(product([t.number(int(scale.p)), *parts]), t.number(int(scale.q)))


def known_sum(total: t.Sum, setting: Setting) -> Rewrites:
    """Powers of the index, and the geometric, exponential and binomial sums."""
    index, last, start = total.variable, total.upper, whole_number(total.lower)
    base, exponent = as_power(total.body)
    if start in (0, 1) and last != t.INFINITY and base == index:
        if (degree := whole_number(exponent)) and 0 < degree <= _MOST_DEGREE:
            yield _power_sum(degree, last)
    powers = [as_power(tree) for tree, side in factors(total.body) if side > 0]
    bases = {key(n): base for base, n in powers if base != E and not varies(total, base, setting)}
    if start != 0:
        return
    ratio, other = bases.get(key(index), ONE), bases.get(key(subtract(last, index)), ONE)
    rising = power(ratio, index)
    falling = power(other, subtract(last, index))
    if last == t.INFINITY:
        if key(total.body) == key(rising):
            yield written(setting, sums.geometric_series, ratio)
        elif key(total.body) == key(quotient(rising, call("factorial", index))):
            yield written(setting, sums.exponential_series, ratio)
    elif key(total.body) == key(rising):
        yield written(setting, sums.geometric_sum, ratio, ONE, last)
    elif key(total.body) == key(product([call("binomial", last, index), rising, falling])):
        yield written(setting, sums.binomial_sum, ratio, other, last)
