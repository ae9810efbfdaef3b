"""Derivatives of normal forms by a real variable, and where a normal form is regular."""

from collections.abc import Iterator, Mapping

from gyokan.check.identities import slopes
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import without
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.inverses import determinant
from gyokan.check.prove.poly import (
    NONNEGATIVE,
    NONZERO,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Fact,
    GiveUp,
    Poly,
    add,
    constant,
    term,
)
from gyokan.check.prove.rebuild import new_variable, opened, substitute
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive
from gyokan.check.prove.symbols import function

_ENTIRE = ("variable", "exp", "sin", "cos", "arctan", "erf", "function", "word", "trace")
_SMOOTH = ("exp", "ln", "sin", "cos", "arctan", "arcsin", "erf", "gamma", "polygamma")


def real_variable(context: Context, lower: Poly | None = None, upper: Poly | None = None) -> Atom:
    return new_variable(context, lower, upper, integer=False)


@remembered
def slope(context: Context, poly: Poly, variable: Atom) -> Poly:
    """Right wherever the poly is smooth."""
    parts = []
    for monomial, c in poly.terms.items():
        for atom, exponent in monomial:
            if variable not in atom.variables:
                continue
            if atom.kind.name in ("radicand", "abs"):
                inner = atom.args[0]
                rate = divide(context, slope(context, inner, variable), inner)
                parts.append(term(monomial, c * exponent) * rate)
            else:
                lowered = term([(atom, exponent - 1)] if exponent != 1 else [], c * exponent)
                parts.append(without(monomial, atom) * lowered * _of_atom(context, atom, variable))
    return canonical(context, add(parts))


def _of_atom(context: Context, atom: Atom, variable: Atom) -> Poly:
    if atom is variable:
        return ONE
    match atom.kind.name, atom.args:
        case "function", (name, indices, arguments, by, shape):
            moving = [(i, a) for i, a in enumerate(arguments) if variable in a.variables]
            if not any(argument.shape for _, argument in moving):
                return add(
                    function(context, name, indices, arguments, (*by, (i, ONE, ONE)), shape)
                    * slope(context, argument, variable)
                    for i, argument in moving
                )
        case "sum", _ if not any(variable in index.variables for index in atom.bound):
            indices, (body,) = opened(context, atom)
            return atom.kind.build(context, indices, slope(context, body, variable))
        case "integral", _:
            return _of_integral(context, atom, variable)
        case "bessel", (order, x) if variable not in order.variables:
            return valued(context, slopes.bessel_slope, x, slope(context, x, variable), order)
        case "power", (x, Poly() as exponent) if variable not in exponent.variables:
            if is_positive(context, exponent):
                return valued(context, slopes.power_slope, x, slope(context, x, variable), exponent)
        case "reciprocal", (x,):
            return -(atom.poly**2) * slope(context, x, variable)
        case name, (x, *orders) if name in _SMOOTH:
            values = x, slope(context, x, variable), *map(constant, orders)
            return valued(context, slopes.function_slope, *values, name=name)
    raise GiveUp


def _of_integral(context: Context, atom: Atom, variable: Atom) -> Poly:
    (inner,), (body, lower, upper) = opened(context, atom)
    total = atom.kind.build(
        context, (inner,), _partial(context, body, inner, variable), lower, upper
    )
    ends: list[Poly] = []
    for end in (lower, upper):
        if end is not None and variable in end.variables:
            ends += substitute(context, body, {inner: end}), slope(context, end, variable)
        else:
            ends += ZERO, ZERO
    return total + valued(context, slopes.ends_slope, *ends)


def _partial(context: Context, body: Poly, inner: Atom, variable: Atom) -> Poly:
    """With the inner variable held, though its limits may move."""
    free = real_variable(context)
    moved = slope(context, substitute(context, body, {inner: free.poly}), variable)
    return substitute(context, moved, {free: inner.poly})


def _conditions(
    context: Context, poly: Poly, variable: Atom | None, smooth: bool
) -> Iterator[Fact]:
    """Inner ones first. With no variable, they are those of every atom."""
    for monomial in poly.terms:
        for atom, exponent in monomial:
            if variable is None or variable in atom.variables:
                yield from _of_atom_conditions(context, atom, variable, smooth)
                if exponent < 0:
                    yield atom.poly, NONZERO
                elif exponent.denominator != 1 and smooth:
                    yield atom.args[0] if atom.kind.name == "radicand" else atom.poly, NONZERO


def _of_atom_conditions(
    context: Context, atom: Atom, variable: Atom | None, smooth: bool
) -> Iterator[Fact]:
    name = atom.kind.name
    if name == "variable" or (variable is None and (atom.bound or name == "symbol")):
        return
    if name == "integral":
        assert variable
        yield from _integral_conditions(context, atom, variable, smooth)
        return
    if any(variable in index.variables for index in atom.bound):
        raise GiveUp
    for inner in _leaves(atom.args):
        yield from _conditions(context, inner, variable, smooth)
    x = atom.args[0] if atom.args else ZERO
    if name in ("reciprocal", "ln") or (name in ("abs", "sign", "delta") and variable):
        if smooth or name != "abs":
            yield x, NONZERO
    elif name == "arcsin":
        yield 1 - x * x, POSITIVE if smooth else NONNEGATIVE
    elif variable is None or name in (*_ENTIRE, "sum", "radicand", "determinant"):
        return
    elif name in ("gamma", "polygamma"):
        yield x, POSITIVE
    elif name == "inverse":
        yield determinant(context, x), NONZERO
    elif name == "power" and variable not in atom.args[1].variables:
        if not (is_integer(context, atom.args[1]) and is_nonnegative(context, atom.args[1])):
            yield (x, NONZERO) if smooth else (atom.args[1], POSITIVE)
    elif name != "bessel" or x.whole is None:
        raise GiveUp


def _leaves(args: object) -> Iterator[Poly]:
    if isinstance(args, tuple):
        for item in args:
            yield from _leaves(item)
    elif isinstance(args, Poly | Atom):
        yield args.poly if isinstance(args, Atom) else args


def _integral_conditions(
    context: Context, atom: Atom, variable: Atom, smooth: bool
) -> Iterator[Fact]:
    """Either only its ends move, or it is proper and its body is regular everywhere."""
    from gyokan.check.prove.analysis.convergence import atom_converges  # which needs continuity

    (inner,), (body, *ends) = opened(context, atom)
    if inner.shape:
        raise GiveUp
    free = real_variable(context)
    body = substitute(context, body, {inner: free.poly})
    moving = [end for end in ends if end is not None and variable in end.variables]
    for end in moving:
        yield from _conditions(context, end, variable, smooth)
    if variable in body.variables:
        if None in ends:
            raise GiveUp
        yield from _conditions(context, body, free, smooth)
        yield from _conditions(context, body, variable, smooth)
    elif atom_converges(context, atom):
        for end in moving:
            for poly, signs in _conditions(context, body, free, smooth):
                yield substitute(context, poly, {free: end}), signs
    else:
        raise GiveUp


def _all_hold(context: Context, conditions: Iterator[Fact], at: Mapping[Atom, Poly]) -> bool:
    try:
        return all(has_signs(context, substitute(context, p, at), s) for p, s in conditions)
    except GiveUp:
        return False


def is_regular(
    context: Context, poly: Poly, variable: Atom, at: Poly | None = None, smooth: bool = True
) -> bool:
    """Smooth, or else just continuous: throughout the variable's range, or at one point."""
    point = {} if at is None else {variable: at}
    return _all_hold(context, _conditions(context, poly, variable, smooth), point)


def divides_safely(context: Context, guess: Poly, source: Poly) -> bool:
    """Whether a guess divides by nothing that may be zero, beyond what its source does."""
    sure = set(_conditions(context, source, None, False))
    needed = _conditions(context, guess, None, False)
    return _all_hold(context, (fact for fact in needed if fact not in sure), {})
