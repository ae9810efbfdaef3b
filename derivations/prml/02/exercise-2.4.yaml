title: 二項分布の平均と分散を微分で求める
section: 2.1
exercise: 2.4
problem: 正規化の式 (2.264) を $\mu$ で 1 回微分して二項分布の平均を、2 回微分して分散を求める。
uses: [2.9, 2.264]
let:
  - math: N \in \mathbb{N}
    note: 試行の回数
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率
  - math: m \in \{0, \dots, N\}
    note: $x = 1$ が出た回数
show:
  - \sum_{m=0}^{N} m \operatorname{Bin}(m | N, \mu) = N\mu
  - \sum_{m=0}^{N} (m - N\mu)^2 \operatorname{Bin}(m | N, \mu) = N\mu(1-\mu)
body:
  - text: $\mu^m$ を微分すると、指数の $m$ が前に降りてくる。だから「和が $1$」という式を微分すれば、$m$ の掛かった和、つまり平均についての式が得られる。まず一つの項を微分しておく。
  - derive:
      - \frac{\partial}{\partial \mu} \operatorname{Bin}(m | N, \mu)
      - math: = \binom{N}{m} \left\{ m \mu^{m-1} (1-\mu)^{N-m} - (N-m) \mu^{m} (1-\mu)^{N-m-1} \right\}
        by: 2.9
        why: 積の微分。
      - math: = \left( \frac{m}{\mu} - \frac{N-m}{1-\mu} \right) \operatorname{Bin}(m | N, \mu)
        by: 2.9
        why: 元の項をくくり出す。
      - math: = \frac{m - N\mu}{\mu(1-\mu)} \operatorname{Bin}(m | N, \mu)
        why: 通分する。
        label: slope
  - text: 式 (2.264) は、次のように書ける。
  - derive:
      - \sum_{m=0}^{N} \operatorname{Bin}(m | N, \mu)
      - math: = 1
        by: [2.9, 2.264]
        label: total
  - heading: 平均
  - text: この和は $\mu$ によらないので、微分すると $0$ になる。
  - derive:
      - 0
      - math: = \frac{\partial}{\partial \mu} \sum_{m=0}^{N} \operatorname{Bin}(m | N, \mu)
        by: total
      - math: = \sum_{m=0}^{N} \frac{m - N\mu}{\mu(1-\mu)} \operatorname{Bin}(m | N, \mu)
        by: slope
        why: 項ごとに微分する。
      - math: = \frac{1}{\mu(1-\mu)} \left\{ \sum_{m=0}^{N} m \operatorname{Bin}(m | N, \mu) - N\mu \sum_{m=0}^{N} \operatorname{Bin}(m | N, \mu) \right\}
        why: 和を二つに分ける。
      - math: = \frac{1}{\mu(1-\mu)} \left\{ \sum_{m=0}^{N} m \operatorname{Bin}(m | N, \mu) - N\mu \right\}
        by: total
        label: first
  - text: 波括弧の中が $0$ でなければならない。これで平均 $\mathbb{E}[m]$ が求まる。
  - conclude: \sum_{m=0}^{N} m \operatorname{Bin}(m | N, \mu) = N\mu
    by: first
    tag: 2.11
  - heading: 分散
  - text: もう一度微分する。今度は $m - N\mu$ がもう一つ降りてきて、二乗になる。
  - derive:
      - 0
      - math: = \frac{\partial^2}{\partial \mu^2} \sum_{m=0}^{N} \operatorname{Bin}(m | N, \mu)
        by: total
      - math: = \sum_{m=0}^{N} \frac{\partial}{\partial \mu} \left\{ \frac{m - N\mu}{\mu(1-\mu)} \operatorname{Bin}(m | N, \mu) \right\}
        by: slope
        why: 1 回目の微分は済んでいる。
      - math: = \sum_{m=0}^{N} \left\{ \frac{(m - N\mu)^2}{\mu^2 (1-\mu)^2} - \frac{N}{\mu(1-\mu)} - \frac{(1-2\mu)(m - N\mu)}{\mu^2 (1-\mu)^2} \right\} \operatorname{Bin}(m | N, \mu)
        by: slope
        why: 確率、分子、分母の順に微分する。
      - math: = \sum_{m=0}^{N} \left\{ \frac{(m - N\mu)^2}{\mu^2 (1-\mu)^2} - \frac{N}{\mu(1-\mu)} \right\} \operatorname{Bin}(m | N, \mu)
        by: [2.11, total]
        why: $m - N\mu$ の平均は $0$ なので、第 3 項は消える。
      - math: = \frac{1}{\mu^2 (1-\mu)^2} \left\{ \sum_{m=0}^{N} (m - N\mu)^2 \operatorname{Bin}(m | N, \mu) - N\mu(1-\mu) \right\}
        by: total
        label: second
  - text: 波括弧の中の和は、平均 $N\mu$ からのずれの二乗の平均、すなわち分散 $\operatorname{var}[m]$ である。
  - conclude: \sum_{m=0}^{N} (m - N\mu)^2 \operatorname{Bin}(m | N, \mu) = N\mu(1-\mu)
    by: second
    tag: 2.12
  - text: 平均も分散も、ベルヌーイ分布の (2.3)、(2.4) のちょうど $N$ 倍である。$m$ は独立な $N$ 回の結果の和だから、これは演習 1.10 の結果とも合う。なお、どちらの式も両辺が $\mu$ の多項式なので、$\mu = 0, 1$ でも成り立つ。
