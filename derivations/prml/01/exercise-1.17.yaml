title: ガンマ関数は階乗の一般化である
section: 1.4
exercise: 1.17
problem: ガンマ関数の定義から、部分積分で $\Gamma(x+1) = x\Gamma(x)$ を導く。さらに $\Gamma(1) = 1$ を確かめ、$0$ 以上の整数 $n$ で $\Gamma(n+1) = n!$ となることを示す。
let:
  - math: x > 0
    note: 定義の積分が収束する範囲
  - n \in \mathbb{N}_0
show:
  - \Gamma(x+1) = x \Gamma(x)
  - \Gamma(1) = 1
  - \Gamma(n+1) = n!
body:
  - text: ガンマ関数は、次の積分で定義される。
  - conclude: \Gamma(x) = \int_0^\infty u^{x-1} e^{-u} \,\mathrm{d}u
    tag: 1.141
  - heading: 漸化式
  - text: 部分積分で $u^x$ のほうを微分すれば、べきが一つ下がって $\Gamma(x)$ の積分が現れる。
  - derive:
      - \Gamma(x+1)
      - math: = \int_0^\infty u^{x} e^{-u} \,\mathrm{d}u
        by: 1.141
      - math: = \left[ -u^{x} e^{-u} \right]_0^\infty + \int_0^\infty x u^{x-1} e^{-u} \,\mathrm{d}u
        why: $e^{-u}$ を $-e^{-u}$ の微分とみて部分積分する。
      - math: = x \int_0^\infty u^{x-1} e^{-u} \,\mathrm{d}u
        why: 下端では $u^x$ が $0$ になり、上端では $e^{-u}$ がどんなべきよりも速く減る。
      - math: = x \Gamma(x)
        by: 1.141
        label: recurrence
  - heading: 階乗との関係
  - derive:
      - \Gamma(1)
      - math: = \int_0^\infty e^{-u} \,\mathrm{d}u
        by: 1.141
      - = \left[ -e^{-u} \right]_0^\infty
      - math: = 1
        label: one
  - text: $0! = 1$ だから、$n = 0$ では $\Gamma(n+1) = n!$ が成り立つ。ある $n$ で成り立つと仮定して、$n+1$ の場合を調べる。
  - assume: \Gamma(n+1) = n!
    label: hypothesis
  - derive:
      - \Gamma(n+2)
      - math: = (n+1) \Gamma(n+1)
        by: recurrence
      - math: = (n+1) \cdot n!
        by: hypothesis
      - math: = (n+1)!
        label: step
  - conclude: \Gamma(n+1) = n!
    induction: n
    by: [one, step]
  - plot: [\Gamma(x+1)]
    over: 0 < x < 4
    caption: $x = 0, 1, 2, 3, 4$ で $1, 1, 2, 6, 24$ を通る。
  - text: ガンマ関数は、階乗を整数でない値にまで滑らかにつないだものである。
