title: 線形変換でエントロピーは行列式の対数だけ変わる
section: 1.6
exercise: 1.32
problem: 連続なベクトル変数を正則行列で $\mathbf{y} = \mathbf{A}\mathbf{x}$ と変換したとき、微分エントロピーがどう変わるかを求める。$\mathbf{y}$ の密度を $q$、行列式の絶対値を $J$ と書く。
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \mathbf{y} \in \mathbb{R}^{D}
  - math: \mathbf{A} \in \mathbb{R}^{D \times D}
    note: 変換の行列
  - \det \mathbf{A} \ne 0
  - math: p(\mathbf{x}) \text{ density}
    note: $\mathbf{x}$ の密度。エントロピーは有限とする
show:
  - -\int q(\mathbf{y}) \ln q(\mathbf{y}) \,\mathrm{d}\mathbf{y} = \mathrm{H}[\mathbf{x}] + \ln J
body:
  - text: この変換は、体積を行列式の絶対値の倍率で引き伸ばす。確率は保たれるので、$\mathbf{y}$ の密度 $q$ はその分だけ低くなる。
  - define: J = \left| \det \mathbf{A} \right|
  - define: q(\mathbf{y}) = \frac{1}{J} p(\mathbf{A}^{-1} \mathbf{y})
    label: density
  - derive:
      - \mathrm{H}[\mathbf{x}] + \ln J
      - math: = -\int p(\mathbf{x}) \ln p(\mathbf{x}) \,\mathrm{d}\mathbf{x} + \ln J \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x}
        why: 定義 (1.104) を使い、第 2 項には全確率 $1$ を掛ける。
      - math: = -\int p(\mathbf{x}) \ln\frac{p(\mathbf{x})}{J} \,\mathrm{d}\mathbf{x}
        why: 一つの積分にまとめる。
      - math: = -\int p(\mathbf{A}^{-1} \mathbf{y}) \ln\left\{ \frac{p(\mathbf{A}^{-1} \mathbf{y})}{J} \right\} \frac{1}{J} \,\mathrm{d}\mathbf{y}
        why: $\mathbf{x} = \mathbf{A}^{-1}\mathbf{y}$ と置換する。$\mathrm{d}\mathbf{x} = \mathrm{d}\mathbf{y}/J$ である。
      - math: = -\int q(\mathbf{y}) \ln q(\mathbf{y}) \,\mathrm{d}\mathbf{y}
        by: density
  - text: 最後の式は $\mathrm{H}[\mathbf{y}]$ だから、$\mathrm{H}[\mathbf{y}] = \mathrm{H}[\mathbf{x}] + \ln\left| \det \mathbf{A} \right|$ が示せた。本の $\ln|\mathbf{A}|$ は、行列式が負の場合も考えると、このように絶対値をとって読む必要がある。微分エントロピーは、単位を変えるだけでも値が変わる。
