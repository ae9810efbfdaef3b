"""A double sum over a triangle, as one over the square with a factor that is 0 outside it.

`[j > i]` is `(1 - delta + sign(j - i)) / 2`, and the sign is odd, so the normal form then sees
both an exchange of the two sums and that a symmetric term gives each half the same.
"""

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import without
from gyokan.check.prove.functions import indicator
from gyokan.check.prove.poly import NONNEGATIVE, POSITIVE, Atom, Poly
from gyokan.check.prove.rebuild import atoms_within, limits, new_variable, rewrite, substitute
from gyokan.check.prove.signs import is_nonnegative
from gyokan.check.prove.sums import SUM, multiple_sum
from gyokan.check.prove.totality import has_value
from gyokan.check.prove.words import SLOT


def squared_off(context: Context, poly: Poly) -> Poly:
    return rewrite(context, poly, lambda atom: _over_square(context, atom))


def _over_square(context: Context, atom: Atom) -> Poly | None:
    if atom.kind is not SUM or len(atom.bound) != 1:
        return None
    (monomial,) = atom.args[0].terms
    inners = [a for a, e in monomial if a.kind is SUM and e == 1 and len(a.bound) == 1]
    inner = next((a for a in inners if atom.bound[0] in a.bound[0].variables), None)
    if inner is None:
        return None
    (outer,), (column,) = atom.bound, inner.bound
    (first, last), (lower, upper) = limits(outer), limits(column)
    # One end of the inner range is the outer index or next to it, and the other is the square's.
    rising = outer in upper.variables
    step = (outer.poly - upper if rising else lower - outer.poly).whole
    low, high = (lower, last) if rising else (first, upper)
    spare = (first - low if rising else high - last).whole
    if step not in (0, 1) or spare not in (0, step) or outer in (low - high).variables:
        return None
    if not is_nonnegative(context, high - low + 1):
        return None
    i, j = new_variable(context, low, high), new_variable(context, low, high)
    body = substitute(
        context, inner.args[0] * without(monomial, inner), {outer: i.poly, column: j.poly}
    )
    if not has_value(context, body) or not _picks_in_range(context, body):
        return None
    inside = indicator(
        context, (i.poly - j.poly) * (1 if rising else -1), POSITIVE if step else NONNEGATIVE
    )
    return multiple_sum(context, (i, j), body * inside)


def _picks_in_range(context: Context, body: Poly) -> bool:
    slots = [atom.args for atom in atoms_within(body) if atom.kind is SLOT]
    gaps = [gap for start, width, size in slots for gap in (start - 1, size - start - width + 1)]
    return all(is_nonnegative(context, gap) for gap in gaps)
