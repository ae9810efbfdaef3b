"""Reads `x_1 + \\dots + x_N` as a sum, by finding the one thing that changes across the dots."""

from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.printer import to_latex
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import canonical, minus, plus, whole_number
from gyokan.notation.syntax.named import opaque
from gyokan.notation.tokens import DOTS, Tokens, by_commas
from gyokan.notation.traversal import (
    children,
    free_in,
    free_names,
    fresh_variable,
    map_children,
    same_root,
    substitute,
    transform,
    walk,
)
from gyokan.notation.tree import Expr

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_MOST_STEP = 10


@t.node
class Dots(Expr):
    """Stands in a list of terms, factors or cells until `folded` replaces it."""


def read_item(parser: "Parser", tokens: Tokens) -> Expr:
    is_dots = len(tokens) == 1 and tokens[0].text == DOTS
    return Dots(span=tokens[0].span) if is_dots else parser.read(tokens)


def read_items(parser: "Parser", tokens: Tokens) -> list[Expr]:
    return [read_item(parser, part) for part in by_commas(tokens)]


def folded(parser: "Parser", items: list[Expr], binder: type[t.Ranged]) -> list[Expr]:
    """With each run of items across dots replaced by one such binder."""
    done: list[Expr] = []
    pending = items[::-1]
    while pending:
        item = pending.pop()
        if isinstance(item, Dots):
            if not done or not pending or isinstance(pending[-1], Dots):
                raise unclear(item, "they need a term on each side")
            if (
                binder is t.Sum
                and len({isinstance(i, t.Negate) for i in (done[-1], pending[-1])}) > 1
            ):
                raise unclear(item, "the signs on either side differ")
            item = _Run(parser, item, done, pending).as_binder(binder)
            if isinstance(item, t.Tabulated) and not is_scalar(item.body):
                item = _stacked(item)
            else:
                item = parser.fit(item)
        done.append(item)
    return done


def _stacked(vectors: t.Tabulated) -> Expr:
    """The matrix with these columns, or these rows: the sum of each times its unit vector."""
    index, body, lower_end, upper_end = vectors.parts
    rows, columns = shape_of(body)
    if t.ONE not in (rows, columns):
        raise unclear(vectors, "only scalars and vectors can be listed")
    position = fresh_variable(t.Symbol("j"), free_in([vectors]) | {index.name})
    unit = t.Tabulated(position, t.Function("delta", (index, position)), lower_end, upper_end)
    term = t.Product((body, t.Transpose(unit)) if columns == t.ONE else (unit, body))
    first, last = (to_latex(substitute(body, {index.name: end})) for end in (lower_end, upper_end))
    dots = r"& \cdots &" if columns == t.ONE else r"\\ \vdots \\"
    tex = rf"\begin{{pmatrix}} {first} {dots} {last} \end{{pmatrix}}"
    return opaque(tex, t.Sum(index, term, lower_end, upper_end)).at(vectors.span)


def unclear(dots: Expr, reason: str) -> NotationError:
    message = f"it is not clear what these dots stand for: {reason}"
    return NotationError("ambiguous", dots.span, message, r"write `\sum` or `\prod`")


def _bare(expr: Expr) -> Expr:
    return transform(expr, lambda node: node.operand if isinstance(node, t.Bracket) else node)


class _Run:
    """The terms on either side of the dots, and their neighbours that continue the pattern."""

    def __init__(self, parser: "Parser", dots: Expr, before: list[Expr], after: list[Expr]) -> None:
        self._dots, self._before, self._after = dots, before, after
        self._scope = parser.scope
        self._outermost = [before.pop(), after.pop()]
        first, last = map(_bare, self._outermost)
        # The terms' own bound variables are taken too, since the index is put in under them.
        bound = (node.variable.name for node in walk(first) if isinstance(node, t.Binder))
        self._variable = fresh_variable(t.Symbol("i"), {*free_in((first, last)), *bound, "i#1"})
        self._ends: tuple[Expr, Expr] | None = None
        self._pattern = self._generalised(first, last)

    def _is_count(self, expr: Expr) -> bool:
        """Arithmetic on numbers and plain symbols, as an index is."""
        return all(
            isinstance(node, t.Number | t.Add | t.Negate | t.Product)
            or (isinstance(node, t.Symbol) and not node.indices)
            for node in walk(expr)
        )

    def _is_integer(self, expr: Expr) -> bool:
        return self._scope.are_integers(free_names(expr))

    def _generalised(self, first: Expr, last: Expr) -> Expr:
        if first == last:
            return first
        if self._is_count(first) and self._is_count(last) and self._is_integer(minus(last, first)):
            self._ends = self._ends or (first, last)
            offset = minus(first, self._ends[0])
            if offset != minus(last, self._ends[1]):
                raise unclear(self._dots, "two things change across them, at different rates")
            return plus(self._variable, offset)
        if not same_root(first, last):
            raise unclear(self._dots, "the terms on either side have different forms")
        others = iter(children(last))
        return map_children(first, lambda child: self._generalised(child, next(others)))

    def _matches(self, term: Expr, index: Expr) -> bool:
        def tidy(expr: Expr) -> Expr:
            return transform(expr, lambda node: canonical(node) if self._is_count(node) else node)

        return tidy(_bare(term)) == tidy(substitute(self._pattern, {self._variable.name: index}))

    def _step(self, start: Expr, end: Expr) -> int:
        for step in (sign * size for size in range(1, _MOST_STEP + 1) for sign in (1, -1)):
            if self._before and self._matches(self._before[-1], minus(start, t.number(step))):
                if abs(step) > 1:
                    raise unclear(self._dots, f"the terms go in steps of {step}")
                return step
        first, last = canonical(start), canonical(end)
        is_multiple = isinstance(first, t.Product) or (whole_number(first) or 0) > 1
        if is_multiple and any(isinstance(n, t.Product) for n in walk(last)):
            raise unclear(self._dots, "the terms may go in steps of more than 1")
        length = minus(end, start)
        leading = length.terms[0] if isinstance(length, t.Add) else length
        # `N, ..., 1` and `5, ..., 1` fall, but `1, ..., 5 - m` rises.
        may_fall = whole_number(start) is None or whole_number(length)
        return -1 if isinstance(leading, t.Negate) and may_fall else 1

    def as_binder(self, binder: type[t.Ranged]) -> Expr:
        if self._ends is None:
            raise unclear(self._dots, "nothing changes across them")
        ends = list(self._ends)
        step = self._step(*ends)
        for side, (neighbours, move) in enumerate(((self._before, -step), (self._after, step))):
            while neighbours and self._matches(neighbours[-1], plus(ends[side], t.number(move))):
                self._outermost[side] = neighbours.pop()
                ends[side] = plus(ends[side], t.number(move))
        start, end = ends
        body, variable = self._pattern, self._variable
        if step < 0 or binder is t.Tabulated or not self._is_integer(start):
            # Count from 1 instead, since the index itself falls, or is not an integer.
            passed = minus(variable, t.ONE)
            index = plus(start, passed) if step > 0 else minus(start, passed)
            body = substitute(body, {variable.name: index})
            start, end = t.ONE, plus(minus(end, start) if step > 0 else minus(start, end), t.ONE)
        first, last = (term.span for term in self._outermost)
        node = binder(variable, body, start, end)
        return node.at((first[0], last[1])) if first and last else node
