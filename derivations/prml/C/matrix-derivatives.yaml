title: トレースと対数行列式の微分
problem: トレースと対数行列式を、行列で微分する公式を導く。共分散行列の最尤推定などで使う。
uses: [C.8, C.12, C.15]
body:
  - text: スカラー $f$ を行列 $\mathbf{A}$ で微分した $\partial f / \partial \mathbf{A}$ は、$(i, j)$ 成分が $\partial f / \partial A_{ij}$ である行列である。どの公式でも、$\mathbf{A}$ の成分は互いに独立に動かせるものとする。

  - part: 積のトレース
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{M \times N}
      - \mathbf{B} \in \mathbb{R}^{N \times M}
      - i \in \{1, \dots, M\}
      - j \in \{1, \dots, N\}
    body:
      - derive:
          - \frac{\partial}{\partial A_{ij}} \operatorname{Tr}(\mathbf{A}\mathbf{B})
          - math: = \frac{\partial}{\partial A_{ij}} \sum_{k=1}^{M} \sum_{l=1}^{N} A_{kl} B_{lk}
            why: トレースを成分で書く。
          - math: = B_{ji}
            why: $A_{ij}$ を含むのは $k = i$、$l = j$ の項だけ。
            tag: C.23
      - conclude: \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A}\mathbf{B}) = \mathbf{B}^{\mathrm{T}}
        by: C.23
        why: $(i, j)$ 成分が $B_{ji}$ である行列は $\mathbf{B}^{\mathrm{T}}$。
        tag: C.24

  - part: 転置を含む場合
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A}, \mathbf{B} \in \mathbb{R}^{M \times N}
    body:
      - derive:
          - \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A}^{\mathrm{T}} \mathbf{B})
          - math: = \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{B}^{\mathrm{T}} \mathbf{A})
            why: 転置しても対角成分は変わらない。
          - math: = \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A} \mathbf{B}^{\mathrm{T}})
            by: C.8
          - math: = \mathbf{B}
            by: C.24
            tag: C.25

  - part: トレースそのもの
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
    body:
      - derive:
          - \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A})
          - = \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A} \mathbf{I})
          - math: = \mathbf{I}
            by: C.24
            why: $\mathbf{B} = \mathbf{I}$ の場合である。
            tag: C.26

  - part: 二次の場合
    let:
      - M, N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{M \times N}
      - \mathbf{B} \in \mathbb{R}^{N \times N}
      - i \in \{1, \dots, M\}
      - j \in \{1, \dots, N\}
    body:
      - text: $\mathbf{A}$ が二か所に現れるので、積の微分で項が二つできる。
      - derive:
          - \frac{\partial}{\partial A_{ij}} \operatorname{Tr}(\mathbf{A}\mathbf{B}\mathbf{A}^{\mathrm{T}})
          - math: = \frac{\partial}{\partial A_{ij}} \sum_{k=1}^{M} \sum_{l=1}^{N} \sum_{m=1}^{N} A_{kl} B_{lm} A_{km}
            why: トレースを成分で書く。
          - math: = \sum_{m=1}^{N} B_{jm} A_{im} + \sum_{l=1}^{N} A_{il} B_{lj}
            why: 前の $A_{kl}$ を微分した項と、後ろの $A_{km}$ を微分した項。
          - math: = (\mathbf{A}\mathbf{B}^{\mathrm{T}})_{ij} + (\mathbf{A}\mathbf{B})_{ij}
            label: quadratic
      - conclude: \frac{\partial}{\partial \mathbf{A}} \operatorname{Tr}(\mathbf{A}\mathbf{B}\mathbf{A}^{\mathrm{T}}) = \mathbf{A} (\mathbf{B} + \mathbf{B}^{\mathrm{T}})
        by: quadratic
        tag: C.27

  - part: 対数行列式を行列で微分する
    let:
      - N \in \mathbb{N}
      - \mathbf{A} \in \mathbb{R}^{N \times N}
      - math: \det \mathbf{A} > 0
        note: 対数がとれるための条件。正定値なら満たされる
      - i, j \in \{1, \dots, N\}
      - \mathbf{a}, \mathbf{b} \in \mathbb{R}^{N}
      - t \in \mathbb{R}
    show:
      - \frac{\partial}{\partial \mathbf{A}} \ln |\mathbf{A}| = (\mathbf{A}^{-1})^{\mathrm{T}}
    body:
      - text: 成分 $A_{ij}$ だけを $t$ 増やすことは、第 $i$ 単位ベクトル $\mathbf{a}$ と第 $j$ 単位ベクトル $\mathbf{b}$ を使って $t \mathbf{a} \mathbf{b}^{\mathrm{T}}$ を足すことである。この形の変化なら、行列式は正確に計算できる。
      - derive:
          - '|\mathbf{A} + t \mathbf{a} \mathbf{b}^{\mathrm{T}}|'
          - math: = \left|\mathbf{A}\right| \left|\mathbf{I} + t \mathbf{A}^{-1} \mathbf{a} \mathbf{b}^{\mathrm{T}}\right|
            by: C.12
            why: $\mathbf{A}$ を左にくくり出す。
          - math: = |\mathbf{A}| (1 + t \mathbf{b}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{a})
            by: C.15
      - text: 行列式は $t$ の一次式である。単位ベクトルで挟んだ $\mathbf{b}^{\mathrm{T}} \mathbf{A}^{-1} \mathbf{a}$ は $\mathbf{A}^{-1}$ の $(j, i)$ 成分なので、傾きが読み取れる。
      - derive:
          - \frac{\partial}{\partial A_{ij}} \ln |\mathbf{A}|
          - math: = \frac{1}{|\mathbf{A}|} \frac{\partial |\mathbf{A}|}{\partial A_{ij}}
            why: 対数の微分。
          - math: = \frac{1}{|\mathbf{A}|} \left|\mathbf{A}\right| (\mathbf{A}^{-1})_{ji}
            why: 上の式の $t$ の係数。
          - math: = (\mathbf{A}^{-1})_{ji}
            label: log-entry
      - conclude: \frac{\partial}{\partial \mathbf{A}} \ln |\mathbf{A}| = (\mathbf{A}^{-1})^{\mathrm{T}}
        by: log-entry
        tag: C.28

  - part: 対数行列式をスカラーで微分する
    let:
      - N \in \mathbb{N}
      - x \in \mathbb{R}
      - \mathbf{A} \colon \mathbb{R} \to \mathbb{R}^{N \times N}
      - \det \mathbf{A}(x) > 0
    body:
      - derive:
          - \frac{\partial}{\partial x} \ln |\mathbf{A}(x)|
          - math: = \sum_{i=1}^{N} \sum_{j=1}^{N} (\mathbf{A}(x)^{-1})_{ji} \frac{\partial (\mathbf{A}(x))_{ij}}{\partial x}
            why: 連鎖律。各成分による微分は式 (C.28)。
          - math: = \operatorname{Tr}\left(\mathbf{A}(x)^{-1} \frac{\partial \mathbf{A}(x)}{\partial x}\right)
            why: $i$ の和が行列の積に、$j$ の和がトレースになる。
            tag: C.22
      - text: 式 (C.22) と式 (C.28) は、スカラーの公式 $(\ln a)' = a'/a$ の行列版である。
