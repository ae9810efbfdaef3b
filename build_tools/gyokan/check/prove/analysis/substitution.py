"""Finding the change of variable that turns one integral into another."""

from collections.abc import Iterator
from dataclasses import dataclass

from gyokan.check.prove.analysis.closed_forms import Span, image_of
from gyokan.check.prove.analysis.densities import MARGINAL
from gyokan.check.prove.analysis.euler import binomial_in
from gyokan.check.prove.analysis.integrals import bounds, is_ordered, span_of
from gyokan.check.prove.analysis.kernels import kernel_of
from gyokan.check.prove.analysis.slopes import divides_safely, is_regular, real_variable, slope
from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import canonical, divide, invert, is_zero
from gyokan.check.prove.poly import ONE, Atom, GiveUp, Poly
from gyokan.check.prove.powers import power
from gyokan.check.prove.rebuild import End, Ends, atoms_within, substitute
from gyokan.check.prove.signs import is_nonnegative, is_nonzero, is_positive
from gyokan.check.prove.symbols import FUNCTION
from gyokan.check.prove.tidying import tidied

_MOST_MAPS = 10


@dataclass(frozen=True)
class Restated:
    """`scale` times the integral of another body between these ends."""

    scale: Poly
    lower: End
    upper: End


def lies_within(context: Context, ends: Ends, atom: Atom) -> bool:
    """Whether a range is part of an integral's."""
    return ends == bounds(atom) or (is_ordered(atom) and is_inside(context, ends, *bounds(atom)))


def is_inside(context: Context, ends: Ends, lower: End, upper: End) -> bool:
    if (ends[0] is None and lower is not None) or (ends[1] is None and upper is not None):
        return False
    points = [end for end in ends if end is not None]
    gaps = [point - lower for point in points if lower is not None]
    gaps += [upper - point for point in points if upper is not None]
    return all(is_nonnegative(context, gap) for gap in gaps)


def unknown_arguments(body: Poly) -> list[Poly]:
    """The arguments of the arbitrary functions and densities in it."""
    calls = [atom for atom in atoms_within(body) if atom.kind in (FUNCTION, MARGINAL)]
    return [a for call in calls for a in call.args[2 if call.kind is FUNCTION else 1] if a]


def features(context: Context, x: Atom, body: Poly) -> list[Poly]:
    """The inner functions of a term, those of arbitrary functions first."""
    found = unknown_arguments(body)
    kernel = kernel_of(context, x, next(iter(body.terms)))
    found += [kernel.exponent, *kernel.powers, *kernel.logs]
    found += [atom.args[0] for atom, _ in kernel.others if isinstance(atom.args[0], Poly)]
    return [f for f in dict.fromkeys(found) if x in f.variables and not f.shape]


def _maps(context: Context, span: Span, body: Poly, other: Span, its_body: Poly) -> Iterator[Poly]:
    """Guesses at the other variable, as a function of this one."""
    x, y = span.variable, other.variable
    yield x.poly
    for theirs in features(context, y, its_body):
        shape = binomial_in(context, theirs, y)
        if shape and is_nonzero(context, shape.weight) and is_nonzero(context, shape.degree):
            for ours in features(context, x, body):
                raised = canonical(context, divide(context, ours - shape.constant, shape.weight))
                if shape.degree == ONE:
                    yield raised
                elif is_positive(context, raised):
                    yield power(context, raised, invert(context, shape.degree))
    if span.lower is not None and span.upper is not None:
        if other.lower is not None and other.upper is not None:
            if is_nonzero(context, span.upper - span.lower):
                share = divide(context, x.poly - span.lower, span.upper - span.lower)
                yield other.lower + share * (other.upper - other.lower)
                yield other.upper - share * (other.upper - other.lower)
    yield -x.poly


def restated(context: Context, atom: Atom, other: Atom) -> Iterator[Restated]:
    """Ways to write the first integral with the other's body. One converges if the other does."""
    if atom.bound[0].shape or other.bound[0].shape or atom.shape or other.shape:
        return
    (span, body), (its_span, its_body) = span_of(context, atom), span_of(context, other)
    if len(body.terms) != 1 or len(its_body.terms) != 1 or not _unknowns(other) <= _unknowns(atom):
        return
    x, free = span.variable, real_variable(context)
    plain = _densities(span, body) and _densities(its_span, its_body)
    maps = (
        [x.poly] if plain else list(dict.fromkeys(_maps(context, span, body, its_span, its_body)))
    )
    # The other body beyond its own range, where the map may lead.
    loose = substitute(context, its_body, {its_span.variable: free.poly})
    for inner in maps[:_MOST_MAPS]:
        try:
            moved = substitute(context, loose, {free: inner})
            scale = tidied(context, divide(context, body, moved * slope(context, inner, x)))
            scale = canonical(context, scale)
            if x in scale.variables or not divides_safely(context, scale + moved, body):
                continue
            if not is_zero(tidied(context, scale * moved * slope(context, inner, x) - body)):
                continue
            if found := _carried(context, span, inner, is_regular(context, loose, free)):
                yield Restated(scale * found.scale, found.lower, found.upper)
        except GiveUp:
            continue


def _unknowns(atom: Atom) -> set[str]:
    return {a.args[0] for a in atom.args[0].atoms if a.kind in (FUNCTION, MARGINAL)}


def _densities(span: Span, body: Poly) -> bool:
    """Whether it has densities, all of the bare variable."""
    found = [atom for atom in body.atoms if atom.kind is MARGINAL]
    return bool(found) and all(span.variable.poly in atom.args[1] for atom in found)


def _carried(context: Context, span: Span, inner: Poly, entire: bool) -> Restated | None:
    """The ends in the new variable. A map may turn back only if all is smooth everywhere."""
    x = span.variable
    if span.ordered and (image := image_of(context, x, inner)):
        return Restated(ONE * image[2], image[0], image[1])
    if span.lower is None or span.upper is None:
        return None
    ends = (span.lower, span.upper)
    if linear_in(inner, x) or (
        entire and all(is_regular(context, inner, x, at) for at in (None, *ends))
    ):
        return Restated(ONE, *[substitute(context, inner, {x: end}) for end in ends])
    return None
