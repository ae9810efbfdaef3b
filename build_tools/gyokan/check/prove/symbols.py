"""Atoms that no rule takes apart: symbols, arbitrary functions, maxima and whole trees."""

from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.functions import FUNCTIONS
from gyokan.check.prove.poly import ANY, POSITIVE, ZERO, Atom, Kind, Poly, Shape
from gyokan.check.prove.rebuild import binder, limits, written_terms
from gyokan.check.prove.signs import signs_of
from gyokan.notation import traversal
from gyokan.notation import tree as t

_MOST_COMPARED = 4
_Entry = tuple[int, Poly, Poly]


def symbol(context: Context, name: str, indices: tuple[Poly, ...], shape: Shape | None) -> Poly:
    atom = context.atom(SYMBOL, name, indices, shape, shape=shape, names=[name])
    atom.symmetric = is_declared(context, atom, "symmetric", "definite")
    return atom.poly


def is_declared(context: Context, atom: Atom, *kinds: str) -> bool:
    declaration = context.declarations.get(atom.args[0])
    return bool(declaration and declaration.kind in kinds)


def _symbol_signs(context: Context, atom: Atom) -> int:
    return POSITIVE if is_declared(context, atom, "definite") else ANY


SYMBOL = Kind("symbol", symbol, _symbol_signs, integer=lambda c, a: is_declared(c, a, "integer"))


def function(
    context: Context,
    name: str,
    indices: tuple[Poly, ...],
    arguments: tuple[Poly, ...],
    by: tuple[_Entry, ...],
    shape: Shape | None,
) -> Poly:
    """An arbitrary function, differentiated by the entries (argument, row, column) in `by`."""
    arguments = tuple([canonical(context, argument) for argument in arguments])
    by = tuple(sorted(by, key=lambda entry: (entry[0], entry[1].key, entry[2].key)))
    args = (name, indices, arguments, by, shape)
    return context.atom(FUNCTION, *args, shape=shape, names=[name]).poly


FUNCTION = Kind("function", function)


def maximum(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    (index,) = variables
    lower, upper = limits(index)
    span = (upper - lower).whole
    if span is not None and span < _MOST_COMPARED:
        return FUNCTIONS["max"](context, *written_terms(context, body, index, span + 1))
    free = body.collect(lambda atom: index in atom.variables).get((), ZERO)
    if free == body:
        return body
    return free + binder(context, MAXIMUM, variables, canonical(context, body - free)).poly


MAXIMUM = Kind("maximum", maximum, lambda context, atom: signs_of(context, atom.args[0]))


def opaque(context: Context, expr: t.Expr, env: Env, shape: Shape | None) -> Poly:
    """A tree as one atom: equal to another only if it is the same but for its bound names."""
    symbols = [node for node in traversal.walk(expr) if isinstance(node, t.Symbol)]
    free = traversal.free_names(expr)
    bound = {node.name: node for node in symbols if node.name in env and node.name in free}
    renamed = {
        name: t.Symbol(f"#value{place}", (), node.rows, node.columns)
        for place, (name, node) in enumerate(bound.items())
    }
    tree = traversal.bound_by_depth(traversal.substitute(expr, renamed))
    return _opaque(context, tree, tuple([env[name] for name in bound]), shape)


def opaque_tree(poly: Poly) -> tuple[t.Expr, Env]:
    """What `opaque` was given, but for the names of what is bound."""
    tree, values, _ = poly.atoms[0].args
    return tree, {f"#value{place}": value for place, value in enumerate(values)}


def _opaque(context: Context, tree: t.Expr, values: tuple[Poly, ...], shape: Shape | None) -> Poly:
    names = traversal.free_names(tree)
    return context.atom(OPAQUE, tree, values, shape, shape=shape, names=names).poly


OPAQUE = Kind("opaque", _opaque)
