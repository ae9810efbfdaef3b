"""Densities of one number on each kind of support, of which an arbitrary density is built."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.display import show, show_list, show_sum
from gyokan.check.probe.arithmetic.domains import POSITIVE, REALS, Domain
from gyokan.check.probe.arithmetic.functions import exp, power, sqrt
from gyokan.check.probe.arithmetic.meter import meter
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    ONE,
    ZERO,
    Scalar,
    certain_sign,
    primal,
    reciprocal,
)


class Shape(IntEnum):
    """Mixtures of plain profiles all share traits: off the whole line, they are all convex."""

    PLAIN = 0
    HEAVY = 1  # with no mean
    HUMPED = 2


class Profile(NamedTuple):
    """With the centre and the width of its peak, if it has one."""

    at: Callable[[Scalar], Scalar]
    spell: Callable[[], str]
    peak: tuple[Scalar, Scalar] | None = None


def parameter_domains(support: Domain) -> list[Domain]:
    if support.values:
        return [POSITIVE] * len(support.values)
    if support.low is None and support.high is None and not support.integer:
        return [REALS, POSITIVE]
    return [POSITIVE] * (1 + (support.low is not None and support.high is not None))


def profile(support: Domain, parameters: Sequence[Scalar], shape: Shape) -> Profile:
    if support.values:
        return _table(support, parameters)
    if support.integer:
        return _on_integers(support, parameters[0], shape)
    if len(parameters) == 1:
        return _on_ray(support, parameters[0], shape)
    if support.low is None:
        return _bell(parameters[0], parameters[1], heavy=shape is Shape.HEAVY)
    return _on_interval(support.low, support.high, parameters, humped=shape is Shape.HUMPED)


def _table(support: Domain, weights: Sequence[Scalar]) -> Profile:
    scale = reciprocal(sum(weights, ZERO))
    chances = [weight * scale for weight in weights]

    def at(x: Scalar) -> Scalar:
        meter.spend(len(chances) // 4)
        pairs = zip(support.values, chances, strict=True)
        return next(chance for value, chance in pairs if not certain_sign(x - value))

    return Profile(at, lambda: show_list(list(map(show, chances))))


def _on_interval(low: Scalar, high: Scalar, parameters: Sequence[Scalar], humped: bool) -> Profile:
    (first, second), per_length = parameters, reciprocal(high - low)
    scale = per_length * reciprocal(1 + first * (8 if humped else HALF) + second * fmpq(1, 3))

    def at(x: Scalar) -> Scalar:
        s = (x - low) * per_length
        part = power(s * (1 - s), fmpq(4)) * 5040 if humped else 1 - s
        return (1 + first * part + second * s * s) * scale

    def spell() -> str:
        terms = ["", "5040 s^4 (1 - s)^4" if humped else "(1 - s)", "s^2"]
        curve = show_sum([ONE, first, second], terms)
        return f"Normalised({curve}, s going from 0 to 1 over the range)"

    return Profile(at, spell)


def _bell(shift: Scalar, rate: Scalar, heavy: bool) -> Profile:
    # Ordinary numbers give peaks that overlap, which quadrature takes in one piece.
    centre = shift * HALF
    width = reciprocal(sqrt(primal(rate)))
    height = sqrt(rate) * (1 / (arb.pi() if heavy else (2 * arb.pi()).sqrt()))
    fall = rate * -HALF

    def at(x: Scalar) -> Scalar:
        square = power(x - centre, fmpq(2))
        return (reciprocal(square * rate + 1) if heavy else exp(square * fall)) * height

    def spell() -> str:
        if heavy:
            return f"Cauchy({show(centre)}, scale {show(width)})"
        return f"Normal({show(centre)}, {show(1 / rate)})"

    return Profile(at, spell, (primal(centre), width))


def _on_ray(support: Domain, rate: Scalar, shape: Shape) -> Profile:
    end, way = (support.high, -rate) if support.low is None else (support.low, rate)

    def at(x: Scalar) -> Scalar:
        s = (x - end) * way
        if shape is Shape.HEAVY:
            return power(s + 1, fmpq(-2)) * rate
        if shape is Shape.HUMPED:  # a tenth of the plain one, and the rest Gamma(8)
            return exp(-s) * (power(s, fmpq(7)) * fmpq(1, 5600) + fmpq(1, 10)) * rate
        return exp(-s) * rate

    def spell() -> str:
        if shape is Shape.HEAVY:
            return f"Lomax(1, scale {show(1 / rate)})"
        plain = f"Exponential({show(rate)})"
        return f"(1/10 {plain} + 9/10 Gamma(8, {show(rate)}))" if shape is Shape.HUMPED else plain

    return Profile(at, spell)


def _on_integers(support: Domain, rate: Scalar, shape: Shape) -> Profile:
    """In proportion to (1 + rise d) ratio^d, at a distance d from the one end, or from zero."""
    end = support.high if support.low is None else support.low
    ratio, rise = reciprocal(rate + 1), 9 if shape is Shape.HUMPED else 0
    tail = reciprocal(1 - ratio)
    one_side = tail + tail * tail * ratio * rise
    height = reciprocal(2 * one_side - 1 if end is None else one_side)

    def at(x: Scalar) -> Scalar:
        distance = abs(x - (end or 0))
        return power(ratio, distance) * (distance * rise + 1) * height

    def spell() -> str:
        if rise:
            return f"Normalised((1 + {rise} d) ({show(ratio)})^d, d steps into the range)"
        return f"Geometric({show(ratio)})"

    return Profile(at, spell)
