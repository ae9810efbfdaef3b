"""Powers and the built-in functions, with their real domains and their derivatives."""

from collections.abc import Callable
from functools import partial, reduce

from flint import acb, arb, fmpq, fmpz

from gyokan.check.probe.arithmetic.meter import Kink, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    MOST_EXACT_BITS,
    ONE,
    ZERO,
    Dual,
    Scalar,
    ball,
    certain_sign,
    compare,
    fraction,
    integer,
    magnitude,
    primal,
    reciprocal,
    sign,
    smooth_sign,
    whole,
)

Unary = Callable[[Scalar], Scalar]
_MOST_EXACT_FACTORIAL = 1500
_MOST_BESSEL_BITS = 24


def _whole_power(base: Scalar, exponent: int) -> Scalar:
    if exponent == 0:
        return ONE
    if exponent < 0:
        return _whole_power(reciprocal(base), -exponent)
    if type(base) is Dual:
        lower = _whole_power(base.value, exponent - 1)
        return Dual(base.level, lower * base.value, lower * base.slope * exponent)
    if exponent == 2:
        return base * base
    if type(base) is fmpq:
        if base.height_bits() <= 1:
            return base if exponent % 2 else base * base
        if base.height_bits() * exponent <= MOST_EXACT_BITS:
            return base**exponent
        base = arb(base)
    if certain_sign(base) is None:  # FLINT has no power of a ball around zero
        return arb(0, (base.abs_upper() ** exponent).abs_upper())
    if exponent.bit_length() > 64:
        parity = -1 if base < 0 and exponent % 2 else 1
        return (abs(base).log() * exponent).exp() * parity
    return base**exponent


def _exact_root(base: Scalar, degree: int) -> Scalar | None:
    root = fmpq(base.p.root(degree), base.q.root(degree))
    return root if root**degree == base else None


def power(base: Scalar, exponent: Scalar) -> Scalar:
    if type(exponent) is fmpq and exponent.q == 1:
        return _whole_power(base, int(exponent.p))
    side = sign(base)
    if type(exponent) is Dual:
        if side > 0:
            return exp(exponent * ln(base))
        power(primal(base), primal(exponent))
        raise Kink
    if side < 0:
        return _whole_power(base, integer(exponent))
    if side == 0:
        if sign(exponent) < 0:
            raise Undefined
        if type(base) is Dual:
            raise Kink
        return ZERO if sign(exponent) else ONE
    if type(base) is Dual:
        value = power(base.value, exponent)
        return Dual(base.level, value, value * reciprocal(base.value) * exponent * base.slope)
    if type(base) is fmpq and type(exponent) is fmpq and exponent.q <= 12:
        root = _exact_root(base, int(exponent.q))
        if root is not None:
            return _whole_power(root, int(exponent.p))
    if meter.watching:
        meter.note_spread(-magnitude(exponent))
    return ball(base) ** exponent


def sqrt(x: Scalar) -> Scalar:
    return x.sqrt() if type(x) is arb and x > 0 else power(x, HALF)


def _smooth(value: Unary, derivative: Unary, flattens: bool = True) -> Unary:
    """A function of any scalar, from its value at a plain number and its derivative.

    One that `flattens` is nearly a simpler function where its argument is tiny or huge.
    """

    def function(x: Scalar) -> Scalar:
        if type(x) is Dual:
            inner = function(x.value)
            try:
                return Dual(x.level, inner, derivative(x.value) * x.slope)
            except Undefined:
                raise Kink from None
        result = value(x)
        if meter.watching and flattens and certain_sign(x):
            meter.note_spread(2 * abs(magnitude(x)))
        if type(x) is fmpq and type(result) is arb and (result == 0 or result == 1):
            return ZERO if result == 0 else ONE
        return result

    return function


def _require(inside: bool) -> None:
    if not inside:
        raise Undefined


def _ln(x: Scalar) -> Scalar:
    _require(sign(x) > 0)
    return ball(x).log()


def _within_one(method: str) -> Unary:
    def value(x: Scalar) -> Scalar:
        side = compare(abs(x), ONE)
        _require(side < 0 or (side == 0 and method != "atanh"))
        return getattr(ball(x) if side else arb(sign(x)), method)()

    return value


def _arcosh(x: Scalar) -> Scalar:
    side = compare(x, ONE)
    _require(side >= 0)
    return ball(x).acosh() if side else ZERO


def _saturating(method: str, degree: int) -> Unary:
    """Far out these differ from something simpler by about exp(-2 |x|^degree) and no more."""

    def value(x: Scalar) -> Scalar:
        if meter.watching:
            meter.note_spread(3 << min(max(degree * magnitude(x), 0), 40))
        return getattr(ball(x), method)()

    return value


def _off_poles(x: Scalar) -> None:
    _require(x > 0 or whole(x) is None or sign(x) > 0)


def _gamma(x: Scalar) -> Scalar:
    _off_poles(x)
    if type(x) is fmpq and x.q == 1 and x <= _MOST_EXACT_FACTORIAL:
        return fmpq(fmpz.fac_ui(x.p - 1))
    meter.spend(4 * meter.price)
    return ball(x).gamma()


def _polygamma(order: int) -> Unary:
    def value(x: Scalar) -> Scalar:
        _off_poles(x)
        meter.spend(10 * meter.price)
        return acb(ball(x)).polygamma(acb(order)).real if order else ball(x).digamma()

    return _smooth(value, lambda x: _polygamma(order + 1)(x))


def _factorial(n: Scalar) -> Scalar:
    _require(integer(n) >= 0)
    return gamma(fmpq(integer(n) + 1))


def _binomial(n: Scalar, k: Scalar) -> Scalar:
    chosen = integer(k)
    if type(n) is fmpq and n.q == 1 and n >= 0:
        chosen = min(chosen, int(n.p) - chosen)
        if chosen > _MOST_EXACT_FACTORIAL:
            return gamma(n + 1) * reciprocal(gamma(k + 1) * gamma(n - k + 1))
        if chosen >= 0 and n.height_bits() < 60:
            return fmpq(fmpz.bin_uiui(int(n.p), chosen))
    if chosen < 0:
        return ZERO
    meter.spend(chosen * (1 + chosen // 100))
    return reduce(lambda total, i: total * (n - i) * fmpq(1, i + 1), range(chosen), ONE)


def _bessel_i(order: Scalar, x: Scalar) -> Scalar:
    if type(order) is Dual or magnitude(order) > _MOST_BESSEL_BITS:
        raise Unclear
    if type(x) is Dual:
        value = _bessel_i(order, x.value)
        if whole(order) is None and sign(x) == 0:
            raise Kink
        slope = (_bessel_i(order - 1, x.value) + _bessel_i(order + 1, x.value)) * HALF
        return Dual(x.level, value, slope * x.slope)
    if whole(order) is None:
        _require(sign(x) > 0 or (sign(x) == 0 and sign(order) > 0))
    meter.spend(20 * meter.price)
    return ball(x).bessel_i(ball(order))


def _floor(x: Scalar) -> Scalar:
    if (already := whole(x)) is not None:
        return fmpq(already)
    return fmpq(fraction(primal(x)).__floor__())


def absolute(x: Scalar) -> Scalar:
    return x * smooth_sign(x) if type(x) is Dual else abs(x)


def _larger(left: Scalar, right: Scalar) -> Scalar:
    difference = left - right
    if type(difference) is arb and certain_sign(difference) is None:
        return ball(left).max(ball(right))
    return left if smooth_sign(difference) >= 0 else right


def largest(*values: Scalar) -> Scalar:
    return reduce(_larger, values)


def _method(name: str) -> Unary:
    method = getattr(arb, name)
    return lambda x: method(ball(x))


def _inverse_root(offset: int, weight: int, x: Scalar) -> Scalar:
    return reciprocal(sqrt(x * x * weight + offset))


exp: Unary = _smooth(_method("exp"), lambda x: exp(x))
ln: Unary = _smooth(_ln, reciprocal, flattens=False)
sin: Unary = _smooth(_method("sin"), lambda x: cos(x))
cos: Unary = _smooth(_method("cos"), lambda x: -sin(x))
sinh: Unary = _smooth(_saturating("sinh", 1), lambda x: cosh(x))
cosh: Unary = _smooth(_saturating("cosh", 1), sinh)
tanh: Unary = _smooth(_saturating("tanh", 1), lambda x: _whole_power(cosh(x), -2))
digamma: Unary = _polygamma(0)
gamma: Unary = _smooth(_gamma, lambda x: gamma(x) * digamma(x))

FUNCTIONS: dict[str, Callable[..., Scalar]] = {
    "exp": exp,
    "ln": ln,
    "sqrt": sqrt,
    "abs": absolute,
    "sign": lambda x: fmpq(smooth_sign(x)),
    "floor": _floor,
    "ceil": lambda x: -_floor(-x),
    "sin": sin,
    "cos": cos,
    "tan": lambda x: sin(x) * reciprocal(cos(x)),
    "arcsin": _smooth(_within_one("asin"), partial(_inverse_root, 1, -1)),
    "arccos": _smooth(_within_one("acos"), lambda x: -_inverse_root(1, -1, x)),
    "arctan": _smooth(_method("atan"), lambda x: reciprocal(x * x + 1)),
    "sinh": sinh,
    "cosh": cosh,
    "tanh": tanh,
    "arsinh": _smooth(_method("asinh"), partial(_inverse_root, 1, 1)),
    "arcosh": _smooth(_arcosh, partial(_inverse_root, -1, 1)),
    "artanh": _smooth(_within_one("atanh"), lambda x: reciprocal(1 - x * x)),
    "gamma": gamma,
    "digamma": digamma,
    "erf": _smooth(_saturating("erf", 2), lambda x: exp(-(x * x)) * (2 / arb.pi().sqrt())),
    "factorial": _factorial,
    "binomial": _binomial,
    "bessel_i": _bessel_i,
    "delta": lambda i, j: ZERO if smooth_sign(i - j) else ONE,
    "max": largest,
    "min": lambda *values: -largest(*(-value for value in values)),
}
