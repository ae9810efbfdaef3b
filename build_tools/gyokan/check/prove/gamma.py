"""The gamma function and its relatives, each moved by its recurrence to one standard argument."""

from math import factorial, floor

from gyokan.check.identities.elementary import gamma_factors, gamma_of_half, ways
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, invert, whole_power
from gyokan.check.prove.poly import (
    ANY,
    HALF,
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Kind,
    Poly,
    add,
    constant,
    multiply,
    ratio,
)
from gyokan.check.prove.powers import ln, power, root_power
from gyokan.check.prove.rebuild import atoms_within, rewrite
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive
from gyokan.check.prove.trigonometry import pi, sin

_ZETAS = {1: ratio(1, 6), 3: ratio(1, 90), 5: ratio(1, 945)}  # at order + 1, over that power of pi
_MOST_STEPS = 24
_LARGEST_NUMBER = 2000


def _standard(context: Context, argument: Poly) -> tuple[Poly, list[Poly], int]:
    """The standard argument, the values passed on the way, and +1 if it lies below, else -1.

    Going up from a point where the function is defined meets no pole. Going down stops while
    the argument is still known to be positive.
    """
    context.methods.add("gamma")
    argument = canonical(context, argument)
    steps = floor(argument.offset)
    if abs(steps) > (_MOST_STEPS if argument.number is None else _LARGEST_NUMBER):
        return argument, [], 1
    if not is_integer(context, argument) and is_integer(context, argument - HALF):
        lowest = steps  # half an odd number is never a pole
    else:
        options = range(steps, min(steps, 0) - 3, -1)
        lowest = next((n for n in options if is_positive(context, argument - n)), min(steps, 0))
    if lowest >= 0:
        return argument - lowest, gamma_factors(argument, lowest), 1
    return argument - lowest, gamma_factors(argument - lowest, -lowest), -1


@remembered
def gamma(context: Context, argument: Poly) -> Poly:
    standard, passed, way = _standard(context, argument)
    factors = multiply([whole_power(context, value, way) for value in passed])
    if standard.number == 1:
        return factors
    if standard.number == HALF:
        return factors * valued(context, gamma_of_half)
    if (value := standard.number) and HALF < value < 1 and (12 * value).denominator == 1:
        mirrored = gamma(context, 1 - standard) * sin(context, pi(context) * value)
        return factors * pi(context) * invert(context, mirrored)
    return factors * context.atom(GAMMA, standard).poly


@remembered
def polygamma(context: Context, argument: Poly, order: int = 0) -> Poly:
    """The derivative of that order of the digamma function."""
    standard, passed, way = _standard(context, argument)
    steps = add(whole_power(context, value, -order - 1) for value in passed)
    steps *= (-way if order % 2 else way) * factorial(order)
    if standard.number == HALF and not order:
        return steps + polygamma(context, constant(1), 0) - ln(context, constant(4))
    if standard.number in (1, HALF) and order in _ZETAS:
        times = 2 ** (order + 1) - 1 if standard.number == HALF else 1
        return steps + pi(context) ** (order + 1) * _ZETAS[order] * times * factorial(order)
    return steps + context.atom(POLYGAMMA, standard, order).poly


def _gamma_signs(context: Context, atom: Atom) -> int:
    return POSITIVE if is_positive(context, atom.args[0]) else NONZERO


def _polygamma_signs(context: Context, atom: Atom) -> int:
    return POSITIVE if atom.args[1] % 2 else ANY


GAMMA = Kind("gamma", gamma, _gamma_signs, integer=lambda c, atom: is_integer(c, atom.args[0]))
POLYGAMMA = Kind("polygamma", polygamma, _polygamma_signs)


def falling(value: Poly, order: int) -> Poly:
    """`value (value - 1) ...`, with so many factors."""
    return multiply(gamma_factors(value + 1, order))


def _steps_past_poles(context: Context, value: Poly) -> int | None:
    """How far up it must be moved for its factorial to be surely defined."""
    return next((steps for steps in range(4) if is_positive(context, value + steps + 1)), None)


@remembered
def binomial(context: Context, top: Poly, bottom: Poly) -> Poly:
    context.methods.add("gamma")
    natural = is_integer(context, top) and is_nonnegative(context, top)
    if is_positive(context, -bottom) or (natural and is_positive(context, bottom - top)):
        return ZERO
    for count in (bottom.whole, (top - bottom).whole if natural else None):
        if count is not None and count <= (_MOST_STEPS if top.number is None else _LARGEST_NUMBER):
            return falling(top, count) * ratio(1, factorial(count))
    if is_positive(context, -top) and is_nonnegative(context, bottom):
        rising = gamma(context, bottom - top) * invert(context, gamma(context, -top))
        return (
            power(context, constant(-1), bottom)
            * rising
            * invert(context, gamma(context, bottom + 1))
        )
    if is_positive(context, top + 1):
        # One over a factorial is 0 at its poles, which the falling factors then show.
        i, j = (_steps_past_poles(context, part) for part in (bottom, top - bottom))
        if i is not None and j is not None:
            chosen, rest = bottom + i, top - bottom + j
            return valued(context, ways, top, chosen, rest) * falling(chosen, i) * falling(rest, j)
    return context.atom(BINOMIAL, canonical(context, top), bottom).poly


def _binomial_signs(context: Context, atom: Atom) -> int:
    top = atom.args[0]
    return NONNEGATIVE if is_integer(context, top) and is_nonnegative(context, top) else ANY


BINOMIAL = Kind("binomial", binomial, _binomial_signs, None, lambda c, a: is_integer(c, a.args[0]))


def by_recurrences(context: Context, poly: Poly) -> Poly:
    """Relate atoms that the standard arguments leave apart: Pascal's rule, and duplication."""
    atoms = atoms_within(poly)
    tops = [atom.args[0] for atom in atoms if atom.kind is BINOMIAL]
    arguments = [atom.args[0] for atom in atoms if atom.kind is GAMMA]

    def rule(atom: Atom) -> Poly | None:
        if atom.kind is BINOMIAL:
            top, bottom = atom.args
            if any(0 < ((top - other).whole or 0) < _MOST_STEPS for other in tops):
                return binomial(context, top - 1, bottom) + binomial(context, top - 1, bottom - 1)
        if atom.kind is GAMMA and atom.args[0].number is None:
            half = atom.args[0] * HALF
            if is_positive(context, half) and any((half - a).number is not None for a in arguments):
                scale = power(context, constant(2), atom.args[0] - 1)
                scale *= root_power(context, pi(context), -HALF)
                return scale * gamma(context, half) * gamma(context, half + HALF)
        return None

    try:
        return rewrite(context, poly, rule) if len(tops) > 1 or len(arguments) > 1 else poly
    except GiveUp:
        return poly
