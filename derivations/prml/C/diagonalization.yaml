title: 対称行列の対角化と、行列式・トレース
problem: 正規直交な固有ベクトルを並べた行列で対称行列を対角化し、逆行列、行列式、トレースを固有値で表す。
uses: [C.3, C.8, C.12]
let:
  - M \in \mathbb{N}
  - math: \mathbf{A} \in \mathbb{S}^{M}
    note: 実対称行列
  - math: \mathbf{u}_i \in \mathbb{R}^{M} \quad (i = 1, \dots, M)
    note: 固有ベクトル
  - math: \lambda_i \in \mathbb{R} \quad (i = 1, \dots, M)
    note: 固有値
body:
  - text: 実対称行列には、正規直交な固有ベクトルが $M$ 本とれる（演習 2.18）。そのような一組を選んでおく。
  - assume: \mathbf{A} \mathbf{u}_i = \lambda_i \mathbf{u}_i \quad (i = 1, \dots, M)
    tag: C.29
  - assume: \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = I_{ij} \quad (i, j = 1, \dots, M)
    tag: C.33
  - text: 固有ベクトルを列として並べた行列と、固有値を対角に並べた行列を作る。$M$ 本の式が、行列の式一本にまとまる。
  - define: \mathbf{U} = (\mathbf{u}_1, \dots, \mathbf{u}_M)
  - define: \boldsymbol{\Lambda} = \operatorname{diag}(\lambda_1, \dots, \lambda_M)
  - derive:
      - \mathbf{U}^{\mathrm{T}} \mathbf{U}
      - math: = \mathbf{I}
        by: C.33
        why: 左辺の $(i, j)$ 成分は $\mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j$ である。
        tag: C.37
  - conclude: \mathbf{U} \mathbf{U}^{\mathrm{T}} = \mathbf{I}
    by: C.37
    why: $\mathbf{U}$ は正方なので $\mathbf{U}^{\mathrm{T}} = \mathbf{U}^{-1}$ であり、逆の順に掛けてもよい。
    label: rows
  - derive:
      - \mathbf{A} \mathbf{U}
      - math: = \mathbf{U} \boldsymbol{\Lambda}
        by: C.29
        why: 第 $i$ 列は、左辺が $\mathbf{A}\mathbf{u}_i$、右辺が $\lambda_i \mathbf{u}_i$。
        tag: C.38

  - heading: 対角化
  - derive:
      - \mathbf{U}^{\mathrm{T}} \mathbf{A} \mathbf{U}
      - math: = \mathbf{U}^{\mathrm{T}} \mathbf{U} \boldsymbol{\Lambda}
        by: C.38
      - math: = \boldsymbol{\Lambda}
        by: C.37
        tag: C.42
  - derive:
      - \mathbf{A}
      - math: = \mathbf{A} \mathbf{U} \mathbf{U}^{\mathrm{T}}
        by: rows
      - math: = \mathbf{U} \boldsymbol{\Lambda} \mathbf{U}^{\mathrm{T}}
        by: C.38
        tag: C.43
      - math: = \sum_{i=1}^{M} \lambda_i \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
        why: $\boldsymbol{\Lambda}$ は対角なので、同じ番号の列と行の積だけが残る。
        tag: C.45

  - heading: 逆行列
  - text: 固有値に $0$ がなければ、$\mathbf{A}$ は正則である。
  - assume: \lambda_i \ne 0 \quad (i = 1, \dots, M)
    label: nonzero
  - derive:
      - \mathbf{A}^{-1}
      - math: = (\mathbf{U} \boldsymbol{\Lambda} \mathbf{U}^{\mathrm{T}})^{-1}
        by: [C.43, nonzero]
      - math: = (\mathbf{U}^{\mathrm{T}})^{-1} \boldsymbol{\Lambda}^{-1} \mathbf{U}^{-1}
        why: 積の逆行列 (C.3)。
      - math: = \mathbf{U} \boldsymbol{\Lambda}^{-1} \mathbf{U}^{\mathrm{T}}
        by: C.37
        why: $\mathbf{U}^{-1} = \mathbf{U}^{\mathrm{T}}$ である。
        tag: C.44
      - math: = \sum_{i=1}^{M} \frac{1}{\lambda_i} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}}
        why: 対角行列の逆行列は、対角成分を逆数にしたもの。
        tag: C.46

  - heading: 行列式とトレース
  - derive:
      - '|\mathbf{A}|'
      - math: = |\mathbf{U} \boldsymbol{\Lambda} \mathbf{U}^{\mathrm{T}}|
        by: C.43
      - math: = \left|\boldsymbol{\Lambda}\right| \left|\mathbf{U}^{\mathrm{T}} \mathbf{U}\right|
        by: C.12
        why: 因子ごとの行列式に分け、$\mathbf{U}^{\mathrm{T}}$ と $\mathbf{U}$ を組み直す。
      - math: = |\boldsymbol{\Lambda}|
        by: C.37
      - math: = \prod_{i=1}^{M} \lambda_i
        why: 対角行列の行列式は、対角成分の積。
        tag: C.47
  - derive:
      - \operatorname{Tr}(\mathbf{A})
      - math: = \operatorname{Tr}(\mathbf{U} \boldsymbol{\Lambda} \mathbf{U}^{\mathrm{T}})
        by: C.43
      - math: = \operatorname{Tr}(\mathbf{U}^{\mathrm{T}} \mathbf{U} \boldsymbol{\Lambda})
        by: C.8
      - math: = \operatorname{Tr}(\boldsymbol{\Lambda})
        by: C.37
      - math: = \sum_{i=1}^{M} \lambda_i
        tag: C.48
  - text: 固有ベクトルを座標軸にとれば、対称行列は軸ごとに $\lambda_i$ 倍するだけの変換になる。逆行列は固有値の逆数で、行列式は積で、トレースは和で書ける。
