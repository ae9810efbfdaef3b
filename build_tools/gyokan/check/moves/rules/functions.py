"""Identities of the built-in functions."""

from fractions import Fraction
from math import factorial

from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.rules.algebra import worked_out
from gyokan.check.moves.terms import (
    HALF,
    PI,
    E,
    add,
    as_power,
    coefficient,
    factors,
    negate,
    operands,
    opposite,
    places,
    power,
    product,
    quotient,
    rational,
    scaled,
    sign_of,
    subtract,
    symbolic_factors,
    terms,
    times,
    value_of,
    with_factors,
    with_operands,
)
from gyokan.check.slopes import call
from gyokan.notation import tree as t
from gyokan.notation.tree import ONE, TWO, ZERO, Expr

_VALUES: dict[tuple[str, Expr], Expr] = {("ln", ONE): ZERO, ("ln", E): ONE, ("exp", ZERO): ONE}
_VALUES |= {("gamma", HALF): call("sqrt", PI), ("cosh", ZERO): ONE}
_VALUES |= {(name, ZERO): ZERO for name in ("sqrt", "tan", "sinh", "tanh", "erf", "arctan")}
_PARITY = {"sin": -1, "tan": -1, "sinh": -1, "tanh": -1, "erf": -1, "cos": 1, "cosh": 1, "abs": 1}
_MOST_FACTORIAL = 12


def known_value(expr: t.Function | t.Power, _: Setting) -> Rewrites:
    base, exponent = as_power(expr)
    number, order = value_of(base), value_of(exponent)
    if isinstance(expr, t.Power) and (base in (ZERO, ONE) or exponent in (ZERO, ONE)):
        yield ZERO if base == ZERO and exponent != ZERO else power(base, exponent)
    elif number and order and order.denominator == 2 and 0 < number < 10**12 and abs(order) < 9:
        root = Fraction(round(number.numerator**0.5), round(number.denominator**0.5))
        if root**2 == number:
            yield rational(root**order.numerator)
    elif isinstance(expr, t.Function):
        yield from _value(expr.name, *expr.arguments)


def _value(name: str, argument: Expr, *others: Expr) -> Rewrites:
    number = value_of(argument)
    if (name, argument) in _VALUES:
        yield _VALUES[name, argument]
    elif name in ("sin", "cos") and (argument == ZERO or symbolic_factors(argument) == ((PI, 1),)):
        quarters = 2 * coefficient(argument) + (name == "cos")
        if quarters.denominator == 1:
            yield rational((0, 1, 0, -1)[int(quarters) % 4])
    elif name in ("factorial", "gamma") and number is not None and number.denominator == 1:
        if 0 <= number - (name == "gamma") <= _MOST_FACTORIAL:
            yield t.number(factorial(int(number) - (name == "gamma")))
    elif others and others[0] in {"binomial": (ZERO, argument), "delta": (argument,)}.get(name, ()):
        yield ONE
    elif name == "abs" and number is not None:
        yield rational(abs(number))


def parity(expr: t.Function, _: Setting) -> Rewrites:
    """sin(-x) = -sin x"""
    if expr.name in _PARITY and all(sign_of(term) < 0 for term in terms(expr.arguments[0])):
        yield times(rational(_PARITY[expr.name]), call(expr.name, opposite(expr.arguments[0])))


def _of_sum(name: str, first: Expr, second: Expr) -> Expr:
    sign = rational(sign_of(second))
    second = second if sign == ONE else negate(second)
    cos, sin = ([call(own, first), call(own, second)] for own in ("cos", "sin"))
    if name == "cos":
        return subtract(product(cos), product([sign, *sin]))
    return add([product([sin[0], cos[1]]), product([sign, cos[0], sin[1]])])


def addition_theorem(expr: t.Function, _: Setting) -> Rewrites:
    if expr.name in ("sin", "cos") and isinstance(angle := expr.arguments[0], t.Add):
        yield _of_sum(expr.name, add(angle.terms[:-1]), angle.terms[-1])


def double_angle(expr: t.Function, _: Setting) -> Rewrites:
    angle = expr.arguments[0]
    if expr.name in ("sin", "cos") and coefficient(angle) == 2:
        sin, cos = (call(name, scaled(angle, Fraction(1, 2))) for name in ("sin", "cos"))
        squares = subtract(power(cos, TWO), power(sin, TWO))
        yield product([TWO, sin, cos]) if expr.name == "sin" else squares


def pythagoras(expr: t.Power, _: Setting) -> Rewrites:
    """cos^2 x = 1 - sin^2 x"""
    base = expr.base
    if expr.exponent == TWO and isinstance(base, t.Function) and base.name in ("sin", "cos"):
        other = call("sin" if base.name == "cos" else "cos", *base.arguments)
        yield subtract(ONE, power(other, TWO))


def unit_circle(expr: t.Add, _: Setting) -> Rewrites:
    """c sin^2 x + c cos^2 x = c"""
    seen: dict[tuple[str, int, int], int] = {}
    for position, term in enumerate(expr.terms):
        for at, (tree, side) in enumerate(factors(term)):
            base, exponent = as_power(tree)
            if side > 0 and exponent == TWO and getattr(base, "name", "") in ("sin", "cos"):
                name, (angle,) = base.parts
                rest = with_factors(term, {at: ONE})
                partner = seen.get(("sin" if name == "cos" else "cos", key(angle), key(rest)))
                if partner is not None:
                    kept = [(i, old) for i, old in enumerate(expr.terms) if i != position]
                    yield add(rest if i == partner else old for i, old in kept)
                    return
                seen[name, key(angle), key(rest)] = position


def by_definition(expr: t.Function, _: Setting) -> Rewrites:
    """tan, the hyperbolic functions and binomial coefficients, written out."""
    x, *others = expr.arguments
    rising, falling = call("exp", x), call("exp", negate(x))
    odd, even = subtract(rising, falling), add([rising, falling])
    if expr.name == "binomial":
        rest = collected(add([x, opposite(others[0])]))
        below = product([call("factorial", rest), call("factorial", others[0])])
        yield quotient(call("factorial", x), below)
    elif expr.name == "tan":
        yield quotient(call("sin", x), call("cos", x))
    elif expr.name in ("sinh", "cosh", "tanh"):
        yield quotient(even if expr.name == "cosh" else odd, even if expr.name == "tanh" else TWO)


def _offset(expr: Expr) -> Fraction:
    return sum((value_of(term) or Fraction(0) for term in terms(expr)), Fraction(0))


def _stepped_down(expr: t.Function) -> tuple[Expr, Expr]:
    (argument,) = expr.arguments
    before = collected(subtract(argument, ONE))
    return before if expr.name == "gamma" else argument, call(expr.name, before)


def gamma_step(expr: t.Function, _: Setting) -> Rewrites:
    """Gamma(x + 1) = x Gamma(x), and (n + 1)! = (n + 1) n!"""
    if expr.name in ("gamma", "factorial") and expr.arguments[0] != ONE:
        if 1 <= _offset(expr.arguments[0]) <= 4:
            yield product(_stepped_down(expr))


def factorial_step(expr: t.Function, _: Setting) -> Rewrites:
    """n! = n (n - 1)!"""
    if expr.name in ("gamma", "factorial") and -2 < _offset(expr.arguments[0]) < 1:
        yield product(_stepped_down(expr))


def gamma_as_factorial(expr: t.Function, _: Setting) -> Rewrites:
    """n! = Gamma(n + 1)"""
    if expr.name == "factorial":
        yield call("gamma", collected(add([expr.arguments[0], ONE])))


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


def align_factorials(line: Expr, _: Setting) -> Rewrites:
    """n! = n (n - 1)!, where (n - 1)! is in the line too."""
    calls = [
        p for p in places(line) if isinstance(p, t.Function) and p.name in ("gamma", "factorial")
    ]
    present = set(map(key, calls))
    higher = {found for found in calls if key(_stepped_down(found)[1]) in present}

    def lowered(expr: Expr) -> Expr:
        if isinstance(expr, t.Function) and expr in higher:
            return product(_stepped_down(expr))
        changes = dict(enumerate(map(lowered, operands(expr))))
        return with_operands(expr, changes) if changes else expr

    if higher:
        yield lowered(line)
