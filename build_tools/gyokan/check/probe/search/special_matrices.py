"""Square matrices that no draw comes near: Jordan blocks, permutations and the like."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product

from flint import fmpq

from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.sampling.styles import Key, scalar_key
from gyokan.check.probe.search.edges import literals
from gyokan.check.probe.search.runner import Runner
from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names

_SIZES = (2, 3, 4, 5, 6, 8)
# Entry (i, j) at size n.
_Pattern = Callable[[int, int, int], int]
_PATTERNS: tuple[_Pattern, ...] = (
    lambda i, j, n: j == i + 1,  # nilpotent of the highest order
    lambda i, j, n: j == (i + 1) % n,  # a root of the identity
    lambda i, j, n: (j == i + 1) - (i == j + 1),  # antisymmetric
    lambda i, j, n: i == j,
    lambda i, j, n: i == j < n - 1,  # a projection
    lambda i, j, n: 1,
)


def _jordan_block(eigenvalue: int, i: int, j: int, size: int) -> int:
    return eigenvalue * (j == i) + (j == i + 1)


def special_matrices(runner: Runner) -> Iterator[dict[Key, Scalar]]:
    """Numbers that give square matrices a size and a pattern: one at a time, and then two."""
    squares = [
        each
        for each in runner.claim.declarations
        if each.kind in ("real", "symmetric") and not each.ranges
        if each.rows == each.columns != t.ONE
    ]
    eigenvalues = [1, 2, *map(int, literals(runner.claim)[-2:])]
    blocks: list[_Pattern] = [
        partial(_jordan_block, x * side) for x in eigenvalues for side in (1, -1)
    ]
    singles = list(product(squares, (*_PATTERNS, *blocks[:1])))
    choices = [(size, [each]) for size in _SIZES for each in singles]
    choices += [(size, [each]) for size in (2, 3) for each in product(squares, blocks[1:])]
    choices += [
        (size, [(first, _PATTERNS[0]), (second, pattern)])
        for size, (first, second), pattern in product((2, 3), permutations(squares, 2), _PATTERNS)
    ]
    for size, chosen in choices:
        if all(whole_number(square.rows) in (None, size) for square, _ in chosen):
            numbers: dict[Key, Scalar] = {}
            for square, pattern in chosen:
                numbers |= {scalar_key(n): fmpq(size) for n in sorted(free_names(square.rows))}
                for i, j in product(range(size), repeat=2):
                    numbers[square.name, (), (i, j)] = fmpq(int(pattern(i, j, size)))
            yield numbers
