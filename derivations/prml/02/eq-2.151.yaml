title: ガウス分布の精度の事後分布
section: 2.3.6
problem: 平均 $\mu$ が既知のとき、精度 $\lambda = 1/\sigma^2$ にガンマ事前分布をおく。事後分布もガンマ分布になることを示し、そのパラメータを求める。
uses: [1.46, 2.146]
let:
  - N \in \mathbb{N}
  - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
  - math: \mu \in \mathbb{R}
    note: 既知の平均
  - math: \lambda > 0
    note: 未知の精度
  - math: a_0, b_0 > 0
    note: 事前分布のパラメータ
show:
  - math: \operatorname{Gam}(\lambda | a_0, b_0) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1}) \propto \operatorname{Gam}(\lambda | a_N, b_N)
    in: \lambda
body:
  - text: まず、尤度を $\lambda$ の関数として書く。
  - derive:
      - \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1})
      - math: = \prod_{n=1}^{N} \left( \frac{\lambda}{2\pi} \right)^{1/2} \exp\left\{ -\frac{\lambda}{2} (x_n-\mu)^2 \right\}
        by: 1.46
      - math: \propto \lambda^{N/2} \exp\left\{ -\frac{\lambda}{2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
        in: \lambda
        why: 積を肩の和にまとめ、$2\pi$ を落とす。
        tag: 2.145
  - text: $\lambda$ のべきと、$\lambda$ の 1 次式の指数関数の積である。ガンマ分布も同じ形なので、掛けるとべきどうし、肩どうしが足される。足した結果に名前を付けておく。
  - define: a_N = a_0 + \frac{N}{2}
    tag: 2.150
  - define: b_N = b_0 + \frac{1}{2} \sum_{n=1}^{N} (x_n-\mu)^2
    tag: 2.151
  - derive:
      - \operatorname{Gam}(\lambda | a_0, b_0) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1})
      - math: \propto \lambda^{a_0-1} \lambda^{N/2} \exp\left\{ -b_0\lambda - \frac{\lambda}{2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
        in: \lambda
        by: [2.146, 2.145]
        tag: 2.149
      - math: = \lambda^{a_N-1} \exp(-b_N \lambda)
        by: [2.150, 2.151]
      - math: \propto \operatorname{Gam}(\lambda | a_N, b_N)
        by: 2.146
        why: 正規化定数は、形が決まれば自動的に決まる。
  - text: 観測 1 個ごとに $a$ は $1/2$ 増え、$b$ は二乗誤差の半分だけ増える。逆に読めば、事前分布は「分散が $b_0/a_0$ の観測を $2a_0$ 個見た」ことに相当する。
