"""Finite sums. Each term of the body is summed alone, with all that is free of the index outside.

Nested sums over independent ranges become one atom with several indices, so their order is
forgotten. Before an atom is made, deltas are used up, unit vectors contracted, the index shifted
to a standard origin and closed forms tried.
"""

from collections.abc import Iterator, Sequence

from gyokan.check.prove.closed_sums import closed_form
from gyokan.check.prove.context import Context
from gyokan.check.prove.contraction import contracted, over_basis, picked_size
from gyokan.check.prove.factoring import linear_in, without
from gyokan.check.prove.fractions import canonical
from gyokan.check.prove.instances import indexed
from gyokan.check.prove.poly import (
    NONNEGATIVE,
    NONZERO,
    NULL,
    ONE,
    ZERO,
    Atom,
    Fact,
    Kind,
    Monomial,
    Poly,
    add,
    multiply,
    term,
)
from gyokan.check.prove.rebuild import (
    at_values,
    atoms_within,
    limits,
    new_variable,
    opened,
    spellings,
    substitute,
    twin,
    written_terms,
)
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive, signs_of
from gyokan.check.prove.spikes import flattened, spike_at
from gyokan.check.prove.words import SLOT, WORD, entry, letter_shape, letters_of, word

MOST_UNROLLED = 32
_MOST_MISSING = 3


def count_of(variable: Atom) -> Poly:
    lower, upper = limits(variable)
    return upper - lower + 1


def cut_in(context: Context, lower: Poly, upper: Poly) -> Poly | None:
    """A point after which this attempt splits the range; its own ends are noted for the next."""
    for end in (lower - 1, upper):
        if not end.variables:
            context.ends[end] = None
    if (upper - lower).number is not None:
        return None
    for cut in context.cuts:
        gaps = (cut - lower + 1, upper - cut)
        if all(gap and is_nonnegative(context, gap) for gap in gaps) and is_integer(context, cut):
            return cut
    return None


def halves_at(context: Context, index: Atom, body: Poly, cut: Poly) -> list[tuple[Atom, Poly]]:
    """An index and the term for the range up to the cut, and for the range after it."""
    lower, upper = limits(index)
    parts = [new_variable(context, lower, cut), new_variable(context, cut + 1, upper)]
    return [(part, substitute(context, body, {index: part.poly})) for part in parts]


def summation(context: Context, variable: Atom, body: Poly) -> Poly:
    """Over an integer variable whose upper limit is at least its lower limit less 1."""
    return multiple_sum(context, (variable,), body)


def multiple_sum(context: Context, variables: Sequence[Atom], body: Poly) -> Poly:
    """No variable's limits may mention another of them."""
    if not variables:
        return body
    parts = []
    for inside, outside in _by_dependence(body, variables).items():
        context.budget.spend(3)
        parts.append(_of_monomial(context, tuple(variables), inside) * outside)
    return add(parts)


def _by_dependence(body: Poly, variables: Sequence[Atom]) -> dict[Monomial, Poly]:
    return body.collect(lambda atom: not atom.variables.isdisjoint(variables))


def _of_monomial(context: Context, variables: tuple[Atom, ...], monomial: Monomial) -> Poly:
    body = term(monomial)
    choices = [(x, tuple([v for v in variables if v is not x])) for x in variables]
    for variable, others in choices:
        if variable not in body.variables:
            return multiple_sum(context, others, body) * count_of(variable)
    for atom, exponent in monomial:
        rectangular = all(v.variables.isdisjoint(variables) for v in atom.bound)
        if atom.kind is SUM and rectangular and exponent in (1, 2, 3, 4):
            copies = [opened(context, atom) for _ in range(int(exponent))]
            inner = multiply([args[0] for _, args in copies]) * without(monomial, atom)
            return multiple_sum(context, sum([new for new, _ in copies], variables), inner)
    for variable, others in choices:
        if (value := _summed_out(context, variable, monomial)) is not None:
            return multiple_sum(context, others, value)
    groups = list(_connected(variables, monomial))
    if len(groups) > 1:
        return multiply([_of_monomial(context, *group) for group in groups])
    for variable, others in choices:
        if (value := _by_range(context, variable, others, body)) is not None:
            return value
    return _atom(context, variables, body)


def _summed_out(context: Context, variable: Atom, monomial: Monomial) -> Poly | None:
    """The sum over one variable, by a rule that leaves no sum over it behind."""
    dependent = [(atom, e) for atom, e in monomial if variable in atom.variables]
    for atom, _ in dependent:
        if (point := spike_at(context, atom, variable)) is not None:
            return substitute(context, without(monomial, atom), {variable: point})
    if context.known.frames and (whole := over_basis(context, monomial, variable)) is not None:
        return whole
    if len(dependent) == 1 and dependent[0][1] == 1 and (rule := dependent[0][0].kind.summed):
        value = rule(context, variable, dependent[0][0])
        if value is not None:
            return value * without(monomial, dependent[0][0])
    if (size := picked_size(monomial, variable)) is not None:
        lower, upper = limits(variable)
        before, after = (lower - 1).whole, (size - upper).whole
        if before is not None and after is not None and {before, after} <= {*range(_MOST_MISSING)}:
            missing = [ONE + n for n in range(before)] + [size - n for n in range(after)]
            values = at_values(context, term(monomial), variable, missing)
            return contracted(context, monomial, variable, size) - add(values)
    return None


def _connected(
    variables: tuple[Atom, ...], monomial: Monomial
) -> Iterator[tuple[tuple[Atom, ...], Monomial]]:
    """The groups of variables that share a factor, each with its factors."""
    groups = [{variable} for variable in variables]
    for atom, _ in monomial:
        touched = [group for group in groups if not atom.variables.isdisjoint(group)]
        groups = [group for group in groups if group not in touched] + [set().union(*touched)]
    for group in groups:
        inside = tuple([f for f in monomial if not f[0].variables.isdisjoint(group)])
        yield tuple([v for v in variables if v in group]), inside


def _by_range(
    context: Context, variable: Atom, others: tuple[Atom, ...], body: Poly
) -> Poly | None:
    """Write out a short sum, move the origin, split at a cut or use a closed form."""
    lower, upper = limits(variable)
    count = count_of(variable).whole
    if count is not None and count <= MOST_UNROLLED * (1 if body.names else 8):
        return multiple_sum(context, others, add(written_terms(context, body, variable, count)))
    if spike := flattened(context, variable, body):
        everywhere = multiple_sum(context, (*others, variable), canonical(context, spike.flat))
        correction = canonical(context, spike.true - spike.usual)
        return everywhere + multiple_sum(context, others, correction)
    anchor = _anchor(context, body, variable, others)
    way, offset = anchor or (1, -lower)
    if way != 1 or offset:
        ends = (lower + offset, upper + offset) if way == 1 else (offset - upper, offset - lower)
        moved = new_variable(context, *ends)
        body = substitute(context, body, {variable: (moved.poly - offset) * way})
        return multiple_sum(context, (*others, moved), canonical(context, body))
    if anchor and (cut := cut_in(context, lower, upper)) is not None:
        halves = halves_at(context, variable, body, cut)
        return add(multiple_sum(context, (*others, part), half) for part, half in halves)
    if not anchor and (value := closed_form(context, variable, body)) is not None:
        return multiple_sum(context, others, value)
    return None


def _anchor(
    context: Context, body: Poly, variable: Atom, others: tuple[Atom, ...]
) -> tuple[int, Poly] | None:
    """Slope and offset of the index that should be the bare variable: the same after any shift."""
    found = []
    for atom in atoms_within(body):
        family, indices = indexed(atom) or ("", ())
        for position, index in enumerate(indices):
            line = linear_in(index, variable) if variable in index.variables else None
            if not line or line[0].whole not in (1, -1):
                continue
            # The argument of a density may be an index plus any real number.
            if line[1].variables <= body.variables - {*others} and is_integer(context, line[1]):
                name = family if isinstance(family, str) else ""
                found.append(((name, position, -line[0].offset), line[1]))
    if not found:
        return None
    first = min(place for place, _ in found)  # by family and position, a rising index first
    way, offsets = int(-first[2]), [offset for place, offset in found if place == first]
    rises_elsewhere = way < 0 and any(place[2] < 0 for place, _ in found)
    if rises_elsewhere or any((offset - offsets[0]).number is None for offset in offsets):
        return 1, ZERO  # no choice would stay put
    return way, min(offsets, key=lambda offset: offset.offset)


def _atom(context: Context, variables: tuple[Atom, ...], body: Poly) -> Poly:
    spelt = list(spellings(context, variables, body))
    bound, best = min(spelt, key=lambda entry: entry[1].key)
    if any(other == -best for _, other in spelt):
        return ZERO  # exchanging two indices changes its sign
    return add(
        context.atom(SUM, term(inside), bound=bound, shape=term(inside).shape).poly * outside
        for inside, outside in _by_dependence(best, bound).items()
    )


def sum_signs_from(context: Context, variables: Sequence[Atom], signs: int) -> int:
    """The signs of a sum, given those of its body."""
    filled = all(is_nonnegative(context, count_of(variable) - 1) for variable in variables)
    return signs if filled and signs & NONZERO != NONZERO else signs | NULL


def _signs(context: Context, atom: Atom) -> int:
    signs = sum_signs_from(context, atom.bound, signs_of(context, atom.args[0]))
    if signs == NONNEGATIVE and not atom.shape:
        # Positive weights do not decide whether a sum of terms from 0 up is zero.
        (monomial,) = atom.args[0].terms
        bare = term(factor for factor in monomial if not is_positive(context, factor[0].poly))
        if bare != atom.args[0] and is_nonnegative(context, bare):
            fresh = {old: twin(context, old) for old in atom.bound}
            bare = substitute(context, bare, {old: new.poly for old, new in fresh.items()})
            return signs & signs_of(context, multiple_sum(context, list(fresh.values()), bare))
    return signs


def _end_terms(context: Context, atom: Atom) -> Iterator[Fact]:
    """A sum of terms from 0 up is at least its first and its last."""
    (index, *others), body = atom.bound, atom.args[0]
    if not others and not atom.shape and is_nonnegative(context, body):
        for end in limits(index) if is_nonnegative(context, count_of(index) - 1) else ():
            yield atom.poly - substitute(context, body, {index: end}), NONNEGATIVE


def as_sum(context: Context, atom: Atom) -> tuple[Atom, Poly] | None:
    """An index and a term, for a scalar sum over one index or for an inner product."""
    if atom.kind is SUM and len(atom.bound) == 1 and not atom.shape:
        (index,), (body,) = opened(context, atom)
        return index, body
    if atom.kind is WORD and not atom.shape and len(letters := letters_of(atom)) == 2:
        if all(letter.kind is not SLOT for letter, _ in letters):
            size = letter_shape(letters[0])[1]
            index = new_variable(context, ONE, size)
            row, column = (word(context, (letter,)) for letter in letters)
            left = entry(context, row, ONE, index.poly)
            return index, left * entry(context, column, index.poly, ONE)
    return None


SUM = Kind(
    "sum",
    lambda context, variables, body: multiple_sum(context, variables, canonical(context, body)),
    _signs,
    _end_terms,
    integer=lambda context, atom: is_integer(context, atom.args[0]),
)
