"""Sizes and limits are polynomials in integers; one spelling for each lets `==` compare them."""

from fractions import Fraction

from gyokan.notation import tree as t
from gyokan.notation.traversal import cached_on_node
from gyokan.notation.tree import Expr

_Polynomial = dict[tuple[Expr, ...], int | Fraction]  # `Fraction` only where needed: it is slow
# A product past either of these is left as it is written.
_MOST_PRODUCT_TERMS = 64
_LARGEST_WEIGHT = 10**600


def _polynomial(expr: Expr) -> _Polynomial:
    result: _Polynomial = {}
    match expr:
        case t.Number(value):
            result[()] = value.numerator if value.denominator == 1 else value
        case t.Bracket(operand) | t.Product((operand,)):
            return _polynomial(operand)
        case t.Negate(operand):
            return {monomial: -weight for monomial, weight in _polynomial(operand).items()}
        case t.Add(terms):
            for term in terms:
                for monomial, weight in _polynomial(term).items():
                    result[monomial] = result.get(monomial, 0) + weight
        case t.Product(factors) if factors:  # by halves, so that a long one does not recurse deeply
            half = len(factors) // 2
            left, right = (_polynomial(t.Product(f)) for f in (factors[:half], factors[half:]))
            weights = (*left.values(), *right.values())
            is_huge = any(max(abs(w.numerator), w.denominator) > _LARGEST_WEIGHT for w in weights)
            if is_huge or len(left) * len(right) > _MOST_PRODUCT_TERMS:
                return {(expr,): 1}
            for these, a in left.items():
                for those, b in right.items():
                    monomial = tuple(sorted(these + those, key=repr))
                    result[monomial] = result.get(monomial, 0) + a * b
        case _:
            return {(expr,): 1}
    return {monomial: weight for monomial, weight in result.items() if weight}


@cached_on_node
def canonical(expr: Expr) -> Expr:
    """`N - 1 + 1` is `N`, and `M + N` is `N + M`."""
    if isinstance(expr, t.Number | t.Symbol):
        return expr
    terms: list[Expr] = []
    ordered = sorted(_polynomial(expr).items(), key=lambda item: (not item[0], repr(item[0])))
    for monomial, weight in ordered:
        size = max(weight, -weight)
        factors = monomial if size == 1 and monomial else (t.number(size), *monomial)
        term = factors[0] if len(factors) == 1 else t.Product(factors)
        terms.append(t.Negate(term) if weight < 0 else term)
    return t.Add(tuple(terms)) if len(terms) > 1 else terms[0] if terms else t.ZERO


def plus(*terms: Expr) -> Expr:
    return canonical(t.Add(terms))


def minus(left: Expr, right: Expr) -> Expr:
    return plus(left, t.Negate(right))


def whole_number(expr: Expr) -> int | None:
    """The value of a literal integer, or of arithmetic on such."""
    polynomial = _polynomial(expr)
    value = polynomial.pop((), 0)
    return int(value) if not polynomial and value.denominator == 1 else None
