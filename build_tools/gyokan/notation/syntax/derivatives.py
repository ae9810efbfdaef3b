"""Leibniz's notation, `\\partial_x` and `\\nabla`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.errors import MOST_ORDER, NotationError, two_readings, unsupported
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Definition
from gyokan.notation.shapes import is_scalar
from gyokan.notation.syntax import calls, symbols
from gyokan.notation.syntax.cursor import NO_SCRIPTS
from gyokan.notation.syntax.integrals import DIFFERENTIALS
from gyokan.notation.syntax.named import opaque
from gyokan.notation.syntax.names import as_written, take_written
from gyokan.notation.tokens import Tokens, content, spell, split
from gyokan.notation.traversal import free_names, plain_name, walk
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_SIGNS = (*DIFFERENTIALS, r"\partial")
_DIGITS = tuple("123456789")


def starts_here(parser: "Parser") -> bool:
    if parser.peek().text != r"\frac":
        return False
    top, bottom = content(parser.peek(1)), content(parser.peek(2))
    if not top or len(bottom) < 2 or top[0].text not in _SIGNS or bottom[0].text not in _SIGNS:
        return False
    if bottom[1].kind not in ("name", "group") or (len(top) > 1 and top[1].text == "_"):
        return False
    if top[0].text == "d" and parser.scope.lookup(("d", 0)):
        written = spell(parser.tokens[parser.position : parser.position + 3])
        if not any(token.text in ("+", "-") for token in bottom):
            upright = r"\frac{\mathrm{d}}{\mathrm{d}x}"
            raise two_readings(parser.peek().span, written, upright, r"\frac{d}{d \cdot x}")
        return False
    return True


def leibniz(parser: "Parser") -> Expr:
    start = parser.position
    parser.take()
    top, bottom = parser.over(parser.argument()[1:]), parser.argument()
    head = parser.since(start)
    scripts = top.limits()
    order = spell(scripts.sup) or "1"
    if scripts.sub or order not in _DIGITS[:MOST_ORDER]:
        raise unsupported(head, f"a derivative whose order is not a number up to {MOST_ORDER}")
    parts = split(bottom, _SIGNS)[0][1:]
    variables: list[Expr] = []
    for part in parts:
        variable = parser.read(part)
        if isinstance(variable, t.Power) and int(order) > len(parts):
            times = spell(content(part[-1]))
            variables += [variable.base] * (int(times) if times in _DIGITS else 0)
        else:
            variables.append(variable)
    if len(variables) != int(order):
        message = "the orders above and below this derivative differ"
        raise NotationError("syntax", head, message, r"write `\frac{d^2}{dx^2}`")
    rest = top.tokens[top.position :]
    if as_written(rest) and symbols.starts_call(parser.over(rest)) and parser.peek().text == "(":
        written, by = parser.spelt_since(start), spell(parts[0])
        at_a_point = rf"\left. {written} \right|_{{{by} = a}}"
        raise two_readings(parser.peek().span, f"{written}(a)", at_a_point, rf"{written} \cdot (a)")
    body = _body(parser, variables[0], (lambda: parser.read(rest)) if rest else parser.product)
    return _differentiated(parser, body, variables[::-1], start)


def subscripted(parser: "Parser") -> Expr:
    start = parser.position
    parser.take()
    scripts = parser.limits()
    if not scripts.sub or scripts.sup:
        help = r"write `\frac{\partial f}{\partial x}`"
        raise NotationError("syntax", parser.since(start), r"`\partial` cannot stand here", help)
    variable = parser.read(scripts.sub)
    return _differentiated(parser, _body(parser, variable, parser.product), [variable], start)


def _body(parser: "Parser", variable: Expr, read: Callable[[], Expr]) -> Expr:
    outer, parser.chain.differentiating = parser.chain.differentiating, variable
    try:
        return read()
    finally:
        parser.chain.differentiating = outer


def _differentiated(parser: "Parser", body: Expr, variables: Sequence[Expr], start: int) -> Expr:
    span, is_plain = parser.since(start), True
    # In a Hessian the transposed variable gives the columns, wherever it is written.
    for written in sorted(variables, key=lambda variable: isinstance(variable, t.Transpose)):
        variable = written.operand if isinstance(written, t.Transpose) else written
        while isinstance(variable, t.Bracket):
            variable = variable.operand
        root = variable
        if isinstance(variable, t.Power) and variable.exponent == t.TWO and is_scalar(variable):
            root = variable.base
        squared = root is not variable
        _need_continuous(parser, root, span)
        was_scalar = is_scalar(body)
        body = parser.fit(t.Derivative(body, root, span=span))
        if squared:  # the chain rule, with d(s^2) = 2s ds
            body = t.Quotient(body, t.Product((t.TWO, root)))
        if isinstance(written, t.Transpose) and was_scalar:
            body = t.Transpose(body)
        is_plain &= not squared and not isinstance(written, t.Transpose)
    return body if is_plain else opaque(parser.spelt_since(start), body)


def _need_continuous(parser: "Parser", variable: Expr, span: Span) -> None:
    symbol = variable.operand if isinstance(variable, t.Entry) else variable
    if not isinstance(symbol, t.Symbol):
        help = "declare it under `let`, and write the rest in terms of it"
        raise unsupported(
            variable.span or span, "a derivative by something defined or computed", help
        )
    kind = parser.scope.kind_of(symbol.name)
    support = parser.scope.support(plain_name(symbol.name)) if kind else None
    is_discrete = symbol.name in parser.chain.discrete or bool(support and support.values)
    if is_discrete or kind in ("integer", "random"):
        message = f"`{plain_name(symbol.name)}` is discrete or random, and has no derivative"
        raise NotationError("no-derivative", variable.span or span, message, "declare it real")


def of_expression(parser: "Parser", body: Expr, primes: int, start: int) -> Expr:
    """`(f(t) g(t))'`. On a matrix a prime might be a transpose, so that is refused."""
    span = parser.since(start)
    variable = _only_variable(parser, body, span)
    if not is_scalar(body) or not is_scalar(variable):
        raise two_readings(span, "(...)'", r"\frac{d}{dx}(...)", r"(...)^\top")
    return _differentiated(parser, body, [variable] * primes, start)


def gradient(parser: "Parser") -> Expr:
    start = parser.position
    named: list[Tokens] = []
    while parser.accept(r"\nabla"):
        scripts = parser.limits()
        if scripts.sup:
            hessian, laplacian = r"\nabla\nabla f", r"\operatorname{tr}(\nabla\nabla f)"
            raise two_readings(parser.since(start), r"\nabla^2 f", hessian, laplacian)
        named.append(scripts.sub)
    if subscript := next(filter(None, named), None):
        variables = [parser.read(sub or subscript) for sub in reversed(named)]
        return _differentiated(
            parser, _body(parser, variables[0], parser.product), variables, start
        )
    if symbols.starts_call(parser) and (value := _gradient_at_a_point(parser, len(named), start)):
        return value
    body = _body(parser, t.ZERO, parser.product)
    variable = _only_variable(parser, body, parser.since(start))
    return _differentiated(parser, body, [variable] * len(named), start)


def _gradient_at_a_point(parser: "Parser", order: int, start: int) -> Expr | None:
    """`\\nabla f(a + b)` and `\\nabla f(x)^T` take the gradient of `f` itself."""
    before = parser.position
    written, resolved, _ = symbols.look_ahead(parser)
    take_written(parser)
    inside = calls.take_brackets(parser)
    is_bare = resolved and not (resolved.indices or resolved.entry) and resolved.rest == NO_SCRIPTS
    if resolved and is_bare and inside and not any(s.text == "," for s in inside):
        argument = parser.read(inside)
        if not isinstance(argument, t.Symbol) or argument.indices or parser.peek().text == "^":
            span, meaning = parser.since(start), resolved.meanings[0]

            def at(values: Sequence[Expr]) -> Expr:
                return calls.applied(parser, resolved, (), values, (), span)

            if isinstance(meaning, Definition) or getattr(meaning, "kind", "") == "function":
                template = r"\nabla " * order + written.whole(as_key=False) + "(#0)"
                return calls.derivative_at(template, order, argument, at, parser.fit)
    parser.position = before
    return None


def _only_variable(parser: "Parser", body: Expr, span: Span) -> Expr:
    """The one argument of the functions in the body, or else its one continuous symbol."""
    free = free_names(body)
    called = [
        n.arguments
        for n in walk(body)
        if isinstance(n, t.Apply) or (isinstance(n, t.Named) and n.name)
    ]
    arguments = [argument for arguments in called for argument in arguments]
    for pool in (arguments, list(walk(lower(body)))):
        found = {
            node.at(None)
            for node in pool
            if isinstance(node, t.Symbol) and node.name in free and not node.indices
            if parser.scope.kind_of(node.name) != "integer"
        }
        if len(found) == 1:
            return found.pop()
    message = "it is not clear which variable this differentiates by"
    raise NotationError("ambiguous", span, message, r"write `\nabla_{w}` or `\frac{d}{dx}`")
