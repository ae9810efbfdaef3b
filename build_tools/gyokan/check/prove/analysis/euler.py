"""The gamma and beta integrals, with any power of the variable and with logarithms."""

from collections.abc import Callable
from dataclasses import dataclass

from gyokan.check.prove.analysis.growth import strict_signs
from gyokan.check.prove.analysis.kernels import Kernel, kernel_of, kernel_of_factors
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.slopes import real_variable, slope
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import canonical, divide, factor, from_factors, invert
from gyokan.check.prove.gamma import gamma
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.poly import NEGATIVE, ONE, POSITIVE, ZERO, Atom, GiveUp, Poly, add, multiply
from gyokan.check.prove.powers import power
from gyokan.check.prove.rebuild import substitute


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


def _of(context: Context, variable: Atom, kernel: Kernel) -> Poly:
    powers, logs = dict(kernel.powers), dict(kernel.logs)
    rise, own_logs = powers.pop(variable.poly, ZERO) + 1, logs.pop(variable.poly, 0)
    endless = variable.args[2] is None
    if kernel.others or len(set(powers.values())) > 1:
        raise GiveUp
    if kernel.exponent:
        if powers or logs or not endless:
            raise GiveUp
        base, exponent = -kernel.exponent, ZERO
    else:
        base = multiply(powers) if powers else next(iter(logs), 1 - variable.poly)
        exponent = next(iter(powers.values()), ZERO)
    shape, base_logs = binomial_in(context, base, variable), logs.pop(base, 0)
    if (
        shape is None
        or logs
        or (way := strict_signs(context, shape.degree)) not in (POSITIVE, NEGATIVE)
    ):
        raise GiveUp
    over = invert(context, shape.degree)
    first, size = canonical(context, rise * over), over if way == POSITIVE else -over
    a, b = real_variable(context, ZERO), real_variable(context, ZERO)
    # A logarithm among the factors is a derivative by the exponent that it belongs to.
    by_own, by_base = (over, ZERO), (ZERO, ONE)

    def beta(x: Poly, y: Poly) -> Poly:
        return divide(context, gamma(context, x) * gamma(context, y), gamma(context, x + y))

    value: Callable[[Poly, Poly], Poly]
    if kernel.exponent:
        second, positive = ONE, [shape.weight]
        value = lambda x, _: gamma(context, x) * power(context, shape.weight, -x)  # noqa: E731
    elif endless:
        second, positive = canonical(context, -exponent - first), [shape.constant, shape.weight]
        by_own, by_base = (over, -over), (ZERO, -ONE)
        value = lambda x, y: (  # noqa: E731
            beta(x, y) * power(context, shape.constant, -y) * power(context, shape.weight, -x)
        )
    elif way == POSITIVE and not canonical(context, shape.constant + shape.weight):
        second, positive = exponent + 1, [shape.constant]
        value = lambda x, y: beta(x, y) * power(context, shape.constant, y - 1)  # noqa: E731
    else:
        raise GiveUp
    if not all(has_signs(context, part, POSITIVE) for part in (first, second, *positive)):
        raise GiveUp
    if not own_logs and not base_logs:
        return value(first, second) * size * kernel.sign
    result = value(a.poly, b.poly)
    for along_a, along_b in [by_own] * own_logs + [by_base] * base_logs:
        result = slope(context, result, a) * along_a + slope(context, result, b) * along_b
    return substitute(context, result, {a: first, b: second}) * size * kernel.sign
