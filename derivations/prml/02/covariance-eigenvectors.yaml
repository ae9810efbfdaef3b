title: 共分散行列の固有ベクトル
section: 2.3
let:
  - D \in \mathbb{N}
  - math: \boldsymbol{\Sigma} \in \mathbb{S}^{D}
    note: 実対称行列
  - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
    note: 固有ベクトル
  - math: \lambda_i \in \mathbb{R} \quad (i = 1, \dots, D)
    note: 固有値
body:
  - text: ガウス分布の形は、$\boldsymbol{\Sigma}$ の固有ベクトルを座標軸にとるとよくわかる。$\boldsymbol{\Sigma}$ は対称としてよい（演習 2.17）。その固有方程式は次のとおりである。
  - assume: \boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i \quad (i = 1, \dots, D)
    tag: 2.45
  - text: 実対称行列の固有値は実数で、固有ベクトルは長さ $1$ で互いに直交するように選べる（演習 2.18）。
  - assume: \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = I_{ij} \quad (i, j = 1, \dots, D)
    tag: 2.46
  - part: 単位行列の成分
    let:
      - i, j \in \{1, \dots, D\}
    body:
      - conclude: I_{ij} = \begin{cases} 1 & i = j \\ 0 & \text{otherwise} \end{cases}
        tag: 2.47
      - text: 和の中に $I_{ij}$ があると、添字の一致する項だけが残る。たとえば $\mathbf{u}_j$ 方向の二次形式は、固有値そのものになる。
      - derive:
          - \mathbf{u}_j^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{u}_j
          - math: = \lambda_j \mathbf{u}_j^{\mathrm{T}} \mathbf{u}_j
            by: 2.45
          - math: = \lambda_j
            by: 2.46
      - text: 共分散行列でいえば、$\lambda_j$ は $\mathbf{u}_j$ 方向の分散である。
