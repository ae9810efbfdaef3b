"""Each formula must mean the same as a plainer spelling of it, or be refused for its reason."""

import pytest

from gyokan.notation.errors import NotationError
from gyokan.notation.forms import form_of
from gyokan.notation.lines import read_expression, read_statement
from gyokan.notation.lowering import lower
from scopes import full_scope

SCOPE = full_scope()

SAME = r"""
\mu(1-\mu) ~~ \mu \cdot (1 - \mu)
\sigma(-a) ~~ \frac{1}{1 + \exp(-(-a))}
-x^2 ~~ -(x^2)
\frac12 x ~~ \frac{1}{2} \cdot x
x^\frac12 ~~ x^{\frac{1}{2}}
a/b \cdot c ~~ \frac{a}{b} c
2a/b ~~ \frac{2a}{b}
a + -b ~~ a - b
{a \over b} ~~ \frac{a}{b}
{N \choose m} ~~ \dbinom{N}{m}
$\displaystyle \Bigl[ a + b \Bigr] \left\{ c \right\}$. ~~ (a+b)c
& a + b \\ ~~ a + b
（ａ＋ｂ）＾２ ~~ (a+b)^2
μ − λ × a ~~ \mu - \lambda a
\underbrace{a + b}_{= \text{何でも}} + c ~~ a + b + c
\sq{a + b} \bv ~~ (a+b)^2 \mathbf{v}
\mu_{ML} + \mu_\text{ML} + \mu_{\rm ML} ~~ \mu_{\mathrm{ML}} + \mu_{\mathrm{ML}} + \mu_{\mathrm{ML}}
\hat\beta_1 + \widehat{\beta_1} ~~ \hat{\beta}_1 + \hat{\beta}_1
{x^*}^2 ~~ (x^{\ast})^2
\bm{v}^{\!\mathsf{T}} {\bf w} ~~ \mathbf{v}^\top \mathbf{w}
\mathbf{Av} ~~ \mathbf{A} \mathbf{v}
\mathbf{\Phi} \boldsymbol v ~~ \boldsymbol{\Phi} \mathbf{v}
\mathbf{v} \cdot \mathbf{w} ~~ \mathbf{v}^T \mathbf{w}
\mathbf{A}^{-T} ~~ (\mathbf{A}^{-1})^T
\mathbf{A}^2 ~~ \mathbf{A}\mathbf{A}
\mathbf{A} \mathbf{v}^T \mathbf{w} \mathbf{B} ~~ (\mathbf{v}^T \mathbf{w}) (\mathbf{A} \mathbf{B})
|\mathbf{A}| ~~ \det \mathbf{A}
||\mathbf{v}||^2 ~~ \lVert \mathbf{v} \rVert_2^2
||a| - |b|| ~~ \left| \left|a\right| - \left|b\right| \right|
|a||b| ~~ |a| \cdot |b|
\mathbf{A} + \mathbf{I} ~~ \mathbf{A} + I_D
\mathbf{1}^T \mathbf{h} ~~ \mathbf{1}_M^T \mathbf{h}
A_{ij} ~~ undeclared
A_{1j} ~~ (\mathbf{A})_{1,j}
r_{1j} ~~ (\mathbf{r}_1)_j
I_{1j} ~~ \delta_{1j}
(a, b)^T ~~ \begin{bmatrix} a & b \end{bmatrix}^T
\begin{pmatrix} \mathbf{A} & 0 \\ \boldsymbol{\Phi} & \mathbf{I}_M \end{pmatrix} ~~ \left[ \begin{array}{c|c} \mathbf{A} & \mathbf{0} \\[2pt] \hline \boldsymbol{\Phi} & \mathbf{I}_M \\ \end{array} \right]
\ln a b \ln c ~~ \ln(ab) \ln(c)
\ln a \cdot b ~~ \ln(a) b
\ln{a} b ~~ \ln(ab)
\ln(1-a)^b ~~ \ln((1-a)^b)
\exp(a)^2 ~~ (\exp a)^2
\exp{(a + b)} c ~~ c e^{a+b}
\sin^2 a + \tan^{-1} b ~~ (\sin a)^2 + \arctan b
\log_2 a ~~ \frac{\ln a}{\ln 2}
\ln \Gamma(a) \Gamma(b) ~~ \ln(\Gamma(a)) \cdot \Gamma(b)
\sum_n u_n + a ~~ a + \sum_{i=1}^N u_i
\sum_{n,k} t_{nk} ~~ \sum_{n=1}^N \sum_{k=1}^K t_{n,k}
\sum_{1 \le i < N} u_i ~~ \sum_{i=1}^{N-1} u_i
\sum_z z a ~~ (-1) a + 1 a
\sum_m m ~~ \sum_{i=0}^N i
\sum_{k \ne j} k ~~ \sum_{k=1}^K \begin{cases} k & \text{if } k \neq j \\ 0, & \text{otherwise} \end{cases}
u_1 + u_2 + \cdots + u_N ~~ \sum_n u_n
a + u_1^2 + ... + u_{N-1}^2 + u_N^2 ~~ a + \sum_n u_n^2
a \Gamma(u_1) \cdots \Gamma(u_N) ~~ a \prod_n \Gamma(u_n)
1 + 2 + \dots + N ~~ \sum_n n
\max(u_1, \dots, u_N) ~~ \max_n u_n
\int \lambda \, d\lambda ~~ \int_0^\infty y \mathrm{d}y
\int_0^1 \sin y \, dy \, a ~~ a \int_0^1 \sin(x) dx
\int_1^2 \frac{dx}{x} ~~ \int_1^2 \frac{1}{x} dx
\iint x y \, dx \, dy ~~ \int \left( \int x y dx \right) dy
\int_0^1 x \,{\rm d}x ~~ \int_0^1 x \, dx
\int_0^1 dx ~~ \int_0^1 1 \, dx
\left[ w^2 \right]_a^b ~~ b^2 - a^2
\left. x^2 \right|_{x=a} ~~ a^2
\lim_{x \to +0} x ~~ \lim_{y \to 0^{+}} y
\frac{d^2 f(x)}{dx^2} ~~ \frac{d}{dx} \frac{\partial}{\partial x} f(x)
\frac{df}{dx} ~~ \partial_x f(x)
\frac{d}{dx} x a + b ~~ b + \frac{d (x a)}{dx}
(a f(x))' ~~ \frac{d}{dx} a f(x)
(a x)' ~~ ambiguous
\nabla E ~~ \nabla_{\mathbf{w}} E(\mathbf{w})
\nabla \ln g(\mathbf{v}) ~~ \frac{\partial}{\partial \mathbf{v}} \ln g(\mathbf{v})
\nabla\nabla g(\mathbf{v}) ~~ \frac{\partial^2 g(\mathbf{v})}{\partial \mathbf{v} \partial \mathbf{v}^T}
\frac{\partial}{\partial s^2} s ~~ \frac{\frac{\partial}{\partial s} s}{2s}
\mathcal{N}(a; b, c) ~~ \frac{1}{\sqrt{2\pi} \sqrt{c}} \exp\left(-\frac{(a-b)^2}{2 c}\right)
\mathcal{N}(|a| | b, c) ~~ \mathcal{N}\left(|a| \middle| b, c\right)
\mathcal{N}(\mathbf{h} | \mathbf{0}, \mathbf{I}) ~~ (2\pi)^{-M/2} |\mathbf{I}_M|^{-1/2} \exp(-\frac12 (\mathbf{h}-\mathbf{0})^T \mathbf{I}^{-1} (\mathbf{h}-\mathbf{0}))
\sum_k q_k ~~ \sum_{k=1}^K \sigma(\mathbf{w}^T \mathbf{r}_k)
u^{\text{S}}_1 ~~ 2 u_1
\tau^4 ~~ (a^2 + 1)^2
\mathrm{Var}(X) ~~ \mathbb{E}[(X - \mathrm{E}(X))^2]
\mathbb{E}[X]^2 ~~ (\mathbf{E}\{X\})^2
\mathbb{E}_Y[\mathbb{E}_X[X|Y]] ~~ \mathbb{E}[\mathbb{E}[X \mid Y]]
p(\zeta | \xi) ~~ \frac{p(\xi, \zeta)}{p(\xi)}
\mathbb{E}[\xi | \zeta] ~~ \int \xi p(\xi | \zeta) d\xi
\mathrm{H}[\xi | \zeta] ~~ -\int\int p(\xi, \zeta) \ln p(\xi | \zeta) d\zeta d\xi
\iint_0^1 x y \, dx \, dy ~~ \int_0^1 \int_0^1 x y \, dx \, dy
\iint_{[0,1]^2} x y \, dx \, dy ~~ \int_0^1 \int_0^1 x y \, dx \, dy
\int_{\mathbb{R}^D} g(\mathbf{v}) \, d\mathbf{v} ~~ \int g(\mathbf{v}) \, d\mathbf{v}
\boldsymbol{(v + w)} ~~ \mathbf{v} + \mathbf{w}
\mathbb{E}_p[\xi] ~~ \mathbb{E}_{\xi}[\xi]
a^{(b + c)} ~~ a^{b + c}
a - u_1 - \dots - u_N ~~ a + \sum_n (-u_n)
b {+a} ~~ ambiguous
{u_1 + \dots + u_N} c ~~ ambiguous
\begin{matrix} a + b \end{matrix} c ~~ ambiguous
f^{(2)}(x) ~~ f''(x)
\psi^{(1)}(x) ~~ \psi'(x)
f^{(N)}(x) ~~ ambiguous
\psi^{(N)}(x) ~~ ambiguous
x^{(N)} ~~ ambiguous
2^\mathrm{a+b} ~~ ambiguous
\frac\sq{a} b ~~ syntax
\underbrace{a}_\frac{1}{2} ~~ ambiguous
\underbrace{a}_{%} ~~ syntax
u_1 - u_2 + u_3 - \dots + u_N ~~ ambiguous
1 - 2 + \dots + N ~~ ambiguous
2 + \dots + 2N ~~ ambiguous
1 + 5 + \dots + (4N + 1) ~~ ambiguous
\sum_{z \in \{0, 1\}^N} 1 ~~ unsupported
\sum_{i \in \{1, \dots, K\}}^{N} i ~~ ambiguous
\sum_n' u_n ~~ syntax
\int_{[0,1]^2} x \, dx ~~ unsupported
\int_0^1 \frac{dx}{2} x ~~ unsupported
[x]_{x=a}^{y=b} ~~ syntax
\mathbb{E}_q[\xi] ~~ undeclared
\mathbb{E}_{p(\xi | \zeta)}[\xi] ~~ unsupported
\mathbb{E}_{X \mid Y}[X] ~~ unsupported
\mathbb{E}_{\mathbf{X}_1}[Y] ~~ unsupported
\mathrm{H}_2[\xi] ~~ unsupported
\frac{d^²}{dx^2} x ~~ unsupported
\operatorname{tr} \mathbf{I}_{\mathbf{v}} ~~ shape
\left. \frac{d}{du_1} y \right|_{y = u_1} ~~ unsupported
\mathbf{r}_1 \times \mathbf{r}_2 ~~ unsupported
I_{10} a ~~ ambiguous
I_{2D} a ~~ ambiguous
\sqrt[\mathbf{v}]{2} ~~ shape
\sum_{n,n} 1 ~~ syntax
\sum_{i=1, i=2}^N 1 ~~ syntax
\max_n' u_n ~~ syntax
x^23 ~~ ambiguous
a/bc ~~ ambiguous
\ln a/b ~~ ambiguous
2\frac{1}{2} ~~ ambiguous
2 3 ~~ ambiguous
{a+b}c ~~ ambiguous
a - {b + c} ~~ ambiguous
2\underbrace{a+b}_{c} ~~ ambiguous
{ab}^2 ~~ ambiguous
a \left. x + x \right|_{x=1} ~~ ambiguous
\sum_{i \in \{a, b\}} i ~~ unsupported
{\ln a}^2 ~~ ambiguous
{a/b}^2 ~~ ambiguous
{1}{2} ~~ ambiguous
|a| b |c| ~~ ambiguous
\nabla^2 g(\mathbf{v}) ~~ ambiguous
f^{-1}(x) ~~ ambiguous
u_1 + u_3 + \dots + u_N ~~ ambiguous
a + \dots + b ~~ ambiguous
u_1 + \dots ~~ ambiguous
\Mu ~~ unknown-command
\phantom{a} ~~ unknown-command
\href{javascript:x}{a} ~~ unknown-command
\color{white} a ~~ unknown-command
a % b ~~ syntax
a + ~~ syntax
(a + b ~~ syntax
x^(a+b) ~~ syntax
x^2^3 ~~ syntax
\int x ~~ syntax
\sigma ~~ syntax
\mathbf{a} ~~ undeclared
u ~~ undeclared
u_{jm} ~~ undeclared
\mathbf{v}_j ~~ undeclared
\sum_i u_i ~~ no-range
\int m \, dm ~~ no-range
\frac{d}{dm} m ~~ no-derivative
\mathbf{v} + a ~~ shape
\mathbf{v} \mathbf{w} ~~ shape
\boldsymbol{\Phi} \mathbf{h} ~~ shape
|\mathbf{v}| ~~ shape
\frac{a}{\mathbf{A}} ~~ shape
\exp \mathbf{A} ~~ shape
\operatorname{tr} \mathbf{I} ~~ shape
\mathcal{N}(a, b | c) ~~ shape
\mathbf{A}^{1/2} ~~ unsupported
\mathbb{E}_X[XY] ~~ unsupported
\left< \mathbf{v}, \mathbf{w} \right> ~~ \mathbf{v}^T \mathbf{w}
{\bf \mu} + \mathbf{a\mu} ~~ undeclared
{\bf \mu} ~~ \mu
g(\bf v) + 1 ~~ g(\mathbf{v}) + 1
g(\bf v) + a ~~ ambiguous
\begin{pmatrix} \bf v & w \end{pmatrix} ~~ ambiguous
a \quad b ~~ a b
a \\[2pt] b ~~ a b
a \\[b] ~~ a b
2{\frac{1}{2}} ~~ ambiguous
2\underbrace{3 a}_{b} ~~ ambiguous
1.5.5 ~~ ambiguous
(1,000) ~~ ambiguous
2 \left(\frac{1}{2}\right) + 0.5 \frac{1}{2} ~~ 2 \cdot \frac12 + 0.5 \cdot \frac12
{\sum_{k \ne j} k}^2 ~~ ambiguous
{\mathbf{v} \cdot \mathbf{w}}^2 ~~ ambiguous
{\frac{\partial}{\partial s^2} s}^2 ~~ ambiguous
A^T_{12} ~~ ambiguous
(\mathbf{A}\mathbf{B})_{12}^\top ~~ ambiguous
\mathbf{A}_{12}^{-1} ~~ ambiguous
A^{-1}_{12} ~~ ambiguous
(\mathbf{A})^{-1}_{12} ~~ ambiguous
A_{12}^{-1} ~~ (A_{12})^{-1}
u_{(1)} ~~ ambiguous
e^{-T} ~~ undeclared
\begin{vmatrix} a \end{vmatrix} ~~ ambiguous
\begin{cases} a & \text{otherwise} \\ b & x > 1 \end{cases} ~~ syntax
\frac{df}{dx}(0) ~~ ambiguous
\frac{df(x)}{dx}(a + b) ~~ (a + b) \frac{df}{dx}
\int_0^1 \mathbf{v}^T \mathbf{v} \, dv_1 ~~ unsupported
\lim_{u_1 \to 0} \sum_n u_n ~~ unsupported
\sum_{u_1 = 0}^{1} \sum_{n \ne 2} u_n ~~ unsupported
\left. g(\mathbf{v}) \right|_{v_j = 0} ~~ unsupported
\int_0^1 u_1 u_2 \, du_1 ~~ \int_0^1 x u_2 \, dx
\sum_n \int_0^1 u_n \, du_n ~~ \sum_n \int_0^1 x \, dx
\sum_n \sum_{n < k} 1 ~~ \sum_n \sum_{k > n} 1
\sum_{N=1}^{3} \sum_n u_n ~~ \sum_{i=1}^{3} \sum_{n=1}^{i} u_n
(t_{11} + \dots + t_{1K}) + \dots + (t_{N1} + \dots + t_{NK}) ~~ \sum_{n,k} t_{nk}
\mathbb{E}[X + \xi] ~~ ambiguous
\mathrm{cov}[X, \xi] ~~ ambiguous
\mathbb{E}_{X, \xi}[X + \xi] ~~ ambiguous
\mathbb{E}_{X}[X + a] ~~ \mathbb{E}[X + a]
\mathbb{E}_{a}[a] ~~ undeclared
\langle a, \dots \rangle ~~ unsupported
\underbrace{a}\,^2 ~~ ambiguous
\underbrace{a}\nolimits^2 ~~ ambiguous
\underbrace{a}_{b}^2 ~~ ambiguous
1\big.5 ~~ ambiguous
\left( \begin{array} c a \\ b \end{array} \right) ~~ syntax
I_{jm}(a + b) ~~ \delta_{jm} (a + b)
\mathrm{cov}[X; Y] ~~ ambiguous
\psi'(\dots) ~~ ambiguous
\loop ~~ limit
"""

STATEMENTS = r"""
0 < a \le b ~~ a > 0, b \geq a
a, b > 0 ~~ a > 0 \land b > 0
x = \pm 1 ~~ x = +1 \text{ or } x = -1
x \in [0, 1) ~~ 0 \le x < 1
u_n > 0, \quad n = 1, 2, \dots, N ~~ u_i > 0 \quad (i = 1, \ldots, N)
u_n = u_i \ (n, i = 1, \dots, N) ~~ u_n = u_i \ (n = 1, \dots, N), (i = 1, \dots, N)
\mathbf{A}\mathbf{v} = 0 ~~ \mathbf{A}\mathbf{v} = \mathbf{0}
\mathbf{A} \succ 0 ~~ \mathbf{A} \in \mathbb{S}_{++}^D
x \ne \pm 1 ~~ x \ne +1 \land x \ne -1
x > \pm 1 ~~ ambiguous
(a \pm b)^2 = a^2 \pm 2ab + b^2 ~~ ambiguous
0 < a, b < 1 ~~ ambiguous
\mathbf{v} < \mathbf{w} ~~ shape
a + b ~~ syntax
x = \pm 1, y = \pm 1 ~~ ambiguous
x = \pm 1, y = \mp 1 ~~ x = +1, y = -1 \lor x = -1, y = +1
x = 1 \lor x = 2, y = 0 ~~ ambiguous
x = 1 \quad y = 2 ~~ x = 1, y = 2
x = a \quad b \quad y = 2 ~~ ambiguous
x = 1 \quad \text{and} \quad y = 2 ~~ x = 1, \quad y = 2
x \in \{0.5, \dots, 2.5\} ~~ syntax
u_n > 0 \ (n = 1, \dots, N; n = 1, \dots, K) ~~ syntax
"""


def cases(table, read):
    return [(read, *row.split(" ~~ ")) for row in table.strip().splitlines()]


def statement(text, scope):
    return read_statement(text, scope).links[0].tree


@pytest.mark.parametrize(
    ("read", "written", "expected"), cases(SAME, read_expression) + cases(STATEMENTS, statement)
)
def test_reading(read, written, expected):
    if expected.replace("-", "").isalpha():
        with pytest.raises(NotationError) as refusal:
            read(written, SCOPE)
        assert refusal.value.code == expected
    else:
        assert form_of(lower(read(written, SCOPE))) == form_of(lower(read(expected, SCOPE)))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"\theta_o", r"\theta_0"),
        ("v", r"\mathbf{v}"),
        (r"\Lambda", r"\lambda"),
        (r"\lamda", r"\lambda"),
    ],
)
def test_a_near_miss_is_suggested(typed, meant):
    with pytest.raises(NotationError) as refusal:
        read_expression(typed, SCOPE)
    assert f"did you mean `{meant}`" in refusal.value.help
