title: ベルヌーイ分布
section: 2.1
let:
  - x \in \{0, 1\}
  - math: 0 < \mu < 1
    note: 表が出る確率
body:
  - define: \operatorname{Bern}(x | \mu) = \mu^x (1-\mu)^{1-x}
    tag: 2.196
  - define: \sigma(t) = \frac{1}{1+\exp(-t)}
  - plot:
      - \sigma(t)
      - \sigma(2t)
    over: -4 < t < 4
    caption: シグモイド関数。
