"""Passages to blocks: which equations define, which are supposed, and which are claims to check.

Taking a claim for a supposition would hide a mistake, so that needs a clear sign and is marked.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from gyokan.author.notes import cues, forms, tex
from gyokan.author.notes.chains import Body, is_quiet, right_side
from gyokan.author.notes.citing import Citations
from gyokan.author.notes.draft import Aside, Block, Chain, Formula, Stated, Words, formulas_of
from gyokan.author.notes.forms import plain
from gyokan.author.notes.mentions import (
    name_of,
    names_in,
    same,
    symbols_of,
    tokens_of,
)
from gyokan.author.notes.passages import Passage
from gyokan.author.notes.prose import INLINE_MATH
from gyokan.author.notes.rows import Row, rows_of
from gyokan.author.notes.stated import is_condition
from gyokan.author.notes.tex import ARROW, LINK, RELATION

Steps = list[tuple[str, str]]  # each relation, and the side after it

_SUPPOSED = "guess: supposed, not derived, so it is not checked"


@dataclass
class _Section:
    """What has come since a heading."""

    heading: Words
    names: set[str] = field(default_factory=set)
    has_definitions: bool = False


class Builder:
    """`statements` is all the prose, in which the notes may say what a symbol is."""

    def __init__(self) -> None:
        self.body = Body()
        self.statements: list[Passage] = []
        self.citations = Citations()
        self.around = cues.Around()
        self.defined: dict[str, str] = {}  # each name's definition
        self.section: _Section | None = None
        self.variables: set[str] = set()  # names that have stood without a bracket after them
        self.has_law = False  # whether the prose says how anything is distributed
        self.has_moment = False  # whether a mean or a variance is supposed
        self.goes_on = False  # whether the next row starts with a relation

    def build(self, passages: list[Passage]) -> list[Block]:
        printed = [each for each in passages if each.kind != "aside"]
        texts = ["", *(each.text if each.kind == "prose" else "" for each in printed), ""]
        around = {id(each): cues.Around(texts[i], texts[i + 2]) for i, each in enumerate(printed)}
        for passage in _with_asides_joined(passages):
            if passage.kind == "aside":
                self.body.blocks.append(Aside(passage.text))
            elif passage.kind == "display":
                self.around = around[id(passage)]
                self.display(passage)
            elif passage.kind == "prose":
                self.say(passage.text)
                self.read_prose(passage.text, passage.line)
            else:
                self.section = _Section(Words("heading", passage.text))
                self.body.blocks.append(self.section.heading)
        return self.citations.finish(_without_idle(self.body.blocks))

    def say(self, text: str, *comments: str) -> None:
        self.body.blocks.append(Words("text", text, list(comments)))

    def read_prose(self, text: str, line: int) -> None:
        """An equation that a sentence lays down is there in case the mathematics needs it."""
        self.statements.append(Passage("prose", text, line))
        self.has_law |= re.search(tex.command("sim"), text) is not None
        for math in INLINE_MATH.finditer(text):
            (_, left), *steps = tex.cut(tex.trim(math[1]), RELATION)
            if len(steps) != 1 or plain(steps[0][0]) != "=" or is_condition(math[1]):
                continue
            right, sentence = steps[0][1], cues.around(text, *math.span()).sentence()
            is_late = cues.EXPLAINS.search(sentence) is not None
            defines = self.defines(left, *steps[0], is_late=is_late)
            is_call = defines and left.endswith(")") and bool(names_in(right))
            is_formula = is_call and not self.body.uses(names_in(left)[0])
            if is_formula or (names_in(left) and right and cues.SUPPOSES.search(sentence)):
                formula = Formula(f"{left} = {right}", comments=["taken from the prose"])
                block = Stated("define" if defines else "assume", formula, optional=True)
                self.state(block, is_late=is_late)

    def display(self, passage: Passage) -> None:
        rows = rows_of(passage.text, passage.line)
        if rows is None or not self.can_read(rows):
            shown = re.sub(r"\n\s*\n", "\n", passage.text.strip())
            self.say(f"$$\n{shown}\n$$", "not checked: this display is no chain of relations")
            return
        forms.add_unwritten_arrows(rows)
        for row, following in zip(rows, [*rows[1:], Row("", 0)], strict=False):
            if row.lead:
                self.say(" ".join(row.lead))
            self.goes_on = re.match(RELATION, following.math) is not None
            if row.math:
                self.row(row, before_arrow=re.match(ARROW, following.math) is not None)
            for remark in (*row.lead, *row.remarks):
                self.read_prose(f"where {remark}", row.line)

    def can_read(self, rows: list[Row]) -> bool:
        maths = [row.math for row in rows if row.math and not is_condition(row.math)]
        if maths and re.match(LINK, maths[0]) and self.body.current is None:
            return False
        return all(
            tex.has(math, LINK) or re.match(LINK, following)
            for math, following in zip(maths, [*maths[1:], ""], strict=False)
        )

    def row(self, row: Row, *, before_arrow: bool) -> None:
        if is_condition(row.math) and not before_arrow:
            numbers = (f"({number})" for number in (*row.tags, row.number) if number)
            self.say(" ".join([f"${row.math}$", *row.remarks, *numbers]))
            self.read_prose(f"where ${row.math}$", row.line)
            return
        (_, first), *implied = tex.cut(row.math, ARROW)
        (_, left), *steps = tex.cut(first, RELATION)
        if left and (before_arrow or implied) and not _are_equalities(steps):
            self.body.open(Chain([Formula(first)], of_statements=True))
        elif first:
            self.relations(left, steps)
        for arrow, statement in implied:
            self.implication(r"\implies" if arrow in (r"\therefore", "∴") else arrow, statement)
        self.body.note_uses(row.math)
        if self.section:
            self.section.names.update(names_in(row.math))
        self.variables.update(m.written for m in symbols_of(row.math) if not m.following)
        if formula := self.body.latest():
            self.citations.note(row, formula)

    def relations(self, left: str, steps: Steps) -> None:
        """A row with no arrow. If `left` is empty or starts the open chain, that goes on."""
        chain = self.body.open_chain()
        if chain and not chain.of_statements:
            head = chain.lines[0]
            is_alone = len(chain.lines) == 1 and head.math == chain.subject
            if not left and is_alone and not (head.why or head.tag or head.label):
                self.body.blocks.remove(chain)  # the left side had a row to itself
                self.body.current, left = None, head.math
            elif same(head.math, left):
                left = ""
        if left:
            steps = self.open(left, steps)
        self.extend(steps)

    def open(self, left: str, steps: Steps) -> Steps:
        """Start a block with the first relation, and give the steps that it has not used."""
        relation, right = steps[0] if steps else ("", "")
        equation = f"{left} {plain(relation)} {right}"
        is_lone = len(steps) == 1 and not self.goes_on
        name = name_of(left)
        is_symbol = bool(steps and name and not name.following and name.written not in self.defined)
        is_symbol &= not forms.is_placeholder(left)
        if self.defines(left, relation, right, is_late=self.around.leads_with(cues.EXPLAINS)):
            self.state(Stated("define", Formula(equation)))
        elif self.section and self.redefines(self.section, left, relation, right):
            self.section.heading.key = "part"
            comment = "guess: a new meaning for this name, which lasts to the end of this part"
            self.body.define_anew(Formula(equation, comments=[comment]))
            self.defined[names_in(left)[0]] = equation
        elif is_symbol and self.follows_a_premise() and self.around.leads_with(cues.CONCLUDES):
            self.implication(r"\implies", equation)
        elif plain(relation) == "=" and (is_symbol or (is_lone and self.constrains(left, right))):
            block = Stated("assume", Formula(equation, comments=[_SUPPOSED]))
            self.state(block, is_late=self.around.leads_with(cues.LOOKS_BACK))
        elif self.defines_logarithm(left, relation, right):
            math = rf"{forms.without_logarithm(left)} = \exp\left({right}\right)"
            comment = "guess: the notes give only its logarithm"
            self.state(Stated("define", Formula(math, comments=[comment])))
            self.body.open(Chain([Formula(left)]))
            return steps
        elif steps and self.is_unknown_quantity(left, right):
            self.say(f"${equation}$", "not checked: nothing above says what the left side is")
            self.body.open(Chain([Formula(right)], subject=left))
        else:
            self.body.open(Chain([Formula(left)], subject=left))
            return steps
        return steps[1:]

    def extend(self, steps: Steps) -> None:
        for relation, side in steps:
            chain = self.body.for_relation()
            before = right_side(chain.lines[-1].math) if chain.lines else ""
            if forms.NAMES_IT.fullmatch(relation) and self.defines(side, ":=", before):
                definition = Stated("define", Formula(f"{side} = {before}"))
                self.body.blocks.insert(self.body.blocks.index(chain), definition)
                self.defined[names_in(side)[0]] = definition.formula.math
            chain.lines.append(Formula(f"{plain(relation)} {tex.trim(side)}"))
        if steps[-1:] == [("=", "0")] and self.around.leads_with(cues.CONSTRAINS):
            self.suppose_last_step()

    def suppose_last_step(self) -> None:
        chain = self.body.open_chain()
        if chain and not chain.of_statements:
            premise = self.body.take_premise(chain)
            premise.comments.append(_SUPPOSED)
            self.state(Stated("assume", premise))

    def implication(self, arrow: str, statement: str) -> None:
        lines = self.body.for_arrow().lines
        (_, left), *steps = tex.cut(statement, RELATION)
        if _are_equalities(steps):
            lines.append(Formula(f"{arrow} {tex.trim(left)} = {steps[0][1]}"))
            lines += (Formula(f"= {side}") for _, side in steps[1:])
        else:
            lines.append(Formula(f"{arrow} {tex.trim(statement)}"))

    def state(self, block: Stated, *, is_late: bool = False) -> None:
        if block.key == "define":
            self.defined[names_in(block.formula.math)[0]] = block.formula.math
            if self.section:
                self.section.has_definitions = True
        else:
            self.has_moment |= forms.has_statistic(block.formula.math)
        self.body.state(block, is_late=is_late)

    def defines(self, left: str, relation: str, right: str, *, is_late: bool = False) -> bool:
        """`is_late` says that the notes explain a name which they have already used."""
        name = name_of(left)
        if name is None or plain(relation) != "=" or not tokens_of(f"{left} = {right}"):
            return False
        if forms.is_placeholder(left):
            return False
        if name.written in self.defined or name.written in names_in(right):
            return False
        if name.following:
            return forms.is_pattern(name) and name.written not in self.variables
        is_new = is_late or not self.body.uses(name.written)
        return bool(forms.DEFINES.fullmatch(relation) or (is_new and names_in(right)))

    def redefines(self, section: _Section, left: str, relation: str, right: str) -> bool:
        """Whether a new section takes a letter for itself, rather than saying more about it."""
        name = name_of(left)
        if name is None or name.token.word or plain(relation) != "=" or not forms.is_pattern(name):
            return False
        earlier = self.defined.get(name.written)
        if not earlier or name.written in section.names or name.written in names_in(right):
            return False
        starts_afresh = section.has_definitions or section.heading.key == "part"
        has_other_symbols = not set(names_in(right)) <= {*names_in(earlier), *names_in(left)}
        is_density = forms.quantity_name(left) is not None
        has_other_variable = names_in(left)[:2] != names_in(earlier)[:2]
        return not same(earlier, f"{left} = {right}") and (
            starts_afresh
            or (has_other_symbols and not self.defined.keys() & names_in(right))
            or (is_density and has_other_variable)
            or self.around.leads_with(cues.INTRODUCES)
        )

    def defines_logarithm(self, left: str, relation: str, right: str) -> bool:
        """`\\ln p(x) = ...` or `\\ln L = ...`, where the notes never give `p` or `L` itself."""
        inner = forms.without_logarithm(left)
        is_quantity = inner == "L" or inner.endswith(")")
        return inner != left and is_quantity and self.defines(inner, relation, right)

    def constrains(self, left: str, right: str) -> bool:
        """Whether an equation that stands alone is a supposition, and not a claim."""
        is_value = not names_in(right)
        if forms.is_moment(left) and not self.is_determined(left):
            return is_value or name_of(right) is not None
        if self.defined.keys() & names_in(left):
            return False
        is_cued = bool(names_in(left)) and self.around.leads_with(cues.CONSTRAINS)
        brings_a_name = not set(names_in(left)) <= set(names_in(right)) and not is_value
        is_cued |= brings_a_name and self.around.leads_with(cues.LOOKS_BACK)
        return is_cued or (is_value and forms.is_total(left))

    def is_determined(self, left: str) -> bool:
        """Whether a moment follows from a law or a definition, and so is a claim."""
        return self.has_law or bool(self.defined.keys() & names_in(left))

    def follows_a_premise(self) -> bool:
        block = self.body.current
        if isinstance(block, Chain):
            return block.of_statements or right_side(block.lines[-1].math) == "0"
        return block is not None and block.key == "assume"

    def is_unknown_quantity(self, left: str, right: str) -> bool:
        """Such as `LHS`, or a mean or a density that the notes give no model for."""
        if forms.is_statistic(left):
            return not (self.has_law or self.has_moment or forms.has_statistic(right))
        name = forms.quantity_name(left)
        is_arbitrary = name is not None and name not in self.defined and name not in names_in(right)
        return is_arbitrary or forms.is_placeholder(left)


def _with_asides_joined(passages: list[Passage]) -> Iterator[Passage]:
    """Each row looks back over the asides before it, and notes can be nearly all comments."""
    for is_aside, group in groupby(passages, lambda passage: passage.kind == "aside"):
        run = list(group)
        yield from [replace(run[0], text="\n".join(each.text for each in run))] if is_aside else run


def _are_equalities(steps: Steps) -> bool:
    return len(steps) > 1 and all(plain(relation) == "=" for relation, _ in steps)


def _without_idle(blocks: list[Block]) -> list[Block]:
    """Leave out what the prose lays down about names that no other formula has."""
    needed: set[str] = set()
    idle: set[Block] = set()
    optional = [block for block in reversed(blocks) if is_quiet(block)]
    for block in [*(block for block in blocks if not is_quiet(block)), *optional]:
        names = [name for each in formulas_of(block) for name in names_in(each.math)]
        if isinstance(block, Stated) and block.optional:
            subjects = names[:1] if block.key == "define" else names
            if not needed.intersection(subjects):
                idle.add(block)
                continue
        needed.update(names)
    return [block for block in blocks if block not in idle]
