"""Applying a linear operator: what does not vary comes out, and finite sums are exchanged.

A sum may have an integral, a mean or a series though its terms have none. So each operator is
thought of as extended, linearly but otherwise anyhow, to all functions. Splitting is then always
right, and any other rule may touch a term only once that term is known to converge.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import without
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.poly import ONE, Atom, Monomial, Poly, add, atom_power, term
from gyokan.check.prove.rebuild import new_variable, opened
from gyokan.check.prove.sums import SUM, multiple_sum
from gyokan.check.prove.words import (
    SLOT,
    TRACE,
    WORD,
    entry,
    letters_of,
    outer,
    spliced,
    trace,
    transpose,
    unit,
)

Varies = Callable[[Atom], bool]
_MOST_COPIES = 4


@dataclass(frozen=True)
class Cell:
    """One entry of a letter."""

    letter: Atom
    row: Poly
    column: Poly


def moving_with(variable: Atom) -> Varies:
    return lambda atom: variable in atom.variables


def cell_of(atom: Atom) -> Cell | None:
    if atom.kind is not WORD or atom.shape:
        return None
    letters = letters_of(atom)
    places = [i for i, (a, _) in enumerate(letters) if a.kind is not SLOT or a.args[1] != ONE]
    if len(places) != 1:
        return None
    (place,) = places
    before = letters[0][0].args[0] if place else ONE
    after = letters[-1][0].args[0] if place < len(letters) - 1 else ONE
    letter, turned = letters[place]
    return Cell(letter, after, before) if turned else Cell(letter, before, after)


def termwise(
    context: Context, body: Poly, varies: Varies, rule: Callable[[Monomial], Poly]
) -> Poly:
    """The rule is given scalar products of what varies, with each matrix reduced to its entries."""

    def of(monomial: Monomial) -> Poly:
        context.budget.spend(3)
        for atom, exponent in monomial:
            if exponent in range(1, _MOST_COPIES + 1) and (found := _as_sum(context, atom, varies)):
                rest = without(monomial, atom) * atom_power(atom, exponent - 1)
                inner = termwise(context, found[1] * rest, varies, rule)
                return multiple_sum(context, found[0], canonical(context, inner))
        return rule(monomial)

    return add(of(monomial) * outside for monomial, outside in body.collect(varies).items())


def _as_sum(context: Context, atom: Atom, varies: Varies) -> tuple[tuple[Atom, ...], Poly] | None:
    """Indices and a term, for a finite sum or for a word by the entries of a letter that varies."""
    if atom.kind is SUM:
        if any(map(varies, atom.bound)):
            return None
        variables, (body,) = opened(context, atom)
        return variables, body
    if not (atom.shape or atom.kind in (WORD, TRACE)) or cell_of(atom):
        return None
    letters = letters_of(atom)
    place = next((i for i, (letter, _) in enumerate(letters) if varies(letter)), None)
    if place is None or letters[place][0].kind is SLOT:
        return None
    letter, turned = letters[place]
    assert letter.shape
    indices = [None if size == ONE else new_variable(context, ONE, size) for size in letter.shape]
    row, column = (index.poly if index else ONE for index in indices)
    left, right = unit(context, row, letter.shape[0]), unit(context, column, letter.shape[1])
    single = outer(context, left, right)
    rest = spliced(
        context, letters, place, place + 1, transpose(context, single) if turned else single
    )
    rest = trace(context, rest) if atom.kind is TRACE else rest
    return tuple(filter(None, indices)), rest * entry(context, letter.poly, row, column)


def cells_of(monomial: Monomial) -> tuple[list[Cell], Poly]:
    """The entries that are factors, each as often as it occurs, and the other factors."""
    cells, others = [], []
    for atom, exponent in monomial:
        if exponent in range(1, _MOST_COPIES + 1) and (cell := cell_of(atom)):
            cells += [cell] * int(exponent)
        else:
            others.append((atom, exponent))
    return cells, term(others)


def as_letter(context: Context, monomial: Monomial, make: Callable[[Poly], Atom]) -> Poly:
    """The operator's atom. A first or second moment is an entry of a letter, to contract."""
    cells, weight = cells_of(monomial)
    if len(cells) == 1:
        (cell,) = cells
        letter = make(cell.letter.poly * weight)
        letter.symmetric = cell.letter.symmetric
        return entry(context, letter.poly, cell.row, cell.column)
    if len(cells) == 2 and all(c.letter.shape and c.letter.shape[1] == ONE for c in cells):
        a, b = sorted(cells, key=lambda cell: cell.letter.rank)
        letter = make(outer(context, a.letter.poly, b.letter.poly) * weight)
        letter.symmetric = a.letter is b.letter
        return entry(context, letter.poly, a.row, b.row)
    return make(term(monomial)).poly
