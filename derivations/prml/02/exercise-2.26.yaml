title: ウッドベリーの公式を掛けて確かめる
section: 2.3.3
exercise: 2.26
problem: $(\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D})^{-1}$ を $\mathbf{A}^{-1}$ で表すウッドベリーの公式を、両辺に $\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}$ を掛けて証明する。
let:
  - M, N \in \mathbb{N}
  - \mathbf{A} \in \mathbb{R}^{N \times N}
  - \mathbf{B} \in \mathbb{R}^{N \times M}
  - \mathbf{C} \in \mathbb{R}^{M \times M}
  - \mathbf{D} \in \mathbb{R}^{M \times N}
  - \det \mathbf{A} \ne 0
  - \det \mathbf{C} \ne 0
  - math: \det(\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B}) \ne 0
    note: 右辺に現れる逆行列がすべて存在する
show:
  - (\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D})^{-1} = \mathbf{A}^{-1} - \mathbf{A}^{-1}\mathbf{B} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{D}\mathbf{A}^{-1}
body:
  - text: 左辺に掛ければ単位行列になるので、右辺に掛けても単位行列になることを示せばよい。鍵は、真ん中の逆行列と打ち消し合う因子 $\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B}$ を、その左隣に作ることである。
  - derive:
      - (\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}) \mathbf{A}^{-1} \mathbf{B}
      - math: = \mathbf{B} + \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1}\mathbf{B}
        why: 展開して $\mathbf{A}\mathbf{A}^{-1} = \mathbf{I}$ を使う。
      - math: = \mathbf{B}\mathbf{C}\mathbf{C}^{-1} + \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1}\mathbf{B}
        why: 第 1 項にも $\mathbf{B}\mathbf{C}$ を作る。
      - math: = \mathbf{B}\mathbf{C} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})
        why: $\mathbf{B}\mathbf{C}$ を左にくくり出す。
        label: key
  - text: これを使って、公式の右辺に左から $\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}$ を掛ける。
  - derive:
      - (\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}) \left\{ \mathbf{A}^{-1} - \mathbf{A}^{-1}\mathbf{B} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{D}\mathbf{A}^{-1} \right\}
      - math: = \mathbf{I} + \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1} - (\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D}) \mathbf{A}^{-1}\mathbf{B} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{D}\mathbf{A}^{-1}
        why: 波括弧の二つの項に、それぞれ掛ける。
      - math: = \mathbf{I} + \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1} - \mathbf{B}\mathbf{C} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B}) (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{D}\mathbf{A}^{-1}
        by: key
      - math: = \mathbf{I} + \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1} - \mathbf{B}\mathbf{C}\mathbf{D}\mathbf{A}^{-1}
        why: 行列とその逆行列が打ち消し合う。
      - math: = \mathbf{I}
        label: identity
  - conclude: (\mathbf{A} + \mathbf{B}\mathbf{C}\mathbf{D})^{-1} = \mathbf{A}^{-1} - \mathbf{A}^{-1}\mathbf{B} (\mathbf{C}^{-1} + \mathbf{D}\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{D}\mathbf{A}^{-1}
    by: identity
    why: 正方行列に掛けて単位行列になる行列は、その逆行列である。
    tag: 2.289
  - text: 公式が示せた。$\mathbf{A}^{-1}$ がわかっていれば、$N \times N$ 行列の逆行列を求め直す代わりに、$M \times M$ 行列の逆行列だけで済む。付録の式 (C.7) は同じ公式で、ここでの $\mathbf{C}$ を $\mathbf{D}^{-1}$ と、$\mathbf{D}$ を $\mathbf{C}$ と書いている。
