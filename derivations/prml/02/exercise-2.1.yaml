title: ベルヌーイ分布の平均、分散、エントロピー
section: 2.1
exercise: 2.1
problem: ベルヌーイ分布 (2.2) の確率の和が $1$ であることを確かめ、平均、分散、エントロピーを求める。
uses: [2.2]
let:
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率。両端については最後に述べる。
  - x \sim \operatorname{Bern}(\mu)
show:
  - \sum_{x=0}^{1} \operatorname{Bern}(x | \mu) = 1
  - \mathbb{E}[x] = \mu
  - \operatorname{var}[x] = \mu(1-\mu)
  - \mathrm{H}[x] = -\mu \ln\mu - (1-\mu) \ln(1-\mu)
body:
  - text: $x$ は $0$ と $1$ しかとらないので、どの和も二つの項を書き出せば計算できる。
  - heading: 正規化
  - derive:
      - \sum_{x=0}^{1} \operatorname{Bern}(x | \mu)
      - = \operatorname{Bern}(0 | \mu) + \operatorname{Bern}(1 | \mu)
      - math: = \mu^{0} (1-\mu)^{1} + \mu^{1} (1-\mu)^{0}
        by: 2.2
      - = (1-\mu) + \mu
      - math: = 1
        tag: 2.257
  - heading: 平均
  - derive:
      - \mathbb{E}[x]
      - math: = \sum_{x=0}^{1} x \operatorname{Bern}(x | \mu)
        why: 期待値は、値に確率を掛けて足したもの。
      - math: = 0 \cdot (1-\mu) + 1 \cdot \mu
        by: 2.2
      - math: = \mu
        tag: 2.258
  - heading: 分散
  - derive:
      - \operatorname{var}[x]
      - math: = \mathbb{E}\left[(x - \mathbb{E}[x])^2\right]
        why: 分散の定義。
      - math: = \mathbb{E}\left[(x - \mu)^2\right]
        by: 2.258
      - = \sum_{x=0}^{1} (x - \mu)^2 \operatorname{Bern}(x | \mu)
      - math: = \mu^2 (1-\mu) + (1-\mu)^2 \mu
        by: 2.2
        why: $x = 0$ の項と $x = 1$ の項。
      - math: = \mu(1-\mu) \left\{ \mu + (1-\mu) \right\}
        why: 共通の因子でくくる。
      - math: = \mu(1-\mu)
        tag: 2.259
  - heading: エントロピー
  - derive:
      - \mathrm{H}[x]
      - math: = -\sum_{x=0}^{1} \operatorname{Bern}(x | \mu) \ln \operatorname{Bern}(x | \mu)
        why: エントロピーの定義。
      - = -\operatorname{Bern}(1 | \mu) \ln \operatorname{Bern}(1 | \mu) - \operatorname{Bern}(0 | \mu) \ln \operatorname{Bern}(0 | \mu)
      - math: = -\mu \ln\mu - (1-\mu) \ln(1-\mu)
        by: 2.2
        tag: 2.260
  - plot:
      - -\mu \ln\mu - (1-\mu) \ln(1-\mu)
      - \mu(1-\mu)
    over: 0 < \mu < 1
    caption: エントロピーも分散も、結果をいちばん予想しにくい $\mu = 1/2$ で最大になる。
  - text: これで、本文に結果だけが載っている次の二つの式も示せた。
  - conclude: \mathbb{E}[x] = \mu
    by: 2.258
    tag: 2.3
  - conclude: \operatorname{var}[x] = \mu(1-\mu)
    by: 2.259
    tag: 2.4
  - text: $\mu = 0$ や $\mu = 1$ では $x$ の値が確定し、分散もエントロピーも $0$ である。$0 \ln 0 = 0$ と約束すれば、上の式はこの場合にも成り立つ。
