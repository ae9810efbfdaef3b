"""Completing the square, in a scalar or in a vector."""

from fractions import Fraction

from gyokan.check.identities.integrals import square_centre, square_depth
from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import places, size
from gyokan.check.moves.rules.algebra import by_degree
from gyokan.check.moves.rules.matrices import cancel_inverse, word_of
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    HALF,
    add,
    coefficient,
    factors,
    matrices_in,
    negate,
    opposite,
    over,
    power,
    product,
    rational,
    scaled,
    terms,
    times,
    trees_at,
    value_of,
    with_factors,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import free_in, free_names
from gyokan.notation.tree import ONE, TWO, Expr


def complete_square(expr: t.Add, setting: Setting) -> Rewrites:
    """a x^2 + b x + c = a (x + b/2a)^2 + c - b^2/4a"""
    if not is_scalar(expr):
        return
    symbols = dict.fromkeys(node for node in places(expr) if isinstance(node, t.Symbol))
    for variable in symbols:
        if variable.name not in free_names(expr) or (
            setting.names and not setting.mentions(variable)
        ):
            continue
        fixed = [term for term in expr.terms if variable.name not in free_names(term)]
        moving = add(term for term in expr.terms if variable.name in free_names(term))
        complete = _in_scalar if is_scalar(variable) else completed_in_vector
        if completed := complete(moving, variable, setting):
            square, *rest = completed
            hidden = [f for term in terms(moving) for f, _ in factors(term) if size(f) > 3]
            oddness = 1.5 if variable.name in free_in(hidden) else 0  # it also opens brackets
            tree = add([square, collected(add([*rest, *fixed]))])
            yield Rewrite(tree, variable, oddness=oddness, heading=1)


def _outside(total: Expr) -> tuple[Expr, Expr]:
    """The sign and the half that are usually kept in front, and what is left inside."""
    numbers = [coefficient(term) for term in terms(total)]
    halves = all(number.denominator % 2 == 0 for number in numbers)
    front = rational(Fraction(-1 if numbers[0] < 0 else 1, 2 if halves else 1))
    return front, add(scaled(term, 1 / coefficient(front)) for term in terms(total))


def _in_scalar(expr: Expr, variable: Expr, setting: Setting) -> list[Expr] | None:
    degrees = by_degree(expr, variable)
    if not degrees or max(degrees) != 2 or 1 not in degrees:
        return None
    front, weight = _outside(degrees[2])
    pull = add(scaled(term, -1 / (2 * coefficient(front))) for term in terms(degrees[1]))
    centre = written(setting, square_centre, weight, pull)
    excess = times(front, written(setting, square_depth, pull, centre))
    if value_of(weight) is not None:
        centre = add(written(setting, square_centre, weight, term) for term in terms(pull))
    square = times(front, weight, power(add([variable, opposite(merged_powers(centre))]), TWO))
    return [square, negate(merged_powers(excess)), *([degrees[0]] if 0 in degrees else [])]


def _multiplied_out(expr: Expr, variable: t.Symbol, setting: Setting) -> Expr:
    """Brackets that hold the variable are opened, and no others."""
    if isinstance(expr, t.Add):
        return add(_multiplied_out(term, variable, setting) for term in expr.terms)
    for position, (tree, side) in enumerate(factors(expr)):
        turned = isinstance(tree, t.Transpose)
        inner = tree.parts[0] if turned else tree
        is_open = isinstance(inner, t.Add) or (turned and not isinstance(inner, t.Symbol))
        if side > 0 and is_open and variable.name in free_names(tree):
            parts = [setting.transposed(term) if turned else term for term in terms(inner)]
            if parts != [tree]:
                each = (times(with_factors(expr, {position: part})) for part in parts)
                return _multiplied_out(add(each), variable, setting)
    return expr


def completed_in_vector(expr: Expr, variable: t.Symbol, setting: Setting) -> list[Expr] | None:
    """The square, and then the terms that are free of the vector."""
    row, unit = t.Transpose(variable), t.Identity(shape_of(variable)[0])
    quadratic, linear, fixed = [], [], []
    for term in terms(_multiplied_out(expr, variable, setting)):
        matrices = matrices_in(term)
        number = without(term, matrices)
        word = word_of(product(trees_at(term, matrices)))
        ends = bool(word) and word[0] == row, bool(word) and word[-1] == variable
        middle = word[ends[0] : len(word) - ends[1]]
        if variable.name not in free_names(term):
            fixed.append(term)
        elif not any(ends) or variable.name in free_names(product([number, *middle])):
            return None
        elif all(ends):
            quadratic.append(times(number, *(middle or [unit])))
        else:
            column = product(middle) if ends[0] else setting.transposed(product(middle))
            linear.append(times(number, column))
    if not quadratic or not linear:
        return None
    front, matrix = _outside(collected(add(quadratic)))
    if key(add(setting.transposed(term) for term in terms(matrix))) != key(matrix):
        return None
    weight = times(HALF, over(negate(ONE), front))
    pull = add(times(weight, term) for term in terms(collected(add(linear))))
    centre = written(setting, square_centre, matrix, pull)
    centre = next(cancel_inverse(centre), centre)
    leftover = written(setting, square_depth, pull, centre)
    gap = add([variable, opposite(centre)])
    square = times(front, t.Transpose(gap), ONE if matrix == unit else matrix, gap)
    return [square, negate(times(front, leftover)), *fixed]
