"""Double-exponential quadrature of a function that is smooth inside an interval.

The radius of a result is an estimate: the change from halving the step, which in this method
is far larger than the error that is left.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal

from flint import arb, ctx, fmpq

from gyokan.check.probe.arithmetic.extrapolation import DEPTHS, gap, never_fades, norm
from gyokan.check.probe.arithmetic.matrices import Value, map_entries
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter, working_bits
from gyokan.check.probe.arithmetic.scalars import Scalar, ball, magnitude, primal, two_to, widened

Integrand = Callable[[Scalar], Value]

_UNIT = 1 << 16  # places on the axis of the transformed variable are multiples of 1 / _UNIT
_COARSE = _UNIT // 2
_LEAST_REACH = 5  # in coarse steps from the middle
_MOST_REACH = 19
_BEYOND_CHANCE = 64  # bits to which two levels do not agree by accident
_MOST_EXTRA_BITS = 5000


@lru_cache(maxsize=1 << 15)
def _node(kind: str, place: int, bits: int) -> tuple[Scalar, Scalar, int]:
    """A distance, its rate of change, and the bits by which it is below 1."""
    u = arb(fmpq(place, _UNIT))
    stretch, rate = u.sinh(), u.cosh()
    if kind == "line":
        distance, weight = stretch.sinh(), stretch.cosh() * rate
    elif kind == "ray":
        distance = (stretch * fmpq(3, 2)).exp()
        weight = distance * rate * fmpq(3, 2)
    else:
        distance = 1 / (1 + (abs(stretch) * 3).exp())
        weight = distance * (1 - distance) * rate * 3
    # A node is never exact, so that one undefined point cannot be taken for a stretch of them.
    return widened(distance, abs(weight) * two_to(-bits)), weight, max(-magnitude(distance), 0)


@dataclass(frozen=True)
class Piece:
    """A "segment" from `anchor` of length `scale`; a "ray" from it, or a "line" through it."""

    kind: Literal["segment", "ray", "line"]
    anchor: Scalar
    scale: Scalar
    end: Scalar = None

    def term(self, integrand: Integrand, place: int) -> Value:
        meter.spend(6)
        distance, weight, closeness = _node(self.kind, place, ctx.prec)
        anchor, step = self.anchor, self.scale * distance
        if self.kind == "segment" and place > 0:
            anchor, step = self.end, -step
        return _beside(integrand, anchor, step, closeness) * weight

    def diverges(self, integrand: Integrand, way: int) -> bool:
        """At the end that places of that sign lead to: the mass of each octave does not fade."""
        far = self.kind == "line" or (self.kind == "ray" and way > 0)
        flipped = self.kind != "ray" and (way > 0) == (self.kind == "segment")
        anchor = self.end if self.kind == "segment" and way > 0 else self.anchor
        scale = primal(self.scale) * (-1 if flipped else 1)

        def mass(depth: int) -> Value:
            exponent, closeness = (depth, 0) if far else (-depth, depth)
            distance = widened(two_to(exponent), two_to(exponent - ctx.prec))
            return _beside(integrand, primal(anchor), scale * distance, closeness) * distance

        # Only beside zero and infinity does a depth cost no precision.
        endless = far or primal(anchor) == 0
        depths: tuple[int, ...] = DEPTHS if endless else (*DEPTHS[:-2], 4096)
        if not far and type(primal(anchor)) is not fmpq:  # as near as the anchor is known
            depths = (8, 16, 32, 40, 50)
        return never_fades(mass, depths, logarithmic=endless)


def _beside(integrand: Integrand, anchor: Scalar, step: Scalar, closeness: int) -> Value:
    """The integrand at anchor + step, with enough precision to tell that from the anchor."""
    if closeness < 16 or (type(anchor) is fmpq and not anchor):
        return integrand(anchor + step)
    if closeness > _MOST_EXTRA_BITS:
        raise Unclear
    meter.spend(closeness // 32)
    with working_bits(int(ctx.prec) + closeness):
        return integrand(anchor + step)


def _reach(term: Callable[[int], Value], way: int, terms: dict[int, Value]) -> bool:
    """Walk outwards on the coarse grid. Whether the terms died away."""
    largest, quiet = max(map(norm, terms.values())), False
    for count in range(1, _MOST_REACH):
        try:
            value = term(way * count * _COARSE)
        except Unclear:
            return quiet
        if not (size := norm(value)).is_finite():
            return quiet
        terms[way * count * _COARSE] = value
        largest = max(largest, size)
        quiet = size <= largest * two_to(-meter.accuracy - 2)
        if quiet and count >= _LEAST_REACH and (largest > 0 or count > 8):
            return True
    return False


def integrate(integrand: Integrand, piece: Piece, beside: Scalar) -> tuple[Value, Scalar]:
    """The integral and that of the size, to an accuracy relative to that plus `beside`."""
    # Each accuracy has a grid of its own, so that a second run is a second opinion.
    shift = meter.accuracy * 5003 % (_COARSE // 2) + 1

    def term(place: int) -> Value:
        return piece.term(integrand, place + shift)

    terms = {0: term(0)}
    for way in (1, -1):
        if not _reach(term, way, terms):
            raise Undefined if piece.diverges(integrand, way) else Unclear
    sizes = {place: norm(value) for place, value in terms.items()}
    scale = abs(ball(piece.scale)) / _UNIT
    step, total = _COARSE, sum(list(terms.values())[1:], terms[0])
    latest = mass = sum(sizes.values(), arb(0))
    for _ in range(5 + meter.accuracy.bit_length() // 2 + meter.accuracy // 300):
        negligible = (mass + beside / (scale * step)) * two_to(-meter.accuracy - 2)
        # However small it looks, the largest term may stand on the flank of a narrow peak.
        matter = [place for place, size in sizes.items() if not size <= negligible]
        matter = matter or [max(sizes, key=sizes.__getitem__)]
        first, last = max(min(matter) - step, min(sizes)), min(max(matter) + step, max(sizes))
        before, step = total * fmpq(2), step // 2
        for place in range(first + step, last, 2 * step):
            value = term(place)
            sizes[place] = size = norm(value)
            total, mass = total + value, mass + size
        if not mass.is_finite():
            break
        whole = (mass * step + beside / scale).mid()
        earlier, latest = latest, gap(total, before) * step
        # Across a jump that was not found, two levels may agree by chance, but only roughly.
        change = latest + earlier if meter.cautious and meter.accuracy < _BEYOND_CHANCE else latest
        # An integrand that cancels to nothing leaves only rounding, which no step makes smaller.
        is_rounding = type(total) is arb and total.rad() * 4 > mass and change <= whole
        is_steady = change <= whole * two_to(-meter.certified_bits())
        if (is_steady or is_rounding) and step <= _COARSE // 4:
            error = change + whole * two_to(4 - meter.accuracy)
            result = map_entries(partial(widened, error=error), total * fmpq(step))
            return result * (piece.scale * fmpq(1, _UNIT)), (mass * step * scale).mid()
    raise Unclear
