"""A point: a value for every symbol, each made of numbers that the solver may change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gyokan.check.probe.arithmetic.domains import Domain
from gyokan.check.probe.arithmetic.matrices import definite_factors
from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.evaluation.densities import Density
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.evaluation.table import new_scope


@dataclass
class Block:
    """One symbol, or one member of a family. `build` makes its value from its numbers.

    `places` says which entry each number is, if the value is a plain scalar or matrix.
    """

    member: Member
    numbers: list[Scalar]
    domains: Sequence[Domain]
    build: Callable[[list[Scalar]], Any]
    places: Sequence[tuple[int, int]] = ()
    definite: bool = False

    def is_sound(self) -> bool:
        if not all(map(Domain.admits, self.domains, self.numbers)):
            return False
        return not self.definite or definite_factors(self.build(self.numbers)) is not None


# A block, and the position of one of its numbers.
Cell = tuple[Block, int]


class Point:
    def __init__(self) -> None:
        self.blocks: dict[Member, Block] = {}
        self.scope: Scope = new_scope({})
        # A mean rests on dice and on the parameters of laws, which its tree does not name.
        self.has_chance = False

    def add(self, block: Block) -> None:
        self.blocks[block.member] = block
        name, index = block.member
        if index:
            self.scope.values.setdefault(name, {})[index] = block.build(block.numbers)
        else:
            self.scope.values[name] = block.build(block.numbers)

    def set(self, cells: Sequence[Cell], numbers: Sequence[Scalar]) -> None:
        changed = {}
        for (block, position), number in zip(cells, numbers, strict=True):
            if block.member not in changed:
                changed[block.member] = block
                block.numbers = list(block.numbers)
            block.numbers[position] = number
        values = self.scope.values
        for family in {name for name, index in changed if index}:
            values[family] = dict(values[family])  # memory tells a change by the object
        for block in changed.values():
            self.add(block)
        if self.has_chance:
            self.scope.memory.clear()

    def copy(self) -> "Point":
        """To evaluate at and not to move. What that leaves behind does not reach this point."""
        other = Point()
        other.blocks = self.blocks
        other.scope.values.update(self.scope.values)
        other.scope.memory.update(self.scope.memory)
        for value in self.scope.values.values():
            if isinstance(value, Density):
                value.forget()
        return other


def numbers_of(cells: Sequence[Cell]) -> list[Scalar]:
    return [block.numbers[position] for block, position in cells]


def domain_at(cell: Cell) -> Domain:
    return cell[0].domains[cell[1]]
