"""What stands after `\\in`: number sets, spaces of vectors and matrices, intervals, finite sets."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.errors import NotationError, two_readings, unsupported
from gyokan.notation.fitting import shape_error
from gyokan.notation.lowering import lower
from gyokan.notation.scope import REALS, Scope
from gyokan.notation.shapes import Shape, is_scalar, shape_of
from gyokan.notation.sizes import minus, plus, whole_number
from gyokan.notation.syntax.cursor import Scripts
from gyokan.notation.tokens import DOTS, Token, Tokens, by_commas, span_of, spell, split
from gyokan.notation.traversal import free_in, free_names, fresh_variable, plain_name, walk
from gyokan.notation.tree import Comparison, Expr, Span

if TYPE_CHECKING:
    from gyokan.notation.syntax.parser import Parser

Bound = tuple[Comparison, Expr]
_POSITIVE: tuple[Bound, ...] = ((">", t.ZERO),)
_FROM_ZERO: tuple[Bound, ...] = ((">=", t.ZERO),)
_SIGNS = {"": (), ">0": _POSITIVE, "++": _POSITIVE, "+": _POSITIVE, r"\ge0": _FROM_ZERO}


@dataclass(frozen=True)
class Set:
    """`bounds` and `values` hold for each entry."""

    kind: Literal["real", "integer", "symmetric", "definite"] = "real"
    rows: Expr = t.ONE
    columns: Expr = t.ONE
    bounds: tuple[Bound, ...] = ()
    values: tuple[Expr, ...] = ()

    @property
    def support(self) -> Support:
        whole = sorted({n for value in self.values if (n := whole_number(value)) is not None})
        if self.values and len(whole) == len(self.values) == whole[-1] - whole[0] + 1:
            return Support(plus(t.number(whole[0])), plus(t.number(whole[-1])), integer=True)
        support = replace(REALS, integer=self.kind == "integer", values=self.values)
        for bound in self.bounds:  # one from each side at most, so they cannot clash
            support = narrowed(support, bound) or support
        return support

    def conditions_on(self, value: Expr) -> list[Expr]:
        """What membership says beyond kind and shape."""
        if not (self.bounds or self.values):
            return []
        if is_scalar(value):
            equal = tuple(t.Relation("=", value, member) for member in self.values)
            bounded: list[Expr] = [t.Relation(sign, value, end) for sign, end in self.bounds]
            return bounded + ([t.Or(equal)] if equal else [])
        rows, columns = shape_of(value)
        i, j = (fresh_variable(t.Symbol(letter), free_names(value)) for letter in "ij")
        each = self.conditions_on(t.Entry(value, i, t.ONE if columns == t.ONE else j))
        if columns != t.ONE:
            each = [t.ForAll(j, condition, t.ONE, columns) for condition in each]
        return [t.ForAll(i, condition, t.ONE, rows) for condition in each]


def narrowed(support: Support, bound: Bound) -> Support | None:
    """With one more bound; None if that and an earlier one cannot be told apart."""
    sign, end = bound
    if sign in ("=", "!="):
        return support
    from_below = sign in (">", ">=")
    if support.integer and len(sign) == 1:
        end = plus(end, t.ONE) if from_below else minus(end, t.ONE)
    old = support.lower if from_below else support.upper
    if old not in t.ENDLESS:
        gap = whole_number(minus(end, old))
        if gap is None:
            return None
        end = end if (gap > 0) == from_below else old
    return replace(support, lower=end) if from_below else replace(support, upper=end)


def integers_between(low: Expr, high: Expr, after_low: bool, before_high: bool) -> Support:
    low = plus(low, t.ONE) if after_low and low != t.MINUS_INFINITY else low
    return Support(low, minus(high, t.ONE) if before_high and high != t.INFINITY else high, True)


def declared_support(scope: Scope, name: str, span: Span | None) -> Support:
    """For a sum or an integral with no limits."""
    support = scope.support(name)
    if support is None:
        problem = "more than one range" if scope.has_support(name) else "no range"
        message = f"`{name}` has no limits here, and `let` gives it {problem}"
        raise NotationError("no-range", span, message, "write the limits")
    for index in (plain_name(name) for name in free_in(support.trees) if "#" in name):
        if not any(isinstance(found, Expr) for found in scope.lookup((index, 0))):
            raise NotationError("no-range", span, f"the range of `{name}` needs another index")
    return scope.with_bound_ends(support)


def read_end(parser: "Parser", tokens: Tokens) -> Expr:
    """A limit of a sum, an integral or an interval, which may be infinite."""
    infinities = {r"\infty": t.INFINITY, r"+\infty": t.INFINITY, r"-\infty": t.MINUS_INFINITY}
    return infinities.get(spell(tokens)) or parser.read(tokens)


def read_set(parser: "Parser", tokens: Tokens) -> Set:
    cursor = parser.over(tokens)
    head = cursor.take()
    scripts = cursor.limits()
    if spell(scripts.sup) == "+":
        scripts = Scripts(sub=scripts.sup)
    elif head.text == r"\mathbb{R}" and spell(scripts.sub) == "+":
        positive, from_zero = r"\mathbb{R}_{>0}", r"\mathbb{R}_{\ge 0}"
        raise two_readings(span_of(tokens), r"\mathbb{R}_+", positive, from_zero)
    found = _scalars(parser, head, spell(scripts.sub)) if cursor.done else None
    if found is None:
        help = r"use `\mathbb{R}`, `\mathbb{N}`, `\mathbb{S}^D`, an interval or `\{...\}`"
        raise unsupported(span_of(tokens), f"the set `{spell(tokens)}`", help)
    sizes = [read_size(parser, part) for part in split(scripts.sup, (r"\times",))[0] if scripts.sup]
    if found.kind in ("symmetric", "definite"):
        if len(set(sizes)) != 1:
            raise NotationError(
                "syntax", span_of(tokens), "give one size", r"write `\mathbb{S}^{D}`"
            )
        sizes = [sizes[0], sizes[0]]
    if len(sizes) > 2:
        raise unsupported(span_of(tokens), "an array of three dimensions", "declare a family")
    rows, columns = [*sizes, t.ONE, t.ONE][:2]
    return replace(found, rows=rows, columns=columns)


def read_support(parser: "Parser", tokens: Tokens, shape: Shape) -> Support:
    """The set under a sum or an integral whose variable has that shape."""
    found = read_set(parser, tokens)
    if (found.rows, found.columns) != shape or found.kind in ("symmetric", "definite"):
        what = f"a sum or an integral of this variable over `{spell(tokens)}`"
        raise unsupported(span_of(tokens), what, "give each variable its own limits")
    return found.support


def read_size(parser: "Parser", tokens: Tokens) -> Expr:
    size = plus(lower(parser.read(tokens)))
    names = free_names(size)
    is_count = parser.scope.are_integers(names) if names else (whole_number(size) or 0) > 0
    if not is_count or not is_scalar(size):
        message = f"the size `{spell(tokens)}` is not a positive integer"
        raise NotationError("shape", span_of(tokens), message, r"declare it: `D \in \mathbb{N}`")
    return size


def _scalars(parser: "Parser", head: Token, sub: str) -> Set | None:
    match head.text, sub:
        case r"\mathbb{R}" | r"\mathbf{R}", _ if sub in _SIGNS:
            return Set("real", bounds=_SIGNS[sub])
        case (r"\mathbb{N}", "" | "+" | ">0") | (r"\mathbb{Z}", "+" | ">0"):
            return Set("integer", bounds=((">=", t.ONE),))
        case (r"\mathbb{N}", "0") | (r"\mathbb{Z}", r"\ge0"):
            return Set("integer", bounds=_FROM_ZERO)
        case r"\mathbb{Z}", "":
            return Set("integer")
        case r"\mathbb{S}", "" | "++":
            return Set("definite" if sub else "symmetric")
        case r"\{", "":
            return _listed(parser, by_commas(head.inner))
        case "(" | "[", "" if len(ends := by_commas(head.inner)) == 2:
            low, high = (read_end(parser, end) for end in ends)
            bounds: tuple[Bound, ...] = (
                (">" if head.text == "(" else ">=", low),
                ("<" if head.closer == ")" else "<=", high),
            )
            if low == t.INFINITY or high == t.MINUS_INFINITY:
                return None
            return Set(
                bounds=tuple(_scalar(bound) for bound in bounds if bound[1] not in t.ENDLESS)
            )
    return None


def _scalar(bound: Bound) -> Bound:
    if not is_scalar(bound[1]):
        raise shape_error(bound[1], "an end of an interval is a scalar", bound[1])
    return bound


def _listed(parser: "Parser", items: list[Tokens]) -> Set:
    if any(spell(item) == DOTS for item in items):
        low, high = integer_range(parser, items)
        upper: tuple[Bound, ...] = () if high == t.INFINITY else (("<=", high),)
        return Set("integer", bounds=((">=", low), *upper))
    values = tuple(dict.fromkeys(_scalar(("=", parser.read(item)))[1] for item in items))
    return Set(
        "integer" if all(whole_number(v) is not None for v in values) else "real", values=values
    )


def _is_fraction(value: Expr) -> bool:
    return any(isinstance(node, t.Number) and node.value.denominator > 1 for node in walk(value))


def integer_range(parser: "Parser", items: list[Tokens]) -> tuple[Expr, Expr]:
    """The ends of `1, \\dots, N`, `0, 1, \\dots, N`, `1, 2, \\dots` or `1, 2, 3`."""
    dots = [i for i, item in enumerate(items) if spell(item) == DOTS]
    cut = dots[0] if dots else len(items)
    runs = [
        [plus(lower(parser.read(item))) for item in run] for run in (items[:cut], items[cut + 1 :])
    ]
    steps = {minus(b, a) for run in runs for a, b in pairwise(run)}
    values = [value for run in runs for value in run]
    is_whole = all(is_scalar(v) and not _is_fraction(v) for v in values)
    if not runs[0] or steps - {t.ONE} or not is_whole:
        span = span_of([token for item in items for token in item])
        message = "a range goes up through the integers, in steps of 1"
        raise NotationError("syntax", span, message, r"write `1, \dots, N`")
    return runs[0][0], runs[1][-1] if runs[1] else t.INFINITY if dots else runs[0][-1]
