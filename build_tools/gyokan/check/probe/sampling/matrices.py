"""Matrices with a structure that entries drawn one by one would not have."""

from flint import fmpq

from gyokan.check.probe.arithmetic.matrices import (
    Rows,
    Value,
    from_rows,
    identity,
    matrix,
    rows_of,
    transpose,
)
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO, Scalar
from gyokan.check.probe.sampling.styles import Draft


def symmetric(size: int, numbers: list[Scalar]) -> Value:
    """From the upper triangle, row by row."""
    rows = [[ZERO] * size for _ in range(size)]
    places = ((i, j) for i in range(size) for j in range(i, size))
    for (i, j), number in zip(places, numbers, strict=True):
        rows[i][j] = rows[j][i] = number
    return from_rows(rows)


def definite(size: int, draft: Draft) -> Rows:
    """Each diagonal entry is a little more than the earlier rows require."""
    lower = [[draft.real() / 2 if j < i else ZERO for j in range(size)] for i in range(size)]
    scaled = [list(row) for row in lower]
    for i in range(size):
        lower[i][i] = ONE
        scaled[i][i] = abs(draft.real()) or ONE
        for below in range(i + 1, size):
            scaled[below][i] *= scaled[i][i]
    return rows_of(from_rows(scaled) * transpose(from_rows(lower)))


def orthonormal(rows: int, columns: int, draft: Draft, frame: Rows) -> Rows | None:
    """Part of a rational orthogonal matrix; the vectors of a family share out one `frame`."""
    if not frame:
        size = max(rows, columns)
        rotation = identity(size)
        for _ in range(draft.random.randint(1, 3)):
            entries = [fmpq(draft.random.choice((1, 2, 3, -1, -2))) for _ in range(size)]
            normal = matrix(size, 1, entries)
            mirror = normal * transpose(normal) * (2 / (transpose(normal) * normal))
            rotation = rotation - rotation * mirror
        frame += rows_of(rotation)
    if len(frame[0]) != max(rows, columns):
        return None
    if columns == 1:
        return [[entry] for entry in frame.pop()]
    taken = list(frame)
    frame.clear()
    if rows == columns and draft.random.random() < 0.25:  # a projection instead
        part = from_rows(taken[: draft.random.randrange(rows) or 1])
        return rows_of(transpose(part) * part)
    return taken
