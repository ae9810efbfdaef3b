"""What shape a square matrix has, where that gives its inverse or its determinant a formula."""

from gyokan.check.prove.blocks import Grid, cells
from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.fractions import canonical, invert
from gyokan.check.prove.poly import ONE, ZERO, Atom, Poly, add
from gyokan.check.prove.rebuild import new_variable, opened, substitute, twin
from gyokan.check.prove.signs import is_nonzero
from gyokan.check.prove.sums import SUM, multiple_sum, summation
from gyokan.check.prove.words import (
    IDENTITY,
    Letter,
    Letters,
    gram,
    identity,
    letter_shape,
    letters_of,
    product,
    split,
    transpose,
    unit,
    word,
)


def is_orthogonal(context: Context, matrix: Poly) -> bool:
    """Of a square matrix made of an orthonormal family."""
    if not context.known.frames or not matrix.shape or all(a.kind is not SUM for a in matrix.atoms):
        return False
    return gram(context, matrix) == identity(context, matrix.shape[0])


def square_runs(atom: Atom) -> list[Letters]:
    """A square word, cut wherever the size comes back to its own."""
    assert atom.shape
    runs: list[Letters] = [()]
    for letter in letters_of(atom):
        runs[-1] += (letter,)
        if letter_shape(letter)[1] == atom.shape[0]:
            runs.append(())
    return runs[:-1]


def has_one_direction(context: Context, outer: list[Atom], parts: dict[Atom, Poly]) -> bool:
    """Whether the table of coefficients, by column and by row, has rank one."""
    table = {}
    for atom in outer:
        letters = letters_of(atom)
        cut = next(i for i, x in enumerate(letters) if letter_shape(x)[1] == ONE) + 1
        table[letters[:cut], letters[cut:]] = parts[atom]
    return not any(
        canonical(context, c * d - table.get((a, y), ZERO) * table.get((b, x), ZERO))
        for (a, x), c in table.items()
        for (b, y), d in table.items()
    )


def as_diagonal(context: Context, matrix: Poly) -> tuple[Atom, Poly, Poly] | None:
    """An index, the eigenvalue there and `u_i u_i^T`, if it is diagonal in a known basis."""
    assert matrix.shape
    kinds = {atom.kind for atom in split(matrix)}
    if SUM not in kinds or kinds - {SUM, IDENTITY}:
        return None
    size = matrix.shape[0]
    index = new_variable(context, ONE, size)
    bases = [(index, unit(context, index.poly, size))]
    for frame in context.known.frames:
        if frame.complete and frame.column.shape == (size, ONE):
            index = twin(context, frame.index)
            bases.append((index, substitute(context, frame.column.poly, {frame.index: index.poly})))
    for index, column in bases:
        row = transpose(context, column)
        value, place = product(context, row, matrix, column), product(context, column, row)
        if summation(context, index, value * place) == matrix:
            return index, value, place
    return None


def _without_first(context: Context, atom: Atom) -> tuple[Letter, Poly] | None:
    """The square letter that a word, or each term of a sum, starts with, and the rest."""
    variables, (body,) = opened(context, atom) if atom.kind is SUM else ((), (atom.poly,))
    parts = split(body)
    letters = letters_of(next(iter(parts))) if len(parts) == 1 else ()
    if not letters or letters[0][0].kind is SUM or letters[0][0].variables & set(variables):
        return None
    rows, columns = letter_shape(letters[0])
    rest = word(context, letters[1:]) if letters[1:] else identity(context, rows)
    rest = multiple_sum(context, variables, rest * next(iter(parts.values())))
    return (letters[0], rest) if rows == columns else None


def as_product(context: Context, matrix: Poly) -> tuple[Poly, Poly] | None:
    """Two square matrices whose product it is, if all its terms share a letter at one end."""
    for turned in (False, True):
        parts = split(transpose(context, matrix) if turned else matrix)
        found = [pair for atom in parts if (pair := _without_first(context, atom))]
        if len(found) == len(parts) and len({letter for letter, _ in found}) == 1:
            first = word(context, (found[0][0],))
            rest = add(pair[1] * c for pair, c in zip(found, parts.values(), strict=True))
            return (
                (transpose(context, rest), transpose(context, first)) if turned else (first, rest)
            )
    return None


def as_multiple(context: Context, matrix: Poly) -> tuple[Poly, Poly, bool]:
    """A scalar that is not zero, a standard multiple, and whether that is of the transpose."""
    options = []
    for turned, spelling in ((False, matrix), (True, transpose(context, matrix))):
        parts = split(spelling)
        scale = parts[min(parts, key=lambda atom: atom.rank)]
        if not is_nonzero(context, scale):
            scale = ONE * primitive(spelling)[0]
        over = invert(context, scale)
        standard = add(atom.poly * canonical(context, c * over) for atom, c in parts.items())
        options.append((scale, standard, turned))
    return min(options, key=lambda option: option[1].key)


def halves(context: Context, matrix: Poly, heights: list[Poly]) -> tuple[Grid, list[Poly]]:
    """The four blocks, and their two sizes, when the first is cut from the others."""
    sizes = [heights[0], add(heights[1:])]
    return cells(context, matrix, sizes, sizes), sizes
