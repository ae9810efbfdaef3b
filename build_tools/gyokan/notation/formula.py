"""One line of LaTeX, read."""

from dataclasses import dataclass

from gyokan.notation.tree import Expr, Span


@dataclass(frozen=True)
class Link:
    """One side in a line, with the relation that leads to it.

    `relation` is empty, a `tree.Comparison`, `propto`, `approx`, `iff` or `implies`. The tree's
    span leaves out a trailing `+ \\text{const}`, which `plus_constant` records.
    """

    relation: str
    relation_span: Span | None
    tree: Expr
    plus_constant: bool = False


@dataclass(frozen=True)
class Formula:
    """`tex` is what the page typesets. It is as long as the source text, so spans fit both."""

    tex: str
    links: tuple[Link, ...]
