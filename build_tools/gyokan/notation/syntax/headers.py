"""What stands under and over a sum, a product or a maximum: its indices and their conditions."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.errors import NotationError, unsupported
from gyokan.notation.scope import REALS, Scope
from gyokan.notation.shapes import SCALAR, is_scalar
from gyokan.notation.sizes import minus, whole_number
from gyokan.notation.syntax import members, sets, statements
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.syntax.names import as_written, variable_name
from gyokan.notation.tokens import Tokens, content, span_of, split
from gyokan.notation.traversal import free_in
from gyokan.notation.tree import Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

# Each index's own limits, or None where it takes the range that `let` gives its name.
_Indices = dict[str, Support | None]


@dataclass(frozen=True)
class Header:
    scope: Scope
    variables: list[tuple[t.Symbol, Support]]
    conditions: list[Expr]

    def read_body(self, parser: "Parser") -> Expr:
        body = parser.product(self.scope)
        for variable, _ in self.variables:
            members.need_one_spelling(parser, variable, body, body.span)
        return body


def read_header(parser: "Parser", scripts: Scripts, span: Span) -> Header:
    sub = scripts.sub
    if len(sub) == 2 and sub[0].text == r"\substack":
        sub = content(sub[1])
    if not sub:
        message = "this operator names no index"
        raise NotationError("syntax", span, message, r"write `\sum_{n=1}^{N}`")
    upper = sets.read_end(parser, scripts.sup) if scripts.sup else None
    indices, written_conditions = _indices(parser, sub, upper, span)
    scope, variables, under = parser.scope, [], span_of(sub)
    for name, given in indices.items():
        support = given or sets.declared_support(scope, name, under)
        if len(support.values) > 1 and free_in(support.values):  # two of them might be one
            raise unsupported(under, "a sum over a set of symbols", "write out its terms")
        if not (support.integer or support.values):
            raise NotationError("no-range", under, f"`{name}` is not discrete", "integrate")
        if given is None and not is_scalar(scope.bind(name)[1]):
            raise unsupported(under, "a sum over the values of a vector")
        if upper and (support.values or (given and given.upper not in (upper, t.INFINITY))):
            message = f"`{name}` has two upper limits here"
            raise NotationError("ambiguous", span, message, "remove the one on top")
        scope, variable = scope.bind(name, shaped=False)
        parser.chain.discrete.add(variable.name)
        variables.append((variable, replace(support, upper=upper or support.upper)))
    inner = parser.over((), scope)
    conditions = [statements.statement(inner, item) for item in written_conditions]
    for position, ((variable, support), given) in enumerate(
        zip(variables, indices.values(), strict=True)
    ):
        for condition in conditions if given is None else ():
            if isinstance(condition, t.Relation) and condition.left == variable:
                support = _widened(support, (condition.operator, condition.right))
                variables[position] = variable, support
    return Header(scope, variables, conditions)


def _indices(
    parser: "Parser", sub: Tokens, upper: Expr | None, span: Span
) -> tuple[_Indices, list[Tokens]]:
    """The indices that are bound, outermost first, and conditions on them such as `j \\ne k`."""
    indices: _Indices = {}
    conditions: list[Tokens] = []
    for item in split(sub, (",", "\\\\"))[0]:
        sides, relations = split(item, (*statements.COMPARISONS, r"\in"))
        signs = [relation.text for relation in relations]
        if len(signs) == 2 and set(signs) <= {"<", r"\le"}:
            low, high = (sets.read_end(parser, side) for side in sides[::2])
            between = sets.integers_between(low, high, signs[0] == "<", signs[1] == "<")
            indices[variable_name(sides[1], span)] = between
            continue
        name = variable_name(sides[0], span)
        if signs not in ([], ["="], [r"\in"]):
            conditions.append(item)
            for index in _compared_indices(parser.scope, name, sides[-1], indices):
                indices.setdefault(index, None)
            continue
        if name in indices and (indices[name] or not signs):
            raise NotationError("syntax", span, f"`{name}` is named twice here", "rename one")
        indices[name] = None
        if signs:  # in `i, j = 1` the limits are for both
            support = _limits(parser, signs[0], sides[1], upper, span)
            indices = {index: given or support for index, given in indices.items()}
    return indices, conditions


def _limits(parser: "Parser", sign: str, tokens: Tokens, upper: Expr | None, span: Span) -> Support:
    if sign == r"\in":
        return sets.read_support(parser, tokens, SCALAR)
    if upper is None:
        raise NotationError("syntax", span, "the upper limit is missing", "add `^{N}`")
    return Support(sets.read_end(parser, tokens), upper, integer=True)


def _compared_indices(scope: Scope, name: str, right: Tokens, named: _Indices) -> list[str]:
    """`i < j` binds `i`, and also `j` if that has a range and no value here.

    Under a sum over `i`, it then binds `j` alone.
    """
    written = as_written(right)
    other = written.whole() if written else ""
    if not scope.has_support(other) or scope.lookup((other, 0)):
        return [name]
    is_bound = any(isinstance(found, t.Symbol) for found in scope.lookup((name, 0)))
    return [other] if is_bound and name not in named else [name, other]


def _widened(declared: Support, bound: sets.Bound) -> Support:
    """`\\sum_{n \\ge 0}` starts at 0, even where `let` starts `n` at 1."""
    own = sets.narrowed(replace(REALS, integer=True), bound) or REALS
    if (whole_number(minus(declared.lower, own.lower)) or 0) > 0:
        return replace(declared, lower=own.lower)
    if (whole_number(minus(own.upper, declared.upper)) or 0) > 0:
        return replace(declared, upper=own.upper)
    return declared
