title: 精度行列は対称としてよい
section: 2.3
exercise: 2.17
problem: 精度行列 $\boldsymbol{\Lambda} = \boldsymbol{\Sigma}^{-1}$ を対称な部分と反対称な部分に分け、反対称な部分がガウス分布の指数に現れないことを示す。
uses: [C.1]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \boldsymbol{\Lambda} \in \mathbb{R}^{D \times D}
    note: 精度行列。対称とは限らない
show:
  - (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu}) = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}_{\mathrm{S}} (\mathbf{x}-\boldsymbol{\mu})
body:
  - heading: 対称な部分と反対称な部分に分ける
  - text: 転置との平均と、転置との差の半分をとる。
  - define: \boldsymbol{\Lambda}_{\mathrm{S}} = \frac{1}{2} (\boldsymbol{\Lambda} + \boldsymbol{\Lambda}^{\mathrm{T}})
    label: symmetric
  - define: \boldsymbol{\Lambda}_{\mathrm{A}} = \frac{1}{2} (\boldsymbol{\Lambda} - \boldsymbol{\Lambda}^{\mathrm{T}})
    label: skew
  - conclude: \boldsymbol{\Lambda} = \boldsymbol{\Lambda}_{\mathrm{S}} + \boldsymbol{\Lambda}_{\mathrm{A}}
    why: 足すと $\boldsymbol{\Lambda}^{\mathrm{T}}$ が打ち消し合う。
    label: split
  - conclude: (\boldsymbol{\Lambda}_{\mathrm{S}})^{\mathrm{T}} = \boldsymbol{\Lambda}_{\mathrm{S}}
    why: 転置しても、二つの項が入れ替わるだけ。
  - conclude: (\boldsymbol{\Lambda}_{\mathrm{A}})^{\mathrm{T}} = -\boldsymbol{\Lambda}_{\mathrm{A}}
    why: 差の順序が逆になる。

  - heading: 反対称な部分は消える
  - text: 二次形式はスカラーなので、転置しても値が変わらない。これが鍵になる。
  - derive:
      - (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}_{\mathrm{A}} (\mathbf{x}-\boldsymbol{\mu})
      - math: = \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu}) - \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}^{\mathrm{T}} (\mathbf{x}-\boldsymbol{\mu})
        by: skew
      - math: = \frac{1}{2} (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu}) - \frac{1}{2} \left\{ (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu}) \right\}^{\mathrm{T}}
        by: C.1
        why: 第 2 項は、第 1 項全体の転置である。
      - math: = 0
        why: スカラーの転置は自分自身。
        label: vanishes
  - derive:
      - (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}-\boldsymbol{\mu})
      - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}_{\mathrm{S}} (\mathbf{x}-\boldsymbol{\mu}) + (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}_{\mathrm{A}} (\mathbf{x}-\boldsymbol{\mu})
        by: split
      - math: = (\mathbf{x}-\boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda}_{\mathrm{S}} (\mathbf{x}-\boldsymbol{\mu})
        by: vanishes
  - text: 指数に効くのは対称な部分だけである。正規化係数は指数の部分から決まるので、$\boldsymbol{\Lambda}$ を $\boldsymbol{\Lambda}_{\mathrm{S}}$ に取り替えても分布は変わらず、精度行列は初めから対称としてよい。対称行列の逆行列は対称なので（演習 2.22）、共分散行列も対称としてよい。
