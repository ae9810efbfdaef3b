"""Sines and cosines of sums and multiples are expanded, and `cos^2` is `1 - sin^2`."""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm

from gyokan.check.identities.elementary import PARITY, complex_product, opposite_angle, other_square
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.fractions import canonical, divide, factor, invert
from gyokan.check.prove.poly import (
    ANY,
    HALF,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Fact,
    Kind,
    Monomial,
    Poly,
    Rational,
    constant,
    ratio,
    size_of,
    term,
)
from gyokan.check.prove.powers import power, root_power
from gyokan.check.prove.rebuild import atoms_within, rewrite
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive, signs_of

_MOST_MULTIPLE = 24
_ARCS = (0, 1, -1, 2, -2, 3, 4)  # in half turns; the far ones are for variables of integration
_Pair = tuple[Poly, Poly]  # a cosine and a sine


def pi(context: Context) -> Poly:
    return context.atom(PI).poly


def _pi_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    yield atom.poly - Fraction(314159, 100000), POSITIVE
    yield Fraction(31416, 10000) - atom.poly, POSITIVE


PI = Kind("pi", pi, lambda context, atom: POSITIVE, _pi_facts)


def cos(context: Context, angle: Poly) -> Poly:
    return _circle(context, angle)[0]


def sin(context: Context, angle: Poly) -> Poly:
    return _circle(context, angle)[1]


def _multiple(unit: _Pair, times: int) -> _Pair:
    result = (ONE, ZERO)
    for _ in range(abs(times)):
        result = complex_product(result, unit)
    return result if times > 0 else opposite_angle(result)


@remembered
def _circle(context: Context, angle: Poly) -> _Pair:
    context.methods.add("trigonometry")
    result = (ONE, ZERO)
    for monomial, c in canonical(context, angle).terms.items():
        result = complex_product(result, _of_term(context, monomial, c))
    return result


def _of_term(context: Context, monomial: Monomial, c: Rational) -> _Pair:
    angle = term(monomial)
    turns = divide(context, angle * c, pi(context))
    if turns.number is not None and (12 * c).denominator == 1:
        two, three = (root_power(context, constant(n), HALF) for n in (2, 3))
        twelfth = ((three + 1) * two * Fraction(1, 4), (three - 1) * two * Fraction(1, 4))
        return _multiple(twelfth, int(12 * c) % 24)
    if is_integer(context, turns):
        return power(context, -ONE, turns), ZERO
    if abs(c.numerator) > _MOST_MULTIPLE:
        return _multiple(_unit(context, angle * size_of(c)), 1 if c > 0 else -1)
    return _multiple(_unit(context, angle * ratio(1, c.denominator)), c.numerator)


def _unit(context: Context, angle: Poly) -> _Pair:
    inner = angle.atom
    if inner and inner.kind is ARCTAN:
        scale = root_power(context, inner.args[0] ** 2 + 1, -HALF)
        return scale, scale * inner.args[0]
    if inner and inner.kind is ARCSIN:
        return root_power(context, other_square(inner.args[0]), HALF), inner.args[0]
    cosine, sine = context.atom(COS, angle), context.atom(SIN, angle)
    cosine.relation = (2, other_square(sine.poly))
    return cosine.poly, sine.poly


def _signs_on_arc(context: Context, angle: Poly) -> int:
    """Of the sine."""
    for shift in _ARCS if angle.variables else _ARCS[:3]:
        strict, weak = (NEGATIVE, NONPOSITIVE) if shift % 2 else (POSITIVE, NONNEGATIVE)
        ends = (angle - pi(context) * shift, pi(context) * (shift + 1) - angle)
        if all(is_nonnegative(context, end) for end in ends):
            return strict if all(is_positive(context, end) for end in ends) else weak
    return ANY


def _within_one(context: Context, atom: Atom) -> Iterator[Fact]:
    other = cos if atom.kind is SIN else sin
    strict = not signs_of(context, other(context, atom.args[0])) & ~NONZERO
    yield 1 - atom.poly, POSITIVE if strict else NONNEGATIVE
    yield 1 + atom.poly, POSITIVE if strict else NONNEGATIVE


SIN = Kind("sin", sin, lambda c, atom: _signs_on_arc(c, atom.args[0]), _within_one)
COS = Kind("cos", cos, lambda c, atom: _signs_on_arc(c, atom.args[0] + pi(c) * HALF), _within_one)


def common_angles(context: Context, poly: Poly) -> Poly:
    """Where `x/2` and `x` both occur, write everything by the smaller."""
    waves = [atom for atom in atoms_within(poly) if atom.kind in (SIN, COS)]
    parts: dict[Monomial, int] = {}
    for atom in waves:
        monomial, c = atom.args[0].leading
        parts[monomial] = lcm(parts.get(monomial, 1), c.denominator)

    def rule(atom: Atom) -> Poly | None:
        if atom.kind not in (SIN, COS):
            return None
        monomial, c = atom.args[0].leading
        times = c * parts.get(monomial, 1)
        if times.denominator != 1 or not 1 < times <= _MOST_MULTIPLE:
            return None
        unit = _unit(context, term(monomial, ratio(1, parts[monomial])))
        return _multiple(unit, int(times))[atom.kind is SIN]

    return rewrite(context, poly, rule) if any(n > 1 for n in parts.values()) else poly


def odd_atom(context: Context, kind: Kind, argument: Poly) -> Poly:
    """An odd function's value, with the sign taken out of its argument."""
    argument = canonical(context, argument)
    if not argument:
        return ZERO
    if factor(context, argument)[0] < 0:
        return context.atom(kind, -argument).poly * PARITY[kind.name]
    return context.atom(kind, argument).poly


def _angle_with(context: Context, kind: Kind, value: Poly) -> Poly | None:
    """An angle within a right angle of 0 whose tangent or sine is the value."""
    right = pi(context) * HALF
    angles: list[Poly] = [atom.args[0] for atom in atoms_within(value) if atom.kind in (SIN, COS)]
    angles += [angle * 2 for angle in angles] + [right - angle for angle in angles]
    if not value.names and not value.variables:
        angles += [pi(context) * Fraction(n, 12) for n in (2, 3, 4, 6)]
    inside = is_positive if kind is ARCTAN else is_nonnegative
    for angle in angles:
        cosine, sine = _circle(context, angle)
        for way in (1, -1):
            gap = sine * way - (value * cosine if kind is ARCTAN else value)
            if not canonical(context, gap) and all(
                inside(context, right + angle * side) for side in (1, -1)
            ):
                return angle * way
    return None


def arctan(context: Context, value: Poly) -> Poly:
    context.methods.add("trigonometry")
    if (angle := _angle_with(context, ARCTAN, value)) is not None:
        return angle
    signs = signs_of(context, value)
    if signs in (POSITIVE, NEGATIVE):
        # arctan x + arctan 1/x is a right angle, so keep one of the two.
        size = canonical(context, value if signs == POSITIVE else -value)
        other = canonical(context, invert(context, size))
        if other.key > size.key:
            rest = pi(context) * HALF - odd_atom(context, ARCTAN, other)
            return rest if signs == POSITIVE else -rest
    return odd_atom(context, ARCTAN, value)


def arcsin(context: Context, value: Poly) -> Poly:
    context.methods.add("trigonometry")
    angle = _angle_with(context, ARCSIN, value)
    return odd_atom(context, ARCSIN, value) if angle is None else angle


def same_signs(context: Context, atom: Atom) -> int:
    return signs_of(context, atom.args[0])


def _within_right_angle(context: Context, atom: Atom) -> Iterator[Fact]:
    for side in (atom.poly, -atom.poly):
        yield pi(context) * HALF + side, POSITIVE if atom.kind is ARCTAN else NONNEGATIVE


ARCTAN = Kind("arctan", arctan, same_signs, _within_right_angle)
ARCSIN = Kind("arcsin", arcsin, same_signs, _within_right_angle)
