title: 平方完成で観測の周辺分布を求める
section: 2.3.3
exercise: 2.32
problem: 線形ガウスモデル (2.99)、(2.100) の同時分布を $\mathbf{x}$ について平方完成して積分し、$p(\mathbf{y})$ の平均と共分散が式 (2.109)、(2.110) になることを確かめる。
uses: [2.43, 2.289]
let:
  - math: M, D \in \mathbb{N}
    note: $\mathbf{x}$ と $\mathbf{y}$ の次元
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{M}
    note: $\mathbf{x}$ の精度行列
  - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ を与えたときの $\mathbf{y}$ の精度行列
  - \mathbf{A} \in \mathbb{R}^{D \times M}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{M}
  - \mathbf{y}, \mathbf{b} \in \mathbb{R}^{D}
show:
  - math: \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) \,\mathrm{d}\mathbf{x} \propto \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})
    in: \mathbf{y}
body:
  - text: 手順は三つある。$\mathbf{x}$ について平方完成する、$\mathbf{x}$ を積分する、残った $\mathbf{y}$ の二次式から平均と共分散を読み取る。式を短くするため、$\mathbf{x}$ の二次の項の行列と、一次の項の係数に名前を付ける。
  - define: \mathbf{P} = \boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}
    label: precision
  - define: \mathbf{m} = \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu}
    label: linear
  - heading: 平方完成して積分する
  - derive:
      - -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{P} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu}
        by: [precision, linear]
        why: $\mathbf{x}$ の次数で整理する。
      - math: = -\frac{1}{2} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{m})^{\mathrm{T}} \mathbf{P} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{m}) + \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu}
        why: 式 (2.84) と同じ平方完成。
        label: square
  - derive:
      - \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) \,\mathrm{d}\mathbf{x}
      - math: \propto \int \exp\left\{ -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b}) \right\} \,\mathrm{d}\mathbf{x}
        in: \mathbf{y}
        by: 2.43
      - math: \propto \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) \right\} \int \exp\left\{ -\frac{1}{2} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{m})^{\mathrm{T}} \mathbf{P} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{m}) \right\} \,\mathrm{d}\mathbf{x}
        by: square
        why: $\mathbf{x}$ を含まない因子を外へ出す。
      - math: \propto \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) \right\}
        why: ガウス積分の値は、中心によらない。
        label: integrated
  - heading: 残った二次式の係数
  - text: 残った指数を $\mathbf{y} - \mathbf{b}$ の次数で整理する。
  - derive:
      - \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b})
      - math: = -\frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} (\mathbf{L} - \mathbf{L} \mathbf{A} \mathbf{P}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L}) (\mathbf{y} - \mathbf{b}) + (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} \mathbf{A} \mathbf{P}^{-1} \boldsymbol{\Lambda} \boldsymbol{\mu} + \text{const}
        in: \mathbf{y}
        by: linear
        label: remainder
  - text: 二次の項の行列は、ウッドベリーの公式の右辺の形をしている。
  - define: \mathbf{C} = \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}
    label: covariance
  - derive:
      - \mathbf{L} - \mathbf{L} \mathbf{A} \mathbf{P}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L}
      - math: = (\mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})^{-1}
        by: [precision, 2.289]
        why: 公式の四つの行列を、順に $\mathbf{L}^{-1}$、$\mathbf{A}$、$\boldsymbol{\Lambda}^{-1}$、$\mathbf{A}^{\mathrm{T}}$ とする。
      - math: = \mathbf{C}^{-1}
        by: covariance
        label: woodbury
  - text: 一次の項の係数に共分散 $\mathbf{C}$ を掛けると、$\mathbf{y} - \mathbf{b}$ の平均が得られる。
  - derive:
      - \mathbf{C} \mathbf{L} \mathbf{A} \mathbf{P}^{-1} \boldsymbol{\Lambda} \boldsymbol{\mu}
      - math: = (\mathbf{A} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{P}^{-1} \boldsymbol{\Lambda} \boldsymbol{\mu}
        by: covariance
        why: $\mathbf{C} \mathbf{L} \mathbf{A}$ を展開する。
      - math: = \mathbf{A} \boldsymbol{\Lambda}^{-1} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{P}^{-1} \boldsymbol{\Lambda} \boldsymbol{\mu}
        why: $\mathbf{A} \boldsymbol{\Lambda}^{-1}$ を左にくくり出す。
      - math: = \mathbf{A} \boldsymbol{\mu}
        by: precision
        why: 内側から順に打ち消し合う。
        label: mean
  - heading: まとめる
  - derive:
      - \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) \,\mathrm{d}\mathbf{x}
      - math: \propto \exp\left\{ \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) \right\}
        in: \mathbf{y}
        by: integrated
      - math: \propto \exp\left\{ -\frac{1}{2} (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{C}^{-1} (\mathbf{y} - \mathbf{b}) + (\mathbf{y} - \mathbf{b})^{\mathrm{T}} \mathbf{C}^{-1} \mathbf{A} \boldsymbol{\mu} \right\}
        by: [remainder, woodbury, mean]
      - math: \propto \mathcal{N}(\mathbf{y} | \mathbf{A} \boldsymbol{\mu} + \mathbf{b}, \mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}})
        by: [2.43, covariance]
        why: 式 (2.71) の形である。
  - text: 両辺とも $\mathbf{y}$ の密度なので、比例すれば等しい。平均は $\mathbf{A} \boldsymbol{\mu} + \mathbf{b}$、共分散は $\mathbf{L}^{-1} + \mathbf{A} \boldsymbol{\Lambda}^{-1} \mathbf{A}^{\mathrm{T}}$ で、式 (2.109)、(2.110) と一致する。
