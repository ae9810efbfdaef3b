"""The question put to both judges, and the form of their answers."""

from dataclasses import dataclass
from enum import Enum

from gyokan.check.verdict import Counterexample
from gyokan.notation.declarations import Declaration
from gyokan.notation.tree import Expr


@dataclass(frozen=True)
class Claim:
    """At every admitted point, `goal` holds. All trees are core trees.

    A point gives a value to each declaration, which uses only those before it, and is admitted
    if every condition holds there. A statement with an undefined part is false, so a `Relation`
    as the goal also claims that both sides are defined.

    `lemmas` are already known to hold at every admitted point: the prover may use them, and the
    probe does not look at them. Conditions and lemmas hold at the point only, so neither may be
    substituted under a derivative by one of its symbols.
    """

    declarations: tuple[Declaration, ...]
    conditions: tuple[Expr, ...]
    goal: Expr
    lemmas: tuple[Expr, ...] = ()


@dataclass(frozen=True)
class Proof:
    """`methods` names the kinds of rule that it took, such as `algebra` or `sums`."""

    methods: tuple[str, ...]


class Effort(Enum):
    SCREEN = "screen"  # a few points: enough to catch most slips, and to hold a proof to account
    THOROUGH = "thorough"  # edges, roots and large sizes too: what `tested` needs


@dataclass(frozen=True)
class Probed:
    """`convincing` after a thorough search that earns `tested`; else `note` says why not."""

    counterexample: Counterexample | None = None
    points: int = 0
    convincing: bool = False
    note: str = ""
