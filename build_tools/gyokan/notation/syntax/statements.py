"""Comparisons, memberships, `and`, `or`, and a trailing range such as `(n = 1, \\dots, N)`."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING

from gyokan.notation import tree as t
from gyokan.notation.declarations import IndexRange, for_all
from gyokan.notation.errors import (
    MOST_NESTING,
    NotationError,
    past_limit,
    two_readings,
    unsupported,
)
from gyokan.notation.fitting import shape_error
from gyokan.notation.scope import Scope
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax import sets
from gyokan.notation.syntax.names import as_written, variable_name
from gyokan.notation.tokens import DOTS, Token, Tokens, by_commas, flatten, span_of, spell, split
from gyokan.notation.tree import Comparison, Expr

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

COMPARISONS: dict[str, Comparison] = {"=": "=", r"\ne": "!=", "<": "<", ">": ">"}
COMPARISONS |= {r"\le": "<=", r"\ge": ">="}
RELATIONS = (*COMPARISONS, r"\in", r"\succ", r"\perp", r"\sim", r"\colon")
_AND = (r"\land", r"\mathrm{and}", r"\mathrm{かつ}", ";")
OR = (r"\lor", r"\mathrm{or}", r"\mathrm{または}")


@dataclass(frozen=True)
class Quantified:
    """A statement's tokens, and the ranges written after it.

    For each `i \\ne j` among those, `apart` has `i = j`: where that holds, nothing is said.
    """

    tokens: Tokens
    scope: Scope
    ranges: dict[str, IndexRange]
    apart: list[Expr]

    def for_all(self, body: Expr) -> Expr:
        body = t.Or((*self.apart, body)) if self.apart else body
        return for_all(list(self.ranges.values()), body)


def quantified(parser: "Parser", tokens: Tokens) -> Quantified:
    items: list[Tokens] = []
    while len(tokens) > 1 and tokens[-1].text == "(" and _is_range(tokens[-1].inner):
        items[:0] = split(tokens[-1].inner, (",", ";"))[0]
        tokens = tokens[:-2] if tokens[-2].text == "," else tokens[:-1]
    parts = by_commas(tokens)
    if len(parts) > 3 and spell(parts[-2]) == DOTS and (start := _range_start(parts)):
        items[:0] = parts[start:]
        tokens = tokens[: sum(len(part) + 1 for part in parts[:start]) - 1]
    scope, ranges, apart = parser.scope, dict[str, IndexRange](), list[Expr]()
    for names, values in _ranges(items):
        if not values:
            (first, second), inner = split(names[0], (r"\ne",))[0], parser.over((), scope)
            apart.append(t.Relation("=", inner.read(first), inner.read(second)))
            continue
        lower, upper = sets.integer_range(parser.over((), scope), values)
        if upper == t.INFINITY:
            raise unsupported(span_of(values[0]), "a range with no end", "define it as a formula")
        for name in map(variable_name, names):
            if name in ranges:
                raise NotationError("syntax", span_of(values[0]), f"`{name}` has two ranges here")
            if len(ranges) == MOST_NESTING:
                raise past_limit(span_of(values[0]), "the number of ranges", MOST_NESTING)
            scope, variable = scope.bind(name, shaped=False)
            ranges[name] = IndexRange(variable, lower, upper)
    return Quantified(tokens, scope, ranges, apart)


def _has(tokens: Tokens, *texts: str) -> bool:
    return any(token.text in texts for token in tokens)


def _is_range(tokens: Tokens) -> bool:
    """`n = 1, \\dots, N` or `n = 1, 2`, and not the two statements `x = 1, y = 2`."""
    parts = [part for part in split(tokens, (",", ";"))[0] if not _has(part, r"\ne")]
    if not all(parts):
        return False
    has_values = any(_has(a, "=") and not _has(b, *RELATIONS) for a, b in pairwise(parts))
    return has_values and (_has(tokens, DOTS) or all(token.kind == "digit" for token in parts[-1]))


def _range_start(parts: list[Tokens]) -> int:
    return next((i for i in range(len(parts) - 1, 0, -1) if _has(parts[i], "=")), 0)


def _ranges(items: list[Tokens]) -> list[tuple[list[Tokens], list[Tokens]]]:
    """The index names of each range, with its values; or an inequation, with none."""
    found: list[tuple[list[Tokens], list[Tokens]]] = []
    waiting: list[Tokens] = []
    for item in items:
        sides = split(item, ("=",))[0]
        values = found[-1][1] if found else []
        is_closed = len(values) > 1 and spell(values[-2]) == DOTS and as_written(item) is not None
        if len(split(item, (r"\ne",))[0]) == 2:
            found.append(([item], []))
        elif len(sides) == 2:
            found.append(([*waiting, sides[0]], [sides[1]]))
            waiting = []
        elif values and not is_closed:
            values.append(item)
        else:
            waiting.append(item)
    if waiting:
        message = f"`{spell(waiting[0])}` has no range"
        raise NotationError("syntax", span_of(waiting[0]), message, r"write `(n = 1, \dots, N)`")
    return found


def statement(parser: "Parser", tokens: Tokens) -> Expr:
    ranged = quantified(parser, tokens)
    body = unquantified(parser.over((), ranged.scope), ranged.tokens)
    return ranged.for_all(body).at(span_of(tokens))


def _joined(kind: type[t.And | t.Or], statements: list[Expr]) -> Expr:
    return statements[0] if len(statements) == 1 else kind(tuple(statements))


def unquantified(parser: "Parser", tokens: Tokens) -> Expr:
    if not tokens:
        raise parser.over(tokens).missing()
    if _has_both_signs(tokens):
        return _for_signs(tokens)(
            tuple(unquantified(parser, _signed(tokens, s)) for s in ("+-", "-+"))
        )
    if _has(tokens, *OR):
        alternatives = split(tokens, OR)[0]
        # Commas bind tighter only where each alternative has them: `x = 1, y = 2 or x = 2, y = 1`.
        if _has(tokens, *_AND) or len({len(clauses(part)) > 1 for part in alternatives}) > 1:
            raise two_readings(span_of(tokens), "A and B or C", "(A and B) or C", "A and (B or C)")
        return _joined(t.Or, [unquantified(parser, part) for part in alternatives])
    return _joined(
        t.And, [s for clause in clauses(tokens) for s in _clause_statements(parser, clause)]
    )


def _has_both_signs(tokens: Tokens) -> bool:
    return _has(list(flatten(tokens)), r"\pm", r"\mp")


def _for_signs(tokens: Tokens) -> type[t.And | t.Or]:
    """`x = \\pm 1` holds for one of the signs, and `x \\ne \\pm 1` for both."""
    signs: set[str] = set()
    is_tied = True  # in `x = \pm 1, y = \pm 2` nothing says that the two signs go together
    for part in split(tokens, OR)[0]:
        signed = [clause for clause in clauses(part) if _has_both_signs(clause)]
        is_tied &= len(signed) < 2 or _has(list(flatten(part)), r"\mp")
        for sides, relations in (split(clause, RELATIONS) for clause in signed):
            is_one_side = sum(map(_has_both_signs, sides)) == 1
            signs |= {relation.text for relation in relations} if is_one_side else {"both sides"}
    if signs == {"="} and is_tied:
        return t.Or
    if signs == {r"\ne"} and not _has(tokens, *OR):
        return t.And
    message = r"it is not clear for which signs of `\pm` this holds"
    help = r"write each case, joined by `\land` or `\lor`"
    raise NotationError("ambiguous", span_of(tokens), message, help)


def _signed(tokens: Tokens, signs: str) -> tuple[Token, ...]:
    chosen = {r"\pm": signs[0], r"\mp": signs[1]}
    return tuple(
        replace(token, text=chosen.get(token.text, token.text), inner=_signed(token.inner, signs))
        for token in tokens
    )


def clauses(tokens: Tokens) -> list[Tokens]:
    """`a, b > 0, c < 1` is `a, b > 0` and `c < 1`."""
    found: list[Tokens] = []
    start = 0
    for i, token in enumerate(tokens):
        if token.text in _AND or (token.text == "," and _has(tokens[start:i], *RELATIONS)):
            found.append(tokens[start:i])
            start = i + 1
    found.append(tokens[start:])
    for left, right in pairwise(found):
        (low, *x), (*y, high) = (split(side, ("<", r"\le"))[0] for side in (left, right))
        if len(x) == len(y) == 1 and as_written(x[0]) and as_written(y[0]):
            if not as_written(low) and not as_written(high):
                both = f"{spell(left)} < {spell(high)}, {spell(low)} < {spell(right)}"
                raise two_readings(span_of(tokens), spell(tokens), both, "two items of `let`")
    return [clause for clause in found if clause]


def _clause_statements(parser: "Parser", tokens: Tokens) -> list[Expr]:
    if len(tokens) == 1 and tokens[0].is_bracket and _has(tokens[0].inner, *RELATIONS):
        return [unquantified(parser, tokens[0].inner)]
    sides, relations = split(tokens, RELATIONS)
    signs = {relation.text for relation in relations}
    if signs == {r"\perp"}:
        return [_independent(parser, sides)]
    if len(relations) == 1 and signs <= {r"\in", r"\succ"}:
        subjects = [parser.read(part) for part in by_commas(sides[0])]
        return [
            s for subject in subjects for s in _membership(parser, subject, relations[0], sides[1])
        ]
    if not signs or not signs <= COMPARISONS.keys():
        message = f"`{spell(tokens)}` is not a statement that can stand here"
        raise NotationError(
            "syntax", span_of(tokens), message, r"use `=`, `\ne`, `<`, `\le` or `\in`"
        )
    for side, relation in zip(sides, [*relations, relations[-1]], strict=True):
        if not side:
            raise NotationError(
                "syntax", relation.span, f"`{relation.text}` lacks a side", "add it"
            )
    values = [[parser.read(part) for part in by_commas(side)] for side in sides]
    return [
        _comparison(parser, COMPARISONS[relation.text], left, right)
        for relation, (lefts, rights) in zip(relations, pairwise(values), strict=True)
        for left in lefts
        for right in rights
    ]


def _comparison(parser: "Parser", sign: Comparison, left: Expr, right: Expr) -> t.Relation:
    left, right = parser.chain.fitter.compare(left, right, ordered=sign not in ("=", "!="))
    span = (left.span[0], right.span[1]) if left.span and right.span else None
    return t.Relation(sign, left, right, span=span)


def _membership(parser: "Parser", value: Expr, relation: Token, tokens: Tokens) -> list[Expr]:
    if relation.text == r"\succ":
        if spell(tokens) not in ("0", r"\mathbf{0}"):
            raise unsupported(relation.span, r"`\succ` with anything but 0")
        parser.fit(t.Trace(value, span=value.span))
        return [t.Is("definite", value) if not is_scalar(value) else t.Relation(">", value, t.ZERO)]
    found = sets.read_set(parser, tokens)
    if not parser.chain.fitter.same_shape(shape_of(value), (found.rows, found.columns)):
        raise shape_error(value, f"this cannot lie in `{spell(tokens)}`", value)
    return member_conditions(value, found) or [t.Is("defined", value)]


def member_conditions(value: Expr, found: sets.Set) -> list[Expr]:
    kind = [] if found.kind == "real" or found.values else [t.Is(found.kind, value)]
    return [*kind, *found.conditions_on(value)]


def _independent(parser: "Parser", sides: list[Tokens]) -> Expr:
    symbols = []
    for side in sides:
        value = parser.read(side)
        if not isinstance(value, t.Symbol) or parser.scope.kind_of(value.name) != "random":
            message = f"`{spell(side)}` is not a random variable"
            raise NotationError(
                "syntax", span_of(side), message, r"declare `X \colon \Omega \to \mathbb{R}`"
            )
        symbols.append(value)
    return t.Independent(tuple(symbols))
