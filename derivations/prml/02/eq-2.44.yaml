title: ガウス分布の密度はマハラノビス距離だけで決まる
section: 2.3
problem: 多変量ガウス分布 (2.43) が 1 変数の場合の拡張であることを確かめ、指数の肩にある二次形式を「距離」と呼ぶ理由を調べる。
uses: [1.46, 2.43]
body:
  - part: 1 変数の場合
    let:
      - x, \mu \in \mathbb{R}
      - \sigma > 0
    body:
      - text: $D = 1$ では、行列式は $\sigma^2$ に、逆行列は $1/\sigma^2$ になる。1 変数のガウス分布は、たしかに式 (2.43) と同じ形をしている。
      - derive:
          - \mathcal{N}(x | \mu, \sigma^2)
          - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2\sigma^2} (x-\mu)^2 \right\}
            by: 1.46
            tag: 2.42
          - math: = \frac{1}{(2\pi)^{1/2}} \frac{1}{(\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2} (x-\mu) (\sigma^2)^{-1} (x-\mu) \right\}
            why: 係数を分け、分散を二つの $x - \mu$ で挟む。
      - plot:
          - \mathcal{N}(x | 0, 1)
          - \mathcal{N}(x | 0, 4)
        over: -6 < x < 6
        caption: 同じ $x = 2$ でも、分散 $1$ の分布では裾に、分散 $4$ の分布では中腹に当たる。平均からの遠さは、標準偏差を単位にして測るのが自然である。

  - part: マハラノビス距離
    let:
      - D \in \mathbb{N}
      - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
      - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
        note: 共分散行列
      - math: \mathbf{A} \in \mathbb{R}^{D \times D}
        note: 座標変換の行列
      - \det \mathbf{A} \ne 0
    show:
      - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) = \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \exp\left(-\frac{\Delta^2}{2}\right)
    body:
      - text: 次の $\Delta$ を、$\boldsymbol{\mu}$ から $\mathbf{x}$ までの**マハラノビス距離**という。1 変数なら $|x - \mu| / \sigma$、つまり平均から標準偏差いくつ分離れているかである。
      - define: \Delta^2 = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu})
        tag: 2.44
      - derive:
          - \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
          - math: = \frac{1}{(2\pi)^{D/2}} \frac{1}{|\boldsymbol{\Sigma}|^{1/2}} \exp\left(-\frac{\Delta^2}{2}\right)
            by: [2.43, 2.44]
          - math: = \mathcal{N}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \exp\left(-\frac{\Delta^2}{2}\right)
            why: 係数は、$\Delta = 0$ となる $\mathbf{x} = \boldsymbol{\mu}$ での密度に等しい。
      - text: 密度は $\Delta$ が一定の面の上で一定で、$\Delta = 1$ の面では頂点の $e^{-1/2}$ 倍になる。次に、$\boldsymbol{\Sigma} = \mathbf{I}$ ならふつうのユークリッド距離になることを見る。
      - assume: \boldsymbol{\Sigma} = \mathbf{I}
        label: unit
      - derive:
          - \Delta^2
          - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} (\mathbf{x}-\boldsymbol{\mu})
            by: [2.44, unit]
          - = \|\mathbf{x} - \boldsymbol{\mu}\|^2
      - text: ユークリッド距離と違うのは、単位の変更のような、正則な線形変換で値が変わらない点である。$\mathbf{x}$ を $\mathbf{A}\mathbf{x}$ に変換すると、平均は $\mathbf{A}\boldsymbol{\mu}$ に、共分散は $\mathbf{A}\boldsymbol{\Sigma}\mathbf{A}^{\mathrm{T}}$ になる。新しい座標で距離を測ってみる。
      - derive:
          - (\mathbf{A}\mathbf{x} - \mathbf{A}\boldsymbol{\mu})^{\mathrm{T}} (\mathbf{A}\boldsymbol{\Sigma}\mathbf{A}^{\mathrm{T}})^{-1} (\mathbf{A}\mathbf{x} - \mathbf{A}\boldsymbol{\mu})
          - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} (\mathbf{A}\boldsymbol{\Sigma}\mathbf{A}^{\mathrm{T}})^{-1} \mathbf{A} (\mathbf{x}-\boldsymbol{\mu})
            why: $\mathbf{A}$ をくくり出す。転置すると順序が逆になる。
          - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} (\mathbf{A}^{\mathrm{T}})^{-1} \boldsymbol{\Sigma}^{-1} \mathbf{A}^{-1} \mathbf{A} (\mathbf{x}-\boldsymbol{\mu})
            why: 積の逆行列 (C.3)。
          - math: = \Delta^2
            by: 2.44
      - text: マハラノビス距離は、分布の広がりそのものを物差しにした距離である。
