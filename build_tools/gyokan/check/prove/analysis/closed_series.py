"""Closed forms of series from 0, out of a table of generating functions."""

from dataclasses import dataclass
from fractions import Fraction

from gyokan.check.identities.sums import exponential_series, geometric_series
from gyokan.check.prove.analysis.antiderivatives import antiderivative
from gyokan.check.prove.analysis.slopes import divides_safely, real_variable, slope
from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide, factor, from_factors, whole_power
from gyokan.check.prove.functions import FUNCTIONS, bessel_i
from gyokan.check.prove.gamma import GAMMA, gamma, polygamma
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import (
    HALF,
    NONNEGATIVE,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    add,
    constant,
)
from gyokan.check.prove.powers import EXP, POWER, exp, power, root_power
from gyokan.check.prove.rebuild import substitute
from gyokan.check.prove.signs import is_positive

_MOST_DEGREE = 8


@dataclass
class _Term:
    """`weight rate^k k^degree / (k + shift)^order`, times powers of gamma functions."""

    gammas: dict[Poly, int]
    weight: Poly = ONE
    rate: Poly = ONE
    degree: int = 0
    shift: Poly = ZERO
    order: int = 0


def _read(context: Context, k: Atom, monomial: Monomial) -> _Term:
    found = _Term({})
    for atom, times in monomial:
        line = linear_in(atom.args[0], k) if isinstance(atom.args[0], Poly) else None
        if atom.kind is EXP and line and not line[1]:
            found.rate *= exp(context, line[0] * times)
        elif times.denominator != 1:
            raise GiveUp
        elif atom is k and times in range(_MOST_DEGREE):
            found.degree = int(times)
        elif atom.kind is POWER and atom.args[1] == k.poly and k not in atom.args[0].variables:
            found.rate *= whole_power(context, atom.args[0], int(times))
        elif atom.kind is GAMMA and line:
            found.gammas[atom.args[0]] = int(times)
        elif atom.kind.name == "reciprocal" and line and line[0].number and not found.order:
            found.shift, found.order = divide(context, line[1], line[0]), int(times)
            found.weight = whole_power(context, line[0], -found.order)
        else:
            raise GiveUp
    found.rate = canonical(context, found.rate)
    return found


def _signed_root(context: Context, rate: Poly) -> tuple[Poly, int]:
    """`s` and a sign, such that the rate is the sign times `s^2`."""
    scale, factors = factor(context, rate)
    square = from_factors(context, 1, [(base, e // 2) for base, e in factors if e % 2 == 0])
    rest = from_factors(context, scale, [(base, e) for base, e in factors if e % 2])
    for way in (1, -1):
        if is_positive(context, rest * way):
            return square * root_power(context, rest, HALF), way
    raise GiveUp


def closed_series(context: Context, k: Atom, monomial: Monomial, outside: Poly) -> Poly:
    """With the coefficient, since that may hold the power of the rate which the sum divides by."""
    found, step = _read(context, k, monomial), 1
    gammas, point, way = dict(found.gammas), found.rate, 1
    if found.order and not gammas and point == ONE and not found.degree:
        return _zeta(context, found) * outside
    if found.order > 1:
        raise GiveUp
    halves = bool(found.order) and found.shift.whole is None
    if halves or gammas in ({k.poly * 2 + 1: -1}, {k.poly + 1: -2}):
        (point, way), step = _signed_root(context, point), 2
    entire = sum(gammas.values()) < 0
    z = real_variable(context) if entire else real_variable(context, -ONE, ONE)
    total = _generating(context, k, gammas, z.poly, way, step)
    if not entire:
        edge = NONNEGATIVE if found.order and not found.degree and not gammas else POSITIVE
        sides = ((1 - found.rate, POSITIVE), (1 + found.rate, edge))
        if not all(has_signs(context, *side) for side in sides):
            raise GiveUp
    for _ in range(found.degree):
        total = slope(context, total, z) * z.poly * Fraction(1, step)
    if not found.order:
        return substitute(context, total, {z: point}) * outside
    raised = (found.shift * step).whole
    if raised is None or not 0 < raised < _MOST_DEGREE:
        raise GiveUp
    primitive = antiderivative(context, z, total * z.poly ** (raised - 1))
    share = canonical(context, outside * whole_power(context, point, -raised))
    if primitive is None or not divides_safely(context, share, outside):
        raise GiveUp
    start, end = (substitute(context, primitive, {z: x}) for x in (ZERO, point))
    return (end - start) * share * found.weight * step


def _generating(
    context: Context, k: Atom, gammas: dict[Poly, int], z: Poly, way: int, step: int
) -> Poly:
    """The sum of the gamma factors times `(way z^step)^k`."""
    rate, over_factorial = z**step * way, gammas.get(k.poly + 1)
    if not gammas:
        return valued(context, geometric_series, rate)
    if gammas == {k.poly + 1: -1}:
        return valued(context, exponential_series, rate)
    if gammas == {k.poly * 2 + 1: -1}:
        return FUNCTIONS["cosh" if way > 0 else "cos"](context, z)
    if gammas == {k.poly + 1: -2} and way > 0:
        return bessel_i(context, ZERO, z * 2)
    if len(gammas) == 2 and over_factorial == -1:
        ((argument, times),) = [item for item in gammas.items() if item[0] != k.poly + 1]
        shape = argument - k.poly
        if times == 1 and k not in shape.variables and has_signs(context, shape, POSITIVE):
            return gamma(context, shape) * power(context, 1 - rate, -shape)
    raise GiveUp


def _zeta(context: Context, found: _Term) -> Poly:
    """Of `1 / (k + shift)^order`."""
    order = found.order
    if order < 2 or not is_positive(context, found.shift):
        raise GiveUp
    scale = divide(context, found.weight * (-1) ** order, gamma(context, constant(order)))
    return polygamma(context, found.shift, order - 1) * scale


def telescoped(context: Context, k: Atom, terms: dict[Monomial, Poly]) -> Poly:
    """Harmonic terms that diverge apart, and whose weights add up to 0."""
    found = [(_read(context, k, monomial), outside) for monomial, outside in terms.items()]
    for one, _ in found:
        is_harmonic = one == _Term({}, one.weight, shift=one.shift, order=1)
        if not is_harmonic or not is_positive(context, one.shift):
            raise GiveUp
    if canonical(context, add(one.weight * outside for one, outside in found)):
        raise GiveUp
    return -add(polygamma(context, one.shift, 0) * one.weight * c for one, c in found)


def is_within_radius(context: Context, k: Atom, monomial: Monomial) -> bool:
    """Of a term that has a closed form."""
    found = _read(context, k, monomial)
    return sum(found.gammas.values()) < 0 or has_signs(context, 1 - found.rate**2, POSITIVE)
