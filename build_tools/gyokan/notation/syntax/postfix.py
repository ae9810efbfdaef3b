"""What follows a base: powers, transposes, entries and factorials."""

from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.scope import is_callable
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.names import index_tokens
from gyokan.notation.tokens import Tokens, span_of
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser


def with_postfix(parser: "Parser", base: Expr, start: int) -> Expr:
    while parser.peek().text in ("^", "_", "'", "!"):
        if parser.accept("!"):
            if parser.peek().text == "!":
                raise unsupported(parser.peek().span, "a double factorial", "write it as a product")
            base = parser.fit(t.Function("factorial", (base,), span=parser.since(start)))
            continue
        scripts = parser.scripts()
        span = parser.since(start)
        if scripts.primes:
            base = parser.primed(base, scripts.primes, start)
        if scripts.sub:
            base = entry(parser, base, scripts.sub)
        base = raised(parser, base, scripts.sup, span).at(span)
    return base


def entry(parser: "Parser", operand: Expr, sub: Tokens) -> Expr:
    needed = entry_index_count(operand)
    parts = index_tokens(sub, needed) if needed else None
    if parts is None:
        raise shape_error(operand.at(span_of(sub)), "it has no such entry", operand)
    return entry_at(operand, [parser.read(part) for part in parts])


def entry_index_count(operand: Expr) -> int:
    return sum(size != t.ONE for size in shape_of(operand))


def entry_at(operand: Expr, indices: list[Expr]) -> Expr:
    for index in indices:
        if not is_scalar(index):
            raise shape_error(index, "an index is a scalar", index)
    if len(indices) == 1:
        indices.insert(shape_of(operand)[0] != t.ONE, t.ONE)
    return t.Entry(operand, *indices) if indices else operand


def raised(parser: "Parser", base: Expr, sup: Tokens, span: Span) -> Expr:
    if not sup:
        return base
    if _means_transpose(parser, base, sup[-1:], span) and [s.text for s in sup[:-1]] in ([], ["-"]):
        if len(sup) == 2:
            base = t.Bracket(parser.fit(t.Power(base, t.Negate(t.ONE), span=span)))
        return t.Transpose(base, span=span)
    if sup[0].text in ("*", r"\star", r"\dagger", "+"):
        message = f"no name is declared with the mark `^{sup[0].text}`"
        if len(sup) == 1:
            raise NotationError("undeclared", span, message, "declare or define it with the mark")
    return parser.fit(t.Power(base, parser.read(sup), span=span))


def _means_transpose(parser: "Parser", base: Expr, mark: Tokens, span: Span) -> bool:
    if mark[0].text != "T":
        return mark[0].text in (r"\top", r"\mathrm{T}")
    declared = [found for found in parser.scope.lookup(("T", 0)) if not is_callable(found)]
    if not declared or not is_scalar(exponent := parser.read(mark)):
        return True
    rows, columns = shape_of(base)
    if rows == columns != t.ONE and isinstance(exponent, t.Symbol):
        if getattr(declared[0], "kind", "") == "integer":
            raise two_readings(span, "A^T", r"A^\top", r"A \cdots A")
    return not is_scalar(base)
