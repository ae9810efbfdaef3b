"""What may be done to both sides of a statement, and to a line known up to a constant."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from gyokan.check.identities.formulas import call, zero_like
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.rules.algebra import squared
from gyokan.check.moves.rules.bounds import evident_sign
from gyokan.check.moves.rules.quotients import least_denominator, multiplied
from gyokan.check.moves.terms import (
    E,
    Factor,
    add,
    argument_of,
    arranged,
    as_power,
    coefficient,
    factors,
    inverted,
    is_zero,
    matrices_in,
    negate,
    opposite,
    over,
    quotient,
    rational,
    sign_of,
    symbolic_factors,
    terms,
    times,
    trees_at,
    value_of,
    with_factors,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.forms import MIRRORED
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.tree import ONE, Expr


def _both(relation: t.Relation, change: Callable[[Expr], Expr], sign: int = 1) -> Expr:
    operator = relation.operator if sign > 0 else MIRRORED[relation.operator]
    return t.Relation(operator, change(relation.left), change(relation.right))


def _moved(relation: t.Relation, side: int, positions: range) -> Expr:
    sides = [relation.left, relation.right]
    items = terms(sides[side])
    kept = [term for position, term in enumerate(items) if position not in positions]
    sides[1 - side] = add([sides[1 - side], *(negate(items[position]) for position in positions)])
    sides[side] = add(kept or [zero_like(items[0])])
    return t.Relation(relation.operator, *sides)


def move_term(relation: t.Relation, _: Setting) -> Rewrites:
    """a + b = c gives a = c - b."""
    for side, tree in enumerate((relation.left, relation.right)):
        for position in range(0 if is_zero(tree) else len(terms(tree))):
            yield _moved(relation, side, range(position, position + 1))


def move_all(relation: t.Relation, _: Setting) -> Rewrites:
    if not is_zero(relation.right) and not is_zero(relation.left):
        yield _moved(relation, 1, range(len(terms(relation.right))))


def _every_term(relation: t.Relation) -> list[Expr]:
    return [term for term in (*terms(relation.left), *terms(relation.right)) if not is_zero(term)]


def clear_fractions(relation: t.Relation, _: Setting) -> Rewrites:
    """a = b/c gives ac = b."""
    if (factor := least_denominator(_every_term(relation))) != ONE:
        yield Rewrite(_both(relation, lambda side: multiplied(side, factor)), factor)


def _divided(relation: t.Relation, divisor: Expr, *, termwise: bool = False) -> Rewrite:
    def divide(side: Expr) -> Expr:
        shares = all(key(divisor) in {key(f.tree) for f in factors(term)} for term in terms(side))
        if termwise or len(terms(side)) == 1 or shares or not symbolic_factors(divisor):
            return multiplied(side, over(ONE, divisor))
        return quotient(side, divisor) if is_scalar(side) else times(over(ONE, divisor), side)

    sign = sign_of(divisor)
    return Rewrite(_both(relation, divide, sign), divisor, oddness=0.3 * (sign < 0))


def divide(relation: t.Relation, setting: Setting) -> Rewrites:
    """ac = b gives a = b/c, for any factor or for all but one."""
    for side in (relation.left, relation.right):
        if len(terms(side)) > 1 or is_zero(side):
            continue
        scalars = [factor for factor in symbolic_factors(side) if is_scalar(factor.tree)]
        choices: list[list[Factor]] = [[f for f in scalars if f is not kept] for kept in scalars]
        sizes = dict.fromkeys((abs(coefficient(side)), coefficient(side)))
        divisors = [arranged(size, some) for size in sizes for some in (*choices, [])]
        if len(scalars) < len(symbolic_factors(side)):
            divisors.append(arranged(coefficient(side), scalars))
        if len(scalars) > 1:
            divisors += [tree for tree, place in scalars if place > 0]
        for divisor in (found for found in dict.fromkeys(divisors) if found != ONE):
            if len(_every_term(relation)) > 1 or evident_sign(divisor, setting):
                yield _divided(relation, divisor)


def _stem(factor: Factor) -> tuple[int, int]:
    base = as_power(factor.tree)[0]
    return key(factor.tree if base == E else base), factor.side


def divide_common(relation: t.Relation, setting: Setting) -> Rewrites:
    """ac = bc gives a = b."""
    every = _every_term(relation)
    if len(every) == 1:
        found = symbolic_factors(every[0])
        signed = [f for f in found if is_scalar(f.tree) and evident_sign(f.tree, setting) > 0]
        if 0 < len(signed) < len(found):
            yield _divided(relation, arranged(1, signed))
    elif every:
        holds = [{_stem(factor) for factor in symbolic_factors(term)} for term in every]
        shared = [
            f for f in symbolic_factors(every[0]) if all(_stem(f) in found for found in holds)
        ]
        shared = [factor for factor in shared if factor.side > 0 and is_scalar(factor.tree)]
        signed = [factor for factor in shared if evident_sign(factor.tree, setting) > 0]
        for some in filter(None, (signed, *([factor] for factor in shared))):
            yield _divided(relation, arranged(1, some), termwise=True)
    if every and (size := min(abs(coefficient(term)) for term in every)) > 1:
        if all((coefficient(term) / size).denominator == 1 for term in every):
            yield _divided(relation, rational(size))


def change_signs(relation: t.Relation, _: Setting) -> Rewrites:
    yield _both(relation, opposite, -1)


def settle_signs(relation: t.Relation, _: Setting) -> Rewrites:
    changed = _both(relation, opposite, -1)
    if is_zero(relation.left) != is_zero(relation.right) and key(changed) < key(relation):
        yield changed


def _outer_matrices(relation: t.Relation) -> Iterator[tuple[int, Expr]]:
    for side in (relation.left, relation.right):
        words = [trees_at(term, matrices_in(term)) for term in terms(side)]
        for end in (0, -1) if all(len(word) > 1 for word in words) else ():
            matrix = words[0][end]
            if len(set(shape_of(matrix))) == 1 and all(word[end] == matrix for word in words):
                yield end, matrix


def _by_inverse(matrix: Expr, end: int, side: Expr) -> Expr:
    """The matrix goes from that end of every term, or else its inverse comes there."""
    stripped = []
    for term in terms(side):
        found = matrices_in(term)
        if not found or factors(term)[found[end]].tree != matrix:
            return times(side, inverted(matrix)) if end else times(inverted(matrix), side)
        unit = ONE if len(found) > 1 else t.Identity(shape_of(matrix)[0])
        stripped.append(with_factors(term, {found[end]: unit}))
    return add(stripped)


def multiply_by_inverse(relation: t.Relation, _: Setting) -> Rewrites:
    """Ax = b gives x = A^-1 b."""
    for end, matrix in dict.fromkeys(_outer_matrices(relation)):
        yield Rewrite(_both(relation, partial(_by_inverse, matrix, end)), inverted(matrix))


def _undoing(relation: t.Relation, name: str, inverse: str) -> Rewrites:
    if any(argument_of(name, side) for side in (relation.left, relation.right)):
        yield _both(relation, lambda side: argument_of(name, side) or call(inverse, side))


def exponentiate(relation: t.Relation, _: Setting) -> Rewrites:
    return _undoing(relation, "ln", "exp")


def take_logarithms(relation: t.Relation, _: Setting) -> Rewrites:
    return _undoing(relation, "exp", "ln")


def square_both(relation: t.Relation, _: Setting) -> Rewrites:
    """To be rid of a square root."""
    sides = relation.left, relation.right
    if any(
        value_of(as_power(f)[1]) == Fraction(1, 2) for side in sides for f, _side in factors(side)
    ):
        if not any(map(is_zero, sides)):
            yield _both(relation, squared)


def drop_factors(expr: Expr, setting: Setting) -> Rewrites:
    """For a step that is a proportion: the factors that are free of its `in`."""
    if setting.relation != "propto":
        return
    fixed = [i for i, (tree, _) in enumerate(factors(expr)) if not setting.mentions(tree)]
    fixed = [i for i in fixed if is_scalar(factors(expr)[i].tree)]
    if (rest := without(expr, fixed)) != expr:
        yield Rewrite(rest, exact=False)
    for position, (tree, _) in enumerate(factors(expr)):
        if isinstance(exponent := argument_of("exp", tree), t.Add):
            kept = [term for term in exponent.terms if setting.mentions(term)]
            if 0 < len(kept) < len(exponent.terms):
                yield Rewrite(with_factors(expr, {position: call("exp", add(kept))}), exact=False)


def drop_terms(expr: Expr, setting: Setting) -> Rewrites:
    """For a step that holds up to a constant: the terms that are free of its `in`."""
    kept = [term for term in terms(expr) if setting.mentions(term)]
    if setting.relation == "const" and len(kept) < len(terms(expr)) and not is_zero(expr):
        yield Rewrite(add(kept), exact=False)
