"""The reason for a step that one move explains."""

from gyokan.check.moves.likeness import key
from gyokan.check.moves.occasion import Occasion, words_for
from gyokan.check.moves.rewriting import MOST_NODES, Change, Rewriter
from gyokan.check.moves.terms import bare
from gyokan.notation.lowering import node_count
from gyokan.notation.tree import Expr


def single_move(rewriter: Rewriter, before: Expr, after: Expr) -> tuple[Change, bool] | None:
    """The move that joins two bare lines, and whether it is made backwards."""
    for undone, (start, end) in enumerate(((before, after), (after, before))):
        for change in rewriter.changes(start):
            if key(change.tree) == key(end) and change.result.heading != (1 if undone else -1):
                return change, bool(undone)
    return None


def reason_for(occasion: Occasion, before: Expr, after: Expr, language: str) -> str:
    """Markdown; empty if no single move explains the step, or if a citation says it all."""
    before, after = bare(before), bare(after)
    if before == after or max(node_count(before), node_count(after)) > MOST_NODES:
        return ""
    found = single_move(Rewriter(occasion.setting), before, after)
    if key(before) == key(after):
        return words_for("rearrange", language)
    if found is None or (found[0].move.name == "use" and any(found[0].result.uses)):
        return ""
    return occasion.reason(found[0], language, undone=found[1])
