"""Rules for atoms, arithmetic, matrices and finite sums."""

from functools import reduce
from operator import add, mul

from flint import arb, fmpq

from gyokan.check.probe.arithmetic import matrices
from gyokan.check.probe.arithmetic.functions import FUNCTIONS, largest, power
from gyokan.check.probe.arithmetic.matrices import Value, entries_of, rows_of, size_of, tabulate
from gyokan.check.probe.arithmetic.meter import TooCostly, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import (
    ONE,
    ZERO,
    Scalar,
    bounded,
    exact,
    reciprocal,
    watch,
)
from gyokan.check.probe.evaluation.degrees import squared_length
from gyokan.check.probe.evaluation.outcomes import Variate
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.structure import weight
from gyokan.notation import tree as t
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import cached_on_node
from gyokan.notation.tree import Expr

_EXACT_RUN = 200
_square = cached_on_node(squared_length)


@cached_on_node
def _literal(expr: Expr) -> Scalar:
    assert isinstance(expr, t.Number)
    return exact(expr.value)


def _constant(expr: t.Constant, scope: Scope) -> Scalar:
    if expr.name == "infinity":
        raise Undefined
    return arb.pi() if expr.name == "pi" else arb.const_e()


def _symbol(expr: t.Symbol, scope: Scope) -> Value:
    if expr.indices or scope.reads is not None:
        value = scope.member(expr.name, expr.indices)
    else:
        value = scope.values[expr.name]
    return value.at(scope) if type(value) is Variate else value


def _apply(expr: t.Apply, scope: Scope) -> Value:
    return scope.member(expr.name, expr.indices)([scope.value(each) for each in expr.arguments])


def _marginal(expr: t.Marginal, scope: Scope) -> Value:
    values = [None if value is None else scope.value(value) for value in expr.values]
    return scope.member(expr.name, ())(values)


def total(terms: list[Value]) -> Value:
    if meter.watching:
        for entries in zip(*map(entries_of, terms), strict=False):
            watch(entries)
    if len(terms) <= _EXACT_RUN:
        return reduce(add, terms)
    runs = [reduce(add, terms[i : i + _EXACT_RUN]) for i in range(0, len(terms), _EXACT_RUN)]
    return reduce(lambda so_far, run: bounded(so_far + run), runs)


def _add(expr: t.Add, scope: Scope) -> Value:
    return total([scope.value(term) for term in expr.terms]) if expr.terms else ZERO


def _product(expr: t.Product | t.MatrixProduct, scope: Scope) -> Value:
    return reduce(mul, map(scope.value, expr.factors)) if expr.factors else ONE


def _function(expr: t.Function, scope: Scope) -> Scalar:
    return FUNCTIONS[expr.name](*map(scope.value, expr.arguments))


def _power(expr: t.Power, scope: Scope) -> Scalar:
    exponent = scope.value(expr.exponent)
    # The square of a norm is smooth and rational, which the norm is not.
    if type(expr.base) is t.Function and exponent == 2 and (square := _square(expr.base)):
        return scope.value(square)
    return power(scope.value(expr.base), exponent)


def _trace(expr: t.Trace, scope: Scope) -> Scalar:
    return total([row[i] for i, row in enumerate(rows_of(scope.value(expr.operand)))])


def _diagonal(expr: t.Diagonal, scope: Scope) -> Value:
    entries = entries_of(scope.value(expr.operand))
    return tabulate(len(entries), len(entries), lambda i, j: entries[i] if i == j else ZERO)


def position_of(expr: t.Entry, operand: Value, scope: Scope) -> int:
    rows, columns = size_of(operand)
    row, column = scope.integer(expr.row), scope.integer(expr.column)
    if not (1 <= row <= rows and 1 <= column <= columns):
        raise Undefined
    return (row - 1) * columns + column - 1


def _entry(expr: t.Entry, scope: Scope) -> Scalar:
    operand = scope.value(expr.operand)
    return entries_of(operand)[position_of(expr, operand, scope)]


def _blocks(expr: t.Matrix, scope: Scope) -> Value:
    rows = []
    for cells in expr.cells:
        blocks = [rows_of(scope.value(cell)) for cell in cells]
        rows += [reduce(add, pieces) for pieces in zip(*blocks, strict=True)]
    return matrices.from_rows(rows)


def filled(value: Scalar, rows: Expr, columns: Expr, scope: Scope) -> Value:
    return tabulate(scope.size(rows), scope.size(columns), lambda i, j: value)


def _terms(expr: t.Ranged, scope: Scope) -> list[Value]:
    indices = scope.between(expr.lower, expr.upper)
    if len(indices) * weight(expr.body) > meter.left:
        raise TooCostly
    term = scope.function_of(expr.variable, expr.body)
    return [term(fmpq(index)) for index in indices]


def finite_sum(expr: t.Sum, scope: Scope) -> Value:
    terms = _terms(expr, scope)
    return total(terms) if terms else filled(ZERO, *shape_of(expr.body), scope)


def finite_product(expr: t.BigProduct, scope: Scope) -> Scalar:
    return reduce(lambda so_far, factor: bounded(so_far * factor), _terms(expr, scope), ONE)


def _some_terms(expr: t.Ranged, scope: Scope) -> list[Scalar]:
    if not (terms := _terms(expr, scope)):
        raise Undefined
    return terms


def _at(expr: t.At, scope: Scope) -> Value:
    # A new object, or what memory spares would depend on which literals of the tree are shared.
    return scope.function_of(expr.variable, expr.body)(scope.value(expr.value) * ONE)


RULES: Rules = {
    t.Number: lambda expr, scope: _literal(expr),
    t.Constant: _constant,
    t.Symbol: _symbol,
    t.Apply: _apply,
    t.Marginal: _marginal,
    t.Add: _add,
    t.Negate: lambda expr, scope: -scope.value(expr.operand),
    t.Product: _product,
    t.MatrixProduct: _product,
    t.Quotient: lambda expr, scope: (
        scope.value(expr.numerator) * reciprocal(scope.value(expr.denominator))
    ),
    t.Power: _power,
    t.Function: _function,
    t.Transpose: lambda expr, scope: matrices.transpose(scope.value(expr.operand)),
    t.Inverse: remembered(lambda expr, scope: matrices.inverse(scope.value(expr.operand))),
    t.Determinant: remembered(lambda expr, scope: matrices.determinant(scope.value(expr.operand))),
    t.Trace: _trace,
    t.Diagonal: _diagonal,
    t.Entry: _entry,
    t.Matrix: _blocks,
    t.Identity: lambda expr, scope: matrices.identity(scope.size(expr.size)),
    t.Filled: lambda expr, scope: filled(fmpq(expr.value), expr.rows, expr.columns, scope),
    t.Maximum: lambda expr, scope: largest(*_some_terms(expr, scope)),
    t.Tabulated: lambda expr, scope: matrices.from_rows([[x] for x in _some_terms(expr, scope)]),
    t.At: _at,
}
