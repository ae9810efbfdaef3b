"""What a chain's first line divides by, inverts or integrates is taken to exist."""

from collections.abc import Iterator, Mapping, Sequence

from gyokan.notation import tree as t
from gyokan.notation.declarations import Declaration, for_all
from gyokan.notation.forms import form_of
from gyokan.notation.scope import symbol_of
from gyokan.notation.sizes import minus, whole_number
from gyokan.notation.traversal import children, free_names, substitute, walk
from gyokan.notation.tree import Expr


def allowance_of(
    core: Expr, declared: Mapping[str, Declaration], conditions: Sequence[Expr]
) -> tuple[Expr, ...]:
    """Leaves out what is evident, so that the page lists only what a reader should know."""
    evident = _Evident(declared, conditions)
    return tuple(dict.fromkeys(_needs(core, evident)))


def nonzero_parts(divisor: Expr) -> Iterator[Expr]:
    """A divisor that has a value is nonzero just when each of these is."""
    match divisor:
        case t.Product(factors):
            yield from (part for factor in factors for part in nonzero_parts(factor))
        case t.Negate(inner) | t.Quotient(inner) | t.Function("sqrt" | "abs", (inner,)):
            yield from nonzero_parts(inner)
        case t.Power(base, t.Number(value)) if value > 0:
            yield from nonzero_parts(base)
        case _:
            yield divisor


def _is_negative(exponent: Expr) -> bool:
    if isinstance(exponent, t.Quotient):
        return _is_negative(exponent.numerator) and isinstance(exponent.denominator, t.Number)
    return isinstance(exponent, t.Negate) and not free_names(exponent)


def _needs(expr: Expr, evident: "_Evident") -> Iterator[Expr]:
    if isinstance(expr, t.Cases):  # a branch that is not taken divides by nothing
        return
    if isinstance(expr, t.Binder):
        yield from _needs_under(expr, evident)
        return
    for child in children(expr):
        yield from _needs(child, evident)
    match expr:
        case t.Quotient(_, divisor):
            yield from evident.nonzero(divisor)
        case t.Power(base, exponent) if _is_negative(exponent):
            yield from evident.nonzero(base)
        case t.Inverse(operand):
            yield from evident.nonzero(t.Determinant(operand))
        case t.Expectation(body) if any(isinstance(node, t.Apply) for node in walk(body)):
            yield t.Is("defined", expr)  # an integral of an arbitrary function, in other words


def _needs_under(binder: t.Binder, evident: "_Evident") -> Iterator[Expr]:
    for child in children(binder)[2:]:
        yield from _needs(child, evident)
    for need in _needs(binder.body, evident):
        if binder.variable.name not in free_names(need):
            yield need
        elif isinstance(binder, t.At):
            yield substitute(need, {binder.variable.name: binder.value})
        elif isinstance(binder, t.Ranged) and not isinstance(binder, t.Integral):
            if binder.upper != t.INFINITY and binder.lower != t.MINUS_INFINITY:
                yield t.ForAll(binder.variable, need, binder.lower, binder.upper)
    if isinstance(binder, t.Ranged) and (
        isinstance(binder, t.Integral) or binder.upper == t.INFINITY
    ):
        arbitrary = [node for node in walk(binder.body) if isinstance(node, t.Apply | t.Marginal)]
        is_improper = binder.upper == t.INFINITY or binder.lower == t.MINUS_INFINITY
        # A smooth function always has an integral over a bounded interval; a singular factor
        # beside it is the author's to rule out.
        if any(is_improper or isinstance(node, t.Marginal) for node in arbitrary):
            yield t.Is("defined", binder)


class _Evident:
    def __init__(self, declared: Mapping[str, Declaration], conditions: Sequence[Expr]) -> None:
        self._declared = declared
        self._stated = {form_of(condition) for condition in conditions}
        # What each order says is positive, or else not negative.
        self._margins = [
            (minus(*(c.left, c.right)[:: 1 if c.operator[0] == ">" else -1]), len(c.operator) == 1)
            for c in conditions
            if isinstance(c, t.Relation) and c.operator not in ("=", "!=")
        ]

    def nonzero(self, expr: Expr) -> Iterator[Expr]:
        for part in nonzero_parts(expr):
            need = t.Relation("!=", part, t.ZERO)
            if not self._positive(part) and form_of(need) not in self._stated:
                yield need

    def _positive(self, expr: Expr) -> bool:
        match expr:
            case t.Number(value):
                return value > 0
            case t.Constant() | t.Marginal() | t.Function("exp" | "factorial" | "cosh", _):
                return True
            case t.Function("bessel_i", (t.ZERO, _)) | t.Entry(t.Filled(1)):
                return True
            case t.Add(parts) | t.Product(parts) | t.Function("gamma" | "sqrt", parts):
                if all(map(self._positive, parts)):
                    return True
            case t.Quotient(top, bottom):
                return self._positive(top) and self._positive(bottom)
            case t.Power(base) if self._positive(base):
                return True
            case t.Determinant(t.Symbol(name) | t.Inverse(t.Symbol(name))):
                return getattr(self._declared.get(name), "kind", "") == "definite"
            case t.Symbol(name, indices) if indices and name in self._declared:
                family = self._declared[name]
                each = t.Relation(">", symbol_of(family), t.ZERO)
                return form_of(for_all(family.ranges, each)) in self._stated
            case t.Sum(_, body, t.ONE, upper) | t.BigProduct(_, body, t.ONE, upper):
                return self._positive(body) and self._positive(upper)
        gaps = ((whole_number(minus(expr, margin)), strict) for margin, strict in self._margins)
        return any(gap is not None and gap + strict > 0 for gap, strict in gaps)
