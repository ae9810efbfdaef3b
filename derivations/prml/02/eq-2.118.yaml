title: ガウス分布の対数尤度と十分統計量
section: 2.3.4
problem: 多変量ガウス分布から独立に得たデータの対数尤度を求め、それがデータの二種類の和だけで決まることを示す。
uses: [2.43]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - D \in \mathbb{N}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: 観測値
  - \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
show:
  - \ln p(\mathbf{X} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = -\frac{ND}{2} \ln(2\pi) - \frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
body:
  - text: 観測は独立なので、尤度は密度の積である。対数をとれば和になる。
  - define: p(\mathbf{X} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = \prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Sigma})
    label: likelihood
  - derive:
      - \ln p(\mathbf{X} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
      - math: = \sum_{n=1}^{N} \ln \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Sigma})
        by: likelihood
      - math: = \sum_{n=1}^{N} \left\{ -\frac{D}{2} \ln(2\pi) - \frac{1}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}) \right\}
        by: 2.43
      - math: = -\frac{ND}{2} \ln(2\pi) - \frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
        why: $n$ によらない項は $N$ 倍になる。
        tag: 2.118
  - heading: データはどこに入っているか
  - text: データを含むのは最後の和だけである。二次形式をトレースで書くと、データとパラメータを引き離せる。
  - derive:
      - \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
      - math: = \sum_{n=1}^{N} \mathbf{x}_n^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x}_n - 2 \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} \mathbf{x}_n + N \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        why: 展開する。二つの交差項は等しい。
      - math: = \sum_{n=1}^{N} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \mathbf{x}_n \mathbf{x}_n^{\mathrm{T}}) - 2 \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} \mathbf{x}_n + N \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        why: スカラーをトレースとみて、式 (C.9) で回す。
      - math: = \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} \mathbf{x}_n \mathbf{x}_n^{\mathrm{T}} \right) - 2 \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} \mathbf{x}_n + N \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu}
        why: トレースは線形。
  - text: データは $\sum_n \mathbf{x}_n$ と $\sum_n \mathbf{x}_n \mathbf{x}_n^{\mathrm{T}}$ の形でしか現れない。これが十分統計量（本の式 2.119）である。個数 $N$ とこの二つの和を覚えておけば、もとのデータを捨てても尤度を計算できる。
