"""Deviations from a mean: an expectation, or a defined average such as that of a sample."""

from collections.abc import Iterator

from gyokan.check.identities.formulas import zero_like
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import with_body
from gyokan.check.moves.rules.names import in_scope
from gyokan.check.moves.rules.operators import of_constant, varies
from gyokan.check.moves.terms import (
    add,
    factors,
    instead_of,
    negate,
    opposite,
    over,
    power,
    product,
    subtract,
    terms,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.syntax.calls import defined
from gyokan.notation.tree import ONE, TWO, Expr

_Averaging = t.Sum | t.Expectation


def _means(operator: _Averaging, value: Expr, setting: Setting) -> Iterator[Expr]:
    """What the page can call the mean of a value under that operator."""
    if isinstance(operator, t.Expectation):
        yield with_body(operator, value)
        return
    for count in of_constant(with_body(operator, ONE), setting):
        average = key(over(with_body(operator, value), count))
        for definition in setting.definitions:
            if not definition.parameters and key(in_scope(definition.written, setting)) == average:
                yield defined(definition, (), {})


def _parted(operator: _Averaging, gap: Expr, setting: Setting) -> tuple[Expr, Expr]:
    """The terms that vary under the operator, and the others."""
    moving = [term for term in terms(gap) if varies(operator, term, setting)]
    return add(moving), add(term for term in terms(gap) if term not in moving)


def about_mean(operator: _Averaging, setting: Setting) -> Rewrites:
    """(x - a)^2 = (x - m)^2 + 2 (x - m)(m - a) + (m - a)^2, with m the mean of x."""
    for position, (tree, side) in enumerate(factors(operator.body)):
        if side < 0 or not isinstance(tree, t.Power) or tree.exponent != TWO or not is_scalar(tree):
            continue
        value, rest = _parted(operator, tree.base, setting)
        for mean in _means(operator, value, setting) if t.ZERO not in (value, rest) else ():
            if key(mean) != key(opposite(rest)):
                own, bias = subtract(value, mean), add([mean, rest])
                whole = add([power(own, TWO), product([TWO, own, bias]), power(bias, TWO)])
                body = instead_of(operator.body, [position], whole)
                yield Rewrite(with_body(operator, body), mean)


def no_net_deviation(operator: _Averaging, setting: Setting) -> Rewrites:
    """The deviations from the mean add up to 0."""
    if isinstance(operator.body, t.Add):
        value, rest = _parted(operator, operator.body, setting)
        if key(negate(rest)) in map(key, _means(operator, value, setting)):
            yield zero_like(operator)
