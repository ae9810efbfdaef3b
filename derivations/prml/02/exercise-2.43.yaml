title: 一般化ガウス分布と Lq 誤差
section: 2.3.6
exercise: 2.43
problem: |
  ガウス分布の肩の二乗を $q$ 乗に替えた分布 (2.293) が正規化されていること、$q = 2$ でガウス分布に戻ることを示す。
  さらに、回帰のノイズがこの分布に従うときの対数尤度を求める。
uses: [1.46, 1.141]
let:
  - x \in \mathbb{R}
  - \sigma > 0
  - math: q > 0
    note: 裾の重さを決める指数
show:
  - \int_{-\infty}^{\infty} p(x | \sigma^2, q) \,\mathrm{d}x = 1
  - p(x | \sigma^2, 2) = \mathcal{N}(x | 0, \sigma^2)
body:
  - define: p(x | \sigma^2, q) = \frac{q}{2 (2\sigma^2)^{1/q} \Gamma(1/q)} \exp\left( -\frac{|x|^q}{2\sigma^2} \right)
    tag: 2.293
  - plot:
      - p(x | 1/2, 1)
      - p(x | 1/2, 2)
      - p(x | 1/2, 8)
    over: -3 < x < 3
    caption: $q = 1$ はラプラス分布、$q = 2$ はガウス分布で、$q$ が大きいと一様分布に近づく。
  - heading: 正規化
  - text: 指数の肩をそのまま新しい変数にとると、ガンマ関数の積分になる。
  - derive:
      - \int_{-\infty}^{\infty} \exp\left( -\frac{|x|^q}{2\sigma^2} \right) \mathrm{d}x
      - math: = 2 \int_0^\infty \exp\left( -\frac{x^q}{2\sigma^2} \right) \mathrm{d}x
        why: 偶関数なので、正の側の 2 倍。
      - math: = 2 \int_0^\infty \exp(-u) \frac{(2\sigma^2)^{1/q}}{q} u^{1/q-1} \,\mathrm{d}u
        why: $u = x^q/(2\sigma^2)$、つまり $x = (2\sigma^2 u)^{1/q}$ とおく。
      - math: = \frac{2 (2\sigma^2)^{1/q} \Gamma(1/q)}{q}
        by: 1.141
        label: mass
  - derive:
      - \int_{-\infty}^{\infty} p(x | \sigma^2, q) \,\mathrm{d}x
      - math: = \frac{q}{2 (2\sigma^2)^{1/q} \Gamma(1/q)} \int_{-\infty}^{\infty} \exp\left( -\frac{|x|^q}{2\sigma^2} \right) \mathrm{d}x
        by: 2.293
      - math: = 1
        by: mass
        tag: 2.294
  - heading: ガウス分布に戻る場合
  - derive:
      - p(x | \sigma^2, 2)
      - math: = \frac{1}{(2\sigma^2)^{1/2} \Gamma(1/2)} \exp\left( -\frac{x^2}{2\sigma^2} \right)
        by: 2.293
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left( -\frac{x^2}{2\sigma^2} \right)
        why: $\Gamma(1/2) = \sqrt{\pi}$ である。
      - math: = \mathcal{N}(x | 0, \sigma^2)
        by: 1.46
  - part: 回帰の対数尤度
    let:
      - N, D, M \in \mathbb{N}
      - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
      - t_n \in \mathbb{R} \quad (n = 1, \dots, N)
      - \mathbf{w} \in \mathbb{R}^{M}
      - math: y \colon \mathbb{R}^{D} \times \mathbb{R}^{M} \to \mathbb{R}
        note: 回帰関数
    body:
      - text: 目標値が $t = y(\mathbf{x}, \mathbf{w}) + \epsilon$ で、ノイズ $\epsilon$ が分布 (2.293) に従うとする。尤度は、残差の密度の積である。
      - derive:
          - \ln \prod_{n=1}^{N} p(t_n - y(\mathbf{x}_n, \mathbf{w}) | \sigma^2, q)
          - math: = \sum_{n=1}^{N} \left\{ \ln\frac{q}{2\Gamma(1/q)} - \frac{1}{q} \ln(2\sigma^2) - \frac{|t_n - y(\mathbf{x}_n, \mathbf{w})|^q}{2\sigma^2} \right\}
            by: 2.293
            why: 積の対数は対数の和。
          - math: = -\frac{1}{2\sigma^2} \sum_{n=1}^{N} |y(\mathbf{x}_n, \mathbf{w}) - t_n|^q - \frac{N}{q} \ln(2\sigma^2) + \text{const}
            in: \mathbf{w}, \sigma
            why: $\ln\{q/(2\Gamma(1/q))\}$ は $\mathbf{w}$ にも $\sigma$ にもよらない。
            tag: 2.295
  - text: $\mathbf{w}$ について対数尤度を最大にすることは、残差の $q$ 乗の和を最小にすることと同じである。二乗誤差がガウスノイズに対応するように、$L_q$ 誤差はこの分布に対応する。
