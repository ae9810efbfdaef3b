"""Determinants, and the spellings of a trace."""

from functools import reduce
from operator import add
from typing import TypeVar

from gyokan.check.identities.formulas import Ring, Term

_Item = TypeVar("_Item")


def minor(grid: list[list[_Item]], row: int, column: int) -> list[list[_Item]]:
    return [line[:column] + line[column + 1 :] for line in grid[:row] + grid[row + 1 :]]


def laplace(grid: list[list[Ring]]) -> Ring:
    """The determinant of scalar cells, expanded along the first row."""
    if len(grid) == 1:
        return grid[0][0]
    terms = (c and c * laplace(minor(grid, 0, j)) * (-1) ** j for j, c in enumerate(grid[0]))
    return reduce(add, terms)


def determinant_of_multiple(scale: Term, size: Term, determinant: Term) -> Term:
    return scale**size * determinant


def determinant_of_inverse(determinant: Term) -> Term:
    return 1 / determinant


def rotations(word: tuple[_Item, ...]) -> list[tuple[_Item, ...]]:
    """The products that have the same trace, starting with the word itself."""
    return [word[place:] + word[:place] for place in range(len(word))]
