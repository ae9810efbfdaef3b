title: 精度行列のブロックを共分散行列のブロックで表す
section: 2.3.1
problem: 分割された行列の逆行列の公式を使って、$\boldsymbol{\Lambda}_{aa}$ と $\boldsymbol{\Lambda}_{ab}$ を共分散行列のブロックで書く。
uses: [2.76, 2.77]
let:
  - math: M, K \in \mathbb{N}
    note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
  - \boldsymbol{\Sigma}_{aa} \in \mathbb{S}_{++}^{M}
  - \boldsymbol{\Sigma}_{bb} \in \mathbb{S}_{++}^{K}
  - \boldsymbol{\Sigma}_{ab} \in \mathbb{R}^{M \times K}
  - math: \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ab}^{\mathrm{T}} & \boldsymbol{\Sigma}_{bb} \end{pmatrix} \succ 0
    note: 共分散行列は正定値
  - \boldsymbol{\Lambda}_{aa} \in \mathbb{R}^{M \times M}
  - \boldsymbol{\Lambda}_{ab} \in \mathbb{R}^{M \times K}
  - \boldsymbol{\Lambda}_{ba} \in \mathbb{R}^{K \times M}
  - \boldsymbol{\Lambda}_{bb} \in \mathbb{R}^{K \times K}
show:
  - math: \boldsymbol{\Lambda}_{aa} = (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1}
    by: 2.78
  - math: \boldsymbol{\Lambda}_{ab} = -(\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1} \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1}
    by: 2.78
body:
  - text: 共分散行列は対称で、その逆行列が精度行列である。
  - define: \boldsymbol{\Sigma}_{ba} = \boldsymbol{\Sigma}_{ab}^{\mathrm{T}}
  - assume: \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}^{-1} = \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}
    tag: 2.78
  - text: 左辺に公式 (2.76) を当てはめる。そこに繰り返し現れるシューア補行列に名前を付けておく。全体が正定値なら、これも正定値で、逆行列をもつ。
  - define: \mathbf{S} = \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}
    label: schur
  - derive:
      - \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}
      - math: = \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}^{-1}
        by: 2.78
      - math: = \begin{pmatrix} \mathbf{S}^{-1} & -\mathbf{S}^{-1} \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \\ -\boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba} \mathbf{S}^{-1} & \boldsymbol{\Sigma}_{bb}^{-1} + \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba} \mathbf{S}^{-1} \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \end{pmatrix}
        by: [2.76, schur]
        why: 公式の $\mathbf{M}$ が $\mathbf{S}^{-1}$ にあたる。
        label: blocks
  - text: 同じ位置のブロックどうしを比べる。
  - conclude: \boldsymbol{\Lambda}_{aa} = (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1}
    by: blocks
    why: 左上のブロック。
    tag: 2.79
  - conclude: \boldsymbol{\Lambda}_{ab} = -(\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1} \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1}
    by: blocks
    why: 右上のブロック。
    tag: 2.80
  - text: $\boldsymbol{\Lambda}_{aa}$ は $\boldsymbol{\Sigma}_{aa}^{-1}$ ではない。逆行列をとる前に、$\mathbf{x}_b$ との相関の分 $\boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}$ が引かれる。両者が一致するのは $\boldsymbol{\Sigma}_{ab} = \mathbf{0}$ のときだけである。
