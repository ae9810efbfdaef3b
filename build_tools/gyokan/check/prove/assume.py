"""Taking in statements that hold. That one holds also says that all its parts are defined."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gyokan.check.prove.blocks import partition, pieces
from gyokan.check.prove.context import Context, Env, Universal
from gyokan.check.prove.convert import SIGNS, convert, difference, entered
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.frames import orthonormal
from gyokan.check.prove.functions import delta
from gyokan.check.prove.inverses import determinant, inverse, is_invertible
from gyokan.check.prove.poly import (
    ANY,
    NONNEGATIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    Atom,
    GiveUp,
    Poly,
    multiply,
)
from gyokan.check.prove.powers import EXP, ln
from gyokan.check.prove.rebuild import limits, substitute
from gyokan.check.prove.requirements import is_total, necessary
from gyokan.check.prove.signs import is_integer, is_nonnegative, is_positive, learn, signs_of
from gyokan.check.prove.spikes import spike_at
from gyokan.check.prove.structure import halves
from gyokan.check.prove.sums import as_sum, count_of
from gyokan.check.prove.symbols import SYMBOL, opaque
from gyokan.check.prove.trees import Let, conjuncts, equations_of, is_analytic
from gyokan.check.prove.words import WORD, gram, product, split, squared_norm, transpose
from gyokan.notation import tree as t
from gyokan.notation.traversal import walk
from gyokan.notation.tree import Expr

Ranges = tuple[Atom, ...]


class Contradiction(Exception):
    """No point meets what has been assumed, so anything holds."""


def assume(context: Context, statement: Expr, env: Env) -> None:
    """A statement that the normal form cannot express is left out."""
    for part in conjuncts(statement):
        context.known.statements.append((part, env))
        with suppress(GiveUp):
            for inner in (*necessary(context.declarations, part), part):
                if _is_smooth(context, inner, env):
                    _take(context, inner, env, ())


def given(context: Context, suppose: Callable[[], None], show: Callable[[], bool]) -> bool:
    """Whether something is shown under a supposition, or else that is impossible."""
    with context.supposing():
        try:
            suppose()
        except Contradiction:
            return True
        return show()


def _is_smooth(context: Context, statement: Expr, env: Env) -> bool:
    """A derivative may exist where the rules for taking it fail, as that of `x |x|` does at 0."""
    if isinstance(statement, t.Is) and statement.quality == "defined":
        return True
    if not any(isinstance(node, t.Derivative) for node in walk(statement)):
        return True
    return _is_defined(context, statement, env)


def _is_defined(context: Context, statement: Expr, env: Env) -> bool:
    from gyokan.check.prove.goals import is_defined  # which supposes things in its turn

    return is_defined(context, statement, env)


def _take(context: Context, statement: Expr, env: Env, ranges: Ranges) -> None:
    match statement:
        case t.And(statements):
            for inner in statements:
                _take(context, inner, env, ranges)
        case t.ForAll():
            index, inside = entered(context, statement, env)
            _take(context, statement.body, inside, (*ranges, index))
        case Let(variable, body, value):
            _take(context, body, env | {variable.name: convert(context, value, env)}, ranges)
        case t.Relation(operator):
            gap = difference(context, statement, env)
            assume_signs(context, gap, SIGNS[operator], ranges)
            if operator == "=" and gap.shape:
                _take_determinants(context, gap, ranges)
        case t.Or():
            _take_choice(context, statement, env, ranges)
        case t.Is("integer", operand):
            _take_integer(context, convert(context, operand, env), ranges)
        case t.Is("symmetric" | "definite", operand):
            matrix = convert(context, operand, env)
            assume_signs(context, matrix - transpose(context, matrix), NULL, ranges)
            if statement.quality == "definite":
                assume_definite(context, matrix, ranges)
        case t.Is("defined", operand) if is_analytic(operand):
            tree = opaque(context, operand, env, None)
            context.known.defined.append(Universal(ranges, tree, ANY))


def _take_integer(context: Context, value: Poly, ranges: Ranges) -> None:
    ranges = _needed(context, value, ranges)
    if not is_integer(context, value) and value.variables.issuperset(ranges):
        if not ranges:
            context.hold(value)
        context.known.integers.append(Universal(ranges, value - int(value.offset), ANY))
        context.forget()


def _needed(context: Context, poly: Poly, ranges: Ranges) -> Ranges:
    """Without the variables that the poly does not mention and whose ranges are not empty."""
    kept: list[Atom] = []
    for variable in reversed(ranges):
        lower, upper = limits(variable)
        unused = variable not in poly.variables and all(variable not in v.variables for v in kept)
        if not unused or not (upper is None or is_nonnegative(context, upper - lower)):
            kept.insert(0, variable)
    return tuple(kept)


def assume_signs(context: Context, gap: Poly, signs: int, ranges: Ranges = ()) -> None:
    """Of a scalar; a matrix is just zero or not zero."""
    context.known.solved.clear()
    ranges = _needed(context, gap, ranges)
    if not gap.variables.issuperset(ranges):
        return
    if not ranges:
        context.hold(gap)
    if gap.shape and signs == NULL:
        for piece in pieces(context, gap):
            if piece.shape is None:
                assume_signs(context, piece, NULL, ranges)
            else:
                context.known.equations.append(Universal(ranges, piece, NULL))
                context.forget()
                _take_projections(context, piece, ranges)
        return
    if gap.shape:
        gap, signs = squared_norm(context, gap), POSITIVE
    known = signs_of(context, gap)
    if not known & signs and not ranges:
        raise Contradiction
    if known & signs == NULL and gap:
        equation = Universal(ranges, gap, NULL)
        context.known.equations.append(equation)
        context.known.frames += filter(None, [orthonormal(context, equation)])
        context.forget()
    if known & ~signs:
        learn(context, gap, known & signs or signs, ranges)
    if signs not in (NULL, NONZERO):
        _take_logarithms(context, gap, signs, ranges)
    if signs == NULL and gap:
        _take_squares(context, gap, ranges)
    if signs != NONZERO:
        _take_bounded_sums(context, gap, ranges)


def _take_logarithms(context: Context, gap: Poly, signs: int, ranges: Ranges) -> None:
    """Two positive terms, with an exponential in them, compare as their logarithms do."""
    if len(gap.terms) == 2 and any(atom.kind is EXP and atom.names for atom in gap.atoms):
        first, second = sorted(gap.summands(), key=lambda part: not is_positive(context, part))
        if is_positive(context, first) and is_positive(context, -second):
            learn(context, ln(context, first) - ln(context, second), signs, ranges)


def _take_projections(context: Context, gap: Poly, ranges: Ranges) -> None:
    """`S u = a u` ties the sign of `a` to that of `u^T S u`."""
    for atom in split(gap) if gap.shape and gap.shape[1] == ONE else ():
        if atom.kind is SYMBOL and len(split(gap)) > 1:
            learn(context, product(context, transpose(context, atom.poly), gap), NULL, ranges)


def _take_squares(context: Context, gap: Poly, ranges: Ranges) -> None:
    """A vector whose length is zero is zero."""
    for name, column in list(context.calls):
        if name == "length" and column.variables <= gap.variables:
            square = gram(context, column)
            if square and primitive(square)[1] == primitive(gap)[1]:
                assume_signs(context, column, NULL, ranges)


def _take_bounded_sums(context: Context, gap: Poly, ranges: Ranges) -> None:
    """A sum of terms from 0 up is at least each of them, and more if there is another above 0."""
    for atom in gap.atoms:
        if (terms := as_sum(context, atom)) and is_nonnegative(context, terms[1]):
            index, body = terms
            if index.variables != {index}:
                continue  # each instance would bring a sum of another length, without end
            more = is_positive(context, body) and is_positive(context, count_of(index) - 1)
            learn(context, atom.poly - body, POSITIVE if more else NONNEGATIVE, (*ranges, index))


def _take_determinants(context: Context, gap: Poly, ranges: Ranges) -> None:
    """Where a square word equals something invertible, so are its factors."""
    assert gap.shape
    if gap.shape[0] != gap.shape[1] or len(parts := split(gap)) != 2:
        return
    first, second = (atom.poly * c for atom, c in parts.items())
    for side, other in ((first, -second), (second, -first)):
        if is_invertible(context, other):
            value = determinant(context, side)
            assume_signs(context, value, NONZERO, ranges)
            if any(len(atom.args[0]) > 1 for atom in split(side) if atom.kind is WORD):
                assume_signs(context, value - determinant(context, other), NULL, ranges)


def assume_definite(context: Context, matrix: Poly, ranges: Ranges) -> None:
    """So are its diagonal blocks, and the Schur complement of each."""
    if matrix.shape is None:
        assume_signs(context, matrix, POSITIVE, ranges)
        return
    context.known.definite.append(Universal(ranges, matrix, POSITIVE))
    context.forget()
    heights = partition(context, matrix)
    if len(heights) > 1:
        (a, b), (c, d) = halves(context, matrix, heights)[0]
        assume_definite(context, a, ranges)
        if len(heights) == 2:
            assume_definite(context, d, ranges)
            assume_definite(context, a - product(context, b, inverse(context, d), c), ranges)
        assume_definite(context, d - product(context, c, inverse(context, a), b), ranges)
    else:
        assume_signs(context, determinant(context, matrix), POSITIVE, ranges)


def _take_choice(context: Context, choice: t.Or, env: Env, ranges: Ranges) -> None:
    if not ranges:
        context.known.disjunctions.append((choice, env))
    else:
        _take_off_diagonal(context, choice, env, ranges)
    relations = equations_of(choice)
    # One of them holds, so a side that they all share has a value.
    sides = [r.right for r in relations] if len({r.left for r in relations}) == 1 else [choice]
    if relations and all(map(is_total, sides)):
        gaps = [difference(context, relation, env) for relation in relations]
        if all(gap.shape is None for gap in gaps):
            _take_one_of(context, gaps, ranges)


def _take_off_diagonal(context: Context, choice: t.Or, env: Env, ranges: Ranges) -> None:
    """`i = j` or `f(i, j) = 0` is the equation `f(i, j) = delta_ij f(i, i)`."""
    relations = equations_of(choice)
    if len(relations) == 2 and _is_defined(context, t.And(choice.statements), env):
        exception, gap = (difference(context, relation, env) for relation in relations)
        spike = delta(context, exception).atom if exception.shape is None else None
        for variable in reversed(ranges):
            if spike and (point := spike_at(context, spike, variable)) is not None:
                diagonal = substitute(context, gap, {variable: point})
                assume_signs(context, gap - diagonal * spike.poly, NULL, ranges)
                return


def _take_one_of(context: Context, gaps: Sequence[Poly], ranges: Ranges) -> None:
    """One of these is zero."""
    if all((gap - gaps[0]).number is not None for gap in gaps):
        if all((gap - gaps[0]).whole is not None for gap in gaps):
            _take_integer(context, gaps[0], ranges)
        ordered = sorted(gaps, key=lambda gap: gap.offset)
        assume_signs(context, ordered[-1], NONNEGATIVE, ranges)
        assume_signs(context, -ordered[0], NONNEGATIVE, ranges)
    if ranges and len(gaps) <= 3:
        context.known.equations.append(Universal(ranges, multiply(gaps), NULL))
        context.forget()
