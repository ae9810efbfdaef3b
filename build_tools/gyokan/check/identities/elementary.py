"""The built-in functions: definitions, parity, addition theorems, recurrences and tangents."""

from gyokan.check.identities.formulas import (
    PI,
    Formula,
    Ring,
    Term,
    absolute,
    cos,
    exp,
    factorial,
    gamma,
    ln,
    sin,
    sqrt,
)

DEFINITIONS: dict[str, Formula] = {
    "tan": lambda x: sin(x) / cos(x),
    "sinh": lambda x: (exp(x) - exp(-x)) / 2,
    "cosh": lambda x: (exp(x) + exp(-x)) / 2,
    "tanh": lambda x: (exp(x) - exp(-x)) / (exp(x) + exp(-x)),
    "arsinh": lambda x: ln(x + sqrt(x**2 + 1)),
    "arcosh": lambda x: ln(x + sqrt(x**2 - 1)),
    "artanh": lambda x: (ln(1 + x) - ln(1 - x)) / 2,
    "factorial": lambda n: gamma(n + 1),
}

EXTREMES: dict[str, Formula] = {
    "max": lambda a, b: (a + b + absolute(a - b)) / 2,
    "min": lambda a, b: (a + b - absolute(a - b)) / 2,
}

# f(-x) is f(x) times this.
PARITY = dict.fromkeys(("cos", "cosh", "abs"), 1)
PARITY |= dict.fromkeys(("sin", "tan", "sinh", "tanh", "arcsin", "arctan", "erf"), -1)


def complex_product(a: tuple[Ring, Ring], b: tuple[Ring, Ring]) -> tuple[Ring, Ring]:
    """Of two angles' cosines and sines, it gives those of their sum: the addition theorems."""
    return a[0] * b[0] - a[1] * b[1], a[1] * b[0] + a[0] * b[1]


def opposite_angle(a: tuple[Ring, Ring]) -> tuple[Ring, Ring]:
    return a[0] * PARITY["cos"], a[1] * PARITY["sin"]


def other_square(wave: Ring) -> Ring:
    """The square of the cosine from the sine, and the other way round."""
    return 1 - wave**2


def gamma_factors(x: Ring, steps: int) -> list[Ring]:
    """`Γ(x)` is `Γ(x - steps)` times these."""
    return [x - n for n in range(1, steps + 1)]


def gamma_of_half() -> Term:
    return sqrt(PI)


def ways(total: Term, chosen: Term, rest: Term) -> Term:
    """The binomial coefficient if `total` is `chosen + rest`. All three are above -1."""
    return factorial(total) / (factorial(rest) * factorial(chosen))


def ln_tangent(x: Ring) -> Ring:
    """At 1. The logarithm is below it everywhere else."""
    return x - 1


def exp_tangent(x: Ring) -> Ring:
    """At 0. The exponential is above it everywhere else."""
    return 1 + x
