"""The one normal form: a sum of rational multiples of products of powers of atoms.

An atom is whatever the algebra cannot take apart: a symbol, `ln g`, `1/g`, a sum over an index, a
word of matrices. Atoms are interned by `Context.atom`, so they compare by identity. A `Poly` is
matrix-valued when each of its terms holds exactly one atom with a `shape`; `+`, `-` and scaling
are then the same operations, and `words.product` multiplies two of them.

A `Poly` stands for a value that is *defined*: rules may take for granted that what it divides by
is not zero and that what it takes the logarithm of is positive. `goals` sees to that first.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

Rational: TypeAlias = int | Fraction
Monomial: TypeAlias = tuple[tuple["Atom", Rational], ...]
Shape: TypeAlias = tuple["Poly", "Poly"]

# What is known of a sign is the set of signs that remain possible, as bits.
NEGATIVE, NULL, POSITIVE = 1, 2, 4
NONPOSITIVE, NONZERO, NONNEGATIVE, ANY = 3, 5, 6, 7
Fact: TypeAlias = tuple["Poly", int]

_MOST_PRODUCT_TERMS = 40_000
_MOST_POWER_BITS = 100_000


class GiveUp(Exception):
    """This line of attack is too large or has met something that it has no rule for."""


@dataclass(frozen=True, eq=False)
class Kind:
    """What a family of atoms means.

    `build(context, *args)` makes the normal form again from changed arguments; for a binder it is
    `build(context, variables, *args)`. `signs(context, atom)` and `facts(context, atom)` say what
    holds of every such atom, and `integer(context, atom)` whether its value is a whole number.
    `summed(context, variable, atom)` is the atom's sum over an integer variable, or None.
    """

    name: str
    build: Callable[..., "Poly"]
    signs: Callable[[Any, "Atom"], int] | None = None
    facts: Callable[[Any, "Atom"], Iterable[Fact]] | None = None
    integer: Callable[[Any, "Atom"], bool] | None = None
    summed: Callable[[Any, "Atom", "Atom"], "Poly | None"] | None = None
    guarded: bool = False  # a branch: `build` takes a function that gives the last argument


class Atom:
    """`args` nests tuples of `Poly`, `Atom` and plain values. Only `Context.atom` makes one."""

    kind: Kind
    args: tuple[Any, ...]
    bound: tuple["Atom", ...]  # the variables that it binds in `args`
    inner: list["Atom"]  # the outermost atoms in `args` and `bound`
    shape: Shape | None  # None for a scalar
    variables: frozenset["Atom"]  # free, with those in their own limits
    names: frozenset[str]  # the declared names that it depends on
    height: int  # how deep binders nest in it
    depth: int  # how deep atoms nest in it
    skeleton: int  # a hash that ignores which variable is which
    rank: int  # the order of atoms
    poly: "Poly"
    relation: tuple[int, "Poly"] | None = None  # atom ** relation[0] is relation[1]
    symmetric = False
    undoes: "Atom | None" = None  # the matrix letter that it is the inverse of

    def __repr__(self) -> str:
        return f"{self.kind.name}{list(self.bound) or ''}({', '.join(map(repr, self.args))})"


def _descending(factor: tuple[Atom, Rational]) -> int:
    return -factor[0].rank


def monomial_of(powers: Iterable[tuple[Atom, Rational]]) -> Monomial:
    return tuple(sorted([factor for factor in powers if factor[1]], key=_descending))


def monomial_key(monomial: Monomial) -> tuple[tuple[int, Rational], ...]:
    """Lexicographic order."""
    return tuple([(atom.rank, exponent) for atom, exponent in monomial])


def tidy_number(value: Rational) -> Rational:
    return value.numerator if value.denominator == 1 else value


def size_of(value: Rational) -> Rational:
    return -value if value < 0 else value


def ratio(numerator: Rational, denominator: Rational) -> Rational:
    whole, rest = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if rest else whole


def bit_length(value: Rational) -> int:
    return max(abs(value.numerator), value.denominator).bit_length()


def number_power(base: Rational, exponent: int) -> Rational:
    if (bit_length(base) - 1) * abs(exponent) > _MOST_POWER_BITS or (not base and exponent < 0):
        raise GiveUp
    return tidy_number(Fraction(base) ** exponent)


class Poly:
    """Immutable. Equal polys have equal values; `fractions.is_zero` also clears denominators."""

    __slots__ = ("_atoms", "_hash", "_names", "_skeleton", "_variables", "terms")

    def __init__(self, terms: dict[Monomial, Rational]) -> None:
        self.terms = terms
        self._atoms: tuple[Atom, ...] | None = None
        self._hash: int | None = None
        self._names: frozenset[str] | None = None
        self._skeleton: int | None = None
        self._variables: frozenset[Atom] | None = None

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Poly) and self.terms == other.terms

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __repr__(self) -> str:
        terms = (
            "*".join([str(c), *(f"{a}^{e}" if e != 1 else f"{a}" for a, e in monomial)])
            for monomial, c in self.terms.items()
        )
        return " + ".join(text.removeprefix("1*") for text in terms) or "0"

    def __add__(self, other: "Poly | Rational") -> "Poly":
        return add((self, other if isinstance(other, Poly) else constant(other)))

    __radd__ = __add__

    def __neg__(self) -> "Poly":
        return Poly({monomial: -c for monomial, c in self.terms.items()})

    def __sub__(self, other: "Poly | Rational") -> "Poly":
        return self + -other

    def __rsub__(self, other: Rational) -> "Poly":
        return -self + other

    def __mul__(self, other: "Poly | Rational") -> "Poly":
        """At most one of the two is matrix-valued."""
        if not isinstance(other, Poly):
            return self._scaled(other)
        if len(other.terms) == 1 and () in other.terms:  # most products are by a plain number
            return self._scaled(other.terms[()])
        if len(self.terms) == 1 and () in self.terms:
            return other._scaled(self.terms[()])
        if len(self.terms) * len(other.terms) > _MOST_PRODUCT_TERMS:
            raise GiveUp
        terms: dict[Monomial, Rational] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                _add_product(terms, left, right, a * b)
        return Poly({m: tidy_number(c) for m, c in terms.items() if c})

    __rmul__ = __mul__

    def _scaled(self, weight: Rational) -> "Poly":
        if weight == 1 or not weight:
            return self if weight else ZERO
        return Poly({m: tidy_number(c * weight) for m, c in self.terms.items()})

    def __pow__(self, exponent: int) -> "Poly":
        """From 0 up; `fractions.whole_power` takes negative exponents too."""
        if exponent <= 1:
            return self if exponent else ONE
        if (value := self.number) is not None:
            return constant(number_power(value, exponent))
        if exponent > (200 if len(self.terms) > 1 else 10_000):
            raise GiveUp
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    @property
    def number(self) -> Rational | None:
        """The value, if it is a plain number."""
        return self.terms.get(()) if len(self.terms) == 1 else None if self.terms else 0

    @property
    def whole(self) -> int | None:
        value = self.number
        return None if value is None or value.denominator != 1 else int(value)

    @property
    def offset(self) -> Rational:
        """The constant term."""
        return self.terms.get((), 0)

    @property
    def atom(self) -> Atom | None:
        """The atom, if the poly is nothing more."""
        if len(self.terms) == 1:
            for monomial, c in self.terms.items():
                if c == 1 and len(monomial) == 1 and monomial[0][1] == 1:
                    return monomial[0][0]
        return None

    @property
    def atoms(self) -> list[Atom]:
        """Those at the top; see `rebuild.atoms_within` for all."""
        if self._atoms is None:
            self._atoms = tuple({atom: None for monomial in self.terms for atom, _ in monomial})
        return list(self._atoms)

    @property
    def variables(self) -> frozenset[Atom]:
        if self._variables is None:
            self._variables = frozenset().union(*[a.variables for m in self.terms for a, _ in m])
        return self._variables

    @property
    def names(self) -> frozenset[str]:
        if self._names is None:
            self._names = frozenset().union(*[a.names for m in self.terms for a, _ in m])
        return self._names

    @property
    def skeleton(self) -> int:
        """See `Atom.skeleton`."""
        if self._skeleton is None:
            terms = self.terms.items()
            hashes = [hash((c, sum([hash((a.skeleton, e)) for a, e in m]))) for m, c in terms]
            self._skeleton = sum(hashes)
        return self._skeleton

    @property
    def shape(self) -> Shape | None:
        """None for a scalar, and for zero."""
        for atom, _ in next(iter(self.terms), ()):
            if atom.shape:
                return atom.shape
        return None

    @property
    def leading(self) -> tuple[Monomial, Rational]:
        monomial = max(self.terms, key=monomial_key)
        return monomial, self.terms[monomial]

    @property
    def key(self) -> list[Any]:
        """A total order, for choosing one of several spellings."""
        return sorted([(monomial_key(m), c) for m, c in self.terms.items()], reverse=True)

    def summands(self) -> Iterator["Poly"]:
        return (Poly({monomial: c}) for monomial, c in self.terms.items())

    def by_powers(self, atom: Atom) -> dict[Rational, "Poly"]:
        """The coefficient of each power of an atom at the top."""
        groups: dict[Rational, dict[Monomial, Rational]] = {}
        for monomial, c in self.terms.items():
            exponent = next((e for a, e in monomial if a is atom), 0)
            rest = tuple([factor for factor in monomial if factor[0] is not atom])
            groups.setdefault(exponent, {})[rest] = c
        return {exponent: Poly(terms) for exponent, terms in groups.items()}

    def collect(self, chosen: Callable[[Atom], object]) -> dict[Monomial, "Poly"]:
        """The coefficient of each product of the chosen atoms."""
        groups: dict[Monomial, dict[Monomial, Rational]] = {}
        for monomial, c in self.terms.items():
            inside: Monomial = ()
            rest: Monomial = ()
            for factor in monomial:
                if chosen(factor[0]):
                    inside += (factor,)
                else:
                    rest += (factor,)
            groups.setdefault(inside, {})[rest] = c
        return {monomial: Poly(terms) for monomial, terms in groups.items()}


def _add_product(
    terms: dict[Monomial, Rational], left: Monomial, right: Monomial, weight: Rational
) -> None:
    if left and right:
        powers = dict(left)
        for atom, exponent in right:
            if atom not in powers:
                powers[atom] = exponent
                continue
            total = powers[atom] = tidy_number(powers[atom] + exponent)
            if atom.relation and total >= atom.relation[0]:
                rest = [factor for factor in right if factor[0] is not atom]
                reduced = term(f for f in left if f[0] is not atom) * term(rest)
                for monomial, c in (reduced * atom_power(atom, total)).terms.items():
                    terms[monomial] = terms.get(monomial, 0) + c * weight
                return
        left = monomial_of(powers.items())
    else:
        left = left or right
    terms[left] = terms.get(left, 0) + weight


def atom_power(atom: Atom, exponent: Rational) -> Poly:
    """A negative exponent is only for an atom with no `relation`."""
    if atom.relation and exponent >= atom.relation[0]:
        times, rest = divmod(exponent, atom.relation[0])
        return atom.relation[1] ** int(times) * atom_power(atom, rest)
    return Poly({((atom, tidy_number(exponent)),): 1}) if exponent else ONE


def term(factors: Iterable[tuple[Atom, Rational]], weight: Rational = 1) -> Poly:
    """Of some factors of one monomial, in their order."""
    return Poly({tuple(factors): weight})


def constant(value: Rational) -> Poly:
    return Poly({(): tidy_number(value)} if value else {})


def add(polys: Iterable[Poly]) -> Poly:
    parts = [poly for poly in polys if poly.terms]
    if len(parts) < 2:
        return parts[0] if parts else ZERO  # itself, with all that it has worked out
    terms = dict(parts[0].terms)
    for poly in parts[1:]:
        for monomial, c in poly.terms.items():
            if monomial not in terms:
                terms[monomial] = c
            elif total := terms[monomial] + c:
                terms[monomial] = tidy_number(total)
            else:
                del terms[monomial]
    return Poly(terms)


def multiply(polys: Iterable[Poly]) -> Poly:
    return reduce(Poly.__mul__, polys, ONE)


ZERO, ONE = constant(0), constant(1)
HALF = Fraction(1, 2)
