"""Cuts a claim down to the symbols and conditions that bear on its goal."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from gyokan.check.claim import Claim
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.definitions import extent_of
from gyokan.notation.traversal import free_in, free_names
from gyokan.notation.tree import Expr


def depends_on(declaration: Declaration) -> frozenset[str]:
    trees = extent_of(declaration)
    if law := declaration.law:
        trees += [law.density, *law.support.trees]
    return free_in(trees)


def pose(
    declared: Mapping[str, Declaration],
    conditions: Sequence[Expr],
    goal: Expr,
    also: Iterable[str] = (),
) -> Claim:
    """What shares no symbol with the goal, even at several removes, cannot change its truth."""
    named = goal.names if isinstance(goal, t.Proportional | t.UpToConstant) else ()
    pending = [*free_names(goal), *named, *also]
    needed: set[str] = set()
    neighbours: dict[str, list[str]] = defaultdict(list)
    for names in map(free_names, conditions):
        for name in names:
            neighbours[name] += names
    while pending:
        name = pending.pop()
        if name in needed or name not in declared:
            continue
        needed.add(name)
        pending += depends_on(declared[name])
        pending += neighbours[name]
    kept = (c for c in conditions if free_names(c) & needed or not free_names(c))
    declarations = tuple(found for name, found in declared.items() if name in needed)
    return Claim(declarations, tuple(dict.fromkeys(kept)), goal)


def declared_in(claim: Claim) -> dict[str, Declaration]:
    return {declaration.name: declaration for declaration in claim.declarations}


def restated(claim: Claim, goal: Expr, *more: Expr) -> Claim:
    """Another goal at the same points, perhaps under more conditions."""
    return pose(declared_in(claim), (*claim.conditions, *more), goal)


def independent_parts(claim: Claim) -> list[Claim]:
    """The conditions, in groups that share no symbol."""
    declared, parts, seen = declared_in(claim), [], set[str]()
    for name in reversed(declared):
        if name not in seen:
            parts.append(pose(declared, claim.conditions, t.TRUE, [name]))
            seen |= declared_in(parts[-1]).keys()
    return parts or [Claim((), claim.conditions, t.TRUE)]
