title: フォン・ミーゼス分布
section: 2.3.8
let:
  - \theta \in [0, 2\pi)
  - math: \theta_0 \in [0, 2\pi)
    note: 平均の方向
  - math: m > 0
    note: 集中度
body:
  - text: フォン・ミーゼス分布は、角度のような周期 $2\pi$ の変数の分布で、円周上のガウス分布にあたる。
  - define: p(\theta | \theta_0, m) = \frac{1}{2 \pi I_0(m)} \exp\left\{ m \cos(\theta - \theta_0) \right\}
    tag: 2.179
  - text: $I_0(m)$ は $0$ 次の第 1 種変形ベッセル関数で、一周の積分を $1$ にする。
  - plot:
      - p(\theta | \pi/4, 5)
      - p(\theta | 3\pi/4, 1)
    over: 0 < \theta < 2\pi
    caption: $m$ が大きいほど $\theta_0$ のまわりに集まる。左端と右端はなめらかにつながっている。
