"""Which symmetric matrices are positive definite (`POSITIVE`) or semidefinite (`NONNEGATIVE`)."""

from collections.abc import Iterator, Sequence

from gyokan.check.identities.matrices import rotations
from gyokan.check.prove.blocks import partition
from gyokan.check.prove.context import Context
from gyokan.check.prove.fractions import canonical, divide, invert
from gyokan.check.prove.inverses import INVERSE, inverse, is_invertible
from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    Atom,
    Poly,
    add,
)
from gyokan.check.prove.rebuild import atoms_within, limits
from gyokan.check.prove.signs import (
    instances,
    is_nonnegative,
    is_nonzero,
    is_positive,
    product_signs,
    scope_of,
    signs_of,
    sum_signs,
)
from gyokan.check.prove.structure import halves
from gyokan.check.prove.sums import SUM
from gyokan.check.prove.symbols import SYMBOL, is_declared
from gyokan.check.prove.words import (
    IDENTITY,
    ONES,
    SLOT,
    TRACE,
    Letters,
    any_entry,
    gram,
    letters_of,
    product,
    reversed_letters,
    split,
    transpose,
    word,
)


def definiteness(context: Context, matrix: Poly) -> int:
    """`POSITIVE`, `NONNEGATIVE`, `NULL` for zero, or `ANY` if neither is known."""
    if matrix.shape is None:
        signs = signs_of(context, matrix)
        return ANY if signs & NEGATIVE else signs
    key, memory = (definiteness, matrix), context.memory
    if key not in memory:
        memory[key] = ANY
        context.budget.spend()
        for attempt in (_termwise, _by_known, _by_blocks, _by_other_complement):
            if memory[key] != POSITIVE:
                found = attempt(context, matrix)
                memory[key] &= ANY if found & NEGATIVE else found
    result: int = memory[key]
    return result


def _termwise(context: Context, matrix: Poly) -> int:
    total = NULL
    for atom, c in split(matrix).items():
        total = sum_signs(total, product_signs(signs_of(context, c), _of_atom(context, atom)))
    return total


def _of_atom(context: Context, atom: Atom) -> int:
    if atom.kind is IDENTITY:
        return POSITIVE
    if atom.kind is SUM:
        signs = definiteness(context, atom.args[0])
        ends = [limits(variable) for variable in atom.bound]
        if all(is_nonnegative(context, upper - lower) for lower, upper in ends):
            return signs if signs != NONNEGATIVE else signs & _of_diagonal(context, atom)
        return signs | NULL
    if atom.kind is INVERSE:
        return ANY if definiteness(context, atom.args[0]) == ANY else POSITIVE
    letters = letters_of(atom)
    if len(letters) > 1:
        return _of_sandwich(context, letters)
    if atom.kind is SYMBOL and is_declared(context, atom, "definite"):
        return POSITIVE
    return _by_known(context, atom.poly, whole=True)


def _of_diagonal(context: Context, atom: Atom) -> int:
    """A sum of `c_i e_i e_i^T` over every index, with each `c_i` positive."""
    ((inner, c),) = split(atom.args[0]).items()
    letters, variable = letters_of(inner), atom.bound[0]
    if len(atom.bound) == 1 and len(letters) == 2 and letters[0][0].kind is SLOT:
        start, width, size = letters[0][0].args
        full = start == variable.poly and width.number == 1 and limits(variable) == (width, size)
        return POSITIVE if full and is_positive(context, c) else ANY
    return ANY


def _of_sandwich(context: Context, letters: Letters) -> int:
    """`u^T M u`, where `M` is one letter or none."""
    half = len(letters) // 2
    if reversed_letters(letters[:half]) != letters[len(letters) - half :]:
        return ANY
    middle = letters[half : len(letters) - half]
    signs = definiteness(context, word(context, middle))
    return sandwich_signs(context, signs, [word(context, (x,)) for x in letters[-half:]])


def sandwich_signs(context: Context, middle: int, factors: Sequence[Poly]) -> int:
    """Of `u^T M u`, given the definiteness of `M` and the factors of `u`."""
    if middle & NEGATIVE:
        return ANY
    factors = list(factors)
    while factors and is_invertible(context, factors[0]):
        del factors[0]
    if factors and middle == POSITIVE:
        full_rank = is_invertible(context, gram(context, product(context, *factors)))
        return POSITIVE if full_rank else NONNEGATIVE
    return middle | NULL if factors else middle


def _known(context: Context, matrix: Poly) -> Iterator[tuple[Poly, int]]:
    scope = scope_of(context, matrix)
    for given in context.known.definite:
        for instance in instances(context, given, atoms_within(matrix), scope):
            if instance.shape == matrix.shape and instance.variables <= scope:
                yield instance, given.signs
    for hinted, signs in list(context.hints.items()):
        if hinted.shape == matrix.shape and hinted.variables <= scope:
            yield hinted, signs()


def _by_known(context: Context, matrix: Poly, whole: bool = False) -> int:
    """Take away a multiple of a matrix that a condition or the author's brackets vouch for.

    With `whole`, nothing may be left over.
    """
    parts, best = split(matrix), ANY
    for known, signs in _known(context, matrix):
        own = split(known)
        lead = max(own, key=lambda atom: atom.rank)
        if signs & NEGATIVE or not own.keys() <= parts.keys() or not is_nonzero(context, own[lead]):
            continue
        scale = canonical(context, divide(context, parts[lead], own[lead]))
        rest = add(a.poly * canonical(context, c) for a, c in split(matrix - known * scale).items())
        if not (whole and rest):
            scaled = product_signs(signs_of(context, scale), signs)
            total = sum_signs(scaled, definiteness(context, rest))
            best &= ANY if total & NEGATIVE else total
    return best


def _by_blocks(context: Context, matrix: Poly) -> int:
    """The simpler diagonal block, and its Schur complement."""
    heights = partition(context, matrix)
    if len(heights) == 1 or transpose(context, matrix) != matrix:
        return ANY
    (a, b), (c, d) = halves(context, matrix, heights)[0]
    if len(d.terms) < len(a.terms):
        a, b, c, d = d, c, b, a
    return _of_complement(context, a, b, d)


def _of_complement(context: Context, pivot: Poly, side: Poly, other: Poly) -> int:
    if definiteness(context, pivot) != POSITIVE:
        return ANY
    part = product(context, transpose(context, side), inverse(context, pivot), side)
    signs = definiteness(context, canonical(context, other - part))
    return NONNEGATIVE if signs == NULL else signs


def _by_other_complement(context: Context, matrix: Poly) -> int:
    """`X - U^T P^-1 U` and `P - U X^-1 U^T` belong to one block matrix, so they are alike."""
    parts = split(matrix)
    for atom, c in parts.items() if len(parts) == 2 else ():
        letters = letters_of(atom)
        half = len(letters) // 2
        if len(letters) % 2 and reversed_letters(letters[:half]) == letters[half + 1 :]:
            middle = letters[half][0]
            if middle.kind is INVERSE and not middle.undoes and is_positive(context, -c):
                undone = middle.args[0] * invert(context, -c)
                side = word(context, letters[:half])
                if definiteness(context, undone) == POSITIVE:
                    return _of_complement(context, matrix - atom.poly * c, side, undone)
    return ANY


def _of_spectrum(context: Context, letters: Letters) -> int:
    """The signs of a square word's eigenvalues: two semidefinite matrices give none below 0."""
    best = ANY
    for turned in rotations(letters):
        for cut in range(1, len(turned) + 1):
            left, right = word(context, turned[:cut]), word(context, turned[cut:])
            if left.shape and left.shape[0] == left.shape[1]:
                signs = product_signs(definiteness(context, left), definiteness(context, right))
                if definiteness(context, left) != ANY and definiteness(context, right) != ANY:
                    # Rotation keeps the eigenvalues other than 0.
                    best &= signs
    return best


def scalar_word_signs(context: Context, atom: Atom) -> int:
    """Of a quadratic form or a trace."""
    letters = letters_of(atom)
    whole = (_of_spectrum if atom.kind is TRACE else _of_sandwich)(context, letters)
    return whole & _entrywise(context, letters)


def _entrywise(context: Context, letters: Letters) -> int:
    """A product of matrices whose entries each keep one sign."""
    signs = POSITIVE
    symbols = [atom for atom, _ in letters if atom.kind not in (SLOT, ONES)]
    is_entry = (
        len(symbols) == 1 and len(letters) > 1 and all(a.kind is not ONES for a, _ in letters)
    )
    if is_entry or not context.known.universals:
        return ANY
    for atom, _ in letters:
        if atom.kind is SLOT and atom.args[1] != ONE:
            return ANY
        if atom.kind not in (SLOT, ONES) and atom.shape:
            signs = product_signs(signs, signs_of(context, any_entry(context, atom.poly)))
        if signs & NONZERO == NONZERO:
            return ANY
    return signs


def determinant_signs(context: Context, matrix: Poly) -> int:
    """Of a definite matrix, or of `I + w` where the word has no eigenvalue below 0."""
    signs = definiteness(context, matrix)
    parts = split(matrix)
    unit = [c for atom, c in parts.items() if atom.kind is IDENTITY]
    if signs != POSITIVE and len(parts) == 2 and unit and is_positive(context, unit[0]):
        ((atom, c),) = [part for part in parts.items() if part[0].kind is not IDENTITY]
        if is_nonnegative(context, c) and _of_spectrum(context, letters_of(atom)) != ANY:
            return POSITIVE
    return signs
