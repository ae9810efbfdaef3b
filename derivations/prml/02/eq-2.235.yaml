title: 位置パラメータの無情報事前分布
section: 2.4.3
problem: 原点の選び方によらないという要請から式 (2.234)、(2.235) を導き、位置パラメータの事前分布が定数になることを示す。
body:
  - part: 平行移動しても形は変わらない
    let:
      - x \in \mathbb{R}
      - math: \mu \in \mathbb{R}
        note: 位置パラメータ
      - math: c \in \mathbb{R}
        note: 平行移動の量
      - math: f \colon \mathbb{R} \to \mathbb{R}
        note: 分布の形
    show:
      - p(\widehat{x} | \widehat{\mu}) = p(x | \mu)
    body:
      - define: p(x | \mu) = f(x - \mu)
        tag: 2.232
      - text: 測定の原点をずらすと、$x$ も $\mu$ も同じだけ動く。
      - define: \widehat{x} = x + c
        label: moved
      - define: \widehat{\mu} = \mu + c
        label: centre
      - derive:
          - p(\widehat{x} | \widehat{\mu})
          - math: = f(\widehat{x} - \widehat{\mu})
            by: 2.232
            tag: 2.233
          - math: = f(x - \mu)
            by: [moved, centre]
            why: $c$ が打ち消し合う。
          - math: = p(x | \mu)
            by: 2.232
      - text: モデルは原点がどこにあるかを区別しない。そこで、事前分布にも区別させないことにする。
  - part: 事前分布を決める
    let:
      - \mu, A, B, c \in \mathbb{R}
      - math: p \colon \mathbb{R} \to \mathbb{R}
        note: $\mu$ の事前分布。連続とする
    show:
      - math: p(\mu - c) = p(\mu)
        by: flat
    body:
      - text: 区間 $[A, B]$ と、それをずらした区間 $[A-c, B-c]$ に、同じ確率を与えることを要請する。
      - assume: \int_A^B p(t) \,\mathrm{d}t = \int_{A-c}^{B-c} p(t) \,\mathrm{d}t
        label: invariant
      - derive:
          - \int_A^B p(\mu) \,\mathrm{d}\mu
          - math: = \int_{A-c}^{B-c} p(\mu) \,\mathrm{d}\mu
            by: invariant
          - math: = \int_A^B p(\mu - c) \,\mathrm{d}\mu
            why: 積分変数を $c$ だけずらし、範囲をそろえる。
            tag: 2.234
      - text: これはどんな $B$ でも成り立つので、上端を変数 $\mu$ とみて両辺を微分しても等しい。その結果を、要請の言い換えとして次に仮定する。
      - assume: \frac{\partial}{\partial \mu} \int_A^{\mu} p(t) \,\mathrm{d}t = \frac{\partial}{\partial \mu} \int_A^{\mu} p(t - c) \,\mathrm{d}t
        label: flat
      - derive:
          - p(\mu - c)
          - math: = \frac{\partial}{\partial \mu} \int_A^{\mu} p(t - c) \,\mathrm{d}t
            why: 積分を上端で微分すると、被積分関数に戻る。
          - math: = \frac{\partial}{\partial \mu} \int_A^{\mu} p(t) \,\mathrm{d}t
            by: flat
          - math: = p(\mu)
            tag: 2.235
      - text: $c$ も任意なので、$c = \mu$ と選べば $p(\mu) = p(0)$、つまり事前分布は定数である。正の定数を実数全体で積分すると発散するから、これは正規化できない**変則事前分布**である。
