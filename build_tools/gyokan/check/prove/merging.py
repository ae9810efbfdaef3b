"""Bringing separate sums under one sign, so that a question about them is one about a term."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from gyokan.check.prove.context import Context
from gyokan.check.prove.poly import ZERO, Atom, Poly, add, term
from gyokan.check.prove.rebuild import limits, new_variable, substitute
from gyokan.check.prove.signs import is_nonnegative
from gyokan.check.prove.sums import SUM, count_of

_MOST_SPARE = 3
_MOST_PLACEMENTS = 12


@dataclass(frozen=True)
class Merged:
    """The sum of `body` over the variables."""

    variables: tuple[Atom, ...]
    body: Poly


def _sums_of(poly: Poly) -> tuple[dict[Atom, Poly], Poly]:
    """The coefficient of the first sum in each term, and the terms with none."""
    found: dict[Atom, Poly] = {}
    rest = []
    for monomial, c in poly.terms.items():
        lead = next((atom for atom, e in monomial if atom.kind is SUM and e == 1), None)
        if lead is None:
            rest.append(term(monomial, c))
        else:
            others = term((f for f in monomial if f[0] is not lead), c)
            found[lead] = found[lead] + others if lead in found else others
    return found, add(rest)


def by_ranges(context: Context, poly: Poly) -> tuple[list[Merged], Poly]:
    """One sum for each list of ranges, and what is outside them all."""
    found, rest = _sums_of(poly)
    groups: dict[tuple[tuple[Poly, Poly], ...], list[Atom]] = {}
    for atom in found:
        groups.setdefault(tuple(map(limits, atom.bound)), []).append(atom)
    merged = []
    for ranges, atoms in groups.items():
        fresh = tuple([new_variable(context, *ends) for ends in ranges])
        values = [variable.poly for variable in fresh]
        bodies = [
            substitute(context, atom.args[0], dict(zip(atom.bound, values, strict=True)))
            * found[atom]
            for atom in atoms
        ]
        merged.append(Merged(fresh, add(bodies)))
    return merged, rest


def alignments(context: Context, sums: list[Merged]) -> Iterator[tuple[Merged, Poly]]:
    """Single sums of nearly one length as one, shifted or reversed, and the terms left over."""
    if len(sums) < 2 or any(len(one.variables) != 1 for one in sums):
        return
    counts = [count_of(one.variables[0]) for one in sums]
    if any((count - counts[0]).whole is None for count in counts):
        return
    base = sums[min(range(len(sums)), key=lambda i: counts[i].offset)]
    choices = [
        list(_placements(context, one, base.variables[0])) for one in sums if one is not base
    ]
    for chosen in islice(product(*choices), _MOST_PLACEMENTS):
        body = add([base.body, *[body for body, _ in chosen]])
        yield Merged(base.variables, body), add(rest for _, rest in chosen)


def _placements(context: Context, one: Merged, index: Atom) -> Iterator[tuple[Poly, Poly]]:
    """Ways to run through a sum by a shorter one's index: the term, and the terms left over."""
    (variable,) = one.variables
    (lower, upper), step = limits(variable), index.poly - limits(index)[0]
    spare = int((count_of(variable) - count_of(index)).offset)
    if spare > _MOST_SPARE or not is_nonnegative(context, count_of(index)):
        return

    def at(value: Poly) -> Poly:
        return substitute(context, one.body, {variable: value})

    for before in range(spare + 1):
        left = [lower + n for n in range(before)] + [upper - n for n in range(spare - before)]
        yield at(lower + before + step), add(map(at, left))
    if not spare:
        yield at(upper - step), ZERO


def mirrored(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    """The same terms in the opposite order."""
    return substitute(context, body, {v: add(limits(v)) - v.poly for v in variables})
