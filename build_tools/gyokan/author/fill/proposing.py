"""What a worker does for `fill`: it searches, and words the chain in the spelling of the page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gyokan.author.fill.gaps import Gap, gaps_in
from gyokan.author.fill.meeting import Leg
from gyokan.author.fill.search import MOST_EFFORT, Search
from gyokan.check.document import Document, Line
from gyokan.check.library import read
from gyokan.check.moves.occasion import Occasion, occasion_of, words_for
from gyokan.check.moves.rewriting import Site
from gyokan.check.moves.terms import bare
from gyokan.check.questions import Question
from gyokan.check.sources import Source
from gyokan.check.store import code_version, to_json
from gyokan.notation.lines import is_statement
from gyokan.notation.tree import Expr
from gyokan.spec import writing

_MOST_ATTEMPTS = 4
_FORMULAS = ("complete-square", "moments")  # one move, but a formula's worth of work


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


@dataclass(frozen=True)
class Quest:
    """How far the search for the gap at `position` has got, and what it may still spend.

    An attempt that comes to nothing bars the rewrites that were at fault from the next.
    """

    position: int
    barred: tuple[Site, ...] = ()
    attempts: int = _MOST_ATTEMPTS
    effort: int = MOST_EFFORT

    def barring(self, sites: Sequence[Site], spent: int = 0) -> "Quest":
        """After an attempt whose check has `spent` some of the effort too."""
        return Quest(self.position, (*self.barred, *sites), self.attempts - 1, self.effort - spent)

    @property
    def is_over(self) -> bool:
        return self.attempts <= 0 or self.effort <= 0


class Answer(NamedTuple):
    """No `proposal` if the search has failed for good."""

    quest: Quest
    proposal: Proposal | None


class _UnwritableError(Exception):
    def __init__(self, sites: tuple[Site, ...]) -> None:
        self.sites = sites


def question_for(source: Source, quest: Quest) -> Question:
    """Its answer is an `Answer`, in JSON."""
    content = repr((code_version("author/fill"), source.stamp, quest))
    return Question(content, _answer, (source.with_needs(), quest))


def _answer(sources: Sequence[Source], quest: Quest) -> str:
    return to_json(_propose(gaps_in(read(sources[-1]))[quest.position], quest))


def _propose(gap: Gap, quest: Quest) -> Answer:
    occasion = occasion_of(gap.chain, gap.line)
    while not quest.is_over:
        quest, legs = _searched(gap, occasion, quest, ())
        if legs and len(legs) == 1 and legs[0].change.move.name in _FORMULAS:
            quest, taken_apart = _searched(gap, occasion, quest, legs[0].change.sites)
            legs = taken_apart or legs
        try:
            return Answer(quest, None if legs is None else _worded(legs, gap, occasion))
        except _UnwritableError as error:
            quest = quest.barring(error.sites)
    return Answer(quest, None)


def _searched(
    gap: Gap, occasion: Occasion, quest: Quest, also_barred: Sequence[Site]
) -> tuple[Quest, list[Leg] | None]:
    search = Search(occasion.setting, frozenset([*quest.barred, *also_barred]), quest.effort)
    legs = search.between(bare(_before(gap)), bare(gap.step.after))
    return replace(quest, effort=quest.effort - search.effort), legs


def _before(gap: Gap) -> Expr:
    assert gap.step.before is not None  # only a chain's first line has none
    return gap.step.before


def _worded(legs: list[Leg], gap: Gap, occasion: Occasion) -> Proposal:
    document, chain, line, before = gap.document, gap.chain, gap.line, _before(gap)
    language = document.book.language if document.book else "ja"
    link, above = line.formula.links[0], chain.lines[chain.lines.index(line) - 1]
    assert link.relation_span is not None
    own_sign = line.formula.tex[slice(*link.relation_span)]
    has_constant = above.formula.links[-1].plus_constant
    names = _names(document, line)
    lines = []
    for leg in legs:
        result = leg.change.result
        text = "" if leg is legs[-1] else occasion.latex(leg.tree, before)
        if text is None:
            raise _UnwritableError(leg.change.sites)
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
