"""Sums, products, maxima and limits."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.shapes import SCALAR, is_scalar, shape_of
from gyokan.notation.syntax import sets, statements
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.syntax.named import opaque
from gyokan.notation.syntax.names import as_written, variable_name
from gyokan.notation.tokens import Tokens, content, span_of, spell, split
from gyokan.notation.traversal import free_in, free_names, plain_name, substitute, walk
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser


@dataclass(frozen=True)
class _Header:
    """What stands under and over the operator."""

    scope: Scope
    variables: list[tuple[t.Symbol, Support]]
    conditions: list[Expr]


def declared_support(scope: Scope, name: str, span: Span | None) -> Support:
    support = scope.support(name)
    if support is None:
        problem = "more than one range" if scope.has_support(name) else "no range"
        message = f"`{name}` has no limits here, and `let` gives it {problem}"
        raise NotationError("no-range", span, message, "write the limits")
    # An inner range such as j = 1, ..., n_i speaks of whichever i is bound here.
    outer = sorted(name for name in free_in((support.lower, support.upper)) if "#" in name)
    bound = {name: scope.lookup((plain_name(name), 0)) for name in outer}
    values = {
        name: found[0] for name, found in bound.items() if found and isinstance(found[0], Expr)
    }
    if len(values) < len(outer):
        raise NotationError("no-range", span, f"the range of `{name}` needs another index")
    return replace(
        support, lower=substitute(support.lower, values), upper=substitute(support.upper, values)
    )


def _header(parser: "Parser", scripts: Scripts, span: Span) -> _Header:
    sub = scripts.sub
    if len(sub) == 2 and sub[0].text == r"\substack":
        sub = content(sub[1])
    if not sub:
        raise NotationError(
            "syntax", span, "this operator names no index", r"write `\sum_{n=1}^{N}`"
        )
    upper = sets.read_end(parser, scripts.sup) if scripts.sup else None
    supports: dict[str, Support | None] = {}
    conditions: list[Tokens] = []
    for item in split(sub, (",", "\\\\"))[0]:
        sides, relations = split(item, (*statements.COMPARISONS, r"\in"))
        signs = [relation.text for relation in relations]
        if len(signs) == 2 and set(signs) <= {"<", r"\le"}:
            supports[variable_name(sides[1], span)] = _between(parser, sides, signs)
            continue
        name = variable_name(sides[0], span)
        is_condition = signs not in ([], ["="], [r"\in"])
        if name in supports and not is_condition and (supports[name] or not signs):
            raise NotationError("syntax", span, f"`{name}` is named twice here", "rename one")
        if signs == ["="] or signs == [r"\in"]:
            if signs == ["="] and upper is None:
                raise NotationError("syntax", span, "the upper limit is missing", "add `^{N}`")
            support = (
                Support(sets.read_end(parser, sides[1]), upper, integer=True)
                if signs == ["="] and upper
                else sets.read_support(parser, sides[1], SCALAR)
            )
            supports |= {
                waiting: support for waiting in (*supports, name) if not supports.get(waiting)
            }
            continue
        supports.setdefault(name, None)
        if signs:
            conditions.append(item)
            other = as_written(sides[-1])
            if (
                other
                and parser.scope.has_support(other.whole())
                and not parser.scope.lookup((other.whole(), 0))
            ):
                supports.setdefault(other.whole(), None)
    scope, variables = parser.scope, []
    for name, given in supports.items():
        support = given or declared_support(scope, name, span_of(sub))
        if len(support.values) > 1 and free_in(support.values):  # two of them might be one
            raise unsupported(span_of(sub), "a sum over a set of symbols", "write out its terms")
        if not (support.integer or support.values):
            raise NotationError("no-range", span_of(sub), f"`{name}` is not discrete", "integrate")
        if given is None and not is_scalar(scope.bind(name)[1]):
            raise unsupported(span_of(sub), "a sum over the values of a vector")
        if upper and given and (given.values or given.upper not in (upper, t.INFINITY)):
            message = f"`{name}` has two upper limits here"
            raise NotationError("ambiguous", span, message, "remove the one on top")
        scope, variable = scope.bind(name, shaped=False)
        parser.chain.discrete.add(variable.name)
        variables.append((variable, replace(support, upper=upper or support.upper)))
    inner = parser.over((), scope)
    return _Header(scope, variables, [statements.statement(inner, item) for item in conditions])


def _between(parser: "Parser", sides: list[Tokens], signs: list[str]) -> Support:
    low, high = (sets.read_end(parser, side) for side in sides[::2])
    return sets.integers_between(low, high, signs[0] == "<", signs[1] == "<")


def iterated(parser: "Parser") -> Expr:
    start, is_sum = parser.position, parser.take().text == r"\sum"
    header = _header(parser, parser.limits(), parser.since(start))
    body = parser.product(header.scope)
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
    header = _header(parser, scripts, span)
    if header.conditions or any(s.values or s.upper == t.INFINITY for _, s in header.variables):
        raise unsupported(span, f"`\\{word}` over anything but a finite range of integers")
    body = parser.product(header.scope)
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
    sides, arrows = split(
        scripts.sub, (r"\to", r"\downarrow", r"\searrow", r"\uparrow", r"\nearrow")
    )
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
    support = parser.scope.support(name)
    if end == t.INFINITY and _needs_integers(lower(body), variable, support):
        steps = substitute(lower(body), {variable.name: t.Function("floor", (variable,))})
        return opaque(parser.spelt_since(start), t.Limit(variable, steps, end, 0))
    return t.Limit(variable, body, end, 0 if end in (t.INFINITY, t.MINUS_INFINITY) else side)


def _target(tokens: Tokens, arrow: str) -> tuple[Tokens, int]:
    for ending in ("^+", "^{+}", "+", "+0", "^-", "^{-}", "-", "-0"):
        for count in (1, 2):
            if spell(tokens[-count:]) == ending and (len(tokens) > count or ending[1:] == "0"):
                return tokens[:-count] or tokens[-1:], 1 if "+" in ending else -1
    return tokens, 0 if arrow == r"\to" else 1 if arrow in (r"\downarrow", r"\searrow") else -1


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
