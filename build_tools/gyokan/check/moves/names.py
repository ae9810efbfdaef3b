"""Unfolding a defined name, or notation that is short for something else."""

from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.operators import tidy_indices
from gyokan.check.moves.terms import bare, operands, product, put, with_operands
from gyokan.notation import tree as t
from gyokan.notation.lowering import instantiate
from gyokan.notation.scope import Definition
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import transform, walk
from gyokan.notation.tree import TWO, Expr

_UNREADABLE = t.At | t.Cases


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


def meaning_of(call: t.Named) -> Expr:
    return put(bare(call.meaning), dict(zip(call.parameters, call.arguments, strict=True)))


def in_scope(expr: Expr, setting: Setting) -> Expr:
    """With each name that this page cannot write replaced by what it stands for."""

    def change(node: Expr) -> Expr:
        is_foreign = isinstance(node, t.Named) and node.name and not definition_of(node, setting)
        return meaning_of(node) if is_foreign and isinstance(node, t.Named) else node

    return bare(transform(expr, change))


def unfold(call: t.Named, setting: Setting) -> Rewrites:
    if call.name and (definition := definition_of(call, setting)):
        values = _sizes(definition, call) | dict(zip(call.parameters, call.arguments, strict=True))
        body = put(in_scope(definition.written, setting), values)
        yield Rewrite(_without_double_signs(body), call, (definition.tex.strip(),))


def _without_double_signs(expr: Expr) -> Expr:
    changes = {i: _without_double_signs(operand) for i, operand in enumerate(operands(expr))}
    if isinstance(expr, t.Negate) and isinstance(expr.operand, t.Negate):
        return _without_double_signs(expr.operand.operand)
    if isinstance(expr, t.Symbol):
        return tidy_indices(expr)
    return with_operands(expr, changes) if changes else expr


def _spelt_out(call: t.Named) -> Rewrites:
    meaning = meaning_of(call)
    if not any(isinstance(node, _UNREADABLE) for node in walk(meaning)):
        if key(meaning) != key(call):
            yield Rewrite(meaning, call)


def _is_conditional(call: t.Named) -> bool:
    return isinstance(call.meaning, t.Quotient) and isinstance(call.meaning.numerator, t.Marginal)


def conditional(call: t.Named, _: Setting) -> Rewrites:
    """p(y | x) = p(x, y)/p(x)"""
    return _spelt_out(call) if not call.name and _is_conditional(call) else ()


def notation(call: t.Named, _: Setting) -> Rewrites:
    """A variance, an entropy, a norm, or a value between two limits."""
    return _spelt_out(call) if not call.name and not _is_conditional(call) else ()


def squared_norm(expr: t.Power, _: Setting) -> Rewrites:
    """||x||^2 = x^T x"""
    norm = expr.base
    if expr.exponent == TWO and isinstance(norm, t.Named) and norm.template == r"\|#0\|":
        (vector,) = norm.arguments
        if not is_scalar(vector) and shape_of(vector)[1] == t.ONE:
            yield product([t.Transpose(vector), vector])
