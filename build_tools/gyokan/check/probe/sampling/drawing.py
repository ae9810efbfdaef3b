"""Drawing a point symbol by symbol, within the bounds that the conditions set."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import product

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import INTEGERS, REALS
from gyokan.check.probe.arithmetic.matrices import (
    Rows,
    matrix,
)
from gyokan.check.probe.arithmetic.meter import Undefined, meter
from gyokan.check.probe.evaluation.degrees import degree
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.evaluation.statements import holds
from gyokan.check.probe.evaluation.structure import holds_infinity
from gyokan.check.probe.sampling import matrices, stand_ins
from gyokan.check.probe.sampling.bounds import (
    Bound,
    Domains,
    Ranges,
    bounds_in,
    conjuncts,
    domains_from,
)
from gyokan.check.probe.sampling.chance import Chance, Pending
from gyokan.check.probe.sampling.points import Block, Point
from gyokan.check.probe.sampling.styles import Draft, scalar_key
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.traversal import free_in, free_names, walk
from gyokan.notation.tree import Expr

_INTEGER_SEARCH = 120


class Drawing:
    """What the declarations and conditions tell about how to draw.

    `conditional` says that the claim takes some conditional expectation.
    """

    def __init__(
        self, declarations: Sequence[Declaration], conditions: Sequence[Expr], conditional: bool
    ) -> None:
        self.conditions, self.conditional = conditions, conditional
        # Single integers: drawn first, to give the rest their sizes, and never solved for.
        self.counts = frozenset(
            each.name
            for each in declarations
            if each.kind == "integer" and not each.ranges and each.rows == each.columns == t.ONE
        )
        self.declarations = sorted(declarations, key=lambda each: each.name not in self.counts)
        self.order = {each.name: place for place, each in enumerate(self.declarations)}
        self.kinds = {each.name: each.kind for each in declarations}
        self.random = frozenset(name for name, kind in self.kinds.items() if kind == "random")
        self.bounds: dict[str, list[Bound]] = defaultdict(list)
        self.independent: list[tuple[t.Independent, Ranges]] = []
        self.curved: set[str] = set()  # in some equation that is not linear in them
        self.integrable: set[str] = set()  # in some integral or series that must converge
        self.on_counts: list[Expr] = []  # the conditions on counts alone that are not bounds
        for condition in conditions:
            are_bounds = [self._learn(*part) for part in conjuncts(condition)]
            if not all(are_bounds) and self.is_on_counts(condition):
                self.on_counts.append(condition)

    def is_on_counts(self, statement: Expr) -> bool:
        return bool(names := free_names(statement)) and names <= self.counts

    def _learn(self, statement: Expr, ranges: Ranges) -> bool:
        """Note what a condition means for the draw. True if it is a bound."""
        for bound in bounds_in(statement, ranges):
            place, needs = self.order.get(bound.symbol.name, -1), bound.needs()
            if place >= 0 and all(self.order[name] < place for name in needs):
                if needs.isdisjoint(self.random):
                    self.bounds[bound.symbol.name].append(bound)
                if bound.operator != "=" or bound.symbol.name in self.counts:
                    return True
        match statement:
            case t.Independent():
                self.independent.append((statement, ranges))
            case t.Is("symmetric" | "definite" as kind, t.Symbol(name)):
                if self.kinds.get(name) in ("real", "symmetric"):
                    self.kinds[name] = kind
            case t.Is("definite", t.Matrix(cells)):
                for place, row in enumerate(cells):
                    if place < len(row) and isinstance(row[place], t.Symbol):
                        self._learn(t.Is("definite", row[place]), ranges)
            case t.Is("defined", operand):
                if holds_infinity(operand):
                    self.integrable |= free_names(operand)
            case t.Relation("="):
                names = free_names(statement)
                self.curved |= {n for n in names if degree(statement, frozenset([n])) != 1}
                if holds_infinity(statement):
                    self.integrable |= names
        return False

    def draw(self, draft: Draft, targets: Sequence[Expr] = ()) -> Point:
        """Raises Undefined if the sizes drawn leave no room for what follows."""
        point = Point()
        on_counts = [*self.on_counts, *filter(self.is_on_counts, targets)]
        pending: list[Pending] = []
        for declaration in self.declarations:
            name = declaration.name
            whole = INTEGERS if declaration.kind == "integer" else REALS
            domains = domains_from(self.bounds.get(name, ()), whole, point.scope)
            if declaration.ranges:
                point.scope.values[name] = {}
            # An equation that is not linear in a symbol often asks for it to be orthonormal.
            frame: Rows | None = [] if name in self.curved and draft.random.random() < 0.6 else None
            for scope in point.scope.over(declaration.ranges):
                index = tuple([int(scope.values[r.variable.name]) for r in declaration.ranges])
                member = name, index
                if declaration.kind == "function":
                    integrable, has_chance = name in self.integrable, bool(self.random)
                    forms = stand_ins.forms_for(draft.style, integrable, has_chance)
                    point.add(stand_ins.function(declaration, member, scope, draft, forms))
                elif declaration.kind == "density":
                    point.add(stand_ins.density(declaration, member, scope, draft))
                elif declaration.kind == "random":
                    pending.append(Pending(declaration, member, scope, domains))
                else:
                    point.add(self._plain(declaration, member, scope, draft, domains, frame))
            if name in self.counts and on_counts:
                _meet_on_counts(point, on_counts, draft)
        if pending:
            point.has_chance = True
            Chance(point, pending, self.independent, draft).add_variables(self.conditional)
        return point

    def _plain(
        self,
        declaration: Declaration,
        member: Member,
        scope: Scope,
        draft: Draft,
        domains: Domains,
        frame: Rows | None,
    ) -> Block:
        kind = self.kinds[declaration.name]
        rows, columns = scope.size(declaration.rows), scope.size(declaration.columns)
        meter.spend(4 + 3 * rows * columns)
        places = list(product(range(rows), range(columns)))
        build = partial(matrix, rows, columns)
        proposal = None
        if kind in ("symmetric", "definite"):
            places = [(i, j) for i, j in places if i <= j]
            build = partial(matrices.symmetric, rows)
        if kind == "definite":
            proposal = matrices.definite(rows, draft)
        elif frame is not None and len(places) > 1:
            proposal = matrices.orthonormal(rows, columns, draft, frame)
        if proposal:
            for i, j in places:
                draft.given.setdefault((*member, (i, j)), proposal[i][j])
        whole = INTEGERS if kind == "integer" else REALS
        chosen = [domains.get((member[1], place), whole) for place in places]
        numbers = [draft.number((*member, p), d) for p, d in zip(places, chosen, strict=True)]
        block = Block(member, numbers, chosen, build, places, kind == "definite")
        if block.definite and not block.is_sound():
            raise Undefined
        return block


def _meet_on_counts(point: Point, statements: Sequence[Expr], draft: Draft) -> None:
    """Make true those that speak only of the integers drawn so far, by changing one of those."""
    known = point.scope.values.keys()
    due = [each for each in statements if free_names(each) <= known]
    movable = [name for name in reversed(known) if name in free_in(due)]
    met = all(holds(each, point.scope) for each in due)
    if not met and not any(_meet_by(point, name, due, draft) for name in movable):
        raise Undefined


def _meet_by(point: Point, name: str, statements: Sequence[Expr], draft: Draft) -> bool:
    """Make the statements true by changing that one integer, if a near or notable value will do."""
    block = point.blocks[name, ()]
    start = int(block.numbers[0])
    literals = [n.value for s in statements for n in walk(s) if isinstance(n, t.Number)]
    near = [start + step * side for step in range(1, _INTEGER_SEARCH) for side in (1, -1)]
    far = [
        int(value) * side + step for value in literals for side in (1, -1) for step in (0, 1, -1)
    ]
    if draft.random.random() < 0.5:
        near.sort(key=lambda candidate: candidate * start > 0)
    for candidate in filter(block.domains[0].admits, map(fmpq, near + far)):
        point.set([(block, 0)], [candidate])
        if all(holds(statement, point.scope) for statement in statements):
            draft.used[scalar_key(name)] = candidate
            return True
    point.set([(block, 0)], [fmpq(start)])
    return False
