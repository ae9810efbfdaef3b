"""Walking and rebuilding trees, free names, and substitution that never captures."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from operator import attrgetter
from typing import Any, TypeVar

from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.tree import Expr

_Result = TypeVar("_Result")
_Node = TypeVar("_Node", bound=Expr)
_cache_serials = count()
_NO_NAMES: frozenset[str] = frozenset()


def cached_on_node(compute: Callable[[Expr], _Result]) -> Callable[[Expr], _Result]:
    """Keep a pure function's result on the node itself, so that it lives as long as the tree."""
    name = f"_cached_{next(_cache_serials)}"
    setattr(Expr, name, t.Once(compute, name))
    return attrgetter(name)  # so that finding a result again runs no Python


def _nodes_in(parts: tuple[Any, ...]) -> tuple[Expr, ...]:
    nodes: list[Expr] = []
    for part in parts:
        if isinstance(part, Expr):
            nodes.append(part)
        elif part and type(part) is tuple:
            nodes += _nodes_in(part)
    return tuple(nodes)


@cached_on_node
def children(expr: Expr) -> tuple[Expr, ...]:
    """Sizes and a binder's variable are children too; a `Named` has only its arguments."""
    return expr.arguments if isinstance(expr, t.Named) else _nodes_in(expr.parts)


def walk(expr: Expr) -> Iterator[Expr]:
    """Every node, each before its children."""
    pending = [expr]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(children(current)))


def _mapped(parts: tuple[Any, ...], change: Callable[[Expr], Expr]) -> Any:
    """The very tuple if no node in it changed."""
    items, is_same = [], True
    for part in parts:
        item = part
        if isinstance(part, Expr):
            item = change(part)
        elif part and type(part) is tuple:
            item = _mapped(part, change)
        items.append(item)
        is_same = is_same and item is part
    return parts if is_same else tuple(items)


def map_children(expr: _Node, change: Callable[[Expr], Expr]) -> _Node:
    """The same node, span included, over changed children; the very node if none changed."""
    if not children(expr):
        return expr
    if isinstance(expr, t.Named):
        arguments = _mapped(expr.arguments, change)
        return expr if arguments is expr.arguments else replace(expr, arguments=arguments)
    parts = _mapped(expr.parts, change)
    return expr if parts is expr.parts else type(expr)(*parts, span=expr.span)


def same_root(first: Expr, second: Expr) -> bool:
    """Whether two nodes differ in their children at most."""
    theirs = iter(children(second))
    is_as_long = len(children(first)) == len(children(second))
    return is_as_long and map_children(first, lambda _: next(theirs)) == second


def transform(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    """Apply `change` to every node, children first."""
    return change(map_children(expr, lambda child: transform(child, change)))


def outside(binder: t.Binder) -> tuple[Expr, ...]:
    """The children in which the variable is not bound."""
    return (*children(binder.variable), *children(binder)[2:])


@cached_on_node
def free_names(expr: Expr) -> frozenset[str]:
    """Symbols, arbitrary functions and densities, and the symbols in their sizes."""
    if isinstance(expr, t.Binder):
        return free_in(outside(expr)) | (free_names(expr.body) - {expr.variable.name})
    names = free_in(children(expr))
    if isinstance(expr, t.Symbol | t.Apply | t.Marginal):
        return names | {expr.name}
    if isinstance(expr, t.Named):
        return names | (free_names(expr.meaning) - set(expr.parameters))
    return names


def free_in(exprs: Iterable[Expr]) -> frozenset[str]:
    names = _NO_NAMES
    for more in map(free_names, exprs):
        if not more <= names:  # most nodes add nothing to one child's set, and then share it
            names = more if names <= more else names | more
    return names


def plain_name(name: str) -> str:
    """The name as it is written, without the mark of a bound or hiding symbol."""
    return name.partition("#")[0].partition("@")[0]


def fresh_variable(like: t.Symbol, taken: Iterable[str] = ()) -> t.Symbol:
    """A bound variable of that letter and shape, whose name is not among `taken`."""
    used = set(taken)
    names = (f"{plain_name(like.name)}#{serial}" for serial in count(1))
    name = next(name for name in names if name not in used)
    return t.Symbol(name, (), like.rows, like.columns, span=like.span)


def member_variable(position: int) -> t.Symbol:
    """Stands for a family's index in the value that `substitute` gives to the family."""
    return t.Symbol(f"#{position}")


def substitute(expr: Expr, values: Mapping[str, Expr]) -> Expr:
    """Replace free names, all at once.

    The value for a family is a tree in `member_variable(0)`, `member_variable(1)`, ... The value
    for an arbitrary function is a tree in those too, indices first and then arguments. That for
    a density is a `Symbol` that gives its new name.
    """
    free = free_names(expr)
    if free.isdisjoint(values):
        return expr
    values = {name: value for name, value in values.items() if name in free}
    match expr:
        case t.Symbol() | t.Apply() if expr.name in values:
            slots = expr.indices + (expr.arguments if isinstance(expr, t.Apply) else ())
            filled = {member_variable(i).name: substitute(s, values) for i, s in enumerate(slots)}
            return substitute(values[expr.name], filled)
        case t.Marginal() if isinstance(renamed := values.get(expr.name), t.Symbol):
            expr = replace(expr, name=renamed.name)
        case t.Binder():
            return _substitute_under(expr, values)
        case t.Derivative():
            return _substitute_in_derivative(expr, values)
        case t.Named():
            inner = {name: value for name, value in values.items() if name not in expr.parameters}
            expr = replace(expr, meaning=substitute(expr.meaning, inner))
    return map_children(expr, lambda child: substitute(child, values))


def _substitute_under(binder: t.Binder, values: Mapping[str, Expr]) -> Expr:
    old = binder.variable
    inner = {name: value for name, value in values.items() if name != old.name}
    variable = map_children(old, lambda size: substitute(size, values))
    incoming = free_in(inner.values())
    if old.name in incoming:
        variable = fresh_variable(variable, incoming | free_names(binder.body))
        inner[old.name] = variable
    rest = _mapped(binder.parts[2:], lambda child: substitute(child, values))
    return type(binder)(variable, substitute(binder.body, inner), *rest, span=binder.span)


class SubstitutionError(NotationError):
    """A family that is differentiated by was to be replaced by something other than a family."""

    def __init__(self, family: str) -> None:
        super().__init__("unsupported", None, f"a derivative by `{family}` here cannot be checked")


def differentiated_symbol(derivative: t.Derivative) -> t.Symbol:
    variable = derivative.variable
    symbol = variable.operand if isinstance(variable, t.Entry) else variable
    assert isinstance(symbol, t.Symbol)
    return symbol


def _substitute_in_derivative(derivative: t.Derivative, values: Mapping[str, Expr]) -> Expr:
    """Differentiate first and substitute afterwards, wherever the order would matter."""
    symbol = differentiated_symbol(derivative)
    target = substitute(symbol, values)
    others = free_in(value for name, value in values.items() if name != symbol.name)
    others |= free_names(derivative) - {symbol.name} - values.keys()
    if isinstance(target, t.Symbol) and target.name not in others:
        return map_children(derivative, lambda child: substitute(child, values))
    if symbol.indices:
        raise SubstitutionError(plain_name(symbol.name))
    variable = fresh_variable(symbol, free_names(derivative) | free_in(values.values()))
    renamed = map_children(derivative, lambda child: substitute(child, {symbol.name: variable}))
    return substitute(t.At(variable, renamed, symbol), values)


@cached_on_node
def _binds(expr: Expr) -> bool:
    return isinstance(expr, t.Binder) or any(map(_binds, children(expr)))


def bound_by_depth(expr: Expr, depth: int = 0) -> Expr:
    """Rename bound variables by depth, so that trees differing only in those are equal."""
    if not _binds(expr):
        return expr
    if isinstance(expr, t.Binder):
        variable = replace(expr.variable, name=f"#bound{depth}")
        body = substitute(expr.body, {expr.variable.name: variable})
        rest = _mapped(expr.parts[2:], lambda child: bound_by_depth(child, depth))
        return type(expr)(variable, bound_by_depth(body, depth + 1), *rest)
    return map_children(expr, lambda child: bound_by_depth(child, depth))
