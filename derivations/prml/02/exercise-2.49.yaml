title: 多変量の t 分布の平均、共分散、モード
section: 2.3.7
exercise: 2.49
problem: t 分布をガウス分布の混合 (2.161) とみて、平均 (2.164)、共分散 (2.165)、モード (2.166) を求める。
uses: [2.43, 2.146, 2.161, 2.162]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{D}
  - \nu > 0
body:
  - text: 混合分布での期待値は、まず $\eta$ を固定してガウス分布で平均し、その結果を $\eta$ について平均すれば求まる。
  - part: 平均
    let:
      - math: \nu > 1
        note: 積分が収束する条件
    show:
      - \int \mathbf{x} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x} = \boldsymbol{\mu}
    body:
      - derive:
          - \int \mathbf{x} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x}
          - math: = \int_0^\infty \operatorname{Gam}(\eta | \nu/2, \nu/2) \int \mathbf{x} \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\eta
            by: 2.161
            why: 混合の形に戻し、積分の順序を入れ替える。$\nu > 1$ なら絶対収束するので、入れ替えてよい。
          - math: = \int_0^\infty \operatorname{Gam}(\eta | \nu/2, \nu/2) \boldsymbol{\mu} \,\mathrm{d}\eta
            why: ガウス分布の平均は、$\eta$ によらず $\boldsymbol{\mu}$。
          - math: = \boldsymbol{\mu}
            tag: 2.164
  - part: 共分散
    let:
      - math: \nu > 2
        note: 積分が収束する条件
    show:
      - \int (\mathbf{x}-\boldsymbol{\mu}) (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x} = \frac{\nu}{\nu-2} \boldsymbol{\Lambda}^{-1}
    body:
      - derive:
          - \int (\mathbf{x}-\boldsymbol{\mu}) (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x}
          - math: = \int_0^\infty \operatorname{Gam}(\eta | \nu/2, \nu/2) \int (\mathbf{x}-\boldsymbol{\mu}) (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\eta
            by: 2.161
            why: 同じように順序を入れ替える。
          - math: = \boldsymbol{\Lambda}^{-1} \int_0^\infty \frac{1}{\eta} \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta
            why: ガウス分布の共分散は $(\eta\boldsymbol{\Lambda})^{-1}$。
          - math: = \boldsymbol{\Lambda}^{-1} \frac{(\nu/2)^{\nu/2}}{\Gamma(\nu/2)} \cdot \frac{\Gamma(\nu/2-1)}{(\nu/2)^{\nu/2-1}}
            by: 2.146
            why: べきが一つ下がったガンマ分布の積分。
          - math: = \frac{\nu}{\nu-2} \boldsymbol{\Lambda}^{-1}
            why: $\Gamma(\nu/2) = (\nu/2-1) \Gamma(\nu/2-1)$ で約分する。
            tag: 2.165
  - part: モード
    show:
      - \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \le \operatorname{St}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
    body:
      - derive:
          - \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
          - math: = \operatorname{St}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \left[ 1 + \frac{(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu})}{\nu} \right]^{-D/2-\nu/2}
            by: 2.162
            why: 前の係数は、$\mathbf{x} = \boldsymbol{\mu}$ での値である。
          - math: \le \operatorname{St}(\boldsymbol{\mu} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
            why: $\boldsymbol{\Lambda}$ は正定値なので角括弧は $1$ 以上で、指数は負。
  - text: 最後の不等式で等号が成り立つのは $\mathbf{x} = \boldsymbol{\mu}$ のときだけなので、モードはどんな $\nu$ でも $\boldsymbol{\mu}$ である（式 (2.166)）。平均は $\nu > 1$ のときに限って存在し、やはり $\boldsymbol{\mu}$ である。共分散は $\nu > 2$ のときに限って有限で、$\boldsymbol{\Lambda}^{-1}$ の $\nu/(\nu-2)$ 倍になる。裾が重いぶん、同じ精度行列のガウス分布より大きい。
