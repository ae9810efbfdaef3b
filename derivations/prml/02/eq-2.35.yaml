title: 多項係数を二項係数の積として数える
section: 2.2
problem: 多項分布 (2.34) の係数が、なぜ階乗の比 (2.35) になるのかを示す。
uses: [2.10]
let:
  - math: K \in \mathbb{N}
    note: とりうる状態の数
  - math: m_k \in \mathbb{N}_0 \quad (k = 1, \dots, K)
    note: 状態 $k$ が出た回数
  - j \in \{1, \dots, K\}
show:
  - \prod_{k=1}^{j} \binom{\sum_{i=1}^{k} m_i}{m_k} = \frac{\left(\sum_{i=1}^{j} m_i\right)!}{\prod_{k=1}^{j} m_k!}
body:
  - text: |
      各状態の回数が $m_1, \dots, m_K$ になる観測の並びは、どれも同じ確率 (2.29) で起こる。多項係数は、そのような並びの個数である。

      状態を一つずつ増やして数える。状態 $k-1$ までの並びに状態 $k$ を差し込む方法は、合計 $m_1 + \dots + m_k$ 個の場所から $m_k$ 個を選ぶ方法と同じだけある。だから並びの個数は二項係数の積になる。この積が階乗の比に等しいことを、状態の数 $j$ についての帰納法で示す。
  - derive:
      - \binom{m_1}{m_1}
      - math: = \frac{m_1!}{m_1!}
        why: 状態が一つなら、並びは 1 通り。
        label: base
  - assume: \prod_{k=1}^{j} \binom{\sum_{i=1}^{k} m_i}{m_k} = \frac{\left(\sum_{i=1}^{j} m_i\right)!}{\prod_{k=1}^{j} m_k!}
    label: hypothesis
  - assume: j < K
    label: more
  - derive:
      - math: \frac{\left(\sum_{i=1}^{j+1} m_i\right)!}{\prod_{k=1}^{j+1} m_k!}
        by: more
      - math: = \frac{\left(\sum_{i=1}^{j+1} m_i\right)!}{m_{j+1}! \prod_{k=1}^{j} m_k!}
        by: more
        why: 分母の最後の因子を分ける。
      - math: = \frac{\left(\sum_{i=1}^{j+1} m_i\right)!}{\left(\sum_{i=1}^{j} m_i\right)! \, m_{j+1}!} \cdot \frac{\left(\sum_{i=1}^{j} m_i\right)!}{\prod_{k=1}^{j} m_k!}
        why: 状態 $j$ までの合計の階乗を、掛けて割る。
      - math: = \binom{\sum_{i=1}^{j+1} m_i}{m_{j+1}} \frac{\left(\sum_{i=1}^{j} m_i\right)!}{\prod_{k=1}^{j} m_k!}
        why: 前の分数は二項係数 (2.10) である。
      - math: = \binom{\sum_{i=1}^{j+1} m_i}{m_{j+1}} \prod_{k=1}^{j} \binom{\sum_{i=1}^{k} m_i}{m_k}
        by: hypothesis
        why: 帰納法の仮定。
      - math: = \prod_{k=1}^{j+1} \binom{\sum_{i=1}^{k} m_i}{m_k}
        label: step
  - conclude: \prod_{k=1}^{j} \binom{\sum_{i=1}^{k} m_i}{m_k} = \frac{\left(\sum_{i=1}^{j} m_i\right)!}{\prod_{k=1}^{j} m_k!}
    by: [base, step]
    induction: j
    label: counted
  - text: $j = K$ とおけば、分子の和は観測の回数になる。左辺が、本の $\binom{N}{m_1 m_2 \dots m_K}$ である。
  - define: N = \sum_{i=1}^{K} m_i
    label: total
  - derive:
      - \prod_{k=1}^{K} \binom{\sum_{i=1}^{k} m_i}{m_k}
      - math: = \frac{N!}{m_1! \cdots m_K!}
        by: [counted, total]
        tag: 2.35
  - text: 途中の合計の階乗は次々に約分され、$N!$ と各回数の階乗だけが残った。$K = 2$ なら二項係数 (2.10) に戻る。
