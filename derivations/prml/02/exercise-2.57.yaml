title: 多変量ガウス分布の自然パラメータ
section: 2.4
exercise: 2.57
problem: 多変量ガウス分布 (2.43) を指数型分布族の形 (2.194) に書き、式 (2.220) から式 (2.223) に対応する $\boldsymbol{\eta}, \mathbf{u}, h, g$ を求める。
uses: [2.43]
let:
  - math: D \in \mathbb{N}
    note: 次元
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
    note: 平均ベクトル
  - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
    note: 共分散行列
show:
  - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = h(\mathbf{x}) g \exp\left\{ \boldsymbol{\eta}_1^{\mathrm{T}} \mathbf{x} + \sum_{i=1}^{D} \sum_{j=1}^{D} (\boldsymbol{\eta}_2)_{ij} x_i x_j \right\}
body:
  - text: 1 変数のときと同じく、二次形式を展開して、$\mathbf{x}$ の 1 次の項、2 次の項、定数項に分ける。
  - derive:
      - -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu})
      - = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} + \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
      - math: = (\boldsymbol{\Sigma}^{-1} \boldsymbol{\mu})^{\mathrm{T}} \mathbf{x} - \frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        why: $\boldsymbol{\Sigma}^{-1}$ は対称なので、二つの 1 次の項は等しい。
        label: expanded
  - heading: 自然パラメータ
  - text: 1 次の項の係数はベクトル、2 次の項の係数は行列である。
  - define: \boldsymbol{\eta}_1 = \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
    label: linear
  - define: \boldsymbol{\eta}_2 = -\frac{1}{2} \boldsymbol{\Sigma}^{-1}
    label: quadratic
  - text: 2 次の項も、成分で書けば「パラメータと $\mathbf{x}$ の関数の積の和」になっている。
  - derive:
      - -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x}
      - math: = \mathbf{x}^{\mathrm{T}} \boldsymbol{\eta}_2 \mathbf{x}
        by: quadratic
      - math: = \sum_{i=1}^{D} \sum_{j=1}^{D} (\boldsymbol{\eta}_2)_{ij} x_i x_j
        why: $x_i x_j$ は行列 $\mathbf{x} \mathbf{x}^{\mathrm{T}}$ の成分である。
        label: entries
  - heading: 正規化係数
  - text: パラメータだけの因子は、行列式と定数項の二つである。どちらも $\boldsymbol{\eta}_1, \boldsymbol{\eta}_2$ で書き直す。
  - derive:
      - \left| -2\boldsymbol{\eta}_2 \right|^{1/2}
      - math: = \left| \boldsymbol{\Sigma}^{-1} \right|^{1/2}
        by: quadratic
      - math: = \frac{1}{|\boldsymbol{\Sigma}|^{1/2}}
        why: 逆行列の行列式は、行列式の逆数。
        label: width
  - derive:
      - \frac{1}{4} \boldsymbol{\eta}_1^{\mathrm{T}} \boldsymbol{\eta}_2^{-1} \boldsymbol{\eta}_1
      - math: = \frac{1}{4} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (-2\boldsymbol{\Sigma}) \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        by: [linear, quadratic]
      - math: = -\frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        label: shift
  - text: この二つから作った $g$ は、自然パラメータだけの関数 $g(\boldsymbol{\eta})$ である。
  - define: g = \left| -2\boldsymbol{\eta}_2 \right|^{1/2} \exp\left( \frac{1}{4} \boldsymbol{\eta}_1^{\mathrm{T}} \boldsymbol{\eta}_2^{-1} \boldsymbol{\eta}_1 \right)
    label: normaliser
  - define: h(\mathbf{x}) = (2\pi)^{-D/2}
    label: base
  - heading: まとめる
  - derive:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \exp\left( -\frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} \right) \exp\left\{ (\boldsymbol{\Sigma}^{-1} \boldsymbol{\mu})^{\mathrm{T}} \mathbf{x} - \frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} \right\}
        by: [2.43, expanded]
        why: 定数項を別の因子に分ける。
      - math: = h(\mathbf{x}) g \exp\left\{ (\boldsymbol{\Sigma}^{-1} \boldsymbol{\mu})^{\mathrm{T}} \mathbf{x} - \frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} \right\}
        by: [base, normaliser, width, shift]
      - math: = h(\mathbf{x}) g \exp\left\{ \boldsymbol{\eta}_1^{\mathrm{T}} \mathbf{x} + \sum_{i=1}^{D} \sum_{j=1}^{D} (\boldsymbol{\eta}_2)_{ij} x_i x_j \right\}
        by: [linear, entries]
  - text: |
      行列の成分を縦一列に並べる操作を $\operatorname{vec}$ と書けば、指数の肩は次の二つのベクトルの内積 $\boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x})$ である。

      $$
      \boldsymbol{\eta} = \begin{pmatrix} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} \\ -\frac{1}{2} \operatorname{vec}(\boldsymbol{\Sigma}^{-1}) \end{pmatrix}, \qquad
      \mathbf{u}(\mathbf{x}) = \begin{pmatrix} \mathbf{x} \\ \operatorname{vec}(\mathbf{x} \mathbf{x}^{\mathrm{T}}) \end{pmatrix}
      $$

      多変量ガウス分布も指数型分布族に属する。$D = 1$ とすれば、式 (2.220) から式 (2.223) に戻る。
