title: 線形ガウスモデルの同時分布の平均を読み取る
section: 2.3.3
problem: 同時分布の対数 (2.102) の一次の項から平均を読み取る。あわせて、同時分布が正規化係数まで含めてガウス分布に一致することを確かめる。
uses: [2.43, 2.59, 2.104]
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
  - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) = \mathcal{N}\left(\begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} \,\middle|\, \mathbf{R}^{-1} \mathbf{h}, \mathbf{R}^{-1}\right)
body:
  - text: 一次の項は三つある。これを一つの内積にまとめる。
  - derive:
      - \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} + \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{b}
      - math: = \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b}) + \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{b}
        why: $\mathbf{x}^{\mathrm{T}}$ でくくる。
      - math: = \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix}
        tag: 2.106
  - define: \mathbf{h} = \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix}
    label: linear
  - text: 式 (2.71) によれば、平均は、一次の項の係数 $\mathbf{h}$ に精度行列の逆行列を掛けた $\mathbf{R}^{-1} \mathbf{h}$ である。これを中心に平方完成すると、定数も余らない。
  - derive:
      - -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})
      - math: = -\frac{1}{2} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \mathbf{R} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} + \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \mathbf{h} - \frac{1}{2} (\boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} + \mathbf{b}^{\mathrm{T}} \mathbf{L} \mathbf{b})
        by: [2.104, linear]
        why: 式 (2.103)、(2.106) と定数項。
      - math: = -\frac{1}{2} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \mathbf{R} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} + \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \mathbf{h} - \frac{1}{2} \mathbf{h}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{h}
        by: [2.104, linear]
        why: 式 (2.105) で $\mathbf{h}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{h}$ を計算すると一致する。
      - math: = -\frac{1}{2} \left\{ \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} - \mathbf{R}^{-1} \mathbf{h} \right\}^{\mathrm{T}} \mathbf{R} \left\{ \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} - \mathbf{R}^{-1} \mathbf{h} \right\}
        why: 平方完成する。
        label: square
  - text: 正規化係数には、$\mathbf{R}$ の行列式が要る。
  - derive:
      - '|\mathbf{R}|'
      - math: = \begin{vmatrix} \boldsymbol{\Lambda} & -\mathbf{A}^{\mathrm{T}} \mathbf{L} \\ \mathbf{0} & \mathbf{L} \end{vmatrix} \begin{vmatrix} \mathbf{I}_M & \mathbf{0} \\ -\mathbf{A} & \mathbf{I}_D \end{vmatrix}
        by: 2.104
        why: ブロック三角行列の積に分ける。
      - math: = \left|\boldsymbol{\Lambda}\right| \left|\mathbf{L}\right|
        label: determinant
  - derive:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
      - math: = \frac{\left|\boldsymbol{\Lambda}\right|^{1/2} \left|\mathbf{L}\right|^{1/2}}{(2\pi)^{(M+D)/2}} \exp\left\{ -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b}) \right\}
        by: 2.43
      - math: = \mathcal{N}\left(\begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix} \,\middle|\, \mathbf{R}^{-1} \mathbf{h}, \mathbf{R}^{-1}\right)
        by: [square, determinant, 2.43]

  - part: 同時分布の平均
    let:
      - math: \mathbf{z} \sim \mathcal{N}(\mathbf{R}^{-1} \mathbf{h}, \mathbf{R}^{-1})
        note: $\mathbf{x}$ と $\mathbf{y}$ を並べたベクトル
    body:
      - derive:
          - \mathbb{E}[\mathbf{z}]
          - math: = \mathbf{R}^{-1} \begin{pmatrix} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} \\ \mathbf{L} \mathbf{b} \end{pmatrix}
            by: [2.59, linear]
            tag: 2.107
      - text: 同時分布は、この平均と共分散 $\mathbf{R}^{-1}$ をもつガウス分布である。右辺の積は、演習 2.30 で簡単な形になる。
