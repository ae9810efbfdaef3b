title: 周辺分布の共分散は、共分散行列のブロックそのものである
section: 2.3.2
problem: 精度行列で書いた周辺分布の共分散 (2.88) が、$\boldsymbol{\Sigma}_{aa}$ に等しいことを示す。
uses: [2.43, 2.59, 2.64, 2.76, 2.77]
let:
  - math: M, K \in \mathbb{N}
    note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
  - \boldsymbol{\Lambda}_{aa} \in \mathbb{S}_{++}^{M}
  - \boldsymbol{\Lambda}_{bb} \in \mathbb{S}_{++}^{K}
  - \boldsymbol{\Lambda}_{ab} \in \mathbb{R}^{M \times K}
  - math: \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ab}^{\mathrm{T}} & \boldsymbol{\Lambda}_{bb} \end{pmatrix} \succ 0
    note: 精度行列は正定値
  - \boldsymbol{\Sigma}_{aa} \in \mathbb{R}^{M \times M}
  - \boldsymbol{\Sigma}_{ab} \in \mathbb{R}^{M \times K}
  - \boldsymbol{\Sigma}_{ba} \in \mathbb{R}^{K \times M}
  - \boldsymbol{\Sigma}_{bb} \in \mathbb{R}^{K \times K}
show:
  - math: (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba})^{-1} = \boldsymbol{\Sigma}_{aa}
    by: 2.90
body:
  - text: 式 (2.79) を導いたときとは逆に、精度行列の逆行列として共分散行列を書く。
  - define: \boldsymbol{\Lambda}_{ba} = \boldsymbol{\Lambda}_{ab}^{\mathrm{T}}
  - assume: \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}^{-1} = \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}
    tag: 2.90
  - text: 式 (2.88) の $\boldsymbol{\Sigma}_a$ はシューア補行列の逆行列で、公式 (2.76) の $\mathbf{M}$ と同じ形をしている。
  - define: \boldsymbol{\Sigma}_a = (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba})^{-1}
    label: marginal
  - derive:
      - \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}
      - math: = \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}^{-1}
        by: 2.90
      - math: = \begin{pmatrix} \boldsymbol{\Sigma}_a & -\boldsymbol{\Sigma}_a \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \\ -\boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \boldsymbol{\Sigma}_a & \boldsymbol{\Lambda}_{bb}^{-1} + \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \boldsymbol{\Sigma}_a \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \end{pmatrix}
        by: [2.76, marginal]
        label: blocks
  - conclude: (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba})^{-1} = \boldsymbol{\Sigma}_{aa}
    by: blocks
    why: 左上のブロックを比べる。
    tag: 2.91

  - part: 周辺分布の平均と共分散
    let:
      - \boldsymbol{\mu}_a \in \mathbb{R}^{M}
      - math: \mathbf{x}_a \sim \mathcal{N}(\boldsymbol{\mu}_a, \boldsymbol{\Sigma}_a)
        note: 式 (2.88)、(2.89) で求めた周辺分布
    body:
      - derive:
          - \mathbb{E}[\mathbf{x}_a]
          - math: = \boldsymbol{\mu}_a
            by: 2.59
            tag: 2.92
      - derive:
          - \operatorname{cov}[\mathbf{x}_a]
          - math: = (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba})^{-1}
            by: [2.64, marginal]
          - math: = \boldsymbol{\Sigma}_{aa}
            by: [2.90, 2.91]
            tag: 2.93
      - text: 周辺化は、平均と共分散行列から必要な行と列を抜き出すだけで済む。条件付き分布は精度行列で、周辺分布は共分散行列で書くと簡単になる。
