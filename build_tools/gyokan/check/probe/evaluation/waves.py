"""Periodic functions of a variable that runs off to infinity.

A few distant samples meet such a wave at ordinary phases only, and so say nothing of its zeros
and peaks. The body is studied with the wave held still instead.
"""

from collections.abc import Sequence
from contextlib import suppress

from flint import fmpq

from gyokan.check.probe.arithmetic.extrapolation import DEPTHS, never_fades, norm
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import Scalar, ball
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.scope import Scope
from gyokan.check.probe.evaluation.structure import calls, infinite_side
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import cached_on_node, free_names, map_children, walk
from gyokan.notation.tree import Expr

# A phase, as its sine and its cosine.
Phase = tuple[Expr, Expr]
QUARTERS: tuple[Phase, ...] = (
    (t.ZERO, t.ONE),
    (t.ONE, t.ZERO),
    (t.ZERO, t.Negate(t.ONE)),
    (t.Negate(t.ONE), t.ZERO),
)
_ORDINARY: Phase = t.Quotient(t.number(3), t.number(5)), t.Quotient(t.number(4), t.number(5))
_WINDOW = 24


@cached_on_node
def waves_in(binder: Expr) -> list[t.Function]:
    """The periodic functions of its variable, and the integer parts that make fractional parts."""
    assert isinstance(binder, t.Binder)
    name = binder.variable.name
    found = calls(binder.body, "sin", "cos", "tan")
    for terms in (node.terms for node in walk(binder.body) if isinstance(node, t.Add)):
        if any(name in free_names(term) and not integer_parts(term) for term in terms):
            found += [part for term in terms for part in integer_parts(term)]
    own = (wave for wave in dict.fromkeys(found) if name in free_names(wave))
    return [wave for wave in own if free_names(wave) <= free_names(binder.body)]


def integer_parts(expr: Expr) -> list[t.Function]:
    """A limit along the integers has one in place of its variable."""
    return calls(expr, "floor", "ceil")


def held_still(body: Expr, waves: Sequence[t.Function], phase: Phase) -> Expr:
    """The body with those waves at that phase. An integer part is taken where it jumps."""
    if isinstance(body, t.Function) and body in waves:
        still = {"sin": phase[0], "cos": phase[1], "tan": t.Quotient(*phase)}
        return still.get(body.name, body.arguments[0])
    return map_children(body, lambda child: held_still(child, waves, phase))


def keeps_swinging(expr: t.Sum | t.Integral, scope: Scope) -> bool:
    """Whether it diverges because its body swings at fixed rates and the swings never shrink."""
    ways = [way for end in (expr.lower, expr.upper) if (way := infinite_side(end))]
    if not ways or not (waves := waves_in(expr)):
        return False
    names = frozenset([expr.variable.name])
    steady = all(w.name in ("sin", "cos") and degree(w.arguments[0], names) == 1 for w in waves)
    if not steady or not is_scalar(expr.body) or not is_scalar(expr.variable):
        return False
    envelope = scope.function_of(expr.variable, held_still(expr.body, waves, _ORDINARY))
    body = scope.function_of(expr.variable, expr.body)

    def towards(way: int) -> bool:
        def window(depth: int) -> list[Scalar]:
            return [body(fmpq(way * ((1 << depth) + step))) for step in range(_WINDOW)]

        if not never_fades(lambda depth: envelope(fmpq(way << depth)), DEPTHS[:-2], False):
            return False
        # Waves that were held still apart may cancel as they move together.
        near = max(map(norm, window(DEPTHS[0])))
        return any(abs(ball(far)) * 64 > near for far in window(DEPTHS[2]))

    with meter.sampling(), suppress(Unclear, Undefined):
        if any(map(towards, ways)):
            meter.estimated = True
            return True
    return False
