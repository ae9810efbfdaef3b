title: 独立な変数の和の平均と分散
section: 1.2
exercise: 1.10
problem: $x$ と $z$ が独立なとき、和の平均は平均の和に、和の分散は分散の和になることを示す。
body:
  - part: 平均
    let:
      - x, z \in \mathbb{R}
      - math: p(x, z) \text{ density}
        note: 同時分布。平均は存在するものとする
    show:
      - \mathbb{E}[x + z] = \mathbb{E}[x] + \mathbb{E}[z]
    body:
      - text: 右辺の二つの期待値を、同じ同時分布についての積分に直してから足す。こちらには独立性は要らない。
      - derive:
          - \mathbb{E}[x] + \mathbb{E}[z]
          - math: = \int x \, p(x) \,\mathrm{d}x + \int z \, p(z) \,\mathrm{d}z
            why: 期待値の定義。
          - math: = \iint x \, p(x, z) \,\mathrm{d}z \,\mathrm{d}x + \iint z \, p(x, z) \,\mathrm{d}x \,\mathrm{d}z
            why: 加法定理で、周辺分布を同時分布の積分に直す。
          - = \iint (x + z) p(x, z) \,\mathrm{d}x \,\mathrm{d}z
          - math: = \mathbb{E}[x + z]
            tag: 1.128
  - part: 分散
    let:
      - math: x, z \colon \Omega \to \mathbb{R}
        note: 確率変数
      - math: x \perp z
        note: 独立
    show:
      - \operatorname{var}[x + z] = \operatorname{var}[x] + \operatorname{var}[z]
    body:
      - text: 平均からのずれを $x$ の分と $z$ の分に分けて二乗する。交差項は共分散になり、独立性で消える。
      - derive:
          - \operatorname{var}[x + z]
          - math: = \mathbb{E}\left[ (x + z - \mathbb{E}[x + z])^2 \right]
            why: 分散の定義。
          - math: = \mathbb{E}\left[ \{ (x - \mathbb{E}[x]) + (z - \mathbb{E}[z]) \}^2 \right]
            why: 和の平均は平均の和 (1.128)。
          - math: = \mathbb{E}\left[ (x - \mathbb{E}[x])^2 \right] + \mathbb{E}\left[ (z - \mathbb{E}[z])^2 \right] + 2 \mathbb{E}\left[ (x - \mathbb{E}[x]) (z - \mathbb{E}[z]) \right]
            why: 展開して、項ごとに期待値をとる。
          - = \operatorname{var}[x] + \operatorname{var}[z] + 2 \operatorname{cov}[x, z]
          - math: = \operatorname{var}[x] + \operatorname{var}[z]
            why: 独立ならば共分散は $0$（演習 1.6）。
            tag: 1.129
  - text: 平均はいつでも足し合わせられ、分散は独立ならば足し合わせられる。
