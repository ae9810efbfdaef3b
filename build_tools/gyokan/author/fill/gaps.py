"""The steps of a page, as places where lines can go."""

from dataclasses import dataclass

from gyokan.check.document import Chain, Document, Line, Step, chains_of
from gyokan.diagnostics import Diagnostic, InputError, Location


@dataclass(frozen=True, eq=False)
class Gap:
    """The step from the line above to `line`. `position` counts the gaps above it on its page."""

    document: Document
    chain: Chain
    line: Line
    position: int

    @property
    def step(self) -> Step:
        return self.line.steps[0]

    @property
    def location(self) -> Location:
        """Of the list item before which new lines go."""
        return self.line.source.location


def gaps_in(document: Document) -> list[Gap]:
    places = (
        (chain, line)
        for chain in chains_of(document.root)
        for line in chain.lines[1:]
        if line.steps
    )
    return [Gap(document, chain, line, position) for position, (chain, line) in enumerate(places)]


def gap_at(document: Document, number: int) -> Gap:
    """A line of the file belongs to the item that it is in, and a first line to the step after."""
    for gap in gaps_in(document):
        source, first = gap.line.source, gap.chain.lines[0].source
        start = first if gap.line is gap.chain.lines[1] else source
        values = [source.math, source.why, source.tag, source.label, source.in_, *source.by]
        if start.location.line <= number <= max(v.location.line for v in values if v):
            return gap
    message = "no step of a chain is at this line"
    help = "name the line that the new lines are to lead to"
    raise InputError(Diagnostic("fill", Location(document.page.file, number), message, help))
