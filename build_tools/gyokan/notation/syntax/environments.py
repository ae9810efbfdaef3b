"""Rows, columns and matrices written out, and `cases`."""

import re
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.alphabet import LENGTH
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import ellipsis, groups, statements
from gyokan.notation.tokens import Token, Tokens, spell, split
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_WITHOUT_BRACKETS = ("matrix", "array", "smallmatrix")
_MATRICES = (*_WITHOUT_BRACKETS, "pmatrix", "bmatrix", "Bmatrix", "vmatrix")
_OTHERWISE = ("otherwise", "else", "それ以外", "その他", "それ以外のとき")
_WHEN = ("if", "for", "when", "のとき", "の場合")


def _listed(parser: "Parser", items: list[Expr], *, across: bool) -> list[Expr]:
    """Columns can be listed across, and rows down."""
    if any(isinstance(item, ellipsis.Dots) for item in items):
        for item in items:
            if shape_of(item)[across] != t.ONE:
                raise shape_error(item, "with dots, list columns across or rows down", item)
    return ellipsis.folded(parser, items, t.Tabulated)


def column_of(parser: "Parser", items: list[Expr], span: Span) -> Expr:
    items = _listed(parser, items, across=False)
    return items[0] if len(items) == 1 else _matrix(parser, [[item] for item in items], span)


def row_of(parser: "Parser", items: list[Expr], span: Span) -> Expr:
    items = _listed(parser, items, across=True)
    cells = [t.Transpose(item) if isinstance(item, t.Tabulated) else item for item in items]
    return cells[0] if len(cells) == 1 else _matrix(parser, [cells], span)


def _matrix(parser: "Parser", rows: list[list[Expr]], span: Span) -> Expr:
    unknown = parser.chain.fitter.unknown
    has_blocks = not all(is_scalar(cell) for row in rows for cell in row)

    def block(cell: Expr) -> Expr:
        is_zero = has_blocks and cell == t.ZERO and len(rows) > 1 and len(rows[0]) > 1
        return t.Filled(0, unknown(), unknown(), span=cell.span) if is_zero else cell

    return parser.fit(t.Matrix(tuple(tuple(map(block, row)) for row in rows), span=span))


def _cells(environment: Token) -> list[list[Tokens]]:
    inner = environment.inner
    if environment.text == r"\begin{array}":
        if not inner or inner[0].text != "{":
            help = r"write `\begin{array}{cc}`"
            raise NotationError("syntax", environment.span, "`array` lacks its columns", help)
        inner = inner[1:]  # the alignment of the columns
    rows = split(inner, ("\\\\",))[0]
    spaced = [row[1:] if i and row and _is_length(row[0]) else row for i, row in enumerate(rows)]
    return [split(row, ("&",))[0] for row in spaced if row]


def _is_length(token: Token) -> bool:
    return token.text == "[" and bool(re.fullmatch(LENGTH, spell(token.inner)))


def environment(parser: "Parser", token: Token) -> Expr:
    name, cells = token.text[len(r"\begin{") : -1], _cells(token)
    if name in ("cases", "dcases"):
        return cases(parser, token, token.span)
    if name not in _MATRICES or not cells:
        help = "give each row of an aligned formula as a line of its own"
        raise unsupported(token.span, f"this `{name}` environment", help)
    if name in _WITHOUT_BRACKETS and len(cells) == len(cells[0]) == 1:
        return groups.invisible(parser, Token("group", "{", token.span, tuple(cells[0][0]), "}"))
    rows = [[ellipsis.read_item(parser, cell) for cell in row] for row in cells]
    if len(rows) == 1:
        value = row_of(parser, rows[0], token.span)
    elif all(len(row) == 1 for row in rows):
        value = column_of(parser, [row[0] for row in rows], token.span)
    elif any(isinstance(cell, ellipsis.Dots) for row in rows for cell in row):
        raise unsupported(token.span, "a matrix with dots", "declare it, and give its entries")
    else:
        value = _matrix(parser, rows, token.span)
    if name == "vmatrix":
        if is_scalar(value):
            raise two_readings(token.span, "|a|", r"\left| a \right|", r"\det a")
        return parser.fit(t.Determinant(value, span=token.span))
    return value.at(token.span)


def cases(parser: "Parser", token: Token, span: Span) -> Expr:
    rows = _cells(token)
    if not rows or any(len(row) != 2 for row in rows):
        raise NotationError("syntax", span, "each row of `cases` is a value, `&`, and a condition")
    values = tuple(parser.read(_trimmed(value)) for value, _ in rows)
    conditions = tuple(_condition(parser, condition) for _, condition in rows)
    if t.TRUE in conditions[:-1]:
        raise NotationError("syntax", span, "rows follow the `otherwise`", "put that row last")
    return parser.fit(t.Cases(conditions, values, span=span))


def _trimmed(tokens: Tokens) -> Tokens:
    return tokens[:-1] if tokens and tokens[-1].text in (",", ".", ";") else tokens


def _condition(parser: "Parser", tokens: Tokens) -> Expr:
    tokens = _trimmed([token for token in tokens if token.word not in _WHEN])
    if len(tokens) == 1 and tokens[0].text == "(":
        return _condition(parser, tokens[0].inner)
    if len(tokens) == 1 and tokens[0].word in _OTHERWISE:
        return t.TRUE
    return statements.statement(parser, tokens)
