"""Calls of defined functions, arbitrary functions and arbitrary densities."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.alphabet import is_bold
from gyokan.notation.declarations import Declaration
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import has_unknown_size, shape_error
from gyokan.notation.lexer import tokenize
from gyokan.notation.lowering import instantiate
from gyokan.notation.printer import describe_shape, to_latex, with_indices
from gyokan.notation.scope import Definition, Key, is_callable
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.bars import split_arguments
from gyokan.notation.syntax.densities import conditional, variables_of
from gyokan.notation.syntax.named import opaque, shorthand
from gyokan.notation.syntax.names import Resolved, Written, as_written
from gyokan.notation.tokens import Tokens, content, relocated, span_of, spell, split
from gyokan.notation.traversal import free_names, plain_name, substitute
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

_SEPARATOR_TEX = {",": ", ", ";": "; ", "|": r" \mid ", r"\|": r" \,\|\, "}


def factors_of(tokens: Tokens) -> list[Tokens]:
    return split(tokens, (r"\times",))[0]


def take_brackets(parser: "Parser") -> Tokens | None:
    """The inside of the brackets that stand next, perhaps in braces of their own."""
    following = content(parser.peek())
    if len(following) != 1 or not following[0].is_bracket:
        return None
    parser.take()
    return following[0].inner


def call(parser: "Parser", written: Written, resolved: Resolved, indices: tuple[Expr, ...]) -> Expr:
    inside = take_brackets(parser)
    meaning = resolved.meanings[0]
    if inside is None:
        parts, separators = _implied_arguments(parser, written, resolved)
    else:
        parts, separators = split_arguments(inside)
    span = written.span[0], parser.peek(-1).span[1]
    if isinstance(meaning, Declaration) and meaning.kind == "density":
        if not resolved.rest.primes:
            return _density(parser, resolved, parts, separators, span)
        raise unsupported(span, "a prime on a density", r"write `\frac{d}{dx}`")
    arguments = [_data_label(parser, resolved, part) or parser.read(part) for part in parts]

    def at(values: Sequence[Expr]) -> Expr:
        return applied(parser, resolved, indices, values, separators, span)

    if resolved.rest.primes:
        return primed(written.whole(as_key=False), resolved.rest.primes, arguments, at, span)
    value = at(arguments)
    if spell(resolved.rest.sup) == "-1" and is_scalar(value):
        raise two_readings(span, f"{written.base}^{{-1}}(x)", f"1/{written.base}(x)", "a new name")
    return value


def _data_label(parser: "Parser", function: Resolved, tokens: Tokens) -> Expr | None:
    """The `\\mathcal{D}` of a likelihood `p(\\mathcal{D} | w)`, which only stands for the data."""
    name = spell(tokens)
    is_ornate = is_bold(name) or name.startswith(r"\mathcal")
    if len(tokens) == 1 and is_ornate and not parser.scope.lookup((name, 0)):
        for definition in function.meanings:
            if isinstance(definition, Definition):
                unused = {p.name for p in definition.arguments} - free_names(definition.body)
                if name in map(plain_name, unused):
                    return opaque(name, t.ZERO).at(tokens[0].span)
    return None


def applied(
    parser: "Parser",
    function: Resolved,
    indices: tuple[Expr, ...],
    values: Sequence[Expr],
    separators: Sequence[str],
    span: Span,
) -> Expr:
    if isinstance(function.meanings[0], Declaration):
        return _arbitrary(parser, function.meanings[0], indices, values, span)
    definition, sizes = overload(parser, function.key, values, separators, span)
    return defined(definition, (*indices, *map(parser.chain.fitter.resolve, values)), sizes)


def _implied_arguments(
    parser: "Parser", written: Written, resolved: Resolved
) -> tuple[list[Tokens], list[str]]:
    """In a derivative, a bare `f` is `f` at the names that it was defined with."""
    meaning, variable = resolved.meanings[0], parser.chain.differentiating
    if variable is not None and len(resolved.meanings) == 1:
        names: list[str] = []
        if isinstance(meaning, Definition):
            names = [plain_name(parameter.name) for parameter in meaning.arguments]
        elif isinstance(variable, t.Symbol) and not variable.indices:
            names = [plain_name(variable.name)]
        if names and all(parser.scope.lookup((name, 0)) for name in names):
            separators = meaning.separators if isinstance(meaning, Definition) else ()
            return [relocated(tokenize(name, {}), written.span) for name in names], list(separators)
    message = f"`{written.whole()}` is a function, and has no arguments here"
    raise NotationError("syntax", written.span, message, "give them in brackets")


def primed(
    name: str,
    primes: int,
    arguments: Sequence[Expr],
    at: Callable[[Sequence[Expr]], Expr],
    span: Span,
) -> Expr:
    if len(arguments) != 1 or not is_scalar(arguments[0]):
        what = "a prime on a function that has not exactly one scalar argument"
        raise unsupported(span, what, r"write `\frac{\partial}{\partial x}`")
    return derivative_at(f"{name}(#0)", primes, arguments[0], at)


def derivative_at(
    template: str,
    order: int,
    argument: Expr,
    at: Callable[[Sequence[Expr]], Expr],
    fit: Callable[[Expr], Expr] = lambda derivative: derivative,
) -> Expr:
    variable = t.Symbol("t#at", (), *shape_of(argument))
    body = at([variable])
    for _ in range(order):
        body = fit(t.Derivative(body, variable, span=argument.span))
    return shorthand(template, [argument], lambda value: t.At(variable, body, value))


def defined(definition: Definition, values: Sequence[Expr], sizes: dict[str, Expr]) -> t.Named:
    slots = [f"#{position}" for position in range(len(values))]
    template = with_indices(definition.name, slots[: definition.indices])
    template += "^{2}" if definition.squared else ""
    if definition.arguments:
        between = ["", *(_SEPARATOR_TEX[separator] for separator in definition.separators)]
        pairs = zip(between, slots[definition.indices :], strict=True)
        template += "(" + "".join(separator + slot for separator, slot in pairs) + ")"
    parameters = tuple(parameter.name for parameter in definition.parameters)
    body = instantiate(definition.body, sizes)
    return t.Named(definition.name, template, tuple(values), parameters, body)


def separators_agree(these: Sequence[str], those: Sequence[str]) -> bool:
    """A semicolon may stand for a bar or a comma, but a bar is never a comma."""
    return len(these) == len(those) and all(
        a == b or ";" in (a, b) for a, b in zip(these, those, strict=True)
    )


def overload(
    parser: "Parser", key: Key, values: Sequence[Expr], separators: Sequence[str], span: Span
) -> tuple[Definition, dict[str, Expr]]:
    """The definition whose shapes fit, from the innermost layer that has one."""
    seen: list[Definition] = []
    for layer in parser.scope.layers():
        candidates = [
            found
            for found in layer.meanings.get(key, ())
            if isinstance(found, Definition) and is_callable(found)
        ]
        seen += candidates
        fitting = [
            (
                sum(plain_name(name) != getattr(size, "name", "") for name, size in sizes.items()),
                i,
                sizes,
            )
            for i, candidate in enumerate(candidates)
            if separators_agree(candidate.separators, separators)
            and (sizes := _sizes_from(parser, candidate, values)) is not None
        ]
        fitting.sort(key=lambda entry: entry[:2])
        if len(fitting) > 1 and fitting[0][0] == fitting[1][0]:
            message = f"two definitions of `{key[0]}` fit these arguments"
            raise NotationError("ambiguous", span, message, "give one of them another name")
        if fitting:
            return candidates[fitting[0][1]], fitting[0][2]
    offered = "; or ".join(map(_signature, seen))
    given = ", ".join(describe_shape(shape_of(value)) for value in values)
    message = f"no definition of `{key[0]}` takes these arguments ({given})"
    raise NotationError("shape", span, message, f"it is defined as {offered}")


def _signature(definition: Definition) -> str:
    shapes = ", ".join(describe_shape(shape_of(argument)) for argument in definition.arguments)
    return f"`{to_latex(defined(definition, definition.parameters, {}))}` ({shapes})"


def _sizes_from(
    parser: "Parser", definition: Definition, values: Sequence[Expr]
) -> dict[str, Expr] | None:
    pairs = list(zip(definition.arguments, values, strict=True))
    if any(is_scalar(parameter) != is_scalar(value) for parameter, value in pairs):
        return None
    sizes: dict[str, Expr] = {}
    for parameter, value in pairs:
        for formal, actual in zip(shape_of(parameter), shape_of(value), strict=True):
            name = formal.name if isinstance(formal, t.Symbol) else ""
            if name in definition.sizes and not has_unknown_size(actual):
                sizes.setdefault(name, actual)
    fits = len(sizes) == len(definition.sizes) and all(
        parser.chain.fitter.same_shape(
            (substitute(parameter.rows, sizes), substitute(parameter.columns, sizes)),
            shape_of(value),
        )
        for parameter, value in pairs
    )
    return sizes if fits else None


def _arbitrary(
    parser: "Parser",
    function: Declaration,
    indices: tuple[Expr, ...],
    values: Sequence[Expr],
    span: Span,
) -> Expr:
    parameters = function.parameters
    if len(parameters) == 1 and len(values) > 1:  # a function on R^2, written f(x, y)
        values = [parser.fit(t.Matrix(tuple((value,) for value in values), span=span))]
    if len(values) != len(parameters):
        message = f"`{plain_name(function.name)}` takes {len(parameters)} argument(s)"
        raise NotationError("shape", span, message, "see its declaration under `let`")
    for parameter, value in zip(parameters, values, strict=True):
        _need_shape_of(parser, parameter, value)
    return t.Apply(function.name, tuple(values), indices, function.rows, function.columns)


def _need_shape_of(parser: "Parser", parameter: t.Symbol, value: Expr) -> None:
    if not parser.chain.fitter.same_shape(shape_of(parameter), shape_of(value)):
        expected = describe_shape(shape_of(parameter))
        raise shape_error(value, f"this argument should be {expected}", value)


def _density(
    parser: "Parser", resolved: Resolved, parts: list[Tokens], separators: list[str], span: Span
) -> Expr:
    """Each argument's name, or the `x` of `x = 1`, says which variable it is."""
    densities = [found for found in resolved.meanings if isinstance(found, Declaration)]
    sides = [split(part, ("=",))[0] for part in parts]
    names = [written.whole() if (written := as_written(side[0])) else "" for side in sides]
    values = [parser.read(side[-1]) for side in sides]
    chosen = [d for d in densities if set(names) <= set(variables_of(d))]
    if not chosen and len(densities) == len(parts) == len(densities[0].parameters) == 1:
        chosen, names = densities, variables_of(densities[0])
    if not chosen or len(set(names)) < len(names) or any(len(side) > 2 for side in sides):
        offered = " or ".join(", ".join(variables_of(density)) for density in densities)
        message = f"the arguments of the density `{resolved.key[0]}` must name its variables"
        raise NotationError("syntax", span, message, f"use {offered}, or give a value: `x = 1`")
    density = chosen[0]
    for name, value in zip(names, values, strict=True):
        _need_shape_of(parser, density.parameters[variables_of(density).index(name)], value)
    bars = [i + 1 for i, separator in enumerate(separators) if separator != ","]
    if len(bars) > 1:
        raise NotationError("syntax", span_of(parts[bars[1]]), "a density has one bar at most")

    def meaning(*stand_ins: Expr) -> Expr:
        pairs = list(zip(names, stand_ins, strict=True))
        return conditional(density, dict(pairs), dict(pairs[bars[0] :] if bars else []))

    slots = [
        f"{spell(side[0])} = #{i}" if len(side) > 1 else f"#{i}" for i, side in enumerate(sides)
    ]
    between = ["", *(_SEPARATOR_TEX[separator] for separator in separators)]
    inside = "".join(a + b for a, b in zip(between, slots, strict=True))
    return shorthand(f"{plain_name(density.name)}({inside})", values, meaning)
