title: 周辺ガウス分布の平均と共分散を読み取る
section: 2.3.2
problem: $\mathbf{x}_b$ を積分したあとに残る指数を $\mathbf{x}_a$ の次数で整理し、周辺分布 $p(\mathbf{x}_a)$ の平均と共分散を求める。
uses: [2.85]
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
  - math: \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m} - \frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a + \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b) = -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \boldsymbol{\mu}_a + \text{const}
    in: \mathbf{x}_a
  - \boldsymbol{\Sigma}_a (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \boldsymbol{\mu}_a = \boldsymbol{\mu}_a
body:
  - define: \boldsymbol{\Lambda}_{ba} = \boldsymbol{\Lambda}_{ab}^{\mathrm{T}}
    label: symmetric
  - text: 残る項は二種類ある。一つは、式 (2.84) の平方完成で余った $\frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}$ である。
  - derive:
      - \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m}
      - math: = \frac{1}{2} \boldsymbol{\mu}_b^{\mathrm{T}} \boldsymbol{\Lambda}_{bb} \boldsymbol{\mu}_b - (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b + \frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} (\mathbf{x}_a - \boldsymbol{\mu}_a)
        by: [2.85, symmetric]
        why: 展開して $\boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{bb} = \mathbf{I}$ を使う。
      - math: = \frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \mathbf{x}_a - \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \boldsymbol{\mu}_a - \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b + \text{const}
        in: \mathbf{x}_a
        why: $\mathbf{x}_a$ の次数で整理する。
        label: remainder
  - text: もう一つは、指数 (2.70) のうち、はじめから $\mathbf{x}_b$ を含まない項である。
  - derive:
      - -\frac{1}{2} (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} (\mathbf{x}_a - \boldsymbol{\mu}_a) + (\mathbf{x}_a - \boldsymbol{\mu}_a)^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b
      - math: = -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a + \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b) + \text{const}
        in: \mathbf{x}_a
  - text: 二つを足すと、$\boldsymbol{\mu}_b$ を含む項が打ち消し合う。
  - derive:
      - \frac{1}{2} \mathbf{m}^{\mathrm{T}} \boldsymbol{\Lambda}_{bb}^{-1} \mathbf{m} - \frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a + \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b)
      - math: = \frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \mathbf{x}_a - \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba} \boldsymbol{\mu}_a - \frac{1}{2} \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{aa} \boldsymbol{\mu}_a + \text{const}
        in: \mathbf{x}_a
        by: remainder
        why: $\mathbf{x}_a^{\mathrm{T}} \boldsymbol{\Lambda}_{ab} \boldsymbol{\mu}_b$ が消える。
      - math: = -\frac{1}{2} \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \mathbf{x}_a + \mathbf{x}_a^{\mathrm{T}} (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \boldsymbol{\mu}_a + \text{const}
        why: 次数ごとにくくる。
        tag: 2.87
  - text: 本の刷によっては、式 (2.87) の一次の項の括弧に逆行列の記号 ${}^{-1}$ が付いているが、これは誤植である。式 (2.71) と見比べると、共分散は二次の項の行列の逆行列である。
  - define: \boldsymbol{\Sigma}_a = (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba})^{-1}
    tag: 2.88
  - text: 平均は、これを一次の項の係数に掛けて得られる。
  - derive:
      - \boldsymbol{\Sigma}_a (\boldsymbol{\Lambda}_{aa} - \boldsymbol{\Lambda}_{ab} \boldsymbol{\Lambda}_{bb}^{-1} \boldsymbol{\Lambda}_{ba}) \boldsymbol{\mu}_a
      - math: = \boldsymbol{\mu}_a
        by: 2.88
        tag: 2.89
  - text: 周辺分布もガウス分布で、平均は $\boldsymbol{\mu}_a$ のままである。共分散 $\boldsymbol{\Sigma}_a$ は複雑に見えるが、式 (2.91) で $\boldsymbol{\Sigma}_{aa}$ に等しいことがわかる。
