title: 2 次元ガウス分布を単位円に制限する
section: 2.3.8
problem: 等方的な 2 次元ガウス分布を単位円の上で見ると、角度の分布がフォン・ミーゼス分布 (2.179) になることを示す。
uses: [2.177, 2.178, 2.179]
let:
  - math: \theta, \theta_0 \in [0, 2\pi)
    note: 点の角度と、平均ベクトルの角度
  - math: r_0 > 0
    note: 平均ベクトルの長さ
  - math: \sigma > 0
    note: ガウス分布の標準偏差
body:
  - text: 単位円の上の点を $(\cos\theta, \sin\theta)$、平均を $(r_0\cos\theta_0, r_0\sin\theta_0)$ と極座標で書いて、ガウス分布の指数の肩に代入する。
  - derive:
      - -\frac{1}{2\sigma^2} \left\{ (\cos\theta - r_0\cos\theta_0)^2 + (\sin\theta - r_0\sin\theta_0)^2 \right\}
      - math: = -\frac{1}{2\sigma^2} \left\{ \cos^2\theta + \sin^2\theta + r_0^2 (\cos^2\theta_0 + \sin^2\theta_0) - 2r_0 \cos\theta \cos\theta_0 - 2r_0 \sin\theta \sin\theta_0 \right\}
        why: 二つの二乗を展開する。
      - math: = -\frac{1}{2\sigma^2} \left\{ 1 + r_0^2 - 2r_0 (\cos\theta \cos\theta_0 + \sin\theta \sin\theta_0) \right\}
        by: 2.177
      - math: = -\frac{1}{2\sigma^2} \left\{ 1 + r_0^2 - 2r_0 \cos(\theta - \theta_0) \right\}
        by: 2.178
        label: distance
      - math: = \frac{r_0}{\sigma^2} \cos(\theta - \theta_0) + \text{const}
        in: \theta
        tag: 2.176
  - text: $m = r_0/\sigma^2$ とおくと、円の上の密度は $\exp\{m\cos(\theta-\theta_0)\}$ に比例する。一周の積分が正規化定数を与える。
  - part: 正規化定数
    let:
      - m > 0
    show:
      - \int_0^{2\pi} p(\theta | \theta_0, m) \,\mathrm{d}\theta = 1
    body:
      - conclude: I_0(m) = \frac{1}{2\pi} \int_0^{2\pi} \exp\{ m\cos\theta \} \,\mathrm{d}\theta
        why: 変形ベッセル関数の積分表示。
        tag: 2.180
      - derive:
          - \int_0^{2\pi} p(\theta | \theta_0, m) \,\mathrm{d}\theta
          - math: = \frac{1}{2\pi I_0(m)} \int_0^{2\pi} \exp\{ m\cos(\theta - \theta_0) \} \,\mathrm{d}\theta
            by: 2.179
          - math: = \frac{1}{2\pi I_0(m)} \int_0^{2\pi} \exp\{ m\cos\theta \} \,\mathrm{d}\theta
            why: 周期関数の一周の積分は、始点によらない。
          - math: = 1
            by: 2.180
  - text: ガウス分布に「原点からの距離が $1$」という条件を付けると、フォン・ミーゼス分布になることが示せた。平均が原点から遠いほど、また分散が小さいほど、$m$ は大きくなり、角度は $\theta_0$ のまわりに集まる。
