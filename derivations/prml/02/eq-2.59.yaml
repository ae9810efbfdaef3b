title: 多変量ガウス分布の平均
section: 2.3
problem: ガウス分布 (2.43) のもとで $\mathbf{x}$ の期待値を計算し、パラメータ $\boldsymbol{\mu}$ が平均であることを示す。
uses: [2.43]
let:
  - D \in \mathbb{N}
  - \boldsymbol{\mu}, \mathbf{z} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
  - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
show:
  - \mathbb{E}[\mathbf{x}] = \boldsymbol{\mu}
body:
  - text: 分布は $\boldsymbol{\mu}$ を中心に点対称である。中心からのずれ $\mathbf{z} = \mathbf{x} - \boldsymbol{\mu}$ を変数にとれば、ずれの寄与は正負で打ち消し合うはずである。これを先に確かめる。
  - derive:
      - \int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} \mathbf{z} \,\mathrm{d}\mathbf{z}
      - math: = \int \exp\left\{ -\frac{1}{2} (-\mathbf{z})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (-\mathbf{z}) \right\} (-\mathbf{z}) \,\mathrm{d}\mathbf{z}
        why: $\mathbf{z}$ を $-\mathbf{z}$ に置換する。積分範囲は全空間のまま。
      - math: = -\int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} \mathbf{z} \,\mathrm{d}\mathbf{z}
        why: 二次形式では、二つの負号が打ち消し合う。
        label: flipped
  - conclude: \int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} \mathbf{z} \,\mathrm{d}\mathbf{z} = \mathbf{0}
    by: flipped
    why: 積分は収束し、符号を変えても同じ値だから。
    label: odd
  - text: 期待値の定義に戻る。
  - derive:
      - \mathbb{E}[\mathbf{x}]
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \int \exp\left\{ -\frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right\} \mathbf{x} \,\mathrm{d}\mathbf{x}
        by: 2.43
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} (\mathbf{z} + \boldsymbol{\mu}) \,\mathrm{d}\mathbf{z}
        why: $\mathbf{z} = \mathbf{x} - \boldsymbol{\mu}$ と置換する。平行移動なので $\mathrm{d}\mathbf{x} = \mathrm{d}\mathbf{z}$。
        tag: 2.58
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} \boldsymbol{\mu} \,\mathrm{d}\mathbf{z}
        by: odd
        why: $\mathbf{z}$ の項は消える。
      - math: = \boldsymbol{\mu} \int \mathcal{N}(\mathbf{z} | \mathbf{0}, \boldsymbol{\Sigma}) \,\mathrm{d}\mathbf{z}
        why: 定数 $\boldsymbol{\mu}$ を外へ出すと、平均 $\mathbf{0}$ のガウス分布が残る。
      - math: = \boldsymbol{\mu}
        why: ガウス分布は正規化されている（式 (2.57)）。
        tag: 2.59
  - text: $\boldsymbol{\mu}$ は分布の平均である。使ったのは対称性と正規化だけで、$\boldsymbol{\Sigma}$ の値にはよらない。
