title: 対称行列の逆行列は対称である
section: 2.3
exercise: 2.22
problem: 正則な対称行列の逆行列が、やはり対称であることを示す。
uses: [C.1, C.2]
let:
  - D \in \mathbb{N}
  - math: \mathbf{A} \in \mathbb{S}^{D}
    note: 対称行列
  - \det \mathbf{A} \ne 0
show:
  - (\mathbf{A}^{-1})^{\mathrm{T}} = \mathbf{A}^{-1}
body:
  - text: $(\mathbf{A}^{-1})^{\mathrm{T}}$ も $\mathbf{A}$ の逆行列の役目を果たすことを見ればよい。$\mathbf{A}\mathbf{A}^{-1} = \mathbf{I}$ を掛けておき、前の二つの因子を先に計算する。
  - derive:
      - (\mathbf{A}^{-1})^{\mathrm{T}}
      - math: = (\mathbf{A}^{-1})^{\mathrm{T}} \mathbf{A} \mathbf{A}^{-1}
        by: C.2
      - math: = (\mathbf{A}^{-1})^{\mathrm{T}} \mathbf{A}^{\mathrm{T}} \mathbf{A}^{-1}
        why: $\mathbf{A}$ は対称である。
      - math: = (\mathbf{A} \mathbf{A}^{-1})^{\mathrm{T}} \mathbf{A}^{-1}
        by: C.1
        why: 二つの転置を一つにまとめると、順序が逆になる。
      - math: = \mathbf{A}^{-1}
        by: C.2
        why: 単位行列は、転置しても単位行列。
  - text: 転置しても変わらないので、$\mathbf{A}^{-1}$ は対称である。共分散行列と精度行列は、一方が対称なら他方も対称になる。
