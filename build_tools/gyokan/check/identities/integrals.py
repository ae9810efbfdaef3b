"""Standard integrals, and the completed square that leads to the Gaussian's."""

from functools import reduce
from math import comb, prod
from operator import add

from gyokan.check.identities.formulas import PI, Ring, Term, gamma, inverse, sqrt, transpose


def power_primitive(power: Term, x: Term, exponent: Term) -> Term:
    """Of `power`, which is `x ** exponent` with an exponent other than -1."""
    return power * x / (exponent + 1)


def gamma_integral(shape: Term, rate: Term) -> Term:
    """Of `x^(shape - 1) exp(-rate x)` from 0 on. Both are positive."""
    return gamma(shape) / rate**shape


def beta_integral(a: Term, b: Term) -> Term:
    """Of `x^(a - 1) (1 - x)^(b - 1)` from 0 to 1. Both are positive."""
    return gamma(a) * gamma(b) / gamma(a + b)


def square_centre(weight: Term, pull: Term) -> Term:
    """With a symmetric weight `A` and a pull `b`, the `m` of the completed square:

    `x^T A x - 2 b^T x = (x - m)^T A (x - m) - depth`
    """
    return inverse(weight) @ pull


def square_depth(pull: Term, centre: Term) -> Term:
    return transpose(pull) @ centre


def bell_volume(rate: Term, size: Term, determinant: Term) -> Term:
    """Of `exp(-rate x^T A x)` over all space, with a positive rate and `A` positive definite."""
    return (PI / rate) ** (size / 2) / sqrt(determinant)


def bell_spread(rate: Term, weight: Term) -> Term:
    """The covariance of that bell."""
    return inverse(weight) / (2 * rate)


def bell_moment(centre: Ring, spread: Ring, order: int) -> list[Ring]:
    """The terms of a scalar Gaussian's moment, by how many pairs each one joins (Isserlis)."""
    return [
        centre ** (order - paired)
        * spread ** (paired // 2)
        * (comb(order, paired) * prod(range(1, paired, 2)))
        for paired in range(0, order + 1, 2)
    ]


def bell_power(centre: Term, spread: Term, *, order: int) -> Term:
    """The moment itself."""
    return reduce(add, bell_moment(centre, spread, order))
