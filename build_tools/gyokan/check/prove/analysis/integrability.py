"""Showing that an integral converges absolutely, without finding its value."""

from collections.abc import Sequence

from gyokan.check.prove.analysis.closed_forms import Span
from gyokan.check.prove.analysis.densities import place_of
from gyokan.check.prove.analysis.expansions import BOUNDED, ends_of, is_summable
from gyokan.check.prove.analysis.slopes import is_regular, real_variable
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.poly import ZERO, Atom, Monomial, Poly, Rational, term
from gyokan.check.prove.rebuild import substitute
from gyokan.check.prove.signs import is_nonnegative, is_nonzero, is_positive


def is_bounded(context: Context, atom: Atom, exponent: Rational) -> bool:
    """Whether a factor stays below 2 or so, whatever its variables are."""
    name = atom.kind.name
    if name == "exp":
        return is_nonnegative(context, -atom.args[0] * exponent)
    if name == "reciprocal":
        return is_nonnegative(context, atom.args[0] - 1)
    return name in BOUNDED and exponent > 0


@remembered
def is_integrable(context: Context, span: Span, body: Poly | Monomial) -> bool:
    x = span.variable
    if not isinstance(body, Poly):
        if _has_finite_mass(context, span, body):
            return True
        bound = term(f for f in body if not is_bounded(context, *f))
        return any(
            is_integrable(context, span, poly) for poly in dict.fromkeys([term(body), bound])
        )
    if x.shape or not is_regular(context, body, x, smooth=False):
        return False
    return not span.ordered or all(
        (end.target is not None and is_regular(context, body, x, end.target, smooth=False))
        or is_summable(context, body, end)
        for end in ends_of(x)
    )


def _has_finite_mass(context: Context, span: Span, monomial: Monomial) -> bool:
    """A geometric mean of densities, or of their magnitudes, times something bounded."""
    x = span.variable
    masses = [(atom, e) for atom, e in monomial if e > 0 and _is_mass(context, span, atom)]
    if sum([exponent for _, exponent in masses]) != 1:
        return False
    rest = term(f for f in monomial if f not in masses and not is_bounded(context, *f))
    if x not in rest.variables:
        return True
    ends = [end for end in (span.lower, span.upper) if end is not None]
    return len(ends) == 2 and all(is_regular(context, rest, x, at, False) for at in (None, *ends))


def _is_mass(context: Context, span: Span, atom: Atom) -> bool:
    x = span.variable
    if atom.kind.name in ("abs", "radicand"):
        parts = atom.args[0].collect(lambda inner: x in inner.variables)
        return all(_has_finite_mass(context, span, monomial) for monomial in parts)
    if (found := place_of(context, x, atom)) is None:
        return False
    line = linear_in(atom.args[1][found[0]], x)
    return line is not None and is_nonzero(context, line[0])


def is_jointly_continuous(context: Context, spans: Sequence[Span], body: Poly) -> bool:
    """On a closed box, which is shown on a wider open one."""
    wider = {}
    for span in spans:
        if span.lower is None or span.upper is None:
            return False
        start = ZERO if is_positive(context, span.lower) else None
        wider[span.variable] = real_variable(context, start)
    body = substitute(context, body, {old: new.poly for old, new in wider.items()})
    return all(is_regular(context, body, x, smooth=False) for x in wider.values())
