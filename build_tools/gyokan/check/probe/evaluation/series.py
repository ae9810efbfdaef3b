"""Sums and products, with infinite ones summed directly or by extrapolation."""

from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate, pairwise

from flint import arb, ctx, fmpq

from gyokan.check.probe.arithmetic.extrapolation import (
    DEPTHS,
    at_infinity,
    gap,
    levin,
    never_fades,
    norm,
)
from gyokan.check.probe.arithmetic.functions import exp, ln
from gyokan.check.probe.arithmetic.matrices import Value, entries_of, map_entries, matrix, size_of
from gyokan.check.probe.arithmetic.meter import (
    TooCostly,
    Unclear,
    Undefined,
    meter,
    must_settle,
    working_bits,
)
from gyokan.check.probe.arithmetic.scalars import (
    Scalar,
    ball,
    certain_sign,
    fraction,
    magnitude,
    primal,
    two_to,
    widened,
)
from gyokan.check.probe.evaluation.algebra import finite_product, finite_sum
from gyokan.check.probe.evaluation.landmarks import landmarks
from gyokan.check.probe.evaluation.scope import Rules, Scope, remembered
from gyokan.check.probe.evaluation.structure import infinite_side, is_endless, weight
from gyokan.check.probe.evaluation.thresholds import at_thresholds
from gyokan.check.probe.evaluation.waves import keeps_swinging
from gyokan.notation import tree as t

Terms = Callable[[int], Value]

_RUN = 8
_FIRST_BATCH = 48
_MOST_TERMS = 6000
_GLANCE = 5000


def _at_a_glance(term: Terms, place: int) -> Value:
    """A distant term, unless it costs more than a little."""
    with meter.keeping_back(max(meter.left - _GLANCE * meter.price, 0)):
        return term(place)


def _nothing_later(term: Terms, count: int, small: Scalar) -> bool:
    """Whether the terms stay negligible at ever larger places, as far as can be afforded."""
    for place in (*(count * 3**k // 2**k for k in range(1, 12)), *(10**k for k in range(4, 10))):
        try:
            if place > count and not norm(term(place)) * place <= small * count * 16:
                return False
        except (TooCostly, Unclear):
            break
    return True


def _diverges(term: Terms) -> bool:
    """The terms do not tend to zero, or they keep one sign and fall no faster than 1/(n ln n)."""

    def at(step: int, depth: int) -> Value:
        return term((1 << depth) + step)

    def mass(step: int, depth: int) -> Value:
        return at(step, depth) * fmpq(1 << depth)

    depths = DEPTHS[:-2]
    with working_bits(int(ctx.prec) + 2 * depths[-1]):
        if any(never_fades(partial(at, step), depths, logarithmic=False) for step in (0, 1)):
            return True
        try:
            signs = [tuple(map(certain_sign, entries_of(at(k, depths[1])))) for k in range(24)]
        except (Unclear, TooCostly):
            return False
        return len(set(signs)) == 1 and never_fades(partial(mass, 0), depths, logarithmic=True)


def _has_regular_signs(term: Terms, count: int) -> bool:
    """The same at all even places and at all odd ones, near and far."""
    places = [*range(4, count), *(3**power + step for power in range(5, 16) for step in (0, 1))]
    signs = {(place % 2, *map(certain_sign, entries_of(term(place)))) for place in places}
    return len(signs) == 2


def extrapolated_sum(term: Terms) -> Value:
    """For terms that fall too slowly to add up. Two orders, from two starts, must agree."""
    far, farther = (norm(term(1 << depth)) for depth in (30, 60))
    pairs = [norm(term(1 << d) + term((1 << d) + 1)) * (1 << d) for d in (30, 60)]
    if not (farther * 2 < far and pairs[1] * 2 < pairs[0]):
        raise Unclear
    order = meter.accuracy // 2 + 10
    within_reach = norm(term(_MOST_TERMS)) < norm(term(order)) * two_to(-meter.accuracy - 20)
    if within_reach or not _has_regular_signs(term, 2 * order):
        raise Unclear
    with working_bits(int(ctx.prec) + 4 * order):
        terms = [term(place) for place in range(2 * order)]
        entries = []
        for column in zip(*map(entries_of, terms), strict=True):
            sums = list(accumulate(column))
            rough, fine = (
                levin(sums[start:end], column[start:end], start + 1)
                for start, end in ((4, order), (order // 2, 2 * order))
            )
            if not gap(fine, rough) < (norm(fine) + norm(column[0])) * two_to(-meter.accuracy):
                raise Unclear
            entries.append(widened(fine, norm(fine - rough) * 4 + norm(fine) * two_to(-ctx.prec)))
    return matrix(*size_of(terms[0]), entries)


def _fading_sum(term: Terms, most: int) -> Value | None:
    """The sum, if within `most` terms they fall at least geometrically to nothing."""
    total, mass = term(0), norm(term(0))
    runs: list[Scalar] = []
    for start in range(1, most, _RUN):
        terms = [term(place) * arb(1) for place in range(start, start + _RUN)]
        total = sum(terms, total)
        runs.append(sum(map(norm, terms[1:]), norm(terms[0])))
        mass += runs[-1]
        if len(runs) < 3 or not runs[-1] <= mass * two_to(-meter.accuracy - 8):
            continue
        falling = all(b * 20 <= a * 19 for a, b in pairwise(runs[-3:])) or runs[-1] == 0
        if falling and _nothing_later(term, start + _RUN, mass * two_to(-meter.accuracy)):
            error = (runs[-1] * 40 + mass * two_to(-meter.accuracy - 8)).abs_upper()
            return map_entries(partial(widened, error=error), total)
    return None


def _infinite_sum(raw_term: Terms) -> Value:
    """The sum of the terms at 0, 1, 2, ..."""
    meter.estimated = True
    for place in range(3):
        raw_term(place)  # watched, unlike the rest, for parts of very different size

    reached = 0  # how far the terms have been taken in order

    @cache  # by precision too
    def term_at(place: int, bits: int) -> Value:
        return raw_term(place) if place <= reached + 2 * _RUN else _at_a_glance(raw_term, place)

    def term(place: int) -> Value:
        nonlocal reached
        reached += place == reached
        return term_at(place, ctx.prec)

    with meter.sampling():
        if (total := _fading_sum(term, _FIRST_BATCH + meter.accuracy)) is not None:
            return total
        if _diverges(term):
            raise Undefined
        try:
            return extrapolated_sum(term)
        except (Unclear, TooCostly, Undefined):
            if (total := _fading_sum(term, _MOST_TERMS)) is None:
                raise Unclear from None
    return total


def sequence_limit(value_at: Callable[[int], Value]) -> Value:
    """The limit of a sequence with an expansion in powers of 1/n, or one that converges faster."""
    meter.estimated = True
    count, step = meter.accuracy // 4 + 10, 8
    with working_bits(int(ctx.prec) + 6 * count), meter.sampling():
        places = [step * (k + 2) for k in range(count)]
        values = [value_at(place) for place in places]

        small = (norm(values[-1]) + 1) * two_to(-meter.accuracy)
        # A sequence that swings with the parity of n is smooth along the even numbers.
        swing, drift = norm(value_at(places[-1] + 1) - values[-1]), norm(values[-1] - values[-2])
        if swing <= drift + small:
            extrapolated = (at_infinity(places[k:], values[k:]) for k in (2, 0))
            for rough, fine in (values[-2:], extrapolated):
                if (error := norm(fine - rough)) < small:
                    return map_entries(partial(widened, error=error * 16 + small / 256), fine)
    raise Unclear


def _tails(expr: t.Ranged, scope: Scope) -> list[Terms]:
    """The range as one or two sequences that start at 0."""
    below, above = infinite_side(expr.lower), infinite_side(expr.upper)
    if below > 0 or above < 0:
        raise Undefined
    body = scope.function_of(expr.variable, expr.body)

    def tail(start: int, way: int) -> Terms:
        return lambda place: body(fmpq(start + way * place))

    if below and above:
        return [tail(0, 1), tail(-1, -1)]
    return [tail(scope.integer(expr.lower), 1) if above else tail(scope.integer(expr.upper), -1)]


def _sum(expr: t.Sum, scope: Scope) -> Value:
    if not is_endless(expr):
        return finite_sum(expr, scope)
    expr = at_thresholds(expr, scope)
    if keeps_swinging(expr, scope):
        raise Undefined
    with must_settle():
        return _series(expr, scope)


def _series(expr: t.Sum, scope: Scope) -> Value:
    tails = _tails(expr, scope)
    # Up to the last peak or special case, no pattern in the terms says how they will go on.
    with meter.sampling():
        marks = landmarks(expr, scope, None, None)
    ends = [scope.integer(end) for end in (expr.lower, expr.upper) if not infinite_side(end)]
    way = -1 if not infinite_side(expr.upper) else 1
    reaches = [
        (way * (primal(m.place) - ends[0]) if ends else abs(primal(m.place))) + 4 * (m.width or 0)
        for m in marks
        if m.width is None or m.width < _MOST_TERMS
    ]
    head = max([0, *(int(fraction(reach)) + 2 for reach in reaches if reach > 0)])
    meter.spend(head * weight(expr.body))
    parts = [tail(place) for tail in tails for place in range(head)]
    parts += [_infinite_sum(partial(_skipping, head, tail)) for tail in tails]
    return sum(parts[1:], parts[0])


def _skipping(head: int, term: Terms, place: int) -> Value:
    return term(head + place)


def _product(expr: t.BigProduct, scope: Scope) -> Scalar:
    if not is_endless(expr):
        return finite_product(expr, scope)

    def logarithm(factor: Terms, place: int) -> Scalar:
        with working_bits(int(ctx.prec) + 4 * magnitude(ball(place + 1))):
            return ln(factor(place))

    with must_settle():
        try:
            return exp(sum(_infinite_sum(partial(logarithm, tail)) for tail in _tails(expr, scope)))
        except Undefined:  # the product may well be zero, or have negative factors
            raise Unclear from None


RULES: Rules = {t.Sum: remembered(_sum), t.BigProduct: remembered(_product)}
