title: 全期待値の法則と全分散の法則
section: 2.1.1
exercise: 2.8
problem: 同時分布 $p(x, y)$ をもつ二つの変数について、$x$ の平均と分散を、$y$ で条件を付けた平均と分散で表す。
let:
  - x, y \in \mathbb{R}
  - math: p(x, y) \text{ density}
    note: 任意の同時分布。平均と分散は存在するものとする。
show:
  - \mathbb{E}[x] = \mathbb{E}_y\left[\mathbb{E}_x[x | y]\right]
  - \operatorname{var}[x] = \mathbb{E}_y\left[\operatorname{var}_x[x | y]\right] + \operatorname{var}_y\left[\mathbb{E}_x[x | y]\right]
body:
  - heading: 平均
  - text: $\mathbb{E}_x[x | y]$ は $y$ の関数である。それを $y$ について平均する式を積分で書けば、確率の乗法定理と加法定理で $y$ が消える。
  - derive:
      - \mathbb{E}_y\left[\mathbb{E}_x[x | y]\right]
      - math: = \int \left\{ \int x \, p(x | y) \,\mathrm{d}x \right\} p(y) \,\mathrm{d}y
        why: 二つの期待値を積分で書く。
      - math: = \iint x \, p(x, y) \,\mathrm{d}x \,\mathrm{d}y
        why: 乗法定理 $p(x | y) p(y) = p(x, y)$。
      - math: = \int x \left\{ \int p(x, y) \,\mathrm{d}y \right\} \,\mathrm{d}x
        why: 先に $y$ で積分する。
      - math: = \int x \, p(x) \,\mathrm{d}x
        why: 加法定理。
      - math: = \mathbb{E}[x]
        tag: 2.270
  - heading: 分散
  - text: 同じ計算は、$x$ を $x^2$ に替えてもできる。
  - derive:
      - \mathbb{E}_y\left[\mathbb{E}_x[x^2 | y]\right]
      - = \iint x^2 p(x | y) p(y) \,\mathrm{d}x \,\mathrm{d}y
      - math: = \int x^2 p(x) \,\mathrm{d}x
        why: 乗法定理でまとめ、$y$ を積分する。
      - math: = \mathbb{E}[x^2]
        label: square
  - text: 示したい式の右辺の二つの分散を、どちらも「二乗の平均から平均の二乗を引いたもの」に直す。すると、同じ項が逆の符号で現れる。
  - derive:
      - \mathbb{E}_y\left[\operatorname{var}_x[x | y]\right] + \operatorname{var}_y\left[\mathbb{E}_x[x | y]\right]
      - math: = \mathbb{E}_y\left[\mathbb{E}_x[x^2 | y] - \mathbb{E}_x[x | y]^2\right] + \operatorname{var}_y\left[\mathbb{E}_x[x | y]\right]
        why: 条件付き分散を書き直す。
      - math: = \mathbb{E}_y\left[\mathbb{E}_x[x^2 | y]\right] - \mathbb{E}_y\left[\mathbb{E}_x[x | y]^2\right] + \operatorname{var}_y\left[\mathbb{E}_x[x | y]\right]
        why: 期待値は線形。
      - math: = \mathbb{E}_y\left[\mathbb{E}_x[x^2 | y]\right] - \mathbb{E}_y\left[\mathbb{E}_x[x | y]^2\right] + \mathbb{E}_y\left[\mathbb{E}_x[x | y]^2\right] - \mathbb{E}_y\left[\mathbb{E}_x[x | y]\right]^2
        why: $y$ についての分散も書き直す。
      - math: = \mathbb{E}_y\left[\mathbb{E}_x[x^2 | y]\right] - \mathbb{E}_y\left[\mathbb{E}_x[x | y]\right]^2
        why: 中の二項が打ち消し合う。
      - math: = \mathbb{E}[x^2] - \mathbb{E}[x]^2
        by: [square, 2.270]
      - math: = \operatorname{var}[x]
        tag: 2.271
  - text: $y$ の値で組分けをしたと考えると、全体の平均は組ごとの平均の平均である。全体の分散は、組の中のばらつきの平均と、組の平均どうしのばらつきの和に分かれる。離散変数でも、積分を和に替えれば同じ計算になる。
