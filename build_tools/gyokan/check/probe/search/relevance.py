"""Splitting a claim into groups of symbols that have nothing to do with each other."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from gyokan.check.claim import Claim
from gyokan.check.posing import depends_on
from gyokan.check.probe.evaluation.structure import Names
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_in, free_names, substitute, walk


def _reaching(claim: Claim, start: Names) -> Claim:
    """What those names need, and all that a condition ties to them."""
    needs = {each.name: depends_on(each) for each in claim.declarations}
    names, size = set(start), -1
    while size < len(names):
        size = len(names)
        for name in reversed(needs):
            if name in names:
                names |= needs[name] & needs.keys()
        for condition in claim.conditions:
            if not names.isdisjoint(free_names(condition)):
                names |= free_names(condition)
    declarations = tuple(each for each in claim.declarations if each.name in names)
    conditions = tuple(c for c in claim.conditions if not names.isdisjoint(free_names(c)))
    return Claim(declarations, conditions, claim.goal)


def _without_defined_variables(claim: Claim) -> Claim:
    """Write out each random symbol that has no law and that a condition equates to something."""
    free = {d.name for d in claim.declarations if d.kind == "random" and not d.law and not d.ranges}
    for condition in claim.conditions if free else ():
        nodes = (n for n in walk(condition) if isinstance(n, t.Independent))
        free -= free_in(nodes)
    free -= free_in(d.law.density for d in claim.declarations if d.law)
    for condition in claim.conditions if free else ():
        if isinstance(condition, t.Relation) and condition.operator == "=":
            for symbol, value in permutations((condition.left, condition.right)):
                if isinstance(symbol, t.Symbol) and symbol.name in free - free_names(value):
                    change = partial(substitute, values={symbol.name: value})
                    rest = [change(each) for each in claim.conditions if each is not condition]
                    others = tuple(each for each in claim.declarations if each.name != symbol.name)
                    simpler = Claim(others, (*rest, t.Is("defined", value)), change(claim.goal))
                    return _without_defined_variables(simpler)
    return claim


def relevant_part(claim: Claim) -> Claim:
    """Without what cannot bear on the goal, so long as the conditions can be met at all."""
    claim = _without_defined_variables(claim)
    return _reaching(claim, free_names(claim.goal))


def separate_parts(claim: Claim) -> Iterator[Claim]:
    """Claims whose conditions can all be met if and only if this one's can."""
    claim = _without_defined_variables(claim)
    if closed := tuple(each for each in claim.conditions if not free_names(each)):
        yield Claim((), closed, t.TRUE)
    # A shared size ties symbols together, though no condition may mention it.
    groups: list[set[str]] = []
    declared = {each.name for each in claim.declarations}
    links = [{each.name} | (depends_on(each) & declared) for each in claim.declarations]
    for link in links + [set(free_names(each)) for each in claim.conditions]:
        joined = link.union(*(group for group in groups if not group.isdisjoint(link)))
        groups = [group for group in groups if group.isdisjoint(link)] + [joined] * bool(link)
    for group in groups:
        yield _reaching(claim, frozenset(group))
