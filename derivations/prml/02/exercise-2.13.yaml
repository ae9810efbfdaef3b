title: 二つの多変量ガウス分布の KL ダイバージェンス
section: 2.3
exercise: 2.13
problem: $p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})$ と $q(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \mathbf{m}, \mathbf{L})$ の間の KL ダイバージェンス (1.113) を計算する。
uses: [2.43, 2.59, 2.62, C.8]
let:
  - D \in \mathbb{N}
  - math: \boldsymbol{\mu}, \mathbf{m} \in \mathbb{R}^{D}
    note: $p$ と $q$ の平均
  - math: \boldsymbol{\Sigma}, \mathbf{L} \in \mathbb{S}_{++}^{D}
    note: $p$ と $q$ の共分散
  - \mathbf{x} \sim \mathcal{N}(\boldsymbol{\mu}, \boldsymbol{\Sigma})
show:
  - \mathrm{KL}(p \| q) = \frac{1}{2} \left\{ \ln\frac{|\mathbf{L}|}{|\boldsymbol{\Sigma}|} - D + \operatorname{Tr}(\mathbf{L}^{-1}\boldsymbol{\Sigma}) + (\boldsymbol{\mu}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\boldsymbol{\mu}-\mathbf{m}) \right\}
body:
  - define: p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
  - define: q(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \mathbf{m}, \mathbf{L})
  - text: KL ダイバージェンスは、$\ln p - \ln q$ の $p$ に関する期待値である。ガウス分布の対数は $\mathbf{x}$ の二次式なので、必要なのは二次形式の期待値だけで、それは一次と二次のモーメントから求まる。

  - heading: 二次形式の期待値
  - derive:
      - \mathbb{E}\left[ (\mathbf{x}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\mathbf{x}-\mathbf{m}) \right]
      - math: = \mathbb{E}\left[ \mathbf{x}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{x} - 2 \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{x} + \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m} \right]
        why: 展開する。$\mathbf{L}^{-1}$ は対称なので、交差項は等しい。
      - math: = \mathbb{E}\left[ \operatorname{Tr}(\mathbf{L}^{-1} \mathbf{x}\mathbf{x}^{\mathrm{T}}) - 2 \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{x} + \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m} \right]
        by: C.8
        why: スカラーをトレースとみて、$\mathbf{x}^{\mathrm{T}}$ を末尾へ回す。
      - math: = \operatorname{Tr}\left(\mathbf{L}^{-1} \mathbb{E}[\mathbf{x}\mathbf{x}^{\mathrm{T}}]\right) - 2 \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbb{E}[\mathbf{x}] + \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m}
        why: 期待値もトレースも線形である。
      - math: = \operatorname{Tr}\left(\mathbf{L}^{-1} (\boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}} + \boldsymbol{\Sigma})\right) - 2 \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \boldsymbol{\mu} + \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m}
        by: [2.59, 2.62]
      - math: = \operatorname{Tr}(\mathbf{L}^{-1}\boldsymbol{\Sigma}) + \boldsymbol{\mu}^{\mathrm{T}} \mathbf{L}^{-1} \boldsymbol{\mu} - 2 \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \boldsymbol{\mu} + \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m}
        why: $\boldsymbol{\mu}\boldsymbol{\mu}^{\mathrm{T}}$ の項を二次形式に戻す。
      - math: = \operatorname{Tr}(\mathbf{L}^{-1}\boldsymbol{\Sigma}) + (\boldsymbol{\mu}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\boldsymbol{\mu}-\mathbf{m})
        label: other
  - text: $\mathbf{m} = \boldsymbol{\mu}$、$\mathbf{L} = \boldsymbol{\Sigma}$ の場合には、もっと簡単になる。
  - derive:
      - \mathbb{E}\left[ (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right]
      - math: = \operatorname{Tr}(\boldsymbol{\Sigma}^{-1}\boldsymbol{\Sigma})
        by: other
      - math: = D
        why: $D \times D$ の単位行列のトレース。
        label: own

  - heading: KL ダイバージェンス
  - derive:
      - \mathrm{KL}(p \| q)
      - math: = -\int p(\mathbf{x}) \ln\frac{q(\mathbf{x})}{p(\mathbf{x})} \,\mathrm{d}\mathbf{x}
        why: 定義 (1.113)。
      - math: = \mathbb{E}\left[ \ln p(\mathbf{x}) - \ln q(\mathbf{x}) \right]
        why: $p$ を掛けて積分するのは、期待値をとること。
      - math: = \mathbb{E}\left[ \frac{1}{2} \ln\frac{|\mathbf{L}|}{|\boldsymbol{\Sigma}|} - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) + \frac{1}{2} (\mathbf{x}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\mathbf{x}-\mathbf{m}) \right]
        by: 2.43
        why: 対数をとると、$(2\pi)^{D/2}$ の項は打ち消し合う。
      - = \frac{1}{2} \left\{ \ln\frac{|\mathbf{L}|}{|\boldsymbol{\Sigma}|} - \mathbb{E}\left[ (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right] + \mathbb{E}\left[ (\mathbf{x}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\mathbf{x}-\mathbf{m}) \right] \right\}
      - math: = \frac{1}{2} \left\{ \ln\frac{|\mathbf{L}|}{|\boldsymbol{\Sigma}|} - D + \operatorname{Tr}(\mathbf{L}^{-1}\boldsymbol{\Sigma}) + (\boldsymbol{\mu}-\mathbf{m})^{\mathrm{T}} \mathbf{L}^{-1} (\boldsymbol{\mu}-\mathbf{m}) \right\}
        by: [own, other]
  - text: 初めの三項は、共分散の食い違いを表す。最後の項は、平均の食い違いを $q$ のマハラノビス距離の二乗で測ったものである。$p = q$ なら全体は $0$ になる。$p$ と $q$ を入れ替えると、一般には別の値になる。
