"""The state of a search for a proof: its atoms, what it knows, and the effort left."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from itertools import count
from typing import Any, Concatenate, ParamSpec, TypeVar
from zlib import crc32

from gyokan.check.prove.methods import Method
from gyokan.check.prove.poly import Atom, Fact, GiveUp, Kind, Poly, Shape
from gyokan.notation.declarations import Declaration
from gyokan.notation.traversal import free_names
from gyokan.notation.tree import Expr, Or

Env = dict[str, Poly]  # the values of the bound names of a tree
_MOST_DEPTH = 60
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class OutOfEffort(Exception):
    """Unlike `GiveUp`, this ends the whole search."""


@dataclass
class Budget:
    left: int

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise OutOfEffort


@dataclass(frozen=True)
class Universal:
    """`poly` has one of `signs` for all values of the variables within their limits."""

    variables: tuple[Atom, ...]
    poly: Poly
    signs: int


@dataclass(frozen=True)
class Frame:
    """The columns of a family are orthonormal over the index's range; a basis if `complete`."""

    index: Atom
    column: Atom
    complete: bool


@dataclass
class Knowledge:
    """What holds at every point under consideration.

    An entry that mentions a variable is about that variable within its limits, and may be used
    only for a question that mentions it too: the range may be empty.
    """

    facts: list[Fact] = field(default_factory=list)  # signs of scalars
    universals: list[Universal] = field(default_factory=list)  # the same, over ranges
    equations: list[Universal] = field(default_factory=list)  # scalar or matrix, each `= 0`
    integers: list[Universal] = field(default_factory=list)  # polys whose values are whole
    definite: list[Universal] = field(default_factory=list)  # positive definite matrices
    defined: list[Universal] = field(default_factory=list)  # trees with a value, as opaque atoms
    frames: list[Frame] = field(default_factory=list)
    statements: list[tuple[Expr, Env]] = field(default_factory=list)  # as given, `And` taken apart
    disjunctions: list[tuple[Or, Env]] = field(default_factory=list)  # on which to take cases
    written: list[tuple[Expr, Env]] = field(default_factory=list)  # integrals, series and means
    held: list[Atom] = field(default_factory=list)  # variables that something is supposed of
    solved: dict[bool, Any] = field(default_factory=dict)  # see `equations.solutions`
    signs: dict[Poly, int] = field(default_factory=dict)  # the best answers of `signs_of` so far
    settled: dict[Hashable, Any] = field(default_factory=dict)  # other results that stay true

    def copy(self) -> "Knowledge":
        return Knowledge(**{name: entries.copy() for name, entries in vars(self).items()})


class Context:
    """Serves the attempts at one claim. Nothing in it outlives them."""

    def __init__(self, declarations: Iterable[Declaration], budget: Budget) -> None:
        self.declarations = {declaration.name: declaration for declaration in declarations}
        self.random = {name for name, d in self.declarations.items() if d.kind == "random"}
        self.serials = count(1)  # the labels of new variables
        self.ends: dict[Poly, None] = {}  # of the sums met so far
        self.sizes: set[Atom] = set()  # in the shapes of matrices, so never to be replaced
        self.permanent: dict[Hashable, Any] = {}  # results that depend on no fact
        self.z3: Any = None  # its context, made for the first question
        self._atoms: dict[Hashable, Atom] = {}
        self.start_again(budget)

    def close(self) -> None:
        """Free z3's 16 MB now: the collector of cycles, which the rest waits for, runs seldom."""
        self.z3 = None

    def start_again(self, budget: Budget) -> None:
        """Keep the atoms, and nothing that was known of them."""
        self.budget = budget
        self.known = Knowledge()
        self.methods: set[Method] = set()
        self.memory: dict[Hashable, Any] = {}  # results that depend on what is known
        # The settings of this attempt.
        self.by_entries = False  # write out matrices of fixed size
        self.cuts: list[Poly] = []  # split every sum after these values of its index
        self.patient = True  # ask z3
        self.hurried = False  # whether there was a question that it might have answered
        # What the trees showed before their normal forms hid it.
        self.analytic = False  # whether there was a node for `analysis`
        # The sign of a product, a square or a sum, found when asked from its unexpanded parts.
        self.hints: dict[Poly, Callable[[], int]] = {}
        # Each function's first argument, the term of each "sum" and the vector of each "length".
        self.calls: dict[tuple[str, Poly], None] = {}
        # Work of `analysis` that must not start again from within itself.
        self.comparing = False
        self.doubts_so_far: list[Universal] | None = None

    def is_random(self, names: frozenset[str]) -> bool:
        """No cases may be taken on a random value: a supposition speaks of every outcome."""
        return not self.random.isdisjoint(names)

    def mentions_random(self, expr: Expr, env: Env) -> bool:
        """Also through a bound name that stands for a random value."""
        names = free_names(expr)
        return self.is_random(names.union(*[env[name].names for name in names & env.keys()]))

    def hold(self, poly: Poly) -> None:
        """Something is supposed of the poly's variables, so they are no longer arbitrary."""
        self.known.held += sorted(poly.variables, key=lambda variable: variable.rank)

    def forget(self) -> None:
        """More is known now, so remembered normal forms may no longer be the simplest."""
        self.memory = {}

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """What is assumed or learnt inside is dropped on leaving. No poly made there may escape."""
        saved = self.known, self.memory, self.hints, self.calls
        self.known, self.hints, self.calls = self.known.copy(), dict(self.hints), dict(self.calls)
        self.memory = dict(self.memory)
        try:
            yield
        finally:
            self.known, self.memory, self.hints, self.calls = saved

    def atom(
        self,
        kind: Kind,
        *args: Any,
        shape: Shape | None = None,
        bound: tuple[Atom, ...] = (),
        names: Iterable[str] = (),
    ) -> Atom:
        """The atom as it stands, with no rule applied. `names` adds to those of the arguments."""
        key = (kind, args, bound)
        atom = self._atoms.get(key)
        if atom is None:
            self.budget.spend()
            atom = self._atoms[key] = Atom()
            atom.kind, atom.args, atom.bound, atom.shape = kind, args, bound, shape
            _describe(atom, frozenset(names), len(self._atoms))
        return atom


def atoms_in(args: Any) -> list[Atom]:
    """The outermost atoms of nested arguments."""
    if type(args) is tuple:
        return [atom for item in args for atom in atoms_in(item)]
    return args.atoms if type(args) is Poly else [args] if type(args) is Atom else []


def _skeleton(args: Any, found: list[Atom]) -> int:
    """Also collects the outermost atoms. A hash of numbers is the same in every process."""
    if type(args) is tuple:
        return hash(tuple([_skeleton(item, found) for item in args]))
    if type(args) is Poly:
        found += args.atoms
        return args.skeleton
    if type(args) is Atom:
        found.append(args)
        return args.skeleton
    return crc32(args.encode()) if type(args) is str else 0


def _describe(atom: Atom, names: frozenset[str], serial: int) -> None:
    atom.inner = []
    skeleton = _skeleton((atom.kind.name, atom.args), atom.inner) & 0xFFFFFFFF
    atom.inner += atom.bound
    variables: frozenset[Atom] = frozenset()
    height = depth = 0
    for inner in atom.inner:
        variables, names = variables | inner.variables, names | inner.names
        height, depth = max(height, inner.height), max(depth, inner.depth)
    atom.names, atom.height = names, height + bool(atom.bound)
    if atom.kind.name == "variable":
        atom.variables, atom.depth, atom.skeleton = variables | {atom}, 1, 1
    else:
        atom.variables = variables.difference(atom.bound)
        atom.depth, atom.skeleton = depth + 1, skeleton
    if atom.depth > _MOST_DEPTH:
        raise GiveUp
    # Renaming a variable keeps the order of atoms, so it keeps the choices made by that order.
    atom.rank = (atom.depth << 64) | (atom.skeleton << 32) | serial
    atom.poly = Poly({((atom, 1),): 1})


def remembered(
    compute: Callable[Concatenate[Context, _Arguments], _Result],
) -> Callable[Concatenate[Context, _Arguments], _Result]:
    """Keep a function's results until more is known. Its arguments are positional."""

    @wraps(compute)
    def lookup(context: Context, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        key, memory = (compute, args), context.memory
        if key not in memory:
            context.budget.spend()
            memory[key] = compute(context, *args, **kwargs)
        result: _Result = memory[key]
        return result

    return lookup
