"""Sums, products and powers by recursive descent. Each other construct is a rule in a table."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from gyokan.notation import tree as t
from gyokan.notation.errors import (
    MOST_DEPTH,
    MOST_DIGITS,
    MOST_FACTORS,
    MOST_NESTING,
    NotationError,
    past_limit,
    two_readings,
)
from gyokan.notation.fitting import Fitter
from gyokan.notation.printer import to_latex
from gyokan.notation.scope import Scope
from gyokan.notation.syntax import (
    derivatives,
    ellipsis,
    functions,
    groups,
    integrals,
    operators,
    probability,
    symbols,
)
from gyokan.notation.syntax.cursor import Cursor
from gyokan.notation.syntax.postfix import with_postfix
from gyokan.notation.tokens import DOTS, Token, Tokens, span_of, spell
from gyokan.notation.traversal import children
from gyokan.notation.tree import Expr, Span

_TIMES = (r"\cdot", r"\times", "*")
_ENDS_PRODUCT = ("", "+", "-")

# A tree as deep as allowed may be rebuilt inside brackets as deep as allowed, and a level of
# either takes up to some 15 calls.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 20 * (MOST_NESTING + MOST_DEPTH)))


@dataclass
class Chain:
    """What the lines of one chain share while they are read."""

    fitter: Fitter = field(default_factory=Fitter)
    integrated: list[str] = field(default_factory=list)  # the variables of its integrals
    discrete: set[str] = field(default_factory=set)  # the variables of its sums and products
    depth: int = 0
    factors: int = 0  # read so far in this line
    differentiating: Expr | None = None  # by what, while a derivative's body is read


class Parser(Cursor):
    def __init__(
        self, tokens: Tokens, scope: Scope, chain: Chain | None = None, around: Span | None = None
    ) -> None:
        super().__init__(tokens, around)
        self.scope = scope
        self.chain = chain or Chain()
        self.fit = self.chain.fitter.fit

    def over(self, tokens: Tokens, scope: Scope | None = None) -> "Parser":
        return Parser(tokens, scope or self.scope, self.chain, span_of(self.tokens) or self._around)

    def read(self, tokens: Tokens, scope: Scope | None = None) -> Expr:
        """All of those tokens, as one expression."""
        return self.over(tokens, scope).whole()

    def whole(self) -> Expr:
        terms = [self._term(first=True)]
        while not self.done:
            terms.append(self._term(first=False))
        terms = ellipsis.folded(self, terms, t.Sum)
        return terms[0] if len(terms) == 1 else self.fit(t.Add(tuple(terms), span=self.since(0)))

    def _term(self, *, first: bool) -> Expr:
        start = self.position
        negative = self.accept("-")
        if not negative and self.accept("+") and not first:
            negative = self.accept("-")
            start += 1
        if self.peek().text == DOTS and self.peek(1).text in _ENDS_PRODUCT:
            dots = ellipsis.Dots(span=self.take().span)
            if self.peek().text == ("+" if negative else "-"):
                raise ellipsis.unclear(dots, "the signs on either side differ")
            return dots
        term = self.product()
        return t.Negate(term, span=self.since(start)) if negative else term

    def product(self, scope: Scope | None = None, *, of_function: bool = False) -> Expr:
        """Up to the next `+` or `-`; or, `of_function`, what a function without brackets takes."""
        outer, self.scope = self.scope, scope or self.scope
        try:
            return self._factors(of_function)
        finally:
            self.scope = outer

    def _factors(self, of_function: bool) -> Expr:
        start = self.position
        factors = [self._factor_or_dots()]
        while self.peek().text not in _ENDS_PRODUCT:
            groups.open_braces(self)
            if of_function and (self.peek().text in _TIMES or self._starts_operator()):
                break
            if self.peek().text == "/":
                factors = [self._divided(factors, start, of_function)]
            elif self.accept(*_TIMES):
                if self.peek().text == DOTS or isinstance(factors[-1], ellipsis.Dots):
                    factors.append(self._factor_or_dots())
                    continue
                sign = self.peek(-1).text
                factors = groups.with_dot_product(self, factors, sign, self._signed_factor())
            else:
                factors.append(self._factor_or_dots())
                _refuse_run_together(*factors[-2:])
        return self._multiplied(factors, start)

    def _factor_or_dots(self) -> Expr:
        return ellipsis.Dots(span=self.take().span) if self.peek().text == DOTS else self.factor()

    def _multiplied(self, factors: list[Expr], start: int) -> Expr:
        factors = ellipsis.folded(self, factors, t.BigProduct)
        if len(factors) == 1:
            return factors[0]
        return self.fit(t.Product(tuple(factors), span=self.since(start)))

    def _signed_factor(self) -> Expr:
        start = self.position
        return (
            t.Negate(self.factor(), span=self.since(start)) if self.accept("-") else self.factor()
        )

    def _divided(self, factors: list[Expr], start: int, of_function: bool) -> Expr:
        numerator, above = self._multiplied(factors, start), self.spelt_since(start)
        self.take()
        after_slash = self.position
        denominator, below = self.factor(), self.spelt_since(after_slash)
        span, written = self.since(start), self.spelt_since(start)
        if of_function:
            raise two_readings(span, f"f {written}", f"f({written})", f"f({above})/{below}")
        if self.peek().text not in (*_ENDS_PRODUCT, *_TIMES, "/"):
            more = spell([self.peek()])
            inside, beside = f"{above}/({below} {more})", f"({written}) {more}"
            raise two_readings(span, f"{written} {more}", inside, beside)
        return self.fit(t.Quotient(numerator, denominator, span=span))

    def _starts_operator(self) -> bool:
        token = self.peek()
        return (
            token.text in _OPERATORS
            or derivatives.starts_here(self)
            or functions.starts_here(self)
            or probability.starts_here(self)
            or symbols.starts_call(self)
        )

    def factor(self) -> Expr:
        groups.open_braces(self)
        start = self.position
        if self.chain.depth > MOST_NESTING:
            raise past_limit(self.peek().span, "the nesting of the formula", MOST_NESTING)
        self.chain.factors += 1
        if self.chain.factors > MOST_FACTORS:
            raise past_limit(None, "the work of reading this formula", MOST_FACTORS)
        self.chain.depth += 1
        try:
            primary = self._primary()
        finally:
            self.chain.depth -= 1
        if primary.span is None:
            primary = primary.at(self.since(start))
        return with_postfix(self, primary, start)

    def primed(self, base: Expr, primes: int, start: int) -> Expr:
        """For `postfix`, which the rules of derivatives themselves import."""
        return derivatives.of_expression(self, base, primes, start)

    def _primary(self) -> Expr:
        token = self.peek()
        if self.done:
            raise self.missing()
        if token.text in _OPERATORS:
            return _OPERATORS[token.text](self)
        for starts_here, rule in _RULES:
            if starts_here(self):
                return rule(self)
        raise _unexpected(token)

    def _number(self) -> Expr:
        start, digits = self.position, ""
        while self.peek().kind == "digit" or (
            self.peek().text + self.peek().closer == "." and "." not in digits
        ):
            if digits and self.peek().span[0] > self.peek(-1).span[1]:
                raise _digits_apart(self.since(start), digits, self.peek().text)
            digits += self.take().text
        if len(digits) > MOST_DIGITS:
            raise past_limit(self.since(start), "the number of digits", MOST_DIGITS)
        if digits.endswith("."):
            raise _unexpected(self.peek(-1))
        if re.fullmatch(r"0\d\d", digits):  # as after the comma of `1,000`
            message = f"`{digits}` starts with a zero"
            raise NotationError(
                "ambiguous", self.since(start), message, "write a number with no comma"
            )
        return t.number(Fraction(digits) if "." in digits else int(digits))


def _digits_apart(span: Span | None, a: str, b: str) -> NotationError:
    return two_readings(span, f"{a} {b}", a + b, rf"{a} \cdot {b}")


def _refuse_run_together(left: Expr, right: Expr) -> None:
    """A number that the page shows right before another, or before a fraction: `2\\frac{1}{2}`."""
    while isinstance(left, t.Negate | t.Product):
        left = children(left)[-1]
    if not isinstance(left, t.Number):
        return
    span = (left.span[0], right.span[1]) if left.span and right.span else None
    while isinstance(right, t.Power | t.Product) or getattr(right, "name", "") == "factorial":
        right = children(right)[0]
    if isinstance(right, t.Number):
        raise _digits_apart(span, to_latex(left), to_latex(right))
    numbers = (left, *children(right))
    if isinstance(right, t.Quotient) and all(map(_is_digits, numbers)):
        a, b = to_latex(left), to_latex(right)
        raise two_readings(span, a + b, rf"{a} \cdot {b}", f"{a} + {b}")


def _is_digits(expr: Expr) -> bool:
    return isinstance(expr, t.Number) and expr.value.denominator == 1


def _unexpected(token: Token) -> NotationError:
    if token.word:
        known = (*_OPERATORS, *(f"\\{word}" for word in functions.WORDS))
        return symbols.unknown_command(token, known)
    return NotationError(
        "syntax", token.span, f"`{spell([token])}` cannot stand here", "expected an expression"
    )


_OPERATORS: dict[str, Callable[[Parser], Expr]] = {
    r"\sum": operators.iterated,
    r"\prod": operators.iterated,
    r"\lim": operators.limit,
    r"\int": integrals.integral,
    r"\iint": integrals.integral,
    r"\nabla": derivatives.gradient,
    r"\partial": derivatives.subscripted,
}

_RULES: tuple[tuple[Callable[[Parser], bool], Callable[[Parser], Expr]], ...] = (
    (lambda p: p.peek().kind == "digit" or p.peek().text + p.peek().closer == ".", Parser._number),
    (lambda p: p.peek().kind == "group", groups.group),
    (derivatives.starts_here, derivatives.leibniz),
    (lambda p: p.peek().text in groups.COMMANDS, groups.command),
    (functions.starts_here, functions.function),
    (probability.starts_here, probability.operator),
    (lambda p: p.peek().kind == "name", symbols.symbol),
)
