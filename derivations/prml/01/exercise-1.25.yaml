title: 二乗損失を最小にする予測は条件付き平均である（変分法）
section: 1.5
exercise: 1.25
problem: 目標がベクトル $\mathbf{t}$ のとき、期待二乗損失 $\iint \|\mathbf{y}(\mathbf{x}) - \mathbf{t}\|^2 p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{t}$ (1.151) を最小にする関数 $\mathbf{y}(\mathbf{x})$ を変分法で求める。目標が一つの場合の結果も確かめる。
let:
  - D \in \mathbb{N}
  - math: \mathbf{x} \in \mathbb{R}^{D}
    note: 入力
body:
  - text: 期待損失は $\mathbf{y}(\mathbf{x})$ の導関数を含まない。そのため、変分が $0$ という条件は、各点 $\mathbf{x}$ で、$\mathbf{t}$ についての積分を値 $\mathbf{y} = \mathbf{y}(\mathbf{x})$ で微分して $0$ とおくことと同じである（付録 D）。
  - part: 目標がベクトルの場合
    let:
      - K \in \mathbb{N}
      - math: \mathbf{t} \in \mathbb{R}^{K}
        note: 目標
      - math: \mathbf{y} \in \mathbb{R}^{K}
        note: 点 $\mathbf{x}$ での予測の値
      - math: p(\mathbf{x}, \mathbf{t}) \text{ density}
        note: 同時分布。二次のモーメントは存在するものとする
    show:
      - \nabla_{\mathbf{y}} F(\mathbf{y}) = 2 p(\mathbf{x}) \left( \mathbf{y} - \mathbb{E}_{\mathbf{t}}[\mathbf{t} | \mathbf{x}] \right)
    body:
      - text: 点 $\mathbf{x}$ での損失 $\int \|\mathbf{y} - \mathbf{t}\|^2 p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}$ は、$\mathbf{y}$ の二次式である。次の $F$ がそれに等しいことを確かめてから、勾配を求める。
      - define: F(\mathbf{y}) = \|\mathbf{y}\|^2 p(\mathbf{x}) - 2 \mathbf{y}^{\mathrm{T}} \int \mathbf{t} \, p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t} + \int \|\mathbf{t}\|^2 p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}
        label: quadratic
      - derive:
          - F(\mathbf{y})
          - math: = \int \left( \|\mathbf{y}\|^2 - 2 \mathbf{y}^{\mathrm{T}} \mathbf{t} + \|\mathbf{t}\|^2 \right) p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}
            by: quadratic
            why: 加法定理 $p(\mathbf{x}) = \int p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}$ で、一つの積分にまとめる。
          - = \int \|\mathbf{y} - \mathbf{t}\|^2 p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}
      - derive:
          - \nabla_{\mathbf{y}} F(\mathbf{y})
          - math: = 2 \mathbf{y} \, p(\mathbf{x}) - 2 \int \mathbf{t} \, p(\mathbf{x}, \mathbf{t}) \,\mathrm{d}\mathbf{t}
            by: quadratic
            why: 第 3 項は $\mathbf{y}$ によらない。
          - math: = 2 p(\mathbf{x}) \left( \mathbf{y} - \int \mathbf{t} \, p(\mathbf{t} | \mathbf{x}) \,\mathrm{d}\mathbf{t} \right)
            why: 乗法定理で $p(\mathbf{x})$ をくくり出す。
          - math: = 2 p(\mathbf{x}) \left( \mathbf{y} - \mathbb{E}_{\mathbf{t}}[\mathbf{t} | \mathbf{x}] \right)
            why: 残った積分は条件付き平均である。
      - text: $p(\mathbf{x}) > 0$ だから、勾配が $\mathbf{0}$ になるのは $\mathbf{y} = \mathbb{E}_{\mathbf{t}}[\mathbf{t} | \mathbf{x}]$ のときだけである。
  - part: 目標が一つの場合
    let:
      - t, y \in \mathbb{R}
      - p(\mathbf{x}, t) \text{ density}
    body:
      - text: $K = 1$ ならば、ノルムの二乗はふつうの二乗になり、停留条件は式 (1.88) になる。
      - derive:
          - 2 \int (y - t) p(\mathbf{x}, t) \,\mathrm{d}t = 0
          - math: \Leftrightarrow y \, p(\mathbf{x}) = \int t \, p(\mathbf{x}, t) \,\mathrm{d}t
            why: 積分を分け、加法定理を使う。
          - math: \Leftrightarrow y = \int t \, p(t | \mathbf{x}) \,\mathrm{d}t
            why: $p(\mathbf{x})$ で割る。
          - math: \Leftrightarrow y = \mathbb{E}_t[t | \mathbf{x}]
            tag: 1.89
  - text: 損失は予測の値について下に凸な二次式なので、この停留点で最小になる。目標がベクトルでも、最適な予測は条件付き平均である。
