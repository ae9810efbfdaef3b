"""Spellings that the normal form leaves apart because it works one term at a time."""

from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import RECIPROCAL, canonical
from gyokan.check.prove.gamma import by_recurrences
from gyokan.check.prove.poly import Atom, Monomial, Poly, add, multiply, term
from gyokan.check.prove.powers import EXP, POWER, exp, power
from gyokan.check.prove.rebuild import refreshed, rewrite_polys
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_nonzero
from gyokan.check.prove.trigonometry import common_angles


def tidied(context: Context, poly: Poly) -> Poly:
    poly = by_recurrences(context, common_angles(context, refreshed(context, poly)))
    return rewrite_polys(context, poly, lambda inner: _merged(context, inner))


def _mergeable(atom: Atom) -> bool:
    if atom.kind is EXP:
        return any(inner.kind is RECIPROCAL for inner in atom.args[0].atoms)
    return atom.kind is POWER


def _merged(context: Context, poly: Poly) -> Poly:
    """Add up the exponents in each term."""
    if not any(map(_mergeable, poly.atoms)):
        return poly
    groups = poly.collect(lambda atom: atom.kind in (EXP, POWER))
    return add(_merged_term(context, monomial) * rest for monomial, rest in groups.items())


def _merged_term(context: Context, monomial: Monomial) -> Poly:
    exponents: dict[Poly, list[Poly]] = {}
    others = []
    for atom, times in monomial:
        if atom.kind is POWER and _adds_up(context, atom) and times > 0 and times % 1 == 0:
            exponents.setdefault(atom.args[0], []).append(atom.args[1] * times)
        elif atom.kind is POWER:
            others.append((atom, times))
    argument = add(atom.args[0] * times for atom, times in monomial if atom.kind is EXP)
    powers = [power(context, base, add(parts)) for base, parts in exponents.items()]
    return multiply([term(others), exp(context, canonical(context, argument)), *powers])


def _adds_up(context: Context, atom: Atom) -> bool:
    base, exponent = atom.args
    real = is_integer(context, exponent) or is_nonnegative(context, base)
    return real and (is_nonnegative(context, exponent) or is_nonzero(context, base))
