"""Rational functions. `1/g` is an atom for each irreducible `g`; an atom's own is a power."""

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import (
    common_monomial,
    divide_with_rest,
    irreducible_factors,
    primitive,
    shifted,
)
from gyokan.check.prove.poly import (
    HALF,
    NULL,
    ONE,
    ZERO,
    Atom,
    GiveUp,
    Kind,
    Poly,
    Rational,
    add,
    atom_power,
    constant,
    multiply,
    number_power,
    term,
    tidy_number,
)

_MOST_EXPANDED = 32
Factors = list[tuple[Poly, Rational]]


def invert(context: Context, poly: Poly) -> Poly:
    """Of a scalar that is known not to be zero."""
    return whole_power(context, poly, -1)


RECIPROCAL = Kind("reciprocal", invert)
# An irreducible poly, held together under a power too high to expand.
GROUP = Kind("group", lambda _, value: value, facts=lambda _, a: [(a.poly - a.args[0], NULL)])


def divide(context: Context, numerator: Poly, denominator: Poly) -> Poly:
    return numerator * invert(context, denominator)


def whole_power(context: Context, poly: Poly, exponent: int) -> Poly:
    if exponent >= 0 and (exponent <= _MOST_EXPANDED or len(poly.terms) < 2):
        return poly**exponent
    if not poly:
        raise GiveUp
    scale, factors = factor(context, poly)
    if not scale and exponent > 0:
        return ZERO
    powers = [factor_power(context, base, times * exponent) for base, times in factors]
    return multiply(powers) * number_power(scale, exponent)


def factor_power(context: Context, base: Poly, exponent: Rational) -> Poly:
    """Of one of `factor`'s results. A fractional exponent is for an atom that is not negative."""
    atom = base.atom
    if atom is None:
        if exponent > _MOST_EXPANDED:
            return atom_power(context.atom(GROUP, base), exponent)
        if exponent >= 0:
            return base ** int(exponent)
        return atom_power(context.atom(RECIPROCAL, base), -exponent)
    if atom.relation and exponent < 0:
        times, rest = divmod(exponent, atom.relation[0])
        if atom.relation[1] == base:
            return ONE  # zero or one, and not zero
        return atom_power(atom, rest) * whole_power(context, atom.relation[1], int(times))
    return atom_power(atom, exponent)


def together(poly: Poly) -> tuple[Poly, dict[Atom, int]]:
    """A numerator, and the power of each reciprocal that it is multiplied by."""
    powers: dict[Atom, int] = {}
    for monomial in poly.terms:
        for atom, exponent in monomial:
            if atom.kind is RECIPROCAL and exponent > powers.get(atom, 0):
                powers[atom] = int(exponent)
    for atom, most in powers.items():
        parts = poly.by_powers(atom).items()
        poly = add(part * atom.args[0] ** (most - int(exponent)) for exponent, part in parts)
    return poly, powers


def is_zero(poly: Poly) -> bool:
    return not together(poly)[0]


def factor(context: Context, poly: Poly) -> tuple[Rational, Factors]:
    """A number, times powers of atoms and of irreducible polys. Only an atom's is fractional."""
    key = (factor, poly)
    if key not in context.permanent:
        context.budget.spend(len(poly.terms))
        context.permanent[key] = _factor(poly)
    result: tuple[Rational, Factors] = context.permanent[key]
    return result


def _factor(poly: Poly) -> tuple[Rational, Factors]:
    numerator, reciprocals = together(poly)
    if not numerator:
        return 0, []
    common = common_monomial(numerator)
    scale, rest = primitive(shifted(numerator, common, -1))
    powers: dict[Poly, Rational] = {
        atom.args[0] if atom.kind is GROUP else atom.poly: exponent for atom, exponent in common
    }
    while found := _hidden_root(rest):
        powers[found[0].poly] = tidy_number(powers.get(found[0].poly, 0) + HALF)
        more, rest = primitive(found[1])
        scale *= more
    if rest != ONE:
        for base, times in irreducible_factors(rest):
            powers[base] = powers.get(base, 0) + times
    for atom, times in reciprocals.items():
        powers[atom.args[0]] = powers.get(atom.args[0], 0) - times
    return scale, [(base, times) for base, times in powers.items() if times]


def _hidden_root(poly: Poly) -> tuple[Atom, Poly] | None:
    """`a g + b sqrt(g)` is `sqrt(g)` times `a sqrt(g) + b`."""
    for atom in poly.atoms:
        parts = poly.by_powers(atom) if atom.relation and atom.relation[0] == 1 else {}
        if atom.relation and parts.keys() == {0, HALF}:
            quotient, rest = divide_with_rest(parts[0], atom.relation[1])
            if not rest and all(c.denominator == 1 for c in quotient.terms.values()):
                return atom, quotient * atom_power(atom, HALF) + parts[HALF]
    return None


def canonical(context: Context, poly: Poly) -> Poly:
    """One spelling for equal rational functions: cancelled, then split into partial fractions."""
    if not any(atom.kind is RECIPROCAL for atom in poly.atoms):
        return poly
    key = (canonical, poly)
    if key not in context.permanent:
        context.budget.spend(len(poly.terms))
        numerator, powers = together(poly)
        # Each of many denominators takes a long division of its own.
        context.budget.spend(len(numerator.terms) * max(len(powers) - 4, 0) * len(powers))
        context.permanent[key] = _partial_fractions(*_cancelled(numerator, powers))
    result: Poly = context.permanent[key]
    return result


def _cancelled(numerator: Poly, powers: dict[Atom, int]) -> tuple[Poly, list[tuple[Atom, int]]]:
    common = common_monomial(numerator)
    numerator = shifted(numerator, common, -1)
    left = []
    for atom, times in sorted(powers.items(), key=lambda item: -item[0].rank):
        while times:
            quotient, rest = divide_with_rest(numerator, atom.args[0])
            if rest:
                left.append((atom, times))
                break
            numerator, times = quotient, times - 1
    return numerator * term(common), left


def _partial_fractions(numerator: Poly, reciprocals: list[tuple[Atom, int]]) -> Poly:
    if not reciprocals or not numerator:
        return numerator
    (atom, times), *others = reciprocals
    parts = []
    for exponent in range(times, 0, -1):
        numerator, rest = divide_with_rest(numerator, atom.args[0])
        parts.append(_partial_fractions(rest, others) * atom_power(atom, exponent))
    return add([*parts, _partial_fractions(numerator, others)])


def from_factors(context: Context, scale: Rational, factors: Factors) -> Poly:
    return multiply([constant(scale), *[factor_power(context, *entry) for entry in factors]])
