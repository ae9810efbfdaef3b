title: 一般の損失と事前確率のもとでの決定規則
section: 1.5
exercise: 1.23
problem: 損失行列もクラスの事前確率も一般の場合に、期待損失を最小にする決定規則を導く。クラス $j$ と答えたときの期待損失を $R_j$ と書く。
let:
  - math: D, K \in \mathbb{N}
    note: 入力の次元とクラスの数
  - math: \mathbf{x} \in \mathbb{R}^{D}
    note: 入力
  - math: k \in \{1, \dots, K\}
    note: 真のクラス $\mathcal{C}_k$ の番号
  - math: j, l \in \{1, \dots, K\}
    note: 割り当てるクラスの候補
  - math: \mathbf{L} \in \mathbb{R}^{K \times K}
    note: 損失行列。$L_{kj}$ は、クラス $k$ を $j$ と判定したときの損失
  - p(\mathbf{x}, k) \text{ density}
show:
  - R_j \le R_l \Leftrightarrow \sum_{k=1}^{K} L_{kj} p(k) p(\mathbf{x} | k) \le \sum_{k=1}^{K} L_{kl} p(k) p(\mathbf{x} | k)
body:
  - text: 期待損失 (1.80) は、各点 $\mathbf{x}$ での損失を積分したものである。割り当て先は点ごとに自由に選べるので、点ごとに最小にすればよい。$\mathbf{x}$ をクラス $j$ に割り当てたときの期待損失を $R_j$ と書く。
  - define: R_j = \sum_{k=1}^{K} L_{kj} p(k | \mathbf{x})
    tag: 1.81
  - derive:
      - \sum_{k=1}^{K} L_{kj} p(\mathbf{x}, k)
      - math: = \sum_{k=1}^{K} L_{kj} p(k | \mathbf{x}) p(\mathbf{x})
        why: 式 (1.80) の被積分関数に、乗法定理を使う。
      - math: = p(\mathbf{x}) R_j
        by: 1.81
        why: $p(\mathbf{x})$ は $j$ によらないので、$R_j$ を最小にすればよい。
  - text: 事前確率 $p(k)$ の役割が見えるように、$R_j$ を書き直す。
  - derive:
      - R_j
      - math: = \sum_{k=1}^{K} L_{kj} \frac{p(\mathbf{x} | k) p(k)}{p(\mathbf{x})}
        by: 1.81
        why: ベイズの定理。
      - math: = \frac{1}{p(\mathbf{x})} \sum_{k=1}^{K} L_{kj} p(k) p(\mathbf{x} | k)
        label: bayes
  - derive:
      - R_j \le R_l
      - math: \Leftrightarrow \sum_{k=1}^{K} L_{kj} p(k) p(\mathbf{x} | k) \le \sum_{k=1}^{K} L_{kl} p(k) p(\mathbf{x} | k)
        by: bayes
        why: 両辺に $p(\mathbf{x}) > 0$ を掛ける。
  - text: したがって、$\sum_k L_{kj} p(k) p(\mathbf{x} | k)$ が最小になるクラス $j$ を選べばよい。損失と事前確率は、積 $L_{kj} p(k)$ の形でしか現れない。真のクラスが $k$ のときの損失を一律に $2$ 倍にすることは、そのクラスの事前確率の重みを $2$ 倍にすることと同じ効果をもつ。
