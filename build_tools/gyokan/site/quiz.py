"""The choices for practice. They travel apart from the page, which most readers read in full."""

from collections.abc import Iterable, Mapping
from typing import Any

from gyokan.check.document import Chain, Line
from gyokan.check.practice import Exercise
from gyokan.check.verdict import Counterexample
from gyokan.site.prose import spell_name
from gyokan.site.sheet import Sheet


def quiz_of(
    chains: Iterable[Chain], exercises: Mapping[Line, Exercise], sheet: Sheet
) -> dict[str, Any]:
    """`steps` has an item for each line after a chain's first: null if it has no choices."""
    steps = [
        _question(line, exercises[line], sheet) if line in exercises else None
        for chain in chains
        for line in chain.lines[1:]
    ]
    return {"steps": steps, "rules": sheet.glyph_rules}


def _question(line: Line, exercise: Exercise, sheet: Sheet) -> dict[str, Any] | None:
    """A choice that cannot be typeset on its own is no fault of the author's, and is left out."""

    def typeset(tex: str) -> str | None:
        known = len(sheet.problems)
        html = sheet.display(tex, line.source.location).html
        return html if len(sheet.problems) == known else None

    right = typeset(exercise.right)
    wrong = [
        {"tex": tex, "html": html, **_spelt(counterexample)}
        for tex, counterexample in exercise.wrong
        if (html := typeset(tex))
    ]
    if not (right and wrong):
        return None
    return {"right": {"tex": exercise.right, "html": right}, "wrong": wrong}


def _spelt(found: Counterexample) -> dict[str, str]:
    def assignments(point: tuple[tuple[str, str], ...]) -> str:
        return ", ".join(f"{spell_name(name)} = {spell_name(value)}" for name, value in point)

    here, elsewhere = assignments(found.point), assignments(found.other_point)
    return {"point": here, "left": found.left, "right": found.right, "elsewhere": elsewhere}
