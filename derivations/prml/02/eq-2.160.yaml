title: t 分布をガウス分布の混合として書く
section: 2.3.7
problem: 式 (2.158) の積分を、パラメータ $\nu$、$\lambda$ と新しい変数 $\eta$ で書き直す。多変量への一般化は、この形から始まる。
uses: [1.46, 2.146, 2.159]
let:
  - x, \mu \in \mathbb{R}
  - math: \lambda, \nu > 0
    note: t 分布の精度と自由度
show:
  - \operatorname{St}(x | \mu, \lambda, \nu) = \int_0^\infty \mathcal{N}(x | \mu, (\eta\lambda)^{-1}) \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta
body:
  - text: 精度 $\tau$ を、その平均 $\lambda$ の何倍かという比 $\eta = \tau/\lambda$ で測る。まず、ガンマ分布が変数の定数倍でどう変わるかを見る。
  - part: ガンマ分布の尺度
    let:
      - a, b, c, \eta > 0
    body:
      - derive:
          - c \operatorname{Gam}(c\eta | a, b)
          - math: = \frac{b^a}{\Gamma(a)} c^{a} \eta^{a-1} \exp(-bc\eta)
            by: 2.146
          - math: = \operatorname{Gam}(\eta | a, bc)
            why: $b$ と $c$ は、積 $bc$ としてだけ現れる。
            label: scale
  - derive:
      - \operatorname{St}(x | \mu, \lambda, \nu)
      - math: = \int_0^\infty \mathcal{N}(x | \mu, \tau^{-1}) \operatorname{Gam}\left( \tau \middle| \frac{\nu}{2}, \frac{\nu}{2\lambda} \right) \mathrm{d}\tau
        by: 2.159
        why: 演習 2.46 で $a = \nu/2$、$b = \nu/(2\lambda)$ とした式。
      - math: = \int_0^\infty \mathcal{N}(x | \mu, (\eta\lambda)^{-1}) \lambda \operatorname{Gam}\left( \lambda\eta \middle| \frac{\nu}{2}, \frac{\nu}{2\lambda} \right) \mathrm{d}\eta
        why: $\tau = \lambda\eta$ とおく。
      - math: = \int_0^\infty \mathcal{N}(x | \mu, (\eta\lambda)^{-1}) \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta
        by: scale
        tag: 2.160
  - text: $\eta$ の分布は平均が $1$、分散が $2/\nu$ で、$\lambda$ を含まない。$\lambda$ はガウス分布の側にだけ現れるので、そこを精度行列に替えれば多変量の t 分布 (2.161) になる。
