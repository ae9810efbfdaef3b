"""Entropy, mutual information and KL divergence, as sums and integrals."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, Support
from gyokan.notation.errors import NotationError
from gyokan.notation.scope import Definition
from gyokan.notation.shapes import shape_of
from gyokan.notation.syntax import calls, operators
from gyokan.notation.syntax.densities import conditional, densities_in, integrated, variables_of
from gyokan.notation.syntax.names import as_written, variable_name
from gyokan.notation.tokens import Tokens
from gyokan.notation.traversal import fresh_variable, map_children, plain_name, substitute
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser


def _log(value: Expr) -> Expr:
    return t.Function("ln", (value,))


def entropy_or_information(
    parser: "Parser", kind: str, parts: list[Tokens], separators: list[str], span: Span
) -> Expr:
    names = [variable_name(part, span) for part in parts]
    if r"\|" in separators or separators.count("|") > 1:
        raise NotationError("syntax", span, f"`{kind}` takes one `|` at most, and no other bar")
    given = names[separators.index("|") + 1 :] if "|" in separators else []
    found = [d for d in densities_in(parser.scope) if set(names) <= set(variables_of(d))]
    if not found and kind == "H" and len(names) == 1:
        law = getattr(next(iter(parser.scope.lookup((names[0], 0))), None), "law", None)
        if law:
            body = t.Product((law.density, _log(law.density)))
            return t.Negate(operators.over(law.variable, law.support, body))
    if (
        len(found) != 1
        or len(set(names)) < len(names)
        or (kind == "I" and (len(names) != 2 or given))
    ):
        message = "entropy and mutual information take the variables of exactly one density"
        raise NotationError("undeclared", span, message, r"declare `p(x, y) \text{ density}`")
    (density,) = found

    def integrand(bound: dict[str, Expr]) -> Expr:
        joint = conditional(density, bound, {})
        if kind == "I":
            apart = (conditional(density, {name: bound[name]}, {}) for name in names)
            return t.Product((joint, _log(t.Quotient(t.Product(tuple(apart)), joint))))
        return t.Product((joint, _log(conditional(density, bound, {n: bound[n] for n in given}))))

    return t.Negate(integrated(density, names, frozenset(), integrand))


def divergence(parser: "Parser", parts: list[Tokens], separators: list[str], span: Span) -> Expr:
    """Of two arbitrary densities of the same variables, or two functions of one argument."""
    if separators != [r"\|"]:
        raise NotationError(
            "syntax", span, "KL takes two densities", r"write `\mathrm{KL}(p \| q)`"
        )
    (variables, p), (others, q) = (_distribution(parser, part, span) for part in parts)
    if [(shape_of(v), s) for v, s in variables] != [(shape_of(v), s) for v, s in others]:
        raise NotationError("shape", span, "these two densities are over different sets")
    bound = [fresh_variable(variable) for variable, _ in variables]
    body: Expr = t.Product((p(bound), _log(t.Quotient(q(bound), p(bound)))))
    for variable, (_, support) in reversed(list(zip(bound, variables, strict=True))):
        body = operators.over(variable, support, body)
    return t.Negate(body)


def _distribution(
    parser: "Parser", tokens: Tokens, span: Span
) -> tuple[list[tuple[t.Symbol, Support]], Callable[[Sequence[Expr]], Expr]]:
    written = as_written(tokens)
    found = parser.scope.lookup((written.whole(), 0)) if written else ()
    if len(found) == 1:
        (named,) = found
        if isinstance(named, Declaration) and named.kind == "density":
            variables = list(zip(named.parameters, named.supports, strict=True))
            return variables, lambda values: t.Marginal(named.name, tuple(values))
        if isinstance(named, Definition) and len(named.parameters) == 1 and named.support:
            sizes: dict[str, Expr] = {size: t.Symbol(plain_name(size)) for size in named.sizes}
            variable = map_children(named.parameters[0], lambda size: substitute(size, sizes))
            if set(map(plain_name, sizes)) <= parser.scope.declarations().keys():
                return [(variable, named.support)], lambda v: calls.defined(named, v, sizes)
    message = "KL takes the bare names of two densities, or of two functions of one argument"
    raise NotationError(
        "syntax", span, message, r"define `p(x) = ...`, and write `\mathrm{KL}(p \| q)`"
    )
