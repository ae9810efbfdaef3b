"""Brackets, bars, fractions, roots, and the matrix and `cases` environments."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.syntax import ellipsis, functions, integrals, statements
from gyokan.notation.syntax.named import shorthand
from gyokan.notation.tokens import Token, Tokens, by_commas, content, relocated, spell, split
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

COMMANDS = (r"\frac", r"\sqrt", r"\binom")
_INFIX = (r"\choose", r"\over")
_WITHOUT_BRACKETS = ("matrix", "array", "smallmatrix")
_MATRICES = (*_WITHOUT_BRACKETS, "pmatrix", "bmatrix", "Bmatrix", "vmatrix")
_OTHERWISE = ("otherwise", "else", "それ以外", "その他", "それ以外のとき")
_WHEN = ("if", "for", "when", "のとき", "の場合")


def open_braces(parser: "Parser") -> None:
    """A reader cannot see braces, so they group nothing: read on as if they were not there."""
    while (token := parser.peek()).text == "{":
        inner = token.inner
        has_script = parser.peek(1).text in ("^", "_", "'", "!")
        if any(item.text in (*_INFIX, "+", "-") for item in inner):
            return
        is_scripted = any(item.text == "^" for item in inner)
        if has_script and (is_scripted or not _is_one_factor(inner)):
            return
        if len(inner) == 1:
            opened: Tokens = [replace(inner[0], span=token.span)]
        else:
            opened = relocated(inner, token.span)
        parser.tokens[parser.position : parser.position + 1] = parser.over(opened).tokens


def _is_one_factor(tokens: Tokens) -> bool:
    return len(tokens) == 1 or all(token.kind == "digit" for token in tokens)


def _invisible(parser: "Parser", token: Token) -> Expr:
    """Braces that `open_braces` left: they must not change how the line reads."""
    after = parser.peek().text
    sides, infix = split(token.inner, _INFIX)
    if len(infix) == 1:
        return _binary(parser, infix[0].text, *map(parser.read, sides))
    value = parser.read(token.inner)
    alone = parser.peek(-2).text in ("", "+") and after in ("", "+", "-")
    has_sign = any(item.text in ("+", "-") for item in token.inner)
    ends_open = any(item.text == "/" or item.word in functions.WORDS for item in token.inner)
    splits = ends_open or isinstance(value, t.Product | t.Binder | t.Derivative)
    is_scripted = token.text == "{" and after in ("^", "_", "'", "!")
    has_terms = isinstance(value, t.Add | t.Negate) or (
        has_sign and not isinstance(value, t.Integral)
    )
    if (has_terms and not alone) or (is_scripted and splits):
        inside = spell(token.inner)
        raise NotationError(
            "ambiguous",
            token.span,
            f"the braces round `{inside}` do not show on the page, so it reads otherwise there",
            f"write `({inside})`, or take the braces out",
        )
    return value.at(token.span)


def group(parser: "Parser") -> Expr:
    token = parser.take()
    if token.text in ("{", r"\underbrace"):
        return _invisible(parser, token)
    if token.text.startswith(r"\begin"):
        return _environment(parser, token)
    if token.text == "." or (token.text == "[" and integrals.has_ends(parser)):
        return integrals.evaluated(parser, token)
    if token.text + token.closer == r"\{." and len(token.inner) == 1:
        return _cases(parser, _cells(token.inner[0]), token.span)
    if token.text + token.closer in ("[)", "(]", r"\{."):
        raise NotationError("syntax", token.span, "these brackets do not match", "make them a pair")
    items = [ellipsis.read_item(parser, part) for part in by_commas(token.inner)]
    if token.text == r"\langle" and len(items) == 2:
        return _inner_product(parser, r"\langle #0, #1\rangle", *items)
    if len(items) > 1 and token.text in ("(", "["):
        return _row(parser, items, token.span)
    if len(items) > 1 or token.text == r"\langle" or isinstance(items[0], ellipsis.Dots):
        raise unsupported(token.span, f"`{spell([token])}`", r"an expectation is `\mathbb{E}[x]`")
    (value,) = items
    if token.text == r"\|":
        return _norm(parser, value)
    if token.text == "|" and not is_scalar(value):
        return parser.fit(t.Determinant(value, span=token.span))
    name = {"|": "abs", r"\lfloor": "floor", r"\lceil": "ceil"}.get(token.text)
    return parser.fit(t.Function(name, (value,), span=token.span)) if name else t.Bracket(value)


def _norm(parser: "Parser", value: Expr) -> Expr:
    kind = ""
    if parser.peek().text == "_":
        parser.take()
        kind = spell(parser.argument())
    is_vector = t.ONE in shape_of(value)
    if kind not in (("", "2") if is_vector else ("F", r"\mathrm{F}")):
        what = "this norm" if kind else "a matrix's norm with no subscript"
        raise unsupported(value.span, what, r"write it as a sum, or Frobenius's as `\|A\|_F`")

    def meaning(x: Expr) -> Expr:
        if is_scalar(x):
            return t.Function("abs", (x,))
        pair = (x, t.Transpose(x)) if shape_of(x)[0] == t.ONE else (t.Transpose(x), x)
        return t.Function("sqrt", (t.Trace(t.Product(pair)),))

    return shorthand(r"\|#0\|" + ("" if is_vector else "_F"), [value], meaning)


def _inner_product(parser: "Parser", template: str, left: Expr, right: Expr) -> Expr:
    if shape_of(left)[1] != t.ONE or not parser.chain.fitter.same_shape(
        shape_of(left), shape_of(right)
    ):
        raise shape_error(right, "an inner product takes two columns of one size", left, right)
    return shorthand(template, [left, right], lambda a, b: t.Product((t.Transpose(a), b)))


def with_dot_product(parser: "Parser", factors: list[Expr], sign: str, right: Expr) -> list[Expr]:
    """`\\cdot` multiplies, but between two columns it is their inner product."""
    matrices = [factor for factor in (*factors, right) if not is_scalar(factor)]
    left = factors[-1]
    if matrices != [left, right] or any(shape_of(side)[1] != t.ONE for side in matrices):
        return [*factors, right]
    if sign == r"\times":
        raise unsupported(right.span, "a cross product")
    return [*factors[:-1], _inner_product(parser, r"#0 \cdot #1", left, right)]


def command(parser: "Parser") -> Expr:
    name = parser.take().text
    if name != r"\sqrt":
        return _binary(parser, name, parser.read(parser.argument()), parser.read(parser.argument()))
    degree = parser.read(parser.take().inner) if parser.peek().text == "[" else None
    value = parser.read(parser.argument())
    root = parser.fit(t.Function("sqrt", (value,), span=value.span))
    if degree is None:
        return root.at(None)
    if not is_scalar(degree):
        raise shape_error(degree, "the degree of a root is a scalar", degree)

    def meaning(n: Expr, x: Expr) -> Expr:
        if (whole_number(degree) or 0) % 2:  # an odd root of a negative number is real
            size = t.Power(t.Function("abs", (x,)), t.Quotient(t.ONE, n))
            return t.Product((t.Function("sign", (x,)), size))
        return t.Power(x, t.Quotient(t.ONE, n))

    return shorthand(r"\sqrt[#0]{#1}", [degree, value], meaning)


def _binary(parser: "Parser", name: str, top: Expr, bottom: Expr) -> Expr:
    is_fraction = name in (r"\frac", r"\over")
    node = t.Quotient(top, bottom) if is_fraction else t.Function("binomial", (top, bottom))
    return parser.fit(node.at(bottom.span)).at(None)


def refuse_mixed_number(parser: "Parser", digits: str, span: Span) -> None:
    top, bottom = (spell(content(parser.peek(ahead))) for ahead in (1, 2))
    if parser.peek().text == r"\frac" and (digits + top + bottom).isdigit():
        fraction = rf"\frac{{{top}}}{{{bottom}}}"
        product, total = rf"{digits} \cdot {fraction}", f"{digits} + {fraction}"
        raise two_readings(span, digits + fraction, product, total)


def _listed(parser: "Parser", items: list[Expr], *, across: bool) -> list[Expr]:
    """Columns can be listed across, and rows down."""
    if any(isinstance(item, ellipsis.Dots) for item in items):
        for item in items:
            if shape_of(item)[across] != t.ONE:
                raise shape_error(item, "with dots, list columns across or rows down", item)
    return ellipsis.folded(parser, items, t.Tabulated)


def column(parser: "Parser", items: list[Expr], span: Span) -> Expr:
    items = _listed(parser, items, across=False)
    return items[0] if len(items) == 1 else _matrix(parser, [[item] for item in items], span)


def _row(parser: "Parser", items: list[Expr], span: Span) -> Expr:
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
    if environment.text == r"\begin{array}" and inner and inner[0].text == "{":
        inner = inner[1:]  # the alignment of the columns
    rows = split(inner, ("\\\\",))[0]
    spaced = [row[1:] if i and row and _is_length(row[0]) else row for i, row in enumerate(rows)]
    return [split(row, ("&",))[0] for row in spaced if row]


def _is_length(token: Token) -> bool:
    return token.text == "[" and spell(token.inner).endswith(("pt", "mm", "ex", "em"))


def _environment(parser: "Parser", token: Token) -> Expr:
    name, cells = token.text[len(r"\begin{") : -1], _cells(token)
    if name in ("cases", "dcases"):
        return _cases(parser, cells, token.span)
    if name not in _MATRICES or not cells:
        help = "give each row of an aligned formula as a line of its own"
        raise unsupported(token.span, f"this `{name}` environment", help)
    if name in _WITHOUT_BRACKETS and len(cells) == len(cells[0]) == 1:
        return _invisible(parser, Token("group", "{", token.span, tuple(cells[0][0]), "}"))
    rows = [[ellipsis.read_item(parser, cell) for cell in row] for row in cells]
    if len(rows) == 1:
        value = _row(parser, rows[0], token.span)
    elif all(len(row) == 1 for row in rows):
        value = column(parser, [row[0] for row in rows], token.span)
    elif any(isinstance(cell, ellipsis.Dots) for row in rows for cell in row):
        raise unsupported(token.span, "a matrix with dots", "declare it, and give its entries")
    else:
        value = _matrix(parser, rows, token.span)
    if name == "vmatrix":
        return parser.fit(t.Determinant(value, span=token.span))
    return value.at(token.span)


def _cases(parser: "Parser", rows: list[list[Tokens]], span: Span) -> Expr:
    if not rows or any(len(row) != 2 for row in rows):
        raise NotationError("syntax", span, "each row of `cases` is a value, `&`, and a condition")
    values = tuple(parser.read(_trimmed(value)) for value, _ in rows)
    conditions = tuple(_condition(parser, condition) for _, condition in rows)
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
