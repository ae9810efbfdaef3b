"""The laws of exponents and of logarithms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gyokan.check.identities.formulas import call
from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import put
from gyokan.check.moves.terms import (
    PRODUCTS,
    E,
    add,
    argument_of,
    as_power,
    factors,
    gathered,
    negate,
    opposite,
    power,
    product,
    quotient,
    rational,
    runs_in,
    sign_of,
    terms,
    times,
    value_of,
    with_factors,
    without,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import ONE, ZERO, Expr


def _total(exponents: Sequence[Expr]) -> Expr:
    """Collected, and as a - b where it would be -b + a."""
    result = list(terms(collected(add(exponents))))
    if len(result) == 2 and sign_of(result[0]) < 0 < sign_of(result[1]):
        result.reverse()
    return add(result)


def _like_bases(expr: Expr) -> Iterator[list[int]]:
    groups: dict[int, list[int]] = {}
    for position, (tree, _) in enumerate(factors(expr)):
        base, exponent = as_power(tree)
        if is_scalar(tree) and base not in (E, ONE):
            whole = isinstance(base, t.Add) and isinstance(exponent, t.Number)
            # b - a counts as a - b, whichever of the two keys this one has.
            name = key(base)
            if whole and name not in groups and key(negate(base)) in groups:
                name = key(negate(base))
            groups.setdefault(name, []).append(position)
    for group in groups.values():
        if len(group) > 1 and any(value_of(factors(expr)[i].tree) is None for i in group):
            yield group


def _merged(expr: Expr, groups: Sequence[Sequence[int]]) -> Expr:
    found, changes, sign = factors(expr), dict[int, Expr](), 1
    for group in groups:
        base, exponents = as_power(found[group[0]].tree)[0], []
        for position in group:
            other, exponent = as_power(found[position].tree)
            exponents.append(exponent if found[position].side > 0 else opposite(exponent))
            sign *= -1 if key(other) != key(base) and (value_of(exponent) or 0) % 2 else 1
            changes[position] = ONE
        total = _total(exponents)
        side = -1 if all(sign_of(term) < 0 for term in terms(total)) else 1
        home = next((position for position in group if found[position].side == side), group[0])
        changes[home] = power(base, total if found[home].side > 0 else opposite(total))
    result = with_factors(expr, changes)
    return result if sign > 0 else negate(result)


def merged_powers(expr: Expr, *, plain: bool = False) -> Expr:
    """With `plain`, only what nobody would leave standing: x x is x^2."""
    groups = list(_like_bases(expr))
    if plain:
        found = factors(expr)
        groups = [g for g in groups if all(value_of(as_power(found[i].tree)[1]) for i in g)]
    return times(_merged(expr, groups)) if groups else expr


def _cancels(expr: Expr, group: Sequence[int]) -> bool:
    found = [factors(expr)[position] for position in group]
    numeric = all(value_of(as_power(tree)[1]) for tree, _ in found)
    return numeric and len({side for _, side in found}) > 1


def cancel(expr: Expr, _: Setting) -> Rewrites:
    """ab/(ac) = b/c"""
    if groups := [group for group in _like_bases(expr) if _cancels(expr, group)]:
        result = _merged(expr, groups)
        numbers = sum(isinstance(tree, t.Number) for tree, _ in factors(result))
        yield times(result) if numbers > 1 else result


def merge_powers(expr: Expr, _: Setting) -> Rewrites:
    """x^a x^b = x^(a + b)"""
    if groups := [group for group in _like_bases(expr) if not _cancels(expr, group)]:
        yield _merged(expr, groups)


def merge_runs(expr: Expr, _: Setting) -> Rewrites:
    """The same for scalars such as x^T y, each taken as one factor."""
    found, changes = factors(expr), dict[int, Expr]()
    for run in runs_in(expr):
        if is_scalar(whole := product(found[position].tree for position in run)):
            changes |= dict.fromkeys(run, ONE) | {run[0]: t.Power(whole, ONE)}
    wrapped = with_factors(expr, changes) if changes else expr
    if changes and (groups := list(_like_bases(wrapped))):
        yield put(_merged(wrapped, groups), {})


def split_power(expr: t.Power, _: Setting) -> Rewrites:
    """x^(a + b) = x^a x^b"""
    if isinstance(expr.exponent, t.Add) and is_scalar(expr):
        yield product(power(expr.base, term) for term in expr.exponent.terms)


def distribute_power(expr: Expr, _: Setting) -> Rewrites:
    """(ab)^n = a^n b^n"""
    base, exponent = as_power(expr)
    if base is expr or not isinstance(base, PRODUCTS) or value_of(expr) is not None:
        return
    whole = value_of(exponent)
    if not all(is_scalar(tree) for tree, _ in factors(base)):
        return
    if sign_of(base) < 0:
        if whole is not None and whole.denominator == 1:
            yield product([rational((-1) ** int(whole % 2)), power(negate(base), exponent)])
        elif whole is None and value_of(base) != -1:
            yield product([power(negate(ONE), exponent), power(negate(base), exponent)])
        return
    raised = (_power_of(tree, exponent, expr) for tree, _ in factors(base))
    yield with_factors(base, dict(enumerate(raised)))


def _power_of(inner: Expr, exponent: Expr, like: Expr) -> Expr:
    base, own = as_power(inner)
    if base is inner:
        is_root = isinstance(like, t.Function) and inner != ONE
        return call("sqrt", inner) if is_root else power(inner, exponent)
    return power(base, merged_powers(times(exponent, own)))


def power_of_power(expr: Expr, _: Setting) -> Rewrites:
    """(x^a)^b = x^(ab)"""
    base, exponent = as_power(expr)
    if base is not expr and as_power(base)[0] is not base:
        yield _power_of(base, exponent, expr)


def join_powers(expr: Expr, _: Setting) -> Rewrites:
    """a^n b^n = (ab)^n"""
    groups: dict[int, list[int]] = {}
    found = factors(expr)
    for position, (tree, _side) in enumerate(found):
        base, exponent = as_power(tree)
        if base is not tree and base != E:
            groups.setdefault(key(exponent), []).append(position)
    for first, *others in (group for group in groups.values() if len(group) > 1):
        side, members = found[first].side, [found[i] for i in (first, *others)]
        top, bottom = (
            product(as_power(tree)[0] for tree, own in members if own == wanted)
            for wanted in (side, -side)
        )
        joined = power(quotient(top, bottom), as_power(found[first].tree)[1])
        yield with_factors(expr, {first: joined} | dict.fromkeys(others, ONE))


def _logarithm_in(term: Expr) -> tuple[Expr, Expr] | None:
    """x and a, of a ln x."""
    logs = [
        (i, x) for i, (f, s) in enumerate(factors(term)) if (x := argument_of("ln", f)) and s > 0
    ]
    return (logs[0][1], without(term, [logs[0][0]])) if len(logs) == 1 else None


def _has_logarithm(term: Expr) -> bool:
    inner = term.body if isinstance(term, t.Sum) else term
    return _logarithm_in(inner) is not None


def merge_exponentials(expr: Expr, _: Setting) -> Rewrites:
    """exp(a) exp(b) = exp(a + b)"""
    found = [(i, f) for i, f in enumerate(factors(expr)) if argument_of("exp", f.tree)]
    if len(found) > 1:
        side = found[0][1].side
        parts = [(as_power(tree)[1], own) for _, (tree, own) in found]
        whole = call("exp", add(part if own == side else negate(part) for part, own in parts))
        yield with_factors(expr, {i: ONE for i, _ in found} | {found[0][0]: whole})


def merge_plain_exponentials(expr: Expr, setting: Setting) -> Rewrites:
    """Those with a logarithm are on their way to becoming powers."""
    exponents = (argument_of("exp", tree) for tree, _ in factors(expr))
    if not any(_has_logarithm(term) for found in exponents if found for term in terms(found)):
        yield from merge_exponentials(expr, setting)


def split_exponential(expr: t.Function, _: Setting) -> Rewrites:
    """exp(a + b) = exp(a) exp(b)"""
    if isinstance(exponent := argument_of("exp", expr), t.Add):
        yield product(call("exp", term) for term in exponent.terms)


def split_off_logarithms(expr: t.Function, _: Setting) -> Rewrites:
    """exp(a ln x + b) = exp(a ln x) exp(b)"""
    if isinstance(exponent := argument_of("exp", expr), t.Add):
        if logs := [term for term in exponent.terms if _has_logarithm(term)]:
            rest = add(term for term in exponent.terms if not _has_logarithm(term))
            yield product(power(E, term) for term in (*logs, rest))


def exp_of_log(expr: t.Function, _: Setting) -> Rewrites:
    """exp(a ln x) = x^a"""
    exponent = argument_of("exp", expr)
    if exponent and (found := _logarithm_in(exponent)) and found[1] != ONE:
        yield power(*found)


def exp_undoes_log(expr: t.Function, _: Setting) -> Rewrites:
    """exp(ln x) = x"""
    if (inner := argument_of("exp", expr)) and (value := argument_of("ln", inner)):
        yield value


def exp_of_sum(expr: t.Function, _: Setting) -> Rewrites:
    """exp(sum of a ln x) = product of exp(a ln x)"""
    if isinstance(total := argument_of("exp", expr), t.Sum) and _has_logarithm(total):
        yield t.BigProduct(total.variable, call("exp", total.body), total.lower, total.upper)


def as_exponential(expr: Expr, setting: Setting) -> Rewrites:
    """x = exp(ln x), for the factors with a symbol in their exponent or with those of `in`."""

    def is_wanted(tree: Expr) -> bool:
        base, exponent = as_power(tree)
        wanted = setting.mentions(tree) if setting.names else value_of(exponent) is None
        return base != E and is_scalar(tree) and (wanted or isinstance(tree, t.BigProduct))

    found = [i for i, (tree, side) in enumerate(factors(expr)) if side > 0 and is_wanted(tree)]
    if found:
        whole = call("exp", call("ln", product(factors(expr)[i].tree for i in found)))
        yield with_factors(expr, dict.fromkeys(found, ONE) | {found[0]: whole})
    elif setting.asked and is_scalar(expr) and not isinstance(expr, t.Relation):
        yield call("exp", call("ln", expr))


def log_of_exp(expr: t.Function, _: Setting) -> Rewrites:
    """ln exp(x) = x"""
    if (inner := argument_of("ln", expr)) and (exponent := argument_of("exp", inner)):
        yield exponent


def log_of_product(expr: t.Function, _: Setting) -> Rewrites:
    """ln(ab) = ln a + ln b"""
    inner = argument_of("ln", expr)
    if isinstance(inner, t.BigProduct):
        yield t.Sum(inner.variable, call("ln", inner.body), inner.lower, inner.upper)
    elif isinstance(inner, t.Product) and all(map(is_scalar, inner.factors)):
        yield add(call("ln", factor) for factor in inner.factors)
        named = [factor for factor in inner.factors if free_names(factor)]
        if named and len(numbers := [f for f in inner.factors if f not in named]) > 1:  # as in 2 pi
            yield add(call("ln", factor) for factor in (product(numbers), *named))


def log_of_quotient(expr: t.Function, _: Setting) -> Rewrites:
    """ln(a/b) = ln a - ln b"""
    if isinstance(inner := argument_of("ln", expr), t.Quotient):
        top = ZERO if inner.numerator == ONE else call("ln", inner.numerator)
        yield add([top, negate(call("ln", inner.denominator))])


def log_of_power(expr: t.Function, _: Setting) -> Rewrites:
    """ln x^a = a ln x"""
    if inner := argument_of("ln", expr):
        base, exponent = as_power(inner)
        if base is not inner and base != E:
            yield product([exponent, call("ln", base)])


def merge_logs(expr: Expr, _: Setting) -> Rewrites:
    """c ln a - c ln b = c ln(a/b)"""
    if isinstance(expr, t.Sum):
        if inner := argument_of("ln", expr.body):
            yield call("ln", t.BigProduct(*replace(expr, body=inner).parts))
        return
    groups: dict[int, list[tuple[int, Expr, Expr]]] = {}
    for position, term in enumerate(terms(expr)):
        if found := _logarithm_in(term):
            size = found[1] if sign_of(found[1]) > 0 else negate(found[1])
            groups.setdefault(key(size), []).append((position, *found))
    for group in (group for group in groups.values() if len(group) > 1):
        weight = max((weight for _, _, weight in group), key=sign_of)
        top, bottom = (
            product(x for _, x, own in group if (sign_of(own) == sign_of(weight)) == above)
            for above in (True, False)
        )
        merged = product([weight, call("ln", quotient(top, bottom))])
        is_stacked = bottom != ONE and any(side < 0 for _, side in factors(product([top, bottom])))
        result = gathered(expr, [position for position, _, _ in group], merged)
        yield Rewrite(result, oddness=float(is_stacked))  # a fraction in a fraction is hard to read
