title: 多変量ガウス分布
section: 2.3
let:
  - math: D \in \mathbb{N}
    note: 次元
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
    note: 平均ベクトル
  - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
    note: 共分散行列（対称かつ正定値）
body:
  - text: 1 変数のガウス分布 (1.46) の $(x-\mu)^2/\sigma^2$ を二次形式に、$\sigma^2$ を行列式に置き換えると、$D$ 次元のガウス分布になる。
  - define: \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \exp\left\{ -\frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right\}
    tag: 2.43
  - text: $\mathbf{x}$ が現れるのは指数の肩の二次形式だけである。2.3 節の計算の多くは、この二次形式を平方完成して平均と共分散を読み取る作業になる。
