title: 独立な変数の共分散は 0 である
section: 1.2
exercise: 1.6
problem: 二つの変数 $x$ と $y$ が独立ならば、共分散が $0$ になることを示す。
let:
  - math: x, y \colon \Omega \to \mathbb{R}
    note: 確率変数
  - math: x \perp y
    note: 独立。同時分布が $p(x, y) = p(x) p(y)$ と分かれる
show:
  - \operatorname{cov}[x, y] = 0
body:
  - text: 共分散は「積の平均」と「平均の積」の差である。独立ならば、積の平均 $\iint x y \, p(x) p(y) \,\mathrm{d}x \,\mathrm{d}y$ が $x$ の積分と $y$ の積分の積に分かれるので、この差が消える。
  - derive:
      - \operatorname{cov}[x, y]
      - math: = \mathbb{E}\left[ (x - \mathbb{E}[x]) (y - \mathbb{E}[y]) \right]
        why: 共分散の定義。
      - math: = \mathbb{E}\left[ x y - x \mathbb{E}[y] - \mathbb{E}[x] y + \mathbb{E}[x] \mathbb{E}[y] \right]
        why: 展開する。
      - math: = \mathbb{E}[x y] - \mathbb{E}[x] \mathbb{E}[y]
        why: 後ろの三項の期待値は、符号を除いてどれも $\mathbb{E}[x]\mathbb{E}[y]$ である。
      - math: = \mathbb{E}[x] \mathbb{E}[y] - \mathbb{E}[x] \mathbb{E}[y]
        why: 独立なので、積の平均は平均の積になる。
      - = 0
  - text: 独立ならば共分散は $0$ である。逆は成り立たない。たとえば $x$ が $-1, 0, 1$ を等確率でとり、$y = x^2$ ならば、$y$ は $x$ で決まるのに共分散は $0$ になる。
