title: 分割された行列の逆行列
section: 2.3.1
exercise: 2.24
problem: 四つのブロックに分けた行列の逆行列の公式 (2.76) を、元の行列を掛けて単位行列になることから証明する。
let:
  - m, n \in \mathbb{N}
  - \mathbf{A} \in \mathbb{R}^{m \times m}
  - \mathbf{B} \in \mathbb{R}^{m \times n}
  - \mathbf{C} \in \mathbb{R}^{n \times m}
  - \mathbf{D} \in \mathbb{R}^{n \times n}
  - \det \mathbf{D} \ne 0
  - math: \det(\mathbf{A} - \mathbf{B} \mathbf{D}^{-1} \mathbf{C}) \ne 0
    note: $\mathbf{D}$ に関するシューア補行列が正則
show:
  - \begin{pmatrix} \mathbf{A} & \mathbf{B} \\ \mathbf{C} & \mathbf{D} \end{pmatrix}^{-1} = \begin{pmatrix} \mathbf{M} & -\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \\ -\mathbf{D}^{-1}\mathbf{C}\mathbf{M} & \mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \end{pmatrix}
body:
  - text: 公式に現れる $\mathbf{M}$ は、シューア補行列の逆行列である。
  - define: \mathbf{M} = (\mathbf{A} - \mathbf{B} \mathbf{D}^{-1} \mathbf{C})^{-1}
    tag: 2.77
  - text: ブロック行列の積は、掛ける順序さえ守れば $2 \times 2$ 行列と同じ規則で計算できる。公式の右辺に左から元の行列を掛け、できる四つのブロックを一つずつ調べる。

  - heading: 上の段
  - text: どちらのブロックでも、$\mathbf{A} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C}$ をくくり出すと $\mathbf{M}$ と打ち消し合う。まず左上を計算する。
  - derive:
      - \mathbf{A}\mathbf{M} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C}\mathbf{M}
      - math: = (\mathbf{A} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C}) \mathbf{M}
        why: $\mathbf{M}$ を右にくくり出す。
      - math: = \mathbf{I}
        by: 2.77
        label: upper-left
  - text: 次は右上である。
  - derive:
      - -\mathbf{A}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{B} (\mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1})
      - = -\mathbf{A}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{B}\mathbf{D}^{-1} + \mathbf{B}\mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1}
      - math: = \mathbf{B}\mathbf{D}^{-1} - (\mathbf{A} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C}) \mathbf{M}\mathbf{B}\mathbf{D}^{-1}
        why: 第 1 項と第 3 項から $\mathbf{M}\mathbf{B}\mathbf{D}^{-1}$ をくくり出す。
      - math: = \mathbf{B}\mathbf{D}^{-1} - \mathbf{B}\mathbf{D}^{-1}
        by: 2.77
      - math: = \mathbf{0}
        label: upper-right

  - heading: 下の段
  - text: こちらは $\mathbf{D}\mathbf{D}^{-1} = \mathbf{I}$ だけで片づく。左下、右下の順に計算する。
  - derive:
      - \mathbf{C}\mathbf{M} - \mathbf{D}\mathbf{D}^{-1}\mathbf{C}\mathbf{M}
      - = \mathbf{C}\mathbf{M} - \mathbf{C}\mathbf{M}
      - math: = \mathbf{0}
        label: lower-left
  - derive:
      - -\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{D} (\mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1})
      - math: = -\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{I} + \mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1}
        why: 展開して $\mathbf{D}\mathbf{D}^{-1} = \mathbf{I}$ を使う。
      - math: = \mathbf{I}
        label: lower-right

  - heading: 四つをまとめる
  - derive:
      - \begin{pmatrix} \mathbf{A} & \mathbf{B} \\ \mathbf{C} & \mathbf{D} \end{pmatrix} \begin{pmatrix} \mathbf{M} & -\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \\ -\mathbf{D}^{-1}\mathbf{C}\mathbf{M} & \mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \end{pmatrix}
      - math: = \begin{pmatrix} \mathbf{A}\mathbf{M} - \mathbf{B}\mathbf{D}^{-1}\mathbf{C}\mathbf{M} & -\mathbf{A}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{B} (\mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1}) \\ \mathbf{C}\mathbf{M} - \mathbf{D}\mathbf{D}^{-1}\mathbf{C}\mathbf{M} & -\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} + \mathbf{D} (\mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1}) \end{pmatrix}
        why: ブロックごとに、行と列を掛ける。
      - math: = \begin{pmatrix} \mathbf{I}_m & \mathbf{0} \\ \mathbf{0} & \mathbf{I}_n \end{pmatrix}
        by: [upper-left, upper-right, lower-left, lower-right]
        label: identity
  - conclude: \begin{pmatrix} \mathbf{A} & \mathbf{B} \\ \mathbf{C} & \mathbf{D} \end{pmatrix}^{-1} = \begin{pmatrix} \mathbf{M} & -\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \\ -\mathbf{D}^{-1}\mathbf{C}\mathbf{M} & \mathbf{D}^{-1} + \mathbf{D}^{-1}\mathbf{C}\mathbf{M}\mathbf{B}\mathbf{D}^{-1} \end{pmatrix}
    by: identity
    why: 正方行列に掛けて単位行列になる行列は、その逆行列である。
    tag: 2.76
  - text: 公式 (2.76) が示せた。逆行列の左上のブロックは $\mathbf{A}^{-1}$ ではなく $\mathbf{M}$ である。ガウス分布で、精度行列のブロックが共分散行列の同じブロックの逆行列にならないのは、このためである。
