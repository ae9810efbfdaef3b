title: 指数型分布族
section: 2.4
let:
  - D, M \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \boldsymbol{\eta} \in \mathbb{R}^{M}
    note: 自然パラメータ
  - math: h \colon \mathbb{R}^{D} \to \mathbb{R}
    note: $\mathbf{x}$ だけで決まる因子
  - math: g \colon \mathbb{R}^{M} \to \mathbb{R}
    note: 分布を正規化する係数
  - math: \mathbf{u} \colon \mathbb{R}^{D} \to \mathbb{R}^{M}
    note: 十分統計量
body:
  - text: 次の形に書ける分布の集まりを**指数型分布族**という。
  - define: p(\mathbf{x} | \boldsymbol{\eta}) = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
    tag: 2.194
  - text: |
      変数 $\mathbf{x}$ とパラメータ $\boldsymbol{\eta}$ が出会うのは、指数の肩の内積だけである。
      ある分布がこの族に属することを示すには、変数とパラメータの両方を含む因子をすべて $\exp$ の中へ移し、内積の形にまとめればよい。
