"""Laws of calculus on seeded random formulas: the probe accepts each, and refutes a near twin."""

from random import Random

import pytest

from gyokan.check.claim import Effort
from gyokan.check.probe import probe
from support import claim

UNARY = [
    r"\sin(A)",
    r"\cos(A)",
    r"\arctan(A)",
    r"\tanh(A)",
    r"e^{-(A)^2}",
    r"\ln(1 + (A)^2)",
    r"\sqrt{2 + (A)^2}",
    r"\operatorname{erf}(A)",
]
BINARY = ["(A + B)", "(A - B)", r"(A) \cdot (B)", r"\frac{A}{1 + (B)^2}"]
LAWS = [
    (r"\int_0^x \frac{d}{dt} \left( F[t] \right) dt", "F[x] - F[0]"),
    (r"\lim_{t \to x} \frac{F[t] - F[x]}{t - x}", r"\frac{d}{dx} \left( F[x] \right)"),
    (r"\sum_{t=1}^{N} \left( F[t] - F[(t - 1)] \right)", "F[N] - F[0]"),
]


def formula(random, depth):
    """Smooth everywhere, in the variable @."""
    if depth == 0:
        return random.choice(["@", "@", "(@ + a)", r"\frac{@}{2}"])
    form = random.choice(UNARY + BINARY)
    return (
        form.replace("A", "#1")
        .replace("B", "#2")
        .replace("#1", formula(random, depth - 1))
        .replace("#2", formula(random, depth - 1))
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("law", LAWS)
def test_a_law_holds_and_its_twin_fails(law, seed):
    body = formula(Random(seed), 2)
    left, right = law
    for argument in ("t", "x", "0", "N", "(t - 1)"):
        left, right = (
            side.replace(f"F[{argument}]", f"({body.replace('@', argument)})")
            for side in (left, right)
        )
    lets = [r"x, a \in \mathbb{R}", r"N \in \mathbb{N}"]
    honest = probe(claim(lets, left, f"= {right}"), Effort.SCREEN)
    assert honest.counterexample is None
    assert honest.points > 0
    assert probe(claim(lets, left, f"= {right} + 0.01"), Effort.SCREEN).counterexample
