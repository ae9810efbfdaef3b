title: 棄却という選択肢があるときの決定規則
section: 1.5
exercise: 1.24
problem: クラスを答える代わりに、損失 $\lambda$ を払って判定を棄却できるとする。期待損失を最小にする規則を求め、0-1 損失の場合に、$\lambda$ と棄却のしきい値 $\theta$ の関係を導く。
let:
  - math: K \in \mathbb{N}
    note: クラスの数
  - math: q_k \ge 0 \quad (k = 1, \dots, K)
    note: いま見ている入力での事後確率 $p(\mathcal{C}_k | \mathbf{x})$
  - \sum_{k=1}^{K} q_k = 1
  - math: \lambda \in \mathbb{R}
    note: 棄却したときの損失
  - math: j, l \in \{1, \dots, K\}
    note: 割り当てるクラス
body:
  - part: 一般の損失
    let:
      - math: \mathbf{L} \in \mathbb{R}^{K \times K}
        note: 損失行列
    body:
      - text: 棄却を $K+1$ 番目の選択肢と考えて、期待損失を比べる。クラス $j$ と答えたときは、式 (1.81) のとおりである。
      - define: R_j = \sum_{k=1}^{K} L_{kj} q_k
      - text: 棄却したときの損失は、真のクラスによらない。
      - derive:
          - \sum_{k=1}^{K} \lambda q_k
          - math: = \lambda
            why: 事後確率の和は $1$。
      - text: したがって、どの選択肢の期待損失も、次の値を下回らない。
      - conclude: \min\left( \lambda, \min_{l} R_l \right) \le R_j
      - conclude: \min\left( \lambda, \min_{l} R_l \right) \le \lambda
      - text: この値を達成するには、$R_j$ が最小のクラスを探し、その値が $\lambda$ より小さければそのクラスを答え、そうでなければ棄却すればよい。
  - part: 0-1 損失
    show:
      - R_j \ge \lambda \Leftrightarrow q_j \le 1 - \lambda
    body:
      - define: R_j = \sum_{k=1}^{K} (1 - I_{kj}) q_k
        label: risk
      - derive:
          - R_j
          - math: = \sum_{k=1}^{K} q_k - q_j
            by: risk
            why: $I_{kj}$ は $k = j$ の項だけを残す。
          - math: = 1 - q_j
            label: miss
      - text: クラス $j$ と答えても棄却より得にならないのは、次の場合である。
      - derive:
          - R_j \ge \lambda
          - math: \Leftrightarrow 1 - q_j \ge \lambda
            by: miss
          - \Leftrightarrow q_j \le 1 - \lambda
      - text: すべての $j$ でこうなるとき、つまり最大の事後確率が $1 - \lambda$ 以下のときに棄却する。これは 1.5.3 節の規則で、しきい値を $\theta = 1 - \lambda$ としたものである。棄却の損失が小さいほど、しきい値は上がり、棄却が増える。
