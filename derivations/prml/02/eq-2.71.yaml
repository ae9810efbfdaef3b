title: 平方完成で平均と共分散を読み取る
section: 2.3.1
problem: ガウス分布の指数を展開し、二次と一次の係数が平均と共分散にどう対応するかを調べる。逆に、指数が二次式である密度からガウス分布を復元する。
uses: [2.43]
let:
  - D \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
body:
  - part: ガウス分布の指数を展開する
    let:
      - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
        note: 平均
      - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
        note: 共分散行列
    show:
      - math: -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu}) = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} + \text{const}
        in: \mathbf{x}
    body:
      - derive:
          - -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \boldsymbol{\mu})
          - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} + \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
            why: 四つの項に展開する。
          - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} - \frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
            why: $\boldsymbol{\Sigma}^{-1}$ は対称なので、二つの交差項は等しい。
          - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} + \text{const}
            in: \mathbf{x}
            why: 最後の項は $\mathbf{x}$ を含まない。
            tag: 2.71
      - text: 二次の項の行列は精度行列 $\boldsymbol{\Sigma}^{-1}$、一次の項の係数は精度行列と平均の積 $\boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}$ である。

  - part: 二次式からガウス分布に戻す
    let:
      - math: \mathbf{P} \in \mathbb{S}_{++}^{D}
        note: 二次の項の行列
      - math: \mathbf{h} \in \mathbb{R}^{D}
        note: 一次の項の係数
    show:
      - math: \exp\left\{ -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{P} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{h} \right\} \propto \mathcal{N}(\mathbf{x} | \mathbf{P}^{-1} \mathbf{h}, \mathbf{P}^{-1})
        in: \mathbf{x}
    body:
      - text: 実際に使うのは逆向きである。上の対応から、平均は $\mathbf{P}^{-1} \mathbf{h}$ になるはずなので、これを中心とする平方を作る。
      - derive:
          - -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{P} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{h}
          - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{P} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{P} (\mathbf{P}^{-1} \mathbf{h})
            why: 一次の項にも $\mathbf{P}$ を作る。
          - math: = -\frac{1}{2} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{h})^{\mathrm{T}} \mathbf{P} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{h}) + \frac{1}{2} \mathbf{h}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{h}
            why: 平方を作り、余分に引いた定数を足し戻す。
            label: square
      - derive:
          - \exp\left\{ -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{P} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{h} \right\}
          - math: = \exp\left\{ -\frac{1}{2} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{h})^{\mathrm{T}} \mathbf{P} (\mathbf{x} - \mathbf{P}^{-1} \mathbf{h}) \right\} \exp\left\{ \frac{1}{2} \mathbf{h}^{\mathrm{T}} \mathbf{P}^{-1} \mathbf{h} \right\}
            by: square
          - math: \propto \mathcal{N}(\mathbf{x} | \mathbf{P}^{-1} \mathbf{h}, \mathbf{P}^{-1})
            in: \mathbf{x}
            by: 2.43
            why: 違いは $\mathbf{x}$ によらない正の係数だけ。
      - text: 比例する二つの密度は、どちらも積分が $1$ なので等しい。したがって、密度の対数が $\mathbf{x}$ の二次式だとわかれば、定数項を追う必要はない。二次の項の行列の逆行列が共分散で、それを一次の項の係数に掛けたものが平均である。
