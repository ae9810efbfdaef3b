title: イェンセンの不等式を帰納法で示す
section: 1.6
exercise: 1.38
problem: 凸関数の定義 (1.114) は、二点の重み付き平均についての不等式である。これを帰納法で $M$ 個の点に広げる。
let:
  - math: f \colon \mathbb{R} \to \mathbb{R}
    note: 凸関数
  - math: M \in \mathbb{N}
    note: 点の個数
  - x_i \in \mathbb{R} \quad (i = 1, \dots, M)
  - math: \lambda_i > 0 \quad (i = 1, \dots, M)
    note: 重み。重みが $0$ の点は、初めから除いておく
  - \sum_{i=1}^{M} \lambda_i = 1
  - m \in \{1, \dots, M\}
show:
  - math: f\left( \sum_{i=1}^{M} \lambda_i x_i \right) \le \sum_{i=1}^{M} \lambda_i f(x_i)
    by: convex
body:
  - text: 点を一つずつ加えていく。最初の $m$ 個の点の重みの合計を $s(m)$、重心を $c(m)$ とする。
  - define: s(m) = \sum_{i=1}^{m} \lambda_i
  - define: c(m) = \frac{1}{s(m)} \sum_{i=1}^{m} \lambda_i x_i
  - text: 点を一つ加えた重心は、それまでの重心と新しい点という二点の重み付き平均である。この二点に凸関数の定義 (1.114) を使う。
  - assume: f\left( \frac{s(k)}{s(k+1)} c(k) + \frac{\lambda_{k+1}}{s(k+1)} x_{k+1} \right) \le \frac{s(k)}{s(k+1)} f(c(k)) + \frac{\lambda_{k+1}}{s(k+1)} f(x_{k+1}) \quad (k = 1, \dots, M-1)
    label: convex
  - text: 次の不等式を、$m$ についての帰納法で示す。$m = 1$ では両辺とも $\lambda_1 f(x_1)$ である。ある $m < M$ で成り立つと仮定する。
  - assume: s(m) f(c(m)) \le \sum_{i=1}^{m} \lambda_i f(x_i)
    label: hypothesis
  - assume: m < M
    label: more
  - derive:
      - s(m+1) f(c(m+1))
      - math: = s(m+1) f\left( \frac{s(m)}{s(m+1)} c(m) + \frac{\lambda_{m+1}}{s(m+1)} x_{m+1} \right)
        by: more
        why: 最後の点を分ける。二つの係数の和は $1$ である。
      - math: \le s(m) f(c(m)) + \lambda_{m+1} f(x_{m+1})
        by: convex
        label: merge
  - derive:
      - s(m) f(c(m)) + \lambda_{m+1} f(x_{m+1})
      - math: \le \sum_{i=1}^{m} \lambda_i f(x_i) + \lambda_{m+1} f(x_{m+1})
        by: [hypothesis, more]
        why: 第 1 項に帰納法の仮定を使う。
      - math: = \sum_{i=1}^{m+1} \lambda_i f(x_i)
        label: step
  - text: 二つをつなぐと $m+1$ の場合の不等式になり、帰納法が完成する。
  - conclude: s(m) f(c(m)) \le \sum_{i=1}^{m} \lambda_i f(x_i)
    induction: m
    by: [merge, step, convex]
    label: partial
  - text: 最後に $m = M$ とする。
  - derive:
      - f\left( \sum_{i=1}^{M} \lambda_i x_i \right)
      - math: = s(M) f(c(M))
        why: 重みの合計は $s(M) = 1$ である。
      - math: \le \sum_{i=1}^{M} \lambda_i f(x_i)
        by: [partial, convex]
        tag: 1.115
  - text: 凸関数では、点がいくつあっても「平均での値」が「値の平均」を超えない。これがイェンセンの不等式である。
