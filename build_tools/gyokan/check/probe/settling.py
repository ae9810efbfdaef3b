"""Moving a drawn point until it meets the conditions that the draw could not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from flint import fmpq

from gyokan.check.probe import equations, roots
from gyokan.check.probe.bounds import Ranges, conjuncts
from gyokan.check.probe.equations import Numbers
from gyokan.check.probe.matrices import entries_of, rows_of
from gyokan.check.probe.meter import Unclear, Undefined, meter
from gyokan.check.probe.models import in_every_outcome
from gyokan.check.probe.points import Cell, Point, domain_at, numbers_of
from gyokan.check.probe.scalars import ONE, ZERO, Scalar, ball, certain_sign
from gyokan.check.probe.scope import Member
from gyokan.check.probe.statements import SIGNS, holds
from gyokan.check.probe.structure import Names, degree, difference
from gyokan.notation import tree as t
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import Expr

_MOST_POLYNOMIAL_DEGREE = 40
_MOST_NEWTON_CELLS = 40
_SLACKS = (fmpq(1, 2), fmpq(1, 50), fmpq(1, 10**9))
_FACTORS = (fmpq(1, 4), -ONE, fmpq(4), fmpq(1, 64), fmpq(64))

# Some cells, and numbers to try in them.
Move = tuple[list[Cell], Numbers]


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
        return isinstance(self.statement, t.Relation) and self.statement.operator == "="


class Settling:
    """`movable` names the symbols that may change; `variety` says which of several roots to take."""

    def __init__(
        self, point: Point, movable: Callable[[str], bool], seed: int, variety: int
    ) -> None:
        self.point = point
        self.movable = movable
        self.random = Random(seed)
        self.variety = variety
        self.atoms: list[Atom] = []

    def settle(self, conditions: Sequence[Expr], targets: Sequence[Target]) -> bool:
        """Whether the point now meets them all. It may be left anywhere if not."""
        scope = self.point.scope
        if not targets and all(holds(condition, scope) for condition in conditions):
            return True
        for condition in conditions:
            self._ground(condition, {})
        for target in targets:
            ways = [
                self._indices(inner.values, target.ranges) for inner in scope.over(target.ranges)
            ]
            if not ways:
                return False
            self._ground(target.statement, self.random.choice(ways))
        # An equation must stay true once it is, but an inequality may be left for later.
        for atom in sorted(self.atoms, key=lambda atom: not atom.is_equation):
            if not atom.met and not self._test(atom) and not self._repair(atom):
                return False
            atom.met = True
        # Only what is met at the final point bears on how far the answer can be trusted.
        meter.tied, meter.spread = False, 0
        scope.memory.clear()
        return all(holds(condition, scope) for condition in conditions)

    @staticmethod
    def _indices(values: dict[str, Scalar], ranges: Ranges) -> dict[str, Scalar]:
        return {each.variable.name: values[each.variable.name] for each in ranges}

    def _ground(self, condition: Expr, outer: dict[str, Scalar]) -> None:
        for statement, ranges in conjuncts(condition):
            if isinstance(statement, t.Is) and statement.quality == "symmetric":
                statement = t.Relation("=", statement.operand, t.Transpose(statement.operand))
            for scope in self.point.scope.binding(outer).over(ranges):
                indices = outer | self._indices(scope.values, ranges)
                scope.reads = reads = []
                try:
                    met = holds(statement, scope)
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
            return holds(atom.statement, self.point.scope.binding(atom.indices))
        except Unclear:
            return False

    def _neighbours(self, cells: Sequence[Cell]) -> list[Atom]:
        members = {block.member for block, _ in cells}
        meter.spend(len(self.atoms) // 2)
        return [atom for atom in self.atoms if atom.met and not members.isdisjoint(atom.reads)]

    def _repair(self, atom: Atom) -> bool:
        for method, cells in self._methods(atom):
            start = numbers_of(cells)
            try:
                for numbers in method(cells):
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

    def _methods(
        self, atom: Atom
    ) -> Iterator[tuple[Callable[[list[Cell]], Iterator[Numbers]], list[Cell]]]:
        """Ways to try, each with the cells that it moves: the exact and cheap ones first."""
        by_name: dict[str, list[Cell]] = {}
        for member in atom.reads:
            block = self.point.blocks[member]
            if self.movable(member[0]):
                by_name.setdefault(member[0], []).extend(
                    (block, i) for i in range(len(block.numbers))
                )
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
            for cells in smooth.values():
                for cell in cells[:2]:
                    yield partial(self._along, atom), [cell]
            for name in linear if eager else []:
                yield partial(self._linearly, atom), smooth[name]
            discrete = [c for cells in by_name.values() for c in cells if domain_at(c).discrete]
            if discrete:
                method = partial(self._solved, equations.discrete_solutions, atom, ZERO)
                yield method, self.random.sample(discrete, len(discrete))
        if not atom.is_equation:
            for cells in smooth.values():
                yield self._rescaled, cells
        everything = [cell for cells in smooth.values() for cell in cells]
        if isinstance(statement, t.Relation) and 1 < len(everything) <= _MOST_NEWTON_CELLS:
            slack = next(iter(_slacks(statement)))
            yield partial(self._solved, equations.newton_solutions, atom, slack), everything

    def _residuals(self, atom: Atom) -> Numbers:
        assert isinstance(atom.statement, t.Relation)
        left, right = atom.statement.left, atom.statement.right
        scope = self.point.scope.binding(atom.indices)
        gaps = in_every_outcome(
            lambda inner: inner.paid_value(left) - inner.paid_value(right), scope
        )
        return [entry for gap in gaps for entry in entries_of(gap)]

    def _solved(
        self, method: Callable[..., Iterator[Numbers]], atom: Atom, slack: Scalar, cells: list[Cell]
    ) -> Iterator[Numbers]:
        kept = [other for other in self._neighbours(cells) if other.is_equation]

        def system(numbers: Numbers) -> Numbers:
            meter.spend(len(cells) + 5)
            self.point.set(cells, numbers)
            own = [residual - slack for residual in self._residuals(atom)]
            return own + [residual for other in kept for residual in self._residuals(other)]

        return method(system, numbers_of(cells), list(map(domain_at, cells)))

    def _linearly(self, atom: Atom, cells: list[Cell]) -> Iterator[Numbers]:
        assert isinstance(atom.statement, t.Relation)
        names: Names = frozenset([cells[0][0].member[0]])
        if atom.is_equation and (copied := self._copied(atom, cells, names)):
            yield copied
        kept = [other.statement for other in self._neighbours(cells) if other.is_equation]
        if all(degree(statement, names) == 1 for statement in kept):
            for slack in _slacks(atom.statement):
                yield from self._solved(equations.affine_solutions, atom, slack, cells)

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
        """Move one number only: to each root in turn, or to where the inequality holds."""
        statement, (cell,) = atom.statement, cells
        assert isinstance(statement, t.Relation)
        if any(other.is_equation for other in self._neighbours(cells)):
            return
        domain, start = domain_at(cell), numbers_of(cells)[0]

        def residual(number: Scalar) -> Scalar:
            meter.spend(8)
            self.point.set(cells, [number])
            residuals = self._residuals(atom)
            if len(residuals) > 1:
                raise _NotScalar
            return residuals[0]

        try:
            finders = self._finders(statement, residual, cell, start)
        except _NotScalar:
            return
        turn = self.variety // 2 % max(len(finders), 1)
        for finder in (finders[turn:] + finders[:turn])[:6]:
            if (number := finder()) is not None and domain.admits(number):
                yield [number]

    def _finders(
        self, statement: t.Relation, residual: roots.Function, cell: Cell, start: Scalar
    ) -> list[Callable[[], Scalar | None]]:
        domain = domain_at(cell)
        gap = difference(statement.left, statement.right)
        most = degree(gap, frozenset([cell[0].member[0]]))
        exact = None
        if most and most <= _MOST_POLYNOMIAL_DEGREE:
            exact = roots.polynomial_zeros(residual, most)
        if exact is not None and statement.operator == "=":
            found = sorted(filter(domain.admits, exact), key=lambda x: ball(x).mid())
            return [partial(_itself, x) for x in found]
        ends = [end for end in (domain.low, domain.high) if end is not None]
        points = [end for end in ends if type(end) is fmpq]
        points += roots.grid(domain.low, domain.high) if exact is None else roots.between(exact + ends)
        samples = roots.survey(residual, sorted(filter(domain.admits, points)))
        if exact is None:
            samples = roots.with_turns(residual, samples)
        if statement.operator == "=":
            return list(roots.zeros(residual, samples))
        good = [x for x, value in samples if certain_sign(value) in SIGNS[statement.operator]]
        good.sort(key=lambda x: abs(ball(x - start)).mid())
        return [partial(_itself, x) for x in good[:3] + good[3::6]]

    def _rescaled(self, cells: list[Cell]) -> Iterator[Numbers]:
        start = numbers_of(cells)
        for factor in _FACTORS:
            yield [number * factor for number in start]
        diagonal = [bool(b.places) and b.places[i][0] == b.places[i][1] for b, i in cells]
        for shift in (1, 8, 64):
            yield [x + shift if on else x for x, on in zip(start, diagonal, strict=True)]


class _NotScalar(Exception):
    pass


def _itself(number: Scalar) -> Scalar:
    return number


def _slacks(statement: t.Relation) -> list[Scalar]:
    """Values of left - right at which the relation holds."""
    side = max(SIGNS[statement.operator], key=abs)
    return [slack * side for slack in _SLACKS] if side else [ZERO]
