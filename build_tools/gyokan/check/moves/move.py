"""What a move is, and what it may know of the place where it is made."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gyokan.check.moves.parts import with_operands
from gyokan.check.moves.terms import PRODUCTS, bare, is_zero, matrix_run, trees_at, with_factors
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.scope import Definition, Scope
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import Expr

if TYPE_CHECKING:
    from gyokan.check.moves.replacements import Replacement


@dataclass(frozen=True)
class Rewrite:
    """`about` is what the reason speaks of. `uses` holds the LaTeX of each equation behind it.

    An inexact rewrite stands in the step's own relation, such as `\\propto`, and not in `=`.
    With the `heading` 1 it can only follow the line, and with -1 only come before it.
    `oddness` is how much harder than a plain move it is to follow.
    """

    tree: Expr
    about: Expr | None = None
    uses: tuple[str, ...] = ()
    exact: bool = True
    oddness: float = 0
    heading: int = 0


Rewrites = Iterable[Expr | Rewrite]


@dataclass(frozen=True, eq=False)
class Setting:
    """`names` are those of a line's `in`, and `relation` is the sign of the step's `Joint`.

    A move that an author `asked` for by name is made even where a search would not try it.
    """

    scope: Scope
    names: tuple[str, ...] = ()
    relation: str = "="
    replacements: tuple["Replacement", ...] = ()
    asked: bool = False

    @cached_property
    def declared(self) -> dict[str, Declaration]:
        return self.scope.declarations()

    @cached_property
    def definitions(self) -> list[Definition]:
        layers = (layer.meanings.values() for layer in self.scope.layers())
        found = (meaning for layer in layers for meanings in layer for meaning in meanings)
        return [meaning for meaning in found if isinstance(meaning, Definition)]

    @cached_property
    def random(self) -> frozenset[str]:
        return frozenset(name for name, found in self.declared.items() if found.kind == "random")

    def is_symmetric(self, expr: Expr) -> bool:
        match expr:
            case t.Symbol(name):
                return getattr(self.declared.get(name), "kind", "") in ("symmetric", "definite")
            case t.Inverse(inner) | t.Negate(inner) | t.Quotient(inner) | t.Sum(_, inner):
                return self.is_symmetric(inner)
            case t.Add(terms):
                return all(map(self.is_symmetric, terms))
            case t.Product(factors):
                word = [factor for factor in factors if not is_scalar(factor)]
                return all(
                    t.Transpose(a) == b or a == t.Transpose(b) or (a == b and self.is_symmetric(a))
                    for a, b in zip(word, reversed(word), strict=True)
                )
            case t.Named():
                return bool(expr.name) and self.is_symmetric(bare(expr.meaning))
        return isinstance(expr, t.Identity | t.Diagonal)

    def transposed(self, expr: Expr) -> Expr:
        """With the transpose taken into a product, and gone where it changes nothing."""
        if is_scalar(expr) or self.is_symmetric(expr):
            return expr
        if isinstance(expr, t.Transpose):
            return expr.operand
        if isinstance(expr, t.Filled) and is_zero(expr):
            return t.Filled(0, expr.columns, expr.rows)
        if isinstance(expr, t.Sum):
            return with_operands(expr, {0: self.transposed(expr.body)})
        if isinstance(expr, PRODUCTS):
            run = matrix_run(expr)
            turned = map(self.transposed, reversed(trees_at(expr, run)))
            return with_factors(expr, dict(zip(run, turned, strict=True)))
        return t.Transpose(expr)

    def mentions(self, expr: Expr) -> bool:
        return not free_names(expr).isdisjoint(self.names)


class Role(Enum):
    """What a search can expect of a move."""

    TIDY = "leads towards a normal form"
    SHAPE = "is undone by the tidying moves"
    LEAP = "leads to another normal form"


@dataclass(frozen=True, eq=False)
class Move:
    """`rule` gives the rewrites of one node of those kinds, the most natural first.

    `name` is what `apply` calls it, and `wording` the entry that has its reasons. A `whole` move
    is made on the whole line only.
    """

    name: str
    wording: str
    role: Role
    kinds: tuple[type[Expr], ...]
    rule: Callable[[Any, Setting], Rewrites]
    whole: bool = False
