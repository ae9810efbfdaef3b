title: 同時ガウス分布を、周辺分布と条件付き分布の積に分ける
section: 2.3.2
problem: 本は指数だけを追って、条件付き分布 (2.96) と周辺分布 (2.98) を求めている。ここでは正規化係数も含めて計算し、二つの結果を等式として確かめる。
uses: [2.43]
let:
  - math: M, K \in \mathbb{N}
    note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
  - \mathbf{x}_a, \boldsymbol{\mu}_a \in \mathbb{R}^{M}
  - \mathbf{x}_b, \boldsymbol{\mu}_b \in \mathbb{R}^{K}
body:
  - part: 周辺分布
    let:
      - \boldsymbol{\Sigma}_{aa} \in \mathbb{S}_{++}^{M}
      - \boldsymbol{\Sigma}_{bb} \in \mathbb{S}_{++}^{K}
      - \boldsymbol{\Sigma}_{ab} \in \mathbb{R}^{M \times K}
      - math: \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ab}^{\mathrm{T}} & \boldsymbol{\Sigma}_{bb} \end{pmatrix} \succ 0
        note: 共分散行列は正定値
    show:
      - p(\mathbf{x}_a) = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a, \boldsymbol{\Sigma}_{aa})
    body:
      - define: \boldsymbol{\Sigma}_{ba} = \boldsymbol{\Sigma}_{ab}^{\mathrm{T}}
      - define: p(\mathbf{x}_a, \mathbf{x}_b) = \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}\right)
        label: joint
      - text: 同時分布を「$\mathbf{x}_a$ だけの因子」と「$\mathbf{x}_b$ のガウス分布」の積にできれば、積分はすぐに済む。後者の平均と共分散の候補は、式 (2.81)、(2.82) で $a$ と $b$ を入れ替えたものである。
      - define: \mathbf{m}(\mathbf{x}_a) = \boldsymbol{\mu}_b + \boldsymbol{\Sigma}_{ba} \boldsymbol{\Sigma}_{aa}^{-1} (\mathbf{x}_a - \boldsymbol{\mu}_a)
        label: centre
      - define: \mathbf{S} = \boldsymbol{\Sigma}_{bb} - \boldsymbol{\Sigma}_{ba} \boldsymbol{\Sigma}_{aa}^{-1} \boldsymbol{\Sigma}_{ab}
        label: schur
      - text: まず、正規化係数の中の行列式が積に分かれる。
      - derive:
          - \begin{vmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{vmatrix}
          - math: = \begin{vmatrix} \boldsymbol{\Sigma}_{aa} & \mathbf{0} \\ \boldsymbol{\Sigma}_{ba} & \mathbf{I}_K \end{vmatrix} \begin{vmatrix} \mathbf{I}_M & \boldsymbol{\Sigma}_{aa}^{-1} \boldsymbol{\Sigma}_{ab} \\ \mathbf{0} & \mathbf{S} \end{vmatrix}
            by: schur
            why: ブロック三角行列の積に分ける。
          - math: = \left|\boldsymbol{\Sigma}_{aa}\right| \left|\mathbf{S}\right|
            why: 対角ブロックの行列式を掛ける。
            label: determinant
      - text: 次に、指数の二次形式が和に分かれる。
      - derive:
          - \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}^{-1} \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}
          - math: = \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \boldsymbol{\Sigma}_{aa}^{-1} + \boldsymbol{\Sigma}_{aa}^{-1} \boldsymbol{\Sigma}_{ab} \mathbf{S}^{-1} \boldsymbol{\Sigma}_{ba} \boldsymbol{\Sigma}_{aa}^{-1} & -\boldsymbol{\Sigma}_{aa}^{-1} \boldsymbol{\Sigma}_{ab} \mathbf{S}^{-1} \\ -\mathbf{S}^{-1} \boldsymbol{\Sigma}_{ba} \boldsymbol{\Sigma}_{aa}^{-1} & \mathbf{S}^{-1} \end{pmatrix} \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}
            by: schur
            why: 公式 (2.76) の上下の役割を入れ替えた形。
          - math: = (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Sigma}_{aa}^{-1} (\mathbf{x}_a - \boldsymbol{\mu}_a) + (\mathbf{x}_b - \mathbf{m}(\mathbf{x}_a))^{\mathrm{T}} \mathbf{S}^{-1} (\mathbf{x}_b - \mathbf{m}(\mathbf{x}_a))
            by: centre
            why: $\mathbf{S}^{-1}$ を含む四つの項が、一つの平方になる。
            label: quadratic
      - derive:
          - p(\mathbf{x}_a, \mathbf{x}_b)
          - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a, \boldsymbol{\Sigma}_{aa}) \mathcal{N}(\mathbf{x}_b | \mathbf{m}(\mathbf{x}_a), \mathbf{S})
            by: [joint, 2.43, determinant, quadratic]
            why: $(2\pi)^{(M+K)/2}$ も二つに配る。
            label: product
      - text: 周辺分布は、同時分布を $\mathbf{x}_b$ で積分したものである。
      - define: p(\mathbf{x}_a) = \int p(\mathbf{x}_a, \mathbf{x}_b) \,\mathrm{d}\mathbf{x}_b
        tag: 2.83
      - derive:
          - p(\mathbf{x}_a)
          - math: = \int \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a, \boldsymbol{\Sigma}_{aa}) \mathcal{N}(\mathbf{x}_b | \mathbf{m}(\mathbf{x}_a), \mathbf{S}) \,\mathrm{d}\mathbf{x}_b
            by: [2.83, product]
          - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a, \boldsymbol{\Sigma}_{aa}) \int \mathcal{N}(\mathbf{x}_b | \mathbf{m}(\mathbf{x}_a), \mathbf{S}) \,\mathrm{d}\mathbf{x}_b
            why: $\mathbf{x}_b$ を含まない因子を外へ出す。
          - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a, \boldsymbol{\Sigma}_{aa})
            why: 密度の積分は $1$。
            tag: 2.98

  - part: 条件付き分布
    let:
      - \boldsymbol{\Lambda}_{aa} \in \mathbb{S}_{++}^{M}
      - \boldsymbol{\Lambda}_{bb} \in \mathbb{S}_{++}^{K}
      - \boldsymbol{\Lambda}_{ab} \in \mathbb{R}^{M \times K}
      - math: \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ab}^{\mathrm{T}} & \boldsymbol{\Lambda}_{bb} \end{pmatrix} \succ 0
        note: 精度行列は正定値
    show:
      - p(\mathbf{x}_a | \mathbf{x}_b) = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1})
    body:
      - define: \boldsymbol{\Lambda}_{ba} = \boldsymbol{\Lambda}_{ab}^{\mathrm{T}}
      - define: p(\mathbf{x}_a, \mathbf{x}_b) = \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}^{-1}\right)
        label: precision
      - define: \boldsymbol{\mu}_{a|b} = \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
        tag: 2.97
      - text: 今度は精度行列を使い、$\mathbf{x}_a$ について平方完成する。余りの項に現れる行列を $\mathbf{T}$ とおく。
      - define: \mathbf{T} = \boldsymbol{\Lambda}_{bb} - \boldsymbol{\Lambda}_{ba} \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab}
        label: rest
      - derive:
          - \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix} \begin{pmatrix} \mathbf{x}_a - \boldsymbol{\mu}_a \\ \mathbf{x}_b - \boldsymbol{\mu}_b \end{pmatrix}
          - math: = (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_a) + 2 (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) + (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\mu}_b)
            why: 式 (2.70) と同じ展開。
          - math: = (\mathbf{x}_a - \boldsymbol{\mu}_{a|b})^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_{a|b}) + (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \mathbf{T} (\mathbf{x}_b - \boldsymbol{\mu}_b)
            by: [2.97, rest]
            why: 平方を作り、足しすぎた分を引く。
            label: square
      - derive:
          - p(\mathbf{x}_a, \mathbf{x}_b)
          - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1}) \mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \mathbf{T}^{-1})
            by: [precision, 2.43, square]
            why: 行列式も $\left|\boldsymbol{\Lambda}_{aa}\right| \left|\mathbf{T}\right|$ に分かれる。
            label: factors
      - text: 第 1 因子は $\mathbf{x}_a$ で積分すると $1$ なので、第 2 因子が $p(\mathbf{x}_b)$ である。同時分布をこれで割る。
      - define: p(\mathbf{x}_a | \mathbf{x}_b) = \frac{p(\mathbf{x}_a, \mathbf{x}_b)}{\int p(\mathbf{x}_a, \mathbf{x}_b) \,\mathrm{d}\mathbf{x}_a}
        label: conditional
      - derive:
          - p(\mathbf{x}_a | \mathbf{x}_b)
          - math: = \frac{\mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1}) \mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \mathbf{T}^{-1})}{\int \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1}) \mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \mathbf{T}^{-1}) \,\mathrm{d}\mathbf{x}_a}
            by: [conditional, factors]
          - math: = \frac{\mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1}) \mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \mathbf{T}^{-1})}{\mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \mathbf{T}^{-1})}
            why: 分母を積分する。
          - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Lambda}_{aa}^{-1})
            tag: 2.96
      - text: 指数から読み取った結果が、係数まで含めて正しいことがわかった。なお、式 (2.96) の右辺の変数が $\mathbf{x}$ になっている刷があるが、正しくは $\mathbf{x}_a$ である。
