"""A chain of moves as lines of YAML, in the words and the spelling of the page."""

from dataclasses import dataclass

from gyokan.author.fill.meeting import Leg
from gyokan.check.document import Chain, Document, Line
from gyokan.check.moves.occasion import Occasion, words_for
from gyokan.check.moves.rewriting import Site
from gyokan.notation.lines import is_statement
from gyokan.spec import writing


@dataclass(frozen=True)
class NewLine:
    math: str
    why: str
    by: tuple[str, ...] = ()
    in_: str = ""

    def entries(self) -> list[str]:
        """The lines of its mapping, with no indentation."""
        return [
            f"math: {writing.scalar(self.math)}",
            *([f"by: {writing.names(self.by)}"] if self.by else []),
            *([f"in: {writing.scalar(self.in_)}"] if self.in_ else []),
            *writing.entry("why", self.why),
        ]


@dataclass(frozen=True)
class Proposal:
    """`closing` is what the author's own line now does, after the new `lines`."""

    lines: tuple[NewLine, ...]
    closing: NewLine
    sites: tuple[tuple[Site, ...], ...]  # of each line's move, and of the closing one


class UnwritableError(Exception):
    def __init__(self, sites: tuple[Site, ...]) -> None:
        self.sites = sites


def proposal_of(
    legs: list[Leg], document: Document, chain: Chain, line: Line, occasion: Occasion
) -> Proposal:
    language = document.book.language if document.book else "ja"
    link, above = line.formula.links[0], chain.lines[chain.lines.index(line) - 1]
    before = line.steps[0].before
    assert before is not None and link.relation_span is not None
    own_sign = line.formula.tex[slice(*link.relation_span)]
    has_constant = above.formula.links[-1].plus_constant
    names = _names(document, line)
    lines = []
    for leg in legs:
        result = leg.change.result
        text = "" if leg is legs[-1] else occasion.latex(leg.tree, before)
        if text is None:
            raise UnwritableError(leg.change.sites)
        has_constant |= link.plus_constant and not result.exact
        sign = "=" if result.exact and not is_statement(before) else own_sign
        lines.append(
            NewLine(
                f"{sign} {text}" + (r" + \text{const}" if has_constant else ""),
                occasion.reason(leg.change, language, undone=leg.undone),
                tuple(names[tex] for tex in result.uses if tex in names),
                "" if result.exact else line.free_of or "",
            )
        )
    closing = lines.pop() if lines else NewLine("", words_for("rearrange", language))
    return Proposal(tuple(lines), closing, tuple(leg.change.sites for leg in legs))


def _names(document: Document, line: Line) -> dict[str, str]:
    """The tag or label of each equation above the line, by its LaTeX."""
    earlier = [e for e in document.equations if e.location.line < line.source.location.line]
    equations = [*document.references, *earlier, *line.steps[0].assumptions, *line.citations]
    cited = {name.value for name in line.source.by}
    return {
        equation.tex: equation.label if equation.label in cited and equation.label else name
        for equation in equations
        if (name := equation.tag or equation.label)
    }
