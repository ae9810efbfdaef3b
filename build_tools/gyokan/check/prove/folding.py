"""Turning sums of vectors and of outer products into letters, which `completion` can work with.

The normal form spreads `A (sum_n x_n x_n^T) w` into one sum. Here it becomes the word `A S w`.
"""

from gyokan.check.prove.context import Context
from gyokan.check.prove.contraction import column_at, joined, vector_places, with_column
from gyokan.check.prove.inverses import INVERSE
from gyokan.check.prove.poly import ONE, Atom, Kind, Monomial, Poly, add, term
from gyokan.check.prove.rebuild import binder, opened, rewrite
from gyokan.check.prove.sums import SUM, multiple_sum
from gyokan.check.prove.words import product, transpose


def _letter(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    if not body:
        return body
    atom = binder(context, FOLDED, variables, body)
    atom.symmetric = transpose(context, body) == body
    return atom.poly


FOLDED = Kind("folded", _letter)


def folded(context: Context, poly: Poly) -> Poly:
    def rule(atom: Atom) -> Poly | None:
        if atom.kind in (INVERSE, FOLDED):
            return atom.poly
        if atom.kind is not SUM:
            return None
        variables, (body,) = opened(context, atom)
        return add(_of_term(context, variables, m) * c for m, c in body.terms.items())

    return rewrite(context, poly, rule)


def _of_term(context: Context, variables: tuple[Atom, ...], monomial: Monomial) -> Poly:
    for variable in variables:
        others = tuple([v for v in variables if v is not variable])
        places, rest = vector_places(monomial, variable)
        places.sort(key=lambda place: column_at(place).rank)
        columns = [column_at(place) for place in places]
        factors = next(iter(rest.terms))
        weight = term(factor for factor in factors if variable in factor[0].variables)
        alone = all(a.variables.isdisjoint(others) for a in (*columns, *weight.atoms))
        if len(places) not in (1, 2) or weight.shape or not alone:
            continue
        if any(column.shape is None or column.shape[1] != ONE for column in columns):
            continue
        rows = [transpose(context, column.poly) for column in columns[1:]]
        letter = _letter(context, (variable,), product(context, columns[0].poly, *rows) * weight)
        if rows:
            value = joined(context, places[0], places[1], letter)
        else:
            value = with_column(context, places[0], letter)
        value *= term(factor for factor in factors if variable not in factor[0].variables)
        return add(_of_term(context, others, m) * c for m, c in value.terms.items())
    return multiple_sum(context, variables, term(monomial))
