"""When two bare trees are the same line, written in another order or with another layout.

A key overlooks order, signs moved in or out, products of numbers, where a fraction bar stands,
and the names of bound variables. It overlooks nothing that deserves a line of its own. Keys are
hashes of integers, so they are the same in every process.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import floor
from zlib import crc32

from gyokan.check.identities.formulas import zero_like
from gyokan.check.moves.terms import (
    PRODUCTS,
    Factor,
    add,
    as_power,
    coefficient,
    is_zero,
    scaled,
    symbolic_factors,
    terms,
    value_of,
)
from gyokan.notation import tree as t
from gyokan.notation.forms import MIRRORED
from gyokan.notation.lowering import lower
from gyokan.notation.shapes import is_scalar, runs
from gyokan.notation.traversal import cached_on_node, children, substitute
from gyokan.notation.tree import Expr

UNIT = 0  # the monomial of a number
_ONE, _MINUS_ONE = Fraction(1), Fraction(-1)
_MOST_ROOT_POWER = 64


@lru_cache(maxsize=4096)
def _word(text: str) -> int:
    return crc32(text.encode())


def _mixed(label: str, items: Iterable[int]) -> int:
    return hash((_word(label), *items))


def _weighted(number: Fraction, monomial: int, sign: int = 1) -> int:
    top, bottom = number.as_integer_ratio()
    # Doubled, since -1 and -2 have one hash.
    return monomial if sign * top == bottom else hash((2 * sign * top, bottom, monomial))


@cached_on_node
def key(expr: Expr) -> int:
    return _weighted(*weighed(expr))


def monomial(expr: Expr) -> int:
    """The key of what is left without the sign and the numerical factor."""
    return weighed(expr)[1]


@cached_on_node
def weighed(expr: Expr) -> tuple[Fraction, int]:
    if is_zero(expr):
        return Fraction(0), UNIT
    if isinstance(expr, t.Add):
        pairs = [weighed(term) for term in expr.terms]
        plus, minus = (sorted([_weighted(n, m, sign) for n, m in pairs]) for sign in (1, -1))
        return (_ONE if plus <= minus else _MINUS_ONE), _mixed("+", min(plus, minus))
    if not isinstance(expr, (*PRODUCTS, t.Number)) and as_power(expr)[0] is expr:
        return _ONE, _atom(expr)
    number, atoms, matrices = coefficient(expr), [], []
    for factor in symbolic_factors(expr):
        if is_scalar(factor.tree):
            weight, atom = _of_factor(factor)
            atoms.append(atom)
        else:
            weight = weighed(factor.tree)[0] if as_power(factor.tree)[0] is factor.tree else _ONE
            matrices.append(factor.tree)
        number = number if weight is _ONE else number * weight
    for run in runs(matrices):
        atoms.append(monomial(run[0]) if len(run) == 1 else _mixed("run", map(monomial, run)))
    if len(atoms) < 2:
        return number, atoms[0] if atoms else UNIT
    return number, _mixed("*", sorted(atoms))


def _of_factor(factor: Factor) -> tuple[Fraction, int]:
    base, exponent = as_power(factor.tree)
    if base is factor.tree and factor.side > 0:
        return weighed(base)
    number, rest = weighed(exponent)
    number = number if factor.side > 0 else -number
    if rest == UNIT and abs(number.numerator) <= _MOST_ROOT_POWER:
        if number.denominator == 1 and isinstance(base, t.Add):
            sign, inner = weighed(base)
            return sign ** int(number), hash((inner, _weighted(number, UNIT)))
        if value := value_of(base):
            whole = floor(number)
            return value**whole, hash((key(base), _weighted(number - whole, UNIT)))
    return _ONE, hash((key(base), _weighted(number, rest)))


@cached_on_node
def head(expr: Expr) -> int:
    """What kind of node it is, whatever its operands are."""
    if isinstance(expr, t.Named):
        if isinstance(expr.meaning, t.Marginal):
            return _word(expr.meaning.name)
        return _word(f"{expr.name or expr.template}/{len(expr.arguments)}")
    labels = [str(part) for part in expr.parts if not isinstance(part, Expr | tuple)]
    return _word(" ".join([type(expr).__name__, *labels]))


@cached_on_node
def _height(expr: Expr) -> int:
    return isinstance(expr, t.Binder) + max(map(_height, children(expr)), default=0)


def _atom(expr: Expr) -> int:
    match expr:
        case t.Symbol(_, indices):
            return hash((head(expr), *map(key, indices)))
        case t.Identity() | t.Filled():
            return head(expr)
        case t.Named(meaning=t.Marginal()):
            return key(lower(expr))
        case t.Named("", _, ()):
            return _mixed("notation", [key(expr.meaning)])
        case t.Marginal(name, values):
            return _mixed(name, [key(value) if value else 1 for value in values])
        case t.Function("delta" | "max" | "min", arguments):
            return hash((head(expr), *sorted(map(key, arguments))))
        case t.Binder(variable, body):
            common = replace(variable, name=f"#height{_height(expr)}")
            body = substitute(body, {variable.name: common})
            return hash((head(expr), key(body), *map(key, children(expr)[2:])))
        case t.Relation(operator, left, right):
            sides = key(left), key(right)
            return min(_mixed(operator, sides), _mixed(MIRRORED[operator], sides[::-1]))
    return hash((head(expr), *map(key, children(expr))))


def collected(expr: Expr) -> Expr:
    """With like terms added up; the very tree if there are none."""
    groups: dict[int, list[Expr]] = {}
    for term in terms(expr):
        groups.setdefault(weighed(term)[1], []).append(term)
    if len(groups) == len(terms(expr)):
        return expr
    result = []
    for first, *others in groups.values():
        own = weighed(first)[0]
        total = own + sum(weighed(other)[0] for other in others)
        if total and own:
            result.append(scaled(first, total / own) if others else first)
    return add(result or [zero_like(expr)])
