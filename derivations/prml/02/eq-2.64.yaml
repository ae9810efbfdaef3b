title: 多変量ガウス分布の共分散
section: 2.3
problem: 一次と二次のモーメントから、ガウス分布の共分散がパラメータ $\boldsymbol{\Sigma}$ に等しいことを示す。
uses: [2.43, 2.59, 2.62]
let:
  - D \in \mathbb{N}
body:
  - part: 共分散をモーメントで表す
    let:
      - math: \mathbf{x} \colon \Omega \to \mathbb{R}^{D}
        note: 任意の確率ベクトル
    body:
      - text: 共分散は、平均を引いてからとった二次モーメントである。展開の仕方は、分布によらない。
      - derive:
          - \operatorname{cov}[\mathbf{x}]
          - math: = \mathbb{E}\left[ (\mathbf{x} - \mathbb{E}[\mathbf{x}]) (\mathbf{x} - \mathbb{E}[\mathbf{x}])^{\mathrm{T}} \right]
            why: 共分散の定義。
            tag: 2.63
          - = \mathbb{E}\left[ \mathbf{x}\mathbf{x}^{\mathrm{T}} - \mathbf{x} \mathbb{E}[\mathbf{x}]^{\mathrm{T}} - \mathbb{E}[\mathbf{x}] \mathbf{x}^{\mathrm{T}} + \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}} \right]
          - math: = \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}] - \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}} - \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}} + \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}}
            why: 期待値は線形で、$\mathbb{E}[\mathbf{x}]$ は定数である。
          - math: = \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}] - \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}}
            label: moments

  - part: ガウス分布の場合
    let:
      - \boldsymbol{\mu} \in \mathbb{R}^{D}
      - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
      - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
    show:
      - \operatorname{cov}[\mathbf{x}] = \boldsymbol{\Sigma}
    body:
      - derive:
          - \operatorname{cov}[\mathbf{x}]
          - math: = \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}] - \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}}
            by: moments
          - math: = \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma} - \mathbb{E}[\mathbf{x}] \mathbb{E}[\mathbf{x}]^{\mathrm{T}}
            by: 2.62
          - math: = \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma} - \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}}
            by: 2.59
          - math: = \boldsymbol{\Sigma}
            tag: 2.64
      - text: $\boldsymbol{\Sigma}$ を共分散行列と呼ぶのは、このためである。ガウス分布は、平均と共分散を与えれば一つに決まる。
