"""Numbers: exact rationals while that is possible, balls after, and duals for derivatives."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import Any, TypeAlias

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.meter import Kink, Unclear, Undefined, meter

# An `fmpq`, an `arb` or a `Dual`. They mix freely under + - *, which FLINT's stubs cannot say.
Scalar: TypeAlias = Any

ZERO: Scalar = fmpq(0)
ONE: Scalar = fmpq(1)
HALF: Scalar = fmpq(1, 2)
MOST_EXACT_BITS = 20_000

_levels = count()


class Dual:
    """value + slope * epsilon. Duals of lower `level` nest inside, for higher derivatives."""

    __slots__ = ("level", "slope", "value")

    def __init__(self, level: int, value: Scalar, slope: Scalar) -> None:
        self.level, self.value, self.slope = level, value, slope

    def __add__(self, other: Scalar) -> Scalar:
        if type(other) is Dual:
            if other.level == self.level:
                return Dual(self.level, self.value + other.value, self.slope + other.slope)
            if other.level > self.level:
                return Dual(other.level, self + other.value, other.slope)
        return Dual(self.level, self.value + other, self.slope)

    def __mul__(self, other: Scalar) -> Scalar:
        if type(other) is Dual:
            if other.level == self.level:
                slope = self.value * other.slope + self.slope * other.value
                return Dual(self.level, self.value * other.value, slope)
            if other.level > self.level:
                return Dual(other.level, self * other.value, self * other.slope)
        elif not isinstance(other, fmpq | arb | int):
            return NotImplemented
        return Dual(self.level, self.value * other, self.slope * other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Scalar:
        return Dual(self.level, -self.value, -self.slope)

    def __sub__(self, other: Scalar) -> Scalar:
        return self + -other

    def __rsub__(self, other: Scalar) -> Scalar:
        return -self + other


def varying(value: Scalar) -> Dual:
    """The value as a new variable to differentiate by."""
    return Dual(next(_levels), value, ONE)


def slope_by(result: Scalar, variable: Dual) -> Scalar:
    return result.slope if type(result) is Dual and result.level == variable.level else ZERO


def primal(x: Scalar) -> Scalar:
    while type(x) is Dual:
        x = x.value
    return x


def components(x: Scalar) -> list[Scalar]:
    return components(x.value) + components(x.slope) if type(x) is Dual else [x]


def ball(x: Scalar) -> Scalar:
    return x if type(x) is arb else arb(primal(x))


def exact(value: Fraction) -> Scalar:
    return fmpq(value.numerator, value.denominator)


def fraction(x: Scalar) -> Fraction:
    """The number itself, or the middle of its ball."""
    if type(x) is not fmpq:
        if not x.is_finite() or abs(magnitude(x.mid())) > MOST_EXACT_BITS:
            raise Unclear
        x = x.mid().fmpq()
    return Fraction(int(x.p), int(x.q))


def two_to(exponent: int) -> Scalar:
    return arb((1, exponent))


def magnitude(x: Scalar) -> int:
    """About log2 |x|, and 0 for zero."""
    x = primal(x)
    if type(x) is fmpq:
        return int(x.p.bit_length() - x.q.bit_length()) if x else 0
    if not x.is_finite():
        raise Unclear
    mantissa, exponent = x.abs_upper().man_exp()
    return int(mantissa.bit_length() + exponent)


def certain_sign(x: Scalar) -> int | None:
    if type(x) is Dual:
        x = primal(x)
    return 1 if x > 0 else -1 if x < 0 else 0 if x == 0 else None


def sign(x: Scalar, scale: Scalar = ONE) -> int:
    """A ball around zero that is very narrow beside `scale` is a tie, and the meter notes that."""
    if (known := certain_sign(x)) is not None:
        return known
    x, unit, bits = primal(x), ball(scale), meter.tie_bits()
    # An estimated radius is pessimistic, so there it is the middle that must be small.
    radius_bits = bits // 3 if meter.estimated else bits
    narrow = x.rad() < unit * two_to(-radius_bits) and abs(x.mid()) < unit * two_to(-bits)
    if meter.allows_ties and narrow:
        meter.tied = True
        return 0
    raise Unclear


def compare(left: Scalar, right: Scalar) -> int:
    """The sign of left - right."""
    if (known := certain_sign(difference := left - right)) is not None:
        return known
    beside_zero = not certain_sign(left) or not certain_sign(right)
    return sign(difference, ONE if beside_zero else abs(primal(left)))


def smooth_sign(x: Scalar) -> int:
    """The sign, to choose a branch by: where it changes, a derivative needs more care."""
    result = sign(x)
    if result == 0 and type(x) is Dual:
        raise Kink
    return result


def whole(x: Scalar) -> int | None:
    """The integer that x is, or None if it is certainly not one."""
    if type(x) is fmpq:
        return int(x.p) if x.q == 1 else None
    if type(x) is Dual:
        if whole(primal(x)) is None:
            return None
        raise Kink
    if x.is_finite() and not x.contains_integer():
        return None
    nearest = round(fraction(x))
    return nearest if sign(x - nearest) == 0 else None


def integer(x: Scalar) -> int:
    if (result := whole(x)) is None:
        raise Undefined
    return result


def reciprocal(x: Scalar) -> Scalar:
    if type(x) is Dual:
        inverse = reciprocal(x.value)
        return Dual(x.level, inverse, -(x.slope * inverse * inverse))
    if sign(x) == 0:
        raise Undefined
    return 1 / x


def bounded(x: Scalar) -> Scalar:
    """Give up exactness once it costs more than it is worth."""
    return arb(x) if type(x) is fmpq and x.height_bits() > MOST_EXACT_BITS else x


def widened(x: Scalar, error: Scalar) -> Scalar:
    """x, with every component uncertain by `error` more."""
    if type(x) is Dual:
        return Dual(x.level, widened(x.value, error), widened(x.slope, error))
    return x + arb(0, ball(error).abs_upper())


def watch(terms: Sequence[Scalar]) -> None:
    """Note how far apart in size the terms of a sum are, so that none is lost unseen."""
    sizes = [magnitude(term) for term in terms if certain_sign(term)]
    if sizes:
        meter.note_spread(max(sizes) - min(sizes))
