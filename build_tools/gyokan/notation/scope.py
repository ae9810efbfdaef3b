"""What each name means at a place in a file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, Support, map_support
from gyokan.notation.macros import Macros
from gyokan.notation.traversal import free_in, plain_name
from gyokan.notation.tree import Expr

# A name with its fixed scripts, and how many indices it takes: `x` and `x_n` are two keys.
Key = tuple[str, int]
REALS = Support(t.MINUS_INFINITY, t.INFINITY)


@dataclass(frozen=True)
class Definition:
    """`body` is a core tree in `parameters`: first the indices, then the arguments.

    `separators` stand between the arguments. `sizes` are the symbols that take their value from
    the arguments' shapes. `support` is the declared domain of the first argument. `squared` says
    that the name was defined as its square, like `\\sigma_N^2`. `written` is the body as a surface
    tree, whose spans are in `tex`.
    """

    name: str
    indices: int
    parameters: tuple[t.Symbol, ...]
    separators: tuple[str, ...]
    body: Expr
    sizes: tuple[str, ...] = ()
    support: Support | None = REALS
    squared: bool = False
    written: Expr = t.ZERO
    tex: str = ""

    @property
    def arguments(self) -> tuple[t.Symbol, ...]:
        return self.parameters[self.indices :]


@dataclass(frozen=True)
class Unusable:
    """A name that is in scope but cannot be used; with no reason, its error is already out."""

    reason: str = ""
    help: str = ""


Meaning = Declaration | Definition | Unusable | t.Symbol  # a `Symbol` is a bound variable


@dataclass
class Scope:
    """One layer: a file's `uses`, the file, a part, or the inside of a binder.

    A support of None means that the name has been given more than one.
    """

    parent: "Scope | None" = None
    macros: Macros = field(default_factory=dict)
    meanings: dict[Key, tuple[Meaning, ...]] = field(default_factory=dict)
    supports: dict[str, Support | None] = field(default_factory=dict)
    own_conditions: list[Expr] = field(default_factory=list)

    def child(self) -> "Scope":
        return Scope(self, self.macros)

    def snapshot(self) -> "Scope":
        """As it is now: later definitions leave the copy alone."""
        parent = self.parent.snapshot() if self.parent else None
        return replace(self, parent=parent, meanings=dict(self.meanings))

    def layers(self) -> Iterator["Scope"]:
        """From the innermost outwards."""
        layer: Scope | None = self
        while layer:
            yield layer
            layer = layer.parent

    def lookup(self, key: Key) -> tuple[Meaning, ...]:
        layer = self
        while key not in layer.meanings and layer.parent:
            layer = layer.parent
        return layer.meanings.get(key, ())

    def distance(self, key: Key) -> int:
        """How many layers out a name that is in scope is."""
        return next(i for i, layer in enumerate(self.layers()) if key in layer.meanings)

    def add(self, key: Key, meaning: Meaning) -> None:
        self.meanings[key] = (*self.meanings.get(key, ()), meaning)

    def visible(self) -> dict[Key, tuple[Meaning, ...]]:
        layers = reversed(list(self.layers()))
        return {key: found for layer in layers for key, found in layer.meanings.items()}

    def keyed_declarations(self) -> list[tuple[Key, Declaration]]:
        """In the order they were made, hidden ones included."""
        return [
            (key, found)
            for layer in reversed(list(self.layers()))
            for key, meanings in layer.meanings.items()
            for found in meanings
            if isinstance(found, Declaration)
        ]

    def declarations(self) -> dict[str, Declaration]:
        return {declaration.name: declaration for _, declaration in self.keyed_declarations()}

    def kind_of(self, name: str) -> str | None:
        """Of the declared symbol that a tree calls so; None for a bound one."""
        if "#" in name:
            return None
        kinds = (found.kind for _, found in self.keyed_declarations() if found.name == name)
        return next(kinds, None)

    def are_integers(self, names: Iterable[str]) -> bool:
        """A bound variable is taken for one; the judges leave it undefined where it is not."""
        return all(self.kind_of(name) in ("integer", None) for name in names)

    def conditions(self) -> list[Expr]:
        return [c for layer in reversed(list(self.layers())) for c in layer.own_conditions]

    def unused_name(self, written: str) -> str:
        taken, name, serial = self.declarations(), written, 1
        while name in taken:
            serial += 1
            name = f"{written}@{serial}"
        return name

    def has_support(self, name: str) -> bool:
        return any(name in layer.supports for layer in self.layers())

    def support(self, name: str) -> Support | None:
        return next((s.supports[name] for s in self.layers() if name in s.supports), None)

    def with_bound_ends(self, support: Support) -> Support:
        """A declared range such as j = 1, ..., n_i speaks of whichever `i` is bound here."""
        meanings = ((name, self.lookup((plain_name(name), 0))) for name in free_in(support.trees))
        bound = {name: one for name, found in meanings for one in found if isinstance(one, Expr)}
        return map_support(support, bound)

    def bind(self, name: str, *, shaped: bool = True) -> tuple["Scope", t.Symbol]:
        """A fresh variable, which takes the shape of the symbol that it hides."""
        variable = t.Symbol(f"{name}#{sum(1 for _ in self.layers())}")
        for hidden in self.lookup((name, 0))[:1]:
            if shaped and isinstance(hidden, Declaration | t.Symbol) and not is_callable(hidden):
                variable = replace(variable, rows=hidden.rows, columns=hidden.columns)
        inner = self.child()
        inner.add((name, 0), variable)
        return inner, variable


def is_callable(meaning: Meaning) -> bool:
    if isinstance(meaning, Declaration):
        return meaning.kind in ("function", "density")
    return isinstance(meaning, Definition) and bool(meaning.arguments)


def symbol_of(declaration: Declaration, indices: tuple[Expr, ...] | None = None) -> t.Symbol:
    """The symbol; for a family, by default, the member at its own index variables."""
    if indices is None:
        indices = tuple(index.variable for index in declaration.ranges)
    return t.Symbol(declaration.name, indices, declaration.rows, declaration.columns)
