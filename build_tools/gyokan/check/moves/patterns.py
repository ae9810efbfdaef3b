"""Lays one side of an equation over a part of a bare line, up to order and layout."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from gyokan.check.matching import Binding, in_turn
from gyokan.check.moves.likeness import collected, head, key
from gyokan.check.moves.parts import put
from gyokan.check.moves.rules.operators import tidy_indices
from gyokan.check.moves.terms import (
    PRODUCTS,
    Factor,
    add,
    arranged,
    as_power,
    coefficient,
    opposite,
    symbolic_factors,
    terms,
    value_of,
)
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import children, free_names, member_variable, substitute
from gyokan.notation.tree import Expr

_MOST_TRIES = 150


class Pattern:
    """`variables` may take any value of their shape that is admitted.

    One search is made with each object.
    """

    def __init__(
        self, variables: frozenset[str], admits: Callable[[str, Expr], bool] | None = None
    ) -> None:
        self._variables, self._admits, self._tries = variables, admits, count()

    def _open(self, pattern: Expr, known: Binding) -> frozenset[str]:
        return (free_names(pattern) & self._variables).difference(known)

    def _is_blank(self, pattern: Expr, known: Binding) -> bool:
        return isinstance(pattern, t.Symbol) and pattern.name in self._open(pattern, known)

    def match(self, pattern: Expr, subject: Expr, known: Binding) -> Iterator[Binding]:
        if next(self._tries) > _MOST_TRIES:
            return
        if not self._open(pattern, known):
            filled = (
                tidy_indices(put(pattern, known)) if free_names(pattern) & {*known} else pattern
            )
            if key(filled) == key(subject):
                yield known
        elif isinstance(pattern, t.Symbol) and self._is_blank(pattern, known):
            yield from self._variable(pattern, subject, known)
        elif isinstance(pattern, t.Add):
            yield from self._sum(pattern, subject, known)
        elif isinstance(pattern, PRODUCTS):
            yield from self._product(pattern, subject, known)
        elif as_power(pattern)[0] is not pattern:
            if as_power(subject)[0] is not subject or value_of(as_power(pattern)[1]) is None:
                yield from in_turn(self.match, as_power(pattern), as_power(subject), known)
        elif isinstance(pattern, t.Binder):
            if type(subject) is type(pattern) and isinstance(subject, t.Binder):
                yield from self._binder(pattern, subject, known)
        elif isinstance(pattern, t.Apply) and pattern.name in self._open(pattern, known):
            if isinstance(subject, t.Apply) and len(children(subject)) == len(children(pattern)):
                slots = tuple(map(member_variable, range(len(children(subject)) - 2)))
                split = len(subject.indices)
                value = replace(subject, indices=slots[:split], arguments=slots[split:])
                named = {**known, pattern.name: value}
                yield from in_turn(self.match, children(pattern), children(subject), named)
        elif head(pattern) == head(subject) and len(children(pattern)) == len(children(subject)):
            yield from in_turn(self.match, children(pattern), children(subject), known)

    def _variable(self, pattern: t.Symbol, subject: Expr, known: Binding) -> Iterator[Binding]:
        if is_scalar(pattern) != is_scalar(subject):
            return
        if self._admits and not self._admits(pattern.name, subject):
            return
        patterns, subjects, value = list(shape_of(pattern)), list(shape_of(subject)), subject
        indices = [known.get(getattr(index, "name", ""), index) for index in pattern.indices]
        if all(isinstance(index, t.Symbol) and index.name.endswith("#") for index in indices):
            slots: Binding = {i.parts[0]: member_variable(n) for n, i in enumerate(indices)}
            value = substitute(subject, slots)
        elif isinstance(subject, t.Symbol) and len(subject.indices) == len(indices):
            value = replace(subject, indices=tuple(map(member_variable, range(len(indices)))))
            patterns, subjects = [*patterns, *pattern.indices], [*subjects, *subject.indices]
        else:
            return
        yield from in_turn(self.match, patterns, subjects, {**known, pattern.name: value})

    def _binder(self, pattern: t.Binder, subject: t.Binder, known: Binding) -> Iterator[Binding]:
        # Both take one name, so that a family's member is recognised by its index.
        variable = replace(subject.variable, name=f"{subject.variable.name}#")
        inner, own = (
            substitute(side.body, {side.variable.name: replace(side.variable, name=variable.name)})
            for side in (pattern, subject)
        )
        patterns = *shape_of(pattern.variable), *children(pattern)[2:], inner
        for found in in_turn(
            self.match, patterns, (*shape_of(variable), *children(subject)[2:], own), known
        ):
            if not any(
                variable.name in free_names(found[name]) for name in found.keys() - {*known}
            ):
                yield found

    def _sum(self, pattern: t.Add, subject: Expr, known: Binding) -> Iterator[Binding]:
        unknown = [term for term in pattern.terms if self._open(term, known)]
        if len(pattern.terms) == len(terms(subject)):
            yield from in_turn(self.match, pattern.terms, terms(subject), known)
            yield from (found for found, _ in self.some(pattern.terms, terms(subject), known))
        if len(unknown) == 1 and is_scalar(subject):
            fixed = [opposite(put(term, known)) for term in pattern.terms if term not in unknown]
            yield from self.match(unknown[0], collected(add([subject, *fixed])), known)

    def _product(self, pattern: Expr, subject: Expr, known: Binding) -> Iterator[Binding]:
        ours, theirs = symbolic_factors(pattern), symbolic_factors(subject)
        ratio = coefficient(subject) / (coefficient(pattern) or 1)
        if ratio == 1 and len(ours) == len(theirs):
            yield from (found for found, _ in self.factors(ours, theirs, known))
        for blank in (f for f in ours if self._is_blank(f.tree, known) and is_scalar(f.tree)):
            others = [factor for factor in ours if factor is not blank]
            for found, taken in self.factors(others, theirs, known) if ratio else ():
                rest = [f for position, f in enumerate(theirs) if position not in taken]
                rest = [Factor(tree, side * blank.side) for tree, side in rest]
                yield from self.match(blank.tree, arranged(ratio**blank.side, rest), found)

    def some(
        self, patterns: Sequence[Expr], subjects: Sequence[Expr], known: Binding
    ) -> Iterator[tuple[Binding, tuple[int, ...]]]:
        """Each pattern on one of the subjects, and the positions that they take."""
        ours, theirs = ([Factor(term, 0) for term in side] for side in (patterns, subjects))
        return self.factors(ours, theirs, known)

    def factors(
        self,
        patterns: Sequence[Factor],
        subjects: Sequence[Factor],
        known: Binding,
        taken: tuple[int, ...] = (),
    ) -> Iterator[tuple[Binding, tuple[int, ...]]]:
        """As `some`, but the matrices of a product must stand next to each other, in order."""
        if not patterns:
            yield known, taken
            return
        first = min(patterns, key=lambda f: is_scalar(f.tree) and self._is_blank(f.tree, known))
        others = [factor for factor in patterns if factor is not first]
        free = [position for position in range(len(subjects)) if position not in taken]
        if first.side and not is_scalar(first.tree):
            free = [position for position in free if not is_scalar(subjects[position].tree)]
            if matrices := [i for i in taken if not is_scalar(subjects[i].tree)]:
                free = [position for position in free if position > matrices[-1]][:1]
        for position in free:
            if subjects[position].side == first.side:
                for found in self.match(first.tree, subjects[position].tree, known):
                    yield from self.factors(others, subjects, found, (*taken, position))
