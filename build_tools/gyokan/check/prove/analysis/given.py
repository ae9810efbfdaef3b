"""The doubts that are settled by a tree's having a value, and those that follow from them."""

from collections.abc import Iterator

from gyokan.check.prove.analysis import definite, expectations, series
from gyokan.check.prove.analysis.convergence import doubts_in
from gyokan.check.prove.analysis.integrals import DOUBT, between, span_of
from gyokan.check.prove.analysis.relating import lies_within, restated
from gyokan.check.prove.context import Context, Env, Universal
from gyokan.check.prove.convert import convert, end_of, variable_for
from gyokan.check.prove.poly import Atom, Poly
from gyokan.check.prove.rebuild import rewrite
from gyokan.check.prove.requirements import is_analytic
from gyokan.notation import tree as t
from gyokan.notation.traversal import children


def doubts_of(
    context: Context, ranges: tuple[Atom, ...], expr: t.Expr, env: Env
) -> Iterator[Universal]:
    """Of the tree and of its parts, inner ones first."""
    if isinstance(expr, t.Integral):
        for order in definite.orders(expr):
            for piece in definite.pieces(context, order, env):
                yield from doubts_of(context, (*ranges, piece.span.variable), order.body, piece.env)
                yield Universal(ranges, definite.over(context, order, piece, DOUBT), 0)
    elif isinstance(expr, t.Sum) and expr.lower != t.MINUS_INFINITY:
        ends = convert(context, expr.lower, env), end_of(context, expr.upper, env)
        index = variable_for(context, env, *ends)
        inner = env | {expr.variable.name: index.poly}
        yield from doubts_of(context, (*ranges, index), expr.body, inner)
        if is_analytic(expr):
            yield Universal(ranges, series.doubt(context, expr, env), 0)
    elif not isinstance(expr, t.Binder | t.Cases | t.Derivative):
        for child in children(expr):
            yield from doubts_of(context, ranges, child, env)
        if isinstance(expr, t.Expectation):
            yield Universal(ranges, expectations.doubt(context, expr, env), 0)


def consequences(context: Context, rows: list[Poly], doubt: Poly) -> Iterator[Poly]:
    """An integral also converges over a part of its range, and in another variable."""
    wanted = [atom for atom in doubts_in(doubt) if atom.kind is DOUBT]
    for row in rows:
        atoms = doubts_in(row)
        if not atoms or any(a.kind is not DOUBT or a.args[1:] != atoms[0].args[1:] for a in atoms):
            continue
        for ends in dict.fromkeys(atom.args[1:] for atom in wanted):
            if ends != atoms[0].args[1:] and lies_within(context, ends, atoms[0]):
                yield rewrite(context, row, {a: _over(context, a, *ends) for a in atoms}.get)
        for atom in wanted:
            for other in atoms:
                for found in restated(context, atom, other):
                    if lies_within(context, (found.lower, found.upper), other):
                        part = _over(context, other, found.lower, found.upper)
                        yield atom.poly - part * found.scale
                        ends = (found.lower, found.upper)
                        yield rewrite(
                            context, row, {a: _over(context, a, *ends) for a in atoms}.get
                        )
                        break


def _over(context: Context, atom: Atom, lower: Poly | None, upper: Poly | None) -> Poly:
    span, body = span_of(context, atom)
    return between(context, span.variable, body, lower, upper, DOUBT)
