title: 0-1 損失では事後確率が最大のクラスを選ぶ
section: 1.5
exercise: 1.22
problem: 損失行列が $L_{kj} = 1 - I_{kj}$ のとき、期待損失 $R_j$ が最小のクラス $j$ を選ぶことが、事後確率の最も大きいクラスを選ぶことと同じであると示す。この損失の意味も考える。
let:
  - math: D, K \in \mathbb{N}
    note: 入力の次元とクラスの数
  - math: \mathbf{x} \in \mathbb{R}^{D}
    note: 入力
  - math: k \in \{1, \dots, K\}
    note: 真のクラス $\mathcal{C}_k$ の番号
  - math: j, l \in \{1, \dots, K\}
    note: 割り当てるクラスの候補
  - p(\mathbf{x}, k) \text{ density}
show:
  - R_j \le R_l \Leftrightarrow p(k = j | \mathbf{x}) \ge p(k = l | \mathbf{x})
body:
  - text: 入力 $\mathbf{x}$ をクラス $j$ に割り当てたときの期待損失 (1.81) を $R_j$ と書く。$I_{kj}$ は単位行列の成分なので、和の中から $k = j$ の項だけを抜き出す。
  - define: R_j = \sum_{k=1}^{K} (1 - I_{kj}) p(k | \mathbf{x})
    label: risk
  - derive:
      - R_j
      - math: = \sum_{k=1}^{K} p(k | \mathbf{x}) - \sum_{k=1}^{K} I_{kj} p(k | \mathbf{x})
        by: risk
      - math: = 1 - \sum_{k=1}^{K} I_{kj} p(k | \mathbf{x})
        why: 事後確率の和は $1$。
      - math: = 1 - p(k = j | \mathbf{x})
        why: $k = j$ の項だけが残る。
        label: miss
  - text: 二つの候補を比べる。
  - derive:
      - R_j \le R_l
      - math: \Leftrightarrow 1 - p(k = j | \mathbf{x}) \le 1 - p(k = l | \mathbf{x})
        by: miss
      - \Leftrightarrow p(k = j | \mathbf{x}) \ge p(k = l | \mathbf{x})
  - text: 期待損失が最小のクラスは、事後確率が最大のクラスである。この損失は、正解なら $0$、誤りなら種類によらず $1$ を課す。だから期待損失は、誤識別率そのものである。
