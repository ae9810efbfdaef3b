"""One rule of differentiation at a time. Linearity is in `operators`."""

from dataclasses import replace

from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.rules.algebra import by_degree, worked_out
from gyokan.check.moves.rules.matrices import transposed, word_of
from gyokan.check.moves.rules.operators import body_of, with_body
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    PRODUCTS,
    E,
    add,
    argument_of,
    as_power,
    bare,
    factors,
    is_zero,
    negate,
    power,
    product,
    put,
    quotient,
    rational,
    subtract,
    terms,
    times,
    with_factors,
    without,
    zero_like,
)
from gyokan.check.slopes import SLOPES, call
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.calls import derivative_at
from gyokan.notation.traversal import differentiated_symbol, free_names, fresh_variable, plain_name
from gyokan.notation.tree import ONE, TWO, Expr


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


def _chained(derivative: t.Derivative, outer: Expr, inner: Expr) -> Expr:
    return merged_powers(times(outer, _of(derivative, inner)), plain=True)


def of_linear(derivative: t.Derivative, _: Setting) -> Rewrites:
    if result := _at_a_glance(derivative):
        yield result


def term_by_term(derivative: t.Derivative, _: Setting) -> Rewrites:
    """Constant terms fall away as the sum is split."""
    body = derivative.body
    if isinstance(body, t.Add):
        yield add(
            negate(_of(derivative, term.operand))
            if isinstance(term, t.Negate)
            else _of(derivative, term)
            for term in body.terms
        )
    elif isinstance(body, t.Sum):
        if body.variable.name in free_names(derivative.variable):
            fresh = fresh_variable(body.variable, free_names(derivative) | {body.variable.name})
            body = replace(body, variable=fresh, body=put(body.body, {body.variable.name: fresh}))
        yield with_body(body, _of(derivative, body.body))


def under_the_integral(derivative: t.Derivative, _: Setting) -> Rewrites:
    body = derivative.body
    if isinstance(body, t.Expectation):
        yield with_body(body, _of(derivative, body.body))
    elif isinstance(body, t.Integral):
        ends = [
            times(rational(way), put(body.body, {body.variable.name: end}), _of(derivative, end))
            for end, way in ((body.upper, 1), (body.lower, -1))
            if _depends(derivative, end)
        ]
        inside = _of(derivative, body_of(body))
        yield add([*ends, inside if is_zero(inside) else with_body(body, inside)])


def power_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    body, side = derivative.body, 1
    if isinstance(body, t.Quotient) and body.numerator == ONE:
        body, side = body.denominator, -1
    base, exponent = as_power(body)
    if (base is body and side > 0) or _depends(derivative, exponent):
        return
    if side < 0:
        slope = negate(quotient(exponent, power(base, worked_out(add([exponent, ONE])))))
    elif isinstance(body, t.Function):
        slope = quotient(ONE, product([TWO, body]))
    else:
        slope = product([exponent, power(base, worked_out(subtract(exponent, ONE)))])
    yield _chained(derivative, slope, base)


def exponential_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    base, exponent = as_power(body := derivative.body)
    if base is body or not _depends(derivative, exponent):
        return
    if _depends(derivative, base):
        yield _chained(derivative, body, product([exponent, call("ln", base)]))
    else:
        yield _chained(
            derivative, product([body, ONE if base == E else call("ln", base)]), exponent
        )


def logarithm_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    inner = argument_of("ln", derivative.body)
    if inner and not isinstance(inner, t.Determinant):
        yield _chained(derivative, SLOPES["ln"](inner), inner)


def function_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    body = derivative.body
    if isinstance(body, t.Apply) and len(body.arguments) == 1 and is_scalar(body):
        (inner,) = body.arguments
        if is_scalar(inner) and inner != derivative.variable and not body.indices:
            template = f"{plain_name(body.name)}'(#0)"
            slope = derivative_at(template, 1, inner, lambda at: replace(body, arguments=tuple(at)))
            yield _chained(derivative, slope, inner)
    if isinstance(body, t.Function) and body.name in SLOPES:
        if body.name not in ("exp", "ln", "sqrt", "digamma"):  # nobody can write polygamma
            yield _chained(derivative, bare(SLOPES[body.name](*body.arguments)), body.arguments[0])


def _units(body: Expr, whole_runs: bool) -> list[list[int]]:
    """Positions of factors that are differentiated together."""
    found = list(enumerate(factors(body)))
    matrices = [position for position, (tree, _) in found if whole_runs and not is_scalar(tree)]
    return [[i] for i, _ in found if i not in matrices] + ([matrices] if matrices else [])


def product_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    body, by_matrix = derivative.body, not is_scalar(derivative.variable)
    if not isinstance(body, PRODUCTS) or (by_matrix and not is_scalar(body)):
        return
    found = factors(body)
    moving = [
        u for u in _units(body, by_matrix) if any(_depends(derivative, found[i].tree) for i in u)
    ]
    if len(moving) < 2:
        return
    parts = []
    for unit in moving:
        tree, side = product(found[i].tree for i in unit), found[unit[0]].side
        if side > 0 and not is_scalar(tree):
            parts.append(with_factors(body, {unit[0]: _of(derivative, tree)}))
        else:
            slope = _of(derivative, tree if side > 0 else quotient(ONE, tree))
            parts.append(times(without(body, unit), slope))
    yield add(parts)


def quotient_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    if isinstance(body := derivative.body, t.Quotient) and is_scalar(derivative):
        top, bottom = body.numerator, body.denominator
        if _depends(derivative, top) and _depends(derivative, bottom):
            first, second = (
                times(a, _of(derivative, b)) for a, b in ((bottom, top), (top, bottom))
            )
            yield quotient(subtract(first, second), power(bottom, TWO))


def matrix_rule(derivative: t.Derivative, _: Setting) -> Rewrites:
    """Of an inverse, a determinant, a transpose or a trace."""
    body, variable = derivative.body, derivative.variable
    determinant = argument_of("ln", body) or body
    if isinstance(determinant, t.Determinant):
        matrix, weight = determinant.operand, body if determinant is body else ONE
        if is_scalar(variable):
            yield times(weight, t.Trace(product([t.Inverse(matrix), _of(derivative, matrix)])))
        elif matrix == variable:
            yield times(weight, t.Transpose(t.Inverse(matrix)))
    elif is_scalar(variable) and isinstance(body, t.Inverse):
        yield negate(product([body, _of(derivative, body.operand), body]))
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


def _applied(matrix: Expr, column: Expr) -> Expr:
    units = [i for i, (tree, _) in enumerate(factors(matrix)) if isinstance(tree, t.Identity)]
    return times(without(matrix, units), column)


def _of_scaled_column(derivative: t.Derivative) -> Rewrites:
    """f A v has the Jacobian f A v' + A v (grad f)^T."""
    body = derivative.body
    run = [position for position, (tree, _) in enumerate(factors(body)) if not is_scalar(tree)]
    *fixed, column = (factors(body)[position].tree for position in run)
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
        (transposed(word[0], setting), product(word[1:])),
        (word[-1], transposed(product(word[:-1]), setting)),
    ):
        if _depends(derivative, column):
            if (jacobian := _jacobian(derivative, column)) is None:
                return
            parts.append(_applied(transposed(jacobian, setting), other))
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
            parts.append(negate(transposed(product([matrix, *around, matrix]), setting)))
        elif matrix in (variable, t.Transpose(variable)):
            rest = product(around) if around else t.Identity(shape_of(variable)[0])
            parts.append(transposed(rest, setting) if matrix == variable else rest)
        elif _depends(derivative, matrix):
            return
    if parts:
        yield add(parts)
