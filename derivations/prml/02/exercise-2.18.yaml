title: 実対称行列の固有値は実数で、固有ベクトルは正規直交に選べる
section: 2.3
exercise: 2.18
problem: 実対称行列 $\boldsymbol{\Sigma}$ について、固有値が実数であること、異なる固有値の固有ベクトルが直交すること、そして固有値に $0$ や重複があっても固有ベクトルを式 (2.46) のように正規直交に選べることを示す。
let:
  - D \in \mathbb{N}
  - math: \boldsymbol{\Sigma} \in \mathbb{S}^{D}
    note: 実対称行列
body:
  - part: 固有値は実数である
    let:
      - math: \alpha, \beta \in \mathbb{R}
        note: 固有値 $\lambda = \alpha + \mathrm{i}\beta$ の実部と虚部
      - math: \mathbf{a}, \mathbf{b} \in \mathbb{R}^{D}
        note: 固有ベクトル $\mathbf{u} = \mathbf{a} + \mathrm{i}\mathbf{b}$ の実部と虚部
      - math: \mathbf{a}^{\mathrm{T}} \mathbf{a} + \mathbf{b}^{\mathrm{T}} \mathbf{b} > 0
        note: 固有ベクトルは $\mathbf{0}$ でない
    show:
      - math: \beta = 0
        by: [real, imaginary]
    body:
      - text: |
          固有値は特性方程式の解なので、初めは複素数かもしれない。固有方程式に共役 $\bar{\mathbf{u}}^{\mathrm{T}}$ を、その複素共役の式に $\mathbf{u}^{\mathrm{T}}$ を掛けて引くと、対称性から $(\lambda - \bar{\lambda}) \bar{\mathbf{u}}^{\mathrm{T}} \mathbf{u} = 0$ となる、というのが筋である。
          この計算を、実部と虚部に分けて実行する。$\boldsymbol{\Sigma} \mathbf{u} = \lambda \mathbf{u}$ の実部と虚部は次の二式である。
      - assume: \boldsymbol{\Sigma} \mathbf{a} = \alpha \mathbf{a} - \beta \mathbf{b}
        label: real
      - assume: \boldsymbol{\Sigma} \mathbf{b} = \beta \mathbf{a} + \alpha \mathbf{b}
        label: imaginary
      - derive:
          - \beta (\mathbf{a}^{\mathrm{T}} \mathbf{a} + \mathbf{b}^{\mathrm{T}} \mathbf{b})
          - math: = \mathbf{a}^{\mathrm{T}} (\beta \mathbf{a} + \alpha \mathbf{b}) - \mathbf{b}^{\mathrm{T}} (\alpha \mathbf{a} - \beta \mathbf{b})
            why: $\alpha \mathbf{a}^{\mathrm{T}} \mathbf{b}$ を足して引く。
          - math: = \mathbf{a}^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{b} - \mathbf{b}^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{a}
            by: [real, imaginary]
          - math: = 0
            why: 第 2 項を転置すると、$\boldsymbol{\Sigma}^{\mathrm{T}} = \boldsymbol{\Sigma}$ より第 1 項になる。
            label: difference
      - conclude: \beta = 0
        by: difference
        why: 正の数 $\mathbf{a}^{\mathrm{T}} \mathbf{a} + \mathbf{b}^{\mathrm{T}} \mathbf{b}$ で割る。
      - text: 虚部が $0$ なので、固有値は実数である。このとき $\mathbf{a}$ も $\mathbf{b}$ も固有方程式を満たし、少なくとも一方は $\mathbf{0}$ でないから、固有ベクトルも実ベクトルにとれる。

  - part: 異なる固有値の固有ベクトルは直交する
    let:
      - \mathbf{u}_i, \mathbf{u}_j \in \mathbb{R}^{D}
      - \lambda_i, \lambda_j \in \mathbb{R}
      - \boldsymbol{\Sigma} \mathbf{u}_i = \lambda_i \mathbf{u}_i
      - \boldsymbol{\Sigma} \mathbf{u}_j = \lambda_j \mathbf{u}_j
      - \lambda_i \ne \lambda_j
    show:
      - \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = 0
    body:
      - text: 対称行列は、内積の左右どちらのベクトルに掛けても同じ値を与える。
      - derive:
          - \lambda_i \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j
          - math: = (\boldsymbol{\Sigma} \mathbf{u}_i)^{\mathrm{T}} \mathbf{u}_j
            why: $\mathbf{u}_i$ の固有方程式。
          - math: = \mathbf{u}_i^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{u}_j
            why: $\boldsymbol{\Sigma}^{\mathrm{T}} = \boldsymbol{\Sigma}$ である。
          - math: = \lambda_j \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j
            why: $\mathbf{u}_j$ の固有方程式。
            label: both
      - derive:
          - math: (\lambda_i - \lambda_j) \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = 0
            by: both
          - math: \Leftrightarrow \mathbf{u}_i^{\mathrm{T}} \mathbf{u}_j = 0
            why: $\lambda_i - \lambda_j \ne 0$ で割る。

  - part: 固有値が等しいときは、直交するように取り直す
    let:
      - math: \lambda \in \mathbb{R}
        note: 共通の固有値。$0$ でもよい
      - \mathbf{u}, \mathbf{v} \in \mathbb{R}^{D}
      - \boldsymbol{\Sigma} \mathbf{u} = \lambda \mathbf{u}
      - \boldsymbol{\Sigma} \mathbf{v} = \lambda \mathbf{v}
      - \mathbf{u} \ne \mathbf{0}
    show:
      - \mathbf{u}^{\mathrm{T}} \mathbf{w} = 0
      - \boldsymbol{\Sigma} \mathbf{w} = \lambda \mathbf{w}
    body:
      - text: 同じ固有値に属する、平行でない固有ベクトル $\mathbf{u}$、$\mathbf{v}$ があるとする。$\mathbf{v}$ から $\mathbf{u}$ 方向の成分を取り除く。平行でないので、残りは $\mathbf{0}$ にならない。
      - define: \mathbf{w} = \mathbf{v} - \frac{\mathbf{u}^{\mathrm{T}} \mathbf{v}}{\mathbf{u}^{\mathrm{T}} \mathbf{u}} \mathbf{u}
        label: remainder
      - derive:
          - \mathbf{u}^{\mathrm{T}} \mathbf{w}
          - math: = \mathbf{u}^{\mathrm{T}} \mathbf{v} - \frac{\mathbf{u}^{\mathrm{T}} \mathbf{v}}{\mathbf{u}^{\mathrm{T}} \mathbf{u}} \mathbf{u}^{\mathrm{T}} \mathbf{u}
            by: remainder
          - = 0
      - derive:
          - \boldsymbol{\Sigma} \mathbf{w}
          - math: = \boldsymbol{\Sigma} \mathbf{v} - \frac{\mathbf{u}^{\mathrm{T}} \mathbf{v}}{\mathbf{u}^{\mathrm{T}} \mathbf{u}} \boldsymbol{\Sigma} \mathbf{u}
            by: remainder
          - math: = \lambda \mathbf{v} - \frac{\mathbf{u}^{\mathrm{T}} \mathbf{v}}{\mathbf{u}^{\mathrm{T}} \mathbf{u}} \lambda \mathbf{u}
            why: どちらも固有値は $\lambda$ である。
          - = \lambda \mathbf{w}
      - text: $\mathbf{w}$ は $\mathbf{u}$ に直交する固有ベクトルである。三本以上あっても、選び終えた方向の成分を順に引けばよい（グラム–シュミットの方法）。最後に、長さで割って単位ベクトルにする。
      - define: \hat{\mathbf{u}} = \frac{\mathbf{u}}{\|\mathbf{u}\|}
      - derive:
          - \hat{\mathbf{u}}^{\mathrm{T}} \hat{\mathbf{u}}
          - = \frac{\mathbf{u}^{\mathrm{T}} \mathbf{u}}{\|\mathbf{u}\|^2}
          - = 1
      - conclude: \boldsymbol{\Sigma} \hat{\mathbf{u}} = \lambda \hat{\mathbf{u}}
        why: 定数倍しても固有ベクトルのままである。

  - part: 固有ベクトルは D 本そろう
    let:
      - \lambda \in \mathbb{R}
      - math: \mathbf{u} \in \mathbb{R}^{D}
        note: すでに選んだ固有ベクトルの一つ
      - \boldsymbol{\Sigma} \mathbf{u} = \lambda \mathbf{u}
      - \mathbf{w} \in \mathbb{R}^{D}
      - \mathbf{u}^{\mathrm{T}} \mathbf{w} = 0
    body:
      - text: 残るのは、本数が足りなくならないことの確認である。$\mathbf{u}$ に直交するベクトル $\mathbf{w}$ は、$\boldsymbol{\Sigma}$ を掛けても $\mathbf{u}$ に直交したままである。
      - derive:
          - \mathbf{u}^{\mathrm{T}} (\boldsymbol{\Sigma} \mathbf{w})
          - math: = (\boldsymbol{\Sigma} \mathbf{u})^{\mathrm{T}} \mathbf{w}
            why: $\boldsymbol{\Sigma}^{\mathrm{T}} = \boldsymbol{\Sigma}$ である。
          - = \lambda \mathbf{u}^{\mathrm{T}} \mathbf{w}
          - = 0
      - text: |
          したがって、選んだ固有ベクトルのすべてに直交する部分空間を、$\boldsymbol{\Sigma}$ はその中へ写す。そこに限っても $\boldsymbol{\Sigma}$ は対称なので、部分空間が $\mathbf{0}$ だけでない限り、その中に実の固有ベクトルがもう一本見つかる。これを繰り返せば $D$ 本そろう。

          どの段階でも固有値で割ってはいないので、$0$ の固有値があってもかまわない。式 (2.46) を満たす固有ベクトルの組がとれることが示せた。
