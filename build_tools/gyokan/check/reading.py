"""A page's records to a document: its symbols declared, its formulas read, its steps posed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from gyokan.check.chains import ChainReader, Stage
from gyokan.check.conclusions import read_conclusion
from gyokan.check.context import Context
from gyokan.check.document import Block, Document, Given, Line, Section, Stated
from gyokan.check.facts import Fact, carried_over
from gyokan.check.figures import read_figure
from gyokan.check.goals import read_show
from gyokan.diagnostics import Diagnostic
from gyokan.notation.cleaning import clean
from gyokan.notation.conditions import declare
from gyokan.notation.definitions import define, with_values
from gyokan.notation.errors import NotationError
from gyokan.notation.lines import read_statement
from gyokan.notation.lowering import lower
from gyokan.notation.macros import macro_table
from gyokan.notation.scope import Scope, Unusable
from gyokan.notation.traversal import free_in
from gyokan.spec import records
from gyokan.spec.reader import MAX_PROBLEMS
from gyokan.spec.text import Text


@dataclass(frozen=True)
class Reading:
    """A document, and the facts that other pages may use, by tag; None where a line is bad."""

    document: Document
    exports: Mapping[str, Fact | None]


def read_page(
    page: records.Page,
    book: records.Book | None = None,
    used: Mapping[str, Fact | None] | None = None,
    problems: Sequence[Diagnostic] = (),
) -> Reading:
    """`used` holds the facts that `uses` names, and `problems` what was wrong with finding them."""
    used = used or {}
    names = [name for item in records.named_items(page) for name in (item.tag, item.label) if name]
    context = Context({name.value: name.location for name in names}, dict(used))
    context.diagnostics += problems
    reader = _PageReader(context, [fact for fact in used.values() if fact])
    root = reader.section(page, Scope(macros=macro_table(book)))[0]
    if None in used.values():  # whatever that equation would have defined is missing too
        context.diagnostics = [d for d in context.diagnostics if d.code != "undeclared"]
    problems = sorted(context.diagnostics, key=lambda found: found.location)
    document = Document(
        page,
        book,
        root,
        references=tuple(fact.equation for fact in used.values() if fact),
        equations=tuple(context.equations),
        steps=tuple(context.steps),
        diagnostics=tuple(problems[:MAX_PROBLEMS]),
    )
    tags = [item.tag.value for item in records.named_items(page) if item.tag]
    return Reading(document, {tag: context.facts.get(tag) for tag in tags})


class _PageReader:
    def __init__(self, context: Context, used: list[Fact]) -> None:
        self._context = context
        self._waiting = [fact for fact in used if fact.definition]

    def section(
        self, source: records.Page | records.Part, outer: Scope
    ) -> tuple[Section, list[list[Stage]]]:
        context, waiting = self._context, self._waiting
        imported = outer.child()
        scope = imported.child()
        self._import(imported, scope)
        givens = self._givens(source, scope)
        self._import(imported, scope)  # now with the symbols that a definition may speak of
        blocks: list[Block] = []
        chains: list[list[Stage]] = []
        for block in source.body:
            if read := self._block(block, scope, chains):
                blocks.append(read)
        shows: list[Line] = []
        for line in source.show:
            errors = len(context.diagnostics)
            try:
                shows.append(read_show(context, scope, line, chains))
            except NotationError as error:
                if error.code != "show" or not errors:  # a broken chain reaches nothing
                    context.report(error, line.math or Text("", line.location))
                context.register(line, None)
        self._waiting = waiting
        return Section(source, givens, tuple(shows), tuple(blocks)), chains

    def _import(self, layer: Scope, scope: Scope) -> None:
        """Bring in each used definition as soon as the symbols that it speaks of are declared."""
        waiting, self._waiting = self._waiting, []
        for fact in waiting:
            assert fact.definition is not None
            key, definition = fact.definition
            usable = tuple(m for m in layer.meanings.get(key, ()) if not isinstance(m, Unusable))
            try:
                names = free_in((definition.body, *definition.parameters))
                values = carried_over(fact.home, scope, names)
                layer.meanings[key] = (*usable, with_values(definition, values))
            except NotationError as error:
                reason = f"`{definition.name}` comes from ({fact.name}), but {error.message}"
                if not scope.lookup(key):
                    layer.meanings[key] = (Unusable(reason, error.help),)
                self._waiting.append(fact)

    def _givens(self, source: records.Page | records.Part, scope: Scope) -> tuple[Given, ...]:
        def with_definitions() -> Scope:
            ahead = scope.child()
            for block in source.body:
                if isinstance(block, records.Define):
                    with suppress(NotationError):
                        define(clean(block.define.value), ahead)
            return ahead

        def read(condition: records.Condition) -> Given:
            before, known = len(scope.own_conditions), set(scope.declarations())
            tex = clean(condition.math.value)
            names = declare(tex, scope, with_definitions)
            spoken_of = free_in(scope.own_conditions[before:]) | (
                scope.declarations().keys() - known
            )
            self._context.givens.setdefault(id(scope), []).append((tex.strip(), spoken_of))
            return Given(condition, tex.strip(), names)

        givens: dict[records.Condition, Given] = {}
        self._context.givens[id(scope)] = []
        for condition in source.let:
            with suppress(NotationError):  # it may only have come before a symbol that it needs
                givens[condition] = read(condition)
        for condition in source.let:
            try:
                givens[condition] = givens.get(condition) or read(condition)
            except NotationError as error:
                self._context.report(error, condition.math)
                self._context.excuse(condition.math.value)
        return tuple(givens[condition] for condition in source.let if condition in givens)

    def _block(self, block: records.Block, scope: Scope, chains: list[list[Stage]]) -> Block | None:
        context = self._context
        match block:
            case records.Prose() | records.Heading():
                return block
            case records.Part():
                section, inner = self.section(block, scope)
                chains += inner
                return section
            case records.Derive(derive=lines):
                reader = ChainReader(context, scope, lines)
                chain = reader.read()
                chains.append(reader.stages)
                return chain
            case records.Plot():
                with context.reporting(block.over):
                    return read_figure(context, scope, block)
                return None
            case records.Conclude():
                with context.reporting(block.conclude):
                    conclusion, stage = read_conclusion(context, scope, block)
                    chains.append([stage])
                    return conclusion
            case records.Define(define=text) | records.Assume(assume=text):
                with context.reporting(text):
                    return self._stated(block, text, scope)
        context.register(block, None)
        return None

    def _stated(self, block: records.Define | records.Assume, text: Text, scope: Scope) -> Stated:
        tex = clean(text.value)
        if isinstance(block, records.Define):
            definition = define(tex, scope)
            equation = self._context.equation("definition", tex.strip(), block, text.location)
            fact = Fact(equation, scope, definition=definition)
        else:
            statement = lower(read_statement(text.value, scope).links[0].tree)
            equation = self._context.equation("assumption", tex.strip(), block, text.location)
            equation = replace(equation, scope=scope)
            fact = Fact(equation, scope, statement)
        self._context.register(block, fact)
        return Stated(equation)
