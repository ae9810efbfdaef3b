"""Products of sines and cosines as sums of waves, and the Bessel integrals over a period."""

from math import comb

from gyokan.check.identities.elementary import complex_product
from gyokan.check.prove.analysis.euler import beta
from gyokan.check.prove.analysis.kernels import coefficients, kernel_of
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.slopes import real_variable
from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.functions import bessel_i
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import (
    HALF,
    NONZERO,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Monomial,
    Poly,
    add,
    constant,
    multiply,
    ratio,
)
from gyokan.check.prove.powers import root_power
from gyokan.check.prove.rebuild import limits
from gyokan.check.prove.trigonometry import COS, SIN, cos, pi, sin

Complex = tuple[Poly, Poly]
_MOST_DEGREE = 12


def waves_of(variable: Atom, factors: Monomial) -> dict[Poly, Complex] | None:
    """The coefficient of `exp(i f x)` for each frequency `f`."""
    waves = {ZERO: (ONE, ZERO)}
    for atom, exponent in factors:
        line = linear_in(atom.args[0], variable) if atom.kind in (SIN, COS) else None
        if line is None or line[1] or exponent not in range(_MOST_DEGREE):
            return None
        for _ in range(int(exponent)):
            before, waves = waves, {}
            for frequency, c in before.items():
                for way in (1, -1):
                    half = (
                        (constant(HALF), ZERO) if atom.kind is COS else (ZERO, ONE * (-way * HALF))
                    )
                    moved, part = frequency + line[0] * way, complex_product(c, half)
                    old = waves.get(moved, (ZERO, ZERO))
                    waves[moved] = old[0] + part[0], old[1] + part[1]
    return waves


def wallis(context: Context, variable: Atom, monomial: Monomial) -> Poly | None:
    """Powers of the sine and the cosine over a quarter of a turn, or of the sine over a half."""
    kernel = kernel_of(context, variable, monomial)
    powers = dict(kernel.powers)
    for atom, exponent in kernel.others:
        powers[atom.poly] = powers.get(atom.poly, ZERO) + exponent
    a, b = (powers.pop(wave(context, variable.poly), ZERO) for wave in (sin, cos))
    halves = [1 + sin(context, variable.poly) * way for way in (1, -1)]
    if powers.get(halves[0]) == powers.get(halves[1]):  # as `1 / cos^2` is spelt
        b += add(powers.pop(half, ZERO) for half in halves)
    lower, upper = limits(variable)
    quarters = divide(context, upper * 2, pi(context)).whole
    if powers or kernel.exponent or kernel.logs or lower:
        return None
    if quarters == 1 or (quarters == 2 and not b):
        if all(has_signs(context, exponent + 1, POSITIVE) for exponent in (a, b)):
            return beta(context, (a + 1) * HALF, (b + 1) * HALF) * (quarters * kernel.sign * HALF)
    return None


def bessel(context: Context, variable: Atom, monomial: Monomial) -> Poly | None:
    """`exp(a cos x + b sin x)` times a polynomial in `cos x` and `sin x`."""
    lower, upper = limits(variable)
    kernel = kernel_of(context, variable, monomial)
    if kernel.powers or kernel.logs or not kernel.exponent:
        return None
    cosine, sine = cos(context, variable.poly), sin(context, variable.poly)
    parts = kernel.exponent.collect(moving_with(variable))
    a, b = (parts.pop(next(iter(wave.terms)), ZERO) for wave in (cosine, sine))
    others = kernel.others
    if parts or any(
        f.poly not in (cosine, sine) or e not in range(_MOST_DEGREE) for f, e in others
    ):
        return None
    length = upper - lower
    even = not b and all(atom.poly == cosine or e % 2 == 0 for atom, e in others)
    if length != pi(context) * 2 and not (even and length == pi(context) and not lower):
        return None
    size, turn = a, (ONE, ZERO)
    if b:
        size = root_power(context, a * a + b * b, HALF)
        if others and not has_signs(context, size, NONZERO):
            return None
        turn = (divide(context, a, size), divide(context, b, size)) if others else turn
    # Measured from the peak, odd powers of the sine cancel and even ones are cosines.
    c, s = real_variable(context), real_variable(context)
    turned = complex_product(turn, (c.poly, s.poly))
    weight = multiply([turned[atom.poly == sine] ** int(e) for atom, e in others])
    by_sine = enumerate(coefficients(context, weight, s) or [])
    weight = add(part * (1 - c.poly**2) ** (n // 2) for n, part in by_sine if n % 2 == 0)
    mean = add(
        part * bessel_i(context, constant(n - 2 * k), size) * ratio(comb(n, k), 2**n)
        for n, part in enumerate(coefficients(context, weight, c) or [])
        for k in range(n + 1)
    )
    return canonical(context, mean * length)
