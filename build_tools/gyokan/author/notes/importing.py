"""The stages of `gyokan import`, in order."""

import re
from collections import Counter
from pathlib import Path

from gyokan.author.notes.chains import right_side
from gyokan.author.notes.declaring import Declarer, tidy
from gyokan.author.notes.draft import Chain, Draft, Formula, write
from gyokan.author.notes.forms import without_logarithm
from gyokan.author.notes.mentions import (
    name_of,
    names_in,
    symbols_in,
)
from gyokan.author.notes.passages import Passage, passages_of
from gyokan.author.notes.refining import refine
from gyokan.author.notes.structure import Builder
from gyokan.author.notes.tex import LINK
from gyokan.check.checker import Checker
from gyokan.diagnostics import Diagnostic, InputError, Location

MOST_NOTE_CHARACTERS = 100_000
MOST_FORMULAS = 3_000

_IN_SECTIONS = "import a section at a time"
_FORMULA_MARK = re.compile(rf"\$[^$]+\$|\\\\|{LINK}")
_USUAL_VARIABLE = re.compile(r"(?<![a-z\\])[xzw](?![a-z])|theta")


def import_notes(notes: str, file: Path, checker: Checker) -> str:
    """The text of a derivation file."""
    draft, declarer = draft_of(notes, file)
    try:
        refine(draft, declarer, checker)
    except InputError as error:  # a page has limits of its own, such as on the number of values
        message = f"the page would not load: {error.diagnostics[0].message}"
        raise InputError(Diagnostic("limit", Location(file), message, _IN_SECTIONS)) from None
    draft.let = tidy(draft.let)
    return write(draft).text


def draft_of(notes: str, file: Path) -> tuple[Draft, Declarer]:
    """All that can be told without checking a step."""
    _refuse_past(MOST_NOTE_CHARACTERS, "characters", len(notes), file)
    passages = passages_of(notes, file)
    marks = sum(max(len(_FORMULA_MARK.findall(p.text)), p.kind == "display") for p in passages)
    _refuse_past(MOST_FORMULAS, "inline formulas, rows and relations", marks, file)
    if all(passage.kind == "aside" for passage in passages):
        raise InputError(Diagnostic("empty", Location(file), "there is nothing here to import"))
    title = _title(passages)
    builder = Builder()
    body = builder.build([passage for passage in passages if passage is not title])
    draft = Draft(title.text if title else file.stem, body=body)
    for block in draft.body:
        if isinstance(block, Chain):
            _complete(block)
    declarer = Declarer(draft, builder.statements)
    draft.let = declarer.let()
    return draft, declarer


def _refuse_past(limit: int, what: str, count: int, file: Path) -> None:
    if count > limit:
        message = f"the notes have more than the limit of {limit:,} {what}"
        raise InputError(Diagnostic("limit", Location(file), message, _IN_SECTIONS))


def _title(passages: list[Passage]) -> Passage | None:
    printed = [passage for passage in passages if passage.kind != "aside"]
    opening = printed[0] if printed[0].kind == "heading" else None
    return next((passage for passage in printed if passage.kind == "title"), opening)


def _complete(chain: Chain) -> None:
    """Add the `in` that a proportion or a constant must have."""
    has_variables = False
    for above, line in zip(chain.lines, chain.lines[1:], strict=False):
        if not has_variables and re.search(r"^(?:\\propto|∝)|\{\s*const", line.math):
            has_variables = True
            line.free_of = _variables(chain.subject, above, line)
            line.comments.append("guess: `in`, the variables that the constant is free of")


def _variables(subject: str, above: Formula, line: Formula) -> list[str]:
    """A density's own variable, or else those of which the step drops no occurrence."""
    before, after = (Counter(names_in(right_side(each.math))) for each in (above, line))
    call = name_of(without_logarithm(subject))
    own = symbols_in(call.arguments[0]) if call and call.arguments else []
    if own and own[0].written in after:
        return [own[0].written]
    kept = [name for name in after if 0 < before[name] <= after[name]] or list(after)
    return sorted(kept, key=lambda name: _USUAL_VARIABLE.search(name) is None)
