"""The normal form of a formula of `check.identities`, where the caller has shown that it holds.

Unlike `convert`, this leaves no hints in the context: no line of the claim has written the formula.
"""

from collections.abc import Sequence

from gyokan.check.identities.formulas import Formula, pattern_of
from gyokan.check.prove.context import Budget, Context, OutOfEffort
from gyokan.check.prove.fractions import canonical, invert
from gyokan.check.prove.poly import HALF, ONE, GiveUp, Poly, Rational, add, constant, multiply
from gyokan.check.prove.powers import exp, power, root_power
from gyokan.notation import tree as t
from gyokan.notation.tree import Expr

_EFFORT_ON_A_NUMBER = 200


def valued(context: Context, formula: Formula, *values: Poly, **choices: int | str) -> Poly:
    return _value(context, pattern_of(formula, len(values), **choices), values)


def number_of(expr: Expr) -> Rational | None:
    """The value of a tree that has no names in it, if that is plainly a rational number."""
    try:
        return _value(Context((), Budget(_EFFORT_ON_A_NUMBER)), expr, ()).number
    except (GiveUp, OutOfEffort):
        return None


def _value(context: Context, expr: Expr, values: Sequence[Poly]) -> Poly:
    # These are built on formulas in their turn.
    from gyokan.check.prove import functions, inverses, trigonometry, words

    def of(part: Expr) -> Poly:
        match part:
            case t.Symbol(place):
                return values[int(place)]
            case t.Number(number):
                return constant(number)
            case t.Constant("e" | "pi"):
                return trigonometry.pi(context) if part.name == "pi" else exp(context, ONE)
            case t.Add(terms):
                return add(map(of, terms))
            case t.Negate(operand):
                return -of(operand)
            case t.Product(factors):
                return words.product(context, *map(of, factors))
            case t.Quotient(top, bottom):
                return of(top) * over(bottom)
            case t.Power(base, exponent):
                return power(context, canonical(context, of(base)), of(exponent))
            case t.Function(name, arguments):
                return functions.FUNCTIONS[name](context, *map(of, arguments))
            case t.Inverse(operand):
                return inverses.inverse(context, of(operand))
            case t.Transpose(operand):
                return words.transpose(context, of(operand))
        raise GiveUp

    def over(part: Expr) -> Poly:
        """Factor by factor, which spares expanding a product only to factor it again."""
        match part:
            case t.Product(factors):
                return multiply(map(over, factors))
            case t.Power(base, exponent):
                return power(context, of(base), -of(exponent))
            case t.Function("sqrt", (radicand,)):
                return root_power(context, of(radicand), -HALF)
        return invert(context, of(part))

    return of(expr)
