"""The derivative of each built-in function, for the prover and for the named moves."""

from collections.abc import Callable

from gyokan.notation import tree as t
from gyokan.notation.tree import ONE, TWO, Expr


def call(name: str, *arguments: Expr) -> Expr:
    return t.Function(name, arguments)


def minus(left: Expr, right: Expr) -> Expr:
    return t.Add((left, t.Negate(right)))


def _over_root(radicand: Expr) -> Expr:
    return t.Quotient(ONE, call("sqrt", radicand))


def _square(x: Expr) -> Expr:
    return t.Power(x, TWO)


SLOPES: dict[str, Callable[..., Expr]] = {
    "exp": lambda x: call("exp", x),
    "ln": lambda x: t.Quotient(ONE, x),
    "sqrt": lambda x: t.Quotient(_over_root(x), TWO),
    "abs": lambda x: t.Quotient(x, call("abs", x)),
    "sign": lambda x: t.ZERO,
    "sin": lambda x: call("cos", x),
    "cos": lambda x: t.Negate(call("sin", x)),
    "tan": lambda x: t.Add((ONE, _square(call("tan", x)))),
    "arcsin": lambda x: _over_root(minus(ONE, _square(x))),
    "arccos": lambda x: t.Negate(_over_root(minus(ONE, _square(x)))),
    "arctan": lambda x: t.Quotient(ONE, t.Add((ONE, _square(x)))),
    "sinh": lambda x: call("cosh", x),
    "cosh": lambda x: call("sinh", x),
    "tanh": lambda x: minus(ONE, _square(call("tanh", x))),
    "arsinh": lambda x: _over_root(t.Add((_square(x), ONE))),
    "arcosh": lambda x: _over_root(minus(_square(x), ONE)),
    "artanh": lambda x: t.Quotient(ONE, minus(ONE, _square(x))),
    "gamma": lambda x: t.Product((call("gamma", x), call("digamma", x))),
    "digamma": lambda x: call("polygamma", x, ONE),
    "polygamma": lambda x, order: call("polygamma", x, t.Add((order, ONE))),
    "erf": lambda x: t.Product(
        (TWO, _over_root(t.Constant("pi")), call("exp", t.Negate(_square(x))))
    ),
}
