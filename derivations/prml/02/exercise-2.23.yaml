title: マハラノビス距離が一定の楕円体の体積
section: 2.3
exercise: 2.23
problem: マハラノビス距離が $\Delta$ 以下である領域の体積が、$D$ 次元の単位球の体積を $V_D$ として $V_D |\boldsymbol{\Sigma}|^{1/2} \Delta^D$ になることを示す。
uses: [C.12]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \mathbf{z}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \Delta > 0
    note: 楕円体の表面でのマハラノビス距離
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
  - math: \mathbf{U} \in \mathbb{R}^{D \times D}
    note: 第 $i$ 行が固有ベクトル $\mathbf{u}_i^{\mathrm{T}}$ である行列
  - \mathbf{U} \mathbf{U}^{\mathrm{T}} = \mathbf{I}
  - math: \lambda_i > 0 \quad (i = 1, \dots, D)
    note: 固有値
  - math: \boldsymbol{\Sigma} = \mathbf{U}^{\mathrm{T}} \operatorname{diag}(\lambda_1, \dots, \lambda_D) \mathbf{U}
    note: 固有ベクトルによる展開 (2.48) を行列で書いたもの
show:
  - V = V_D |\boldsymbol{\Sigma}|^{1/2} \Delta^D
body:
  - text: 領域の体積は、その中で $1$、外で $0$ となる関数の積分である。楕円体と単位球の体積を、この形で書いておく。
  - define: \chi(t) = \begin{cases} 1 & t \le 1 \\ 0 & \text{otherwise} \end{cases}
  - define: V = \int \chi\left( \frac{(\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu})}{\Delta^2} \right) \,\mathrm{d}\mathbf{x}
    label: ellipsoid
  - define: V_D = \int \chi(\mathbf{z}^{\mathrm{T}} \mathbf{z}) \,\mathrm{d}\mathbf{z}
    label: ball

  - heading: 楕円体を単位球に写す
  - text: 式 (2.50) によれば、楕円体は $\mathbf{u}_i$ 方向の半径が $\Delta \lambda_i^{1/2}$ である。そこで、単位球を軸ごとにこの倍率で伸ばし、$\mathbf{U}^{\mathrm{T}}$ で向きを合わせる変換 $\mathbf{x} = \boldsymbol{\mu} + \mathbf{J}\mathbf{z}$ を考える。
  - define: \mathbf{R} = \operatorname{diag}(\lambda_1^{1/2}, \dots, \lambda_D^{1/2})
  - define: \mathbf{J} = \Delta \mathbf{U}^{\mathrm{T}} \mathbf{R}
    label: jacobian
  - derive:
      - \mathbf{J} \mathbf{J}^{\mathrm{T}}
      - math: = \Delta^2 \mathbf{U}^{\mathrm{T}} \mathbf{R} \mathbf{R} \mathbf{U}
        by: jacobian
        why: 対角行列は、転置しても変わらない。
      - math: = \Delta^2 \boldsymbol{\Sigma}
        why: $\mathbf{R}\mathbf{R}$ は、固有値を対角に並べた行列である。
        label: root
  - text: これを使うと、楕円体を定める二次形式は、$\mathbf{z}$ の長さの二乗になる。
  - derive:
      - (\mathbf{J}\mathbf{z})^{\mathrm{T}} (\mathbf{J}\mathbf{J}^{\mathrm{T}})^{-1} (\mathbf{J}\mathbf{z})
      - math: = \mathbf{z}^{\mathrm{T}} \mathbf{J}^{\mathrm{T}} (\mathbf{J}^{\mathrm{T}})^{-1} \mathbf{J}^{-1} \mathbf{J} \mathbf{z}
        why: 積の転置 (C.1) と積の逆行列 (C.3)。
      - math: = \mathbf{z}^{\mathrm{T}} \mathbf{z}
        label: sphere
  - text: たしかに、楕円体は $\mathbf{z}$ の単位球に対応する。体積の倍率は、ヤコビ行列式の絶対値である。
  - derive:
      - \left| \det \mathbf{J} \right|
      - math: = |\mathbf{J}\mathbf{J}^{\mathrm{T}}|^{1/2}
        by: C.12
        why: $\mathbf{J}$ と $\mathbf{J}^{\mathrm{T}}$ の行列式は等しい。
      - math: = |\Delta^2 \boldsymbol{\Sigma}|^{1/2}
        by: root
      - math: = |\boldsymbol{\Sigma}|^{1/2} \Delta^D
        why: $D$ 本の行のそれぞれから $\Delta^2$ が出る。
        label: factor

  - heading: 体積
  - derive:
      - V
      - math: = \int \chi\left( (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} (\mathbf{J}\mathbf{J}^{\mathrm{T}})^{-1} (\mathbf{x}-\boldsymbol{\mu}) \right) \,\mathrm{d}\mathbf{x}
        by: [ellipsoid, root]
        why: $\boldsymbol{\Sigma}^{-1} / \Delta^2$ は $\mathbf{J}\mathbf{J}^{\mathrm{T}}$ の逆行列である。
      - math: = \left| \det \mathbf{J} \right| \int \chi(\mathbf{z}^{\mathrm{T}} \mathbf{z}) \,\mathrm{d}\mathbf{z}
        by: sphere
        why: $\mathbf{x} = \boldsymbol{\mu} + \mathbf{J}\mathbf{z}$ と置換する。$\mathrm{d}\mathbf{x} = \left|\det \mathbf{J}\right| \mathrm{d}\mathbf{z}$ である。
      - math: = V_D |\boldsymbol{\Sigma}|^{1/2} \Delta^D
        by: [ball, factor]
        tag: 2.286
  - text: 楕円体の体積は、単位球の体積に $D$ 本の半径 $\Delta \lambda_i^{1/2}$ をすべて掛けたものである。ガウス分布の正規化係数にある $|\boldsymbol{\Sigma}|^{1/2}$ は、分布が広がる体積を表している。
