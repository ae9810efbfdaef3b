title: 一様分布の平均と分散
section: 2.2.1
exercise: 2.12
problem: 区間 $[a, b]$ 上の一様分布が正規化されていることを確かめ、平均と分散を求める。
let:
  - math: a, b \in \mathbb{R}
    note: 区間の左端と右端
  - a < b
  - x \in [a, b]
show:
  - \int_a^b \mathrm{U}(x | a, b) \,\mathrm{d}x = 1
  - \int_a^b x \, \mathrm{U}(x | a, b) \,\mathrm{d}x = \frac{a+b}{2}
  - \int_a^b \left(x - \frac{a+b}{2}\right)^2 \mathrm{U}(x | a, b) \,\mathrm{d}x = \frac{(b-a)^2}{12}
body:
  - define: \mathrm{U}(x | a, b) = \frac{1}{b-a}
    tag: 2.278
  - text: 密度は区間の中で一定、外では $0$ である。どの計算も、$a$ から $b$ までの多項式の積分になる。
  - heading: 正規化
  - derive:
      - \int_a^b \mathrm{U}(x | a, b) \,\mathrm{d}x
      - math: = \frac{1}{b-a} \int_a^b 1 \,\mathrm{d}x
        by: 2.278
      - math: = \frac{1}{b-a} (b-a)
        why: 高さと幅の積。
      - = 1
  - heading: 平均
  - derive:
      - \int_a^b x \, \mathrm{U}(x | a, b) \,\mathrm{d}x
      - math: = \frac{1}{b-a} \left[ \frac{x^2}{2} \right]_a^b
        by: 2.278
      - = \frac{b^2 - a^2}{2(b-a)}
      - math: = \frac{a+b}{2}
        why: $b^2 - a^2 = (b-a)(b+a)$ で約分する。
  - heading: 分散
  - text: 平均からのずれの二乗を、展開せずにそのまま積分する。区間の両端でのずれは $\pm(b-a)/2$ である。
  - derive:
      - \int_a^b \left(x - \frac{a+b}{2}\right)^2 \mathrm{U}(x | a, b) \,\mathrm{d}x
      - math: = \frac{1}{b-a} \left[ \frac{1}{3} \left(x - \frac{a+b}{2}\right)^3 \right]_a^b
        by: 2.278
      - math: = \frac{1}{3(b-a)} \left\{ \left(\frac{b-a}{2}\right)^3 - \left(-\frac{b-a}{2}\right)^3 \right\}
        why: 両端の値を代入する。
      - = \frac{1}{3(b-a)} \cdot \frac{(b-a)^3}{4}
      - = \frac{(b-a)^2}{12}
  - text: 平均は区間の中点 $\mathbb{E}[x] = (a+b)/2$、分散は $\operatorname{var}[x] = (b-a)^2/12$ である。分散は区間の幅だけで決まり、位置にはよらない。
