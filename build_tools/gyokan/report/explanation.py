"""How one line was read, and how it got its verdict."""

import re
from collections.abc import Iterable, Iterator

from gyokan.check.document import (
    Chain,
    Document,
    Equation,
    Given,
    Line,
    Section,
    Stated,
    Step,
    lines_of,
)
from gyokan.check.results import Results
from gyokan.check.verdict import Outcome, Verdict
from gyokan.notation import tree as t
from gyokan.notation.lowering import lower
from gyokan.notation.printer import describe_shape, to_latex
from gyokan.notation.shapes import is_scalar, shape_of
from gyokan.notation.traversal import walk
from gyokan.report.excerpt import printable
from gyokan.report.failures import describe_counterexample
from gyokan.report.results import counted

Fact = tuple[str, str]  # a caption, and what goes beside it

_MEANINGS = {
    Verdict.PROVED: "shown symbolically for all values and sizes",
    Verdict.TESTED: "no proof was found, but it held at every point tried",
    Verdict.TRUSTED: "taken on the author's word, and no counterexample was found",
    Verdict.REFUTED: "it fails at an admitted point",
    Verdict.UNDECIDED: "neither proved nor tested well enough",
}
_STATEMENTS = t.Relation | t.And | t.Or | t.ForAll | t.Is | t.Independent | t.Implies | t.Iff
_SIZES = re.compile(r"\\(?:left|right)(?=[()\[\]])")
_MOST_SHAPES = 12


def explain(document: Document, number: int, results: Results) -> str | None:
    """Of the item that holds line `number` of the file, or else of the nearest one above it."""
    items = [item for item in _items(document.root, ()) if item[0] <= number]
    if not items:
        return None
    start, item, givens = max(items, key=lambda each: each[0])
    match item:
        case Given():
            facts = [("condition", item.tex), ("declares", ", ".join(item.names) or "nothing new")]
        case Stated(equation):
            facts = [(equation.kind, equation.tex), ("verdict", "none: it is stated, not derived")]
        case _:
            facts = list(_about_line(document.root, item, givens, results))
    width = max(len(caption) for caption, _ in facts)
    rows = (f"  {caption:<{width}}  {' '.join(text.split())}" for caption, text in facts)
    return "\n".join(map(printable, (f"{document.page.file}:{start}", *rows)))


def _items(
    section: Section, outer: tuple[Given, ...]
) -> Iterator[tuple[int, Given | Stated | Line, tuple[Given, ...]]]:
    givens = outer + section.givens
    yield from ((each.source.math.location.line, each, givens) for each in section.givens)
    for block in section.blocks:
        if isinstance(block, Stated):
            yield block.equation.location.line, block, givens
        elif isinstance(block, Section):
            yield from _items(block, givens)
    # After those of its parts, so that `max` finds a part's line with the part's conditions.
    yield from ((line.source.location.line, line, givens) for _, line in lines_of(section))


def _about_line(
    root: Section, line: Line, givens: tuple[Given, ...], results: Results
) -> Iterator[Fact]:
    yield "line", line.formula.tex
    for link in line.formula.links:
        yield from _reading(link.tree)
    yield from _listed("given", (given.tex for given in givens))
    yield from _listed("allowance", _allowance(root, line))
    yield from _listed("cites", map(_cited, line.citations))
    if line.free_of:
        yield "constant in", line.free_of
    for step in line.steps:
        yield from _judgement(step, results.outcome(step))
    if not line.steps:
        yield "verdict", "none: a chain's first line claims nothing"


def _reading(tree: t.Expr) -> Iterator[Fact]:
    yield "read as", _bracketed(tree)
    if any(isinstance(part, t.Named) and part.name for part in walk(tree)):
        yield "expanded", _bracketed(lower(tree))
    if not isinstance(tree, _STATEMENTS):
        yield "shape", describe_shape(shape_of(tree))
    arrays = (p for p in walk(tree) if p is not tree and p.span and not is_scalar(p))
    shapes = dict.fromkeys(
        f"{to_latex(part)} is {describe_shape(shape_of(part))}"
        for part in arrays
        if not isinstance(part, t.Bracket)
    )
    yield from _listed("parts", list(shapes)[:_MOST_SHAPES])


def _judgement(step: Step, outcome: Outcome) -> Iterator[Fact]:
    if step.before is not None:
        yield "compared with", _bracketed(step.before)
    yield from _listed("assuming", map(_cited, step.assumptions))
    yield "verdict", f"{outcome.verdict}: {_MEANINGS[outcome.verdict]}"
    details = [
        f"rules: {', '.join(outcome.methods)}" if outcome.methods else "",
        f"numerical test: {counted(outcome.points, 'point')}" if outcome.points else "",
        f"reason: {step.trusted}" if step.trusted else "",
        outcome.message,
        *(describe_counterexample(outcome.counterexample) if outcome.counterexample else ()),
        f"help: {outcome.help}" if outcome.help else "",
    ]
    yield from (("", detail) for detail in details if detail)


def _allowance(section: Section, line: Line) -> Iterator[str]:
    for block in section.blocks:
        if isinstance(block, Chain) and line in block.lines:
            yield from block.allowance
        elif isinstance(block, Section):
            yield from _allowance(block, line)


def _bracketed(tree: t.Expr) -> str:
    return _SIZES.sub("", to_latex(tree, explicit=True))


def _cited(equation: Equation) -> str:
    return f"({equation.tag or equation.label}) {equation.tex}"


def _listed(caption: str, texts: Iterable[str]) -> Iterator[Fact]:
    return (("" if index else caption, text) for index, text in enumerate(texts))
