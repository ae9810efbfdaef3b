"""A cited fact at particular values, with all that must be shown before it may be used there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from gyokan.check.argument import Citation
from gyokan.check.claim import Claim
from gyokan.check.facts import stand_in
from gyokan.check.matching import HOLE, Binding, Matcher
from gyokan.check.posing import declared_in, restated
from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, IndexRange, for_all, map_support
from gyokan.notation.errors import NotationError
from gyokan.notation.forms import flattened, form_of
from gyokan.notation.lowering import instantiate, lower
from gyokan.notation.shapes import shape_of
from gyokan.notation.sizes import canonical
from gyokan.notation.traversal import (
    children,
    differentiated_symbol,
    free_in,
    free_names,
    map_children,
    member_variable,
    plain_name,
    substitute,
    walk,
)
from gyokan.notation.tree import Expr

Path = tuple[int, ...]
_MOST_MATCHES = 8
_MARK = "@cited"
_SLOTS = {member_variable(i).name for i in range(12)}  # for indices and arguments in a value


@dataclass(frozen=True)
class Instance:
    """`statement` holds at the points of `where`, once `obligations` are shown.

    With a `rewrite`, the part of the goal at that path may be replaced by that tree, once the
    equation `rewriting` is shown from the statement. `quantifiers` are the finite ranges round it,
    under which it is a lemma of the claim itself; None under an integral or a series.
    """

    statement: Expr
    where: Claim
    obligations: tuple[Claim, ...]
    quantifiers: tuple[IndexRange, ...] | None = ()
    rewrite: tuple[Path, Expr] | None = None
    rewriting: Expr = t.TRUE

    @property
    def lemma(self) -> Expr | None:
        if self.quantifiers is None or (
            self.quantifiers and not isinstance(self.statement, t.Relation)
        ):
            return None
        return for_all(self.quantifiers, self.statement)


@dataclass(frozen=True)
class _Place:
    """A part of the goal. `freed` turns the variables bound around it into symbols of `where`."""

    path: Path
    tree: Expr
    where: Claim
    freed: Mapping[str, Expr]
    obligations: tuple[Claim, ...] = ()
    quantifiers: tuple[IndexRange, ...] | None = ()


def instances(citation: Citation, claim: Claim) -> Iterator[Instance]:
    """The fact at the symbols of the same name; then wherever a side of it fits the goal."""
    defaults, given = dict(citation.by_name), dict(citation.given)
    theorem, seen = citation.theorem, set()
    if not given and (plain := _instance(theorem, defaults, claim)):
        yield replace(plain, obligations=()) if citation.known else plain
    for instance in islice(_matched(theorem, defaults, given, claim), _MOST_MATCHES):
        seen.add(instance.statement)
        yield instance
    if given and (stated := _instance(theorem, _with_sizes(theorem, given, defaults), claim)):
        if stated.statement not in seen:
            yield stated


def _with_sizes(
    theorem: Claim, values: Mapping[str, Expr], defaults: Mapping[str, Expr]
) -> dict[str, Expr]:
    sizes: dict[str, Expr] = {}
    for declaration in theorem.declarations:
        if declaration.name in values:
            formal = declaration.rows, declaration.columns
            for size, actual in zip(formal, shape_of(values[declaration.name]), strict=True):
                if isinstance(size, t.Symbol):
                    sizes.setdefault(size.name, actual)
    return {**defaults, **sizes, **values}


def _matched(theorem: Claim, defaults: Binding, given: Binding, claim: Claim) -> Iterator[Instance]:
    # The fact's symbols may be spelt like the claim's, so they are marked while matching.
    marked = {d.name: stand_in(replace(d, name=d.name + _MARK)) for d in theorem.declarations}
    marked = {name: _sized(value, marked) for name, value in marked.items()}
    goal = flattened(substitute(theorem.goal, marked))
    if not isinstance(goal, t.Relation | t.Proportional | t.UpToConstant):
        return
    matcher = Matcher(frozenset(name + _MARK for name in marked))
    known = {name + _MARK: flattened(value) for name, value in given.items()}
    places = _changed_first(list(_places(_Place((), flattened(claim.goal), claim, {}))))
    sides = [(goal.left, goal.right), (goal.right, goal.left)]
    for (pattern, other), place in ((side, place) for side in sides for place in places):
        if (isinstance(pattern, t.Symbol) and not given) or not free_names(pattern):
            continue
        for found, around in islice(matcher.within(pattern, place.tree, known), 2):
            if (free_names(other) & matcher.variables) - found.keys():
                further = (f for p in places for f, _ in matcher.within(other, p.tree, found))
                found = next(further, found)
            values = {n.removesuffix(_MARK): v for n, v in found.items() if n.endswith(_MARK)}
            values = _with_sizes(theorem, values, defaults)
            if instance := _placed(theorem, values, place, around, forwards=pattern is goal.left):
                yield instance
                break


def _sized(value: Expr, marked: Mapping[str, Expr]) -> Expr:
    return map_children(value, lambda child: substitute(child, marked))


def _changed_first(places: list[_Place]) -> list[_Place]:
    """A step uses its citation where its two sides differ."""
    sides = [{place.tree for place in places if place.path[:1] == (side,)} for side in (0, 1)]
    return sorted(places, key=lambda place: place.tree in sides[0] and place.tree in sides[1])


def _places(place: _Place) -> Iterator[_Place]:
    tree = place.tree
    if place.path:
        yield place
    if isinstance(tree, t.Ranged):
        yield from _places(_under_binder(place, tree))
    elif isinstance(tree, t.Derivative):
        if inner := _under_derivative(place, tree):
            yield from _places(inner)
    elif not isinstance(tree, t.Binder | t.Symbol | t.Identity | t.Filled):
        for position, child in enumerate(children(tree)):
            yield from _places(replace(place, path=(*place.path, position), tree=child))


def _under_binder(place: _Place, binder: t.Ranged) -> _Place:
    old, is_integral = binder.variable, isinstance(binder, t.Integral)
    symbol = replace(old, name=f"{plain_name(old.name)}@bound{len(place.path)}")
    lower_end, upper_end = (substitute(end, place.freed) for end in (binder.lower, binder.upper))
    sign: t.Comparison = "<" if is_integral else "<="
    pairs = [(lower_end, symbol), (symbol, upper_end)]
    bounds = [t.Relation(sign, *pair) for pair in pairs if not set(t.ENDLESS) & set(pair)]
    declaration = Declaration(
        symbol.name, "real" if is_integral else "integer", old.rows, old.columns
    )
    where = place.where
    where = Claim((*where.declarations, declaration), (*where.conditions, *bounds), t.TRUE)
    obligations = place.obligations
    if is_integral and (
        len(bounds) == 2 or lower_end == t.INFINITY or upper_end == t.MINUS_INFINITY
    ):
        # Were the limits reversed, no point would lie between them, and anything would hold there.
        ordered = t.Relation("<=", lower_end, upper_end) if len(bounds) == 2 else t.Or(())
        obligations += (restated(place.where, ordered),)
    quantifiers = None
    if place.quantifiers is not None and len(bounds) == 2 and not is_integral:
        quantifiers = (*place.quantifiers, IndexRange(symbol, lower_end, upper_end))
    freed = {**place.freed, old.name: symbol}
    return _Place((*place.path, 1), binder.body, where, freed, obligations, quantifiers)


def _under_derivative(place: _Place, derivative: t.Derivative) -> _Place | None:
    """The fact must hold all round the point, so only conditions that do so too may be used."""
    name = getattr(substitute(differentiated_symbol(derivative), place.freed), "name", "")
    if getattr(declared_in(place.where).get(name), "kind", "") != "real":
        return None
    kept = tuple(c for c in place.where.conditions if name not in free_names(c) or _is_open(c))
    return replace(
        place,
        path=(*place.path, 0),
        tree=derivative.body,
        where=replace(place.where, conditions=kept),
    )


def _is_open(condition: Expr) -> bool:
    if isinstance(condition, t.ForAll):
        return _is_open(condition.body)
    smooth = t.Number | t.Constant | t.Symbol | t.Add | t.Negate | t.Product | t.Entry
    is_strict = isinstance(condition, t.Relation) and condition.operator in ("<", ">", "!=")
    return is_strict and all(isinstance(node, smooth) for node in list(walk(condition))[1:])


def _placed(
    theorem: Claim, values: dict[str, Expr], place: _Place, around: Expr, *, forwards: bool
) -> Instance | None:
    freed = {name: substitute(value, place.freed) for name, value in values.items()}
    instance = _instance(theorem, freed, place.where)
    if instance is None:
        return None
    statement = instance.statement
    instance = replace(
        instance,
        quantifiers=place.quantifiers,
        obligations=(*place.obligations, *instance.obligations),
    )
    if not isinstance(statement, t.Relation) or statement.operator != "=":
        return instance
    before, after = (statement.left, statement.right)[:: 1 if forwards else -1]
    old = substitute(place.tree, place.freed)
    was, new = (
        lower(substitute(around, {**place.freed, HOLE.name: side})) for side in (before, after)
    )
    if shape_of(was) != shape_of(old):
        return instance
    bound_again = {
        symbol.parts[0]: replace(symbol, name=name)
        for name, symbol in place.freed.items()
        if isinstance(symbol, t.Symbol)
    }
    rewriting = t.TRUE if form_of(was) == form_of(old) else t.Relation("=", old, was)
    return replace(
        instance, rewrite=(place.path, substitute(new, bound_again)), rewriting=rewriting
    )


def rewritten(goal: Expr, path: Path, new: Expr) -> Expr:
    """`goal` is flattened, as the paths are."""
    if not path:
        return new
    positions = iter(range(len(children(goal))))
    return map_children(
        goal, lambda child: rewritten(child, path[1:], new) if next(positions) == path[0] else child
    )


def _instance(theorem: Claim, values: Mapping[str, Expr], where: Claim) -> Instance | None:
    here = declared_in(where)
    values = {d.name: values[d.name] for d in theorem.declarations if d.name in values}
    unknown = free_in(values.values()) - here.keys()
    if len(values) < len(theorem.declarations) or not unknown <= _SLOTS:
        return None
    try:
        needs = [
            _requirements(declaration, dict(values), here) for declaration in theorem.declarations
        ]
        conditions = [instantiate(condition, dict(values)) for condition in theorem.conditions]
        statement = instantiate(theorem.goal, dict(values))
    except NotationError:
        return None
    if isinstance(statement, t.Proportional | t.UpToConstant):
        # Which symbols the factor is free of survives a renaming, and nothing more.
        renamed = {name: to.name for name, value in values.items() if (to := _symbol(value, here))}
        if len(set(renamed.values())) < len(values):
            return None
        statement = replace(statement, names=tuple(sorted(renamed[n] for n in statement.names)))
    if any(need is None for need in needs):
        return None
    independent = (n for c in conditions for n in walk(c) if isinstance(n, t.Independent))
    if not all(isinstance(symbol, t.Symbol) for node in independent for symbol in node.symbols):
        return None
    stated = set(map(form_of, where.conditions))
    wanted = [*(condition for need in needs for condition in need or ()), *conditions]
    open_goals = dict.fromkeys(c for c in wanted if form_of(c) not in stated)
    return Instance(statement, where, tuple(restated(where, goal) for goal in open_goals))


def _symbol(value: Expr, here: Mapping[str, Declaration]) -> Declaration | None:
    """Its declaration, if the value is nothing but a symbol, a family or a function."""
    declaration = here.get(getattr(value, "name", ""))
    return declaration if declaration and value == stand_in(declaration) else None


def _requirements(
    declaration: Declaration, values: dict[str, Expr], here: Mapping[str, Declaration]
) -> list[Expr] | None:
    """What a value must satisfy to stand for that symbol; None if it cannot."""
    value = values[declaration.name]
    shape = tuple(
        canonical(substitute(size, values)) for size in (declaration.rows, declaration.columns)
    )
    target = _symbol(value, here)
    ranges = [
        replace(r, lower=substitute(r.lower, values), upper=substitute(r.upper, values))
        for r in declaration.ranges
    ]
    has_same_ranges = target is not None and [
        (canonical(r.lower), canonical(r.upper)) for r in ranges
    ] == [(r.lower, r.upper) for r in target.ranges]
    if shape_of(value) != shape:
        return None
    if declaration.kind in ("function", "density") or declaration.law:
        return (
            []
            if target and has_same_ranges and _is_same_kind(declaration, target, values)
            else None
        )
    random = [name for name in free_names(value) if getattr(here.get(name), "kind", "") == "random"]
    if random and (declaration.kind != "random" or not _has_all_moments(value)):
        return None
    if (
        has_same_ranges
        and target
        and declaration.kind in ("real", "random", target.kind)
        and target.kind not in ("function", "density")
    ):
        return []
    member = substitute(value, {member_variable(i).name: r.variable for i, r in enumerate(ranges)})
    if any(name.startswith("#") for name in free_names(member)):
        return None
    need: Expr = t.Is("defined", member)
    is_scalar = shape == (t.ONE, t.ONE)
    if declaration.kind == "definite" and is_scalar:
        need = t.Relation(">", member, t.ZERO)
    elif declaration.kind in ("integer", "definite") or (
        declaration.kind == "symmetric" and not is_scalar
    ):
        need = t.Is(declaration.kind, member)
    return [for_all(ranges, need)]


def _has_all_moments(value: Expr) -> bool:
    polynomial = t.Number | t.Symbol | t.Add | t.Negate | t.Product | t.MatrixProduct | t.Transpose
    return all(isinstance(node, polynomial) for node in walk(value))


def _is_same_kind(declaration: Declaration, target: Declaration, values: dict[str, Expr]) -> bool:
    shapes = [
        tuple(canonical(substitute(size, values)) for size in shape_of(p))
        for p in declaration.parameters
    ]
    supports = tuple(map_support(support, values) for support in declaration.supports)
    if (declaration.kind, shapes, supports) != (
        target.kind,
        list(map(shape_of, target.parameters)),
        target.supports,
    ):
        return False
    if declaration.law is None or target.law is None:
        return declaration.law is None
    ours, theirs = declaration.law, target.law
    indices = {
        a.variable.name: b.variable for a, b in zip(declaration.ranges, target.ranges, strict=True)
    }
    density = substitute(ours.density, {**values, **indices, ours.variable.name: theirs.variable})
    return (
        form_of(density) == form_of(theirs.density)
        and map_support(ours.support, values) == theirs.support
    )
