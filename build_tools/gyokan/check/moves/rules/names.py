"""Unfolding a defined name, or notation that is short for something else."""

from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import map_operands, meaning_of, operands, put
from gyokan.check.moves.patterns import Pattern
from gyokan.check.moves.rules.operators import tidy_indices
from gyokan.check.moves.terms import bare, product, quotient
from gyokan.notation import tree as t
from gyokan.notation.lowering import instantiate, node_count
from gyokan.notation.scope import Definition
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.calls import defined
from gyokan.notation.traversal import free_names, transform, walk
from gyokan.notation.tree import TWO, Expr

_UNREADABLE = t.At | t.Cases
_LEAST_FOLDED = 10  # nodes: a smaller definition would be seen everywhere


def _sizes(definition: Definition, call: t.Named) -> dict[str, Expr]:
    pairs = zip(definition.parameters, call.arguments, strict=True)
    sizes = (pair for both in pairs for pair in zip(*map(shape_of, both), strict=True))
    found = ((getattr(formal, "name", ""), actual) for formal, actual in sizes)
    return {name: actual for name, actual in found if name in definition.sizes}


def definition_of(call: t.Named, setting: Setting) -> Definition | None:
    alike = [
        found
        for found in setting.definitions
        if found.name == call.name and tuple(p.name for p in found.parameters) == call.parameters
    ]
    if len(alike) < 2:
        return alike[0] if alike else None
    exact = (d for d in alike if instantiate(d.body, _sizes(d, call)) == call.meaning)
    return next(exact, None)


def in_scope(expr: Expr, setting: Setting) -> Expr:
    """With each name that this page cannot write replaced by what it stands for."""

    def change(node: Expr) -> Expr:
        if isinstance(node, t.Named) and node.name and not definition_of(node, setting):
            return meaning_of(node)
        return node

    return bare(transform(expr, change))


def unfold(call: t.Named, setting: Setting) -> Rewrites:
    if call.name and (definition := definition_of(call, setting)):
        values = _sizes(definition, call) | dict(zip(call.parameters, call.arguments, strict=True))
        body = put(in_scope(definition.written, setting), values)
        yield Rewrite(transform(body, _in_simplest_indices), call, (definition.tex.strip(),))


def _in_simplest_indices(expr: Expr) -> Expr:
    return tidy_indices(expr) if isinstance(expr, t.Symbol) else expr


def refolded(expr: Expr, setting: Setting) -> Expr:
    """With the defined functions put back into a tree from which they have been expanded."""
    for definition in setting.definitions if operands(expr) else ():
        names = [parameter.name for parameter in definition.parameters]
        body = bare(definition.body)
        if definition.arguments and type(body) is type(expr) and node_count(body) > _LEAST_FOLDED:
            for found in Pattern(frozenset((*names, *definition.sizes))).match(body, expr, {}):
                if len(found) == len(names) + len(definition.sizes):
                    sizes = {name: found[name] for name in definition.sizes}
                    return defined(definition, [found[name] for name in names], sizes)
    return map_operands(expr, lambda operand: refolded(operand, setting))


def _spelt_out(call: t.Named, setting: Setting) -> Rewrites:
    meaning = meaning_of(call) if call.arguments else put(refolded(bare(call.meaning), setting), {})
    if isinstance(meaning, t.At) and isinstance(point := meaning.value, t.Symbol):
        if point.name not in free_names(meaning.body):  # f'(x) is the derivative of f(x) by x
            meaning = refolded(put(meaning.body, {meaning.variable.name: point}), setting)
    if not any(isinstance(node, _UNREADABLE) for node in walk(meaning)):
        if key(meaning) != key(call):
            yield Rewrite(meaning, call)


def _is_conditional(call: t.Named) -> bool:
    return isinstance(call.meaning, t.Quotient) and isinstance(call.meaning.numerator, t.Marginal)


def conditional(call: t.Named, setting: Setting) -> Rewrites:
    """p(y | x) = p(x, y)/p(x)"""
    return _spelt_out(call, setting) if not call.name and _is_conditional(call) else ()


def by_square(call: t.Named, setting: Setting) -> Rewrites:
    """The derivative by s^2 is 1/(2s) times that by s."""
    match call:
        case t.Named("", meaning=t.Quotient(t.Derivative(_, root) as slope, twice)):
            inner = put(refolded(bare(slope), setting), {})
            yield Rewrite(product([quotient(t.ONE, bare(twice)), inner]), root)


def notation(call: t.Named, setting: Setting) -> Rewrites:
    """A variance, an entropy, a norm, or a value between two limits."""
    if not call.name and not _is_conditional(call) and not any(by_square(call, setting)):
        yield from _spelt_out(call, setting)


def squared_norm(expr: t.Power, _: Setting) -> Rewrites:
    """||x||^2 = x^T x"""
    norm = expr.base
    if expr.exponent == TWO and isinstance(norm, t.Named) and norm.template == r"\|#0\|":
        (vector,) = norm.arguments
        if not is_scalar(vector) and shape_of(vector)[1] == t.ONE:
            yield product([t.Transpose(vector), vector])
