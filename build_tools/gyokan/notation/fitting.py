"""Checks each node's shapes as it is built, and infers the sizes of I, 0 and 1."""

from itertools import count
from typing import TypeVar, cast

from gyokan.notation import tree as t
from gyokan.notation.errors import MOST_MATRIX_POWER, NotationError, unsupported
from gyokan.notation.lowering import need_within_limits
from gyokan.notation.printer import describe_shape, to_latex
from gyokan.notation.shapes import SCALAR, Shape, is_scalar, run_shape, runs, shape_of
from gyokan.notation.sizes import canonical, whole_number
from gyokan.notation.traversal import cached_on_node, children, map_children
from gyokan.notation.tree import Expr

_Node = TypeVar("_Node", bound=Expr)


@cached_on_node
def has_unknown_size(expr: Expr) -> bool:
    return isinstance(expr, t.UnknownSize) or any(map(has_unknown_size, children(expr)))


def _described(expr: Expr) -> str:
    tex = to_latex(expr)
    return f"`{tex if len(tex) <= 60 else tex[:57] + '...'}` is {describe_shape(shape_of(expr))}"


def shape_error(where: Expr, problem: str, *parts: Expr) -> NotationError:
    return NotationError(
        "shape",
        where.span,
        f"{problem}: {', and '.join(map(_described, parts))}",
        "look for a missing transpose, or a wrong size in `let`",
    )


class Fitter:
    """Holds what is known of the unknown sizes in one chain."""

    def __init__(self) -> None:
        self._serials = count()
        self._known: dict[Expr, Expr] = {}

    def unknown(self) -> Expr:
        return t.UnknownSize(next(self._serials))

    def resolve(self, expr: _Node) -> _Node:
        if not self._known or not has_unknown_size(expr):
            return expr
        known: Expr = expr
        while known in self._known:
            known = self._known[known]
        return cast(_Node, map_children(known, self.resolve))

    def same_size(self, first: Expr, second: Expr) -> bool:
        first, second = canonical(self.resolve(first)), canonical(self.resolve(second))
        # The later size is tied to the earlier, so that the way through `_known` stays short.
        for this, that in ((second, first), (first, second)):
            settles = isinstance(that, t.UnknownSize) or not has_unknown_size(that)
            if this != that and isinstance(this, t.UnknownSize) and settles:
                self._known[this] = that
                return True
        return first == second

    def same_shape(self, first: Shape, second: Shape) -> bool:
        return self.same_size(first[0], second[0]) and self.same_size(first[1], second[1])

    def finish(self, expr: Expr) -> Expr:
        """With every size known."""
        expr = self.resolve(expr)
        if not has_unknown_size(expr):
            return expr
        if isinstance(expr, t.Filled) and not has_unknown_size(expr.rows):
            self.same_size(expr.columns, t.ONE)
            return self.resolve(expr)
        if isinstance(expr, t.Filled | t.Identity):
            message = f"nothing here gives the size of `{to_latex(expr)}`"
            raise NotationError("shape", expr.span, message, r"give it, as in `\mathbf{I}_D`")
        return map_children(expr, self.finish)

    def compare(self, left: Expr, right: Expr, *, ordered: bool) -> tuple[Expr, Expr]:
        """The two sides of a relation. A plain 0 on one side is the other side's zero."""
        left, right = self.resolve(left), self.resolve(right)
        if ordered:
            self._need_scalars(right, "only scalars can be ordered", left, right)
        left, right = self._zero_like(left, right), self._zero_like(right, left)
        if not self.same_shape(shape_of(left), shape_of(right)):
            raise shape_error(right, "the two sides differ in shape", left, right)
        return self.resolve(left), self.resolve(right)

    @staticmethod
    def _zero_like(expr: Expr, other: Expr) -> Expr:
        if expr == t.ZERO and not is_scalar(other):
            return t.Filled(0, *shape_of(other), span=expr.span)
        return expr

    def fit(self, expr: _Node) -> _Node:
        """Check a node whose children are already checked."""
        need_within_limits(expr, expr.span)
        expr = self.resolve(expr)
        match expr:
            case t.Add((first, *rest)) | t.Cases(_, (first, *rest)):
                for term in rest:
                    if not self.same_shape(shape_of(first), shape_of(term)):
                        raise shape_error(term, "these differ in shape", first, term)
            case t.Product(factors):
                matrices = [
                    run for run in runs(factors, self.same_size) if run_shape(run) != SCALAR
                ]
                if len(matrices) > 1:
                    left, right = (t.Product(tuple(run)) for run in matrices[:2])
                    raise shape_error(expr, "these cannot be multiplied", left, right)
            case t.Quotient(_, denominator):
                self._need_scalars(expr, "only a scalar can divide", denominator)
            case t.Power(base, exponent):
                self._fit_power(expr, base, exponent)
            case t.Function(name, arguments):
                self._need_scalars(expr, f"`{name}` takes scalars", *arguments)
            case t.Determinant(operand) | t.Trace(operand):
                self._need_square(expr, operand)
            case t.Diagonal(operand) if not self.same_size(shape_of(operand)[1], t.ONE):
                raise shape_error(expr, "`diag` takes a column", operand)
            case t.Matrix(cells):
                self._fit_blocks(expr, cells)
            case t.Ranged():
                self._need_scalars(expr, "limits are scalars", expr.lower, expr.upper)
                if isinstance(expr, t.BigProduct | t.Maximum | t.Tabulated):
                    self._need_scalars(expr, "this runs over scalars only", expr.body)
            case t.Derivative(body, variable) if not (is_scalar(body) or is_scalar(variable)):
                if shape_of(body)[1] != t.ONE or shape_of(variable)[1] != t.ONE:
                    raise shape_error(expr, "this derivative is not a matrix", body, variable)
        return self.resolve(expr)

    def _need_scalars(self, where: Expr, problem: str, *operands: Expr) -> None:
        for operand in operands:
            if not is_scalar(operand):
                raise shape_error(where, problem, operand)

    def _need_square(self, where: Expr, operand: Expr) -> None:
        if not self.same_size(*shape_of(operand)):
            raise shape_error(where, "this needs a square matrix", operand)

    def _fit_power(self, power: Expr, base: Expr, exponent: Expr) -> None:
        self._need_scalars(power, "an exponent is a scalar", exponent)
        if not is_scalar(base):
            self._need_square(power, base)
            times = whole_number(exponent)
            if times is None or abs(times) > MOST_MATRIX_POWER:
                what = f"a matrix to a power other than an integer up to {MOST_MATRIX_POWER}"
                raise unsupported(power.span, what, "declare the root or power as a matrix")

    def _fit_blocks(self, matrix: Expr, cells: tuple[tuple[Expr, ...], ...]) -> None:
        if len({len(row) for row in cells}) > 1:
            message = "the rows of this matrix have different numbers of cells"
            raise NotationError("shape", matrix.span, message, "look for a missing `&`")
        for row in cells:
            for cell, top in zip(row, cells[0], strict=True):
                for axis, neighbour in enumerate((row[0], top)):
                    if not self.same_size(shape_of(cell)[axis], shape_of(neighbour)[axis]):
                        raise shape_error(cell, "these blocks do not line up", neighbour, cell)
