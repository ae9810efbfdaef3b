"""The numerical judge, which knows none of these formulas, agrees with each at its seeded points."""

import inspect
from functools import partial, reduce
from operator import add, mul

import mpmath
import pytest

from gyokan.check.claim import Effort
from gyokan.check.identities import elementary, integrals, matrices, slopes, sums
from gyokan.check.identities.formulas import Term, cos, gamma, sin, trace, transpose, tree_of
from gyokan.check.posing import pose
from gyokan.check.probe import probe
from gyokan.notation import tree as t
from gyokan.notation.cleaning import clean
from gyokan.notation.conditions import declare
from gyokan.notation.lines import read_expression
from gyokan.notation.lowering import lower
from gyokan.notation.scope import Scope
from gyokan.notation.sizes import whole_number

SCOPE = Scope()
for item in [
    r"x, y \in \mathbb{R}",
    "a, b > 0",
    "0 < q < 1",
    r"n, m, D \in \mathbb{N}",
    r"u, v \in \mathbb{R}^{D}",
    r"S, T \in \mathbb{S}_{++}^{D}",
    r"A, B \in \mathbb{R}^{D \times D}",
]:
    declare(clean(item), SCOPE, SCOPE.snapshot)

# A function at an argument for which it is smooth, and that argument with its slope by q.
CALLS = {name: (rf"\operatorname{{{name}}}(q^2)", "q^2", "2q") for name in slopes.SLOPES}
CALLS |= {
    "sqrt": (r"\sqrt{q + a}", "q + a", "1"),
    "abs": ("|-q|", "-q", "-1"),
    "sign": (r"\operatorname{sgn}(q)", "q", "1"),
    "arcosh": (r"\operatorname{arcosh}(1 + q)", "1 + q", "1"),
    "gamma": (r"\Gamma(2q)", "2q", "2"),
    "digamma": (r"\psi(2q)", "2q", "2"),
    "factorial": ("n!", "n", "0"),
}
BELL = r"\int_{-\infty}^{\infty} t^%d \exp\left(-\frac{(t - x)^2}{2a}\right) dt / \sqrt{2 \pi a}"


def wave_of_sum(place, way=lambda pair: pair):
    return lambda x, y: elementary.complex_product((cos(x), sin(x)), way((cos(y), sin(y))))[place]


def completed_square(u, weight, pull):
    centre = integrals.square_centre(weight, pull)
    return transpose(u - centre) @ weight @ (u - centre) - integrals.square_depth(pull, centre)


def power_sum(n, degree):
    return reduce(add, (n**j * Term(t.Number(c)) for j, c in enumerate(sums.power_sum(degree))))


def product_slope(*parts):
    each = slopes.product_slope(parts[:3], (parts[3], None, parts[4]))
    return reduce(add, (reduce(mul, term) for term in each))


# What a formula is the value of, the formula, and its arguments.
CASES = [
    *((CALLS[name][0], formula, CALLS[name][1]) for name, formula in elementary.DEFINITIONS.items()),
    *((rf"\{name}(x, y)", formula, "x; y") for name, formula in elementary.EXTREMES.items()),
    *(
        (CALLS[name][0], partial(lambda x, name, sign: Term(t.Function(name, ((-x).tree,))) * sign, name=name, sign=sign), CALLS[name][1])
        for name, sign in elementary.PARITY.items()
    ),
    (r"\cos(x + y)", wave_of_sum(0), "x; y"),
    (r"\sin(x + y)", wave_of_sum(1), "x; y"),
    (r"\sin(x - y)", wave_of_sum(1, elementary.opposite_angle), "x; y"),
    (r"\cos^2 x", elementary.other_square, r"\sin x"),
    (r"\Gamma(a + 3)", lambda x: reduce(mul, elementary.gamma_factors(x, 3)) * gamma(x - 3), "a + 3"),
    (r"\Gamma(1/2)", elementary.gamma_of_half, ""),
    (r"\binom{n + m}{m}", elementary.ways, "n + m; m; n"),
    (r"\ln 1 + (x - 1) \lim_{t \to 0} \ln(1 + t) / t", elementary.ln_tangent, "x"),
    (r"e^0 + x \lim_{t \to 0} (e^t - 1) / t", elementary.exp_tangent, "x"),
    *(
        (rf"\frac{{d}}{{dq}} {call}", partial(slopes.function_slope, name=name), f"{inner}; {slope}")
        for name, (call, inner, slope) in CALLS.items()
        if name not in ("digamma", "polygamma", "factorial")
    ),
    (r"\frac{d}{da} I_n(2a)", slopes.bessel_slope, "2a; 2; n"),
    (r"\frac{d}{da} (2a)^x", slopes.power_slope, "2a; 2; x"),
    (r"\frac{d}{dx} a^{2x}", slopes.exponential_slope, "2x; 2; a"),
    (r"\frac{d}{dx} \frac{\sin x}{1 + x^2}", slopes.quotient_slope, r"\sin x; \cos x; 1 + x^2; 2x"),
    (r"\frac{d}{dx} (x^2 a \sin x)", product_slope, r"x^2; a; \sin x; 2x; \cos x"),
    (r"\frac{d}{dq} \int_{q^2}^{3q} e^t dt", slopes.ends_slope, "e^{q^2}; 2q; e^{3q}; 3"),
    (r"\frac{d}{da} (S + a T)^{-1}", slopes.inverse_slope, "S + a T; T"),
    (r"\frac{d}{da} \ln|S + a T|", slopes.log_determinant_slope, "S + a T; T"),
    (r"\int_0^a t^b dt", integrals.power_primitive, "a^b; a; b"),
    (r"\int_0^\infty t^{a} e^{-b t} dt", integrals.gamma_integral, "a + 1; b"),
    (r"\int_0^1 t^{a} (1 - t)^{b} dt", integrals.beta_integral, "a + 1; b + 1"),
    ("u^T S u - 2 v^T u", completed_square, "u; S; v"),
    (r"\int \exp(-a u^T S u) du", integrals.bell_volume, "a; D; |S|"),
    (r"\int u u^T \exp(-a u^T S u) du / \int \exp(-a u^T S u) du", integrals.bell_spread, "a; S"),
    *((BELL % order, partial(integrals.bell_power, order=order), "x; a") for order in range(6)),
    *((rf"\sum_{{k=0}}^n k^{degree}", partial(power_sum, degree=degree), "n") for degree in range(8)),
    (r"\sum_{k=0}^n (-a)^k b^{n-k}", sums.geometric_sum, "-a; b; n"),
    (r"\sum_{k=0}^n \binom{n}{k} x^k y^{n-k}", sums.binomial_sum, "x; y; n"),
    (r"\sum_{k=0}^\infty (q/2)^k", sums.geometric_series, "q/2"),
    (r"\sum_{k=0}^\infty x^k / k!", sums.exponential_series, "x"),
    (
        r"\det\begin{pmatrix} x & y & a \\ b & q & n \\ m & 2 & 3 \end{pmatrix}",
        lambda *cells: matrices.laplace([list(cells[start : start + 3]) for start in (0, 3, 6)]),
        "x; y; a; b; q; n; m; 2; 3",
    ),
    (r"\det(x A)", matrices.determinant_of_multiple, r"x; D; \det A"),
    (r"\det(S^{-1})", matrices.determinant_of_inverse, r"\det S"),
    (r"\operatorname{tr}(A B S)", lambda *word: trace(reduce(Term.__matmul__, matrices.rotations(word)[1])), "A; B; S"),
]  # fmt: skip


def read(text):
    return lower(read_expression(text, SCOPE))


def probed(left, right):
    goal = t.Relation("=", read(left), right)
    return probe(pose(SCOPE.declarations(), SCOPE.conditions(), goal), Effort.SCREEN)


@pytest.mark.parametrize(("left", "formula", "arguments"), CASES, ids=[case[0] for case in CASES])
def test_a_formula_holds_and_a_multiple_of_it_does_not(left, formula, arguments):
    value = Term(tree_of(formula, *(read(text) for text in arguments.split(";") if text)))
    found = probed(left, value.tree)
    assert found.points and found.counterexample is None
    assert "sgn" in left or probed(left, (value * 2).tree).counterexample


@pytest.mark.parametrize(("name", "orders"), [("digamma", ()), ("polygamma", (2,))])
def test_the_slopes_that_the_probe_cannot_evaluate(name, orders):
    slope = tree_of(slopes.SLOPES[name], t.Symbol("x"), *map(t.number, orders))
    assert (slope.name, slope.arguments[0]) == ("polygamma", t.Symbol("x"))
    expected = mpmath.diff(partial(mpmath.psi, sum(orders)), 1.3)
    assert mpmath.psi(whole_number(slope.arguments[1]), 1.3) == pytest.approx(expected)


@pytest.mark.parametrize("module", [elementary, integrals, matrices, slopes, sums])
def test_every_formula_has_a_case(module):
    here = inspect.getsource(inspect.getmodule(read))
    prefix = module.__name__.rpartition(".")[2]
    own = inspect.getmembers(module, lambda member: inspect.getmodule(member) is module)
    missing = [name for name, _ in own if name[0] != "_" and f"{prefix}.{name}" not in here]
    assert set(missing) <= {"minor", "bell_moment"}  # which `laplace` and `bell_power` call
