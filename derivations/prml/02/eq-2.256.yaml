title: K 近傍法による分類は多数決になる
section: 2.5.2
problem: クラスごとの密度の推定値 $q_k$ と事前確率 $\pi_k$ をベイズの定理で組み合わせ、事後確率 (2.256) を導く。
let:
  - math: C \in \mathbb{N}
    note: クラスの数
  - math: N, K \in \mathbb{N}
    note: 点の総数と、球の中の点の数
  - math: N_k \in \mathbb{N} \quad (k = 1, \dots, C)
    note: クラス $\mathcal{C}_k$ の点の総数
  - math: K_k \in \mathbb{N}_0 \quad (k = 1, \dots, C)
    note: そのうち球の中にある点の数
  - \sum_{k=1}^{C} N_k = N
  - \sum_{k=1}^{C} K_k = K
  - math: V > 0
    note: $\mathbf{x}$ を中心とし、ちょうど $K$ 個の点を含む球の体積
  - j \in \{1, \dots, C\}
show:
  - \frac{q_j \pi_j}{\sum_{k=1}^{C} q_k \pi_k} = \frac{K_j}{K}
body:
  - text: どのクラスにも同じ球を使うのが要点である。クラス $\mathcal{C}_k$ の点だけに式 (2.246) を使うと、条件付き密度 $p(\mathbf{x} | \mathcal{C}_k)$ の推定値が得られる。これを $q_k$ と書く。
  - define: q_k = \frac{K_k}{N_k V}
    tag: 2.253
  - text: 事前確率 $p(\mathcal{C}_k)$ は、データ全体に占める割合で見積もる。これを $\pi_k$ と書く。
  - define: \pi_k = \frac{N_k}{N}
    tag: 2.255
  - text: 周辺密度 $p(\mathbf{x})$ を加法定理で求めると、クラスを区別せずに式 (2.246) を使った結果と一致する。
  - derive:
      - \sum_{k=1}^{C} q_k \pi_k
      - math: = \sum_{k=1}^{C} \frac{K_k}{N_k V} \cdot \frac{N_k}{N}
        by: [2.253, 2.255]
      - math: = \frac{1}{NV} \sum_{k=1}^{C} K_k
        why: $N_k$ が約分される。
      - math: = \frac{K}{NV}
        by: let
        tag: 2.254
  - text: ベイズの定理で、事後確率 $p(\mathcal{C}_j | \mathbf{x})$ を求める。
  - derive:
      - \frac{q_j \pi_j}{\sum_{k=1}^{C} q_k \pi_k}
      - math: = \frac{K_j}{N_j V} \cdot \frac{N_j}{N} \cdot \frac{NV}{K}
        by: [2.253, 2.255, 2.254]
      - math: = \frac{K_j}{K}
        why: 体積も点の総数も約分される。
        tag: 2.256
  - text: 事後確率は、近くの $K$ 個の点のうち、そのクラスに属するものの割合である。したがって、事後確率が最大のクラスを選ぶことは、$K$ 個の点で多数決をとることに等しい。
