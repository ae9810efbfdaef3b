title: 積の転置と積の逆行列
problem: 転置も逆行列も、積に施すと因子の順序が逆になる。このことと、転置と逆行列が入れ替えられることを確かめる。
body:
  - part: 積の転置
    let:
      - L, M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{L \times M}
      - \mathbf{B} \in \mathbb{R}^{M \times N}
      - i \in \{1, \dots, N\}
      - j \in \{1, \dots, L\}
    show:
      - (\mathbf{A}\mathbf{B})^{\mathrm{T}} = \mathbf{B}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}}
    body:
      - text: 二つの行列が等しいとは、対応する成分がすべて等しいことである。両辺の $(i, j)$ 成分を比べる。
      - derive:
          - \left((\mathbf{A}\mathbf{B})^{\mathrm{T}}\right)_{ij}
          - math: = (\mathbf{A}\mathbf{B})_{ji}
            why: 転置は行と列の番号を入れ替える。
          - math: = \sum_{k=1}^{M} A_{jk} B_{ki}
            why: 行列の積の定義。
          - math: = \sum_{k=1}^{M} (\mathbf{B}^{\mathrm{T}})_{ik} (\mathbf{A}^{\mathrm{T}})_{kj}
            why: 成分はただの数なので、掛ける順序を変えてよい。
          - math: = (\mathbf{B}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}})_{ij}
            why: 内側の添字 $k$ についての和は、行列の積である。
            label: entries
      - conclude: (\mathbf{A}\mathbf{B})^{\mathrm{T}} = \mathbf{B}^{\mathrm{T}} \mathbf{A}^{\mathrm{T}}
        by: entries
        why: どの $i, j$ でも成分が一致した。
        tag: C.1

  - part: 逆行列
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - math: \det \mathbf{A} \ne 0
        note: $\mathbf{A}$ は正則
    body:
      - text: 逆行列 $\mathbf{A}^{-1}$ とは、左右どちらから $\mathbf{A}$ に掛けても単位行列になる行列である。
      - conclude: \mathbf{A} \mathbf{A}^{-1} = \mathbf{A}^{-1} \mathbf{A} = \mathbf{I}
        why: 逆行列の定義。
        tag: C.2
      - text: 正方行列では、片側から掛けて $\mathbf{I}$ になれば、反対側から掛けても $\mathbf{I}$ になる。そこで、逆行列の公式を示すには、候補を片側から掛けてみればよい。

  - part: 積の逆行列
    let:
      - N \in \mathbb{N}
      - \mathbf{A}, \mathbf{B} \in \mathbb{R}^{N \times N}
      - \det \mathbf{A} \ne 0
      - \det \mathbf{B} \ne 0
    show:
      - (\mathbf{A}\mathbf{B})^{-1} = \mathbf{B}^{-1} \mathbf{A}^{-1}
    body:
      - text: 候補 $\mathbf{B}^{-1} \mathbf{A}^{-1}$ を右から掛けると、内側から順に打ち消し合う。
      - derive:
          - (\mathbf{A}\mathbf{B}) (\mathbf{B}^{-1} \mathbf{A}^{-1})
          - math: = \mathbf{A} (\mathbf{B} \mathbf{B}^{-1}) \mathbf{A}^{-1}
            why: 結合法則で、内側の二つを先に掛ける。
          - math: = \mathbf{A} \mathbf{A}^{-1}
            by: C.2
          - math: = \mathbf{I}
            by: C.2
            label: product
      - conclude: (\mathbf{A}\mathbf{B})^{-1} = \mathbf{B}^{-1} \mathbf{A}^{-1}
        by: product
        why: 掛けて $\mathbf{I}$ になる行列が逆行列である。
        tag: C.3
      - text: この公式は $\mathbf{A}$ と $\mathbf{B}$ がともに正方で正則なときのものである。長方形の行列の積 $\mathbf{A}\mathbf{B}$ が正則でも、因子ごとの逆行列には分けられない。

  - part: 転置の逆行列
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - \det \mathbf{A} \ne 0
    show:
      - (\mathbf{A}^{\mathrm{T}})^{-1} = (\mathbf{A}^{-1})^{\mathrm{T}}
    body:
      - text: 今度は $(\mathbf{A}^{-1})^{\mathrm{T}}$ を $\mathbf{A}^{\mathrm{T}}$ に掛けてみる。
      - derive:
          - \mathbf{A}^{\mathrm{T}} (\mathbf{A}^{-1})^{\mathrm{T}}
          - math: = (\mathbf{A}^{-1} \mathbf{A})^{\mathrm{T}}
            by: C.1
            why: 二つの転置を一つにまとめると、順序が逆になる。
          - math: = \mathbf{I}^{\mathrm{T}}
            by: C.2
          - math: = \mathbf{I}
            label: transposed
      - conclude: (\mathbf{A}^{\mathrm{T}})^{-1} = (\mathbf{A}^{-1})^{\mathrm{T}}
        by: transposed
        why: 掛けて $\mathbf{I}$ になる行列が逆行列である。
        tag: C.4
      - text: 転置と逆行列は、どちらを先にとっても同じ行列になる。
