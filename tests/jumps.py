"""Jumps of the kind that books on statistics and calculus print, with what they need declared."""

_SAMPLE = [r"N \in \mathbb{N}", r"x_n > 0 \quad (n = 1, \dots, N)"]
_COUNTS = [r"N \in \mathbb{N}", r"k_n \in \mathbb{N}_0 \quad (n = 1, \dots, N)", r"\lambda > 0"]
_NORMAL = [*_SAMPLE, r"\mu, x \in \mathbb{R}", r"\sigma > 0"]
_REALS = [r"x, y, t, w, b \in \mathbb{R}", "a, c > 0"]
_VECTORS = [
    r"D, N \in \mathbb{N}",
    r"\mathbf{x}, \mathbf{w}, \mathbf{m}, \mathbf{b} \in \mathbb{R}^{D}",
    r"\mathbf{y} \in \mathbb{R}^{N}",
    r"\mathbf{X} \in \mathbb{R}^{N \times D}",
    r"\mathbf{A}, \mathbf{S} \in \mathbb{S}_{++}^{D}",
    r"\lambda > 0",
]
_SIGMOID = [*_REALS, r"define: s(x) = \frac{1}{1 + e^{-x}}"]
_GAUSSIAN = r"\frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x_n-\mu)^2}{2\sigma^2}\right)"


def _bold(text):
    for letter in "xwmbyXASI":
        text = text.replace(f"@{letter}", rf"\mathbf{{{letter}}}")
    return text


JUMPS = {
    "log-likelihoods": [
        (
            _COUNTS,
            r"\ln \prod_{n=1}^{N} \frac{\lambda^{k_n} e^{-\lambda}}{k_n!}",
            r"= \ln\lambda \sum_{n=1}^{N} k_n - N\lambda - \sum_{n=1}^{N} \ln(k_n!)",
        ),
        (
            [*_SAMPLE, r"\lambda > 0"],
            r"\log \prod_n \lambda e^{-\lambda x_n}",
            r"= N \log\lambda - \lambda \sum_n x_n",
        ),
        (
            _NORMAL,
            rf"\ln \prod_{{n=1}}^{{N}} {_GAUSSIAN}",
            r"= -\frac{N}{2} \ln(2\pi\sigma^2) - \frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2",
        ),
        (
            [*_SAMPLE, "a, b > 0"],
            r"\ln \prod_{n=1}^{N} \frac{b^a}{\Gamma(a)} x_n^{a-1} e^{-b x_n}",
            r"= N a \ln b - N \ln\Gamma(a) + (a-1) \sum_{n=1}^{N} \ln x_n - b \sum_{n=1}^{N} x_n",
        ),
        (
            [*_COUNTS, "0 < p < 1"],
            r"\ln \prod_{n=1}^{N} p (1-p)^{k_n}",
            r"= N \ln p + \left(\sum_{n=1}^{N} k_n\right) \ln(1-p)",
        ),
        (
            [*_SAMPLE, "a, c > 0"],
            r"\ln \prod_{n=1}^{N} \frac{a c^a}{x_n^{a+1}}",
            r"= N \ln a + N a \ln c - (a+1) \sum_{n=1}^{N} \ln x_n",
        ),
        (
            [*_SAMPLE, r"k, \lambda > 0"],
            r"\sum_n \ln\left[\frac{k}{\lambda} \left(\frac{x_n}{\lambda}\right)^{k-1} e^{-(x_n/\lambda)^k}\right]",
            r"= N \ln k - N k \ln\lambda + (k-1) \sum_n \ln x_n - \sum_n \left(\frac{x_n}{\lambda}\right)^k",
        ),
        (_SIGMOID, r"y \ln s(x) + (1-y) \ln(1 - s(x))", r"= y x - \ln(1 + e^{x})"),
    ],
    "exponential families": [
        (
            [r"k \in \mathbb{N}_0", r"\lambda > 0"],
            r"\frac{\lambda^k e^{-\lambda}}{k!}",
            r"= \frac{1}{k!} \exp(k \ln\lambda - \lambda)",
        ),
        (
            _NORMAL,
            _GAUSSIAN.replace("x_n", "x"),
            r"= \frac{1}{\sqrt{2\pi}} \exp\left(\frac{\mu}{\sigma^2} x - \frac{1}{2\sigma^2} x^2 - \frac{\mu^2}{2\sigma^2} - \ln\sigma\right)",
        ),
        (
            [r"n \in \mathbb{N}", r"k \in \{0, \dots, n\}", "0 < p < 1"],
            r"\binom{n}{k} p^k (1-p)^{n-k}",
            r"= \binom{n}{k} \exp\left(k \ln\frac{p}{1-p} + n \ln(1-p)\right)",
        ),
        (
            [r"k \in \mathbb{N}", "0 < p < 1"],
            r"p (1-p)^{k-1}",
            r"= \exp\left(k \ln(1-p) + \ln\frac{p}{1-p}\right)",
        ),
        (
            ["x, a, b > 0"],
            r"\frac{b^a}{\Gamma(a)} x^{-a-1} e^{-b/x}",
            r"= \exp\left\{-(a+1) \ln x - \frac{b}{x} + a \ln b - \ln\Gamma(a)\right\}",
        ),
        (
            [r"x, \sigma > 0"],
            r"\frac{x}{\sigma^2} e^{-x^2/(2\sigma^2)}",
            r"= x \exp\left(-\frac{1}{2\sigma^2} x^2 - 2 \ln\sigma\right)",
        ),
        (
            [r"K \in \mathbb{N}", r"p_k, a_k > 0 \quad (k = 1, \dots, K)"],
            r"\prod_{k=1}^{K} p_k^{a_k - 1}",
            r"= \exp\left(\sum_{k=1}^{K} a_k \ln p_k - \sum_{k=1}^{K} \ln p_k\right)",
        ),
    ],
    "quadratic forms": [
        (
            _VECTORS,
            _bold(r"(@x - @m)^\top @A (@x - @m)"),
            _bold(r"= @x^\top @A @x - 2 @m^\top @A @x + @m^\top @A @m"),
        ),
        (
            _VECTORS,
            _bold(r"\|@y - @X@w\|^2"),
            _bold(r"= @y^T @y - 2 @w^T @X^T @y + @w^T @X^T @X @w"),
        ),
        (
            _VECTORS,
            _bold(r"\|@y - @X@w\|^2 + \lambda \|@w\|^2"),
            _bold(r"= @w^\top (@X^\top @X + \lambda @I) @w - 2 @y^\top @X @w + @y^\top @y"),
        ),
        (
            _VECTORS,
            _bold(r"\frac{1}{2} @x^\top @A @x - @b^\top @x"),
            _bold(
                r"= \frac{1}{2} (@x - @A^{-1}@b)^\top @A (@x - @A^{-1}@b) - \frac{1}{2} @b^\top @A^{-1} @b"
            ),
        ),
        (
            _VECTORS,
            _bold(r"(@x - @m)^\top @A (@x - @m) + (@x - @b)^\top @S (@x - @b)"),
            _bold(
                r"= @x^\top (@A + @S) @x - 2 @x^\top (@A@m + @S@b) + @m^\top @A @m + @b^\top @S @b"
            ),
        ),
        (
            [*_NORMAL, r"define: m = \frac{1}{N} \sum_n x_n"],
            r"\sum_n (x_n - m)^2",
            r"= \sum_n x_n^2 - N m^2",
        ),
        (
            [*_NORMAL, r"define: m = \frac{1}{N} \sum_n x_n"],
            r"\sum_n (x_n - \mu)^2",
            r"= \sum_n (x_n - m)^2 + N (m - \mu)^2",
        ),
        (
            _REALS,
            r"a (x - y)^2 + c (x - t)^2",
            r"= (a+c) \left(x - \frac{a y + c t}{a+c}\right)^2 + \frac{a c}{a+c} (y-t)^2",
        ),
        (
            [r"X, Y \colon \Omega \to \mathbb{R}"],
            r"\operatorname{var}[X + Y]",
            r"= \operatorname{var}[X] + \operatorname{var}[Y] + 2 \operatorname{cov}[X, Y]",
        ),
    ],
    "derivatives": [
        (_SIGMOID, r"\frac{d}{dx} s(x)", "= s(x) (1 - s(x))"),
        (_SIGMOID, "s'(x)", r"= \frac{e^{-x}}{(1 + e^{-x})^2}"),
        (_REALS, r"\frac{d}{dx} \ln(1 + e^{-a x})", r"= -\frac{a}{1 + e^{a x}}"),
        (_REALS, r"\frac{d}{dx} x^2 e^{-a x}", "= x (2 - a x) e^{-a x}"),
        (_REALS, r"\frac{d}{dx} \frac{x}{1 + x^2}", r"= \frac{1 - x^2}{(1 + x^2)^2}"),
        (_REALS, r"\frac{d}{dx} \sqrt{1 + x^2}", r"= \frac{x}{\sqrt{1 + x^2}}"),
        (_REALS, r"\frac{d}{dx} \left(e^{x} \sin x\right)", r"= e^{x} (\sin x + \cos x)"),
        (_REALS, r"\frac{\partial}{\partial w} \frac{1}{2} (y - w x - b)^2", "= -x (y - w x - b)"),
        (
            ["0 < p < 1"],
            r"\frac{d}{dp} \left[-p \ln p - (1-p) \ln(1-p)\right]",
            r"= \ln\frac{1-p}{p}",
        ),
        (
            _NORMAL,
            r"\frac{\partial}{\partial \mu} \left(-\frac{1}{2\sigma^2} \sum_n (x_n-\mu)^2\right)",
            r"= \frac{1}{\sigma^2} \left(\sum_n x_n - N\mu\right)",
        ),
        (
            _NORMAL,
            r"\frac{\partial}{\partial \sigma^2} \left(-\frac{N}{2} \ln\sigma^2 - \frac{1}{2\sigma^2} \sum_n (x_n-\mu)^2\right)",
            r"= -\frac{N}{2\sigma^2} + \frac{1}{2\sigma^4} \sum_n (x_n-\mu)^2",
        ),
        (
            _VECTORS,
            _bold(r"\nabla_{@w} \|@y - @X@w\|^2"),
            _bold(r"= 2 @X^\top @X @w - 2 @X^\top @y"),
        ),
        (
            _VECTORS,
            _bold(r"\nabla_{@w} \ln(1 + \exp(@w^\top @x))"),
            _bold(r"= \frac{1}{1 + \exp(-@w^\top @x)} @x"),
        ),
        (
            [
                r"K \in \mathbb{N}",
                r"z_k \in \mathbb{R} \quad (k = 1, \dots, K)",
                r"i \in \{1, \dots, K\}",
            ],
            r"\frac{\partial}{\partial z_i} \ln \sum_k e^{z_k}",
            r"= \frac{e^{z_i}}{\sum_k e^{z_k}}",
        ),
    ],
}
