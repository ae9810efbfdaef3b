title: 指数型分布族の最尤推定と十分統計量
section: 2.4.1
problem: 独立な $N$ 個の観測の尤度 (2.227) を求め、その対数の勾配を $\mathbf{0}$ とおいて最尤推定の条件 (2.228) を導く。
uses: [2.194]
let:
  - D, M, N \in \mathbb{N}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: $n$ 番目の観測値
  - math: \boldsymbol{\eta} \in \mathbb{R}^{M}
    note: 自然パラメータ
  - h \colon \mathbb{R}^{D} \to \mathbb{R}
  - math: g \colon \mathbb{R}^{M} \to \mathbb{R}
    note: 正規化係数
  - math: \mathbf{u} \colon \mathbb{R}^{D} \to \mathbb{R}^{M}
    note: 十分統計量
  - g(\boldsymbol{\eta}) > 0
  - h(\mathbf{x}_n) > 0 \quad (n = 1, \dots, N)
show:
  - \nabla_{\boldsymbol{\eta}} \ln p(\mathbf{X} | \boldsymbol{\eta}) = \mathbf{0} \iff -\nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) = \frac{1}{N} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n)
body:
  - text: データ $\mathbf{X} = \{\mathbf{x}_1, \dots, \mathbf{x}_N\}$ の尤度は、密度 (2.194) の積である。三つの因子ごとに掛け合わせる。
  - define: p(\mathbf{X} | \boldsymbol{\eta}) = \prod_{n=1}^{N} h(\mathbf{x}_n) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}_n) \right\}
    label: likelihood
  - derive:
      - p(\mathbf{X} | \boldsymbol{\eta})
      - math: = \left( \prod_{n=1}^{N} h(\mathbf{x}_n) \right) g(\boldsymbol{\eta})^{N} \prod_{n=1}^{N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}_n) \right\}
        by: likelihood
        why: $g(\boldsymbol{\eta})$ は $n$ によらないので $N$ 乗になる。
      - math: = \left( \prod_{n=1}^{N} h(\mathbf{x}_n) \right) g(\boldsymbol{\eta})^{N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right\}
        why: 指数の肩を足し、$\boldsymbol{\eta}^{\mathrm{T}}$ でくくる。
        tag: 2.227
  - text: 対数をとって勾配を求める。
  - derive:
      - \nabla_{\boldsymbol{\eta}} \ln p(\mathbf{X} | \boldsymbol{\eta})
      - math: = \nabla_{\boldsymbol{\eta}} \left\{ \sum_{n=1}^{N} \ln h(\mathbf{x}_n) + N \ln g(\boldsymbol{\eta}) + \boldsymbol{\eta}^{\mathrm{T}} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right\}
        by: 2.227
      - math: = N \nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) + \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n)
        why: 第 1 項は定数、第 3 項は $\boldsymbol{\eta}$ の 1 次式。
        label: slope
  - derive:
      - \nabla_{\boldsymbol{\eta}} \ln p(\mathbf{X} | \boldsymbol{\eta}) = \mathbf{0}
      - math: \iff N \nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) + \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) = \mathbf{0}
        by: slope
      - math: \iff -\nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) = \frac{1}{N} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n)
        why: 移項して $N$ で割る。
        tag: 2.228
  - text: この式を満たす $\boldsymbol{\eta}$ が最尤推定値 $\boldsymbol{\eta}_{\mathrm{ML}}$ である。左辺は式 (2.226) により $\mathbb{E}[\mathbf{u}(\mathbf{x})]$ だから、最尤推定とは、モデルでの $\mathbf{u}$ の平均をデータでの平均に合わせることである。データは和 $\sum_n \mathbf{u}(\mathbf{x}_n)$ の形でしか現れないので、この和さえ覚えておけばよい。
