title: 多変量ガウス分布の二次モーメント
section: 2.3
problem: ガウス分布のもとで行列 $\mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}]$ を計算する。中心からのずれの二次モーメントを、固有ベクトルの座標で求めるのが要点である。
uses: [2.43, 2.45, 2.46, 2.48]
let:
  - D \in \mathbb{N}
  - \boldsymbol{\mu}, \mathbf{z} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
body:
  - part: ずれの二次モーメント
    let:
      - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
        note: $\boldsymbol{\Sigma}$ の正規直交な固有ベクトル
      - \lambda_i > 0 \quad (i = 1, \dots, D)
      - \mathbf{y} \in \mathbb{R}^{D}
    body:
      - text: ずれ $\mathbf{z} = \mathbf{x} - \boldsymbol{\mu}$ を固有ベクトルで展開し、その係数を $y_j$ とする。
      - assume: y_j = \mathbf{u}_j^{\mathrm{T}} \mathbf{z} \quad (j = 1, \dots, D)
        label: coordinates
      - derive:
          - \mathbf{z}
          - math: = \sum_{j=1}^{D} \mathbf{u}_j \mathbf{u}_j^{\mathrm{T}} \mathbf{z}
            by: 2.46
            why: $\sum_j \mathbf{u}_j \mathbf{u}_j^{\mathrm{T}} = \mathbf{I}$ である（演習 2.19）。
          - math: = \sum_{j=1}^{D} y_j \mathbf{u}_j
            by: coordinates
            tag: 2.60
      - text: この座標では、密度は式 (2.56) のように 1 変数のガウス分布の積になる。$i \ne j$ なら $y_i y_j$ の積分は平均どうしの積で $0$、$i = j$ なら分散 $\lambda_i$ である。
      - derive:
          - \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \int \exp\left\{ -\frac{1}{2} \mathbf{z}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{z} \right\} \mathbf{z} \mathbf{z}^{\mathrm{T}} \,\mathrm{d}\mathbf{z}
          - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \sum_{i=1}^{D} \sum_{j=1}^{D} \mathbf{u}_i \mathbf{u}_j^{\mathrm{T}} \int \exp\left\{ -\sum_{k=1}^{D} \frac{y_k^2}{2\lambda_k} \right\} y_i y_j \,\mathrm{d}\mathbf{y}
            by: [2.45, 2.46]
            why: 式 (2.60) で変数を $\mathbf{y}$ に替える。式 (2.54) より $\mathrm{d}\mathbf{z} = \mathrm{d}\mathbf{y}$。
          - math: = \sum_{i=1}^{D} \sum_{j=1}^{D} \mathbf{u}_i \mathbf{u}_j^{\mathrm{T}} \lambda_i I_{ij}
            why: 式 (2.55) の係数と合わせて、1 変数ずつ積分する。
          - math: = \sum_{i=1}^{D} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}} \lambda_i
            why: $j = i$ の項だけが残る。
          - math: = \boldsymbol{\Sigma}
            by: 2.48
            tag: 2.61

  - part: 中心を戻す
    let:
      - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
    show:
      - \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}] = \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma}
    body:
      - derive:
          - \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}]
          - math: = \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \mathbf{x} \mathbf{x}^{\mathrm{T}} \,\mathrm{d}\mathbf{x}
            why: 期待値の定義。
          - math: = \int \mathcal{N}(\mathbf{z} | \mathbf{0}, \boldsymbol{\Sigma}) (\mathbf{z} + \boldsymbol{\mu})(\mathbf{z} + \boldsymbol{\mu})^{\mathrm{T}} \,\mathrm{d}\mathbf{z}
            why: $\mathbf{z} = \mathbf{x} - \boldsymbol{\mu}$ と置換する。
          - = \int \mathcal{N}(\mathbf{z} | \mathbf{0}, \boldsymbol{\Sigma}) (\mathbf{z}\mathbf{z}^{\mathrm{T}} + \mathbf{z}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\mu}\mathbf{z}^{\mathrm{T}} + \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}}) \,\mathrm{d}\mathbf{z}
          - math: = \int \mathcal{N}(\mathbf{z} | \mathbf{0}, \boldsymbol{\Sigma}) (\mathbf{z}\mathbf{z}^{\mathrm{T}} + \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}}) \,\mathrm{d}\mathbf{z}
            why: $\mathbf{z}$ について一次の項は奇関数なので消える。
          - math: = \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \int \mathcal{N}(\mathbf{z} | \mathbf{0}, \boldsymbol{\Sigma}) \mathbf{z}\mathbf{z}^{\mathrm{T}} \,\mathrm{d}\mathbf{z}
            why: 定数の項には、全確率 $1$ が掛かる。
          - math: = \boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma}
            why: 残った積分は式 (2.61) である。
            tag: 2.62
      - text: 1 変数の $\mathbb{E}[x^2] = \mu^2 + \sigma^2$ の行列版である。成分で書けば $\mathbb{E}[x_i x_j] = \mu_i \mu_j + \Sigma_{ij}$ となる。
