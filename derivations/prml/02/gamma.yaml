title: ガンマ分布
section: 2.3.6
let:
  - \lambda > 0
  - math: a > 0
    note: 形を決めるパラメータ
  - math: b > 0
    note: 尺度の逆数
body:
  - text: ガンマ分布は正の実数上の分布で、ガウス分布の精度 $\lambda = 1/\sigma^2$ の共役事前分布になる。
  - define: \operatorname{Gam}(\lambda | a, b) = \frac{1}{\Gamma(a)} b^{a} \lambda^{a-1} \exp(-b \lambda)
    tag: 2.146
  - plot:
      - \operatorname{Gam}(\lambda | 0.5, 0.5)
      - \operatorname{Gam}(\lambda | 1, 1)
      - \operatorname{Gam}(\lambda | 4, 6)
    over: 0 < \lambda < 2.5
    y: 0, 2
    caption: $a < 1$ では原点の近くでいくらでも大きくなり、$a = 1$ では指数分布、$a > 1$ では山が一つできる。
