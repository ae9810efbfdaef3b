"""Standard inequalities, stated for the functions and sums that a question mentions."""

from collections.abc import Iterator
from itertools import combinations

from gyokan.check.identities.elementary import exp_tangent, ln_tangent
from gyokan.check.prove.context import Context, Universal
from gyokan.check.prove.definiteness import definiteness
from gyokan.check.prove.fractions import RECIPROCAL, canonical, divide, invert, is_zero
from gyokan.check.prove.frames import chosen_index
from gyokan.check.prove.functions import FUNCTIONS
from gyokan.check.prove.inverses import determinant
from gyokan.check.prove.merging import by_ranges
from gyokan.check.prove.poly import (
    ANY,
    HALF,
    NEGATIVE,
    NONNEGATIVE,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Fact,
    Poly,
    number_power,
    ratio,
    size_of,
    term,
)
from gyokan.check.prove.powers import EXP, LN, exp, ln, root_power
from gyokan.check.prove.rebuild import (
    atoms_within,
    domain,
    is_discrete,
    limits,
    limits_key,
    new_variable,
    opened,
    substitute,
)
from gyokan.check.prove.signs import (
    in_range,
    instances,
    is_nonnegative,
    is_positive,
    scope_of,
    signs_of,
)
from gyokan.check.prove.smt import Formula, all_of, any_of
from gyokan.check.prove.sums import SUM, count_of, multiple_sum
from gyokan.check.prove.symbols import MAXIMUM
from gyokan.check.prove.totality import divides_soundly
from gyokan.check.prove.trigonometry import cos
from gyokan.check.prove.words import (
    TRACE,
    WORD,
    letter_shape,
    letters_of,
    product,
    reversed_letters,
    transpose,
    word,
)

_INCREASING = ("ln", "exp", "arctan", "erf")
_MOST_CALLS = 6
_MOST_TOTALS = 12


def _arguments(context: Context, name: str, polys: list[Poly]) -> list[Poly]:
    """Of the calls of one function that bear on the polys, as written and as they were split."""
    atoms = dict.fromkeys(atom for poly in polys for atom in poly.atoms)
    scope = scope_of(context, *polys)
    found = [atom.args[0] for atom in atoms if atom.kind.name == name]
    written = [
        argument
        for called, argument in list(context.calls)
        if called == name and argument.variables <= scope
        if name != "ln" or is_positive(context, argument)
        if not atoms.keys().isdisjoint(FUNCTIONS[name](context, argument).atoms)
        if divides_soundly(context, argument)
    ]
    for poly in polys if name == "ln" else []:
        # Logarithms with one coefficient are the logarithm of one product.
        parts = poly.collect(lambda atom: atom.kind is not LN)
        written += [exp(context, p - p.offset) for p in parts.values() if _is_linear_in_ln(p)]
    for poly in polys if name == "exp" else []:
        written += [ln(context, term(m)) for m in poly.collect(lambda atom: atom.kind is EXP) if m]
    return list(dict.fromkeys(written + found))[:_MOST_CALLS]


def _is_linear_in_ln(poly: Poly) -> bool:
    terms = [(monomial, c) for monomial, c in poly.terms.items() if monomial]
    return len(terms) > 1 and all(term(m).atom and abs(c) in (1, 2) for m, c in terms)


def _above_unless(gap: Poly, at: Poly) -> Formula:
    """The gap is positive, except that it is zero where `at` is."""
    return any_of((gap, POSITIVE), all_of((at, NULL), (gap, NULL)))


def pointwise(context: Context, polys: list[Poly]) -> Iterator[Formula]:
    """Tangents to `ln` and `exp`, bounds on the sine, and that increasing functions keep order."""
    for name in _INCREASING:
        arguments = _arguments(context, name, polys)
        values = {argument: FUNCTIONS[name](context, argument) for argument in arguments}
        for u, value in values.items():
            if name == "ln":
                yield _above_unless(ln_tangent(u) - value, u - 1)
                yield _above_unless(u * value - u + 1, u - 1)
            elif name == "exp":
                yield _above_unless(value - exp_tangent(u), u)
                yield _above_unless(1 - exp_tangent(-u) * value, u)
                yield any_of((u, NEGATIVE), (value - 1 - u - u * u * HALF, NONNEGATIVE))
        origin = {ONE: ZERO} if name == "ln" else {ZERO: ONE if name == "exp" else ZERO}
        for (a, fa), (b, fb) in combinations((values | origin).items(), 2):
            ways = (NEGATIVE, NULL, POSITIVE)
            yield any_of(*[all_of((a - b, way), (fa - fb, way)) for way in ways])
    for atom in dict.fromkeys(atom for poly in polys for atom in poly.atoms):
        if atom.kind.name in ("sin", "arctan"):
            yield _above_unless(atom.args[0] ** 2 - atom.poly**2, atom.args[0])
        if atom.kind.name in ("sin", "cos"):
            yield cos(context, atom.args[0]) - 1 + atom.args[0] ** 2 * HALF, NONNEGATIVE


def _tangent_gap(context: Context, name: str, x: Poly, at: Poly) -> Poly | None:
    """How far a convex function lies above its tangent; `ln` counts as `-ln`."""
    if name == "exp":
        return exp(context, x) - exp(context, at) * exp_tangent(x - at)
    if is_positive(context, x) and is_positive(context, at):
        return ln(context, at) + ln_tangent(divide(context, x, at)) - ln(context, x)
    return None


def tangents(context: Context, polys: list[Poly]) -> Iterator[list[Formula]]:
    """For each point at which `ln` or `exp` is taken, that the others lie on one side of it."""
    for name in ("ln", "exp"):
        arguments = _arguments(context, name, polys)
        numbers = [invert(context, a) for a in arguments if name == "ln" and a.number]
        for at in arguments + numbers if len(arguments) > 1 else []:
            gaps = [_tangent_gap(context, name, x, at) for x in arguments if x != at]
            if name == "ln":
                gaps += [_tangent_gap(context, name, at, x) for x in arguments if x != at]
            yield [(gap, NONNEGATIVE) for gap in gaps if gap]


def _members(context: Context, poly: Poly) -> Iterator[Fact]:
    """A maximum, or a sum of terms of one sign, goes as far as each of its terms."""
    atoms, scope = atoms_within(poly), scope_of(context, poly)
    maxima = [atom for atom in atoms if atom.kind is MAXIMUM and atom.variables <= scope]
    for atom in maxima:
        index = chosen_index(context, atom, atom.bound[0])
        for other in maxima:
            if in_range(context, {other.bound[0]: index}):
                reached = substitute(context, other.args[0], {other.bound[0]: index})
                atoms = atoms + atoms_within(reached)
                yield other.poly - reached, NULL if other is atom else NONNEGATIVE
    for atom in atoms:
        if not atom.bound or atom.shape or not atom.variables <= scope:
            continue
        signs = NONNEGATIVE if atom.kind is MAXIMUM else ANY
        signs = signs_of(context, atom.args[0]) | NULL if atom.kind is SUM else signs
        if signs != ANY:
            variables, (body,) = opened(context, atom)
            for fixed in dict.fromkeys([variables, *[(variable,) for variable in variables]]):
                part = multiple_sum(context, [v for v in variables if v not in fixed], body)
                rule = Universal(fixed, atom.poly - part, signs)
                yield from ((gap, signs) for gap in instances(context, rule, atoms, scope))


def _integral_test(poly: Poly) -> Iterator[Fact]:
    """A sum of `(k + c)^-p` from 0 is below its first term plus the integral of the rest."""
    for atom in poly.atoms:
        if atom.kind is SUM and len(atom.bound) == 1 and not limits(atom.bound[0])[0]:
            ((base, p), *others), *_ = atom.args[0].terms
            c = (base.args[0] - atom.bound[0].poly).number if base.kind is RECIPROCAL else None
            if not others and c is not None and c > 0 and p > 1:
                first = number_power(c, -int(p))
                yield first * (1 + ratio(c, p - 1)) - atom.poly, POSITIVE


def _log_determinants(context: Context, poly: Poly) -> Iterator[Fact]:
    """`ln x <= x - 1` for each eigenvalue of a product of two definite matrices."""
    for atom in poly.atoms:
        letters = letters_of(atom) if atom.kind is TRACE else ()
        factors = [word(context, (letter,)) for letter in letters]
        if 0 < len(factors) <= 2 and all(definiteness(context, f) == POSITIVE for f in factors):
            size = letter_shape(letters[0])[0]
            logarithm = ln(context, determinant(context, word(context, letters)))
            yield atom.poly - size - logarithm, NONNEGATIVE


def summed(context: Context, poly: Poly) -> Iterator[Fact]:
    """Facts about the sums in a poly: Jensen's and Gibbs' inequalities, and Cauchy-Schwarz."""
    yield from _cauchy_schwarz(context, poly)
    yield from _forms(context, poly)
    yield from _members(context, poly)
    yield from _integral_test(poly)
    yield from _log_determinants(context, poly)
    scope = scope_of(context, poly)
    for merged in by_ranges(context, poly)[0]:
        for name, x in list(context.calls):
            inner = sorted(x.variables - scope, key=lambda variable: variable.rank)
            if name not in ("ln", "exp") or not inner or not all(is_discrete(v) for v in inner):
                continue
            old, new = (sorted(some, key=limits_key) for some in (inner, merged.variables))
            if [*map(limits, old)] != [*map(limits, new)]:
                continue
            at_index = substitute(context, x, {a: b.poly for a, b in zip(old, new, strict=True)})
            yield from _jensen(context, name, at_index, merged.variables, merged.body)


def _jensen(
    context: Context, name: str, x: Poly, variables: tuple[Atom, ...], body: Poly
) -> Iterator[Fact]:
    """Sum the tangent bounds, with the weight that the function has in the body."""
    if name == "ln" and not is_positive(context, x):
        return
    value = FUNCTIONS[name](context, x)
    marks = [
        a for a in value.atoms if a.kind in (LN, EXP) and not a.variables.isdisjoint(variables)
    ]
    for mark in marks[:2]:
        exponent, own = max(value.by_powers(mark).items(), key=lambda item: size_of(item[0]))
        weight = canonical(context, divide(context, body.by_powers(mark).get(exponent, ZERO), own))
        weight = weight if is_nonnegative(context, weight) else -weight
        total = multiple_sum(context, variables, weight)
        if not weight or not is_nonnegative(context, weight):
            continue
        points = [ONE if name == "ln" else ZERO]
        if is_positive(context, total):
            points.append(multiple_sum(context, variables, weight * x) * invert(context, total))
            if name == "ln":  # the tangent to ln(1/x)
                inverted = multiple_sum(context, variables, divide(context, weight, x))
                points.append(divide(context, total, inverted))
        for at in points:
            sides = [(x, at)]
            if name == "ln" and is_positive(context, at):
                sides.append((at, x))
            for pair in sides:
                if (gap := _tangent_gap(context, name, *pair)) is not None:
                    yield (
                        multiple_sum(context, variables, canonical(context, gap * weight)),
                        NONNEGATIVE,
                    )


def _cauchy_schwarz(context: Context, poly: Poly) -> Iterator[Fact]:
    """Between the sums over one range, each known by its term."""
    sums = [a for a in _reachable(context, poly) if a.kind is SUM and len(a.bound) == 1]
    for ends in dict.fromkeys(limits(atom.bound[0]) for atom in sums):
        index = new_variable(context, *ends)
        totals = {ONE: count_of(index)}
        for atom in sums:
            if limits(atom.bound[0]) == ends and not atom.shape:
                totals[substitute(context, atom.args[0], {atom.bound[0]: index.poly})] = atom.poly
        for name, summand in list(context.calls):
            own = [v for v in summand.variables if domain(v) == domain(index)]
            if name == "sum" and not summand.shape and len(own) == len(summand.variables) == 1:
                body = substitute(context, summand, {own[0]: index.poly})
                totals[body] = multiple_sum(context, [index], canonical(context, body))
        for body, total in list(totals.items())[:_MOST_TOTALS]:
            squares = [b for b in totals if b != body and is_nonnegative(context, b)]
            for a, b in combinations(squares, 2):
                if is_zero(a * b - body * body):
                    yield totals[a] * totals[b] - total * total, NONNEGATIVE
            for other in squares:
                if other == root_power(context, body, 1):  # the triangle inequality
                    yield totals[other] - total, NONNEGATIVE
                    yield totals[other] + total, NONNEGATIVE
                if other == body * body and is_nonnegative(context, body):
                    yield total * total - totals[other], NONNEGATIVE


def _reachable(context: Context, poly: Poly) -> list[Atom]:
    """The atoms of the poly, those under its roots, and those of the known facts."""
    atoms = poly.atoms
    for atom in list(atoms):
        if atom.relation or atom.kind.name == "reciprocal":
            atoms += atom.args[0].atoms
    atoms += [a for fact, _ in context.known.facts if not fact.variables for a in fact.atoms]
    return list(dict.fromkeys(atoms))


def _forms(context: Context, poly: Poly) -> Iterator[Fact]:
    """Cauchy-Schwarz for `u^T M v`, cut at each place."""
    atoms = _reachable(context, poly)
    for atom in atoms:
        letters = letters_of(atom) if atom.kind is WORD and not atom.shape else ()
        for cut in range(1, len(letters)):
            for width in (0, 1) if cut + 1 < len(letters) else (0,):
                middle = word(context, letters[cut : cut + width])
                u, v = reversed_letters(letters[:cut]), letters[cut + width :]
                if u == v or definiteness(context, middle) & NEGATIVE:
                    continue
                columns = [word(context, side) for side in (u, v)]
                a, b = (product(context, transpose(context, c), middle, c) for c in columns)
                if any(square.atom in atoms for square in (a, b)):
                    yield a * b - atom.poly**2, NONNEGATIVE
