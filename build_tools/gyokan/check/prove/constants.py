"""The signs of constants, and of one symbol's functions on an interval, by ball arithmetic."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gyokan.check.prove.poly import ANY, NEGATIVE, POSITIVE, Atom, GiveUp, Poly, Rational

_PRECISION = 256
_GRID = 10**9
_MOST_INTERVALS = 400
_METHODS = {
    "abs": "__abs__",
    "arcsin": "asin",
    "arctan": "atan",
    "cos": "cos",
    "erf": "erf",
    "exp": "exp",
    "gamma": "gamma",
    "ln": "log",
    "radicand": "__pos__",
    "sin": "sin",
}


def _number(value: Rational) -> Any:
    from flint import arb

    return arb(value.numerator) / value.denominator


def _ball(poly: Poly, given: Mapping[Atom, Any]) -> Any:
    total = _number(0)
    for monomial, c in poly.terms.items():
        value = _number(c)
        for atom, exponent in monomial:
            value *= _of_atom(atom, given) ** (exponent if exponent % 1 == 0 else _number(exponent))
        total += value
    return total


def _of_atom(atom: Atom, given: Mapping[Atom, Any]) -> Any:
    if atom in given:
        return given[atom]
    name = atom.kind.name
    if name == "pi":
        return _number(0).pi()
    if name == "reciprocal":
        return 1 / _ball(atom.args[0], given)
    if name not in _METHODS:
        raise GiveUp
    return getattr(_ball(atom.args[0], given), _METHODS[name])()


def _evaluated(poly: Poly, given: Mapping[Atom, Any]) -> Any:
    import flint

    with flint.ctx.workprec(_PRECISION):
        try:
            return _ball(poly, given)
        except GiveUp:
            return flint.arb.nan()


def constant_signs(poly: Poly) -> int:
    ball = _evaluated(poly, {})
    return POSITIVE if ball > 0 else NEGATIVE if ball < 0 else ANY


def enclosure(poly: Poly) -> tuple[Fraction, Fraction] | None:
    """Numbers strictly below and above a constant of moderate size."""
    ball = _evaluated(poly, {})
    if not abs(ball) < _GRID:
        return None
    middle = round(float(ball) * _GRID)
    low, high = Fraction(middle - 1000, _GRID), Fraction(middle + 1000, _GRID)
    return (low, high) if _number(low) < ball < _number(high) else None


def is_positive_between(poly: Poly, symbol: Atom, lower: Rational, upper: Rational) -> bool:
    """Halve the interval until the sign is certain on each piece."""
    pieces = [(Fraction(lower), Fraction(upper))]
    for _ in range(_MOST_INTERVALS):
        if not pieces:
            return True
        low, high = pieces.pop()
        if not _evaluated(poly, {symbol: _number(low).union(_number(high))}) > 0:
            middle = (low + high) / 2
            if not _evaluated(poly, {symbol: _number(middle)}) > 0:
                return False
            pieces += [(low, middle), (middle, high)]
    return False
