title: 二項分布
section: 2.1
let:
  - math: N \in \mathbb{N}
    note: 試行の回数
  - math: m \in \{0, \dots, N\}
    note: $x = 1$ が出た回数
  - math: 0 \le \mu \le 1
    note: 1 回の試行で $x = 1$ となる確率
body:
  - text: 同じ硬貨を $N$ 回投げたときの、表の回数 $m$ の分布を**二項分布**という。
  - define: \operatorname{Bin}(m | N, \mu) = \binom{N}{m} \mu^{m} (1-\mu)^{N-m}
    tag: 2.9
  - text: 表が $m$ 回出る並びは、どれも確率 $\mu^m (1-\mu)^{N-m}$ で起こる。そのような並びの個数が二項係数である。$N$ 回すべてを区別した並べ方 $N!$ 通りを、表どうしの入れ替え $m!$ 通りと裏どうしの入れ替え $(N-m)!$ 通りで割れば求まる。
  - conclude: \binom{N}{m} = \frac{N!}{(N-m)! \, m!}
    tag: 2.10
  - text: 和が $1$ になることは演習 2.3 で、平均と分散は演習 2.4 で確かめる。
