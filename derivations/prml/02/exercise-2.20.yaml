title: 正定値であることと、固有値がすべて正であることは同値
section: 2.3
exercise: 2.20
problem: $\mathbf{0}$ でないどの実ベクトル $\mathbf{a}$ についても $\mathbf{a}^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{a} > 0$ となるとき、対称行列 $\boldsymbol{\Sigma}$ は正定値であるという。その必要十分条件が、固有値がすべて正であることを示す。
uses: [2.45, 2.46, 2.48]
let:
  - D \in \mathbb{N}
  - math: \mathbf{u}_i \in \mathbb{R}^{D} \quad (i = 1, \dots, D)
    note: 正規直交な固有ベクトル
  - math: \lambda_i \in \mathbb{R} \quad (i = 1, \dots, D)
    note: 固有値
body:
  - text: 本の問題文には $\mathbf{a} \ne \mathbf{0}$ の断りがない刷があるが、$\mathbf{a} = \mathbf{0}$ では二次形式は必ず $0$ になるので、除いて考える。
  - part: 正定値なら、固有値は正
    let:
      - \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
      - k \in \{1, \dots, D\}
    show:
      - math: \lambda_k > 0
        by: [2.45, 2.46]
    body:
      - text: どの $\mathbf{a}$ でも正なのだから、$\mathbf{a}$ として固有ベクトルを選べばよい。
      - derive:
          - \lambda_k
          - math: = \lambda_k \mathbf{u}_k^{\mathrm{T}} \mathbf{u}_k
            by: 2.46
          - math: = \mathbf{u}_k^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{u}_k
            by: 2.45
          - math: '> 0'
            why: $\mathbf{u}_k$ は長さが $1$ なので、$\mathbf{0}$ ではない。

  - part: 固有値が正なら、正定値
    let:
      - \boldsymbol{\Sigma} \in \mathbb{S}^{D}
      - \lambda_i > 0 \quad (i = 1, \dots, D)
      - \mathbf{a} \in \mathbb{R}^{D}
      - \mathbf{a} \ne \mathbf{0}
    show:
      - math: \mathbf{a}^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{a} > 0
        by: [2.45, 2.46]
    body:
      - text: $\mathbf{a}$ を固有ベクトルの方向に分けて考える。まず、各方向の成分 $\mathbf{u}_i^{\mathrm{T}} \mathbf{a}$ がすべて $0$ になることはない。
      - derive:
          - \sum_{i=1}^{D} (\mathbf{u}_i^{\mathrm{T}} \mathbf{a})^2
          - = \mathbf{a}^{\mathrm{T}} \left( \sum_{i=1}^{D} \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}} \right) \mathbf{a}
          - math: = \mathbf{a}^{\mathrm{T}} \mathbf{a}
            by: 2.46
            why: 括弧の中は単位行列である（演習 2.19）。
          - math: '> 0'
            label: length
      - derive:
          - \mathbf{a}^{\mathrm{T}} \boldsymbol{\Sigma} \mathbf{a}
          - math: = \mathbf{a}^{\mathrm{T}} \left( \sum_{i=1}^{D} \lambda_i \mathbf{u}_i \mathbf{u}_i^{\mathrm{T}} \right) \mathbf{a}
            by: [2.45, 2.46, 2.48]
          - math: = \sum_{i=1}^{D} \lambda_i (\mathbf{u}_i^{\mathrm{T}} \mathbf{a})^2
            why: $\mathbf{a}^{\mathrm{T}} \mathbf{u}_i$ と $\mathbf{u}_i^{\mathrm{T}} \mathbf{a}$ は同じスカラー。
          - math: '> 0'
            by: length
            why: どの項も $0$ 以上で、少なくとも一つは正。
  - text: 両方の向きが示せた。二次形式は、固有値を重みとする平方和である。共分散行列が正定値であるとは、どの方向にも分散が正であることにほかならない。
