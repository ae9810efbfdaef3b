"""Everything that one run of the checker found."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gyokan.check.sources import Source
from gyokan.check.synopsis import Posed, Statement, Synopsis
from gyokan.check.verdict import Outcome, Verdict, weakest
from gyokan.diagnostics import Diagnostic

if TYPE_CHECKING:
    from gyokan.check.document import Document, Step


@dataclass(frozen=True)
class Checked:
    """A page, and the outcome of each step by its serial."""

    source: Source
    synopsis: Synopsis
    outcomes: Mapping[int, Outcome]

    @property
    def document(self) -> "Document":
        """Read when it is asked for, and so are the modules that read it."""
        from gyokan.check.library import read

        return read(self.source)


@dataclass(frozen=True)
class Results:
    """Each page comes after those that it uses. A file that cannot be loaded is not among them."""

    pages: Mapping[Path, Checked]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def last(self) -> Checked:
        return list(self.pages.values())[-1]

    @property
    def steps(self) -> list[tuple[Posed, Outcome]]:
        pages = self.pages.values()
        return [
            (step, page.outcomes[step.serial]) for page in pages for step in page.synopsis.steps
        ]

    @property
    def builds(self) -> bool:
        return not self.diagnostics and all(found.verdict.builds for _, found in self.steps)

    def outcome(self, step: "Step") -> Outcome:
        return self.pages[step.location.file].outcomes[step.serial]

    def verdict_of(self, equation: Statement) -> Verdict:
        """Of a fact; a definition or an assumption has no steps to weaken it."""
        return weakest_of(self.pages, equation.location.file, equation.steps)


def weakest_of(pages: Mapping[Path, Checked], file: Path, serials: tuple[int, ...]) -> Verdict:
    if file not in pages:  # its reading was cut short, though that of a page that uses it was not
        return Verdict.UNDECIDED
    return weakest(*(pages[file].outcomes[serial].verdict for serial in serials))
