title: 相加平均は相乗平均以上である
section: 1.6
exercise: 1.40
problem: イェンセンの不等式 (1.115) を対数に使って、正の数の相加平均が相乗平均を下回らないことを示す。
let:
  - M \in \mathbb{N}
  - x_i > 0 \quad (i = 1, \dots, M)
show:
  - \left( \prod_{i=1}^{M} x_i \right)^{1/M} \le \frac{1}{M} \sum_{i=1}^{M} x_i
body:
  - text: 相乗平均の対数は、対数の相加平均である。対数は上に凸なので、イェンセンの不等式は式 (1.115) と逆の向きになる。
  - derive:
      - \ln\left\{ \left( \prod_{i=1}^{M} x_i \right)^{1/M} \right\}
      - math: = \sum_{i=1}^{M} \frac{1}{M} \ln x_i
        why: 積の対数は、対数の和。
      - math: \le \ln\left( \sum_{i=1}^{M} \frac{1}{M} x_i \right)
        why: 重みをすべて $1/M$ として、イェンセンの不等式を使う。
        label: logarithms
  - conclude: \left( \prod_{i=1}^{M} x_i \right)^{1/M} \le \frac{1}{M} \sum_{i=1}^{M} x_i
    by: logarithms
    why: 対数は単調増加なので、外しても大小は変わらない。
  - text: 相加平均は相乗平均以上である。$0$ を含む場合も、相乗平均が $0$ になるので成り立つ。問題文には「実数」とあるが、負の数は除く必要がある。たとえば $-1$ と $-1$ では、相加平均が $-1$、積の平方根が $1$ になる。
