title: オイラーの公式から三角関数の公式を導く
section: 2.3.8
exercise: 2.51
problem: オイラーの公式 $\exp(iA) = \cos A + i \sin A$ と指数法則から、式 (2.177)、(2.178)、(2.183) を導く。
let:
  - A, B \in \mathbb{R}
show:
  - \cos^2 A + \sin^2 A = 1
  - \cos(A-B) = \cos A \cos B + \sin A \sin B
  - \sin(A-B) = \sin A \cos B - \cos A \sin B
body:
  - text: |
      このサイトの検証は実数で行うので、複素数 $u + iv$ を行列 $u\mathbf{I} + v\mathbf{J}$ で表す。
      次の $\mathbf{J}$ は二乗すると $-\mathbf{I}$ になり、虚数単位 $i$ とまったく同じ計算規則に従う。実部は $(1,1)$ 成分、虚部は $(2,1)$ 成分である。
  - define: \mathbf{J} = \begin{pmatrix} 0 & -1 \\ 1 & 0 \end{pmatrix}
  - conclude: \mathbf{J}^2 = -\mathbf{I}
    label: unit
  - text: オイラーの公式の $\exp(iA)$ にあたるのが $\mathbf{R}(A)$ である。指数法則 $\exp(i(A-B)) = \exp(iA) \exp(-iB)$ は、その次の式になる。この演習では、指数法則を既知のものとして出発点にする。
  - define: \mathbf{R}(A) = \cos(A) \mathbf{I} + \sin(A) \mathbf{J}
    label: euler
  - conclude: \mathbf{R}(A-B) = \mathbf{R}(A) \mathbf{R}(-B)
    label: law
  - derive:
      - \mathbf{R}(A-B)
      - math: = \{ \cos(A) \mathbf{I} + \sin(A) \mathbf{J} \} \{ \cos(B) \mathbf{I} - \sin(B) \mathbf{J} \}
        by: [law, euler]
        why: $\cos$ は偶関数、$\sin$ は奇関数。
      - math: = (\cos A \cos B + \sin A \sin B) \mathbf{I} + (\sin A \cos B - \cos A \sin B) \mathbf{J}
        by: unit
        why: 展開して、$i^2 = -1$ を使う。
        label: product
  - heading: 実部と虚部を比べる
  - derive:
      - \cos(A-B)
      - math: = (\mathbf{R}(A-B))_{11}
        why: $\exp(i(A-B))$ の実部。
      - math: = \cos A \cos B + \sin A \sin B
        by: product
        tag: 2.178
  - derive:
      - \sin(A-B)
      - math: = (\mathbf{R}(A-B))_{21}
        why: $\exp(i(A-B))$ の虚部。
      - math: = \sin A \cos B - \cos A \sin B
        by: product
        tag: 2.183
  - text: $B = A$ とおけば、$\exp(iA) \exp(-iA) = 1$ の実部として残りの公式が出る。
  - derive:
      - \cos^2 A + \sin^2 A
      - math: = \cos(A-A)
        by: 2.178
      - math: = 1
        tag: 2.177
  - text: 三つの公式はどれも、指数法則を実部と虚部に分けて書いたものである。
