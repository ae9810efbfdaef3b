"""One rule of differentiation at a time. Linearity is in `operators`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gyokan.check.identities import slopes
from gyokan.check.identities.formulas import Formula, call, zero_like
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import map_operands, put, with_body
from gyokan.check.moves.rules.algebra import by_degree
from gyokan.check.moves.rules.matrices import word_of
from gyokan.check.moves.rules.operators import pull_constant
from gyokan.check.moves.terms import (
    PRODUCTS,
    add,
    argument_of,
    as_power,
    factors,
    is_zero,
    matrices_in,
    matrix_times,
    negate,
    opposite,
    power,
    product,
    quotient,
    rational,
    sign_of,
    terms,
    termwise,
    times,
    trees_at,
    with_factors,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.calls import derivative_at
from gyokan.notation.traversal import differentiated_symbol, free_names, fresh_variable, plain_name
from gyokan.notation.tree import ONE, TWO, Expr

_OWN_RULES = {"exp", "ln", "sqrt", "digamma"}  # nobody can write the slope of the last


def _depends(derivative: t.Derivative, part: Expr) -> bool:
    return differentiated_symbol(derivative).name in free_names(part)


def _address(expr: Expr) -> tuple[str, tuple[Expr, ...]] | None:
    """The name of a symbol, and the indices that pick a member or an entry of it."""
    if isinstance(expr, t.Entry) and isinstance(expr.operand, t.Symbol):
        return expr.operand.name, (*expr.operand.indices, expr.row, expr.column)
    return (expr.name, expr.indices) if isinstance(expr, t.Symbol) else None


def _at_a_glance(derivative: t.Derivative) -> Expr | None:
    """Of a constant, of the variable itself, and of what is linear in it."""
    body, variable = derivative.body, derivative.variable
    if not _depends(derivative, body):
        return zero_like(derivative)
    ours, theirs = _address(variable), _address(body)
    if ours and theirs and ours[0] == theirs[0] and type(body) is type(variable):
        pairs = [pair for pair in zip(theirs[1], ours[1], strict=True) if pair[0] != pair[1]]
        if any(all(isinstance(index, t.Number) for index in pair) for pair in pairs):
            return zero_like(derivative)
        unit = ONE if is_scalar(body) else t.Identity(shape_of(body)[0])
        return product([*(call("delta", *pair) for pair in pairs), unit])
    if isinstance(variable, t.Symbol) and is_scalar(derivative):
        if not any(isinstance(tree, t.Power) for term in terms(body) for tree, _ in factors(term)):
            degrees = by_degree(body, variable)
            if degrees and max(degrees) == 1:
                return degrees[1]
    return None


def _of(derivative: t.Derivative, part: Expr) -> Expr:
    inner = t.Derivative(part, derivative.variable)
    return _at_a_glance(inner) or inner


def _linearly(derivative: t.Derivative, setting: Setting, part: Expr) -> Expr:
    """The derivative of a part, with constant terms dropped and constant factors in front."""
    if isinstance(part, t.Add):
        return add(_linearly(derivative, setting, term) for term in part.terms)
    if isinstance(plain := _of(derivative, part), t.Derivative):
        for pulled in pull_constant(plain, setting):
            return map_operands(pulled, lambda inner: _opened(inner, setting))
    return plain


def _opened(expr: Expr, setting: Setting) -> Expr:
    return _linearly(expr, setting, expr.body) if isinstance(expr, t.Derivative) else expr


def _chained(
    derivative: t.Derivative,
    setting: Setting,
    rule: Formula,
    inner: Expr,
    *others: Expr,
    **choices: str,
) -> Iterator[Expr]:
    """With the inner derivative as it stands, and then with what can be seen of it at once."""
    for slope in dict.fromkeys((_of(derivative, inner), _linearly(derivative, setting, inner))):
        yield written(setting, rule, inner, slope, *others, **choices)


def of_linear(derivative: t.Derivative, _: Setting) -> Rewrites:
    if result := _at_a_glance(derivative):
        yield result


def term_by_term(derivative: t.Derivative, setting: Setting) -> Rewrites:
    """Constant terms fall away as the sum is split."""
    body = derivative.body
    if isinstance(body, t.Add):
        yield from dict.fromkeys(
            (termwise(partial(_of, derivative), body), _opened(derivative, setting))
        )
    elif isinstance(body, t.Sum):
        if body.variable.name in free_names(derivative.variable):
            fresh = fresh_variable(body.variable, free_names(derivative) | {body.variable.name})
            body = replace(body, variable=fresh, body=put(body.body, {body.variable.name: fresh}))
        yield with_body(body, _of(derivative, body.body))


def under_the_integral(derivative: t.Derivative, setting: Setting) -> Rewrites:
    body = derivative.body
    if isinstance(body, t.Expectation):
        yield with_body(body, _of(derivative, body.body))
    elif isinstance(body, t.Integral):
        ends: list[Expr] = []
        for end in (body.lower, body.upper):
            is_still = not _depends(derivative, end)
            height = zero_like(body) if is_still else put(body.body, {body.variable.name: end})
            ends += height, _of(derivative, end)
        inside = _of(derivative, body.body)
        gain = written(setting, slopes.ends_slope, *ends)
        yield add([gain, inside if is_zero(inside) else with_body(body, inside)])


def power_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    body, side = derivative.body, 1
    if isinstance(body, t.Quotient) and body.numerator == ONE:
        body, side = body.denominator, -1
    base, exponent = as_power(body)
    if (base is body and side > 0) or _depends(derivative, exponent):
        return
    if side < 0:
        found = _chained(derivative, setting, slopes.power_slope, base, opposite(exponent))
        yield from (_below_bar(slope, base) for slope in found)
    elif isinstance(body, t.Function):
        yield from _chained(derivative, setting, slopes.function_slope, base, name=body.name)
    else:
        yield from _chained(derivative, setting, slopes.power_slope, base, exponent)


def _below_bar(expr: Expr, base: Expr) -> Expr:
    """With the powers of the base under the fraction bar, as the author has written them."""
    powers = enumerate(as_power(tree) if side > 0 else (ONE, ONE) for tree, side in factors(expr))
    lowered = {i: quotient(ONE, power(base, opposite(n))) for i, (own, n) in powers if own == base}
    return times(with_factors(expr, lowered))


def exponential_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    base, exponent = as_power(body := derivative.body)
    if base is body or not _depends(derivative, exponent):
        return
    if _depends(derivative, base):  # it is the exponential of its logarithm
        yield times(body, _of(derivative, product([exponent, call("ln", base)])))
    else:
        yield from _chained(derivative, setting, slopes.exponential_slope, exponent, base)


def logarithm_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    inner = argument_of("ln", derivative.body)
    if inner and not isinstance(inner, t.Determinant):
        yield from _chained(derivative, setting, slopes.function_slope, inner, name="ln")


def function_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    body = derivative.body
    if isinstance(body, t.Apply) and len(body.arguments) == 1 and is_scalar(body):
        (inner,) = body.arguments
        if is_scalar(inner) and inner != derivative.variable and not body.indices:
            template = f"{plain_name(body.name)}'(#0)"
            slope = derivative_at(template, 1, inner, lambda at: replace(body, arguments=tuple(at)))
            yield times(slope, _of(derivative, inner))
    if isinstance(body, t.Function) and body.name in slopes.SLOPES.keys() - _OWN_RULES:
        yield from _chained(
            derivative, setting, slopes.function_slope, *body.arguments, name=body.name
        )


def product_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    """By a vector or a matrix, the matrices of a scalar product are differentiated together."""
    body, by_matrix = derivative.body, not is_scalar(derivative.variable)
    if not isinstance(body, PRODUCTS) or (by_matrix and not is_scalar(body)):
        return
    together = matrices_in(body) if by_matrix else []
    units = [
        tree if side > 0 else quotient(ONE, tree)
        for position, (tree, side) in enumerate(factors(body))
        if position not in together
    ]
    units.append(product(trees_at(body, together)))
    moving = [_of(derivative, unit) if _depends(derivative, unit) else None for unit in units]
    if len(each := list(slopes.product_slope(units, moving))) > 1:
        in_order = (sorted(term, key=lambda unit: not is_scalar(unit)) for term in each)
        yield add(times(rational(sign_of(body)), *term) for term in in_order)


def quotient_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    if isinstance(body := derivative.body, t.Quotient) and is_scalar(derivative):
        top, bottom = body.numerator, body.denominator
        if _depends(derivative, top) and _depends(derivative, bottom):
            below = bottom, _of(derivative, bottom)
            yield from _chained(derivative, setting, slopes.quotient_slope, top, *below)


def matrix_rule(derivative: t.Derivative, setting: Setting) -> Rewrites:
    """Of an inverse, a determinant, a transpose or a trace."""
    body, variable = derivative.body, derivative.variable
    determinant = argument_of("ln", body) or body
    if isinstance(determinant, t.Determinant):
        matrix, weight = determinant.operand, body if determinant is body else ONE
        if is_scalar(variable):
            rates = _chained(derivative, setting, slopes.log_determinant_slope, matrix)
            yield from (times(weight, rate) for rate in rates)
        elif matrix == variable:
            yield times(weight, t.Transpose(t.Inverse(matrix)))
    elif is_scalar(variable) and isinstance(body, t.Inverse):
        yield from _chained(derivative, setting, slopes.inverse_slope, body.operand)
    elif is_scalar(variable) and isinstance(body, t.Transpose | t.Trace):
        yield type(body)(_of(derivative, body.operand))


def _jacobian(derivative: t.Derivative, column: Expr) -> Expr | None:
    """J, if the column is J x + c."""
    parts = []
    for term in (term for term in terms(column) if _depends(derivative, term)):
        moving = [i for i, (tree, _) in enumerate(factors(term)) if _depends(derivative, tree)]
        if len(moving) > 1 or factors(term)[moving[0]].tree != derivative.variable:
            return None
        rest = without(term, moving)
        unit = t.Identity(shape_of(derivative.variable)[0])
        parts.append(product([rest, unit]) if is_scalar(rest) else rest)
    return add(parts)


def _of_scaled_column(derivative: t.Derivative) -> Rewrites:
    """f A v has the Jacobian f A v' + A v (grad f)^T."""
    body = derivative.body
    run = matrices_in(body)
    *fixed, column = trees_at(body, run)
    weight = without(body, run)
    if not _depends(derivative, product(fixed)):
        slope = t.Transpose(t.Derivative(weight, derivative.variable))
        rest = [product([*fixed, column, slope])] if _depends(derivative, weight) else []
        yield add([times(weight, *fixed, _of(derivative, column)), *rest])


def gradient(derivative: t.Derivative, setting: Setting) -> Rewrites:
    """Of a linear or a quadratic form, and of a linear map."""
    if is_scalar(derivative.variable) or shape_of(derivative.variable)[1] != ONE:
        return
    if not is_scalar(derivative.body):
        if jacobian := _jacobian(derivative, derivative.body):
            yield jacobian
        elif isinstance(derivative.body, PRODUCTS):
            yield from _of_scaled_column(derivative)
        return
    word = word_of(derivative.body)
    if len(word) < 2 or any(_depends(derivative, matrix) for matrix in word[1:-1]):
        return
    parts = []
    for column, other in (
        (setting.transposed(word[0]), product(word[1:])),
        (word[-1], setting.transposed(product(word[:-1]))),
    ):
        if _depends(derivative, column):
            if (jacobian := _jacobian(derivative, column)) is None:
                return
            parts.append(matrix_times(setting.transposed(jacobian), other))
    is_doubled = len(parts) == 2 and key(parts[0]) == key(parts[1])
    yield times(TWO, parts[0]) if is_doubled else add(parts)


def by_matrix(derivative: t.Derivative, setting: Setting) -> Rewrites:
    """Of tr(A X B) and a^T X b, with X, its transpose or its inverse in any places."""
    body, variable = derivative.body, derivative.variable
    word = word_of(body.operand if isinstance(body, t.Trace) else body)
    if ONE in shape_of(variable) or not word or not is_scalar(body):
        return
    parts = []
    for position, matrix in enumerate(word):
        around = [*word[position + 1 :], *word[:position]]
        if matrix == t.Inverse(variable):
            # Entries are free while differentiating, but the result is read under `let`.
            parts.append(negate(setting.transposed(product([matrix, *around, matrix]))))
        elif matrix in (variable, t.Transpose(variable)):
            rest = product(around) if around else t.Identity(shape_of(variable)[0])
            parts.append(setting.transposed(rest) if matrix == variable else rest)
        elif _depends(derivative, matrix):
            return
    if parts:
        yield add(parts)
