title: 平方完成で事後分布を求める
section: 2.3.3
exercise: 2.33
problem: 演習 2.32 と同じ同時分布から、平方完成によって $p(\mathbf{x} | \mathbf{y})$ の平均と共分散を求め、式 (2.111)、(2.112) と一致することを確かめる。
uses: [2.43]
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
  - math: \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1}) \propto \mathcal{N}(\mathbf{x} | (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}, (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1})
    in: \mathbf{x}
body:
  - text: $\mathbf{y}$ を固定すると、$p(\mathbf{x} | \mathbf{y})$ は同時分布に比例する。今度は積分が要らず、$\mathbf{x}$ を含まない項はすべて捨ててよい。
  - derive:
      - -\frac{1}{2} (\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x} - \boldsymbol{\mu}) - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} - \frac{1}{2} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b})^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{A} \mathbf{x} - \mathbf{b}) + \text{const}
        in: \mathbf{x}
        why: 第 1 項を展開する。
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Lambda} \boldsymbol{\mu} - \frac{1}{2} \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \text{const}
        why: $\mathbf{y} - \mathbf{b}$ をひとまとまりにして展開する。
      - math: = -\frac{1}{2} \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} + \mathbf{x}^{\mathrm{T}} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \} + \text{const}
        why: 次数ごとに集める。
        label: exponent
  - text: 式 (2.71) と見比べて、共分散と平均を読み取る。
  - define: \boldsymbol{\Sigma} = (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1}
    label: covariance
  - define: \mathbf{m} = \boldsymbol{\Sigma} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}
    label: mean
  - derive:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \mathcal{N}(\mathbf{y} | \mathbf{A} \mathbf{x} + \mathbf{b}, \mathbf{L}^{-1})
      - math: \propto \exp\left\{ -\frac{1}{2} \mathbf{x}^{\mathrm{T}} (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A}) \mathbf{x} + \mathbf{x}^{\mathrm{T}} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \} \right\}
        in: \mathbf{x}
        by: [2.43, exponent]
      - math: = \exp\left\{ -\frac{1}{2} \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x} + \mathbf{x}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{m} \right\}
        by: [covariance, mean]
      - math: \propto \exp\left\{ -\frac{1}{2} (\mathbf{x} - \mathbf{m})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x} - \mathbf{m}) \right\}
        why: 平方完成する。余る項は $\mathbf{x}$ を含まない。
      - math: \propto \mathcal{N}(\mathbf{x} | (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1} \{ \mathbf{A}^{\mathrm{T}} \mathbf{L} (\mathbf{y} - \mathbf{b}) + \boldsymbol{\Lambda} \boldsymbol{\mu} \}, (\boldsymbol{\Lambda} + \mathbf{A}^{\mathrm{T}} \mathbf{L} \mathbf{A})^{-1})
        by: [2.43, covariance, mean]
  - text: 平均は式 (2.111) に、共分散は式 (2.112) に一致する。事後分布だけが必要なら、同時分布の共分散を経由するより、この方法のほうが早い。
