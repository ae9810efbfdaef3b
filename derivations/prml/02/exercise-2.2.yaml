title: 値が ±1 のベルヌーイ分布
section: 2.1
exercise: 2.2
problem: 二つの値を $-1$ と $1$ にとると、ベルヌーイ分布は対称な形 (2.261) に書ける。この分布の確率の和が $1$ であることを確かめ、平均、分散、エントロピーを求める。
let:
  - math: -1 < \mu < 1
    note: 分布のパラメータ。両端については最後に述べる。
  - x \in \{-1, 1\}
show:
  - \sum_{x \in \{-1, 1\}} p(x | \mu) = 1
  - \sum_{x \in \{-1, 1\}} x \, p(x | \mu) = \mu
  - \sum_{x \in \{-1, 1\}} (x - \mu)^2 p(x | \mu) = 1 - \mu^2
  - -\sum_{x \in \{-1, 1\}} p(x | \mu) \ln p(x | \mu) = -\frac{1-\mu}{2} \ln\frac{1-\mu}{2} - \frac{1+\mu}{2} \ln\frac{1+\mu}{2}
body:
  - define: p(x | \mu) = \left(\frac{1-\mu}{2}\right)^{(1-x)/2} \left(\frac{1+\mu}{2}\right)^{(1+x)/2}
    tag: 2.261
  - text: 二つの指数は、一方が $1$ のとき他方が $0$ になる。まず二つの値の確率を求めておけば、あとは二項の和を計算するだけである。
  - derive:
      - p(-1 | \mu)
      - math: = \left(\frac{1-\mu}{2}\right)^{1} \left(\frac{1+\mu}{2}\right)^{0}
        by: 2.261
      - math: = \frac{1-\mu}{2}
        label: minus
  - derive:
      - p(1 | \mu)
      - math: = \left(\frac{1-\mu}{2}\right)^{0} \left(\frac{1+\mu}{2}\right)^{1}
        by: 2.261
      - math: = \frac{1+\mu}{2}
        label: plus
  - heading: 正規化
  - derive:
      - \sum_{x \in \{-1, 1\}} p(x | \mu)
      - math: = \frac{1-\mu}{2} + \frac{1+\mu}{2}
        by: [minus, plus]
      - = 1
  - heading: 平均
  - text: 平均 $\mathbb{E}[x]$ は、値に確率を掛けて足したものである。
  - derive:
      - \sum_{x \in \{-1, 1\}} x \, p(x | \mu)
      - math: = (-1) \cdot \frac{1-\mu}{2} + 1 \cdot \frac{1+\mu}{2}
        by: [minus, plus]
      - = \mu
  - heading: 分散
  - text: 分散 $\operatorname{var}[x]$ は、いま求めた平均 $\mu$ からのずれの二乗の平均である。
  - derive:
      - \sum_{x \in \{-1, 1\}} (x - \mu)^2 p(x | \mu)
      - math: = (1+\mu)^2 \frac{1-\mu}{2} + (1-\mu)^2 \frac{1+\mu}{2}
        by: [minus, plus]
        why: $(-1-\mu)^2 = (1+\mu)^2$ である。
      - math: = (1+\mu)(1-\mu) \left( \frac{1+\mu}{2} + \frac{1-\mu}{2} \right)
        why: 共通の因子でくくる。
      - = 1 - \mu^2
  - heading: エントロピー
  - text: エントロピー $\mathrm{H}[x]$ も、定義の和に二つの確率を代入すればよい。
  - derive:
      - -\sum_{x \in \{-1, 1\}} p(x | \mu) \ln p(x | \mu)
      - = -p(-1 | \mu) \ln p(-1 | \mu) - p(1 | \mu) \ln p(1 | \mu)
      - math: = -\frac{1-\mu}{2} \ln\frac{1-\mu}{2} - \frac{1+\mu}{2} \ln\frac{1+\mu}{2}
        by: [minus, plus]
  - plot:
      - -\frac{1-\mu}{2} \ln\frac{1-\mu}{2} - \frac{1+\mu}{2} \ln\frac{1+\mu}{2}
      - 1 - \mu^2
    over: -1 < \mu < 1
    caption: エントロピーと分散。どちらも $\mu = 0$ について左右対称である。
  - text: |
      平均は $\mu$、分散は $1-\mu^2$ である。エントロピーは確率だけで決まり、値の名前にはよらないので、式 (2.260) の $\mu$ を $(1+\mu)/2$ に置き換えたものになった。
      $\mu = \pm 1$ では $x$ の値が確定する。$0^0 = 1$、$0 \ln 0 = 0$ と約束すれば、同じ式がそのまま成り立つ。
