"""Magnitudes, roots, logarithms, exponentials and powers.

`ln` and roots split over the *magnitudes* of the factors, which is right whatever their signs. A
power of a positive base is an exponential, and `exp` splits over the terms of its argument, so
that all three sets of laws become the arithmetic of exponents.
"""

from collections.abc import Iterator
from math import floor

from gyokan.check.prove.context import Context, remembered
from gyokan.check.prove.factoring import prime_powers
from gyokan.check.prove.fractions import canonical, factor, factor_power, whole_power
from gyokan.check.prove.poly import (
    ANY,
    NEGATIVE,
    NONNEGATIVE,
    NONZERO,
    NULL,
    ONE,
    POSITIVE,
    ZERO,
    Atom,
    Fact,
    GiveUp,
    Kind,
    Poly,
    Rational,
    add,
    atom_power,
    constant,
    multiply,
    size_of,
    term,
)
from gyokan.check.prove.signs import (
    is_integer,
    is_nonnegative,
    is_nonzero,
    is_positive,
    power_signs,
    signs_of,
)

_MOST_LOWERING = 4


def absolute(context: Context, poly: Poly) -> Poly:
    signs = signs_of(context, poly)
    if signs & NONZERO != NONZERO:
        return -poly if signs & NEGATIVE else poly
    return root_power(context, poly, 1)


def _size_signs(context: Context, atom: Atom) -> int:
    return power_signs(signs_of(context, atom.args[0]), 2)


def _absolute_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    yield atom.poly - atom.args[0], NONNEGATIVE
    yield atom.poly + atom.args[0], NONNEGATIVE


ABSOLUTE = Kind(
    "abs", absolute, _size_signs, _absolute_facts, lambda c, atom: is_integer(c, atom.args[0])
)
# A value that is not negative, held together so that it can take an exponent between 0 and 1.
RADICAND = Kind("radicand", lambda _, value: value, _size_signs)


def _magnitude(context: Context, base: Poly) -> Poly:
    """Of an irreducible factor."""
    signs = signs_of(context, base)
    if signs & NONZERO != NONZERO:
        return -base if signs & NEGATIVE else base
    atom = context.atom(ABSOLUTE, base)
    atom.relation = (2, base * base)
    return atom.poly


def _magnitudes(context: Context, poly: Poly) -> list[tuple[Poly, Rational]]:
    scale, factors = factor(context, poly)
    if not scale:
        raise GiveUp
    found: list[tuple[Poly, Rational]] = [(constant(p), e) for p, e in prime_powers(size_of(scale))]
    for base, exponent in factors:
        if (atom := base.atom) and atom.kind is RADICAND:
            found.append((atom.args[0], exponent))
        else:
            found.append((_magnitude(context, base), exponent))
    return found


def _magnitude_power(context: Context, size: Poly, exponent: Rational) -> Poly:
    if size.atom:
        return factor_power(context, size, exponent)
    result = whole_power(context, size, floor(exponent))
    if exponent.denominator != 1:
        radicand = context.atom(RADICAND, size)
        radicand.relation = (1, size)
        result *= atom_power(radicand, exponent - floor(exponent))
    return result


@remembered
def root_power(context: Context, base: Poly, exponent: Rational) -> Poly:
    """`|base| ** exponent`."""
    if not canonical(context, base) and exponent > 0:
        return ZERO
    sizes = _magnitudes(context, base)
    return multiply([_magnitude_power(context, size, times * exponent) for size, times in sizes])


@remembered
def ln(context: Context, poly: Poly) -> Poly:
    """`ln |poly|`."""
    context.methods.add("logarithms")
    parts = []
    for size, times in _magnitudes(context, poly):
        if (atom := size.atom) and atom.kind is EXP:
            parts.append(atom.args[0] * times)
        else:
            parts.append(context.atom(LN, size).poly * times)
    return add(parts)


@remembered
def exp(context: Context, poly: Poly) -> Poly:
    context.methods.add("logarithms")
    factors = []
    for monomial, c in canonical(context, poly).terms.items():
        argument = term(monomial)
        if (atom := argument.atom) and atom.kind is LN:
            factors.append(_magnitude_power(context, atom.args[0], c))
        else:
            factors.append(atom_power(context.atom(EXP, argument), c))
    return multiply(factors)


def _exp_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    signs = signs_of(context, atom.args[0])
    if signs != ANY:
        yield atom.poly - 1, signs


LN = Kind("ln", ln, lambda context, atom: signs_of(context, atom.args[0] - 1))
EXP = Kind("exp", exp, lambda context, atom: POSITIVE, _exp_facts)


@remembered
def power(context: Context, base: Poly, exponent: Poly) -> Poly:
    """Where it is defined: `0 ** 0` is 1, and a negative base has an integer exponent."""
    exponent = canonical(context, exponent)
    if (value := exponent.number) is not None:
        if value.denominator == 1:
            return whole_power(context, base, int(value))
        return root_power(context, base, value)
    context.methods.add("logarithms")
    if is_positive(context, base):
        return exp(context, exponent * ln(context, base))
    if not base:
        return ZERO if is_positive(context, exponent) else context.atom(POWER, base, exponent).poly
    integer = is_integer(context, exponent)
    scale, factors = factor(context, base)
    pieces = [(constant(size_of(scale)), 1), (constant(-1), int(scale < 0)), *factors]
    if not integer or not (is_nonzero(context, base) or is_nonnegative(context, exponent)):
        # Only positive factors may leave.
        sure = [(b, e) for b, e in pieces if is_positive(context, b)]
        rest = multiply([factor_power(context, b, e) for b, e in factors if (b, e) not in sure])
        outside = multiply([power(context, b, exponent * e) for b, e in sure])
        return outside * _plain_power(context, -rest if scale < 0 else rest, exponent)
    return multiply([_factor_power(context, b, exponent * e) for b, e in pieces if e])


def _factor_power(context: Context, base: Poly, exponent: Poly) -> Poly:
    signs = signs_of(context, base)
    if signs == POSITIVE:
        return power(context, base, exponent)
    if signs == NEGATIVE and base.number is None:
        return power(context, -base, exponent) * _plain_power(context, -ONE, exponent)
    return _plain_power(context, base, exponent)


def _plain_power(context: Context, base: Poly, exponent: Poly) -> Poly:
    """Split the exponent only into parts that are exponents for this base in their own right."""
    inner = base.atom
    if inner and inner.kind is POWER and _multiply_out(context, *inner.args, exponent):
        return power(context, inner.args[0], inner.args[1] * exponent)
    parts = [(term(monomial), c) for monomial, c in exponent.terms.items() if monomial]
    offset = exponent.offset
    # That `n / 2` or `2 h` is whole says nothing of its weight or of what it weights.
    whole_weights = all(c.denominator == 1 for c in exponent.terms.values())
    integers = whole_weights and all(is_integer(context, part) for part, _ in parts)
    if integers and is_nonzero(context, base):
        powers = [whole_power(context, _power_atom(context, base, p), int(c)) for p, c in parts]
        return multiply(powers) * whole_power(context, base, int(offset))
    allowed = integers or is_nonnegative(context, base)
    if allowed and offset >= 0 and all(c > 0 and is_nonnegative(context, p) for p, c in parts):
        powers = [power(context, _lowered(context, base, p), constant(c)) for p, c in parts]
        return multiply(powers) * power(context, base, constant(offset))
    return _lowered(context, base, exponent)


def _multiply_out(context: Context, base: Poly, *exponents: Poly) -> bool:
    """Whether `(b^m)^n` is `b^(mn)`."""
    unsigned = all(is_nonnegative(context, poly) for poly in (base, *exponents))
    return unsigned or _is_natural(context, *exponents)


def _is_natural(context: Context, *polys: Poly) -> bool:
    return all(is_integer(context, poly) and is_nonnegative(context, poly) for poly in polys)


def _lowered(context: Context, base: Poly, exponent: Poly) -> Poly:
    """Take out whole factors while the exponent stays at least 0: `x^k` is `x x^(k-1)`."""
    steps = 0
    while steps < _MOST_LOWERING and is_nonnegative(context, exponent - steps - 1):
        steps += 1
    return base**steps * _power_atom(context, base, exponent - steps)


def _power_atom(context: Context, base: Poly, exponent: Poly) -> Poly:
    atom = context.atom(POWER, base, exponent)
    if base.number == -1:
        atom.relation = (2, ONE)
    return atom.poly


def _power_signs(context: Context, atom: Atom) -> int:
    signs = signs_of(context, atom.args[0])
    result = POSITIVE | signs & NULL
    return result | NEGATIVE if signs & NEGATIVE else result


def _power_facts(context: Context, atom: Atom) -> Iterator[Fact]:
    base, exponent = atom.args
    if all(is_nonnegative(context, poly) for poly in (exponent, 1 - base, 1 + base)):
        yield 1 - atom.poly, NONNEGATIVE
        yield 1 + atom.poly, NONNEGATIVE


def _power_is_integer(context: Context, atom: Atom) -> bool:
    return is_integer(context, atom.args[0]) and _is_natural(context, atom.args[1])


# A power of a base that may be zero or negative.
POWER = Kind("power", power, _power_signs, _power_facts, _power_is_integer)
