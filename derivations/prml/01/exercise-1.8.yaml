title: ガウス分布の平均と分散
section: 1.2
exercise: 1.8
problem: ガウス分布 (1.46) の平均を置換積分で、二次のモーメントを正規化条件の微分で求め、分散が $\sigma^2$ であることを示す。
uses: [1.46, 1.48]
let:
  - \mu \in \mathbb{R}
  - \sigma > 0
  - math: x \sim \mathcal{N}(\mu, \sigma^2)
    note: ガウス分布に従う確率変数
show:
  - \mathbb{E}[x] = \mu
  - \mathbb{E}[x^2] = \mu^2 + \sigma^2
  - \operatorname{var}[x] = \sigma^2
body:
  - heading: 平均
  - text: 密度は $\mu$ を中心に左右対称である。中心からのずれ $y = x - \mu$ で書けば、ずれの寄与が左右で打ち消し合う。
  - derive:
      - \mathbb{E}[x]
      - math: = \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) x \,\mathrm{d}x
        why: 期待値の定義。
      - math: = \int_{-\infty}^{\infty} \mathcal{N}(y | 0, \sigma^2) (y + \mu) \,\mathrm{d}y
        why: $y = x - \mu$ と置換する。
      - = \int_{-\infty}^{\infty} \mathcal{N}(y | 0, \sigma^2) y \,\mathrm{d}y + \mu \int_{-\infty}^{\infty} \mathcal{N}(y | 0, \sigma^2) \,\mathrm{d}y
      - math: = \mu \int_{-\infty}^{\infty} \mathcal{N}(y | 0, \sigma^2) \,\mathrm{d}y
        why: 第 1 項は奇関数の積分で、収束するので $0$。
      - math: = \mu
        by: 1.48
        tag: 1.49
  - heading: 二次のモーメント
  - text: 密度を $\sigma^2$ で微分すると、指数から $(x-\mu)^2$ が降りてくる。そこで、どんな $\sigma^2$ でも成り立つ正規化条件の両辺を微分する。
  - conclude: \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x = 1
    by: 1.48
    tag: 1.127
  - derive:
      - 0
      - math: = \frac{\partial}{\partial \sigma^2} \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x
        by: 1.127
        why: 定数 $1$ の微分は $0$。
      - math: = \int_{-\infty}^{\infty} \frac{\partial}{\partial \sigma^2} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x
        why: 微分を積分の中へ入れる。
      - math: = \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \left\{ -\frac{1}{2\sigma^2} + \frac{(x-\mu)^2}{2\sigma^4} \right\} \,\mathrm{d}x
        by: 1.46
        why: 積の微分。第 1 項は前の係数から、第 2 項は指数から出る。
      - math: = -\frac{1}{2\sigma^2} + \frac{1}{2\sigma^4} \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) (x-\mu)^2 \,\mathrm{d}x
        by: 1.127
      - math: = -\frac{1}{2\sigma^2} + \frac{1}{2\sigma^4} \mathbb{E}[(x-\mu)^2]
        label: derivative
  - conclude: \mathbb{E}[(x-\mu)^2] = \sigma^2
    by: derivative
    why: $2\sigma^4$ を掛けて移項する。
    label: central
  - derive:
      - \mathbb{E}[x^2]
      - math: = \mathbb{E}[(x-\mu)^2 + 2\mu x - \mu^2]
        why: $(x-\mu)^2$ を作り、差を補う。
      - math: = \mathbb{E}[(x-\mu)^2] + 2\mu \mathbb{E}[x] - \mu^2
        why: 期待値は線形。
      - math: = \sigma^2 + 2\mu^2 - \mu^2
        by: [central, 1.49]
      - math: = \mu^2 + \sigma^2
        tag: 1.50
  - heading: 分散
  - derive:
      - \operatorname{var}[x]
      - math: = \mathbb{E}[x^2] - \mathbb{E}[x]^2
        why: 演習 1.5 の公式。
      - math: = (\mu^2 + \sigma^2) - \mu^2
        by: [1.49, 1.50]
      - math: = \sigma^2
        tag: 1.51
  - text: パラメータ $\mu$ と $\sigma^2$ が、その名のとおり平均と分散であることが確かめられた。
