title: 行列式の基本性質と、大きさを取り替える公式
problem: 積と逆行列の行列式を確かめ、$N \times N$ の行列式を $M \times M$ の行列式に置き換える公式を導く。
body:
  - text: |
      $N \times N$ 行列の行列式 $|\mathbf{A}|$ は、各行・各列から成分を一つずつ選んだ積 $A_{1 i_1} A_{2 i_2} \cdots A_{N i_N}$ に符号を付けて、すべての選び方について足したものである (C.10)。符号は、並べ替え $i_1, \dots, i_N$ が偶置換なら正、奇置換なら負とする。
      図形的には、その絶対値は、$\mathbf{A}$ を掛けたときに体積が何倍になるかを表す。

  - part: 2 行 2 列の場合
    let:
      - a_{11}, a_{12}, a_{21}, a_{22} \in \mathbb{R}
    body:
      - define: \mathbf{A} = \begin{pmatrix} a_{11} & a_{12} \\ a_{21} & a_{22} \end{pmatrix}
      - derive:
          - '|\mathbf{A}|'
          - = \begin{vmatrix} a_{11} & a_{12} \\ a_{21} & a_{22} \end{vmatrix}
          - math: = a_{11} a_{22} - a_{12} a_{21}
            why: 列の選び方は、偶置換 $(1, 2)$ と奇置換 $(2, 1)$ の二つ。
            tag: C.11

  - part: 積の行列式
    let:
      - N \in \mathbb{N}
      - \mathbf{A}, \mathbf{B} \in \mathbb{R}^{N \times N}
    body:
      - text: 二つの変換を続けて行えば、体積の倍率は掛け算になる。これは線形代数の基本定理として、定義からの証明は省いて使う。
      - derive:
          - '|\mathbf{A}\mathbf{B}|'
          - math: = \left|\mathbf{A}\right| \left|\mathbf{B}\right|
            why: 行列式の積の定理。
            tag: C.12

  - part: 逆行列の行列式
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - \det \mathbf{A} \ne 0
    show:
      - '|\mathbf{A}^{-1}| = \frac{1}{|\mathbf{A}|}'
    body:
      - derive:
          - '|\mathbf{A}^{-1}|'
          - math: = \frac{\left|\mathbf{A}\right| \left|\mathbf{A}^{-1}\right|}{|\mathbf{A}|}
            why: 分母と分子に $|\mathbf{A}|$ を掛ける。
          - math: = \frac{|\mathbf{A} \mathbf{A}^{-1}|}{|\mathbf{A}|}
            by: C.12
          - math: = \frac{1}{|\mathbf{A}|}
            why: $\mathbf{A}\mathbf{A}^{-1} = \mathbf{I}$ で、単位行列の行列式は $1$。
            tag: C.13

  - part: 大きさを取り替える
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A}, \mathbf{B} \in \mathbb{R}^{N \times M}
    show:
      - '|\mathbf{I}_N + \mathbf{A} \mathbf{B}^{\mathrm{T}}| = |\mathbf{I}_M + \mathbf{A}^{\mathrm{T}} \mathbf{B}|'
    body:
      - text: 一つのブロック行列を、二通りの順序でブロック三角行列の積に分ける。ブロック三角行列の行列式は、対角ブロックの行列式の積である。
      - derive:
          - '|\mathbf{I}_N + \mathbf{A} \mathbf{B}^{\mathrm{T}}|'
          - math: = \begin{vmatrix} \mathbf{I}_N + \mathbf{A} \mathbf{B}^{\mathrm{T}} & -\mathbf{A} \\ \mathbf{0} & \mathbf{I}_M \end{vmatrix} \begin{vmatrix} \mathbf{I}_N & \mathbf{0} \\ \mathbf{B}^{\mathrm{T}} & \mathbf{I}_M \end{vmatrix}
            why: 一つ目は左辺に、二つ目は $1$ に等しい。
          - math: = \begin{vmatrix} \mathbf{I}_N & -\mathbf{A} \\ \mathbf{B}^{\mathrm{T}} & \mathbf{I}_M \end{vmatrix}
            by: C.12
            why: 二つの行列を掛けて、一つの行列式にする。
          - math: = \begin{vmatrix} \mathbf{I}_N & \mathbf{0} \\ \mathbf{B}^{\mathrm{T}} & \mathbf{I}_M \end{vmatrix} \begin{vmatrix} \mathbf{I}_N & -\mathbf{A} \\ \mathbf{0} & \mathbf{I}_M + \mathbf{B}^{\mathrm{T}} \mathbf{A} \end{vmatrix}
            by: C.12
            why: 今度は下三角と上三角の順に分ける。
          - math: = |\mathbf{I}_M + \mathbf{B}^{\mathrm{T}} \mathbf{A}|
            why: 対角ブロックの行列式を掛ける。
          - math: = |\mathbf{I}_M + \mathbf{A}^{\mathrm{T}} \mathbf{B}|
            why: 転置しても行列式は変わらない。
            tag: C.14

  - part: ベクトルの場合
    let:
      - N \in \mathbb{N}
      - \mathbf{a}, \mathbf{b} \in \mathbb{R}^{N}
    show:
      - '|\mathbf{I}_N + \mathbf{a} \mathbf{b}^{\mathrm{T}}| = 1 + \mathbf{a}^{\mathrm{T}} \mathbf{b}'
    body:
      - derive:
          - '|\mathbf{I}_N + \mathbf{a} \mathbf{b}^{\mathrm{T}}|'
          - math: = 1 + \mathbf{a}^{\mathrm{T}} \mathbf{b}
            by: C.14
            why: $M = 1$ の場合。$1 \times 1$ 行列の行列式はその成分。
            tag: C.15
      - text: $N \times N$ の行列式が、内積一つで求まる。式 (C.14) と式 (C.15) は、逆行列についての式 (C.6) や式 (C.7) と組にして使うことが多い。
