"""The value of an integral, by a rule whose conditions also make it converge."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor

from gyokan.check.prove.analysis.antiderivatives import antiderivative, changes_of_variable
from gyokan.check.prove.analysis.densities import place_of, summed_out, with_value
from gyokan.check.prove.analysis.euler import eulerian
from gyokan.check.prove.analysis.expansions import ends_of, escape, limit
from gyokan.check.prove.analysis.gaussian import over_all_space
from gyokan.check.prove.analysis.growth import strict_signs
from gyokan.check.prove.analysis.kernels import kernel_of
from gyokan.check.prove.analysis.linearity import moving_with
from gyokan.check.prove.analysis.periodic import bessel, wallis
from gyokan.check.prove.analysis.slopes import divides_safely, is_regular, real_variable, slope
from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import linear_in
from gyokan.check.prove.fractions import RECIPROCAL, canonical, divide, invert, is_zero
from gyokan.check.prove.functions import FUNCTIONS
from gyokan.check.prove.poly import (
    HALF,
    NEGATIVE,
    POSITIVE,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    add,
    term,
)
from gyokan.check.prove.powers import absolute
from gyokan.check.prove.rebuild import atoms_within, rewrite, substitute
from gyokan.check.prove.signs import is_nonnegative, is_nonzero, is_positive
from gyokan.check.prove.tidying import tidied
from gyokan.check.prove.trigonometry import cos, pi, sin

_MOST_CUTS = 16
_BENT = ("abs", "sign", "delta")


@dataclass(frozen=True)
class Span:
    """From `lower` to `upper`, with None for an endless side.

    The variable runs between the two if their order is known, and else over a range around both.
    """

    variable: Atom
    lower: Poly | None
    upper: Poly | None

    @property
    def ordered(self) -> bool:
        return self.variable.args[1:3] == (self.lower, self.upper)

    @property
    def bounded(self) -> bool:
        return self.lower is not None and self.upper is not None


def whole_range(variable: Atom) -> Span:
    return Span(variable, *variable.args[1:3])


def change_over(context: Context, span: Span, primitive: Poly) -> Poly | None:
    """Of a function that is smooth throughout the variable's range."""
    if span.ordered:
        start, end = (limit(context, primitive, end) for end in ends_of(span.variable))
        return None if start is None or end is None else end - start
    assert span.lower is not None and span.upper is not None
    start, end = (
        substitute(context, primitive, {span.variable: x}) for x in (span.lower, span.upper)
    )
    return end - start


def by_antiderivative(context: Context, span: Span, body: Poly) -> Poly | None:
    primitive = None if span.variable.shape else antiderivative(context, span.variable, body)
    return None if primitive is None else change_over(context, span, primitive)


@remembered
def closed_form(context: Context, span: Span, monomial: Monomial, depth: int = 0) -> Poly | None:
    x, body = span.variable, term(monomial)
    if not monomial:
        return None if span.lower is None or span.upper is None else span.upper - span.lower
    if any(atom.kind.name == "marginal" for atom, _ in monomial):
        return _of_density(context, span, body)
    if any(atom.bound for atom, _ in monomial):
        return None
    if any(atom.kind.name in _BENT for atom, _ in monomial):
        return (
            _first([lambda: _in_pieces(context, x, body, depth + 1)])
            if span.ordered and not x.shape and depth < 3
            else None
        )
    rules = []
    if span.ordered and span.lower is span.upper is None:
        rules.append(lambda: over_all_space(context, x, monomial))
    elif span.ordered and not (span.bounded and _is_elementary(context, x, monomial)):
        rules.append(lambda: eulerian(context, x, body))
    if span.ordered and span.bounded:
        rules.append(lambda: bessel(context, x, monomial))
    rules.append(lambda: by_antiderivative(context, span, body))
    if span.ordered and span.bounded:
        rules.append(lambda: wallis(context, x, monomial))
        rules.append(lambda: _by_half_angles(context, x, body))
    if span.ordered and not x.shape and depth < 2:
        rules.append(lambda: _in_pieces(context, x, body, depth + 1))
        rules.append(lambda: _by_substitution(context, x, body, depth + 1))
    return _first(rules)


def _first(rules: Iterable[Callable[[], Poly | None]]) -> Poly | None:
    for rule in rules:
        with suppress(GiveUp):
            if (value := rule()) is not None:
                return value
    return None


def _is_elementary(context: Context, x: Atom, monomial: Monomial) -> bool:
    kernel = kernel_of(context, x, monomial)
    return not kernel.logs and all(e.whole is not None for e in kernel.powers.values())


def _of_density(context: Context, span: Span, body: Poly) -> Poly | None:
    x, atom = span.variable, body.atom
    if atom is None or not span.ordered or (found := place_of(context, x, atom)) is None:
        return None
    line = None if x.shape else linear_in(atom.args[1][found[0]], x)
    if (
        line
        and found[1] == (span.lower, span.upper) == (None, None)
        and is_nonzero(context, line[0])
    ):
        return divide(
            context, with_value(context, atom, found[0], None), absolute(context, line[0])
        )
    return summed_out(context, x, atom)


def closed_termwise(context: Context, x: Atom, body: Poly, depth: int) -> Poly | None:
    parts = []
    for monomial, outside in body.collect(moving_with(x)).items():
        if (part := closed_form(context, whole_range(x), monomial, depth)) is None:
            return as_a_whole(context, whole_range(x), body, depth + 1)
        parts.append(part * outside)
    return add(parts)


def cuts_within(context: Context, x: Atom, points: Iterable[Poly]) -> list[Poly]:
    """In order, those points that are known to lie in the range and to be in some order."""
    lower, upper = x.args[1:3]
    cuts: list[Poly] = []
    for point in list(dict.fromkeys(points))[:_MOST_CUTS]:
        gaps = [point - lower] if lower is not None else []
        gaps += [upper - point] if upper is not None else []
        if all(gap and is_nonnegative(context, gap) for gap in gaps):
            below = [cut for cut in cuts if is_nonnegative(context, point - cut)]
            if all(is_nonnegative(context, cut - point) for cut in cuts if cut not in below):
                cuts.insert(len(below), point)
    return cuts


def root_of(context: Context, x: Atom, poly: Poly) -> list[Poly]:
    """Where a linear function vanishes, if it has a slope."""
    line = linear_in(poly, x)
    if line and line[0] and is_nonzero(context, line[0]):
        return [canonical(context, divide(context, -line[1], line[0]))]
    return []


def _in_pieces(context: Context, x: Atom, body: Poly, depth: int) -> Poly | None:
    atoms = [atom for atom in atoms_within(body) if x in atom.variables]
    bends = [a.args[0] for a in atoms if a.kind.name in (*_BENT, "power")]
    cuts = cuts_within(context, x, [root for bend in bends for root in root_of(context, x, bend)])
    if not cuts:
        return None
    ends, parts = [x.args[1], *cuts, x.args[2]], []
    for lower, upper in pairwise(ends):
        piece = real_variable(context, lower, upper)
        part = closed_termwise(context, piece, substitute(context, body, {x: piece.poly}), depth)
        if part is None:
            return None
        parts.append(part)
    return add(parts)


def _by_half_angles(context: Context, x: Atom, body: Poly) -> Poly | None:
    """A rational function of `cos x` and `sin x` is one of `tan(x/2)`, between its poles."""
    if not any(atom.kind is RECIPROCAL for atom in body.atoms):
        return None
    u, half_turn = real_variable(context), pi(context)
    over = invert(context, u.poly**2 + 1)
    waves = {cos(context, x.poly): (1 - u.poly**2) * over, sin(context, x.poly): u.poly * over * 2}
    changed = canonical(
        context, rewrite(context, body, lambda atom: waves.get(atom.poly)) * over * 2
    )
    turns = [divide(context, end, half_turn).number for end in x.args[1:3]]
    if (
        x in changed.variables
        or turns[0] is None
        or turns[1] is None
        or turns[1] - turns[0] > _MOST_CUTS
    ):
        return None
    odd = [n for n in range(floor(turns[0]), ceil(turns[1])) if n % 2 and turns[0] < n]
    parts = []
    for ends in pairwise([turns[0], *odd, turns[1]]):
        points = [
            None if n % 2 == 1 else FUNCTIONS["tan"](context, half_turn * (n * HALF)) for n in ends
        ]
        piece = real_variable(context, *points)
        part = by_antiderivative(
            context, whole_range(piece), substitute(context, changed, {u: piece.poly})
        )
        if part is None:
            return None
        parts.append(part)
    return add(parts)


def image_of(context: Context, x: Atom, inner: Poly) -> tuple[Poly | None, Poly | None, int] | None:
    """The range of a smooth and strictly monotone function, and +1 if it rises, else -1."""
    if not is_regular(context, inner, x):
        return None
    signs = strict_signs(context, slope(context, inner, x))
    if signs not in (POSITIVE, NEGATIVE):
        return None
    ends = []
    for approach in ends_of(x):
        ends.append(limit(context, inner, approach))
        if ends[-1] is None and escape(context, inner, approach) is None:
            return None
    return (ends[0], ends[1], 1) if signs == POSITIVE else (ends[1], ends[0], -1)


def _by_substitution(context: Context, x: Atom, body: Poly, depth: int) -> Poly | None:
    lower, upper = x.args[1:3]
    if depth > 1 or not (lower is None or upper is None or is_positive(context, upper - lower)):
        return None
    if any(atom.kind.name == "function" for atom in atoms_within(body)):
        return None
    for inner, u, changed in changes_of_variable(context, x, body):
        if linear_in(inner, x) or (image := image_of(context, x, inner)) is None:
            continue
        new = real_variable(context, image[0], image[1])
        changed = canonical(context, substitute(context, changed, {u: new.poly}))
        if not divides_safely(context, changed, body):
            continue
        gap = substitute(context, changed, {new: inner}) * slope(context, inner, x) - body
        if is_zero(tidied(context, gap)):
            if (value := closed_termwise(context, new, changed, depth)) is not None:
                return value * image[2]
    return None


def as_a_whole(context: Context, span: Span, body: Poly, depth: int = 0) -> Poly | None:
    """For terms that diverge apart and converge together."""
    x = span.variable
    if len(body.collect(moving_with(x))) < 2 or x.shape or not span.ordered:
        return None
    if any(atom.kind.name in _BENT and x in atom.variables for atom in body.atoms):
        return None if depth else _first([lambda: _in_pieces(context, x, body, 1)])
    rules = [lambda: by_antiderivative(context, span, body)]
    if (span.lower, span.upper) != (None, None):
        rules.append(lambda: eulerian(context, x, body))
    if not depth:
        rules.append(lambda: _in_pieces(context, x, body, 1))
        rules.append(lambda: _by_substitution(context, x, body, 1))
    return _first(rules)
