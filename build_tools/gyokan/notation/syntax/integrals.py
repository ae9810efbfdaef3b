"""Integrals, and `[F]_a^b`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lowering import lower
from gyokan.notation.scope import REALS
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import members, sets
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.syntax.named import opaque
from gyokan.notation.syntax.names import take_written, variable_name
from gyokan.notation.tokens import Token, Tokens, content, flatten, split
from gyokan.notation.traversal import plain_name, substitute
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

UPRIGHT_D = r"\mathrm{d}"
DIFFERENTIALS = ("d", UPRIGHT_D)
SIGNS = {r"\int": 1, r"\iint": 2}  # with how many differentials each takes


def integral(parser: "Parser") -> Expr:
    start, sign = parser.position, parser.take()
    scripts = parser.limits()
    head = parser.since(start)
    if sign.text == r"\iint":  # its limits hold for both variables
        limits = parser.tokens[start + 1 : parser.position]
        if not scripts.sup and [s.text for s in scripts.sub[1:2]] == ["^"]:
            scripts = _one_side(parser, scripts.sub)
            limits = [limits[0], Token("group", "{", head, tuple(scripts.sub), "}")]
        parser.tokens[parser.position : parser.position] = [replace(sign, text=r"\int"), *limits]
    body_tokens = _up_to_differential(parser, head)
    written = take_written(parser)
    if written.power:
        help = "declare a symbol for it, and integrate over that"
        raise unsupported(written.span, "an integral over a power", help)
    name = written.whole()
    parser.chain.integrated.append(name)
    scope, variable = parser.scope.bind(name)
    support = _support(parser, variable, scripts, head)
    if not is_scalar(variable) and (support != REALS or shape_of(variable)[1] != t.ONE):
        raise unsupported(head, "an integral over a matrix, or over part of a vector's space,")
    body = parser.read(body_tokens, scope) if body_tokens else t.ONE
    members.need_one_spelling(parser, variable, body, parser.since(start))
    node = t.Integral(variable, body, support.lower, support.upper, span=parser.since(start))
    return parser.fit(node)


def _one_side(parser: "Parser", square: Tokens) -> Scripts:
    """Under a double integral, a set to the power 2 gives each variable that set."""
    sets.read_support(parser, square, (t.TWO, t.ONE))
    return Scripts(sub=square[:1])


def _support(parser: "Parser", variable: t.Symbol, scripts: Scripts, span: Span) -> Support:
    name = plain_name(variable.name)
    if scripts.sub and scripts.sup:
        return Support(sets.read_end(parser, scripts.sub), sets.read_end(parser, scripts.sup))
    if scripts.sup:
        raise NotationError("syntax", span, "the lower limit is missing", "add it")
    if scripts.sub:
        support = sets.read_support(parser, scripts.sub, shape_of(variable))
    else:
        support = sets.declared_support(parser.scope, name, span)
    if support.integer or support.values:
        raise NotationError("no-range", span, f"`{name}` is discrete", r"write `\sum`")
    return support


def _is_differential(parser: "Parser", tokens: Tokens, at: int) -> bool:
    """A plain `d` that is also a symbol counts only where nothing else could."""
    if at + 1 >= len(tokens) or tokens[at + 1].kind != "name":
        return False
    if at and tokens[at - 1].text in ("^", "_"):
        return False
    if tokens[at].text != "d" or not parser.scope.lookup(("d", 0)):
        return tokens[at].text in DIFFERENTIALS
    after = tokens[at + 2].text if at + 2 < len(tokens) else ""
    has_upright = any(token.text == UPRIGHT_D for token in tokens)
    later = split(tokens[at + 2 :], (r"\int",))[0][0]
    is_last = not any(token.text == "d" for token in later)
    return not has_upright and (is_last or after == "d")


def _up_to_differential(parser: "Parser", head: Span) -> Tokens:
    """The integrand. The cursor is left at the variable's name."""
    start, waiting = parser.position, 1
    at = start
    while at < len(parser.tokens):  # which grow as differentials are lifted
        if parser.tokens[at].text == r"\frac":
            _lift_differential(parser, at)
        waiting += SIGNS.get(parser.tokens[at].text, 0)
        waiting -= _is_differential(parser, parser.tokens, at)
        if not waiting:
            parser.position = at + 1
            if at == start and parser.peek(1).text not in ("", "+", "-", "_", *DIFFERENTIALS):
                raise unsupported(head, "an integrand after its `dx`", "put the `dx` last")
            return parser.tokens[start:at]
        at += 1
    raise NotationError("syntax", head, "this integral has no `dx`", r"end it with `\,\mathrm{d}x`")


def _lift_differential(parser: "Parser", at: int) -> None:
    """`\\frac{dx}{x}` is `\\frac{1}{x} dx`."""
    if at + 2 >= len(parser.tokens):
        return
    top, bottom = content(parser.tokens[at + 1]), content(parser.tokens[at + 2])
    is_derivative = any(token.text in DIFFERENTIALS for token in bottom[:1])
    if len(top) >= 2 and not is_derivative and top[-2].text in DIFFERENTIALS:
        if top[-2].text == "d" and parser.scope.lookup(("d", 0)):
            return
        span = parser.tokens[at + 2].span
        after = split(parser.tokens[at + 3 :], ("+", "-", r"\int"))[0][0]
        if any(token.text == top[-1].text for token in flatten(after)):
            raise unsupported(span, "an integrand after its `dx`", "put the `dx` last")
        rest = tuple(top[:-2]) or (Token("digit", "1", top[0].span),)
        parser.tokens[at + 1] = replace(parser.tokens[at + 1], inner=rest)
        parser.tokens[at + 3 : at + 3] = [replace(token, span=span) for token in top[-2:]]


def has_ends(parser: "Parser") -> bool:
    """Whether the brackets just taken carry both limits, and not an entry's index and a power."""
    start = parser.position
    scripts = parser.scripts()
    parser.position = start
    if not (scripts.sub and scripts.sup):
        return any(token.text == "=" for token in scripts.sub)
    try:
        return is_scalar(parser.read(parser.peek(-1).inner))
    except NotationError:
        return True


def evaluated(parser: "Parser", brackets: Token) -> Expr:
    start = parser.position - 1
    scripts = parser.limits()
    span = parser.since(start)
    if not scripts.sub:
        raise NotationError("syntax", span, "say where this is evaluated", "add `_{x = a}`")
    low, high = (split(script, ("=",))[0] for script in (scripts.sub, scripts.sup))
    name = variable_name(low[0], span) if len(low) > 1 else _implied_variable(parser, brackets)
    if max(len(low), len(high)) > 2 or (len(high) == 2 and variable_name(high[0], span) != name):
        message = "these limits are not two values of one variable"
        raise NotationError("syntax", span, message, "write `[F]_{x=a}^{x=b}`")
    scope, variable = parser.scope.bind(name)
    written = parser.read(brackets.inner, scope)
    members.need_one_spelling(parser, variable, written, span)
    before = parser.tokens[start - 1].text if start else "+"
    if brackets.text == "." and isinstance(written, t.Add | t.Negate) and before != "+":
        message = r"`\left.` does not show on the page, so it is not clear where this starts"
        raise NotationError("ambiguous", brackets.span, message, "add brackets")
    body = lower(written)

    def at(tokens: Tokens) -> Expr:
        end = sets.read_end(parser, tokens)
        if end in t.ENDLESS:
            return t.Limit(variable, body, end, 0)
        _, end = parser.chain.fitter.compare(variable, end, ordered=False)
        return substitute(body, {variable.name: lower(end)})

    value = t.difference(at(high[-1]), at(low[-1])) if scripts.sup else at(low[-1])
    return opaque(parser.spelt_since(start), value)


def _implied_variable(parser: "Parser", brackets: Token) -> str:
    try:
        parser.read(brackets.inner)
    except NotationError as error:
        if not error.subject:
            raise
        return error.subject
    letters = {token.text for token in flatten(brackets.inner)}
    names = sorted({name for name in parser.chain.integrated if name.split("_")[0] in letters})
    if len(names) == 1 or len(set(parser.chain.integrated)) == 1:
        return (names or parser.chain.integrated)[0]
    message = "it is not clear which variable these limits are for"
    raise NotationError("ambiguous", brackets.span, message, "write `[F]_{x=a}^{x=b}`")
