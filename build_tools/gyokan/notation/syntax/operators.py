"""Sums, products, maxima and limits."""

from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lowering import lower
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import headers, members, sets
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.syntax.named import opaque
from gyokan.notation.syntax.names import variable_name
from gyokan.notation.tokens import Tokens, spell, split
from gyokan.notation.traversal import free_in, free_names, plain_name, substitute, walk
from gyokan.notation.tree import Expr

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_SIDES = {r"\to": 0, r"\downarrow": 1, r"\searrow": 1, r"\uparrow": -1, r"\nearrow": -1}


def iterated(parser: "Parser") -> Expr:
    start, is_sum = parser.position, parser.take().text == r"\sum"
    header = headers.read_header(parser, parser.limits(), parser.since(start))
    body = header.read_body(parser)
    span = parser.since(start)
    if header.conditions:
        neutral = (
            t.ONE if not is_sum else t.ZERO if is_scalar(body) else t.Filled(0, *shape_of(body))
        )
        (condition, *more) = header.conditions
        body = t.Cases((t.And((condition, *more)) if more else condition, t.TRUE), (body, neutral))
    for variable, support in reversed(header.variables):
        body = over(variable, support, body, product=not is_sum)
        body = parser.fit(body.at(span))
    is_plain = not header.conditions and not any(s.values for _, s in header.variables)
    return body if is_plain else opaque(parser.spelt_since(start), body)


def over(variable: t.Symbol, support: Support, body: Expr, *, product: bool = False) -> Expr:
    """The sum, the product or, on a continuous support, the integral."""
    if support.values:
        core = lower(body)
        terms = tuple(substitute(core, {variable.name: lower(value)}) for value in support.values)
        return terms[0] if len(terms) == 1 else t.Product(terms) if product else t.Add(terms)
    binder = t.BigProduct if product else t.Sum if support.integer else t.Integral
    return binder(variable, body, support.lower, support.upper)


def extremum(parser: "Parser", word: str, scripts: Scripts, start: int) -> Expr:
    span = parser.since(start)
    header = headers.read_header(parser, scripts, span)
    if header.conditions or any(s.values or s.upper == t.INFINITY for _, s in header.variables):
        raise unsupported(span, f"`\\{word}` over anything but a finite range of integers")
    body = header.read_body(parser)
    for variable, support in reversed(header.variables):
        values = parser.fit(t.Tabulated(variable, body, support.lower, support.upper, span=span))
        body = extremum_over(word, values)
    return body.at(None) if word == "max" else opaque(parser.spelt_since(start), body)


def extremum_over(word: str, values: t.Tabulated) -> Expr:
    if word == "max":
        return t.Maximum(*values.parts)
    return t.Negate(t.Maximum(values.variable, t.Negate(values.body), values.lower, values.upper))


def limit(parser: "Parser") -> Expr:
    start = parser.position
    parser.take()
    scripts = parser.limits()
    sides, arrows = split(scripts.sub, _SIDES)
    if len(arrows) != 1 or scripts.sup:
        message = "a limit needs its variable and where that goes"
        raise NotationError("syntax", parser.since(start), message, r"write `\lim_{x \to 0}`")
    name = variable_name(sides[0], parser.since(start))
    target, side = _target(sides[1], arrows[0].text)
    end = sets.read_end(parser, target)
    scope, variable = parser.scope.bind(name)
    if not is_scalar(variable) or not is_scalar(end):
        raise unsupported(parser.since(start), "a limit in a vector")
    body = parser.product(scope)
    members.need_one_spelling(parser, variable, body, parser.since(start))
    support = parser.scope.support(name)
    if end == t.INFINITY and _needs_integers(lower(body), variable, support):
        steps = substitute(lower(body), {variable.name: t.Function("floor", (variable,))})
        return opaque(parser.spelt_since(start), t.Limit(variable, steps, end, 0))
    return t.Limit(variable, body, end, 0 if end in t.ENDLESS else side)


def _target(tokens: Tokens, arrow: str) -> tuple[Tokens, int]:
    """Where the variable goes, and from which side: `a^+`, `a+`, `a+0` and `+0` are from above."""
    for ending in ("^+", "^{+}", "+", "+0", "^-", "^{-}", "-", "-0"):
        for count in (1, 2):
            if spell(tokens[-count:]) == ending and (len(tokens) > count or ending[1:] == "0"):
                return tokens[:-count] or tokens[-1:], 1 if "+" in ending else -1
    return tokens, _SIDES[arrow]


def _needs_integers(body: Expr, variable: t.Symbol, support: Support | None) -> bool:
    """Whether the sequence differs from the function of a real variable that is written like it."""
    is_integer = bool(support and support.integer)
    is_count = is_integer or (not support and plain_name(variable.name) in ("n", "N", "k", "m"))
    for node in walk(body):
        counted: tuple[Expr, ...] = ()
        match node:
            case t.Sum() | t.BigProduct():
                counted = node.lower, node.upper
            case t.Symbol(_, indices) | t.Function("factorial", indices):
                counted = indices
            case t.Function("binomial", (_, k)):
                counted = (k,)
            case t.Function("sin" | "cos" | "tan" | "floor" | "ceil", arguments) if is_integer:
                counted = arguments
            case t.Power(base, exponent) if variable.name not in free_names(base):
                if isinstance(base, t.Negate) or is_count:
                    counted = (exponent,)
        if variable.name in free_in(counted):
            return True
    return False
