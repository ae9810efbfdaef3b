"""Standard integrals, and the changes of variable that lead to them."""

from math import comb, prod

from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.rules.algebra import by_degree, squared
from gyokan.check.moves.rules.matrices import word_of
from gyokan.check.moves.rules.operators import shift_index
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.rules.squares import completed_in_vector
from gyokan.check.moves.terms import (
    HALF,
    PI,
    E,
    add,
    argument_of,
    as_power,
    factors,
    is_zero,
    negate,
    operands,
    opposite,
    over,
    places,
    power,
    product,
    put,
    quotient,
    rational,
    sign_of,
    subtract,
    terms,
    times,
    value_of,
    with_operands,
    without,
    zero_like,
)
from gyokan.check.slopes import call
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import free_in, free_names
from gyokan.notation.tree import ONE, TWO, ZERO, Expr

_LINE, _HALF_LINE = (t.MINUS_INFINITY, t.INFINITY), (ZERO, t.INFINITY)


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


def _divided(top: Expr, bottom: Expr) -> Expr:
    return merged_powers(over(top, bottom), plain=True)


def gaussian(integral: t.Integral, _: Setting) -> Rewrites:
    """Of x^n exp(-a x^2 + b x + c), over the whole line."""
    x = integral.variable
    found = _exponents(integral, x, E) if (integral.lower, integral.upper) == _LINE else None
    if not found or not is_scalar(x):
        return
    order, degrees = value_of(found[0]), by_degree(found[1], x)
    if order is None or order.denominator > 1 or not 0 <= order <= 8 or max(degrees or [0]) != 2:
        return
    assert degrees is not None
    rate = opposite(degrees[2])
    area = call("sqrt", _divided(PI, rate))
    height = degrees.get(0, ZERO)
    centre = _divided(degrees.get(1, ZERO), times(TWO, rate))
    if 1 in degrees:
        lift = _divided(squared(degrees[1]), times(t.number(4), rate))
        height = collected(add([lift, height]))
    spread, n = _divided(HALF, rate), int(order)
    moment = add(
        times(
            t.number(comb(n, k) * prod(range(1, k, 2))),
            power(centre, t.number(n - k)),
            power(spread, t.number(k // 2)),
        )
        for k in range(0, n + 1, 2)
        if 1 in degrees or k == n
    )
    yield times(moment, area, power(E, height))


def centre_variable(integral: t.Integral, setting: Setting) -> Rewrites:
    """Over the whole line, a Gaussian is first moved to the origin."""
    exponents = (argument_of("exp", tree) for tree, _ in factors(integral.body))
    inside = [part for exponent in exponents if exponent for part in places(exponent)]
    if (integral.lower, integral.upper) == _LINE and inside.count(integral.variable) in (1, 2):
        sums = {
            part for part in inside if isinstance(part, t.Add) and integral.variable in part.terms
        }
        if len(sums) == 1 and sum(part in sums for part in inside) == inside.count(
            integral.variable
        ):
            yield from (
                r for r in shift_index(integral, setting) if key(r.about or ONE) in map(key, sums)
            )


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
            times(rational(sign), end) if end in _LINE else merged_powers(times(end, scale))
            for end in (integral.lower, integral.upper)
        ]
        body = _cancelled(put(integral.body, {x.name: times(over(ONE, scale), x)}))
        volume = power(over(rational(sign), scale), shape_of(x)[0])
        yield Rewrite(times(volume, t.Integral(x, body, *ends[::sign])), times(scale, x))


def _cancelled(expr: Expr) -> Expr:
    changes = {position: _cancelled(operand) for position, operand in enumerate(operands(expr))}
    return merged_powers(with_operands(expr, changes)) if changes else expr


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
    matrices = [i for i, (tree, _) in enumerate(factors(square)) if not is_scalar(tree)]
    word = word_of(product(factors(square)[i].tree for i in matrices))
    if len(word) < 2 or word[0] != t.Transpose(word[-1]) or x not in terms(word[-1]):
        return
    rate, gap = negate(without(square, matrices)), word[-1]
    matrix = product(word[1:-1]) if len(word) > 2 else t.Identity(shape_of(x)[0])
    inverse = matrix.operand if isinstance(matrix, t.Inverse) else t.Inverse(matrix)
    moments = {ONE: ONE, gap: zero_like(x), t.Transpose(gap): zero_like(t.Transpose(x))}
    moments[product([gap, t.Transpose(gap)])] = times(_divided(HALF, rate), inverse)
    if weight in moments and x.name not in free_in(rest):
        volume = power(_divided(PI, rate), quotient(shape_of(x)[0], TWO))
        if isinstance(matrix, t.Inverse):
            volume = product([volume, power(t.Determinant(inverse), HALF)])
        elif len(word) > 2:
            volume = quotient(volume, power(t.Determinant(matrix), HALF))
        yield product([volume, power(E, add(rest)), moments[weight]])


def gamma(integral: t.Integral, _: Setting) -> Rewrites:
    """Of x^(a-1) exp(-b x), from 0 on."""
    x = integral.variable
    found = _exponents(integral, x, E) if (integral.lower, integral.upper) == _HALF_LINE else None
    degrees = found and by_degree(found[1], x)
    if found and degrees and len(degrees.keys() - {0}) == 1:
        degree = max(degrees)
        order = _next(found[0]) if degree == 1 else over(_next(found[0]), t.number(degree))
        top = ONE if order == ONE else call("gamma", order)
        bottom = product([t.number(degree), power(opposite(degrees[degree]), order)])
        yield product([quotient(top, bottom), power(E, degrees.get(0, ZERO))])


def beta(integral: t.Integral, _: Setting) -> Rewrites:
    """Of x^(a-1) (r-x)^(b-1), from 0 to r."""
    x, end = integral.variable, integral.upper
    if integral.lower == ZERO and end != t.INFINITY:
        found = _exponents(integral, x, subtract(end, x))
        if found and not is_zero(found[1]):
            a, b = map(_next, found)
            whole = call("gamma", collected(add([a, b])))
            value = quotient(product([call("gamma", a), call("gamma", b)]), whole)
            yield product([power(end, collected(add([a, found[1]]))), value])


def _primitive(body: Expr, x: t.Symbol) -> Expr | None:
    """Of a power, an exponential, a sine, a cosine or a logarithm of something linear."""
    found = [factor for factor in factors(body) if factor.tree != ONE]
    if len(found) != 1 or sign_of(body) < 0:
        return None
    (tree, side), name = found[0], getattr(found[0].tree, "name", "")
    base, exponent = as_power(tree)
    exponent = exponent if side > 0 else opposite(exponent)
    if base == E:
        inner, result = exponent, call("exp", exponent)
    elif isinstance(tree, t.Function) and name in ("sin", "cos", "ln") and side > 0:
        (inner,) = tree.arguments
        result = {"sin": negate(call("cos", inner)), "cos": call("sin", inner)}.get(
            name, subtract(product([inner, tree]), inner)
        )
    elif x.name in free_names(exponent):
        return None
    else:
        inner, raised = base, _next(exponent)
        result = call("ln", base) if is_zero(raised) else over(power(base, raised), raised)
    degrees = by_degree(inner, x)
    return over(result, degrees[1]) if degrees and max(degrees) == 1 else None


def by_primitive(integral: t.Integral, _: Setting) -> Rewrites:
    """F(b) - F(a). At an endless end, F is taken to vanish, as it must if it is a power."""
    x = integral.variable
    if isinstance(body := integral.body, t.Derivative) and body.variable == x:
        primitive: Expr | None = body.body
    else:
        primitive = _primitive(body, x) if is_scalar(x) else None
    if primitive:
        upper, lower = (
            ZERO if end in _LINE else put(primitive, {x.name: end})
            for end in (integral.upper, integral.lower)
        )
        yield subtract(upper, lower)
