title: 小さな領域に入った点の数から密度を見積もる
section: 2.5.1
problem: 領域に入る点の数が二項分布 (2.243) に従うことから、その割合の平均と分散を求め、密度の推定式 (2.246) を導く。
uses: [2.9, 2.10, 2.11, 2.12]
let:
  - math: N \in \mathbb{N}
    note: 観測の総数
  - math: K \in \{0, \dots, N\}
    note: 領域 $\mathcal{R}$ に入った点の数
  - math: 0 < P < 1
    note: 一つの点が $\mathcal{R}$ に入る確率。密度を $\mathcal{R}$ で積分した値 (2.242) である。
  - math: V > 0
    note: $\mathcal{R}$ の体積
  - D \in \mathbb{N}
  - math: \mathbf{x} \in \mathbb{R}^{D}
    note: 密度を知りたい点
  - math: p \colon \mathbb{R}^{D} \to \mathbb{R}
    note: 未知の密度
show:
  - \sum_{K=0}^{N} \frac{K}{N} \operatorname{Bin}(K | N, P) = P
  - \sum_{K=0}^{N} \left( \frac{K}{N} - P \right)^2 \operatorname{Bin}(K | N, P) = \frac{P(1-P)}{N}
  - math: p(\mathbf{x}) = \frac{K}{NV}
    by: [2.244, 2.245]
body:
  - text: 各点は独立に、確率 $P$ で領域に入る。硬貨を $N$ 回投げるのと同じなので、$K$ は二項分布に従う。
  - derive:
      - \operatorname{Bin}(K | N, P)
      - math: = \frac{N!}{K! \, (N-K)!} P^{K} (1-P)^{N-K}
        by: 2.9
        why: 最後の指数が $1-K$ になっている刷があるが、正しくは $N-K$。
        tag: 2.243
  - text: 領域に入った点の割合 $K/N$ の平均と分散を求める。
  - derive:
      - \sum_{K=0}^{N} \frac{K}{N} \operatorname{Bin}(K | N, P)
      - = \frac{1}{N} \sum_{K=0}^{N} K \operatorname{Bin}(K | N, P)
      - math: = P
        by: 2.11
        why: 二項分布の平均は $NP$。
  - derive:
      - \sum_{K=0}^{N} \left( \frac{K}{N} - P \right)^2 \operatorname{Bin}(K | N, P)
      - math: = \frac{1}{N^2} \sum_{K=0}^{N} (K - NP)^2 \operatorname{Bin}(K | N, P)
        why: $1/N$ が二乗されて外に出る。
      - math: = \frac{P(1-P)}{N}
        by: 2.12
        why: 二項分布の分散は $NP(1-P)$。
  - text: ここで二つの近似をする。本では $\simeq$ で書かれている式で、以下ではこれを等式として仮定する。第一に、$N$ が大きければ割合の分散は小さいので、$K$ をその平均で置き換える。
  - assume: K = NP
    tag: 2.244
  - text: 第二に、領域が小さければ密度はその中でほぼ一定なので、積分を密度と体積の積で置き換える。
  - assume: P = p(\mathbf{x}) V
    tag: 2.245
  - derive:
      - p(\mathbf{x})
      - math: = \frac{P}{V}
        by: 2.245
      - math: = \frac{K}{NV}
        by: 2.244
        tag: 2.246
  - text: 二つの近似は、領域の大きさについて逆のことを求めている。$K$ の標準偏差を平均で割った値は $\sqrt{(1-P)/(NP)}$ なので、第一の近似には多くの点が入る大きな領域がよく、第二の近似には小さな領域がよい。$V$ を固定して $K$ を数えるのがカーネル密度推定法、$K$ を固定して $V$ を測るのが $K$ 近傍法である。
