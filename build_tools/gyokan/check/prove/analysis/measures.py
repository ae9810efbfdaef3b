"""Nested integrals, sums and means, seen as one operator that keeps order."""

from collections.abc import Iterator
from dataclasses import dataclass

from gyokan.check.prove.analysis import expectations, integrals, series
from gyokan.check.prove.analysis.definite import orders
from gyokan.check.prove.analysis.densities import MARGINAL, marginal, place_of
from gyokan.check.prove.analysis.totals import has_total, total
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import convert, ends_in, shape_in, variable_for
from gyokan.check.prove.factoring import without
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.goals import is_defined
from gyokan.check.prove.poly import ZERO, Atom, GiveUp, Poly, add, term
from gyokan.check.prove.rebuild import domain, extent, opened, substitute, twin
from gyokan.check.prove.signs import is_nonnegative, is_positive
from gyokan.check.prove.sums import SUM
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar

OPERATORS = (integrals.INTEGRAL, series.SERIES, expectations.MEAN, SUM)


@dataclass(frozen=True)
class Measure:
    """Over each variable's range, outermost first. None takes the mean."""

    layers: tuple[Atom | None, ...]

    def of(self, context: Context, body: Poly) -> Poly:
        """Gives up unless it converges."""
        for x in reversed(self.layers):
            body = canonical(context, body)
            if not (has_total(context, x, body) if x else expectations.converges(context, body)):
                raise GiveUp
            body = total(context, x, body) if x else expectations.mean(context, body)
        return body

    def is_filled(self, context: Context) -> bool:
        """Whether no range is empty."""
        ranges = [extent(x) for x in self.layers if x]
        return all(a is None or b is None or is_positive(context, b - a) for a, b in ranges)


@dataclass(frozen=True)
class Written:
    """What the author put under a measure."""

    measure: Measure
    tree: t.Expr
    env: Env
    body: Poly


def _variable_of(context: Context, tree: t.Ranged, env: Env) -> Atom | None:
    """None if the range may run backwards."""
    lower, upper = ends_in(context, tree, env)
    whole = isinstance(tree, t.Sum)
    if tree.lower == t.INFINITY or tree.upper == t.MINUS_INFINITY or (whole and lower is None):
        return None
    if whole or lower is None or upper is None or is_nonnegative(context, upper - lower):
        return variable_for(
            context, env, lower, upper, whole, shape_in(context, tree.variable, env)
        )
    return None


def peeled(context: Context, tree: t.Expr, env: Env) -> Written | None:
    """The outer integrals, sums and means of a tree, if what is under them is a defined scalar."""
    layers: list[Atom | None] = []
    while isinstance(tree, t.Integral | t.Sum | t.Expectation):
        tree = orders(context, tree, env)[0] if isinstance(tree, t.Integral) else tree
        if isinstance(tree, t.Expectation):
            if tree.given:
                break
            layers.append(None)
        elif x := _variable_of(context, tree, env):
            layers.append(x)
            env = env | {tree.variable.name: x.poly}
        else:
            return None
        tree = tree.body
    if not layers or not is_scalar(tree) or not is_defined(context, tree, env):
        return None
    return Written(Measure(tuple(layers)), tree, env, convert(context, tree, env))


def _operators(poly: Poly) -> Iterator[tuple[Atom, Poly]]:
    """The first in each term that has one, with its coefficient."""
    for monomial, c in poly.terms.items():
        for atom, exponent in monomial:
            if exponent == 1 and atom.kind in OPERATORS:
                yield atom, without(monomial, atom) * c
                break


def merged(context: Context, poly: Poly) -> Iterator[tuple[Measure, Poly, Poly]]:
    """The poly's integrals over one range, or its means, as one body; and the rest of it."""
    groups: dict[tuple[object, ...], list[tuple[Atom, Poly]]] = {}
    for atom, weight in _operators(poly):
        if atom.kind is expectations.MEAN and not atom.args[1]:
            groups.setdefault((), []).append((atom, weight))
        elif atom.kind is series.SERIES or (
            atom.kind is integrals.INTEGRAL and integrals.is_ordered(atom)
        ):
            groups.setdefault(domain(atom.bound[0]), []).append((atom, weight))
    for key, members in groups.items():
        x = twin(context, members[0][0].bound[0]) if key else None
        body = add(
            substitute(context, atom.args[0], {atom.bound[0]: x.poly} if x else {}) * weight
            for atom, weight in members
        )
        yield Measure((x,)), body, poly - add(atom.poly * weight for atom, weight in members)


def _flattened(context: Context, atom: Atom) -> tuple[tuple[Atom, ...], Poly]:
    variables, (body, *_) = opened(context, atom)
    inner = next(_operators(body), None)
    if inner is None or not inner[0].bound or len(body.terms) > 1:
        return variables, body
    more, deeper = _flattened(context, inner[0])
    return variables + more, deeper * inner[1]


def under_densities(context: Context, poly: Poly) -> Iterator[tuple[Measure, Poly, Poly]]:
    """Entropies and the like, as the mean of one function under one joint density.

    This only proposes a measure, a weight and that function.
    """
    standard: dict[tuple[str, int], Atom] = {}
    groups: dict[str, list[tuple[tuple[Poly | None, ...], Poly]]] = {}
    for atom, weight in _operators(poly):
        variables, body = _flattened(context, atom) if atom.bound else ((), ZERO)
        for density, exponent in next(iter(body.terms), ()):
            places = [place_of(context, x, density) for x in variables]
            if density.kind is not MARGINAL or exponent != 1 or None in places:
                continue
            if [found and found[1] for found in places] != [extent(x) for x in variables]:
                continue
            name, renaming = density.args[0], {}
            for x, found in zip(variables, places, strict=True):
                assert found
                if (name, found[0]) not in standard:
                    standard[name, found[0]] = twin(context, x)
                renaming[x] = standard[name, found[0]].poly
            values = substitute(context, density.poly, renaming).atoms[0].args[1]
            rest = substitute(context, divide(context, body, term([(density, 1)])), renaming)
            groups.setdefault(name, []).append((values, rest * weight))
            break
    for name, members in groups.items():
        columns = zip(*[values for values, _ in members], strict=True)
        joint = tuple([next((v for v in column if v is not None), None) for column in columns])
        layers = [standard[key] for key in sorted(standard) if key[0] == name]
        yield Measure(tuple(layers)), marginal(context, name, joint), add(g for _, g in members)
