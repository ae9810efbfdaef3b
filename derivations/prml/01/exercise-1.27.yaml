title: ミンコフスキー損失と、中央値・モード
section: 1.5
exercise: 1.27
problem: 損失 $|y(\mathbf{x}) - t|^q$ の期待値 (1.91) を最小にする予測が満たす条件を求める。$q = 1$ では条件付き中央値が、$q \to 0$ では条件付きモードが現れることを調べる。
let:
  - math: t \in \mathbb{R}
    note: 目標
  - math: y \in \mathbb{R}
    note: いま見ている入力での予測の値
  - math: p(t) \text{ density}
    note: その入力での条件付き密度 $p(t | \mathbf{x})$。連続とし、$\mathbf{x}$ は省いて書く
body:
  - text: 予測の値は入力ごとに自由に選べるので、$\mathbf{x}$ を固定して $\int |y - t|^q p(t) \,\mathrm{d}t$ を最小にすればよい。
  - plot:
      - \left| u \right|^{2}
      - \left| u \right|
      - \left| u \right|^{0.3}
      - \left| u \right|^{0.05}
    over: -2 < u < 2
    y: 0, 2
    caption: ずれ $u = y - t$ に対する損失。$q$ が小さくなると、原点の細い切れ込みを除いて $1$ に近づく。
  - part: 停留条件
    let:
      - q > 0
    body:
      - text: 絶対値を外すために、積分を $t = y$ で二つに分けてから微分する。
      - derive:
          - \frac{\partial}{\partial y} \int_{-\infty}^{\infty} |y - t|^q p(t) \,\mathrm{d}t
          - math: = \frac{\partial}{\partial y} \left\{ \int_{-\infty}^{y} (y - t)^q p(t) \,\mathrm{d}t + \int_y^\infty (t - y)^q p(t) \,\mathrm{d}t \right\}
            why: 積分を分ける。
          - math: = q \int_{-\infty}^{y} (y - t)^{q-1} p(t) \,\mathrm{d}t - q \int_y^\infty (t - y)^{q-1} p(t) \,\mathrm{d}t
            why: 端点 $t = y$ では被積分関数が $0$ なので、端点が動く寄与はない。
      - text: これが $0$ になること、つまり $|y - t|^{q-1}$ で重みを付けた確率が $y$ の左右で釣り合うことが、求める条件である。
  - part: 絶対値の損失と中央値
    show:
      - \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \int_y^\infty p(t) \,\mathrm{d}t = 2 \left\{ \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \frac{1}{2} \right\}
    body:
      - text: $q = 1$ では重みが $1$ になり、期待損失の微分は、左右の確率の差になる。
      - derive:
          - \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \int_y^\infty p(t) \,\mathrm{d}t
          - math: = \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \left\{ 1 - \int_{-\infty}^{y} p(t) \,\mathrm{d}t \right\}
            why: 全確率は $1$ である。
          - = 2 \left\{ \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \frac{1}{2} \right\}
      - text: これが $0$ になるのは、左右の確率がちょうど $1/2$ ずつのとき、つまり $y$ が条件付き中央値のときである。もう一度微分すると正になるので、ここで損失は最小になる。
      - derive:
          - \frac{\partial}{\partial y} \left\{ \int_{-\infty}^{y} p(t) \,\mathrm{d}t - \int_y^\infty p(t) \,\mathrm{d}t \right\}
          - math: = 2 p(y)
            why: 積分の端点についての微分。
          - '> 0'
  - part: 指数を 0 に近づけた損失とモード
    let:
      - math: \epsilon > 0
        note: 当たりとみなす幅
    body:
      - text: $q \to 0$ で、損失は $t = y$ なら $0$、それ以外なら $1$ に近づく。そこで、ずれが $\epsilon$ 以内なら $0$、それより大きければ $1$ という損失に置き換えて考える。その期待値は、外れる確率である。
      - derive:
          - \int_{-\infty}^{y - \epsilon} p(t) \,\mathrm{d}t + \int_{y + \epsilon}^\infty p(t) \,\mathrm{d}t
          - math: = 1 - \int_{y - \epsilon}^{y + \epsilon} p(t) \,\mathrm{d}t
            why: 全確率から、当たる確率を引く。
      - derive:
          - \lim_{\epsilon \to 0^+} \frac{1}{2\epsilon} \int_{y - \epsilon}^{y + \epsilon} p(t) \,\mathrm{d}t
          - math: = p(y)
            why: 狭い区間での平均は、中心での値に近づく。
      - text: |
          $\epsilon$ が小さければ期待損失はほぼ $1 - 2\epsilon \, p(y)$ で、密度が最大の点、つまり条件付きモードで最小になる。

          !!! note "この置き換えは厳密ではない"
              $q$ が小さいとき $|y - t|^q \simeq 1 + q \ln|y - t|$ なので、ミンコフスキー損失そのものの最小点が近づく先は、$\ln|y - t|$ の期待値の最小点である。左右対称で山が一つの密度ならモードに一致するが、一般の連続な密度ではずれる。「$q \to 0$ でモード」が文字どおり成り立つのは、$t$ が離散的な場合や、上のように損失を置き換えた場合である。
