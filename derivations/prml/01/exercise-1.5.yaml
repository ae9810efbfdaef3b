title: 分散は二乗の平均から平均の二乗を引いたもの
section: 1.2
exercise: 1.5
problem: 分散の定義から出発して、$\operatorname{var}[f(x)]$ を $f(x)$ の平均と $f(x)^2$ の平均で表す。
let:
  - x \in \mathbb{R}
  - math: p(x) \text{ density}
    note: $x$ の分布
  - math: f \colon \mathbb{R} \to \mathbb{R}
    note: 任意の関数。$f(x)$ の分散は存在するものとする
show:
  - \operatorname{var}[f(x)] = \mathbb{E}[f(x)^2] - \mathbb{E}[f(x)]^2
body:
  - text: 二乗を展開して、項ごとに期待値をとる。要点は、$\mathbb{E}[f(x)]$ がもう $x$ によらない定数だということである。
  - derive:
      - \operatorname{var}[f(x)]
      - math: = \mathbb{E}\left[ (f(x) - \mathbb{E}[f(x)])^2 \right]
        why: 分散の定義。
        tag: 1.38
      - math: = \mathbb{E}\left[ f(x)^2 - 2 f(x) \mathbb{E}[f(x)] + \mathbb{E}[f(x)]^2 \right]
        why: 二乗を展開する。
      - math: = \mathbb{E}[f(x)^2] - 2 \mathbb{E}[f(x)] \mathbb{E}[f(x)] + \mathbb{E}[f(x)]^2
        why: 定数倍は外へ出せる。定数の期待値はその定数である。
      - math: = \mathbb{E}[f(x)^2] - \mathbb{E}[f(x)]^2
        tag: 1.39
  - text: 分散は、二乗の平均から平均の二乗を引けば求まる。使ったのは期待値の線形性だけなので、離散変数でも同じである。
