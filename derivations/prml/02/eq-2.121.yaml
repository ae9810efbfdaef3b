title: ガウス分布の平均の最尤推定
section: 2.3.4
problem: 対数尤度 (2.118) を $\boldsymbol{\mu}$ で微分して最尤解を求め、それが本当に最大を与えることも確かめる。
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - D \in \mathbb{N}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: 観測値
  - \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
show:
  - \frac{\partial}{\partial \boldsymbol{\mu}} L(\boldsymbol{\mu}) = \sum_{n=1}^{N} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
  - L(\boldsymbol{\mu}) \le L(\boldsymbol{\mu}_{\mathrm{ML}})
body:
  - text: $\boldsymbol{\Sigma}$ を固定し、対数尤度 $\ln p(\mathbf{X} | \boldsymbol{\mu}, \boldsymbol{\Sigma})$ を $\boldsymbol{\mu}$ の関数とみて $L(\boldsymbol{\mu})$ と書く。
  - define: L(\boldsymbol{\mu}) = -\frac{ND}{2} \ln(2\pi) - \frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
    label: likelihood
  - heading: 勾配が消える点
  - derive:
      - \frac{\partial}{\partial \boldsymbol{\mu}} L(\boldsymbol{\mu})
      - math: = -\frac{1}{2} \sum_{n=1}^{N} \frac{\partial}{\partial \boldsymbol{\mu}} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
        by: likelihood
        why: はじめの二項は $\boldsymbol{\mu}$ を含まない。
      - math: = -\frac{1}{2} \sum_{n=1}^{N} \frac{\partial}{\partial \boldsymbol{\mu}} \left( \mathbf{x}_n^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x}_n - 2 \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \mathbf{x}_n + \boldsymbol{\mu}^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu} \right)
        why: 展開する。
      - math: = -\frac{1}{2} \sum_{n=1}^{N} (-2 \boldsymbol{\Sigma}^{-1} \mathbf{x}_n + 2 \boldsymbol{\Sigma}^{-1} \boldsymbol{\mu})
        why: 式 (C.19)。二次の項には左右で二回使う。
      - math: = \sum_{n=1}^{N} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
        tag: 2.120
  - derive:
      - \sum_{n=1}^{N} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}) = \mathbf{0}
      - math: \iff \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}) = \mathbf{0}
        why: 左から $\boldsymbol{\Sigma}$ を掛ける。
      - math: \iff \boldsymbol{\mu} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
        why: $\boldsymbol{\mu}$ の和は $N \boldsymbol{\mu}$。
  - text: 解は標本平均ただ一つで、$\boldsymbol{\Sigma}$ によらない。
  - define: \boldsymbol{\mu}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
    tag: 2.121
  - heading: 最大であること
  - text: $\mathbf{x}_n - \boldsymbol{\mu}$ を、標本平均を経由する二つの差に分ける。標本平均からのずれは、足すと消える。
  - derive:
      - \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu})
      - = \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}) + 2 (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}) + N (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})
      - math: = \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}) + N (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})
        by: 2.121
        why: 交差項の和は $\mathbf{0}$。
        label: split
  - derive:
      - L(\boldsymbol{\mu})
      - math: = L(\boldsymbol{\mu}_{\mathrm{ML}}) - \frac{N}{2} (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\boldsymbol{\mu}_{\mathrm{ML}} - \boldsymbol{\mu})
        by: [likelihood, split]
      - math: \le L(\boldsymbol{\mu}_{\mathrm{ML}})
        why: $\boldsymbol{\Sigma}^{-1}$ は正定値。
  - text: どの $\boldsymbol{\Sigma}$ に対しても、対数尤度は標本平均で最大になる。だから、先に平均を決め、そのあとで共分散を最適化してよい（演習 2.34）。
