"""Reads `define`, and carries a definition into a file that `uses` it."""

from dataclasses import replace
from typing import NamedTuple

from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, IndexRange, Support, map_support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lexer import tokenize
from gyokan.notation.lowering import lower
from gyokan.notation.scope import REALS, Definition, Key, Scope, Unusable
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import minus, plus, whole_number
from gyokan.notation.syntax import members, statements
from gyokan.notation.syntax.bars import split_arguments
from gyokan.notation.syntax.calls import separators_agree
from gyokan.notation.syntax.names import NewName, Written, as_written, new_name, take_written
from gyokan.notation.syntax.parser import Parser
from gyokan.notation.tokens import Tokens, flatten, span_of, spell, split
from gyokan.notation.traversal import (
    free_in,
    free_names,
    map_children,
    plain_name,
    substitute,
)
from gyokan.notation.tree import Expr

_HOW = "write `f(x) = ...`, `S = ...` or `y_n = ...`; for any other statement use `assume`"


def define(tex: str, scope: Scope) -> tuple[Key, Definition]:
    """Read a definition and add it to the scope. If its right side is bad, so is the name."""
    parser = Parser((), scope)
    ranged = statements.quantified(parser, tokenize(tex, scope.macros))
    if ranged.apart:
        message = "a definition holds for every value of its indices"
        raise NotationError("definition", None, message, "use `cases`, or `assume` this")
    for letter, index in ranged.ranges.items():
        scope.supports.setdefault(letter, index.support)
    sides, signs = split(ranged.tokens, ("=",))
    if len(signs) != 1 or not all(sides):
        raise NotationError("definition", span_of(signs[1:]), "a definition has one `=`", _HOW)
    head = _head(parser.over(sides[0]))
    ranged_letters = {s.text for s in flatten(sides[0]) if _has_range(scope, s.text)}
    name = new_name(head.written, ranged_letters)
    try:
        definition = replace(_definition(scope, name, head, sides[1], ranged.ranges), tex=tex)
    except NotationError:
        if name.key not in scope.meanings:
            scope.add(name.key, Unusable())
        raise
    _need_new(scope, name, definition, head.written)
    scope.add(name.key, definition)
    return name.key, definition


def _has_range(scope: Scope, letter: str) -> bool:
    """An index has a range with two ends; a count such as `N \\in \\mathbb{N}` has not."""
    support = scope.support(letter)
    if support is None:
        return scope.has_support(letter)
    return support.integer and support.upper != t.INFINITY and support.lower != t.MINUS_INFINITY


class _Head(NamedTuple):
    """The left side: a name, its arguments, and what stands between those."""

    written: Written
    arguments: list[Written]
    separators: list[str]


def _head(cursor: Parser) -> _Head:
    not_a_name = NotationError(
        "definition", span_of(cursor.tokens), "the left side of a definition is a new name", _HOW
    )
    if cursor.peek().kind != "name":
        raise not_a_name
    written = take_written(cursor)
    parts, separators = (
        split_arguments(cursor.take().inner) if cursor.peek().is_bracket else ([], [])
    )
    arguments = [found for part in parts if (found := as_written(part))]
    powers = {spell(name.power) for name in (written, *arguments)}
    if not cursor.done or len(arguments) < len(parts) or powers - {"", "2"}:
        raise not_a_name
    return _Head(written, arguments, separators)


def _definition(
    scope: Scope, name: NewName, head: _Head, right: Tokens, ranges: dict[str, IndexRange]
) -> Definition:
    written, arguments, separators = head
    names = [*name.letters, *(argument.whole() for argument in arguments)]
    if len(set(names)) < len(names):
        raise NotationError(
            "definition", written.span, "two parameters have one name", "rename one"
        )
    inner = scope.child()
    if not scope.lookup(name.key):
        reason = f"`{name.tex}` is used in its own definition"
        inner.add(name.key, Unusable(reason, "definitions are not recursive"))
    parameters = []
    for position, letter in enumerate(names):
        shaped = scope.bind(letter, shaped=position >= len(name.letters))[1]
        parameters.append(replace(shaped, name=f"{letter}#0"))
        inner.meanings[letter, 0] = (parameters[-1],)
    parser = Parser(right, inner)
    surface = parser.chain.fitter.finish(parser.whole())
    for parameter in parameters:
        members.need_one_spelling(parser.over((), scope), parameter, surface, surface.span)
    body = lower(_within(ranges, inner, surface))
    for argument, parameter in zip(arguments, parameters[len(name.letters) :], strict=True):
        if argument.power:
            body, surface = (_in_terms_of_square(tree, parameter) for tree in (body, surface))
    definition = Definition(
        name.tex,
        len(name.letters),
        tuple(parameters),
        tuple(separators),
        body,
        support=_first_support(inner, arguments),
        squared=bool(written.power),
        written=surface,
    )
    return _with_open_sizes(definition, scope)


def _first_support(inner: Scope, arguments: list[Written]) -> Support | None:
    name = arguments[0].whole() if arguments else ""
    support = inner.support(name) if inner.has_support(name) else REALS
    return support and inner.with_bound_ends(support)


def _within(ranges: dict[str, IndexRange], inner: Scope, body: Expr) -> Expr:
    """The body, undefined outside the ranges that are written after the definition.

    Each range gives a factor, the entry of a column of ones as long as the range. So the index is
    held to it as that of a vector is, and the judges need no rule of their own.
    """
    factors: list[Expr] = []
    for letter, index in ranges.items():
        match inner.meanings.get((letter, 0)):
            case (t.Symbol() as parameter,) if is_scalar(parameter):
                ends = inner.with_bound_ends(index.support)
                length, position = (
                    plus(minus(x, ends.lower), t.ONE) for x in (ends.upper, parameter)
                )
                factors.append(t.Entry(t.Filled(1, length, t.ONE), position, t.ONE))
            case _:
                message = f"`{letter}` has a range, but is no index or argument on the left"
                raise NotationError("definition", None, message, "remove its range")
    return t.Product((*factors, body)) if factors else body


def _in_terms_of_square(expr: Expr, parameter: t.Symbol) -> Expr:
    """For a parameter written `\\sigma^2`: the symbol now stands for the square."""
    if expr == parameter:
        return t.Function("sqrt", (parameter,))
    if isinstance(expr, t.Derivative) and expr.variable == parameter:
        what = "a derivative by a parameter that is written as a square"
        raise unsupported(None, what, "write the parameter without its square")
    if isinstance(expr, t.Power) and expr.base == parameter:
        exponent = whole_number(expr.exponent)
        if exponent and exponent % 2 == 0:
            return parameter if exponent == 2 else t.Power(parameter, plus(t.number(exponent // 2)))
    return map_children(expr, lambda child: _in_terms_of_square(child, parameter))


def _with_open_sizes(definition: Definition, scope: Scope) -> Definition:
    """A size that only the parameters have is taken from each call's arguments."""
    sizes = [size for parameter in definition.parameters for size in shape_of(parameter)]
    if not free_in(sizes):
        return definition
    declared = scope.declarations()
    others = [declared[name] for name in free_names(definition.body) if name in declared]
    tied = free_in(expr for other in others for expr in extent_of(other))
    renamed: dict[str, Expr] = {
        size.name: t.Symbol(f"{plain_name(size.name)}#size")
        for size in sizes
        if isinstance(size, t.Symbol) and size.name not in tied and not size.indices
    }
    opened = with_values(definition, renamed)
    return replace(opened, sizes=tuple(f"{plain_name(name)}#size" for name in renamed))


def extent_of(declaration: Declaration) -> list[Expr]:
    """The trees that fix how much of it there is: its shape, ranges and domain."""
    ends = [end for index in declaration.ranges for end in (index.lower, index.upper)]
    ends += [end for s in declaration.supports for end in s.trees]
    shapes = [size for parameter in declaration.parameters for size in shape_of(parameter)]
    return [declaration.rows, declaration.columns, *ends, *shapes]


def with_values(definition: Definition, values: dict[str, Expr]) -> Definition:
    return replace(
        definition,
        body=substitute(definition.body, values),
        written=substitute(definition.written, values),
        parameters=tuple(
            map_children(parameter, lambda size: substitute(size, values))
            for parameter in definition.parameters
        ),
        support=definition.support and map_support(definition.support, values),
    )


def _need_new(scope: Scope, name: NewName, definition: Definition, written: Written) -> None:
    for earlier in scope.meanings.get(name.key, ()):
        if isinstance(earlier, Unusable):
            continue
        if not isinstance(earlier, Definition):
            message = f"`{name.tex}` is declared under `let`, so it cannot be defined"
            raise NotationError(
                "definition", written.span, message, "remove it there, or `assume` this"
            )
        same_shapes = list(map(shape_of, earlier.arguments)) == list(
            map(shape_of, definition.arguments)
        )
        alike = same_shapes and separators_agree(earlier.separators, definition.separators)
        if alike or not (earlier.arguments and definition.arguments):
            message = f"`{name.tex}` is already defined, with the same shape"
            raise NotationError(
                "definition", written.span, message, "use another name, or a `part`"
            )
