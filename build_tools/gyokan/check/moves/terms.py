"""Lines as sums of terms and products of factors, in the author's order.

A *bare* tree is a surface tree with no brackets, no sum directly in a sum and no product directly
in a product. The builders here keep it so, and drop zeros and ones.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from gyokan.check.identities.formulas import call, zero_like
from gyokan.notation import tree as t
from gyokan.notation.shapes import SCALAR, is_scalar, run_shape, runs, shape_of
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import (
    cached_on_node,
    children,
    free_names,
    fresh_variable,
    map_children,
    substitute,
)
from gyokan.notation.tree import ONE, ZERO, Expr

E = t.Constant("e")
HALF = t.Quotient(ONE, t.TWO)
PRODUCTS = (t.Product, t.Quotient, t.Negate)
_MOST_NUMERIC_POWER = 64
_fraction = lru_cache(maxsize=256)(Fraction)  # a few coefficients are nearly all there are


class Factor(NamedTuple):
    """`side` is 1 above the fraction bar and -1 below it."""

    tree: Expr
    side: int


@cached_on_node
def bare(expr: Expr) -> Expr:
    """Of a surface or a core tree. A bound variable is named by its letter alone."""
    expr = map_children(expr, bare)
    match expr:
        case t.Bracket(operand):
            return operand
        case t.Product(items) | t.MatrixProduct(items):
            return product(items)
        case t.Add(items):
            return t.Add(tuple(term for item in items for term in terms(item)))
        case t.Power(t.Constant("e"), exponent):
            return call("exp", exponent)
        case t.Power(base, exponent) if not is_scalar(base) and whole_number(exponent) == -1:
            return t.Inverse(base)
        case t.Binder(old, body):
            new = fresh_variable(old, free_names(body) - {old.name})
            return replace(expr, variable=new, body=substitute(body, {old.name: new}))
    return expr


def argument_of(name: str, expr: Expr) -> Expr | None:
    return expr.arguments[0] if isinstance(expr, t.Function) and expr.name == name else None


def is_zero(expr: Expr) -> bool:
    return isinstance(expr, t.Number | t.Filled) and not expr.value


def terms(expr: Expr) -> tuple[Expr, ...]:
    return expr.terms if isinstance(expr, t.Add) else (expr,)


def add(items: Iterable[Expr]) -> Expr:
    every = [term for item in items for term in terms(item)]
    kept = [term for term in every if not is_zero(term)] or every[:1] or [ZERO]
    return kept[0] if len(kept) == 1 else t.Add(tuple(kept))


def negate(expr: Expr) -> Expr:
    if isinstance(expr, t.Negate):
        return expr.operand
    return expr if is_zero(expr) else t.Negate(expr)


def opposite(expr: Expr) -> Expr:
    """With the sign of each term changed."""
    return add(map(negate, terms(expr)))


def subtract(left: Expr, right: Expr) -> Expr:
    return add((left, negate(right)))


def termwise(change: Callable[[Expr], Expr], expr: Expr) -> Expr:
    """A linear change, with each term's minus sign kept in front."""
    return add(
        negate(change(term.operand)) if isinstance(term, t.Negate) else change(term)
        for term in terms(expr)
    )


def gathered(expr: Expr, positions: Sequence[int], whole: Expr) -> Expr:
    """With the terms at those positions replaced by one, which stands where the first did."""
    kept = ((i, term) for i, term in enumerate(terms(expr)) if i not in positions[1:])
    return add(whole if i == positions[0] else term for i, term in kept)


def product(items: Iterable[Expr]) -> Expr:
    flat: list[Expr] = []
    negative = False
    for item in items:
        while isinstance(item, t.Negate):
            item, negative = item.operand, not negative
        flat += item.factors if isinstance(item, t.Product) else (item,)
    flat.sort(key=lambda item: not isinstance(item, t.Number))
    kept = _untangled([item for item in flat if item != ONE]) or [ONE]
    result = kept[0] if len(kept) == 1 else t.Product(tuple(kept))
    if any(map(is_zero, kept)):
        return zero_like(result)
    return negate(result) if negative else result


def quotient(top: Expr, bottom: Expr) -> Expr:
    if isinstance(top, t.Negate):
        return negate(quotient(top.operand, bottom))
    if isinstance(bottom, t.Negate):
        return negate(quotient(top, bottom.operand))
    return top if bottom == ONE or is_zero(top) else t.Quotient(top, bottom)


def power(base: Expr, exponent: Expr) -> Expr:
    if exponent == ZERO or base == ONE:
        return ONE if is_scalar(base) else t.Identity(shape_of(base)[0])
    if base == E:
        return call("exp", exponent)
    return base if exponent == ONE else t.Power(base, exponent)


def inverted(expr: Expr) -> Expr:
    if is_scalar(expr):
        return quotient(ONE, expr)
    if isinstance(expr, t.Inverse):
        return expr.operand
    return expr if isinstance(expr, t.Identity) else t.Inverse(expr)


def as_power(expr: Expr) -> tuple[Expr, Expr]:
    match expr:
        case t.Power(base, exponent) if is_scalar(base):
            return base, exponent
        case t.Function("sqrt", (base,)):
            return base, HALF
        case t.Function("exp", (exponent,)):
            return E, exponent
    return expr, ONE


def rational(value: Fraction | int) -> Expr:
    value = Fraction(value)
    size = quotient(t.number(abs(value.numerator)), t.number(value.denominator))
    return negate(size) if value < 0 else size


@cached_on_node
def value_of(expr: Expr) -> Fraction | None:
    """Of a number, or of a product, fraction or whole power of numbers."""
    if isinstance(expr, t.Number):
        return expr.value
    if isinstance(expr, t.Power):
        base, exponent = value_of(expr.base), value_of(expr.exponent)
        if base and exponent is not None and exponent.denominator == 1:
            bits = max(abs(base.numerator), base.denominator).bit_length()
            is_small = abs(exponent) <= _MOST_NUMERIC_POWER and bits <= _MOST_NUMERIC_POWER
            return base ** int(exponent) if is_small else None
    if isinstance(expr, PRODUCTS) and not symbolic_factors(expr):
        return coefficient(expr)
    return None


@cached_on_node
def factors(expr: Expr) -> tuple[Factor, ...]:
    """Through signs and fraction bars. In a denominator, x^T y is one factor."""
    match expr:
        case t.Negate(operand):
            return factors(operand)
        case t.Product(items):
            return tuple(factor for item in items for factor in factors(item))
        case t.Quotient(top, bottom):
            return (*factors(top), *(Factor(tree, -side) for tree, side in _as_scalars(bottom)))
    return (Factor(expr, 1),)


def _runs_among(items: Iterable[Expr]) -> list[list[int]]:
    found = [t.Filled(i, *shape_of(item)) for i, item in enumerate(items) if not is_scalar(item)]
    return [[stand_in.parts[0] for stand_in in run] for run in runs(found)]


@cached_on_node
def runs_in(expr: Expr) -> list[list[int]]:
    """Positions among the factors, for each run of matrices."""
    return _runs_among(tree for tree, _ in factors(expr))


def trees_at(expr: Expr, positions: Iterable[int]) -> list[Expr]:
    return [factors(expr)[position].tree for position in positions]


def matrices_in(expr: Expr) -> list[int]:
    """The positions of the factors that are not scalars."""
    return [position for position, (tree, _) in enumerate(factors(expr)) if not is_scalar(tree)]


def matrix_run(expr: Expr) -> list[int]:
    """The run that gives a product its shape."""
    return next((run for run in runs_in(expr) if run_shape(trees_at(expr, run)) != SCALAR), [])


def _untangled(items: list[Expr]) -> list[Expr]:
    """No scalar, not even one like x^T y, stands in the middle of a run of matrices."""
    if len(items) < 3 or sum(not is_scalar(item) for item in items) < 2:
        return items
    for run in _runs_among(items):
        if strays := [
            item for i, item in enumerate(items) if run[0] < i < run[-1] and i not in run
        ]:
            members = [items[position] for position in run]
            return _untangled([*items[: run[0]], *strays, *members, *items[run[-1] + 1 :]])
    return items


def _as_scalars(expr: Expr) -> list[Factor]:
    found = factors(expr)
    words = [Factor(product(found[position].tree for position in run), 1) for run in runs_in(expr)]
    return [*(factor for factor in found if is_scalar(factor.tree)), *words]


def _is_numeric(factor: Factor) -> bool:
    if not isinstance(factor.tree, t.Number | t.Power):
        return False
    value = value_of(factor.tree)
    return value is not None and (factor.side > 0 or value != 0)


@cached_on_node
def symbolic_factors(expr: Expr) -> tuple[Factor, ...]:
    return tuple(factor for factor in factors(expr) if not _is_numeric(factor))


@cached_on_node
def sign_of(expr: Expr) -> int:
    match expr:
        case t.Negate(operand):
            return -sign_of(operand)
        case t.Product(items):
            return -1 if sum(sign_of(item) < 0 for item in items) % 2 else 1
        case t.Quotient(top, bottom):
            return sign_of(top) * sign_of(bottom)
    return 1


@cached_on_node
def coefficient(expr: Expr) -> Fraction:
    top, bottom = sign_of(expr), 1
    for tree, side in filter(_is_numeric, factors(expr)):
        above, below = (value_of(tree) or Fraction(0)).as_integer_ratio()[::side]
        top, bottom = top * above, bottom * below
    return _fraction(top, bottom)


def with_factors(expr: Expr, changes: Mapping[int, Expr]) -> Expr:
    """The same layout, with other factors at those positions of `factors(expr)`."""
    positions = count()

    def changed(part: Expr) -> Expr:
        match part:
            case t.Negate(operand):
                return negate(changed(operand))
            case t.Product(items):
                return product([changed(item) for item in items])
            case t.Quotient(top, bottom) if runs_in(bottom):
                top, below = changed(top), _as_scalars(bottom)
                new = [(changes.get(next(positions), tree), side) for tree, side in below]
                pair = (product(tree for tree, side in new if side == way) for way in (1, -1))
                return quotient(top, product([rational(sign_of(bottom)), quotient(*pair)]))
            case t.Quotient(top, bottom):
                return quotient(changed(top), changed(bottom))
        return changes.get(next(positions), part)

    result = changed(expr)
    return times(result) if _is_cluttered(expr) and isinstance(result, PRODUCTS) else result


@cached_on_node
def _is_cluttered(expr: Expr) -> bool:
    """A fraction in a fraction, or numbers that ask to be multiplied: shown once, then tidied."""
    numbers = [factor for factor in factors(expr) if _is_numeric(factor) and factor.tree != ONE]
    value = coefficient(expr)
    if len(numbers) > (abs(value.numerator) != 1) + (value.denominator != 1):
        return True
    bars = [part for part in _layout(expr) if isinstance(part, t.Quotient)]
    return any(isinstance(inner, t.Quotient) for bar in bars for inner in list(_layout(bar))[1:])


def _layout(expr: Expr) -> Iterator[Expr]:
    if isinstance(expr, PRODUCTS):
        yield expr
        yield from (part for child in children(expr) for part in _layout(child))


def decluttered(expr: Expr) -> Expr:
    is_reducible = isinstance(expr, t.Quotient) and value_of(expr) is not None
    return times(expr) if _is_cluttered(expr) or is_reducible else expr


def without(expr: Expr, positions: Iterable[int]) -> Expr:
    return with_factors(expr, dict.fromkeys(positions, ONE))


def instead_of(expr: Expr, positions: Sequence[int], new: Expr) -> Expr:
    return with_factors(expr, dict.fromkeys(positions, ONE) | {positions[0]: new})


def _trails(expr: Expr) -> float:
    """Where a factor is usually written: letters, brackets, functions, matrices, operators."""
    if not is_scalar(expr):
        return 2
    if isinstance(expr, t.Ranged | t.Derivative | t.Limit):
        return 3
    if isinstance(expr, t.Function):
        return int(expr.name not in ("gamma", "factorial", "sqrt", "abs"))
    if isinstance(as_power(expr)[0], t.Add):
        return 0.5
    if isinstance(expr, t.Power) and isinstance(expr.base, t.Function | t.Expectation):
        return _trails(expr.base)
    is_call = isinstance(expr, t.Named) and "(" in expr.template
    return int(is_call or isinstance(expr, t.Expectation | t.Trace | t.Apply))


def arranged(number: Fraction | int, items: Sequence[Factor]) -> Expr:
    """A product as one writes it afresh: one fraction, with the numbers first."""
    number = Fraction(number)
    above = sorted((tree for tree, side in items if side > 0), key=_trails)
    below = [tree for tree, side in items if side < 0]
    top, bottom = t.number(abs(number.numerator)), product([t.number(number.denominator), *below])
    is_short = len(above) == 1 and bool(below) and _trails(above[0]) < 2
    leading = len(above) if is_short else sum(not _trails(tree) for tree in above)
    result = product([quotient(product([top, *above[:leading]]), bottom), *above[leading:]])
    return negate(result) if number < 0 else result


def times(*items: Expr) -> Expr:
    whole = product(items)
    return arranged(coefficient(whole), symbolic_factors(whole))


def without_identities(expr: Expr) -> Expr:
    """One is kept where there is no other matrix."""
    for run in runs_in(expr):
        units = [i for i in run if isinstance(factors(expr)[i].tree, t.Identity)]
        if units and len(run) > 1:
            return without(expr, units[len(units) == len(run) :])
    return expr


def matrix_times(*items: Expr) -> Expr:
    return times(without_identities(product(items)))


def over(top: Expr, bottom: Expr) -> Expr:
    return times(quotient(top, bottom))


def scaled(expr: Expr, number: Fraction | int) -> Expr:
    return arranged(coefficient(expr) * number, symbolic_factors(expr))
