"""From a core tree whose value is known to be defined to its normal form."""

from collections.abc import Callable, Iterable, Sequence

from gyokan.check.prove import hooks
from gyokan.check.prove.blocks import assemble, written_out
from gyokan.check.prove.branches import branch
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.definiteness import definiteness, sandwich_signs
from gyokan.check.prove.derivatives import Partial, differentiated
from gyokan.check.prove.fractions import canonical, invert
from gyokan.check.prove.functions import FUNCTIONS, indicator
from gyokan.check.prove.inverses import determinant, inverse
from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Poly,
    Shape,
    add,
    constant,
    multiply,
)
from gyokan.check.prove.powers import exp, power
from gyokan.check.prove.products import big_product
from gyokan.check.prove.rebuild import VARIABLE, End, Ends, new_variable
from gyokan.check.prove.requirements import is_total
from gyokan.check.prove.signs import is_nonnegative, power_signs, product_signs, signs_of
from gyokan.check.prove.sums import cut_in, sum_signs_from, summation
from gyokan.check.prove.symbols import function, maximum, opaque, symbol
from gyokan.check.prove.totality import divides_soundly, survives_emptiness
from gyokan.check.prove.trees import is_analytic
from gyokan.check.prove.trigonometry import pi
from gyokan.check.prove.words import entry, identity, ones, outer, product, trace, transpose, unit
from gyokan.notation import tree as t
from gyokan.notation.declarations import Support
from gyokan.notation.shapes import SCALAR, is_scalar, shape_of
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

SIGNS: dict[t.Comparison, int] = {
    "=": NULL,
    "!=": NONZERO,
    "<": NEGATIVE,
    "<=": NONPOSITIVE,
    ">": POSITIVE,
    ">=": NONNEGATIVE,
}


def convert(context: Context, expr: Expr, env: Env) -> Poly:
    """`env` gives the value of each bound name in the tree."""
    if isinstance(expr, t.Number):
        return constant(expr.value)
    names = free_names(expr)
    key = (convert, expr, *[item for item in env.items() if item[0] in names])
    memory = context.memory
    if key not in memory:
        memory[key] = _converted(context, expr, env)
        context.budget.spend(1 + len(memory[key].terms) // 2)
    result: Poly = memory[key]
    return result


def difference(context: Context, relation: t.Relation, env: Env) -> Poly:
    return convert(context, relation.left, env) - convert(context, relation.right, env)


def shape_in(context: Context, expr: Expr, env: Env) -> Shape | None:
    """None for a scalar."""
    if shape_of(expr) == SCALAR:
        return None
    rows, columns = (convert(context, size, env) for size in shape_of(expr))
    context.sizes.update(rows.atoms, columns.atoms)
    return None if rows == columns == ONE else (rows, columns)


def variable_for(
    context: Context,
    env: Env,
    lower: End,
    upper: End,
    integer: bool = True,
    shape: Shape | None = None,
) -> Atom:
    """A variable that none in use can be mistaken for, and the same one each time that is so."""
    used = [v for value in env.values() for v in value.variables] + context.known.held
    levels = [v.args[0][1] for v in used if v.kind is VARIABLE and _is_levelled(v.args[0])]
    return new_variable(
        context, lower, upper, integer, shape, ("level", max(levels, default=0) + 1)
    )


def _is_levelled(label: object) -> bool:
    return isinstance(label, tuple) and label[0] == "level"


def end_of(context: Context, end: Expr, env: Env) -> End:
    return None if end in t.ENDLESS else convert(context, end, env)


def ends_in(context: Context, ranged: t.Ranged | Support, env: Env) -> Ends:
    return end_of(context, ranged.lower, env), end_of(context, ranged.upper, env)


def entered(context: Context, ranged: t.Ranged, env: Env) -> tuple[Atom, Env]:
    """An index over the range, and the values of the names in the body."""
    index = variable_for(context, env, *ends_in(context, ranged, env))
    return index, env | {ranged.variable.name: index.poly}


def _converted(context: Context, expr: Expr, env: Env) -> Poly:
    def value(inner: Expr) -> Poly:
        return convert(context, inner, env)

    def values(inner: Iterable[Expr]) -> tuple[Poly, ...]:
        return tuple([convert(context, item, env) for item in inner])

    if is_analytic(expr):
        result = hooks.value(context, expr, env)
        return _letter(context, _opaque(context, expr, env)) if result is None else result
    match expr:
        case t.Symbol(name, indices):
            if name in env:
                return _letter(context, env[name])
            shape = shape_in(context, expr, env)
            return _letter(context, symbol(context, name, values(indices), shape))
        case t.Add(terms):
            return add(values(terms))
        case t.Negate(operand):
            return -value(operand)
        case t.Product(factors):
            return _hinted_product(context, values(factors))
        case t.Quotient(numerator, denominator):
            return _hinted_product(context, (value(numerator), _over(context, denominator, env)))
        case t.Power(base, exponent):
            return _hinted_power(context, value(base), value(exponent))
        case t.Function(name, arguments):
            context.calls[name, value(arguments[0])] = None
            return FUNCTIONS[name](context, *values(arguments))
        case t.Constant("e" | "pi"):
            return pi(context) if expr.name == "pi" else exp(context, ONE)
        case t.Apply(name, arguments, indices):
            by = expr.by if isinstance(expr, Partial) else ()
            entries = tuple([(position, value(i), value(j)) for position, i, j in by])
            shape = shape_in(context, expr, env)
            applied = function(context, name, values(indices), values(arguments), entries, shape)
            return _letter(context, applied)
        case t.Cases():
            return _cases(context, expr, env)
        case t.Derivative() | t.At():
            context.methods.add("derivatives")
            return value(differentiated(expr))
        case t.Sum() | t.BigProduct() | t.Maximum() | t.Tabulated():
            return _ranged(context, expr, env, value(expr.lower), value(expr.upper))
    context.methods.add("matrices")
    return _of_matrices(context, expr, env, value)


def _of_matrices(context: Context, expr: Expr, env: Env, value: Callable[[Expr], Poly]) -> Poly:
    match expr:
        case t.MatrixProduct(factors):
            return _hinted_sandwich(context, [value(factor) for factor in factors])
        case t.Transpose(operand):
            return transpose(context, value(operand))
        case t.Inverse(operand):
            return _hinted_inverse(context, value(operand))
        case t.Determinant(operand):
            return determinant(context, value(operand))
        case t.Trace(operand):
            matrix = value(operand)
            result = trace(context, matrix)
            if matrix in context.hints:
                hint(context, result, lambda: definiteness(context, matrix))
            return result
        case t.Entry(operand, row, column):
            return entry(context, value(operand), value(row), value(column))
        case t.Diagonal(operand):
            size = value(shape_of(operand)[0])
            index = new_variable(context, ONE, size)
            basis = unit(context, index.poly, size)
            weight = entry(context, value(operand), index.poly, ONE)
            return summation(context, index, weight * outer(context, basis, basis))
        case t.Matrix(cells):
            heights = [value(shape_of(row[0])[0]) for row in cells]
            widths = [value(shape_of(cell)[1]) for cell in cells[0]]
            return assemble(context, [list(map(value, row)) for row in cells], heights, widths)
        case t.Identity(size):
            shape_in(context, expr, env)  # notes the sizes
            return _letter(context, identity(context, value(size)))
        case t.Filled(filling, rows, columns):
            shape_in(context, expr, env)
            across, down = ones(context, value(columns)), ones(context, value(rows))
            return _letter(context, outer(context, down, across) * filling)
    raise GiveUp


def _letter(context: Context, poly: Poly) -> Poly:
    """A matrix that has no parts, as this attempt spells it."""
    return written_out(context, poly) if context.by_entries else poly


def _opaque(context: Context, expr: Expr, env: Env) -> Poly:
    return opaque(context, expr, env, shape_in(context, expr, env))


def _over(context: Context, denominator: Expr, env: Env) -> Poly:
    """Invert factor by factor, which spares expanding a product only to factor it again."""
    match denominator:
        case t.Product(factors):
            return multiply([_over(context, factor, env) for factor in factors])
        case t.Power(base, t.Number(exponent)) if exponent.denominator == 1 and exponent > 0:
            return _over(context, base, env) ** int(exponent)
    return invert(context, convert(context, denominator, env))


def hint(context: Context, poly: Poly, signs: Callable[[], int], *parts: Poly) -> None:
    """Note how to find a poly's signs from its parts. It may come from an empty range."""

    def checked() -> int:
        found = signs()
        is_sure = found == ANY or all(divides_soundly(context, one) for one in (poly, *parts))
        return found if is_sure else ANY

    context.hints.setdefault(poly, checked)


def _hinted_product(context: Context, factors: Sequence[Poly]) -> Poly:
    result = multiply(factors)
    if len(result.terms) > 1 and any(factor in context.hints for factor in factors):
        if not all(factor.variables <= result.variables for factor in factors):
            return result  # what is known of a variable says nothing if its range is empty

        def signs() -> int:
            found = POSITIVE
            for factor in factors:
                of = definiteness if factor.shape else signs_of
                found = product_signs(found, of(context, factor))
            return found

        hint(context, result, signs, *factors)
    return result


def _hinted_power(context: Context, base: Poly, exponent: Poly) -> Poly:
    result = power(context, base, exponent)
    if len(result.terms) > 1 and (whole := exponent.whole) and whole % 2 == 0:
        hint(context, result, lambda: power_signs(signs_of(context, base), whole))
    return result


def _hinted_inverse(context: Context, matrix: Poly) -> Poly:
    result = inverse(context, matrix)
    if len(result.terms) > 1 and matrix.shape:
        hint(context, result, lambda: ANY if definiteness(context, matrix) & NEGATIVE else POSITIVE)
    return result


def _hinted_sandwich(context: Context, factors: Sequence[Poly]) -> Poly:
    result = product(context, *factors)
    if len(factors) == 2 and result.shape is None and transpose(context, factors[0]) == factors[1]:
        context.calls["length", factors[1]] = None
    half = len(factors) // 2
    pairs = zip(factors[:half], reversed(factors), strict=False)
    if len(result.terms) > 1 and all(transpose(context, a) == b for a, b in pairs):
        middle = factors[half] if len(factors) % 2 else ONE

        def signs() -> int:
            return sandwich_signs(context, definiteness(context, middle), factors[-half:])

        hint(context, result, signs)
    return result


def _ranged(context: Context, expr: t.Ranged, env: Env, lower: Poly, upper: Poly) -> Poly:
    context.methods.add("sums")
    if upper - lower + 1 == ZERO:
        return ONE if isinstance(expr, t.BigProduct) else ZERO
    if isinstance(expr, t.Sum) and (cut := cut_in(context, lower, upper)) is not None:
        return _ranged(context, expr, env, lower, cut) + _ranged(context, expr, env, cut + 1, upper)
    index = variable_for(context, env, lower, upper)
    body = convert(context, expr.body, env | {expr.variable.name: index.poly})
    if not is_nonnegative(context, upper - lower) and not survives_emptiness(context, body, index):
        raise GiveUp
    if isinstance(expr, t.BigProduct):
        return big_product(context, (index,), body)
    if isinstance(expr, t.Maximum):
        return maximum(context, (index,), body)
    if isinstance(expr, t.Tabulated):
        context.sizes.update(upper.atoms)
        body *= unit(context, index.poly, upper)
    result = summation(context, index, canonical(context, body))
    if len(result.terms) > 1 and not isinstance(expr, t.Tabulated):
        context.calls["sum", body] = None
        of = definiteness if body in context.hints and body.shape else signs_of
        if body.shape is None or of is definiteness:
            hint(context, result, lambda: sum_signs_from(context, [index], of(context, body)))
    return result


def _truth(context: Context, statement: Expr, env: Env) -> Poly:
    """1 where comparisons of scalars, all defined, hold, and 0 elsewhere."""
    match statement:
        case t.Relation(operator) if shape_of(statement.left) == SCALAR:
            gap = difference(context, statement, env)
            signs = signs_of(context, gap)
            if signs & SIGNS[operator] in (0, signs):
                return ONE if signs & SIGNS[operator] else ZERO
            return indicator(context, gap, SIGNS[operator])
        case t.And(statements):
            return multiply([_truth(context, inner, env) for inner in statements])
        case t.Or(statements):
            return 1 - multiply([1 - _truth(context, inner, env) for inner in statements])
    raise GiveUp


def _cases(context: Context, expr: t.Cases, env: Env) -> Poly:
    """The sum of the values, each times 1 where it is chosen and 0 elsewhere."""
    context.methods.add("cases")
    tests = [node for node in walk(t.And(expr.conditions)) if isinstance(node, t.Relation)]
    if not all(_is_defined(context, test, env) for test in tests):
        return _opaque(context, expr, env)
    result, left = ZERO, ONE
    for place, (condition, value) in enumerate(zip(expr.conditions, expr.values, strict=True)):
        last = place == len(expr.values) - 1
        chosen = left if last else left * _truth(context, condition, env)
        if chosen:
            # A value that may be undefined where it is not chosen has no normal form there.
            if chosen != ONE and not _is_defined(context, value, env):
                return _branches(context, expr, env)
            result, left = result + chosen * convert(context, value, env), left - chosen
    return result


def _branches(context: Context, expr: t.Cases, env: Env) -> Poly:
    tests = [c for c in expr.conditions[:-1] if isinstance(c, t.Relation) and is_scalar(c.left)]
    plain = len(tests) == len(expr.conditions) - 1 and is_scalar(expr)
    if not plain or context.mentions_random(expr, env):
        return _opaque(context, expr, env)

    def from_place(place: int) -> Poly:
        if place == len(tests):
            return convert(context, expr.values[place], env)
        gap, signs = difference(context, tests[place], env), SIGNS[tests[place].operator]
        here = branch(context, gap, signs, lambda: convert(context, expr.values[place], env))
        return here + branch(context, gap, ANY ^ signs, lambda: from_place(place + 1))

    return from_place(0)


def _is_defined(context: Context, expr: Expr, env: Env) -> bool:
    from gyokan.check.prove.goals import is_defined  # which converts trees in its turn

    return is_total(expr) or is_defined(context, expr, env)
