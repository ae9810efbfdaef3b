"""Standard integrals, and the changes of variable that lead to them."""

from math import comb, prod

from gyokan.check.moves.algebra import by_degree, collected, squared
from gyokan.check.moves.likeness import key
from gyokan.check.moves.matrices import word_of
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.operators import shift_index
from gyokan.check.moves.powers import merged_powers
from gyokan.check.moves.terms import (
    HALF,
    PI,
    PRODUCTS,
    E,
    add,
    argument_of,
    as_power,
    bare,
    factors,
    is_zero,
    negate,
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
    without,
)
from gyokan.check.slopes import call
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import free_names, transform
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
    for part in list(places(integral.body))[1:] if is_scalar(x) else ():
        found = [i for i, factor in enumerate(factors(part)) if factor == (x, 1)]
        scale = without(part, found)
        if len(found) == 1 and scale != ONE and free_names(scale) <= free_names(integral):
            scales[key(scale)] = scale
    for scale in scales.values():
        ends = [
            (end if sign_of(scale) > 0 else negate(end))
            if end in _LINE
            else merged_powers(times(end, scale))
            for end in (integral.lower, integral.upper)
        ]
        body = put(integral.body, {x.name: over(x, scale)})
        body = bare(
            transform(
                body, lambda part: merged_powers(part) if isinstance(part, PRODUCTS) else part
            )
        )
        sign = sign_of(scale)
        yield Rewrite(
            times(over(rational(sign), scale), t.Integral(x, body, *ends[::sign])), times(scale, x)
        )


def gaussian_in_space(integral: t.Integral, _: Setting) -> Rewrites:
    """Of exp(-c (x - m)^T A (x - m))."""
    x, exponent = integral.variable, argument_of("exp", integral.body)
    if is_scalar(x) or not exponent:
        return
    matrices = [i for i, (tree, _) in enumerate(factors(exponent)) if not is_scalar(tree)]
    word = word_of(product(factors(exponent)[i].tree for i in matrices))
    if len(word) < 2 or word[0] != t.Transpose(word[-1]) or x not in terms(word[-1]):
        return
    rate, middle = negate(without(exponent, matrices)), product(word[1:-1])
    volume = power(_divided(PI, rate), quotient(shape_of(x)[0], TWO))
    if isinstance(middle, t.Inverse):
        yield product([volume, power(t.Determinant(middle.operand), HALF)])
    else:
        yield quotient(volume, ONE if middle == ONE else power(t.Determinant(middle), HALF))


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
    """Of x^(a-1) (1-x)^(b-1), from 0 to 1."""
    x = integral.variable
    if (integral.lower, integral.upper) == (ZERO, ONE):
        found = _exponents(integral, x, subtract(ONE, x))
        if found and not is_zero(found[1]):
            a, b = map(_next, found)
            whole = call("gamma", collected(add([a, b])))
            yield quotient(product([call("gamma", a), call("gamma", b)]), whole)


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
