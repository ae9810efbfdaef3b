"""Exact means of polynomials, from their values at a few points with whole coordinates."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import comb, prod

from flint import fmpq, fmpq_poly

from gyokan.check.probe.arithmetic.meter import meter
from gyokan.check.probe.arithmetic.scalars import ZERO, Scalar

Powers = tuple[int, ...]


def _up_to(count: int, degree: int) -> Iterator[Powers]:
    if count == 0:
        yield ()
        return
    for first in range(degree + 1):
        yield from ((first, *rest) for rest in _up_to(count - 1, degree - first))


@cache
def _choose_polynomial(k: int) -> list[Scalar]:
    """The coefficients of binomial(x, k) in powers of x."""
    polynomial = fmpq_poly([1])
    for i in range(k):
        polynomial *= fmpq_poly([-i, 1]) / (i + 1)
    return list(polynomial.coeffs())


def pay_for_rule(count: int, degree: int) -> None:
    meter.spend(comb(2 * count + degree, degree) * (1 + count // 2))


def rule(
    count: int, degree: int, moment: Callable[[Powers], Scalar]
) -> list[tuple[Powers, Scalar]]:
    """Points and weights, given the means of binomial(x1, k1) binomial(x2, k2) ...

    This is the mean of Newton's forward-difference formula, which is exact for polynomials.
    """
    weights: dict[Powers, Scalar] = defaultdict(lambda: ZERO)
    for orders in _up_to(count, degree):
        mean = moment(orders)
        for point in product(*(range(order + 1) for order in orders)):
            factor = prod(map(comb, orders, point)) * (-1) ** (sum(orders) - sum(point))
            weights[point] += mean * factor
    return list(weights.items())


@cache
def standard_normal_rule(count: int, degree: int) -> list[tuple[Powers, Scalar]]:
    def single(order: int) -> Scalar:
        even = list(enumerate(_choose_polynomial(order)))[::2]
        return sum((factor * prod(range(1, power, 2)) for power, factor in even), fmpq(0))

    full = rule(count, degree, lambda orders: prod(map(single, orders), start=fmpq(1)))
    return [(point, weight) for point, weight in full if weight]
