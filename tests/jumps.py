"""Jumps of the kind that books on statistics and calculus print, with what they need declared."""

import re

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
_BINARY = [r"N \in \mathbb{N}", r"y_n \in \{0, 1\} \quad (n = 1, \dots, N)", r"0 < \theta < 1"]
_POINTS = [
    r"N \in \mathbb{N}",
    r"x_n, y_n \in \mathbb{R} \quad (n = 1, \dots, N)",
    r"\alpha, \beta \in \mathbb{R}",
    r"\sigma > 0",
]
_MEANS = [
    *_POINTS,
    r"define: \bar{x} = \frac{1}{N} \sum_n x_n",
    r"define: \bar{y} = \frac{1}{N} \sum_n y_n",
]
_CLASSES = [
    r"K \in \mathbb{N}",
    r"z_k \in \mathbb{R} \quad (k = 1, \dots, K)",
    r"i \in \{1, \dots, K\}",
]
_ROWS = [
    *_VECTORS,
    r"\mathbf{v}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)",
    r"t_n \in \mathbb{R} \quad (n = 1, \dots, N)",
]
_ESTIMATOR = [r"T \colon \Omega \to \mathbb{R}", r"\theta \in \mathbb{R}"]
_TRIALS = [r"N, m \in \mathbb{N}", r"k_n \in \{0, \dots, m\} \quad (n = 1, \dots, N)", "0 < p < 1"]
_TABLE = [
    r"N, K \in \mathbb{N}",
    r"y_{nk} \in \{0, 1\} \quad (n = 1, \dots, N;\ k = 1, \dots, K)",
    r"\theta_k > 0 \quad (k = 1, \dots, K)",
]
_PAIR = [r"X, Y \colon \Omega \to \mathbb{R}", r"a, b \in \mathbb{R}"]


def _bold(text):
    return re.sub(r"@([A-Za-z])", r"\\mathbf{\1}", text)


JUMPS = {
    "log-likelihoods": [
        (_COUNTS, r"\ln \prod_{n=1}^{N} \frac{\lambda^{k_n} e^{-\lambda}}{k_n!}", r"= \ln\lambda \sum_{n=1}^{N} k_n - N\lambda - \sum_{n=1}^{N} \ln(k_n!)"),
        ([*_SAMPLE, r"\lambda > 0"], r"\log \prod_n \lambda e^{-\lambda x_n}", r"= N \log\lambda - \lambda \sum_n x_n"),
        (_NORMAL, rf"\ln \prod_{{n=1}}^{{N}} {_GAUSSIAN}", r"= -\frac{N}{2} \ln(2\pi\sigma^2) - \frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2"),
        ([*_SAMPLE, "a, b > 0"], r"\ln \prod_{n=1}^{N} \frac{b^a}{\Gamma(a)} x_n^{a-1} e^{-b x_n}", r"= N a \ln b - N \ln\Gamma(a) + (a-1) \sum_{n=1}^{N} \ln x_n - b \sum_{n=1}^{N} x_n"),
        ([*_COUNTS, "0 < p < 1"], r"\ln \prod_{n=1}^{N} p (1-p)^{k_n}", r"= N \ln p + \left(\sum_{n=1}^{N} k_n\right) \ln(1-p)"),
        ([*_SAMPLE, "a, c > 0"], r"\ln \prod_{n=1}^{N} \frac{a c^a}{x_n^{a+1}}", r"= N \ln a + N a \ln c - (a+1) \sum_{n=1}^{N} \ln x_n"),
        ([*_SAMPLE, r"k, \lambda > 0"], r"\sum_n \ln\left[\frac{k}{\lambda} \left(\frac{x_n}{\lambda}\right)^{k-1} e^{-(x_n/\lambda)^k}\right]", r"= N \ln k - N k \ln\lambda + (k-1) \sum_n \ln x_n - \sum_n \left(\frac{x_n}{\lambda}\right)^k"),
        (_SIGMOID, r"y \ln s(x) + (1-y) \ln(1 - s(x))", r"= y x - \ln(1 + e^{x})"),
        (_BINARY, r"\log \prod_{n=1}^{N} \theta^{y_n} (1-\theta)^{1-y_n}", r"= \left(\sum_{n=1}^{N} y_n\right) \log\theta + \left(N - \sum_{n=1}^{N} y_n\right) \log(1-\theta)"),
        ([*_POINTS, "b > 0"], r"\log \prod_n \frac{1}{2b} \exp\left(-\frac{|x_n - \alpha|}{b}\right)", r"= -N \log(2b) - \frac{1}{b} \sum_n |x_n - \alpha|"),
        (_POINTS, r"\sum_n \log\left[\left(\frac{1}{2\pi\sigma^2}\right)^{1/2} \exp\left(-\frac{1}{2\sigma^2} (y_n - \alpha - \beta x_n)^2\right)\right]", r"= -\frac{N}{2} \log(2\pi) - N \log\sigma - \frac{1}{2\sigma^2} \sum_n (y_n - \alpha - \beta x_n)^2"),
        (_NORMAL, r"\ln \prod_n \frac{1}{x_n \sigma \sqrt{2\pi}} \exp\left(-\frac{(\ln x_n - \mu)^2}{2\sigma^2}\right)", r"= -\sum_n \ln x_n - N \ln\sigma - \frac{N}{2} \ln(2\pi) - \sum_n \frac{(\ln x_n - \mu)^2}{2\sigma^2}"),
        ([*_SAMPLE, r"\theta > 0"], r"\log \prod_n \frac{x_n}{\theta^2} e^{-x_n^2/(2\theta^2)}", r"= \sum_n \log x_n - 2N \log\theta - \frac{1}{2\theta^2} \sum_n x_n^2"),
        ([*_SAMPLE, r"\theta > 0", r"define: \bar{x} = \frac{1}{N} \sum_n x_n"], r"\log \prod_n \frac{1}{\theta} e^{-x_n/\theta}", r"= -N \left(\log\theta + \frac{\bar{x}}{\theta}\right)"),
        ([*_POINTS, r"define: p_n = \frac{e^{\beta x_n}}{1 + e^{\beta x_n}}"], r"\sum_n \left\{y_n \log p_n + (1 - y_n) \log(1 - p_n)\right\}", r"= \sum_n \left\{y_n \beta x_n - \log(1 + e^{\beta x_n})\right\}"),
        (_ROWS, _bold(r"\sum_n \log\left[\frac{1}{(2\pi)^{D/2} |@S|^{1/2}} \exp\left(-\frac{1}{2} (@v_n - @m)^\top @S^{-1} (@v_n - @m)\right)\right]"), _bold(r"= -\frac{ND}{2} \log(2\pi) - \frac{N}{2} \log|@S| - \frac{1}{2} \sum_n (@v_n - @m)^\top @S^{-1} (@v_n - @m)")),
        ([*_SAMPLE, "a, b > 0"], r"\log \frac{\prod_n a e^{-a x_n}}{\prod_n b e^{-b x_n}}", r"= N \log\frac{a}{b} - (a - b) \sum_n x_n"),
        (_TRIALS, r"\log \prod_n \binom{m}{k_n} p^{k_n} (1-p)^{m-k_n}", r"= \sum_n \log\binom{m}{k_n} + \log\frac{p}{1-p} \sum_n k_n + N m \log(1-p)"),
        ([*_TABLE, r"define: M_k = \sum_n y_{nk}"], r"\log \prod_n \prod_k \theta_k^{y_{nk}}", r"= \sum_k M_k \log\theta_k"),
        ([*_NORMAL, r"define: \bar{x} = \frac{1}{N} \sum_n x_n", r"define: S^2 = \frac{1}{N} \sum_n (x_n - \bar{x})^2"], r"\prod_n \frac{1}{\sigma} \exp\left\{-\frac{1}{2\sigma^2} (x_n - \mu)^2\right\}", r"= \sigma^{-N} \exp\left\{-\frac{N S^2}{2\sigma^2}\right\} \exp\left\{-\frac{N (\bar{x} - \mu)^2}{2\sigma^2}\right\}"),
        (_COUNTS, r"\prod_n \frac{e^{-\lambda} \lambda^{k_n}}{k_n!}", r"= \frac{e^{-N\lambda} \lambda^{\sum_n k_n}}{\prod_n k_n!}"),
        ([*_COUNTS, r"\nu > 0", r"define: \bar{k} = \frac{1}{N} \sum_n k_n"], r"2 \sum_n \left[\log(\lambda^{k_n} e^{-\lambda}) - \log(\nu^{k_n} e^{-\nu})\right]", r"= 2N \left(\nu - \lambda + \bar{k} \log\frac{\lambda}{\nu}\right)"),
        ([*_CLASSES, r"t_k \in \mathbb{R} \quad (k = 1, \dots, K)", r"\sum_k t_k = 1"], r"\sum_k t_k \log \frac{e^{z_k}}{\sum_{j=1}^{K} e^{z_j}}", r"= \sum_k t_k z_k - \log \sum_{j=1}^{K} e^{z_j}"),
    ],
    "exponential families": [
        ([r"k \in \mathbb{N}_0", r"\lambda > 0"], r"\frac{\lambda^k e^{-\lambda}}{k!}", r"= \frac{1}{k!} \exp(k \ln\lambda - \lambda)"),
        (_NORMAL, _GAUSSIAN.replace("x_n", "x"), r"= \frac{1}{\sqrt{2\pi}} \exp\left(\frac{\mu}{\sigma^2} x - \frac{1}{2\sigma^2} x^2 - \frac{\mu^2}{2\sigma^2} - \ln\sigma\right)"),
        ([r"n \in \mathbb{N}", r"k \in \{0, \dots, n\}", "0 < p < 1"], r"\binom{n}{k} p^k (1-p)^{n-k}", r"= \binom{n}{k} \exp\left(k \ln\frac{p}{1-p} + n \ln(1-p)\right)"),
        ([r"k \in \mathbb{N}", "0 < p < 1"], r"p (1-p)^{k-1}", r"= \exp\left(k \ln(1-p) + \ln\frac{p}{1-p}\right)"),
        (["x, a, b > 0"], r"\frac{b^a}{\Gamma(a)} x^{-a-1} e^{-b/x}", r"= \exp\left\{-(a+1) \ln x - \frac{b}{x} + a \ln b - \ln\Gamma(a)\right\}"),
        ([r"x, \sigma > 0"], r"\frac{x}{\sigma^2} e^{-x^2/(2\sigma^2)}", r"= x \exp\left(-\frac{1}{2\sigma^2} x^2 - 2 \ln\sigma\right)"),
        ([r"K \in \mathbb{N}", r"p_k, a_k > 0 \quad (k = 1, \dots, K)"], r"\prod_{k=1}^{K} p_k^{a_k - 1}", r"= \exp\left(\sum_{k=1}^{K} a_k \ln p_k - \sum_{k=1}^{K} \ln p_k\right)"),
        ([r"x \in \{0, 1\}", r"0 < \mu < 1"], r"\mu^x (1-\mu)^{1-x}", r"= \exp\left[x \log\left(\frac{\mu}{1-\mu}\right) + \log(1-\mu)\right]"),
        ([r"k \in \mathbb{N}_0", r"r \in \mathbb{N}", "0 < p < 1"], r"\binom{k+r-1}{k} (1-p)^r p^k", r"= \binom{k+r-1}{k} \exp\{k \log p + r \log(1-p)\}"),
        ([r"x, \mu, \lambda > 0"], r"\sqrt{\frac{\lambda}{2\pi x^3}} \exp\left(-\frac{\lambda (x-\mu)^2}{2\mu^2 x}\right)", r"= \frac{1}{\sqrt{2\pi x^3}} \exp\left(-\frac{\lambda}{2\mu^2} x - \frac{\lambda}{2x} + \frac{\lambda}{\mu} + \frac{1}{2} \log\lambda\right)"),
        ([r"y, \mu \in \mathbb{R}", r"\sigma > 0"], r"\frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(y-\mu)^2}{2\sigma^2}\right)", r"= \exp\left[\frac{y\mu - \mu^2/2}{\sigma^2} - \frac{1}{2} \left(\frac{y^2}{\sigma^2} + \log(2\pi\sigma^2)\right)\right]"),
        ([r"x, \theta, c > 0"], r"\frac{\theta c^\theta}{x^{\theta+1}}", r"= \frac{1}{x} \exp\left(-\theta \log x + \log\theta + \theta \log c\right)"),
        ([r"x, k > 0"], r"\frac{1}{2^{k/2} \Gamma(k/2)} x^{k/2-1} e^{-x/2}", r"= e^{-x/2} \exp\left\{\left(\frac{k}{2} - 1\right) \ln x - \frac{k}{2} \ln 2 - \ln\Gamma(k/2)\right\}"),
        ([r"\eta \in \mathbb{R}", r"define: \mu = \frac{e^\eta}{1 + e^\eta}"], r"-\log(1-\mu)", r"= \log(1 + e^\eta)"),
        (_VECTORS, _bold(r"\left|@A\right|^{1/2} \exp\left(-\frac{1}{2} (@x - @m)^\top @A (@x - @m)\right)"), _bold(r"= \exp\left(@m^\top @A @x - \frac{1}{2} \operatorname{tr}(@A @x @x^\top) - \frac{1}{2} @m^\top @A @m + \frac{1}{2} \log|@A|\right)")),
        ([r"y \in \{0, 1\}", r"\eta \in \mathbb{R}"], r"\left(\frac{1}{1 + e^{-\eta}}\right)^y \left(1 - \frac{1}{1 + e^{-\eta}}\right)^{1-y}", r"= \exp(y \eta - \log(1 + e^\eta))"),
        ([r"x, \mu \in \mathbb{R}", r"\sigma > 0", r"define: \eta_1 = \frac{\mu}{\sigma^2}", r"define: \eta_2 = -\frac{1}{2\sigma^2}"], r"\frac{\mu^2}{2\sigma^2} + \log\sigma", r"= -\frac{\eta_1^2}{4\eta_2} - \frac{1}{2} \log(-2\eta_2)"),
        ([r"x, \alpha, \lambda > 0"], r"\frac{\alpha}{\lambda} \left(\frac{x}{\lambda}\right)^{\alpha-1} e^{-(x/\lambda)^\alpha}", r"= \alpha x^{\alpha-1} \exp\left(-\lambda^{-\alpha} x^\alpha - \alpha \log\lambda\right)"),
        ([r"x, \mu \in \mathbb{R}", r"\kappa > 0"], r"\frac{1}{2\pi I_0(\kappa)} e^{\kappa \cos(x - \mu)}", r"= \frac{1}{2\pi} \exp(\kappa \cos\mu \cos x + \kappa \sin\mu \sin x - \log I_0(\kappa))"),
    ],
    "quadratic forms": [
        (_VECTORS, _bold(r"(@x - @m)^\top @A (@x - @m)"), _bold(r"= @x^\top @A @x - 2 @m^\top @A @x + @m^\top @A @m")),
        (_VECTORS, _bold(r"\|@y - @X@w\|^2"), _bold(r"= @y^T @y - 2 @w^T @X^T @y + @w^T @X^T @X @w")),
        (_VECTORS, _bold(r"\|@y - @X@w\|^2 + \lambda \|@w\|^2"), _bold(r"= @w^\top (@X^\top @X + \lambda @I) @w - 2 @y^\top @X @w + @y^\top @y")),
        (_VECTORS, _bold(r"\frac{1}{2} @x^\top @A @x - @b^\top @x"), _bold(r"= \frac{1}{2} (@x - @A^{-1}@b)^\top @A (@x - @A^{-1}@b) - \frac{1}{2} @b^\top @A^{-1} @b")),
        (_VECTORS, _bold(r"(@x - @m)^\top @A (@x - @m) + (@x - @b)^\top @S (@x - @b)"), _bold(r"= @x^\top (@A + @S) @x - 2 @x^\top (@A@m + @S@b) + @m^\top @A @m + @b^\top @S @b")),
        ([*_NORMAL, r"define: m = \frac{1}{N} \sum_n x_n"], r"\sum_n (x_n - m)^2", r"= \sum_n x_n^2 - N m^2"),
        ([*_NORMAL, r"define: m = \frac{1}{N} \sum_n x_n"], r"\sum_n (x_n - \mu)^2", r"= \sum_n (x_n - m)^2 + N (m - \mu)^2"),
        (_REALS, r"a (x - y)^2 + c (x - t)^2", r"= (a+c) \left(x - \frac{a y + c t}{a+c}\right)^2 + \frac{a c}{a+c} (y-t)^2"),
        ([r"X, Y \colon \Omega \to \mathbb{R}"], r"\operatorname{var}[X + Y]", r"= \operatorname{var}[X] + \operatorname{var}[Y] + 2 \operatorname{cov}[X, Y]"),
        (_MEANS, r"\sum_n (x_n - \bar{x})(y_n - \bar{y})", r"= \sum_n x_n y_n - N \bar{x} \bar{y}"),
        (_POINTS, r"\sum_n (y_n - \beta x_n)^2", r"= \sum_n y_n^2 - 2\beta \sum_n x_n y_n + \beta^2 \sum_n x_n^2"),
        (_ESTIMATOR, r"\mathbb{E}[(T - \theta)^2]", r"= \operatorname{var}[T] + (\mathbb{E}[T] - \theta)^2"),
        (_VECTORS, _bold(r"\|@x - @m\|^2 - \|@x - @b\|^2"), _bold(r"= 2 (@b - @m)^\top @x + \|@m\|^2 - \|@b\|^2")),
        (_VECTORS, _bold(r"-\frac{1}{2} (@x - @m)^T @S^{-1} (@x - @m) + \frac{1}{2} (@x - @b)^T @S^{-1} (@x - @b)"), _bold(r"= @x^T @S^{-1} (@m - @b) - \frac{1}{2} (@m + @b)^T @S^{-1} (@m - @b)")),
        (_ROWS, _bold(r"\sum_n (@v_n - @m)^\top @A (@v_n - @m)"), _bold(r"= \operatorname{tr}\left(@A \sum_n (@v_n - @m)(@v_n - @m)^\top\right)")),
        (_ROWS, _bold(r"\sum_n (t_n - @w^\top @v_n)^2"), _bold(r"= \sum_n t_n^2 - 2 @w^\top \sum_n t_n @v_n + @w^\top \left(\sum_n @v_n @v_n^\top\right) @w")),
        ([r"x, \theta, \mu \in \mathbb{R}", r"\sigma, \tau > 0"], r"\frac{(x - \theta)^2}{\sigma^2} + \frac{(\theta - \mu)^2}{\tau^2}", r"= \theta^2 \left(\frac{1}{\sigma^2} + \frac{1}{\tau^2}\right) - 2\theta \left(\frac{x}{\sigma^2} + \frac{\mu}{\tau^2}\right) + \frac{x^2}{\sigma^2} + \frac{\mu^2}{\tau^2}"),
        (_PAIR, r"\operatorname{var}[a X + b Y]", r"= a^2 \operatorname{var}[X] + b^2 \operatorname{var}[Y] + 2 a b \operatorname{cov}[X, Y]"),
        (_PAIR, r"\operatorname{cov}[X + Y, X - Y]", r"= \operatorname{var}[X] - \operatorname{var}[Y]"),
        ([*_VECTORS, _bold(r"@X^T @X \succ 0"), _bold(r"define: @H = @X (@X^T @X)^{-1} @X^T")], _bold(r"(@y - @H@y)^T (@y - @H@y)"), _bold(r"= @y^T (@I - @H) @y")),
        ([*_VECTORS, r"\mathbf{B} \in \mathbb{R}^{N \times D}"], _bold(r"\operatorname{tr}\left[(@X - \mathbf{B})^T (@X - \mathbf{B})\right]"), _bold(r"= \operatorname{tr}(@X^T @X) - 2 \operatorname{tr}(@X^T \mathbf{B}) + \operatorname{tr}(\mathbf{B}^T \mathbf{B})")),
        ([r"x, y, a, b, c \in \mathbb{R}"], r"\begin{pmatrix} x & y \end{pmatrix} \begin{pmatrix} a & b \\ b & c \end{pmatrix} \begin{pmatrix} x \\ y \end{pmatrix}", r"= a x^2 + 2 b x y + c y^2"),
        ([r"x, y \in \mathbb{R}", r"-1 < \rho < 1"], r"\frac{x^2 - 2\rho x y + y^2}{1 - \rho^2}", r"= x^2 + \frac{(y - \rho x)^2}{1 - \rho^2}"),
        (_SAMPLE, r"\frac{1}{2N} \sum_{i=1}^{N} \sum_{j=1}^{N} (x_i - x_j)^2", r"= \sum_{i=1}^{N} x_i^2 - \frac{1}{N} \left(\sum_{i=1}^{N} x_i\right)^2"),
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
        (["0 < p < 1"], r"\frac{d}{dp} \left[-p \ln p - (1-p) \ln(1-p)\right]", r"= \ln\frac{1-p}{p}"),
        (_NORMAL, r"\frac{\partial}{\partial \mu} \left(-\frac{1}{2\sigma^2} \sum_n (x_n-\mu)^2\right)", r"= \frac{1}{\sigma^2} \left(\sum_n x_n - N\mu\right)"),
        (_NORMAL, r"\frac{\partial}{\partial \sigma^2} \left(-\frac{N}{2} \ln\sigma^2 - \frac{1}{2\sigma^2} \sum_n (x_n-\mu)^2\right)", r"= -\frac{N}{2\sigma^2} + \frac{1}{2\sigma^4} \sum_n (x_n-\mu)^2"),
        (_VECTORS, _bold(r"\nabla_{@w} \|@y - @X@w\|^2"), _bold(r"= 2 @X^\top @X @w - 2 @X^\top @y")),
        (_VECTORS, _bold(r"\nabla_{@w} \ln(1 + \exp(@w^\top @x))"), _bold(r"= \frac{1}{1 + \exp(-@w^\top @x)} @x")),
        ([r"K \in \mathbb{N}", r"z_k \in \mathbb{R} \quad (k = 1, \dots, K)", r"i \in \{1, \dots, K\}"], r"\frac{\partial}{\partial z_i} \ln \sum_k e^{z_k}", r"= \frac{e^{z_i}}{\sum_k e^{z_k}}"),
        ([r"k, n \in \mathbb{N}", r"0 < \theta < 1"], r"\frac{d}{d\theta} \left[k \log\theta + (n-k) \log(1-\theta)\right]", r"= \frac{k - n\theta}{\theta(1-\theta)}"),
        ([r"x \in \{0, 1\}", "0 < p < 1"], r"\frac{\partial^2}{\partial p^2} \left[x \log p + (1-x) \log(1-p)\right]", r"= -\frac{x}{p^2} - \frac{1-x}{(1-p)^2}"),
        (_POINTS, r"\frac{\partial}{\partial \beta} \sum_n (y_n - \alpha - \beta x_n)^2", r"= -2 \sum_n x_n (y_n - \alpha - \beta x_n)"),
        (_NORMAL, r"\frac{\partial}{\partial \sigma} \left(-N \log\sigma - \frac{1}{2\sigma^2} \sum_n (x_n-\mu)^2\right)", r"= -\frac{N}{\sigma} + \frac{1}{\sigma^3} \sum_n (x_n-\mu)^2"),
        (_VECTORS, _bold(r"\nabla_{@w} \left[(@y - @X@w)^T (@y - @X@w) + \lambda @w^T @w\right]"), _bold(r"= -2 @X^T (@y - @X@w) + 2\lambda @w")),
        (_ROWS, _bold(r"\nabla_{@w} \sum_n \left[t_n @w^\top @v_n - \log(1 + e^{@w^\top @v_n})\right]"), _bold(r"= \sum_n \left(t_n - \frac{e^{@w^\top @v_n}}{1 + e^{@w^\top @v_n}}\right) @v_n")),
        (_VECTORS, _bold(r"\frac{\partial}{\partial @A} \left[\frac{N}{2} \log|@A| - \frac{1}{2} \operatorname{tr}(@S @A)\right]"), _bold(r"= \frac{N}{2} @A^{-1} - \frac{1}{2} @S")),
        (_SIGMOID, r"\frac{\partial}{\partial w} \left[-y \log s(w x) - (1-y) \log(1 - s(w x))\right]", r"= (s(w x) - y) x"),
        ([*_CLASSES, r"define: p_k = \frac{e^{z_k}}{\sum_{j=1}^{K} e^{z_j}}"], r"\frac{\partial p_i}{\partial z_i}", r"= p_i (1 - p_i)"),
        ([r"t \in \mathbb{R}", r"\lambda > 0"], r"\frac{d^2}{dt^2} e^{\lambda(e^t - 1)}", r"= \lambda e^t (1 + \lambda e^t) e^{\lambda(e^t - 1)}"),
        ([*_SAMPLE, "a, b > 0"], r"\frac{\partial}{\partial a} \left[N a \log b - N \log\Gamma(a) + (a-1) \sum_n \log x_n\right]", r"= N \log b - N \psi(a) + \sum_n \log x_n"),
        (_REALS, r"\frac{d}{dx} \tanh x", r"= \frac{4}{(e^x + e^{-x})^2}"),
        (["-1 < x < 1"], r"\frac{d}{dx} \tan x", r"= \frac{1}{\cos^2 x}"),
        (_REALS, r"\frac{d^2}{dx^2} \log(1 + e^x)", r"= \frac{e^x}{(1 + e^x)^2}"),
        (_REALS, r"\frac{d}{dx} \ln\left(x + \sqrt{x^2 + 1}\right)", r"= \frac{1}{\sqrt{x^2 + 1}}"),
        ([r"x, \mu \in \mathbb{R}", r"\sigma > 0", r"define: f(x) = \frac{1}{\sqrt{2\pi}\sigma} e^{-(x-\mu)^2/(2\sigma^2)}"], r"f''(x)", r"= \left(\frac{(x-\mu)^2}{\sigma^4} - \frac{1}{\sigma^2}\right) f(x)"),
        (_ROWS, _bold(r"\frac{\partial}{\partial @m} \sum_n (@v_n - @m)^T @S^{-1} (@v_n - @m)"), _bold(r"= -2 @S^{-1} \left(\sum_n @v_n - N @m\right)")),
        ([*_VECTORS, _bold(r"@x^T @x > 0")], _bold(r"\nabla_{@x} \frac{@x^T @A @x}{@x^T @x}"), _bold(r"= \frac{2}{@x^T @x} \left(@A @x - \frac{@x^T @A @x}{@x^T @x} @x\right)")),
        ([*_VECTORS, _bold(r"\|@x\| > 0")], _bold(r"\nabla_{@x} \|@x\|"), _bold(r"= \frac{@x}{\|@x\|}")),
        ([r"k, n \in \mathbb{N}", "0 < p < 1"], r"\frac{d}{dp} p^k (1-p)^{n-k}", r"= p^{k-1} (1-p)^{n-k-1} (k - n p)"),
    ],
}  # fmt: skip
