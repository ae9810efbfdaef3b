"""Zeros and turning points of a real function of one variable."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from flint import ctx, fmpq, fmpq_poly

from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter, working_bits
from gyokan.check.probe.arithmetic.scalars import (
    HALF,
    ONE,
    ZERO,
    Scalar,
    ball,
    certain_sign,
    exact,
    fraction,
    magnitude,
    primal,
    slope_by,
    two_to,
    varying,
)

Function = Callable[[Scalar], Scalar]
Sample = tuple[Scalar, Scalar]
Finder = Callable[[], Scalar | None]
Turn = tuple[Sample, Sample, Sample]

_NEAR = [fmpq(1, 10**k) for k in (30, 12, 6, 3, 2, 1)]
_STEPS = [
    *_NEAR,
    *(fmpq(k, 4) for k in (1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 28, 34, 40, 60, 100, 200)),
    *(fmpq(k) for k in (100, 300, 1000, 3000)),
    *(fmpq(10**k) for k in (4, 5, 6, 8, 12, 18, 30, 100)),
]
_MOST_TURNS = 8
_MOST_STEPS = 160


def grid(low: Scalar | None, high: Scalar | None, pieces: int = 16) -> list[Scalar]:
    """Rationals strictly between the ends, at every scale from each end and from zero."""
    points = [*(-step for step in _STEPS), ZERO, *_STEPS]
    start, end = (None if x is None else exact(fraction(primal(x))) for x in (low, high))
    if start is not None and end is not None:
        shares = [*_NEAR[1:], *(fmpq(k, pieces) for k in range(1, pieces))]
        shares += [1 - share for share in _NEAR[1:]]
        points = points if end - start > pieces else []
        points += [start + (end - start) * share for share in shares]
    elif start:
        points += [start + step for step in _STEPS[:20]]
    elif end:
        points += [end - step for step in _STEPS[:20]]
    inside = (x for x in points if (start is None or x > start) and (end is None or x < end))
    return sorted(dict.fromkeys(inside))


def _attempt(function: Function, x: Scalar) -> Scalar | None:
    try:
        with meter.sampling():
            value = primal(function(x))
    except (Undefined, Unclear):
        return None
    return value if type(value) is fmpq or value.is_finite() else None


def survey(function: Function, points: list[Scalar]) -> list[Sample]:
    """Values in order, with more of them towards any edge of the function's domain."""
    values = [(x, _attempt(function, x)) for x in points]
    samples = [sample for sample in values if sample[1] is not None]
    edges = [(a, b) for a, b in pairwise(values) if (a[1] is None) != (b[1] is None)]
    for first, second in edges[:4]:
        inside, outside = (first[0], second[0]) if second[1] is None else (second[0], first[0])
        for _ in range(8):
            middle = (inside + outside) * HALF
            if (value := _attempt(function, middle)) is None:
                outside = middle
            else:
                inside = middle
                samples.append((middle, value))
    return sorted(samples, key=lambda sample: sample[0])


def turns(samples: list[Sample], to_zero: bool) -> list[Turn]:
    """Samples with an extreme between their neighbours; with `to_zero`, one that faces zero."""
    found = []
    for turn in zip(samples, samples[1:], samples[2:], strict=False):
        (_, before), (_, here), (_, after) = turn
        rise = certain_sign(here - before)
        fall = certain_sign(after - here)
        # Two equal values hold a turn between them, unless the function has just levelled off.
        level = fall == 0 and abs(turn[2][0] - turn[1][0]) < abs(turn[1][0]) + 2
        near = fall is None and abs(ball(after - here)) < two_to(-40) and abs(turn[1][0]) < 8
        turning = rise and (fall == -rise or level or near)
        if turning and not (to_zero and certain_sign(here) == rise):
            found.append(turn)
    return sorted(found, key=lambda turn: abs(turn[1][0]))


def turning_point(function: Function, turn: Turn) -> Scalar | None:
    def slope(x: Scalar) -> Scalar:
        variable = varying(x)
        return slope_by(function(variable), variable)

    first, second = ((x, _attempt(slope, x)) for x, _ in turn[::2])
    return refine(slope, first, second) if _opposite(first[1], second[1]) else None


def with_turns(function: Function, samples: list[Sample]) -> list[Sample]:
    """Two zeros close together, or a double one, show only at the turn between them."""
    places = [turning_point(function, turn) for turn in turns(samples, True)[:_MOST_TURNS]]
    extra = [(x, _attempt(function, x)) for x in places if x is not None]
    every = samples + [sample for sample in extra if sample[1] is not None]
    return sorted(every, key=lambda sample: ball(sample[0]).mid())


def _opposite(a: Scalar | None, b: Scalar | None) -> bool:
    return a is not None and b is not None and certain_sign(a * b) == -1


def known(places: list[Scalar]) -> list[Finder]:
    return [partial(lambda found: found, place) for place in places]


def zeros(function: Function, samples: list[Sample]) -> Iterator[Finder]:
    """For each place where the samples touch or cross zero, a way to compute it."""
    signs = [certain_sign(value) for _, value in samples]
    for place, (x, _) in enumerate(samples):
        # A run of balls around zero is a loss of precision more likely than a run of zeros.
        alone = all(signs[max(place - 1, 0) : place] + signs[place + 1 : place + 2])
        if signs[place] == 0 or (signs[place] is None and alone and 0 < place < len(signs) - 1):
            yield from known([x])
    for first, second in pairwise(samples):
        if _opposite(first[1], second[1]):
            yield partial(refine, function, first, second)


def _middle(low: Scalar, high: Scalar) -> Scalar:
    if low * high > 0 and abs(magnitude(low) - magnitude(high)) > 3:
        return ((low * high).sqrt() * low.sgn()).mid()
    return ((low + high) * HALF).mid()


def refine(function: Function, first: Sample, second: Sample) -> Scalar | None:
    """Where the sign changes between two samples: a narrow ball, or a rational if it is one.

    At a jump, which only halving can find, the answer is merely very near.
    """
    bits = meter.accuracy if meter.estimated else int(ctx.prec) - 8
    with working_bits(int(ctx.prec) + 32):
        low, high = ball(first[0]).mid(), ball(second[0]).mid()
        low_sign = certain_sign(first[1])
        older, newer = (low, ball(first[1]).mid()), (high, ball(second[1]).mid())
        last_step = (high - low) * 2
        for turn in range(_MOST_STEPS):
            x = (newer[0] - newer[1] * (newer[0] - older[0]) / (newer[1] - older[1])).mid()
            if not (low <= x <= high and abs(x - newer[0]) < last_step * HALF):
                x = _middle(low, high)
            last_step = abs(x - newer[0])
            # A multiple root is approached slowly, but is usually a simple fraction.
            if turn % 12 == 11 and (simple := _simple_zero(function, x, low, high)) is not None:
                return simple
            if (value := _attempt(function, x)) is None:
                return None
            tolerance = (abs(x) * two_to(-bits)).mid()
            if not certain_sign(value) or last_step <= tolerance:
                low, high = (x - tolerance).mid(), (x + tolerance).mid()
                if (simple := _simple_zero(function, x, low, high)) is not None:
                    return simple
                if _opposite(_attempt(function, low), _attempt(function, high)):
                    return low.union(high)
                if not certain_sign(value):
                    return None
                low, high = ball(first[0]).mid(), ball(second[0]).mid()
            low, high = (x, high) if certain_sign(value) == low_sign else (low, x)
            older, newer = newer, (x, ball(value).mid())
    return exact(fraction(x))


def _simple_zero(function: Function, near: Scalar, low: Scalar, high: Scalar) -> Scalar | None:
    if magnitude(near) < -1000:
        near = ZERO
    for most in (100, 10**9):
        candidate = exact(fraction(near).limit_denominator(most))
        if low <= candidate <= high:
            value = _attempt(function, candidate)
            if value is not None and not certain_sign(value):
                return candidate
    return None


def polynomial_zeros(function: Function, degree: int) -> list[Scalar] | None:
    """Every real zero of a polynomial of at most that degree; None unless it is rational."""
    polynomial, basis = fmpq_poly([]), fmpq_poly([1])
    for node in range(degree + 1):
        value = primal(function(fmpq(node)))
        if type(value) is not fmpq:
            return None
        polynomial += basis * ((value - polynomial(node)) / basis(node))
        basis *= fmpq_poly([-node, 1])
    meter.spend(degree**3 // 8 + 20)
    found: list[Scalar] = []
    for factor, _ in polynomial.factor()[1] if polynomial else []:
        if factor.degree() == 1:
            found.append(-factor[0] / factor[1] * ONE)
        else:
            with_multiplicity: Any = factor.complex_roots()
            found += [z.real for z, _ in with_multiplicity if z.imag == 0]
    return found


def between(places: list[Scalar]) -> list[Scalar]:
    """Rationals that part the places from each other."""
    ordered = sorted(exact(fraction(place)) for place in places)
    outer = [ordered[0] - 1, ordered[-1] + 1] if ordered else []
    return outer + [(a + b) * HALF for a, b in pairwise(ordered)]
