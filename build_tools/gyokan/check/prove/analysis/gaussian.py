"""Integrals over all space of functions of a quadratic: Gaussian, Student's t, or any other."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from gyokan.check.identities.elementary import complex_product
from gyokan.check.identities.integrals import (
    bell_moment,
    bell_spread,
    bell_volume,
    square_centre,
    square_depth,
)
from gyokan.check.prove.analysis.kernels import coefficients, degree_of, kernel_of
from gyokan.check.prove.analysis.linearity import cells_of, moving_with, termwise
from gyokan.check.prove.analysis.periodic import Complex, waves_of
from gyokan.check.prove.analysis.slopes import real_variable
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.functions import ERF, erf
from gyokan.check.prove.gamma import gamma
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.inverses import determinant
from gyokan.check.prove.poly import (
    HALF,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    add,
    constant,
)
from gyokan.check.prove.powers import exp, power, root_power
from gyokan.check.prove.rebuild import atoms_within, rewrite
from gyokan.check.prove.signs import is_nonzero
from gyokan.check.prove.trigonometry import cos, sin
from gyokan.check.prove.words import WORD, entry, product, transpose, unit

_MOST_GUESSES = 8


@dataclass(frozen=True)
class Bowl:
    """`least + (x - centre)^T spread^-1 (x - centre) / 2`; `volume` integrates its bell."""

    least: Poly
    centre: Poly
    spread: Poly
    volume: Poly


def _size(variable: Atom) -> Poly:
    return variable.shape[0] if variable.shape else ONE


def at_origin(context: Context, variable: Atom, quadratic: Poly, degree: int) -> Poly:
    """The value, the gradient or the Hessian, of a quadratic in a vector."""

    def rule(monomial: Monomial) -> Poly:
        cells, others = cells_of(monomial)
        if others != ONE or len(cells) > 2 or any(cell.letter is not variable for cell in cells):
            raise GiveUp
        if len(cells) != degree:
            return ZERO
        units = [unit(context, cell.row, _size(variable)) for cell in cells]
        if degree < 2:
            return units[0] if units else ONE
        outer = product(context, units[0], transpose(context, units[1]))
        return outer + transpose(context, outer)

    return termwise(context, quadratic, moving_with(variable), rule)


@remembered
def bowl_of(context: Context, variable: Atom, quadratic: Poly) -> Bowl | None:
    """Complete the square, if it is positive definite."""
    if variable.shape:
        value, gradient, hessian = (at_origin(context, variable, quadratic, n) for n in range(3))
        hessian = canonical(context, hessian)
        if definiteness(context, hessian) != POSITIVE:
            return None
    else:
        parts = coefficients(context, quadratic, variable)
        if parts is None or len(parts) != 3 or not has_signs(context, parts[2], POSITIVE):
            return None
        value, gradient, hessian = parts[0], parts[1], parts[2] * 2
    rate = constant(HALF)
    spread = valued(context, bell_spread, rate, hessian)
    centre = canonical(context, valued(context, square_centre, hessian, -gradient))
    least = value - rate * valued(context, square_depth, -gradient, centre)
    volume = valued(context, bell_volume, rate, _size(variable), determinant(context, hessian))
    return Bowl(canonical(context, least), centre, spread, volume)


def _pairings(context: Context, bowl: Bowl, rows: Sequence[Poly]) -> Iterator[tuple[int, Poly]]:
    """The terms of a Gaussian's moment (Isserlis), each with how many pairs it joins."""
    if not rows or bowl.spread.shape is None:
        yield from enumerate(bell_moment(bowl.centre, bowl.spread, len(rows)))
        return
    first, *rest = rows
    for pairs, value in _pairings(context, bowl, rest):
        yield pairs, value * entry(context, bowl.centre, first, ONE)
    for place, row in enumerate(rest):
        for pairs, value in _pairings(context, bowl, rest[:place] + rest[place + 1 :]):
            yield pairs + 1, value * entry(context, bowl.spread, first, row)


def over_all_space(context: Context, variable: Atom, monomial: Monomial) -> Poly | None:
    cells, weight = cells_of(monomial)
    if any(cell.letter is not variable for cell in cells):
        return None
    kernel = kernel_of(context, variable, next(iter(weight.terms)))
    if (taken := degree_of(kernel, variable)) is None or kernel.logs:
        return None
    rows, sign = [cell.row for cell in cells] + [ONE] * taken[0], taken[1]
    if kernel.exponent and not kernel.powers:
        if (bowl := bowl_of(context, variable, -kernel.exponent)) is None:
            return None
        if kernel.others:
            others = tuple(kernel.others)
            mean = None if rows else _mean_of_erf(context, variable, bowl, others)
            if not variable.shape and (waves := waves_of(variable, others)):
                mean = add(_mean_of_wave(context, bowl, len(rows), *wave) for wave in waves.items())
        else:
            mean = add(value for _, value in _pairings(context, bowl, rows))
        return None if mean is None else mean * bowl.volume * exp(context, -bowl.least) * sign
    if len(kernel.powers) == 1 and not kernel.exponent and not kernel.others:
        ((base, exponent),) = kernel.powers.items()
        value = _student(context, variable, base, -exponent, rows)
        return None if value is None else value * sign
    return None


def _mean_of_erf(context: Context, variable: Atom, bowl: Bowl, others: Monomial) -> Poly | None:
    (atom, exponent), *rest = others
    line = linear_in(atom.args[0], variable) if atom.kind is ERF else None
    if rest or exponent != 1 or line is None or variable.shape:
        return None
    widened = root_power(context, line[0] ** 2 * bowl.spread * 2 + 1, -HALF)
    return erf(context, (line[0] * bowl.centre + line[1]) * widened)


def _mean_of_wave(context: Context, bowl: Bowl, degree: int, frequency: Poly, c: Complex) -> Poly:
    """The real part of that of `c x^degree exp(i frequency x)`: the centre moves off the axis."""
    angle, centre = frequency * bowl.centre, (bowl.centre, frequency * bowl.spread)
    before, last = (ZERO, ZERO), complex_product(c, (cos(context, angle), sin(context, angle)))
    for n in range(degree):
        real, imaginary = complex_product(last, centre)
        before, last = (
            last,
            (real + before[0] * bowl.spread * n, imaginary + before[1] * bowl.spread * n),
        )
    return last[0] * exp(context, -frequency * centre[1] * HALF)


def radial(context: Context, variable: Atom, body: Poly) -> tuple[Atom, Poly] | None:
    """A function of one definite quadratic of a vector, as an integrand over `(0, infinity)`."""
    height = real_variable(context, ZERO)
    inner = [a.args[0] for a in atoms_within(body) if variable in a.variables and a.args]
    guesses = [kernel_of(context, variable, m).exponent for m in body.terms] + inner
    guesses += [atom.poly for atom in atoms_within(body) if atom.kind is WORD and not atom.shape]
    guesses += [x for a in atoms_within(body) if a.kind.name == "function" for x in a.args[2]]
    for guess in [g for g in guesses if isinstance(g, Poly) and not g.shape][:_MOST_GUESSES]:
        for quadratic in (guess, -guess) if variable in guess.variables else ():
            with suppress(GiveUp):
                if (bowl := bowl_of(context, variable, quadratic)) is None:
                    continue
                for atom in filter(moving_with(variable), quadratic.atoms):
                    powers = quadratic.by_powers(atom)
                    if powers.keys() <= {0, 1} and is_nonzero(context, powers[1]):
                        value = atom.poly + divide(
                            context, bowl.least + height.poly - quadratic, powers[1]
                        )
                        level = rewrite(context, body, {atom: canonical(context, value)}.get)
                        if variable not in level.variables:
                            half = _size(variable) * HALF
                            shell = power(context, height.poly, half - 1) * bowl.volume
                            return height, divide(context, level * shell, gamma(context, half))
    return None


def _student(
    context: Context, variable: Atom, base: Poly, decay: Poly, rows: Sequence[Poly]
) -> Poly | None:
    """`base ** -decay` is a gamma mixture of the Gaussians `exp(-s base)`."""
    bowl, spare = bowl_of(context, variable, base), decay - _size(variable) * HALF
    if bowl is None or not has_signs(context, spare - len(rows) * HALF, POSITIVE):
        return None
    if not has_signs(context, bowl.least, POSITIVE):
        return None
    total = add(
        value * gamma(context, spare - pairs) * power(context, bowl.least, pairs - spare)
        for pairs, value in _pairings(context, bowl, rows)
    )
    return divide(context, total * bowl.volume, gamma(context, decay))
