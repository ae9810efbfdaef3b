"""Forgetting that a matrix is diagonal, which the identities of inverses need not know."""

from collections.abc import Callable
from dataclasses import replace

from gyokan.check.claim import Claim
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.shapes import shape_of
from gyokan.notation.traversal import free_names, map_children, walk
from gyokan.notation.tree import Expr


def without_diagonals(claim: Claim, shown: Callable[[Claim], object]) -> Claim | None:
    """A more general claim, with a symbol for each diagonal matrix."""
    nodes = [node for root in (claim.goal, *claim.conditions, *claim.lemmas) for node in walk(root)]
    if not any(isinstance(node, t.Inverse | t.Determinant) for node in nodes):
        return None
    # These ask what a matrix depends on, which a new symbol would hide.
    if any(
        isinstance(n, t.Derivative | t.Proportional | t.UpToConstant | t.Expectation) for n in nodes
    ):
        return None
    declared = {declaration.name for declaration in claim.declarations}
    symbols: dict[Expr, t.Symbol] = {}
    declarations = list(claim.declarations)
    for node in dict.fromkeys(node for node in walk(claim.goal) if isinstance(node, t.Diagonal)):
        if free_names(node) <= declared and shown(replace(claim, goal=t.Is("defined", node))):
            definite = shown(replace(claim, goal=t.Is("definite", node)))
            symbols[node] = t.Symbol(f"diagonal@{len(symbols)}", (), *shape_of(node))
            declarations.append(
                Declaration(
                    symbols[node].name, "definite" if definite else "symmetric", *shape_of(node)
                )
            )
    if not symbols:
        return None

    def changed(expr: Expr) -> Expr:
        return symbols.get(expr) or map_children(expr, changed)

    conditions, lemmas = tuple(map(changed, claim.conditions)), tuple(map(changed, claim.lemmas))
    return Claim(tuple(declarations), conditions, changed(claim.goal), lemmas)
