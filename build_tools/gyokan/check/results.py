"""Everything that one run of the checker found."""

from collections.abc import Mapping
from dataclasses import dataclass

from gyokan.check.document import Document, Equation, Step
from gyokan.check.verdict import Outcome, Verdict, weakest
from gyokan.diagnostics import Diagnostic


@dataclass(frozen=True)
class Results:
    """`diagnostics` holds those of the documents, and of files that could not be loaded."""

    documents: tuple[Document, ...]
    outcomes: Mapping[Step, Outcome]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def steps(self) -> list[Step]:
        return [step for document in self.documents for step in document.steps]

    @property
    def builds(self) -> bool:
        return not self.diagnostics and all(self.outcomes[s].verdict.builds for s in self.steps)

    def verdict_of(self, equation: Equation) -> Verdict:
        """Of a fact; a definition or an assumption has no steps to weaken it."""
        return weakest(*(self.outcomes[step].verdict for step in equation.steps))
