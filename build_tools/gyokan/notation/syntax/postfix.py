"""What follows a base: powers, transposes, entries and factorials."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.scope import is_callable
from gyokan.notation.shapes import index_count, is_entry_of_matrix, is_scalar, shape_of
from gyokan.notation.syntax.names import index_tokens
from gyokan.notation.tokens import Tokens, span_of, spell
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

POSTFIX_MARKS = ("^", "_", "'", "!")


def with_postfix(parser: "Parser", base: Expr, start: int) -> Expr:
    while parser.peek().text in POSTFIX_MARKS:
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
            base = _entry(parser, base, scripts.sub)
            refuse_inverse_of_entry(base, scripts.sup, span)
        base = raised(parser, base, scripts.sup, span).at(span)
    return base


def _entry(parser: "Parser", operand: Expr, sub: Tokens) -> Expr:
    needed = index_count(shape_of(operand))
    parts = index_tokens(sub, needed) if needed else None
    if parts is None:
        raise shape_error(operand.at(span_of(sub)), "it has no such entry", operand)
    return entry_at(operand, read_indices(parser, parts))


def read_indices(parser: "Parser", parts: Iterable[Tokens]) -> tuple[Expr, ...]:
    indices = []
    for part in parts:
        index = parser.read(part)
        if not is_scalar(index):
            raise shape_error(index, "an index is a scalar", index)
        if len(part) == 1 == len(part[0].inner) and part[0].text == "(":
            message = f"a subscript `{spell(part)}` usually picks a value by its rank"
            raise NotationError(
                "ambiguous", index.span, message, "declare it, or drop the brackets"
            )
        indices.append(index)
    return tuple(indices)


def entry_at(operand: Expr, indices: tuple[Expr, ...]) -> Expr:
    if len(indices) == 1:
        indices = (t.ONE, *indices) if shape_of(operand)[0] == t.ONE else (*indices, t.ONE)
    return t.Entry(operand, *indices) if indices else operand


def refuse_inverse_of_entry(base: Expr, sup: Tokens, span: Span) -> None:
    """The page stacks the two scripts, so it does not show which is applied first."""
    if is_entry_of_matrix(base) and spell(sup) == "-1":
        raise two_readings(span, "A^{-1}_{ij}", "(A^{-1})_{ij}", "1/A_{ij}")


def raised(parser: "Parser", base: Expr, sup: Tokens, span: Span) -> Expr:
    if not sup:
        return base
    if _means_transpose(parser, base, sup[-1:], span) and [s.text for s in sup[:-1]] in ([], ["-"]):
        if is_entry_of_matrix(base):
            raise two_readings(span, r"A^\top_{ij}", r"(A^\top)_{ij}", "A_{ij}")
        if len(sup) == 2:
            base = t.Bracket(parser.fit(t.Power(base, t.Negate(t.ONE), span=span)))
        return t.Transpose(base, span=span)
    if spell(sup) in ("*", r"\star", r"\dagger", "+"):
        message = f"no name is declared with the mark `^{sup[0].text}`"
        raise NotationError("undeclared", span, message, "declare or define it with the mark")
    return parser.fit(t.Power(base, parser.read(sup), span=span))


def _means_transpose(parser: "Parser", base: Expr, mark: Tokens, span: Span) -> bool:
    if mark[0].text != "T":
        return mark[0].text in (r"\top", r"\mathrm{T}")
    if isinstance(base, t.Number | t.Constant):  # `e^{-T}`
        return False
    declared = [found for found in parser.scope.lookup(("T", 0)) if not is_callable(found)]
    if not declared or not is_scalar(exponent := parser.read(mark)):
        return True
    rows, columns = shape_of(base)
    if rows == columns != t.ONE and isinstance(exponent, t.Symbol):
        if getattr(declared[0], "kind", "") == "integer":
            raise two_readings(span, "A^T", r"A^\top", r"A \cdots A")
    return not is_scalar(base)
