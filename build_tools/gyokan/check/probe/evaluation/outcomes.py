"""Random variables as functions of sources of chance, and the outcomes of those."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from flint import fmpq

from gyokan.check.probe.arithmetic.matrices import Value, tabulate
from gyokan.check.probe.arithmetic.meter import Unclear
from gyokan.check.probe.arithmetic.scalars import ZERO, Scalar, primal, reciprocal
from gyokan.check.probe.evaluation.densities import domain_of
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.notation.declarations import Law

_Result = TypeVar("_Result")

# The family of dice that variables without a law are functions of. A die is a list of weights.
DICE = "%dice"
# Holds two sources that nothing says are independent, and so are made not to be.
COUPLING = "%coupling"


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


_TYPICAL = [fmpq(p, q) for p, q in ((3, 7), (-9, 5), (17, 4), (1, 1), (0, 1), (2, 1), (-6, 1))]


def _some_values(source: Member, scope: Scope) -> list[Value]:
    if source[0] == DICE:
        return list(range(len(scope.values[DICE][source[1]])))
    variate = variate_of(source, scope)
    law, inner = variate.law, scope.binding(dict(variate.indices))
    assert law is not None
    domain = domain_of(law.support, inner)
    shifted = [end + x for end in (domain.low, domain.high) if end is not None for x in _TYPICAL]
    numbers = list(domain.values) or [
        x for x in _TYPICAL + shifted if domain.admits(x) and x not in (domain.low, domain.high)
    ]
    size = inner.size(law.variable.rows), inner.size(law.variable.columns)
    values = [
        tabulate(*size, lambda i, j, k=k: numbers[(k + i + 2 * j) % len(numbers)])  # type: ignore[misc]
        for k in range(min(len(numbers), 4))
    ]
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
