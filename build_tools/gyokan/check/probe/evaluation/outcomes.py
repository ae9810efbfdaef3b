"""Random variables as functions of sources of chance, and the outcomes of those."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import Domain
from gyokan.check.probe.arithmetic.matrices import Value, tabulate
from gyokan.check.probe.arithmetic.meter import Unclear
from gyokan.check.probe.arithmetic.scalars import ZERO, Scalar, primal, reciprocal
from gyokan.check.probe.evaluation.densities import domain_of
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.notation.declarations import Law

_Result = TypeVar("_Result")

# The family of dice that variables without a law are functions of. A die is a list of weights.
DICE = "%dice"
# Holds two or three sources that nothing says are independent, and so are made not to be.
COUPLING = "%coupling"

_SHARES = fmpq(1, 1000), fmpq(3, 7), fmpq(999, 1000)
_STEPS = fmpq(1, 1000), fmpq(3, 7), fmpq(17, 4), fmpq(40)
_WHOLE_STEPS = fmpq(0), fmpq(1), fmpq(2), fmpq(40)


class Unfixed(Exception):
    """A value depends on a source of chance that the scope's outcome leaves open."""

    def __init__(self, source: Member) -> None:
        self.source = source


@dataclass(frozen=True)
class Variate:
    """A function of its `sources`: a `table` over dice, or its own source with a `law`."""

    sources: tuple[Member, ...]
    table: Callable[[tuple[int, ...]], Value] | None = None
    law: Law | None = None
    indices: tuple[tuple[str, Scalar], ...] = ()

    def at(self, scope: Scope) -> Value:
        try:
            drawn = tuple([scope.outcome[source] for source in self.sources])
        except KeyError as missing:
            raise Unfixed(missing.args[0]) from None
        return self.table(drawn) if self.table else drawn[0]


def variate_of(source: Member, scope: Scope) -> Variate:
    name, index = source
    variate: Variate = scope.values[name][index] if index else scope.values[name]
    return variate


def with_outcome(scope: Scope, outcome: dict[Member, Value]) -> Scope:
    inner = scope.binding({})
    inner.outcome = outcome
    return inner


def chances(die: Member, scope: Scope) -> list[Scalar]:
    if scope.reads is not None:
        scope.reads.append(die)
    weights = scope.values[DICE][die[1]]
    scale = reciprocal(sum(weights, ZERO))
    return [weight * scale for weight in weights]


def _spread_over(domain: Domain) -> list[Scalar]:
    """All of a finite set. Otherwise a few ordinary numbers, and one far out towards each end."""
    low, high = domain.low, domain.high
    if domain.values:
        return list(domain.values)
    if low is not None and high is not None:
        return [low + (high - low) * share for share in _SHARES]
    steps = _WHOLE_STEPS if domain.integer else _STEPS
    if low is not None:
        return [low + step for step in steps]
    if high is not None:
        return [high - step for step in steps]
    return [*steps[1:], -steps[1] - 1, -steps[-1]]


def _some_values(source: Member, scope: Scope) -> list[Value]:
    if source[0] == DICE:
        return list(range(len(scope.values[DICE][source[1]])))
    variate = variate_of(source, scope)
    law, inner = variate.law, scope.binding(dict(variate.indices))
    assert law is not None
    numbers = _spread_over(domain_of(law.support, inner))
    size = inner.size(law.variable.rows), inner.size(law.variable.columns)

    def starting_at(first: int) -> Value:
        return tabulate(*size, lambda i, j: numbers[(first + i + 2 * j) % len(numbers)])

    values = map(starting_at, range(len(numbers)))
    density = inner.function_of(law.variable, law.density)
    if not (possible := [value for value in values if primal(density(value)) > 0]):
        raise Unclear
    return possible


def in_every_outcome(compute: Callable[[Scope], _Result], scope: Scope) -> Iterator[_Result]:
    """For every face of each die that it needs, and a few values of each variable with a law."""
    try:
        result = compute(scope)
    except Unfixed as unfixed:
        source = unfixed.source
    else:
        yield result
        return
    while True:
        try:
            values = _some_values(source, scope)
            break
        except Unfixed as parent:
            source = parent.source
    for value in values:
        yield from in_every_outcome(compute, with_outcome(scope, {**scope.outcome, source: value}))
