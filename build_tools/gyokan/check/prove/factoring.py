"""Division and factoring of polynomials whose atoms are taken as independent."""

from fractions import Fraction
from math import gcd, lcm

from gyokan.check.prove.poly import (
    ZERO,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    Rational,
    monomial_of,
    ratio,
    term,
    tidy_number,
)

_MOST_DEGREE = 24
_MOST_TERMS = 600
_MOST_DIVISION_STEPS = 2000
_LARGEST_TRIAL_PRIME = 1000


def shifted(poly: Poly, monomial: Monomial, times: int) -> Poly:
    """Add a multiple of the monomial's exponents to those of each term, applying no relation."""
    if not monomial:
        return poly
    terms = {}
    for own, c in poly.terms.items():
        powers = dict(own)
        for atom, exponent in monomial:
            powers[atom] = tidy_number(powers.get(atom, 0) + times * exponent)
        terms[monomial_of(powers.items())] = c
    return Poly(terms)


def common_monomial(poly: Poly) -> Monomial:
    """The least power of each atom over the terms."""
    powers = [dict(monomial) for monomial in poly.terms]
    return monomial_of((a, min([p.get(a, 0) for p in powers])) for a in poly.atoms)


def primitive(poly: Poly) -> tuple[Rational, Poly]:
    """A number, times a poly with coprime whole coefficients of which the leading is positive."""
    values = poly.terms.values()
    scale = ratio(gcd(*[c.numerator for c in values]), lcm(*[c.denominator for c in values]))
    if poly.leading[1] < 0:
        scale = -scale
    return scale, poly * ratio(1, scale)


def divide_with_rest(poly: Poly, divisor: Poly) -> tuple[Poly, Poly]:
    """No term of the rest is a multiple of the divisor's leading term."""
    lead, weight = divisor.leading
    quotient = ZERO
    for _ in range(_MOST_DIVISION_STEPS):
        divisible = {m: c for m, c in poly.terms.items() if _divides(lead, m)}
        if not divisible:
            return quotient, poly
        step = shifted(Poly(divisible), lead, -1) * ratio(1, weight)
        quotient, poly = quotient + step, poly - step * divisor
    raise GiveUp


def _divides(lead: Monomial, monomial: Monomial) -> bool:
    powers = dict(monomial)
    return all(powers.get(atom, 0) >= exponent for atom, exponent in lead)


def irreducible_factors(poly: Poly) -> list[tuple[Poly, int]]:
    """Of a primitive poly with no common monomial. One that is too large stays whole."""
    exponents: dict[Atom, list[Rational]] = {}
    for monomial in poly.terms:
        for atom, exponent in monomial:
            exponents.setdefault(atom, []).append(exponent)
    if len(poly.terms) > _MOST_TERMS or [1] in exponents.values():
        return [(poly, 1)]
    atoms = sorted(exponents, key=lambda atom: atom.rank)
    units = [Fraction(1, lcm(*[e.denominator for e in exponents[atom]])) for atom in atoms]
    most = _MOST_DEGREE * (10 if len(atoms) == 1 and len(poly.terms) > 3 else 1)
    if any(max(exponents[atom]) > most * unit for atom, unit in zip(atoms, units, strict=True)):
        return [(poly, 1)]

    import flint

    def degrees(monomial: Monomial) -> tuple[int, ...]:
        powers = dict(monomial)
        return tuple([int(powers.get(a, 0) / u) for a, u in zip(atoms, units, strict=True)])

    ring = flint.fmpz_mpoly_ctx.get(("x", len(atoms)), "lex")
    try:
        _, found = ring.from_dict({degrees(m): int(c) for m, c in poly.terms.items()}).factor()
    except OverflowError:  # python-flint sorts the factors by machine integers
        return [(poly, 1)]
    factors = []
    for factor, times in found:
        terms: dict[Monomial, Rational] = {}
        for powers, c in factor.to_dict().items():
            scaled = [tidy_number(int(p) * unit) for p, unit in zip(powers, units, strict=True)]
            terms[monomial_of(zip(atoms, scaled, strict=True))] = int(c)
        factors.append((primitive(Poly(terms))[1], int(times)))
    return sorted(factors, key=lambda factor: factor[0].key)


def prime_powers(value: Rational) -> list[tuple[int, int]]:
    """Of a positive number. A large cofactor stays whole."""
    found = []
    for rest, direction in ((value.numerator, 1), (value.denominator, -1)):
        for prime in range(2, _LARGEST_TRIAL_PRIME):
            if prime * prime > rest:
                break
            times = 0
            while rest % prime == 0:
                rest, times = rest // prime, times + 1
            if times:
                found.append((prime, direction * times))
        if rest > 1:
            found.append((rest, direction))
    return found


def linear_in(poly: Poly, variable: Atom) -> tuple[Poly, Poly] | None:
    """Slope and intercept, if both are free of the variable."""
    groups = poly.collect(lambda atom: variable in atom.variables)
    slope, intercept = groups.pop(((variable, 1),), ZERO), groups.pop((), ZERO)
    return None if groups else (slope, intercept)


def without(monomial: Monomial, atom: Atom) -> Poly:
    return term(factor for factor in monomial if factor[0] is not atom)
