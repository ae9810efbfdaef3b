"""A normal form of the prover as a core tree again, so that the probe can judge its rules."""

from fractions import Fraction

from gyokan.check.prove.convert import SIGNS
from gyokan.check.prove.words import letters_of
from gyokan.notation import tree as t

_FUNCTIONS = {
    "abs",
    "arcsin",
    "arctan",
    "binomial",
    "cos",
    "erf",
    "exp",
    "floor",
    "gamma",
    "ln",
    "sign",
    "sin",
}
_ENDLESS = (t.MINUS_INFINITY, t.INFINITY)
_BINDERS = {"sum": t.Sum, "folded": t.Sum, "product": t.BigProduct, "maximum": t.Maximum}


def tree_of(poly):
    terms = []
    for monomial, c in poly.terms.items():
        factors = [
            _of_atom(a) if e == 1 else t.Power(_of_atom(a), t.number(Fraction(e)))
            for a, e in monomial
        ]
        terms.append(t.Product((t.number(c), *factors)) if factors else t.number(c))
    return t.Add(tuple(terms)) if len(terms) > 1 else terms[0] if terms else t.ZERO


def _of_letters(atom):
    factors = [
        t.Transpose(_of_atom(a)) if turned else _of_atom(a) for a, turned in letters_of(atom)
    ]
    return t.MatrixProduct(tuple(factors)) if len(factors) > 1 else factors[0]


def _of_slot(start, width, size):
    i, j = t.Symbol("row#1"), t.Symbol("column#1")
    if width == t.ONE:
        return t.Tabulated(i, t.Function("delta", (i, start)), t.ONE, size)
    column = _of_slot(t.Add((start, j, t.number(-1))), t.ONE, size)
    return t.Sum(j, t.MatrixProduct((column, t.Transpose(_of_slot(j, t.ONE, width)))), t.ONE, width)


def _of_atom(atom):
    name, args = atom.kind.name, atom.args
    if name == "variable":
        return t.Symbol(f"i#{atom.rank}", (), *map(tree_of, atom.shape or ()))
    if name == "symbol":
        return t.Symbol(args[0], tuple(map(tree_of, args[1])), *map(tree_of, atom.shape or ()))
    if name in ("word", "trace"):
        return _of_letters(atom) if name == "word" else t.Trace(_of_letters(atom))
    if name == "branch":
        operator = next(op for op, signs in SIGNS.items() if signs == args[1])
        return t.Cases(
            (t.Relation(operator, tree_of(args[0]), t.ZERO), t.TRUE), (tree_of(args[2]), t.ZERO)
        )
    if name == "polygamma":
        x = t.Symbol("argument#1")
        slope = t.Function("digamma", (x,))
        for _ in range(args[1]):
            slope = t.Derivative(slope, x)
        return t.At(x, slope, tree_of(args[0]))
    if name in ("integral", "series"):
        ends = args[1:] or atom.bound[0].args[1:3]
        limits = [
            far if end is None else tree_of(end) for end, far in zip(ends, _ENDLESS, strict=True)
        ]
        return (t.Integral if args[1:] else t.Sum)(
            _of_atom(atom.bound[0]), tree_of(args[0]), *limits
        )
    if name == "mean":
        return t.Expectation(tree_of(args[0]), tuple(map(tree_of, args[1])))
    if name == "marginal":
        return t.Marginal(
            args[0], tuple(None if value is None else tree_of(value) for value in args[1])
        )
    trees = tuple(map(tree_of, args))
    if name in _BINDERS:
        body = trees[0]
        for variable in atom.bound:
            body = _BINDERS[name](_of_atom(variable), body, *map(tree_of, variable.args[1:3]))
        return body
    if name in _FUNCTIONS:
        return t.Function(name, trees)
    return {
        "bessel": lambda *arguments: t.Function("bessel_i", arguments),
        "delta": lambda gap: t.Function("delta", (gap, t.ZERO)),
        "determinant": t.Determinant,
        "group": lambda value: value,
        "identity": t.Identity,
        "inverse": t.Inverse,
        "ones": lambda size: t.Filled(1, size, t.ONE),
        "pi": lambda: t.Constant("pi"),
        "power": t.Power,
        "radicand": lambda value: value,
        "reciprocal": lambda value: t.Quotient(t.ONE, value),
        "slot": _of_slot,
    }[name](*trees)
