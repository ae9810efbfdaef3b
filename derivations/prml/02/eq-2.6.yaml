title: ベルヌーイ分布の対数尤度と十分統計量
section: 2.1
problem: 独立な $N$ 個の観測について尤度 (2.5) と対数尤度 (2.6) を書き、どちらも $x = 1$ の回数だけでデータに依存することを確かめる。
uses: [2.2]
let:
  - math: N \in \mathbb{N}
    note: 観測の回数
  - math: x_n \in \{0, 1\} \quad (n = 1, \dots, N)
    note: $n$ 回目の観測値
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率。対数をとるので両端は除く。
show:
  - \ln p(\mathcal{D} | \mu) = m \ln\mu + (N-m) \ln(1-\mu)
body:
  - text: 観測は独立なので、データ $\mathcal{D} = \{x_1, \dots, x_N\}$ 全体の確率は 1 回ごとの確率の積である。これを $\mu$ の関数とみたものが尤度である。
  - define: p(\mathcal{D} | \mu) = \prod_{n=1}^{N} \operatorname{Bern}(x_n | \mu)
    tag: 2.5
  - text: 積のままでは微分しにくいので、対数をとって和に直す。
  - derive:
      - \ln p(\mathcal{D} | \mu)
      - math: = \sum_{n=1}^{N} \ln \operatorname{Bern}(x_n | \mu)
        by: 2.5
        why: 積の対数は対数の和。
      - math: = \sum_{n=1}^{N} \ln\left\{ \mu^{x_n} (1-\mu)^{1-x_n} \right\}
        by: 2.2
      - math: = \sum_{n=1}^{N} \left\{ x_n \ln\mu + (1-x_n) \ln(1-\mu) \right\}
        why: もう一度積を和に分け、指数を前に出す。
        tag: 2.6
  - text: $\ln\mu$ と $\ln(1-\mu)$ は $n$ によらないので、和の外に出せる。残る和は、$x = 1$ が出た回数である。
  - define: m = \sum_{n=1}^{N} x_n
    label: count
  - derive:
      - \ln p(\mathcal{D} | \mu)
      - math: = \left(\sum_{n=1}^{N} x_n\right) \ln\mu + \left(N - \sum_{n=1}^{N} x_n\right) \ln(1-\mu)
        by: 2.6
        why: $1$ を $N$ 個足すと $N$ になる。
      - math: = m \ln\mu + (N-m) \ln(1-\mu)
        by: count
  - text: 尤度は、回数 $m$ を通してしかデータに依存しない。どの順で出たかは、$\mu$ について何も教えてくれないのである。このような量を**十分統計量**という。
