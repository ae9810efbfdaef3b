title: 同時分布から、観測の周辺分布と事後分布を取り出す
section: 2.3.3
problem: 線形ガウスモデルの同時分布に、分割されたガウス分布の公式を当てはめて、$p(\mathbf{y})$ と $p(\mathbf{x} | \mathbf{y})$ の平均と共分散を求める。
uses: [2.43, 2.104, 2.105]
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
body:
  - part: 周辺分布
    let:
      - math: \mathbf{z} \sim \mathcal{N}\left(\begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}, \mathbf{R}^{-1}\right)
        note: 同時分布。平均は式 (2.108)
    show:
      - \mathbb{E}[\mathbf{y}] = \mathbf{A} \boldsymbol{\mu} + \mathbf{b}
      - \operatorname{cov}[\mathbf{y}] = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}
    body:
      - text: $\mathbf{y}$ は $\mathbf{z}$ の下の段である。下の段を取り出す行列を $\mathbf{J}$ とすると、「ブロックを抜き出す」操作を式で書ける。
      - define: \mathbf{J} = \begin{pmatrix} \mathbf{0}_{D \times M} & \mathbf{I}_D \end{pmatrix}
        label: select
      - define: \mathbf{y} = \mathbf{J} \mathbf{z}
        label: lower
      - derive:
          - \mathbb{E}[\mathbf{y}]
          - math: = \mathbf{J} \mathbb{E}[\mathbf{z}]
            by: lower
            why: 期待値は線形。
          - = \mathbf{J} \begin{pmatrix} \boldsymbol{\mu} \\ \mathbf{A} \boldsymbol{\mu} + \mathbf{b} \end{pmatrix}
          - math: = \mathbf{A} \boldsymbol{\mu} + \mathbf{b}
            by: select
            tag: 2.109
      - derive:
          - \operatorname{cov}[\mathbf{y}]
          - math: = \mathbf{J} \operatorname{cov}[\mathbf{z}] \mathbf{J}^{\mathrm{T}}
            by: lower
            why: 定数の行列は、共分散の左右に出る。
          - math: = \mathbf{J} \begin{pmatrix} \boldsymbol{\Lambda}^{-1} & \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \\ \mathbf{A} \boldsymbol{\Lambda}^{-1} & \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \end{pmatrix} \mathbf{J}^{\mathrm{T}}
            by: 2.105
          - math: = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}
            by: select
            why: 右下のブロックが残る。
            tag: 2.110

  - part: 条件付き分布
    let:
      - math: \mathbf{y} \in \mathbb{R}^{D}
        note: 観測した値
    show:
      - \boldsymbol{\mu}_{x|y} = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}
      - \boldsymbol{\Sigma}_{x|y} = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1}
    body:
      - text: 条件付き分布には、精度行列 (2.104) の上の段の二つのブロックを使う。
      - define: \boldsymbol{\Lambda}_{aa} = \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}
        label: left
      - define: \boldsymbol{\Lambda}_{ab} = -\mathbf{A}^{\mathrm{T}} \mathbf{L}
        label: right
      - text: 式 (2.75)、(2.73) で $\mathbf{x}_a = \mathbf{x}$、$\mathbf{x}_b = \mathbf{y}$ としたものが、$\mathbb{E}[\mathbf{x} | \mathbf{y}]$ と $\operatorname{cov}[\mathbf{x} | \mathbf{y}]$ である。
      - define: \boldsymbol{\mu}_{x|y} = \boldsymbol{\mu} - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{y} - \mathbf{A} \boldsymbol{\mu} - \mathbf{b})
        label: mean
      - define: \boldsymbol{\Sigma}_{x|y} = \boldsymbol{\Lambda}_{aa}^{-1}
        label: covariance
      - derive:
          - \boldsymbol{\mu}_{x|y}
          - math: = \boldsymbol{\mu} + (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \boldsymbol{\mu} - \mathbf{b})
            by: [mean, left, right]
          - math: = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \{ (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \boldsymbol{\mu} + \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \boldsymbol{\mu} - \mathbf{b}) \}
            why: 第 1 項からも逆行列をくくり出す。
          - math: = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}
            why: $\mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} \boldsymbol{\mu}$ が打ち消し合う。
            tag: 2.111
      - derive:
          - \boldsymbol{\Sigma}_{x|y}
          - math: = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1}
            by: [covariance, left]
            tag: 2.112
      - text: 観測によって、精度は $\boldsymbol{\Lambda}$ から $\mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}$ だけ増える。平均は、事前の平均 $\boldsymbol{\mu}$ と観測からの情報を、それぞれの精度で重み付けたものになる。
