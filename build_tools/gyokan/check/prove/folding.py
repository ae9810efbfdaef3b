"""Turning sums of vectors and of outer products into letters, which `completion` can work with.

The normal form spreads `A (sum_n x_n x_n^T) w` into one sum. Here it becomes the word `A S w`.
"""

from gyokan.check.prove.context import Context
from gyokan.check.prove.contraction import column_at, joined, vector_places
from gyokan.check.prove.inverses import INVERSE
from gyokan.check.prove.poly import ONE, Atom, Kind, Monomial, Poly, add, term
from gyokan.check.prove.rebuild import binder, opened, rewrite
from gyokan.check.prove.sums import SUM, multiple_sum
from gyokan.check.prove.words import TRACE, WORD, letters_of, outer, spliced, trace, transpose, word


def _letter(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    if not body:
        return body
    turned = transpose(context, body)
    if body.shape and body.shape[0] == ONE:
        return transpose(context, _letter(context, variables, turned))
    atom = binder(context, FOLDED, variables, body)
    if body.shape and body.shape[1] == ONE:
        return atom.poly
    other = binder(context, FOLDED, variables, turned)
    atom.symmetric = atom is other
    return transpose(context, other.poly) if other.rank < atom.rank else atom.poly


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
        if (run := _with_run_folded(context, variable, others, monomial)) is not None:
            return add(_of_term(context, others, m) * c for m, c in run.terms.items())
        places, rest = vector_places(monomial, variable)
        places.sort(key=lambda place: column_at(place).rank)
        columns = [column_at(place) for place in places]
        factors = next(iter(rest.terms))
        weight = term(factor for factor in factors if variable in factor[0].variables)
        alone = all(a.variables.isdisjoint(others) for a in (*columns, *weight.atoms))
        if len(places) != 2 or weight.shape or not alone:
            continue
        if any(column.shape is None or column.shape[1] != ONE for column in columns):
            continue
        body = outer(context, columns[0].poly, columns[1].poly) * weight
        value = joined(context, places[0], places[1], _letter(context, (variable,), body))
        value *= term(factor for factor in factors if variable not in factor[0].variables)
        return add(_of_term(context, others, m) * c for m, c in value.terms.items())
    return multiple_sum(context, variables, term(monomial))


def _with_run_folded(
    context: Context, variable: Atom, others: tuple[Atom, ...], monomial: Monomial
) -> Poly | None:
    """Where one word has the variable, in letters that stand together, and scalars weight it."""
    dependent = [factor for factor in monomial if variable in factor[0].variables]
    words = [(atom, e) for atom, e in dependent if atom.shape or atom.kind in (WORD, TRACE)]
    if len(words) != 1 or words[0][1] != 1 or words[0][0].bound:
        return None
    atom = words[0][0]
    letters = letters_of(atom)
    marked = [i for i, (letter, _) in enumerate(letters) if variable in letter.variables]
    start, end = marked[0], marked[-1] + 1
    run = word(context, letters[start:end])
    body = run * term(factor for factor in dependent if factor[0] is not atom)
    if run.shape is None or end - start != len(marked) or not body.variables.isdisjoint(others):
        return None
    value = spliced(context, letters, start, end, _letter(context, (variable,), body))
    value = trace(context, value) if atom.kind is TRACE else value
    return value * term(factor for factor in monomial if factor not in dependent)
