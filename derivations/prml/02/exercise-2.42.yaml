title: ガンマ分布の平均、分散、モード
section: 2.3.6
exercise: 2.42
problem: ガンマ分布 (2.146) の平均と分散、そして密度が最大になる点を求める。
uses: [2.146]
let:
  - a, b > 0
body:
  - part: 平均と分散
    let:
      - \lambda \sim \operatorname{Gam}(a, b)
    show:
      - \mathbb{E}[\lambda] = \frac{a}{b}
      - \operatorname{var}[\lambda] = \frac{a}{b^2}
    body:
      - text: 密度に $\lambda$ を掛けると、べきが一つ上がるだけである。演習 2.41 の積分を、$a$ をずらして使う。
      - derive:
          - \mathbb{E}[\lambda]
          - math: = \frac{b^a}{\Gamma(a)} \int_0^\infty \lambda^{a} \exp(-b\lambda) \,\mathrm{d}\lambda
            by: 2.146
          - math: = \frac{b^a}{\Gamma(a)} \cdot \frac{\Gamma(a+1)}{b^{a+1}}
            why: $u = b\lambda$ とおくと、$\Gamma(a+1)$ の積分になる。
          - math: = \frac{a}{b}
            why: $\Gamma(a+1) = a\Gamma(a)$ で約分する。
            tag: 2.147
      - derive:
          - \mathbb{E}[\lambda^2]
          - math: = \frac{b^a}{\Gamma(a)} \int_0^\infty \lambda^{a+1} \exp(-b\lambda) \,\mathrm{d}\lambda
            by: 2.146
          - = \frac{b^a}{\Gamma(a)} \cdot \frac{\Gamma(a+2)}{b^{a+2}}
          - math: = \frac{a(a+1)}{b^2}
            why: $\Gamma(a+2) = (a+1) a \Gamma(a)$ で約分する。
            label: square
      - derive:
          - \operatorname{var}[\lambda]
          - = \mathbb{E}[\lambda^2] - \mathbb{E}[\lambda]^2
          - math: = \frac{a(a+1)}{b^2} - \frac{a^2}{b^2}
            by: [square, 2.147]
          - math: = \frac{a}{b^2}
            tag: 2.148
  - part: モード
    let:
      - a > 1
      - \lambda > 0
    show:
      - \frac{\partial}{\partial\lambda} \ln \operatorname{Gam}(\lambda | a, b) = 0 \iff \lambda = \frac{a-1}{b}
    body:
      - text: 山ができるのは $a > 1$ のときである。対数をとって微分する。
      - derive:
          - \frac{\partial}{\partial\lambda} \ln \operatorname{Gam}(\lambda | a, b) = 0
          - math: \iff \frac{\partial}{\partial\lambda} \{ (a-1) \ln\lambda - b\lambda \} = 0
            by: 2.146
            why: 正規化定数の対数は、微分すると消える。
          - \iff \frac{a-1}{\lambda} - b = 0
          - \iff \lambda = \frac{a-1}{b}
      - derive:
          - \frac{\partial^2}{\partial\lambda^2} \ln \operatorname{Gam}(\lambda | a, b)
          - = -\frac{a-1}{\lambda^2}
          - math: < 0
            why: どこでも上に凸なので、この点で最大になる。
  - text: 平均は $a/b$、分散は $a/b^2$、$a > 1$ のときのモードは $(a-1)/b$ である。$a \le 1$ では密度が単調に減るので、山はできない。$\lambda \to 0$ で、密度は $a = 1$ なら $b$ に近づき、$a < 1$ なら発散する。
