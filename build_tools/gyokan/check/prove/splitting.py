"""Choosing cases. Each choice is a list of suppositions of which at least one holds."""

from collections.abc import Callable, Iterator
from functools import partial

from gyokan.check.prove.assume import assume, assume_signs
from gyokan.check.prove.context import Context, Env
from gyokan.check.prove.convert import SIGNS, difference
from gyokan.check.prove.functions import FLOOR
from gyokan.check.prove.poly import ANY, NEGATIVE, NONZERO, NULL, POSITIVE, Atom, Fact, Poly
from gyokan.check.prove.rebuild import atoms_within
from gyokan.check.prove.requirements import is_total
from gyokan.check.prove.signs import is_integer, is_nonnegative, signs_of, vanishing_factors
from gyokan.check.prove.symbols import SYMBOL
from gyokan.check.prove.words import WORD
from gyokan.notation import tree as t
from gyokan.notation.shapes import is_scalar
from gyokan.notation.traversal import children, free_names
from gyokan.notation.tree import Expr

Choice = list[Callable[[], None]]
_MOST_VALUES = 8
_LOWEST = -2


def choices(context: Context, goal: Expr, env: Env, polys: list[Poly]) -> Iterator[Choice]:
    """`polys` are the normal forms of the goal's comparisons."""
    scope = frozenset().union(*[value.variables for value in env.values()])
    names = frozenset().union(free_names(goal), *[poly.names for poly in polys])
    for place, (choice, own) in enumerate(context.known.disjunctions):
        if free_names(choice) & names and not context.mentions_random(choice, own):
            yield [partial(_take, context, place, option, own) for option in choice.statements]
    for equation in context.known.equations:
        poly = equation.poly
        if equation.variables or poly.shape or not poly.names & names:
            continue
        roots = [] if context.is_random(poly.names) else vanishing_factors(context, poly)
        if len(roots) > 1 and all(signs_of(context, base) != NULL for base in roots):
            yield [partial(assume_signs, context, base, NULL) for base in roots]
    for relation in _case_conditions(goal):
        if context.mentions_random(relation, env):
            continue
        gap, signs = difference(context, relation, env), SIGNS[relation.operator]
        if all(signs_of(context, gap) & side for side in (signs, ANY ^ signs)):
            yield [partial(assume_signs, context, gap, side) for side in (signs, ANY ^ signs)]
    related = [fact for fact, _ in context.known.facts if fact.names & names]
    own_atoms = atoms_within(tuple(polys))
    rooted = [atom for atom in atoms_within(tuple(related)) if atom.relation or atom.kind.guarded]
    for atom in sorted(own_atoms + rooted, key=lambda atom: atom.kind is not SYMBOL):
        if atom.variables <= scope and (cases := cases_of(context, atom)):
            yield [partial(assume_signs, context, *case) for case in cases]


def cases_of(context: Context, atom: Atom) -> list[Fact]:
    """The few values of an integer, or the sides of a point where an atom's own rule changes."""
    if context.is_random(atom.names):
        return []
    if atom.kind in (SYMBOL, WORD, FLOOR) and atom not in context.sizes:
        values = _few_values(context, atom)
        return [(atom.poly - n, NULL) for n in values] if len(values) > 1 else []
    for gap, sides in _turning_points(atom):
        possible = [(gap, side) for side in sides if signs_of(context, gap) & side]
        if len(possible) > 1:
            return possible
    return []


def _take(context: Context, place: int, option: Expr, env: Env) -> None:
    del context.known.disjunctions[place]
    assume(context, option, env)


def _case_conditions(expr: Expr) -> Iterator[t.Relation]:
    """Those that mention no name bound inside the tree."""
    if isinstance(expr, t.Cases):
        pending = list(expr.conditions)
        for condition in pending:
            if isinstance(condition, t.And | t.Or):
                pending += condition.statements
            elif isinstance(condition, t.Relation) and is_scalar(condition.left):
                yield from filter(is_total, [condition])
    for child in children(expr):
        for relation in _case_conditions(child):
            if not (isinstance(expr, t.Binder) and expr.variable.name in free_names(relation)):
                yield relation


def _few_values(context: Context, atom: Atom) -> range:
    if atom.shape or not is_integer(context, atom.poly):
        return range(0)
    if not all(
        is_nonnegative(context, side) for side in (atom.poly - _LOWEST, _MOST_VALUES - atom.poly)
    ):
        return range(0)
    values = [
        n for n in range(_LOWEST, _MOST_VALUES + 1) if signs_of(context, atom.poly - n) & NULL
    ]
    return range(values[0], values[-1] + 1) if values else range(0)


def _turning_points(atom: Atom) -> Iterator[tuple[Poly, tuple[int, ...]]]:
    """Where the atom's own rule changes."""
    match atom.kind.name:
        case "abs":
            yield atom.args[0], (NEGATIVE, ANY ^ NEGATIVE)
        case "sign":
            yield atom.args[0], (NEGATIVE, NULL, POSITIVE)
        case "branch":
            yield atom.args[0], (atom.args[1], ANY ^ atom.args[1])
        case "delta":
            yield atom.args[0], (NULL, NONZERO)
        case "power" if atom.args[0].number is None:
            yield atom.args[0], (NEGATIVE, NULL, POSITIVE)
            yield atom.args[1], (NEGATIVE, NULL, POSITIVE)
        case "binomial":
            top, bottom = atom.args
            yield bottom, (NEGATIVE, ANY ^ NEGATIVE)
            yield top - bottom, (NEGATIVE, ANY ^ NEGATIVE)
