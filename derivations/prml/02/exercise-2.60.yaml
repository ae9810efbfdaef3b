title: ヒストグラムの高さの最尤推定
section: 2.5
exercise: 2.60
problem: 空間を体積 $\Delta_i$ の領域に分け、領域 $i$ では密度が一定値 $h_i$ をとるとする。$N$ 個の観測のうち $n_i$ 個が領域 $i$ に入ったとき、ラグランジュ乗数を使って $h_i$ の最尤推定値を求める。
let:
  - math: M, N \in \mathbb{N}
    note: 領域の数と観測の総数
  - math: n_i \in \mathbb{N} \quad (i = 1, \dots, M)
    note: 領域 $i$ に入った観測の数。$0$ 個の場合は最後に述べる。
  - \sum_{i=1}^{M} n_i = N
  - math: \Delta_i > 0 \quad (i = 1, \dots, M)
    note: 領域 $i$ の体積
  - math: h_i > 0 \quad (i = 1, \dots, M)
    note: 領域 $i$ での密度の値
  - math: \lambda \in \mathbb{R}
    note: ラグランジュ乗数
  - j \in \{1, \dots, M\}
show:
  - math: h_j = \frac{n_j}{N \Delta_j}
    by: [stationary, constraint]
  - math: \sum_{i=1}^{M} n_i \ln h_i - \sum_{i=1}^{M} n_i \ln\frac{n_i}{N \Delta_i} \le 0
    by: constraint
body:
  - heading: 尤度と制約
  - text: 領域 $i$ に入った観測は、どれも尤度に因子 $h_i$ を与える。だから対数尤度は次のようになる。
  - derive:
      - \ln \prod_{i=1}^{M} h_i^{n_i}
      - math: = \sum_{i=1}^{M} n_i \ln h_i
        why: 積の対数は対数の和。
  - text: 密度の積分は、高さと体積の積の和である。これが $1$ でなければならない。
  - assume: \sum_{i=1}^{M} h_i \Delta_i = 1
    label: constraint
  - heading: 停留点を求める
  - define: L = \sum_{i=1}^{M} n_i \ln h_i + \lambda \left( \sum_{i=1}^{M} h_i \Delta_i - 1 \right)
    label: lagrangian
  - derive:
      - \frac{\partial L}{\partial h_j}
      - math: = \frac{n_j}{h_j} + \lambda \Delta_j
        by: lagrangian
        why: どちらの和でも、$i = j$ の項だけが残る。
  - text: これがすべての領域で $0$ になる点を探す。
  - assume: \frac{n_i}{h_i} + \lambda \Delta_i = 0 \quad (i = 1, \dots, M)
    label: stationary
  - derive:
      - math: \frac{n_j}{h_j} + \lambda \Delta_j = 0
        by: stationary
      - math: \iff n_j = -\lambda h_j \Delta_j
        why: 両辺に $h_j$ を掛けて移項する。
        label: cleared
  - text: すべての領域について足すと、制約の左辺が現れて $\lambda$ が決まる。
  - derive:
      - N
      - math: = \sum_{i=1}^{M} n_i
        by: let
      - math: = -\lambda \sum_{i=1}^{M} h_i \Delta_i
        by: [cleared, stationary]
      - math: = -\lambda
        by: constraint
        label: multiplier
  - derive:
      - h_j
      - math: = -\frac{n_j}{\lambda \Delta_j}
        by: cleared
      - math: = \frac{n_j}{N \Delta_j}
        by: multiplier
  - heading: 最大であることを確かめる
  - text: 制約を満たす任意の高さと、対数尤度を比べる。
  - derive:
      - \sum_{i=1}^{M} n_i \ln h_i - \sum_{i=1}^{M} n_i \ln\frac{n_i}{N \Delta_i}
      - math: = \sum_{i=1}^{M} n_i \ln\frac{N h_i \Delta_i}{n_i}
        why: 対数の差を商の対数にまとめる。
      - math: \le \sum_{i=1}^{M} n_i \left( \frac{N h_i \Delta_i}{n_i} - 1 \right)
        why: 各項に $\ln t \le t - 1$ を使う。
      - = N \sum_{i=1}^{M} h_i \Delta_i - \sum_{i=1}^{M} n_i
      - math: = 0
        by: constraint
        why: どちらの項も $N$ である。
  - text: 最尤推定値は $h_i = n_i/(N\Delta_i)$ で、ヒストグラムの式 (2.241) に一致する。観測のない領域は尤度に現れず、そこへ確率を割くとほかの高さが下がるだけなので、$h_i = 0$ が最適である。この場合も同じ式でよい。
