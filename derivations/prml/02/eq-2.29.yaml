title: 多値変数の尤度を回数で書く
section: 2.2
problem: 独立な $N$ 個の多値変数の尤度が、各状態の出た回数 (2.30) だけで書けること (2.29) を示す。
let:
  - math: N, K \in \mathbb{N}
    note: 観測の回数と状態の数
  - math: x_{nk} \in \{0, 1\} \quad (n = 1, \dots, N;\ k = 1, \dots, K)
    note: $n$ 回目に状態 $k$ が出たときだけ $1$
  - \sum_{k=1}^{K} x_{nk} = 1 \quad (n = 1, \dots, N)
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - \mu_k \ge 0 \quad (k = 1, \dots, K)
show:
  - p(\mathcal{D} | \boldsymbol{\mu}) = \prod_{k=1}^{K} \mu_k^{m_k}
  - \sum_{k=1}^{K} m_k = N
body:
  - text: データ全体を $\mathcal{D}$ と書く。尤度は、1 回ごとの確率 (2.26) の積である。
  - define: p(\mathcal{D} | \boldsymbol{\mu}) = \prod_{n=1}^{N} \prod_{k=1}^{K} \mu_k^{x_{nk}}
    label: likelihood
  - text: $x_{nk}$ を、行が観測、列が状態の表と考える。列ごとに足すと、その状態が出た回数になる。
  - define: m_k = \sum_{n=1}^{N} x_{nk}
    tag: 2.30
  - text: 尤度は表の全体にわたる積なので、行ごとに掛ける代わりに、列ごとに掛けてもよい。
  - derive:
      - p(\mathcal{D} | \boldsymbol{\mu})
      - math: = \prod_{k=1}^{K} \prod_{n=1}^{N} \mu_k^{x_{nk}}
        by: likelihood
        why: 積の順序を入れ替える。
      - math: = \prod_{k=1}^{K} \mu_k^{\sum_{n=1}^{N} x_{nk}}
        why: 内側の積は底が同じなので、指数を足す。
      - math: = \prod_{k=1}^{K} \mu_k^{m_k}
        by: 2.30
        tag: 2.29
  - text: 回数の合計も、足す順序を入れ替えれば求まる。
  - derive:
      - \sum_{k=1}^{K} m_k
      - math: = \sum_{n=1}^{N} \sum_{k=1}^{K} x_{nk}
        by: 2.30
      - math: = \sum_{n=1}^{N} 1
        by: let
        why: どの行にも $1$ はちょうど一つある。
      - = N
  - text: データがどれだけ多くても、尤度を計算するには $K$ 個の回数 $m_k$ を覚えておけば足りる。これがこの分布の十分統計量で、その合計は観測の回数 $N$ である。
