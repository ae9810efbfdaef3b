"""Showing the sign of a scalar, with every means that `signs` is too quick to try."""

from collections.abc import Iterator

from gyokan.check.prove import hooks
from gyokan.check.prove.constants import is_positive_between
from gyokan.check.prove.context import Context
from gyokan.check.prove.equations import solutions
from gyokan.check.prove.fractions import canonical, divide
from gyokan.check.prove.lemmas import pointwise, summed, tangents
from gyokan.check.prove.merging import by_ranges
from gyokan.check.prove.poly import (
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    NULL,
    POSITIVE,
    ZERO,
    Poly,
    add,
    multiply,
    ratio,
)
from gyokan.check.prove.powers import EXP, LN, absolute, exp, ln
from gyokan.check.prove.quadratics import lower_bounds
from gyokan.check.prove.rebuild import atoms_within
from gyokan.check.prove.signs import (
    flipped,
    is_nonnegative,
    is_nonzero,
    is_positive,
    learn,
    signs_of,
)
from gyokan.check.prove.smt import Formula, entails, polys_of
from gyokan.check.prove.sums import count_of
from gyokan.check.prove.symbols import SYMBOL
from gyokan.check.prove.tidying import tidied

_COST_OF_HALVING = 1000


def has_signs(context: Context, poly: Poly, wanted: int) -> bool:
    """Whether the sign is among those wanted, which is then learnt."""
    if not signs_of(context, poly) & ~wanted:
        return True
    if wanted in (NEGATIVE, NONPOSITIVE):
        return has_signs(context, -poly, flipped(wanted))
    if poly.number is not None or not _shown(context, poly, wanted):
        return False
    context.methods.add("inequalities")
    learn(context, poly, wanted)
    if poly.variables and not context.known.held:
        learn(
            context, poly, wanted, sorted(poly.variables, key=lambda v: (len(v.variables), v.rank))
        )
    return True


def _shown(context: Context, poly: Poly, wanted: int) -> bool:
    tidy = tidied(context, poly)
    if _directly(context, tidy, wanted):
        return True
    for symbols_first in (False, True) if context.known.equations else ():
        solved = solutions(context, symbols_first)
        with context.supposing():
            solved.carry_over()
            changed = tidied(context, solved.apply(poly))
            if changed != tidy and _directly(context, changed, wanted):
                context.methods.add("substitution")
                return True
    return False


def _directly(context: Context, poly: Poly, wanted: int, deep: bool = True) -> bool:
    signs = signs_of(context, poly)
    if not signs & ~wanted or not signs & wanted:
        return not signs & ~wanted
    if wanted != NONZERO and any(
        has_signs(context, low, wanted) for low in lower_bounds(context, poly)
    ):
        return True
    if follows(context, (poly, wanted)):
        return True
    if wanted == NONZERO:
        return any(_termwise(context, side, POSITIVE) for side in (poly, -poly))
    ways = (_on_an_interval, _termwise, _by_logarithms, _by_exponential) if deep else (_termwise,)
    return any(way(context, poly, wanted) for way in ways)


def _on_an_interval(context: Context, poly: Poly, wanted: int) -> bool:
    symbols = [atom for atom in atoms_within(poly) if atom.kind is SYMBOL]
    if len(symbols) != 1 or poly.variables or not context.patient:
        return False
    lowers, uppers = [], []
    for fact, signs in context.known.facts:
        slope = fact.terms.get(((symbols[0], 1),))
        if slope and fact == symbols[0].poly * slope + fact.offset:
            end, signs = ratio(-fact.offset, slope), signs if slope > 0 else flipped(signs)
            lowers += [] if signs & NEGATIVE else [end]
            uppers += [] if signs & POSITIVE else [end]
    if not lowers or not uppers:
        return False
    context.budget.spend(_COST_OF_HALVING)
    return is_positive_between(poly, symbols[0], max(lowers), min(uppers))


def _by_logarithms(context: Context, poly: Poly, wanted: int) -> bool:
    """Compare the logarithms of what is added and of what is taken away."""
    plus = add(part for part in poly.summands() if is_nonnegative(context, part))
    sides = (plus, plus - poly)
    if all(atom.kind is not EXP for atom in poly.atoms):
        return False
    if not all(is_positive(context, side) for side in sides):
        return False
    context.calls.update({("ln", side): None for side in sides})
    gap = ln(context, sides[0]) - ln(context, sides[1])
    return _by_exponential(context, gap, wanted) or _directly(context, gap, wanted, deep=False)


def _by_exponential(context: Context, poly: Poly, wanted: int) -> bool:
    weights = [c for m, c in poly.collect(lambda atom: atom.kind is LN).items() if m]
    if not weights or not is_nonzero(context, weights[0]):
        return False
    scaled = canonical(context, divide(context, poly, absolute(context, weights[0])))
    return _directly(context, exp(context, scaled) - 1, wanted, deep=False)


def follows(context: Context, goal: Formula) -> bool:
    """By real algebra, first alone and then with the standard inequalities."""
    if (quickly := entails(context, goal)) or not context.patient:
        return quickly
    polys = list(polys_of(goal))
    lemmas: list[Formula] = [fact for poly in polys for fact in summed(context, poly)]
    lemmas += [fact for poly in polys for fact in hooks.facts(context, poly)]
    if lemmas and context.known.equations:
        solved = solutions(context, symbols_first=False)
        lemmas += [(solved.apply(f[0]), f[1]) for f in lemmas if isinstance(f, tuple)]
    if lemmas and entails(context, goal, lemmas):
        return True
    names = frozenset().union(*[poly.names for poly in polys])
    polys += [fact for fact, _ in context.known.facts if fact.names & names and not fact.variables]
    bounds = list(pointwise(context, polys))
    if bounds and entails(context, goal, [*lemmas, *bounds]):
        return True
    return any(entails(context, goal, some) for some in tangents(context, polys))


def _termwise(context: Context, poly: Poly, wanted: int) -> bool:
    """A sum has a sign if each of its terms has."""
    sums, rest = by_ranges(context, poly)
    if not sums or wanted not in (POSITIVE, NONNEGATIVE):
        return False
    counts = [multiply(map(count_of, one.variables)) for one in sums]
    for bodies, outside in _spread(context, [one.body for one in sums], counts, rest):
        parts = [*bodies, outside]
        if all(has_signs(context, part, NONNEGATIVE) for part in parts):
            if wanted & NULL or has_signs(context, outside, POSITIVE):
                return True
            filled = [b for b, n in zip(bodies, counts, strict=True) if is_positive(context, n)]
            if any(has_signs(context, body, POSITIVE) for body in filled):
                return True
    return False


def _spread(
    context: Context, bodies: list[Poly], counts: list[Poly], rest: Poly
) -> Iterator[tuple[list[Poly], Poly]]:
    """What is outside the sums may have come out of one of them."""
    if rest and is_positive(context, counts[0]):
        share = canonical(context, divide(context, rest, counts[0]))
        yield [bodies[0] + share, *bodies[1:]], ZERO
    yield bodies, rest
