"""Guesses values for a cited fact's symbols, by laying one side of it over a part of a line.

Nothing here needs to be sound: any values will do, since `instances` checks their conditions.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice

from gyokan.notation import tree as t
from gyokan.notation.forms import form_of
from gyokan.notation.shapes import shape_of
from gyokan.notation.sizes import minus
from gyokan.notation.traversal import (
    children,
    free_names,
    member_variable,
    same_root,
    substitute,
)
from gyokan.notation.tree import Expr

Binding = Mapping[str, Expr]
HOLE = t.Symbol("#hole")
_MOST_TRIES = 20_000


def in_turn(
    match: Callable[[Expr, Expr, Binding], Iterator[Binding]],
    patterns: Sequence[Expr],
    subjects: Sequence[Expr],
    known: Binding,
) -> Iterator[Binding]:
    """The bindings under which each pattern matches the subject in its position."""
    if not patterns:
        yield known
        return
    for found in match(patterns[0], subjects[0], known):
        yield from in_turn(match, patterns[1:], subjects[1:], found)


class Matcher:
    """Both trees are flattened. A binding also maps the pattern's bound variables."""

    def __init__(self, variables: frozenset[str]) -> None:
        self.variables = variables
        self._tries = count()

    def within(
        self, pattern: Expr, subject: Expr, known: Binding
    ) -> Iterator[tuple[Binding, Expr]]:
        """Matches of the subject, or of some of its terms or factors, with the rest round HOLE."""
        for found in self._match(pattern, subject, known):
            yield found, HOLE
        if type(pattern) is not type(subject):
            return
        if isinstance(pattern, t.Add | t.Product):
            for found, rest in self._some(list(pattern.parts[0]), list(subject.parts[0]), known):
                if rest:
                    yield found, type(pattern)((HOLE, *rest))
        elif isinstance(pattern, t.MatrixProduct):
            factors, length = subject.parts[0], len(pattern.factors)
            for start in range(len(factors) - length + 1 if len(factors) > length else 0):
                for found in self._each(pattern.factors, factors[start : start + length], known):
                    yield found, t.Product((*factors[:start], HOLE, *factors[start + length :]))

    def _is_open(self, pattern: Expr, known: Binding) -> bool:
        return (
            isinstance(pattern, t.Symbol)
            and pattern.name in self.variables
            and pattern.name not in known
        )

    def _match(self, pattern: Expr, subject: Expr, known: Binding) -> Iterator[Binding]:
        if next(self._tries) > _MOST_TRIES:
            return
        if isinstance(pattern, t.Symbol | t.Apply | t.Marginal) and pattern.name in self.variables:
            yield from self._variable(pattern, subject, known)
        elif isinstance(pattern, t.Symbol):
            if known.get(pattern.name) == subject:
                yield known
        elif type(pattern) is not type(subject):
            if isinstance(pattern, t.Transpose | t.Inverse | t.Negate):
                yield from self._match(pattern.operand, type(pattern)(subject), known)
            elif isinstance(pattern, t.Add):
                yield from self._shifted(pattern, subject, known)
        elif isinstance(pattern, t.Add | t.Product):
            yield from self._unordered(pattern, subject, known)
        elif isinstance(pattern, t.MatrixProduct):
            yield from self._in_order(pattern.factors, subject.parts[0], known)
        elif isinstance(pattern, t.Binder) and isinstance(subject, t.Binder):
            sized = self._each(children(pattern.variable), children(subject.variable), known)
            for found in sized:
                inner = {**found, pattern.variable.name: subject.variable}
                yield from self._each(children(pattern)[1:], children(subject)[1:], inner)
        elif same_root(pattern, subject):
            yield from self._each(children(pattern), children(subject), known)

    def _each(
        self, patterns: Sequence[Expr], subjects: Sequence[Expr], known: Binding
    ) -> Iterator[Binding]:
        return in_turn(self._match, patterns, subjects, known)

    def _variable(
        self, pattern: t.Symbol | t.Apply | t.Marginal, subject: Expr, known: Binding
    ) -> Iterator[Binding]:
        bound = {
            v.name
            for name, v in known.items()
            if name not in self.variables and isinstance(v, t.Symbol)
        }
        if pattern.name in known:
            if (
                not isinstance(pattern, t.Symbol)
                or pattern.indices
                or _alike(known[pattern.name], subject)
            ):
                yield known
            return
        if not isinstance(pattern, t.Symbol):
            if isinstance(subject, t.Apply | t.Marginal) and type(subject) is type(pattern):
                if len(children(subject)) == len(children(pattern)):
                    known = {**known, pattern.name: _as_value(subject)}
                    yield from self._each(children(pattern), children(subject), known)
            return
        patterns: tuple[Expr, ...]
        subjects: tuple[Expr, ...]
        indices_bound = [known.get(getattr(index, "name", "")) for index in pattern.indices]
        if all(isinstance(index, t.Symbol) and index.name in bound for index in indices_bound):
            slots_by_name: dict[str, Expr] = {
                index.parts[0]: member_variable(i) for i, index in enumerate(indices_bound) if index
            }
            value, patterns, subjects = substitute(subject, slots_by_name), (), ()
        elif isinstance(subject, t.Symbol) and len(subject.indices) == len(pattern.indices):
            members = tuple(map(member_variable, range(len(subject.indices))))
            value = t.Symbol(subject.name, members, subject.rows, subject.columns)
            patterns, subjects = pattern.indices, subject.indices
        else:
            return
        if not free_names(value) & bound:
            sizes = (*shape_of(pattern), *patterns), (*shape_of(subject), *subjects)
            yield from self._each(*sizes, {**known, pattern.name: value})

    def _shifted(self, pattern: t.Add, subject: Expr, known: Binding) -> Iterator[Binding]:
        """`x + 1` matches anything, as `x` one less."""
        numbers = [term for term in pattern.terms if not free_names(term)]
        rest = [term for term in pattern.terms if free_names(term)]
        if len(rest) == 1 and self._is_open(rest[0], known):
            yield from self._match(rest[0], minus(subject, t.Add(tuple(numbers))), known)

    def _some(
        self, patterns: list[Expr], subjects: list[Expr], known: Binding
    ) -> Iterator[tuple[Binding, list[Expr]]]:
        """Each pattern takes one subject; bare symbols choose last."""
        if not patterns:
            yield known, subjects
            return
        first, *others = sorted(patterns, key=lambda pattern: self._is_open(pattern, known))
        for i, subject in enumerate(subjects):
            for found in self._match(first, subject, known):
                yield from self._some(others, subjects[:i] + subjects[i + 1 :], found)

    def _unordered(
        self, pattern: t.Add | t.Product, subject: Expr, known: Binding
    ) -> Iterator[Binding]:
        patterns, subjects = list(pattern.parts[0]), list(subject.parts[0])
        if len(patterns) == len(subjects):
            yield from (found for found, _ in self._some(patterns, subjects, known))
        for i, greedy in enumerate(patterns if len(patterns) < len(subjects) else ()):
            if isinstance(greedy, t.Symbol) and greedy.name in self.variables:
                for found, rest in self._some(patterns[:i] + patterns[i + 1 :], subjects, known):
                    yield from self._match(greedy, type(pattern)(tuple(rest)), found)
        if isinstance(pattern, t.Add):
            yield from self._shifted(pattern, subject, known)

    def _in_order(
        self, patterns: Sequence[Expr], subjects: Sequence[Expr], known: Binding
    ) -> Iterator[Binding]:
        if not patterns or not subjects:
            if not patterns and not subjects:
                yield known
            return
        for taken in range(1, len(subjects) - len(patterns) + 2):
            run = subjects[0] if taken == 1 else t.MatrixProduct(tuple(subjects[:taken]))
            for found in self._match(patterns[0], run, known):
                yield from self._in_order(patterns[1:], subjects[taken:], found)


def _as_value(call: t.Apply | t.Marginal) -> Expr:
    """The function or the density that is called, in the form that `substitute` takes."""
    if isinstance(call, t.Marginal):
        return t.Symbol(call.name)
    slots = map(member_variable, count())
    indices, arguments = (
        tuple(islice(slots, len(some))) for some in (call.indices, call.arguments)
    )
    return t.Apply(call.name, arguments, indices, call.rows, call.columns)


def _alike(first: Expr, second: Expr) -> bool:
    def undone(expr: Expr) -> Expr:
        is_twice = isinstance(expr, t.Transpose | t.Inverse | t.Negate) and type(
            expr.operand
        ) is type(expr)
        return undone(expr.parts[0].parts[0]) if is_twice else expr

    return form_of(undone(first)) == form_of(undone(second))
