"""Claims about random variables for which the variables that can be drawn are too few."""

from collections.abc import Iterator

from gyokan.check.claim import Claim
from gyokan.check.probe.evaluation.breaks import breaks, is_positive
from gyokan.check.probe.evaluation.structure import Names, is_conditional
from gyokan.notation import tree as t
from gyokan.notation.traversal import children, free_in, free_names, walk
from gyokan.notation.tree import Expr

_MOST_COUPLED = 3


def of_chance(claim: Claim) -> str:
    """Why the points tried say too little, or nothing."""
    goal = claim.goal
    if not any(each.kind == "random" for each in claim.declarations):
        return ""
    if isinstance(goal, t.Relation) and goal.operator in ("<", ">"):
        return "a strict bound may fail only for degenerate random variables"
    if _rests_on_dependence(claim):
        return "variables with given laws can be dependent in more ways than can be tried"
    sampled = frozenset(
        each.name for each in claim.declarations if each.law and not each.law.support.values
    )
    if any(_turns_on(node, sampled) for node in _outside_means(goal)):
        return "a variable with a law was tried at a few of its values only"
    return ""


def _rests_on_dependence(claim: Claim) -> bool:
    """Variables with laws are drawn independent or slightly coupled, and the solver moves neither.

    That is enough to break a plain equation between means that needs independence, and no more.
    """
    random = frozenset(each.name for each in claim.declarations if each.kind == "random")
    stated = [n for each in claim.conditions for n in walk(each) if isinstance(n, t.Independent)]
    ties = [
        each
        for each in claim.conditions
        if len(free_names(each) & random) > 1 and not any(node in stated for node in walk(each))
    ]
    names = free_in([claim.goal, *ties]) & random
    laws = {each.name: each.law for each in claim.declarations if each.law and each.name in names}
    mutual = ({symbol.name for symbol in each.symbols if not symbol.indices} for each in stated)
    if not laws or len(names) < 2 or any(names <= group for group in mutual):
        return False
    parents = {name: free_names(law.density) & random for name, law in laws.items()}
    if any(parents.values()):  # then none is coupled, but a child's law says how it depends
        roots = {name for name in names if not parents.get(name)}
        return len(roots) > 1 and not any(roots <= free_names(each) for each in stated)
    is_equation = isinstance(claim.goal, t.Relation) and claim.goal.operator == "="
    is_plain = is_equation and not ties and not is_conditional(claim.goal)
    return not is_plain or len(names) > _MOST_COUPLED


def _outside_means(expr: Expr) -> Iterator[Expr]:
    if not isinstance(expr, t.Expectation):
        yield expr
        for child in children(expr):
            yield from _outside_means(child)


def _turns_on(node: Expr, names: Names) -> bool:
    """Whether the node changes its course with the sign of something that those names move."""
    if isinstance(node, t.Relation) and node.operator == "=":
        return False
    parts = (
        part for expr in breaks(node) if not is_positive(expr) for part in _outside_means(expr)
    )
    return any(isinstance(part, t.Symbol) and part.name in names for part in parts)
