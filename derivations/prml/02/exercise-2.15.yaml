title: 多変量ガウス分布のエントロピー
section: 2.3
exercise: 2.15
problem: $D$ 次元のガウス分布 $\mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})$ のエントロピーを求める。
uses: [2.43, 2.59, 2.63, 2.64, C.8]
let:
  - math: D \in \mathbb{N}
    note: 次元
  - \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
  - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
show:
  - \mathrm{H}[\mathbf{x}] = \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} (1 + \ln(2\pi))
body:
  - text: エントロピーは $-\ln p(\mathbf{x})$ の期待値である。ガウス分布の対数で $\mathbf{x}$ を含むのはマハラノビス距離の二乗だけなので、その期待値を先に求める。
  - derive:
      - \mathbb{E}\left[ (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right]
      - math: = \mathbb{E}\left[ \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu})(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \right) \right]
        by: C.8
        why: スカラーをトレースとみて、先頭の因子を末尾へ回す。
      - math: = \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} \mathbb{E}\left[ (\mathbf{x}-\boldsymbol{\mu})(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \right] \right)
        why: 期待値もトレースも線形である。
      - math: = \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} \operatorname{cov}[\mathbf{x}] \right)
        by: 2.59
        why: $\boldsymbol{\mu}$ は平均なので、これは共分散 (2.63) である。
      - math: = \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma})
        by: 2.64
      - math: = D
        why: $D \times D$ の単位行列のトレース。
        label: distance
  - derive:
      - \mathrm{H}[\mathbf{x}]
      - math: = -\mathbb{E}\left[ \ln \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \right]
        why: エントロピーの定義。
      - math: = \mathbb{E}\left[ \frac{D}{2} \ln(2\pi) + \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right]
        by: 2.43
        why: 積の対数を和に分ける。
      - math: = \frac{D}{2} \ln(2\pi) + \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2}
        by: distance
        why: 定数の期待値は、その定数。
      - math: = \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} (1 + \ln(2\pi))
        tag: 2.283
  - text: エントロピーは平均によらず、分布の広がりの体積 $|\boldsymbol{\Sigma}|^{1/2}$ の対数で決まる。$D = 1$ とすれば、1 変数の結果 (1.110) に戻る。
