"""The built-in functions of scalars, by name, and the few that have no module of their own."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from math import floor

from gyokan.check.identities.elementary import DEFINITIONS, EXTREMES
from gyokan.check.identities.formulas import Formula
from gyokan.check.prove import gamma, trigonometry
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide, factor
from gyokan.check.prove.poly import (
    ANY,
    HALF,
    NEGATIVE,
    NONNEGATIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Fact,
    Kind,
    Poly,
    add,
    constant,
)
from gyokan.check.prove.powers import absolute, exp, ln, root_power
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive, signs_of
from gyokan.check.prove.trigonometry import odd_atom, same_signs


def _always(context: Context, atom: Atom) -> bool:
    return True


@remembered
def delta(context: Context, difference: Poly) -> Poly:
    """1 where the difference is 0, and 0 elsewhere."""
    difference = canonical(context, difference)
    signs = signs_of(context, difference)
    if signs == NULL or not signs & NULL:
        return ONE if signs == NULL else ZERO
    atom = context.atom(DELTA, primitive(difference)[1])
    atom.relation = (2, atom.poly)
    return atom.poly


def _at_most_one(context: Context, atom: Atom) -> Iterator[Fact]:
    signs = POSITIVE if atom.kind is ERF else NONNEGATIVE
    yield 1 - atom.poly, signs
    yield 1 + atom.poly, signs


@remembered
def sign(context: Context, value: Poly) -> Poly:
    signs = signs_of(context, value)
    if signs & NONZERO != NONZERO:
        return (1 - delta(context, value)) * (-1 if signs & NEGATIVE else 1)
    if signs == NONZERO:
        return divide(context, value, absolute(context, value))
    scale, shape = primitive(canonical(context, value))
    atom = context.atom(SIGN, shape)
    atom.relation = (2, 1 - delta(context, shape))
    return atom.poly if scale > 0 else -atom.poly


def indicator(context: Context, value: Poly, signs: int) -> Poly:
    """1 where the value has one of the signs, and 0 elsewhere."""
    zero, way = delta(context, value), sign(context, value)
    parts = {NULL: zero, POSITIVE: (1 - zero + way) * HALF, NEGATIVE: (1 - zero - way) * HALF}
    return add(part for bit, part in parts.items() if signs & bit)


def round_down(context: Context, value: Poly) -> Poly:
    value = canonical(context, value)
    whole = add(part for part in value.summands() if is_integer(context, part))
    steps = floor((value - whole).offset)
    whole, rest = whole + steps, value - whole - steps
    if is_nonnegative(context, rest) and is_positive(context, 1 - rest):
        return whole
    return whole + context.atom(FLOOR, rest).poly


def _floor_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    yield atom.args[0] - atom.poly, NONNEGATIVE
    yield atom.poly + 1 - atom.args[0], POSITIVE


def erf(context: Context, value: Poly) -> Poly:
    return odd_atom(context, ERF, value)


def bessel_i(context: Context, order: Poly, value: Poly) -> Poly:
    value, whole = canonical(context, value), order.whole
    if whole is not None:
        if not value:
            return ZERO if whole else ONE
        order = constant(abs(whole))
        if factor(context, value)[0] < 0:
            return context.atom(BESSEL, order, -value).poly * (-1 if whole % 2 else 1)
    return context.atom(BESSEL, order, value).poly


def _bessel_signs(context: Context, atom: Atom) -> int:
    order, value = atom.args
    positive = is_nonnegative(context, order) and is_positive(context, value)
    return POSITIVE if positive or not order else ANY


DELTA = Kind("delta", delta, lambda context, atom: NONNEGATIVE, _at_most_one, _always)
SIGN = Kind("sign", sign, same_signs, _at_most_one, _always)
FLOOR = Kind("floor", round_down, None, _floor_facts, _always)
ERF = Kind("erf", erf, same_signs, _at_most_one)
BESSEL = Kind("bessel", bessel_i, _bessel_signs)


def _defined_by(formula: Formula) -> Callable[..., Poly]:
    return lambda context, value: valued(context, formula, value)


def _extreme_by(formula: Formula) -> Callable[..., Poly]:
    return lambda context, *values: reduce(partial(valued, context, formula), values)


FUNCTIONS: dict[str, Callable[..., Poly]] = {
    "exp": exp,
    "ln": ln,
    "sqrt": lambda c, x: root_power(c, x, HALF),
    "abs": absolute,
    "sign": sign,
    "floor": round_down,
    "ceil": lambda c, x: -round_down(c, -x),
    "sin": trigonometry.sin,
    "cos": trigonometry.cos,
    "arcsin": trigonometry.arcsin,
    "arccos": lambda c, x: trigonometry.pi(c) * HALF - trigonometry.arcsin(c, x),
    "arctan": trigonometry.arctan,
    "gamma": gamma.gamma,
    "digamma": lambda c, x: gamma.polygamma(c, x, 0),
    "polygamma": lambda c, x, order: gamma.polygamma(c, x, order.whole),  # only in derivatives
    "erf": erf,
    "binomial": gamma.binomial,
    "bessel_i": bessel_i,
    "delta": lambda c, i, j: delta(c, i - j),
    **{name: _defined_by(formula) for name, formula in DEFINITIONS.items()},
    **{name: _extreme_by(formula) for name, formula in EXTREMES.items()},
}
