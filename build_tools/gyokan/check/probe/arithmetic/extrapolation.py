"""What a function does far out: whether its sum or integral must diverge, and sequence limits."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import comb, prod

from flint import arb, fmpq

from gyokan.check.probe.arithmetic.matrices import Value, entries_of, map_entries
from gyokan.check.probe.arithmetic.meter import TooCostly, Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import (
    ONE,
    ZERO,
    Scalar,
    ball,
    certain_sign,
    components,
    reciprocal,
    two_to,
)

# Depths k of the probes at a distance 2^k or 2^-k. The last ones expose the slowest decay.
DEPTHS = (12, 24, 40, 60, 256, 1024, 1 << 16, 1 << 40)


def norm(value: Value) -> Scalar:
    """An upper bound on the size of every entry and every derivative in a value."""
    if type(value) is arb:
        return value.abs_upper()
    return max(ball(part).abs_upper() for entry in entries_of(value) for part in components(entry))


def never_fades(sample: Callable[[int], Value], depths: Sequence[int], logarithmic: bool) -> bool:
    """Whether some entry keeps its sign and does not shrink, however deep it is sampled.

    With `logarithmic`, shrinking no faster than 1/depth does not count. A value that overflows
    has not shrunk.
    """
    rows: list[list[Scalar]] = []
    for depth in depths:
        try:
            entries = [ball(entry) for entry in entries_of(sample(depth))]
        except (Unclear, TooCostly, Undefined):
            return False
        if len(rows) >= 3 and not all(entry.is_finite() for entry in entries):
            return any(_holds_up(column, two_to(100)) for column in zip(*rows, strict=True))
        rows.append([entry * depth if logarithmic else entry for entry in entries])
    return any(_holds_up(column[2:], 1 - two_to(-30)) for column in zip(*rows, strict=True))


def _holds_up(values: Sequence[Scalar], growth: Scalar) -> bool:
    if {certain_sign(value) for value in values} not in ({1}, {-1}):
        return False
    return all(abs(later) > abs(earlier) * growth for earlier, later in pairwise(values))


def levin(sums: Sequence[Scalar], terms: Sequence[Scalar], first: int) -> Scalar:
    """Levin's u-transform of partial sums, the first of which has `first` terms in it."""
    order = len(sums) - 1
    meter.spend(6 * order)
    above = below = ZERO
    for j, (partial_sum, term) in enumerate(zip(sums, terms, strict=True)):
        factor = reciprocal(term) * ((-1) ** j * comb(order, j) * (first + j) ** (order - 2))
        above, below = above + partial_sum * factor, below + factor
    return above * reciprocal(below)


def at_infinity(places: Sequence[int], values: Sequence[Value]) -> Value:
    """The constant term of the polynomial in 1/place that passes through the values."""
    terms = [
        value * prod((fmpq(place, place - other) for other in places if other != place), start=ONE)
        for place, value in zip(places, values, strict=True)
    ]
    return sum(terms[1:], terms[0])


def gap(first: Value, second: Value) -> Scalar:
    """Between the middles: the radii are kept apart from the error of a method."""
    return norm(map_entries(_middle, first - second))


def _middle(x: Scalar) -> Scalar:
    if type(x) is arb:
        return x.mid()
    return x if type(x) is fmpq else type(x)(x.level, _middle(x.value), _middle(x.slope))
