"""Expectations: sums over dice, and moments or integrals of the variables that have a law."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, reduce
from itertools import combinations
from math import prod
from operator import add

from flint import fmpq

from gyokan.check.probe.arithmetic import lattice
from gyokan.check.probe.arithmetic.matrices import Value, equal, matrix
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO, Scalar, compare, reciprocal
from gyokan.check.probe.evaluation.algebra import total
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.outcomes import (
    COUPLING,
    DICE,
    Unfixed,
    Variate,
    chances,
    variate_of,
    with_outcome,
)
from gyokan.check.probe.evaluation.scope import Member, Rules, Scope, remembered
from gyokan.check.probe.evaluation.structure import Names, is_conditional
from gyokan.notation import tree as t
from gyokan.notation.declarations import Law
from gyokan.notation.traversal import cached_on_node, free_names, map_children
from gyokan.notation.tree import Expr

_MOST_DEGREE = 8
_BUMP_CENTRE = t.Quotient(t.number(10), t.number(13))  # where no law is likely to be centred
_TILT_SCALE = t.Symbol("%scale")
_UNTILTED = "%untilted"


@t.node
class Supposing(Expr):
    """The mean of the body over what is still open, once `source` has come out as `value`."""

    source: Member
    value: Expr
    body: Expr


def _fixing(scope: Scope, fixed: dict[Member, Value]) -> Scope:
    return with_outcome(scope, {**scope.outcome, **fixed})


@lru_cache(maxsize=256)
def _mean_tree(law: Law, body: Expr) -> Expr:
    """The mean under the law of a body in the law's variable."""
    weighted, support = t.Product((law.density, body)), law.support
    if support.values:
        return t.Add(tuple(t.At(law.variable, weighted, value) for value in support.values))
    kind = t.Sum if support.integer else t.Integral
    return kind(law.variable, weighted, support.lower, support.upper)


def _law_and_scope(source: Member, scope: Scope) -> tuple[Law, Scope]:
    variate = variate_of(source, scope)
    assert variate.law is not None
    return variate.law, scope.binding(dict(variate.indices))


def _variable(source: Member, scope: Scope) -> t.Symbol:
    return _law_and_scope(source, scope)[0].variable


def _mean_under_law(source: Member, body: Expr, scope: Scope) -> Value:
    """Of a body in the variable of the source's law."""
    law, inner = _law_and_scope(source, scope)
    # Memory knows nothing of the laws behind a random symbol.
    inner = inner if body == t.ONE else inner.with_own_memory()
    return inner.paid_value(_mean_tree(law, body))


def _check_total(source: Member, scope: Scope) -> None:
    """Parameters for which the density is no density give no random variable to speak of."""
    try:
        mass = _mean_under_law(source, t.ONE, scope)
    except Undefined:
        raise Unclear from None
    tied = meter.tied
    if meter.allows_ties and compare(mass, ONE) != 0:
        raise Unclear
    meter.tied = tied


def _random_names(expr: Expr, scope: Scope) -> Names:
    def is_random(value: object) -> bool:
        if isinstance(value, dict):
            return any(map(is_random, list(value.values())[:1]))
        return isinstance(value, Variate)

    return frozenset(name for name in free_names(expr) if is_random(scope.values.get(name)))


def _has_parents(source: Member, scope: Scope) -> bool:
    law, inner = _law_and_scope(source, scope)
    return bool(_random_names(law.density, inner) - {law.variable.name})


@cached_on_node
def _sealed(expr: Expr) -> Expr:
    """The tree with a constant in place of each plain expectation, to read its degree from."""
    if isinstance(expr, t.Expectation):
        return t.Function("abs", (expr,)) if expr.given else t.ONE
    return map_children(expr, _sealed)


def _replacing(expr: Expr, name: str, variable: t.Symbol) -> Expr:
    if isinstance(expr, t.Symbol) and expr.name == name:
        return variable
    if isinstance(expr, t.Expectation) or name not in free_names(expr):
        return expr
    return map_children(expr, lambda child: _replacing(child, name, variable))


def _power_product(variable: t.Symbol, orders: Sequence[int]) -> Expr:
    """binomial(x1, k1) binomial(x2, k2) ..., as a polynomial in the variable's entries."""
    factors: list[Expr] = []
    for place, order in enumerate(orders):
        entry = t.Entry(variable, t.number(place + 1), t.ONE) if len(orders) > 1 else variable
        for i in range(order):
            factors.append(t.Quotient(t.Add((entry, t.number(-i))), t.number(i + 1)))
    return t.Product(tuple(factors))


def _sources_read(body: Expr, scope: Scope) -> list[Member]:
    """The open sources with a law that a polynomial body reads, whatever their values."""
    fixed: dict[Member, Value] = {}
    while True:
        try:
            _fixing(scope, fixed).paid_value(body)
            return [source for source in fixed if source[0] != DICE]
        except Unfixed as unfixed:
            source = unfixed.source
        if source[0] == DICE:
            fixed[source] = 0
        else:
            law, inner = _law_and_scope(source, scope)
            rows = inner.size(law.variable.rows)
            fixed[source] = matrix(rows, 1, [ZERO] * rows)


def _polynomial_mean(body: Expr, most: int, sources: list[Member], scope: Scope) -> Value:
    spans, count = [], 0
    for source in sources:
        law, inner = _law_and_scope(source, scope)
        _check_total(source, scope)
        spans.append(slice(count, count := count + inner.size(law.variable.rows)))

    @cache
    def moment(source: Member, orders: tuple[int, ...]) -> Scalar:
        if not any(orders):
            return ONE
        return _mean_under_law(source, _power_product(_variable(source, scope), orders), scope)

    def joint_moment(orders: tuple[int, ...]) -> Scalar:
        return prod(
            moment(source, orders[span]) for source, span in zip(sources, spans, strict=True)
        )

    def terms() -> Iterator[Value]:
        lattice.pay_for_rule(count, most)
        for point, weight in lattice.rule(count, most, joint_moment):
            columns = ([fmpq(k) for k in point[span]] for span in spans)
            values = (matrix(len(column), 1, column) for column in columns)
            yield _mean(body, _fixing(scope, dict(zip(sources, values, strict=True)))) * weight

    return reduce(add, terms())


def _over_law(body: Expr, source: Member, scope: Scope) -> Value:
    names = _random_names(sealed := _sealed(body), scope)
    most = degree(sealed, names)
    if most is not None and most <= _MOST_DEGREE:
        sources = _sources_read(body, scope)
        if not any(_has_parents(each, scope) for each in sources):
            return _polynomial_mean(body, most, sources, scope)
    if isinstance(body, t.Add):
        return reduce(add, (_mean(term, scope) for term in body.terms))
    try:
        _check_total(source, scope)
    except Unfixed as parent:
        return _over(body, parent.source, scope)
    variable = _variable(source, scope)
    if names == {source[0]} and not source[1] and not is_conditional(body):
        # In plain sight of the integral, which can then find its kinks.
        return _mean_under_law(source, _replacing(body, source[0], variable), scope)
    return _mean_under_law(source, Supposing(source, variable, body), scope)


def _over(body: Expr, source: Member, scope: Scope) -> Value:
    if source[0] != DICE:
        return _over_law(body, source, scope)
    faces = enumerate(chances(source, scope))
    return reduce(add, (_mean(body, _fixing(scope, {source: face})) * p for face, p in faces))


def _mean(body: Expr, scope: Scope) -> Value:
    """Over the sources that the scope's outcome leaves open."""
    meter.spend(6)
    try:
        return scope.paid_value(body)
    except Unfixed as unfixed:
        source = unfixed.source
    return _over(body, source, scope)


def _dice_outcomes(
    compute: Callable[[Scope], Value], scope: Scope
) -> Iterator[tuple[Value, Scope, Scalar]]:
    try:
        value = compute(scope)
    except Unfixed as unfixed:
        die = unfixed.source
    else:
        yield value, scope, ONE
        return
    if die[0] != DICE:
        raise Unclear
    for face, chance in enumerate(chances(die, scope)):
        for value, inner, rest in _dice_outcomes(compute, _fixing(scope, {die: face})):
            yield value, inner, chance * rest


def _conditional(expr: t.Expectation, scope: Scope) -> Value:
    known = [scope.value(each) for each in expr.given]
    fixed: dict[Member, Value] = {}
    others = []
    for each, value in zip(expr.given, known, strict=True):
        if isinstance(each, t.Symbol) and _random_names(each, scope):
            source = each.name, scope.index(each.indices)
            if variate_of(source, scope).law is not None:
                if _has_parents(source, scope):
                    raise Unclear  # its value says something about theirs
                fixed[source] = value
                continue
        others.append((each, value))

    def agrees(inner: Scope) -> bool:
        return all(equal(inner.paid_value(each), value) for each, value in others)

    outcomes = _dice_outcomes(agrees, with_outcome(scope, fixed))
    cases = [(inner, chance) for agreed, inner, chance in outcomes if agreed]
    weighted = reduce(add, (_mean(expr.body, inner) * chance for inner, chance in cases))
    return weighted * reciprocal(sum((chance for _, chance in cases), ZERO))


@lru_cache(maxsize=64)
def _tilted_law(law: Law) -> tuple[Expr, Law]:
    """A bump between 0 and 1, and the law reweighted by it, apart from a normalising factor."""
    x = law.variable
    centre = t.Product((_BUMP_CENTRE, t.Filled(1, x.rows, x.columns)))
    offset = t.difference(x, centre)
    square = t.Trace(t.MatrixProduct((t.Transpose(offset), offset)))
    bump = t.Function("exp", (t.Quotient(square, t.number(-2)),))
    return bump, replace(law, density=t.Product((law.density, bump, _TILT_SCALE)))


def _tilt(source: Member, scope: Scope) -> tuple[object, Scalar]:
    """The source reweighted by a bump, and the mean of that bump."""
    if source[0] == DICE:
        first, *rest = chances(source, scope)
        return [ONE] + [ZERO] * len(rest), first
    variate = variate_of(source, scope)
    assert variate.law is not None
    bump, law = _tilted_law(variate.law)
    mean = _mean_under_law(source, bump, scope)
    indices = (*variate.indices, (_TILT_SCALE.name, reciprocal(mean)))
    return replace(variate, law=law, indices=indices), mean


def _unconditional(expr: t.Expectation, scope: Scope) -> Value:
    """Coupled sources have the joint law p(a) q(b) ... (1 + f(a) g(b) ...), for centred bumps.

    Each keeps its own law, and of three, each two stay independent.
    """
    start = with_outcome(scope, {})
    plain = _mean(expr.body, start)
    coupled = scope.values.get(COUPLING)
    if not coupled or coupled[0][0] not in free_names(expr):
        return plain
    if len(_random_names(expr.body, scope)) < 2:
        return plain
    tilts = {source: _tilt(source, start) for source in coupled}
    untilted = {name: scope.values[name] for name, _ in coupled}
    excess = plain * (-1) ** len(coupled)
    for count in range(1, len(coupled) + 1):
        for chosen in combinations(coupled, count):
            inner = start.binding({_UNTILTED: untilted})
            for source in chosen:
                inner = inner.binding(inner.changed(source, tilts[source][0]))
            excess = excess + _mean(expr.body, inner) * (-1) ** (len(coupled) - count)
    return total([plain, excess * prod(mean for _, mean in tilts.values())])


_plain = remembered(_unconditional, by_outcome=False)


def _expectation(expr: t.Expectation, scope: Scope) -> Value:
    if expr.given:
        return _conditional(expr, scope)
    # One inside another is under the true law, however the outer one is being reweighted.
    untilted = scope.values.get(_UNTILTED)
    return _plain(expr, scope.binding({**untilted, _UNTILTED: None}) if untilted else scope)


RULES: Rules = {
    t.Expectation: _expectation,
    Supposing: lambda expr, scope: _mean(
        expr.body, _fixing(scope, {expr.source: scope.value(expr.value)})
    ),
}
