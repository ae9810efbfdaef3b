title: 平均と共分散が同じ分布の中では、ガウス分布のエントロピーが最大
section: 2.3
exercise: 2.14
problem: 正規化されていて、平均が $\boldsymbol{\mu}$、共分散が $\boldsymbol{\Sigma}$ であるという制約のもとでエントロピーを最大にする密度を、ラグランジュ乗数と変分法で求める。
uses: [2.43]
let:
  - D \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
    note: 指定された平均
  - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
    note: 指定された共分散
body:
  - text: まず停留条件から密度の形を求め、次に制約から乗数を決める。停留するだけでは最大とは限らないので、最後にそれも確かめる。

  - part: 停留条件を解く
    let:
      - math: \lambda \in \mathbb{R}
        note: 正規化の制約の乗数
      - math: \mathbf{m} \in \mathbb{R}^{D}
        note: 平均の制約の乗数
      - math: \mathbf{L} \in \mathbb{S}^{D}
        note: 共分散の制約の乗数（$-1/2$ 倍して使う）。制約が対称なので対称としてよい
      - math: p > 0
        note: 点 $\mathbf{x}$ での密度の値
    body:
      - text: |
          エントロピーに、三つの制約を乗数付きで加える。共分散の制約は行列の等式なので、成分ごとの乗数を行列 $\mathbf{L}$ に並べ、トレースでまとめる。

          $$-\int p \ln p \,\mathrm{d}\mathbf{x} + \lambda \left( \int p \,\mathrm{d}\mathbf{x} - 1 \right) + \mathbf{m}^{\mathrm{T}} \left( \int p \, \mathbf{x} \,\mathrm{d}\mathbf{x} - \boldsymbol{\mu} \right) - \frac{1}{2} \operatorname{Tr}\left\{ \mathbf{L} \left( \int p \, (\mathbf{x}-\boldsymbol{\mu})(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \,\mathrm{d}\mathbf{x} - \boldsymbol{\Sigma} \right) \right\}$$

          $p$ を含む部分は、次の $F$ の積分である。
      - define: F(p) = -p \ln p + \lambda p + p \, \mathbf{m}^{\mathrm{T}} \mathbf{x} - \frac{1}{2} p \, (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu})
        label: integrand
      - text: $F$ は $p$ の導関数を含まない。そのため、変分が $0$ という条件は、各点 $\mathbf{x}$ で $F$ を値 $p$ で微分して $0$ とおくことと同じである（付録 D）。
      - derive:
          - \frac{\partial F(p)}{\partial p} = 0
          - math: \Leftrightarrow -\ln p - 1 + \lambda + \mathbf{m}^{\mathrm{T}} \mathbf{x} - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu}) = 0
            by: integrand
            why: $p \ln p$ の微分は $\ln p + 1$。
          - math: \Leftrightarrow p = \exp\left\{ \lambda - 1 + \mathbf{m}^{\mathrm{T}} \mathbf{x} - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu}) \right\}
            why: $\ln p$ について解き、指数をとる。

  - part: 制約から乗数を決める
    let:
      - \lambda \in \mathbb{R}
      - \mathbf{m} \in \mathbb{R}^{D}
      - math: \mathbf{L} \in \mathbb{S}_{++}^{D}
        note: 正定値でなければ、密度の積分が発散する
    show:
      - math: p(\mathbf{x}) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
        by: [total, mean, covariance]
    body:
      - define: p(\mathbf{x}) = \exp\left\{ \lambda - 1 + \mathbf{m}^{\mathrm{T}} \mathbf{x} - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu}) \right\}
      - text: 指数は $\mathbf{x}$ の二次式なので、平方完成すればガウス分布の定数倍になる。その定数を $c$ と書く。
      - define: c = (2\pi)^{D/2} |\mathbf{L}|^{-1/2} \exp\left\{ \lambda - 1 + \mathbf{m}^{\mathrm{T}} \boldsymbol{\mu} + \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m} \right\}
      - derive:
          - p(\mathbf{x})
          - math: = \exp\left\{ \lambda - 1 + \mathbf{m}^{\mathrm{T}} \boldsymbol{\mu} + \mathbf{m}^{\mathrm{T}} (\mathbf{x}-\boldsymbol{\mu}) - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu}) \right\}
            why: 一次の項も $\mathbf{x} - \boldsymbol{\mu}$ で書く。
          - math: = \exp\left\{ \lambda - 1 + \mathbf{m}^{\mathrm{T}} \boldsymbol{\mu} + \frac{1}{2} \mathbf{m}^{\mathrm{T}} \mathbf{L}^{-1} \mathbf{m} - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu}-\mathbf{L}^{-1}\mathbf{m})^{\mathrm{T}} \mathbf{L} (\mathbf{x}-\boldsymbol{\mu}-\mathbf{L}^{-1}\mathbf{m}) \right\}
            why: 平方完成する。
          - math: = c \, \mathcal{N}(\mathbf{x} | \boldsymbol{\mu} + \mathbf{L}^{-1}\mathbf{m}, \mathbf{L}^{-1})
            by: 2.43
            label: shape
      - text: ガウス分布の全確率、平均、共分散は式 (2.57)、(2.59)、(2.64) でわかっている。$p$ の積分は $c$ なので、正規化の制約は次の式になる。
      - assume: c = 1
        label: total
      - text: すると $p$ はガウス分布そのものなので、平均と共分散の制約は次の二式になる。
      - assume: \boldsymbol{\mu} + \mathbf{L}^{-1}\mathbf{m} = \boldsymbol{\mu}
        label: mean
      - assume: \mathbf{L}^{-1} = \boldsymbol{\Sigma}
        label: covariance
      - text: つまり乗数は $\mathbf{m} = \mathbf{0}$、$\mathbf{L} = \boldsymbol{\Sigma}^{-1}$ で、$\lambda$ は $c = 1$ から決まる。
      - derive:
          - p(\mathbf{x})
          - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu} + \mathbf{L}^{-1}\mathbf{m}, \mathbf{L}^{-1})
            by: [shape, total]
          - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \mathbf{L}^{-1})
            by: mean
          - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})
            by: covariance

  - part: 本当に最大であること
    let:
      - p(\mathbf{x}) \text{ density}
    show:
      - math: \mathrm{H}[\mathbf{x}] \le \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} (1 + \ln(2\pi))
        by: [2.281, 2.282]
    body:
      - text: 今度は $p$ を、制約を満たす任意の密度とする。
      - conclude: \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x} = 1
        why: 密度は正規化されている。
        tag: 2.280
      - assume: \int p(\mathbf{x}) \mathbf{x} \,\mathrm{d}\mathbf{x} = \boldsymbol{\mu}
        tag: 2.281
      - assume: \int p(\mathbf{x}) (\mathbf{x}-\boldsymbol{\mu})(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \,\mathrm{d}\mathbf{x} = \boldsymbol{\Sigma}
        tag: 2.282
      - text: ガウス分布の対数は二次式なので、$p$ のもとでの平均は制約だけで決まってしまう。
      - derive:
          - -\int p(\mathbf{x}) \ln \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \,\mathrm{d}\mathbf{x}
          - math: = \int p(\mathbf{x}) \left\{ \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} \ln(2\pi) + \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right\} \,\mathrm{d}\mathbf{x}
            by: [2.43, 2.282]
          - math: = \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} \ln(2\pi) + \frac{1}{2} \operatorname{Tr}\left( \boldsymbol{\Sigma}^{-1} \int p(\mathbf{x}) (\mathbf{x}-\boldsymbol{\mu})(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \,\mathrm{d}\mathbf{x} \right)
            by: 2.280
            why: 二次形式をトレースで書き、積分を中へ入れる。
          - math: = \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} (1 + \ln(2\pi))
            by: 2.282
            why: $\operatorname{Tr}(\boldsymbol{\Sigma}^{-1}\boldsymbol{\Sigma}) = D$ である。
            label: cross
      - text: $p$ のエントロピーは次の積分である。
      - derive:
          - \mathrm{H}[\mathbf{x}]
          - math: = -\int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x}
            tag: 2.279
      - text: これと、いま求めた値との差を調べる。差は、$p$ とガウス分布の KL ダイバージェンスの符号を変えたものになる。
      - derive:
          - \mathrm{H}[\mathbf{x}] + \int p(\mathbf{x}) \ln \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma}) \,\mathrm{d}\mathbf{x}
          - math: = \int p(\mathbf{x}) \ln\frac{\mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Sigma})}{p(\mathbf{x})} \,\mathrm{d}\mathbf{x}
            why: 二つの対数を一つにまとめる。
          - math: \le 0
            why: KL ダイバージェンスは負にならない（式 (1.118)）。
            label: gibbs
      - conclude: \mathrm{H}[\mathbf{x}] \le \frac{1}{2} \ln|\boldsymbol{\Sigma}| + \frac{D}{2} (1 + \ln(2\pi))
        by: [gibbs, cross]
      - text: 右辺は、ガウス分布自身のエントロピー (2.283) である。等号が成り立つのは、$p$ がガウス分布のときに限る。平均と共分散しかわかっていないとき、それ以上のことを何も仮定しない分布がガウス分布である。
