title: 固有ベクトルの座標への変換は体積を変えない
section: 2.3
problem: 座標変換 (2.52) のヤコビ行列式の絶対値が $1$ であることを示す。
uses: [C.12]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \mathbf{U} \in \mathbb{R}^{D \times D}
    note: 第 $i$ 行が $\mathbf{u}_i^{\mathrm{T}}$ である行列
  - math: \mathbf{U} \mathbf{U}^{\mathrm{T}} = \mathbf{I}
    note: 式 (2.46) による
  - \mathbf{y} \in \mathbb{R}^{D}
  - i, j \in \{1, \dots, D\}
show:
  - '|\mathbf{J}|^2 = 1'
body:
  - text: 積分の変数を取り替えるには、$\mathbf{x}$ を $\mathbf{y}$ の関数として表す必要がある。
  - derive:
      - \mathbf{y} = \mathbf{U} (\mathbf{x} - \boldsymbol{\mu})
      - math: \Leftrightarrow \mathbf{U}^{\mathrm{T}} \mathbf{y} = \mathbf{x} - \boldsymbol{\mu}
        why: 左から $\mathbf{U}^{\mathrm{T}} = \mathbf{U}^{-1}$ を掛ける。
      - \Leftrightarrow \mathbf{x} = \boldsymbol{\mu} + \mathbf{U}^{\mathrm{T}} \mathbf{y}
  - define: \mathbf{J} = \frac{\partial}{\partial \mathbf{y}} (\boldsymbol{\mu} + \mathbf{U}^{\mathrm{T}} \mathbf{y})
  - derive:
      - J_{ij}
      - math: = \frac{\partial}{\partial y_j} \left( \mu_i + \sum_{k=1}^{D} U_{ki} y_k \right)
        why: $x_i$ を $y_j$ で微分する。
      - math: = U_{ji}
        why: $k = j$ の項だけが残る。
        tag: 2.53
  - derive:
      - '|\mathbf{J}|^2'
      - math: = |\mathbf{U}^{\mathrm{T}}|^2
        why: 式 (2.53) は $\mathbf{J} = \mathbf{U}^{\mathrm{T}}$ ということである。
      - math: = \left|\mathbf{U}^{\mathrm{T}}\right| \left|\mathbf{U}\right|
        why: 転置しても行列式は変わらない。
      - math: = |\mathbf{U}^{\mathrm{T}} \mathbf{U}|
        by: C.12
      - = |\mathbf{I}_D|
      - math: = 1
        tag: 2.54
  - text: 本はここから $|\mathbf{J}| = 1$ としているが、行列式としていえるのは $|\mathbf{J}| = \pm 1$ までである。変数変換に必要なのは行列式の絶対値で、それはどちらでも $1$ になる。平行移動や回転、鏡映では体積が変わらないので、$\mathrm{d}\mathbf{x}$ をそのまま $\mathrm{d}\mathbf{y}$ に置き換えてよい。
