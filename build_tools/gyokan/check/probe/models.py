"""Concrete stand-ins for arbitrary functions, densities and random variables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, reduce
from itertools import product
from operator import mul
from typing import TypeVar

from flint import arb, fmpq

from gyokan.check.probe.display import show, show_list, show_sum
from gyokan.check.probe.domains import POSITIVE, Domain
from gyokan.check.probe.functions import absolute, exp, power, sin, sqrt
from gyokan.check.probe.matrices import Value, entries_of, matrix, tabulate
from gyokan.check.probe.meter import Unclear, Undefined, meter
from gyokan.check.probe.scalars import HALF, ONE, ZERO, Scalar, primal, reciprocal
from gyokan.check.probe.scope import Member, Scope
from gyokan.check.probe.structure import infinite_side
from gyokan.notation.declarations import Law, Support

_Result = TypeVar("_Result")


def _dot(weights: Sequence[Scalar], values: Sequence[Scalar]) -> Scalar:
    return sum(map(mul, weights, values), ZERO)


# Functions


class Form(IntEnum):
    PLAIN = 0
    DECAYING = 1  # so that integrals over everything converge
    POSITIVE = 2  # and decaying, if the coefficients are positive


Feature = tuple[str, Callable[[Sequence[Scalar]], Scalar]]


@cache
def features(count: int, form: Form) -> list[Feature]:
    """What a function of that many numbers is a combination of, each with its spelling."""
    names = ["u"] if count == 1 else [f"u{i + 1}" for i in range(count)]
    slopes = [fmpq(1, i + 1) for i in range(count)]
    ridge = show_sum(slopes, names)

    def monomial(*places: int) -> Feature:
        spelling = " ".join(
            names[i] + (f"^{places.count(i)}" if places.count(i) > 1 else "")
            for i in dict.fromkeys(places)
        )
        return spelling, lambda u: reduce(mul, [u[i] for i in places], ONE)

    def square(i: int, centre: int) -> Feature:
        spelling = f"({show_sum([ONE, fmpq(-centre)], [names[i], ''])})^2"
        return spelling, lambda u: (u[i] - centre) * (u[i] - centre)

    if form is Form.POSITIVE:
        wave: Feature = f"exp(sin({ridge}))", lambda u: exp(sin(_dot(slopes, u)))
        return [monomial(), *(square(i, c) for i in range(count) for c in (1, -2)), wave]
    return [
        monomial(),
        *map(monomial, range(count)),
        *(monomial(j, i) for i in range(count) for j in range(max(i - 3, 0), i + 1)),
        *(monomial(i, i, (i + 1) % count) for i in range(count)),
        monomial(0, 0, count - 1, count - 1),
        (f"sin({ridge} + 1)", lambda u: sin(_dot(slopes, u) + 1)),
    ]


@dataclass(frozen=True)
class SmoothFunction:
    """Linear in `coefficients`, so that a condition on it is easy to solve for them."""

    arity: int
    form: Form
    rows: int
    columns: int
    coefficients: Sequence[Scalar]

    def _by_output(self) -> list[Sequence[Scalar]]:
        width = len(features(self.arity, self.form))
        return [self.coefficients[i : i + width] for i in range(0, len(self.coefficients), width)]

    def __call__(self, arguments: Sequence[Value]) -> Value:
        u = [entry for argument in arguments for entry in entries_of(argument)]
        if len(u) != self.arity:
            raise Unclear
        meter.spend(2 * len(self.coefficients))
        values = [feature(u) for _, feature in features(self.arity, self.form)]
        outputs = [_dot(weights, values) for weights in self._by_output()]
        value = matrix(self.rows, self.columns, outputs)
        return value if self.form is Form.PLAIN else value * exp(_dot(u, u) * -HALF)

    def __str__(self) -> str:
        names = [name for name, _ in features(self.arity, self.form)]
        outputs = [show_sum(weights, names) for weights in self._by_output()]
        text = outputs[0] if len(outputs) == 1 else show_list(outputs)
        return "u -> " + (text if self.form is Form.PLAIN else f"({text}) exp(-|u|^2/2)")


# Densities


def domain_of(support: Support, scope: Scope) -> Domain:
    if support.values:
        return Domain(values=tuple(map(scope.value, support.values)))
    low, high = (
        None if infinite_side(end) else scope.value(end) for end in (support.lower, support.upper)
    )
    if support.integer and low is not None and high is not None:
        values = tuple(map(fmpq, scope.between(support.lower, support.upper)))
        if not values:
            raise Undefined
        return Domain(values=values)
    return Domain(low, high, integer=support.integer)


_CENTRE = Domain(fmpq(-3, 2), fmpq(3, 2))
_RATE = Domain(HALF, fmpq(2))


def parameter_domains(support: Domain) -> list[Domain]:
    """The parameters of a density of one number on that support."""
    if support.values:
        return [POSITIVE] * len(support.values)
    if support.low is None and support.high is None and not support.integer:
        return [_CENTRE, _RATE]
    return [_RATE, _RATE] if support.low is not None and support.high is not None else [_RATE]


def _simple_density(support: Domain, parameters: Sequence[Scalar], x: Scalar) -> Scalar:
    if not support.admits(primal(x)):
        raise Unclear
    if support.values:
        place = next(i for i, value in enumerate(support.values) if not primal(x) != value)  # noqa: SIM202
        return parameters[place] * reciprocal(sum(parameters, ZERO))
    low, high, rate = support.low, support.high, parameters[-1]
    if low is not None and high is not None:
        share, tilt = (x - low) * reciprocal(high - low), parameters[0]
        mass = (high - low) * (1 + tilt * HALF + rate * fmpq(1, 3))
        return (1 + tilt * (1 - share) + rate * share * share) * reciprocal(mass)
    distance = x - low if low is not None else high - x if high is not None else x
    if support.integer:
        ratio = reciprocal(rate + 1)
        mass = 1 + ratio if low is None and high is None else ONE
        return power(ratio, absolute(distance)) * (1 - ratio) * reciprocal(mass)
    if low is None and high is None:
        distance = x - parameters[0]
        return exp(distance * distance * (rate * -HALF)) * sqrt(rate * (1 / (2 * arb.pi())))
    return exp(-(rate * distance)) * rate


def _spell_density(support: Domain, parameters: Sequence[Scalar]) -> str:
    shown = [show(parameter) for parameter in parameters]
    if support.values:
        return show_list([show(each / sum(parameters, ZERO)) for each in parameters])
    if support.low is not None and support.high is not None:
        return (
            f"Normalised(1 + {shown[0]} (1 - s) + {shown[1]} s^2, s from 0 to 1 across the range)"
        )
    if support.integer:
        return f"Geometric(ratio {show(1 / (parameters[0] + 1))})"
    if len(parameters) == 2:
        return f"Normal({shown[0]}, {show(1 / parameters[1])})"
    return f"Exponential(rate {shown[0]})"


class Mixture:
    """A mixture of products of simple densities, so that every marginal has a closed form.

    `supports` lists those of each variable's entries. `numbers` holds, for each component, its
    weight and then the parameters of each entry.
    """

    def __init__(self, supports: list[list[Domain]], numbers: Sequence[Scalar]) -> None:
        self.supports = supports
        rest = iter(numbers)
        weights, self.components = [], []
        for weight in rest:
            weights.append(weight)
            self.components.append(
                [[[next(rest) for _ in parameter_domains(s)] for s in each] for each in supports]
            )
        self.weights = [weight * reciprocal(sum(weights, ZERO)) for weight in weights]

    def __call__(self, values: Sequence[Value | None]) -> Scalar:
        terms = list(self.weights)
        for place, (value, supports) in enumerate(zip(values, self.supports, strict=True)):
            for i, x in enumerate([] if value is None else entries_of(value)):
                meter.spend((8 + len(supports[i].values)) * len(terms))
                for c, component in enumerate(self.components):
                    terms[c] = terms[c] * _simple_density(supports[i], component[place][i], x)
        return sum(terms, ZERO)

    def __str__(self) -> str:
        if all(len(each) == 1 and each[0].values for each in self.supports):
            places = product(*(enumerate(each[0].values) for each in self.supports))
            return show({tuple(i for i, _ in at): self([x for _, x in at]) for at in places})
        spellings = [
            " ".join(
                _spell_density(support, parameters)
                for supports, by_entry in zip(self.supports, component, strict=True)
                for support, parameters in zip(supports, by_entry, strict=True)
            )
            for component in self.components
        ]
        return show_sum(self.weights, spellings)


# Random variables

# The family of dice that variables without a law are functions of. A die is a list of weights.
DICE = "%dice"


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
    if not (possible := [value for value in values if density(value) > 0]):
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
