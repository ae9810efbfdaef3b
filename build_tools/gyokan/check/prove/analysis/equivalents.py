"""A simpler integral that converges just when a given one does, and then has the same value."""

from gyokan.check.prove.analysis.closed_forms import Span, whole_range
from gyokan.check.prove.analysis.densities import MARGINAL
from gyokan.check.prove.analysis.gaussian import at_origin, radial
from gyokan.check.prove.analysis.integrability import is_jointly_continuous
from gyokan.check.prove.analysis.integrals import INTEGRAL, converges, integral
from gyokan.check.prove.analysis.substitution import unknown_arguments
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.inverses import determinant, inverse, is_invertible
from gyokan.check.prove.poly import NONZERO, ONE, Atom, GiveUp, Poly
from gyokan.check.prove.powers import absolute
from gyokan.check.prove.rebuild import new_variable, opened, substitute, twin
from gyokan.check.prove.signs import signs_of
from gyokan.check.prove.sums import summation
from gyokan.check.prove.words import entry, outer, product, unit

Integrand = tuple[Span, Poly]


@remembered
def equivalent(context: Context, span: Span, body: Poly) -> Integrand | None:
    """Of one term."""
    x = span.variable
    for rule in (_exchanged, _straightened, _in_shells) if x.shape else (_exchanged,):
        try:
            if found := rule(context, span, body):
                return found
        except GiveUp:
            continue
    return None


def _complexity(poly: Poly) -> tuple[int, list[object]]:
    return max([atom.height for atom in poly.atoms], default=0), poly.key


def _exchanged(context: Context, span: Span, own: Poly) -> Integrand | None:
    """Fubini's theorem and Tonelli's. A mean under a density converges absolutely or not at all."""
    x, nested = span.variable, [atom for atom in own.atoms if atom.bound]
    if len(nested) != 1 or nested[0].kind is not INTEGRAL or [*own.by_powers(nested[0])] != [1]:
        return None
    (y,), (body, *ends) = opened(context, nested[0])
    inner = Span(y, *ends)
    if x in y.variables or not (span.ordered and inner.ordered):
        return None
    body *= own.by_powers(nested[0])[1]
    other = integral(context, span, body, INTEGRAL, exchange=False)
    before, after = (
        integral(context, *pair, INTEGRAL, False) for pair in ((span, own), (inner, other))
    )
    if _complexity(after) >= _complexity(before):
        return None
    weighted = any(atom.kind is MARGINAL and {x, y} <= atom.variables for atom in body.atoms)
    if weighted or (not body.shape and signs_of(context, body) & NONZERO != NONZERO):
        return (inner, other) if converges(context, span, body, False) else None
    return (inner, other) if is_jointly_continuous(context, (span, inner), body) else None


def _in_shells(context: Context, span: Span, body: Poly) -> Integrand | None:
    steps = any(atom.kind.name in ("sign", "delta") for atom in body.atoms)  # never small far away
    if body.shape or (steps and len(body.atoms) == 1):
        return None
    shells = radial(context, span.variable, body)
    return shells and (whole_range(shells[0]), shells[1])


def _arguments(x: Atom, body: Poly) -> list[Poly]:
    """Those of arbitrary functions and densities that have the variable's shape and mention it."""
    return [a for a in unknown_arguments(body) if a.shape == x.shape and x in a.variables]


def _straightened(context: Context, span: Span, body: Poly) -> Integrand | None:
    """An affine change of a vector variable, after which an argument is the bare variable."""
    x = span.variable
    arguments = _arguments(x, body)
    if not x.shape or not arguments or x.poly in arguments:
        return None
    row = new_variable(context, ONE, x.shape[0])
    gradient = at_origin(context, x, entry(context, arguments[0], row.poly, ONE), 1)
    rows = outer(context, unit(context, row.poly, x.shape[0]), gradient)
    jacobian = summation(context, row, rows)
    shift = canonical(context, arguments[0] - product(context, jacobian, x.poly))
    if x in shift.variables or not jacobian or not is_invertible(context, jacobian):
        return None
    new = twin(context, x)
    old = product(context, inverse(context, jacobian), new.poly - shift)
    stretch = absolute(context, determinant(context, jacobian))
    return whole_range(new), divide(context, substitute(context, body, {x: old}), stretch)
