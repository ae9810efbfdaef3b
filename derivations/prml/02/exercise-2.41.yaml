title: ガンマ分布は正規化されている
section: 2.3.6
exercise: 2.41
problem: ガンマ関数の定義 (1.141) を使って、ガンマ分布 (2.146) の積分が $1$ になることを示す。
uses: [1.141, 2.146]
let:
  - a, b > 0
show:
  - \int_0^\infty \operatorname{Gam}(\lambda | a, b) \,\mathrm{d}\lambda = 1
body:
  - text: 指数の肩の $b\lambda$ を新しい変数 $u$ にとれば、ガンマ関数の積分が現れる。
  - derive:
      - \int_0^\infty \operatorname{Gam}(\lambda | a, b) \,\mathrm{d}\lambda
      - math: = \frac{b^a}{\Gamma(a)} \int_0^\infty \lambda^{a-1} \exp(-b\lambda) \,\mathrm{d}\lambda
        by: 2.146
      - math: = \frac{b^a}{\Gamma(a)} \int_0^\infty \left( \frac{u}{b} \right)^{a-1} \exp(-u) \frac{1}{b} \,\mathrm{d}u
        why: $u = b\lambda$ とおく。$\mathrm{d}\lambda = \mathrm{d}u / b$ である。
      - math: = \frac{1}{\Gamma(a)} \int_0^\infty u^{a-1} \exp(-u) \,\mathrm{d}u
        why: $b$ のべきは打ち消し合う。
      - math: = \frac{\Gamma(a)}{\Gamma(a)}
        by: 1.141
      - = 1
  - text: ガンマ分布は正規化されている。同じ計算は、$\lambda^{a-1} e^{-b\lambda}$ の積分が $\Gamma(a)/b^a$ になるという公式として、このあと何度も使う。
