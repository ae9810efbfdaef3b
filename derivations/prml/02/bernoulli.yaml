title: ベルヌーイ分布
section: 2.1
let:
  - math: x \in \{0, 1\}
    note: 硬貨の表を $1$、裏を $0$ とする
  - math: 0 \le \mu \le 1
    note: $x = 1$ となる確率
body:
  - text: 二つの値しかとらない変数の分布は、$x = 1$ となる確率 $\mu$ だけで決まる。場合分けをせず一つの式に書いたものが**ベルヌーイ分布**である。
  - define: \operatorname{Bern}(x | \mu) = \mu^{x} (1-\mu)^{1-x}
    tag: 2.2
  - text: 指数の $x$ と $1-x$ は、二つの因子の一方だけを残すスイッチの役をする。$\mu$ が $0$ や $1$ のときのために、$0^0 = 1$ と約束しておく。
  - derive:
      - \operatorname{Bern}(1 | \mu)
      - math: = \mu^{1} (1-\mu)^{0}
        by: 2.2
      - math: = \mu
        tag: 2.1
  - derive:
      - \operatorname{Bern}(0 | \mu)
      - math: = \mu^{0} (1-\mu)^{1}
        by: 2.2
      - = 1 - \mu
  - text: 平均、分散、エントロピーは演習 2.1 で求める。
