"""A third opinion on a claim, in mpmath, that shares nothing with the prover or the probe.

It is plain and slow: small sizes, random points, Newton's method for equations, differences for
derivatives. It has no opinion on probability, limits, series or arbitrary functions.
"""

import operator
from functools import reduce
from itertools import product

from mpmath import mp

from gyokan.notation import tree as t
from gyokan.notation.traversal import walk

mp.dps = 40
TOLERANCE = mp.mpf("1e-9")
MOST_EVALUATIONS = 2_000_000  # for one claim: solving an equation of integrals can run on and on
evaluations = 0
FUNCTIONS = {
    "ln": mp.log, "abs": abs, "arcsin": mp.asin, "arccos": mp.acos, "arctan": mp.atan,
    "bessel_i": mp.besseli, "delta": lambda i, j: mp.mpf(i == j), "max": max, "min": min,
}  # fmt: skip
BEYOND = t.Apply | t.Marginal | t.Expectation | t.Limit | t.Independent


class Undefined(Exception):
    pass


class NoOpinion(Exception):
    pass


def matrix(value):
    return value if isinstance(value, mp.matrix) else mp.matrix([[value]])


def real(value):
    if isinstance(value, mp.matrix):
        return value[0, 0] if value.rows == value.cols == 1 else value
    if isinstance(value, mp.mpc) or not mp.isfinite(value):
        raise Undefined
    return value


def evaluate(node, point):
    global evaluations
    evaluations += 1
    if evaluations > MOST_EVALUATIONS:
        raise NoOpinion
    try:
        return real(_evaluate(node, point))
    except (ZeroDivisionError, KeyError, IndexError, ValueError) as error:
        raise Undefined from error


def _evaluate(node, point):
    def value(child):
        return evaluate(child, point)

    def bound(at):
        return evaluate(node.body, {**point, (node.variable.name,): at})

    match node:
        case t.Number(number):
            return mp.mpf(number.numerator) / number.denominator
        case t.Constant(name):
            return {"e": +mp.e, "pi": +mp.pi}[name]
        case t.Symbol(name, indices):
            return point[name, *map(value, indices)]
        case t.Add(parts) | t.Product(parts) | t.MatrixProduct(parts):
            return reduce(
                operator.add if isinstance(node, t.Add) else operator.mul, map(value, parts)
            )
        case t.Negate(operand):
            return -value(operand)
        case t.Quotient(top, bottom):
            return value(top) * (1 / value(bottom))
        case t.Power(base, exponent):
            return value(base) ** value(exponent)
        case t.Function(name, arguments):
            return (FUNCTIONS.get(name) or getattr(mp, name))(*map(value, arguments))
        case t.Cases(conditions, values):
            return value([v for c, v in zip(conditions, values, strict=True) if holds(c, point)][0])  # noqa: RUF015
        case t.Transpose(operand):
            return matrix(value(operand)).T
        case t.Inverse(operand):
            return matrix(value(operand)) ** -1
        case t.Determinant(operand):
            return mp.mpf(mp.det(matrix(value(operand))))
        case t.Trace(operand):
            square = matrix(value(operand))
            return sum(square[i, i] for i in range(square.rows))
        case t.Diagonal(operand):
            return mp.diag(list(matrix(value(operand))))
        case t.Entry(operand, row, column):
            if min(value(row), value(column)) < 1:
                raise Undefined
            return matrix(value(operand)).tolist()[int(value(row)) - 1][int(value(column)) - 1]
        case t.Identity(size):
            return mp.eye(int(value(size)))
        case t.Filled(filling, rows, columns):
            return filling * mp.ones(int(value(rows)), int(value(columns)))
        case t.Matrix(cells):
            blocks = [[matrix(value(cell)).tolist() for cell in row] for row in cells]
            return mp.matrix(
                [
                    [x for block in row for x in block[i]]
                    for row in blocks
                    for i in range(len(row[0]))
                ]
            )
        case t.At():
            return bound(value(node.value))
        case t.Derivative():
            return derivative(node, point)
        case t.Integral() if node.variable.rows == t.ONE:
            return integral(node, bound, value)
        case t.Sum() | t.BigProduct() | t.Tabulated() | t.Maximum() if node.upper != t.INFINITY:
            terms = [bound(index) for index in index_range(node, point)]
            if isinstance(node, t.Sum):
                if not terms and any(getattr(part, "rows", t.ONE) != t.ONE for part in walk(node)):
                    raise NoOpinion
                return reduce(operator.add, terms) if terms else mp.mpf(0)
            return {t.BigProduct: mp.fprod, t.Tabulated: mp.matrix, t.Maximum: max}[type(node)](
                terms
            )
    raise NoOpinion


def index_range(node, point):
    low, high = (int(evaluate(end, point)) for end in (node.lower, node.upper))
    if high < low - 1:
        raise Undefined
    return [mp.mpf(index) for index in range(low, high + 1)]


def integral(node, integrand, value):
    if any(isinstance(part, t.Integral | t.Derivative) for part in walk(node.body)):
        raise NoOpinion
    ends = [
        {t.INFINITY: mp.inf, t.MINUS_INFINITY: -mp.inf}.get(e) or value(e)
        for e in (node.lower, node.upper)
    ]
    try:
        with mp.workdps(20):
            result, error = mp.quad(integrand, ends, error=True)
    except (Undefined, TypeError, OverflowError) as failure:
        raise NoOpinion from failure
    if error > TOLERANCE**1.5 * abs(result) or abs(result) < TOLERANCE:
        raise NoOpinion
    return result


def derivative(node, point):
    entry = node.variable if isinstance(node.variable, t.Entry) else None
    symbol = entry.operand if entry else node.variable
    key, step = (symbol.name, *(evaluate(index, point) for index in symbol.indices)), mp.mpf("1e-8")
    centre = matrix(point[key])

    def partial(i, j):
        nudge = mp.zeros(centre.rows, centre.cols)
        nudge[i, j] = step
        above, below = (
            evaluate(node.body, {**point, key: real(centre + sign * nudge)}) for sign in (1, -1)
        )
        return (above - below) * (1 / (2 * step))

    if entry:
        return partial(*(int(evaluate(index, point)) - 1 for index in (entry.row, entry.column)))
    partials = [[partial(i, j) for j in range(centre.cols)] for i in range(centre.rows)]
    if centre.rows == centre.cols == 1:
        return partials[0][0]
    if isinstance(partials[0][0], mp.matrix):
        return mp.matrix([list(row[0]) for row in partials]).T
    return mp.matrix(partials)


def gap(relation, point):
    left, right = (matrix(evaluate(side, point)) for side in (relation.left, relation.right))
    return list(left - right), TOLERANCE * (1 + mp.mnorm(left, 1) + mp.mnorm(right, 1))


def holds(statement, point):
    try:
        match statement:
            case t.Relation(sign):
                (first, *_) = differences = gap(statement, point)[0]
                is_equal = max(map(abs, differences)) < gap(statement, point)[1]
                if sign in ("=", "!=") or is_equal:
                    return is_equal != (sign in ("!=", "<", ">"))
                return (first < 0) == (sign[0] == "<")
            case t.And(parts) | t.Or(parts):
                return (all if isinstance(statement, t.And) else any)(
                    holds(p, point) for p in parts
                )
            case t.ForAll(variable, body):
                return all(
                    holds(body, {**point, (variable.name,): i})
                    for i in index_range(statement, point)
                )
            case t.Iff(left, right):
                return holds(left, point) == holds(right, point)
            case t.Implies(left, right):
                return holds(right, point) or not holds(left, point)
    except Undefined:
        return False
    raise NoOpinion


def residuals(statement, point):
    if isinstance(statement, t.ForAll):
        inner = ({**point, (statement.variable.name,): i} for i in index_range(statement, point))
        return [r for at in inner for r in residuals(statement.body, at)]
    if isinstance(statement, t.And):
        return [r for part in statement.statements for r in residuals(part, point)]
    return (
        gap(statement, point)[0]
        if isinstance(statement, t.Relation) and statement.operator == "="
        else []
    )


def solved(point, unknowns, equations):
    """Newton's method with the smallest step, over the real symbols."""
    cells = [
        (key, i, j)
        for key in unknowns
        for i, j in product(range(matrix(point[key]).rows), range(matrix(point[key]).cols))
    ]

    def moved(steps):
        values = {key: matrix(point[key]).copy() for key in unknowns}
        for (key, i, j), step in steps:
            values[key][i, j] += step
        return {**point, **{key: real(value) for key, value in values.items()}}

    for _ in range(12):
        errors = mp.matrix(residuals(equations, point) or [0])
        if mp.norm(errors) < TOLERANCE**2 or not cells or len(cells) * len(errors) > 150:
            break
        nudged = (mp.matrix(residuals(equations, moved([(cell, TOLERANCE)]))) for cell in cells)
        slopes = mp.matrix([list((other - errors) / TOLERANCE) for other in nudged])
        step = slopes * mp.lu_solve(slopes.T * slopes + TOLERANCE**2 * mp.eye(len(errors)), -errors)
        point = moved(zip(cells, step, strict=True))
    return point


def draw(claim, random, equations):
    point, unknowns = {}, []
    low = random.choice([-2, 0, 0])
    for declared in claim.declarations:
        members = [{}]
        for index in declared.ranges:
            members = [
                {**m, (index.variable.name,): i}
                for m in members
                for i in index_range(index, {**point, **m})
            ]
        for member in members:
            key = (declared.name, *member.values())
            rows, columns = (
                int(evaluate(size, point)) for size in (declared.rows, declared.columns)
            )
            if min(rows, columns) < 1:
                raise Undefined
            high = random.choice([1, 1, 3])
            number = (
                (lambda high=high: random.randint(0, high + 1))
                if declared.kind == "integer"
                else (lambda high=high: random.uniform(low, high))
            )
            value = mp.matrix([[number() for _ in range(columns)] for _ in range(rows)])
            shaped = {
                "symmetric": lambda m: m + m.T,
                "definite": lambda m: m * m.T + mp.eye(m.rows),
            }
            point[key] = real(shaped.get(declared.kind, lambda m: m)(value))
            unknowns += [key] * (declared.kind == "real")
    return solved(point, unknowns, equations)


def is_wrong(claim, random, tries=60):
    """True if an admitted point fails, False if several pass and none fails, else None."""
    global evaluations
    evaluations = 0
    nodes = [node for tree in (claim.goal, *claim.conditions) for node in walk(tree)]
    if any(isinstance(node, BEYOND) for node in nodes) or any(
        d.kind == "random" for d in claim.declarations
    ):
        return None
    goal, passed = claim.goal, 0
    for attempt in range(tries):
        sides = (
            [(goal.left, goal.right)[attempt % 2]] if isinstance(goal, t.Iff | t.Implies) else []
        )
        try:
            point = draw(claim, random, t.And((*claim.conditions, *sides)))
            if not all(holds(condition, point) for condition in claim.conditions):
                continue
            if isinstance(goal, t.Proportional | t.UpToConstant):
                other = draw(claim, random, t.And(claim.conditions))
                other = {
                    key: other.get(key, value) if key[0] in goal.names else value
                    for key, value in point.items()
                }
                if not all(holds(condition, other) for condition in claim.conditions):
                    continue
                combine = operator.truediv if isinstance(goal, t.Proportional) else operator.sub
                here, there = (
                    combine(evaluate(goal.left, p), evaluate(goal.right, p)) for p in (point, other)
                )
                if abs(here - there) > TOLERANCE * (1 + abs(here)):
                    return True
            elif not holds(goal, point):
                return True
        except (Undefined, NoOpinion, ZeroDivisionError, ValueError, TypeError):
            continue
        passed += 1
        if passed == 5:
            break
    return False if passed else None
