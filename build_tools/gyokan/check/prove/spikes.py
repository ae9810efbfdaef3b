"""A term of a sum or a product that a Kronecker delta, at any depth, changes at one index only."""

from typing import NamedTuple

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.functions import DELTA
from gyokan.check.prove.poly import ZERO, Atom, GiveUp, Poly
from gyokan.check.prove.rebuild import atoms_within, rewrite, substitute
from gyokan.check.prove.signs import in_range
from gyokan.check.prove.totality import has_value


class Spike(NamedTuple):
    flat: Poly  # the term as it is at all indices but one
    true: Poly  # the term at that one
    usual: Poly  # `flat` at that one


def spike_at(context: Context, delta: Atom, variable: Atom) -> Poly | None:
    """The one value of the variable at which a delta is 1, if that is known to be in range."""
    line = linear_in(delta.args[0], variable) if delta.kind is DELTA else None
    if line and line[0].number in (1, -1):
        point = -line[1] * line[0]
        if in_range(context, {variable: point}):
            return point
    return None


def flattened(context: Context, variable: Atom, body: Poly) -> Spike | None:
    for atom in atoms_within(body):
        if atom.kind is DELTA and variable in atom.variables and atom.variables <= body.variables:
            point = spike_at(context, atom, variable)
            if point is None:
                continue
            try:
                flat = rewrite(context, body, {atom: ZERO}.get)
                if has_value(context, flat):
                    true, usual = (substitute(context, p, {variable: point}) for p in (body, flat))
                    return Spike(flat, true, usual)
            except GiveUp:
                continue
    return None
