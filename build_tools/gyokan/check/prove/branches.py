"""A value that counts only where a comparison holds, and may be undefined elsewhere.

The value is made, changed and asked about only while the comparison is supposed, and no walk over
the atoms of a poly enters it.
"""

from collections.abc import Callable

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.poly import NULL, ZERO, Atom, Kind, Poly, add, term
from gyokan.check.prove.signs import flipped, learn, signs_of


def _suppose(context: Context, gap: Poly, signs: int) -> None:
    context.hold(gap)
    learn(context, gap, signs)


def branch(context: Context, gap: Poly, signs: int, value: Callable[[], Poly]) -> Poly:
    """The scalar value where the gap has one of the signs, and 0 elsewhere."""
    possible = signs_of(context, gap)
    if possible & signs in (0, possible):
        return value() if possible & signs else ZERO
    scale, gap = primitive(canonical(context, gap))
    signs = signs if scale > 0 else flipped(signs)
    with context.supposing():
        _suppose(context, gap, signs)
        inside = canonical(context, value())
    parts = []
    for monomial, c in inside.terms.items():
        atom = context.atom(BRANCH, gap, signs, term(monomial))
        atom.inner = gap.atoms
        parts.append(atom.poly * c)
    return add(parts)


def _signs(context: Context, atom: Atom) -> int:
    gap, signs, value = atom.args
    with context.supposing():
        _suppose(context, gap, signs)
        return signs_of(context, value) | NULL


BRANCH = Kind("branch", branch, _signs, guarded=True)
