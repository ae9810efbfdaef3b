"""Integrals as they are written: the range is cut wherever the integrand changes its formula."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from gyokan.check.prove.analysis.closed_forms import Span, cuts_within, root_of
from gyokan.check.prove.analysis.densities import MARGINAL
from gyokan.check.prove.analysis.integrals import INTEGRAL, converges, integral, span_between
from gyokan.check.prove.context import Context, Env, remembered
from gyokan.check.prove.convert import convert, end_of, shape_in, variable_for
from gyokan.check.prove.fractions import canonical, factor
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import ZERO, Atom, GiveUp, Kind, Monomial, Poly, add
from gyokan.check.prove.rebuild import extent
from gyokan.check.prove.signs import is_nonzero
from gyokan.check.prove.sums import SUM
from gyokan.check.prove.totality import survives_emptiness
from gyokan.check.prove.trees import literal
from gyokan.check.prove.trigonometry import COS, SIN, pi
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import children, free_in, free_names, walk


@dataclass(frozen=True)
class Piece:
    span: Span
    way: int  # -1 if the written integral runs backwards over it
    env: Env  # with the variable


def orders(context: Context, expr: t.Integral, env: Env) -> list[t.Integral]:
    """A double integral under a joint density converges absolutely, so has either order.

    The one that follows the density's own order of variables comes first.
    """
    inner = expr.body
    if not isinstance(inner, t.Integral) or inner.variable.name == expr.variable.name:
        return [expr]
    names = [expr.variable.name, inner.variable.name]
    if not free_in([inner.lower, inner.upper, expr.lower, expr.upper]).isdisjoint(names):
        return [expr]
    for density in [node for node in walk(inner.body) if isinstance(node, t.Marginal)]:
        found = [v.name for v in density.values if isinstance(v, t.Symbol) and v.name in names]
        if set(found) == set(names):
            if not _is_weighted(context, expr, tuple(env.items())):
                break
            other = replace(inner, body=replace(expr, body=inner.body))
            return [expr, other] if found[0] == names[0] else [other, expr]
    return [expr]


@remembered
def _is_weighted(context: Context, expr: t.Integral, values: tuple[tuple[str, Poly], ...]) -> bool:
    """Whether each term of a multiple integral keeps densities of the two outer variables."""
    env, variables = dict(values), []
    body: t.Expr = expr
    while isinstance(body, t.Integral):
        shape = shape_in(context, body.variable, env)
        variables.append(variable_for(context, env, None, None, False, shape))
        env[body.variable.name], body = variables[-1].poly, body.body
    with context.supposing():  # the body may have no value, so nothing is to be learnt from it
        terms = canonical(context, convert(context, body, env)).terms
    return all(_weighted_in(monomial).issuperset(variables[:2]) for monomial in terms)


def _weighted_in(monomial: Monomial) -> frozenset[Atom]:
    """The variables of the densities that are factors, also under a sum or an integral."""
    found: frozenset[Atom] = frozenset()
    for atom, exponent in monomial:
        if exponent > 0 and atom.kind is MARGINAL:
            found |= atom.variables
        elif exponent > 0 and atom.kind in (SUM, INTEGRAL):
            found |= _weighted_in(atom.args[0].leading[0])
    return found


def _bends(expr: t.Expr, name: str) -> Iterator[t.Expr]:
    """What vanishes where the formula changes, or else has no value."""
    if name not in free_names(expr):
        return
    match expr:
        case t.Function("abs" | "sign", (x,)):
            yield x
        case t.Function("max" | "min", (a, b)) | t.Relation(_, a, b):
            yield t.difference(a, b)
        case t.Quotient(_, x) | t.Function("ln", (x,)):
            yield x
        case t.Power(base, exponent) if (literal(exponent) or -1) < 0:
            yield base
    bound = expr.variable.name if isinstance(expr, t.Binder) else ""
    for child in children(expr):
        yield from (bend for bend in _bends(child, name) if bound not in free_names(bend))


def _zeros(context: Context, x: Atom, poly: Poly) -> Iterator[Poly]:
    for base, _ in factor(context, poly)[1]:
        atom = base.atom
        if atom and atom.kind in (SIN, COS):
            for turns in range(-4, 5) if None not in extent(x) else ():
                angle = pi(context) * (turns + Fraction(atom.kind is COS, 2))
                yield from root_of(context, x, atom.args[0] - angle)
        elif atom and atom.kind.name in ("abs", "radicand"):
            yield from _zeros(context, x, atom.args[0])
        elif atom and atom.kind.name == "ln":
            yield from root_of(context, x, atom.args[0] - 1)
        else:
            yield from root_of(context, x, base)


def pieces(context: Context, expr: t.Integral, env: Env) -> list[Piece]:
    """Of an integral whose finite ends have values."""
    lower, upper, way, name = expr.lower, expr.upper, 1, expr.variable.name
    if lower == upper and lower in t.ENDLESS:
        return []
    if lower == t.INFINITY or upper == t.MINUS_INFINITY:
        lower, upper, way = upper, lower, -1
    shape = shape_in(context, expr.variable, env)

    def make(start: Poly | None, end: Poly | None) -> Atom:
        return variable_for(context, env, start, end, False, shape)

    ends = end_of(context, lower, env), end_of(context, upper, env)
    span, turned = span_between(context, *ends, make)
    x, inner = span.variable, env | {name: span.variable.poly}
    points: list[Poly] = []
    if span.ordered and not shape:
        bends = [bend for bend in _bends(expr.body, name) if is_scalar(bend)]
        for bend in dict.fromkeys(bends):
            if name in free_names(bend) and _is_plain(bend) and is_defined(context, bend, inner):
                points += _zeros(context, x, convert(context, bend, inner))
    cuts = [span.lower, *cuts_within(context, x, points), span.upper]
    spans = [Span(make(a, b), a, b) for a, b in pairwise(cuts)]
    return [
        Piece(part, way * turned, env | {name: part.variable.poly})
        for part in (spans if len(spans) > 1 else [span])
    ]


def _is_plain(expr: t.Expr) -> bool:
    return not any(isinstance(node, t.Binder | t.Marginal | t.Apply) for node in walk(expr))


def over(context: Context, expr: t.Integral, piece: Piece, kind: Kind) -> Poly:
    """The integral over one piece, or what is in doubt about it."""
    span = piece.span
    length = None if span.lower is None or span.upper is None else span.upper - span.lower
    if length == ZERO:
        return ZERO
    body = convert(context, expr.body, piece.env)
    may_be_empty = length is not None and not is_nonzero(context, length)
    if may_be_empty and not survives_emptiness(context, body, span.variable):
        raise GiveUp
    return integral(context, span, body, kind) * piece.way


def value(context: Context, expr: t.Integral, env: Env) -> Poly:
    context.methods.add("integrals")
    expr = orders(context, expr, env)[0]
    return add(over(context, expr, piece, INTEGRAL) for piece in pieces(context, expr, env))


def _has_ends(context: Context, expr: t.Integral, env: Env) -> bool:
    finite = [end for end in (expr.lower, expr.upper) if end not in t.ENDLESS]
    return bool(finite or expr.lower != expr.upper) and all(
        is_defined(context, end, env) for end in finite
    )


def defined(context: Context, expr: t.Integral, env: Env) -> bool:
    if not _has_ends(context, expr, env):
        return False
    expr = orders(context, expr, env)[0]
    return all(
        is_defined(context, expr.body, piece.env)
        and converges(context, piece.span, convert(context, expr.body, piece.env))
        for piece in pieces(context, expr, env)
    )
