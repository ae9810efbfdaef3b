title: 線形ガウスモデルの同時分布の平均
section: 2.3.3
exercise: 2.30
problem: 同時分布の平均の式 (2.107) に共分散行列 (2.105) を代入し、簡単な形にする。
uses: [2.104, 2.105]
let:
  - math: M, D \in \mathbb{N}
    note: $\mathbf{x}$ と $\mathbf{y}$ の次元
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{M}
    note: $\mathbf{x}$ の精度行列
  - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ を与えたときの $\mathbf{y}$ の精度行列
  - \mathbf{A} \in \mathbb{R}^{D \times M}
  - \boldsymbol{\mu} \in \mathbb{R}^{M}
  - \mathbf{b} \in \mathbb{R}^{D}
show:
  - \mathbf{R}^{-1} \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix} = \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}
body:
  - text: ブロック行列とベクトルの積を、上の段と下の段に分けて計算する。どちらの段でも $\mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}$ を含む項が打ち消し合う。まず上の段である。
  - derive:
      - \boldsymbol{\Lambda}^{-1} (\boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}) + \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}
      - math: = \boldsymbol{\mu} - \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} + \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}
        why: $\boldsymbol{\Lambda}^{-1} \boldsymbol{\Lambda} = \mathbf{I}$。
      - math: = \boldsymbol{\mu}
        label: upper
  - text: 次に下の段である。
  - derive:
      - \mathbf{A} \boldsymbol{\Lambda}^{-1} (\boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}) + (\mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}) \mathbf{L} \mathbf{b}
      - math: = \mathbf{A} \boldsymbol{\mu} - \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} + \mathbf{b} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}
        why: 展開する。
      - math: = \mathbf{A} \boldsymbol{\mu} + \mathbf{b}
        label: lower
  - text: 二つを式 (2.107) の右辺に戻す。
  - derive:
      - \mathbf{R}^{-1} \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix}
      - math: = \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix} \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix}
        by: 2.105
      - math: = \begin{pmatrix} \boldsymbol{\Lambda}^{-1} (\boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}) + \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} (\boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}) + (\mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}) \mathbf{L} \mathbf{b} \end{pmatrix}
        why: ブロックごとに掛ける。
      - math: = \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}
        by: [upper, lower]
        tag: 2.108
  - text: これが $\mathbb{E}[\mathbf{z}]$ である。$\mathbf{x}$ の平均は $\boldsymbol{\mu}$ のままで、$\mathbf{y}$ の平均は、一次式 $\mathbf{A} \mathbf{x} + \mathbf{b}$ に $\mathbf{x}$ の平均を入れたものになる。
