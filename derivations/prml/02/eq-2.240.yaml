title: ガウス分布の標準偏差は尺度パラメータである
section: 2.4.3
problem: ガウス分布を式 (2.240) の形に書いて $\sigma$ が尺度パラメータであることを確かめ、その無情報事前分布を精度 $\lambda$ の分布に直す。
uses: [1.46, 2.146]
let:
  - x, \mu \in \mathbb{R}
  - math: \sigma > 0
    note: 標準偏差
  - math: \lambda > 0
    note: 精度 $1/\sigma^2$
  - math: a_0, b_0 > 0
    note: ガンマ事前分布のパラメータ
show:
  - math: \mathcal{N}(x | \mu, \sigma^2) \propto \sigma^{-1} \exp\left\{ -\frac{1}{2} \left( \frac{\widetilde{x}}{\sigma} \right)^2 \right\}
    in: x, \sigma
body:
  - text: 平均からのずれを $\widetilde{x}$ と書き、位置パラメータを取り除いておく。
  - define: \widetilde{x} = x - \mu
    label: centred
  - derive:
      - \mathcal{N}(x | \mu, \sigma^2)
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{\widetilde{x}^2}{2\sigma^2} \right\}
        by: [1.46, centred]
      - math: \propto \sigma^{-1} \exp\left\{ -\frac{1}{2} \left( \frac{\widetilde{x}}{\sigma} \right)^2 \right\}
        in: x, \sigma
        why: 定数 $(2\pi)^{-1/2}$ を捨てる。
        tag: 2.240
  - text: |
      $\widetilde{x}/\sigma$ の関数に $1/\sigma$ を掛けた形なので、式 (2.236) にあてはまる。

      !!! note "本の式との違い"
          本の式 (2.240) では、指数の肩の $1/2$ が抜けている。この係数は比例定数には吸収できない。ただし、$\sigma$ が尺度パラメータだという結論は変わらない。

      次に、無情報事前分布 $p(\sigma) \propto 1/\sigma$ を精度の密度に直す。$\sigma = \lambda^{-1/2}$ を代入し、$|\mathrm{d}\sigma/\mathrm{d}\lambda|$ を掛ける。
  - derive:
      - \frac{1}{\lambda^{-1/2}} \left| \frac{\mathrm{d}}{\mathrm{d}\lambda} \lambda^{-1/2} \right|
      - = \lambda^{1/2} \cdot \frac{1}{2} \lambda^{-3/2}
      - math: \propto \frac{1}{\lambda}
        in: \lambda
  - text: 精度についても同じ形になった。これを、精度の共役事前分布であるガンマ分布と比べる。
  - derive:
      - \operatorname{Gam}(\lambda | a_0, b_0)
      - math: \propto \lambda^{a_0 - 1} \exp(-b_0 \lambda)
        by: 2.146
        in: \lambda
  - text: 右辺で $a_0 = b_0 = 0$ とおけば $1/\lambda$ になる。無情報事前分布は、共役事前分布で仮想的な観測の数を $0$ にした極限にあたる。
