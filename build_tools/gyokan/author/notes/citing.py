"""Equation numbers and labels, and the remarks and prose that refer to them."""

import re

from gyokan.author.notes import remarks
from gyokan.author.notes.draft import Block, Chain, Formula, Stated, Words, formulas_of
from gyokan.author.notes.mentions import same
from gyokan.author.notes.rows import Row

_REFERENCE = re.compile(
    rf"\$?\({remarks.REFERENCE}\)\$?|\${remarks.REFERENCE}\$|{remarks.REFERENCE}"
)


class Citations:
    def __init__(self) -> None:
        self.named: dict[str, Formula] = {}
        self.counted: dict[str, Formula] = {}  # by the number that LaTeX would print

    def note(self, row: Row, formula: Formula) -> None:
        """Give the formula that a row ends with the row's remarks, citations and names."""
        formula.why += filter(None, row.remarks)
        for remark in row.remarks:
            for name in remarks.citations(remark):
                self.cite(formula, name)
        for tag in (*row.tags, *filter(None, [row.number])):
            if tag in self.named:
                self.cite(formula, tag)
            elif formula.tag is None:
                formula.tag = tag
            else:
                formula.comments.append(f"also numbered ({tag})")
            self.named.setdefault(tag, formula)
        for label in row.labels:
            if label not in self.named and formula.label is None:
                formula.label = re.sub(r"[\s,、]+", "-", label) or None
            self.named.setdefault(label, formula)
        if row.numbered:
            self.counted[str(len(self.counted) + 1)] = formula

    def cite(self, formula: Formula, name: str) -> None:
        source = self.named.get(name) or self.counted.get(name)
        if source is None:
            formula.comments.append(
                f"({name}) is not stated above; in a book, add it to `uses` and `by`"
            )
        elif source is not formula and source not in formula.by:
            formula.by.append(source)

    def finish(self, body: list[Block]) -> list[Block]:
        """Make every citation one that the checker can follow."""
        for block in body:
            if isinstance(block, Words):
                block.text = self.linked(block.text)
            for formula in formulas_of(block):
                formula.why = [self.linked(why) for why in formula.why]
        finished: list[Block] = []
        cited = {source for block in body for each in formulas_of(block) for source in each.by}
        for block in body:
            if isinstance(block, Stated):
                block.formula.by = []
            elif isinstance(block, Chain) and block.of_statements:
                finished += _premise(block, finished, cited)
            elif isinstance(block, Chain) and len(block.lines) > 1:
                block.lines[1].by[:0], block.lines[0].by = block.lines[0].by, []
            finished.append(block)
        return finished

    def linked(self, text: str) -> str:
        def link(reference: re.Match[str]) -> str:
            name = "".join(filter(None, reference.groups()))
            source = self.named.get(name)
            known = source and (source.tag or source.label)
            return rf"\eqref{{{known}}}" if known else f"({name})"

        return _REFERENCE.sub(link, text)


def _premise(chain: Chain, earlier: list[Block], cited: set[Formula]) -> list[Block]:
    """Only where its first statement is known to hold are the lines of a chain facts to cite."""
    first = chain.lines[0]
    if first.by or not (first.tag or first.label or cited.intersection(chain.lines)):
        return []
    for block in earlier:
        if isinstance(block, Stated) and same(block.formula.math, first.math):
            first.by = [block.formula]
            return []
    # The chain's first formula is the one that others cite, so it becomes the assumption.
    chain.lines[0] = Formula(first.math, why=first.why, by=[first])
    first.why = []
    first.comments.append("guess: the premise of the chain below")
    return [Stated("assume", first)]
