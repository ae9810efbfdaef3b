"""A formula of `check.identities` at parts of a line, laid out as an author would write it."""

from collections.abc import Sequence

from gyokan.check.identities.formulas import Formula, call, pattern_of
from gyokan.check.moves.likeness import collected
from gyokan.check.moves.move import Setting
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    HALF,
    E,
    add,
    factors,
    inverted,
    is_zero,
    matrix_times,
    negate,
    over,
    power,
    quotient,
    times,
    value_of,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.tree import ONE, ZERO, Expr

_VANISHING = {call("gamma", ONE): ONE, call("ln", E): ONE, call("sqrt", ONE): ONE}


def written(setting: Setting, formula: Formula, *parts: Expr, **choices: int | str) -> Expr:
    return _Layout(setting, parts).of(pattern_of(formula, len(parts), **choices))


class _Layout:
    def __init__(self, setting: Setting, parts: Sequence[Expr]) -> None:
        self._setting, self._parts = setting, parts

    def of(self, expr: Expr) -> Expr:
        match expr:
            case t.Symbol(place):
                return self._parts[int(place)]
            case t.Add(items):
                total = add(map(self.of, items))
                return collected(total) if {ONE, t.Negate(ONE)} & {*items} else total
            case t.Negate(operand):
                return negate(self.of(operand))
            case t.Product(items):
                return merged_powers(matrix_times(*map(self.of, items)), plain=True)
            case t.Quotient(top, bottom):
                return _divided(self.of(top), self.of(bottom))
            case t.Power(base, exponent):
                return _raised(self.of(base), self._inner(exponent))
            case t.Function("sqrt", (radicand,)):
                return _raised(self.of(radicand), HALF)
            case t.Function(name, arguments):
                whole = call(name, *map(self._inner, arguments))
                return _VANISHING.get(whole, whole)
            case t.Inverse(operand):
                return inverted(self.of(operand))
            case t.Transpose(operand):
                return self._setting.transposed(self.of(operand))
            case t.Trace(operand):
                return t.Trace(self.of(operand))
        return expr

    def _inner(self, expr: Expr) -> Expr:
        """The arithmetic that a formula puts in an exponent or an argument is done at once."""
        if isinstance(expr, t.Add | t.Quotient):
            found = collected(self.of(expr))
            return found if value_of(found) is None else times(found)
        return self.of(expr)


def _divided(top: Expr, bottom: Expr) -> Expr:
    """With no fraction in a fraction."""
    if any(side < 0 for part in (top, bottom) for _, side in factors(part)) or not is_scalar(top):
        return merged_powers(over(top, bottom), plain=True)
    return quotient(top, bottom)


def _raised(base: Expr, exponent: Expr) -> Expr:
    if isinstance(base, t.Quotient) and base.numerator == ONE and exponent != ZERO:
        return quotient(ONE, _raised(base.denominator, exponent))
    if is_zero(base) and value_of(exponent):
        return ZERO
    is_root = exponent == HALF and base != ONE and not isinstance(base, t.Determinant)
    return call("sqrt", base) if is_root else power(base, exponent)
