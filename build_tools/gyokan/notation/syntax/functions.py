"""The built-in functions, with or without brackets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.shapes import is_scalar
from gyokan.notation.syntax import calls, ellipsis, environments, groups, operators
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.syntax.named import shorthand
from gyokan.notation.syntax.postfix import raised, with_postfix
from gyokan.notation.syntax.symbols import bracketed_superscript, look_ahead
from gyokan.notation.tokens import content, spell
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_CIRCULAR = ("sin", "cos", "tan")
_HYPERBOLIC = ("sinh", "cosh", "tanh")
_INVERSES = {name: "arc" + name for name in _CIRCULAR} | {name: "ar" + name for name in _HYPERBOLIC}
_PLAIN = {name: name for name in ("exp", "ln", "erf", "sign", *_INVERSES, *_INVERSES.values())}
_PLAIN |= {"log": "ln", "sgn": "sign", "Gamma": "gamma", "psi": "digamma"}
_PLAIN |= {"arc" + name: "ar" + name for name in _HYPERBOLIC}
_MATRIX: dict[str, Callable[[Expr], Expr]] = {"det": t.Determinant, "diag": t.Diagonal}
_MATRIX |= dict.fromkeys(("tr", "Tr", "trace"), t.Trace)


def _of(name: str, argument: Expr) -> Expr:
    return t.Function(name, (argument,))


_DERIVED: dict[str, Callable[[Expr], Expr]] = {
    "cot": lambda x: t.Quotient(_of("cos", x), _of("sin", x)),
    "sec": lambda x: t.Quotient(t.ONE, _of("cos", x)),
    "csc": lambda x: t.Quotient(t.ONE, _of("sin", x)),
    "coth": lambda x: t.Quotient(_of("cosh", x), _of("sinh", x)),
    "sech": lambda x: t.Quotient(t.ONE, _of("cosh", x)),
    "erfc": lambda x: t.Add((t.ONE, t.Negate(_of("erf", x)))),
}
WORDS = (*_PLAIN, *_MATRIX, *_DERIVED, "max", "min")


def starts_here(parser: "Parser") -> bool:
    token = parser.peek()
    if token.kind != "name":
        return token.word in WORDS
    if token.word not in WORDS and token.text not in (r"\Gamma", r"\psi", "I"):
        return False
    written, declared, after = look_ahead(parser)
    if declared or token.word:
        return not declared
    if not any(inner.is_bracket for inner in content(after)[:1]):
        return False
    if token.text != "I":
        return not written.scripts.sub
    # `I_n(m)` is Bessel's function, but `I_n(A + B)` and `I_{ij}(a + b)` are products.
    sub = written.scripts.sub
    is_entry = len(sub) == 2 and all(index.kind == "name" for index in sub)
    return bool(sub) and not is_entry and is_scalar(parser.read(content(after)[0].inner))


def function(parser: "Parser") -> Expr:
    start, token = parser.position, parser.take()
    word = token.word or token.text.lstrip("\\")
    scripts = parser.scripts().on_function()
    head = parser.since(start)
    if word in ("max", "min") and scripts.sub and not scripts.primes:
        return operators.extremum(parser, word, scripts, start)
    if len(scripts.sup) == 1 and scripts.sup[0].text == "(":
        raise bracketed_superscript(head, token.text, scripts.sup)
    if spell(scripts.sup) == "-1":
        if word not in _INVERSES:
            raise two_readings(head, f"{token.text}^{{-1}} x", f"1/{token.text}(x)", "its inverse")
        word, scripts = _INVERSES[word], replace(scripts, sup=())
    if scripts.sub and word not in ("log", "I"):
        raise NotationError("syntax", head, f"`{token.text}` takes no subscript", "remove it")
    name = parser.spelt_since(start)
    arguments = _arguments(parser, word)
    if isinstance(arguments[0], ellipsis.Dots):
        raise ellipsis.unclear(arguments[0], "they need a term on each side")
    span = parser.since(start)

    def at(values: Sequence[Expr]) -> Expr:
        return parser.fit(_applied(parser, word, scripts, values, span).at(span))

    value = (
        calls.primed(name, scripts.primes, arguments, at, span) if scripts.primes else at(arguments)
    )
    return raised(parser, value, scripts.sup, span)


def _arguments(parser: "Parser", word: str) -> list[Expr]:
    groups.open_braces(parser)
    is_logarithm = word in ("ln", "log")
    if is_logarithm and parser.peek().is_bracket and parser.peek(1).text in ("^", "_", "!"):
        start = parser.position
        bracket = groups.group(parser).at(parser.since(start))
        return [with_postfix(parser, bracket, start)]
    inside = calls.take_brackets(parser)
    if inside is None:
        return [parser.product(of_function=True)]
    return ellipsis.read_items(parser, inside)


def _applied(
    parser: "Parser", word: str, scripts: Scripts, values: Sequence[Expr], span: Span
) -> Expr:
    if word in ("max", "min"):
        return _largest_or_least(parser, word, list(values), span)
    if word == "diag" and len(values) > 1:
        return t.Diagonal(environments.column_of(parser, list(values), span))
    if len(values) != 1:
        raise NotationError("syntax", span, f"`{word}` takes one argument")
    (value,) = values
    if word in _MATRIX:
        return _MATRIX[word](value)
    if word == "I":
        return t.Function("bessel_i", (parser.read(scripts.sub), value))
    if word in _DERIVED:
        parser.fit(t.Function(word, (value,), span=span))
        return shorthand(rf"\operatorname{{{word}}}(#0)", [value], _DERIVED[word])
    if scripts.sub:
        base = parser.read(scripts.sub)
        parser.fit(t.Function(word, (base, value), span=span))
        return shorthand(
            r"\log_{#0}(#1)", [base, value], lambda b, x: t.Quotient(_of("ln", x), _of("ln", b))
        )
    return _of(_PLAIN[word], value)


def _largest_or_least(parser: "Parser", word: str, values: list[Expr], span: Span) -> Expr:
    if len(values) < 2:
        raise unsupported(span, f"`\\{word}` of one argument", rf"write `\{word}_k x_k`")
    folded = [
        operators.extremum_over(word, value) if isinstance(value, t.Tabulated) else value
        for value in ellipsis.folded(parser, values, t.Tabulated)
    ]
    return t.Function(word, tuple(folded)) if len(folded) > 1 else folded[0]
