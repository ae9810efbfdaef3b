"""Python's operators on trees, so that a formula reads as it would on paper."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, Self, TypeVar

from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.tree import Expr


def call(name: str, *arguments: Expr) -> Expr:
    return t.Function(name, arguments)


def zero_like(expr: Expr) -> Expr:
    return t.ZERO if is_scalar(expr) else t.Filled(0, *shape_of(expr))


def matrix_product(*factors: Expr) -> Expr:
    """The core tree of a product of matrices, any of which may be of size 1."""
    matrices = tuple([factor for factor in factors if not is_scalar(factor)])
    scalars = [factor for factor in factors if is_scalar(factor)]
    return t.Product((*scalars, *([t.MatrixProduct(matrices)] if len(matrices) > 1 else matrices)))


@dataclass(frozen=True)
class Term:
    """`@` multiplies matrices, and `*` factors of which at most one is a matrix."""

    tree: Expr

    def __add__(self, other: "Term | int") -> "Term":
        return Term(t.Add((self.tree, _tree(other))))

    def __radd__(self, other: int) -> "Term":
        return Term(_tree(other)) + self

    def __neg__(self) -> "Term":
        return Term(t.Negate(self.tree))

    def __sub__(self, other: "Term | int") -> "Term":
        if isinstance(self.tree, t.Number) and isinstance(other, int):
            # So that an exponent is seen to be whole.
            return Term(t.Number(self.tree.value - other))
        return Term(t.difference(self.tree, _tree(other)))

    def __rsub__(self, other: int) -> "Term":
        return Term(_tree(other)) - self

    def __mul__(self, other: "Term | int") -> "Term":
        return Term(t.Product((self.tree, _tree(other))))

    def __rmul__(self, other: int) -> "Term":
        return Term(_tree(other)) * self

    def __matmul__(self, other: "Term") -> "Term":
        return Term(matrix_product(self.tree, other.tree))

    def __truediv__(self, other: "Term | int") -> "Term":
        return Term(t.Quotient(self.tree, _tree(other)))

    def __rtruediv__(self, other: int) -> "Term":
        return Term(_tree(other)) / self

    def __pow__(self, other: "Term | int") -> "Term":
        return Term(t.Power(self.tree, _tree(other)))


def _tree(value: Term | int) -> Expr:
    if isinstance(value, Term):
        return value.tree
    return t.number(value) if value >= 0 else t.Negate(t.number(-value))


Formula = Callable[..., Term]


class _Arithmetic(Protocol):
    def __add__(self, other: Self | int, /) -> Self: ...
    def __radd__(self, other: int, /) -> Self: ...
    def __sub__(self, other: Self | int, /) -> Self: ...
    def __rsub__(self, other: int, /) -> Self: ...
    def __mul__(self, other: Self | int, /) -> Self: ...
    def __pow__(self, other: int, /) -> Self: ...


# A formula that only adds and multiplies takes the prover's polynomials as well as terms.
Ring = TypeVar("Ring", bound=_Arithmetic)


def function(name: str) -> Formula:
    return lambda *arguments: Term(call(name, *map(_tree, arguments)))


def operation(kind: Callable[[Expr], Expr]) -> Callable[[Term], Term]:
    return lambda matrix: Term(kind(matrix.tree))


PI = Term(t.Constant("pi"))
exp, ln, sqrt, sin, cos = map(function, ("exp", "ln", "sqrt", "sin", "cos"))
gamma, factorial, absolute = map(function, ("gamma", "factorial", "abs"))
inverse, transpose, trace = map(operation, (t.Inverse, t.Transpose, t.Trace))


def tree_of(formula: Formula, *arguments: Expr) -> Expr:
    """A core tree, if the arguments are."""
    return formula(*map(Term, arguments)).tree


@cache
def pattern_of(formula: Formula, count: int, **choices: int | str) -> Expr:
    """The formula's tree, in which each argument is a symbol named by its position."""
    return formula(*[Term(t.Symbol(str(place))) for place in range(count)], **choices).tree
