"""Products of matrices as words of letters. An entry is a word too: `A_ij` is `e_i^T A e_j`.

A letter is any atom with a shape, other than a word, an identity or a sum. A *slot* is a run of
columns of an identity, so a unit vector is a slot of width 1 and a block matrix is the sum of
`slot_i block_ij slot_j^T`. A word from a row to a column is a scalar, and leaves any longer word.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from gyokan.check.identities.matrices import rotations
from gyokan.check.prove.context import Context, Frame, remembered
from gyokan.check.prove.functions import delta
from gyokan.check.prove.poly import ONE, ZERO, Atom, Kind, Poly, Shape, add
from gyokan.check.prove.rebuild import new_variable, opened
from gyokan.check.prove.signs import in_range, is_integer, is_nonnegative

Letter: TypeAlias = tuple[Atom, bool]  # with whether it is transposed
Letters: TypeAlias = tuple[Letter, ...]


def identity(context: Context, size: Poly) -> Poly:
    return ONE if size == ONE else context.atom(IDENTITY, size, shape=(size, size)).poly


def slot(context: Context, start: Poly, width: Poly, size: Poly) -> Poly:
    """Columns `start` to `start + width - 1` of the identity, which has them all."""
    if width == size:
        return identity(context, size)
    return context.atom(SLOT, start, width, size, shape=(size, width)).poly


def unit(context: Context, index: Poly, size: Poly) -> Poly:
    return slot(context, index, ONE, size)


def ones(context: Context, size: Poly) -> Poly:
    return ONE if size == ONE else context.atom(ONES, size, shape=(size, ONE)).poly


def letter_shape(letter: Letter) -> Shape:
    assert letter[0].shape
    rows, columns = letter[0].shape
    return (columns, rows) if letter[1] else (rows, columns)


def letters_of(atom: Atom) -> Letters:
    """Of a word, a trace, an identity or a lone letter."""
    if atom.kind in (WORD, TRACE):
        letters: Letters = atom.args[0]
        return letters
    return () if atom.kind is IDENTITY else ((atom, False),)


def reversed_letters(letters: Letters) -> Letters:
    """The transpose."""
    return tuple([(atom, not flag and not atom.symmetric) for atom, flag in reversed(letters)])


def letters_key(letters: Letters) -> tuple[int, list[tuple[int, bool]]]:
    return len(letters), [(atom.rank, flag) for atom, flag in letters]


def split(matrix: Poly) -> dict[Atom, Poly]:
    """The scalar coefficient of each matrix-valued atom."""
    if (alone := matrix.atom) is not None:
        return {alone: ONE}
    return {m[0][0]: c for m, c in matrix.collect(lambda atom: atom.shape).items()}


def frame_of(context: Context, column: Atom) -> Frame | None:
    """The orthonormal family that a letter belongs to."""
    for frame in context.known.frames:
        if column.kind is frame.column.kind and column.args[0] == frame.column.args[0]:
            return frame if in_range(context, {frame.index: column.args[1][0]}) else None
    return None


def _meeting(context: Context, left: Letter, right: Letter) -> Poly | None:
    """The product of two neighbours, if it is simpler than they are."""
    (a, a_turned), (b, b_turned) = left, right
    if a_turned == b_turned and (a.undoes is b or b.undoes is a):
        return identity(context, letter_shape(left)[0])
    if a_turned and not b_turned and (frame := frame_of(context, a)):
        same = frame_of(context, b) is frame
        return delta(context, a.args[1][0] - b.args[1][0]) if same else None
    if a.kind not in (SLOT, ONES) or b.kind not in (SLOT, ONES):
        return None
    if a_turned and not b_turned:
        return _overlap(context, a, b)
    if a_turned == b_turned and a.kind is b.kind is SLOT:
        wide, narrow = (b.args, a.args) if a_turned else (a.args, b.args)  # a slot of a slot
        nested = slot(context, wide[0] + narrow[0] - 1, narrow[1], wide[2])
        return transpose(context, nested) if a_turned else nested
    return None


def _overlap(context: Context, a: Atom, b: Atom) -> Poly | None:
    """`a^T b`, for slots and columns of ones."""
    if a.kind is ONES:
        size: Poly = a.args[0]
        return size if b.kind is ONES else transpose(context, ones(context, b.args[1]))
    if b.kind is ONES:
        return ones(context, a.args[1])
    (start, width, _), (other, other_width, _) = a.args, b.args
    if width == other_width == ONE:
        return delta(context, start - other)
    # How far `b` starts after `a` does, and ends before it does.
    after, before = other - start, start + width - other - other_width
    if is_nonnegative(context, after - width) or is_nonnegative(context, before - width):
        return ZERO
    if is_nonnegative(context, after) and is_nonnegative(context, before):
        return slot(context, after + 1, other_width, width)
    if is_nonnegative(context, -after) and is_nonnegative(context, -before):
        return transpose(context, slot(context, 1 - after, width, other_width))
    return None


@remembered
def word(context: Context, letters: Letters) -> Poly:
    """The product of conformable letters. With none it is the scalar 1."""
    if not letters:
        return ONE
    for place in range(len(letters) - 1):
        if (met := _meeting(context, letters[place], letters[place + 1])) is not None:
            return spliced(context, letters, place, place + 2, met)
    start = None  # of a run from a row to a column, which is a scalar
    for place, letter in enumerate(letters):
        rows, columns = letter_shape(letter)
        start = place if rows == ONE else start
        if columns == ONE and start is not None:
            closed = letters[start : place + 1]
            scalar = context.atom(WORD, min(closed, reversed_letters(closed), key=letters_key))
            return scalar.poly * word(context, letters[:start] + letters[place + 1 :])
    if len(letters) == 1 and not letters[0][1]:
        return letters[0][0].poly
    shape = letter_shape(letters[0])[0], letter_shape(letters[-1])[1]
    return context.atom(WORD, letters, shape=shape).poly


def spliced(context: Context, letters: Letters, start: int, end: int, value: Poly) -> Poly:
    """The word with a run of its letters replaced by a value of the same shape."""
    return product(context, word(context, letters[:start]), value, word(context, letters[end:]))


def product(context: Context, *factors: Poly) -> Poly:
    """Of conformable matrices; any of them may be a scalar."""
    result = ONE
    for factor in factors:
        if result.shape is None or factor.shape is None:
            result = result * factor
            continue
        context.budget.spend(len(result.terms) * len(factor.terms))
        right = split(factor)
        result = add(
            _atom_product(context, a, b) * (c * d)
            for a, c in split(result).items()
            for b, d in right.items()
        )
    return result


@remembered
def _atom_product(context: Context, left: Atom, right: Atom) -> Poly:
    if left.kind.name == "sum":
        return _under_sum(context, left, lambda body: product(context, body, right.poly))
    if right.kind.name == "sum":
        return _under_sum(context, right, lambda body: product(context, left.poly, body))
    letters = letters_of(left) + letters_of(right)
    return word(context, letters) if letters else left.poly


def _under_sum(context: Context, atom: Atom, change: Callable[[Poly], Poly]) -> Poly:
    variables, (body,) = opened(context, atom)
    return atom.kind.build(context, variables, change(body))


@remembered
def transpose(context: Context, matrix: Poly) -> Poly:
    def of(atom: Atom) -> Poly:
        if atom.kind.name == "sum":
            return _under_sum(context, atom, lambda body: transpose(context, body))
        letters = letters_of(atom)
        return word(context, reversed_letters(letters)) if letters else atom.poly

    return add(of(atom) * c for atom, c in split(matrix).items()) if matrix.shape else matrix


def gram(context: Context, matrix: Poly) -> Poly:
    """`u^T u`."""
    return product(context, transpose(context, matrix), matrix)


def squared_norm(context: Context, matrix: Poly) -> Poly:
    return trace(context, gram(context, matrix))


def outer(context: Context, left: Poly, right: Poly) -> Poly:
    """`u v^T`."""
    return product(context, left, transpose(context, right))


def entry(context: Context, matrix: Poly, row: Poly, column: Poly) -> Poly:
    if matrix.shape is None:
        return matrix
    rows, columns = matrix.shape
    picked = transpose(context, unit(context, row, rows))
    return product(context, picked, matrix, unit(context, column, columns))


def any_entry(context: Context, matrix: Poly) -> Poly:
    """At new variables, so that what holds of it holds of them all."""
    sizes = matrix.shape or (ONE, ONE)
    row, column = (ONE if n == ONE else new_variable(context, ONE, n).poly for n in sizes)
    return entry(context, matrix, row, column)


def cyclic(context: Context, atom: Atom) -> Poly:
    """One spelling of a square word up to rotation and transposition, perhaps of another size."""
    letters = letters_of(atom)
    for turned in rotations(letters):
        value = word(context, turned)
        if value.shape is None:
            return value
        if value.atom is None or letters_of(value.atom) != turned:
            return add(cyclic(context, inner) * c for inner, c in split(value).items())
    spellings = rotations(letters) + rotations(reversed_letters(letters))
    return word(context, min(spellings, key=letters_key)) if letters else atom.poly


@remembered
def trace(context: Context, matrix: Poly) -> Poly:
    def of(atom: Atom) -> Poly:
        if atom.kind.name == "sum":
            return _under_sum(context, atom, lambda body: trace(context, body))
        if atom.kind is IDENTITY:
            size: Poly = atom.args[0]
            return size
        turned = cyclic(context, atom)
        if turned != atom.poly:
            return trace(context, turned)
        return context.atom(TRACE, letters_of(atom)).poly

    return add(of(atom) * c for atom, c in split(matrix).items()) if matrix.shape else matrix


def _rebuilt(context: Context, letters: Sequence[tuple[Atom | Poly, bool]]) -> Poly:
    values = [(item.poly if isinstance(item, Atom) else item, flag) for item, flag in letters]
    return product(context, *[transpose(context, v) if flag else v for v, flag in values])


def _word_signs(context: Context, atom: Atom) -> int:
    # Definiteness needs inverses and determinants, which are made of words.
    from gyokan.check.prove.definiteness import scalar_word_signs

    return scalar_word_signs(context, atom)


def _is_integer(context: Context, atom: Atom) -> bool:
    """Of a sum of entries; of one entry, only a condition can say."""
    letters = letters_of(atom)
    if atom.shape or not context.known.integers or all(a.kind is not ONES for a, _ in letters):
        return False
    for letter, _ in letters:
        if letter.kind not in (SLOT, ONES) and letter.shape:
            if not is_integer(context, any_entry(context, letter.poly)):
                return False
    return True


IDENTITY = Kind("identity", identity)
SLOT = Kind("slot", slot)
ONES = Kind("ones", ones)
WORD = Kind("word", _rebuilt, _word_signs, integer=_is_integer)
TRACE = Kind("trace", lambda c, letters: trace(c, _rebuilt(c, letters)), _word_signs)
