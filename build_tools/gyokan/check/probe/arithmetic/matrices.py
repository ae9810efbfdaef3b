"""Matrices of any scalars. One of size 1 x 1 is always a plain scalar."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from operator import add, mul, sub
from typing import Any, TypeAlias

from flint import fmpq, fmpq_mat

from gyokan.check.probe.arithmetic.meter import Kink, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import (
    ONE,
    ZERO,
    Dual,
    Scalar,
    ball,
    certain_sign,
    compare,
    reciprocal,
    sign,
)

# A scalar or a `Matrix`.
Value: TypeAlias = Any
Rows = list[list[Scalar]]


def dot(first: Iterable[Scalar], second: Iterable[Scalar]) -> Scalar:
    return reduce(add, map(mul, first, second))


class Matrix:
    """Its entries, row by row, are never changed."""

    __slots__ = ("columns", "entries", "rows")

    def __init__(self, rows: int, columns: int, entries: list[Scalar]) -> None:
        self.rows, self.columns, self.entries = rows, columns, entries

    def _combine(self, operation: Callable[[Scalar, Scalar], Scalar], other: Value) -> "Matrix":
        if size_of(other) != (self.rows, self.columns):
            raise Unclear
        return Matrix(self.rows, self.columns, list(map(operation, self.entries, other.entries)))

    def __add__(self, other: Value) -> "Matrix":
        return self._combine(add, other)

    def __sub__(self, other: Value) -> "Matrix":
        return self._combine(sub, other)

    def __neg__(self) -> "Matrix":
        return Matrix(self.rows, self.columns, [-entry for entry in self.entries])

    def __rmul__(self, factor: Scalar) -> "Matrix":
        return Matrix(self.rows, self.columns, [entry * factor for entry in self.entries])

    def __mul__(self, other: Value) -> Value:
        if type(other) is not Matrix:
            return self.__rmul__(other)
        if self.columns != other.rows:
            raise Unclear
        meter.spend(1 + len(self.entries) * other.columns // 3)
        if self.rows == other.columns == 1:
            return dot(self.entries, other.entries)
        columns = [other.entries[j :: other.columns] for j in range(other.columns)]
        products = [dot(row, column) for row in rows_of(self) for column in columns]
        return matrix(self.rows, other.columns, products)


def matrix(rows: int, columns: int, entries: list[Scalar]) -> Value:
    return entries[0] if rows == columns == 1 else Matrix(rows, columns, entries)


def tabulate(rows: int, columns: int, entry: Callable[[int, int], Scalar]) -> Value:
    meter.spend(rows * columns)
    return matrix(rows, columns, [entry(i, j) for i in range(rows) for j in range(columns)])


def from_rows(rows: Rows) -> Value:
    return matrix(len(rows), len(rows[0]), [entry for row in rows for entry in row])


def size_of(value: Value) -> tuple[int, int]:
    return (value.rows, value.columns) if type(value) is Matrix else (1, 1)


def entries_of(value: Value) -> list[Scalar]:
    return value.entries if type(value) is Matrix else [value]


def rows_of(value: Value) -> Rows:
    entries, width = entries_of(value), size_of(value)[1]
    return [entries[start : start + width] for start in range(0, len(entries), width)]


def map_entries(change: Callable[[Scalar], Scalar], value: Value) -> Value:
    return matrix(*size_of(value), [change(entry) for entry in entries_of(value)])


def transpose(value: Value) -> Value:
    if type(value) is not Matrix:
        return value
    entries, width = value.entries, value.columns
    if width > 1 and value.rows > 1:
        entries = [entry for j in range(width) for entry in entries[j::width]]
    return Matrix(width, value.rows, entries)


def identity(size: int) -> Value:
    return tabulate(size, size, lambda i, j: ONE if i == j else ZERO)


def equal(left: Value, right: Value) -> bool:
    """One entry that certainly differs settles it, however unclear the others are."""
    if size_of(left) != size_of(right):
        raise Unclear
    pairs = list(zip(entries_of(left), entries_of(right), strict=True))
    if any(certain_sign(a - b) for a, b in pairs):
        return False
    return all(compare(a, b) == 0 for a, b in pairs)


def _pivot(candidates: Sequence[Scalar]) -> int | None:
    """The place of a candidate that is certainly not zero: among balls, the largest."""
    usable = [i for i, entry in enumerate(candidates) if certain_sign(entry)]
    if usable and type(candidates[usable[0]]) is fmpq:
        return usable[0]
    if usable:
        return max(usable, key=lambda i: abs(ball(candidates[i])).mid())
    for entry in candidates:
        sign(entry)
    return None


def reduce_rows(rows: Rows, width: int) -> tuple[list[int], Scalar]:
    """Gauss-Jordan in place on the first `width` columns: the pivot columns and their product."""
    meter.spend(len(rows) * len(rows[0]) * min(width, len(rows)) // 2)
    pivots: list[int] = []
    product = ONE
    for column in range(width):
        done = len(pivots)
        if (offset := _pivot([row[column] for row in rows[done:]])) is None:
            continue
        rows[done], rows[done + offset] = rows[done + offset], rows[done]
        product = product * (-rows[done][column] if offset else rows[done][column])
        scale = reciprocal(rows[done][column])
        lead = rows[done] = [entry * scale for entry in rows[done]]
        for i, row in enumerate(rows):
            factor = row[column]
            if i != done and (type(factor) is not fmpq or factor):
                rows[i] = [entry - factor * above for entry, above in zip(row, lead, strict=True)]
        pivots.append(column)
    return pivots, product


def solve(coefficients: Rows, targets: Sequence[Scalar]) -> list[Scalar] | None:
    """One solution of a linear system of any shape and rank, with the free unknowns zero."""
    width = len(coefficients[0])
    rows = [[*row, target] for row, target in zip(coefficients, targets, strict=True)]
    pivots, _ = reduce_rows(rows, width)
    if any(sign(row[width]) for row in rows[len(pivots) :]):
        return None
    solved = {column: row[width] for column, row in zip(pivots, rows, strict=False)}
    return [solved.get(column, ZERO) for column in range(width)]


def _exactly(value: Matrix) -> Any:
    if any(type(entry) is not fmpq for entry in value.entries):
        return None
    meter.spend(value.rows**3 // 3)
    return fmpq_mat(value.rows, value.columns, value.entries)


def inverse(value: Value) -> Value:
    if type(value) is not Matrix:
        return reciprocal(value)
    size = value.rows
    if (rational := _exactly(value)) is not None:
        try:
            return Matrix(size, size, rational.inv().entries())
        except ZeroDivisionError:
            raise Undefined from None
    rows = [a + b for a, b in zip(rows_of(value), rows_of(identity(size)), strict=True)]
    if len(reduce_rows(rows, size)[0]) < size:
        raise Undefined
    return from_rows([row[size:] for row in rows])


def determinant(value: Value) -> Scalar:
    if type(value) is not Matrix:
        return value
    if (rational := _exactly(value)) is not None:
        return rational.det()
    pivots, product = reduce_rows(rows_of(value), value.rows)
    if len(pivots) == value.rows:
        return product
    if any(type(entry) is Dual for entry in value.entries):
        raise Kink
    return ZERO


def definite_factors(value: Value) -> tuple[Rows, list[Scalar]] | None:
    """A unit upper triangle U and positive d with value = U^T diag(d) U, if there are any."""
    rows = rows_of(value)
    meter.spend(len(rows) ** 3 // 3)
    diagonal = []
    for k in range(len(rows)):
        if sign(rows[k][k]) <= 0:
            return None
        diagonal.append(rows[k][k])
        scale = reciprocal(rows[k][k])
        rows[k] = [ZERO] * k + [entry * scale for entry in rows[k][k:]]
        for i in range(k + 1, len(rows)):
            rows[i] = [a - rows[i][k] * b for a, b in zip(rows[i], rows[k], strict=True)]
    return rows, diagonal
