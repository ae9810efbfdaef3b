title: 対称行列とその逆行列を固有ベクトルで展開する
section: 2.3
exercise: 2.19
problem: 実対称行列 $\boldsymbol{\Sigma}$ が、固有値と固有ベクトルを使って式 (2.48) の形に展開でき、逆行列が式 (2.49) の形になることを示す。
uses: [2.45, 2.46]
let:
  - D \in \mathbb{N}
  - \boldsymbol{\Sigma} \in \mathbb{S}^{D}
  - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
    note: 正規直交な固有ベクトル
  - math: \lambda_i \in \mathbb{R} \quad (i = 1, \dots, D)
    note: 固有値
show:
  - math: \boldsymbol{\Sigma} = \sum_{i=1}^{D} \lambda_i \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
    by: [2.45, 2.46]
  - math: \boldsymbol{\Sigma}^{-1} = \sum_{i=1}^{D} \frac{1}{\lambda_i} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
    by: [2.45, 2.46, nonzero]
body:
  - heading: 単位行列を分解する
  - text: $\mathbf{u}_i^{\mathrm{T}}$ を行として並べた正方行列を $\mathbf{U}$ とすると、式 (2.46) は $\mathbf{U}\mathbf{U}^{\mathrm{T}} = \mathbf{I}$ と書ける。正方行列では掛ける順序を逆にしてもよいので $\mathbf{U}^{\mathrm{T}}\mathbf{U} = \mathbf{I}$ であり、これを $\mathbf{u}_i$ で書くと次の式になる。
  - conclude: \sum_{i=1}^{D} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}} = \mathbf{I}
    by: 2.46
    why: $D$ 本の正規直交ベクトルは、空間全体を張る。
    label: complete

  - heading: 行列の展開
  - text: この単位行列を $\boldsymbol{\Sigma}$ に右から掛けると、$\boldsymbol{\Sigma}$ が固有ベクトルに当たる。
  - derive:
      - \boldsymbol{\Sigma}
      - math: = \boldsymbol{\Sigma} \sum_{i=1}^{D} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
        by: complete
      - = \sum_{i=1}^{D} (\boldsymbol{\Sigma} \mathbf{u}_i) \mathbf{u}_i^{\mathrm{T}}
      - math: = \sum_{i=1}^{D} \lambda_i \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
        by: 2.45
        tag: 2.48

  - heading: 逆行列の展開
  - text: 逆行列を考えるので、固有値はどれも $0$ でないとする。式 (2.49) の右辺に $\boldsymbol{\Sigma}$ を掛けてみる。
  - assume: \lambda_i \ne 0 \quad (i = 1, \dots, D)
    label: nonzero
  - derive:
      - \boldsymbol{\Sigma} \sum_{i=1}^{D} \frac{1}{\lambda_i} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
      - math: = \sum_{i=1}^{D} \frac{1}{\lambda_i} (\boldsymbol{\Sigma} \mathbf{u}_i) \mathbf{u}_i^{\mathrm{T}}
        by: nonzero
      - math: = \sum_{i=1}^{D} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
        by: 2.45
        why: $\boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i$ の $\lambda_i$ が約分される。
      - math: = \mathbf{I}
        by: complete
        label: product
  - conclude: \boldsymbol{\Sigma}^{-1} = \sum_{i=1}^{D} \frac{1}{\lambda_i} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
    by: product
    why: 掛けて $\mathbf{I}$ になる行列が逆行列である。
    tag: 2.49
  - text: $\mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}$ は $\mathbf{u}_i$ 方向への射影である。$\boldsymbol{\Sigma}$ はベクトルを固有ベクトルの方向に分けてそれぞれ $\lambda_i$ 倍し、$\boldsymbol{\Sigma}^{-1}$ は同じ方向で $1/\lambda_i$ 倍して元に戻す。
