"""What sums, integrals, expectations, traces and derivatives have in common."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from gyokan.check.moves.likeness import collected, head, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import (
    body_of,
    meaning_of,
    operands,
    places,
    put,
    with_body,
    with_operands,
)
from gyokan.check.moves.rules.algebra import worked_out
from gyokan.check.moves.terms import (
    PRODUCTS,
    add,
    factors,
    gathered,
    is_zero,
    negate,
    opposite,
    power,
    product,
    sign_of,
    subtract,
    termwise,
    times,
    with_factors,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import (
    children,
    differentiated_symbol,
    free_in,
    free_names,
    fresh_variable,
    map_children,
    plain_name,
    walk,
)
from gyokan.notation.tree import ONE, Expr


def varies(operator: Expr, part: Expr, setting: Setting) -> bool:
    match operator:
        case t.Binder(variable):
            return variable.name in free_names(part)
        case t.Derivative():
            return differentiated_symbol(operator).name in free_names(part)
        case t.Expectation(_, given):
            return bool(_random_in(part, setting) - free_in(given))
    return not is_scalar(part)


def _random_in(expr: Expr, setting: Setting) -> frozenset[str]:
    if isinstance(expr, t.Expectation):
        return free_in(expr.given) & setting.random
    if isinstance(expr, t.Symbol) or (isinstance(expr, t.Named) and expr.name):
        return free_names(expr) & setting.random
    if isinstance(expr, t.Named):
        return _random_in(meaning_of(expr), setting)
    return frozenset().union(*(_random_in(child, setting) for child in children(expr)))


def split(operator: Expr, _: Setting) -> Rewrites:
    """The sum of a + b is the sum of a plus the sum of b."""
    if isinstance(body := body_of(operator), t.Add):
        yield termwise(partial(with_body, operator), body)


def merge(expr: t.Add, _: Setting) -> Rewrites:
    """Sums, integrals or expectations over one range become one."""
    groups: dict[int, list[tuple[int, int]]] = {}
    for position, term in enumerate(expr.terms):
        for at, (tree, side) in enumerate(factors(term)):
            if side > 0 and isinstance(tree, t.Sum | t.Integral | t.Expectation):
                ends = children(tree)[1 + isinstance(tree, t.Binder) :]
                groups.setdefault(hash((head(tree), *map(key, ends))), []).append((position, at))
                break
    for group in (group for group in groups.values() if len(group) > 1):
        first = factors(expr.terms[group[0][0]])[group[0][1]].tree
        bodies = []
        for position, at in group:
            operator = factors(expr.terms[position])[at].tree
            body = body_of(operator)
            if isinstance(first, t.Binder) and isinstance(operator, t.Binder):
                body = put(body, {operator.variable.name: first.variable})
            bodies.append(with_factors(expr.terms[position], {at: body}))
        if not isinstance(first, t.Binder) or first.variable.name not in free_names(expr):
            yield gathered(expr, [position for position, _ in group], with_body(first, add(bodies)))


def pull_constant(operator: Expr, setting: Setting) -> Iterator[Expr]:
    """The sum of c x is c times the sum of x."""
    body = body_of(operator)
    if not isinstance(body, PRODUCTS):
        return
    found = factors(body)
    moving = [i for i, (tree, _) in enumerate(found) if varies(operator, tree, setting)]
    if not moving:
        return
    matrices = [i for i, (tree, _) in enumerate(found) if not is_scalar(tree)]
    held = [i for i in matrices if i in moving]
    if isinstance(operator, t.Derivative) and not is_scalar(operator.variable):
        held = matrices
    inside = {*moving, *(i for i in matrices if held and held[0] <= i <= held[-1])}
    after = [i for i in matrices if held and i > held[-1]]
    everything = range(len(found))
    left = without(body, [*inside, *after])
    if left != ONE or after:
        inner = without(body, [i for i in everything if i not in inside])
        inner = negate(inner) if sign_of(inner) < 0 else inner
        yield product([left, with_body(operator, inner), *(found[i].tree for i in after)])


def of_constant(operator: Expr, setting: Setting) -> Iterator[Expr]:
    """The sum of N equal terms is N times one."""
    body = body_of(operator)
    if varies(operator, body, setting):
        return
    if is_zero(body) or isinstance(operator, t.Expectation):
        yield body
    elif isinstance(operator, t.Ranged) and not {operator.lower, operator.upper} & {*t.ENDLESS}:
        length = subtract(operator.upper, operator.lower)
        if not isinstance(operator, t.Integral):
            length = worked_out(add([length, ONE]))
        yield power(body, length) if isinstance(operator, t.BigProduct) else times(length, body)


def at_index(operator: t.Binder, value: Expr) -> Expr:
    return tidy_indices(put(operator.body, {operator.variable.name: value}))


def tidy_indices(expr: Expr) -> Expr:
    """n + 1 - 1 is n, wherever a substitution has left it."""
    if isinstance(expr, t.Symbol):
        return map_children(expr, worked_out)
    if isinstance(expr, t.Negate) and isinstance(expr.operand, t.Add):
        return opposite(tidy_indices(expr.operand))
    if isinstance(expr, t.Entry):
        expr = replace(expr, row=worked_out(expr.row), column=worked_out(expr.column))
    changes = {i: new for i, old in enumerate(operands(expr)) if (new := tidy_indices(old)) != old}
    expr = with_operands(expr, changes) if changes else expr
    return collected(expr) if isinstance(expr, t.Add) else expr


def shift_index(operator: t.Ranged, _: Setting) -> Iterator[Rewrite]:
    """The sum of f(n - 1) from 1 is the sum of f(n) from 0."""
    variable, shifts = operator.variable, dict[int, Expr]()
    for node in (n for place in places(operator.body) for n in (place, *children(place))):
        if isinstance(node, t.Add) and variable in node.terms:
            shift = add(term for term in node.terms if term != variable)
            if free_names(shift) <= free_names(operator):
                shifts[key(shift)] = shift
    for shift in shifts.values():
        lower, upper = (
            end if end in t.ENDLESS else worked_out(add([end, shift]))
            for end in (operator.lower, operator.upper)
        )
        body = at_index(operator, add([variable, opposite(shift)]))
        yield Rewrite(type(operator)(variable, body, lower, upper), add([variable, shift]))


def swap(outer: Expr, setting: Setting) -> Rewrites:
    """Two sums, or a sum and an integral, change places, with the factors between them."""
    body = body_of(outer)
    for position, (inner, side) in enumerate(factors(body)):
        if side < 0 or not isinstance(inner, t.Sum | t.Integral):
            continue
        if varies(outer, inner.lower, setting) or varies(outer, inner.upper, setting):
            continue
        taken = free_names(body) | {getattr(outer, "variable", inner.variable).parts[0]}
        variable = inner.variable
        if isinstance(outer, t.Binder) and variable.name in taken:
            variable = fresh_variable(variable, taken)
        inside = with_factors(body, {position: put(inner.body, {inner.variable.name: variable})})
        yield type(inner)(variable, with_body(outer, inside), inner.lower, inner.upper)


def move_inside(operator: Expr, setting: Setting) -> Rewrites:
    """An expectation, a trace or an integral of a sum over an index is taken under that sum."""
    if any(isinstance(tree, t.Sum) for tree, _ in factors(body_of(operator))):
        yield from list(swap(operator, setting))[:1]


def another_variable(operator: t.Ranged, taken: Iterable[str]) -> t.Symbol:
    """A second variable like the operator's own: the next index, or else the letter primed."""
    used, variable = set(taken) | {operator.variable.name}, operator.variable
    letters = "ijklmn" if isinstance(operator, t.Sum) else ""
    after = letters.find(plain_name(variable.name)) + 1
    free = (x for x in letters[after:] + letters[::-1] if x not in map(plain_name, used))
    return fresh_variable(replace(variable, name=next(free, variable.name)), used)


def independent_factors(mean: t.Expectation, setting: Setting) -> Rewrites:
    """E[XY] = E[X] E[Y], for symbols that `let` makes independent."""
    found = [tree for tree, side in factors(mean.body) if side > 0]
    if len(found) != 2 or len(factors(mean.body)) != 2 or sign_of(mean.body) < 0:
        return
    first, second = (
        {n for n in walk(f) if getattr(n, "name", "") in setting.random} for f in found
    )
    names = free_in([*first, *second]) & setting.random
    stated = [c.symbols for c in setting.scope.conditions() if isinstance(c, t.Independent)]
    is_stated = any(names <= {symbol.name for symbol in group} for group in stated)
    has_laws = len(names) == 1 and all(setting.declared[name].law for name in names)
    has_laws &= not any("#" in name for name in free_in([*first, *second]))  # n may equal m
    if (is_stated or has_laws) and first and second and first.isdisjoint(second):
        yield product(with_body(mean, tree) for tree in found)


def take_in(expr: Expr, _: Setting | None = None) -> Iterator[Expr]:
    """c times the sum of x is the sum of c x, and two sums make a double one."""
    for position, (inner, side) in enumerate(factors(expr)):
        if side > 0 and isinstance(inner, t.Sum | t.Integral) and len(factors(expr)) > 1:
            taken = {
                node.name for node in walk(without(expr, [position])) if isinstance(node, t.Symbol)
            }
            variable = inner.variable
            if variable.name in taken:
                variable = another_variable(inner, taken | free_names(inner.body))
            body = with_factors(expr, {position: put(inner.body, {inner.variable.name: variable})})
            body = next(take_in(body), body)
            yield type(inner)(variable, body, inner.lower, inner.upper)


def transposed_mean(operator: Expr, _: Setting) -> Rewrites:
    """E[x^T] = E[x]^T"""
    if isinstance(body := body_of(operator), t.Transpose):
        yield t.Transpose(with_body(operator, body.operand))


def marginalise(operator: t.Ranged, _: Setting) -> Rewrites:
    """The sum of p(x, y) over y is p(x)."""
    joint = operator.body
    if isinstance(joint, t.Named) and isinstance(joint.meaning, t.Marginal):
        joint = meaning_of(joint)
    if isinstance(joint, t.Marginal) and operator.variable in joint.values:
        values = tuple(None if value == operator.variable else value for value in joint.values)
        yield t.Marginal(joint.name, values) if any(values) else ONE
