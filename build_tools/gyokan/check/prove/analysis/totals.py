"""The sum, the series or the integral over a variable's range, whichever that calls for."""

from gyokan.check.prove.analysis import integrals, series
from gyokan.check.prove.analysis.closed_forms import whole_range
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.poly import ZERO, Atom, Poly
from gyokan.check.prove.rebuild import extent, is_discrete
from gyokan.check.prove.sums import summation


def total(context: Context, x: Atom, body: Poly, doubt: bool = False) -> Poly:
    """With `doubt`, what is in doubt about it instead. An integer needs a lower limit."""
    if not is_discrete(x):
        kind = integrals.DOUBT if doubt else integrals.INTEGRAL
        return integrals.integral(context, whole_range(x), body, kind)
    if extent(x)[1] is None:
        return series.series(context, x, body, series.DOUBT if doubt else series.SERIES)
    return ZERO if doubt else summation(context, x, canonical(context, body))


def has_total(context: Context, x: Atom, body: Poly) -> bool:
    if not is_discrete(x):
        return integrals.converges(context, whole_range(x), body)
    return extent(x)[1] is not None or series.converges(context, x, body)
