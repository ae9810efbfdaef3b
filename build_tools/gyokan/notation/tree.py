"""The expression tree: immutable, hashable, compared by structure and never by span.

The parser builds *surface* trees, which keep the author's brackets, order and defined names.
`lowering.lower` turns one into a *core* tree, which is all that the two judges ever see.

Every value is a matrix, and a scalar is one of shape 1 x 1 (see `shapes.shape_of`). Indices of
entries count from 1. A bound variable's name ends in `#n`, so no condition on a declared symbol
can be mistaken for one on it; a name that hides an outer declaration ends in `@n`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, Literal, Self, TypeVar, dataclass_transform

Span = tuple[int, int]
_Value = TypeVar("_Value")


class Once(Generic[_Value]):
    """Like `functools.cached_property`, without its lock and without a `__dict__` for each node."""

    def __init__(self, compute: Callable[[Any], _Value], name: str = "") -> None:
        self._compute, self._name = compute, name or compute.__name__

    def __get__(self, node: object, _: type) -> _Value:
        value = self._compute(node)
        setattr(node, self._name, value)
        return value


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def node(cls: type[_Value]) -> type[_Value]:
    """Frozen for the type checker only: `frozen=True` takes three times as long to build one."""
    return dataclass(eq=False, repr=False)(cls)


@node
class Expr:
    span: Span | None = field(default=None, kw_only=True)

    @Once
    def parts(self) -> tuple[Any, ...]:
        """The values of the fields that make up the structure, in order."""
        names: tuple[str, ...] = self.__match_args__
        return tuple([getattr(self, name) for name in names])

    @Once
    def _hash(self) -> int:
        return hash((type(self).__name__, self.parts))

    @Once
    def _text(self) -> str:
        return f"{type(self).__name__}{self.parts}"

    def at(self, span: Span | None) -> Self:
        """The same node, standing there."""
        return self if span == self.span else type(self)(*self.parts, span=span)

    def __repr__(self) -> str:
        return self._text

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(other) is type(self) and self._hash == other._hash and self.parts == other.parts

    def __reduce__(self) -> tuple[Any, ...]:
        # A hash of text differs between processes, so nothing cached may travel.
        return type(self), self.parts


# Atoms


@node
class Number(Expr):
    value: Fraction


def number(value: int | Fraction) -> Number:
    return Number(Fraction(value))


ZERO, ONE, TWO = number(0), number(1), number(2)


@node
class Constant(Expr):
    """`infinity` stands only as an end of a sum, product, integral or limit, perhaps negated."""

    name: Literal["e", "pi", "infinity"]


INFINITY = Constant("infinity")


@node
class Symbol(Expr):
    """A declared or bound symbol; with `indices`, one member of a declared family."""

    name: str
    indices: tuple[Expr, ...] = ()
    rows: Expr = ONE
    columns: Expr = ONE


@node
class Apply(Expr):
    """An arbitrary smooth function at its arguments; with `indices`, one of a family."""

    name: str
    arguments: tuple[Expr, ...]
    indices: tuple[Expr, ...] = ()
    rows: Expr = ONE
    columns: Expr = ONE


@node
class Marginal(Expr):
    """An arbitrary density: a value for each of its variables, or None where it is summed out."""

    name: str
    values: tuple[Expr | None, ...]


# Arithmetic


@node
class Add(Expr):
    terms: tuple[Expr, ...]


@node
class Negate(Expr):
    operand: Expr


MINUS_INFINITY = Negate(INFINITY)
ENDLESS = (MINUS_INFINITY, INFINITY)


@node
class Product(Expr):
    """In a core tree at most one factor is not a scalar."""

    factors: tuple[Expr, ...]


@node
class Quotient(Expr):
    """The denominator is a scalar."""

    numerator: Expr
    denominator: Expr


@node
class Power(Expr):
    """In a core tree the base is a scalar, and never `e`: that is the function `exp`."""

    base: Expr
    exponent: Expr


@node
class Function(Expr):
    """A built-in function of scalars. A core tree has only these names:

    exp ln sqrt abs sign floor ceil sin cos tan arcsin arccos arctan sinh cosh tanh
    arsinh arcosh artanh gamma digamma erf factorial(n) binomial(n, k) bessel_i(order, x)
    delta(i, j) max(...) min(...)

    `factorial` needs an integer from 0. `binomial` needs an integer k, is 0 for k < 0 and
    otherwise n(n-1)...(n-k+1)/k!. `gamma` and `digamma` are undefined at 0, -1, -2, ...
    """

    name: str
    arguments: tuple[Expr, ...]


@node
class Cases(Expr):
    """The value of the first condition that holds; undefined if none does."""

    conditions: tuple[Expr, ...]
    values: tuple[Expr, ...]


# Matrices


@node
class MatrixProduct(Expr):
    """Core only: two or more conformable factors, none of them a scalar."""

    factors: tuple[Expr, ...]


@node
class Transpose(Expr):
    operand: Expr


@node
class Inverse(Expr):
    """Core only."""

    operand: Expr


@node
class Determinant(Expr):
    operand: Expr


@node
class Trace(Expr):
    operand: Expr


@node
class Diagonal(Expr):
    """The diagonal matrix made of a column."""

    operand: Expr


@node
class Entry(Expr):
    """One entry; that of a column vector has `column` 1."""

    operand: Expr
    row: Expr
    column: Expr


@node
class Matrix(Expr):
    """Written out cell by cell. A cell may be a block."""

    cells: tuple[tuple[Expr, ...], ...]


@node
class Identity(Expr):
    size: Expr


@node
class Filled(Expr):
    """A matrix of zeros or of ones."""

    value: int
    rows: Expr
    columns: Expr


# Binders: `variable` is bound in `body` and nowhere else.


@node
class Binder(Expr):
    variable: Symbol
    body: Expr


@node
class Ranged(Binder):
    lower: Expr
    upper: Expr


@node
class Sum(Ranged):
    """Empty when upper = lower - 1, undefined below that. `upper` may be infinity."""


@node
class BigProduct(Ranged):
    """Of scalars; otherwise as `Sum`."""


@node
class Maximum(Ranged):
    """Over a finite, non-empty range of integers. A minimum is lowered to this."""


@node
class Tabulated(Ranged):
    """The column of a scalar body's values. In a core tree `lower` is 1."""


@node
class Integral(Ranged):
    """A vector variable runs over all its space, with ends minus and plus infinity."""


@node
class Limit(Binder):
    """`side` is +1 from above, -1 from below, 0 from both. At infinity the variable is real."""

    target: Expr
    side: int


@node
class At(Binder):
    """The body, which holds a derivative by the variable, at one value of that variable."""

    value: Expr


@node
class Derivative(Expr):
    """By a `Symbol` (a family's member too) or an `Entry` of one, with every entry free.

    Body or variable is a scalar, and the result has the other's shape; or both are columns,
    and entry (i, j) is the derivative of body_i by variable_j.
    """

    body: Expr
    variable: Expr


@node
class Expectation(Expr):
    """Over every random symbol, conditional on the expressions in `given`."""

    body: Expr
    given: tuple[Expr, ...] = ()


# Statements. One with an undefined part is false.

Comparison = Literal["=", "!=", "<", "<=", ">", ">="]


@node
class Relation(Expr):
    """Only `=` and `!=` compare matrices."""

    operator: Comparison
    left: Expr
    right: Expr


@node
class And(Expr):
    statements: tuple[Expr, ...]


TRUE = And(())


@node
class Or(Expr):
    statements: tuple[Expr, ...]


@node
class ForAll(Ranged):
    """Over a range of integers."""


@node
class Is(Expr):
    """`defined` says no more than that the operand has a value: an integral converges."""

    quality: Literal["integer", "symmetric", "definite", "defined"]
    operand: Expr


@node
class Independent(Expr):
    """Mutually independent random symbols. A family without indices stands for all its members."""

    symbols: tuple[Symbol, ...]


# Goals: these stand only at the root of a claim's goal.


@node
class Implies(Expr):
    left: Expr
    right: Expr


@node
class Iff(Expr):
    left: Expr
    right: Expr


@node
class Proportional(Expr):
    """left = c * right, with c > 0 free of the named symbols or families."""

    left: Expr
    right: Expr
    names: tuple[str, ...]


@node
class UpToConstant(Expr):
    """left = right + c, with c free of the named symbols or families."""

    left: Expr
    right: Expr
    names: tuple[str, ...]


# Surface only


@node
class Bracket(Expr):
    """The author's own brackets."""

    operand: Expr


@node
class Named(Expr):
    """Notation with a meaning of its own, such as a defined name, a norm or a variance.

    `template` is its LaTeX with `#0`, `#1`, ... for the arguments. `meaning` is a core tree in
    which `parameters` stand for them. `name` is the defined name, or empty for built-in notation.
    """

    name: str
    template: str
    arguments: tuple[Expr, ...]
    parameters: tuple[str, ...]
    meaning: Expr


@node
class UnknownSize(Expr):
    """The size of an identity or a zero matrix, until the formula around it settles that."""

    serial: int


def difference(left: Expr, right: Expr) -> Expr:
    """As it would be written. `sizes.minus` works it out."""
    return Add((left, Negate(right)))
