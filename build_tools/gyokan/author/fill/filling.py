"""Fills the steps of one page. Whatever the search proposes, the ordinary checker decides."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from gyokan.author.fill.editing import as_items, inserted
from gyokan.author.fill.gaps import Gap, gap_at, gaps_in
from gyokan.author.fill.proposing import Answer, Proposal, Quest, question_for
from gyokan.check.checker import Checker
from gyokan.check.sources import Source
from gyokan.check.store import from_json
from gyokan.check.verdict import Verdict, weakest
from gyokan.check.workers import CutShortError
from gyokan.diagnostics import InputError
from gyokan.notation import tree as t
from gyokan.notation.traversal import walk
from gyokan.report.failures import failure
from gyokan.report.notice import Notice
from gyokan.spec import writing

_UNDECIDED_INTEGRAL = 60_000  # in units of the search's effort
_NOT_FOUND = (
    "no chain of moves was found within the budget, so this step is left as it is; "
    "write one line of the way yourself, or cite under `by` what it needs"
)


@dataclass(frozen=True)
class Filling:
    """`verdicts` are those of the step to each new line, and then of that to the author's own."""

    proposal: Proposal
    verdicts: tuple[Verdict, ...]

    @property
    def failed(self) -> list[int]:
        return [position for position, found in enumerate(self.verdicts) if not found.builds]

    def as_yaml(self, gap: Gap) -> str:
        location, closing = gap.location, self.proposal.closing
        spare = {name.value for name in gap.line.source.by} - {*closing.by}
        moved = [name for line in self.proposal.lines for name in line.by if name in spare]
        notes = [f"# Line {location.line} then follows: {closing.why}"]
        if moved:
            notes.append(f"# It no longer needs `by: {writing.names(list(dict.fromkeys(moved)))}`.")
        heading = f"# {location.file}: before line {location.line} ({weakest(*self.verdicts)})"
        return "\n".join([heading, *as_items(self.proposal.lines), *notes])


@dataclass
class Work:
    """What became of a page. `wrong` holds its refuted steps, and `text` has the new lines."""

    text: str
    wrong: list[Notice] = field(default_factory=list)
    filled: dict[Gap, Filling] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    is_complete: bool = True


def fill_page(checker: Checker, text: str, file: Path, number: int | None) -> Work:
    """The step at that line, or with no line each large step."""
    results = checker.check_draft(text, file)
    if results.diagnostics:
        raise InputError(*results.diagnostics)
    page, work, wanted = results.last, Work(text), []
    posed = {step.serial: step for step in page.synopsis.steps}
    for gap in gaps_in(page.document) if number is None else [gap_at(page.document, number)]:
        if (outcome := results.outcome(gap.step)).verdict == Verdict.REFUTED:
            work.wrong.append(failure(posed[gap.step.serial], outcome))
            work.is_complete = False
        elif number or (gap.step.trusted is None and not gap.line.source.apply):
            wanted.append(gap)
    for gap, found in fill(checker, page.source, wanted).items():
        place = f"{file}:{gap.step.location.line}"
        # A step that builds and has its author's reason may take two moves.
        is_explained = bool(gap.line.source.why) and results.outcome(gap.step).verdict.builds
        if isinstance(found, str):
            work.is_complete = False
            work.remarks.append(f"{place}: {found}")
        elif len(found.proposal.lines) > (1 if is_explained and not number else 0):
            work.filled[gap] = found
        elif number:
            work.remarks.append(f"{place}: this is one move already: {found.proposal.closing.why}")
    if work.is_complete and not work.filled and not work.remarks:
        work.remarks.append(f"{file}: no step is large enough to fill")
    work.text = inserted(text, {gap: filling.proposal for gap, filling in work.filled.items()})
    return work


def fill(checker: Checker, source: Source, gaps: Iterable[Gap]) -> dict[Gap, Filling | str]:
    """For each gap, lines that the checker passes, or else why there are none.

    In each round the workers search for all the gaps that are still open, and then check them.
    """
    quests = {gap: Quest(gap.position) for gap in gaps}
    found: dict[Gap, Filling | str] = dict.fromkeys(quests, _NOT_FOUND)
    while quests:
        answers = checker.ask(question_for(source, quest) for quest in quests.values()).answers()
        proposals = {}
        for gap, answer in zip(list(quests), answers, strict=True):
            if isinstance(answer, CutShortError):
                found[gap] = f"the search was cut short ({answer}), so this step is left as it is"
                continue
            quests[gap], proposal = from_json(answer, Answer)
            if proposal:
                proposals[gap] = proposal
        asked, quests = quests, {}
        for gap, together in _checked(checker, source, proposals).items():
            filling = _mended(checker, source, gap, together) if together.failed else together
            sites = filling.proposal.sites
            if not filling.failed:
                found[gap] = filling
            elif sites:
                at_fault = [site for position in filling.failed for site in sites[position]]
                quests[gap] = asked[gap].barring(at_fault, _cost_of_checks(gap, filling))
    return found


def _cost_of_checks(gap: Gap, filling: Filling) -> int:
    """Before it gives up on a step with an integral, the probe integrates at many points."""
    has_integral = any(isinstance(node, t.Integral) for node in walk(gap.step.argument.claim.goal))
    return _UNDECIDED_INTEGRAL * filling.verdicts.count(Verdict.UNDECIDED) if has_integral else 0


def _checked(
    checker: Checker, source: Source, proposals: Mapping[Gap, Proposal]
) -> dict[Gap, Filling]:
    """In the page as it would be with all of them, which are in the page's order."""
    if not proposals:
        return {}
    results = checker.check_draft(inserted(source.text, proposals), source.file)
    steps = [gap.step for gap in gaps_in(results.last.document)]
    fillings, added = {}, 0
    for gap, proposal in proposals.items():
        start, count = gap.position + added, len(proposal.lines) + 1
        verdicts = tuple(results.outcome(step).verdict for step in steps[start : start + count])
        unread = (Verdict.UNDECIDED,) * count
        fillings[gap] = Filling(proposal, unread if results.diagnostics else verdicts)
        added += len(proposal.lines)
    return fillings


def _mended(checker: Checker, source: Source, gap: Gap, filling: Filling) -> Filling:
    """Checked alone, since another gap's lines may be at fault, and then with more citations.

    A line may need what the author supposes without substituting it, such as `n \\ne m`.
    """
    filling = _checked(checker, source, {gap: filling.proposal})[gap]
    supposed = [e for e in gap.line.citations if e.kind == "assumption" or e.assumptions]
    names = [name for equation in supposed if (name := equation.tag or equation.label)]
    lines = list(filling.proposal.lines)
    first = min(filling.failed, default=len(lines))
    if not names or first == len(lines):
        return filling
    lines[first] = replace(lines[first], by=tuple(dict.fromkeys([*lines[first].by, *names])))
    return _checked(checker, source, {gap: replace(filling.proposal, lines=tuple(lines))})[gap]
