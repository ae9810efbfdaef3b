title: 負担率と混合ガウス分布の対数尤度
section: 2.3.9
problem: データ点がどの成分から来たかの事後確率（負担率）を求める。また、対数尤度を微分して、最尤解が閉じた形で求まらない理由を見る。
uses: [2.43, 2.188]
let:
  - N, K, D \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
  - math: \pi_k > 0 \quad (k = 1, \dots, K)
    note: 成分 $k$ の事前確率
  - \boldsymbol{\mu}_k \in \mathbb{R}^{D} \quad (k = 1, \dots, K)
  - \boldsymbol{\Sigma}_k \in \mathbb{S}_{++}^{D} \quad (k = 1, \dots, K)
  - j \in \{1, \dots, K\}
body:
  - text: 事前確率 $\pi_k$ に成分の密度を掛けて $p(\mathbf{x})$ で割ると、ベイズの定理により事後確率になる。これを**負担率**という。
  - define: \gamma_k(\mathbf{x}) = \frac{\pi_k \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_k, \boldsymbol{\Sigma}_k)}{\sum_{l=1}^{K} \pi_l \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_l, \boldsymbol{\Sigma}_l)}
    tag: 2.192
  - derive:
      - \sum_{k=1}^{K} \gamma_k(\mathbf{x})
      - math: = \frac{\sum_{k=1}^{K} \pi_k \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_k, \boldsymbol{\Sigma}_k)}{\sum_{l=1}^{K} \pi_l \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_l, \boldsymbol{\Sigma}_l)}
        by: 2.192
        why: 分母は $k$ によらない。
      - = 1
  - heading: 対数尤度
  - derive:
      - \ln \prod_{n=1}^{N} p(\mathbf{x}_n)
      - math: = \sum_{n=1}^{N} \ln p(\mathbf{x}_n)
        why: 積の対数は対数の和。
      - math: = \sum_{n=1}^{N} \ln\left\{ \sum_{k=1}^{K} \pi_k \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}_k, \boldsymbol{\Sigma}_k) \right\}
        by: 2.188
        tag: 2.193
  - text: 対数の中に和があるので、対数がガウス分布の指数関数に届かない。平均の一つで微分してみる。
  - derive:
      - \nabla_{\boldsymbol{\mu}_j} \sum_{n=1}^{N} \ln p(\mathbf{x}_n)
      - math: = \sum_{n=1}^{N} \frac{\pi_j}{p(\mathbf{x}_n)} \nabla_{\boldsymbol{\mu}_j} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}_j, \boldsymbol{\Sigma}_j)
        why: $\boldsymbol{\mu}_j$ を含むのは $j$ 番目の成分だけ。
      - math: = \sum_{n=1}^{N} \gamma_j(\mathbf{x}_n) \boldsymbol{\Sigma}_j^{-1} (\mathbf{x}_n - \boldsymbol{\mu}_j)
        by: [2.43, 2.192]
        why: 指数の肩の微分が、前に出る。
  - text: これを $\mathbf{0}$ とおくと、$\boldsymbol{\mu}_j$ は負担率を重みとするデータの平均になる。ところが負担率そのものが $\boldsymbol{\mu}_j$ に依存するので、解いたことにならない。二つを交互に更新するのが、9 章の EM アルゴリズムである。
