title: 1-of-K 表現の分布の正規化と平均
section: 2.2
problem: 状態を 1-of-K 表現で表した分布 (2.26) について、確率の和が $1$ であること (2.27) と、平均が $\boldsymbol{\mu}$ であること (2.28) を示す。
let:
  - math: K \in \mathbb{N}
    note: とりうる状態の数
  - math: \mathbf{x} \in \{0, 1\}^{K}
    note: 出た状態の成分だけが $1$ のベクトル
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - \mu_k \ge 0 \quad (k = 1, \dots, K)
  - \sum_{k=1}^{K} \mu_k = 1
  - math: \mathbf{e}_j \in \{0, 1\}^{K} \quad (j = 1, \dots, K)
    note: 状態 $j$ を表すベクトル
  - math: e_{jk} = \delta_{jk} \quad (j, k = 1, \dots, K)
    note: 第 $j$ 成分だけが $1$ で、ほかは $0$
  - i \in \{1, \dots, K\}
show:
  - \sum_{j=1}^{K} p(\mathbf{e}_j | \boldsymbol{\mu}) = 1
  - \sum_{j=1}^{K} p(\mathbf{e}_j | \boldsymbol{\mu}) \mathbf{e}_j = \boldsymbol{\mu}
body:
  - define: p(\mathbf{x} | \boldsymbol{\mu}) = \prod_{k=1}^{K} \mu_k^{x_k}
    tag: 2.26
  - text: $\mathbf{x}$ がとりうる値は、$\mathbf{e}_1, \dots, \mathbf{e}_K$ の $K$ 通りだけである。本の $\sum_{\mathbf{x}}$ は、この $K$ 通りについての和を意味する。まず、その一つの確率を求める。
  - derive:
      - p(\mathbf{e}_i | \boldsymbol{\mu})
      - math: = \prod_{k=1}^{K} \mu_k^{\delta_{ik}}
        by: 2.26
      - math: = \mu_i
        why: $k \ne i$ の因子は $0$ 乗なので $1$。
        label: single
  - text: 積の形は、出た状態の確率を選び出すための書き方だった。これを足せば正規化が確かめられる。
  - derive:
      - \sum_{j=1}^{K} p(\mathbf{e}_j | \boldsymbol{\mu})
      - math: = \sum_{j=1}^{K} \mu_j
        by: single
      - math: = 1
        by: let
        tag: 2.27
  - text: 平均 $\mathbb{E}[\mathbf{x} | \boldsymbol{\mu}]$ は、とりうるベクトルに確率を掛けて足したものである。
  - derive:
      - \sum_{j=1}^{K} p(\mathbf{e}_j | \boldsymbol{\mu}) \mathbf{e}_j
      - math: = \sum_{j=1}^{K} \mu_j \mathbf{e}_j
        by: single
      - math: = \boldsymbol{\mu}
        why: 第 $j$ 項は、第 $j$ 成分に $\mu_j$ を置く。
        tag: 2.28
  - text: 平均の第 $k$ 成分は、状態 $k$ が出る確率そのものである。成分 $x_k$ だけを見ればベルヌーイ変数なので、これは式 (2.3) を $K$ 個並べたものにあたる。
