"""The truth of statements. One with an undefined part is false."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from math import prod
from operator import getitem

from flint import fmpq

from gyokan.check.probe.arithmetic.matrices import (
    Value,
    definite_factors,
    entries_of,
    equal,
    size_of,
    transpose,
)
from gyokan.check.probe.arithmetic.meter import Kink, Unclear, Undefined, Unsettled, meter
from gyokan.check.probe.arithmetic.scalars import Dual, Scalar, ball, compare, whole
from gyokan.check.probe.evaluation.outcomes import (
    COUPLING,
    DICE,
    Variate,
    chances,
    in_every_outcome,
    with_outcome,
)
from gyokan.check.probe.evaluation.scope import Rules, Scope
from gyokan.notation import tree as t
from gyokan.notation.tree import Expr

SIGNS: dict[str, tuple[int, ...]] = {
    "=": (0,),
    "!=": (-1, 1),
    "<": (-1,),
    "<=": (-1, 0),
    ">": (1,),
    ">=": (0, 1),
}


def holds(statement: Expr, scope: Scope) -> bool:
    """A statement about the values of random variables must hold for every outcome."""
    try:
        return all(in_every_outcome(lambda inner: inner.paid_value(statement), scope))
    except Undefined:
        return False


def related(operator: str, left: Value, right: Value) -> bool:
    if operator in ("=", "!="):
        return equal(left, right) == (operator == "=")
    return compare(left, right) in SIGNS[operator]


def _relation(expr: t.Relation, scope: Scope) -> bool:
    left, right = scope.value(expr.left), scope.value(expr.right)
    if Dual in (type(left), type(right)) and compare(left, right) == 0:
        raise Kink
    return related(expr.operator, left, right)


def _every(tests: Iterable[Callable[[], bool]]) -> bool:
    """One part that is certainly false settles it, however unclear the others are."""
    doubt: Unclear | None = None
    for test in tests:
        try:
            if not test():
                return False
        except Unclear as unclear:
            doubt = doubt if isinstance(doubt, Unsettled) else unclear
    if doubt:
        raise doubt
    return True


def _any(expr: t.Or, scope: Scope) -> bool:
    def fails(statement: Expr) -> bool:
        return not _true_here(statement, scope)

    return not _every(partial(fails, statement) for statement in expr.statements)


def _true_here(statement: Expr, scope: Scope) -> bool:
    try:
        return bool(scope.value(statement))
    except Undefined:
        return False


def _is_symmetric(value: Value) -> bool:
    rows, columns = size_of(value)
    return rows == columns and equal(value, transpose(value))


def _quality(expr: t.Is, scope: Scope) -> bool:
    value = scope.value(expr.operand)
    if expr.quality == "integer":
        return all(whole(entry) is not None for entry in entries_of(value))
    if expr.quality == "defined":
        if not all(ball(entry).is_finite() for entry in entries_of(value)):
            raise Unclear
        return True
    return _is_symmetric(value) and (
        expr.quality == "symmetric" or definite_factors(value) is not None
    )


def _independent(expr: t.Independent, scope: Scope) -> bool:
    """So they are if no source of chance is shared; on dice, it can be counted out if one is."""
    variates: list[Variate] = []
    for symbol in expr.symbols:
        found = scope.member(symbol.name, symbol.indices)
        variates += found.values() if isinstance(found, dict) else [found]
    sources = [source for variate in variates for source in variate.sources]
    coupled = set(scope.values.get(COUPLING, [None])) <= set(sources)
    if len(set(sources)) == len(sources) and not coupled:
        return True
    if coupled or any(name != DICE for name, _ in sources):
        raise Unclear
    dice = list(dict.fromkeys(sources))
    rolls = [list(enumerate(chances(die, scope))) for die in dice]
    meter.spend(20 * prod(map(len, rolls)))
    joint: dict[tuple[str, ...], Scalar] = defaultdict(fmpq)
    margins: list[dict[str, Scalar]] = [defaultdict(fmpq) for _ in variates]
    for roll in product(*rolls):
        inner = with_outcome(scope, {die: face for die, (face, _) in zip(dice, roll, strict=True)})
        values = tuple(str(entries_of(variate.at(inner))) for variate in variates)
        joint[values] += (chance := prod(each for _, each in roll))
        for margin, value in zip(margins, values, strict=True):
            margin[value] += chance
    return all(
        compare(joint[values], prod(map(getitem, margins, values))) == 0
        for values in product(*margins)
    )


def _cases(expr: t.Cases, scope: Scope) -> Value:
    for condition, value in zip(expr.conditions, expr.values, strict=True):
        if _true_here(condition, scope):
            return scope.value(value)
    raise Undefined


RULES: Rules = {
    t.Relation: _relation,
    t.And: lambda expr, scope: _every(partial(scope.value, part) for part in expr.statements),
    t.Or: _any,
    t.ForAll: lambda expr, scope: _every(
        partial(inner.paid_value, expr.body) for inner in scope.over([expr])
    ),
    t.Is: _quality,
    t.Independent: _independent,
    t.Cases: _cases,
    t.Implies: lambda expr, scope: not holds(expr.left, scope) or holds(expr.right, scope),
    t.Iff: lambda expr, scope: holds(expr.left, scope) == holds(expr.right, scope),
}
