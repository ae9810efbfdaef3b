"""A step as a SymPy user would pose it: two expressions, with what assumptions SymPy can hold."""

import sympy

from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar

FUNCTIONS = {
    "ln": sympy.log, "abs": sympy.Abs, "arcsin": sympy.asin, "arccos": sympy.acos, "arctan": sympy.atan,
    "bessel_i": sympy.besseli, "delta": sympy.KroneckerDelta, "max": sympy.Max, "min": sympy.Min,
}  # fmt: skip
MATRIX_RULES = {
    t.Transpose: sympy.transpose,
    t.Inverse: lambda m: m**-1,
    t.Determinant: sympy.Determinant,
    t.Trace: sympy.Trace,
}
BINDERS = {t.Sum: sympy.Sum, t.BigProduct: sympy.Product, t.Integral: sympy.Integral}


def sides(claim):
    """Raises an exception of some kind if the step cannot be put to SymPy."""
    kinds = {declared.name: declared.kind for declared in claim.declarations}
    if (
        not isinstance(claim.goal, t.Relation)
        or claim.goal.operator != "="
        or "random" in kinds.values()
    ):
        raise NotImplementedError
    bounds = [c.body if isinstance(c, t.ForAll) else c for c in claim.conditions]
    pairs = [(c.operator, c.left, c.right) for c in bounds if isinstance(c, t.Relation)]
    positive = {
        x.name
        for sign, x, y in pairs
        if isinstance(x, t.Symbol) and (sign, y) in ((">", t.ZERO), (">=", t.ONE))
    }
    positive |= {
        y.name for sign, x, y in pairs if isinstance(y, t.Symbol) and (sign, x) == ("<", t.ZERO)
    }

    def convert(node):
        match node:
            case t.Number(value):
                return sympy.Rational(value.numerator, value.denominator)
            case t.Constant(name):
                return {"e": sympy.E, "pi": sympy.pi, "infinity": sympy.oo}[name]
            case t.Symbol(name, indices) if is_scalar(node):
                facts = {"integer" if kinds.get(name) == "integer" else "real": True} | (
                    {"positive": True} if name in positive else {}
                )
                return (
                    sympy.IndexedBase(name, **facts)[tuple(map(convert, indices))]
                    if indices
                    else sympy.Symbol(name, **facts)
                )
            case t.Symbol(name, (), rows, columns):
                return sympy.MatrixSymbol(name, convert(rows), convert(columns))
            case t.Apply(name, arguments, ()) if is_scalar(node):
                return sympy.Function(name)(*map(convert, arguments))
            case t.Add(terms):
                return sum(map(convert, terms[1:]), convert(terms[0]))
            case t.Product(factors) | t.MatrixProduct(factors):
                result = sympy.prod(map(convert, factors))
                return sympy.Trace(result) if is_scalar(node) and result.is_Matrix else result
            case t.Negate(operand):
                return -convert(operand)
            case t.Quotient(top, bottom):
                return convert(top) / convert(bottom)
            case t.Power(base, exponent):
                return convert(base) ** convert(exponent)
            case t.Function(name, arguments):
                return (FUNCTIONS.get(name) or getattr(sympy, name))(*map(convert, arguments))
            case t.Entry(operand, row, column):
                return convert(operand)[convert(row) - 1, convert(column) - 1]
            case t.Matrix(cells):
                return sympy.ImmutableMatrix([list(map(convert, row)) for row in cells])
            case t.Identity(size):
                return sympy.Identity(convert(size))
            case t.Derivative(body, variable):
                return sympy.Derivative(convert(body), convert(variable))
            case t.At(variable, body, value):
                return sympy.Subs(convert(body), convert(variable), convert(value))
            case t.Limit(variable, body, target, side):
                return sympy.Limit(
                    convert(body),
                    convert(variable),
                    convert(target),
                    {1: "+", -1: "-", 0: "+-"}[side],
                )
            case t.Ranged(variable, body, lower, upper):
                kinds[variable.name] = "real" if isinstance(node, t.Integral) else "integer"
                return BINDERS[type(node)](
                    convert(body), tuple(map(convert, (variable, lower, upper)))
                )
        return MATRIX_RULES[type(node)](convert(node.operand))

    return convert(claim.goal.left), convert(claim.goal.right)
