"""The rules of differentiation. `dx` is the derivative of `x`; each holds where `x` is smooth."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from gyokan.check.identities.formulas import (
    PI,
    Formula,
    Term,
    absolute,
    cos,
    exp,
    function,
    gamma,
    inverse,
    ln,
    sin,
    sqrt,
    trace,
)

_Factor = TypeVar("_Factor")
_polygamma, _bessel = function("polygamma"), function("bessel_i")

# By the first argument.
SLOPES: dict[str, Formula] = {
    "exp": exp,
    "ln": lambda x: 1 / x,
    "sqrt": lambda x: 1 / (2 * sqrt(x)),
    "abs": lambda x: x / absolute(x),
    "sign": lambda x: 0 * x,
    "sin": cos,
    "cos": lambda x: -sin(x),
    "tan": lambda x: 1 + function("tan")(x) ** 2,
    "arcsin": lambda x: 1 / sqrt(1 - x**2),
    "arccos": lambda x: -1 / sqrt(1 - x**2),
    "arctan": lambda x: 1 / (1 + x**2),
    "sinh": function("cosh"),
    "cosh": function("sinh"),
    "tanh": lambda x: 1 - function("tanh")(x) ** 2,
    "arsinh": lambda x: 1 / sqrt(x**2 + 1),
    "arcosh": lambda x: 1 / sqrt(x**2 - 1),
    "artanh": lambda x: 1 / (1 - x**2),
    "gamma": lambda x: gamma(x) * function("digamma")(x),
    "digamma": lambda x: _polygamma(x, 1),
    "polygamma": lambda x, order: _polygamma(x, order + 1),
    "erf": lambda x: 2 / sqrt(PI) * exp(-(x**2)),
}


def function_slope(x: Term, dx: Term, *others: Term, name: str) -> Term:
    return SLOPES[name](x, *others) * dx


def bessel_slope(x: Term, dx: Term, order: Term) -> Term:
    return (_bessel(order - 1, x) + _bessel(order + 1, x)) / 2 * dx


def power_slope(x: Term, dx: Term, exponent: Term) -> Term:
    """The exponent is a constant other than 0."""
    return exponent * x ** (exponent - 1) * dx


def exponential_slope(x: Term, dx: Term, base: Term) -> Term:
    """Of `base ** x`, with a positive constant base."""
    return base**x * ln(base) * dx


def quotient_slope(x: Term, dx: Term, y: Term, dy: Term) -> Term:
    return (y * dx - x * dy) / y**2


def product_slope(
    factors: Sequence[_Factor], slopes: Sequence[_Factor | None]
) -> Iterator[tuple[_Factor, ...]]:
    """The factors of each term of the derivative. None is the slope of a constant factor."""
    for place, slope in enumerate(slopes):
        if slope is not None:
            yield *factors[:place], slope, *factors[place + 1 :]


def ends_slope(at_lower: Term, d_lower: Term, at_upper: Term, d_upper: Term) -> Term:
    """What an integral gains as its ends move, from the integrand at each."""
    return at_upper * d_upper - at_lower * d_lower


def inverse_slope(x: Term, dx: Term) -> Term:
    return -(inverse(x) @ dx @ inverse(x))


def log_determinant_slope(x: Term, dx: Term) -> Term:
    return trace(inverse(x) @ dx)
