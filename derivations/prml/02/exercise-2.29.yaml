title: 同時分布の精度行列から共分散行列を求める
section: 2.3.3
exercise: 2.29
problem: 分割された行列の逆行列の公式 (2.76) を使って、線形ガウスモデルの精度行列 (2.104) の逆行列を求める。
uses: [2.76, 2.77, 2.104]
let:
  - math: M, D \in \mathbb{N}
    note: $\mathbf{x}$ と $\mathbf{y}$ の次元
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{M}
    note: $\mathbf{x}$ の精度行列
  - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ を与えたときの $\mathbf{y}$ の精度行列
  - \mathbf{A} \in \mathbb{R}^{D \times M}
show:
  - \mathbf{R}^{-1} = \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix}
body:
  - text: 公式の四つのブロックには、どれもシューア補行列の逆行列が入る。そこで、シューア補行列を先に計算する。「左上」から「右上、右下の逆行列、左下の積」を引いたものである。
  - derive:
      - (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) - (-\mathbf{A}^{\mathrm{T}} \mathbf{L}) \mathbf{L}^{-1} (-\mathbf{L} \mathbf{A})
      - math: = \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}
        why: $\mathbf{L}^{-1} \mathbf{L} = \mathbf{I}$。
      - math: = \boldsymbol{\Lambda}
        label: schur
  - text: したがって、公式の $\mathbf{M}$ は $\boldsymbol{\Lambda}^{-1}$ である。
  - derive:
      - \mathbf{R}^{-1}
      - math: = \begin{pmatrix} \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} & -\mathbf{A}^{\mathrm{T}} \mathbf{L} \\ -\mathbf{L} \mathbf{A} & \mathbf{L} \end{pmatrix}^{-1}
        by: 2.104
      - math: = \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & -\boldsymbol{\Lambda}^{-1} (-\mathbf{A}^{\mathrm{T}} \mathbf{L}) \mathbf{L}^{-1} \\ -\mathbf{L}^{-1} (-\mathbf{L} \mathbf{A}) \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{L}^{-1} (-\mathbf{L} \mathbf{A}) \boldsymbol{\Lambda}^{-1} (-\mathbf{A}^{\mathrm{T}} \mathbf{L}) \mathbf{L}^{-1} \end{pmatrix}
        by: [2.76, schur]
      - math: = \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix}
        why: 隣り合う $\mathbf{L}$ と $\mathbf{L}^{-1}$ が打ち消し合う。
        tag: 2.105
  - text: これが同時分布の共分散 $\operatorname{cov}[\mathbf{z}]$ である。左上は $\mathbf{x}$ の共分散そのもので、右下の $\mathbf{y}$ の共分散は、ノイズの分 $\mathbf{L}^{-1}$ と、$\mathbf{x}$ のばらつきが $\mathbf{A}$ で伝わった分の和になっている。
