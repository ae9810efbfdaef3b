title: トレースの巡回性
problem: トレース $\operatorname{Tr}(\mathbf{A})$ は、正方行列の対角成分の和である。積のトレースが、因子を巡回させても変わらないことを示す。
body:
  - part: 二つの積
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times M}
      - \mathbf{B} \in \mathbb{R}^{M \times N}
    show:
      - \operatorname{Tr}(\mathbf{A}\mathbf{B}) = \operatorname{Tr}(\mathbf{B}\mathbf{A})
    body:
      - text: 成分で書くと二重和になる。どちらの和を先にとるかが、二つの積の違いである。
      - derive:
          - \operatorname{Tr}(\mathbf{A}\mathbf{B})
          - math: = \sum_{i=1}^{N} (\mathbf{A}\mathbf{B})_{ii}
            why: トレースの定義。
          - math: = \sum_{i=1}^{N} \sum_{j=1}^{M} A_{ij} B_{ji}
            why: 行列の積の定義。
          - math: = \sum_{j=1}^{M} \sum_{i=1}^{N} B_{ji} A_{ij}
            why: 有限和なので、和の順序を入れ替えられる。
          - = \sum_{j=1}^{M} (\mathbf{B}\mathbf{A})_{jj}
          - math: = \operatorname{Tr}(\mathbf{B}\mathbf{A})
            tag: C.8
      - text: $\mathbf{A}\mathbf{B}$ と $\mathbf{B}\mathbf{A}$ は大きさが違っていてもよい。

  - part: 三つの積
    let:
      - L, M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{L \times M}
      - \mathbf{B} \in \mathbb{R}^{M \times N}
      - \mathbf{C} \in \mathbb{R}^{N \times L}
    body:
      - text: 隣り合う二つを一つの行列とみなせば、式 (C.8) がそのまま使える。
      - derive:
          - \operatorname{Tr}(\mathbf{A}\mathbf{B}\mathbf{C})
          - math: = \operatorname{Tr}(\mathbf{C}\mathbf{A}\mathbf{B})
            by: C.8
            why: $\mathbf{A}\mathbf{B}$ と $\mathbf{C}$ を入れ替える。
            label: once
          - math: = \operatorname{Tr}(\mathbf{B}\mathbf{C}\mathbf{A})
            by: C.8
            why: $\mathbf{C}\mathbf{A}$ と $\mathbf{B}$ を入れ替える。
            label: twice
      - conclude: \operatorname{Tr}(\mathbf{A}\mathbf{B}\mathbf{C}) = \operatorname{Tr}(\mathbf{C}\mathbf{A}\mathbf{B}) = \operatorname{Tr}(\mathbf{B}\mathbf{C}\mathbf{A})
        by: [once, twice]
        tag: C.9
      - text: 許されるのは、端の因子を反対の端へ回すことだけである。$\operatorname{Tr}(\mathbf{A}\mathbf{B}\mathbf{C})$ と $\operatorname{Tr}(\mathbf{B}\mathbf{A}\mathbf{C})$ は一般には等しくない。

  - part: 二次形式をトレースで書く
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - \mathbf{x} \in \mathbb{R}^{N}
    show:
      - \mathbf{x}^{\mathrm{T}} \mathbf{A} \mathbf{x} = \operatorname{Tr}(\mathbf{A} \mathbf{x} \mathbf{x}^{\mathrm{T}})
    body:
      - text: ガウス分布の計算で繰り返し使う応用を挙げておく。
      - derive:
          - \mathbf{x}^{\mathrm{T}} \mathbf{A} \mathbf{x}
          - math: = \operatorname{Tr}(\mathbf{x}^{\mathrm{T}} \mathbf{A} \mathbf{x})
            why: スカラーは $1 \times 1$ 行列で、そのトレースは自分自身。
          - math: = \operatorname{Tr}(\mathbf{A} \mathbf{x} \mathbf{x}^{\mathrm{T}})
            by: C.8
            why: 先頭の $\mathbf{x}^{\mathrm{T}}$ を末尾へ回す。
      - text: 両側に分かれていた $\mathbf{x}$ が $\mathbf{x}\mathbf{x}^{\mathrm{T}}$ にまとまった。$\mathbf{x}$ についての和や期待値を、$\mathbf{A}$ と切り離して計算できる。
