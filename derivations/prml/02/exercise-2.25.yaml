title: 一つの組を周辺化し、別の組で条件を付ける
section: 2.3.2
exercise: 2.25
problem: ガウス分布に従う変数を三つの組 $\mathbf{x}_a$、$\mathbf{x}_b$、$\mathbf{x}_c$ に分ける。$\mathbf{x}_c$ を周辺化したときの条件付き分布 $p(\mathbf{x}_a | \mathbf{x}_b)$ を求める。
uses: [2.43, 2.98]
let:
  - math: M, K, L \in \mathbb{N}
    note: 三つの組の次元
  - \mathbf{x}_a, \boldsymbol{\mu}_a \in \mathbb{R}^{M}
  - \mathbf{x}_b, \boldsymbol{\mu}_b \in \mathbb{R}^{K}
  - \mathbf{x}_c, \boldsymbol{\mu}_c \in \mathbb{R}^{L}
  - \boldsymbol{\Sigma}_{aa} \in \mathbb{S}_{++}^{M}
  - \boldsymbol{\Sigma}_{bb} \in \mathbb{S}_{++}^{K}
  - \boldsymbol{\Sigma}_{cc} \in \mathbb{S}_{++}^{L}
  - \boldsymbol{\Sigma}_{ab} \in \mathbb{R}^{M \times K}
  - \boldsymbol{\Sigma}_{ac} \in \mathbb{R}^{M \times L}
  - \boldsymbol{\Sigma}_{bc} \in \mathbb{R}^{K \times L}
  - math: \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} & \boldsymbol{\Sigma}_{ac} \\ \boldsymbol{\Sigma}_{ab}^{\mathrm{T}} & \boldsymbol{\Sigma}_{bb} & \boldsymbol{\Sigma}_{bc} \\ \boldsymbol{\Sigma}_{ac}^{\mathrm{T}} & \boldsymbol{\Sigma}_{bc}^{\mathrm{T}} & \boldsymbol{\Sigma}_{cc} \end{pmatrix} \succ 0
    note: 共分散行列は正定値
show:
  - p(\mathbf{x}_a | \mathbf{x}_b) = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a + \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b), \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})
body:
  - text: 周辺化と条件付けを、一つずつ順に行う。周辺化は共分散行列で書くと簡単なので、共分散行列のまま進める。平均と共分散は、変数に合わせて分けておく（本の式 2.288）。
  - define: \boldsymbol{\Sigma}_{ba} = \boldsymbol{\Sigma}_{ab}^{\mathrm{T}}
  - define: \boldsymbol{\mu} = \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \\ \boldsymbol{\mu}_c \end{pmatrix}
    label: mean
  - define: \boldsymbol{\Sigma} = \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} & \boldsymbol{\Sigma}_{ac} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} & \boldsymbol{\Sigma}_{bc} \\ \boldsymbol{\Sigma}_{ac}^{\mathrm{T}} & \boldsymbol{\Sigma}_{bc}^{\mathrm{T}} & \boldsymbol{\Sigma}_{cc} \end{pmatrix}
    label: covariance
  - heading: 周辺化する
  - text: $\mathbf{x}_a$ と $\mathbf{x}_b$ をまとめて一つの組とみれば、二つの組に分けたときの結果 (2.98) がそのまま使える。
  - define: p(\mathbf{x}_a, \mathbf{x}_b) = \int \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \\ \mathbf{x}_c \end{pmatrix} \,\middle|\, \boldsymbol{\mu}, \boldsymbol{\Sigma}\right) \,\mathrm{d}\mathbf{x}_c
    label: marginal
  - derive:
      - p(\mathbf{x}_a, \mathbf{x}_b)
      - math: = \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}\right)
        by: [marginal, 2.98]
        why: $c$ の行と列を取り除く。
        label: pair
  - heading: 条件を付ける
  - text: 残ったのは二つの組のガウス分布なので、条件付き分布の平均と共分散は式 (2.81)、(2.82) で与えられる。
  - define: \boldsymbol{\mu}_{a|b} = \boldsymbol{\mu}_a + \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b)
    label: centre
  - define: \boldsymbol{\Sigma}_{a|b} = \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba}
    label: spread
  - derive:
      - p(\mathbf{x}_a, \mathbf{x}_b)
      - math: = \mathcal{N}\left(\begin{pmatrix} \mathbf{x}_a \\ \mathbf{x}_b \end{pmatrix} \,\middle|\, \begin{pmatrix} \boldsymbol{\mu}_a \\ \boldsymbol{\mu}_b \end{pmatrix}, \begin{pmatrix} \boldsymbol{\Sigma}_{aa} & \boldsymbol{\Sigma}_{ab} \\ \boldsymbol{\Sigma}_{ba} & \boldsymbol{\Sigma}_{bb} \end{pmatrix}\right)
        by: pair
      - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Sigma}_{a|b}) \mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \boldsymbol{\Sigma}_{bb})
        by: [centre, spread]
        why: 条件付き分布と周辺分布の積に分ける。
        label: product
  - text: 第 2 因子が $p(\mathbf{x}_b)$ なので、これで割ればよい。
  - define: p(\mathbf{x}_a | \mathbf{x}_b) = \frac{p(\mathbf{x}_a, \mathbf{x}_b)}{\mathcal{N}(\mathbf{x}_b | \boldsymbol{\mu}_b, \boldsymbol{\Sigma}_{bb})}
    label: conditional
  - derive:
      - p(\mathbf{x}_a | \mathbf{x}_b)
      - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_{a|b}, \boldsymbol{\Sigma}_{a|b})
        by: [conditional, product]
      - math: = \mathcal{N}(\mathbf{x}_a | \boldsymbol{\mu}_a + \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} (\mathbf{x}_b - \boldsymbol{\mu}_b), \boldsymbol{\Sigma}_{aa} - \boldsymbol{\Sigma}_{ab} \boldsymbol{\Sigma}_{bb}^{-1} \boldsymbol{\Sigma}_{ba})
        by: [centre, spread]
  - text: 答えには、添字 $c$ の付いた量が一つも現れない。観測せず、知りたくもない変数は、はじめから無かったものとして扱える。ただしこれは共分散行列で書いた場合の話で、精度行列から $c$ の行と列を除くと、$\mathbf{x}_c$ を周辺化するのではなく $\mathbf{x}_c = \boldsymbol{\mu}_c$ と固定したことになり、一般には別の答えになる。
