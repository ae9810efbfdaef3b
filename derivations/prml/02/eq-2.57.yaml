title: 多変量ガウス分布は 1 変数のガウス分布の積に分かれる
section: 2.3
problem: 固有ベクトルの座標 $\mathbf{y}$ でガウス分布を書くと独立な 1 変数のガウス分布の積になることを示し、正規化されていることを確かめる。
uses: [2.43, 2.45, 2.46, 2.49, C.47]
let:
  - D \in \mathbb{N}
  - \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \mathbf{y} \in \mathbb{R}^{D}
    note: 固有ベクトルを軸とする座標
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
  - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
    note: $\boldsymbol{\Sigma}$ の正規直交な固有ベクトル
  - math: \lambda_i > 0 \quad (i = 1, \dots, D)
    note: 固有値
show:
  - math: \int p(\mathbf{y}) \,\mathrm{d}\mathbf{y} = 1
    by: [2.45, 2.46]
body:
  - heading: 係数と指数を、軸ごとに分ける
  - derive:
      - '|\boldsymbol{\Sigma}|^{1/2}'
      - math: = \left( \prod_{j=1}^{D} \lambda_j \right)^{1/2}
        by: [2.45, 2.46, C.47]
        why: 行列式は固有値の積である。
      - math: = \prod_{j=1}^{D} \lambda_j^{1/2}
        tag: 2.55
  - text: 座標が $\mathbf{y}$ である点は $\mathbf{x} = \boldsymbol{\mu} + \sum_i y_i \mathbf{u}_i$ である。ヤコビ行列式の絶対値は式 (2.54) より $1$ なので、$\mathbf{y}$ の密度は、この点での $\mathbf{x}$ の密度に等しい。
  - define: p(\mathbf{y}) = \mathcal{N}\left(\boldsymbol{\mu} + \sum_{i=1}^{D} y_i \mathbf{u}_i \,\middle|\, \boldsymbol{\mu}, \boldsymbol{\Sigma}\right)
  - derive:
      - p(\mathbf{y})
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \exp\left\{ -\frac{1}{2} \left(\sum_{i=1}^{D} y_i \mathbf{u}_i\right)^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \left(\sum_{i=1}^{D} y_i \mathbf{u}_i\right) \right\}
        by: 2.43
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \exp\left\{ -\sum_{j=1}^{D} \frac{y_j^2}{2\lambda_j} \right\}
        by: [2.45, 2.46, 2.49]
        why: 二次形式は、式 (2.50) の平方和になる。
      - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{\prod_{j=1}^{D} \lambda_j^{1/2}} \prod_{j=1}^{D} \exp\left\{ -\frac{y_j^2}{2\lambda_j} \right\}
        by: 2.55
        why: 和の指数関数は、指数関数の積。
      - math: = \prod_{j=1}^{D} \frac{1}{(2\pi\lambda_j)^{1/2}} \exp\left\{ -\frac{y_j^2}{2\lambda_j} \right\}
        why: $(2\pi)^{D/2}$ を $D$ 個の因子に配る。
        tag: 2.56
  - text: 各因子は、平均 $0$、分散 $\lambda_j$ のガウス分布である。この座標では $y_1, \dots, y_D$ は互いに独立になる。

  - heading: 正規化を確かめる
  - derive:
      - \int p(\mathbf{y}) \,\mathrm{d}\mathbf{y}
      - math: = \int \prod_{j=1}^{D} \frac{1}{(2\pi\lambda_j)^{1/2}} \exp\left\{ -\frac{y_j^2}{2\lambda_j} \right\} \,\mathrm{d}\mathbf{y}
        by: 2.56
      - math: = \prod_{j=1}^{D} \int_{-\infty}^{\infty} \frac{1}{(2\pi\lambda_j)^{1/2}} \exp\left\{ -\frac{t^2}{2\lambda_j} \right\} \,\mathrm{d} t
        why: 一つの変数だけの因子の積なので、別々に積分できる（$t = y_j$）。
      - math: = 1
        why: どの因子も、1 変数のガウス分布の全確率である。
        tag: 2.57
  - text: 変数変換で積分の値は変わらないので、元の多変量ガウス分布 (2.43) も正規化されている。
