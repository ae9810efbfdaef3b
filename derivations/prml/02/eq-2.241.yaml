title: ヒストグラムを密度にする
section: 2.5
problem: 度数を観測の総数と区間の幅で割った値 (2.241) が、積分が $1$ の密度を与えることを確かめる。
let:
  - math: M, N \in \mathbb{N}
    note: 区間の数と観測の総数
  - math: n_i \in \mathbb{N}_0 \quad (i = 1, \dots, M)
    note: 区間 $i$ に入った観測の数
  - \sum_{i=1}^{M} n_i = N
  - math: t_i \in \mathbb{R} \quad (i = 0, \dots, M)
    note: 区間の境目
  - t_{i-1} < t_i \quad (i = 1, \dots, M)
  - k \in \{1, \dots, M\}
show:
  - \sum_{k=1}^{M} \int_{t_{k-1}}^{t_k} p_k \,\mathrm{d}x = 1
body:
  - text: 区間 $k$ に入る確率は、観測の割合 $n_k/N$ で見積もれる。密度は単位長さあたりの確率なので、さらに区間の幅で割る。
  - define: \Delta_k = t_k - t_{k-1}
    label: width
  - define: p_k = \frac{n_k}{N \Delta_k}
    tag: 2.241
  - text: 密度は各区間の中で一定だから、全体の積分は長方形の面積の和である。
  - derive:
      - \sum_{k=1}^{M} \int_{t_{k-1}}^{t_k} p_k \,\mathrm{d}x
      - math: = \sum_{k=1}^{M} p_k \Delta_k
        by: width
        why: 高さと幅の積。
      - math: = \sum_{k=1}^{M} \frac{n_k}{N}
        by: 2.241
        why: 幅が約分される。
      - math: = 1
        by: let
        why: どの観測も、ちょうど一つの区間に入る。
  - text: 区間の幅がそろっていなくても、積分は $1$ になる。観測の割合を表すのは、棒の高さではなく面積である。この高さが最尤推定値でもあることは、演習 2.60 で示す。
