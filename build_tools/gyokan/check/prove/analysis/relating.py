"""Relating integrals that have no closed form, when a difference has not come to zero."""

from gyokan.check.prove.analysis.closed_forms import Span, change_over, closed_termwise, root_of
from gyokan.check.prove.analysis.euler import binomial_in
from gyokan.check.prove.analysis.integrability import is_integrable
from gyokan.check.prove.analysis.integrals import (
    INTEGRAL,
    between,
    bounds,
    converges,
    integral,
    span_of,
)
from gyokan.check.prove.analysis.kernels import coefficients, kernel_of
from gyokan.check.prove.analysis.series import SERIES, series
from gyokan.check.prove.analysis.slopes import is_regular, real_variable, slope
from gyokan.check.prove.analysis.substitution import features, is_inside, restated
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import canonical, divide, is_zero
from gyokan.check.prove.gamma import gamma
from gyokan.check.prove.poly import HALF, ONE, ZERO, Atom, Poly
from gyokan.check.prove.powers import exp, power
from gyokan.check.prove.rebuild import (
    End,
    atoms_within,
    extent,
    new_variable,
    opened,
    rewrite,
    substitute,
)
from gyokan.check.prove.signs import is_nonzero
from gyokan.check.prove.tidying import tidied

_MOST_INTEGRALS = 8


def _integrals_in(poly: Poly) -> list[Atom]:
    atoms = [atom for atom in atoms_within(poly) if atom.kind is INTEGRAL]
    return [atom for atom in atoms if atom.variables <= poly.variables][:_MOST_INTEGRALS]


def by_changes_of_variable(context: Context, poly: Poly) -> Poly:
    """Write each integral by those before it, of which the known equations' come first."""
    own = _integrals_in(poly)
    if not own:
        return poly
    stated = [a for e in context.known.equations for a in _integrals_in(e.poly)]
    stated = [atom for atom in stated if atom.variables <= poly.variables]
    chains: list[_Chain] = []
    values: dict[Atom, Poly] = {}
    for atom in dict.fromkeys(stated + sorted(own, key=lambda atom: atom.rank)):
        if not converges(context, *span_of(context, atom)):
            continue
        for chain in chains:
            if (value := chain.take(context, atom)) is not None:
                values[atom] = value
                break
        else:
            chains.append(_Chain(context, atom))
    return rewrite(context, poly, values.get)


def by_symmetry(context: Context, poly: Poly) -> Poly:
    """Over a range that is its own mirror image, an odd body cancels and an even one doubles."""

    def rule(atom: Atom) -> Poly | None:
        if atom.kind is not INTEGRAL or bounds(atom).count(None) == 1:
            return None
        (x,), (body, lower, upper) = opened(context, atom)
        if lower is not None:
            centres = [(lower + upper) * HALF]
        else:
            inner = [] if x.shape else features(context, x, body)
            lines = inner + [slope(context, f, x) for f in inner if coefficients(context, f, x)]
            centres = [ZERO, *[root for line in lines for root in root_of(context, x, line)]]
        for centre in dict.fromkeys(centres) if extent(x) in ((lower, upper), (None, None)) else ():
            mirrored = substitute(context, body, {x: centre * 2 - x.poly})
            odd, even = (is_zero(tidied(context, body + mirrored * way)) for way in (1, -1))
            if (odd or (even and not x.shape)) and converges(context, Span(x, lower, upper), body):
                return ZERO if odd else between(context, x, body, centre, upper, INTEGRAL) * 2
        return None

    return rewrite(context, poly, rule)


def by_power_series(context: Context, poly: Poly) -> Poly:
    """Beside a series, expand an exponential whose argument is bounded, and integrate each term."""

    def rule(atom: Atom) -> Poly | None:
        if atom.kind is not INTEGRAL or atom.shape:
            return None
        span, body = span_of(context, atom)
        x, exponent = span.variable, kernel_of(context, span.variable, body.leading[0]).exponent
        shape = binomial_in(context, exponent, x)
        if not (span.bounded and shape and shape.degree.whole and shape.degree.whole > 0):
            return None
        rest = canonical(context, body * exp(context, -exponent))
        k = new_variable(context, ZERO, None)
        raised = power(context, x.poly, shape.degree * k.poly) * rest
        if not span.ordered or not is_integrable(context, span, rest):
            return None
        if (moment := closed_termwise(context, x, raised, 1)) is None:
            return None
        weight = divide(context, power(context, shape.weight, k.poly), gamma(context, k.poly + 1))
        return series(context, k, moment * weight, SERIES)

    beside = any(atom.kind is SERIES for atom in atoms_within(poly))
    return rewrite(context, poly, rule) if beside else poly


def by_parts(context: Context, poly: Poly) -> Poly:
    """Where the slope of one body, perhaps times the variable, is made of the bodies at hand."""
    atoms = _integrals_in(poly)
    for atom in atoms if len(atoms) > 1 else ():
        span, body = span_of(context, atom)
        x = span.variable
        if x.shape or atom.shape or not is_regular(context, body, x):
            continue
        for primitive in (body, body * x.poly, body * x.poly * (1 - x.poly)):
            whole = integral(context, span, slope(context, primitive, x), INTEGRAL)
            found = _integrals_in(whole)
            if len(found) < 2 or not {*found} <= {*atoms}:
                continue
            last = max(found, key=lambda other: other.rank)
            weight, change = (
                whole.by_powers(last).get(1, ZERO),
                change_over(context, span, primitive),
            )
            if change is not None and is_nonzero(context, weight):
                value = last.poly + divide(context, change - whole, weight)
                return rewrite(context, poly, {last: canonical(context, value)}.get)
    return poly


class _Chain:
    """Convergent integrals of one body, as the differences of a primitive at their ends."""

    def __init__(self, context: Context, first: Atom) -> None:
        self.first = first
        # For each end: the end that it is tied to, and the integral from there.
        self.levels: dict[object, tuple[object, Poly]] = {}
        self._tie(first.poly, *bounds(first))
        for found in restated(context, first, first):
            if (found.lower, found.upper) != bounds(first) and is_nonzero(context, found.scale):
                self._tie(divide(context, first.poly, found.scale), found.lower, found.upper)

        # A wider range with a closed form ties its two ends as well.
        span, body = span_of(context, first)
        for ends in ((None, None), (ZERO, None), (ZERO, ONE)) if not first.shape else ():
            if not span.variable.shape and is_inside(context, bounds(first), *ends):
                wider = real_variable(context, *ends)
                loose = substitute(context, body, {span.variable: wider.poly})
                if (value := closed_termwise(context, wider, loose, 1)) is not None:
                    self._tie(value, *ends)

    def _level(self, end: object) -> tuple[object, Poly]:
        total = ZERO
        while end in self.levels:
            end, step = self.levels[end]
            total += step
        return end, total

    def _tie(self, value: Poly, lower: End, upper: End) -> Poly | None:
        """The same integral by the others, if they already join its ends."""
        start, below = self._level("start" if lower is None else lower)
        end, above = self._level("end" if upper is None else upper)
        if start == end:
            return above - below
        self.levels[end] = (start, below + value - above)
        return None

    def take(self, context: Context, atom: Atom) -> Poly | None:
        """The integral by the earlier ones, or itself if it adds an end. None for another body."""
        result = None
        for found in restated(context, atom, self.first):
            if is_nonzero(context, found.scale):
                known = self._tie(divide(context, atom.poly, found.scale), found.lower, found.upper)
                if known is not None and atom not in known.atoms:
                    return known * found.scale
                result = atom.poly
        return result
