title: ベータ分布の正規化定数
section: 2.1.1
exercise: 2.5
problem: 二つのガンマ関数の積を二重積分とみて変数を変換し、ベータ分布 (2.13) の積分が $1$ であることを示す。
uses: [2.13]
let:
  - math: a, b > 0
    note: ベータ分布のパラメータ
show:
  - \int_0^1 \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu = \frac{\Gamma(a) \Gamma(b)}{\Gamma(a+b)}
  - \int_0^1 \operatorname{Beta}(\mu | a, b) \,\mathrm{d}\mu = 1
body:
  - text: 二つの正の数 $x, y$ の組は、合計 $t = x + y$ と、そのうち $x$ が占める割合 $\mu = x/t$ でも表せる。この変数に移ると、二重積分が $t$ だけの積分と $\mu$ だけの積分の積に分かれる。変換は一変数ずつ行う。
  - derive:
      - \Gamma(a) \Gamma(b)
      - math: = \int_0^\infty \exp(-x) x^{a-1} \,\mathrm{d}x \int_0^\infty \exp(-y) y^{b-1} \,\mathrm{d}y
        why: ガンマ関数の定義。
        tag: 2.266
      - math: = \int_0^\infty \left\{ \int_0^\infty \exp(-(x+y)) x^{a-1} y^{b-1} \,\mathrm{d}y \right\} \,\mathrm{d}x
        why: $y$ の積分を、$x$ の積分の中に入れる。
      - math: = \int_0^\infty \left\{ \int_x^\infty \exp(-t) x^{a-1} (t-x)^{b-1} \,\mathrm{d}t \right\} \,\mathrm{d}x
        why: $x$ を固定して $t = y + x$ と置換する。下端は $x$ になる。
      - math: = \int_0^\infty \left\{ \int_0^t \exp(-t) x^{a-1} (t-x)^{b-1} \,\mathrm{d}x \right\} \,\mathrm{d}t
        why: 領域 $0 < x < t$ で積分の順序を入れ替える。被積分関数が正なので許される。
      - math: = \int_0^\infty \left\{ \int_0^1 \exp(-t) (t\mu)^{a-1} (t - t\mu)^{b-1} t \,\mathrm{d}\mu \right\} \,\mathrm{d}t
        why: $t$ を固定して $x = t\mu$ と置換する。$\mathrm{d}x = t \,\mathrm{d}\mu$ である。
      - math: = \int_0^\infty \left\{ \int_0^1 \exp(-t) t^{a+b-1} \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu \right\} \,\mathrm{d}t
        why: $t$ のべきを集める。
      - math: = \int_0^\infty \exp(-t) t^{a+b-1} \,\mathrm{d}t \int_0^1 \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu
        why: $t$ の因子と $\mu$ の因子に分かれた。
      - math: = \Gamma(a+b) \int_0^1 \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu
        why: 前の積分は、ふたたびガンマ関数である。
        label: product
  - text: 両辺を $\Gamma(a+b) > 0$ で割る。
  - conclude: \int_0^1 \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu = \frac{\Gamma(a) \Gamma(b)}{\Gamma(a+b)}
    by: product
    tag: 2.265
  - text: ベータ分布の前の係数は、ちょうどこの値の逆数である。
  - derive:
      - \int_0^1 \operatorname{Beta}(\mu | a, b) \,\mathrm{d}\mu
      - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \int_0^1 \mu^{a-1} (1-\mu)^{b-1} \,\mathrm{d}\mu
        by: 2.13
      - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \cdot \frac{\Gamma(a) \Gamma(b)}{\Gamma(a+b)}
        by: 2.265
      - math: = 1
        tag: 2.14
  - text: ベータ分布が正規化されていることが示せた。式 (2.265) はどんな正の $a, b$ でも成り立つので、$a$ や $b$ をずらして使えば、平均や分散も積分をやり直さずに求まる（演習 2.6）。
