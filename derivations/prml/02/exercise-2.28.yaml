title: 同時分布から、もとの周辺分布と条件付き分布に戻る
section: 2.3.3
exercise: 2.28
problem: 平均が式 (2.108)、共分散が式 (2.105) のガウス分布から出発する。分割されたガウス分布の公式を使って、$p(\mathbf{x})$ が式 (2.99) に、$p(\mathbf{y} | \mathbf{x})$ が式 (2.100) になることを示す。
uses: [2.43, 2.98]
let:
  - math: M, D \in \mathbb{N}
    note: $\mathbf{x}$ と $\mathbf{y}$ の次元
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{M}
    note: $\mathbf{x}$ の精度行列
  - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ を与えたときの $\mathbf{y}$ の精度行列
  - \mathbf{A} \in \mathbb{R}^{D \times M}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{M}
  - \mathbf{y}, \mathbf{b} \in \mathbb{R}^{D}
show:
  - p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
  - p(\mathbf{y} | \mathbf{x}) = \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
body:
  - text: 本文の計算を逆にたどる検算である。二つの変数を並べたベクトルが、次のガウス分布に従うとする。
  - define: \mathbf{z} = \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}
    tag: 2.290
  - define: p(\mathbf{x}, \mathbf{y}) = \mathcal{N}\left(\begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix}\right)
    label: joint
  - heading: 周辺分布
  - text: 式 (2.92)、(2.93) によれば、平均の上の段と、共分散の左上のブロックを抜き出せばよい。
  - define: p(\mathbf{x}) = \int p(\mathbf{x}, \mathbf{y}) \,\mathrm{d}\mathbf{y}
    label: sum
  - derive:
      - p(\mathbf{x})
      - math: = \int \mathcal{N}\left(\begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix}\right) \,\mathrm{d}\mathbf{y}
        by: [sum, joint]
      - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
        by: 2.98
        label: marginal
  - heading: 条件付き分布
  - text: 式 (2.81)、(2.82) を $\mathbf{x}_a = \mathbf{y}$、$\mathbf{x}_b = \mathbf{x}$ として使う。$\boldsymbol{\Sigma}_{aa}$ は右下、$\boldsymbol{\Sigma}_{ab}$ は左下、$\boldsymbol{\Sigma}_{bb}$ は左上のブロックにあたる。
  - define: \boldsymbol{\mu}_{y|x} = \mathbf{A} \boldsymbol{\mu} + \mathbf{b} + (\mathbf{A} \boldsymbol{\Lambda}^{-1}) (\boldsymbol{\Lambda}^{-1})^{-1} (\mathbf{x} - \boldsymbol{\mu})
    label: mean
  - define: \boldsymbol{\Sigma}_{y|x} = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} - (\mathbf{A} \boldsymbol{\Lambda}^{-1}) (\boldsymbol{\Lambda}^{-1})^{-1} (\boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})
    label: covariance
  - derive:
      - \boldsymbol{\mu}_{y|x}
      - math: = \mathbf{A} \boldsymbol{\mu} + \mathbf{b} + \mathbf{A} (\mathbf{x} - \boldsymbol{\mu})
        by: mean
        why: $\boldsymbol{\Lambda}^{-1}$ とその逆行列が打ち消し合う。
      - math: = \mathbf{A} \mathbf{x} + \mathbf{b}
        label: centre
  - derive:
      - \boldsymbol{\Sigma}_{y|x}
      - math: = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} - \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}
        by: covariance
      - math: = \mathbf{L}^{-1}
        label: spread
  - define: p(\mathbf{y} | \mathbf{x}) = \frac{p(\mathbf{x}, \mathbf{y})}{p(\mathbf{x})}
    label: conditional
  - derive:
      - p(\mathbf{y} | \mathbf{x})
      - math: = \frac{p(\mathbf{x}, \mathbf{y})}{\mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})}
        by: [conditional, marginal]
      - math: = \mathcal{N}(\mathbf{y} | \boldsymbol{\mu}_{y|x}, \boldsymbol{\Sigma}_{y|x})
        by: [joint, mean, covariance]
        why: 条件付きガウス分布の公式 (2.81)、(2.82)。
      - math: = \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
        by: [centre, spread]
  - text: 式 (2.99) と式 (2.100) に戻った。「周辺分布と条件付き分布の組」と「同時分布」は、同じモデルの二通りの書き方である。
