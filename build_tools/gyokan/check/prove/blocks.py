"""Taking a matrix apart into blocks or entries, and putting it together again."""

from collections.abc import Sequence

from gyokan.check.prove.context import Context
from gyokan.check.prove.poly import ONE, ZERO, Poly, add
from gyokan.check.prove.signs import is_positive
from gyokan.check.prove.words import SLOT, letters_of, product, slot, split, transpose

LARGEST_WRITTEN_OUT = 6
Grid = list[list[Poly]]


def _slots(context: Context, widths: Sequence[Poly]) -> list[Poly]:
    size = add(widths)
    return [slot(context, add(widths[:i]) + 1, width, size) for i, width in enumerate(widths)]


def assemble(context: Context, grid: Grid, heights: Sequence[Poly], widths: Sequence[Poly]) -> Poly:
    rights = [transpose(context, right) for right in _slots(context, widths)]
    return add(
        product(context, left, cell, right)
        for left, row in zip(_slots(context, heights), grid, strict=True)
        for right, cell in zip(rights, row, strict=True)
    )


def cells(context: Context, matrix: Poly, heights: Sequence[Poly], widths: Sequence[Poly]) -> Grid:
    rows = [product(context, transpose(context, s), matrix) for s in _slots(context, heights)]
    return [[product(context, row, right) for right in _slots(context, widths)] for row in rows]


def _units(size: Poly) -> list[Poly]:
    count = size.whole
    return [ONE] * count if count and count <= LARGEST_WRITTEN_OUT else [size]


def written_out(context: Context, matrix: Poly) -> Poly:
    """The same matrix, as the sum of its entries along each side of small fixed size."""
    if matrix.shape is None:
        return matrix
    heights, widths = map(_units, matrix.shape)
    return assemble(context, cells(context, matrix, heights, widths), heights, widths)


def partition(context: Context, matrix: Poly) -> list[Poly]:
    """The heights of the blocks in which a matrix's rows are written; one, if they are not."""
    assert matrix.shape
    size = matrix.shape[0]
    firsts = [letters[0] for atom in split(matrix) if (letters := letters_of(atom))]
    found = {atom.args[0]: atom.args[1] for atom, flag in firsts if atom.kind is SLOT and not flag}
    if size.whole and ONE in found.values():
        return _units(size)
    heights, reached = [], ZERO
    while reached + 1 in found:
        heights.append(found.pop(reached + 1))
        reached += heights[-1]
    if reached == size:
        return heights
    last = [width for start, width in found.items() if start + width - 1 == size and start.names]
    if heights and not size.whole:
        return [*heights, size - reached] if is_positive(context, size - reached) else [size]
    return [size - last[0], last[0]] if last and is_positive(context, size - last[0]) else [size]


def pieces(context: Context, matrix: Poly) -> list[Poly]:
    """Blocks that are all zero just when the matrix is."""
    if matrix.shape is None:
        return [matrix]
    heights, widths = partition(context, matrix), partition(context, transpose(context, matrix))
    if len(heights) == len(widths) == 1:
        return [matrix]
    return [cell for row in cells(context, matrix, heights, widths) for cell in row]
