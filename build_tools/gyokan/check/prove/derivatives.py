"""Derivatives, from tree to tree.

No condition and no normal form plays a part here, so every entry is free, as the format asks. The
result is right wherever the body is smooth, which `requirements` asks to have shown.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial, reduce

from gyokan.check.identities import slopes
from gyokan.check.identities.elementary import EXTREMES
from gyokan.check.identities.formulas import Formula, call, matrix_product, tree_of, zero_like
from gyokan.check.prove.poly import GiveUp
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import (
    cached_on_node,
    differentiated_symbol,
    free_in,
    free_names,
    fresh_variable,
    map_children,
    substitute,
)
from gyokan.notation.tree import ONE, Expr


@t.node
class Partial(t.Apply):
    """An arbitrary function's derivative, by entries given as (argument, row, column)."""

    by: tuple[tuple[int, Expr, Expr], ...] = ()


def _times(*factors: Expr) -> Expr:
    return t.Product(factors)


def _total(terms: Iterable[Expr | None]) -> Expr | None:
    kept = tuple([term for term in terms if term is not None])
    return None if not kept else kept[0] if len(kept) == 1 else t.Add(kept)


def _index(*avoided: Expr) -> t.Symbol:
    return fresh_variable(t.Symbol("index"), free_in(avoided))


def _unit(index: Expr, size: Expr) -> Expr:
    if size == ONE:
        return ONE
    variable = _index(index, size)
    return t.Tabulated(variable, call("delta", variable, index), ONE, size)


def _place(row: Expr, column: Expr, shape: tuple[Expr, Expr]) -> Expr:
    """The matrix with a single 1."""
    return matrix_product(_unit(row, shape[0]), t.Transpose(_unit(column, shape[1])))


def _over_entries(
    shape: tuple[Expr, Expr], avoided: list[Expr], body: Callable[[Expr, Expr], Expr]
) -> Expr:
    row = _index(*avoided)
    column = _index(*avoided, row)
    result = body(ONE if shape[0] == ONE else row, ONE if shape[1] == ONE else column)
    for variable, size in ((column, shape[1]), (row, shape[0])):
        result = result if size == ONE else t.Sum(variable, result, ONE, size)
    return result


@dataclass
class _Along:
    """Differentiation by one entry of one symbol. None stands for zero."""

    symbol: t.Symbol
    row: Expr
    column: Expr

    def __post_init__(self) -> None:
        self.done: dict[Expr, Expr | None] = {}
        self.mentioned = [self.symbol, self.row, self.column]

    def of(self, expr: Expr) -> Expr | None:
        if self.symbol.name not in free_names(expr):
            return None
        if expr not in self.done:
            self.done[expr] = self._rule(expr)
        return self.done[expr]

    def or_zero(self, expr: Expr) -> Expr:
        return self.of(expr) or zero_like(expr)

    def _chained(self, rule: Formula, inner: Expr, *others: Expr) -> Expr | None:
        slope = self.of(inner)
        return slope and tree_of(rule, inner, slope, *others)

    def _rule(self, expr: Expr) -> Expr | None:
        match expr:
            case t.Symbol() if expr.name == self.symbol.name:
                pairs = zip(expr.indices, self.symbol.indices, strict=True)
                deltas = [call("delta", *pair) for pair in pairs]
                return _times(*deltas, _place(self.row, self.column, shape_of(expr)))
            case t.Add(terms):
                return _total(map(self.of, terms))
            case t.Negate() | t.Transpose() | t.Trace() | t.Diagonal() | t.Entry():
                return replace(expr, operand=self.or_zero(expr.operand))
            case t.Product(factors) | t.MatrixProduct(factors):
                each = slopes.product_slope(factors, [self.of(factor) for factor in factors])
                return _total(map(type(expr), each))
            case t.Quotient(top, bottom):
                if (below := self.of(bottom)) is None:
                    return (above := self.of(top)) and t.Quotient(above, bottom)
                return tree_of(slopes.quotient_slope, top, self.or_zero(top), bottom, below)
            case t.Power(base, exponent):
                if exponent == t.ZERO:
                    return None
                by_base = self._chained(slopes.power_slope, base, exponent)
                return _total([by_base, self._chained(slopes.exponential_slope, exponent, base)])
            case t.Function():
                return self._of_function(expr)
            case t.Apply():
                return _total(self._by_argument(expr, i) for i in range(len(expr.arguments)))
            case t.Inverse(operand):
                return self._chained(slopes.inverse_slope, operand)
            case t.Determinant(operand):
                rate = self._chained(slopes.log_determinant_slope, operand)
                return rate and _times(expr, rate)
            case t.Matrix(cells):
                return t.Matrix(tuple([tuple(map(self.or_zero, row)) for row in cells]))
            case t.Cases():
                return replace(expr, values=tuple(map(self.or_zero, expr.values)))
            case t.Expectation():
                return replace(expr, body=self.or_zero(expr.body))
            case t.Sum() | t.Tabulated() | t.BigProduct() | t.Integral():
                return self._of_binder(expr)
        raise GiveUp

    def _of_function(self, expr: t.Function) -> Expr | None:
        first, *rest = expr.arguments
        if expr.name in slopes.SLOPES:
            return self._chained(partial(slopes.function_slope, name=expr.name), first, *rest)
        if expr.name in EXTREMES:
            return self.of(by_magnitude(expr))
        if expr.name == "bessel_i" and self.of(first) is None:
            return self._chained(slopes.bessel_slope, rest[0], first)
        raise GiveUp

    def _by_argument(self, function: t.Apply, position: int) -> Expr | None:
        argument = function.arguments[position]
        slope = self.of(argument)
        if slope is None:
            return None
        earlier = function.by if isinstance(function, Partial) else ()

        def part(row: Expr, column: Expr) -> Expr:
            by = (*earlier, (position, row, column))
            outer = Partial(*function.parts[:5], by=by)  # type: ignore[misc]
            return _times(slope if is_scalar(argument) else t.Entry(slope, row, column), outer)

        return _over_entries(shape_of(argument), [function, slope], part)

    def _of_binder(self, expr: t.Ranged) -> Expr | None:
        variable = fresh_variable(expr.variable, free_in([*self.mentioned, expr.body]))
        body = substitute(expr.body, {expr.variable.name: variable})
        slope = self.of(body)
        if isinstance(expr, t.BigProduct):
            rate = slope and t.Sum(variable, t.Quotient(slope, body), expr.lower, expr.upper)
            return rate and _times(expr, rate)
        inside = slope and type(expr)(variable, slope, expr.lower, expr.upper)
        if self.of(expr.lower) is self.of(expr.upper) is None:
            return inside
        if not isinstance(expr, t.Integral):
            raise GiveUp
        ends: list[Expr] = []
        for end in (expr.lower, expr.upper):
            # An end that stays may be infinite, or a point at which the body has no value.
            height = self.of(end) and substitute(body, {variable.name: end})
            ends += height or zero_like(body), self.of(end) or t.ZERO
        return _total([inside, tree_of(slopes.ends_slope, *ends)])


def by_magnitude(extreme: t.Function) -> Expr:
    """A maximum or a minimum, written with absolute values."""
    return reduce(partial(tree_of, EXTREMES[extreme.name]), extreme.arguments)


@cached_on_node
def differentiated(expr: Expr) -> Expr:
    """The same value with no `Derivative` and no `At` in it."""
    expr = map_children(expr, differentiated)
    if isinstance(expr, t.At):
        return substitute(expr.body, {expr.variable.name: expr.value})
    if not isinstance(expr, t.Derivative):
        return expr
    body, variable, symbol = expr.body, expr.variable, differentiated_symbol(expr)
    if isinstance(variable, t.Entry):
        return _Along(symbol, variable.row, variable.column).or_zero(body)
    shape = shape_of(variable)

    def part(row: Expr, column: Expr) -> Expr:
        slope, place = _Along(symbol, row, column).or_zero(body), _place(row, column, shape)
        return matrix_product(slope, place if is_scalar(body) else t.Transpose(place))

    return _over_entries(shape, [expr], part)
