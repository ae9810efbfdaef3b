"""What a tag or a label names, and what citing it brings into a chain."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from gyokan.check.argument import Argument, Citation, Values
from gyokan.check.claim import Claim
from gyokan.check.document import Equation
from gyokan.check.posing import pose
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.definitions import extent_of
from gyokan.notation.errors import NotationError
from gyokan.notation.printer import to_latex
from gyokan.notation.scope import Definition, Key, Scope, is_callable, symbol_of
from gyokan.notation.traversal import free_in, free_names, member_variable, plain_name, substitute
from gyokan.notation.tree import Expr


@dataclass(frozen=True, eq=False)
class Fact:
    """`statement` is a core tree in the symbols of `home`; a definition has none.

    With a `refusal`, it cannot be cited, and that says why.
    """

    equation: Equation
    home: Scope
    statement: Expr | None = None
    allowance: tuple[Expr, ...] = ()
    assumptions: tuple["Fact", ...] = ()
    definition: tuple[Key, Definition] | None = None
    refusal: str = ""

    @property
    def name(self) -> str:
        return self.equation.tag or self.equation.label or ""

    @property
    def carried(self) -> tuple[Expr, ...]:
        """What it needs beyond the `let` of its home."""
        return (*self.allowance, *statements_of(self.assumptions))

    def theorem(self) -> Claim:
        assert self.statement is not None
        conditions = (*self.home.conditions(), *self.carried)
        return pose(self.home.declarations(), conditions, self.statement)


def statements_of(facts: Iterable[Fact]) -> tuple[Expr, ...]:
    return tuple(fact.statement for fact in facts if fact.statement is not None)


def stand_in(declaration: Declaration) -> Expr:
    """The value that `substitute` needs in order to put this symbol in another's place."""
    slots = [
        member_variable(i) for i in range(len(declaration.ranges) + len(declaration.parameters))
    ]
    indices = tuple(slots[: len(declaration.ranges)])
    if declaration.kind == "function":
        arguments = tuple(slots[len(indices) :])
        return t.Apply(declaration.name, arguments, indices, declaration.rows, declaration.columns)
    return symbol_of(declaration, indices)


def same_names(home: Scope, here: Scope, names: Iterable[str]) -> dict[str, Declaration]:
    """For each of the home's symbols, the one here that is written the same way."""
    keys = {declaration.name: key for key, declaration in home.keyed_declarations()}
    theirs, found = home.declarations(), {}
    for name in sorted(names):
        alike = [d for d in here.lookup(keys[name]) if isinstance(d, Declaration)]
        if len(alike) > 1:
            alike = [d for d in alike if d.parameters == theirs[name].parameters]
        if alike and (
            alike[0].kind == theirs[name].kind
            or not any(map(is_callable, (alike[0], theirs[name])))
        ):
            found[name] = alike[0]
    return found


def carried_over(home: Scope, here: Scope, names: frozenset[str]) -> dict[str, Expr]:
    """Values that put this scope's symbols in place of the home's of that name and shape."""
    theirs = home.declarations()
    names = frozenset(name for name in names if name in theirs)
    found = same_names(home, here, names)
    values = {name: stand_in(declaration) for name, declaration in found.items()}
    for name in sorted(names):
        shapes = [
            theirs[name].rows,
            theirs[name].columns,
            *extent_of(theirs[name])[2 + 2 * len(theirs[name].ranges) :],
        ]
        ours = found.get(name)
        is_alike = ours is not None and [substitute(size, values) for size in shapes] == [
            ours.rows,
            ours.columns,
            *extent_of(ours)[2 + 2 * len(ours.ranges) :],
        ]
        if not is_alike or (ours and (ours.kind == "random") != (theirs[name].kind == "random")):
            message = (
                f"it speaks of `{plain_name(name)}`, which is not declared here as it is there"
            )
            raise NotationError(
                "citation", None, message, "declare it under `let`, in the same shape"
            )
    return values


@dataclass
class InForce:
    """What a chain has cited so far."""

    scope: Scope
    allowance: tuple[Expr, ...] = ()
    assumptions: tuple[Fact, ...] = ()
    citations: tuple[Citation, ...] = ()
    facts: dict[str, Equation] = field(default_factory=dict)

    def copy(self) -> "InForce":
        return replace(self, facts=dict(self.facts))

    @property
    def conditions(self) -> tuple[Expr, ...]:
        return (*self.scope.conditions(), *self.allowance, *statements_of(self.assumptions))

    @property
    def assumed(self) -> tuple[Equation, ...]:
        return tuple(fact.equation for fact in self.assumptions)

    @property
    def listed_allowance(self) -> tuple[str, ...]:
        return tuple(map(to_latex, self.allowance))

    def cite(self, fact: Fact, given: Values = ()) -> None:
        if fact.refusal:
            raise NotationError("citation", None, fact.refusal)
        if fact.statement is None:
            return
        if fact.equation.kind == "assumption":
            self.assume(fact)
            return
        known = fact.home is self.scope and not given
        if known:
            self.allowance = tuple(dict.fromkeys((*self.allowance, *fact.allowance)))
            for assumption in fact.assumptions:
                self.assume(assumption)
        self.offer(fact, given, known=known, required=not known)

    def offer(
        self, fact: Fact, given: Values = (), *, known: bool = False, required: bool = False
    ) -> None:
        """Let the prover use a fact wherever it can show the fact's conditions."""
        theorem = fact.theorem()
        names = [declaration.name for declaration in theorem.declarations]
        is_outer = any(layer is fact.home for layer in self.scope.layers())
        hidden = same_names(fact.home, self.scope, names)
        alike = self.scope.declarations() if known or (is_outer and not required) else hidden
        by_name = tuple((name, stand_in(alike[name])) for name in names if name in alike)
        name = fact.name or f"line {fact.equation.location.line}"
        citation = Citation(name, theorem, by_name, given, known, required)
        self.citations = (*(c for c in self.citations if c != citation), citation)
        self.facts[name] = fact.equation

    def assume(self, fact: Fact) -> None:
        if fact.equation in self.assumed:
            return
        if fact.statement is not None and not any(
            layer is fact.home for layer in self.scope.layers()
        ):
            values = carried_over(fact.home, self.scope, free_names(fact.statement))
            fact = replace(fact, home=self.scope, statement=substitute(fact.statement, values))
        self.assumptions += (fact,)

    def argument(
        self, goal: Expr, recent: int = 0, uncited: Mapping[str, Fact] | None = None
    ) -> Argument:
        others = tuple(
            (name, fact.statement)
            for name, fact in (uncited or {}).items()
            if fact.statement and fact.statement not in self.conditions
            if free_names(fact.statement) & free_names(goal)
        )
        values = [value for c in self.citations for _, value in (*c.by_name, *c.given)]
        also = free_in([*values, *(statement for _, statement in others)])
        claim = pose(self.scope.declarations(), self.conditions, goal, also)
        return Argument(claim, citations=self.citations, recent=recent, uncited=others)

    def met_together(self, *more: Expr) -> Claim:
        declared = self.scope.declarations()
        return pose(declared, (*self.conditions, *more), t.TRUE, declared)
