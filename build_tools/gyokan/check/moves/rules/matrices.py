"""Transposes, inverses, traces and determinants."""

from collections.abc import Iterator

from gyokan.check.identities.formulas import Term
from gyokan.check.identities.matrices import (
    determinant_of_inverse,
    determinant_of_multiple,
    laplace,
    rotations,
)
from gyokan.check.moves.likeness import key, monomial
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import size, with_body
from gyokan.check.moves.rules.operators import varies
from gyokan.check.moves.terms import (
    PRODUCTS,
    add,
    instead_of,
    inverted,
    is_zero,
    matrix_run,
    matrix_times,
    negate,
    product,
    quotient,
    runs_in,
    times,
    trees_at,
    without,
    without_identities,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import SCALAR, is_scalar, run_shape, runs, shape_of
from gyokan.notation.tree import ONE, Expr

_MOST_ROWS = 3


def word_of(expr: Expr) -> list[Expr]:
    """The factors of a product that is one run of matrices and nothing else."""
    items = list(expr.factors) if isinstance(expr, t.Product) else [expr]
    return items if not any(map(is_scalar, items)) and len(runs(items)) == 1 else []


def done_twice(expr: t.Transpose | t.Inverse, _: Setting) -> Rewrites:
    if type(expr.operand) is type(expr):
        yield expr.operand.parts[0]


def symmetric(expr: t.Transpose, setting: Setting) -> Rewrites:
    if is_scalar(expr) or is_zero(expr.operand) or setting.is_symmetric(expr.operand):
        yield setting.transposed(expr.operand)


def transpose_product(expr: t.Transpose, setting: Setting) -> Rewrites:
    """(AB)^T = B^T A^T"""
    if isinstance(expr.operand, PRODUCTS):
        yield setting.transposed(expr.operand)


def transpose_sum(expr: t.Transpose, setting: Setting) -> Rewrites:
    """(A + B)^T = A^T + B^T"""
    if isinstance(inner := expr.operand, t.Add):
        yield add(map(setting.transposed, inner.terms))
    elif isinstance(inner, t.Sum):
        yield setting.transposed(inner)


def transpose_blocks(expr: t.Transpose, setting: Setting) -> Iterator[Expr]:
    if isinstance(inner := expr.operand, t.Matrix):
        columns = zip(*inner.cells, strict=True)
        yield t.Matrix(tuple(tuple(setting.transposed(cell) for cell in c) for c in columns))


def inverse_of_transpose(expr: t.Inverse, _: Setting) -> Rewrites:
    if isinstance(expr.operand, t.Transpose):
        yield t.Transpose(t.Inverse(expr.operand.operand))


def _turns(expr: Expr, setting: Setting) -> list[tuple[bool, Expr]]:
    """Each scalar run transposed, and whether that is the one of its two forms to settle on."""
    found = []
    for run in runs_in(expr):
        word = trees_at(expr, run)
        if run_shape(word) == SCALAR:
            turned = product(setting.transposed(tree) for tree in reversed(word))
            if monomial(turned) != monomial(product(word)):
                settles = monomial(turned) < monomial(product(word))
                found.append((settles, instead_of(expr, run, turned)))
    return found


def transpose_scalar(expr: Expr, setting: Setting) -> Rewrites:
    """a^T A b = b^T A^T a"""
    return [turned for _, turned in _turns(expr, setting)]


def settle_scalar(expr: Expr, setting: Setting) -> Rewrites:
    return [turned for settles, turned in _turns(expr, setting) if settles]


def cancel_inverse(expr: Expr, _: Setting | None = None) -> Iterator[Expr]:
    """A A^-1 = I"""
    for run in runs_in(expr):
        word = trees_at(expr, run)
        for at, matrix in enumerate(word):
            if not isinstance(matrix, t.Inverse):
                continue
            length = len(word_of(matrix.operand)) or 1
            for start, other in ((at - length, at - length), (at, at + 1)):
                if start >= 0 and key(product(word[other : other + length])) == key(matrix.operand):
                    unit = t.Identity(shape_of(matrix)[0]) if len(word) == length + 1 else ONE
                    yield instead_of(expr, run[start : start + length + 1], unit)
                    return


def inverse_of_sum(expr: Expr, _: Setting) -> Rewrites:
    """(A + B)^-1 B = I - (A + B)^-1 A, where B is the longest term."""
    for run in runs_in(expr):
        word = trees_at(expr, run)
        for at, inverse in enumerate(word):
            if not isinstance(inverse, t.Inverse) or not isinstance(inverse.operand, t.Add):
                continue
            longest = max(reversed(inverse.operand.terms), key=size)
            others = [term for term in inverse.operand.terms if term is not longest]
            own = matrix_run(longest)
            for start, first in ((at, at + 1), (at - len(own), at - len(own))):
                if start >= 0 and word[first : first + len(own)] == trees_at(longest, own):
                    way = 1 if start == at else -1
                    rest = [negate(matrix_times(*(inverse, term)[::way])) for term in others]
                    whole = add([t.Identity(shape_of(inverse)[0]), *rest])
                    weighted = product([quotient(ONE, without(longest, own)), whole])
                    yield instead_of(expr, run[start : start + len(own) + 1], weighted)
                    return


def drop_identity(expr: Expr, _: Setting) -> Rewrites:
    """A I = A"""
    yield without_identities(expr)


def of_identity(expr: t.Trace | t.Determinant | t.Inverse, _: Setting) -> Rewrites:
    if isinstance(unit := expr.operand, t.Identity):
        yield {t.Trace: unit.size, t.Determinant: ONE, t.Inverse: unit}[type(expr)]


def _squares(expr: Expr) -> tuple[Expr, list[Expr]]:
    """The scalar part of a product and its matrices, if they are all square."""
    run = matrix_run(expr)
    word = trees_at(expr, run)
    is_square = all(len(set(shape_of(matrix))) == 1 for matrix in word)
    return without(expr, run), word if is_square else [product(word)]


def inverse_of_product(expr: t.Inverse, _: Setting) -> Rewrites:
    """(AB)^-1 = B^-1 A^-1"""
    number, word = _squares(expr.operand)
    if len(word) > 1 or number != ONE:
        inverses = map(inverted, reversed(word))
        yield times(quotient(ONE, number), *inverses)


def _of_cells(*cells: Term, size: int) -> Term:
    return laplace([list(cells[start : start + size]) for start in range(0, len(cells), size)])


def determinant(expr: t.Determinant, setting: Setting) -> Rewrites:
    """|AB| = |A| |B|, |cA| = c^n |A|, |A^-1| = 1/|A|, |A^T| = |A|, and that of a few cells."""
    match expr.operand:
        case t.Inverse(inner):
            yield written(setting, determinant_of_inverse, t.Determinant(inner))
        case t.Transpose(inner):
            yield t.Determinant(inner)
        case t.Matrix(rows):
            cells = [cell for row in rows for cell in row]
            if len(rows) <= _MOST_ROWS and all(map(is_scalar, cells)):
                yield written(setting, _of_cells, *cells, size=len(rows))
        case inner if not is_scalar(inner):
            number, word = _squares(inner)
            if len(word) > 1 or number != ONE:
                size, each = shape_of(inner)[0], product(map(t.Determinant, word))
                yield written(setting, determinant_of_multiple, number, size, each)


def trace_of_scalar(expr: t.Trace, _: Setting) -> Rewrites:
    if is_scalar(expr.operand):
        yield expr.operand


def _rotations(expr: t.Trace) -> list[Expr]:
    return [t.Trace(product(word)) for word in rotations(tuple(word_of(expr.operand)))[1:]]


def rotate_trace(expr: t.Trace, _: Setting) -> Rewrites:
    """tr(AB) = tr(BA)"""
    return _rotations(expr)[::-1]


def settle_trace(expr: t.Trace, _: Setting) -> Rewrites:
    def rank(trace: Expr) -> tuple[bool, int]:
        return not is_scalar(trace.parts[0]), key(trace)

    best = min([expr, *_rotations(expr)], key=rank)
    if best is not expr:
        yield best


def transpose_trace(expr: t.Trace, setting: Setting) -> Rewrites:
    """tr(A) = tr(A^T)"""
    if isinstance(expr.operand, t.Transpose | t.Product) and not is_scalar(expr.operand):
        yield t.Trace(setting.transposed(expr.operand))


def as_trace(expr: Expr, _: Setting) -> Rewrites:
    """x^T A x = tr(A x x^T)"""
    for run in runs_in(expr):
        row, *rest = word = trees_at(expr, run)
        if run_shape(word) == SCALAR:
            yield instead_of(expr, run, t.Trace(product([*rest, row])))


def trace_of_mean(operator: t.Ranged | t.Expectation, setting: Setting) -> Rewrites:
    """E[x^T A x] = tr(A E[x x^T]), and so for a sum or an integral."""
    body = operator.body
    for run in runs_in(body):
        row, *middle, column = word = trees_at(body, run) if len(run) > 1 else [ONE, ONE]
        moving = [varies(operator, matrix, setting) for matrix in word]
        if run_shape(word) == SCALAR and moving[0] and moving[-1] and not any(moving[1:-1]):
            moment = with_body(operator, instead_of(body, run, product([column, row])))
            yield t.Trace(product([*middle, moment]))
