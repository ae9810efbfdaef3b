title: ディリクレ分布
section: 2.2.1
let:
  - math: K \in \mathbb{N}
    note: とりうる状態の数
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - math: \boldsymbol{\alpha} \in \mathbb{R}^{K}
    note: 形を決めるパラメータ
  - \mu_k, \alpha_k > 0 \quad (k = 1, \dots, K)
  - \sum_{k=1}^{K} \mu_k = 1
body:
  - text: ディリクレ分布は、確率の組 $\boldsymbol{\mu}$ についての分布である。多項分布の尤度と同じく、各 $\mu_k$ のべきの積の形をしている。
  - define: \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha}) = \frac{\Gamma\left(\sum_{k=1}^{K} \alpha_k\right)}{\Gamma(\alpha_1) \cdots \Gamma(\alpha_K)} \prod_{k=1}^{K} \mu_k^{\alpha_k - 1}
    tag: 2.38
  - text: 分子に現れるパラメータの和はよく使うので、本では名前を付けている。
  - define: \alpha_0 = \sum_{k=1}^{K} \alpha_k
    tag: 2.39
  - text: $\mu_k$ は和が $1$ なので、自由に動けるのは $K-1$ 個である。$\boldsymbol{\mu}$ の動く範囲を**単体**といい、$K = 2$ なら線分、$K = 3$ なら三角形になる。密度を積分するときは、$\mu_1, \dots, \mu_{K-1}$ についてこの範囲で積分する。
  - derive:
      - \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha})
      - math: \propto \prod_{k=1}^{K} \mu_k^{\alpha_k - 1}
        by: 2.38
        in: \boldsymbol{\mu}
        why: ガンマ関数の比は $\boldsymbol{\mu}$ によらない。
        tag: 2.37
  - text: このガンマ関数の比が積分を $1$ にすることは、演習 2.9 で示す。$K = 2$ のときはベータ分布 (2.13) である。
