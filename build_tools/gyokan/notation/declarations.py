"""What `let` says that a symbol is. Its bounds and other conditions are statements, kept apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from gyokan.notation.traversal import free_names, fresh_variable, substitute
from gyokan.notation.tree import ONE, Expr, ForAll, Symbol


@dataclass(frozen=True)
class IndexRange:
    """`variable` runs over the integers from `lower` to `upper`, which may use earlier indices."""

    variable: Symbol
    lower: Expr
    upper: Expr

    @property
    def support(self) -> "Support":
        return Support(self.lower, self.upper, integer=True)


def for_all(ranges: Sequence[IndexRange], statement: Expr) -> Expr:
    for index in reversed(ranges):
        variable, body = index.variable, statement
        if "#" not in variable.name:  # a symbol that becomes bound takes a bound name
            variable = fresh_variable(variable, free_names(statement))
            body = substitute(statement, {index.variable.name: variable})
        statement = ForAll(variable, body, index.lower, index.upper)
    return statement


@dataclass(frozen=True)
class Support:
    """Where a variable lives: in `values` if there are any, else between the two ends."""

    lower: Expr
    upper: Expr
    integer: bool = False
    values: tuple[Expr, ...] = ()

    @property
    def trees(self) -> tuple[Expr, ...]:
        return self.lower, self.upper, *self.values


def map_support(support: Support, values: Mapping[str, Expr]) -> Support:
    lower, upper, *members = (substitute(tree, values) for tree in support.trees)
    return Support(lower, upper, support.integer, tuple(members))


@dataclass(frozen=True)
class Law:
    """A density, or a mass function on a discrete support, as a core tree in `variable`."""

    variable: Symbol
    density: Expr
    support: Support


@dataclass(frozen=True)
class Declaration:
    """One symbol or family. Every tree in it is a core tree.

    A `random` symbol has all moments. The members of a family with a `law` are independent, and
    the law may use the family's indices. Other random symbols are independent only where an
    `Independent` condition says so, and a condition on one's value holds for every outcome.
    """

    name: str
    kind: Literal["real", "integer", "symmetric", "definite", "random", "function", "density"]
    rows: Expr = ONE
    columns: Expr = ONE
    ranges: tuple[IndexRange, ...] = ()
    law: Law | None = None
    # Of a function, the shapes of its arguments; of a density, its variables.
    parameters: tuple[Symbol, ...] = ()
    # Of a density, where each variable lives.
    supports: tuple[Support, ...] = ()
