"""Which functions of random symbols have a mean.

A polynomial in symbols that have all moments is *tame*, and so is anything that one bounds.
"""

from collections.abc import Iterator

from gyokan.check.prove.analysis.convergence import known_to_exist
from gyokan.check.prove.analysis.integrability import is_bounded
from gyokan.check.prove.analysis.laws import has_all_moments
from gyokan.check.prove.analysis.linearity import cell_of
from gyokan.check.prove.analysis.randomness import sources
from gyokan.check.prove.context import Context, atoms_in, remembered
from gyokan.check.prove.convert import convert
from gyokan.check.prove.poly import NEGATIVE, NONZERO, ZERO, Atom, Monomial, Poly, Rational, term
from gyokan.check.prove.signs import is_nonnegative, is_nonzero, is_positive
from gyokan.check.prove.symbols import SYMBOL
from gyokan.notation import tree as t

_POLYNOMIAL = ("word", "trace", "determinant", "abs", "radicand", "sum", "product", "maximum")


def is_tame(context: Context, poly: Poly) -> bool:
    return all(_is_tame(context, *factor) for monomial in poly.terms for factor in monomial)


@remembered
def _is_tame(context: Context, atom: Atom, exponent: Rational) -> bool:
    if not sources(context, atom) or is_bounded(context, atom, exponent):
        return True
    if atom.kind.name == "exp":
        return _is_above(context, -atom.args[0] * exponent, None)
    if exponent < 0 or atom.kind.name == "reciprocal":
        return _is_above(context, atom.poly if exponent < 0 else atom.args[0], ZERO)
    if atom.kind.name == "ln":
        return _is_above(context, atom.args[0], ZERO) and is_tame(context, atom.args[0])
    if atom.kind is SYMBOL:
        return has_all_moments(context, atom)
    if atom.kind.name == "power":
        base, raised = atom.args
        return (
            not sources(context, raised)
            and is_nonnegative(context, raised)
            and is_tame(context, base)
        )
    if atom.kind.name not in (*_POLYNOMIAL, "mean"):
        return False
    inner = atom.args[0]
    if isinstance(inner, Poly):
        return is_tame(context, inner)
    return all(_is_tame(context, letter, 1) for letter in atoms_in(inner))


def _is_above(context: Context, poly: Poly, floor: Poly | None) -> bool:
    """Whether a condition keeps it above a value that is not random, and that above the floor."""
    for fact, signs in context.known.facts:
        least = poly + fact if signs & NEGATIVE else poly - fact
        if signs & NONZERO != NONZERO and not sources(context, least):
            if fact.variables <= poly.variables and (
                floor is None or is_positive(context, least - floor)
            ):
                return True
    return False


def _squared(body: t.Expr) -> Iterator[t.Expr]:
    """`u`, if the body is `u^2`, `|u|^2`, `u^T u` or `u u^T`."""
    match body:
        case t.Power(t.Function("sqrt", (inner,)), t.TWO):
            yield from _squared(inner)
        case t.Power(t.Function("abs", (u,)) | u, t.TWO):
            yield u
        case t.MatrixProduct((t.Transpose(u), v) | (u, t.Transpose(v))) if u == v:
            yield u


def _square_integrable(context: Context) -> list[Atom]:
    """If `(f + tame)^2` is known to have a mean, so has `f^2`."""
    key = (_square_integrable, len(context.known.defined))
    if key not in context.known.settled:
        found: list[Atom] = context.known.settled.setdefault(key, [])
        for ranges, tree, env in known_to_exist(context):
            for u in _squared(tree.body) if isinstance(tree, t.Expectation) and not ranges else ():
                terms = convert(context, u, env).collect(lambda atom: sources(context, atom))
                wild = [
                    (term(m).atom, c) for m, c in terms.items() if not is_tame(context, term(m))
                ]
                if (
                    len(wild) == 1
                    and wild[0][0]
                    and not wild[0][1].shape
                    and is_nonzero(context, wild[0][1])
                ):
                    found.append(wild[0][0])
    result: list[Atom] = context.known.settled[key]
    return result


def has_mean(context: Context, monomial: Monomial) -> bool:
    """By the inequality of Cauchy and Schwarz, so that each part of the product has one too."""
    wild = [
        (atom, exponent) for atom, exponent in monomial if not _is_tame(context, atom, exponent)
    ]
    if not wild:
        return True
    for atom, exponent in wild:
        cell = cell_of(atom)
        if exponent < 0 or (cell.letter if cell else atom) not in _square_integrable(context):
            return False
    degree = sum([exponent for _, exponent in wild])
    return degree <= 1 or (degree == 2 and len(wild) == len(monomial))
