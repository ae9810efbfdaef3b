"""Concrete stand-ins for an arbitrary density, whose marginals all have closed forms."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import accumulate, product
from operator import add, mul

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.display import show, show_sum
from gyokan.check.probe.arithmetic.domains import POSITIVE, REALS, Domain
from gyokan.check.probe.arithmetic.functions import exp, ln, sqrt
from gyokan.check.probe.arithmetic.matrices import (
    Value,
    determinant,
    entries_of,
    from_rows,
    inverse,
    matrix,
    rows_of,
    tabulate,
    transpose,
)
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    ZERO,
    Scalar,
    primal,
    reciprocal,
)
from gyokan.check.probe.evaluation.profiles import Profile, Shape, parameter_domains, profile
from gyokan.check.probe.evaluation.scope import Scope
from gyokan.check.probe.evaluation.structure import infinite_side
from gyokan.notation.declarations import Support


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


class Mixture:
    """A mixture of products of simple densities.

    `supports` lists those of each variable's entries.
    `numbers` holds, for each component, its weight and then the parameters of each entry.
    """

    def __init__(
        self, supports: list[list[Domain]], shape: Shape, numbers: Sequence[Scalar]
    ) -> None:
        self.supports = supports
        rest = iter(numbers)
        weights, self.components = [], []

        def next_profile(support: Domain) -> Profile:
            return profile(support, [next(rest) for _ in parameter_domains(support)], shape)

        meter.spend(4 * len(numbers))
        for weight in rest:
            weights.append(weight)
            self.components.append([list(map(next_profile, each)) for each in supports])
        self.weights = [weight * reciprocal(sum(weights, ZERO)) for weight in weights]
        self.forget()

    def forget(self) -> None:
        self._last: dict[int, tuple[Value, list[Scalar]]] = {}

    def _factors_at(self, place: int, value: Value) -> list[Scalar]:
        """One variable's part in each component. An integrand asks for the same one many times."""
        last = self._last.get(place)
        if last is None or last[0] is not value or type(value) is fmpq:
            entries = entries_of(value)
            meter.spend(5 * len(entries) * len(self.components))
            if not all(map(Domain.admits, self.supports[place], map(primal, entries))):
                raise Unclear
            factors = [
                reduce(mul, [f.at(x) for f, x in zip(component[place], entries, strict=True)])
                for component in self.components
            ]
            last = self._last[place] = value, factors
        return last[1]

    def __call__(self, values: Sequence[Value | None]) -> Scalar:
        terms: Iterable[Scalar] = self.weights
        for place, value in enumerate(values):
            if value is not None:
                terms = map(mul, terms, self._factors_at(place, value))
        return reduce(add, terms)

    def peaks(self, place: int) -> list[tuple[Scalar, Scalar]]:
        return [peak for each in self.components if (peak := each[place][0].peak) is not None]

    def __str__(self) -> str:
        if all(len(each) == 1 and each[0].values for each in self.supports):
            places = product(*(enumerate(each[0].values) for each in self.supports))
            return show({tuple(i for i, _ in at): self([x for _, x in at]) for at in places})
        spellings = [
            " ".join(factor.spell() for variable in component for factor in variable)
            for component in self.components
        ]
        return show_sum(self.weights, spellings)


class JointNormal:
    """Correlated, and with integrals in closed form in any dimension, though far from generic.

    `numbers` holds the mean and then, row by row, a triangular factor of the covariance.
    """

    def __init__(self, sizes: Sequence[int], numbers: Sequence[Scalar]) -> None:
        count, rest = sum(sizes), iter(numbers)
        self.places = [
            range(end - size, end) for size, end in zip(sizes, accumulate(sizes), strict=True)
        ]
        self.mean = [next(rest) * HALF for _ in range(count)]
        factor = tabulate(
            count,
            count,
            lambda i, j: next(rest) * HALF if j < i else next(rest) if j == i else ZERO,
        )
        self.covariance = rows_of(factor * transpose(factor))
        self.forget()

    def forget(self) -> None:
        self._marginals: dict[tuple[int, ...], tuple[Value, Scalar]] = {}

    @staticmethod
    def domains(count: int) -> list[tuple[tuple[int, int], Domain]]:
        triangle = [
            ((i, j), POSITIVE if i == j else REALS) for i in range(count) for j in range(i + 1)
        ]
        return [((i, -1), REALS) for i in range(count)] + triangle

    def logarithm(self, values: Sequence[Value | None]) -> Scalar:
        given = [
            (span, value)
            for span, value in zip(self.places, values, strict=True)
            if value is not None
        ]
        kept = tuple(i for span, _ in given for i in span)
        if not kept:
            return ZERO
        if kept not in self._marginals:
            part = from_rows([[self.covariance[i][j] for j in kept] for i in kept])
            volume = ln(determinant(part)) + (2 * arb.pi()).log() * len(kept)
            self._marginals[kept] = inverse(part), volume
        precision, volume = self._marginals[kept]
        entries = (entry for _, value in given for entry in entries_of(value))
        offset = matrix(
            len(kept), 1, [x - self.mean[i] for i, x in zip(kept, entries, strict=True)]
        )
        meter.spend(10 + 3 * len(kept))
        return (transpose(offset) * (precision * offset) + volume) * -HALF

    def __call__(self, values: Sequence[Value | None]) -> Scalar:
        return exp(self.logarithm(values))

    def peaks(self, place: int) -> list[tuple[Scalar, Scalar]]:
        i = self.places[place][0]
        return [(primal(self.mean[i]), sqrt(primal(self.covariance[i][i])))]

    def __str__(self) -> str:
        mean = matrix(len(self.mean), 1, self.mean)
        return f"Normal({show(mean)}, {show(from_rows(self.covariance))})"


Density = Mixture | JointNormal
