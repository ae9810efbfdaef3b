title: 逆行列の中を行列が通り抜ける公式
problem: 逆行列の右にある行列を左へ移す二つの恒等式を導く。移すと、逆行列をとる行列の大きさが変わる。
body:
  - text: 方針はどちらも同じである。分数の等式で分母を払うのと同じ要領で、まず左右の逆行列を払った等式を作る。これは展開してくくり直すだけで示せる。そのあと、払った逆行列を掛け戻す。

  - part: 単位行列との和
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times M}
      - \mathbf{B} \in \mathbb{R}^{M \times N}
      - math: \det(\mathbf{I} + \mathbf{A}\mathbf{B}) \ne 0
        note: このとき $\mathbf{I} + \mathbf{B}\mathbf{A}$ も正則になる
    show:
      - (\mathbf{I} + \mathbf{A}\mathbf{B})^{-1} \mathbf{A} = \mathbf{A} (\mathbf{I} + \mathbf{B}\mathbf{A})^{-1}
    body:
      - text: $\mathbf{A} + \mathbf{A}\mathbf{B}\mathbf{A}$ からは、$\mathbf{A}$ を左にも右にもくくり出せる。
      - derive:
          - \mathbf{A} (\mathbf{I} + \mathbf{B}\mathbf{A})
          - = \mathbf{A} + \mathbf{A}\mathbf{B}\mathbf{A}
          - math: = (\mathbf{I} + \mathbf{A}\mathbf{B}) \mathbf{A}
            why: 今度は $\mathbf{A}$ を右にくくり出す。
            label: both-sides
      - derive:
          - (\mathbf{I} + \mathbf{A}\mathbf{B})^{-1} \mathbf{A}
          - math: = (\mathbf{I} + \mathbf{A}\mathbf{B})^{-1} \mathbf{A} (\mathbf{I} + \mathbf{B}\mathbf{A}) (\mathbf{I} + \mathbf{B}\mathbf{A})^{-1}
            why: 右から、単位行列に等しい積を掛ける。
          - math: = (\mathbf{I} + \mathbf{A}\mathbf{B})^{-1} (\mathbf{I} + \mathbf{A}\mathbf{B}) \mathbf{A} (\mathbf{I} + \mathbf{B}\mathbf{A})^{-1}
            by: both-sides
          - math: = \mathbf{A} (\mathbf{I} + \mathbf{B}\mathbf{A})^{-1}
            why: 先頭の二つが打ち消し合う。
            tag: C.6
      - text: 左辺は $N \times N$ 行列の、右辺は $M \times M$ 行列の逆行列である。小さいほうを選んで計算できる。

  - part: 一般の形
    let:
      - M, N \in \mathbb{N}
      - \mathbf{P} \in \mathbb{R}^{N \times N}
      - \mathbf{R} \in \mathbb{R}^{M \times M}
      - \mathbf{B} \in \mathbb{R}^{M \times N}
      - \det \mathbf{P} \ne 0
      - \det \mathbf{R} \ne 0
      - math: \det(\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R}) \ne 0
        note: $\mathbf{P}$ と $\mathbf{R}$ が正定値なら、三つの条件はすべて満たされる
    show:
      - (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B})^{-1} \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} = \mathbf{P} \mathbf{B}^{\mathrm{T}} (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R})^{-1}
    body:
      - derive:
          - \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R})
          - math: = \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{B}^{\mathrm{T}}
            why: 展開して $\mathbf{R}^{-1} \mathbf{R} = \mathbf{I}$ を使う。
          - math: = \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{P}^{-1} \mathbf{P} \mathbf{B}^{\mathrm{T}}
            why: 第 2 項にも $\mathbf{P} \mathbf{B}^{\mathrm{T}}$ を作る。
          - math: = (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B}) \mathbf{P} \mathbf{B}^{\mathrm{T}}
            why: $\mathbf{P} \mathbf{B}^{\mathrm{T}}$ を右にくくり出す。
            label: general
      - derive:
          - (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B})^{-1} \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1}
          - math: = (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B})^{-1} \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R}) (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R})^{-1}
            why: 右から、単位行列に等しい積を掛ける。
          - math: = (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B})^{-1} (\mathbf{P}^{-1} + \mathbf{B}^{\mathrm{T}} \mathbf{R}^{-1} \mathbf{B}) \mathbf{P} \mathbf{B}^{\mathrm{T}} (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R})^{-1}
            by: general
          - math: = \mathbf{P} \mathbf{B}^{\mathrm{T}} (\mathbf{B} \mathbf{P} \mathbf{B}^{\mathrm{T}} + \mathbf{R})^{-1}
            why: 先頭の二つが打ち消し合う。
            tag: C.5
      - text: $N$ 次元の変数を $M$ 次元の観測から推定するときに現れる形である。$M$ が $N$ よりずっと小さければ、右辺のほうが計算量がはるかに少ない。
