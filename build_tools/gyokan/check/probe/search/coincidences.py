"""Places where a claim fails only because two things happen to agree, as statements to make true.

No division or branch marks them: a coefficient vanishes under a limit, two waves have the same
frequency, or every square in a sum is zero at once.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeGuard

from gyokan.check.claim import Claim
from gyokan.check.probe.evaluation.breaks import is_positive
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.structure import calls, depends, infinite_side, is_endless
from gyokan.check.probe.sampling.settling import Target
from gyokan.check.probe.search.edges import Targets, declared_names, positive_names
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import children, free_names, substitute, walk
from gyokan.notation.tree import Expr

_MINUS_ONE = t.Negate(t.ONE)


def coincidences(claim: Claim) -> list[Targets]:
    declared, positive = declared_names(claim), positive_names(claim)

    def zeros(exprs: list[Expr]) -> Targets:
        usable = (x for x in exprs if is_scalar(x) and frozenset() < free_names(x) <= declared)
        return tuple(Target(t.Relation("=", x, t.ZERO)) for x in dict.fromkeys(usable))

    nodes = list(walk(claim.goal))
    binders = [node for node in nodes if isinstance(node, t.Limit | t.Integral | t.Sum)]
    gaps = [gap for binder in binders for gap in _resonances(binder)]
    gaps += [gap for binder in binders if is_endless(binder) for gap in _thresholds(binder)]
    gaps += [gap for binder in binders if _runs_to_infinity(binder) for gap in _races(binder)]
    found: list[Targets] = [(target,) for target in zeros(gaps)]
    # 0^0 is 1, unlike the other powers of zero.
    powers = [n for n in nodes if isinstance(n, t.Power) and free_names(n.exponent)]
    found += [zeros([n.base, n.exponent]) for n in powers if not is_positive(n.base, positive)]
    if any(isinstance(node, t.Relation) and node.operator != "=" for node in nodes):
        bases = zeros([node.base for node in nodes if _is_even_power(node)])
        found += [bases, *combinations(bases[:5], 2), *((base,) for base in bases)]
    return list(dict.fromkeys(filter(None, found)))


def _is_even_power(node: Expr) -> TypeGuard[t.Power]:
    return isinstance(node, t.Power) and (whole_number(node.exponent) or 1) % 2 == 0


def _runs_to_infinity(node: Expr) -> bool:
    return isinstance(node, t.Limit) and bool(infinite_side(node.target))


def _slope(line: Expr, name: str) -> Expr:
    return t.difference(substitute(line, {name: t.ONE}), substitute(line, {name: t.ZERO}))


def _races(binder: t.Binder) -> Iterator[Expr]:
    """Terms whose growth cancels; two powers that grow alike; a product of powers that is level."""
    name = binder.variable.name
    names = frozenset([name])
    ratios: dict[Expr, Expr] = {}
    for node in walk(binder.body):
        if isinstance(node, t.Add) and is_scalar(node) and degree(node, names) == 1:
            yield _slope(node, name)
        elif isinstance(node, t.Power) and is_scalar(node) and not depends(node.base, names):
            if depends(node.exponent, names):
                ratios[node] = t.Power(node.base, _slope(node.exponent, name))
    for first, second in combinations(list(ratios.values())[:4], 2):
        yield t.difference(first, second)
    for node in walk(binder.body):
        factors = tuple(ratios[x] for x in children(node) if x in ratios)
        if isinstance(node, t.Product) and len(factors) > 1:
            yield t.difference(t.Product(factors), t.ONE)


def _resonances(binder: t.Binder) -> Iterator[Expr]:
    """Each frequency, and the sum and the difference of each two."""
    name = binder.variable.name
    phases = [
        node.arguments[0]
        for node in calls(binder.body, "sin", "cos")
        if is_scalar(binder.variable) and degree(node.arguments[0], frozenset([name])) == 1
    ]
    rates = [_slope(phase, name) for phase in dict.fromkeys(phases)]
    yield from rates
    for first, second in combinations(rates[:4], 2):
        yield from (t.difference(first, second), t.Add((first, second)))


def _thresholds(binder: t.Binder) -> Iterator[Expr]:
    """A coefficient at 0; a power's base or exponent at 1 or -1, where convergence ends."""
    names = frozenset([binder.variable.name])
    for node in walk(binder.body):
        if not depends(node, names):
            continue
        for part in children(node):
            if depends(part, names) or not is_scalar(part):
                continue
            if not isinstance(part, t.Symbol):
                yield part.base if _is_even_power(part) else part
            if isinstance(node, t.Power):
                yield from (t.difference(part, end) for end in (t.ONE, _MINUS_ONE))
