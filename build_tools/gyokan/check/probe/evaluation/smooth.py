"""A concrete stand-in for an arbitrary smooth function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, reduce
from operator import mul

from flint import fmpq

from gyokan.check.probe.arithmetic.display import show_list, show_sum
from gyokan.check.probe.arithmetic.functions import exp, sin
from gyokan.check.probe.arithmetic.matrices import Value, entries_of, matrix
from gyokan.check.probe.arithmetic.meter import Unclear, meter
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, ZERO, Scalar


def _dot(weights: Sequence[Scalar], values: Sequence[Scalar]) -> Scalar:
    return sum(map(mul, weights, values), ZERO)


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
