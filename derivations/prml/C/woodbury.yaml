title: ウッドベリーの恒等式
problem: 逆行列がわかっている行列 $\mathbf{A}$ に $\mathbf{B} \mathbf{D}^{-1} \mathbf{C}$ を足したとき、和の逆行列を $\mathbf{A}^{-1}$ の修正として表す。
body:
  - part: 連立方程式を解いて導く
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - \mathbf{B} \in \mathbb{R}^{N \times M}
      - \mathbf{C} \in \mathbb{R}^{M \times N}
      - \mathbf{D} \in \mathbb{R}^{M \times M}
      - \det \mathbf{A} \ne 0
      - \det \mathbf{D} \ne 0
      - math: \det(\mathbf{D} + \mathbf{C} \mathbf{A}^{-1} \mathbf{B}) \ne 0
        note: このとき $\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C}$ も正則になる
    show:
      - (\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C})^{-1} = \mathbf{A}^{-1} - \mathbf{A}^{-1} \mathbf{B} (\mathbf{D} + \mathbf{C} \mathbf{A}^{-1} \mathbf{B})^{-1} \mathbf{C} \mathbf{A}^{-1}
    body:
      - text: 答えを知っていれば、掛けて確かめるだけで済む（演習 2.26）。ここでは答えを知らないものとして導く。求める逆行列を $\mathbf{X}$ とし、$(\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C}) \mathbf{X} = \mathbf{I}$ を解く。途中に現れる $M$ 行の行列にも名前を付けておく。
      - define: \mathbf{X} = (\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C})^{-1}
      - define: \mathbf{Y} = \mathbf{D}^{-1} \mathbf{C} \mathbf{X}
        label: small
      - derive:
          - math: (\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C}) \mathbf{X} = \mathbf{I}
            by: let
            why: 逆行列の定義。
          - math: \Leftrightarrow \mathbf{A} \mathbf{X} + \mathbf{B} \mathbf{Y} = \mathbf{I}
            by: small
          - math: \Leftrightarrow \mathbf{X} = \mathbf{A}^{-1} - \mathbf{A}^{-1} \mathbf{B} \mathbf{Y}
            why: $\mathbf{B}\mathbf{Y}$ を移項し、左から $\mathbf{A}^{-1}$ を掛ける。
            label: large
      - text: あとは $\mathbf{Y}$ がわかればよい。いまの式を $\mathbf{Y}$ の定義に戻すと、$\mathbf{Y}$ だけの方程式になる。
      - derive:
          - math: \mathbf{D} \mathbf{Y} = \mathbf{C} \mathbf{X}
            by: small
            why: 定義に左から $\mathbf{D}$ を掛ける。
          - math: = \mathbf{C} \mathbf{A}^{-1} - \mathbf{C} \mathbf{A}^{-1} \mathbf{B} \mathbf{Y}
            by: large
          - math: \Leftrightarrow (\mathbf{D} + \mathbf{C} \mathbf{A}^{-1} \mathbf{B}) \mathbf{Y} = \mathbf{C} \mathbf{A}^{-1}
            why: $\mathbf{Y}$ を含む項を左辺に集める。
          - math: \Leftrightarrow \mathbf{Y} = (\mathbf{D} + \mathbf{C} \mathbf{A}^{-1} \mathbf{B})^{-1} \mathbf{C} \mathbf{A}^{-1}
            label: solved
      - derive:
          - (\mathbf{A} + \mathbf{B} \mathbf{D}^{-1} \mathbf{C})^{-1}
          - math: = \mathbf{A}^{-1} - \mathbf{A}^{-1} \mathbf{B} \mathbf{Y}
            by: large
          - math: = \mathbf{A}^{-1} - \mathbf{A}^{-1} \mathbf{B} (\mathbf{D} + \mathbf{C} \mathbf{A}^{-1} \mathbf{B})^{-1} \mathbf{C} \mathbf{A}^{-1}
            by: solved
            tag: C.7
      - text: 右辺で新しく必要になるのは $M \times M$ 行列の逆行列だけである。$\mathbf{A}$ が大きな対角行列で $M$ が小さいときに、特に役に立つ。

  - part: ベクトル一組だけの修正
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - \mathbf{b}, \mathbf{c} \in \mathbb{R}^{N}
      - \det \mathbf{A} \ne 0
      - 1 + \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{b} \ne 0
    show:
      - (\mathbf{A} + \mathbf{b} \mathbf{c}^{\mathrm{T}})^{-1} = \mathbf{A}^{-1} - \frac{\mathbf{A}^{-1} \mathbf{b} \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1}}{1 + \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{b}}
    body:
      - text: $M = 1$、$\mathbf{D} = 1$ とすると、真ん中の逆行列はただの逆数になる。
      - derive:
          - (\mathbf{A} + \mathbf{b} \mathbf{c}^{\mathrm{T}})^{-1}
          - math: = \mathbf{A}^{-1} - \mathbf{A}^{-1} \mathbf{b} (1 + \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{b})^{-1} \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1}
            why: 式 (C.7) で $\mathbf{B} = \mathbf{b}$、$\mathbf{C} = \mathbf{c}^{\mathrm{T}}$ とする。
          - math: = \mathbf{A}^{-1} - \frac{\mathbf{A}^{-1} \mathbf{b} \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1}}{1 + \mathbf{c}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{b}}
            why: スカラーは積の外へ出せる。
      - text: シャーマン–モリソンの公式と呼ばれる。データを一つ加えるたびに逆行列を更新する、という使い方ができる。
