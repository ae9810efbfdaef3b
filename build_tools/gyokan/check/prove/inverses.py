"""Inverses and determinants.

The inverse of a sum that no formula takes apart is a letter; `completion` knows what it undoes.
The determinant of two terms is `det(a) det(I + w)` with the word `w` rotated to one spelling, which
holds the determinant lemma, Sylvester's identity and both Schur complements.
"""

from gyokan.check.prove.blocks import Grid, assemble, cells, partition
from gyokan.check.prove.context import Context, Universal, remembered
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.fractions import canonical, invert
from gyokan.check.prove.poly import (
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Kind,
    Poly,
    add,
    multiply,
)
from gyokan.check.prove.powers import power
from gyokan.check.prove.products import big_product
from gyokan.check.prove.rebuild import limits, new_variable, opened, substitute
from gyokan.check.prove.signs import is_nonzero, learn, signs_of
from gyokan.check.prove.sums import SUM, multiple_sum, summation
from gyokan.check.prove.words import (
    IDENTITY,
    WORD,
    Letter,
    Letters,
    cyclic,
    identity,
    letter_shape,
    letters_key,
    letters_of,
    product,
    rotations,
    split,
    trace,
    transpose,
    unit,
    word,
)


def is_invertible(context: Context, matrix: Poly) -> bool:
    shape = matrix.shape
    return (not shape or shape[0] == shape[1]) and is_nonzero(context, determinant(context, matrix))


def is_orthogonal(context: Context, matrix: Poly) -> bool:
    """Of a square matrix made of an orthonormal family."""
    if not context.known.frames or not matrix.shape or all(a.kind is not SUM for a in matrix.atoms):
        return False
    return product(context, transpose(context, matrix), matrix) == identity(
        context, matrix.shape[0]
    )


def _square_runs(atom: Atom) -> list[Letters]:
    """A square word, cut wherever the size comes back to its own."""
    assert atom.shape
    runs: list[Letters] = [()]
    for letter in letters_of(atom):
        runs[-1] += (letter,)
        if letter_shape(letter)[1] == atom.shape[0]:
            runs.append(())
    return runs[:-1]


def _is_rank_one(atom: Atom) -> bool:
    return atom.kind is not SUM and any(letter_shape(x)[1] == ONE for x in letters_of(atom))


def _rank_one_update(context: Context, matrix: Poly) -> tuple[Poly, Poly] | None:
    """An invertible part, and the rest if that is one column times one row."""
    parts = split(matrix)
    outer = sorted(filter(_is_rank_one, parts), key=lambda atom: atom.rank)
    update = add(atom.poly * parts[atom] for atom in outer)
    choices = [atom.poly * parts[atom] for atom in outer]
    if len(outer) > 1 and _has_one_direction(context, outer, parts):
        choices.insert(0, update)
    for choice in choices:
        if matrix != choice and is_invertible(context, matrix - choice):
            return matrix - choice, choice
    return None


def _has_one_direction(context: Context, outer: list[Atom], parts: dict[Atom, Poly]) -> bool:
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


def _diagonal(context: Context, matrix: Poly) -> tuple[Atom, Poly, Poly] | None:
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
            index = new_variable(context, *limits(frame.index))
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


def _factored(context: Context, matrix: Poly) -> tuple[Poly, Poly] | None:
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


def _scaled(context: Context, matrix: Poly) -> tuple[Poly, Poly, bool]:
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


def _halves(context: Context, matrix: Poly, heights: list[Poly]) -> tuple[Grid, list[Poly]]:
    sizes = [heights[0], add(heights[1:])]
    return cells(context, matrix, sizes, sizes), sizes


def _pivot(context: Context, grid: Grid) -> int | None:
    """Which diagonal block is invertible."""
    simplest_first = sorted((0, 1), key=lambda i: len(grid[i][i].terms))
    return next((i for i in simplest_first if is_invertible(context, grid[i][i])), None)


def _schur(context: Context, grid: Grid, pivot: int) -> Poly:
    other = 1 - pivot
    over = inverse(context, grid[pivot][pivot])
    return grid[other][other] - product(context, grid[other][pivot], over, grid[pivot][other])


def _laplace(grid: Grid) -> Poly:
    if not grid:
        return ONE
    return add(c * _laplace(_minor(grid, 0, j)) * (-1) ** j for j, c in enumerate(grid[0]) if c)


def _minor(grid: Grid, row: int, column: int) -> Grid:
    return [line[:column] + line[column + 1 :] for line in grid[:row] + grid[row + 1 :]]


def _block_inverse(context: Context, matrix: Poly, heights: list[Poly]) -> Poly | None:
    if all(height == ONE for height in heights):
        grid = cells(context, matrix, heights, heights)
        over, span = invert(context, _laplace(grid)), range(len(grid))
        grid = [[_laplace(_minor(grid, j, i)) * over * (-1) ** (i + j) for j in span] for i in span]
        return assemble(context, grid, heights, heights)
    grid, sizes = _halves(context, matrix, heights)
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
    if diagonal := _diagonal(context, matrix):
        index, value, place = diagonal
        return summation(context, index, invert(context, value) * place)
    if is_orthogonal(context, matrix):
        return transpose(context, matrix)
    parts = split(matrix)
    if any(atom.kind is SUM for atom in parts) and (pair := _factored(context, matrix)):
        return product(context, inverse(context, pair[1]), inverse(context, pair[0]))
    if len(parts) == 1:
        ((atom, c),) = parts.items()
        runs = [_run_inverse(context, run) for run in reversed(_square_runs(atom))]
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
    scale, standard, turned = _scaled(context, matrix)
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
            return _laplace(cells(context, matrix, heights, heights))
        grid, _ = _halves(context, matrix, heights)
        if not grid[0][1] or not grid[1][0]:
            return determinant(context, grid[0][0]) * determinant(context, grid[1][1])
        if (p := _pivot(context, grid)) is not None:
            return determinant(context, grid[p][p]) * determinant(context, _schur(context, grid, p))
    if diagonal := _diagonal(context, matrix):
        return big_product(context, (diagonal[0],), diagonal[1])
    parts = split(matrix)
    if (len(parts) > 1 or next(iter(parts)).kind is SUM) and (pair := _factored(context, matrix)):
        return determinant(context, pair[0]) * determinant(context, pair[1])
    if len(parts) == 1:
        ((atom, c),) = parts.items()
        runs = [_run_determinant(context, run) for run in _square_runs(atom)]
        return multiply(runs) * power(context, c, size)
    if update := _rank_one_update(context, matrix):
        step = product(context, inverse(context, update[0]), update[1])
        return determinant(context, update[0]) * (trace(context, step) + 1)
    pencil = _pencil(context, parts) if len(parts) == 2 else _shortened(context, matrix)
    return _determinant_atom(context, matrix) if pencil is None else pencil


def _run_determinant(context: Context, run: Letters) -> Poly:
    if len(run) == 1 and run[0][0].kind is INVERSE:
        return invert(context, determinant(context, run[0][0].args[0]))
    return _determinant_atom(context, word(context, run))


def _determinant_atom(context: Context, matrix: Poly) -> Poly:
    assert matrix.shape
    scale, standard, _ = _scaled(context, matrix)
    return power(context, scale, matrix.shape[0]) * context.atom(DETERMINANT, standard).poly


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
