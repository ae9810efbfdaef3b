title: エントロピーの連鎖律
section: 1.6
exercise: 1.37
problem: 条件付きエントロピーの定義と確率の乗法定理から、$\mathrm{H}[\mathbf{x}, \mathbf{y}] = \mathrm{H}[\mathbf{y} | \mathbf{x}] + \mathrm{H}[\mathbf{x}]$ を示す。
let:
  - D, K \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - \mathbf{y} \in \mathbb{R}^{K}
  - math: p(\mathbf{x}, \mathbf{y}) \text{ density}
    note: 同時分布。各エントロピーは有限とする
show:
  - \mathrm{H}[\mathbf{x}, \mathbf{y}] = \mathrm{H}[\mathbf{y} | \mathbf{x}] + \mathrm{H}[\mathbf{x}]
body:
  - text: 乗法定理 $p(\mathbf{x}, \mathbf{y}) = p(\mathbf{y} | \mathbf{x}) p(\mathbf{x})$ は、対数をとると和の形になる。右辺の二つのエントロピーを同時分布についての積分にそろえれば、この和が現れる。
  - derive:
      - \mathrm{H}[\mathbf{y} | \mathbf{x}] + \mathrm{H}[\mathbf{x}]
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{y} | \mathbf{x}) \,\mathrm{d}\mathbf{y} \,\mathrm{d}\mathbf{x} - \int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x}
        why: 定義 (1.111)、(1.104)。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{y} | \mathbf{x}) \,\mathrm{d}\mathbf{y} \,\mathrm{d}\mathbf{x} - \iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{y} \,\mathrm{d}\mathbf{x}
        why: 加法定理 $p(\mathbf{x}) = \int p(\mathbf{x}, \mathbf{y}) \,\mathrm{d}\mathbf{y}$。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln\{ p(\mathbf{y} | \mathbf{x}) p(\mathbf{x}) \} \,\mathrm{d}\mathbf{y} \,\mathrm{d}\mathbf{x}
        why: 対数の和を、積の対数にする。
      - math: = -\iint p(\mathbf{x}, \mathbf{y}) \ln p(\mathbf{x}, \mathbf{y}) \,\mathrm{d}\mathbf{y} \,\mathrm{d}\mathbf{x}
        why: 乗法定理。
      - math: = \mathrm{H}[\mathbf{x}, \mathbf{y}]
        tag: 1.112
  - text: 二つの変数を伝えるのに必要な情報量は、まず $\mathbf{x}$ を伝える分と、$\mathbf{x}$ を知ったうえで $\mathbf{y}$ を伝える分の和である。
