"""When an endless integral or a series may be differentiated term by term.

The standard forms are analytic in their parameters wherever their strict conditions hold. So it is
enough that each term is such a form, or free of the parameters, for all values in an open box.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from gyokan.check.prove.analysis import integrals, series
from gyokan.check.prove.analysis.closed_forms import whole_range
from gyokan.check.prove.analysis.definite import pieces
from gyokan.check.prove.analysis.euler import eulerian
from gyokan.check.prove.analysis.gaussian import over_all_space
from gyokan.check.prove.analysis.linearity import moving_with, termwise
from gyokan.check.prove.analysis.slopes import real_variable
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert, entered, shape_in
from gyokan.check.prove.fractions import is_zero
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import ONE, ZERO, Atom, GiveUp, Monomial, Poly, term
from gyokan.check.prove.rebuild import extent, new_variable, substitute
from gyokan.check.prove.signs import is_nonnegative, is_positive
from gyokan.check.prove.trees import Interchange
from gyokan.notation import tree as t
from gyokan.notation.traversal import bound_by_depth, free_in, free_names, walk


def _around(context: Context, value: Poly, moving: frozenset[str]) -> Atom:
    """A variable over the narrowest open range around the value that the known facts suggest."""
    points, atom = [ZERO, ONE, -ONE], value.atom
    for fact, _ in context.known.facts:
        powers = fact.by_powers(atom) if atom else {}
        if (
            powers.keys() == {0, 1}
            and (weight := powers[1].number)
            and not powers[0].names & moving
        ):
            points.append(powers[0] * (-1 / Fraction(weight)))
    ends: list[Poly | None] = []
    for way in (1, -1):
        best = None
        for point in points:
            inside = not point.variables and is_positive(context, (value - point) * way)
            if inside and (best is None or is_nonnegative(context, (point - best) * way)):
                best = point
        ends.append(best)
    return real_variable(context, *ends)


def _loosened(context: Context, expr: Interchange, env: Env) -> Env:
    """A variable for each symbol that is differentiated by."""
    symbols = {node.name: node for node in walk(expr.operand) if isinstance(node, t.Symbol)}
    loose = {}
    for name in expr.names:
        symbol = symbols.get(name)
        if symbol is None or symbol.indices or name in context.random:
            raise GiveUp
        if shape := shape_in(context, symbol, env):
            loose[name] = new_variable(context, None, None, False, shape).poly
        else:
            loose[name] = _around(
                context, convert(context, symbol, env), frozenset(expr.names)
            ).poly
    return loose


def _has_standard_terms(context: Context, x: Atom, body: Poly, parameters: frozenset[Atom]) -> bool:
    def rule(monomial: Monomial) -> Poly:
        if term(monomial).variables.isdisjoint(parameters):
            allowed = integrals.converges(context, whole_range(x), term(monomial))
        else:
            allowed = _is_standard(context, x, monomial)
        if not allowed:
            raise GiveUp
        return ZERO

    return not termwise(context, body, moving_with(x), rule)


def _is_standard(context: Context, x: Atom, monomial: Monomial) -> bool:
    """Over the range, or over one around it."""
    for wider in _ranges_around(context, x):
        body = substitute(context, term(monomial), {x: wider.poly})
        try:
            if wider.args[1] is wider.args[2] is None:
                parts = body.collect(moving_with(wider))
                if all(over_all_space(context, wider, part) is not None for part in parts):
                    return True
            elif eulerian(context, wider, body) is not None:
                return True
        except GiveUp:
            continue
    return False


def _ranges_around(context: Context, x: Atom) -> Iterator[Atom]:
    yield x
    lower, upper = extent(x)
    if lower is not None and is_nonnegative(context, lower) and (lower or upper is not None):
        yield real_variable(context, ZERO)
    if lower is not None or upper is not None:
        yield real_variable(context)


def _stated_orders(context: Context, operand: t.Expr, name: str) -> Iterator[int]:
    """Of the derivatives that a known equation gives as the integral of the body's."""
    for statement, own in list(context.known.statements):
        if own or not isinstance(statement, t.Relation) or statement.operator != "=":
            continue
        for side, other in permutations((statement.left, statement.right)):
            inner, order = side, 0
            while isinstance(inner, t.Derivative) and isinstance(x := inner.variable, t.Symbol):
                if x.name != name or x.indices:
                    break
                inner, order = inner.body, order + 1
            if not order or bound_by_depth(inner) != bound_by_depth(operand):
                continue
            plain = not any(
                isinstance(node, t.Derivative) and inner in walk(node) for node in walk(other)
            )
            if plain and is_defined(context, other, {}):
                if is_zero(convert(context, side, {}) - convert(context, other, {})):
                    yield order


def _is_stated(context: Context, expr: Interchange, env: Env) -> bool:
    if not expr.order or len(expr.names) > 1 or not free_names(expr.operand).isdisjoint(env):
        return False
    return {*_stated_orders(context, expr.operand, expr.names[0])} >= {*range(1, expr.order + 1)}


def defined(context: Context, expr: Interchange, env: Env) -> bool:
    operand = expr.operand
    if not isinstance(operand, t.Integral | t.Sum):
        return False
    if _is_stated(context, expr, env):
        return True
    if not free_in([operand.lower, operand.upper]).isdisjoint(expr.names):
        if isinstance(operand, t.Sum):
            return False
        # What holds over the whole line holds over any part of it.
        operand = replace(operand, lower=t.MINUS_INFINITY, upper=t.INFINITY)
    loose = _loosened(context, expr, env)
    parameters = frozenset().union(*[value.variables for value in loose.values()])
    if isinstance(operand, t.Sum):
        if not series.defined(context, operand, env | loose):
            return False
        index, inner = entered(context, operand, env | loose)
        if not is_defined(context, operand.body, inner, *expr.names):
            return False
        body = convert(context, operand.body, inner)
        return series.is_analytic_in(context, index, body, parameters)
    for piece in pieces(context, operand, env | loose):
        x = piece.span.variable
        if not piece.span.ordered or not x.variables.isdisjoint(parameters):
            return False
        if not is_defined(context, operand.body, piece.env, *expr.names):
            return False
        body = convert(context, operand.body, piece.env)
        if not _has_standard_terms(context, x, body, parameters):
            return False
    return True
