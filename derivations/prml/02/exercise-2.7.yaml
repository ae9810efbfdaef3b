title: 事後平均は事前平均と最尤推定値のあいだにある
section: 2.1.1
exercise: 2.7
problem: ベータ事前分布のもとで $x = 1$ を $m$ 回、$x = 0$ を $l$ 回観測した。$\mu$ の事後平均が、事前平均と最尤推定値の重み付き平均になることを示す。事前平均の重みを $\lambda$ とする。
uses: [2.13, 2.20]
let:
  - math: a, b > 0
    note: 事前分布のパラメータ
  - math: m, l \in \mathbb{N}_0
    note: $x = 1$ と $x = 0$ の回数
  - m + l \ge 1
show:
  - \int_0^1 \mu \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu = \lambda \frac{a}{a+b} + (1-\lambda) \frac{m}{m+l}
  - \lambda > 0
  - \lambda < 1
body:
  - text: 事後分布は式 (2.18) の $\operatorname{Beta}(\mu | m+a, l+b)$ である。事前平均は式 (2.15) の $a/(a+b)$、最尤推定値は式 (2.8) の $m/(m+l)$ だった。事後平均の分子を $a$ と $m$ に分け、それぞれからこの二つの分数を作る。
  - derive:
      - \int_0^1 \mu \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu
      - math: = \frac{m+a}{m+a+l+b}
        by: 2.20
      - math: = \frac{a}{m+a+l+b} + \frac{m}{m+a+l+b}
        why: 事前分布から来た部分と、データから来た部分に分ける。
      - math: = \frac{a+b}{m+a+l+b} \cdot \frac{a}{a+b} + \frac{m+l}{m+a+l+b} \cdot \frac{m}{m+l}
        why: 第 1 項は $a+b$ を、第 2 項は $m+l$ を掛けて割る。
        label: split
  - text: 二つの係数は足すと $1$ になる。前のほうを $\lambda$ とおく。
  - define: \lambda = \frac{a+b}{m+a+l+b}
    label: weight
  - derive:
      - \int_0^1 \mu \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu
      - math: = \lambda \frac{a}{a+b} + (1-\lambda) \frac{m}{m+l}
        by: [split, weight]
  - text: $\lambda$ が $0$ と $1$ のあいだにあることを確かめる。
  - derive:
      - \lambda
      - math: '> 0'
        by: weight
        why: 分母も分子も正。
  - derive:
      - \lambda
      - math: = 1 - \frac{m+l}{m+a+l+b}
        by: weight
      - math: < 1
        why: 観測は 1 回以上ある。
  - plot:
      - \frac{2}{2+N}
      - \frac{20}{20+N}
    over: 0 < N < 100
    caption: 観測の回数 $N = m + l$ と事前平均の重み $\lambda$。$a + b = 2$ の場合と $a + b = 20$ の場合。
  - text: 事後平均は、事前平均と最尤推定値を結ぶ線分の上にある。重みの比は $a+b$ 対 $m+l$ なので、事前分布は $a+b$ 回ぶんの観測と同じ重みをもつ。データが増えるほど $\lambda$ は $0$ に近づき、事後平均は最尤推定値に寄っていく。
