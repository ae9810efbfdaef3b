title: 多項式の最小二乗法は連立一次方程式になる
section: 1.1
exercise: 1.1
problem: $M$ 次の多項式を $N$ 個のデータに当てはめる。二乗和誤差 $E$ を最小にする係数 $w_j$ が満たす連立一次方程式を導く。方程式に現れる $A_{ij}$ と $T_i$ は、データだけで決まる。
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
show:
  - \frac{\partial E}{\partial w_i} = 0 \Leftrightarrow \sum_{j=0}^{M} A_{ij} w_j = T_i
body:
  - text: 誤差は係数 $w_j$ の二次式だから、微分すれば一次式になる。多項式 $y$ と誤差 $E$ はどちらも係数の関数だが、引数の $\mathbf{w}$ は省いて書く。
  - define: y(x) = \sum_{j=0}^{M} w_j x^j
    tag: 1.1
  - define: E = \frac{1}{2} \sum_{n=1}^{N} \{ y(x_n) - t_n \}^2
    tag: 1.2
  - text: 計算の途中に現れる、データだけで決まる二つの和に名前を付けておく。
  - define: A_{ij} = \sum_{n=1}^{N} (x_n)^{i+j}
    tag: 1.123
  - define: T_i = \sum_{n=1}^{N} (x_n)^i t_n
    label: target
  - derive:
      - \frac{\partial E}{\partial w_i}
      - math: = \sum_{n=1}^{N} \{ y(x_n) - t_n \} \frac{\partial y(x_n)}{\partial w_i}
        by: 1.2
        why: 合成関数の微分。
      - math: = \sum_{n=1}^{N} \left\{ \sum_{j=0}^{M} w_j (x_n)^j - t_n \right\} (x_n)^i
        by: 1.1
        why: $y(x_n)$ の中で $w_i$ を含む項は $w_i (x_n)^i$ だけである。
      - math: = \sum_{n=1}^{N} \sum_{j=0}^{M} w_j (x_n)^{i+j} - \sum_{n=1}^{N} (x_n)^i t_n
        why: 括弧を外す。
      - math: = \sum_{j=0}^{M} \left\{ \sum_{n=1}^{N} (x_n)^{i+j} \right\} w_j - \sum_{n=1}^{N} (x_n)^i t_n
        why: 和の順序を入れ替える。
      - math: = \sum_{j=0}^{M} A_{ij} w_j - T_i
        by: [1.123, target]
        label: gradient
  - derive:
      - \frac{\partial E}{\partial w_i} = 0
      - math: \Leftrightarrow \sum_{j=0}^{M} A_{ij} w_j = T_i
        by: gradient
        tag: 1.122
  - text: $i = 0, \dots, M$ について並べれば、未知数 $M+1$ 個の連立一次方程式になる。$E$ は係数の一次式の二乗和で、下に凸だから、その解は誤差を最小にする。相異なる入力が $M+1$ 個以上あれば、解はただ一つである。
