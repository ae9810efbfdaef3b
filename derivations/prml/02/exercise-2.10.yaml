title: ディリクレ分布の平均、分散、共分散
section: 2.2.1
exercise: 2.10
problem: ガンマ関数の性質 $\Gamma(x+1) = x\Gamma(x)$ を使って、ディリクレ分布 (2.38) の成分の平均、分散と、異なる二つの成分の共分散を求める。
uses: [2.13, 2.265]
let:
  - math: \alpha_j > 0
    note: 注目する成分のパラメータ
  - math: \alpha_0 > \alpha_j
    note: すべてのパラメータの和 (2.39)
body:
  - text: 演習 2.9 で見たように、ディリクレ分布の成分を足してまとめると、パラメータを足したディリクレ分布になる。成分の並び順は自由だから、期待値に関係しない成分はすべて一つにまとめてよい。こうすると、状態の数 $K$ がいくつでも、一変数か二変数の積分で済む。
  - part: 平均と分散
    let:
      - math: \mu_j \sim \operatorname{Beta}(\alpha_j, \alpha_0 - \alpha_j)
        note: $j$ 以外の成分を一つにまとめたときの分布
    show:
      - \mathbb{E}[\mu_j] = \frac{\alpha_j}{\alpha_0}
      - \operatorname{var}[\mu_j] = \frac{\alpha_j (\alpha_0 - \alpha_j)}{\alpha_0^2 (\alpha_0 + 1)}
    body:
      - text: 密度に $\mu_j$ を掛けると指数が一つ増えるので、積分は $\alpha_j$ と $\alpha_0$ を $1$ ずつ増やした正規化の式になる。
      - derive:
          - \mathbb{E}[\mu_j]
          - math: = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_j) \Gamma(\alpha_0 - \alpha_j)} \int_0^1 t^{\alpha_j} (1-t)^{\alpha_0 - \alpha_j - 1} \,\mathrm{d}t
            by: 2.13
          - math: = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_j)} \cdot \frac{\Gamma(\alpha_j + 1)}{\Gamma(\alpha_0 + 1)}
            by: 2.265
            why: $\Gamma(\alpha_0 - \alpha_j)$ は約分される。
          - math: = \frac{\alpha_j}{\alpha_0}
            why: $\Gamma(x+1) = x\Gamma(x)$ を分母と分子に使う。
            tag: 2.273
      - derive:
          - \mathbb{E}[\mu_j^2]
          - math: = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_j) \Gamma(\alpha_0 - \alpha_j)} \int_0^1 t^{\alpha_j + 1} (1-t)^{\alpha_0 - \alpha_j - 1} \,\mathrm{d}t
            by: 2.13
            why: 今度は指数が二つ増える。
          - math: = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_j)} \cdot \frac{\Gamma(\alpha_j + 2)}{\Gamma(\alpha_0 + 2)}
            by: 2.265
          - math: = \frac{\alpha_j (\alpha_j + 1)}{\alpha_0 (\alpha_0 + 1)}
            why: 同じ性質を 2 回ずつ使う。
            label: square
      - derive:
          - \operatorname{var}[\mu_j]
          - = \mathbb{E}[\mu_j^2] - \mathbb{E}[\mu_j]^2
          - math: = \frac{\alpha_j (\alpha_j + 1)}{\alpha_0 (\alpha_0 + 1)} - \frac{\alpha_j^2}{\alpha_0^2}
            by: [square, 2.273]
          - math: = \frac{\alpha_j \left\{ \alpha_0 (\alpha_j + 1) - \alpha_j (\alpha_0 + 1) \right\}}{\alpha_0^2 (\alpha_0 + 1)}
            why: 通分する。
          - math: = \frac{\alpha_j (\alpha_0 - \alpha_j)}{\alpha_0^2 (\alpha_0 + 1)}
            tag: 2.274
      - text: $K = 2$ なら、もう一つの成分は $\mu_l = 1 - \mu_j$、そのパラメータは $\alpha_l = \alpha_0 - \alpha_j$ なので、共分散もここで求まる。
      - derive:
          - \operatorname{cov}[\mu_j, 1 - \mu_j]
          - math: = -\operatorname{var}[\mu_j]
            why: 定数を足しても共分散は変わらない。
          - math: = -\frac{\alpha_j (\alpha_0 - \alpha_j)}{\alpha_0^2 (\alpha_0 + 1)}
            by: 2.274
  - part: 共分散
    let:
      - math: \alpha_l > 0
        note: もう一つの成分のパラメータ（$l \ne j$）
      - math: \alpha_j + \alpha_l < \alpha_0
        note: $K \ge 3$ なので、ほかにも成分がある
      - \mu_j, \mu_l \in (0, 1)
    show:
      - \int_0^1 \int_0^{1-\mu_j} \mu_j \mu_l \, p(\mu_j, \mu_l) \,\mathrm{d}\mu_l \,\mathrm{d}\mu_j - \frac{\alpha_j}{\alpha_0} \cdot \frac{\alpha_l}{\alpha_0} = -\frac{\alpha_j \alpha_l}{\alpha_0^2 (\alpha_0 + 1)}
    body:
      - text: $j, l$ 以外の成分を一つにまとめ、そのパラメータを $\beta$ と書く。$\mu_j$ と $\mu_l$ の同時分布は、3 成分のディリクレ分布である。
      - define: \beta = \alpha_0 - \alpha_j - \alpha_l
        label: others
      - define: C = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_j) \Gamma(\alpha_l) \Gamma(\beta)}
        label: constant
      - define: p(\mu_j, \mu_l) = C \mu_j^{\alpha_j - 1} \mu_l^{\alpha_l - 1} (1 - \mu_j - \mu_l)^{\beta - 1}
        label: joint
      - text: まず積の平均 $\mathbb{E}[\mu_j \mu_l]$ を求める。二つの指数が一つずつ増える。
      - derive:
          - \int_0^1 \int_0^{1-\mu_j} \mu_j \mu_l \, p(\mu_j, \mu_l) \,\mathrm{d}\mu_l \,\mathrm{d}\mu_j
          - math: = C \int_0^1 \mu_j^{\alpha_j} \left\{ \int_0^{1-\mu_j} \mu_l^{\alpha_l} (1 - \mu_j - \mu_l)^{\beta - 1} \,\mathrm{d}\mu_l \right\} \,\mathrm{d}\mu_j
            by: joint
          - math: = C \int_0^1 \mu_j^{\alpha_j} (1-\mu_j)^{\alpha_l + \beta} \,\mathrm{d}\mu_j \int_0^1 s^{\alpha_l} (1-s)^{\beta - 1} \,\mathrm{d}s
            why: $\mu_l = (1-\mu_j) s$ と置換すると、積に分かれる。
          - math: = C \frac{\Gamma(\alpha_j + 1) \Gamma(\alpha_l + \beta + 1)}{\Gamma(\alpha_0 + 2)} \cdot \frac{\Gamma(\alpha_l + 1) \Gamma(\beta)}{\Gamma(\alpha_l + \beta + 1)}
            by: [2.265, others]
          - math: = \frac{\Gamma(\alpha_0)}{\Gamma(\alpha_0 + 2)} \cdot \frac{\Gamma(\alpha_j + 1)}{\Gamma(\alpha_j)} \cdot \frac{\Gamma(\alpha_l + 1)}{\Gamma(\alpha_l)}
            by: constant
            why: $\beta$ を含む因子は、すべて約分される。
          - math: = \frac{\alpha_j \alpha_l}{\alpha_0 (\alpha_0 + 1)}
            why: $\Gamma(x+1) = x\Gamma(x)$ を使う。
            label: product
      - text: ここから平均 (2.273) の積を引いたものが、共分散 $\operatorname{cov}[\mu_j, \mu_l]$ である。
      - derive:
          - \int_0^1 \int_0^{1-\mu_j} \mu_j \mu_l \, p(\mu_j, \mu_l) \,\mathrm{d}\mu_l \,\mathrm{d}\mu_j - \frac{\alpha_j}{\alpha_0} \cdot \frac{\alpha_l}{\alpha_0}
          - math: = \frac{\alpha_j \alpha_l}{\alpha_0} \left( \frac{1}{\alpha_0 + 1} - \frac{1}{\alpha_0} \right)
            by: product
          - math: = -\frac{\alpha_j \alpha_l}{\alpha_0^2 (\alpha_0 + 1)}
            tag: 2.275
  - text: 平均はパラメータの比だけで決まり、比を保ったまま和 $\alpha_0$ を大きくすると分散が小さくなる。共分散がいつも負なのは、成分の和が $1$ なので、一つが増えればほかが減るからである。
