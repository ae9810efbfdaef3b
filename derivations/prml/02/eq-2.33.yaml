title: 多値変数の最尤推定とラグランジュ乗数
section: 2.2
problem: 確率の和が $1$ という制約のもとで尤度 (2.29) を最大にし、式 (2.32) を経て最尤推定値 (2.33) を導く。
let:
  - math: N, K \in \mathbb{N}
    note: 観測の回数と状態の数
  - math: m_k \in \mathbb{N} \quad (k = 1, \dots, K)
    note: 状態 $k$ が出た回数。$0$ 回の場合は最後に述べる。
  - \sum_{k=1}^{K} m_k = N
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - \mu_k > 0 \quad (k = 1, \dots, K)
  - math: \lambda \in \mathbb{R}
    note: ラグランジュ乗数
  - j \in \{1, \dots, K\}
show:
  - math: \mu_j = \frac{m_j}{N}
    by: [stationary, constraint]
  - math: \sum_{k=1}^{K} m_k \ln\mu_k - \sum_{k=1}^{K} m_k \ln\frac{m_k}{N} \le 0
    by: constraint
body:
  - heading: 停留点を求める
  - text: 対数尤度は $\sum_k m_k \ln\mu_k$ で、$\mu_k$ を大きくすればいくらでも増える。それを止めているのが次の制約である。
  - assume: \sum_{k=1}^{K} \mu_k = 1
    label: constraint
  - text: 制約に乗数 $\lambda$ を掛けて対数尤度に足せば、各 $\mu_k$ を独立な変数として微分できる。
  - define: L(\boldsymbol{\mu}, \lambda) = \sum_{k=1}^{K} m_k \ln\mu_k + \lambda \left( \sum_{k=1}^{K} \mu_k - 1 \right)
    tag: 2.31
  - derive:
      - \frac{\partial}{\partial \mu_j} L(\boldsymbol{\mu}, \lambda)
      - math: = \frac{m_j}{\mu_j} + \lambda
        by: 2.31
        why: どちらの和でも、$k = j$ の項だけが残る。
  - text: これがすべての成分で $0$ になる点を探す。
  - assume: \frac{m_k}{\mu_k} + \lambda = 0 \quad (k = 1, \dots, K)
    label: stationary
  - derive:
      - math: \frac{m_j}{\mu_j} + \lambda = 0
        by: stationary
      - math: \iff m_j = -\lambda \mu_j
        why: 両辺に $\mu_j$ を掛けて移項する。
        label: cleared
      - math: \iff \mu_j = -\frac{m_j}{\lambda}
        why: $m_j > 0$ なので $\lambda \ne 0$。
        tag: 2.32
  - text: 残る $\lambda$ は制約から決まる。すべての成分について足せばよい。
  - derive:
      - N
      - math: = \sum_{k=1}^{K} m_k
        by: let
      - math: = \sum_{k=1}^{K} (-\lambda \mu_k)
        by: [cleared, stationary]
      - math: = -\lambda
        by: constraint
        label: multiplier
  - derive:
      - \mu_j
      - math: = -\frac{m_j}{\lambda}
        by: 2.32
      - math: = \frac{m_j}{N}
        by: multiplier
        tag: 2.33
  - heading: 最大であることを確かめる
  - text: ラグランジュの方法でわかるのは停留点までである。制約を満たす任意の $\boldsymbol{\mu}$ と対数尤度を比べてみる。
  - derive:
      - \sum_{k=1}^{K} m_k \ln\mu_k - \sum_{k=1}^{K} m_k \ln\frac{m_k}{N}
      - math: = \sum_{k=1}^{K} m_k \ln\frac{N \mu_k}{m_k}
        why: 対数の差を商の対数にまとめる。
      - math: \le \sum_{k=1}^{K} m_k \left( \frac{N \mu_k}{m_k} - 1 \right)
        why: 各項に $\ln t \le t - 1$ を使う。
      - = N \sum_{k=1}^{K} \mu_k - \sum_{k=1}^{K} m_k
      - math: = 0
        by: constraint
        why: どちらの項も $N$ である。
  - text: 最尤推定値は、その状態が出た割合 $\mu_k^{\mathrm{ML}} = m_k/N$ である。一度も出なかった状態は尤度に現れず、そこへ確率を割いても損をするだけなので、$\mu_k = 0$ が最適になる。したがって、この場合にも式 (2.33) は正しい。
