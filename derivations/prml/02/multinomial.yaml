title: 多項分布
section: 2.2
let:
  - math: K \in \mathbb{N}
    note: とりうる状態の数
  - math: N \in \mathbb{N}
    note: 観測の回数
  - math: \mathbf{m} \in \mathbb{N}_0^{K}
    note: 成分 $m_k$ は、状態 $k$ が出た回数
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - \mu_k \ge 0 \quad (k = 1, \dots, K)
  - \sum_{k=1}^{K} \mu_k = 1
body:
  - text: $K$ 個の面をもつさいころを $N$ 回振ったときの、各面の回数 $\mathbf{m} = (m_1, \dots, m_K)^{\mathrm{T}}$ の分布を**多項分布**という。
  - define: \operatorname{Mult}(\mathbf{m} | \boldsymbol{\mu}, N) = \frac{N!}{m_1! \cdots m_K!} \prod_{k=1}^{K} \mu_k^{m_k}
    tag: 2.34
  - text: 前の分数は多項係数とよばれ、本では $\binom{N}{m_1 m_2 \dots m_K}$ と書かれる。$N$ 回の観測を、大きさが $m_1, \dots, m_K$ の組に分ける方法の数である。回数は合計が $N$ になるものだけを考える。
  - assume: \sum_{k=1}^{K} m_k = N
    tag: 2.36
