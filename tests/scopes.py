"""A scope with one symbol of every kind, and random formulas in it."""

from gyokan.notation.cleaning import clean
from gyokan.notation.conditions import declare
from gyokan.notation.definitions import define
from gyokan.notation.scope import Scope

LET = r"""
N, K, D, M \in \mathbb{N}
a, b, c, x, y, \mu, \theta_0, x^*, \mu_{\mathrm{ML}}, \hat{\beta}_1 \in \mathbb{R}
s, \lambda > 0
m \in \{0, \dots, N\}
j \in \{1, \dots, K\}
z \in \{-1, 1\}
u_n \in \mathbb{R} \quad (n = 1, \dots, N)
t_{nk} \in \{0, 1\} \quad (n = 1, \dots, N;\ k = 1, \dots, K)
\mathbf{r}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
\mathbf{v}, \mathbf{w} \in \mathbb{R}^{D}
\mathbf{h} \in \mathbb{R}^{M}
\mathbf{A}, \mathbf{B} \in \mathbb{R}^{D \times D}
\boldsymbol{\Phi} \in \mathbb{R}^{M \times D}
\boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
f \colon \mathbb{R} \to \mathbb{R}
g \colon \mathbb{R}^{D} \to \mathbb{R}
X, Y \colon \Omega \to \mathbb{R}
\xi, \zeta \in \mathbb{R}
p(\xi, \zeta) \text{ density}
"""
DEFINE = r"""
\sigma(a) = \frac{1}{1 + e^{-a}}
\mathcal{N}(x | \mu, s^2) = \frac{1}{\sqrt{2\pi} s} \exp\left(-\frac{(x-\mu)^2}{2 s^2}\right)
\mathcal{N}(\mathbf{v} | \mathbf{w}, \boldsymbol{\Sigma}) = (2\pi)^{-D/2} |\boldsymbol{\Sigma}|^{-1/2} \exp(-\frac12 (\mathbf{v}-\mathbf{w})^T \boldsymbol{\Sigma}^{-1} (\mathbf{v}-\mathbf{w}))
q_n = \sigma(\mathbf{w}^T \mathbf{r}_n)
u_n^{\mathrm{S}} = 2 u_n
\tau^2 = a^2 + 1
E(\mathbf{w}) = \mathbf{w}^T \mathbf{A} \mathbf{w}
"""


def full_scope():
    scope = Scope(macros={"bv": (r"\mathbf{v}", 0), "sq": ("(#1)^2", 1), "loop": (r"\loop a", 0)})
    for item in LET.strip().splitlines():
        declare(clean(item), scope, scope.snapshot)
    for item in DEFINE.strip().splitlines():
        define(clean(item), scope)
    return scope


_SCALAR_ATOMS = [
    "a",
    "b",
    r"\mu",
    "2",
    "7",
    "0.25",
    r"\theta_0",
    r"\pi",
    "e",
    "u_1",
    "t_{1j}",
    "v_j",
    "A_{12}",
    "x^*",
]
_SCALAR_FORMS = [
    "(S + S)", "(S - S)", "(-S)", r"(S \cdot S)", r"\frac{S}{S}", "(S)^{S}", r"\sqrt{S}", r"\ln(S)",
    r"\exp\{S\}", r"\Gamma(S)", r"\left|S\right|", r"\sigma(S)", "f(S)", "f'(S)", r"\binom{S}{m}", "(S)!",
    r"\left(\sum_{n=1}^{N} u_n \cdot S\right)", r"\left(\prod_k S\right)", r"\left(\int_0^{S} y \cdot S \, dy\right)",
    r"\left(\frac{d}{da} S\right)", r"\left(\lim_{y \to 0^+} S\right)", r"\mathbb{E}[X \cdot S]", r"\max(S, S)",
    "(Q)_{12}", "(S, S)_2", "(S)^{-1}", r"\operatorname{tr}(Q)", r"\det(Q)", r"\left((V)^T V\right)", r"\left\|V\right\|", "g(V)", r"\mathcal{N}(S | S, s)",
    r"\begin{cases} S & a > 0 \\ S & \text{otherwise} \end{cases}",
]  # fmt: skip
_GRAMMAR = {
    "S": (_SCALAR_ATOMS, _SCALAR_FORMS),
    "V": ([r"\mathbf{v}", r"\mathbf{r}_1"], ["(V + V)", "(Q V)", r"(S \cdot V)", r"(\nabla_{\mathbf{w}} S)"]),
    "Q": ([r"\mathbf{A}", r"\mathbf{B}"], ["(Q + Q)", "(Q Q)", "(Q)^{-1}", r"(Q)^\top", r"(Q + \mathbf{I})", r"\operatorname{diag}(V)"]),
}  # fmt: skip


def random_formula(random, depth, kind="S"):
    atoms, forms = _GRAMMAR[kind]
    if depth == 0 or random.random() < 0.15:
        return random.choice(atoms)
    return "".join(
        f" {random_formula(random, depth - 1, letter)} " if letter in _GRAMMAR else letter
        for letter in random.choice(forms)
    )
