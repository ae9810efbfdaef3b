"""Braces, brackets, bars, fractions and roots."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.alphabet import is_bold_capital
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.syntax import derivatives, ellipsis, environments, functions, integrals
from gyokan.notation.syntax.named import shorthand
from gyokan.notation.syntax.postfix import POSTFIX_MARKS
from gyokan.notation.tokens import Token, Tokens, relocated, spell, split
from gyokan.notation.traversal import walk
from gyokan.notation.tree import Expr

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

COMMANDS = (r"\frac", r"\sqrt", r"\binom")
_INFIX = (r"\choose", r"\over")
_REACHING = ("/", r"\cdot", r"\sum", r"\prod", r"\lim", r"\nabla", r"\partial")


def open_braces(parser: "Parser") -> None:
    """A reader cannot see braces, so they group nothing: read on as if they were not there."""
    while (token := parser.peek()).text == "{":
        inner = token.inner
        has_script = parser.peek(1).text in POSTFIX_MARKS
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


def invisible(parser: "Parser", token: Token) -> Expr:
    """Braces that `open_braces` left: they must not change how the line reads."""
    after = parser.peek().text
    sides, infix = split(token.inner, _INFIX)
    if len(infix) == 1:
        return _binary(parser, infix[0].text, *map(parser.read, sides))
    value = parser.read(token.inner)
    alone = parser.peek(-2).text in ("", "+") and after in ("", "+", "-")
    has_sign = any(item.text in ("+", "-") for item in token.inner)
    has_terms = isinstance(value, t.Add | t.Negate) or (
        has_sign and not isinstance(value, t.Integral)
    )
    is_scripted = after in POSTFIX_MARKS and (token.text == "{" or after == "!")
    if (has_terms and not alone) or (is_scripted and _ends_open(parser.over(token.inner), value)):
        inside = spell(token.inner)
        raise NotationError(
            "ambiguous",
            token.span,
            f"the braces round `{inside}` do not show on the page, so it reads otherwise there",
            f"write `({inside})`, or take the braces out",
        )
    return value.at(token.span)


def _ends_open(inside: "Parser", value: Expr) -> bool:
    """Whether a script after it would seem to stand on its last factor alone."""
    return (
        isinstance(value, t.Product | t.Binder | t.Derivative)
        or derivatives.starts_here(inside)
        or any(item.text in _REACHING or item.word in functions.WORDS for item in inside.tokens)
    )


def group(parser: "Parser") -> Expr:
    token = parser.take()
    if token.text in ("{", r"\underbrace"):
        return invisible(parser, token)
    if token.text.startswith(r"\begin"):
        return environments.environment(parser, token)
    if token.text == "." or (token.text == "[" and integrals.has_ends(parser)):
        return integrals.evaluated(parser, token)
    if token.text + token.closer == r"\{." and len(token.inner) == 1:
        return environments.cases(parser, token.inner[0], token.span)
    if token.text + token.closer in ("[)", "(]", r"\{."):
        raise NotationError("syntax", token.span, "these brackets do not match", "make them a pair")
    items = ellipsis.read_items(parser, token.inner)
    has_dots = any(isinstance(item, ellipsis.Dots) for item in items)
    if token.text == r"\langle" and len(items) == 2 and not has_dots:
        return _inner_product(parser, r"\langle #0, #1\rangle", *items)
    if len(items) > 1 and token.text in ("(", "["):
        return environments.row_of(parser, items, token.span)
    if len(items) > 1 or token.text == r"\langle" or has_dots:
        raise unsupported(token.span, f"`{spell([token])}`", r"an expectation is `\mathbb{E}[x]`")
    (value,) = items
    if token.text == r"\|":
        return _norm(parser, value)
    if token.text == "|" and _is_matrix(value):
        return parser.fit(t.Determinant(value, span=token.span))
    name = {"|": "abs", r"\lfloor": "floor", r"\lceil": "ceil"}.get(token.text)
    return parser.fit(t.Function(name, (value,), span=token.span)) if name else t.Bracket(value)


def _is_matrix(value: Expr) -> bool:
    """One declared with the size 1 has a scalar's shape, and only its bold capital shows it."""
    if not is_scalar(value):
        return True
    symbols = [node for node in walk(value) if isinstance(node, t.Symbol)]
    is_tiny = [is_scalar(symbol) and is_bold_capital(symbol.name) for symbol in symbols]
    return bool(symbols) and all(is_tiny)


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
