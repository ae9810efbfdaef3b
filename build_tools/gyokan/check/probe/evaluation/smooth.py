"""A concrete stand-in for an arbitrary smooth function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache, partial, reduce
from operator import itemgetter, mul

from flint import fmpq

from gyokan.check.probe.arithmetic.display import show_list, show_sum
from gyokan.check.probe.arithmetic.functions import exp, power, sin, sqrt, tanh
from gyokan.check.probe.arithmetic.matrices import Value, dot, entries_of, matrix
from gyokan.check.probe.arithmetic.meter import Unclear, meter
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, Scalar


def _bell(u: Sequence[Scalar]) -> Scalar:
    return exp(dot(u, u) * -HALF)


class Form(IntEnum):
    PLAIN = 0
    DECAYING = 1  # so that integrals over everything converge
    POSITIVE = 2  # and decaying, if the coefficients are positive
    LEVELLING = 3  # to a different value at each end, so that a boundary term does not vanish
    SLOW = 4  # falling like 1/u^2, so that it has an integral and u times it has none
    SLOPED = 5  # with a slope that levels off
    GROWING = 6  # faster than a Gaussian falls


Feature = tuple[str, Callable[[Sequence[Scalar]], Scalar]]


@lru_cache(maxsize=32)
def features(count: int, form: Form) -> list[Feature]:
    """What a function of that many numbers is a combination of, each with its spelling."""
    names = ["u"] if count == 1 else [f"u{i + 1}" for i in range(count)]
    slopes = [fmpq(1, i + 1) for i in range(count)]
    ridge, fall = show_sum(slopes, names), fmpq(-count - 1, 2)

    def monomial(*places: int) -> Feature:
        spelling = " ".join(
            names[i] + (f"^{places.count(i)}" if places.count(i) > 1 else "")
            for i in dict.fromkeys(places)
        )
        if len(places) < 2:
            return spelling, itemgetter(*places) if places else lambda u: ONE
        factors = itemgetter(*places)
        return spelling, lambda u: reduce(mul, factors(u))

    def square(i: int, centre: int) -> Feature:
        spelling = f"({show_sum([ONE, fmpq(-centre)], [names[i], ''])})^2"
        return spelling, lambda u: (u[i] - centre) * (u[i] - centre)

    if form is Form.POSITIVE:
        wave: Feature = f"exp(sin({ridge}))", lambda u: exp(sin(dot(slopes, u)))
        return [monomial(), *(square(i, c) for i in range(count) for c in (1, -2)), wave]
    if form is Form.LEVELLING:
        step: Feature = f"tanh({ridge})", lambda u: tanh(dot(slopes, u))
        return [monomial(), step, ("exp(-|u|^2/2)", _bell)]
    if form is Form.SLOPED:
        bend: Feature = "sqrt(1 + |u|^2)", lambda u: sqrt(dot(u, u) + 1)
        return [monomial(), (f"({ridge})", partial(dot, slopes)), bend]
    if form is Form.GROWING:
        return [("exp(|u|^4)", lambda u: exp(dot(u, u) * dot(u, u)))]
    if form is Form.SLOW:
        return [(f"1/(1 + |u|^2)^({count + 1}/2)", lambda u: power(dot(u, u) + 1, fall))]
    return [
        monomial(),
        *map(monomial, range(count)),
        *(monomial(j, i) for i in range(count) for j in range(max(i - 3, 0), i + 1)),
        *(monomial(i, i, (i + 1) % count) for i in range(count)),
        monomial(0, 0, count - 1, count - 1),
        (f"sin({ridge} + 1)", lambda u: sin(dot(slopes, u) + 1)),
    ]


@dataclass(frozen=True)
class SmoothFunction:
    """Linear in `coefficients`, so that a condition on it is easy to solve for them."""

    arity: int
    form: Form
    rows: int
    columns: int
    coefficients: Sequence[Scalar]

    @property
    def _is_damped(self) -> bool:
        return self.form in (Form.DECAYING, Form.POSITIVE)

    @cached_property
    def _by_output(self) -> list[Sequence[Scalar]]:
        width = len(features(self.arity, self.form))
        return [self.coefficients[i : i + width] for i in range(0, len(self.coefficients), width)]

    def __call__(self, arguments: Sequence[Value]) -> Value:
        u = [entry for argument in arguments for entry in entries_of(argument)]
        if len(u) != self.arity:
            raise Unclear
        meter.spend(2 * len(self.coefficients))
        values = [feature(u) for _, feature in features(self.arity, self.form)]
        outputs = [dot(weights, values) for weights in self._by_output]
        value = matrix(self.rows, self.columns, outputs)
        return value * _bell(u) if self._is_damped else value

    def __str__(self) -> str:
        names = [name for name, _ in features(self.arity, self.form)]
        outputs = [show_sum(weights, names) for weights in self._by_output]
        text = outputs[0] if len(outputs) == 1 else show_list(outputs)
        return "u -> " + (f"({text}) exp(-|u|^2/2)" if self._is_damped else text)
