"""All that the moves need to know of one place in a page, and how its lines are worded."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from gyokan.check.document import Chain, Equation, Line
from gyokan.check.moves.catalogue import USE
from gyokan.check.moves.handwriting import Handwriting
from gyokan.check.moves.likeness import key
from gyokan.check.moves.move import Setting
from gyokan.check.moves.replacements import (
    REARRANGED,
    formula_of,
    from_conditions,
    from_definitions,
    from_equation,
)
from gyokan.check.moves.rewriting import Change, Rewriter
from gyokan.check.moves.terms import bare
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.formula import Formula
from gyokan.notation.lines import is_statement, read_after, read_variables
from gyokan.notation.printer import fill_template, to_latex
from gyokan.notation.scope import Scope
from gyokan.notation.tree import Expr

_LONGEST_TOPIC = 60  # characters of LaTeX in a reason
_MOST_FORMS = 8


@cache
def _wordings() -> Any:
    text = Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)


def words_for(wording: str, language: str, topic: str = "", *, undone: bool = False) -> str:
    entry = _wordings()[wording]
    entry = entry if 0 < len(topic) <= _LONGEST_TOPIC else entry.get("bare", entry)
    return fill_template(entry[language][-1 if undone else 0], [topic])


@dataclass(frozen=True)
class Occasion:
    """`formulas` show how the author writes, the nearest first. `equations` may be used."""

    scope: Scope
    formulas: tuple[Formula, ...]
    equations: tuple[Equation, ...] = ()
    names: tuple[str, ...] = ()
    relation: str = "="
    asked: bool = False

    @cached_property
    def setting(self) -> Setting:
        plain = Setting(self.scope, self.names, self.relation, asked=self.asked)
        tidier = Rewriter(Setting(self.scope))

        def forms(side: Expr) -> list[Expr]:
            found = [change.tree for change in tidier.tidying(side)]
            return found[: _MOST_FORMS - 1] + found[_MOST_FORMS - 1 :][-1:]

        rules = [rule for found in self.equations for rule in from_equation(found, plain, forms)]
        return replace(
            plain, replacements=(*rules, *from_conditions(plain, forms), *from_definitions(plain))
        )

    @cached_property
    def _handwriting(self) -> Handwriting:
        hand = Handwriting(self.setting.declared)
        for formula in (*self.formulas, *filter(None, map(formula_of, self.equations))):
            for link in formula.links:
                hand.learn(formula.tex, link.tree)
        for definition in self.setting.definitions:
            hand.learn(definition.tex, definition.written)
        return hand

    def latex(self, tree: Expr, above: Expr) -> str | None:
        """Text that reads back as the tree, after that line; None if none was found."""
        sign = r"\iff " if is_statement(tree) else "= "
        for text in (self._handwriting.write(tree), to_latex(tree), to_latex(tree, explicit=True)):
            try:
                if key(bare(read_after(above, sign + text, self.scope).links[0].tree)) == key(tree):
                    return text
            except NotationError:
                continue
        return None

    def reason(self, change: Change, language: str, *, undone: bool = False) -> str:
        about, wording = change.result.about, change.move.wording
        if change.move is USE and not any(change.result.uses):
            wording = "use-condition"
        elif change.move is USE and about:
            wording = "use-definition"
        elif change.move is USE and change.result.oddness >= REARRANGED:
            wording = "use-rearranged"
        topic = self._handwriting.write(about) if about else ""
        if isinstance(about, t.Named) and about.name and about.arguments:
            topic = about.name if "#" not in about.template.partition("(")[0] else topic
        return words_for(wording, language, topic, undone=undone)


def occasion_of(chain: Chain, line: Line) -> Occasion:
    """That of a line's first step, with all that the chain has cited up to there."""
    position, link = chain.lines.index(line), line.formula.links[0]
    earlier = chain.lines[chain.of_statements : position + 1]
    cited = [equation for found in reversed(earlier) for equation in found.citations]
    equations = dict.fromkeys([*cited, *line.steps[0].assumptions])
    nearest = [chain.lines[position - 1], line, *chain.lines]
    return Occasion(
        chain.scope,
        tuple(found.formula for found in nearest),
        tuple(equation for equation in equations if equation.kind != "definition"),
        read_variables(line.free_of, chain.scope) if line.free_of else (),
        "const" if link.plus_constant else link.relation,
    )
