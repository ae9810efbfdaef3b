"""A `plot` block to curves in one variable."""

from gyokan.check.context import Context
from gyokan.check.document import Figure
from gyokan.notation import tree as t
from gyokan.notation.cleaning import clean
from gyokan.notation.conditions import declare
from gyokan.notation.errors import NotationError
from gyokan.notation.lines import read_expression
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_in, free_names, plain_name, substitute
from gyokan.spec import records


def read_figure(context: Context, scope: Scope, source: records.Plot) -> Figure | None:
    own = Scope(macros=scope.macros)
    names = declare(clean(source.over.value), own, own.snapshot)
    support = own.support(names[0]) if len(names) == 1 else None
    ends = (support.lower, support.upper) if support else ()
    if not support or free_in(ends) or set(t.ENDLESS) & set(ends):
        message = "`over` gives one variable and the two numbers that it runs between"
        raise NotationError("plot", None, message, r"write `over: 0 < x < 1`")
    inner, variable = scope.bind(names[0], shaped=False)
    curves = []
    for curve in source.plot:
        with context.reporting(curve):
            core = lower(read_expression(curve.value, inner))
            if others := sorted(map(plain_name, free_names(core) - {variable.name})):
                message = f"this curve depends on `{others[0]}`, which has no value"
                raise NotationError("plot", None, message, "make it a parameter, and give a number")
            if not is_scalar(core):
                raise NotationError("plot", None, "a curve is a scalar", "plot one entry")
            curves.append(
                (clean(curve.value).strip(), substitute(core, {variable.name: t.Symbol(names[0])}))
            )
    if len(curves) < len(source.plot):
        return None
    return Figure(source, names[0], support.lower, support.upper, tuple(curves))
