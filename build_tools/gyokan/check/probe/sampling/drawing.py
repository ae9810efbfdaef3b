"""Drawing a point symbol by symbol, within the bounds that the conditions set."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import product

from flint import fmpq

from gyokan.check.probe.arithmetic.domains import INTEGERS, REALS, Domain
from gyokan.check.probe.arithmetic.matrices import (
    Rows,
    Value,
    from_rows,
    identity,
    matrix,
    rows_of,
    transpose,
)
from gyokan.check.probe.arithmetic.meter import Undefined, meter
from gyokan.check.probe.arithmetic.scalars import ONE, ZERO, Scalar
from gyokan.check.probe.evaluation.densities import (
    JointNormal,
    Mixture,
    domain_of,
    parameter_domains,
)
from gyokan.check.probe.evaluation.scope import Member, Scope
from gyokan.check.probe.evaluation.smooth import Form, SmoothFunction, features
from gyokan.check.probe.evaluation.statements import holds
from gyokan.check.probe.evaluation.structure import degree, infinite_side
from gyokan.check.probe.sampling.bounds import Bound, Domains, bounds_in, conjuncts, domains_from
from gyokan.check.probe.sampling.chance import Chance, Pending
from gyokan.check.probe.sampling.points import Block, Point
from gyokan.check.probe.sampling.styles import Draft
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration
from gyokan.notation.traversal import free_in, free_names, walk
from gyokan.notation.tree import Expr

# The form of a density, as an option: this, or the number of components of a mixture.
NORMAL = 0
_INTEGER_SEARCH = 120


class Drawing:
    """What the declarations and conditions tell about how to draw. `others` is the goal."""

    def __init__(
        self,
        declarations: Sequence[Declaration],
        conditions: Sequence[Expr],
        others: Sequence[Expr],
    ) -> None:
        self.counts = frozenset(
            each.name
            for each in declarations
            if each.kind == "integer" and not each.ranges and each.rows == each.columns == t.ONE
        )
        # Single integers come first, since the rest may take their sizes from them.
        self.declarations = sorted(declarations, key=lambda each: each.name not in self.counts)
        self.order = {each.name: place for place, each in enumerate(self.declarations)}
        self.kinds = {each.name: each.kind for each in declarations}
        self.random = frozenset(name for name, kind in self.kinds.items() if kind == "random")
        self.bounds: dict[str, list[Bound]] = defaultdict(list)
        self.independent: list[tuple[t.Independent, tuple[t.Ranged, ...]]] = []
        self.curved: set[str] = set()
        self.integrable: set[str] = set()
        self.on_counts: list[Expr] = []
        for condition in conditions:
            parts = list(conjuncts(condition))
            if not all([self._learn(*part) for part in parts]) and self.is_on_counts(condition):  # noqa: C419
                self.on_counts.append(condition)
        stand_ins = any(kind in ("random", "function") for kind in self.kinds.values())
        nodes = (
            [node for each in (*conditions, *others) for node in walk(each)] if stand_ins else []
        )
        self.conditional = any(isinstance(n, t.Expectation) and n.given for n in nodes)

    def is_on_counts(self, statement: Expr) -> bool:
        return bool(names := free_names(statement)) and names <= self.counts

    def _learn(self, statement: Expr, ranges: tuple[t.Ranged, ...]) -> bool:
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
                if any(infinite_side(node) for node in walk(operand)):
                    self.integrable |= free_names(operand)
            case t.Relation("="):
                names = free_names(statement)
                self.curved |= {n for n in names if degree(statement, frozenset([n])) != 1}
                if any(infinite_side(node) for node in walk(statement)):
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
                    point.add(self._function(declaration, member, scope, draft))
                elif declaration.kind == "density":
                    point.add(_density(declaration, member, scope, draft))
                elif declaration.kind == "random":
                    pending.append(Pending(declaration, member, scope, domains))
                else:
                    point.add(self._plain(declaration, member, scope, draft, domains, frame))
            if name in self.counts and on_counts:
                known = point.scope.values.keys()
                due = [each for each in on_counts if free_names(each) <= known]
                movable = [each for each in reversed(known) if each in free_in(due)]
                met = all(holds(each, point.scope) for each in due)
                if not met and not any(_meet_by(point, each, due, draft) for each in movable):
                    raise Undefined
        if pending:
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
            build = partial(_symmetric, rows)
        if kind == "definite":
            proposal = _definite(rows, draft)
        elif frame is not None and len(places) > 1:
            proposal = _orthonormal(rows, columns, draft, frame)
        for i, j in places if proposal else ():
            draft.given.setdefault((*member, (i, j)), proposal[i][j])  # type: ignore[index]
        whole = INTEGERS if kind == "integer" else REALS
        chosen = [domains.get((member[1], place), whole) for place in places]
        numbers = [draft.number((*member, p), d) for p, d in zip(places, chosen, strict=True)]
        block = Block(member, numbers, chosen, build, places, kind == "definite")
        if block.definite and not block.is_sound():
            raise Undefined
        return block

    def _function(
        self, declaration: Declaration, member: Member, scope: Scope, draft: Draft
    ) -> Block:
        forms = (0, 1, 1, 2, 2, 2) if declaration.name in self.integrable else (0, 0, 0, 0, 1, 2)
        form = Form(draft.option((*member, ()), forms))
        arity = sum(scope.size(p.rows) * scope.size(p.columns) for p in declaration.parameters)
        rows, columns = scope.size(declaration.rows), scope.size(declaration.columns)
        meter.spend(20 * arity * rows * columns)
        domain = Domain(ZERO) if form is Form.POSITIVE else REALS
        places = product(range(rows * columns), range(len(features(arity, form))))
        numbers = [draft.number((*member, place), domain) for place in places]
        build = partial(SmoothFunction, arity, form, rows, columns)
        return Block(member, numbers, [domain] * len(numbers), build)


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
            draft.used[name, (), (0, 0)] = candidate
            return True
    point.set([(block, 0)], [fmpq(start)])
    return False


def _symmetric(size: int, numbers: list[Scalar]) -> Value:
    rows = [[ZERO] * size for _ in range(size)]
    places = ((i, j) for i in range(size) for j in range(i, size))
    for (i, j), number in zip(places, numbers, strict=True):
        rows[i][j] = rows[j][i] = number
    return from_rows(rows)


def _definite(size: int, draft: Draft) -> Rows:
    """Each diagonal entry is a little more than the earlier rows require."""
    lower = [[draft.real() / 2 if j < i else ZERO for j in range(size)] for i in range(size)]
    scaled = [list(row) for row in lower]
    for i in range(size):
        lower[i][i] = ONE
        scaled[i][i] = abs(draft.real()) or ONE
        for below in range(i + 1, size):
            scaled[below][i] *= scaled[i][i]
    return rows_of(from_rows(scaled) * transpose(from_rows(lower)))


def _orthonormal(rows: int, columns: int, draft: Draft, frame: Rows) -> Rows | None:
    """Part of a rational orthogonal matrix; the vectors of a family share out one `frame`."""
    if not frame:
        size = max(rows, columns)
        rotation = identity(size)
        for _ in range(draft.random.randint(1, 3)):
            entries = [fmpq(draft.random.choice((1, 2, 3, -1, -2))) for _ in range(size)]
            normal = matrix(size, 1, entries)
            mirror = normal * transpose(normal) * (2 / (transpose(normal) * normal))
            rotation = rotation - rotation * mirror
        frame += rows_of(rotation)
    if len(frame[0]) != max(rows, columns):
        return None
    if columns == 1:
        return [[entry] for entry in frame.pop()]
    taken = list(frame)
    frame.clear()
    if rows == columns and draft.random.random() < 0.25:  # a projection instead
        part = from_rows(taken[: draft.random.randrange(rows) or 1])
        return rows_of(transpose(part) * part)
    return taken


def _density(declaration: Declaration, member: Member, scope: Scope, draft: Draft) -> Block:
    supports = [
        [domain_of(support, scope)] * (scope.size(each.rows) * scope.size(each.columns))
        for each, support in zip(declaration.parameters, declaration.supports, strict=True)
    ]
    flat = [support for each in supports for support in each]
    most = 3 if all(support.values for support in flat) else 2
    components = draft.option((*member, ()), (NORMAL, 1, most, most, most, most, most))
    if components == NORMAL and all(support == REALS for support in flat):
        chosen = JointNormal.domains(len(flat))
        meter.spend(4 * len(chosen))
        numbers = [draft.number((*member, place), domain) for place, domain in chosen]
        build = partial(JointNormal, [len(each) for each in supports])
        return Block(member, numbers, [domain for _, domain in chosen], build)
    components = components or most
    heavy = bool(draft.option((*member, (0,)), (0, 0, 1) if draft.style.scales else (0,)))
    meter.spend(components * sum(20 + 8 * len(support.values) for support in flat))
    places = [((0, 0), Domain(ONE, fmpq(3)))] + [
        ((entry + 1, k), domain)
        for entry, support in enumerate(flat)
        for k, domain in enumerate(parameter_domains(support))
    ]
    numbers = [draft.number((*member, (c, *p)), d) for c in range(components) for p, d in places]
    return Block(
        member, numbers, [d for _, d in places] * components, partial(Mixture, supports, heavy)
    )
