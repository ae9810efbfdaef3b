title: 標本平均のばらつきと、偏りのない共分散の推定量
section: 2.3.4
problem: 標本平均に偏りがないことを確かめる。また、共分散の推定量の偏りがどこから来るのかを調べ、$N - 1$ で割れば直ることを示す。
uses: [2.43, 2.124]
let:
  - N, D \in \mathbb{N}
  - N \ge 2
  - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
    note: 真の平均
  - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
    note: 真の共分散
  - math: \mathbf{x}_n \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma}) \quad (n = 1, \dots, N)
    note: 互いに独立なデータ
show:
  - \mathbb{E}[\boldsymbol{\mu}_{\mathrm{ML}}] = \boldsymbol{\mu}
  - \mathbb{E}[\widetilde{\boldsymbol{\Sigma}}] = \boldsymbol{\Sigma}
body:
  - define: \boldsymbol{\mu}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
    label: mean
  - define: \boldsymbol{\Sigma}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}}
    label: covariance
  - heading: 標本平均
  - derive:
      - \mathbb{E}[\boldsymbol{\mu}_{\mathrm{ML}}]
      - math: = \frac{1}{N} \sum_{n=1}^{N} \mathbb{E}[\mathbf{x}_n]
        by: mean
        why: 期待値は線形。
      - math: = \boldsymbol{\mu}
        why: $N$ 個の項がどれも $\boldsymbol{\mu}$ である。
        tag: 2.123
  - text: 偏りはないが、データを取り直すたびに値はばらつく。
  - derive:
      - \operatorname{cov}[\boldsymbol{\mu}_{\mathrm{ML}}]
      - math: = \frac{1}{N^2} \sum_{n=1}^{N} \operatorname{cov}[\mathbf{x}_n]
        by: mean
        why: 独立な和の共分散は、共分散の和（演習 2.27）。
      - = \frac{1}{N} \boldsymbol{\Sigma}
  - text: これは、式 (2.124) で足りなかった分にちょうど等しい。ずれを標本平均から測ると、標本平均そのもののばらつきを数え落とすのである。
  - heading: 偏りを直す
  - text: 足りない割合は $N$ だけで決まるので、割る数を変えれば直せる。
  - define: \widetilde{\boldsymbol{\Sigma}} = \frac{1}{N-1} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}}
    tag: 2.125
  - derive:
      - \mathbb{E}[\widetilde{\boldsymbol{\Sigma}}]
      - math: = \frac{N}{N-1} \mathbb{E}[\boldsymbol{\Sigma}_{\mathrm{ML}}]
        by: [2.125, covariance]
      - math: = \frac{N}{N-1} \cdot \frac{N-1}{N} \boldsymbol{\Sigma}
        by: 2.124
      - = \boldsymbol{\Sigma}
  - text: $\widetilde{\boldsymbol{\Sigma}}$ は、共分散の不偏推定量である。$N$ が大きければ、最尤推定量との差は小さい。
