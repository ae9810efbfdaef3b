"""Expectations and covariances of random symbols."""

from dataclasses import replace

from gyokan.check.identities.integrals import bell_power
from gyokan.check.moves.move import Rewrites, Setting
from gyokan.check.moves.parts import places, put
from gyokan.check.moves.rules.algebra import squared
from gyokan.check.moves.rules.names import refolded
from gyokan.check.moves.terms import (
    Factor,
    add,
    bare,
    factors,
    power,
    product,
    subtract,
    terms,
    without,
)
from gyokan.check.moves.written import written
from gyokan.notation import tree as t
from gyokan.notation.scope import symbol_of
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.syntax.named import shorthand
from gyokan.notation.syntax.operators import over
from gyokan.notation.syntax.probability import central
from gyokan.notation.traversal import free_names, fresh_variable, walk
from gyokan.notation.tree import TWO, Expr

_ORDERS = (2, 3, 4)


def _density_at(symbol: t.Symbol, variable: t.Symbol, setting: Setting) -> Expr:
    declared = setting.declared[symbol.name]
    assert declared.law is not None
    values = {r.variable.name: i for r, i in zip(declared.ranges, symbol.indices, strict=True)}
    return refolded(
        put(declared.law.density, values | {declared.law.variable.name: variable}), setting
    )


def by_density(mean: t.Expectation, setting: Setting) -> Rewrites:
    """E[f(X)] is the integral or the sum of f(x) p(x), for one symbol with a declared law."""
    inside = list(walk(mean.body))
    symbols = {
        node for node in inside if isinstance(node, t.Symbol) and node.name in setting.random
    }
    if len(symbols) != 1 or mean.given or any(isinstance(node, t.Expectation) for node in inside):
        return
    (symbol,) = symbols
    if free_names(symbol) <= free_names(mean) and (law := setting.declared[symbol.name].law):
        letter = symbol.name.rpartition("_")[0] if symbol.indices else symbol.name
        variable = fresh_variable(replace(law.variable, name=letter), free_names(mean))
        body = product(
            [put(mean.body, {symbol.name: variable}), _density_at(symbol, variable, setting)]
        )
        if law.support.values:
            yield add(put(body, {variable.name: bare(value)}) for value in law.support.values)
        else:
            yield bare(over(variable, law.support, body))


def as_expectation(total: t.Sum | t.Integral, setting: Setting) -> Rewrites:
    """The other way round."""
    for declared in (d for d in setting.declared.values() if d.law and not d.ranges):
        symbol = symbol_of(declared)
        if shape_of(symbol) == shape_of(total.variable):
            density = Factor(_density_at(symbol, total.variable, setting), 1)
            if density in factors(total.body):
                rest = without(total.body, [factors(total.body).index(density)])
                yield t.Expectation(put(rest, {total.variable.name: symbol}))


def _is_covariance(call: t.Named) -> bool:
    return (
        call.template.startswith((r"\operatorname{var}", r"\operatorname{cov}"))
        and "mid" not in call.template
    )


def _paired(left: Expr, right: Expr) -> Expr:
    if is_scalar(right):
        return power(left, TWO) if left == right else product([left, right])
    return product([left, t.Transpose(right)])


def by_moments(call: t.Named, _: Setting) -> Rewrites:
    """cov[x, y] = E[x y^T] - E[x] E[y]^T"""
    if _is_covariance(call):
        first, second = call.arguments[0], call.arguments[-1]
        means = _paired(t.Expectation(first), t.Expectation(second))
        yield subtract(t.Expectation(_paired(first, second)), means)


def affine_covariance(call: t.Named, setting: Setting) -> Rewrites:
    """cov[A x + b] = A cov[x] A^T"""
    if not _is_covariance(call) or len(call.arguments) > 1:
        return
    moving = [term for term in terms(call.arguments[0]) if free_names(term) & setting.random]
    found = [
        i for i, (tree, _) in enumerate(factors(add(moving))) if free_names(tree) & setting.random
    ]
    if len(moving) == len(found) == 1 and factors(moving[0])[found[0]].side > 0:
        inner, weight = factors(moving[0])[found[0]].tree, without(moving[0], found)
        spread = shorthand(call.template, [inner], lambda x: central("cov", [x], t.Expectation))
        if is_scalar(weight):
            yield product([squared(weight), spread])
        else:
            yield product([weight, spread, t.Transpose(weight)])


def gaussian_moment(expr: t.Expectation | t.Named, setting: Setting) -> Rewrites:
    """Those of a symbol whose law is called N, from its two parameters."""
    symbols = {part for part in places(expr) if getattr(part, "name", "") in setting.random}
    symbol = symbols.pop() if len(symbols) == 1 else None
    if not isinstance(symbol, t.Symbol) or not setting.declared[symbol.name].law:
        return
    density = _density_at(symbol, replace(symbol, name="x#1", indices=()), setting)
    if isinstance(density, t.Named) and "{N}" in density.name and len(density.arguments) == 3:
        _, mean, spread = density.arguments
        if isinstance(expr, t.Named):
            yield from [spread] if _is_covariance(expr) and expr.arguments == (symbol,) else []
        elif expr == t.Expectation(symbol):
            yield mean
        elif is_scalar(symbol):
            for order in _ORDERS:
                if expr == t.Expectation(power(symbol, t.number(order))):
                    yield written(setting, bell_power, mean, spread, order=order)
        elif expr == t.Expectation(_paired(symbol, symbol)):
            yield add([_paired(mean, mean), spread])
