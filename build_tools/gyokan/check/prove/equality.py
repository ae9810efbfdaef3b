"""Showing that a normal form is zero, when it does not simply come out so."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from gyokan.check.prove import hooks
from gyokan.check.prove.assume import assume_signs, given
from gyokan.check.prove.blocks import pieces
from gyokan.check.prove.completion import reductions
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.equations import Solved, solutions
from gyokan.check.prove.fractions import GROUP, canonical, divide, is_zero
from gyokan.check.prove.frames import HOT
from gyokan.check.prove.inequalities import follows
from gyokan.check.prove.merging import alignments, by_ranges, mirrored
from gyokan.check.prove.poly import NULL, ZERO, Atom, Fact, GiveUp, Poly, add, multiply, term
from gyokan.check.prove.powers import LN, exp
from gyokan.check.prove.rebuild import VARIABLE, atoms_within, rewrite
from gyokan.check.prove.signs import is_nonzero, signs_of, vanishing_factors
from gyokan.check.prove.smt import entails
from gyokan.check.prove.splitting import cases_of
from gyokan.check.prove.sums import count_of
from gyokan.check.prove.symbols import SYMBOL
from gyokan.check.prove.tidying import tidied
from gyokan.check.prove.triangles import squared_off
from gyokan.check.prove.words import any_entry

_DEEPEST = 2
_MOST_PAIRS = 6
_MOST_HELD = 4


def vanishes(context: Context, poly: Poly, depth: int = 0) -> bool:
    """Of a scalar or a matrix. `depth` counts the searches that this question is part of."""
    return all(_piece_vanishes(context, piece, depth) for piece in pieces(context, poly))


def _is_zero(context: Context, poly: Poly) -> bool:
    return is_zero(poly) or (poly.shape is not None and all(map(is_zero, pieces(context, poly))))


@remembered
def _piece_vanishes(context: Context, poly: Poly, depth: int) -> bool:
    if is_zero(poly):
        return True
    if poly.number is not None:
        return False
    poly = tidied(context, poly)
    if _is_zero(context, poly):
        return True
    systems = _systems(context)
    for test in (_after_solving, _after_solving_with_effort):
        for solved in systems:
            with context.supposing(), suppress(GiveUp):
                if test(context, poly, solved, depth):
                    context.methods.add("substitution")
                    return True
    if any(equation.poly.shape for solved in systems for equation in solved.unsolved):
        projected = Solved(context, symbols_first=False)
        if projected.project(poly) and _is_zero(context, projected.apply(poly)):
            context.methods.add("substitution")
            return True
    if not systems and _with_effort(context, poly, None, depth):
        return True
    return poly.shape is None and _by_real_algebra(context, poly, depth)


def _systems(context: Context) -> list[Solved]:
    """The equations solved for symbols where there is a choice, and solved for other atoms."""
    if not context.known.equations:
        return []
    first, second = solutions(context, True), solutions(context, False)
    return [first] if first.solutions == second.solutions else [first, second]


def _after_solving(context: Context, poly: Poly, solved: Solved, depth: int) -> bool:
    return _is_zero(context, solved.apply(poly))


def _after_solving_with_effort(context: Context, poly: Poly, solved: Solved, depth: int) -> bool:
    solved.carry_over()
    return _with_effort(context, solved.apply(tidied(context, solved.apply(poly))), solved, depth)


def _with_effort(context: Context, poly: Poly, solved: Solved | None, depth: int) -> bool:
    if _is_zero(context, poly):
        return True
    for rewriting in (squared_off, *hooks.rewritings(context)):
        changed = rewriting(context, poly)
        if changed != poly and depth < _DEEPEST and vanishes(context, changed, depth + 1):
            return True
    for reduced in reductions(context, poly, solved.unsolved if solved else []):
        if _is_zero(context, reduced) or (solved and _is_zero(context, solved.apply(reduced))):
            return True
    if depth >= _DEEPEST:
        return False
    if _by_cases(context, poly, depth + 1):
        return True
    ways = (_under_one_sum, _by_equal_arguments, _by_entries, _by_exp, _by_expanding)
    parts = [poly] if poly.shape else vanishing_factors(context, poly)
    return any(way(context, part, depth + 1) for part in parts for way in ways)


def _by_cases(context: Context, poly: Poly, depth: int) -> bool:
    """Those that no tree shows: about one term of a sum, or about where a one-hot family is 1."""
    for atom in atoms_within(poly):
        hidden = atom.variables or any(inner.kind is HOT for inner in atoms_within(atom))
        if hidden and atom.variables <= poly.variables and (cases := cases_of(context, atom)):
            context.methods.add("cases")
            return all(_in_case(context, poly, case, depth) for case in cases)
    return False


def _in_case(context: Context, poly: Poly, case: Fact, depth: int) -> bool:
    def show() -> bool:
        # The first few cases on a variable do not count as a level.
        is_free = 0 < len(context.known.held) < _MOST_HELD
        return vanishes(context, poly, depth - 1 if is_free else depth)

    return given(context, partial(assume_signs, context, *case), show)


def _under_one_sum(context: Context, poly: Poly, depth: int) -> bool:
    sums, rest = by_ranges(context, poly)
    if not sums:
        return False
    if vanishes(context, rest, depth) and all(vanishes(context, s.body, depth) for s in sums):
        return True
    count = multiply(map(count_of, sums[0].variables))
    if len(sums) == 1 and (not rest or is_nonzero(context, count)):
        body = sums[0].body + (canonical(context, divide(context, rest, count)) if rest else ZERO)
        both_ways = body + mirrored(context, sums[0].variables, body)
        return vanishes(context, body, depth) or vanishes(context, both_ways, depth)
    return any(
        vanishes(context, rest + left, depth) and vanishes(context, merged.body, depth)
        for merged, left in alignments(context, sums)
    )


def _similar_pairs(context: Context, poly: Poly) -> Iterator[tuple[Atom, Atom, Poly]]:
    """Two atoms of one kind that differ in one argument, and that difference."""
    atoms = [
        a
        for a in atoms_within(poly)
        if a.variables <= poly.variables and not a.bound and a.kind is not VARIABLE
    ]
    for a, b in combinations(atoms, 2):
        if a.kind is b.kind and a.kind is not SYMBOL and a.shape == b.shape and a.names:
            unlike = [(x, y) for x, y in zip(_flat(a.args), _flat(b.args), strict=False) if x != y]
            if len(unlike) == 1 and len(_flat(a.args)) == len(_flat(b.args)):
                x, y = unlike[0]
                if isinstance(x, Poly) and isinstance(y, Poly) and x.shape == y.shape:
                    yield a, b, x - y


def _may_vanish(context: Context, gap: Poly) -> bool:
    """A polynomial in plain symbols does not, once the equations have been used."""
    plain = ("symbol", "variable", "hot")
    return any(atom.kind.name not in plain for atom in gap.atoms) and (
        gap.shape is not None or not is_nonzero(context, gap)
    )


def _flat(args: tuple[object, ...]) -> list[object]:
    return [x for item in args for x in (_flat(item) if isinstance(item, tuple) else [item])]


def _by_equal_arguments(context: Context, poly: Poly, depth: int) -> bool:
    pairs = [pair for pair in _similar_pairs(context, poly) if _may_vanish(context, pair[2])]
    same = {a: b.poly for a, b, gap in pairs[:_MOST_PAIRS] if vanishes(context, gap, _DEEPEST)}
    return bool(same) and vanishes(context, rewrite(context, poly, same.get), depth)


def _by_entries(context: Context, poly: Poly, depth: int) -> bool:
    if poly.shape is None or not any(atom.bound for atom in poly.atoms):
        return False
    return vanishes(context, any_entry(context, poly), depth - 1)


def _by_exp(context: Context, poly: Poly, depth: int) -> bool:
    """Logarithms that do not split alike may still be those of equal products."""
    logarithms = all(m and term(m).atom and m[0][0].kind is LN for m in poly.terms)
    return logarithms and vanishes(context, exp(context, poly) - 1, depth)


def _by_expanding(context: Context, poly: Poly, depth: int) -> bool:
    """What is left of high powers once their common part is out."""
    groups = [atom for atom in poly.atoms if atom.kind is GROUP]
    for atom in groups:
        poly = add(c * atom.args[0] ** int(e) for e, c in poly.by_powers(atom).items())
    return bool(groups) and vanishes(context, poly, depth - 1)


def _by_real_algebra(context: Context, poly: Poly, depth: int) -> bool:
    """Worth asking only where atoms are tied together: by roots, magnitudes or equations."""
    signs = signs_of(context, poly)
    if signs == NULL or not signs & NULL:
        return signs == NULL
    atoms = poly.atoms
    tied = any(atom.relation and atom.kind.name != "cos" for atom in atoms)
    bounded = any(given & NULL and fact.names & poly.names for fact, given in context.known.facts)
    stated = bounded and any(e.poly.names & poly.names for e in context.known.equations)
    return (tied or stated) and (entails if depth else follows)(context, (poly, NULL))
