title: 尺度パラメータの無情報事前分布
section: 2.4.3
problem: 単位の選び方によらないという要請から式 (2.238)、(2.239) を導き、尺度パラメータの事前分布が $1/\sigma$ に比例することを示す。
uses: [2.236]
let:
  - math: \sigma > 0
    note: 尺度パラメータ
  - math: c > 0
    note: 単位を変えたときの倍率
body:
  - part: 単位を変えても形は変わらない
    let:
      - x \in \mathbb{R}
      - math: f \colon \mathbb{R} \to \mathbb{R}
        note: 分布の形
    show:
      - \frac{1}{c} p(x | \sigma) = \frac{1}{\widehat{\sigma}} f\left( \frac{\widehat{x}}{\widehat{\sigma}} \right)
    body:
      - text: 単位を変えると、$x$ も $\sigma$ も同じ倍率で変わる。
      - define: \widehat{x} = cx
        label: scaled
      - define: \widehat{\sigma} = c\sigma
        label: width
      - text: $\widehat{x}$ の密度は、$x$ の密度に $\mathrm{d}x/\mathrm{d}\widehat{x} = 1/c$ を掛けたものである。
      - derive:
          - \frac{1}{c} p(x | \sigma)
          - math: = \frac{1}{c\sigma} f\left( \frac{cx}{c\sigma} \right)
            by: 2.236
            why: $f$ の中の分母と分子に $c$ を掛ける。
          - math: = \frac{1}{\widehat{\sigma}} f\left( \frac{\widehat{x}}{\widehat{\sigma}} \right)
            by: [scaled, width]
            tag: 2.237
      - text: 新しい単位でも、密度は式 (2.236) と同じ形である。
  - part: 事前分布を決める
    let:
      - A, B > 0
      - math: p \colon \mathbb{R} \to \mathbb{R}
        note: $\sigma$ の事前分布。連続とし、正の範囲での値だけを使う。
    show:
      - math: p(\sigma) = p\left( \frac{1}{c} \sigma \right) \frac{1}{c}
        by: flat
    body:
      - text: 区間 $[A, B]$ と、それを縮めた区間 $[A/c, B/c]$ に、同じ確率を与えることを要請する。
      - assume: \int_A^B p(t) \,\mathrm{d}t = \int_{A/c}^{B/c} p(t) \,\mathrm{d}t
        label: invariant
      - derive:
          - \int_A^B p(\sigma) \,\mathrm{d}\sigma
          - math: = \int_{A/c}^{B/c} p(\sigma) \,\mathrm{d}\sigma
            by: invariant
          - math: = \int_A^B p\left( \frac{1}{c} \sigma \right) \frac{1}{c} \,\mathrm{d}\sigma
            why: $c\sigma$ を新しい積分変数にして、範囲をそろえる。
            tag: 2.238
      - text: これはどんな $B$ でも成り立つので、上端を変数 $\sigma$ とみて両辺を微分しても等しい。その結果を、要請の言い換えとして次に仮定する。
      - assume: \frac{\partial}{\partial \sigma} \int_A^{\sigma} p(t) \,\mathrm{d}t = \frac{\partial}{\partial \sigma} \int_A^{\sigma} p\left( \frac{t}{c} \right) \frac{1}{c} \,\mathrm{d}t
        label: flat
      - derive:
          - p(\sigma)
          - math: = \frac{\partial}{\partial \sigma} \int_A^{\sigma} p(t) \,\mathrm{d}t
            why: 積分を上端で微分すると、被積分関数に戻る。
          - math: = \frac{\partial}{\partial \sigma} \int_A^{\sigma} p\left( \frac{t}{c} \right) \frac{1}{c} \,\mathrm{d}t
            by: flat
          - math: = p\left( \frac{1}{c} \sigma \right) \frac{1}{c}
            tag: 2.239
      - text: $c$ も任意なので、$c = \sigma$ と選べば $p(\sigma) = p(1)/\sigma$ となる。この密度が区間に与える重みを計算してみる。
      - derive:
          - \int_A^{cA} \frac{1}{\sigma} \,\mathrm{d}\sigma
          - = \ln(cA) - \ln A
          - math: = \ln c
            why: 左端 $A$ によらない。
      - text: 重みは両端の比だけで決まり、$1$ から $10$ までと、$10$ から $100$ までとで等しい。つまり $\ln\sigma$ について一様である。$c$ を大きくすれば重みはいくらでも増えるので、これも正規化できない変則事前分布である。
