title: 同時エントロピーはエントロピーの和を超えない
section: 1.6
exercise: 1.31
problem: $\mathrm{H}[\mathbf{x}, \mathbf{y}] \le \mathrm{H}[\mathbf{x}] + \mathrm{H}[\mathbf{y}]$ を示す。また、等号が成り立つのは $\mathbf{x}$ と $\mathbf{y}$ が独立なとき、かつそのときに限ることを示す。
let:
  - D, K \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - \mathbf{y} \in \mathbb{R}^{K}
body:
  - part: 不等式
    let:
      - math: p(\mathbf{x}, \mathbf{y}) \text{ density}
        note: 同時分布。どこでも正で、各エントロピーは有限とする
    show:
      - \mathrm{H}[\mathbf{x}, \mathbf{y}] \le \mathrm{H}[\mathbf{x}] + \mathrm{H}[\mathbf{y}]
    body:
      - text: 両辺の差を一つの積分にまとめ、対数を接線で上から抑える不等式 $\ln u \le u - 1$ を使う。
      - derive:
          - \mathrm{H}[\mathbf{x}, \mathbf{y}] - \mathrm{H}[\mathbf{x}] - \mathrm{H}[\mathbf{y}]
          - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x}, \mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y} + \iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y} + \iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
            why: 加法定理で、どの項も同時分布についての積分にする。
          - math: = \iint p(\mathbf{x}, \mathbf{y}) \ln\frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
            why: 対数をまとめる。
          - math: \le \iint p(\mathbf{x}, \mathbf{y}) \left\{ \frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} - 1 \right\} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
            why: $\ln u \le u - 1$。
          - = \iint p(\mathbf{x}) p(\mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y} - \iint p(\mathbf{x}, \mathbf{y}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
          - math: = 0
            why: どちらの積分も $1$ である。
            label: difference
      - conclude: \mathrm{H}[\mathbf{x}, \mathbf{y}] \le \mathrm{H}[\mathbf{x}] + \mathrm{H}[\mathbf{y}]
        by: difference
        tag: 1.152
      - heading: 等号が成り立つならば独立
      - text: 不等号を使ったのは一か所だけで、そこでは各点で被積分関数を大きくした。積分の値が変わらないためには、（確率 $0$ の集合を除く）すべての点で等号が成り立たなければならない。
      - derive:
          - \ln\frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} = \frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} - 1
          - math: \Leftrightarrow \frac{p(\mathbf{x}) p(\mathbf{y})}{p(\mathbf{x}, \mathbf{y})} = 1
            why: $\ln u$ が接線 $u - 1$ に触れるのは $u = 1$ だけである。
          - \Leftrightarrow p(\mathbf{x}, \mathbf{y}) = p(\mathbf{x}) p(\mathbf{y})
  - part: 独立ならば等号が成り立つ
    let:
      - p(\mathbf{x}) \text{ density}
      - q(\mathbf{y}) \text{ density}
    show:
      - \mathrm{H}[\mathbf{x}] + \mathrm{H}[\mathbf{y}] = -\iint p(\mathbf{x}) q(\mathbf{y}) \ln\{ p(\mathbf{x}) q(\mathbf{y}) \} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
    body:
      - text: 独立ならば、同時分布は二つの密度の積 $p(\mathbf{x}) q(\mathbf{y})$ である。
      - derive:
          - \mathrm{H}[\mathbf{x}] + \mathrm{H}[\mathbf{y}]
          - = -\int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x} - \int q(\mathbf{y}) \ln q(\mathbf{y}) \,\mathrm{d}\mathbf{y}
          - math: = -\iint p(\mathbf{x}) q(\mathbf{y}) \{ \ln p(\mathbf{x}) + \ln q(\mathbf{y}) \} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
            why: 各項に、もう一方の密度の積分（値は $1$）を掛ける。
          - = -\iint p(\mathbf{x}) q(\mathbf{y}) \ln\{ p(\mathbf{x}) q(\mathbf{y}) \} \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{y}
      - text: 最後の式は同時エントロピーだから、等号が成り立つ。
  - text: 二つの変数をまとめて伝えるのに必要な情報量は、別々に伝える場合を超えず、独立なときにだけ等しくなる。
