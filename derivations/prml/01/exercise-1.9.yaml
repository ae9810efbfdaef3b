title: ガウス分布のモードは平均に一致する
section: 1.2
exercise: 1.9
problem: 1 変数と多変数のガウス分布について、密度が最大になる点（モード）が平均であることを示す。
uses: [1.46, 2.43]
body:
  - part: 1 変数の場合
    let:
      - x, \mu \in \mathbb{R}
      - \sigma > 0
    show:
      - \mathcal{N}(x | \mu, \sigma^2) \le \mathcal{N}(\mu | \mu, \sigma^2)
    body:
      - text: まず、微分が $0$ になる点を探す。
      - derive:
          - \frac{\partial}{\partial x} \mathcal{N}(x | \mu, \sigma^2) = 0
          - math: \Leftrightarrow -\frac{x-\mu}{\sigma^2} \mathcal{N}(x | \mu, \sigma^2) = 0
            by: 1.46
            why: 指数の微分が前に出る。
          - math: \Leftrightarrow x = \mu
            why: 密度はどこでも正である。
      - text: この点で本当に最大になることは、値を直接比べればわかる。
      - derive:
          - \mathcal{N}(x | \mu, \sigma^2)
          - math: = \mathcal{N}(\mu | \mu, \sigma^2) \exp\left\{ -\frac{1}{2\sigma^2} (x-\mu)^2 \right\}
            by: 1.46
            why: 前の係数は $x = \mu$ での値である。
          - math: \le \mathcal{N}(\mu | \mu, \sigma^2)
            why: 指数が $0$ 以下なので、$\exp$ は $1$ 以下。
  - part: 多変数の場合
    let:
      - D \in \mathbb{N}
      - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
      - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
        note: 共分散行列
    show:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \le \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
    body:
      - text: 多変数のガウス分布 (1.52) は、第 2 章の式 (2.43) と同じものである。微分を勾配に替えて、同じ手順を踏む。
      - derive:
          - \nabla_{\mathbf{x}} \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = \mathbf{0}
          - math: \Leftrightarrow -\mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) = \mathbf{0}
            by: 2.43
            why: $\boldsymbol{\Sigma}^{-1}$ は対称なので、二次形式の勾配は $2\boldsymbol{\Sigma}^{-1}(\mathbf{x} - \boldsymbol{\mu})$。
          - math: \Leftrightarrow \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) = \mathbf{0}
            why: 密度はどこでも正である。
          - math: \Leftrightarrow \mathbf{x} = \boldsymbol{\mu}
            why: 左から $\boldsymbol{\Sigma}$ を掛ける。
      - derive:
          - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
          - math: = \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \exp\left\{ -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) \right\}
            by: 2.43
          - math: \le \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
            why: $\boldsymbol{\Sigma}^{-1}$ も正定値なので、二次形式は $0$ 以上。
  - text: どちらの場合も、停留点は平均ただ一つで、密度はそこで最大になる。
