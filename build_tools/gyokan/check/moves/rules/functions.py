"""Identities of the built-in functions."""

from collections.abc import Iterator
from fractions import Fraction

from gyokan.check.identities import elementary
from gyokan.check.identities.formulas import Term, call, cos, sin
from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import map_operands, operands, places
from gyokan.check.moves.rules.algebra import worked_out
from gyokan.check.moves.terms import (
    HALF,
    add,
    coefficient,
    factors,
    gathered,
    negate,
    opposite,
    power,
    product,
    quotient,
    rational,
    scaled,
    sign_of,
    subtract,
    terms,
    times,
    value_of,
    with_factors,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node, walk
from gyokan.notation.tree import ONE, ZERO, Expr

_MOST_DIGITS = 9
_NUMERALS = t.Number | t.Constant | t.Add | t.Negate | t.Product | t.Quotient
_WAVES = ("cos", "sin")
_STEPPED = ("gamma", "factorial")


@cached_on_node
def _number(expr: Expr) -> Expr | None:
    """Of a function or a root of plain numbers, if it is rational and short."""
    if not all(isinstance(node, _NUMERALS) for part in operands(expr) for node in walk(part)):
        return None
    from gyokan.check.prove.formulas import number_of  # slow to import, and seldom needed

    value = number_of(expr)
    if value is None or max(abs(value.numerator), value.denominator) >= 10**_MOST_DIGITS:
        return None
    return rational(Fraction(value))


def known_value(expr: t.Function | t.Power, setting: Setting) -> Rewrites:
    match expr:
        case t.Power(base, exponent) if base in (ZERO, ONE) or exponent in (ZERO, ONE):
            yield ZERO if base == ZERO and exponent != ZERO else power(base, exponent)
        case t.Function("binomial" | "delta", (first, second)) if first == second:
            yield ONE
        case t.Function("binomial", (_, t.ZERO)):
            yield ONE
        case t.Function("gamma", (argument,)) if argument == HALF:
            yield written(setting, elementary.gamma_of_half)
        case _ if value_of(expr) is None and (number := _number(expr)):
            yield number


def parity(expr: t.Function, _: Setting) -> Rewrites:
    """sin(-x) = -sin x"""
    sign = elementary.PARITY.get(expr.name)
    if sign and all(sign_of(term) < 0 for term in terms(expr.arguments[0])):
        yield times(rational(sign), call(expr.name, opposite(expr.arguments[0])))


def _of_sum(first: Term, second: Term, *, name: str, sign: int) -> Term:
    other = cos(second), sin(second)
    other = other if sign > 0 else elementary.opposite_angle(other)
    return elementary.complex_product((cos(first), sin(first)), other)[_WAVES.index(name)]


def addition_theorem(expr: t.Function, setting: Setting) -> Rewrites:
    if expr.name in _WAVES and isinstance(angle := expr.arguments[0], t.Add):
        *first, last = angle.terms
        second = last if sign_of(last) > 0 else negate(last)
        yield written(setting, _of_sum, add(first), second, name=expr.name, sign=sign_of(last))


def double_angle(expr: t.Function, setting: Setting) -> Rewrites:
    if expr.name in _WAVES and coefficient(angle := expr.arguments[0]) == 2:
        half = scaled(angle, Fraction(1, 2))
        yield collected(written(setting, _of_sum, half, half, name=expr.name, sign=1))


def pythagoras(expr: Expr, setting: Setting) -> Iterator[Expr]:
    """cos^2 x = 1 - sin^2 x, and so tan^2 x = 1/cos^2 x - 1."""
    match expr:
        case t.Power(t.Function("sin" | "cos" as name, angle), t.TWO):
            other = call("sin" if name == "cos" else "cos", *angle)
            yield written(setting, elementary.other_square, other)
        case t.Power(t.Function("tan", angle), t.TWO):
            yield subtract(quotient(ONE, power(call("cos", *angle), t.TWO)), ONE)


def unit_circle(expr: t.Add, setting: Setting) -> Rewrites:
    """c sin^2 x + c cos^2 x = c"""
    present = {key(term): position for position, term in enumerate(expr.terms)}
    for position, term in enumerate(expr.terms):
        for at, (tree, side) in enumerate(factors(term)):
            for other in pythagoras(tree, setting) if side > 0 else ():
                kept, lost = (with_factors(term, {at: part}) for part in terms(other))
                if (partner := present.get(key(negate(lost)))) is not None:
                    yield gathered(expr, sorted((position, partner)), kept)
                    return


def by_definition(expr: t.Function, setting: Setting) -> Rewrites:
    """tan, the hyperbolic functions and binomial coefficients, written out."""
    if expr.name == "binomial":
        total, chosen = expr.arguments
        rest = collected(add([total, opposite(chosen)]))
        yield written(setting, elementary.ways, total, chosen, rest)
    elif expr.name in elementary.DEFINITIONS and expr.name != "factorial":
        yield written(setting, elementary.DEFINITIONS[expr.name], *expr.arguments)


def _offset(expr: Expr) -> Fraction:
    return sum((value_of(term) or Fraction(0) for term in terms(expr)), Fraction(0))


def _step_factor(argument: Term, *, name: str) -> Term:
    return elementary.gamma_factors(argument + int(name == "factorial"), 1)[0]


def _one_below(expr: t.Function) -> Expr:
    return call(expr.name, collected(subtract(expr.arguments[0], ONE)))


def _stepped_down(expr: t.Function, setting: Setting) -> Expr:
    factor = written(setting, _step_factor, *expr.arguments, name=expr.name)
    return product([factor, _one_below(expr)])


def gamma_step(expr: t.Function, setting: Setting) -> Rewrites:
    """Gamma(x + 1) = x Gamma(x), and (n + 1)! = (n + 1) n!"""
    if expr.name in _STEPPED and expr.arguments[0] != ONE and 1 <= _offset(expr.arguments[0]) <= 4:
        yield _stepped_down(expr, setting)


def factorial_step(expr: t.Function, setting: Setting) -> Rewrites:
    """n! = n (n - 1)!"""
    if expr.name in _STEPPED and -2 < _offset(expr.arguments[0]) < 1:
        yield _stepped_down(expr, setting)


def gamma_as_factorial(expr: t.Function, setting: Setting) -> Rewrites:
    """n! = Gamma(n + 1)"""
    if expr.name == "factorial":
        yield written(setting, elementary.DEFINITIONS[expr.name], *expr.arguments)


def pick_case(expr: t.Cases, _: Setting) -> Rewrites:
    """Where the conditions compare numbers."""
    for condition, value in zip(expr.conditions, expr.values, strict=True):
        if condition != t.TRUE:
            if not isinstance(condition, t.Relation):
                return
            if (gap := value_of(worked_out(subtract(condition.left, condition.right)))) is None:
                return
            holding = (
                ("<", "<=", "!=") if gap < 0 else (">", ">=", "!=") if gap else ("=", "<=", ">=")
            )
            if condition.operator not in holding:
                continue
        yield value
        return


def align_factorials(line: Expr, setting: Setting) -> Rewrites:
    """n! = n (n - 1)!, where (n - 1)! is in the line too."""
    calls = [p for p in places(line) if isinstance(p, t.Function) and p.name in _STEPPED]
    present = set(map(key, calls))
    higher = {found for found in calls if key(_one_below(found)) in present}

    def lowered(expr: Expr) -> Expr:
        if isinstance(expr, t.Function) and expr in higher:
            return _stepped_down(expr, setting)
        return map_operands(expr, lowered)

    if higher:
        yield lowered(line)
