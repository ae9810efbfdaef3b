"""Square matrices that no draw comes near: Jordan blocks, permutations and the like."""

from collections.abc import Callable, Iterator
from itertools import product

from flint import fmpq

from gyokan.check.probe.arithmetic.scalars import Scalar
from gyokan.check.probe.sampling.styles import Key
from gyokan.check.probe.search.runner import Runner
from gyokan.notation import tree as t
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names

_SIZES = (2, 3, 4, 5, 6, 8)
# Entry (i, j) at size n.
_PATTERNS: tuple[Callable[[int, int, int], int], ...] = (
    lambda i, j, n: j == i + 1,  # nilpotent of the highest order
    lambda i, j, n: j in (i, i + 1),  # one eigenvalue, one eigenvector
    lambda i, j, n: j == (i + 1) % n,  # a root of the identity
    lambda i, j, n: (j == i + 1) - (i == j + 1),  # antisymmetric
    lambda i, j, n: i == j,
    lambda i, j, n: 1,
)


def special_matrices(runner: Runner) -> Iterator[dict[Key, Scalar]]:
    """Numbers that give one square matrix a size and a pattern, the small sizes first."""
    squares = [
        each
        for each in runner.claim.declarations
        if each.kind in ("real", "symmetric") and not each.ranges
        if each.rows == each.columns != t.ONE
    ]
    for size, square, pattern in product(_SIZES, squares, _PATTERNS):
        if whole_number(square.rows) in (None, size):
            numbers: dict[Key, Scalar] = {
                (square.name, (), (i, j)): fmpq(int(pattern(i, j, size)))
                for i, j in product(range(size), repeat=2)
            }
            sizes = sorted(free_names(square.rows))
            yield numbers | {(name, (), (0, 0)): fmpq(size) for name in sizes}
