"""Recognising two kinds of family from the equation that they obey: orthonormal and one-hot."""

from collections.abc import Iterator

from gyokan.check.prove.context import Context, Frame, Universal
from gyokan.check.prove.factoring import primitive
from gyokan.check.prove.functions import delta
from gyokan.check.prove.poly import NONNEGATIVE, NULL, ONE, Atom, Fact, Kind, Poly
from gyokan.check.prove.rebuild import atoms_within, limits
from gyokan.check.prove.signs import is_integer, is_nonnegative
from gyokan.check.prove.sums import as_sum, count_of, summation
from gyokan.check.prove.symbols import SYMBOL, symbol
from gyokan.check.prove.words import outer, product, transpose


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
                    part = outer(context, equation.poly, column)
                    yield Universal((), summation(context, index, part), NULL)


def _hot(
    context: Context,
    source: int,  # the rank of the sum or the maximum that it belongs to
    values: tuple[Poly, ...],
    lower: Poly,
    upper: Poly,
    names: frozenset[str],
) -> Poly:
    return context.atom(HOT, source, values, lower, upper, names, names=names).poly


def _hot_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    yield atom.poly - atom.args[2], NONNEGATIVE
    yield atom.args[3] - atom.poly, NONNEGATIVE


HOT = Kind("hot", _hot, facts=_hot_facts, integer=lambda context, atom: True)


def chosen_index(context: Context, atom: Atom, index: Atom) -> Poly:
    """Stands for where the terms of a one-hot sum are 1, or where a maximum is reached."""
    free = sorted(atom.variables, key=lambda variable: variable.rank)
    return _hot(context, atom.rank, tuple([v.poly for v in free]), *limits(index), atom.names)


def one_hot(context: Context, equation: Universal) -> Universal | None:
    """Whole numbers from 0 up that add up to 1 are a delta at some index."""
    total = (primitive(equation.poly)[1] + 1).atom
    terms = as_sum(context, total) if total and not context.is_random(total.names) else None
    if total is None or terms is None or terms[1].atom is None:
        return None
    index, body = terms
    if not is_integer(context, body) or not is_nonnegative(context, body):
        return None
    hot = chosen_index(context, total, index)
    return Universal((*equation.variables, index), body - delta(context, index.poly - hot), NULL)
