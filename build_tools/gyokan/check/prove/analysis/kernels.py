"""A product, sorted into what standard forms are made of: powers, an exponential, logarithms."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gyokan.check.prove.context import Context
from gyokan.check.prove.factoring import without
from gyokan.check.prove.fractions import RECIPROCAL, canonical
from gyokan.check.prove.poly import ZERO, Atom, Monomial, Poly, Rational, constant
from gyokan.check.prove.powers import EXP, LN, RADICAND
from gyokan.check.prove.signs import is_positive


@dataclass
class Kernel:
    """Each base is positive, or else has a whole exponent. Exponents are free of the variable."""

    sign: int = 1
    powers: dict[Poly, Poly] = field(default_factory=dict)
    exponent: Poly = ZERO
    logs: dict[Poly, int] = field(default_factory=dict)
    others: list[tuple[Atom, Rational]] = field(default_factory=list)


def kernel_of(context: Context, variable: Atom, monomial: Monomial) -> Kernel:
    return kernel_of_factors(context, variable, [(atom.poly, times) for atom, times in monomial])


def kernel_of_factors(
    context: Context, variable: Atom, factors: Iterable[tuple[Poly, Rational]]
) -> Kernel:
    """Every factor mentions the variable."""
    kernel = Kernel()

    def raise_by(base: Poly, exponent: Poly) -> None:
        if exponent.whole is not None and is_positive(context, -base):
            base, kernel.sign = -base, -kernel.sign if exponent.whole % 2 else kernel.sign
        kernel.powers[base] = kernel.powers.get(base, ZERO) + exponent

    for base, times in factors:
        atom = base.atom
        if atom is None or atom is variable or atom.kind.name == "word":
            raise_by(base, constant(times))
        elif atom.kind in (RECIPROCAL, RADICAND):
            raise_by(atom.args[0], constant(times if atom.kind is RADICAND else -times))
        elif atom.kind is LN and times in range(1, 5):
            kernel.logs[atom.args[0]] = int(times)
        elif atom.kind is not EXP:
            kernel.others.append((atom, times))
        else:
            ((inner, _),) = atom.args[0].terms.items()
            moving = [factor for factor in inner if variable in factor[0].variables]
            if len(moving) == 1 and moving[0][0].kind is LN and moving[0][1] == 1:
                raise_by(moving[0][0].args[0], without(inner, moving[0][0]) * times)
            else:
                kernel.exponent += atom.args[0] * times
    tidy = {base: canonical(context, exponent) for base, exponent in kernel.powers.items()}
    kernel.powers = {base: exponent for base, exponent in tidy.items() if exponent}
    return kernel


def coefficients(context: Context, poly: Poly, variable: Atom) -> list[Poly] | None:
    """Of a polynomial in the variable, from the constant up."""
    found: dict[int, Poly] = {}
    for monomial, c in poly.collect(lambda atom: variable in atom.variables).items():
        degree = monomial[0][1] if monomial else 0
        if monomial and (monomial != ((variable, degree),) or degree not in range(40)):
            return None
        if c := canonical(context, c):
            found[int(degree)] = c
    return [found.get(degree, ZERO) for degree in range(max(found, default=0) + 1)]


def degree_of(kernel: Kernel, variable: Atom) -> tuple[int, int] | None:
    """Take out the whole power of the variable: its degree, and the kernel's sign with it."""
    for way in (1, -1):
        degree = kernel.powers.get(variable.poly * way, ZERO).whole
        if degree is None or degree < 0:
            return None
        if degree:
            del kernel.powers[variable.poly * way]
            return degree, kernel.sign * way**degree
    return 0, kernel.sign
