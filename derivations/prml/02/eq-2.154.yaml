title: ガウス–ガンマ分布はどこから来るか
section: 2.3.6
problem: 平均と精度がどちらも未知のとき、尤度と同じ形をもつ事前分布を作り、それがガウス分布とガンマ分布の積になることを示す。
uses: [1.46, 2.146]
let:
  - math: \mu \in \mathbb{R}
    note: 未知の平均
  - math: \lambda > 0
    note: 未知の精度
body:
  - part: 尤度の形
    let:
      - N \in \mathbb{N}
      - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
    body:
      - text: 二乗を展開して、データが $N$、$\sum_n x_n$、$\sum_n x_n^2$ の三つを通してだけ現れるようにする。
      - derive:
          - \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1})
          - math: \propto \lambda^{N/2} \exp\left\{ -\frac{\lambda}{2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
            in: \mu, \lambda
            by: 1.46
          - math: = \lambda^{N/2} \exp\left\{ -\frac{N\lambda\mu^2}{2} + \lambda\mu \sum_{n=1}^{N} x_n - \frac{\lambda}{2} \sum_{n=1}^{N} x_n^2 \right\}
            why: 二乗を展開する。
          - math: = \left[ \lambda^{1/2} \exp\left( -\frac{\lambda\mu^2}{2} \right) \right]^N \exp\left\{ \lambda\mu \sum_{n=1}^{N} x_n - \frac{\lambda}{2} \sum_{n=1}^{N} x_n^2 \right\}
            why: $N$ 乗になっている部分をまとめる。
            tag: 2.152
  - part: 同じ形の事前分布
    let:
      - math: \beta > 0
        note: $N$ にあたる定数
      - c, d \in \mathbb{R}
      - math: d > \frac{c^2}{2\beta}
        note: 正規化できるための条件
    show:
      - math: \left[ \lambda^{1/2} \exp\left( -\frac{\lambda\mu^2}{2} \right) \right]^\beta \exp\{ c\lambda\mu - d\lambda \} \propto \mathcal{N}(\mu | \mu_0, (\beta\lambda)^{-1}) \operatorname{Gam}(\lambda | a, b)
        in: \mu, \lambda
    body:
      - text: データの三つの量を、定数 $\beta$、$c$、$2d$ に置き換える。そして $\mu$ について平方完成する。
      - define: \mu_0 = \frac{c}{\beta}
        label: centre
      - define: a = \frac{1+\beta}{2}
        label: shape
      - define: b = d - \frac{c^2}{2\beta}
        label: rate
      - derive:
          - \left[ \lambda^{1/2} \exp\left( -\frac{\lambda\mu^2}{2} \right) \right]^\beta \exp\{ c\lambda\mu - d\lambda \}
          - = \lambda^{\beta/2} \exp\left\{ -\frac{\beta\lambda}{2} \left( \mu^2 - \frac{2c}{\beta} \mu \right) - d\lambda \right\}
          - math: = \exp\left\{ -\frac{\beta\lambda}{2} \left( \mu - \frac{c}{\beta} \right)^2 \right\} \lambda^{\beta/2} \exp\left\{ -\left( d - \frac{c^2}{2\beta} \right) \lambda \right\}
            why: 平方完成で余る項は、$\lambda$ の側へ移す。
            tag: 2.153
          - math: = \lambda^{1/2} \exp\left\{ -\frac{\beta\lambda}{2} (\mu - \mu_0)^2 \right\} \lambda^{a-1} \exp(-b\lambda)
            by: [centre, shape, rate]
            why: $\lambda^{1/2}$ は、ガウス分布の正規化定数に要る。
          - math: \propto \mathcal{N}(\mu | \mu_0, (\beta\lambda)^{-1}) \operatorname{Gam}(\lambda | a, b)
            in: \mu, \lambda
            by: [1.46, 2.146]
            tag: 2.154
  - text: |
      これが**ガウス–ガンマ分布**である。$\mu$ の分布の精度が $\lambda$ に比例するので、$\mu$ と $\lambda$ は独立ではない。
      刷によっては $a = 1 + \beta/2$ と書かれているが、ガウス分布の側に $\lambda^{1/2}$ を渡すので、正しくは $a = (1+\beta)/2$ である。
