title: ベルヌーイ試行を重ねると二項分布になる
section: 2.1
problem: 本では、二項分布 (2.9) の係数を並べ方の数として与えている。試行を 1 回ずつ増やす見方からも、同じ式になることを確かめる。
uses: [2.2, 2.9, 2.262]
let:
  - math: N \in \mathbb{N}
    note: ここまでの試行の回数
  - math: m \in \{1, \dots, N\}
    note: $x = 1$ が出た回数
  - x \in \{0, 1\}
  - math: 0 \le \mu \le 1
    note: $x = 1$ となる確率
show:
  - \operatorname{Bin}(x | 1, \mu) = \operatorname{Bern}(x | \mu)
  - (1-\mu) \operatorname{Bin}(m | N, \mu) + \mu \operatorname{Bin}(m-1 | N, \mu) = \operatorname{Bin}(m | N+1, \mu)
body:
  - text: 試行が 1 回なら、表の回数は結果 $x$ そのものである。
  - derive:
      - \operatorname{Bin}(x | 1, \mu)
      - math: = \binom{1}{x} \mu^{x} (1-\mu)^{1-x}
        by: 2.9
      - math: = \operatorname{Bern}(x | \mu)
        by: 2.2
        why: 二項係数は $x = 0, 1$ のどちらでも $1$。
  - text: $N$ 回の試行での回数が二項分布に従うとして、もう 1 回投げる。合計が $m$ 回になるのは、すでに $m$ 回出ていて裏が出る場合と、$m-1$ 回出ていて表が出る場合である。二つの確率を足す。
  - derive:
      - (1-\mu) \operatorname{Bin}(m | N, \mu) + \mu \operatorname{Bin}(m-1 | N, \mu)
      - math: = (1-\mu) \binom{N}{m} \mu^{m} (1-\mu)^{N-m} + \mu \binom{N}{m-1} \mu^{m-1} (1-\mu)^{N+1-m}
        by: 2.9
      - math: = \left\{ \binom{N}{m} + \binom{N}{m-1} \right\} \mu^{m} (1-\mu)^{N+1-m}
        why: 二つの項で、べきの部分は同じになる。
      - math: = \binom{N+1}{m} \mu^{m} (1-\mu)^{N+1-m}
        by: 2.262
        why: パスカルの規則。
      - math: = \operatorname{Bin}(m | N+1, \mu)
        by: 2.9
  - text: 両端の回数には、たどり着く道が一つしかない。裏が続く場合と、表が続く場合である。
  - derive:
      - (1-\mu) \operatorname{Bin}(0 | N, \mu)
      - math: = (1-\mu)^{N+1}
        by: 2.9
      - math: = \operatorname{Bin}(0 | N+1, \mu)
        by: 2.9
  - derive:
      - \mu \operatorname{Bin}(N | N, \mu)
      - math: = \mu^{N+1}
        by: 2.9
      - math: = \operatorname{Bin}(N+1 | N+1, \mu)
        by: 2.9
  - text: どの回数についても、$N$ 回の式から $N+1$ 回の式が得られた。したがって、同じ $\mu$ をもつ独立なベルヌーイ変数を何個足しても、その和は二項分布に従う。
