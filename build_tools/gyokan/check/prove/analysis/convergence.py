"""What converges because a condition, a cited fact or the allowance says that something does.

A *doubt* is what is left of an integral, a series or a mean once the terms that plainly converge
are dropped. It is settled if it is a combination of the doubts of those known to converge.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from gyokan.check.prove.context import Context, Env, Universal
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.instances import candidates
from gyokan.check.prove.poly import ZERO, Atom, GiveUp, Monomial, Poly
from gyokan.check.prove.rebuild import atoms_within, is_discrete, rewrite, substitute
from gyokan.check.prove.signs import in_range, is_nonzero
from gyokan.check.prove.symbols import opaque_tree
from gyokan.notation.tree import Expr

DOUBTFUL = "doubt"  # the name of each kind of atom that a doubt is made of


def doubts_in(poly: Poly) -> list[Atom]:
    return [atom for atom in atoms_within(poly) if atom.kind.name == DOUBTFUL]


def known_to_exist(context: Context) -> Iterator[tuple[tuple[Atom, ...], Expr, Env]]:
    """Each tree that is said to have a value, after the variables for all of which it has."""
    for known in context.known.defined:
        yield known.variables, *opaque_tree(known.poly)


def _known_doubts(context: Context) -> list[Universal]:
    """Finding them asks about convergence in its turn, and is answered from those found so far."""
    from gyokan.check.prove.analysis.given import doubts_of  # which needs every operator

    if context.doubts_so_far is not None:
        return context.doubts_so_far
    key = (_known_doubts, *context.known.defined)
    if key not in context.known.settled:
        found = context.doubts_so_far = []
        try:
            for given in sorted(known_to_exist(context), key=lambda given: len(repr(given[1]))):
                with suppress(GiveUp):
                    found += doubts_of(context, *given)
        finally:
            context.doubts_so_far = None
        context.known.settled[key] = found
    result: list[Universal] = context.known.settled[key]
    return result


def _reduced(context: Context, poly: Poly, rows: list[Poly]) -> Poly:
    """Each row's leading term is absent from the later rows."""
    for row in rows:
        if (single := only_doubt(context, row)) is not None:
            poly = rewrite(context, poly, {single: ZERO}.get)
        elif pivot := _pivot(context, row):
            share = poly.collect(_is_doubtful).get(pivot[0], ZERO)
            if share and not (share.shape and row.shape):
                poly = canonical(context, poly - row * divide(context, share, pivot[1]))
    return poly


def _is_doubtful(atom: Atom) -> bool:
    return bool(doubts_in(atom.poly))


def _pivot(context: Context, row: Poly) -> tuple[Monomial, Poly] | None:
    groups = row.collect(_is_doubtful).items()
    return next(((m, c) for m, c in groups if not c.shape and is_nonzero(context, c)), None)


def only_doubt(context: Context, row: Poly) -> Atom | None:
    """The atom, if the row is a multiple of one that is not zero."""
    pivot = _pivot(context, row) if len(row.collect(_is_doubtful)) == 1 else None
    atom = pivot[0][0][0] if pivot and len(pivot[0]) == 1 else None
    return atom if atom and atom.kind.name == DOUBTFUL else None


def is_settled(context: Context, doubt: Poly) -> bool:
    if not doubt or not context.known.defined:
        return not doubt
    if context.doubts_so_far is not None:
        return _follows(context, doubt)
    key = (is_settled, doubt, len(context.known.defined), len(context.known.held))
    if key not in context.known.settled:
        context.known.settled[key] = False  # the answer if the question leads to itself
        context.known.settled[key] = _follows(context, doubt)
    return bool(context.known.settled[key])


def _instances(
    context: Context, known: Universal, atoms: list[Atom], scope: frozenset[Atom]
) -> Iterator[Poly]:
    """An inner integral may diverge at a few points, so a real variable stands only for another."""
    for values in candidates(context, known, atoms, scope):
        generic = all(is_discrete(x) or value.atom in scope for x, value in values.items())
        if generic and in_range(context, values):
            yield substitute(context, known.poly, values)


def _follows(context: Context, doubt: Poly) -> bool:
    """By elimination, with the settled doubts as rows."""
    from gyokan.check.prove.analysis.given import consequences

    atoms = atoms_within(doubt)
    scope = frozenset().union(*[atom.variables for atom in doubts_in(doubt)], doubt.variables)
    known = [row for u in _known_doubts(context) for row in _instances(context, u, atoms, scope)]
    rows: list[Poly] = []

    def settles(more: Iterable[Poly]) -> bool:
        for row in more:
            if row := _reduced(context, row, rows):
                rows[:] = [*filter(None, [_reduced(context, old, [row]) for old in rows]), row]
                if not _reduced(context, doubt, rows):
                    return True
        return False

    if settles(known):
        return True
    return context.doubts_so_far is None and settles(consequences(context, known + rows, doubt))


def atom_converges(context: Context, atom: Atom) -> bool:
    from gyokan.check.prove.analysis.integrals import converges, span_of

    return converges(context, *span_of(context, atom))
