"""How an evaluation can fail, and the record of what it cost and what it took for granted."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flint import ctx


class Undefined(Exception):
    """The expression certainly has no value here."""


class Unclear(Exception):
    """Could not compute. More precision may help, and nothing is known about the value."""


class Kink(Unclear):
    """The rules of differentiation do not apply here, though a derivative may still exist."""


class Unsettled(Unclear):
    """A limit, a series or an integral did not settle, and may well not exist."""


class TooCostly(Exception):
    """Could not compute within the work allowed."""


@dataclass(frozen=True)
class Precision:
    """`bits` for arithmetic; `accuracy` is the bits asked of quadrature, series and limits."""

    bits: int
    accuracy: int
    cautious: bool = False  # for a refutation: quadrature must settle twice running

    @classmethod
    def for_accuracy(cls, accuracy: int) -> "Precision":
        """With bits to spare for nodes close to an end that is itself only a ball."""
        return cls(accuracy + min(4 * accuracy, 320), accuracy)


QUICK = Precision(128, 24)


class Meter:
    """The state of the evaluation under way. Like FLINT's precision, it is one to a process.

    Work is counted in units of about a microsecond, each worth `price` at the precision in force.
    """

    def __init__(self) -> None:
        self._start(QUICK, 0, watching=False)

    def _start(self, precision: Precision, work: int, watching: bool) -> None:
        self.left = work
        self.accuracy, self.cautious = precision.accuracy, precision.cautious
        self.price = 1 + precision.bits // 700 + (precision.bits // 2500) ** 2
        # Whether a narrow ball around zero may be taken as zero, and whether one was.
        self.allows_ties = True
        self.tied = False
        # Whether some radius is an estimate of a method's error and not a bound on it.
        self.estimated = False
        # While watching, the most bits by which one term was smaller than its neighbour.
        self.watching = watching
        self.spread = 0

    def spend(self, work: int) -> None:
        """Pay before doing the work, so that what is far too large is refused at no cost."""
        work *= self.price
        if work > self.left:
            raise TooCostly
        self.left -= work

    def note_spread(self, bits: int) -> None:
        self.spread = max(self.spread, bits)

    def certified_bits(self) -> int:
        """What quadrature must show by halving its step. Its true error is about the square."""
        return max(self.accuracy // 2, self.accuracy - 24)

    def tie_bits(self) -> int:
        """To how many bits two values must agree before they count as equal."""
        return self.accuracy * 3 // 5 if self.estimated else int(ctx.prec) // 2

    @contextmanager
    def measuring(self, precision: Precision, work: int, watching: bool = False) -> Iterator[None]:
        """One evaluation, which owes nothing to those before it."""
        self._start(precision, work, watching)
        with working_bits(precision.bits):
            yield

    @contextmanager
    def dearer(self, factor: int) -> Iterator[None]:
        """For arithmetic on duals or at a raised precision."""
        saved = self.price
        self.price *= factor
        try:
            yield
        finally:
            self.price = saved

    @contextmanager
    def keeping_back(self, work: int) -> Iterator[None]:
        """For a side errand, which must leave at least that much."""
        self.left -= work
        try:
            yield
        finally:
            self.left += work

    @contextmanager
    def roughly(self, accuracy: int) -> Iterator[None]:
        saved, self.accuracy = self.accuracy, accuracy
        try:
            yield
        finally:
            self.accuracy = saved

    @contextmanager
    def sampling(self) -> Iterator[None]:
        """For the inner points of a numerical method, where tiny values are only to be expected."""
        saved = self.allows_ties, self.watching
        self.allows_ties = self.watching = False
        try:
            yield
        finally:
            self.allows_ties, self.watching = saved


@contextmanager
def must_settle() -> Iterator[None]:
    """Around a limiting process: whatever stops it, the value may not exist."""
    try:
        yield
    except Unclear as unclear:
        raise unclear if isinstance(unclear, Kink) else Unsettled from None


@contextmanager
def working_bits(bits: int) -> Iterator[None]:
    saved = ctx.prec
    ctx.prec = bits
    try:
        yield
    finally:
        ctx.prec = saved


meter = Meter()
