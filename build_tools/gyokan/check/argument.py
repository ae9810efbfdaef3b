"""All that decides one step's verdict. It is what a worker gets, and the key of the cache."""

from dataclasses import dataclass

from gyokan.check.claim import Claim
from gyokan.notation.tree import Expr

Values = tuple[tuple[str, Expr], ...]


@dataclass(frozen=True)
class Citation:
    """A fact, as a claim that has been made for all values of its own symbols.

    `by_name` gives those symbols the citing chain's symbols of the same name, and `given` the
    values of a `with:`. A fact stated under this very `let` is `known` to hold as it stands. A
    `required` fact must have its conditions shown here, even if the step holds without it.
    """

    name: str
    theorem: Claim
    by_name: Values = ()
    given: Values = ()
    known: bool = False
    required: bool = False


@dataclass(frozen=True)
class Argument:
    """`claim` is judged with the help of `citations`, whose last `recent` are its own line's.

    `met_together` holds the conditions that some point must meet, so that nothing is shown from a
    contradiction. With `parts`, the claim follows from those, by induction or by cases (`method`).
    `uncited` are the assumptions that the step could have named, for advice.
    """

    claim: Claim
    met_together: Claim | None = None
    citations: tuple[Citation, ...] = ()
    recent: int = 0
    trusted: bool = False
    parts: tuple[tuple[str, "Argument"], ...] = ()
    method: str = ""
    uncited: tuple[tuple[str, Expr], ...] = ()
