"""The gamma and beta integrals, with any power of the variable and with logarithms."""

from dataclasses import dataclass

from gyokan.check.identities.integrals import beta_integral, gamma_integral
from gyokan.check.prove.analysis.growth import strict_signs
from gyokan.check.prove.analysis.kernels import Kernel, kernel_of, kernel_of_factors
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.slopes import real_variable, slope
from gyokan.check.prove.context import Context
from gyokan.check.prove.formulas import valued
from gyokan.check.prove.fractions import canonical, divide, factor, from_factors, invert
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import (
    HALF,
    NEGATIVE,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Poly,
    add,
    multiply,
    ratio,
    size_of,
    term,
)
from gyokan.check.prove.powers import absolute, exp, power, root_power
from gyokan.check.prove.rebuild import substitute
from gyokan.check.prove.trigonometry import pi

_MOST_STEPS = 6


@dataclass(frozen=True)
class Binomial:
    """`constant + weight * variable ** degree`."""

    constant: Poly
    weight: Poly
    degree: Poly


def binomial_in(context: Context, poly: Poly, variable: Atom) -> Binomial | None:
    groups = poly.collect(moving_with(variable))
    constant = groups.pop((), ZERO)
    if len(groups) != 1:
        return None
    ((monomial, weight),) = groups.items()
    kernel = kernel_of(context, variable, monomial)
    if kernel.exponent or kernel.logs or kernel.others or [*kernel.powers] != [variable.poly]:
        return None
    return Binomial(constant, canonical(context, weight), kernel.powers[variable.poly])


def eulerian(context: Context, variable: Atom, body: Poly) -> Poly | None:
    """Over a range with an end, which is moved to 0; a second end is moved to 1."""
    lower, upper = variable.args[1:3]
    if lower is None or upper is None:
        standard, stretch = real_variable(context, ZERO), ONE
        value = upper - standard.poly if lower is None else lower + standard.poly
    else:
        standard, stretch = real_variable(context, ZERO, ONE), upper - lower
        value = lower + standard.poly * stretch
        if not has_signs(context, stretch, POSITIVE):
            return None
    body = substitute(context, body, {variable: value}) * stretch
    try:
        terms = body.collect(moving_with(standard)).items()
        return add(_of(context, standard, kernel_of(context, standard, m)) * c for m, c in terms)
    except GiveUp:
        if len(body.terms) == 1 or body.shape:
            return None
    scale, factors = factor(context, body)
    moving = [entry for entry in factors if standard in entry[0].variables]
    outside = from_factors(context, scale, [entry for entry in factors if entry not in moving])
    return _of(context, standard, kernel_of_factors(context, standard, moving)) * outside


def _inverse_gaussian(context: Context, variable: Atom, rise: Poly, decay: Poly) -> Poly:
    """Of `x^(rise - 1) exp(-a x^p - b x^-p)`, where `rise / p` is half an odd number."""
    groups = decay.collect(moving_with(variable)).items()
    first, second = (binomial_in(context, term(monomial) * c, variable) for monomial, c in groups)
    if first is None or second is None or first.degree + second.degree or not first.degree.number:
        raise GiveUp
    if (order := divide(context, rise, first.degree).number) is None:
        raise GiveUp
    a, b = (first.weight, second.weight) if order > 0 else (second.weight, first.weight)
    steps = size_of(order) - HALF
    if steps not in range(_MOST_STEPS) or not all(has_signs(context, c, POSITIVE) for c in (a, b)):
        raise GiveUp
    before, last = (root_power(context, c, -HALF) for c in (b, a))
    for n in range(int(steps)):
        before, last = last, divide(context, last * (n + HALF) + b * before, a)
    scale = exp(context, root_power(context, a * b, HALF) * -2) * root_power(
        context, pi(context), HALF
    )
    return last * scale * ratio(1, size_of(first.degree.number))


def beta(context: Context, a: Poly, b: Poly) -> Poly:
    return valued(context, beta_integral, a, b)


def _of(context: Context, variable: Atom, kernel: Kernel) -> Poly:
    """Over `(0, 1)` or `(0, infinity)`."""
    powers, logs = dict(kernel.powers), dict(kernel.logs)
    rise, own_logs = powers.pop(variable.poly, ZERO) + 1, logs.pop(variable.poly, 0)
    endless, decay = variable.args[2] is None, -kernel.exponent
    if (
        kernel.others
        or len(set(powers.values())) > 1
        or (decay and (powers or logs or not endless))
    ):
        raise GiveUp
    if len(decay.collect(moving_with(variable))) == 2 and not own_logs:
        return _inverse_gaussian(context, variable, rise, decay) * kernel.sign
    base = decay or (multiply(powers) if powers else next(iter(logs), 1 - variable.poly))
    exponent, base_logs = next(iter(powers.values()), ZERO), logs.pop(base, 0)
    shape = binomial_in(context, base, variable)
    if shape is None or logs or strict_signs(context, shape.degree) not in (POSITIVE, NEGATIVE):
        raise GiveUp
    over = invert(context, shape.degree)
    first = canonical(context, rise * over)
    # A logarithm among the factors is a derivative by the exponent that it belongs to.
    if decay:
        second, positive, by_own, by_base = ONE, [shape.weight], (over, ZERO), (ZERO, ZERO)
    elif endless:
        second, positive = canonical(context, -exponent - first), [shape.constant, shape.weight]
        by_own, by_base = (over, -over), (ZERO, -ONE)
    elif not canonical(context, shape.constant + shape.weight):
        second, positive = exponent + 1, [shape.constant, shape.degree]
        by_own, by_base = (over, ZERO), (ZERO, ONE)
    else:
        raise GiveUp
    if not all(has_signs(context, part, POSITIVE) for part in (first, second, *positive)):
        raise GiveUp

    def value(a: Poly, b: Poly) -> Poly:
        if decay:
            return valued(context, gamma_integral, a, shape.weight)
        if endless:
            return (
                beta(context, a, b)
                * power(context, shape.constant, -b)
                * power(context, shape.weight, -a)
            )
        return beta(context, a, b) * power(context, shape.constant, b - 1)

    scale = absolute(context, over) * kernel.sign
    if not own_logs and not base_logs:
        return value(first, second) * scale
    x, y = real_variable(context, ZERO), real_variable(context, ZERO)
    result = value(x.poly, y.poly)
    for along_x, along_y in [by_own] * own_logs + [by_base] * base_logs:
        result = slope(context, result, x) * along_x + slope(context, result, y) * along_y
    return substitute(context, result, {x: first, y: second}) * scale
