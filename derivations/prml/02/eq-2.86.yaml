title: 周辺化する変数について平方完成し、積分する
section: 2.3.2
problem: 周辺分布を求めるには、同時分布を $\mathbf{x}_b$ で積分する。指数のうち $\mathbf{x}_b$ を含む部分を平方完成し、その積分が $\mathbf{x}_a$ によらないことを示す。
uses: [2.43]
let:
  - math: M, K \in \mathbb{N}
    note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
  - \mathbf{x}_a, \boldsymbol{\mu}_a \in \mathbb{R}^{M}
  - \mathbf{x}_b, \boldsymbol{\mu}_b \in \mathbb{R}^{K}
  - \boldsymbol{\Lambda}_{aa} \in \mathbb{S}_{++}^{M}
  - \boldsymbol{\Lambda}_{bb} \in \mathbb{S}_{++}^{K}
  - \boldsymbol{\Lambda}_{ab} \in \mathbb{R}^{M \times K}
  - math: \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ab}^{\mathrm{T}} & \boldsymbol{\Lambda}_{bb} \end{pmatrix} \succ 0
    note: 精度行列は正定値
show:
  - \int \exp\left\{ -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \mathbf{m} \right\} \,\mathrm{d}\mathbf{x}_b = (2\pi)^{K/2} |\boldsymbol{\Lambda}_{bb}|^{-1/2} \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m} \right\}
body:
  - heading: 積分する変数を含む項を集める
  - define: \boldsymbol{\Lambda}_{ba} = \boldsymbol{\Lambda}_{ab}^{\mathrm{T}}
    label: symmetric
  - text: 指数 (2.70) を $\mathbf{x}_b$ の次数で整理する。一次の項の係数になるベクトルを $\mathbf{m}$ とおく。$\mathbf{m}$ は $\mathbf{x}_a$ を含むが、$\mathbf{x}_b$ は含まない。
  - define: \mathbf{m} = \boldsymbol{\Lambda}_{bb} \boldsymbol{\mu}_b - \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a)
    tag: 2.85
  - derive:
      - -\frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_a) - \frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) - \frac{1}{2} (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a) - \frac{1}{2} (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\mu}_b)
      - math: = -\frac{1}{2} (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\mu}_b) - (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a) + \text{const}
        in: \mathbf{x}_b
        by: symmetric
        why: 二つの交差項は等しい。第 1 項は定数。
      - math: = -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \boldsymbol{\mu}_b - \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a) + \text{const}
        why: $\mathbf{x}_b - \boldsymbol{\mu}_b$ を展開する。
      - math: = -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \mathbf{m} + \text{const}
        by: 2.85
  - heading: 平方完成する
  - text: 平方完成で余る項は $\mathbf{m}$ を通して $\mathbf{x}_a$ を含む。あとで必要になるので、捨てずに残す。
  - derive:
      - -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \mathbf{m}
      - math: = -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m})
        why: 中心が $\boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}$ だとわかる形にする。
      - math: = -\frac{1}{2} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m})^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}) + \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}
        why: 平方を作り、余分に引いた分を足し戻す。
        tag: 2.84
  - heading: 積分する
  - text: 平方の部分の積分（本の式 2.86）は、係数を外したガウス分布の積分である。
  - derive:
      - \int \exp\left\{ -\frac{1}{2} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m})^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}) \right\} \,\mathrm{d}\mathbf{x}_b
      - math: = (2\pi)^{K/2} |\boldsymbol{\Lambda}_{bb}^{-1}|^{1/2} \int \mathcal{N}(\mathbf{x}_b | \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}, \boldsymbol{\Lambda}_{bb}^{-1}) \,\mathrm{d}\mathbf{x}_b
        by: 2.43
        why: 正規化係数を補う。
      - math: = (2\pi)^{K/2} |\boldsymbol{\Lambda}_{bb}|^{-1/2}
        why: 密度の積分は $1$。行列式には式 (C.13)。
        label: integral
  - derive:
      - \int \exp\left\{ -\frac{1}{2} \mathbf{x}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \mathbf{x}_b + \mathbf{x}_b^{\mathrm{T}} \mathbf{m} \right\} \,\mathrm{d}\mathbf{x}_b
      - math: = \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m} \right\} \int \exp\left\{ -\frac{1}{2} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m})^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}) \right\} \,\mathrm{d}\mathbf{x}_b
        by: 2.84
        why: $\mathbf{x}_b$ を含まない因子を外へ出す。
      - math: = (2\pi)^{K/2} |\boldsymbol{\Lambda}_{bb}|^{-1/2} \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m} \right\}
        by: integral
  - text: $\mathbf{x}_a$ を変えても山の位置が動くだけで、平方の部分の積分は変わらない。積分のあとに $\mathbf{x}_a$ を含んで残るのは、$\frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}$ だけである。続きは式 (2.87) で計算する。
