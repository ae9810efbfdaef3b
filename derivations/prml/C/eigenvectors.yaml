title: 固有方程式と、対称行列の固有ベクトル
problem: 固有値が特性方程式の解であることと、対称行列の異なる固有値に属する固有ベクトルが直交することを導く。
body:
  - part: 特性方程式
    let:
      - M \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{M \times M}
      - math: \mathbf{u} \in \mathbb{R}^{M}
        note: 固有ベクトル
      - \mathbf{u} \ne \mathbf{0}
      - math: \lambda \in \mathbb{R}
        note: 固有値
    body:
      - text: $\mathbf{A}$ を掛けても $\lambda$ 倍されるだけの、$\mathbf{0}$ でないベクトルを固有ベクトルという。
      - derive:
          - \mathbf{A} \mathbf{u} = \lambda \mathbf{u}
          - math: \Leftrightarrow (\mathbf{A} - \lambda \mathbf{I}) \mathbf{u} = \mathbf{0}
            why: 移項して $\mathbf{u}$ をくくり出す。
          - math: \Rightarrow |\mathbf{A} - \lambda \mathbf{I}| = 0
            why: 正則なら、逆行列を掛けて $\mathbf{u} = \mathbf{0}$ となってしまう。
            tag: C.30
      - text: 左辺は $\lambda$ の $M$ 次式なので、複素数の範囲では、重複を込めて $M$ 個の解がある。$\mathbf{A}$ が実対称行列なら、解はすべて実数である（演習 2.18）。

  - part: 対称行列の固有ベクトルは直交する
    let:
      - M \in \mathbb{N}
      - \mathbf{A} \in \mathbb{S}^{M}
      - \mathbf{u}_k \in \mathbb{R}^{M} \quad (k = 1, \dots, M)
      - \lambda_k \in \mathbb{R} \quad (k = 1, \dots, M)
      - i, j \in \{1, \dots, M\}
    body:
      - assume: \mathbf{A} \mathbf{u}_k = \lambda_k \mathbf{u}_k \quad (k = 1, \dots, M)
        label: eigen
      - text: $\mathbf{A}$ を二本の固有ベクトルで挟んだ数を、二通りに計算する。
      - derive:
          - \mathbf{u}_j^{\mathrm{T}} \mathbf{A} \mathbf{u}_i
          - math: = \lambda_i \mathbf{u}_j^{\mathrm{T}} \mathbf{u}_i
            by: eigen
            tag: C.34
      - derive:
          - \mathbf{u}_i^{\mathrm{T}} \mathbf{A} \mathbf{u}_j
          - math: = \lambda_j \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j
            by: eigen
            why: $i$ と $j$ の役割を入れ替えた。
            tag: C.35
      - derive:
          - (\lambda_i - \lambda_j) \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j
          - math: = \lambda_i \mathbf{u}_j^{\mathrm{T}} \mathbf{u}_i - \lambda_j \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j
            why: 内積は順序によらない。
          - math: = \mathbf{u}_j^{\mathrm{T}} \mathbf{A} \mathbf{u}_i - \mathbf{u}_i^{\mathrm{T}} \mathbf{A} \mathbf{u}_j
            by: [C.34, C.35]
          - math: = 0
            why: 第 1 項を転置すると、$\mathbf{A}^{\mathrm{T}} = \mathbf{A}$ より第 2 項になる。
            tag: C.36
      - text: $\lambda_i \ne \lambda_j$ なら $\mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = 0$ である。固有値が重なるときも直交するように選び直せるので（演習 2.18）、対称行列には正規直交な固有ベクトルが $M$ 本とれる。

  - part: 成分が正でも、固有値は正とは限らない
    let:
      - \lambda \in \mathbb{R}
    body:
      - text: $\mathbf{0}$ でないどの $\mathbf{w}$ についても $\mathbf{w}^{\mathrm{T}} \mathbf{A} \mathbf{w} > 0$ となる行列を正定値という。対称行列では、固有値がすべて正であることと同じである（演習 2.20）。成分がすべて正であることとは違う。本が例に挙げている行列 (C.49) の固有値を求めてみる。
      - derive:
          - \left| \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} - \lambda \mathbf{I} \right| = 0
          - math: \Leftrightarrow (1 - \lambda)(4 - \lambda) - 6 = 0
            why: $2 \times 2$ の行列式 (C.11)。
          - \Leftrightarrow \lambda^2 - 5\lambda - 2 = 0
          - math: \Leftrightarrow \lambda = \frac{5 \pm \sqrt{33}}{2}
            why: 二次方程式の解の公式。
      - text: 固有値はおよそ $5.37$ と $-0.37$ で、一方は負である。その固有ベクトルを $\mathbf{w}$ にとれば $\mathbf{w}^{\mathrm{T}} \mathbf{A} \mathbf{w} < 0$ となるから、この行列は、成分がすべて正でも正定値ではない。
