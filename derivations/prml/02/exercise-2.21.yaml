title: 対称行列の独立なパラメータの数
section: 2.3
exercise: 2.21
problem: $D \times D$ の実対称行列で、自由に選べる成分が $D(D+1)/2$ 個であることを示す。
let:
  - math: D \in \mathbb{N}
    note: 行列の大きさ
show:
  - n(D) = \frac{D(D+1)}{2}
body:
  - text: 対称という条件 $\Sigma_{ij} = \Sigma_{ji}$ は、対角より上の成分を、下の成分の写しにする。対角とその下の成分（$j \le i$）には何の制約もないので、その個数を数えればよい。
  - define: n(D) = \sum_{i=1}^{D} \sum_{j=1}^{i} 1
    label: count
  - derive:
      - n(D)
      - math: = \sum_{i=1}^{D} i
        by: count
        why: 第 $i$ 行には $i$ 個ある。
      - math: = \frac{1}{2} \left\{ \sum_{i=1}^{D} i + \sum_{i=1}^{D} (D + 1 - i) \right\}
        why: 逆順に足しても同じ和なので、二つの平均をとる。
      - math: = \frac{1}{2} \sum_{i=1}^{D} (D + 1)
        why: 項ごとに足すと $i$ が消える。
      - math: = \frac{D(D+1)}{2}
        label: total
  - text: これで示せた。ガウス分布全体では、平均の $D$ 個が加わる。
  - derive:
      - n(D) + D
      - math: = \frac{D(D+1)}{2} + D
        by: total
      - = \frac{D(D+3)}{2}
  - text: パラメータの数は $D$ の二乗の速さで増え、$D = 100$ では $5150$ 個になる。共分散を対角行列に限れば $2D$ 個、単位行列の定数倍に限れば $D + 1$ 個で済むが、変数の間の相関は表せなくなる。
