"""The signs of constants such as `ln 2 - 1/2`, by ball arithmetic, which is certain or silent."""

from fractions import Fraction
from typing import Any

from gyokan.check.prove.poly import ANY, NEGATIVE, POSITIVE, Atom, GiveUp, Poly, Rational

_PRECISION = 256
_GRID = 10**9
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


def _ball(poly: Poly) -> Any:
    total = _number(0)
    for monomial, c in poly.terms.items():
        value = _number(c)
        for atom, exponent in monomial:
            value *= _of_atom(atom) ** (exponent if exponent % 1 == 0 else _number(exponent))
        total += value
    return total


def _of_atom(atom: Atom) -> Any:
    name = atom.kind.name
    if name == "pi":
        return _number(0).pi()
    if name == "reciprocal":
        return 1 / _ball(atom.args[0])
    if name not in _METHODS:
        raise GiveUp
    return getattr(_ball(atom.args[0]), _METHODS[name])()


def _evaluated(poly: Poly) -> Any:
    import flint

    with flint.ctx.workprec(_PRECISION):
        try:
            return _ball(poly)
        except GiveUp:
            return flint.arb.nan()


def constant_signs(poly: Poly) -> int:
    ball = _evaluated(poly)
    return POSITIVE if ball > 0 else NEGATIVE if ball < 0 else ANY


def enclosure(poly: Poly) -> tuple[Fraction, Fraction] | None:
    """Numbers strictly below and above a constant of moderate size."""
    ball = _evaluated(poly)
    if not abs(ball) < _GRID:
        return None
    middle = round(float(ball) * _GRID)
    low, high = Fraction(middle - 1000, _GRID), Fraction(middle + 1000, _GRID)
    return (low, high) if _number(low) < ball < _number(high) else None
