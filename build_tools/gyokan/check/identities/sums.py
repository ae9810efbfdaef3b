"""Standard sums over `k` from 0, up to `last` or without end."""

from fractions import Fraction
from functools import cache
from math import comb

from gyokan.check.identities.formulas import Term, exp


@cache
def power_sum(degree: int) -> tuple[Fraction, ...]:
    """Of `k^degree`: the coefficients of a polynomial in `last`, from the constant up."""
    # The sum of (k + 1)^n - k^n is (last + 1)^n, which gives each degree from those below it.
    n = degree + 1
    rest = [Fraction(comb(n, place)) for place in range(n + 1)]
    for lower in range(degree):
        for place, c in enumerate(power_sum(lower)):
            rest[place] -= comb(n, lower) * c
    return tuple([c / n for c in rest])


def geometric_sum(a: Term, b: Term, last: Term) -> Term:
    """Of `a^k b^(last - k)`, where `a` is not `b`."""
    return (b ** (last + 1) - a ** (last + 1)) / (b - a)


def binomial_sum(a: Term, b: Term, last: Term) -> Term:
    """Of `binomial(last, k) a^k b^(last - k)`."""
    return (a + b) ** last


def geometric_series(a: Term) -> Term:
    """Of `a^k`, where `a` is between -1 and 1."""
    return 1 / (1 - a)


def exponential_series(a: Term) -> Term:
    """Of `a^k / k!`."""
    return exp(a)
