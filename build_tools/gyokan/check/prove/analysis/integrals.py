"""The normal form of an integral: closed forms, and one atom for each term that has none.

The same rules find what is in *doubt*: the terms that are not shown to converge.
"""

from collections.abc import Callable

from gyokan.check.prove.analysis.antiderivatives import antiderivative, lowered
from gyokan.check.prove.analysis.closed_forms import Span, as_a_whole, change_over, closed_form
from gyokan.check.prove.analysis.convergence import DOUBTFUL, is_settled
from gyokan.check.prove.analysis.densities import MARGINAL, place_of, with_value
from gyokan.check.prove.analysis.gaussian import radial
from gyokan.check.prove.analysis.integrability import is_integrable, is_jointly_continuous
from gyokan.check.prove.analysis.linearity import as_letter, moving_with, termwise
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
from gyokan.check.prove.rebuild import binder, opened, substitute
from gyokan.check.prove.signs import is_nonnegative, is_positive, signs_of

End = Poly | None


def span_between(
    context: Context, lower: End, upper: End, make: Callable[[End, End], Atom]
) -> tuple[Span, int]:
    """With -1 if the ends had to be exchanged."""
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
    if x.args[1:3] == (lower, upper) and (
        lower is None or upper is None or not is_positive(context, lower - upper)
    ):
        return integral(context, Span(x, lower, upper), body, kind)
    if lower is not None and lower == upper:
        return ZERO
    span, way = span_between(context, lower, upper, lambda a, b: real_variable(context, a, b))
    return integral(context, span, substitute(context, body, {x: span.variable.poly}), kind) * way


@remembered
def span_of(context: Context, atom: Atom) -> tuple[Span, Poly]:
    """With the body."""
    (variable,), (body, lower, upper) = opened(context, atom)
    return Span(variable, lower, upper), body


def integral(context: Context, span: Span, body: Poly, kind: Kind, exchange: bool = True) -> Poly:
    """`kind` is `INTEGRAL` for the value, or `DOUBT`."""
    if span.lower is not None and span.lower == span.upper:
        return ZERO
    left = []

    def rule(monomial: Monomial) -> Poly:
        if (value := closed_form(context, span, monomial)) is not None:
            return value if kind is INTEGRAL else ZERO
        if kind is DOUBT and is_integrable(context, span, monomial):
            return ZERO
        for reduce in (_by_parts, _from_the_start, _exchanged) if exchange else (_from_the_start,):
            try:
                if (value := reduce(context, span, monomial, kind)) is not None:
                    return value
            except GiveUp:
                continue
        left.append(monomial)
        return _atom(context, span, monomial, kind)

    body = canonical(context, body)
    value = termwise(context, body, moving_with(span.variable), rule)
    if left and span.variable.shape and not body.shape:
        if shells := radial(context, span.variable, body):
            return integral(context, Span(shells[0], ZERO, None), shells[1], kind)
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


def _is_absolute(context: Context, body: Poly, *variables: Atom) -> bool:
    """Whether converging in one order is converging absolutely, as a mean under a density must."""
    weighted = any(a.kind is MARGINAL and a.variables.issuperset(variables) for a in body.atoms)
    return weighted or signs_of(context, body) & NONZERO != NONZERO


def _exchanged(context: Context, span: Span, monomial: Monomial, kind: Kind) -> Poly | None:
    """Fubini's theorem, where the other order is simpler."""
    x = span.variable
    nested = [(atom, times) for atom, times in monomial if atom.bound]
    if len(nested) != 1 or nested[0][0].kind is not INTEGRAL or nested[0][1] != 1:
        return None
    (y,), (body, *ends) = opened(context, nested[0][0])
    inner = Span(y, *ends)
    if x in y.variables or not (span.ordered and inner.ordered):
        return None
    body *= without(monomial, nested[0][0])
    other_body = integral(context, span, body, INTEGRAL, exchange=False)
    other = integral(context, inner, other_body, INTEGRAL, exchange=False)
    if _complexity(other) >= _complexity(_atom(context, span, monomial, INTEGRAL)):
        return None
    if is_jointly_continuous(context, (span, inner), body):
        return other if kind is INTEGRAL else ZERO
    if not _is_absolute(context, body, x, y) or not converges(context, span, body, False):
        return None
    doubt = integral(context, inner, other_body, DOUBT, exchange=False)
    return doubt if kind is DOUBT else other if is_settled(context, doubt) else None


def converges_inside(context: Context, outer: Span, inner: Span, body: Poly) -> bool:
    """Of the inner of two. A term under a joint density may show it in the other order."""
    x, y = outer.variable, inner.variable
    for monomial, c in body.collect(lambda atom: not atom.variables.isdisjoint((x, y))).items():
        part = term(monomial)
        if any(atom.kind is MARGINAL and {x, y} <= atom.variables for atom in part.atoms):
            if converges(context, outer, part, False):
                if converges(
                    context, inner, integral(context, outer, part, INTEGRAL, False), False
                ):
                    body -= part * c
    return converges(context, inner, body)


def _complexity(poly: Poly) -> tuple[int, list[object]]:
    return max([atom.height for atom in poly.atoms], default=0), poly.key


def _signs(context: Context, atom: Atom) -> int:
    span, body = span_of(context, atom)
    signs = signs_of(context, body) if span.ordered and not atom.shape else ANY
    if signs & NONZERO == NONZERO or not converges(context, span, body):
        return ANY
    if span.lower is None or span.upper is None or is_positive(context, span.upper - span.lower):
        return signs
    return signs | NULL


INTEGRAL: Kind = Kind("integral", lambda c, xs, *args: between(c, xs[0], *args, INTEGRAL), _signs)  # type: ignore[call-arg]
DOUBT: Kind = Kind(DOUBTFUL, lambda c, xs, *args: between(c, xs[0], *args, DOUBT))  # type: ignore[call-arg]
