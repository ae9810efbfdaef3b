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
    note: その入力での条件付き密度 $p(t | \mathbf{x})$。正で連続とし、$\mathbf{x}$ は省いて書く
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
      - text: |
          最小点ではこの微分が $0$ になるから、求める条件は

          $$\int_{-\infty}^{y} (y - t)^{q-1} p(t) \,\mathrm{d}t = \int_y^\infty (t - y)^{q-1} p(t) \,\mathrm{d}t$$

          である。$|y - t|^{q-1}$ で重みを付けた確率が $y$ の左右で釣り合う、と読める。$q \ge 1$ なら損失が下に凸なので、条件を満たす点は最小点である。$q < 1$ では、最小でない停留点もありうる。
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
          - math: '> 0'
            why: 密度は正である。
  - part: 当たり外れの損失とモード
    let:
      - math: \epsilon > 0
        note: 当たりとみなす幅
    body:
      - text: $q \to 0$ で、損失は $t = y$ なら $0$、それ以外なら $1$ に近づく。ただし、連続な $t$ がちょうど $y$ になる確率は $0$ なので、この極限の損失では、どの $y$ でも期待値が $1$ になってしまう。そこで当たりに幅をもたせ、ずれが $\epsilon$ 以内なら $0$、それより大きければ $1$ という損失に置き換えて考える。その期待値は、外れる確率である。
      - derive:
          - \int_{-\infty}^{y - \epsilon} p(t) \,\mathrm{d}t + \int_{y + \epsilon}^\infty p(t) \,\mathrm{d}t
          - math: = 1 - \int_{y - \epsilon}^{y + \epsilon} p(t) \,\mathrm{d}t
            why: 全確率から、当たる確率を引く。
      - derive:
          - \lim_{\epsilon \to 0^+} \frac{1}{2\epsilon} \int_{y - \epsilon}^{y + \epsilon} p(t) \,\mathrm{d}t
          - math: = p(y)
            why: 狭い区間での平均は、中心での値に近づく。
      - text: $\epsilon$ が小さければ期待損失はほぼ $1 - 2\epsilon \, p(y)$ で、密度が最大の点、つまり条件付きモードで最小になる。本の「$q \to 0$ でモード」は、この意味で読めば正しい。
  - part: 文字どおりの極限は、モードとは限らない
    let:
      - math: u > 0
        note: ずれの大きさ $|y - t|$
    body:
      - text: 損失を置き換えずに、$q$ ごとの最小点が近づく先を調べる。損失から $1$ を引いて $q > 0$ で割っても、最小点は変わらない。そうしてから極限をとる。
      - derive:
          - \lim_{q \to 0^+} \frac{u^q - 1}{q}
          - math: = \ln u
            why: $u^q = \exp(q \ln u)$ の、$q = 0$ での微分係数である。
      - text: |
          つまり、$q$ が小さいときに最小にしているのは $\ln|y - t|$ の期待値である。これは一点での密度ではなく、分布の全体で決まる。その最小点は、左右対称で山が一つの密度ならモードに一致するが、一般にはずれる。

          たとえば $0 < t < 1$ 上の密度 $12 t^2 (1 - t)$ のモードは $2/3$ だが、最適な予測は $q = 2$ で $0.6$、$q = 1$ で約 $0.614$、$q \to 0$ でも約 $0.635$ にとどまる（数値計算による値で、検証の対象ではない）。一方、$t$ が有限個の値しかとらないなら、ちょうど当たる確率が正なので、文字どおりの極限でもモードが得られる。
  - text: 最適な予測は損失の選び方で変わる。二乗損失なら条件付き平均、絶対値の損失なら条件付き中央値、当たり外れだけを問う損失なら条件付きモードである。
