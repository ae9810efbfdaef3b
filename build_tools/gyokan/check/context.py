"""What is kept while one page is read: its equations, its steps and its problems."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import count

from gyokan.check.argument import Argument, Values
from gyokan.check.document import Equation, Step
from gyokan.check.facts import Fact, InForce
from gyokan.check.synopsis import EquationKind, StepKind
from gyokan.diagnostics import Diagnostic, Location
from gyokan.notation.cleaning import clean
from gyokan.notation.errors import NotationError
from gyokan.notation.lexer import tokenize
from gyokan.notation.lines import read_expression
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.syntax.names import as_written, new_name
from gyokan.notation.tokens import flatten
from gyokan.notation.traversal import free_in, member_variable, substitute
from gyokan.notation.tree import Expr
from gyokan.spec import records
from gyokan.spec.text import Text

_THE_CONDITIONS = "let"  # `by: let` cites nothing, and so makes a first statement a step


@dataclass
class Context:
    """`stated` lists every tag and label in the file. A name maps to None if its line is bad."""

    stated: Mapping[str, Location]
    facts: dict[str, Fact | None] = field(default_factory=dict)
    equations: list[Equation] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    # For each scope by its id, the LaTeX of each item of `let` and the symbols that it speaks of.
    givens: dict[int, list[tuple[str, frozenset[str]]]] = field(default_factory=dict)
    _undeclared: set[str] = field(default_factory=set)
    _excused: str = ""
    _numbered: int = 0
    _serials: Iterator[int] = field(default_factory=count)

    def report(self, error: NotationError, source: Text) -> None:
        """A name that is not declared is reported where it is first used, and only there."""
        is_excused = error.subject and error.subject.split("_")[0] in self._excused
        if error.code != "reported" and error.subject not in self._undeclared and not is_excused:
            self.diagnostics.append(error.diagnostic(source))
        if error.subject:
            self._undeclared.add(error.subject)

    def excuse(self, bad_condition: str) -> None:
        """The names in a condition that could not be read are not reported again."""
        self._excused += bad_condition

    @contextmanager
    def reporting(self, source: Text) -> Iterator[None]:
        try:
            yield
        except NotationError as error:
            self.report(error, source)

    @contextmanager
    def reporting_and_failing(self, source: Text) -> Iterator[None]:
        """For one key of a line: the error is shown there, and the whole line fails with it."""
        try:
            yield
        except NotationError as error:
            self.report(error, source)
            raise NotationError("reported", None, "") from None

    def equation(
        self,
        kind: EquationKind,
        tex: str,
        source: records.Named,
        location: Location,
        behind: tuple[InForce, Expr, tuple[Step, ...]] | None = None,
    ) -> Equation:
        tag, label = (name.value if name else None for name in (source.tag, source.label))
        self._numbered += bool(label and not tag)
        number = tag or (str(self._numbered) if label else None)
        stated = Equation(kind, tex, location, tag, label, number)
        if behind is None:
            return stated
        in_force, statement, steps = behind
        return replace(
            stated,
            conditions=(*self._lets_behind(in_force, statement), *in_force.listed_allowance),
            assumed=tuple(assumption.tex for assumption in in_force.assumed),
            steps=tuple(step.serial for step in steps),
            assumptions=in_force.assumed,
            scope=in_force.scope,
        )

    def step(
        self,
        location: Location,
        kind: StepKind,
        trees: tuple[Expr | None, Expr],
        argument: Argument,
        in_force: InForce,
        trusted: str | None = None,
    ) -> Step:
        """It joins `steps` only once its whole line has been read."""
        serial = next(self._serials)
        return Step(
            location, kind, serial, *trees, argument, in_force.assumed, trusted, in_force.facts
        )

    def _lets_behind(self, in_force: InForce, statement: Expr) -> list[str]:
        needed = {d.name for d in in_force.argument(statement).claim.declarations}
        layers = reversed(list(in_force.scope.layers()))
        return [
            tex
            for layer in layers
            for tex, names in self.givens.get(id(layer), ())
            if names & needed
        ]

    def register(self, source: records.Named, fact: Fact | None) -> None:
        names = [name for name in (source.tag, source.label) if name]
        for name in names:
            if name.value in self.facts:
                message = f"`{name.value}` already names another equation"
                self.diagnostics.append(
                    Diagnostic("repeated-name", name.location, message, "rename one")
                )
            else:
                self.facts[name.value] = fact
        if names and fact:
            self.equations.append(fact.equation)

    def find(self, name: Text) -> Fact:
        if fact := self.facts.get(name.value):
            return fact
        if name.value in self.facts:
            raise NotationError("reported", None, "")
        if later := self.stated.get(name.value):
            message = (
                f"`{name.value}` is stated at line {later.line}, and `by` names earlier lines only"
            )
            raise NotationError("citation", None, message, "move that derivation above this one")
        near = get_close_matches(name.value, self.facts, 1, 0.7)
        help = f"did you mean `{near[0]}`? " if near else ""
        help += "an equation of another page is named in `uses` first"
        raise NotationError("citation", None, f"no equation here is called `{name.value}`", help)

    def equations_named(self, by: Iterable[Text]) -> list[Text]:
        return [name for name in by if name.value != _THE_CONDITIONS or name.value in self.stated]

    def cite(self, source: records.Line, in_force: InForce) -> tuple[Equation, ...] | None:
        """Put a line's `by` in force. None if that failed."""
        cited: list[Equation] = []
        unused = dict(source.with_)
        names = self.equations_named(source.by)
        for name in names:
            with self.reporting(name):
                fact = self.find(name)
                given = self._given(fact, source, in_force.scope, unused)
                in_force.cite(fact, given)
                cited.append(fact.equation)
        for symbol in unused if len(cited) == len(names) else ():
            message = f"no fact that this line cites has a symbol `{symbol.value}`"
            help = "`with` gives values to the symbols of a derived equation in `by`"
            self.diagnostics.append(Diagnostic("citation", symbol.location, message, help))
        return tuple(cited) if len(cited) == len(names) and not unused else None

    def _given(
        self, fact: Fact, source: records.Line, scope: Scope, unused: dict[Text, Text]
    ) -> Values:
        """`with: {x_k: 2 a_k}` gives a family its members, one for each value of the index."""
        if not (source.with_ and fact.equation.kind == "fact" and fact.statement):
            return ()
        theorem, values = fact.theorem(), []
        for symbol, value in source.with_:
            if (found := _symbol_in(fact.home, symbol, scope)) is None:
                continue
            name, letters = found
            inner, slots = scope, dict[str, Expr]()
            for position, letter in enumerate(letters):
                inner, variable = inner.bind(letter, shaped=False)
                slots[variable.name] = member_variable(position)
            with self.reporting_and_failing(value):
                core = substitute(lower(read_expression(value.value, inner)), slots)
            if name in free_in([theorem.goal, *theorem.conditions]):
                values.append((name, core))
                unused.pop(symbol, None)
        return tuple(values)

    def assumptions_for(self, scope: Scope) -> dict[str, Fact]:
        homes = list(map(id, scope.layers()))
        return {
            name: fact
            for name, fact in self.facts.items()
            if fact and fact.equation.kind == "assumption" and id(fact.home) in homes
        }


def _symbol_in(home: Scope, symbol: Text, scope: Scope) -> tuple[str, Sequence[str]] | None:
    """The name of what a key of `with` stands for, and its letters if those are indices."""
    tokens = tokenize(clean(symbol.value), scope.macros)
    if written := as_written(tokens):
        for indices in (set(), {token.text for token in flatten(tokens)}):
            name = new_name(written, indices)
            for meaning in home.lookup(name.key):
                return getattr(meaning, "name", ""), name.letters
    return None
