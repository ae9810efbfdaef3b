"""Identities of special functions and their values, which SymPy knows and the normal form does not.

SymPy works over the complex numbers and cancels as it builds, so it is asked only whether two
sides agree, after our own rules have shown that both are defined. It is given no integral, sum or
limit: those are where it is known to answer wrongly.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gyokan.check.claim import Claim
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import walk
from gyokan.notation.tree import Expr

_SPECIAL = {"gamma": "gamma", "digamma": "digamma", "erf": "erf", "bessel_i": "besseli"}
_CIRCULAR = {"arcsin": "asin", "arccos": "acos", "arctan": "atan"}
_CIRCULAR |= {name: name for name in ("sin", "cos", "tan")}
_SYMPY_NAMES = _SPECIAL | _CIRCULAR | {"ln": "log", "abs": "Abs"}
_SYMPY_NAMES |= {name: name for name in ("exp", "sqrt", "sinh", "cosh", "tanh")}
_ARITHMETIC = t.Constant | t.Add | t.Negate | t.Product | t.Quotient | t.Power
# SymPy's effort cannot be counted, so what it is given is kept small.
_MOST_NODES, _LARGEST_NUMBER = 80, 24


def shown_by_sympy(claim: Claim, shows: Callable[[Claim], bool]) -> bool:
    """`shows` is the normal form's own search, for definedness and signs."""
    goal = claim.goal
    if not isinstance(goal, t.Relation) or goal.operator != "=" or not _is_for_sympy(goal):
        return False
    defined = t.And((t.Is("defined", goal.left), t.Is("defined", goal.right)))
    if not shows(replace(claim, goal=defined)):
        return False
    import sympy  # half a second, which most runs never need

    symbols: dict[t.Symbol, Any] = {}
    for symbol in dict.fromkeys(node for node in walk(goal) if isinstance(node, t.Symbol)):
        positive = shows(replace(claim, goal=t.Relation(">", symbol, t.ZERO)))
        # SymPy orders by name, and that of a `Dummy` counts all those made before it.
        symbols[symbol] = sympy.Symbol(f"x{len(symbols)}", real=True, positive=positive or None)
    return _vanishes(_converted(goal.left, symbols) - _converted(goal.right, symbols))


def _is_for_sympy(goal: t.Relation) -> bool:
    nodes = [*walk(goal.left), *walk(goal.right)]
    names = {node.name for node in nodes if isinstance(node, t.Function)}
    has_angles = t.Constant("pi") in nodes and names & _CIRCULAR.keys()
    is_special = bool(has_angles or names & _SPECIAL.keys())
    return is_special and len(nodes) <= _MOST_NODES and all(map(_is_small, nodes))


def _is_small(node: Expr) -> bool:
    match node:
        case t.Number(value):
            return max(abs(value.numerator), value.denominator) <= _LARGEST_NUMBER
        case t.Symbol():
            return is_scalar(node) and not node.indices
        case t.Power() | t.Function("gamma" | "digamma" | "bessel_i", _):
            if any(isinstance(inner, t.Power) for inner in list(walk(node))[1:]):
                return False  # a tower
    if isinstance(node, t.Function):
        return node.name in _SYMPY_NAMES
    return isinstance(node, _ARITHMETIC)


def _converted(expr: Expr, symbols: dict[t.Symbol, Any]) -> Any:
    import sympy

    def each(*parts: Expr) -> list[Any]:
        return [_converted(part, symbols) for part in parts]

    match expr:
        case t.Number(value):
            return sympy.Rational(value.numerator, value.denominator)
        case t.Constant(name):
            return sympy.pi if name == "pi" else sympy.E
        case t.Add(terms):
            return sympy.Add(*each(*terms))
        case t.Product(factors):
            return sympy.Mul(*each(*factors))
        case t.Negate(operand):
            return -_converted(operand, symbols)
        case t.Quotient(top, bottom):
            return _converted(top, symbols) / _converted(bottom, symbols)
        case t.Power(base, exponent):
            return sympy.Pow(*each(base, exponent))
        case t.Function(name, arguments):
            return getattr(sympy, _SYMPY_NAMES[name])(*each(*arguments))
    assert isinstance(expr, t.Symbol)
    return symbols[expr]


def _vanishes(difference: Any) -> bool:
    import sympy
    from sympy.polys.polyerrors import BasePolynomialError

    for rewrite in (sympy.expand_func, sympy.gammasimp, sympy.besselsimp):
        if sympy.cancel(rewrite(difference)) == 0:
            return True
    if difference.free_symbols or difference.has(sympy.gamma, sympy.besseli, sympy.erf):
        return False
    try:
        return bool(sympy.minimal_polynomial(difference).is_Symbol)
    except (BasePolynomialError, NotImplementedError):  # it is not an algebraic number
        return False
