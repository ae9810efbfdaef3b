"""Reads the distribution in `X \\sim \\mathcal{N}(\\mu, \\sigma^2)`."""

from collections.abc import Sequence

from gyokan.notation import tree as t
from gyokan.notation.declarations import Law, map_support
from gyokan.notation.errors import NotationError
from gyokan.notation.lowering import instantiate, lower
from gyokan.notation.scope import Definition, Scope
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import calls
from gyokan.notation.syntax.bars import split_arguments
from gyokan.notation.syntax.names import as_written, take_written
from gyokan.notation.syntax.parser import Parser
from gyokan.notation.tokens import Tokens, span_of
from gyokan.notation.traversal import free_in, fresh_variable, substitute
from gyokan.notation.tree import Expr


def read_law(parser: Parser, tokens: Tokens, defined: Scope, rows: Expr | None) -> Law:
    """The density is looked up in `defined`. `rows` is the variable's size, if that is declared."""
    cursor = parser.over(tokens)
    written = take_written(cursor)
    inside = calls.take_brackets(cursor)
    if not cursor.done:
        help = r"write `\mathcal{N}(\mu, \sigma^2)`"
        raise NotationError("syntax", span_of(tokens), "expected a distribution", help)
    parts, separators = split_arguments(inside) if inside else ([], [])
    if separators[:1] == ["|"] and as_written(parts[0]):  # `x \sim N(x | \mu, \sigma^2)`
        parts, separators = parts[1:], separators[1:]
    values = [parser.read(part) for part in parts]
    key = written.whole(), 0
    if not any(isinstance(found, Definition) for found in defined.lookup(key)):
        message = f"the density `{key[0]}` is not defined"
        raise NotationError(
            "undeclared", written.span, message, "`define` it, or name it in `uses`"
        )
    variable = fresh_variable(t.Symbol("x", (), rows or _implied_rows(values)), free_in(values))
    marks = [";", *separators] if values else []
    definition, sizes = calls.overload(
        parser.over((), defined), key, [variable, *values], marks, written.span
    )
    if definition.support is None:
        raise NotationError("no-range", written.span, "its variable has more than one range")
    finished = [lower(parser.chain.fitter.finish(value)) for value in values]
    given = dict(zip((p.name for p in definition.arguments), (variable, *finished), strict=True))
    density = substitute(instantiate(definition.body, sizes), given)
    if not is_scalar(density):
        raise NotationError("shape", written.span, f"the density `{key[0]}` is not a scalar")
    return Law(variable, density, map_support(definition.support, given | sizes))


def _implied_rows(values: Sequence[Expr]) -> Expr:
    """Those of the first column among the parameters (a mean), else of the last matrix."""
    shapes = [shape_of(value) for value in values if not is_scalar(value)]
    columns = [shape for shape in shapes if shape[1] == t.ONE]
    return columns[0][0] if columns else shapes[-1][0] if shapes else t.ONE
