"""The stages of `gyokan import`, in order."""

import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from gyokan.author.notes import tex
from gyokan.author.notes.declaring import Declarer, tidy
from gyokan.author.notes.draft import Chain, Draft, Formula, write
from gyokan.author.notes.forms import without_logarithm
from gyokan.author.notes.mentions import lone_name, symbols_in, tokens_of
from gyokan.author.notes.passages import Passage, passages_of
from gyokan.author.notes.refining import Refiner
from gyokan.author.notes.structure import Builder
from gyokan.check.checker import Checker
from gyokan.diagnostics import Diagnostic, InputError, Location

MOST_NOTE_CHARACTERS = 200_000


def import_notes(notes: str, file: Path, checker: Checker | None = None) -> str:
    """A derivation file. With no `checker`, the conditions that the steps need are not guessed."""
    if len(notes) > MOST_NOTE_CHARACTERS:
        message = f"the notes are longer than the limit of {MOST_NOTE_CHARACTERS:,} characters"
        raise InputError(
            Diagnostic("limit", Location(file), message, "Import a section at a time.")
        )
    passages = passages_of(notes, file)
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
    if checker is not None:
        with TemporaryDirectory() as folder:
            Refiner(draft, declarer, checker, Path(folder, "draft.yaml")).run()
    draft.let = tidy(draft.let)
    return write(draft).text


def _title(passages: list[Passage]) -> Passage | None:
    printed = [passage for passage in passages if passage.kind != "aside"]
    opening = printed[0] if printed[0].kind == "heading" else None
    return next((passage for passage in printed if passage.kind == "title"), opening)


def _complete(chain: Chain) -> None:
    """Add the keys that a proportion, a constant and an approximation must have."""
    has_variables = False
    for above, line in zip(chain.lines, chain.lines[1:], strict=False):
        if re.match(r"\\(?:approx|simeq|fallingdotseq)|[≈≒]", line.math):
            line.trusted = " ".join(line.why) or "≈"
            line.why = []
            line.comments.append("an approximation is not checked: say why it holds in `trusted`")
        if not has_variables and re.search(r"^(?:\\propto|∝)|\{\s*const", line.math):
            has_variables = True
            line.free_of = _variables(chain.subject, above, line)
            line.comments.append("guess: `in`, the variables that the constant is free of")


def _variables(subject: str, above: Formula, line: Formula) -> str | None:
    """A density's own variable, or else those of which the step drops no occurrence."""
    before, after = (Counter(_letters(each.math)) for each in (above, line))
    call = lone_name(tokens_of(without_logarithm(subject)))
    own = symbols_in(call.arguments[0]) if call and call.arguments else []
    if own and own[0].written in after:
        return own[0].written
    kept = [name for name in after if 0 < before[name] <= after[name]]
    return ", ".join(kept) or next(iter(after), None)


def _letters(line: str) -> list[str]:
    tokens = tokens_of(tex.cut(line, tex.RELATION)[-1][1])
    indices = {token.text for mention in symbols_in(tokens) for token in mention.subscript}
    return [
        each.written
        for each in symbols_in(tokens)
        if each.written not in (*indices, "N") and not indices.intersection(each.written[-1:])
    ]
