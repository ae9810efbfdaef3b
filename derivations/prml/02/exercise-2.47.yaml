title: 自由度が大きいと t 分布はガウス分布に近づく
section: 2.3.7
exercise: 2.47
problem: t 分布 (2.159) が、$\nu \to \infty$ でガウス分布になることを示す。
uses: [1.46, 2.159]
let:
  - x, \mu \in \mathbb{R}
  - \lambda > 0
show:
  - \lim_{\nu \to \infty} \operatorname{St}(x | \mu, \lambda, \nu) = \mathcal{N}(x | \mu, \lambda^{-1})
body:
  - text: $x$ に依存するのは角括弧のべきだけである。これを指数関数に直し、$\epsilon$ が小さいとき $\ln(1+\epsilon)$ がほぼ $\epsilon$ であることを使う。
  - derive:
      - \lim_{\nu \to \infty} \left[ 1 + \frac{\lambda (x-\mu)^2}{\nu} \right]^{-\nu/2-1/2}
      - = \lim_{\nu \to \infty} \exp\left\{ -\frac{\nu+1}{2} \ln\left( 1 + \frac{\lambda (x-\mu)^2}{\nu} \right) \right\}
      - math: = \lim_{\nu \to \infty} \exp\left\{ -\frac{\nu+1}{2} \cdot \frac{\lambda (x-\mu)^2}{\nu} \right\}
        why: 対数の 2 次以降の項は、$\nu$ を掛けても $0$ に向かう。
      - math: = \exp\left\{ -\frac{\lambda}{2} (x-\mu)^2 \right\}
        label: kernel
  - text: 形がガウス分布と同じだと分かった。係数の極限も確かめておく。
  - derive:
      - \lim_{\nu \to \infty} \frac{\Gamma(\nu/2 + 1/2)}{\Gamma(\nu/2)} \left( \frac{\lambda}{\pi\nu} \right)^{1/2}
      - math: = \lim_{\nu \to \infty} \left( \frac{\nu}{2} \right)^{1/2} \left( \frac{\lambda}{\pi\nu} \right)^{1/2}
        why: $z$ が大きいと、$\Gamma(z+s)/\Gamma(z)$ と $z^s$ の比は $1$ に近づく。
      - math: = \left( \frac{\lambda}{2\pi} \right)^{1/2}
        label: factor
  - derive:
      - \lim_{\nu \to \infty} \operatorname{St}(x | \mu, \lambda, \nu)
      - math: = \left( \frac{\lambda}{2\pi} \right)^{1/2} \exp\left\{ -\frac{\lambda}{2} (x-\mu)^2 \right\}
        by: [2.159, factor, kernel]
      - math: = \mathcal{N}(x | \mu, \lambda^{-1})
        by: 1.46
  - text: 極限は平均 $\mu$、精度 $\lambda$ のガウス分布である。式 (2.160) でいえば、混ぜる比 $\eta$ が $1$ に集中して、混合でなくなる。
