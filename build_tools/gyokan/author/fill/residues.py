"""Whether two lines differ only by the arithmetic of fractions.

Each is evaluated modulo a prime, with everything that is not arithmetic given an arbitrary value.
"""

from fractions import Fraction
from math import prod

from gyokan.check.moves.likeness import head, key
from gyokan.check.moves.parts import operands
from gyokan.check.moves.terms import (
    PRODUCTS,
    as_power,
    coefficient,
    factors,
    is_zero,
    runs_in,
    sign_of,
    terms,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import cached_on_node
from gyokan.notation.tree import Expr

_PRIME = 2**61 - 1


def _arbitrary(*parts: int) -> int:
    return pow(hash(parts), 5, _PRIME)


def _raised(value: int, exponent: int) -> int:
    """Division by zero gives a value that nothing else has."""
    return pow(value, exponent, _PRIME) if value or exponent >= 0 else _arbitrary(exponent, 0)


def _of_number(number: Fraction) -> int:
    return number.numerator * _raised(number.denominator, -1) % _PRIME


def _of_power(base: int, exponent: Expr) -> int:
    """So that x^(2a) is the square of x^a, and x^(1/2) is arbitrary."""
    number = coefficient(exponent)
    rest = residue(exponent) * _raised(_of_number(number), -1) % _PRIME
    is_whole = rest == 1 and number.denominator == 1
    return _raised(
        base if is_whole else _arbitrary(base, rest, number.denominator), number.numerator
    )


@cached_on_node
def residue(expr: Expr) -> int:
    if is_zero(expr):
        return 0
    if isinstance(expr, t.Number):
        return _of_number(expr.value)
    if isinstance(expr, t.Add):
        return sum(map(residue, expr.terms)) % _PRIME
    if isinstance(expr, PRODUCTS):
        found, result = factors(expr), sign_of(expr)
        for tree, side in (factor for factor in found if is_scalar(factor.tree)):
            result = result * _raised(residue(tree), side) % _PRIME
        for run in runs_in(expr):
            word = [residue(found[position].tree) for position in run]
            result *= word[0] if len(word) == 1 else _arbitrary(*word)
        return result % _PRIME
    base, exponent = as_power(expr)
    if base is not expr:
        return prod(_of_power(residue(base), term) for term in terms(exponent)) % _PRIME
    if isinstance(expr, t.Function | t.Named | t.Relation | t.Transpose | t.Inverse) and operands(
        expr
    ):
        return _arbitrary(head(expr), *map(residue, operands(expr)))
    return _arbitrary(key(expr))
