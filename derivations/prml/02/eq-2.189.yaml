title: 混合係数は確率である
section: 2.3.9
problem: 混合ガウス分布 (2.188) が正規化されているなら、混合係数の和は $1$ で、どの係数も $1$ 以下であることを示す。
uses: [2.43]
let:
  - K, D \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \pi_k \ge 0 \quad (k = 1, \dots, K)
    note: 混合係数。すべて $0$ 以上なら、密度は負にならない。
  - \boldsymbol{\mu}_k \in \mathbb{R}^{D} \quad (k = 1, \dots, K)
  - \boldsymbol{\Sigma}_k \in \mathbb{S}_{++}^{D} \quad (k = 1, \dots, K)
  - j \in \{1, \dots, K\}
body:
  - define: p(\mathbf{x}) = \sum_{k=1}^{K} \pi_k \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_k, \boldsymbol{\Sigma}_k)
    tag: 2.188
  - text: 両辺を $\mathbf{x}$ で積分する。それぞれの成分は、単独で正規化されている。
  - derive:
      - \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x}
      - math: = \sum_{k=1}^{K} \pi_k \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_k, \boldsymbol{\Sigma}_k) \,\mathrm{d}\mathbf{x}
        by: 2.188
        why: 有限和と積分は入れ替えられる。
      - math: = \sum_{k=1}^{K} \pi_k
        why: ガウス分布の積分は $1$。
        label: mass
  - text: したがって、$p(\mathbf{x})$ が正規化されていることは、次の条件と同じである。
  - assume: \sum_{k=1}^{K} \pi_k = 1
    tag: 2.189
  - derive:
      - 0 \le \pi_j
      - math: \le \sum_{k=1}^{K} \pi_k
        why: ほかの係数は $0$ 以上。
      - math: = 1
        by: 2.189
  - text: 混合係数は $0$ と $1$ のあいだにあって（式 (2.190)）、和が $1$ になる。そこで $\pi_k$ を「成分 $k$ が選ばれる確率」と読むことができる。
