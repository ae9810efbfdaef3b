"""Expanding a normal form as its variable nears an end of its range; limits and decay."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import factorial
from typing import TypeVar

from gyokan.check.prove.analysis.growth import Expansion, Growth, at_most, fixed
from gyokan.check.prove.analysis.slopes import is_regular, real_variable, slope
from gyokan.check.prove.context import Context
from gyokan.check.prove.inequalities import has_signs
from gyokan.check.prove.inverses import determinant, inverse
from gyokan.check.prove.poly import (
    HALF,
    NEGATIVE,
    NONPOSITIVE,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    GiveUp,
    Monomial,
    Poly,
    add,
    constant,
)
from gyokan.check.prove.powers import EXP, ln, root_power
from gyokan.check.prove.rebuild import extent, opened, substitute
from gyokan.check.prove.sums import multiple_sum
from gyokan.check.prove.trigonometry import pi
from gyokan.check.prove.words import Letters, identity, trace, transpose

_ORDERS = (2, 4, 7)  # how many terms of each Taylor series, in successive attempts
BOUNDED = ("sin", "cos", "erf", "arctan", "arcsin", "sign", "delta")
_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Approach:
    """The variable is `target + side / w`, or `side * w` if there is no target."""

    variable: Atom
    target: Poly | None
    side: int


def ends_of(variable: Atom) -> tuple[Approach, Approach]:
    """The lower end and the upper, from within."""
    lower, upper = extent(variable)
    return (
        Approach(variable, lower, -1 if lower is None else 1),
        Approach(variable, upper, 1 if upper is None else -1),
    )


class _Expander(Growth):
    def __init__(self, context: Context, order: int, approach: Approach) -> None:
        super().__init__(context, order)
        self.approach, self.variable = approach, approach.variable
        side = constant(approach.side)
        self.step = Expansion({-self.power: side})
        own = Expansion({self.power: side})
        if approach.target is not None:
            own = self.add([fixed(approach.target), self.step])
        self.done = {approach.variable: own}

    def of(self, poly: Poly) -> Expansion:
        groups = poly.collect(lambda atom: self.variable in atom.variables)
        return self.add([self._of_monomial(m).scaled(ZERO, c) for m, c in groups.items()])

    def _of_monomial(self, monomial: Monomial) -> Expansion:
        exponent = add(atom.args[0] * times for atom, times in monomial if atom.kind is EXP)
        result = self.exp(self.of(exponent)) if exponent else fixed(ONE)
        for atom, times in monomial:
            if atom.kind is not EXP:
                if atom not in self.done:
                    self.done[atom] = self._of_atom(atom)
                result = self.multiply(result, self.raised(self.done[atom], times))
        return result

    def _of_atom(self, atom: Atom) -> Expansion:
        try:
            return self._precisely(atom)
        except GiveUp:
            if atom.kind.name in BOUNDED:
                return at_most(ZERO)
            if atom.kind.name == "abs":
                return at_most(*self.of(atom.args[0]).scales)
            raise

    def _precisely(self, atom: Atom) -> Expansion:
        match atom.kind.name, atom.args:
            case "reciprocal", (x,):
                return self.raised(self.of(x), -1)
            case "radicand", (x,):
                return self.of(x)
            case "ln", (x,):
                return self.ln(self.of(x))
            case "floor", (x,):
                return self.add([self.of(x), at_most(ZERO)])
            case "abs" | "sign" | "delta" as name, (x,):
                way = ONE if self.sign(self.of(x)) == POSITIVE else -ONE
                return self.of({"abs": x * way, "sign": way, "delta": ZERO}[name])
            case "power", (base, exponent):
                return self._of_power(base, exponent)
            case "word" | "trace", (letters,):
                return self._of_word(atom.kind.name == "trace", letters)
            case "inverse" | "determinant", (matrix,):
                return self._of_square(atom.kind.name == "inverse", matrix)
            case "sum", _ if not any(self.variable in index.variables for index in atom.bound):
                return self._of_sum(atom)
            case "sin" | "cos" | "erf" | "arctan" | "arcsin" | "gamma" | "polygamma", (x, *others):
                return self._of_call(atom, self.of(x), lambda y: (y, *others))
            case "bessel", (order, x) if order.whole is not None:
                return self._of_call(atom, self.of(x), lambda y: (order, y))
            case "function", (name, indices, (x,), by, shape):
                if x.shape or any(self.variable in index.variables for index in indices):
                    raise GiveUp
                return self._of_call(atom, self.of(x), lambda y: (name, indices, (y,), by, shape))
        if self.approach.target is None:
            return self._of_tail(atom)
        return self._around(atom.poly, self.variable, self.approach.target, self.step)

    def _around(self, poly: Poly, variable: Atom, point: Poly, small: Expansion) -> Expansion:
        """Taylor's series, with the variable at `point + small`."""
        context = self.context
        if not is_regular(context, poly, variable, point):
            raise GiveUp
        coefficients = []
        for k in range(self.order):
            poly = slope(context, poly, variable) if k else poly
            value = substitute(context, poly, {variable: point})
            coefficients.append(value * Fraction(1, factorial(k)))
        return self.taylor(coefficients, small)

    def _of_call(
        self, atom: Atom, x: Expansion, arguments: Callable[[Poly], tuple[object, ...]]
    ) -> Expansion:
        context, name = self.context, atom.kind.name
        if (settled := self.settled(x)) is None:
            return self._far_out(atom, x)
        point, small = settled
        if name == "gamma" and not point:
            shifted = self._of_call(atom, self.add([x, fixed(ONE)]), arguments)
            return self.multiply(shifted, self.raised(x, -1))
        free = real_variable(context)
        call = atom.kind.build(context, *arguments(free.poly))
        if name == "arcsin" and point.number in (1, -1):
            return self.add([fixed(substitute(context, call, {free: point})), at_most(-self.slow)])
        return self._around(call, free, point, small)

    def _far_out(self, atom: Atom, x: Expansion) -> Expansion:
        """The asymptotic series of a function whose argument runs off."""
        context, name = self.context, atom.kind.name
        scale = self.leading(x)[0]
        if self.trend(scale) != POSITIVE:
            raise GiveUp
        way, over = 1 if self.sign(x) == POSITIVE else -1, self.raised(x, -1)

        def series(*coefficients: Poly | Fraction | int) -> Expansion:
            return self.taylor([ZERO + c for c in coefficients], over)

        if name == "arctan":
            return series(pi(context) * HALF * way, -1, 0, Fraction(1, 3), 0)
        if name == "erf":
            tail = self.exp(self.multiply(x, x).scaled(ZERO, -ONE))
            weight = root_power(context, pi(context), -HALF)
            tail = self.multiply(tail, series(0, -1, 0, HALF, 0)).scaled(ZERO, weight)
            return self.add([fixed(constant(way)), tail])
        if name == "gamma" and way > 0:  # Stirling's series
            main = self.multiply(self.add([x, fixed(constant(-HALF))]), self.ln(x))
            rest = series(ln(context, pi(context) * 2) * HALF, Fraction(1, 12), 0)
            return self.exp(self.add([main, x.scaled(ZERO, -ONE), rest]))
        if name == "polygamma" and way > 0 and not atom.args[1]:
            return self.add([self.ln(x), series(0, -HALF, Fraction(-1, 12), 0)])
        if name == "bessel" and way > 0:
            main = self.multiply(self.exp(x), self.raised(x, -HALF))
            first = (1 - atom.args[0] ** 2 * 4) * Fraction(1, 8)
            weight = root_power(context, pi(context) * 2, -HALF)
            return self.multiply(main, series(1, first)).scaled(ZERO, weight)
        raise GiveUp

    def _of_power(self, base: Poly, exponent: Poly) -> Expansion:
        """Of a base that may be zero or negative."""
        context, grown = self.context, self.of(exponent)
        if self.variable in base.variables:
            if self.sign(self.of(base)) != POSITIVE:
                raise GiveUp
            return self.exp(self.multiply(grown, self.ln(self.of(base))))
        if base.number == -1:
            return at_most(ZERO)
        if self.sign(grown) != POSITIVE:
            raise GiveUp
        if all(has_signs(context, side, POSITIVE) for side in (1 - base, 1 + base)):
            return self.below(self.leading(grown)[0])
        if has_signs(context, base * base - 1, NONPOSITIVE):
            return at_most(ZERO)
        return at_most(*self.exp(grown.scaled(ZERO, base * base + 1)).scales)

    def _of_word(self, traced: bool, letters: Letters) -> Expansion:
        result = fixed(ONE)
        for letter, turned in letters:
            value = self.of(letter.poly)
            value = value.changed(partial(transpose, self.context)) if turned else value
            result = self.multiply(result, value)
        return result.changed(partial(trace, self.context)) if traced else result

    def _of_square(self, inverted: bool, matrix: Poly) -> Expansion:
        """The inverse or the determinant, to the first order."""
        context, (size, _) = self.context, matrix.shape or (ONE, ONE)
        scale, c, small = self.leading(self.of(matrix))
        second = at_most(*[own * 2 for own in small.scales])
        if inverted:
            near = self.add([fixed(identity(context, size)), small.scaled(ZERO, -ONE), second])
            return self.multiply(near, fixed(inverse(context, c))).scaled(-scale)
        near = self.add([fixed(ONE), small.changed(partial(trace, context)), second])
        return near.scaled(scale * size, determinant(context, c))

    def _of_sum(self, atom: Atom) -> Expansion:
        indices, (body,) = opened(self.context, atom)
        inner = self.of(body)
        if any(not scale.variables.isdisjoint(indices) for scale in inner.scales):
            raise GiveUp
        return self.add([inner.changed(partial(multiple_sum, self.context, indices))])

    def _of_tail(self, atom: Atom) -> Expansion:
        """An integral or a sum whose end runs away tends to the endless one."""
        from gyokan.check.prove.analysis.limits import completed  # which needs expansions

        def way_of(end: Poly) -> int:
            grown = self.of(end)
            return self.sign(grown) if self.trend(self.leading(grown)[0]) == POSITIVE else NULL

        whole = completed(self.context, atom, self.variable, way_of)
        return self.add([fixed(whole), at_most(-self.slow)])


def _asked(
    context: Context,
    poly: Poly,
    approach: Approach,
    question: Callable[[Growth, Expansion], _Answer | None],
) -> _Answer | None:
    """More terms are tried only while the error is what stands in the way."""
    for order in _ORDERS:
        expander = _Expander(context, order, approach)
        try:
            expansion = expander.of(poly)
            if (answer := question(expander, expansion)) is not None:
                return answer
            if expansion.terms or not expansion.errors:
                return None
        except GiveUp:
            if order > _ORDERS[0]:
                return None
    return None


def limit(context: Context, poly: Poly, approach: Approach) -> Poly | None:
    """None unless it is shown to exist and to be finite."""
    variable, target = approach.variable, approach.target
    if variable not in poly.variables:
        return poly
    if target is not None and is_regular(context, poly, variable, target, smooth=False):
        return substitute(context, poly, {variable: target})

    def question(growth: Growth, expansion: Expansion) -> Poly | None:
        settled = growth.settled(expansion)
        return None if settled is None else settled[0]

    return _asked(context, poly, approach, question)


def eventual_sign(context: Context, poly: Poly, approach: Approach) -> int | None:
    return _asked(context, poly, approach, Growth.sign)


def escape(context: Context, poly: Poly, approach: Approach) -> int | None:
    """The sign of the infinity that the poly tends to, if it does."""

    def question(growth: Growth, expansion: Expansion) -> int | None:
        grows = growth.trend(growth.leading(expansion)[0]) == POSITIVE
        return growth.sign(expansion) if grows else None

    return _asked(context, poly, approach, question)


def is_summable(context: Context, poly: Poly, approach: Approach) -> bool:
    """Whether its magnitude has a finite integral, or sum, near that end."""

    def question(growth: Growth, expansion: Expansion) -> bool | None:
        # `1 / (x ln(x)^(17/16))` has a finite integral far out, and likewise near a point.
        edge = growth.power * (-1 if approach.target is None else 1) - growth.log
        edge -= growth.log * Fraction(1, 16)
        return all(growth.trend(scale - edge) == NEGATIVE for scale in expansion.scales) or None

    return bool(_asked(context, poly, approach, question))
