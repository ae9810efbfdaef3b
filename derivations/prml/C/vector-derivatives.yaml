title: ベクトルの微分と、行列の積・逆行列の微分
problem: ベクトルや行列の微分の約束を決め、内積、行列の積、逆行列の微分公式を導く。
body:
  - part: 微分の約束
    let:
      - M, N \in \mathbb{N}
      - i \in \{1, \dots, M\}
    body:
      - text: ベクトルや行列の微分は、成分ごとの微分を並べたものにすぎない。決めておくのは並べ方だけである。
      - part: ベクトルをスカラーで微分する
        let:
          - x \in \mathbb{R}
          - \mathbf{a} \colon \mathbb{R} \to \mathbb{R}^{M}
        body:
          - derive:
              - \left(\frac{\partial \mathbf{a}(x)}{\partial x}\right)_i
              - math: = \frac{\partial (\mathbf{a}(x))_i}{\partial x}
                why: 各成分を微分する。行列でも同じ。
                tag: C.16
      - part: スカラーをベクトルで微分する
        let:
          - \mathbf{a} \in \mathbb{R}^{M}
          - x \colon \mathbb{R}^{M} \to \mathbb{R}
        body:
          - derive:
              - \left(\frac{\partial x(\mathbf{a})}{\partial \mathbf{a}}\right)_i
              - math: = \frac{\partial x(\mathbf{a})}{\partial a_i}
                why: 結果は $\mathbf{a}$ と同じ形の列ベクトル（勾配）。
                tag: C.17
      - part: ベクトルをベクトルで微分する
        let:
          - j \in \{1, \dots, N\}
          - \mathbf{b} \in \mathbb{R}^{N}
          - \mathbf{a} \colon \mathbb{R}^{N} \to \mathbb{R}^{M}
        body:
          - derive:
              - \left(\frac{\partial \mathbf{a}(\mathbf{b})}{\partial \mathbf{b}}\right)_{ij}
              - math: = \frac{\partial (\mathbf{a}(\mathbf{b}))_i}{\partial b_j}
                why: 行が $\mathbf{a}$ に、列が $\mathbf{b}$ に対応する（ヤコビ行列）。
                tag: C.18

  - part: 内積の微分
    let:
      - N \in \mathbb{N}
      - \mathbf{a}, \mathbf{x} \in \mathbb{R}^{N}
      - i \in \{1, \dots, N\}
    body:
      - derive:
          - \frac{\partial}{\partial x_i} (\mathbf{x}^{\mathrm{T}} \mathbf{a})
          - math: = \frac{\partial}{\partial x_i} \sum_{k=1}^{N} x_k a_k
            why: 内積を成分で書く。
          - math: = a_i
            why: $x_i$ を含むのは $k = i$ の項だけ。
            label: inner
      - conclude: \frac{\partial}{\partial \mathbf{x}} (\mathbf{x}^{\mathrm{T}} \mathbf{a}) = \frac{\partial}{\partial \mathbf{x}} (\mathbf{a}^{\mathrm{T}} \mathbf{x}) = \mathbf{a}
        by: inner
        why: 成分を並べる。内積は順序によらない。
        tag: C.19

  - part: 積の微分
    let:
      - L, M, N \in \mathbb{N}
      - x \in \mathbb{R}
      - \mathbf{A} \colon \mathbb{R} \to \mathbb{R}^{L \times M}
      - \mathbf{B} \colon \mathbb{R} \to \mathbb{R}^{M \times N}
      - i \in \{1, \dots, L\}
      - j \in \{1, \dots, N\}
    body:
      - text: 成分で書けば、スカラーの積の微分に帰着する。
      - derive:
          - \frac{\partial}{\partial x} (\mathbf{A}(x) \mathbf{B}(x))_{ij}
          - = \frac{\partial}{\partial x} \sum_{k=1}^{M} (\mathbf{A}(x))_{ik} (\mathbf{B}(x))_{kj}
          - math: = \sum_{k=1}^{M} \left\{ \frac{\partial (\mathbf{A}(x))_{ik}}{\partial x} (\mathbf{B}(x))_{kj} + (\mathbf{A}(x))_{ik} \frac{\partial (\mathbf{B}(x))_{kj}}{\partial x} \right\}
            why: 項ごとに積の微分法を使う。
          - math: = \left( \frac{\partial \mathbf{A}(x)}{\partial x} \mathbf{B}(x) + \mathbf{A}(x) \frac{\partial \mathbf{B}(x)}{\partial x} \right)_{ij}
            label: product-entries
      - conclude: \frac{\partial}{\partial x} (\mathbf{A}(x) \mathbf{B}(x)) = \frac{\partial \mathbf{A}(x)}{\partial x} \mathbf{B}(x) + \mathbf{A}(x) \frac{\partial \mathbf{B}(x)}{\partial x}
        by: product-entries
        tag: C.20
      - text: スカラーの場合と違って、因子の順序は変えられない。なお、本の式 (C.20) は微分する変数が太字の $\mathbf{x}$ になっている刷があるが、正しくはスカラーの $x$ である。

  - part: 逆行列の微分
    let:
      - N \in \mathbb{N}
      - x \in \mathbb{R}
      - \mathbf{A} \colon \mathbb{R} \to \mathbb{R}^{N \times N}
      - \det \mathbf{A}(x) \ne 0
    show:
      - \frac{\partial}{\partial x} \left(\mathbf{A}(x)^{-1}\right) = -\mathbf{A}(x)^{-1} \frac{\partial \mathbf{A}(x)}{\partial x} \mathbf{A}(x)^{-1}
    body:
      - text: $\mathbf{A}^{-1} \mathbf{A}$ は $x$ によらず単位行列なので、その微分は $\mathbf{0}$ である。これを積の微分で書き直す。
      - derive:
          - math: \frac{\partial}{\partial x} \left(\mathbf{A}(x)^{-1} \mathbf{A}(x)\right) = \mathbf{0}
            by: let
          - math: \Leftrightarrow \frac{\partial \mathbf{A}(x)^{-1}}{\partial x} \mathbf{A}(x) + \mathbf{A}(x)^{-1} \frac{\partial \mathbf{A}(x)}{\partial x} = \mathbf{0}
            why: 積の微分 (C.20)。
          - math: \Leftrightarrow \frac{\partial}{\partial x} \left(\mathbf{A}(x)^{-1}\right) = -\mathbf{A}(x)^{-1} \frac{\partial \mathbf{A}(x)}{\partial x} \mathbf{A}(x)^{-1}
            why: 第 2 項を移項し、右から $\mathbf{A}^{-1}$ を掛ける。
            tag: C.21
      - text: スカラーの公式 $(1/a)' = -a'/a^2$ の行列版である。分母の $a^2$ が、左右一つずつの $\mathbf{A}^{-1}$ に分かれる。
