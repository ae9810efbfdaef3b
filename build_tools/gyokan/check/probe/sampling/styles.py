"""Ways to pick numbers, and the draft that records the picks so that a point can be redrawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import Domain, rational_near
from gyokan.check.probe.arithmetic.meter import Undefined
from gyokan.check.probe.arithmetic.scalars import HALF, ONE, ZERO, Scalar
from gyokan.check.probe.evaluation.scope import Index

# A symbol, a member of it, and a place in that member.
Key = tuple[str, Index, tuple[int, ...]]


def scalar_key(name: str) -> Key:
    return name, (), (0, 0)


def _signed(values: Sequence[Scalar]) -> tuple[Scalar, ...]:
    return (*values, *(-value for value in values))


_ODD = tuple(fmpq(p, q) for q in (7, 11, 13, 17) for p in range(q // 4 + 1, 3 * q) if p % q)
_SIMPLE = (*_signed((ZERO, ONE, ONE, fmpq(2), HALF)), ONE, fmpq(3))
_SCALES = (fmpq(1, 10**9), fmpq(1, 10**4), fmpq(1, 100), fmpq(1, 10), 5, 20, 300, 10**4, 10**9)


@dataclass(frozen=True)
class Style:
    """Reals come from `pool`, times one of `scales`; the unbounded integers share out `sizes`.

    `ends` is the chance of taking an end of the domain, and `repeats` that of using again the
    last number picked for the same symbol. With `unusual`, arbitrary functions and densities take
    the forms that cost most to integrate: those that do not die away quickly, or have a hump.
    """

    pool: tuple[Scalar, ...] = field(hash=False)
    sizes: tuple[int, ...]
    scales: tuple[Scalar, ...] = field(default=(), hash=False)
    ends: float = 0
    repeats: float = 0
    unusual: bool = False

    def sized(self, *sizes: int) -> "Style":
        return replace(self, sizes=sizes)


GENERIC = Style(_signed(_ODD), (2, 3, 4))
POSITIVE = Style(_ODD, (2, 3, 4))
SIMPLE = Style(_SIMPLE, (1, 1, 2, 2, 3), ends=0.3, repeats=0.2)
LEVEL = Style(_SIMPLE + _signed(_ODD[:8]), (2, 3, 4, 5), repeats=1)
BROAD = Style(_signed(_ODD), (1, 2, 3), scales=(fmpq(1, 4), 1, 1, 3, 8))
PEAKED = Style(_SIMPLE, (1, 2), scales=(ONE, ONE, fmpq(16), fmpq(1, 16)), ends=0.2)
EXTREME = Style(_signed(_ODD), (1, 2, 3), scales=(*_SCALES, 1, 1, 1, 1, 1), ends=0.1)
UNUSUAL = Style(_signed(_ODD), (1, 2), unusual=True)
SMALL_SIZES = GENERIC.sized(2), GENERIC.sized(2, 1), GENERIC.sized(1)


class Draft:
    """Numbers by key. Those given are kept where they fit, and the rest are picked in a style."""

    def __init__(self, style: Style, seed: int, given: dict[Key, Scalar]) -> None:
        self.style = style
        self.random = Random(seed)
        self.given = dict(given)
        self.used: dict[Key, Scalar] = {}
        self._sizes: list[int] = []
        self._last: dict[str, Scalar] = {}

    def number(self, key: Key, domain: Domain) -> Scalar:
        number = self.given.get(key)
        if number is None or not domain.admits(number):
            number = self._pick(key, domain)
        self.used[key] = number
        return number

    def option(self, key: Key, options: Sequence[int], valid: Sequence[int] = ()) -> int:
        """A choice of form, such as the kind of a function. The lowest is the simplest.

        One that is given must lie among the `valid` ones, or else between the options.
        """
        given = self.given.get(key)
        valid = valid or range(min(options), max(options) + 1)
        fits = given is not None and given.q == 1 and int(given) in valid
        self.used[key] = given if fits else fmpq(self.random.choice(options))
        return int(self.used[key])

    def real(self) -> Scalar:
        number = self.random.choice(self.style.pool)
        return number * self.random.choice(self.style.scales) if self.style.scales else number

    def _pick(self, key: Key, domain: Domain) -> Scalar:
        style, name = self.style, key[0]
        if style.repeats and name in self._last and self.random.random() < style.repeats:
            number = self._last[name]
        elif domain.values:
            number = self.random.choice([x for x in domain.values if domain.admits(x)] or [ZERO])
        elif style.ends and self.random.random() < style.ends:
            number = self.random.choice((domain.low, domain.high))
        else:
            number = None
        if number is None or not domain.admits(number) or (type(number) is not fmpq and style.ends):
            number = self._integer(key, domain) if domain.integer else self._real(domain)
        if not domain.admits(number):
            raise Undefined
        self._last[name] = number
        return number

    def _integer(self, key: Key, domain: Domain) -> Scalar:
        low, high = domain.low, domain.high
        if low is not None and high is not None and high - low < 8:
            return low + self.random.randrange(max(int(high - low) + 1, 1))
        if key != scalar_key(key[0]):
            size = self.random.randrange(max(self.style.sizes) + 2)
        else:
            self._sizes = self._sizes or self.random.sample(self.style.sizes, len(self.style.sizes))
            size = self._sizes.pop()
        number = fmpq(size * self.random.choice((1, -1)))
        for candidate in (number, -number):
            if domain.admits(candidate):
                return candidate
        offset = max(size - 1, 0) % 8
        return (high or ZERO) - offset if low is None else low + offset

    def _real(self, domain: Domain) -> Scalar:
        if domain.values:
            return self.random.choice(domain.values)
        number, low, high = self.real(), domain.low, domain.high
        if low is not None and high is not None:
            if not high > low:
                return low
            if self.style.pool is _SIMPLE and domain.admits(number):
                return number
            share = abs(number) / (abs(number) + 1) or HALF
            share = share if number > 0 else 1 - share
            return rational_near(low) + rational_near(high - low) * share
        if domain.admits(number):
            return number
        step = abs(number) or ONE
        return rational_near(low) + step if high is None else rational_near(high) - step
