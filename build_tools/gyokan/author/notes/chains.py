"""The blocks made so far, and how a further relation or arrow joins on to them."""

import re

from gyokan.author.notes import tex
from gyokan.author.notes.draft import Aside, Block, Chain, Formula, Stated, Words, formulas_of
from gyokan.author.notes.mentions import names_in
from gyokan.author.notes.tex import ARROW, RELATION


class Body:
    """`current` is the block that the last row went into."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.current: Stated | Chain | None = None
        self._first_use: dict[str, Block | None] = {}
        self._displayed: set[str] = set()

    def open(self, chain: Chain) -> Chain:
        self.blocks.append(chain)
        self.current = chain
        return chain

    def state(self, block: Stated, *, is_late: bool) -> None:
        """The notes may say `where` afterwards, but a page states a thing before it uses it."""
        math = block.formula.math
        user: Block | None = self.current if is_late and block.key == "assume" else None
        user = self._first_use.get(names_in(math)[0]) if block.key == "define" else user
        if user is None or user not in self.blocks:
            self.blocks.append(block)
        else:
            self.blocks.insert(self.blocks.index(user), block)
            if not block.optional:  # its sentence still needs it
                self.blocks.append(Words("text", f"${math}$"))
        for name in names_in(math)[1:] if block.key == "define" else ():
            self._first_use.setdefault(name, block)
        if not block.optional:
            self.current = block

    def define_anew(self, formula: Formula) -> None:
        self.current = Stated("define", formula)
        self.blocks.append(self.current)

    def note_uses(self, math: str) -> None:
        for name in names_in(math):
            self._first_use.setdefault(name, self.current)
            self._displayed.add(name)

    def uses(self, name: str) -> bool:
        return name in self._displayed

    def open_chain(self) -> Chain | None:
        """The current chain, if no prose has come since."""
        last = next((block for block in reversed(self.blocks) if not is_quiet(block)), None)
        return last if isinstance(last, Chain) and last is self.current else None

    def latest(self) -> Formula | None:
        return formulas_of(self.current)[-1] if self.current else None

    def for_relation(self) -> Chain:
        """For a row that starts with a relation: the open chain, or a sequel to the last row."""
        block = self.current
        if chain := self.open_chain():
            return chain
        if isinstance(block, Stated):
            (_, left), (relation, right), *_ = tex.cut(block.formula.math, RELATION)
            is_named = block.key == "assume" or block.formula.tag or block.formula.label
            first = Formula(f"{relation} {right}", by=[block.formula] if is_named else [])
            first.why, block.formula.why = block.formula.why, []
            return self.open(Chain([Formula(left), first]))
        if block is None or block.of_statements:
            return self.for_arrow()
        return self.open(Chain([Formula(right_side(block.lines[-1].math))]))

    def for_arrow(self) -> Chain:
        """For a row that starts with an arrow: a chain that ends in the statement before it."""
        block = self.current
        if block is None:
            return self.open(Chain([], of_statements=True))
        if isinstance(block, Stated):
            first = Formula(block.formula.math, by=[block.formula])
        elif block.of_statements:
            if self.open_chain():
                return block
            first = Formula(_last_statement(block), by=block.lines[-1:])
        elif len(block.lines) <= 2 or not names_in(block.lines[-1].math):
            first = self.take_premise(block)
        else:
            relations = (tex.cut(line.math, RELATION)[1][0] for line in block.lines[1:])
            relation = next((each for each in relations if each != "="), "=")
            statement = f"{block.lines[0].math} {relation} {right_side(block.lines[-1].math)}"
            first = Formula(statement, by=block.lines[-1:])
        return self.open(Chain([first], of_statements=True))

    def take_premise(self, chain: Chain) -> Formula:
        """The chain's last relation, which turns out to be no identity but an equation to solve."""
        last = chain.lines.pop()
        if chain.lines:
            last.math = f"{right_side(chain.lines[-1].math)} {last.math}"
        if len(chain.lines) < 2:
            last.why[:0] = (why for line in chain.lines for why in line.why)
            self.blocks.remove(chain)
        return last


def is_quiet(block: Block) -> bool:
    return isinstance(block, Aside) or (isinstance(block, Stated) and block.optional)


def right_side(line: str) -> str:
    return tex.cut(line, RELATION)[-1][1]


def _last_statement(chain: Chain) -> str:
    wholes = (line for line in reversed(chain.lines) if not re.match(RELATION, line.math))
    whole = next(wholes, chain.lines[0])
    statement = tex.cut(whole.math, ARROW)[-1][1]
    return statement.removesuffix(right_side(statement)) + right_side(chain.lines[-1].math)
