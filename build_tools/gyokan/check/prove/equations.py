"""Using known equations: solve each for one atom, and put the value in wherever that occurs.

This happens on normal forms, after every derivative has been taken. A matrix equation that
cannot be solved is left for `completion`, and a scalar one serves as a divisor.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from itertools import product as pairings

from gyokan.check.prove.assume import assume_definite
from gyokan.check.prove.context import Context, Universal
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.factoring import divide_with_rest
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.frames import one_hot, spectral
from gyokan.check.prove.instances import candidates, may_match
from gyokan.check.prove.poly import NULL, ONE, POSITIVE, ZERO, Atom, GiveUp, Poly, multiply, ratio
from gyokan.check.prove.powers import EXP, LN, RADICAND, exp, ln, root_power
from gyokan.check.prove.rebuild import (
    VARIABLE,
    atoms_within,
    limits,
    opened,
    refreshed,
    rewrite,
    rewrite_polys,
    substitute,
)
from gyokan.check.prove.signs import (
    in_range,
    instances,
    is_nonnegative,
    is_nonzero,
    learn,
    scope_of,
    signs_of,
    vanishing_factors,
)
from gyokan.check.prove.sums import SUM, multiple_sum, summation
from gyokan.check.prove.symbols import SYMBOL
from gyokan.check.prove.words import IDENTITY, ONES, SLOT, WORD, product, transpose, unit

_MOST_PASSES = 6
_MOST_PROJECTIONS = 24
Permit = Callable[[Atom, Poly], bool]


@dataclass(frozen=True)
class _Solution:
    pattern: Universal  # the atom, as a poly
    value: Poly


@dataclass(eq=False)
class Solved:
    """`symbols_first` prefers to remove a plain symbol; `permit` may forbid an atom its value."""

    context: Context
    symbols_first: bool = True
    permit: Permit | None = None
    solutions: list[_Solution] = field(default_factory=list)
    unsolved: list[Universal] = field(default_factory=list)

    def __post_init__(self) -> None:
        for equation in list(self.context.known.equations):
            with suppress(GiveUp):
                hot = None if self.symbols_first or self.permit else one_hot(self.context, equation)
                for spelling in _spellings(self.context, hot) if hot else ():
                    self._take_first(spelling)
                for spelling in _spellings(self.context, equation):
                    poly = refreshed(self.context, spelling.poly)
                    self._take(spelling.variables, self.apply(poly))
        # Later solutions may change an atom that was solved for, or an equation that was set aside.
        for solution in list(self.solutions):
            with suppress(GiveUp):
                self._revisit(solution)
        for equation in list(self.unsolved):
            with suppress(GiveUp):
                if (poly := self._substituted(equation.poly)) and poly != equation.poly:
                    self.unsolved.remove(equation)
                    self._take(equation.variables, poly)

    def _revisit(self, solution: _Solution) -> None:
        """If the other solutions change the atom, its value is one more equation."""
        place, pattern = self.solutions.index(solution), solution.pattern
        if pattern.poly.atoms[0].kind is SYMBOL:
            return
        del self.solutions[place]
        try:
            changed = self._substituted(pattern.poly)
            if changed != pattern.poly:
                self._take(pattern.variables, changed - self._substituted(solution.value))
        finally:
            self.solutions.insert(place, solution)

    def _take_first(self, hot: Universal) -> None:
        """Solve for the one-hot family, ahead of any other solution."""
        for atom in hot.poly.atoms:
            value = atom.poly - hot.poly
            if (
                atom.kind in (SYMBOL, WORD)
                and atom not in value.atoms
                and atom.variables >= {*hot.variables}
            ):
                self.solutions.insert(
                    0, _Solution(Universal(hot.variables, atom.poly, NULL), value)
                )

    def project(self, poly: Poly) -> bool:
        """Add what unsolved equations of columns say of inner products. False if there is none."""
        context, scope = self.context, scope_of(self.context, poly)
        columns = [
            column
            for equation in self.unsolved
            if equation.poly.shape and equation.poly.shape[1] == ONE
            for column in instances(context, equation, atoms_within(poly), scope)
        ]
        within = atoms_within(tuple(columns))
        letters = [atom for atom in within if atom.kind is SYMBOL and atom.variables <= scope]
        for column, letter in islice(pairings(columns, letters), _MOST_PROJECTIONS):
            if letter.shape == column.shape:
                self._take(
                    (), self.apply(product(context, transpose(context, letter.poly), column))
                )
        return bool(columns)

    def _take(self, ranges: tuple[Atom, ...], poly: Poly, undoings: int = 2) -> None:
        """Solve `poly = 0`, taking off at most `undoings` functions to get at a symbol."""
        context = self.context
        poly = _essential(context, poly)
        if not poly:
            return
        options = list(self._options(ranges, poly))
        if undoings and not poly.shape and not any(a.kind is SYMBOL for a, _ in options):
            undone = _undone(context, poly)
            if undone is not None:
                self._take(ranges, undone, undoings - 1)
                self._take(ranges, self.apply(poly), 0)
                return
        if not options:
            if self.permit is None:
                self.unsolved.append(Universal(ranges, poly, NULL))
            return
        atom, value = max(options, key=lambda option: self._preference(*option))
        self.solutions.append(_Solution(Universal(ranges, atom.poly, NULL), value))
        if atom.shape and atom.kind is SUM:
            self.unsolved.append(Universal(ranges, poly, NULL))
        if atom.shape and atom.symmetric and (skew := value - transpose(context, value)):
            self.unsolved.append(Universal(ranges, skew, NULL))

    def _options(self, ranges: tuple[Atom, ...], poly: Poly) -> Iterator[tuple[Atom, Poly]]:
        """Each atom in which the equation is linear, with its value."""
        context = self.context
        for atom in poly.atoms:
            if atom.kind in (VARIABLE, IDENTITY, SLOT, ONES) or atom in context.sizes:
                continue
            if not atom.names or not atom.variables.issuperset(ranges):
                continue
            if poly.shape and (not atom.shape or atom.kind is WORD):
                continue
            powers = poly.by_powers(atom)
            weight, rest = powers.pop(1, ZERO), powers.pop(0, ZERO)
            if powers or not weight or not is_nonzero(context, weight):
                continue
            within = atoms_within((weight, rest))
            alike = [a for a in within if a.skeleton == atom.skeleton and a.variables >= {*ranges}]
            if ranges and alike:
                continue  # a recurrence, which would be applied without end
            value = canonical(context, divide(context, -rest, weight))
            # A matrix may equal a part of itself, such as its diagonal.
            if atom in within and not (
                atom.shape and rewrite(context, value, {atom: value}.get) == value
            ):
                continue
            if self.permit is None or self.permit(atom, value):
                yield atom, value

    def _preference(self, atom: Atom, value: Poly) -> tuple[object, ...]:
        declarations = self.context.declarations
        plain = atom.kind is SYMBOL and atom.args[0] in declarations
        kind = declarations[atom.args[0]].kind if plain else ""
        order = list(declarations).index(atom.args[0]) if plain else 0
        # An integer is worth keeping, since sums and factorials know what it is.
        tier = -1 if kind == "integer" else int(plain == self.symbols_first)
        simple = all(e > 0 and a.kind.name != "reciprocal" for m in value.terms for a, e in m)
        return tier, kind == "random", simple, atom.depth * (not plain), order, atom.rank

    def _value(self, atom: Atom) -> Poly | None:
        context = self.context
        if atom in context.sizes:  # a word keeps its shape, even one first met after the solving
            return None
        for solution in self.solutions:
            pattern = solution.pattern
            if not pattern.variables:
                if pattern.poly == atom.poly:
                    return solution.value
            elif may_match(pattern.poly.atoms[0], pattern, atom):
                for values in candidates(context, pattern, atoms_within(atom), atom.variables):
                    if in_range(context, values):
                        same = substitute(context, pattern.poly, values) == atom.poly
                        if same:
                            return substitute(context, solution.value, values)
        return self._inner_sum(atom) if atom.kind is SUM and len(atom.bound) > 1 else None

    def _inner_sum(self, atom: Atom) -> Poly | None:
        """A solved sum may stand inside this one, over any of its indices."""
        context = self.context
        patterns = [solution.pattern for solution in self.solutions]
        if not any(may_match(pattern.poly.atoms[0], pattern, atom) for pattern in patterns):
            return None
        variables, (body,) = opened(context, atom)
        for variable in variables:
            inner = summation(context, variable, body)
            changed = rewrite(context, inner, self._value)
            if changed != inner:
                return multiple_sum(context, [v for v in variables if v is not variable], changed)
        return None

    def _substituted(self, poly: Poly) -> Poly:
        for _ in range(_MOST_PASSES if self.solutions else 0):
            before, poly = poly, rewrite(self.context, poly, self._value)
            if poly == before:
                break
        return poly

    def apply(self, poly: Poly) -> Poly:
        poly = self._substituted(poly)
        if any(equation.poly.shape is None for equation in self.unsolved):
            poly = rewrite_polys(self.context, poly, self._remainder)
        return poly

    def _remainder(self, poly: Poly) -> Poly:
        scope = scope_of(self.context, poly)
        for equation in self.unsolved:
            if equation.poly.shape is None and equation.poly.names & poly.names:
                for divisor in instances(self.context, equation, atoms_within(poly), scope):
                    if divisor.number is None and divisor.variables <= scope:
                        poly = divide_with_rest(poly, divisor)[1]
        return poly

    def carry_over(self) -> None:
        """Learn of each value what is known of the atom that it replaces."""
        context = self.context
        if context.known.settled.get(self) == len(context.known.facts):
            return  # nothing has been learnt since the last time
        given = [Universal((), *fact) for fact in context.known.facts] + context.known.universals
        changed = [(self.apply(fact.poly), fact) for fact in given if fact.signs != NULL]
        news = [(p, f) for p, f in changed if p != f.poly and p.variables == f.poly.variables]
        news = [(poly, fact) for poly, fact in news if signs_of(context, poly) & ~fact.signs]
        for poly, fact in news:
            learn(context, poly, fact.signs, fact.variables)
        for solution in self.solutions:
            atom = solution.pattern.poly.atoms[0]
            if atom.shape and definiteness(context, atom.poly) == POSITIVE:
                assume_definite(context, self.apply(solution.value), solution.pattern.variables)
        context.known.settled[self] = len(context.known.facts)


def solutions(context: Context, symbols_first: bool = True) -> Solved:
    """The known equations, solved once."""
    if symbols_first not in context.known.solved:
        context.known.solved[symbols_first] = Solved(context, symbols_first)
    result: Solved = context.known.solved[symbols_first]
    return result


def _essential(context: Context, poly: Poly) -> Poly:
    """Without the factors that cannot be the one that is zero."""
    if poly.shape or not poly:
        return canonical(context, poly)
    kept = vanishing_factors(context, poly)
    return multiply(kept) if kept else ZERO


def _undone(context: Context, poly: Poly) -> Poly | None:
    """The same equation with a logarithm, an exponential or a root taken off one side."""
    if len(poly.terms) == 2 and any(atom.kind is EXP for atom in poly.atoms):
        first, second = poly.summands()
        if is_nonzero(context, first) or is_nonzero(context, second):
            return ln(context, first) - ln(context, second)
    logarithms = poly.collect(lambda atom: atom.kind is LN and atom.names)
    weights = [c for monomial, c in logarithms.items() if monomial]
    if weights and is_nonzero(context, weights[0]):
        scaled = canonical(context, divide(context, poly, weights[0]))
        return exp(context, scaled) - 1
    for atom in poly.atoms:
        powers = poly.by_powers(atom)
        rest = powers.pop(0, ZERO)
        if len(powers) == 1 and atom.names:
            ((exponent, weight),) = powers.items()
            if (exponent != 1 or atom.kind is RADICAND) and is_nonzero(context, weight):
                value = divide(context, -rest, weight)
                if exponent % 1 or is_nonnegative(context, atom.poly):
                    inside = atom.args[0] if atom.kind is RADICAND else atom.poly
                    return inside - root_power(context, value, ratio(1, exponent))
    return None


def _spellings(context: Context, equation: Universal) -> Iterator[Universal]:
    """An equation about every entry is also one about the whole vector or matrix."""
    ranges, poly = equation.variables, equation.poly
    slots = [atom for atom in atoms_within(poly) if atom.kind is SLOT]
    picked = [v for v in ranges if any(s.args[0] == v.poly for s in slots)]
    independent = all(v.variables == {v} for v in ranges)
    if poly.shape is None and 0 < len(picked) <= 2 and independent:
        units = [unit(context, v.poly, limits(v)[1]) for v in picked if limits(v)[0] == ONE]
        if len(units) == len(picked):
            place = product(context, units[0], *[transpose(context, u) for u in units[1:]])
            whole = multiple_sum(context, picked, poly * place)
            yield Universal(tuple([v for v in ranges if v not in picked]), whole, NULL)
    yield from spectral(context, equation)
    yield equation
