title: 条件付きガウス分布を精度行列で表す
section: 2.3.1
problem: 同時分布がガウス分布のとき、$\mathbf{x}_b$ を固定した条件付き分布 $p(\mathbf{x}_a | \mathbf{x}_b)$ の平均と共分散を求める。
uses: [2.43]
let:
  - math: M, K \in \mathbb{N}
    note: $\mathbf{x}_a$ と $\mathbf{x}_b$ の次元（本の $D$ は $M + K$）
  - \mathbf{x}_a, \boldsymbol{\mu}_a \in \mathbb{R}^{M}
  - \mathbf{x}_b, \boldsymbol{\mu}_b \in \mathbb{R}^{K}
  - \boldsymbol{\Lambda}_{aa} \in \mathbb{S}_{++}^{M}
  - \boldsymbol{\Lambda}_{bb} \in \mathbb{S}_{++}^{K}
  - \boldsymbol{\Lambda}_{ab} \in \mathbb{R}^{M \times K}
  - math: \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ab}^{\mathrm{T}} & \boldsymbol{\Lambda}_{bb} \end{pmatrix} \succ 0
    note: 精度行列は正定値
show:
  - \boldsymbol{\mu}_{a|b} = \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
  - math: \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}^{-1}\right) \propto \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Sigma}_{a|b})
    in: \mathbf{x}_a
body:
  - text: 条件付き分布は、同時分布を $p(\mathbf{x}_b)$ で割ったものである。$\mathbf{x}_b$ を固定すれば分母は定数なので、同時分布の指数 (2.70) を $\mathbf{x}_a$ の次数で整理するだけでよい。
  - define: \boldsymbol{\Lambda}_{ba} = \boldsymbol{\Lambda}_{ab}^{\mathrm{T}}
    label: symmetric
  - derive:
      - -\frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_a) - \frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) - \frac{1}{2} (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a) - \frac{1}{2} (\mathbf{x}_b - \boldsymbol{\mu}_b)^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} (\mathbf{x}_b - \boldsymbol{\mu}_b)
      - math: = -\frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_a) - (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) + \text{const}
        in: \mathbf{x}_a
        by: symmetric
        why: 二つの交差項は等しい。第 4 項は定数。
      - math: = -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a - \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) + \text{const}
        why: $\mathbf{x}_a - \boldsymbol{\mu}_a$ を展開し、定数をまとめる。
      - math: = -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} \{ \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) \} + \text{const}
        why: 一次の項をまとめる。
        label: exponent
  - text: 第 1 項が本の式 2.72、第 2 項が式 2.74 である。式 (2.71) と見比べると、二次の項の行列の逆行列が共分散で、それを一次の項の係数に掛けたものが平均になる。
  - define: \boldsymbol{\Sigma}_{a|b} = \boldsymbol{\Lambda}_{aa}^{-1}
    tag: 2.73
  - define: \boldsymbol{\mu}_{a|b} = \boldsymbol{\Sigma}_{a|b} \{ \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) \}
    label: mean
  - derive:
      - \boldsymbol{\mu}_{a|b}
      - math: = \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
        by: [mean, 2.73]
      - math: = \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{aa}^{-1} \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b)
        tag: 2.75
  - text: この読み取りが正しいことを、同時分布の密度に戻って確かめる。
  - derive:
      - \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Lambda}_{aa} & \boldsymbol{\Lambda}_{ab} \\ \boldsymbol{\Lambda}_{ba} & \boldsymbol{\Lambda}_{bb} \end{pmatrix}^{-1}\right)
      - math: \propto \exp\left\{ -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} \{ \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a - \boldsymbol{\Lambda}_{ab} (\mathbf{x}_b - \boldsymbol{\mu}_b) \} \right\}
        in: \mathbf{x}_a
        by: [2.43, exponent]
      - math: = \exp\left\{ -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Sigma}_{a|b}^{-1} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Sigma}_{a|b}^{-1} \boldsymbol{\mu}_{a|b} \right\}
        by: [2.73, mean]
      - math: \propto \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Sigma}_{a|b})
        by: 2.43
        why: 式 (2.71) の形である。
  - text: 条件付き分布もガウス分布である。平均は観測した $\mathbf{x}_b$ の一次式で動くが、共分散は $\mathbf{x}_b$ の値によらない。
