"""Standard integrals, and the changes of variable that lead to them."""

from gyokan.check.identities import integrals
from gyokan.check.identities.formulas import call, zero_like
from gyokan.check.identities.matrices import determinant_of_inverse
from gyokan.check.identities.slopes import SLOPES
from gyokan.check.moves.likeness import collected, key, monomial
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import map_operands, places, put
from gyokan.check.moves.rules.algebra import by_degree
from gyokan.check.moves.rules.matrices import word_of
from gyokan.check.moves.rules.operators import shift_index
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.rules.squares import completed_in_vector
from gyokan.check.moves.terms import (
    HALF,
    E,
    add,
    argument_of,
    as_power,
    coefficient,
    factors,
    is_zero,
    matrices_in,
    negate,
    opposite,
    over,
    power,
    product,
    rational,
    scaled,
    sign_of,
    subtract,
    terms,
    times,
    trees_at,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_in, free_names
from gyokan.notation.tree import ONE, ZERO, Expr

_HALF_LINE = (ZERO, t.INFINITY)
_MOST_ORDER = 8


def _exponents(integral: t.Integral, *bases: Expr) -> list[Expr] | None:
    """If the integrand is a product of powers of those bases, their exponents."""
    found: dict[int, list[Expr]] = {key(base): [] for base in bases}
    for tree, side in factors(integral.body):
        base, exponent = as_power(tree)
        if tree != ONE:
            is_constant = base == E or integral.variable.name not in free_names(exponent)
            if key(base) not in found or not is_constant:
                return None
            found[key(base)].append(exponent if side > 0 else opposite(exponent))
    return (
        [collected(add(items)) for items in found.values()] if sign_of(integral.body) > 0 else None
    )


def _next(exponent: Expr) -> Expr:
    return collected(add([exponent, ONE]))


def gaussian(integral: t.Integral, setting: Setting) -> Rewrites:
    """Of x^n exp(-a x^2 + b x + c), over the whole line."""
    x = integral.variable
    found = _exponents(integral, x, E) if (integral.lower, integral.upper) == t.ENDLESS else None
    if not found or not is_scalar(x):
        return
    order, degrees = whole_number(found[0]), by_degree(found[1], x)
    if order is None or not 0 <= order <= _MOST_ORDER or not degrees or max(degrees) != 2:
        return
    rate, pull = opposite(degrees[2]), times(HALF, degrees.get(1, ZERO))
    centre = written(setting, integrals.square_centre, rate, pull)
    lift = written(setting, integrals.square_depth, pull, centre)
    spread = written(setting, integrals.bell_spread, rate, ONE)
    area = written(setting, integrals.bell_volume, rate, ONE, ONE)
    height = power(E, collected(add([lift, degrees.get(0, ZERO)])))
    yield product(
        [written(setting, integrals.bell_power, centre, spread, order=order), area, height]
    )


def centre_variable(integral: t.Integral, setting: Setting) -> Rewrites:
    """Over the whole line, a Gaussian is first moved to the origin."""
    x, exponents = integral.variable, (argument_of("exp", f.tree) for f in factors(integral.body))
    inside = [part for exponent in exponents if exponent for part in places(exponent)]
    gaps = [part for part in inside if isinstance(part, t.Add) and x in part.terms]
    if (integral.lower, integral.upper) == t.ENDLESS and len(set(gaps)) == 1:
        if len(gaps) == inside.count(x) <= 2:
            shifts = shift_index(integral, setting)
            yield from (shift for shift in shifts if key(shift.about or ONE) == key(gaps[0]))


def scale_variable(integral: t.Integral, _: Setting) -> Rewrites:
    """The integral of f(cx) is that of f(x)/c, over the scaled interval."""
    x, scales = integral.variable, dict[int, Expr]()
    for part in list(places(integral.body))[1:]:
        found = [i for i, factor in enumerate(factors(part)) if factor == (x, 1)]
        scale = without(part, found) if len(found) == 1 else ONE
        if scale != ONE and is_scalar(scale) and free_names(scale) <= free_names(integral):
            scales[key(scale)] = scale
    for scale in scales.values():
        sign = sign_of(scale)
        ends = [
            times(rational(sign), end) if end in t.ENDLESS else merged_powers(times(end, scale))
            for end in (integral.lower, integral.upper)
        ]
        body = _cancelled(put(integral.body, {x.name: times(over(ONE, scale), x)}))
        volume = power(over(rational(sign), scale), shape_of(x)[0])
        yield Rewrite(times(volume, t.Integral(x, body, *ends[::sign])), times(scale, x))


def _cancelled(expr: Expr) -> Expr:
    return merged_powers(map_operands(expr, _cancelled))


def gaussian_in_space(integral: t.Integral, setting: Setting) -> Rewrites:
    """Of exp(-c (x - m)^T A (x - m)), alone or times x - m or its outer square."""
    x, found = integral.variable, list(enumerate(factors(integral.body)))
    at = [position for position, (tree, side) in found if side > 0 and argument_of("exp", tree)]
    if is_scalar(x) or len(at) != 1:
        return
    exponent, weight = as_power(factors(integral.body)[at[0]].tree)[1], without(integral.body, at)
    is_spread_out = sum(x.name in free_names(term) for term in terms(exponent)) > 1
    square, *rest = (is_spread_out and completed_in_vector(exponent, x, setting)) or sorted(
        terms(exponent), key=lambda term: x.name not in free_names(term)
    )
    matrices = matrices_in(square)
    word = word_of(product(trees_at(square, matrices)))
    if len(word) < 2 or word[0] != t.Transpose(word[-1]) or x not in terms(word[-1]):
        return
    rate, gap = negate(without(square, matrices)), word[-1]
    matrix = product(word[1:-1]) if len(word) > 2 else t.Identity(shape_of(x)[0])
    moments = {ONE: ONE, gap: zero_like(x), t.Transpose(gap): zero_like(t.Transpose(x))}
    moments[product([gap, t.Transpose(gap)])] = written(
        setting, integrals.bell_spread, rate, matrix
    )
    if weight in moments and x.name not in free_in(rest):
        determinant: Expr = t.Determinant(matrix) if len(word) > 2 else ONE
        if isinstance(matrix, t.Inverse):
            determinant = written(setting, determinant_of_inverse, t.Determinant(matrix.operand))
        volume = written(setting, integrals.bell_volume, rate, shape_of(x)[0], determinant)
        yield product([volume, power(E, add(rest)), moments[weight]])


def gamma(integral: t.Integral, setting: Setting) -> Rewrites:
    """Of x^(a-1) exp(-b x), from 0 on."""
    x = integral.variable
    found = _exponents(integral, x, E) if (integral.lower, integral.upper) == _HALF_LINE else None
    degrees = found and by_degree(found[1], x)
    if found and degrees and len(degrees.keys() - {0}) == 1:
        degree = max(degrees)
        order = _next(found[0]) if degree == 1 else over(_next(found[0]), t.number(degree))
        value = written(setting, integrals.gamma_integral, order, opposite(degrees[degree]))
        value = value if degree == 1 else over(value, t.number(degree))
        yield product([value, power(E, degrees.get(0, ZERO))])


def beta(integral: t.Integral, setting: Setting) -> Rewrites:
    """Of x^(a-1) (r-x)^(b-1), from 0 to r."""
    x, end = integral.variable, integral.upper
    if integral.lower == ZERO and end != t.INFINITY:
        found = _exponents(integral, x, subtract(end, x))
        if found and not is_zero(found[1]):
            a, b = map(_next, found)
            value = written(setting, integrals.beta_integral, a, b)
            yield product([power(end, collected(add([a, found[1]]))), value])


def _by_slopes(body: Expr, inner: Expr, setting: Setting) -> Expr | None:
    """The table of derivatives, read backwards."""
    for name in ("exp", "sin", "cos"):
        slope = written(setting, SLOPES[name], inner)
        if monomial(slope) == monomial(body):
            return scaled(call(name, inner), 1 / coefficient(slope))
    return None


def _primitive(body: Expr, x: t.Symbol, setting: Setting) -> Expr | None:
    """Of a power, an exponential, a sine, a cosine or a logarithm of something linear."""
    found = [factor for factor in factors(body) if factor.tree != ONE]
    if len(found) != 1 or sign_of(body) < 0:
        return None
    ((tree, side),) = found
    base, exponent = as_power(tree)
    exponent = exponent if side > 0 else opposite(exponent)
    if base == E:
        inner, result = exponent, _by_slopes(power(E, exponent), exponent, setting)
    elif side > 0 and (logged := argument_of("ln", tree)):
        inner, result = logged, subtract(product([logged, tree]), logged)
    elif side > 0 and isinstance(tree, t.Function) and base is tree:
        inner, result = tree.arguments[0], _by_slopes(tree, tree.arguments[0], setting)
    elif x.name in free_names(exponent):
        return None
    elif is_zero(_next(exponent)):
        inner, result = base, call("ln", base)
    else:
        raised = written(setting, integrals.power_primitive, power(base, exponent), base, exponent)
        inner, result = base, merged_powers(times(raised))
    degrees = by_degree(inner, x)
    return over(result, degrees[1]) if result and degrees and max(degrees) == 1 else None


def by_primitive(integral: t.Integral, setting: Setting) -> Rewrites:
    """F(b) - F(a). At an endless end, F is taken to vanish, as it must if it is a power."""
    x = integral.variable
    if isinstance(body := integral.body, t.Derivative) and body.variable == x:
        primitive: Expr | None = body.body
    else:
        primitive = _primitive(body, x, setting) if is_scalar(x) else None
    if primitive:
        upper, lower = (
            ZERO if end in t.ENDLESS else put(primitive, {x.name: end})
            for end in (integral.upper, integral.lower)
        )
        yield subtract(upper, lower)
