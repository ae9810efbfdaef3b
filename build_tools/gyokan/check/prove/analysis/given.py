"""The doubts that are settled by a tree's having a value, and those that follow from them."""

from collections.abc import Iterator
from itertools import product

from gyokan.check.prove.analysis import definite, expectations, series
from gyokan.check.prove.analysis.convergence import doubts_in, is_settled, only_doubt
from gyokan.check.prove.analysis.densities import MARGINAL, finite_places, summed_out, with_value
from gyokan.check.prove.analysis.equivalents import equivalent
from gyokan.check.prove.analysis.integrability import is_integrable
from gyokan.check.prove.analysis.integrals import (
    DOUBT,
    INTEGRAL,
    between,
    bounds,
    converges,
    integral,
    span_of,
)
from gyokan.check.prove.analysis.substitution import lies_within, restated
from gyokan.check.prove.context import Context, Env, Universal
from gyokan.check.prove.convert import entered
from gyokan.check.prove.fractions import divide
from gyokan.check.prove.poly import NULL, Atom, Poly, term
from gyokan.check.prove.rebuild import End, domain, is_discrete, new_variable, rewrite, substitute
from gyokan.check.prove.signs import is_nonzero
from gyokan.check.prove.trees import is_analytic
from gyokan.notation import tree as t
from gyokan.notation.traversal import children


def doubts_of(
    context: Context, ranges: tuple[Atom, ...], expr: t.Expr, env: Env
) -> Iterator[Universal]:
    """Of the tree and of its parts, inner ones first."""
    if isinstance(expr, t.Integral):
        for order in definite.orders(context, expr, env):
            for piece in definite.pieces(context, order, env):
                if piece.span.ordered:  # else the variable also takes values beyond the ends
                    inside = (*ranges, piece.span.variable)
                    yield from doubts_of(context, inside, order.body, piece.env)
                yield Universal(ranges, definite.over(context, order, piece, DOUBT), NULL)
    elif isinstance(expr, t.Sum) and expr.lower not in t.ENDLESS:
        index, inner = entered(context, expr, env)
        yield from doubts_of(context, (*ranges, index), expr.body, inner)
        if is_analytic(expr):
            yield Universal(ranges, series.doubt(context, expr, env), NULL)
    elif not isinstance(expr, t.Binder | t.Cases | t.Derivative):
        for child in children(expr):
            yield from doubts_of(context, ranges, child, env)
        if isinstance(expr, t.Expectation):
            yield Universal(ranges, expectations.doubt(context, expr, env), NULL)


def consequences(context: Context, rows: list[Poly], doubt: Poly) -> Iterator[Poly]:
    """More doubts that are settled, given that the rows are, of those that bear on this one."""
    wanted = [atom for atom in doubts_in(doubt) if atom.kind is DOUBT]
    for row in dict.fromkeys(rows):
        atoms = doubts_in(row)
        if (single := only_doubt(context, row)) and single.kind is DOUBT:
            if found := equivalent(context, *span_of(context, single)):
                yield integral(context, *found, DOUBT, exchange=False)
        if atoms and all(a.kind is DOUBT and _range_of(a) == _range_of(atoms[0]) for a in atoms):
            yield from _lower_moments(context, row, atoms[0])
            yield from _elsewhere(context, row, atoms, wanted)
    for atom in wanted:
        rules = (_is_between_squares, _is_a_section, _is_a_conditional_square, _is_a_mixture)
        if any(rule(context, atom) for rule in rules):
            yield atom.poly


def _range_of(atom: Atom) -> tuple[object, ...]:
    return bounds(atom), domain(atom.bound[0])


def _elsewhere(
    context: Context, row: Poly, atoms: list[Atom], wanted: list[Atom]
) -> Iterator[Poly]:
    """An integral also converges over a part of its range, and in another variable."""

    def restricted(lower: End, upper: End) -> Poly:
        return rewrite(context, row, {a: _over(context, a, lower, upper) for a in atoms}.get)

    for ends in dict.fromkeys(bounds(atom) for atom in wanted):
        if ends != bounds(atoms[0]) and lies_within(context, ends, atoms[0]):
            yield restricted(*ends)
    for atom, other in product(wanted, atoms):
        for found in restated(context, atom, other) if atom is not other else ():
            if lies_within(context, (found.lower, found.upper), other):
                yield atom.poly - _over(context, other, found.lower, found.upper) * found.scale
                yield restricted(found.lower, found.upper)
                break


def _weighted(context: Context, atom: Atom, like: Atom) -> tuple[Poly, Poly] | None:
    """A density with a finite mass, and the rest of the body, in the other's variable."""
    span = span_of(context, like)[0]
    body = substitute(context, atom.args[0], {atom.bound[0]: span.variable.poly})
    for density in body.atoms if not atom.shape else ():
        if density.kind is MARGINAL and is_integrable(context, span, ((density, 1),)):
            return density.poly, divide(context, body, density.poly)
    return None


def _moment(context: Context, like: Atom, body: Poly) -> Poly:
    return integral(context, span_of(context, like)[0], body, DOUBT)


def _lower_moments(context: Context, row: Poly, like: Atom) -> Iterator[Poly]:
    """If a polynomial in one function has a mean, so has each power up to its degree."""
    terms = [(term(m).atom, c) for m, c in row.collect(lambda a: a.kind is DOUBT).items()]
    found = [(atom, _weighted(context, atom, like), c) for atom, c in terms if atom]
    parts = [(atom, *pair, c) for atom, pair, c in found if pair]
    if len(parts) != len(terms) or len({weight for _, weight, _, _ in parts}) != 1:
        return
    powers = {rest.leading[0]: c for _, _, rest, c in parts}
    if all(len(m) == 1 and m[0][1] in range(1, 9) for m in powers):
        if len({m[0][0] for m in powers}) == 1:
            top = max(powers, key=lambda m: m[0][1])
            for degree in range(1, int(top[0][1]) + 1) if is_nonzero(context, powers[top]) else ():
                yield _moment(context, like, parts[0][1] * top[0][0].poly ** degree)


def _is_between_squares(context: Context, atom: Atom) -> bool:
    """`|f g|` is at most the mean of `f^2` and `g^2`."""
    found = _weighted(context, atom, atom)
    factors = found[1].leading[0] if found else ()
    return (
        found is not None
        and [exponent for _, exponent in factors] == [1, 1]
        and all(
            is_settled(context, _moment(context, atom, found[0] * f.poly**2)) for f, _ in factors
        )
    )


def _is_a_section(context: Context, atom: Atom) -> bool:
    """A mean under a marginal gives one under the joint, for almost all of another variable."""
    span, body = span_of(context, atom)
    for other in sorted(atom.variables, key=lambda variable: variable.rank):
        moving = [inner for inner in body.atoms if other in inner.variables]
        if not is_discrete(other) and len(moving) == 1 and [*body.by_powers(moving[0])] == [1]:
            if (mass := summed_out(context, other, moving[0])) is not None:
                return converges(context, span, body.by_powers(moving[0])[1] * mass)
    return False


def _is_a_conditional_square(context: Context, atom: Atom) -> bool:
    """The square of a conditional mean is at most the conditional mean of the square."""
    span, body = span_of(context, atom)
    for inner in body.atoms:
        if inner.kind is INTEGRAL and [*body.by_powers(inner)] == [2]:
            found = _weighted(context, inner, inner)
            inside = span_of(context, inner)[0]
            mass = found and summed_out(context, inside.variable, found[0].atoms[0])
            if found and mass and body * mass == inner.poly**2:
                squared = found[0] * found[1] ** 2
                return converges(context, inside, squared) and converges(
                    context, span, integral(context, inside, squared, INTEGRAL)
                )
    return False


def _is_a_mixture(context: Context, atom: Atom) -> bool:
    """A mixture of finitely many densities has a mean just when each of them has."""
    if (found := _weighted(context, atom, atom)) is None:
        return False
    density, span = found[0].atoms[0], span_of(context, atom)[0]
    for place, lower, upper in finite_places(context, density):
        # The same index each time, so that a question which leads to itself is seen to.
        index = new_variable(context, lower, upper, label="component")
        value = index.poly if density.args[1][place] is None else None
        if index in atom.variables and value is not None:
            continue
        if converges(context, span, with_value(context, density, place, value) * found[1]):
            return True
    return False


def _over(context: Context, atom: Atom, lower: End, upper: End) -> Poly:
    span, body = span_of(context, atom)
    return between(context, span.variable, body, lower, upper, DOUBT)
