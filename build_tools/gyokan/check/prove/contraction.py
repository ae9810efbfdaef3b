"""Summing out an index that only picks entries: `sum_i e_i e_i^T` is `I`, `sum_i e_i` is ones."""

from gyokan.check.prove.context import Context
from gyokan.check.prove.poly import ONE, Atom, Monomial, Poly, term
from gyokan.check.prove.rebuild import limits
from gyokan.check.prove.words import (
    SLOT,
    WORD,
    Letters,
    frame_of,
    identity,
    letter_shape,
    letters_of,
    ones,
    product,
    reversed_letters,
    spliced,
    trace,
    transpose,
    word,
)

_Place = tuple[Atom, int]  # a word, and the position of a letter in it


def vector_places(monomial: Monomial, variable: Atom) -> tuple[list[_Place], Poly]:
    """Where vectors that depend on the variable stand in words, and the factors without any."""
    places, others = [], []
    for atom, exponent in monomial:
        wordlike = atom.kind is WORD or (atom.shape and not atom.bound)
        letters = letters_of(atom) if wordlike else ()
        found = [i for i, (letter, _) in enumerate(letters) if variable in letter.variables]
        if found and exponent in (1, 2) and all(ONE in letter_shape(letters[i]) for i in found):
            places += [(atom, i) for i in found] * int(exponent)
        else:
            others.append((atom, exponent))
    return places, term(others)


def column_at(place: _Place) -> Atom:
    return letters_of(place[0])[place[1]][0]


def picked_size(monomial: Monomial, variable: Atom) -> Poly | None:
    """The size of the unit vector `e_variable`, if the variable is nowhere but in one or two."""
    places, rest = vector_places(monomial, variable)
    columns = {column_at(place) for place in places}
    if len(columns) != 1 or len(places) > 2 or variable in rest.variables:
        return None
    (column,) = columns
    if column.kind is not SLOT or column.args[:2] != (variable.poly, ONE):
        return None
    size: Poly = column.args[2]
    return None if variable in size.variables else size


def contracted(context: Context, monomial: Monomial, variable: Atom, size: Poly) -> Poly:
    places, rest = vector_places(monomial, variable)
    if len(places) == 1:
        return rest * with_column(context, places[0], ones(context, size))
    return rest * joined(context, places[0], places[1], identity(context, size))


def with_column(context: Context, place: _Place, column: Poly) -> Poly:
    """The word with another column in place of the one there."""
    letters, position = letters_of(place[0]), place[1]
    value = transpose(context, column) if letters[position][1] else column
    return spliced(context, letters, position, position + 1, value)


def joined(context: Context, first: _Place, second: _Place, matrix: Poly) -> Poly:
    """The words, with a matrix in place of the first column times the second's transpose."""
    if first[0] is second[0] and first[1] != second[1]:
        letters = letters_of(first[0])
        # The first column is the matrix's left side, so it is the transpose that follows a row.
        oriented = transpose(context, matrix) if letters[first[1]][1] else matrix
        if first[0].shape is None:
            return trace(context, product(context, word(context, letters[1:-1]), oriented))
        start = min(first[1], second[1])
        return spliced(context, letters, start, start + 2, oriented)
    if second[0].shape is not None:
        first, second, matrix = second, first, transpose(context, matrix)
    rest: Letters = letters_of(second[0])
    rest = rest[1:] if second[1] == 0 else reversed_letters(rest)[1:]
    return with_column(context, first, product(context, matrix, word(context, rest)))


def over_basis(context: Context, monomial: Monomial, variable: Atom) -> Poly | None:
    """The sum, if the variable only runs through an orthonormal basis twice."""
    places, rest = vector_places(monomial, variable)
    if len(places) != 2 or variable in rest.variables:
        return None
    column, other = map(column_at, places)
    frame = frame_of(context, column)
    if column is not other or not frame or not frame.complete or not column.shape:
        return None
    if column.args[1] != (variable.poly,) or limits(variable) != limits(frame.index):
        return None
    return rest * joined(context, places[0], places[1], identity(context, column.shape[0]))
