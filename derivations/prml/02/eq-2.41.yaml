title: ディリクレ事前分布から事後分布を求める
section: 2.2.1
problem: 多項分布の尤度 (2.34) にディリクレ事前分布 (2.38) を掛けて式 (2.40) を導き、事後分布がディリクレ分布 (2.41) になることを示す。
uses: [2.34, 2.38, 2.39]
let:
  - math: N, K \in \mathbb{N}
    note: 観測の回数と状態の数
  - math: \mathbf{m} \in \mathbb{N}_0^{K}
    note: 成分 $m_k$ は、状態 $k$ が出た回数
  - \sum_{k=1}^{K} m_k = N
  - math: \boldsymbol{\mu} \in \mathbb{R}^{K}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - math: \boldsymbol{\alpha} \in \mathbb{R}^{K}
    note: 事前分布のパラメータ
  - \mu_k, \alpha_k > 0 \quad (k = 1, \dots, K)
show:
  - math: \operatorname{Mult}(\mathbf{m} | \boldsymbol{\mu}, N) \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha}) \propto \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha} + \mathbf{m})
    in: \boldsymbol{\mu}
body:
  - text: 事後分布 $p(\boldsymbol{\mu} | \mathcal{D}, \boldsymbol{\alpha})$ は、尤度と事前分布の積に比例する。$\boldsymbol{\mu}$ によらない係数は最後に正規化で決まるので、いったん捨ててよい。
  - derive:
      - \operatorname{Mult}(\mathbf{m} | \boldsymbol{\mu}, N) \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha})
      - math: \propto \left( \prod_{k=1}^{K} \mu_k^{m_k} \right) \left( \prod_{k=1}^{K} \mu_k^{\alpha_k - 1} \right)
        by: [2.34, 2.38]
        in: \boldsymbol{\mu}
        why: 多項係数とガンマ関数の比を捨てる。
      - math: = \prod_{k=1}^{K} \mu_k^{\alpha_k + m_k - 1}
        why: 同じ $k$ の因子どうしで指数を足す。
        tag: 2.40
      - math: \propto \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha} + \mathbf{m})
        by: 2.38
        why: パラメータが $\alpha_k + m_k$ のディリクレ分布と同じ形。
  - text: 事後分布もディリクレ分布も積分は $1$ なので（演習 2.9）、比例する二つは等しい。係数まで書き下す。
  - derive:
      - \operatorname{Dir}(\boldsymbol{\mu} | \boldsymbol{\alpha} + \mathbf{m})
      - math: = \frac{\Gamma\left(\sum_{k=1}^{K} (\alpha_k + m_k)\right)}{\Gamma(\alpha_1 + m_1) \cdots \Gamma(\alpha_K + m_K)} \prod_{k=1}^{K} \mu_k^{\alpha_k + m_k - 1}
        by: 2.38
      - math: = \frac{\Gamma(\alpha_0 + N)}{\Gamma(\alpha_1 + m_1) \cdots \Gamma(\alpha_K + m_K)} \prod_{k=1}^{K} \mu_k^{\alpha_k + m_k - 1}
        by: 2.39
        why: $\alpha_k$ の和は $\alpha_0$、$m_k$ の和は $N$。
        tag: 2.41
  - text: 事後分布は、各 $\alpha_k$ に状態 $k$ の回数を足したディリクレ分布である。$\alpha_k$ は、状態 $k$ をあらかじめ見たことにする回数と解釈できる。$K = 2$ なら式 (2.18) に戻る。
