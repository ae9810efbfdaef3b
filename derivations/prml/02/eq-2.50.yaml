title: 固有ベクトルの座標では、マハラノビス距離は平方和になる
section: 2.3
problem: 二次形式 (2.44) に逆行列の展開 (2.49) を代入して式 (2.50) を導き、等密度面が楕円体であることを確かめる。
uses: [2.44, 2.45, 2.46, 2.49]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
  - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
    note: $\boldsymbol{\Sigma}$ の正規直交な固有ベクトル
  - math: \lambda_i > 0 \quad (i = 1, \dots, D)
    note: 固有値。正定値なので正である（演習 2.20）
show:
  - math: \Delta^2 = \sum_{i=1}^{D} \frac{y_i^2}{\lambda_i}
    by: [2.45, 2.46]
body:
  - text: 展開を代入すると、$\mathbf{x} - \boldsymbol{\mu}$ は必ず $\mathbf{u}_i$ との内積の形で現れる。これは、原点を $\boldsymbol{\mu}$ に移し、軸を $\mathbf{u}_i$ にとったときの座標である。
  - define: y_i = \mathbf{u}_i^{\mathrm{T}} (\mathbf{x} - \boldsymbol{\mu})
    tag: 2.51
  - derive:
      - \Delta^2
      - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}-\boldsymbol{\mu})
        by: 2.44
      - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \left( \sum_{i=1}^{D} \frac{1}{\lambda_i} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}} \right) (\mathbf{x}-\boldsymbol{\mu})
        by: [2.45, 2.46, 2.49]
      - math: = \sum_{i=1}^{D} \frac{1}{\lambda_i} \left\{ (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \mathbf{u}_i \right\} \left\{ \mathbf{u}_i^{\mathrm{T}} (\mathbf{x}-\boldsymbol{\mu}) \right\}
        why: 両側のベクトルを和の中へ入れる。波括弧はスカラー。
      - math: = \sum_{i=1}^{D} \frac{y_i^2}{\lambda_i}
        by: 2.51
        why: 内積は順序によらないので、どちらも $y_i$ である。
        tag: 2.50
  - text: $y_i y_j$ のような交差項がない。$\Delta$ が一定の面は、$\mathbf{u}_i$ を軸とする楕円体である。

  - heading: 変換を行列で書く
  - text: $D$ 個の座標 $y_i$ を縦に並べる。$\mathbf{u}_i^{\mathrm{T}}$ を第 $i$ 行とする行列 $\mathbf{U}$ を使えば、$D$ 個の内積が一度に書ける。
  - define: \mathbf{y} = (y_1, \dots, y_D)^{\mathrm{T}}
  - define: \mathbf{U} = (\mathbf{u}_1, \dots, \mathbf{u}_D)^{\mathrm{T}}
  - derive:
      - \mathbf{y}
      - math: = \mathbf{U} (\mathbf{x} - \boldsymbol{\mu})
        by: 2.51
        tag: 2.52
  - conclude: \mathbf{U} \mathbf{U}^{\mathrm{T}} = \mathbf{I}
    by: 2.46
    why: 左辺の $(i, j)$ 成分は $\mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j$ である。
  - text: $\mathbf{U}$ は直交行列である。付録の式 (C.37) では固有ベクトルを列に並べているので、ここの $\mathbf{U}$ はその転置に当たる。

  - part: 楕円体の軸の長さ
    let:
      - k \in \{1, \dots, D\}
    body:
      - text: $\boldsymbol{\mu}$ から $\mathbf{u}_k$ の向きに $\lambda_k^{1/2}$ だけ進んだ点で、距離を求めてみる。
      - assume: \mathbf{x} = \boldsymbol{\mu} + \lambda_k^{1/2} \mathbf{u}_k
        label: tip
      - derive:
          - \sum_{i=1}^{D} \frac{y_i^2}{\lambda_i}
          - math: = \sum_{i=1}^{D} \frac{\lambda_k (\mathbf{u}_i^{\mathrm{T}} \mathbf{u}_k)^2}{\lambda_i}
            by: [2.51, tip]
          - math: = 1
            by: 2.46
            why: $i = k$ の項だけが残る。
      - text: $\Delta = 1$ の楕円体は、$\mathbf{u}_k$ 方向の半径が $\lambda_k^{1/2}$ である。固有値の大きい方向ほど、分布は長く伸びている。
