"""The reason for a step that has no `why`, where one move explains it."""

from collections.abc import Iterable
from dataclasses import replace

from gyokan.check.document import Chain, Line
from gyokan.check.moves.likeness import key
from gyokan.check.moves.occasion import Occasion, occasion_of, words_for
from gyokan.check.moves.rewriting import MOST_NODES, Change, Rewriter
from gyokan.check.moves.terms import bare
from gyokan.check.questions import Question
from gyokan.notation.lowering import node_count
from gyokan.notation.tree import Expr


def reason_questions(chains: Iterable[Chain], language: str) -> dict[Line, Question]:
    """For each line that has no `why`. An answer is its reason in Markdown, or empty."""
    questions = {}
    for chain in chains:
        for line in chain.lines[1:]:
            if (step := line.only_step) and not line.source.why:
                occasion = replace(occasion_of(chain, line), formulas=())
                applied = line.source.apply.value if line.source.apply else ""
                about = step.before, step.after, language, applied
                cited = [(each.tex, each.number, each.scope) for each in occasion.equations]
                content = repr((step.key, chain.scope_key, cited, about))
                questions[line] = Question(content, reason_for, (occasion, *about))
    return questions


def _single_move(rewriter: Rewriter, before: Expr, after: Expr) -> tuple[Change, bool] | None:
    """The plainest move that joins two bare lines, and whether it is made backwards."""
    found = [
        (change, undone)
        for undone, start, end in ((False, before, after), (True, after, before))
        for change in rewriter.changes(start)
        if key(change.tree) == key(end) and change.result.heading != (1 if undone else -1)
    ]
    return min(found, key=lambda pair: pair[0].oddness(undone=pair[1]), default=None)


def reason_for(
    occasion: Occasion, before: Expr, after: Expr, language: str, applied: str = ""
) -> str:
    """Empty if no single move explains the step, or if its citation says it all."""
    before, after = bare(before), bare(after)
    if before == after or max(node_count(before), node_count(after)) > MOST_NODES:
        return ""
    rewriter = Rewriter(replace(occasion, asked=bool(applied)).setting)
    found = _single_move(rewriter, before, after)
    if applied and (found is None or found[0].move.name != applied):
        own = (change.move for change in rewriter.changes(before) if change.move.name == applied)
        return next((words_for(move.wording, language) for move in own), "")
    if key(before) == key(after) and not applied:
        return words_for("rearrange", language)
    if found is None or (
        found[0].move.name == "use" and any(found[0].result.uses) and not found[0].result.about
    ):
        return ""
    return occasion.reason(found[0], language, undone=found[1])
