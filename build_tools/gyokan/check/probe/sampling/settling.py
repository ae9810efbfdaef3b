"""Moving a drawn point until it meets the conditions that the draw could not."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import REALS
from gyokan.check.probe.arithmetic.matrices import entries_of, rows_of
from gyokan.check.probe.arithmetic.meter import Unclear, Undefined, meter
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO, Scalar
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.outcomes import in_every_outcome
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.evaluation.statements import SIGNS, holds
from gyokan.check.probe.evaluation.structure import Names, holds_endless
from gyokan.check.probe.sampling import equations
from gyokan.check.probe.sampling.bounds import Ranges, conjuncts
from gyokan.check.probe.sampling.easing import easier
from gyokan.check.probe.sampling.equations import Numbers, places_where
from gyokan.check.probe.sampling.points import Cell, Point, domain_at, numbers_of
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import Expr

_MOST_NEWTON_CELLS = 40
_MOST_GUESSED_CELLS = 4
_ROUGH_ACCURACY = 31
_SLACKS = (fmpq(1, 2), fmpq(1, 50), fmpq(1, 10**9))
_FACTORS = (fmpq(1, 4), -ONE, fmpq(4), fmpq(1, 64), fmpq(64))


@dataclass(frozen=True)
class Target:
    """A statement to make true, for one way through `ranges`."""

    statement: Expr
    ranges: Ranges = ()


@dataclass(eq=False)
class Atom:
    """One instance of a condition. `reads` are the members that it looks at."""

    statement: Expr
    indices: dict[str, Scalar]
    reads: list[Member]
    met: bool

    @property
    def is_equation(self) -> bool:
        return _is_equation(self.statement)


class Settling:
    """`movable` says which symbols may change, and `variety` which of several roots to take."""

    def __init__(self, point: Point, movable: Names, seed: int, variety: int) -> None:
        self.point = point
        self.movable = movable
        self.random = Random(seed)
        self.variety = variety
        self.atoms: list[Atom] = []
        self.near_misses = 0  # solutions of the atom in hand that broke some other condition

    def settle(self, conditions: Sequence[Expr], targets: Sequence[Target]) -> bool:
        """Whether the point now meets them all. It may be left anywhere if not."""
        scope = self.point.scope
        if not targets and all(_holds(condition, scope) for condition in conditions):
            return True
        for condition in conditions:
            self._ground(condition, {})
        count = len(self.atoms)
        for target in targets:
            ways = [
                self._indices(inner.values, target.ranges) for inner in scope.over(target.ranges)
            ]
            if not ways:
                return False
            self._ground(target.statement, self.random.choice(ways))
        # What is met stays met, so the order matters, and each trial has one of its own.
        stated, aimed = self.atoms[:count], self.atoms[count:]
        if self.random.random() < 0.4:
            stated.reverse()
        early = self.random.random() < 0.6  # whether inequalities go before equations
        for atom in stated:
            is_due = isinstance(atom.statement, t.Is) or (early and not atom.is_equation)
            if is_due and not atom.met:
                atom.met = self._repair(atom)
        for atom in sorted(stated + aimed, key=lambda atom: not atom.is_equation):
            if not self._meet(atom) and (atom in aimed or not self._meet_at_a_price(atom)):
                return False
        # Only what is met at the final point bears on how far the answer can be trusted.
        meter.tied, meter.spread = False, 0
        scope.memory.clear()
        return all(_holds(condition, scope) for condition in conditions)

    def _meet(self, atom: Atom) -> bool:
        atom.met = atom.met or self._test(atom) or self._repair(atom)
        return atom.met

    def _meet_at_a_price(self, atom: Atom) -> bool:
        """Give up the inequalities that stand in the way, and then meet those again."""
        if not self.near_misses:
            return False
        released = [o for o in self._neighbours(self._cells(atom.reads)) if not o.is_equation]
        for other in released:
            other.met = False
        return bool(released) and all(map(self._meet, [atom, *released]))

    @staticmethod
    def _indices(values: dict[str, Scalar], ranges: Ranges) -> dict[str, Scalar]:
        return {each.variable.name: values[each.variable.name] for each in ranges}

    def _ground(self, condition: Expr, outer: dict[str, Scalar]) -> None:
        for statement, ranges in conjuncts(condition):
            statement = easier(statement)
            for scope in self.point.scope.binding(outer).over(ranges):
                indices = outer | self._indices(scope.values, ranges)
                reads: list[Member] = []
                scope.reads = reads
                try:
                    met = _holds(statement, scope)
                except Unclear:
                    met = False
                if isinstance(statement, t.Or) and statement.statements and not met:
                    self._ground(self.random.choice(statement.statements), indices)
                    continue
                if not met:  # evaluation may have stopped short
                    seen, names = {name for name, _ in reads}, free_names(statement)
                    reads += [m for m in self.point.blocks if m[0] in names and m[0] not in seen]
                members = [member for member in dict.fromkeys(reads) if member in self.point.blocks]
                self.atoms.append(Atom(statement, indices, members, met))

    def _test(self, atom: Atom) -> bool:
        try:
            return _holds(atom.statement, self.point.scope.binding(atom.indices))
        except Unclear:
            return False

    def _neighbours(self, cells: Sequence[Cell]) -> list[Atom]:
        members = {block.member for block, _ in cells}
        meter.spend(len(self.atoms) // 2)
        return [atom for atom in self.atoms if atom.met and not members.isdisjoint(atom.reads)]

    def _repair(self, atom: Atom) -> bool:
        self.near_misses = 0
        for method, cells in self._methods(atom):
            start = numbers_of(cells)
            try:
                for numbers in method(cells):
                    self.near_misses += 1
                    self.point.set(cells, numbers)
                    if self._is_acceptable(atom, cells):
                        return True
                    self.point.set(cells, start)
            except (Undefined, Unclear):
                pass
            self.point.set(cells, start)
        return False

    def _is_acceptable(self, atom: Atom, cells: list[Cell]) -> bool:
        blocks = {block.member: block for block, _ in cells}
        if not all(block.is_sound() for block in blocks.values()) or not self._test(atom):
            return False
        return all(map(self._test, self._neighbours(cells)))

    def _cells(self, members: Sequence[Member]) -> list[Cell]:
        blocks = (self.point.blocks[m] for m in dict.fromkeys(members) if m[0] in self.movable)
        return [(block, position) for block in blocks for position in range(len(block.numbers))]

    def _methods(
        self, atom: Atom
    ) -> Iterator[tuple[Callable[[list[Cell]], Iterator[Numbers]], list[Cell]]]:
        """Ways to try, each with the cells that it moves: the exact and cheap ones first."""
        by_name: dict[str, list[Cell]] = {}
        for cell in self._cells(atom.reads):
            by_name.setdefault(cell[0].member[0], []).append(cell)
        smooth: dict[str, list[Cell]] = {}
        for name in self.random.sample(list(by_name), len(by_name)):
            if cells := [cell for cell in by_name[name] if not domain_at(cell).discrete]:
                smooth[name] = self.random.sample(cells, len(cells))
        statement = atom.statement
        if isinstance(statement, t.Relation) and statement.operator != "!=":
            linear = [name for name in smooth if degree(statement, frozenset([name])) == 1]
            # Now and then a root in some other symbol, which may lie on another branch.
            eager = self.variety % 2 and len(linear) < len(smooth)
            for name in [] if eager else linear:
                yield partial(self._linearly, atom), smooth[name]
            # It may be linear without looking so, as the derivative of a logarithm often is.
            for name, cells in smooth.items() if atom.is_equation and not eager else ():
                if (
                    degree(statement, frozenset([name])) is None
                    and len(cells) <= _MOST_GUESSED_CELLS
                ):
                    yield partial(self._guessed, atom), cells
            # Where each value takes a quadrature, the nearest root is all that can be afforded.
            for cells in sorted(smooth.values(), key=len) if meter.estimated else ():
                slack = _slacks(statement)[0]
                yield partial(self._solved, equations.newton_solutions, atom, slack), cells[:1]
            for cells in smooth.values():
                for first in range(min(len(cells), 2)):
                    yield partial(self._along, atom), cells[first:] + cells[:first]
            for name in linear if eager else []:
                yield partial(self._linearly, atom), smooth[name]
            if len(linear) > 1 and degree(statement, frozenset(linear)) == 1:
                yield partial(self._linearly, atom), [c for name in linear for c in smooth[name]]
            discrete = [c for cells in by_name.values() for c in cells if domain_at(c).discrete]
            if discrete:
                method = partial(self._solved, equations.discrete_solutions, atom, ZERO)
                yield method, self.random.sample(discrete, len(discrete))
        for cells in () if atom.is_equation else smooth.values():
            yield _rescaled, cells
        if atom.is_equation and self.near_misses and self.variety % 4 < 3:
            return  # a new draw is cheaper than what follows
        everything = [cell for cells in smooth.values() for cell in cells]
        linked = [member for other in self._kept(everything) for member in other.reads]
        wider = self._cells([*atom.reads, *linked])
        if len(wider) <= _MOST_NEWTON_CELLS:
            everything = [cell for cell in wider if not domain_at(cell).discrete]
        if isinstance(statement, t.Relation) and 1 < len(everything) <= _MOST_NEWTON_CELLS:
            slack = _slacks(statement)[0]
            yield partial(self._solved, equations.newton_solutions, atom, slack), everything
        # Last, since a point of zeros says little.
        for cells in smooth.values() if atom.is_equation else ():
            yield _zeroed, cells

    def _residuals(self, atom: Atom) -> Numbers:
        assert isinstance(atom.statement, t.Relation)
        left, right = atom.statement.left, atom.statement.right
        scope = self.point.scope.binding(atom.indices)
        gaps = in_every_outcome(
            lambda inner: inner.paid_value(left) - inner.paid_value(right), scope
        )
        return [entry for gap in gaps for entry in entries_of(gap)]

    def _kept(self, cells: Sequence[Cell]) -> list[Atom]:
        return [other for other in self._neighbours(cells) if other.is_equation]

    def _system(self, cells: list[Cell], aims: list[tuple[Atom, Scalar]]) -> equations.System:
        def system(numbers: Numbers) -> Numbers:
            meter.spend(len(cells) + 5)
            self.point.set(cells, numbers)
            return [each - slack for atom, slack in aims for each in self._residuals(atom)]

        return system

    def _solved(
        self, method: Callable[..., Iterator[Numbers]], atom: Atom, slack: Scalar, cells: list[Cell]
    ) -> Iterator[Numbers]:
        aims = [(atom, slack), *((other, ZERO) for other in self._kept(cells))]
        return method(self._system(cells, aims), numbers_of(cells), list(map(domain_at, cells)))

    def _linearly(self, atom: Atom, cells: list[Cell]) -> Iterator[Numbers]:
        assert isinstance(atom.statement, t.Relation)
        names: Names = frozenset(block.member[0] for block, _ in cells)
        if atom.is_equation and len(names) == 1 and (copied := self._copied(atom, cells, names)):
            yield copied
        if all(degree(other.statement, names) == 1 for other in self._kept(cells)):
            for slack in _slacks(atom.statement):
                yield from self._solved(equations.affine_solutions, atom, slack, cells)

    def _guessed(self, atom: Atom, cells: list[Cell]) -> Iterator[Numbers]:
        for numbers in self._solved(equations.affine_solutions, atom, ZERO, cells):
            self.near_misses -= 1  # a wrong guess says nothing about the other conditions
            yield numbers

    def _copied(self, atom: Atom, cells: list[Cell], names: Names) -> Numbers | None:
        """The other side's entries, if the equation just gives the symbol's value."""
        assert isinstance(atom.statement, t.Relation)
        sides = atom.statement.left, atom.statement.right
        for symbol, other in (sides, sides[::-1]):
            explicit = isinstance(symbol, t.Symbol) and symbol.name in names and cells[0][0].places
            if explicit and names.isdisjoint(free_names(other)):
                scope = self.point.scope.binding(atom.indices)
                rows = rows_of(next(in_every_outcome(lambda s: s.paid_value(other), scope)))  # noqa: B023
                return [rows[block.places[i][0]][block.places[i][1]] for block, i in cells]
        return None

    def _along(self, atom: Atom, cells: list[Cell]) -> Iterator[Numbers]:
        """Move the first number, and the rest only so as to keep linear equations true."""
        statement, names = atom.statement, frozenset([cells[0][0].member[0]])
        assert isinstance(statement, t.Relation)
        start, kept = numbers_of(cells), self._kept(cells[:1])
        if any(degree(other.statement, names) != 1 for other in kept):
            return
        if len(self._residuals(atom)) > 1:
            return
        direction = [ZERO] * len(cells)
        if kept:
            self.point.set(cells[:1], [start[0] + 1])
            system = self._system(cells[1:], [(other, ZERO) for other in self._kept(cells)])
            free = [REALS] * (len(cells) - 1)
            moved = (
                next(equations.affine_solutions(system, start[1:], free), None) if free else None
            )
            if moved is None:
                return
            direction[1:] = [after - before for after, before in zip(moved, start[1:], strict=True)]

        def numbers_at(x: Scalar) -> Numbers:
            rest = zip(start[1:], direction[1:], strict=True)
            return [x, *(number + (x - start[0]) * rate for number, rate in rest)]

        def residual(x: Scalar) -> Scalar:
            meter.spend(8)
            self.point.set(*((cells, numbers_at(x)) if kept else (cells[:1], [x])))
            return self._residuals(atom)[0]

        most = degree(statement, names)
        finders = places_where(residual, statement.operator, domain_at(cells[0]), most, start[0])
        turn = self.variety // 2 % max(len(finders), 1)
        for finder in (finders[turn:] + finders[:turn])[:6]:
            if (number := finder()) is not None:
                yield numbers_at(number) if kept else [number, *start[1:]]


def _holds(condition: Expr, scope: Scope) -> bool:
    """One that is met with room to spare needs none of the accuracy that confirms a tie."""
    if meter.cautious and meter.accuracy > _ROUGH_ACCURACY and holds_endless(condition):
        tied, meter.tied = meter.tied, False
        rough = scope.with_own_memory()
        try:
            with meter.roughly(_ROUGH_ACCURACY), suppress(Unclear):
                if not _is_equation(condition) and holds(condition, rough) and not meter.tied:
                    return True
        finally:
            meter.tied = tied
    return holds(condition, scope)


def _is_equation(statement: Expr) -> bool:
    return isinstance(statement, t.Relation) and statement.operator == "="


def _zeroed(cells: list[Cell]) -> Iterator[Numbers]:
    yield [ZERO] * len(cells)


def _rescaled(cells: list[Cell]) -> Iterator[Numbers]:
    start = numbers_of(cells)
    for factor in _FACTORS:
        yield [number * factor for number in start]
    diagonal = [bool(b.places) and b.places[i][0] == b.places[i][1] for b, i in cells]
    for shift in (1, 8, 64):
        yield [x + shift if on else x for x, on in zip(start, diagonal, strict=True)]


def _slacks(statement: t.Relation) -> list[Scalar]:
    """Values of left - right at which the relation holds."""
    side = max(SIGNS[statement.operator], key=abs)
    return [slack * side for slack in _SLACKS] if side else [ZERO]
