title: 正則化した最小二乗法の連立一次方程式
section: 1.1
exercise: 1.2
problem: 二乗和誤差に係数の二乗和の罰則を加えた $\widetilde{E}$ を最小にするとき、演習 1.1 の連立一次方程式がどう変わるかを調べる。
uses: [1.1, 1.2, 1.123]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - math: M \in \mathbb{N}_0
    note: 多項式の次数
  - math: x_n, t_n \in \mathbb{R} \quad (n = 1, \dots, N)
    note: 入力と目標値
  - math: w_j \in \mathbb{R} \quad (j = 0, \dots, M)
    note: 多項式の係数
  - i \in \{0, \dots, M\}
  - math: \lambda > 0
    note: 正則化の強さ
show:
  - \frac{\partial \widetilde{E}}{\partial w_i} = 0 \Leftrightarrow \sum_{j=0}^{M} (A_{ij} + \lambda I_{ij}) w_j = T_i
body:
  - text: 罰則 $\|\mathbf{w}\|^2$ を成分で書く。増えるのはこの項の微分だけで、あとは演習 1.1 と同じ記号で計算できる。
  - define: \widetilde{E} = \frac{1}{2} \sum_{n=1}^{N} \{ y(x_n) - t_n \}^2 + \frac{\lambda}{2} \sum_{j=0}^{M} w_j^2
    tag: 1.4
  - define: T_i = \sum_{n=1}^{N} (x_n)^i t_n
    label: target
  - derive:
      - \frac{\partial \widetilde{E}}{\partial w_i}
      - math: = \frac{\partial E}{\partial w_i} + \lambda w_i
        by: [1.4, 1.2]
        why: 罰則のうち $w_i$ を含むのは $\lambda w_i^2/2$ だけである。
      - math: = \sum_{j=0}^{M} A_{ij} w_j - T_i + \lambda w_i
        by: [1.123, target]
        why: $E$ の微分は演習 1.1 で求めた。
      - math: = \sum_{j=0}^{M} A_{ij} w_j - T_i + \lambda \sum_{j=0}^{M} I_{ij} w_j
        why: 単位行列の成分 $I_{ij}$ を使い、$w_i$ も和の形にする。
      - math: = \sum_{j=0}^{M} (A_{ij} + \lambda I_{ij}) w_j - T_i
        label: gradient
  - derive:
      - \frac{\partial \widetilde{E}}{\partial w_i} = 0
      - math: \Leftrightarrow \sum_{j=0}^{M} (A_{ij} + \lambda I_{ij}) w_j = T_i
        by: gradient
  - text: 式 (1.122) との違いは、係数行列の対角成分に $\lambda$ が足されることだけである。これで係数行列は正定値になり、データがどんなに少なくても、誤差を最小にする係数がただ一つに決まる。
