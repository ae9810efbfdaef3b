"""Finite products, factor by factor. That of a positive factor is the exponential of a sum."""

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import canonical, divide, factor, from_factors
from gyokan.check.prove.gamma import gamma
from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONZERO,
    NULL,
    Atom,
    Kind,
    Poly,
    constant,
    multiply,
    ratio,
    size_of,
)
from gyokan.check.prove.powers import POWER, exp, ln, power
from gyokan.check.prove.rebuild import binder, limits, written_terms
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_nonzero, is_positive, signs_of
from gyokan.check.prove.spikes import flattened
from gyokan.check.prove.sums import MOST_UNROLLED, count_of, cut_in, halves_at, summation


def big_product(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    """Over one integer variable."""
    (index,) = variables
    lower, upper = limits(index)
    count = count_of(index)
    if count.whole is not None and count.whole <= MOST_UNROLLED:
        return multiply(written_terms(context, body, index, count.whole))
    if (cut := cut_in(context, lower, upper)) is not None:
        parts = halves_at(context, index, body, cut)
        return multiply([big_product(context, (part,), factor) for part, factor in parts])
    if (spike := flattened(context, index, body)) and is_nonzero(context, spike.usual):
        correction = divide(context, spike.true, spike.usual)
        return big_product(context, variables, spike.flat) * correction
    scale, factors = factor(context, body)
    free = [entry for entry in factors if index not in entry[0].variables]
    result = power(context, from_factors(context, scale, free), count)
    for base, exponent in factors:
        if index in base.variables:
            result *= power(context, _of_factor(context, index, base), constant(exponent))
    return result


def _of_factor(context: Context, index: Atom, base: Poly) -> Poly:
    lower, upper = limits(index)
    count = count_of(index)
    if is_positive(context, -base):
        return power(context, constant(-1), count) * _of_factor(context, index, -base)
    line = linear_in(base, index)
    if line and (slope := line[0].number):
        # An arithmetic progression, from its smaller end.
        first = (line[0] * (lower if slope > 0 else upper) + line[1]) * ratio(1, size_of(slope))
        if is_positive(context, first):
            rising = divide(context, gamma(context, first + count), gamma(context, first))
            return power(context, constant(size_of(slope)), count) * rising
    if is_positive(context, base):
        return exp(context, summation(context, index, ln(context, base)))
    atom = base.atom
    if atom and atom.kind is POWER and index not in atom.args[0].variables:
        exponent = atom.args[1]
        if is_integer(context, exponent) and is_nonnegative(context, exponent):
            return power(context, atom.args[0], summation(context, index, exponent))
    return binder(context, PRODUCT, (index,), canonical(context, base)).poly


def _product_signs(context: Context, atom: Atom) -> int:
    signs = signs_of(context, atom.args[0])
    return (ANY if signs & NEGATIVE else NONNEGATIVE) & (ANY if signs & NULL else NONZERO)


PRODUCT = Kind("product", big_product, _product_signs, None, lambda c, a: is_integer(c, a.args[0]))
