"""Inequalities between integrals, series and means, from those between their bodies."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from gyokan.check.prove.analysis.densities import MARGINAL, place_of, with_value
from gyokan.check.prove.analysis.expectations import MEAN
from gyokan.check.prove.analysis.integrals import INTEGRAL
from gyokan.check.prove.analysis.measures import (
    OPERATORS,
    Measure,
    Written,
    merged,
    peeled,
    under_densities,
)
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert
from gyokan.check.prove.fractions import canonical, divide, invert, is_zero
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import NONNEGATIVE, ONE, POSITIVE, Fact, GiveUp, Poly, term
from gyokan.check.prove.powers import LN, absolute, exp, ln
from gyokan.check.prove.rebuild import atoms_within, is_discrete
from gyokan.check.prove.signs import is_nonnegative, is_positive, scope_of
from gyokan.notation import tree as t
from gyokan.notation.traversal import children

_MOST_WRITTEN = 6
_MOST_ATOMS = 7
_Lemma = partial[Fact]  # gives up where it does not apply


def _pointwise(context: Context, measure: Measure, body: Poly) -> Fact:
    patient = len(body.atoms) <= _MOST_ATOMS
    if not body or not (
        has_signs(context, body, NONNEGATIVE) if patient else is_nonnegative(context, body)
    ):
        raise GiveUp
    strict = is_positive(context, body) and measure.is_filled(context)
    return measure.of(context, body), POSITIVE if strict else NONNEGATIVE


def _logarithmic(context: Context, measure: Measure, weight: Poly, u: Poly) -> Fact:
    """Jensen's inequality for `ln u`, which is Gibbs' where the mean of `u` is 1."""
    mass, total = measure.of(context, weight), measure.of(context, weight * u)
    value = measure.of(context, weight * ln(context, u))
    if is_positive(context, mass) and has_signs(context, total, POSITIVE):
        return mass * ln(context, divide(context, total, mass)) - value, NONNEGATIVE
    return total - mass - value, NONNEGATIVE


def _exponential(context: Context, measure: Measure, weight: Poly, u: Poly) -> Fact:
    if not is_positive(context, mass := measure.of(context, weight)):
        raise GiveUp
    centre = exp(context, divide(context, measure.of(context, weight * u), mass))
    return measure.of(context, weight * exp(context, u)) - mass * centre, NONNEGATIVE


def _triangle(context: Context, measure: Measure, weight: Poly, u: Poly) -> Fact:
    size = absolute(context, measure.of(context, weight * u))
    return measure.of(context, weight * absolute(context, u)) - size, NONNEGATIVE


def _cauchy_schwarz(
    context: Context, measure: Measure, weight: Poly, u: Poly, v: Poly = ONE
) -> Fact:
    a, b, both = (measure.of(context, weight * x * y) for x, y in ((u, u), (v, v), (u, v)))
    return a * b - both * both, NONNEGATIVE


_CONVEX: dict[str, Callable[[Context, Measure, Poly, Poly], Fact]] = {
    "ln": _logarithmic,
    "exp": _exponential,
    "abs": _triangle,
    "square": _cauchy_schwarz,
}


def _factors(tree: t.Expr) -> list[t.Expr]:
    if isinstance(tree, t.Product | t.Negate):
        return [factor for child in children(tree) for factor in _factors(child)]
    return [tree]


def _weighted(context: Context, one: Written) -> Iterator[tuple[str, Poly, Poly]]:
    """The name of a function that is a factor of the body, the other factors, and its argument."""
    factors = _factors(one.tree)
    for place, factor in enumerate(factors):
        if isinstance(factor, t.Power) and factor.exponent == t.TWO:
            name, inner = "square", factor.base
        elif isinstance(factor, t.Function) and factor.name in _CONVEX:
            name, inner = factor.name, factor.arguments[0]
        else:
            continue
        others = t.Product((t.ONE, *factors[:place], *factors[place + 1 :]))
        if is_nonnegative(context, weight := convert(context, others, one.env)):
            yield name, weight, convert(context, inner, one.env)


def _of_written(context: Context, written: list[Written]) -> Iterator[_Lemma]:
    squares = []
    for one in written:
        for way in (1, -1):
            yield partial(_pointwise, context, one.measure, one.body * way)
        if len(one.body.terms) == 1:
            yield partial(_cauchy_schwarz, context, one.measure, ONE, one.body)
        for name, weight, u in _weighted(context, one):
            yield partial(_CONVEX[name], context, one.measure, weight, u)
            if name == "ln":
                yield partial(_logarithmic, context, one.measure, weight, invert(context, u))
            if name == "square":
                squares.append((one.measure, weight, u))
    for a, b in combinations(squares, 2):
        if a[:2] == b[:2]:
            yield partial(_cauchy_schwarz, context, *a, b[2])
    for first, second in combinations(written, 2):
        for way in (1, -1) if first.measure == second.measure else ():
            yield partial(_pointwise, context, first.measure, (first.body - second.body) * way)


def _of_terms(context: Context, poly: Poly) -> Iterator[_Lemma]:
    for measure, body, rest in merged(context, poly):
        yield partial(_pointwise, context, measure, body)
        with suppress(GiveUp):
            if rest and is_positive(context, mass := measure.of(context, ONE)):
                yield partial(_pointwise, context, measure, body + divide(context, rest, mass))
    for measure, weight, g in under_densities(context, poly):
        if len(g.terms) == 1 and all(e % 2 == 0 and e > 0 for _, e in g.leading[0]):
            root = term((atom, e // 2) for atom, e in g.leading[0])
            yield partial(_cauchy_schwarz, context, measure, weight, root)
        scales = [c for monomial, c in g.collect(lambda atom: atom.kind is LN).items() if monomial]
        if scales and is_positive(context, size := absolute(context, scales[0])):
            u = exp(context, canonical(context, divide(context, -g, size)))
            yield partial(_logarithmic, context, measure, weight, u)
    for atom in atoms_within(poly):
        if atom.kind is MEAN and atom.args[1] and not atom.shape:  # a conditional variance
            yield partial(_pointwise, context, Measure((None,)), (atom.args[0] - atom.poly) ** 2)


def _masses(context: Context, poly: Poly) -> Iterator[Fact]:
    """A density has no more mass over part of its support than over all of it."""
    for atom in poly.atoms:
        inner = atom.args[0].atom if atom.kind is INTEGRAL else None
        if inner and inner.kind is MARGINAL and (found := place_of(context, atom.bound[0], inner)):
            if inner.args[1][found[0]] == atom.bound[0].poly and atom.args[1] == found[1][0]:
                yield with_value(context, inner, found[0], None) - atom.poly, NONNEGATIVE


def facts(context: Context, poly: Poly) -> list[Fact]:
    """Those that bear on the sign of the poly."""
    if not any(atom.kind in OPERATORS for atom in atoms_within(poly)):
        return []
    scope, found = scope_of(context, poly), list(_masses(context, poly))
    # A question about one term of a body is not helped by the whole.
    if all(map(is_discrete, scope)):
        trees = [given for given in context.known.written if not isinstance(given[0], t.Marginal)]
        trees = [(tree, env) for tree, env in trees if scope_of(context, *env.values()) <= scope]
        found += _shown(context, poly, trees[-_MOST_WRITTEN:])
    return found


def _shown(context: Context, poly: Poly, trees: list[tuple[t.Expr, Env]]) -> list[Fact]:
    """The signs that a lemma asks about are shown without more of these lemmas."""
    found: list[Fact] = []
    if not context.comparing:
        context.comparing = True
        try:
            written = [one for given in trees if (one := peeled(context, *given))]
            lemmas = [*_of_written(context, written), *_of_terms(context, poly)]
            for lemma in sorted(lemmas, key=lambda lemma: lemma.func is _pointwise):
                with suppress(GiveUp):
                    found.append(lemma())
                    if is_zero(found[-1][0] - poly):
                        return found[-1:]
        finally:
            context.comparing = False
    return found
