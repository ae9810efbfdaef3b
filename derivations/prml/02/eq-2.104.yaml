title: 線形ガウスモデルの同時分布の精度行列
section: 2.3.3
problem: $\mathbf{x}$ がガウス分布に従い、$\mathbf{y}$ がその一次式にガウスノイズを加えたものだとする。同時分布の対数から二次の項を集め、精度行列を求める。
uses: [2.43]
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
  - -\frac{1}{2} \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} - \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{y} + \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{A} \mathbf{x} + \frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{y} = -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \mathbf{R} \mathbf{z}
body:
  - text: 与えられているのは、$\mathbf{x}$ の周辺分布と、$\mathbf{y}$ の条件付き分布である。
  - define: p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
    tag: 2.99
  - define: p(\mathbf{y} | \mathbf{x}) = \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
    tag: 2.100
  - text: 二つの変数を縦に並べて、一つのベクトルとみる。
  - define: \mathbf{z} = \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}
    tag: 2.101
  - heading: 同時分布の対数
  - derive:
      - \ln \{ p(\mathbf{x}) p(\mathbf{y} | \mathbf{x}) \}
      - = \ln p(\mathbf{x}) + \ln p(\mathbf{y} | \mathbf{x})
      - math: = -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b}) + \text{const}
        in: \mathbf{x}, \mathbf{y}
        by: [2.99, 2.100, 2.43]
        why: 正規化係数は $\mathbf{x}$ も $\mathbf{y}$ も含まない。
        tag: 2.102
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x}) + (\mathbf{y} - \mathbf{A} \mathbf{x})^{\mathrm{T}} \mathbf{L} \mathbf{b} + \text{const}
        why: $\mathbf{y} - \mathbf{A} \mathbf{x}$ をひとまとまりにして展開する。
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} - \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{y} + \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{A} \mathbf{x} + \frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{y} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} - \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{b} + \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{b} + \text{const}
        why: 残りも展開し、二次の項を先に並べる。
  - heading: 二次の項を行列にまとめる
  - text: はじめの四つが二次の項である。左が $\mathbf{x}^{\mathrm{T}}$ か $\mathbf{y}^{\mathrm{T}}$ かで行を、右が $\mathbf{x}$ か $\mathbf{y}$ かで列を決めて、間の行列を並べる。$-1/2$ をくくり出すので、交差項の符号は反転する。
  - define: \mathbf{R} = \begin{pmatrix} \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} & -\mathbf{A}^{\mathrm{T}} \mathbf{L} \\ -\mathbf{L} \mathbf{A} & \mathbf{L} \end{pmatrix}
    tag: 2.104
  - derive:
      - -\frac{1}{2} \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} - \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{y} + \frac{1}{2} \mathbf{y}^{\mathrm{T}} \mathbf{L} \mathbf{A} \mathbf{x} + \frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{y}
      - math: = -\frac{1}{2} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} - \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{y} \\ -\mathbf{L} \mathbf{A} \mathbf{x} + \mathbf{L} \mathbf{y} \end{pmatrix}
        why: 左の $\mathbf{x}^{\mathrm{T}}$ と $\mathbf{y}^{\mathrm{T}}$ でくくる。
      - math: = -\frac{1}{2} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} & -\mathbf{A}^{\mathrm{T}} \mathbf{L} \\ -\mathbf{L} \mathbf{A} & \mathbf{L} \end{pmatrix} \begin{pmatrix} \mathbf{x} \\ \mathbf{y} \end{pmatrix}
        why: 右の $\mathbf{x}$ と $\mathbf{y}$ でくくる。
      - math: = -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \mathbf{R} \mathbf{z}
        by: [2.101, 2.104]
        tag: 2.103
  - text: 同時分布の対数は $\mathbf{z}$ の二次式なので、$\mathbf{z}$ はガウス分布に従う。式 (2.71) と見比べると、その精度行列が $\mathbf{R}$ である。逆行列は演習 2.29 で求める。
