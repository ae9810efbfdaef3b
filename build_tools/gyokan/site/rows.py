"""Lines of a derivation as the page sets them: marked, aligned and grouped into gaps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import add

from gyokan.check.document import Chain, Equation, Line
from gyokan.check.results import Results
from gyokan.check.verdict import Outcome, Verdict, weakest
from gyokan.notation.tree import Relation, Span
from gyokan.site.sheet import NARROW, NUMBER_ROOM, WIDE, Display, Sheet

_WIDEST_LEAD = 11.0  # ems: a longer first line takes a row to itself
_LEAD_SPACING = 0.4
_ROW_SPACING = 1.1
_STEP_INDENT = 1.2


@dataclass(frozen=True)
class Row:
    """`indent` is in ems. `gap` has the verdict of each line of the gap that starts here."""

    line: Line
    anchor: str
    tex: str
    display: Display
    outcomes: tuple[Outcome, ...]
    indent: float = 0
    in_gap: bool = False
    gap: tuple[Verdict, ...] = ()

    @property
    def verdict(self) -> Verdict | None:
        return weakest(*(outcome.verdict for outcome in self.outcomes)) if self.outcomes else None

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(name for outcome in self.outcomes for name in outcome.methods))

    @property
    def points(self) -> int:
        return min(outcome.points for outcome in self.outcomes)

    @property
    def assumptions(self) -> list[Equation]:
        return list(dict.fromkeys(a for step in self.line.steps for a in step.assumptions))

    @property
    def citations(self) -> list[Equation]:
        """A `show` cites its assumptions, and the page writes those out beneath it instead."""
        is_show = any(step.kind == "show" for step in self.line.steps)
        return [c for c in self.line.citations if not (is_show and c in self.assumptions)]

    @property
    def trusted(self) -> list[str]:
        return list(dict.fromkeys(step.trusted for step in self.line.steps if step.trusted))


@dataclass(frozen=True)
class Column:
    """A chain's rows. With `lead`, the first stands to the left of the second, as in a book."""

    rows: list[Row]
    lead: bool

    @property
    def leads_on_a_phone(self) -> bool:
        first, *others = (row.display.width for row in self.rows)
        numbers = (NUMBER_ROOM * bool(row.line.equation) for row in self.rows[1:])
        return self.lead and first + max(map(add, others, numbers)) < NARROW - _LEAD_SPACING

    @property
    def height(self) -> float:
        return round(sum(row.display.height + _ROW_SPACING for row in self.rows[self.lead :]), 1)

    @property
    def narrow_height(self) -> float:
        return round(sum(row.display.narrow_height + 2 * _ROW_SPACING for row in self.rows), 1)

    @property
    def assumptions(self) -> list[Equation]:
        return list(dict.fromkeys(a for row in self.rows for a in row.assumptions))


def _marked(line: Line, span: Span | None) -> str:
    """The line's LaTeX with that part marked, and spaced as a continuation if it is one."""
    tex = line.formula.tex
    if span:
        start, end = span
        part = f"\\gyokanChanged{{{tex[start:end]}}}"
        is_script = tex[:start].rstrip().endswith(("^", "_"))
        tex = tex[:start] + (f"{{{part}}}" if is_script else part) + tex[end:]
    return f"{{}}{tex}" if line.formula.links[0].relation else tex


def row_of(line: Line, sheet: Sheet, results: Results, *, follows: bool = False) -> Row:
    """`follows` says that there is a line above for this one to differ from."""
    tex = line.formula.tex.strip()
    change = line.steps[0].change if follows and len(line.steps) == 1 else None
    anchor = sheet.line_anchor(line.equation, tex)
    display = sheet.display(tex, line.math, _marked(line, change))
    outcomes = tuple(results.outcome(step) for step in line.steps)
    return Row(line, anchor, tex, display, outcomes)


def column_of(chain: Chain, sheet: Sheet, results: Results) -> Column:
    rows = [
        row_of(line, sheet, results, follows=index > 0) for index, line in enumerate(chain.lines)
    ]
    lead = not chain.of_statements and _can_lead(rows)
    if chain.of_statements:
        indents = list(_statement_indents(chain, sheet))
    else:
        indents = [0 if lead or not index else _STEP_INDENT for index in range(len(rows))]
    rows = [
        replace(row, indent=round(max(min(indent, WIDE - row.display.width), 0), 2))
        for row, indent in zip(rows, indents, strict=True)
    ]
    return Column(_with_gaps(rows), lead)


def _can_lead(rows: list[Row]) -> bool:
    if len(rows) < 2:
        return False
    first, width = rows[0].line, rows[0].display.width
    bare = not (first.steps or first.equation or first.source.why or first.citations)
    widest = max(row.display.width for row in rows[1:])
    return bare and 0 < width <= _WIDEST_LEAD and width + widest <= WIDE


def _statement_indents(chain: Chain, sheet: Sheet) -> Iterator[float]:
    """Statements start in one column, after their arrows, and `=` stands under the one above."""

    def width_up_to(line: Line, end: int) -> float:
        return sheet.width_of(f"{{}}{line.formula.tex[:end]}{{}}")

    arrows = {
        line: width_up_to(line, link.relation_span[1])
        for line in chain.lines
        if (link := line.formula.links[0]).relation in ("iff", "implies") and link.relation_span
    }
    margin = max(arrows.values(), default=0)
    under_relation = margin
    for line in chain.lines:
        if line not in arrows and line.formula.links[0].relation:
            yield under_relation
            continue
        indent = margin - arrows.get(line, 0)
        statement = line.formula.links[-1].tree
        left = statement.left.span if isinstance(statement, Relation) else None
        under_relation = max(margin, indent + width_up_to(line, left[1]) if left else 0)
        yield indent


def _with_gaps(rows: list[Row]) -> list[Row]:
    """The book prints the first line, the last and those with tags. A failed one shows too."""

    def is_folded(index: int) -> bool:
        row = rows[index]
        return not row.line.source.tag and (row.verdict or Verdict.PROVED).builds

    for folded, indices in groupby(range(1, len(rows) - 1), is_folded):
        run = list(indices) if folded else []
        gap = tuple(rows[index].verdict or Verdict.PROVED for index in run)
        for index in run:
            rows[index] = replace(rows[index], in_gap=True, gap=gap if index == run[0] else ())
    return rows
