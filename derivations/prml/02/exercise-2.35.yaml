title: 共分散の最尤推定量には偏りがある
section: 2.3.4
exercise: 2.35
problem: 平均の式 (2.59) から二次モーメント (2.62) を導く。さらに独立なデータについて $\mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}]$ を求め、共分散の最尤推定量の期待値を計算する。
uses: [2.43, 2.59]
let:
  - D \in \mathbb{N}
  - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
    note: 真の平均
  - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
    note: 真の共分散
body:
  - part: 二次モーメント
    let:
      - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
    show:
      - \mathbb{E}[\mathbf{x} \mathbf{x}^{\mathrm{T}}] = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma}
    body:
      - text: $\mathbf{x}$ を、平均とそこからのずれに分ける。
      - derive:
          - \mathbb{E}[\mathbf{x} \mathbf{x}^{\mathrm{T}}]
          - math: = \mathbb{E}[(\mathbf{x} - \boldsymbol{\mu})(\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}} + \mathbf{x} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\mu} \mathbf{x}^{\mathrm{T}} - \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}}]
            why: ずれの積を作り、差を補う。
          - math: = \mathbb{E}[(\mathbf{x} - \boldsymbol{\mu})(\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}}] + \mathbb{E}[\mathbf{x}] \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\mu} \mathbb{E}[\mathbf{x}]^{\mathrm{T}} - \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}}
            why: 期待値は線形。
          - math: = \mathbb{E}[(\mathbf{x} - \boldsymbol{\mu})(\mathbf{x} - \boldsymbol{\mu})^{\mathrm{T}}] + \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}}
            by: 2.59
          - math: = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma}
            why: ずれの二次モーメントは、積分 (2.61)。

  - part: データの積と、推定量の期待値
    let:
      - N \in \mathbb{N}
      - math: \mathbf{x}_n \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma}) \quad (n = 1, \dots, N)
        note: 互いに独立なデータ
      - n, m \in \{1, \dots, N\}
    show:
      - \mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}] = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + I_{nm} \boldsymbol{\Sigma}
      - \mathbb{E}[\boldsymbol{\Sigma}_{\mathrm{ML}}] = \frac{N-1}{N} \boldsymbol{\Sigma}
    body:
      - text: 同じデータどうしの積か、別のデータとの積かで場合を分ける。
      - assume: n = m
        label: same
      - derive:
          - \mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}]
          - math: = \mathbb{E}[\mathbf{x}_n \mathbf{x}_n^{\mathrm{T}}]
            by: same
          - math: = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma}
            why: 二次モーメント (2.62)。
            label: diagonal
      - assume: n \ne m
        label: different
      - derive:
          - \mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}]
          - math: = \mathbb{E}[\mathbf{x}_n] \mathbb{E}[\mathbf{x}_m]^{\mathrm{T}}
            by: different
            why: 別のデータは独立である。
          - math: = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}}
            why: どちらの平均も $\boldsymbol{\mu}$ (2.59)。
            label: off-diagonal
      - conclude: \mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}] = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + I_{nm} \boldsymbol{\Sigma}
        cases: [diagonal, off-diagonal]
        tag: 2.291
      - text: 本の刷によっては、左辺の転置が抜けている。次に、推定量 (2.121)、(2.122) を確率変数とみて期待値をとる。
      - define: \boldsymbol{\mu}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n
        label: mean
      - define: \boldsymbol{\Sigma}_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}})^{\mathrm{T}}
        label: covariance
      - derive:
          - \mathbb{E}[\boldsymbol{\Sigma}_{\mathrm{ML}}]
          - math: = \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n \mathbf{x}_n^{\mathrm{T}} - \mathbf{x}_n \boldsymbol{\mu}_{\mathrm{ML}}^{\mathrm{T}} - \boldsymbol{\mu}_{\mathrm{ML}} \mathbf{x}_n^{\mathrm{T}} + \boldsymbol{\mu}_{\mathrm{ML}} \boldsymbol{\mu}_{\mathrm{ML}}^{\mathrm{T}}) \right]
            by: covariance
          - math: = \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} \mathbf{x}_n \mathbf{x}_n^{\mathrm{T}} - \boldsymbol{\mu}_{\mathrm{ML}} \boldsymbol{\mu}_{\mathrm{ML}}^{\mathrm{T}} \right]
            by: mean
            why: 中の二項は、どちらも $-\boldsymbol{\mu}_{\mathrm{ML}} \boldsymbol{\mu}_{\mathrm{ML}}^{\mathrm{T}}$ になる。
          - math: = \frac{1}{N} \sum_{n=1}^{N} \mathbb{E}[\mathbf{x}_n \mathbf{x}_n^{\mathrm{T}}] - \frac{1}{N^2} \sum_{n=1}^{N} \sum_{m=1}^{N} \mathbb{E}[\mathbf{x}_n \mathbf{x}_m^{\mathrm{T}}]
            by: mean
            why: 和の積を二重和にする。
          - math: = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma} - \frac{1}{N^2} \sum_{n=1}^{N} \sum_{m=1}^{N} (\boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + I_{nm} \boldsymbol{\Sigma})
            by: 2.291
          - math: = \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma} - \frac{1}{N^2} (N^2 \boldsymbol{\mu} \boldsymbol{\mu}^{\mathrm{T}} + N \boldsymbol{\Sigma})
            why: $N^2$ 個の項のうち、$n = m$ のものは $N$ 個。
          - math: = \frac{N-1}{N} \boldsymbol{\Sigma}
            tag: 2.124
      - text: 共分散の最尤推定量は、平均して $\boldsymbol{\Sigma} / N$ だけ小さく出る。1 変数の結果 (1.58) と同じ割合である。
