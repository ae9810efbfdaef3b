"""Recognising two kinds of family from the equation that they obey: orthonormal and one-hot."""

from collections.abc import Iterator

from gyokan.check.prove.context import Context, Frame, Universal
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.functions import delta
from gyokan.check.prove.poly import NONNEGATIVE, NULL, ONE, Atom, Fact, Kind, Poly
from gyokan.check.prove.rebuild import atoms_within, limits, opened
from gyokan.check.prove.signs import is_integer, is_nonnegative
from gyokan.check.prove.sums import SUM, count_of, summation
from gyokan.check.prove.symbols import SYMBOL, symbol
from gyokan.check.prove.words import product, transpose


def orthonormal(context: Context, equation: Universal) -> Frame | None:
    """From `u_i^T u_j = delta_ij`."""
    if len(equation.variables) != 2 or len({limits(v) for v in equation.variables}) != 1:
        return None
    i, j = equation.variables
    for atom in atoms_within(equation.poly):
        if (
            atom.kind is SYMBOL
            and atom.args[1] == (i.poly,)
            and atom.shape
            and atom.shape[1] == ONE
        ):
            other = symbol(context, atom.args[0], (j.poly,), atom.shape)
            gap = product(context, transpose(context, atom.poly), other)
            if primitive(gap - delta(context, i.poly - j.poly))[1] == primitive(equation.poly)[1]:
                return Frame(i, atom, complete=count_of(i) == atom.shape[0])
    return None


def spectral(context: Context, equation: Universal) -> Iterator[Universal]:
    """What a matrix does to each vector of a basis says what the matrix is."""
    shape = equation.poly.shape
    if len(equation.variables) == 1 and shape and shape[1] == ONE:
        (index,) = equation.variables
        for frame in context.known.frames:
            if frame.complete and limits(index) == limits(frame.index):
                column = symbol(context, frame.column.args[0], (index.poly,), frame.column.shape)
                if column.atom in atoms_within(equation.poly):
                    outer = product(context, equation.poly, transpose(context, column))
                    yield Universal((), summation(context, index, outer), NULL)


def _hot(context: Context, name: str, others: tuple[Poly, ...], lower: Poly, upper: Poly) -> Poly:
    return context.atom(HOT, name, others, lower, upper, names=[name]).poly


def _hot_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    yield atom.poly - atom.args[2], NONNEGATIVE
    yield atom.args[3] - atom.poly, NONNEGATIVE


# The index at which a one-hot family is 1.
HOT = Kind("hot", _hot, facts=_hot_facts, integer=lambda context, atom: True)


def one_hot(context: Context, equation: Universal) -> Universal | None:
    """Whole numbers from 0 up that add up to 1 are a delta at some index."""
    total = (primitive(equation.poly)[1] + 1).atom
    if total is None or total.kind is not SUM or len(total.bound) != 1:
        return None
    (index,), (body,) = opened(context, total)
    member = body.atom
    if member is None or member.kind is not SYMBOL or index.poly not in member.args[1]:
        return None
    if (
        context.is_random(body.names)
        or not is_integer(context, body)
        or not is_nonnegative(context, body)
    ):
        return None
    name, indices, _ = member.args
    others = tuple([other for other in indices if other != index.poly])
    if len(others) != len(indices) - 1 or any(index in other.variables for other in others):
        return None
    hot = _hot(context, name, (*others, ONE * indices.index(index.poly)), *limits(index))
    return Universal((*equation.variables, index), body - delta(context, index.poly - hot), NULL)
