"""Guessing an antiderivative. A guess counts only once it is smooth and has the right slope."""

from collections.abc import Iterator
from math import perm

from gyokan.check.identities.elementary import complex_product, other_square
from gyokan.check.identities.integrals import power_primitive, square_centre, square_depth
from gyokan.check.prove.analysis.euler import binomial_in
from gyokan.check.prove.analysis.kernels import Kernel, coefficients, degree_of, kernel_of
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.periodic import waves_of
from gyokan.check.prove.analysis.rational import of_rational, over_root
from gyokan.check.prove.analysis.slopes import divides_safely, is_regular, real_variable, slope
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import linear_in, without
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide, invert, is_zero
from gyokan.check.prove.functions import erf
from gyokan.check.prove.poly import (
    HALF,
    NULL,
    ONE,
    ZERO,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    add,
    atom_power,
    multiply,
    ratio,
    term,
)
from gyokan.check.prove.powers import exp, ln, power, root_power
from gyokan.check.prove.rebuild import atoms_within, rewrite, substitute
from gyokan.check.prove.signs import is_positive, signs_of
from gyokan.check.prove.symbols import FUNCTION, function
from gyokan.check.prove.tidying import tidied
from gyokan.check.prove.trigonometry import COS, SIN, cos, pi, sin

_DEEPEST = 4
_BY_PARTS = ("ln", "arctan", "arcsin", "erf")
_MOST_SUBSTITUTIONS = 6


def antiderivative(context: Context, x: Atom, body: Poly) -> Poly | None:
    """Throughout the variable's range."""
    guess = _guess(context, x, body, 0)
    if (
        guess is None
        or not divides_safely(context, guess, body)
        or not is_regular(context, guess, x)
    ):
        return None
    gap = slope(context, guess, x) - body
    return guess if is_zero(gap) or is_zero(tidied(context, gap)) else None


def _guess(context: Context, x: Atom, body: Poly, depth: int) -> Poly | None:
    parts = []
    for monomial, outside in body.collect(moving_with(x)).items():
        if (part := _of_monomial(context, x, monomial, depth)) is None:
            return None
        parts.append(part * outside)
    return canonical(context, add(parts))


@remembered
def _of_monomial(context: Context, x: Atom, monomial: Monomial, depth: int) -> Poly | None:
    if any(atom.bound or atom.kind.name in ("marginal", "opaque") for atom, _ in monomial):
        return None
    for rule in (_algebraic, _exponential) + (_by_substitution, _by_parts) * (depth < _DEEPEST):
        try:
            if (guess := rule(context, x, monomial, depth + 1)) is not None:
                return guess
        except GiveUp:
            continue
    return None


def _algebraic(context: Context, x: Atom, monomial: Monomial, _: int) -> Poly | None:
    kernel = kernel_of(context, x, monomial)
    if kernel.exponent or kernel.logs or kernel.others:
        return None
    whole = {base: e.whole for base, e in kernel.powers.items() if e.whole is not None}
    if len(whole) == len(kernel.powers):
        return of_rational(context, x, whole) * kernel.sign
    if len(kernel.powers) == 1:
        ((base, exponent),) = kernel.powers.items()
        if line := linear_in(base, x):
            primitive = valued(context, power_primitive, term(monomial), base, exponent)
            return divide(context, primitive, line[0])
    roots = {b: (e + HALF).whole for b, e in kernel.powers.items() if b not in whole}
    counts = {base: n for base, n in (whole | roots).items() if n is not None and n >= 0}
    quadratic = multiply(roots)
    if len(counts) == len(kernel.powers) and len(coefficients(context, quadratic, x) or []) == 3:
        top = multiply([base**n for base, n in counts.items()])
        return over_root(context, x, top, quadratic) * kernel.sign
    return None


def _exponential(context: Context, x: Atom, monomial: Monomial, _: int) -> Poly | None:
    """A power of the variable, times an exponential, times waves."""
    kernel = kernel_of(context, x, monomial)
    taken, parts = degree_of(kernel, x), coefficients(context, kernel.exponent, x)
    if taken is None or parts is None or kernel.powers or kernel.logs or len(parts) > 3:
        return None
    degree, sign = taken
    if len(parts) == 3:
        return None if kernel.others else _of_bell(context, x, degree, kernel, parts) * sign
    if (waves := waves_of(x, tuple(kernel.others))) is None:
        return None
    rate, total = parts[1] if len(parts) > 1 else ZERO, ZERO
    for frequency, c in waves.items():
        if not rate and signs_of(context, frequency) == NULL:
            total += c[0] * x.poly ** (degree + 1) * ratio(1, degree + 1)
            continue
        size = invert(context, rate * rate + frequency * frequency)
        c = complex_product(c, (cos(context, frequency * x.poly), sin(context, frequency * x.poly)))
        for k in range(degree + 1):
            c = complex_product(c, (rate * size, -frequency * size))
            total += c[0] * x.poly ** (degree - k) * ((-1) ** k * perm(degree, k))
    return total * exp(context, kernel.exponent) * sign


def _of_bell(context: Context, x: Atom, degree: int, kernel: Kernel, parts: list[Poly]) -> Poly:
    over, bell = invert(context, parts[2] * 2), exp(context, kernel.exponent)
    width, pull = root_power(context, parts[2], HALF), -parts[1] * HALF
    centre = valued(context, square_centre, parts[2], pull)
    area = divide(context, root_power(context, pi(context), HALF), width * 2)
    height = exp(context, -valued(context, square_depth, pull, centre))
    before, last = ZERO, area * height * erf(context, width * (x.poly - centre))
    for n in range(degree):
        before, last = last, (x.poly**n * bell - before * n) * over + centre * last
    return last


def _by_parts(context: Context, x: Atom, monomial: Monomial, depth: int) -> Poly | None:
    for atom, exponent in monomial:
        if atom.kind.name in _BY_PARTS and exponent in range(1, _DEEPEST):
            outer = _guess(context, x, without(monomial, atom), depth)
            if outer is None or atom in outer.atoms:
                return None
            inner = atom_power(atom, exponent)
            rest = _guess(context, x, canonical(context, outer * slope(context, inner, x)), depth)
            return None if rest is None else outer * inner - rest
    return None


def changes_of_variable(context: Context, x: Atom, body: Poly) -> Iterator[tuple[Poly, Atom, Poly]]:
    """Guesses at `g`, a variable `u` and `h`, such that the body is `h(g) g'`."""
    atoms = [a for a in atoms_within(body) if x in a.variables and a is not x]
    for inner, u, spell in _candidates(context, x, atoms[:_MOST_SUBSTITUTIONS]):
        try:
            rate = slope(context, inner, x)
            quotient = canonical(context, divide(context, body, rate))
            if x in spell:
                changed = substitute(context, quotient, spell)
            else:
                changed = rewrite(context, quotient, spell.get)
        except GiveUp:
            continue
        if x not in changed.variables:
            yield inner, u, canonical(context, changed)


def _candidates(
    context: Context, x: Atom, atoms: list[Atom]
) -> Iterator[tuple[Poly, Atom, dict[Atom, Poly]]]:
    """An inner function, a variable for it, and how to spell other atoms by that."""

    def variable_like(inner: Poly) -> Atom:
        return real_variable(context, ZERO if is_positive(context, inner) else None)

    for atom in atoms:
        if atom.kind in (SIN, COS):
            cosine, sine = (wave(context, atom.args[0]).atoms[0] for wave in (cos, sin))
            for one, other in ((sine, cosine), (cosine, sine)):
                u = real_variable(context, ZERO if is_positive(context, one.poly) else -ONE, ONE)
                root = root_power(context, other_square(u.poly), HALF)
                yield one.poly, u, {one: u.poly, other: root}
            u = real_variable(context)
            over = root_power(context, u.poly**2 + 1, -HALF)
            yield divide(context, sine.poly, cosine.poly), u, {cosine: over, sine: over * u.poly}
        elif atom.kind.name not in ("reciprocal", "radicand", "abs"):
            u = variable_like(atom.poly)
            yield atom.poly, u, {atom: u.poly}
            if atom.kind.name == "ln" and atom.args[0] == x.poly:
                yield atom.poly, u, {x: exp(context, u.poly)}
            if atom.kind.name == "exp" and (line := linear_in(atom.args[0], x)):
                yield atom.poly, u, {x: divide(context, ln(context, u.poly), line[0])}
        inner = atom.args[0]
        if not isinstance(inner, Poly) or inner == x.poly:
            continue
        if (shape := binomial_in(context, inner, x)) and atom.kind not in (SIN, COS):
            if shape.degree == ONE and shape.constant:
                u = variable_like(inner)
                yield inner, u, {x: divide(context, u.poly - shape.constant, shape.weight)}
            elif shape.degree != ONE:
                u, raised = real_variable(context, ZERO), power(context, x.poly, shape.degree)
                yield raised, u, {x: power(context, u.poly, invert(context, shape.degree))}
            if atom.kind.name == "radicand" and shape.degree == ONE:
                u = real_variable(context, ZERO)
                root = root_power(context, inner, HALF)
                yield root, u, {x: divide(context, u.poly**2 - shape.constant, shape.weight)}


def _by_substitution(context: Context, x: Atom, monomial: Monomial, depth: int) -> Poly | None:
    if depth > 2:
        return None
    for inner, u, changed in changes_of_variable(context, x, term(monomial)):
        if (guess := _guess(context, u, changed, depth)) is not None:
            return substitute(context, guess, {u: inner})
    return None


def lowered(context: Context, x: Atom, monomial: Monomial) -> Poly | None:
    """Integrating by parts: a smooth function whose slope holds the term's highest derivative."""

    def height(atom: Atom) -> tuple[int, str]:
        return len(atom.args[3]), atom.args[0]

    calls = [atom for atom, _ in monomial if atom.kind is FUNCTION]
    if not calls or (top := max(calls, key=height), 1) not in monomial:
        return None
    name, indices, arguments, by, shape = top.args
    moving = [place for place, argument in enumerate(arguments) if x in argument.variables]
    if len(moving) != 1 or (step := (moving[0], ONE, ONE)) not in by:
        return None
    fewer = tuple([entry for place, entry in enumerate(by) if place != by.index(step)])
    below = function(context, name, indices, arguments, fewer, shape).atoms[0]
    count = dict(monomial).get(below, 0) + 1
    rest = term(f for f in monomial if f[0] not in (top, below))
    rest = canonical(context, divide(context, rest, slope(context, arguments[moving[0]], x)))
    inside = [a for a in atoms_within(rest) if a.kind is FUNCTION and x in a.variables]
    if any(height(atom) >= height(below) for atom in inside):
        return None
    raised = atom_power(below, count) * ratio(1, count) if count else ln(context, below.poly)
    guess = rest * raised
    return (
        guess
        if divides_safely(context, guess, term(monomial)) and is_regular(context, guess, x)
        else None
    )
