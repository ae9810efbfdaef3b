"""Series, each moved to start at 0. A closed form comes from a table of generating functions."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from gyokan.check.prove.analysis.antiderivatives import antiderivative
from gyokan.check.prove.analysis.convergence import DOUBTFUL, is_settled
from gyokan.check.prove.analysis.densities import summed_out
from gyokan.check.prove.analysis.expansions import ends_of, is_summable
from gyokan.check.prove.analysis.linearity import as_letter, moving_with, termwise
from gyokan.check.prove.analysis.rational import partial_fractions
from gyokan.check.prove.analysis.slopes import divides_safely, real_variable, slope
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert, variable_for
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import canonical, divide, factor, from_factors, whole_power
from gyokan.check.prove.functions import FUNCTIONS, bessel_i
from gyokan.check.prove.gamma import GAMMA, gamma, polygamma
from gyokan.check.prove.goals import is_defined, shown
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import (
    ANY,
    HALF,
    NONNEGATIVE,
    NONZERO,
    ONE,
    POSITIVE,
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
from gyokan.check.prove.powers import EXP, POWER, exp, power, root_power
from gyokan.check.prove.rebuild import (
    atoms_within,
    binder,
    new_variable,
    opened,
    rewrite,
    substitute,
)
from gyokan.check.prove.signs import is_positive, signs_of
from gyokan.notation import tree as t

_MOST_DEGREE = 8


@dataclass
class _Term:
    """`weight rate^k k^degree / (k + shift)^order`, times powers of gamma functions."""

    gammas: dict[Poly, int]
    weight: Poly = ONE
    rate: Poly = ONE
    degree: int = 0
    shift: Poly = ZERO
    order: int = 0


def _read(context: Context, k: Atom, monomial: Monomial) -> _Term:
    found = _Term({})
    for atom, times in monomial:
        line = linear_in(atom.args[0], k) if isinstance(atom.args[0], Poly) else None
        if atom.kind is EXP and line and not line[1]:
            found.rate *= exp(context, line[0] * times)
        elif times.denominator != 1:
            raise GiveUp
        elif atom is k and times in range(_MOST_DEGREE):
            found.degree = int(times)
        elif atom.kind is POWER and atom.args[1] == k.poly and k not in atom.args[0].variables:
            found.rate *= whole_power(context, atom.args[0], int(times))
        elif atom.kind is GAMMA and line:
            found.gammas[atom.args[0]] = int(times)
        elif atom.kind.name == "reciprocal" and line and line[0].number and not found.order:
            found.shift, found.order = divide(context, line[1], line[0]), int(times)
            found.weight = whole_power(context, line[0], -found.order)
        else:
            raise GiveUp
    found.rate = canonical(context, found.rate)
    return found


def _signed_root(context: Context, rate: Poly) -> tuple[Poly, int]:
    """`s` and a sign, such that the rate is the sign times `s^2`."""
    scale, factors = factor(context, rate)
    square = from_factors(context, 1, [(base, e // 2) for base, e in factors if e % 2 == 0])
    rest = from_factors(context, scale, [(base, e) for base, e in factors if e % 2])
    for way in (1, -1):
        if is_positive(context, rest * way):
            return square * root_power(context, rest, HALF), way
    raise GiveUp


def _closed(context: Context, k: Atom, monomial: Monomial, outside: Poly) -> Poly:
    """With the coefficient, since that may hold the power of the rate which the sum divides by."""
    found, step = _read(context, k, monomial), 1
    gammas, point, way = dict(found.gammas), found.rate, 1
    if found.order and not gammas and point == ONE and not found.degree:
        return _zeta(context, found) * outside
    if found.order > 1:
        raise GiveUp
    halves = bool(found.order) and found.shift.whole is None
    if halves or gammas in ({k.poly * 2 + 1: -1}, {k.poly + 1: -2}):
        (point, way), step = _signed_root(context, point), 2
    entire = sum(gammas.values()) < 0
    z = real_variable(context) if entire else real_variable(context, -ONE, ONE)
    total = _generating(context, k, gammas, z.poly, way, step)
    if not entire:
        edge = NONNEGATIVE if found.order and not found.degree and not gammas else POSITIVE
        sides = ((1 - found.rate, POSITIVE), (1 + found.rate, edge))
        if not all(has_signs(context, *side) for side in sides):
            raise GiveUp
    for _ in range(found.degree):
        total = slope(context, total, z) * z.poly * Fraction(1, step)
    if not found.order:
        return substitute(context, total, {z: point}) * outside
    raised = (found.shift * step).whole
    if raised not in range(1, _MOST_DEGREE):
        raise GiveUp
    primitive = antiderivative(context, z, total * z.poly ** (raised - 1))
    share = canonical(context, outside * whole_power(context, point, -raised))
    if primitive is None or not divides_safely(context, share, outside):
        raise GiveUp
    start, end = (substitute(context, primitive, {z: x}) for x in (ZERO, point))
    return (end - start) * share * found.weight * step


def _generating(
    context: Context, k: Atom, gammas: dict[Poly, int], z: Poly, way: int, step: int
) -> Poly:
    """The sum of the gamma factors times `(way z^step)^k`."""
    rate, over_factorial = z**step * way, gammas.get(k.poly + 1)
    if not gammas:
        return whole_power(context, 1 - rate, -1)
    if gammas == {k.poly + 1: -1}:
        return exp(context, rate)
    if gammas == {k.poly * 2 + 1: -1}:
        return FUNCTIONS["cosh" if way > 0 else "cos"](context, z)
    if gammas == {k.poly + 1: -2} and way > 0:
        return bessel_i(context, ZERO, z * 2)
    if len(gammas) == 2 and over_factorial == -1:
        ((argument, times),) = [item for item in gammas.items() if item[0] != k.poly + 1]
        shape = argument - k.poly
        if times == 1 and k not in shape.variables and has_signs(context, shape, POSITIVE):
            return gamma(context, shape) * power(context, 1 - rate, -shape)
    raise GiveUp


def _zeta(context: Context, found: _Term) -> Poly:
    """Of `1 / (k + shift)^order`."""
    order = found.order
    if order < 2 or not is_positive(context, found.shift):
        raise GiveUp
    scale = divide(context, found.weight * (-1) ** order, gamma(context, constant(order)))
    return polygamma(context, found.shift, order - 1) * scale


def _telescoped(context: Context, k: Atom, terms: dict[Monomial, Poly]) -> Poly:
    """Harmonic terms that diverge apart, and whose weights add up to 0."""
    found = [(_read(context, k, monomial), outside) for monomial, outside in terms.items()]
    for one, _ in found:
        if one != _Term({}, one.weight, ONE, 0, one.shift, 1) or not is_positive(
            context, one.shift
        ):
            raise GiveUp
    if canonical(context, add(one.weight * outside for one, outside in found)):
        raise GiveUp
    return -add(polygamma(context, one.shift, 0) * one.weight * c for one, c in found)


def _from_zero(context: Context, index: Atom, body: Poly) -> tuple[Atom, Poly]:
    """With a new index, and with `1/((k+1)(k+2))` and the like in partial fractions."""
    k, parts = new_variable(context, ZERO, None), []
    body = canonical(context, substitute(context, body, {index: k.poly + index.args[1]}))

    def is_linear(atom: Atom) -> bool:
        line = linear_in(atom.args[0], k) if atom.kind.name == "reciprocal" else None
        return bool(line and line[0] and line[0].number)

    for monomial, rest in body.collect(is_linear).items():
        below = {atom.args[0]: -int(times) for atom, times in monomial}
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
            known += _closed(context, k, monomial, outside)
        except GiveUp:
            left[monomial] = outside
    with suppress(GiveUp):
        known, left = known + _telescoped(context, k, left), {}
    rest = add(term(monomial) * outside for monomial, outside in left.items())

    def rule(monomial: Monomial) -> Poly:
        if kind is DOUBT and is_summable(context, term(monomial), ends_of(k)[1]):
            return ZERO
        return as_letter(context, monomial, lambda inner: binder(context, kind, (k,), inner))

    if kind is DOUBT and len(left) > 1 and is_summable(context, rest, ends_of(k)[1]):
        return ZERO
    return termwise(context, rest, moving_with(k), rule) + (known if kind is SERIES else ZERO)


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
        for count in range(1, 4) if is_settled(context, series(context, k, body, DOUBT)) else ():
            value = _without_first(context, k, body, count, SERIES)
            if {a for a in atoms_within(value) if a.kind is SERIES} <= {*atoms} - {atom}:
                return rewrite(context, poly, {atom: value}.get)
    return poly


def is_analytic_in(context: Context, index: Atom, body: Poly, parameters: frozenset[Atom]) -> bool:
    """Whether the parameters reach it only through power series, within their radius."""
    k, body = _from_zero(context, index, body)
    for monomial, outside in body.collect(moving_with(k)).items():
        if term(monomial).variables.isdisjoint(parameters):
            if not is_settled(context, series(context, k, term(monomial), DOUBT)):
                return False
        else:
            _closed(context, k, monomial, outside)
            rate = _read(context, k, monomial).rate
            if sum(_read(context, k, monomial).gammas.values()) >= 0:
                if not has_signs(context, 1 - rate * rate, POSITIVE):
                    return False
    return True


def _signs(context: Context, atom: Atom) -> int:
    (k,), (body,) = opened(context, atom)
    signs = ANY if atom.shape else signs_of(context, body)
    one_sided = signs & NONZERO != NONZERO
    return signs if one_sided and is_settled(context, series(context, k, body, DOUBT)) else ANY


SERIES: Kind = Kind("series", lambda c, ks, body: series(c, ks[0], body, SERIES), _signs)
DOUBT: Kind = Kind(DOUBTFUL, lambda c, ks, body: series(c, ks[0], body, DOUBT))


def opened_tree(context: Context, expr: t.Expr, env: Env) -> tuple[Atom, t.Expr, Env]:
    assert isinstance(expr, t.Sum)
    index = variable_for(context, env, convert(context, expr.lower, env), None)
    return index, expr.body, env | {expr.variable.name: index.poly}


def _of_tree(context: Context, expr: t.Expr, env: Env, kind: Kind) -> Poly:
    index, body, inner = opened_tree(context, expr, env)
    return series(context, index, convert(context, body, inner), kind)


def _is_one_sided(expr: t.Expr) -> bool:
    assert isinstance(expr, t.Sum)
    return expr.upper == t.INFINITY and expr.lower not in (t.INFINITY, t.MINUS_INFINITY)


def value(context: Context, expr: t.Expr, env: Env) -> Poly | None:
    context.methods.add("series")
    return _of_tree(context, expr, env, SERIES) if _is_one_sided(expr) else None


def doubt(context: Context, expr: t.Expr, env: Env) -> Poly:
    return _of_tree(context, expr, env, DOUBT)


def defined(context: Context, expr: t.Expr, env: Env) -> bool:
    assert isinstance(expr, t.Sum)
    if not _is_one_sided(expr) or not shown(context, t.Is("integer", expr.lower), env):
        return False
    _, body, inner = opened_tree(context, expr, env)
    return is_defined(context, body, inner) and is_settled(context, doubt(context, expr, env))
