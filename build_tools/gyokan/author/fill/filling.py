"""Fills the steps of one page. Whatever the search proposes, the ordinary checker decides."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from gyokan.author.fill.editing import as_items, inserted
from gyokan.author.fill.meeting import Leg
from gyokan.author.fill.proposing import Proposal, UnwritableError, proposal_of
from gyokan.author.fill.search import Search
from gyokan.check.checker import Checker
from gyokan.check.document import Chain, Document, Line, chains_of
from gyokan.check.moves.move import Setting
from gyokan.check.moves.occasion import occasion_of
from gyokan.check.moves.rewriting import Site
from gyokan.check.moves.terms import bare
from gyokan.check.verdict import Verdict, weakest
from gyokan.diagnostics import Diagnostic, InputError, Location
from gyokan.notation.tree import Expr
from gyokan.report.failures import failure
from gyokan.report.notice import Notice
from gyokan.spec import writing

_MOST_ATTEMPTS = 4
_FORMULAS = ("complete-square", "moments")
_NOT_FOUND = (
    "no chain of moves was found within the budget, so this step is left as it is; "
    "write one line of the way yourself, or cite under `by` what it needs"
)


@dataclass(frozen=True)
class Gap:
    """The step from the line above to `line`."""

    document: Document
    chain: Chain
    line: Line


@dataclass(frozen=True)
class Filling:
    """`verdict` is the weakest among the new steps."""

    proposal: Proposal
    verdict: Verdict

    def as_yaml(self, gap: Gap) -> str:
        location, closing = gap.line.source.location, self.proposal.closing
        cited = {name.value for name in gap.line.source.by}
        moved = [n for line in self.proposal.lines for n in line.by if n in cited - {*closing.by}]
        notes = [f"# Line {location.line} then follows: {closing.why}"]
        if moved:
            notes.append(f"# It no longer needs `by: {writing.names(list(dict.fromkeys(moved)))}`.")
        heading = f"# {location.file}: before line {location.line} ({self.verdict.value})"
        return "\n".join([heading, *as_items(self.proposal.lines), *notes])


@dataclass
class Work:
    """What became of a page. `wrong` holds its refuted steps, and `text` has the new lines."""

    text: str
    wrong: list[Notice]
    filled: list[tuple[Gap, Filling]] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    is_complete: bool = True


def gaps_in(document: Document) -> list[Gap]:
    return [
        Gap(document, chain, line)
        for chain in chains_of(document.root)
        for line in chain.lines[1:]
        if line.steps
    ]


def _chain(setting: Setting, barred: frozenset[Site], ends: tuple[Expr, Expr]) -> list[Leg] | None:
    """A step that is one move, but a formula's worth of work, is taken apart if it can be."""
    legs = Search(setting, barred).between(*ends)
    if legs and len(legs) == 1 and legs[0].change.move.name in _FORMULAS:
        return Search(setting, barred | {*legs[0].change.sites}).between(*ends) or legs
    return legs


def proposals(gap: Gap, barred: set[Site]) -> Iterator[Proposal]:
    """Each avoids the rewrites that are `barred` by then."""
    occasion, step = occasion_of(gap.chain, gap.line), gap.line.steps[0]
    assert step.before is not None
    ends = bare(step.before), bare(step.after)
    for _ in range(_MOST_ATTEMPTS):
        if (legs := _chain(occasion.setting, frozenset(barred), ends)) is None:
            return
        try:
            yield proposal_of(legs, gap.document, gap.chain, gap.line, occasion)
        except UnwritableError as error:
            barred.update(error.sites)


def _verdicts(checker: Checker, text: str, gap: Gap, proposal: Proposal) -> list[Verdict]:
    """Of each new step and of the author's own, in the page as it would be."""
    location = gap.line.source.location
    results = checker.check_draft(inserted(text, location, proposal.lines), location.file)
    steps = len(proposal.lines) + 1
    if results.diagnostics:
        return [Verdict.UNDECIDED] * steps
    added = gaps_in(results.last.document)[gaps_in(gap.document).index(gap) :][:steps]
    return [results.outcome(new.line.steps[0]).verdict for new in added]


def _supposing_earlier(gap: Gap, proposal: Proposal, verdicts: list[Verdict]) -> Proposal:
    """A line may need what the author supposes without substituting it, such as `n \\ne m`."""
    needed = [e for e in gap.line.citations if e.kind == "assumption" or e.assumptions]
    names = [name for equation in needed if (name := equation.tag or equation.label)]
    lines = list(proposal.lines)
    failed = next(position for position, verdict in enumerate(verdicts) if not verdict.builds)
    if failed < len(lines):
        lines[failed] = replace(lines[failed], by=tuple(dict.fromkeys([*lines[failed].by, *names])))
    return replace(proposal, lines=tuple(lines))


def fill(checker: Checker, text: str, gap: Gap) -> Filling | None:
    """`text` is that of the gap's page. None if no chain was found that the checker passes."""
    barred: set[Site] = set()
    for proposal in proposals(gap, barred):
        verdicts = _verdicts(checker, text, gap, proposal)
        if not weakest(*verdicts).builds:
            proposal = _supposing_earlier(gap, proposal, verdicts)
            verdicts = _verdicts(checker, text, gap, proposal)
        if weakest(*verdicts).builds:
            return Filling(proposal, weakest(*verdicts))
        failed = [
            s for s, verdict in zip(proposal.sites, verdicts, strict=False) if not verdict.builds
        ]
        if not failed:
            return None
        barred.update(site for sites in failed for site in sites)
    return None


def _gap_at(document: Document, number: int) -> Gap:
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


def _is_large(gap: Gap, filling: Filling) -> bool:
    """A step that has its author's reason may take two moves."""
    return len(filling.proposal.lines) > bool(gap.line.source.why)


def fill_page(checker: Checker, text: str, file: Path, number: int | None) -> Work:
    """The step at that line, or with no line each large step."""
    results = checker.check_draft(text, file)
    if results.diagnostics:
        raise InputError(*results.diagnostics)
    document = results.last.document
    gaps = gaps_in(document) if number is None else [_gap_at(document, number)]
    steps = [gap.line.steps[0] for gap in gaps]
    refuted = tuple(step for step in steps if results.outcome(step).verdict == Verdict.REFUTED)
    posed = {step.serial: step for step in results.last.synopsis.steps}
    work = Work(text, [failure(posed[step.serial], results.outcome(step)) for step in refuted])
    work.is_complete = not refuted
    for gap, step in zip(gaps, steps, strict=True):
        is_settled = step.trusted is not None or gap.line.source.apply
        if step in refuted or (is_settled and number is None):
            continue
        place = f"{file}:{step.location.line}"
        if (filling := fill(checker, text, gap)) is None:
            work.is_complete = False
            work.remarks.append(f"{place}: {_NOT_FOUND}")
        elif filling.proposal.lines and (number or _is_large(gap, filling)):
            work.filled.append((gap, filling))
        elif number:
            work.remarks.append(
                f"{place}: this is one move already: {filling.proposal.closing.why}"
            )
    if work.is_complete and not work.filled and not work.remarks:
        work.remarks.append(f"{file}: no step is large enough to fill")
    for gap, filling in reversed(work.filled):
        work.text = inserted(work.text, gap.line.source.location, filling.proposal.lines)
    return work
