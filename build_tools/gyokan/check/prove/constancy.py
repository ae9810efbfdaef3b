"""Proportion, and equality up to a constant: the quotient or difference is free of some names."""

from collections.abc import Iterator

from gyokan.check.prove.context import Context
from gyokan.check.prove.equality import vanishes
from gyokan.check.prove.equations import Solved
from gyokan.check.prove.fractions import canonical, factor, from_factors
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import NONZERO, POSITIVE, Atom, Poly, Rational, add, ratio
from gyokan.check.prove.tidying import tidied
from gyokan.check.prove.trees import governed


def _spellings(context: Context, names: frozenset[str], *polys: Poly) -> Iterator[list[Poly]]:
    """As they are, and after those equations that do not trade a named symbol for others."""

    def permit(atom: Atom, value: Poly) -> bool:
        if not atom.names & names:
            return True
        if value.names - names <= atom.names:
            return True
        # The value of an arbitrary function or density may be spelt out in the same variables.
        unknown = [context.declarations.get(name) for name in atom.names - names]
        spelt_out = any(other and other.kind in ("function", "density") for other in unknown)
        return spelt_out and atom.names & names <= value.names

    yield [tidied(context, poly) for poly in polys]
    for symbols_first in (False, True) if context.known.equations else ():
        solved = Solved(context, symbols_first, permit)
        context.methods.add("substitution")
        yield [tidied(context, solved.apply(poly)) for poly in polys]


def differ_by_constant(context: Context, left: Poly, right: Poly, names: frozenset[str]) -> bool:
    names = governed(context.declarations, names)
    for (gap,) in _spellings(context, names, left - right):
        terms = canonical(context, gap).summands()
        if vanishes(context, add(part for part in terms if part.names & names)):
            return True
    return bool(context.known.equations) and vanishes(context, left - right)


def are_proportional(context: Context, left: Poly, right: Poly, names: frozenset[str]) -> bool:
    names = governed(context.declarations, names)
    for top, bottom in _spellings(context, names, left, right):
        scale = _free_quotient(context, top, bottom, names)
        if scale is not None and vanishes(context, left - right * scale):
            return has_signs(context, scale, POSITIVE)
    return vanishes(context, left - right)


def _free_quotient(context: Context, top: Poly, bottom: Poly, names: frozenset[str]) -> Poly | None:
    """The factors of the quotient that are free of the names: the only candidate."""
    (a, above), (b, below) = factor(context, top), factor(context, bottom)
    if not a or not b:
        return None
    powers: dict[Poly, Rational] = dict(above)
    for base, exponent in below:
        powers[base] = powers.get(base, 0) - exponent
    kept = [(base, e) for base, e in powers.items() if e and not base.names & names]
    if not all(has_signs(context, base, NONZERO) for base, e in kept if e < 0):
        return None
    return from_factors(context, ratio(a, b), kept)
