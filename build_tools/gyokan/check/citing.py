"""Looks for a proof of a step, first by itself and then with the facts that it cites."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from gyokan.check.argument import Argument, Citation
from gyokan.check.claim import Claim
from gyokan.check.instances import Instance, instances, rewritten
from gyokan.check.prove import prove
from gyokan.check.verdict import Verdict, weakest
from gyokan.notation import tree as t
from gyokan.notation.forms import flattened, form_of
from gyokan.notation.tree import Expr

_CITATION = "citation"
_NOT_LEMMAS = t.Implies | t.Iff | t.Proportional | t.UpToConstant


@dataclass(frozen=True)
class Shown:
    """`strength` is the weakest verdict on the conditions of the facts that it `needs`."""

    methods: tuple[str, ...]
    needs: tuple[str, ...] = ()
    strength: Verdict = Verdict.PROVED


@dataclass(frozen=True)
class Unmet:
    name: str
    condition: Expr | None


class Cited:
    def __init__(self, argument: Argument, side_verdict: Callable[[Claim], Verdict]) -> None:
        self._argument, self._side_verdict = argument, side_verdict
        self._prove = cache(prove)  # each set of citations asks some of the same things again
        self._instances = cache(lambda citation: list(instances(citation, argument.claim)))

    def _strength(self, instance: Instance) -> Verdict:
        verdict = Verdict.PROVED
        for obligation in instance.obligations:
            verdict = weakest(verdict, self._side_verdict(obligation))
            if not verdict.builds:
                break
        return verdict

    def unmet(self) -> Unmet | None:
        """A fact from elsewhere that this line cites, and that fits only where it does not hold."""
        citations = self._argument.citations
        for citation in citations[len(citations) - self._argument.recent :]:
            found = self._instances(citation) if citation.required else []
            if citation.given and not found:
                return Unmet(citation.name, None)
            if found and not any(self._strength(instance).builds for instance in found):
                goals = (o.goal for o in found[-1].obligations if not self._side_verdict(o).builds)
                return Unmet(citation.name, next(goals))
        return None

    def proof(self) -> Shown | None:
        claim, citations = self._argument.claim, self._argument.citations
        for citation in citations:  # nothing to search for where a fact is the very goal
            is_goal = form_of(citation.theorem.goal) == form_of(claim.goal)
            if is_goal and not self._argument.recent and (shown := self._using([citation])):
                return shown
        if proof := self._prove(claim):
            return Shown(proof.methods)
        recent = citations[len(citations) - self._argument.recent :]
        for some in dict.fromkeys(filter(None, (recent, citations))):
            if shown := self._using(some):
                return shown
        return None

    def _using(self, citations: Sequence[Citation]) -> Shown | None:
        claim, names = self._argument.claim, tuple(citation.name for citation in citations)
        found = [instance for citation in citations for instance in self._instances(citation)]
        tried: list[Instance] = []
        for strength in (Verdict.PROVED, Verdict.TESTED):
            usable = [i for i in found if weakest(self._strength(i), strength) == strength]
            if usable == tried:
                continue
            tried = usable
            statements = list(dict.fromkeys(filter(None, (instance.lemma for instance in usable))))
            if form_of(claim.goal) in map(form_of, statements):
                return Shown((_CITATION,), names, strength)
            lemmas = tuple(
                lemma for statement in statements for lemma in self._lemmas(statement, claim)
            )
            for goal in self._rewritings(claim.goal, usable):
                if proof := self._prove(replace(claim, goal=goal, lemmas=lemmas)):
                    return Shown((*proof.methods, _CITATION), names, strength)
        return None

    def _lemmas(self, statement: Expr, claim: Claim) -> Iterator[Expr]:
        """An arrow gives its conclusion wherever its premise can be proved."""
        if not isinstance(statement, _NOT_LEMMAS):
            yield statement
        elif isinstance(statement, t.Implies | t.Iff):
            if self._prove(replace(claim, goal=statement.left)):
                yield statement.right
            elif isinstance(statement, t.Iff) and self._prove(replace(claim, goal=statement.right)):
                yield statement.left

    def _rewritings(self, goal: Expr, usable: list[Instance]) -> list[Expr]:
        """The goal with every rewrite made on one side, as it stands, and with each one alone."""
        flat = flattened(goal)
        rewrites = [
            instance.rewrite
            for instance in usable
            if instance.rewrite
            and (
                instance.rewriting == t.TRUE
                or self._prove(replace(instance.where, goal=instance.rewriting))
            )
        ]
        sides = []
        for side in (0, 1):
            result, done = flat, list[tuple[int, ...]]()
            for path, new in rewrites:
                overlaps = any(path[: len(other)] == other[: len(path)] for other in done)
                if path[0] == side and not overlaps:
                    result = rewritten(result, path, new)
                    done.append(path)
            sides += [result] if done else []
        alone = [rewritten(flat, *rewrite) for rewrite in rewrites]
        return list(dict.fromkeys([*sides[:1], flat, *sides[1:], *alone]))
