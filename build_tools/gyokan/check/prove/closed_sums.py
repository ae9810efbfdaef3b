"""Closed forms of sums from 0: a power of the index times a geometric or binomial term."""

from collections.abc import Callable
from functools import partial
from math import comb, factorial

from gyokan.check.identities.sums import binomial_sum, geometric_sum, power_sum
from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in, without
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, invert, whole_power
from gyokan.check.prove.gamma import GAMMA, falling, gamma
from gyokan.check.prove.poly import ONE, ZERO, Atom, Poly, add, constant
from gyokan.check.prove.powers import EXP, POWER, exp, power
from gyokan.check.prove.rebuild import limits, new_variable, substitute
from gyokan.check.prove.signs import is_nonnegative, is_nonzero

_MOST_DEGREE = 8


def closed_form(context: Context, index: Atom, body: Poly) -> Poly | None:
    """The sum of one term."""
    last = limits(index)[1]
    if not any(atom.kind is GAMMA and index in atom.variables for atom in body.atoms):
        return _by_terms(context, index, body, last, partial(_geometric, context, last))
    # A binomial sum may lack its first or last terms.
    for before, after in ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)):
        top, moved = last + before + after, new_variable(context, constant(before), last + before)
        if is_nonnegative(context, last + 1) and is_nonnegative(context, top):
            weight = gamma(context, moved.poly + 1) * gamma(context, top - moved.poly + 1)
            whole = canonical(
                context, substitute(context, body, {index: moved.poly - before}) * weight
            )
            missing = [*map(constant, range(before)), *[top - n for n in range(after)]]
            value = _by_terms(context, moved, whole, top, partial(_binomial, context, top, missing))
            if value is not None:
                return value
    return None


def _by_terms(
    context: Context,
    index: Atom,
    body: Poly,
    last: Poly,
    formula: Callable[[int, Poly, Poly], Poly | None],
) -> Poly | None:
    parts = []
    for monomial, outside in body.collect(lambda atom: index in atom.variables).items():
        degree = dict(monomial).get(index, 0)
        rates = _rates(context, index, without(monomial, index), last)
        if rates is None or degree not in range(_MOST_DEGREE):
            return None
        if (value := formula(int(degree), *rates)) is None:
            return None
        parts.append(value * outside)
    return add(parts)


def _rates(context: Context, index: Atom, body: Poly, last: Poly) -> tuple[Poly, Poly] | None:
    """`a` and `b` such that the body is `a^k b^(last - k)`."""
    rising, falling = ONE, ONE
    for atom, exponent in next(iter(body.terms)):
        if atom.kind is EXP and (line := linear_in(atom.args[0], index)) and not line[1]:
            rising *= exp(context, line[0] * exponent)
        elif atom.kind is POWER and index not in atom.args[0].variables and exponent % 1 == 0:
            base = whole_power(context, atom.args[0], int(exponent))
            if atom.args[1] == index.poly and (exponent > 0 or is_nonzero(context, atom.args[0])):
                rising *= base
            elif atom.args[1] == last - index.poly and exponent > 0:
                falling *= base
            else:
                return None
        else:
            return None
    return rising, falling


def _stirling(n: int, k: int) -> int:
    """How much of the falling factorial of order k there is in the power n."""
    return sum((-1) ** (k - j) * comb(k, j) * j**n for j in range(k + 1)) // factorial(k)


def _geometric(context: Context, last: Poly, degree: int, a: Poly, b: Poly) -> Poly | None:
    if a == b == ONE:
        return add(last**place * c for place, c in enumerate(power_sum(degree)))
    if not is_nonzero(context, a - b) or (degree and b != ONE):
        return None
    if not degree:
        return valued(context, geometric_sum, a, b, last)
    over, count = invert(context, a - 1), last + 1
    # With q(k+1) a - q(k) = k^degree the sum telescopes; solve for q from its top coefficient.
    q = [ZERO] * (degree + 1)
    for j in range(degree, -1, -1):
        higher = add(q[i] * comb(i, j) for i in range(j + 1, degree + 1))
        q[j] = (constant(int(j == degree)) - a * higher) * over
    at_end = add(c * count**j for j, c in enumerate(q))
    return at_end * power(context, a, count) - q[0]


def _binomial(
    context: Context, last: Poly, missing: list[Poly], degree: int, a: Poly, b: Poly
) -> Poly | None:
    """The sum of `k^degree a^k b^(last - k) / (k! (last - k)!)`."""
    total = canonical(context, a + b)
    if not is_nonzero(context, total) and not is_nonnegative(context, last - degree):
        return None
    moments = [
        falling(last, k)
        * a**k
        * valued(context, binomial_sum, a, b, last - k)
        * _stirling(degree, k)
        for k in range(degree + 1)
    ]
    absent = [
        k**degree
        * power(context, a, k)
        * power(context, b, last - k)
        * invert(context, gamma(context, k + 1) * gamma(context, last - k + 1))
        for k in missing
    ]
    return add(moments) * invert(context, gamma(context, last + 1)) - add(absent)
