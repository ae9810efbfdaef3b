"""Matrices that are written out, and sums over entries."""

from collections.abc import Sequence
from itertools import pairwise

from gyokan.check.identities.formulas import call
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import places, put, with_body
from gyokan.check.moves.rules.matrices import (
    transpose_blocks,
    word_of,
)
from gyokan.check.moves.terms import (
    add,
    factors,
    instead_of,
    matrix_run,
    matrix_times,
    product,
    runs_in,
    termwise,
    times,
    trees_at,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import SCALAR, is_scalar, run_shape, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_in, free_names, plain_name, walk
from gyokan.notation.tree import ONE, Expr


def _cells(expr: Expr, setting: Setting) -> tuple[tuple[Expr, ...], ...]:
    if isinstance(expr, t.Transpose):
        expr = next(transpose_blocks(expr, setting), expr)
    return expr.cells if isinstance(expr, t.Matrix) else ()


def _matrix(rows: Sequence[Sequence[Expr]]) -> Expr:
    return rows[0][0] if len(rows) == len(rows[0]) == 1 else t.Matrix(tuple(map(tuple, rows)))


def multiply_blocks(expr: Expr, setting: Setting) -> Rewrites:
    """Row by column, for two neighbours that are both written out."""
    for run in runs_in(expr):
        for pair in reversed(list(pairwise(run))):
            left, right = (_cells(tree, setting) for tree in trees_at(expr, pair))
            if not left or not right:
                continue
            if [shape_of(cell)[1] for cell in left[0]] == [shape_of(row[0])[0] for row in right]:
                columns = list(zip(*right, strict=True))
                rows = [[add(map(matrix_times, row, column)) for column in columns] for row in left]
                yield instead_of(expr, pair, _matrix(rows))


def add_blocks(expr: Expr, _: Setting) -> Rewrites:
    """Sums and multiples of matrices that are written out, cell by cell."""
    if isinstance(expr, t.Add):
        grids = [term.cells for term in expr.terms if isinstance(term, t.Matrix)]
        layouts = {tuple(tuple(map(shape_of, row)) for row in grid) for grid in grids}
        if len(grids) == len(expr.terms) and len(layouts) == 1:
            rows = zip(*grids, strict=True)
            yield _matrix([[add(cells) for cells in zip(*row, strict=True)] for row in rows])
    elif len(run := matrix_run(expr)) == 1:
        if isinstance(matrix := factors(expr)[run[0]].tree, t.Matrix):
            number = without(expr, run)
            yield _matrix([[times(number, cell) for cell in row] for row in matrix.cells])


def _index(length: Expr, around: Expr, setting: Setting) -> t.Symbol:
    """A letter that `let` runs over that length, or else one that is free."""
    used = {plain_name(node.name) for node in walk(around) if isinstance(node, t.Symbol)}
    used |= {plain_name(name) for name in (*setting.declared, *free_names(around))}
    letters = [letter for letter in "ijklmnpqrs" if letter not in used]
    fitting = (x for x in letters if getattr(setting.scope.support(x), "upper", None) == length)
    return t.Symbol(f"{next(fitting, letters[0] if letters else 'i')}#1")


def _entry(matrix: Expr, row: Expr, column: Expr) -> Expr:
    if isinstance(matrix, t.Transpose):
        return _entry(matrix.operand, column, row)
    return (
        call("delta", row, column)
        if isinstance(matrix, t.Identity)
        else t.Entry(matrix, row, column)
    )


def _summed(word: Sequence[Expr], row: Expr, column: Expr, around: Expr, setting: Setting) -> Expr:
    indices: list[t.Symbol] = []
    for matrix in word[:-1]:
        indices.append(_index(shape_of(matrix)[1], t.Add((around, *indices)), setting))
    ends = [
        row,
        *(ONE if shape_of(m)[1] == ONE else i for m, i in zip(word, indices, strict=False)),
        column,
    ]
    result = product(map(_entry, word, ends, ends[1:]))
    for matrix, index in reversed(list(zip(word, indices, strict=False))):
        if shape_of(matrix)[1] != ONE:
            result = t.Sum(index, result, ONE, shape_of(matrix)[1])
    return result


def in_entries(expr: Expr, setting: Setting) -> Rewrites:
    """x^T y and tr(A), as sums over entries."""
    if isinstance(expr, t.Trace):
        if not is_scalar(expr.operand) and (word := word_of(expr.operand)):
            rows = shape_of(expr.operand)[0]
            index = _index(rows, expr, setting)
            inner = _summed(word, index, index, t.Add((expr, index)), setting)
            yield t.Sum(index, inner, ONE, rows)
        return
    for run in runs_in(expr):
        word = trees_at(expr, run)
        is_written_out = any(isinstance(node, t.Matrix) for tree in word for node in places(tree))
        if run_shape(word) == SCALAR and not is_written_out:
            yield instead_of(expr, run, _summed(word, ONE, ONE, expr, setting))


def entry_of(expr: t.Entry, setting: Setting) -> Rewrites:
    """An entry of a sum, a product or a transpose."""
    inner, row, column = expr.operand, expr.row, expr.column
    match inner:
        case t.Add():
            yield termwise(lambda term: _entry(term, row, column), inner)
        case t.Transpose() | t.Identity():
            yield _entry(inner, row, column)
        case t.Sum() | t.Expectation():
            bound = free_names(inner.body) - free_names(inner)
            if bound.isdisjoint(free_in((row, column))):
                yield with_body(inner, _entry(inner.body, row, column))
        case t.Matrix(cells) if all(is_scalar(cell) for line in cells for cell in line):
            i, j = (whole_number(index) or 0 for index in (row, column))
            if 0 < i <= len(cells) and 0 < j <= len(cells[0]):
                yield cells[i - 1][j - 1]
        case t.Derivative(body, variable) if is_scalar(variable):
            yield t.Derivative(_entry(body, row, column), variable)
        case t.Tabulated(variable, body) if inner.lower == ONE:
            yield put(body, {variable.name: row})
        case t.Product() | t.Quotient() | t.Negate():
            run = matrix_run(inner)
            yield instead_of(inner, run, _summed(trees_at(inner, run), row, column, expr, setting))


def symmetric_entry(expr: t.Entry, setting: Setting) -> Rewrites:
    if setting.is_symmetric(expr.operand) and expr.row != expr.column:
        yield t.Entry(expr.operand, expr.column, expr.row)
