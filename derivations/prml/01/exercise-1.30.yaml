title: 二つのガウス分布のあいだの KL ダイバージェンス
section: 1.6
exercise: 1.30
problem: $p(x) = \mathcal{N}(x | \mu, \sigma^2)$ と $q(x) = \mathcal{N}(x | m, s^2)$ について、$\mathrm{KL}(p \| q)$ を計算する。
uses: [1.46, 1.48]
let:
  - x \in \mathbb{R}
  - math: \mu, m \in \mathbb{R}
    note: 二つの平均
  - math: \sigma, s > 0
    note: 二つの標準偏差
show:
  - \mathrm{KL}(p \| q) = \ln\frac{s}{\sigma} + \frac{\sigma^2 + (\mu - m)^2}{2 s^2} - \frac{1}{2}
body:
  - define: p(x) = \mathcal{N}(x | \mu, \sigma^2)
  - define: q(x) = \mathcal{N}(x | m, s^2)
  - text: 密度の比の対数は $x$ の二次式なので、必要なのは $p$ のもとでの二次までのモーメントだけである。先に、$m$ からのずれの二乗の平均を求めておく。
  - derive:
      - \int_{-\infty}^{\infty} p(x) (x - m)^2 \,\mathrm{d}x
      - math: = \int_{-\infty}^{\infty} p(x) \left\{ (x - \mu)^2 + 2 (\mu - m)(x - \mu) + (\mu - m)^2 \right\} \,\mathrm{d}x
        why: $x - m = (x - \mu) + (\mu - m)$ と分けて展開する。
      - math: = \sigma^2 + (\mu - m)^2
        why: 三つの項に、順に式 (1.51)、(1.49)、(1.48) を使う。
        label: shifted
  - derive:
      - \mathrm{KL}(p \| q)
      - math: = -\int_{-\infty}^{\infty} p(x) \ln\frac{q(x)}{p(x)} \,\mathrm{d}x
        why: 定義 (1.113)。
      - math: = \int_{-\infty}^{\infty} p(x) \left\{ \ln\frac{s}{\sigma} + \frac{(x - m)^2}{2 s^2} - \frac{(x - \mu)^2}{2\sigma^2} \right\} \,\mathrm{d}x
        by: 1.46
        why: 対数の中の $2\pi$ は約分される。
      - math: = \ln\frac{s}{\sigma} + \frac{1}{2 s^2} \int_{-\infty}^{\infty} p(x) (x - m)^2 \,\mathrm{d}x - \frac{1}{2\sigma^2} \int_{-\infty}^{\infty} p(x) (x - \mu)^2 \,\mathrm{d}x
        by: 1.48
      - math: = \ln\frac{s}{\sigma} + \frac{\sigma^2 + (\mu - m)^2}{2 s^2} - \frac{1}{2}
        by: shifted
        why: 最後の積分は分散 $\sigma^2$ である。
  - plot:
      - \ln s + \frac{1}{2 s^2} - \frac{1}{2}
      - -\ln s + \frac{s^2}{2} - \frac{1}{2}
    over: 0.3 < s < 3
    caption: 平均が等しく $\sigma = 1$ のときの、$\mathrm{KL}(p \| q)$（一つ目）と $\mathrm{KL}(q \| p)$（二つ目）。
  - text: 二つの分布が一致すれば $0$ になり、平均の差の二乗とともに増える。$p$ と $q$ を入れ替えると、一般には値が変わる。
