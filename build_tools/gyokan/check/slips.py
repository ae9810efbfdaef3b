"""Small, plausible mistakes in a line: for practice choices, and for testing the checker."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gyokan.check.claim import Claim
from gyokan.check.posing import declared_in
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.fitting import Fitter
from gyokan.notation.lines import read_after
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr, Span

_TRANSPOSE = re.compile(r"\^(?:\{\s*(?:\\mathrm\{T\}|\\top|T)\s*\}|\\mathrm\{T\}|\\top|T)$")
_EXPONENT = re.compile(r"\^(?:\{[^{}]*\}|\w)$")
_TWINS = {r"\sin": r"\cos", r"\cos": r"\sin", r"\sum": r"\prod", r"\prod": r"\sum"}
_Edits = Iterator[tuple[str, Span, str]]


@dataclass(frozen=True)
class Slip:
    """`text` takes the place of `span` in the line."""

    kind: str
    span: Span
    text: str

    def applied(self, tex: str) -> str:
        return tex[: self.span[0]] + self.text + tex[self.span[1] :]


def slips(tex: str, tree: Expr) -> list[Slip]:
    """Some are still right, and some do not parse: only the checker can tell."""
    rules = (_signs, _numbers, _terms, _factors, _scripts, _limits)
    edits = (edit for node in walk(tree) if node.span for rule in rules for edit in rule(tex, node))
    return list(dict.fromkeys(Slip(*edit) for edit in edits if edit[2] != tex[slice(*edit[1])]))


def with_line(claim: Claim, before: Expr, tex: str, scope: Scope) -> Claim | None:
    """The claim of a one-step line, were it written so; None if that cannot be read."""
    goal = claim.goal
    if not isinstance(goal, t.Relation | t.Iff | t.Implies | t.Proportional | t.UpToConstant):
        return None
    try:
        after = read_after(before, tex, scope).links[-1].tree
        right = lower(Fitter().compare(before, after, ordered=False)[1])
    except NotationError:
        return None
    is_declared = free_names(right) <= declared_in(claim).keys()
    return replace(claim, goal=replace(goal, right=right)) if is_declared else None


def _text(tex: str, node: Expr) -> str:
    return tex[slice(*node.span)] if node.span else ""


def _signs(tex: str, node: Expr) -> _Edits:
    if isinstance(node, t.Add):
        for above, term in pairwise(node.terms):
            if above.span and term.span:
                at = (
                    term.span[0]
                    if isinstance(term, t.Negate)
                    else tex.rfind("+", above.span[1], term.span[0])
                )
                if at >= 0 and tex[at] in "+-":
                    yield "sign", (at, at + 1), "+" if tex[at] == "-" else "-"
    elif isinstance(node, t.Negate) and node.span and tex[node.span[0]] == "-":
        if not re.search(r"[\w)\]}|!]\s*$", re.sub(r"\\\w+$", "", tex[: node.span[0]].rstrip())):
            yield "sign", (node.span[0], node.span[0] + 1), ""


def _numbers(tex: str, node: Expr) -> _Edits:
    if isinstance(node, t.Number) and node.span and _text(tex, node).isdigit():
        yield (
            "factor",
            node.span,
            {"1": "2", "2": "4", "4": "2", "9": "3"}.get(str(node.value), str(node.value + 1)),
        )
    elif isinstance(node, t.Quotient) and node.span and _text(tex, node).startswith(r"\frac"):
        top, bottom = _text(tex, node.numerator), _text(tex, node.denominator)
        if top and bottom:
            yield (
                "inversion",
                node.span,
                bottom
                if top == "1" and not isinstance(node.denominator, t.Add)
                else rf"\frac{{{bottom}}}{{{top}}}",
            )


def _terms(tex: str, node: Expr) -> _Edits:
    if isinstance(node, t.Add):
        for above, term in pairwise(node.terms):
            if above.span and term.span:
                yield "dropped term", (above.span[1], term.span[1]), ""


def _factors(tex: str, node: Expr) -> _Edits:
    if not isinstance(node, t.Product):
        return
    for factor in node.factors:
        if factor.span and isinstance(factor, t.Number | t.Symbol | t.Quotient | t.Power):
            yield "dropped factor", factor.span, " "
    for left, right in pairwise(node.factors):
        if left.span and right.span and not is_scalar(left) and not is_scalar(right):
            yield "order", (left.span[0], right.span[1]), f"{_text(tex, right)} {_text(tex, left)}"


def _scripts(tex: str, node: Expr) -> _Edits:
    assert node.span is not None
    start, written = node.span[0], _text(tex, node)
    if isinstance(node, t.Transpose | t.Power):
        is_transpose = isinstance(node, t.Transpose)
        if found := (_TRANSPOSE if is_transpose else _EXPONENT).search(written):
            yield (
                "transpose" if is_transpose else "exponent",
                (start + found.start(), node.span[1]),
                "",
            )
    elif isinstance(node, t.Function | t.Sum | t.BigProduct):
        if (found := re.match(r"\\[a-z]+", written)) and found[0] in _TWINS:
            yield "function", (start, start + found.end()), _TWINS[found[0]]
    if isinstance(node, t.Entry) and node.row.span and node.column.span:
        between = tex[node.row.span[1] : node.column.span[0]]
        yield (
            "index",
            (node.row.span[0], node.column.span[1]),
            _text(tex, node.column) + between + _text(tex, node.row),
        )
    elif isinstance(node, t.Symbol | t.Entry):
        for index in node.indices if isinstance(node, t.Symbol) else (node.row,):
            if index.span and len(_text(tex, index)) == 1:
                yield "index", index.span, "2" if index == t.ONE else "1"


def _limits(tex: str, node: Expr) -> _Edits:
    if isinstance(node, t.Sum | t.BigProduct) and node.span and node.upper.span:
        start, end = node.upper.span
        if node.span[0] < start and end <= node.span[1] and node.upper != t.INFINITY:
            shorter = f"{tex[start:end]}-1"
            yield "limit", node.upper.span, shorter if tex[start - 1] == "{" else f"{{{shorter}}}"
