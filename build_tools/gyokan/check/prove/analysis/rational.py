"""Antiderivatives of rational functions whose denominators have factors of degree 1 and 2."""

from collections.abc import Iterator, Mapping

from gyokan.check.prove.analysis.growth import strict_signs
from gyokan.check.prove.analysis.kernels import coefficients
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import canonical, divide, invert, whole_power
from gyokan.check.prove.poly import (
    HALF,
    NEGATIVE,
    ONE,
    ZERO,
    Atom,
    GiveUp,
    Poly,
    add,
    multiply,
    ratio,
)
from gyokan.check.prove.powers import ln, root_power
from gyokan.check.prove.trigonometry import arcsin, arctan


def _parts(context: Context, poly: Poly, x: Atom, count: int = 0) -> list[Poly]:
    found = coefficients(context, poly, x)
    if found is None:
        raise GiveUp
    return found + [ZERO] * (count - len(found))


def _divided(context: Context, poly: Poly, divisor: Poly, x: Atom) -> tuple[Poly, Poly]:
    rest, by = _parts(context, poly, x), _parts(context, divisor, x)
    over, quotient = invert(context, by[-1]), ZERO
    for shift in range(len(rest) - len(by), -1, -1):
        step = canonical(context, rest.pop() * over)
        quotient += step * x.poly**shift
        for place, c in enumerate(by[:-1]):
            rest[shift + place] -= step * c
    return quotient, add(canonical(context, c) * x.poly**n for n, c in enumerate(rest))


def _inverse_modulo(context: Context, poly: Poly, base: Poly, x: Atom) -> Poly:
    b, a = _parts(context, _divided(context, poly, base, x)[1], x, 2)
    if not a:
        return invert(context, b)
    r, q, p = _parts(context, base, x)
    return divide(context, b * p - a * q - a * p * x.poly, b * b * p - a * b * q + a * a * r)


def partial_fractions(
    context: Context, x: Atom, powers: Mapping[Poly, int]
) -> Iterator[tuple[Poly, Poly, int]]:
    """Of the product of those powers: each numerator, base and power. The last power is 0."""
    top = multiply([base**times for base, times in powers.items() if times > 0])
    below = {base: -times for base, times in powers.items() if times < 0}
    if any(len(_parts(context, base, x)) not in (2, 3) for base in below):
        raise GiveUp
    while below:
        base, most = below.popitem()
        others = multiply([other**times for other, times in below.items()])
        over = _inverse_modulo(context, others, base, x)
        for times in range(most, 0, -1):
            part = _divided(context, top * over, base, x)[1]
            top = _divided(context, top - part * others, base, x)[0]
            yield part, base, times
    yield top, ONE, 0


def of_rational(context: Context, x: Atom, powers: Mapping[Poly, int]) -> Poly:
    *fractions, (whole, _, _) = partial_fractions(context, x, powers)
    total = add(c * x.poly**n * ratio(1, n) for n, c in enumerate(_parts(context, whole, x), 1))
    return total + add(_of_fraction(context, x, *fraction) for fraction in fractions)


def _of_power(context: Context, base: Poly, times: int) -> Poly:
    """Of `base' / base ** times`."""
    if times == 1:
        return ln(context, base)
    return whole_power(context, base, 1 - times) * ratio(1, 1 - times)


def _of_fraction(context: Context, x: Atom, top: Poly, base: Poly, times: int) -> Poly:
    parts = _parts(context, base, x)
    if len(parts) == 2:
        return divide(context, top, parts[1]) * _of_power(context, base, times)
    (r, q, p), (b, a) = parts, _parts(context, top, x, 2)
    share = divide(context, a, p * 2)
    total, rest = share * _of_power(context, base, times), canonical(context, b - share * q)
    rate, gap = p * x.poly * 2 + q, p * r * 4 - q * q
    for n in range(times - 1, 0, -1) if rest else ():
        rest = divide(context, rest, gap * n)
        total += rest * rate * whole_power(context, base, -n)
        rest *= p * (4 * n - 2)
    if not rest:
        return total
    over = root_power(context, gap, -HALF)
    if strict_signs(context, gap) == NEGATIVE:
        return total + rest * over * (ln(context, rate * over - 1) - ln(context, rate * over + 1))
    return total + rest * over * arctan(context, rate * over) * 2


def over_root(context: Context, x: Atom, top: Poly, quadratic: Poly) -> Poly:
    """Of a polynomial over the square root of a quadratic."""
    r, q, p = _parts(context, quadratic, x, 3)[:3]
    rate, factor = p * x.poly * 2 + q, ZERO
    while (degree := len(parts := _parts(context, top, x)) - 1) > 0:
        step = divide(context, parts[-1], p * degree)
        lower = quadratic * x.poly ** (degree - 2) * (degree - 1) if degree > 1 else ZERO
        top -= step * (lower + x.poly ** (degree - 1) * rate * HALF)
        factor += step * x.poly ** (degree - 1)
    root, size = root_power(context, quadratic, HALF), root_power(context, p, HALF)
    if not parts[0]:
        return factor * root
    if strict_signs(context, p) == NEGATIVE:
        angle = -arcsin(context, rate * root_power(context, q * q - p * r * 4, -HALF))
    else:
        angle = ln(context, size * root * 2 + rate)
    return factor * root + divide(context, parts[0] * angle, size)
