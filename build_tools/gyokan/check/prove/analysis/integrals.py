"""The normal form of an integral: closed forms, and one atom for each term that has none.

The same rules find what is in *doubt*: the terms that are not shown to converge.
"""

from collections.abc import Callable

from gyokan.check.prove.analysis.antiderivatives import antiderivative, lowered
from gyokan.check.prove.analysis.closed_forms import (
    Span,
    as_a_whole,
    change_over,
    closed_form,
    whole_range,
)
from gyokan.check.prove.analysis.convergence import DOUBTFUL, is_settled
from gyokan.check.prove.analysis.densities import MARGINAL, place_of, with_value
from gyokan.check.prove.analysis.gaussian import radial
from gyokan.check.prove.analysis.integrability import is_integrable
from gyokan.check.prove.analysis.linearity import as_letter, cells_of, moving_with, termwise
from gyokan.check.prove.analysis.slopes import is_regular, real_variable, slope
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import without
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.poly import (
    ANY,
    NONZERO,
    NULL,
    ONE,
    ZERO,
    Atom,
    GiveUp,
    Kind,
    Monomial,
    Poly,
    term,
)
from gyokan.check.prove.rebuild import End, Ends, binder, extent, opened, substitute
from gyokan.check.prove.signs import is_nonnegative, is_positive, signs_of
from gyokan.check.prove.sums import SUM, summation
from gyokan.check.prove.words import entry


def span_between(
    context: Context, lower: End, upper: End, make: Callable[[End, End], Atom]
) -> tuple[Span, int]:
    """With -1 if the ends had to be exchanged. `make` gives a variable for a range."""
    if lower is None or upper is None or is_nonnegative(context, upper - lower):
        return Span(make(lower, upper), lower, upper), 1
    if is_nonnegative(context, lower - upper):
        return Span(make(upper, lower), upper, lower), -1
    above = all(is_positive(context, end) for end in (lower, upper))
    below = above and all(is_positive(context, 1 - end) for end in (lower, upper))
    variable = make(ZERO if above else None, ONE if below else None)
    if lower.key <= upper.key:
        return Span(variable, lower, upper), 1
    return Span(variable, upper, lower), -1


def between(context: Context, x: Atom, body: Poly, lower: End, upper: End, kind: Kind) -> Poly:
    """Over a part of the variable's range, or over another if the body holds there too."""
    if extent(x) == (lower, upper) and (
        lower is None or upper is None or not is_positive(context, lower - upper)
    ):
        return integral(context, Span(x, lower, upper), body, kind)
    if lower is not None and lower == upper:
        return ZERO
    span, way = span_between(context, lower, upper, lambda a, b: real_variable(context, a, b))
    return integral(context, span, substitute(context, body, {x: span.variable.poly}), kind) * way


def bounds(atom: Atom) -> Ends:
    """Of an integral's atom, whose arguments are its body and these."""
    return atom.args[1], atom.args[2]


def is_ordered(atom: Atom) -> bool:
    """See `Span.ordered`."""
    return extent(atom.bound[0]) == bounds(atom)


@remembered
def span_of(context: Context, atom: Atom) -> tuple[Span, Poly]:
    """With the body."""
    (variable,), (body, lower, upper) = opened(context, atom)
    return Span(variable, lower, upper), body


def integral(context: Context, span: Span, body: Poly, kind: Kind, exchange: bool = True) -> Poly:
    """`kind` is `INTEGRAL` for the value, or `DOUBT`.

    Without `exchange` no term is traded for another integral, so that one trade leads to no more.
    """
    if span.lower is not None and span.lower == span.upper:
        return ZERO
    left = []  # the terms that became atoms

    def rule(monomial: Monomial) -> Poly:
        if (value := closed_form(context, span, monomial)) is not None:
            return value if kind is INTEGRAL else ZERO
        if kind is DOUBT and is_integrable(context, span, monomial):
            return ZERO
        for reduce in (_by_parts, _from_the_start, _restated) if exchange else (_from_the_start,):
            try:
                if (value := reduce(context, span, monomial, kind)) is not None:
                    return value
            except GiveUp:
                continue
        left.append(monomial)
        return _atom(context, span, monomial, kind)

    body = canonical(context, body)
    value = termwise(context, body, moving_with(span.variable), rule)
    if len(left) > 1 and span.variable.shape and not body.shape and exchange:
        shells = radial(context, span.variable, body)
        if shells and converges(context, whole_range(shells[0]), shells[1]):
            if kind is DOUBT:
                return ZERO
            return integral(context, whole_range(shells[0]), shells[1], kind)
    if len(left) > 1 and (whole := as_a_whole(context, span, body)) is not None:
        return whole if kind is INTEGRAL else ZERO
    return value


def _atom(context: Context, span: Span, monomial: Monomial, kind: Kind) -> Poly:
    ends = span.lower, span.upper
    return as_letter(context, monomial, lambda b: binder(context, kind, (span.variable,), b, *ends))


def converges(context: Context, span: Span, body: Poly, exchange: bool = True) -> bool:
    """Of a body that has a value throughout."""
    if is_settled(context, integral(context, span, body, DOUBT, exchange)):
        return True
    return len(body.terms) > 1 and is_integrable(context, span, body)


def _by_parts(context: Context, span: Span, monomial: Monomial, kind: Kind) -> Poly | None:
    x = span.variable
    if x.shape:
        return None
    primitive = lowered(context, x, monomial) or _times_primitive(context, x, monomial)
    if primitive is None or (change := change_over(context, span, primitive)) is None:
        return None
    rest = integral(context, span, term(monomial) - slope(context, primitive, x), kind)
    return rest + change if kind is INTEGRAL else rest


def _times_primitive(context: Context, x: Atom, monomial: Monomial) -> Poly | None:
    """For a factor that is an integral up to the variable, which differentiating removes."""
    for atom, exponent in monomial:
        if (
            atom.kind is INTEGRAL
            and exponent == 1
            and atom.args[0].variables <= {*atom.bound, *atom.bound[0].variables}
        ):
            if is_regular(context, atom.poly, x):
                outer = antiderivative(context, x, without(monomial, atom))
                return None if outer is None else outer * atom.poly
    return None


def _from_the_start(context: Context, span: Span, monomial: Monomial, kind: Kind) -> Poly | None:
    """A density's mass over a range is a difference of its masses up to the two ends."""
    x, atom = span.variable, term(monomial).atom
    if atom is None or not (found := place_of(context, x, atom)) or kind is DOUBT:
        return None
    place, (start, end) = found
    if atom.args[1][place] != x.poly or span.lower == start:
        return None

    def up_to(point: End) -> Poly:
        if point == end:
            return with_value(context, atom, place, None)
        part = real_variable(context, start, point)
        return integral(
            context, Span(part, start, point), with_value(context, atom, place, part.poly), kind
        )

    return up_to(span.upper) - up_to(span.lower)


def _restated(context: Context, span: Span, monomial: Monomial, kind: Kind) -> Poly | None:
    """Equal to another integral if that converges, and then it converges too."""
    from gyokan.check.prove.analysis.equivalents import equivalent  # which integrates in its turn

    cells, weight = cells_of(monomial)
    cell = cells[0] if len(cells) == 1 and cells[0].letter.kind is INTEGRAL else None
    found = equivalent(context, span, cell.letter.poly * weight if cell else term(monomial))
    if found is None or not converges(context, *found, exchange=False):
        return None
    value = integral(context, *found, kind, exchange=False) if kind is INTEGRAL else ZERO
    return entry(context, value, cell.row, cell.column) if cell else value


def _signs(context: Context, atom: Atom) -> int:
    span, body = span_of(context, atom)
    signs = signs_of(context, body) if span.ordered and not atom.shape else ANY
    if signs & NONZERO == NONZERO or not converges(context, span, body):
        return ANY
    if span.lower is None or span.upper is None or is_positive(context, span.upper - span.lower):
        return signs
    return signs | NULL


def _summed(context: Context, index: Atom, atom: Atom) -> Poly | None:
    """A finite sum goes inside, where the sum rule does away with it."""
    span, body = span_of(context, atom)
    ends = [end for end in (span.lower, span.upper) if end is not None]
    has_density = any(inner.kind is MARGINAL for inner in body.atoms)
    if not has_density or any(index in end.variables for end in ends):
        return None
    total = summation(context, index, body)
    is_left = any(inner.kind is SUM for inner in total.atoms)
    return None if is_left else integral(context, span, total, INTEGRAL)


INTEGRAL: Kind = Kind(
    "integral", lambda c, xs, f, a, b: between(c, xs[0], f, a, b, INTEGRAL), _signs, summed=_summed
)
DOUBT: Kind = Kind(DOUBTFUL, lambda c, xs, f, a, b: between(c, xs[0], f, a, b, DOUBT))
