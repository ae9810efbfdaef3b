title: 離散変数のエントロピーは状態数の対数を超えない
section: 1.6
exercise: 1.29
problem: $M$ 個の状態をとる離散変数のエントロピーが $\ln M$ 以下であることを、イェンセンの不等式 (1.115) で示す。
let:
  - math: M \in \mathbb{N}
    note: 状態の数
  - x \in \{1, \dots, M\}
  - math: p(x) \text{ density}
    note: 各状態の確率
show:
  - \mathrm{H}[x] \le \ln M
body:
  - text: エントロピーは $\ln(1/p(x))$ の平均である。対数は上に凸なので、イェンセンの不等式により「対数の平均」は「平均の対数」を超えない。
  - derive:
      - \mathrm{H}[x]
      - math: = -\sum_{x=1}^{M} p(x) \ln p(x)
        why: エントロピーの定義 (1.98)。
      - = \sum_{x=1}^{M} p(x) \ln \frac{1}{p(x)}
      - math: \le \ln\left( \sum_{x=1}^{M} p(x) \frac{1}{p(x)} \right)
        why: 重みを $p(x)$、点を $1/p(x)$ として、イェンセンの不等式を使う。
      - math: = \ln M
        why: $1$ を $M$ 個足す。
  - text: 一様分布では、等号が成り立つ。
  - derive:
      - -\sum_{x=1}^{M} \frac{1}{M} \ln \frac{1}{M}
      - = \ln M
  - plot:
      - -\mu \ln\mu - (1-\mu) \ln(1-\mu)
      - \ln 2
    over: 0 < \mu < 1
    caption: 確率が $\mu$ と $1 - \mu$ の二状態のエントロピー。$\mu = 1/2$ で上界 $\ln 2$ に届く。
  - text: エントロピーは一様分布で最大になる。確率 $0$ の状態があるときは、それを除いた $M'$ 個の状態に同じ議論を使えば、$\mathrm{H}[x] \le \ln M' < \ln M$ となる。
