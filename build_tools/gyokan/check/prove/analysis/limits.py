"""Limits as they are written. The body needs a value only from some point on."""

from collections.abc import Callable, Iterator
from functools import partial

from gyokan.check.prove.analysis.convergence import is_settled
from gyokan.check.prove.analysis.expansions import Approach, eventual_sign, limit
from gyokan.check.prove.analysis.integrals import INTEGRAL
from gyokan.check.prove.analysis.totals import total
from gyokan.check.prove.assume import Contradiction, assume_signs, given
from gyokan.check.prove.context import Context, Env, remembered
from gyokan.check.prove.convert import convert, difference, end_of, variable_for
from gyokan.check.prove.equality import vanishes
from gyokan.check.prove.goals import holds, is_defined
from gyokan.check.prove.poly import NEGATIVE, NULL, ONE, POSITIVE, Atom, Fact, GiveUp, Poly
from gyokan.check.prove.rebuild import extent, is_discrete, new_variable, opened, substitute
from gyokan.check.prove.requirements import requirements
from gyokan.check.prove.signs import signs_of
from gyokan.check.prove.sums import SUM
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import children, free_names, walk


def _only_floored(expr: t.Expr, variable: t.Symbol) -> bool:
    """Whether it is a sequence, which a core tree writes with the floor of a real variable."""
    if expr == t.Function("floor", (variable,)) or variable.name not in free_names(expr):
        return True
    return expr != variable and all(_only_floored(child, variable) for child in children(expr))


def _approaches(context: Context, expr: t.Limit, env: Env) -> Iterator[Approach]:
    target = end_of(context, expr.target, env)
    if target is None:
        whole, rising = _only_floored(expr.body, expr.variable), expr.target == t.INFINITY
        variable = variable_for(
            context, env, ONE if rising else None, None if rising else -ONE, whole
        )
        yield Approach(variable, None, 1 if rising else -1)
        return
    for side in [expr.side] if expr.side else [1, -1]:
        lower = target if side > 0 else target - 1
        yield Approach(variable_for(context, env, lower, lower + 1, False), target, side)


def _comparisons(statement: t.Expr) -> Iterator[t.Relation]:
    if isinstance(statement, t.Relation):
        yield statement
    elif isinstance(statement, t.And | t.Or | t.Implies):
        for child in children(statement):
            yield from _comparisons(child)


def _from_one_side(context: Context, expr: t.Limit, env: Env, approach: Approach) -> Poly | None:
    """Finitely many things that hold eventually hold together, so each may be supposed."""
    inner, name = env | {expr.variable.name: approach.variable.poly}, expr.variable.name
    with context.supposing():
        for needed in requirements(context.declarations, expr.body):
            for relation in _comparisons(needed):
                moves = name in free_names(relation) and is_scalar(relation.left)
                if moves and is_defined(context, relation, inner):
                    gap = difference(context, relation, inner)
                    if signs_of(context, gap) not in (POSITIVE, NEGATIVE) and gap:
                        if signs := eventual_sign(context, gap, approach):
                            assume_signs(context, gap, signs)
            if not holds(context, needed, inner):
                return None
        return limit(context, convert(context, expr.body, inner), approach)


@remembered
def _value(context: Context, expr: t.Limit, env: tuple[tuple[str, Poly], ...]) -> Poly | None:
    outer, values = dict(env), []
    if not is_scalar(expr.variable):
        return None
    if expr.target not in t.ENDLESS and not is_defined(context, expr.target, outer):
        return None
    for approach in _approaches(context, expr, outer):
        try:
            found = _from_one_side(context, expr, outer, approach)
        except (Contradiction, GiveUp):  # the first only for an outer index with no values
            return None
        if found is None:
            return None
        values.append(found)
    return values[0] if vanishes(context, values[0] - values[-1]) else None


def value(context: Context, expr: t.Limit, env: Env) -> Poly | None:
    context.methods.add("limits")
    return _value(context, expr, tuple(env.items()))


def defined(context: Context, expr: t.Limit, env: Env) -> bool:
    """A symbol's sign often decides which limit there is, so each sign is tried."""
    if value(context, expr, env) is not None:
        return True
    symbols = [node for node in walk(expr) if isinstance(node, t.Symbol) and not node.indices]
    free = free_names(expr) - context.random
    for symbol in [s for s in dict.fromkeys(symbols) if s.name in free and is_scalar(s)]:
        x = convert(context, symbol, env)
        sides = [side for side in (NEGATIVE, NULL, POSITIVE) if signs_of(context, x) & side]
        if len(sides) > 1 and all(_has_value_if(context, expr, env, (x, side)) for side in sides):
            return True
    return False


def _has_value_if(context: Context, expr: t.Limit, env: Env, case: Fact) -> bool:
    suppose = partial(assume_signs, context, *case)
    return given(context, suppose, lambda: value(context, expr, env) is not None)


def completed(context: Context, atom: Atom, variable: Atom, way_of: Callable[[Poly], int]) -> Poly:
    """The limit of an integral or a sum whose ends run off, as `way_of` says, and nothing else."""
    if atom.kind not in (INTEGRAL, SUM) or len(atom.bound) != 1:
        raise GiveUp
    (inner,), (body, *ends) = opened(context, atom)
    ends = ends or list(extent(inner))
    for place, way in enumerate((NEGATIVE, POSITIVE)):
        if ends[place] is not None and variable in ends[place].variables:
            if way_of(ends[place]) != way:
                raise GiveUp
            ends[place] = None
    wider = new_variable(context, ends[0], ends[1], is_discrete(inner))
    body = substitute(context, body, {inner: wider.poly})
    if variable in body.variables or (atom.kind is SUM and ends[0] is None):
        raise GiveUp
    if not is_settled(context, total(context, wider, body, doubt=True)):
        raise GiveUp
    return total(context, wider, body)
