"""Asymptotic expansions as `w` grows: some terms, and bounds on what is left.

A *scale* is a positive function of `w`, held as its logarithm: a poly in the marks `w`, `ln w` and
`ln ln w`. So scales multiply by adding, and compare by the sign of the first coefficient.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import factorial

from gyokan.check.prove.context import Context
from gyokan.check.prove.equations import solutions
from gyokan.check.prove.fractions import canonical, whole_power
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.inverses import determinant, inverse
from gyokan.check.prove.poly import (
    NEGATIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    GiveUp,
    Kind,
    Monomial,
    Poly,
    Rational,
    atom_power,
    constant,
)
from gyokan.check.prove.powers import exp, ln, root_power
from gyokan.check.prove.signs import signs_of
from gyokan.check.prove.words import product

# The last stands for the logarithm of something that grows, however slowly.
_MARKS = ("w", "ln w", "ln ln w", "slow")
MARK: Kind = Kind("mark", lambda context, name: context.atom(MARK, name).poly)


@dataclass(frozen=True)
class Expansion:
    terms: dict[Poly, Poly]  # the coefficient of each scale
    errors: tuple[Poly, ...] = ()  # the rest is at most a constant times the sum of these

    @property
    def scales(self) -> list[Poly]:
        return [*self.terms, *self.errors]

    def changed(self, change: Callable[[Poly], Poly]) -> "Expansion":
        """By a linear map."""
        return Expansion({scale: change(c) for scale, c in self.terms.items()}, self.errors)

    def scaled(self, scale: Poly, weight: Poly = ONE) -> "Expansion":
        terms = {own + scale: c * weight for own, c in self.terms.items()} if weight else {}
        return Expansion(terms, tuple([own + scale for own in self.errors]))


def fixed(value: Poly) -> Expansion:
    return Expansion({ZERO: value} if value else {})


def at_most(*scales: Poly) -> Expansion:
    return Expansion({}, scales)


def strict_signs(context: Context, value: Poly) -> int:
    """As `signs_of`, trying harder for a strict sign."""
    signs = signs_of(context, value)
    if signs in (NEGATIVE, NULL, POSITIVE):
        return signs
    return next(
        (s for s in (POSITIVE, NEGATIVE) if signs & s and has_signs(context, value, s)), signs
    )


def _exponents(monomial: Monomial) -> list[Rational]:
    powers = {atom.args[0]: exponent for atom, exponent in monomial}
    return [powers.get(name, 0) for name in _MARKS]


class Growth:
    """The arithmetic of expansions. `order` is how many terms of a Taylor series are kept."""

    def __init__(self, context: Context, order: int) -> None:
        self.context, self.order = context, order
        # As scales, `power` is `w` itself and `log` is `ln w`.
        self.w, self.power, self.log, self.slow = (MARK.build(context, name) for name in _MARKS)

    def _parts(self, scale: Poly) -> list[tuple[list[Rational], Poly]]:
        groups = scale.collect(lambda atom: atom.kind is MARK).items()
        parts = [(_exponents(monomial), canonical(self.context, c)) for monomial, c in groups]
        return sorted(parts, key=lambda part: part[0], reverse=True)

    def trend(self, scale: Poly, quick: bool = False) -> int:
        """Whether it may tend to 0 (`NEGATIVE`), stay 1 (`NULL`) or grow (`POSITIVE`)."""
        found = 0
        for _, c in self._parts(scale):
            signs = (signs_of if quick else strict_signs)(self.context, c)
            found |= signs & NONZERO
            if not signs & NULL:
                return found
        return found | NULL

    def add(self, parts: Iterable[Expansion]) -> Expansion:
        terms: dict[Poly, Poly] = {}
        errors: list[Poly] = []

        def hidden(scale: Poly) -> bool:
            return any(not self.trend(scale - error, quick=True) & POSITIVE for error in errors)

        for part in parts:
            self.context.budget.spend(1 + len(part.terms))
            for scale, c in part.terms.items():
                terms[scale] = terms.get(scale, ZERO) + c
            for scale in part.errors:
                if not hidden(scale):
                    errors = [e for e in errors if self.trend(e - scale, quick=True) & POSITIVE]
                    errors.append(scale)
        kept = {s: self._simplest(c) for s, c in terms.items() if c and not hidden(s)}
        return Expansion({scale: c for scale, c in kept.items() if c}, tuple(errors))

    def _simplest(self, c: Poly) -> Poly:
        known = self.context.known.equations and c.number is None
        return canonical(self.context, solutions(self.context, False).apply(c) if known else c)

    def multiply(self, a: Expansion, b: Expansion) -> Expansion:
        errors = at_most(*[error + scale for error in a.errors for scale in b.scales])
        parts = [b.scaled(s).changed(partial(product, self.context, c)) for s, c in a.terms.items()]
        return self.add([errors, *parts])

    def leading(self, value: Expansion) -> tuple[Poly, Poly, Expansion]:
        """Scale, coefficient and a small `u`, where the value is their product with `1 + u`."""
        for scale, c in value.terms.items():
            rest = Expansion({s: d for s, d in value.terms.items() if s != scale}, value.errors)
            if all(self.trend(other - scale) == NEGATIVE for other in rest.scales):
                if has_signs(self.context, determinant(self.context, c), NONZERO):
                    over = partial(product, self.context, inverse(self.context, c))
                    return scale, c, rest.scaled(-scale).changed(over)
                break
        raise GiveUp

    def sign(self, value: Expansion) -> int:
        """The eventual one."""
        signs = strict_signs(self.context, self.leading(value)[1])
        if signs not in (POSITIVE, NEGATIVE):
            raise GiveUp
        return signs

    def settled(self, value: Expansion) -> tuple[Poly, Expansion] | None:
        """The limit and the rest, if there is a finite one."""
        rest = Expansion({scale: c for scale, c in value.terms.items() if scale}, value.errors)
        small = all(self.trend(scale) == NEGATIVE for scale in rest.scales)
        return (value.terms.get(ZERO, ZERO), rest) if small else None

    def taylor(self, coefficients: Sequence[Poly], small: Expansion) -> Expansion:
        result = at_most(ZERO)
        for c in reversed(coefficients):
            result = self.add([self.multiply(small, result), fixed(c)])
        return result

    def raised(self, value: Expansion, exponent: Rational) -> Expansion:
        """A fractional exponent is for a value that is not negative."""
        if exponent in range(1, 13):
            once = exponent == 1
            return value if once else self.multiply(value, self.raised(value, exponent - 1))
        try:
            scale, c, small = self.leading(value)
        except GiveUp:
            if exponent < 0:
                raise
            return at_most(*[scale * exponent for scale in value.scales])
        coefficients = [ONE]
        for k in range(1, self.order):
            coefficients.append(coefficients[-1] * Fraction(exponent - k + 1, k))
        whole = exponent.denominator == 1
        weight = (
            whole_power(self.context, c, int(exponent))
            if whole
            else root_power(self.context, c, exponent)
        )
        return self.taylor(coefficients, small).scaled(scale * exponent, weight)

    def ln(self, value: Expansion) -> Expansion:
        scale, c, small = self.leading(value)
        series = [constant(Fraction((-1) ** (k + 1), k)) for k in range(1, self.order)]
        return self.add([*self._spelt(scale), self.taylor([ln(self.context, c), *series], small)])

    def _spelt(self, scale: Poly) -> Iterator[Expansion]:
        """The terms of a scale's logarithm, each as a function of `w`."""
        for (power, log, *deeper), c in self._parts(scale):
            if any(deeper):
                raise GiveUp
            yield Expansion({self.power * power + self.log * log: c})

    def _as_marks(self, scale: Poly) -> Poly | None:
        """The function that a scale stands for, if it is a product of powers of `w` and `ln w`."""
        marks = [(self.power, self.w), (self.log, self.power)]
        result = ONE
        for monomial, c in scale.terms.items():
            mark = next((to for of, to in marks if monomial in of.terms), None)
            if mark is None:
                return None
            result *= atom_power(mark.atoms[0], c)
        return result

    def exp(self, value: Expansion) -> Expansion:
        large, small = ZERO, {}
        for scale, c in value.terms.items():
            if self.trend(scale) == NEGATIVE:
                small[scale] = c
            elif scale:
                if (marks := self._as_marks(scale)) is None:
                    return self._tiny(value)
                large += marks * c
        trends = [self.trend(error) for error in value.errors]
        if any(trend & POSITIVE for trend in trends):
            return self._tiny(value)
        if any(trend & NULL for trend in trends):
            return at_most(large)
        series = [constant(Fraction(1, factorial(k))) for k in range(self.order)]
        weight = exp(self.context, value.terms.get(ZERO, ZERO))
        return self.taylor(series, Expansion(small, value.errors)).scaled(large, weight)

    def _tiny(self, value: Expansion) -> Expansion:
        """A bound on the exponential of what falls too fast to be a scale."""
        if self.sign(value) == NEGATIVE:
            return self.below(self.leading(value)[0])
        raise GiveUp

    def below(self, scale: Poly) -> Expansion:
        """A bound on `exp(-c s)` for the scale `s`, whatever the positive `c`."""
        for slower in (self.power * 2, self.power * Fraction(1, 2), self.log * 2):
            if self.trend(scale - slower) == POSITIVE:
                return at_most(-(self._as_marks(slower) or ZERO))
        raise GiveUp
