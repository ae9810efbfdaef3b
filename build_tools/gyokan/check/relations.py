"""The relation between two lines: how two of them compose, and what one claims."""

from dataclasses import dataclass
from typing import cast

from gyokan.notation import tree as t
from gyokan.notation.fitting import Fitter
from gyokan.notation.forms import MIRRORED
from gyokan.notation.lowering import lower
from gyokan.notation.printer import RELATION_TEX
from gyokan.notation.tree import Expr


@dataclass(frozen=True)
class Joint:
    """`sign` is a link's relation, or `const`. `names` are the `in` of that and of `propto`."""

    sign: str
    names: tuple[str, ...] = ()

    @property
    def tex(self) -> str:
        return RELATION_TEX.get(self.sign, "=")

    def then(self, later: "Joint") -> "Joint | None":
        if EQUAL in (self, later) or self == later:
            return later if self == EQUAL else self
        signs = {self.sign, later.sign}
        if signs in ({"<", "<="}, {">", ">="}):
            return Joint(min(signs, key=len))
        if signs == {"iff", "implies"}:
            return Joint("implies")
        return APPROXIMATE if signs in ({"approx", "propto"}, {"approx", "const"}) else None

    def reversed(self) -> "Joint | None":
        if self.sign == "implies":
            return None
        return Joint(MIRRORED.get(cast(t.Comparison, self.sign), self.sign), self.names)

    def gives(self, weaker: "Joint") -> bool:
        if self.sign == weaker.sign:
            return set(weaker.names) <= set(self.names)
        follows: dict[str, tuple[str, ...]] = {
            "=": ("<=", ">=", "propto", "const", "approx", "iff", "implies")
        }
        follows |= {"<": ("<=",), ">": (">=",), "iff": ("implies",)}
        return weaker.sign in follows.get(self.sign, ())

    def goal(self, before: Expr, after: Expr) -> Expr:
        """As a core tree. An approximation claims only that its sides exist."""
        if self.sign in ("iff", "implies"):
            return (t.Iff if self.sign == "iff" else t.Implies)(lower(before), lower(after))
        left, right = map(lower, Fitter().compare(before, after, ordered=False))
        if self.sign in ("propto", "const"):
            return (t.Proportional if self.sign == "propto" else t.UpToConstant)(
                left, right, self.names
            )
        if self == APPROXIMATE:
            return t.And((t.Is("defined", left), t.Is("defined", right)))
        return t.Relation(cast(t.Comparison, self.sign), left, right)


EQUAL, APPROXIMATE = Joint("="), Joint("approx")
