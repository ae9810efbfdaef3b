"""Expanding, collecting and factoring."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from itertools import product as choices
from math import factorial, gcd, lcm, prod

from gyokan.check.moves.likeness import collected, key
from gyokan.check.moves.move import Rewrite, Rewrites, Setting
from gyokan.check.moves.parts import map_operands, operands
from gyokan.check.moves.rules.powers import merged_powers
from gyokan.check.moves.terms import (
    Factor,
    add,
    argument_of,
    arranged,
    as_power,
    coefficient,
    decluttered,
    factors,
    gathered,
    matrices_in,
    negate,
    opposite,
    power,
    product,
    rational,
    scaled,
    symbolic_factors,
    terms,
    times,
    value_of,
    with_factors,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import cached_on_node, free_names
from gyokan.notation.tree import ONE, Expr

_MOST_TERMS = 18


def _sums_in(expr: Expr) -> list[int]:
    found = enumerate(factors(expr))
    return [position for position, (tree, side) in found if side > 0 and isinstance(tree, t.Add)]


def _distributed(expr: Expr, positions: Sequence[int]) -> Expr:
    if isinstance(expr, t.Negate) and isinstance(expr.operand, t.Add):
        return opposite(expr.operand)
    picks = choices(*(terms(factors(expr)[position].tree) for position in positions))
    each = (times(with_factors(expr, dict(zip(positions, pick, strict=True)))) for pick in picks)
    return add(merged_powers(term, plain=True) for term in each)


def _is_fraction(expr: Expr) -> bool:
    expr = expr.operand if isinstance(expr, t.Negate) else expr
    return isinstance(expr, t.Quotient) and isinstance(expr.numerator, t.Add)


def expand(expr: Expr, _: Setting) -> Rewrites:
    """a(b + c) = ab + ac"""
    positions = [] if _is_fraction(expr) else _sums_in(expr)
    sizes = [len(terms(factors(expr)[position].tree)) for position in positions]
    if len(positions) > 1 and prod(sizes) <= _MOST_TERMS:
        yield _distributed(expr, positions)
    yield from (_distributed(expr, [position]) for position in reversed(positions))


def split_fraction(expr: Expr, _: Setting) -> Rewrites:
    """(a + b)/c = a/c + b/c"""
    if _is_fraction(expr):
        yield _distributed(expr, [0])


def expand_power(expr: t.Power, _: Setting | None = None) -> Iterator[Expr]:
    """(a + b)^2 = a^2 + 2ab + b^2"""
    degree = value_of(expr.exponent)
    if degree not in (2, 3, 4):
        return
    if not is_scalar(expr):
        yield product([expr.base] * int(degree))
    elif isinstance(expr.base, t.Add) and len(expr.base.terms) * degree <= 10:
        items, result = expr.base.terms, []
        for pick in combinations_with_replacement(range(len(items)), int(degree)):
            counts = {position: pick.count(position) for position in pick}
            ways = factorial(int(degree)) // prod(map(factorial, counts.values()))
            raised = [_raised(items[position], n) for position, n in counts.items()]
            result.append(times(t.number(ways), *raised))
        yield add(result)


def _raised(term: Expr, degree: int) -> Expr:
    if not all(is_scalar(tree) for tree, _ in factors(term)):
        size = power(arranged(1, symbolic_factors(term)), t.number(degree))
        return times(rational(coefficient(term) ** degree), size)
    powers = [(*as_power(tree), side) for tree, side in symbolic_factors(term)]
    raised = [Factor(power(base, scaled(n, degree)), side) for base, n, side in powers]
    return term if degree == 1 else arranged(coefficient(term) ** degree, raised)


def squared(expr: Expr) -> Expr:
    return power(expr, t.TWO) if isinstance(expr, t.Add) else _raised(expr, 2)


def arithmetic(expr: Expr, _: Setting) -> Rewrites:
    """2 * 3/4 = 3/2, and a/(b/c) = ac/b."""
    yield decluttered(expr)


def collect(expr: t.Add, _: Setting) -> Rewrites:
    """2a + 3a = 5a"""
    if (result := collected(expr)) is not expr:
        yield result


@cached_on_node
def worked_out(expr: Expr) -> Expr:
    """With its arithmetic multiplied out and collected, as for an index or an exponent."""
    if not isinstance(expr, t.Add | t.Product | t.Quotient | t.Negate | t.Power):
        return expr
    expr = map_operands(expr, worked_out)
    if isinstance(expr, t.Add):
        return collected(expr)
    if isinstance(expr, t.Power):
        return collected(next(expand_power(expr), expr))
    positions = _sums_in(expr)
    if not positions or prod(len(terms(operands(expr)[p])) for p in positions) > _MOST_TERMS:
        return merged_powers(times(expr), plain=True)
    return collected(_distributed(expr, positions))


def by_degree(expr: Expr, variable: Expr) -> dict[int, Expr] | None:
    """The coefficients of a polynomial in a scalar; None if it is not one."""
    assert isinstance(variable, t.Symbol)
    found: dict[int, list[Expr]] = {}
    for term in terms(worked_out(expr)):
        degree, rest = Fraction(0), []
        for factor in symbolic_factors(term):
            base, exponent = as_power(factor.tree)
            if base == variable and (value := value_of(exponent)) is not None:
                degree += value * factor.side
            elif variable.name in free_names(factor.tree):
                return None
            else:
                rest.append(factor)
        if degree < 0 or degree.denominator > 1:
            return None
        found.setdefault(int(degree), []).append(arranged(coefficient(term), rest))
    return {degree: add(items) for degree, items in found.items()}


def _shares(term: Expr) -> dict[tuple[int, int], tuple[Expr, Fraction]]:
    """Each scalar factor's base and numerical exponent, by the base's key and its side."""
    found = {}
    for tree, side in symbolic_factors(term):
        base, exponent = as_power(tree)
        value = value_of(exponent)
        if value is None or value.denominator > 1 or value < 0:
            base, value = tree, Fraction(1)
        if is_scalar(tree):
            found[key(base), side] = base, value
    return found


def _common_number(group: Sequence[Expr]) -> Fraction:
    numbers = [coefficient(term) for term in group]
    bottoms = [number.denominator for number in numbers]
    size = Fraction(
        gcd(*(n.numerator for n in numbers)) or 1, lcm(*bottoms) if min(bottoms) > 1 else 1
    )
    return -size if numbers[0] < 0 else size


def _taken_out(group: Sequence[Expr], common: Sequence[Factor], number: Fraction) -> Expr:
    undone = arranged(1 / number, [Factor(tree, -side) for tree, side in common])
    inside = add(merged_powers(times(term, undone)) for term in group)
    outside = arranged(number, common)
    if argument_of("ln", outside):  # which would seem to take in a bracket after it
        return product([inside, outside])
    return product([outside, inside])


def factor_out(expr: t.Add, setting: Setting) -> Rewrites:
    """ab + ac = a(b + c), among all the terms or those that share a factor."""
    shares = [_shares(term) for term in expr.terms]
    holders: dict[tuple[int, int], list[int]] = {}
    for position, share in enumerate(shares):
        for name in share:
            holders.setdefault(name, []).append(position)
    groups = dict.fromkeys(tuple(found) for found in holders.values() if len(found) > 1)
    for members in sorted(groups, key=len, reverse=True):
        group = [expr.terms[position] for position in members]
        common = []
        for name, (base, _) in shares[members[0]].items():
            if set(members) <= set(holders[name]):
                least = min(shares[position][name][1] for position in members)
                common.append(Factor(power(base, rational(least)), name[1]))
        if setting.asked and setting.names:
            common = [factor for factor in common if setting.mentions(factor.tree)]
        if common:
            whole = _taken_out(group, common, _common_number(group))
            yield Rewrite(gathered(expr, members, whole), arranged(1, common))
    yield from _matrix_factors(expr)
    if (number := _common_number(expr.terms)) not in (1, -1):
        yield Rewrite(_taken_out(expr.terms, [], number), rational(number))


def _matrix_factors(expr: t.Add) -> Rewrites:
    """A matrix comes out on the side where it stands."""
    for end in (0, -1):
        holders: dict[int, list[tuple[int, int]]] = {}
        for position, term in enumerate(expr.terms):
            matrices = matrices_in(term)
            if matrices:
                shared = factors(term)[matrices[end]].tree
                holders.setdefault(key(shared), []).append((position, matrices[end]))
        for found in (found for found in holders.values() if len(found) > 1):
            shared = factors(expr.terms[found[0][0]])[found[0][1]].tree
            rests = [with_factors(expr.terms[position], {at: ONE}) for position, at in found]
            if not all(map(is_scalar, rests)):
                unit = t.Identity(shape_of(shared)[end + 1])
                rests = [product([rest, unit]) if is_scalar(rest) else rest for rest in rests]
            if len({shape_of(rest) for rest in rests}) == 1:
                negative = coefficient(rests[0]) < 0
                inside = add(map(negate, rests)) if negative else add(rests)
                whole = product([shared, inside] if end == 0 else [inside, shared])
                members = [position for position, _ in found]
                yield Rewrite(gathered(expr, members, negate(whole) if negative else whole), shared)
