title: 二次の項の係数は対称としてよい
section: 1.4
exercise: 1.14
problem: 正方行列を対称な部分と反対称な部分に分け、多項式の二次の項 $\sum_i \sum_j w_{ij} x_i x_j$ には対称な部分しか効かないことを示す。さらに、独立な係数の個数を数える。
let:
  - math: D \in \mathbb{N}
    note: 入力の次元
  - x_i \in \mathbb{R} \quad (i = 1, \dots, D)
  - math: w_{ij} \in \mathbb{R} \quad (i, j = 1, \dots, D)
    note: 任意の係数
  - i, j \in \{1, \dots, D\}
show:
  - w_{ij}^{\mathrm{S}} + w_{ij}^{\mathrm{A}} = w_{ij}
  - \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij} x_i x_j = \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij}^{\mathrm{S}} x_i x_j
  - \sum_{i=1}^{D} \sum_{j=1}^{i} 1 = \frac{D(D+1)}{2}
body:
  - heading: 対称な部分と反対称な部分
  - text: 添字を入れ替えたものとの和と差を作る。
  - define: w_{ij}^{\mathrm{S}} = \frac{w_{ij} + w_{ji}}{2}
    label: symmetric
  - define: w_{ij}^{\mathrm{A}} = \frac{w_{ij} - w_{ji}}{2}
    label: antisymmetric
  - conclude: w_{ij}^{\mathrm{S}} = w_{ji}^{\mathrm{S}}
    by: symmetric
    why: 和は、入れ替えても変わらない。
  - conclude: w_{ij}^{\mathrm{A}} = -w_{ji}^{\mathrm{A}}
    by: antisymmetric
    why: 差は、入れ替えると符号が変わる。
  - derive:
      - w_{ij}^{\mathrm{S}} + w_{ij}^{\mathrm{A}}
      - math: = \frac{w_{ij} + w_{ji}}{2} + \frac{w_{ij} - w_{ji}}{2}
        by: [symmetric, antisymmetric]
      - math: = w_{ij}
        label: split
  - heading: 反対称な部分は効かない
  - text: $x_i x_j$ と $x_j x_i$ は同じ項なので、符号が逆の係数は打ち消し合う。
  - derive:
      - \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij}^{\mathrm{A}} x_i x_j
      - math: = \frac{1}{2} \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij} x_i x_j - \frac{1}{2} \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ji} x_i x_j
        by: antisymmetric
      - math: = \frac{1}{2} \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij} x_i x_j - \frac{1}{2} \sum_{j=1}^{D} \sum_{i=1}^{D} w_{ij} x_j x_i
        why: 第 2 項で、添字の名前 $i$ と $j$ を付け替える。
      - math: = 0
        label: vanishes
  - derive:
      - \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij} x_i x_j
      - math: = \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij}^{\mathrm{S}} x_i x_j + \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij}^{\mathrm{A}} x_i x_j
        by: split
      - math: = \sum_{i=1}^{D} \sum_{j=1}^{D} w_{ij}^{\mathrm{S}} x_i x_j
        by: vanishes
        tag: 1.132
  - heading: 独立な係数の個数
  - text: 対称行列では、$j \le i$ の成分を自由に選べば残りが決まる。その個数を数える。
  - derive:
      - \sum_{i=1}^{D} \sum_{j=1}^{i} 1
      - math: = \sum_{i=1}^{D} i
        why: 第 $i$ 行には $i$ 個ある。
      - = \frac{D(D+1)}{2}
  - text: 係数は見かけ上 $D^2$ 個あるが、独立なものは $D(D+1)/2$ 個である。
