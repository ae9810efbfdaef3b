"""The marginals and conditionals of an arbitrary density, and integrals over its variables."""

from collections.abc import Callable, Sequence

from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.scope import Scope
from gyokan.notation.syntax import operators
from gyokan.notation.traversal import fresh_variable, plain_name
from gyokan.notation.tree import Expr


def densities_in(scope: Scope) -> list[Declaration]:
    visible = [meaning for meanings in scope.visible().values() for meaning in meanings]
    return [d for d in visible if isinstance(d, Declaration) and d.kind == "density"]


def variables_of(density: Declaration) -> list[str]:
    return [plain_name(parameter.name) for parameter in density.parameters]


def conditional(density: Declaration, joint: dict[str, Expr], given: dict[str, Expr]) -> Expr:
    """The marginal of the variables in `joint`, over that of those in `given`."""
    top, bottom = (
        t.Marginal(density.name, tuple(map(values.get, variables_of(density))))
        for values in (joint, given)
    )
    return t.Quotient(top, bottom) if given else top


def integrated(
    density: Declaration,
    names: Sequence[str],
    taken: frozenset[str],
    integrand: Callable[[dict[str, Expr]], Expr],
) -> Expr:
    """Summed or integrated over those of the density's variables."""
    positions = [variables_of(density).index(name) for name in names]
    bound = [fresh_variable(density.parameters[i], taken) for i in positions]
    body = integrand(dict(zip(names, bound, strict=True)))
    for variable, position in reversed(list(zip(bound, positions, strict=True))):
        body = operators.over(variable, density.supports[position], body)
    return body
