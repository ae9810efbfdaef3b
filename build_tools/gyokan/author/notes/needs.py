"""The conditions under which a formula has a value: what it takes logarithms of or divides by."""

from collections.abc import Iterator
from dataclasses import dataclass

from gyokan.check.allowance import nonzero_parts
from gyokan.notation import tree as t
from gyokan.notation.errors import NotationError
from gyokan.notation.lowering import lower
from gyokan.notation.shapes import is_scalar
from gyokan.notation.sizes import whole_number
from gyokan.notation.traversal import free_names, walk
from gyokan.notation.tree import Expr

REAL = r"{} \in \mathbb{{R}}"
POSITIVE = "{} > 0"
NONZERO = r"{} \ne 0"
FRACTION = "0 < {} < 1"
NONNEGATIVE = r"{} \ge 0"
INVERTIBLE = r"\det {} \ne 0"


@dataclass(frozen=True)
class Need:
    """`condition` has `{}` for the subject. If it is not `sure`, it may be more than is needed."""

    subject: Expr
    condition: str
    sure: bool


def needs_of(side: Expr) -> Iterator[Need]:
    try:
        core = lower(side)
    except NotationError:  # it is past a limit, as the check of the page will say
        return
    for expr in walk(core):
        match expr:
            case t.Function("ln" | "gamma" | "digamma", (argument,)):
                yield from _positive(argument, sure=True)
            case t.Function("sqrt", (argument,)):
                yield from _positive(argument, sure=isinstance(argument, t.Symbol))
            case t.Function("factorial", (t.Add() as argument,)):
                yield Need(argument, NONNEGATIVE, sure=False)
            case t.Power(base, exponent) if whole_number(exponent) is None:
                yield from _positive(base, sure=False)
            case t.Power(base, exponent) if (whole_number(exponent) or 0) < 0:
                yield from _nonzero(base)
            case t.Quotient(_, denominator):
                yield from _nonzero(denominator)
            case t.Inverse(operand):
                yield Need(operand, INVERTIBLE, sure=False)
            case t.Integral() | t.Limit() if t.INFINITY in walk(expr):
                yield from _symbols_positive(expr)


def _positive(expr: Expr, *, sure: bool) -> Iterator[Need]:
    match expr:
        case t.Symbol() | t.Entry(t.Symbol()) if is_scalar(expr):
            yield Need(expr, POSITIVE, sure)
        case t.Add((t.Number(one), t.Negate(t.Symbol() | t.Entry() as symbol))) if one == 1:
            yield Need(symbol, FRACTION, sure)
        case t.Product(factors):
            for factor in factors:
                yield from _positive(factor, sure=sure)
        case t.Quotient(top, bottom):
            yield from _positive(top, sure=sure)
            yield from _positive(bottom, sure=sure)
        case t.Power(inner) | t.BigProduct(body=inner) | t.Function("sqrt", (inner,)):
            yield from _positive(inner, sure=sure)
        case t.Function("abs", (inner,)):
            yield from _nonzero(inner)
        case t.Function("exp" | "gamma" | "factorial" | "binomial"):
            pass
        case _ if free_names(expr):
            yield from _symbols_positive(expr)
            yield Need(expr, POSITIVE, sure=False)


def _nonzero(divisor: Expr) -> Iterator[Need]:
    for factor in nonzero_parts(divisor):
        match factor:
            case t.Function("exp" | "gamma" | "factorial"):
                pass
            case t.Power():  # `needs_of` finds what its base needs
                pass
            case _ if free_names(factor):
                yield Need(factor, NONZERO, sure=False)
                yield from _symbols_positive(factor)


def _symbols_positive(expr: Expr) -> Iterator[Need]:
    free = free_names(expr)
    for part in walk(expr):
        if isinstance(part, t.Symbol) and part.name in free and is_scalar(part):
            yield Need(part, POSITIVE, sure=False)
