"""The places that a random draw would miss, as statements to make true."""

from collections.abc import Iterator
from fractions import Fraction

from gyokan.check.claim import Claim
from gyokan.check.probe.evaluation.breaks import breaks, is_positive, nodes_in_ranges
from gyokan.check.probe.sampling.bounds import Ranges, bounds_in, conjuncts
from gyokan.check.probe.sampling.settling import Target
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_in, free_names, walk
from gyokan.notation.tree import Comparison, Expr

Targets = tuple[Target, ...]

_OPPOSITE: dict[str, tuple[Comparison, ...]] = {
    "=": ("<", ">"),
    "!=": ("=",),
    "<": (">", "="),
    "<=": (">",),
    ">": ("<", "="),
    ">=": ("<",),
}


def _target(statement: Expr, ranges: Ranges, declared: frozenset[str]) -> Iterator[Target]:
    """The statement as a target, if it speaks of the point and of no variable of an integral."""
    needed: list[t.Ranged] = []
    names = free_names(statement)
    for each in reversed(ranges):
        if each.variable.name in names:
            needed.insert(0, each)
            names = names - {each.variable.name} | free_in((each.lower, each.upper))
    if names and names <= declared:
        yield Target(statement, tuple(needed))


def declared_names(claim: Claim) -> frozenset[str]:
    return frozenset(each.name for each in claim.declarations)


def positive_names(claim: Claim) -> frozenset[str]:
    names = {each.name for each in claim.declarations if each.kind == "definite"}
    ranges_of = {each.name: each.ranges for each in claim.declarations}
    for condition in claim.conditions:
        for bound in (bound for part in conjuncts(condition) for bound in bounds_in(*part)):
            covered = [(each.lower, each.upper) for each in bound.ranges]
            whole = [(each.lower, each.upper) for each in ranges_of.get(bound.symbol.name, ())]
            above = bound.operator in (">", ">=") and is_positive(bound.others[0])
            above |= bound.operator == ">" and bound.others == (t.ZERO,)
            if above and bound.subject is bound.symbol and covered == whole:
                names.add(bound.symbol.name)
    return frozenset(names)


def break_targets(claim: Claim) -> list[Target]:
    """Zeros of what the goal divides by or takes a root, a logarithm or a branch of; each side."""
    declared, positive, found = declared_names(claim), positive_names(claim), list[Target]()
    for node, ranges in nodes_in_ranges(claim.goal):
        if isinstance(node, t.Relation) and node in (claim.goal, *claim.goal.parts):
            continue
        only_zero = isinstance(node, t.Quotient | t.Inverse) or (
            isinstance(node, t.Power) and whole_number(node.exponent) is not None
        )
        for expr in breaks(node):
            if is_scalar(expr) and not is_positive(expr, positive):
                operators: tuple[Comparison, ...] = ("=",) if only_zero else ("=", "<", ">")
                for operator in operators:
                    found += _target(t.Relation(operator, expr, t.ZERO), ranges, declared)
    return list(dict.fromkeys(found))


def boundary_targets(claim: Claim) -> list[Target]:
    """Equality in the conditions that allow it, and each alternative of those that have some."""
    declared, found = declared_names(claim), list[Target]()
    for condition in claim.conditions:
        for statement, ranges in conjuncts(condition):
            if isinstance(statement, t.Relation) and statement.operator in ("<=", ">="):
                found += _target(t.Relation("=", statement.left, statement.right), ranges, declared)
            elif isinstance(statement, t.Or) and not ranges:
                for option in statement.statements:
                    found += _target(option, ranges, declared)
    return list(dict.fromkeys(found))


def _violations(statement: Expr, declared: frozenset[str]) -> list[Target]:
    """Ways for the statement to be false, other than by being undefined."""
    found: list[Target] = []
    for part, ranges in conjuncts(statement):
        if isinstance(part, t.Relation) and (is_scalar(part.left) or part.operator == "!="):
            for operator in _OPPOSITE[part.operator]:
                found += _target(t.Relation(operator, part.left, part.right), ranges, declared)
        elif isinstance(part, t.Or):
            found += [way for option in part.statements for way in _violations(option, declared)]
    return found


def suppositions(goal: Expr) -> list[Targets]:
    """What must be true at a point for the goal to say anything there."""
    if isinstance(goal, t.Iff):
        return [(Target(goal.left),), (Target(goal.right),)]
    return [(Target(goal.left),)] if isinstance(goal, t.Implies) else [()]


def refuting_targets(claim: Claim) -> list[Targets]:
    """Aims that go straight for a counterexample, where random points are unlikely to."""
    goal, declared = claim.goal, declared_names(claim)
    if not isinstance(goal, t.Iff | t.Implies):
        plain = isinstance(goal, t.Relation) and goal.operator == "="
        return [] if plain else [(way,) for way in _violations(goal, declared)]
    pairs = [(goal.left, goal.right), (goal.right, goal.left)][: 1 + isinstance(goal, t.Iff)]
    found: list[Targets] = []
    for premise, conclusion in pairs:
        found += [(Target(premise), way) for way in _violations(conclusion, declared)]
        for part, ranges in conjuncts(premise):
            if isinstance(part, t.Relation) and part.operator in ("<=", ">="):
                edge = t.Relation("=", part.left, part.right)
                found += [(way, Target(premise)) for way in _target(edge, ranges, declared)]
    return found


def literals(claim: Claim) -> list[Fraction]:
    """The numbers that the claim mentions, powers of literals among them, largest first."""
    found = set()
    for tree in (claim.goal, *claim.conditions):
        for node in walk(tree):
            if isinstance(node, t.Number):
                found.add(abs(node.value))
            elif isinstance(node, t.Power) and isinstance(node.base, t.Number) and node.base.value:
                times = whole_number(node.exponent)
                if times is not None and abs(times) <= 400 and node.base.value < 1000:
                    found.add(abs(node.base.value) ** times)
    return sorted(found - {0, 1, 2}, reverse=True)
