title: 条件付きガウス分布を共分散行列で表す
section: 2.3.1
problem: 精度行列で書いた条件付き分布の平均 (2.75) と共分散 (2.73) を、共分散行列のブロックで書き直す。
uses: [1.46, 2.78, 2.79, 2.80]
body:
  - part: 一般の場合
    let:
      - math: M, K \in \mathbb{N}
        note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
      - \boldsymbol{\mu}_a \in \mathbb{R}^{M}
      - \mathbf{x}_b, \boldsymbol{\mu}_b \in \mathbb{R}^{K}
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
      - math: \boldsymbol{\mu}_{a|b} = \boldsymbol{\mu}_a + \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b)
        by: 2.78
      - math: \boldsymbol{\Sigma}_{a|b} = \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}
        by: 2.78
    body:
      - define: \boldsymbol{\Sigma}_{ba} = \boldsymbol{\Sigma}_{ab}^{\mathrm{T}}
      - text: 出発点は式 (2.75) と式 (2.73) である。
      - define: \boldsymbol{\mu}_{a|b} = \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
        label: mean
      - define: \boldsymbol{\Sigma}_{a|b} = \boldsymbol{\Lambda}_{aa}^{-1}
        label: covariance
      - text: 式 (2.79) と式 (2.80) には同じ逆行列が入っているので、$\boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab}$ では打ち消し合う。
      - derive:
          - \boldsymbol{\mu}_{a|b}
          - math: = \boldsymbol{\mu}_a - (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}) \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
            by: [mean, 2.78, 2.79]
          - math: = \boldsymbol{\mu}_a + (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}) (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1} \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b)
            by: 2.80
          - math: = \boldsymbol{\mu}_a + \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b)
            tag: 2.81
      - derive:
          - \boldsymbol{\Sigma}_{a|b}
          - math: = \left\{ (\boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})^{-1} \right\}^{-1}
            by: [covariance, 2.78, 2.79]
          - math: = \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}
            tag: 2.82
      - text: $\mathbf{x}_b$ が平均からずれた分だけ、相関に応じて $\mathbf{x}_a$ の予想もずれる。共分散は、$\mathbf{x}_b$ で説明できる分だけ $\boldsymbol{\Sigma}_{aa}$ より小さくなる。

  - part: 2 変数の例
    let:
      - x_a, x_b \in \mathbb{R}
      - math: -1 < \rho < 1
        note: 相関係数
    body:
      - text: 平均がどちらも $0$、分散がどちらも $1$、共分散が $\rho$ なら、条件付き分布の平均は $\rho x_b$、分散は $1 - \rho^2$ である。
      - define: p(x_a | x_b, \rho) = \mathcal{N}(x_a | \rho x_b, 1 - \rho^2)
      - plot:
          - p(x_a | 1.5, 0)
          - p(x_a | 1.5, 0.6)
          - p(x_a | 1.5, 0.9)
        over: -3 < x_a < 4
        caption: $x_b = 1.5$ を観測したあとの $x_a$ の分布。$\rho$ が $1$ に近いほど、山は観測値に近づき、細くなる。
