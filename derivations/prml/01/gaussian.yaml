title: 1 変数のガウス分布
section: 1.2
let:
  - x \in \mathbb{R}
  - math: \mu \in \mathbb{R}
    note: 平均
  - math: \sigma > 0
    note: 標準偏差
body:
  - text: ガウス分布（正規分布）は、平均 $\mu$ と分散 $\sigma^2$ の二つで決まる実数上の分布である。
  - define: \mathcal{N}(x | \mu, \sigma^2) = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2\sigma^2} (x-\mu)^2 \right\}
    tag: 1.46
  - text: 縦棒の右の二つ目に入るのは、標準偏差ではなく分散である。$\mu$ は山の位置を、$\sigma$ は山の幅を決める。
  - plot:
      - \mathcal{N}(x | 0, 1)
      - \mathcal{N}(x | 0, 4)
      - \mathcal{N}(x | 2, 0.25)
    over: -5 < x < 5
    caption: 分散が小さいほど、山は細く高くなる。曲線の下の面積はどれも $1$ である。
