title: 多変量ガウス分布の平均の事後分布
section: 2.3.6
exercise: 2.40
problem: 共分散 $\boldsymbol{\Sigma}$ が既知の $D$ 次元ガウス分布から $N$ 個の観測を得た。平均の事前分布を $\mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}_0, \boldsymbol{\Sigma}_0)$ として、事後分布を求める。
uses: [2.43]
let:
  - N, D \in \mathbb{N}
  - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
  - \boldsymbol{\mu}, \boldsymbol{\mu}_0 \in \mathbb{R}^{D}
  - math: \boldsymbol{\Sigma}, \boldsymbol{\Sigma}_0 \in \mathbb{S}_{++}^{D}
    note: 観測の共分散と、事前分布の共分散
show:
  - math: \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}_0, \boldsymbol{\Sigma}_0) \prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \propto \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}_N, \boldsymbol{\Sigma}_N)
    in: \boldsymbol{\mu}
body:
  - text: 演習 2.38 と同じく、指数の肩を $\boldsymbol{\mu}$ の 2 次の項と 1 次の項に分ける。
  - define: \boldsymbol{\mu}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
    label: sample
  - derive:
      - -\frac{1}{2} (\boldsymbol{\mu} - \boldsymbol{\mu}_0)^{\mathrm{T}} \boldsymbol{\Sigma}_0^{-1} (\boldsymbol{\mu} - \boldsymbol{\mu}_0) - \frac{1}{2} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
      - math: = -\frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}_0^{-1} \boldsymbol{\mu} + \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}_0^{-1} \boldsymbol{\mu}_0 - \frac{N}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} + \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} \mathbf{x}_n + \text{const}
        in: \boldsymbol{\mu}
        why: 展開する。行列が対称なので、二つの交差項は等しい。
      - math: = -\frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} (\boldsymbol{\Sigma}_0^{-1} + N \boldsymbol{\Sigma}^{-1}) \boldsymbol{\mu} + \boldsymbol{\mu}^{\mathrm{T}} (\boldsymbol{\Sigma}_0^{-1} \boldsymbol{\mu}_0 + N \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}_{\mathrm{ML}}) + \text{const}
        by: sample
        why: 次数ごとに集める。
        label: exponent
  - text: 2 次の項の行列が事後分布の精度行列で、1 次の項の係数は精度行列と平均の積である。
  - define: \boldsymbol{\Sigma}_N = (\boldsymbol{\Sigma}_0^{-1} + N \boldsymbol{\Sigma}^{-1})^{-1}
    label: covariance
  - define: \boldsymbol{\mu}_N = \boldsymbol{\Sigma}_N (\boldsymbol{\Sigma}_0^{-1} \boldsymbol{\mu}_0 + N \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}_{\mathrm{ML}})
    label: mean
  - derive:
      - \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}_0, \boldsymbol{\Sigma}_0) \prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Sigma})
      - math: \propto \exp\left\{ -\frac{1}{2} \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}_N^{-1} \boldsymbol{\mu} + \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}_N^{-1} \boldsymbol{\mu}_N \right\}
        in: \boldsymbol{\mu}
        by: [2.43, exponent, covariance, mean]
      - math: \propto \exp\left\{ -\frac{1}{2} (\boldsymbol{\mu} - \boldsymbol{\mu}_N)^{\mathrm{T}} \boldsymbol{\Sigma}_N^{-1} (\boldsymbol{\mu} - \boldsymbol{\mu}_N) \right\}
        why: 平方完成する。余る項は $\boldsymbol{\mu}$ を含まない。
      - math: \propto \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}_N, \boldsymbol{\Sigma}_N)
        by: 2.43
  - text: 事後分布は、平均 $\boldsymbol{\mu}_N$、共分散 $\boldsymbol{\Sigma}_N$ のガウス分布である。精度行列は足し算で増え、平均は精度行列を重みとする平均になる。$D = 1$ とすれば式 (2.141)、(2.142) に戻る。
