"""The shape of a well-formed tree. `fitting` checks that a tree is well-formed."""

from collections.abc import Callable, Sequence
from operator import eq

from gyokan.notation import tree as t
from gyokan.notation.sizes import canonical, minus, plus
from gyokan.notation.traversal import cached_on_node
from gyokan.notation.tree import ONE, Expr

Shape = tuple[Expr, Expr]
SCALAR: Shape = (ONE, ONE)


def is_scalar(expr: Expr) -> bool:
    return shape_of(expr) == SCALAR


@cached_on_node
def shape_of(expr: Expr) -> Shape:
    """Rows and columns, in canonical spelling. A row times a column is a scalar."""
    match expr:
        case t.Symbol() | t.Apply() | t.Filled():
            return canonical(expr.rows), canonical(expr.columns)
        case t.Add((inner, *_)) | t.Cases(_, (inner, *_)) | t.Quotient(inner) | t.Power(inner):
            return shape_of(inner)
        case t.Negate(inner) | t.Bracket(inner) | t.Inverse(inner) | t.Expectation(inner):
            return shape_of(inner)
        case t.Named():
            return shape_of(expr.meaning)
        case t.Product(factors) | t.MatrixProduct(factors):
            for run in runs(factors):
                if (shape := run_shape(run)) != SCALAR:
                    return shape
        case t.Transpose(inner):
            rows, columns = shape_of(inner)
            return columns, rows
        case t.Diagonal(inner):
            return shape_of(inner)[0], shape_of(inner)[0]
        case t.Identity(size):
            return canonical(size), canonical(size)
        case t.Matrix(cells):
            heights = [shape_of(row[0])[0] for row in cells]
            return plus(*heights), plus(*(shape_of(cell)[1] for cell in cells[0]))
        case t.Tabulated():
            return plus(minus(expr.upper, expr.lower), ONE), ONE
        case t.Binder():
            return shape_of(expr.body)
        case t.Derivative(body, variable):
            if is_scalar(body) or is_scalar(variable):
                return shape_of(variable if is_scalar(body) else body)
            return shape_of(body)[0], shape_of(variable)[0]
    return SCALAR


def index_count(shape: Shape) -> int:
    """How many indices pick one entry."""
    return sum(size != ONE for size in shape)


def is_entry_of_matrix(expr: Expr) -> bool:
    return isinstance(expr, t.Entry) and index_count(shape_of(expr.operand)) == 2


def run_shape(run: Sequence[Expr]) -> Shape:
    return shape_of(run[0])[0], shape_of(run[-1])[1]


def runs(factors: Sequence[Expr], same: Callable[[Expr, Expr], bool] = eq) -> list[list[Expr]]:
    """Group a product's factors into scalars and runs of conformable matrices.

    In `A x^T y B` the run `x^T y` is a scalar, which `A` and `B` multiply across. A well-formed
    product has at most one run that is not a scalar.
    """
    scalars: list[list[Expr]] = []
    unfinished: list[list[Expr]] = []
    for factor in factors:
        if is_scalar(factor):
            scalars.append([factor])
            continue
        rows = shape_of(factor)[0]
        # A row starts a run of its own, which may yet close as a scalar.
        if unfinished and rows != ONE and same(run_shape(unfinished[-1])[1], rows):
            unfinished[-1].append(factor)
        else:
            unfinished.append([factor])
        if run_shape(unfinished[-1]) == SCALAR:
            scalars.append(unfinished.pop())
    if len(unfinished) == 2 and run_shape(unfinished[1])[0] == ONE:
        column, row = unfinished
        if same(run_shape(column)[1], ONE):
            unfinished = [column + row]
    return scalars + unfinished
