"""The least value of a quadratic in a vector, found by completing the square."""

from collections.abc import Iterator

from gyokan.check.identities.integrals import square_centre, square_depth
from gyokan.check.prove.context import Context
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.poly import HALF, NEGATIVE, ONE, POSITIVE, ZERO, Atom, Poly
from gyokan.check.prove.rebuild import atoms_within
from gyokan.check.prove.words import (
    WORD,
    identity,
    letters_of,
    reversed_letters,
    transpose,
    word,
)


def lower_bounds(context: Context, poly: Poly) -> Iterator[Poly]:
    forms = [letters_of(atom) for atom in poly.atoms if atom.kind is WORD]
    for column in dict.fromkeys(f[0][0] for f in forms if f[0][0] is f[-1][0]):
        parts = _coefficients(context, poly, column)
        if parts is not None:
            matrix, vector, rest = parts
            signs = definiteness(context, matrix)
            if signs == POSITIVE:
                centre = valued(context, square_centre, matrix, -vector)
                yield rest - valued(context, square_depth, -vector, centre)
            elif not vector and not signs & NEGATIVE:
                yield rest


def _coefficients(context: Context, poly: Poly, column: Atom) -> tuple[Poly, Poly, Poly] | None:
    """`A`, `b` and `c` of `x^T A x + 2 b^T x + c`; they may depend on `x` too."""
    if column.shape is None or column.shape[1] != ONE:
        return None
    matrix = vector = rest = ZERO
    for monomial, c in poly.collect(lambda a: a.kind is WORD and column in atoms_within(a)).items():
        if not monomial:
            rest = c
            continue
        letters = letters_of(monomial[0][0])
        letters = letters if letters[-1][0] is column else reversed_letters(letters)
        if len(monomial) > 1 or monomial[0][1] != 1 or letters[-1][0] is not column:
            return None
        if letters[0][0] is column:
            middle = (
                word(context, letters[1:-1]) if letters[2:] else identity(context, column.shape[0])
            )
            matrix += (middle + transpose(context, middle)) * c * HALF
        else:
            vector += word(context, reversed_letters(letters[:-1])) * c * HALF
    return matrix, vector, rest
