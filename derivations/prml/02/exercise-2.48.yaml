title: 多変量の t 分布とその正規化
section: 2.3.7
exercise: 2.48
problem: 式 (2.161) の積分を実行して、$D$ 次元の t 分布 (2.162) を導く。また、積分の順序を入れ替えて、それが正規化されていることを示す。
uses: [1.141, 2.43, 2.146]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{D}
    note: 精度行列
  - math: \nu > 0
    note: 自由度
show:
  - \int_0^\infty \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta = \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
  - \int \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x} = 1
body:
  - text: 目標の分布と、その中に現れるマハラノビス距離の二乗は次のとおりである。
  - define: \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) = \frac{\Gamma(D/2 + \nu/2)}{\Gamma(\nu/2)} \frac{|\boldsymbol{\Lambda}|^{1/2}}{(\pi\nu)^{D/2}} \left[ 1 + \frac{(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu})}{\nu} \right]^{-D/2-\nu/2}
    tag: 2.162
  - define: \Delta^2 = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu})
    tag: 2.163
  - heading: 積分を実行する
  - text: 演習 2.46 と同じく、被積分関数を $\eta$ のべきと指数関数の積にまとめて、ガンマ関数の積分に直す。
  - derive:
      - \int_0^\infty \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta
      - math: = \int_0^\infty \frac{\eta^{D/2} |\boldsymbol{\Lambda}|^{1/2}}{(2\pi)^{D/2}} \exp\left( -\frac{\eta\Delta^2}{2} \right) \frac{(\nu/2)^{\nu/2}}{\Gamma(\nu/2)} \eta^{\nu/2-1} \exp\left( -\frac{\nu\eta}{2} \right) \mathrm{d}\eta
        by: [2.43, 2.146, 2.163]
        why: $|\eta\boldsymbol{\Lambda}| = \eta^D |\boldsymbol{\Lambda}|$ に注意する。
      - math: = \frac{|\boldsymbol{\Lambda}|^{1/2}}{(2\pi)^{D/2}} \frac{(\nu/2)^{\nu/2}}{\Gamma(\nu/2)} \int_0^\infty \eta^{D/2+\nu/2-1} \exp\left( -\frac{\nu + \Delta^2}{2} \eta \right) \mathrm{d}\eta
        why: べきどうし、肩どうしをまとめる。
      - math: = \frac{|\boldsymbol{\Lambda}|^{1/2}}{(2\pi)^{D/2}} \frac{(\nu/2)^{\nu/2}}{\Gamma(\nu/2)} \Gamma(D/2 + \nu/2) \left( \frac{\nu + \Delta^2}{2} \right)^{-D/2-\nu/2}
        by: 1.141
        why: 肩の $(\nu + \Delta^2)\eta/2$ を新しい変数にとる。
      - math: = \frac{\Gamma(D/2 + \nu/2)}{\Gamma(\nu/2)} \frac{|\boldsymbol{\Lambda}|^{1/2}}{(\pi\nu)^{D/2}} \left[ 1 + \frac{\Delta^2}{\nu} \right]^{-D/2-\nu/2}
        why: 最後の括弧から $\nu/2$ をくくり出す。
      - math: = \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
        by: 2.162
        tag: 2.161
  - heading: 正規化
  - text: 式 (2.162) を直接積分するより、混合の形に戻すほうがやさしい。
  - derive:
      - \int \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) \,\mathrm{d}\mathbf{x}
      - math: = \int \int_0^\infty \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta \,\mathrm{d}\mathbf{x}
        by: 2.161
      - math: = \int_0^\infty \operatorname{Gam}(\eta | \nu/2, \nu/2) \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, (\eta\boldsymbol{\Lambda})^{-1}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\eta
        why: 被積分関数が正なので、順序を入れ替えてよい。
      - math: = \int_0^\infty \operatorname{Gam}(\eta | \nu/2, \nu/2) \,\mathrm{d}\eta
        why: ガウス分布は正規化されている。
      - math: = 1
        why: ガンマ分布も正規化されている（演習 2.41）。
  - text: 式 (2.162) が導かれ、その積分は $1$ である。正規化された分布を、積分が $1$ の重みで混ぜたものは、やはり正規化されている。
