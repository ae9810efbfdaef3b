"""Inverses and determinants.

The inverse of a sum that no formula takes apart is a letter; `completion` knows what it undoes.
The determinant of two terms is `det(a) det(I + w)` with the word `w` rotated to one spelling, which
holds the determinant lemma, Sylvester's identity and both Schur complements.
"""

from gyokan.check.identities.matrices import (
    determinant_of_inverse,
    determinant_of_multiple,
    laplace,
    minor,
    rotations,
)
from gyokan.check.prove.blocks import Grid, assemble, cells, partition
from gyokan.check.prove.context import Context, Universal, remembered
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, invert
from gyokan.check.prove.poly import NONZERO, NULL, ONE, POSITIVE, Atom, Kind, Poly, add, multiply
from gyokan.check.prove.products import big_product
from gyokan.check.prove.signs import is_nonzero, learn, signs_of
from gyokan.check.prove.structure import (
    as_diagonal,
    as_multiple,
    as_product,
    halves,
    has_one_direction,
    is_orthogonal,
    square_runs,
)
from gyokan.check.prove.sums import SUM, summation
from gyokan.check.prove.totality import divides_soundly
from gyokan.check.prove.words import (
    WORD,
    Letter,
    Letters,
    cyclic,
    identity,
    letter_shape,
    letters_key,
    letters_of,
    product,
    split,
    trace,
    transpose,
    word,
)


def is_invertible(context: Context, matrix: Poly) -> bool:
    shape = matrix.shape
    return (not shape or shape[0] == shape[1]) and is_nonzero(context, determinant(context, matrix))


def _is_rank_one(atom: Atom) -> bool:
    return atom.kind is not SUM and any(letter_shape(x)[1] == ONE for x in letters_of(atom))


def _rank_one_update(context: Context, matrix: Poly) -> tuple[Poly, Poly] | None:
    """An invertible part, and the rest if that is one column times one row."""
    parts = split(matrix)
    outer = sorted(filter(_is_rank_one, parts), key=lambda atom: atom.rank)
    update = add(atom.poly * parts[atom] for atom in outer)
    choices = [atom.poly * parts[atom] for atom in outer]
    if len(outer) > 1 and has_one_direction(context, outer, parts):
        choices.insert(0, update)
    for choice in choices:
        if matrix != choice and is_invertible(context, matrix - choice):
            return matrix - choice, choice
    return None


def _pivot(context: Context, grid: Grid) -> int | None:
    """Which diagonal block is invertible."""
    simplest_first = sorted((0, 1), key=lambda i: len(grid[i][i].terms))
    return next((i for i in simplest_first if is_invertible(context, grid[i][i])), None)


def _schur(context: Context, grid: Grid, pivot: int) -> Poly:
    other = 1 - pivot
    over = inverse(context, grid[pivot][pivot])
    return grid[other][other] - product(context, grid[other][pivot], over, grid[pivot][other])


def _block_inverse(context: Context, matrix: Poly, heights: list[Poly]) -> Poly | None:
    if all(height == ONE for height in heights):
        grid = cells(context, matrix, heights, heights)
        over, span = invert(context, laplace(grid)), range(len(grid))
        grid = [[laplace(minor(grid, j, i)) * over * (-1) ** (i + j) for j in span] for i in span]
        return assemble(context, grid, heights, heights)
    grid, sizes = halves(context, matrix, heights)
    p = _pivot(context, grid) if grid[0][1] and grid[1][0] else 0
    if p is None:
        return None
    q = 1 - p
    first, second = inverse(context, grid[p][p]), inverse(context, _schur(context, grid, p))
    right, below = product(context, first, grid[p][q]), product(context, grid[q][p], first)
    grid[p][p] = first + product(context, right, second, below)
    grid[p][q], grid[q][p] = -product(context, right, second), -product(context, second, below)
    grid[q][q] = second
    return assemble(context, grid, sizes, sizes)


@remembered
def inverse(context: Context, matrix: Poly) -> Poly:
    """Of a matrix that is known to be invertible."""
    if matrix.shape is None:
        return invert(context, matrix)
    heights = partition(context, matrix)
    if len(heights) > 1 and (blockwise := _block_inverse(context, matrix, heights)) is not None:
        return blockwise
    if diagonal := as_diagonal(context, matrix):
        index, value, place = diagonal
        return summation(context, index, invert(context, value) * place)
    if is_orthogonal(context, matrix):
        return transpose(context, matrix)
    parts = split(matrix)
    if any(atom.kind is SUM for atom in parts) and (pair := as_product(context, matrix)):
        return product(context, inverse(context, pair[1]), inverse(context, pair[0]))
    if len(parts) == 1:
        ((atom, c),) = parts.items()
        runs = [_run_inverse(context, run) for run in reversed(square_runs(atom))]
        return (product(context, *runs) if runs else atom.poly) * invert(context, c)
    if update := _rank_one_update(context, matrix):
        over = inverse(context, update[0])
        step = product(context, over, update[1])
        return over - product(context, step, over) * invert(context, trace(context, step) + 1)
    return _inverse_letter(context, matrix)


def _run_inverse(context: Context, run: Letters) -> Poly:
    atom, turned = run[0]
    if len(run) == 1 and atom.kind is INVERSE:
        undone: Poly = atom.args[0]
        return transpose(context, undone) if turned else undone
    return _inverse_letter(context, word(context, run))


def _inverse_letter(context: Context, matrix: Poly) -> Poly:
    scale, standard, turned = as_multiple(context, matrix)
    atom = context.atom(INVERSE, standard, shape=standard.shape)
    atom.symmetric = transpose(context, standard) == standard
    if standard.atom and standard.atom.kind not in (WORD, SUM):
        atom.undoes = standard.atom
    letter: Letter = (atom, turned and not atom.symmetric)
    return word(context, (letter,)) * invert(context, scale)


@remembered
def determinant(context: Context, matrix: Poly) -> Poly:
    if matrix.shape is None:
        return matrix
    value = _determinant(context, matrix)
    # The formula may have hidden that the matrix is definite.
    if value.atom is None and signs_of(context, value) != POSITIVE and _definite(context, matrix):
        if divides_soundly(context, matrix):
            learn(context, value, POSITIVE)
    if value.number is None and not value.variables and is_orthogonal(context, matrix):
        square = Universal((), value * value - 1, NULL)
        if square not in context.known.equations:
            context.known.equations.append(square)
            context.known.solved.clear()
            learn(context, value, NONZERO)
    return value


def _definite(context: Context, matrix: Poly) -> bool:
    from gyokan.check.prove.definiteness import definiteness  # which needs determinants

    return definiteness(context, matrix) == POSITIVE


def _determinant(context: Context, matrix: Poly) -> Poly:
    assert matrix.shape
    size, heights = matrix.shape[0], partition(context, matrix)
    if len(heights) > 1:
        if all(height == ONE for height in heights):
            return laplace(cells(context, matrix, heights, heights))
        grid, _ = halves(context, matrix, heights)
        if not grid[0][1] or not grid[1][0]:
            return determinant(context, grid[0][0]) * determinant(context, grid[1][1])
        if (p := _pivot(context, grid)) is not None:
            return determinant(context, grid[p][p]) * determinant(context, _schur(context, grid, p))
    if diagonal := as_diagonal(context, matrix):
        return big_product(context, (diagonal[0],), diagonal[1])
    parts = split(matrix)
    if (len(parts) > 1 or next(iter(parts)).kind is SUM) and (pair := as_product(context, matrix)):
        return determinant(context, pair[0]) * determinant(context, pair[1])
    if len(parts) == 1:
        ((atom, c),) = parts.items()
        runs = [_run_determinant(context, run) for run in square_runs(atom)]
        return valued(context, determinant_of_multiple, c, size, multiply(runs))
    if update := _rank_one_update(context, matrix):
        step = product(context, inverse(context, update[0]), update[1])
        return determinant(context, update[0]) * (trace(context, step) + 1)
    pencil = _pencil(context, parts) if len(parts) == 2 else _shortened(context, matrix)
    return _determinant_atom(context, matrix) if pencil is None else pencil


def _run_determinant(context: Context, run: Letters) -> Poly:
    if len(run) == 1 and run[0][0].kind is INVERSE:
        return valued(context, determinant_of_inverse, determinant(context, run[0][0].args[0]))
    return _determinant_atom(context, word(context, run))


def _determinant_atom(context: Context, matrix: Poly) -> Poly:
    if matrix.shape is None:  # its size has turned out to be 1
        return matrix
    scale, standard, _ = as_multiple(context, matrix)
    value = context.atom(DETERMINANT, standard).poly
    return valued(context, determinant_of_multiple, scale, matrix.shape[0], value)


def _shortened(context: Context, matrix: Poly) -> Poly | None:
    """The determinant by way of a product with one letter, if its words are then shorter."""

    def length(poly: Poly) -> int:
        return sum([len(letters_of(atom)) for atom in split(poly)])

    words = [letters_of(atom) for atom in split(matrix) if atom.kind is not SUM]
    for end in (0, -1):
        for letter in dict.fromkeys(letters[end] for letters in words if letters):
            pivot = word(context, (letter,))
            if is_invertible(context, pivot):
                factors = [inverse(context, pivot), matrix]
                rest = canonical(context, product(context, *(factors[::-1] if end else factors)))
                if length(rest) < length(matrix):
                    return determinant(context, pivot) * determinant(context, rest)
    return None


def _pencil(context: Context, parts: dict[Atom, Poly]) -> Poly | None:
    first, second = (atom.poly * c for atom, c in parts.items())
    options = []
    for pivot, other in ((first, second), (second, first)):
        if not is_invertible(context, pivot):
            continue
        rest = split(product(context, inverse(context, pivot), other))
        if len(rest) == 1 and all(atom.kind is not SUM for atom in rest):
            ((atom, c),) = rest.items()
            options.append((pivot, cyclic(context, atom) * c))
    if not options:
        return None
    pivot, turned = min(options, key=lambda option: _word_order(option[1]))
    if turned.shape is None:
        return determinant(context, pivot) * (turned + 1)
    whole = identity(context, turned.shape[0]) + turned
    if (cleared := _without_inverse(context, turned)) is not None:
        return determinant(context, pivot) * cleared
    rest_value = determinant if len(split(whole)) < 2 else _pencil_atom
    return determinant(context, pivot) * rest_value(context, whole)


def _without_inverse(context: Context, turned: Poly) -> Poly | None:
    """`det(I + P^-1 w)` as `det(P + w) / det(P)`, where that takes a term off the sum `P`."""
    for atom, c in split(turned).items() if len(split(turned)) == 1 else ():
        for letters in rotations(letters_of(atom)):
            if letters[0][0].kind is INVERSE and len(letters) > 1:
                undone = _run_inverse(context, letters[:1])
                whole = undone + word(context, letters[1:]) * c
                if len(split(canonical(context, whole))) < len(split(undone)):
                    value = determinant(context, canonical(context, whole))
                    return value * invert(context, determinant(context, undone))
    return None


def _word_order(matrix: Poly) -> list[tuple[int, list[tuple[int, bool]]]]:
    return [letters_key(letters_of(atom)) for atom in matrix.atoms if atom.shape]


def _pencil_atom(context: Context, matrix: Poly) -> Poly:
    tidy = add(atom.poly * canonical(context, c) for atom, c in split(matrix).items())
    return context.atom(DETERMINANT, tidy).poly


def _determinant_signs(context: Context, atom: Atom) -> int:
    from gyokan.check.prove.definiteness import determinant_signs

    return determinant_signs(context, atom.args[0])


INVERSE = Kind("inverse", inverse)
DETERMINANT = Kind("determinant", determinant, _determinant_signs)
