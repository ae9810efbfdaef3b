title: ガウス分布の共分散の最尤推定
section: 2.3.4
exercise: 2.34
problem: 対称性と正定値性の制約をいったん忘れて対数尤度 (2.118) を $\boldsymbol{\Sigma}$ について最大化し、解が標本共分散になることを示す。
uses: [2.121, C.28]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - D \in \mathbb{N}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: 観測値
body:
  - text: 平均は、$\boldsymbol{\Sigma}$ によらず標本平均 (2.121) が最適である。これを代入しておく。答えになるはずの標本共分散は、次の行列である。
  - define: \boldsymbol{\Sigma}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}}
    tag: 2.122

  - part: 勾配が消える点
    let:
      - math: \boldsymbol{\Sigma} \in \mathbb{R}^{D \times D}
        note: 対称とは仮定しない
      - \det \boldsymbol{\Sigma} > 0
      - i, j \in \{1, \dots, D\}
    show:
      - \frac{\partial}{\partial \boldsymbol{\Sigma}} L(\boldsymbol{\Sigma}) = \mathbf{0} \iff \boldsymbol{\Sigma} = \boldsymbol{\Sigma}_{\mathrm{ML}}
    body:
      - text: 対数尤度から定数項を除いたものを $L(\boldsymbol{\Sigma})$ と書く。二次形式の和は、トレースを使うと一つにまとまる。
      - define: L(\boldsymbol{\Sigma}) = -\frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})
        label: likelihood
      - derive:
          - L(\boldsymbol{\Sigma})
          - math: = -\frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} \sum_{n=1}^{N} \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}} \right)
            by: likelihood
            why: スカラーをトレースとみて、式 (C.9) で回す。
          - math: = -\frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{N}{2} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}})
            by: 2.122
            label: trace
      - text: 第 2 項は、成分ごとに微分する。$\partial \boldsymbol{\Sigma} / \partial \Sigma_{ij}$ は、$(i, j)$ 成分だけが $1$ の行列である。
      - derive:
          - \frac{\partial}{\partial \Sigma_{ij}} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}})
          - math: = -\operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} \frac{\partial \boldsymbol{\Sigma}}{\partial \Sigma_{ij}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \right)
            why: 逆行列の微分 (C.21)。
          - math: = -\operatorname{Tr}\left( \frac{\partial \boldsymbol{\Sigma}}{\partial \Sigma_{ij}} \boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \boldsymbol{\Sigma}^{-1} \right)
            why: トレースの中で回す。
          - math: = -(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \boldsymbol{\Sigma}^{-1})_{ji}
            why: 式 (C.23) と同じく、$(j, i)$ 成分だけが残る。
            label: entry
      - conclude: \frac{\partial}{\partial \boldsymbol{\Sigma}} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}}) = -(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \boldsymbol{\Sigma}^{-1})^{\mathrm{T}}
        by: entry
        why: 成分を並べる。
        label: second
      - derive:
          - \frac{\partial}{\partial \boldsymbol{\Sigma}} L(\boldsymbol{\Sigma})
          - math: = -\frac{N}{2} \frac{\partial}{\partial \boldsymbol{\Sigma}} \ln |\boldsymbol{\Sigma}| - \frac{N}{2} \frac{\partial}{\partial \boldsymbol{\Sigma}} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}})
            by: trace
          - math: = -\frac{N}{2} (\boldsymbol{\Sigma}^{-1})^{\mathrm{T}} + \frac{N}{2} (\boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \boldsymbol{\Sigma}^{-1})^{\mathrm{T}}
            by: [C.28, second]
            label: gradient
      - derive:
          - \frac{\partial}{\partial \boldsymbol{\Sigma}} L(\boldsymbol{\Sigma}) = \mathbf{0}
          - math: \iff \boldsymbol{\Sigma}^{-1} = \boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}_{\mathrm{ML}} \boldsymbol{\Sigma}^{-1}
            by: gradient
            why: $N/2$ で割って移項し、転置する。
          - math: \iff \boldsymbol{\Sigma} = \boldsymbol{\Sigma}_{\mathrm{ML}}
            why: 左右から $\boldsymbol{\Sigma}$ を掛ける。

  - part: 解は制約を満たす
    let:
      - math: \mathbf{v} \in \mathbb{R}^{D}
        note: 任意のベクトル
    body:
      - derive:
          - \boldsymbol{\Sigma}_{\mathrm{ML}}^{\mathrm{T}}
          - math: = \boldsymbol{\Sigma}_{\mathrm{ML}}
            by: 2.122
            why: 各項は、転置しても同じ形になる。
      - derive:
          - \mathbf{v}^{\mathrm{T}} \boldsymbol{\Sigma}_{\mathrm{ML}} \mathbf{v}
          - math: = \frac{1}{N} \sum_{n=1}^{N} \left\{ \mathbf{v}^{\mathrm{T}} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}) \right\}^2
            by: 2.122
          - math: \ge 0
            why: 平方の和である。
      - text: 制約を課さなかったのに、解は対称で半正定値になった。正則であれば、正定値である。

  - part: 最大であること
    let:
      - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
      - math: \mathbf{S} \in \mathbb{S}_{++}^{D}
        note: 正則な標本共分散 $\boldsymbol{\Sigma}_{\mathrm{ML}}$
    body:
      - text: 式 \eqref{trace} の値を、$\boldsymbol{\Sigma} = \mathbf{S}$ のときの値と比べる。$\boldsymbol{\Sigma}^{-1} \mathbf{S}$ の固有値 $\lambda_i$ はすべて正で、行列式はその積、トレースはその和である。
      - derive:
          - -\frac{N}{2} \ln |\boldsymbol{\Sigma}| - \frac{N}{2} \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \mathbf{S})
          - math: = -\frac{N}{2} \ln |\mathbf{S}| + \frac{N}{2} \left\{ \ln |\boldsymbol{\Sigma}^{-1} \mathbf{S}| - \operatorname{Tr}(\boldsymbol{\Sigma}^{-1} \mathbf{S}) \right\}
            why: $\ln |\mathbf{S}|$ を引いて足す。
          - math: \le -\frac{N}{2} \ln |\mathbf{S}| - \frac{ND}{2}
            why: 固有値ごとに $\ln \lambda_i - \lambda_i \le -1$。
          - = -\frac{N}{2} \ln |\mathbf{S}| - \frac{N}{2} \operatorname{Tr}(\mathbf{S}^{-1} \mathbf{S})
      - text: 標本共分散 (2.122) は、正則であれば対数尤度の最大を与える。$N \le D$ では必ず特異になり、最尤解は存在しない。
