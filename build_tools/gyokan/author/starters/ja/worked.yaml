title: ロジスティックシグモイドの対称性
section: 1.1
problem: ロジスティックシグモイドのグラフが点対称であることを示す。
let:
  - math: a \in \R
    note: 入力（対数オッズ）
show:
  - 1 - \sigma(a) = \sigma(-a)
body:
  - define: \sigma(a) = \frac{1}{1 + e^{-a}}
    tag: 1.1
  - text: 一つの分数にまとめてから、分子の $e^{-a}$ を払う。
  - derive:
      - 1 - \sigma(a)
      - math: = 1 - \frac{1}{1 + e^{-a}}
        by: 1.1
      - math: = \frac{e^{-a}}{1 + e^{-a}}
        why: 通分する。
      - math: = \frac{1}{e^{a} + 1}
        why: 分子と分母に $e^{a}$ を掛ける。
      - math: = \sigma(-a)
        by: 1.1
        tag: 1.2
  - text: つまり、ある事象の確率が $\sigma(a)$ なら、その余事象の確率は $\sigma(-a)$ である。
