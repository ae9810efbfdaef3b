"""Series, each moved to start at 0: closed forms, and one atom for each term that has none."""

from contextlib import suppress

from gyokan.check.prove.analysis.closed_series import closed_series, is_within_radius, telescoped
from gyokan.check.prove.analysis.convergence import DOUBTFUL, is_settled
from gyokan.check.prove.analysis.densities import summed_out
from gyokan.check.prove.analysis.expansions import ends_of, is_summable
from gyokan.check.prove.analysis.linearity import as_letter, moving_with, termwise
from gyokan.check.prove.analysis.rational import partial_fractions
from gyokan.check.prove.analysis.slopes import divides_safely
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert, entered
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import canonical, whole_power
from gyokan.check.prove.gamma import GAMMA
from gyokan.check.prove.goals import is_defined, shown
from gyokan.check.prove.poly import (
    ANY,
    NONZERO,
    ZERO,
    Atom,
    GiveUp,
    Kind,
    Monomial,
    Poly,
    add,
    constant,
    term,
)
from gyokan.check.prove.powers import POWER
from gyokan.check.prove.rebuild import (
    atoms_within,
    binder,
    limits,
    new_variable,
    opened,
    rewrite,
    substitute,
)
from gyokan.check.prove.signs import signs_of
from gyokan.notation import tree as t


def _from_zero(context: Context, index: Atom, body: Poly) -> tuple[Atom, Poly]:
    """With a new index, and with `1/((k+1)(k+2))` and the like in partial fractions."""
    k, parts = new_variable(context, ZERO, None), []
    body = canonical(context, substitute(context, body, {index: k.poly + limits(index)[0]}))
    # Beside a gamma function, a factor such as `1 / (k + a)` may be part of a standard term.
    plain = not any(atom.kind is GAMMA and k in atom.variables for atom in body.atoms)

    def is_linear(atom: Atom) -> bool:
        line = linear_in(atom.args[0], k) if atom.kind.name == "reciprocal" else None
        return atom is k or bool(line and line[0].number and (plain or line[1].number))

    for monomial, rest in body.collect(is_linear).items():
        if any(times.denominator != 1 or times < 0 for _, times in monomial):
            parts.append(term(monomial) * rest)
            continue
        below = {k.poly if a is k else a.args[0]: int(n if a is k else -n) for a, n in monomial}
        fractions = partial_fractions(context, k, below)
        apart = add(top * whole_power(context, base, -n) for top, base, n in fractions)
        parts.append(
            (apart if divides_safely(context, apart, term(monomial)) else term(monomial)) * rest
        )
    return k, add(parts)


def series(context: Context, index: Atom, body: Poly, kind: Kind) -> Poly:
    """`kind` is `SERIES` for the value, or `DOUBT`."""
    known, rest = ZERO, ZERO
    for monomial, outside in body.collect(moving_with(index)).items():
        atom = term(monomial).atom
        if atom and (mass := summed_out(context, index, atom)) is not None:
            known += mass * outside
        else:
            rest += term(monomial) * outside
    k, body = _from_zero(context, index, rest)
    powers = [a.args[1] for a in body.atoms if a.kind is POWER and k in a.args[1].variables]
    if any(exponent == k.poly - 1 for exponent in powers):  # as a derivative leaves it
        return _without_first(context, k, body, 1, kind) + (known if kind is SERIES else ZERO)
    left = {}
    for monomial, outside in body.collect(moving_with(k)).items():
        try:
            known += closed_series(context, k, monomial, outside)
        except GiveUp:
            left[monomial] = outside
    with suppress(GiveUp):
        known, left = known + telescoped(context, k, left), {}
    rest = add(term(monomial) * outside for monomial, outside in left.items())

    def rule(monomial: Monomial) -> Poly:
        if kind is DOUBT and is_summable(context, term(monomial), ends_of(k)[1]):
            return ZERO
        return as_letter(context, monomial, lambda inner: binder(context, kind, (k,), inner))

    if kind is DOUBT and len(left) > 1 and is_summable(context, rest, ends_of(k)[1]):
        return ZERO
    return termwise(context, rest, moving_with(k), rule) + (known if kind is SERIES else ZERO)


def converges(context: Context, index: Atom, body: Poly) -> bool:
    return is_settled(context, series(context, index, body, DOUBT))


def _without_first(context: Context, k: Atom, body: Poly, count: int, kind: Kind) -> Poly:
    """Of a series from 0, with its first terms written out."""
    first = add(substitute(context, body, {k: constant(n)}) for n in range(count))
    later = new_variable(context, constant(count), None)
    rest = series(context, later, substitute(context, body, {k: later.poly}), kind)
    return rest + first if kind is SERIES else rest


def by_shifts(context: Context, poly: Poly) -> Poly:
    """Where a convergent series is another one with a few more terms in front."""
    atoms = [atom for atom in atoms_within(poly) if atom.kind is SERIES]
    for atom in atoms if len(atoms) > 1 else ():
        (k,), (body,) = opened(context, atom)
        for count in range(1, 4) if converges(context, k, body) else ():
            value = _without_first(context, k, body, count, SERIES)
            if {a for a in atoms_within(value) if a.kind is SERIES} <= {*atoms} - {atom}:
                return rewrite(context, poly, {atom: value}.get)
    return poly


def is_analytic_in(context: Context, index: Atom, body: Poly, parameters: frozenset[Atom]) -> bool:
    """Whether the parameters reach it only through power series, within their radius."""
    k, body = _from_zero(context, index, body)
    for monomial, outside in body.collect(moving_with(k)).items():
        if term(monomial).variables.isdisjoint(parameters):
            if not converges(context, k, term(monomial)):
                return False
        else:
            closed_series(context, k, monomial, outside)  # gives up unless it is a standard one
            if not is_within_radius(context, k, monomial):
                return False
    return True


def _signs(context: Context, atom: Atom) -> int:
    (k,), (body,) = opened(context, atom)
    signs = ANY if atom.shape else signs_of(context, body)
    one_sided = signs & NONZERO != NONZERO
    return signs if one_sided and converges(context, k, body) else ANY


SERIES: Kind = Kind("series", lambda c, ks, body: series(c, ks[0], body, SERIES), _signs)
DOUBT: Kind = Kind(DOUBTFUL, lambda c, ks, body: series(c, ks[0], body, DOUBT))


def _of_tree(context: Context, expr: t.Sum, env: Env, kind: Kind) -> Poly:
    index, inner = entered(context, expr, env)
    return series(context, index, convert(context, expr.body, inner), kind)


def _is_one_sided(expr: t.Sum) -> bool:
    return expr.upper == t.INFINITY and expr.lower not in t.ENDLESS


def value(context: Context, expr: t.Sum, env: Env) -> Poly | None:
    context.methods.add("series")
    return _of_tree(context, expr, env, SERIES) if _is_one_sided(expr) else None


def doubt(context: Context, expr: t.Sum, env: Env) -> Poly:
    return _of_tree(context, expr, env, DOUBT)


def defined(context: Context, expr: t.Sum, env: Env) -> bool:
    if not _is_one_sided(expr) or not shown(context, t.Is("integer", expr.lower), env):
        return False
    inner = entered(context, expr, env)[1]
    return is_defined(context, expr.body, inner) and is_settled(context, doubt(context, expr, env))


def _as_exponential(expr: t.BigProduct) -> t.Expr:
    """An endless product of positive factors, by the series of their logarithms."""
    logarithms = t.Sum(expr.variable, t.Function("ln", (expr.body,)), expr.lower, expr.upper)
    return t.Function("exp", (logarithms,))


def product_defined(context: Context, expr: t.BigProduct, env: Env) -> bool:
    return is_defined(context, _as_exponential(expr), env)


def product_value(context: Context, expr: t.BigProduct, env: Env) -> Poly | None:
    known = product_defined(context, expr, env)
    return convert(context, _as_exponential(expr), env) if known else None
