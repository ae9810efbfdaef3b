"""The only way from the core to `analysis`, which is imported when a tree first needs it."""

from collections.abc import Callable, Iterator
from typing import Any

from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.poly import Fact, Poly
from gyokan.notation.tree import Expr

# The normal form of a node that is known to be defined. With None it becomes one opaque atom.
ValueRule = Callable[[Context, Any, Env], Poly | None]
# True only if the node, with everything inside it, is shown to be defined.
DefinedRule = Callable[[Context, Any, Env], bool]
# Another spelling of the same value, to try when a difference has not come to zero.
Rewriting = Callable[[Context, Poly], Poly]


def value(context: Context, expr: Expr, env: Env) -> Poly | None:
    from gyokan.check.prove import analysis

    context.analytic = True
    if (expr, env) not in context.known.written:
        context.known.written.append((expr, env))
    rule = analysis.VALUES.get(type(expr))
    return rule(context, expr, env) if rule else None


def is_defined(context: Context, expr: Expr, env: Env) -> bool:
    from gyokan.check.prove import analysis

    rule = analysis.DEFINED.get(type(expr))
    return bool(rule and rule(context, expr, env))


def facts(context: Context, poly: Poly) -> list[Fact]:
    """Inequalities about the integrals, series and means in a poly."""
    if not context.analytic:
        return []
    from gyokan.check.prove.analysis import comparisons

    return comparisons.facts(context, poly)


def rewritings(context: Context) -> Iterator[Rewriting]:
    if context.analytic:
        from gyokan.check.prove import analysis

        yield from analysis.REWRITINGS
