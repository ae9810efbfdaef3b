"""The set that one number is drawn from."""

from dataclasses import dataclass, replace

from flint import fmpq

from gyokan.check.probe.arithmetic.scalars import ZERO, Scalar, certain_sign, exact, fraction


@dataclass(frozen=True)
class Domain:
    """An end that is None is infinite. With `values`, the number is one of those."""

    low: Scalar | None = None
    high: Scalar | None = None
    low_closed: bool = True
    high_closed: bool = True
    integer: bool = False
    values: tuple[Scalar, ...] = ()

    @property
    def discrete(self) -> bool:
        return self.integer or bool(self.values)

    def admits(self, x: Scalar) -> bool:
        """False only if x is certainly outside: the conditions themselves have the last word."""
        if self.low is not None and (x < self.low or (x == self.low and not self.low_closed)):
            return False
        if self.high is not None and (x > self.high or (x == self.high and not self.high_closed)):
            return False
        if self.values:
            return any(not certain_sign(x - value) for value in self.values)
        return not self.integer or (type(x) is fmpq and x.q == 1)

    def narrowed(self, operator: str, end: Scalar) -> "Domain":
        """The part in which `x operator end` holds."""
        result, closed = self, "=" in operator
        if self.integer:
            below = fmpq(fraction(end).__floor__())
            above = below if below == end else below + 1
            low, high = (above, below) if closed else (below + 1, above - 1)
            closed = True
        else:
            low = high = end
        if "<" not in operator and (self.low is None or low >= self.low):
            stays_open = self.low is not None and low == self.low and not self.low_closed
            result = replace(result, low=low, low_closed=closed and not stays_open)
        if ">" not in operator and (self.high is None or high <= self.high):
            stays_open = self.high is not None and high == self.high and not self.high_closed
            result = replace(result, high=high, high_closed=closed and not stays_open)
        return result


def rational_near(x: Scalar) -> Scalar:
    return x if type(x) is fmpq else exact(fraction(x).limit_denominator(10**6))


REALS = Domain()
INTEGERS = Domain(integer=True)
POSITIVE = Domain(ZERO, low_closed=False)
