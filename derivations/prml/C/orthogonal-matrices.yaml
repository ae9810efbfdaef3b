title: 直交行列は長さと角度を保つ
problem: $\mathbf{U}^{\mathrm{T}} \mathbf{U} = \mathbf{I}$ を満たす正方行列を直交行列という。直交行列を掛けても、長さ、角度、体積が変わらないことを示す。
uses: [C.1, C.12]
let:
  - M \in \mathbb{N}
  - \mathbf{U} \in \mathbb{R}^{M \times M}
  - math: \mathbf{U}^{\mathrm{T}} \mathbf{U} = \mathbf{I}
    note: $\mathbf{U}$ は直交行列
  - \mathbf{x}, \mathbf{y} \in \mathbb{R}^{M}
body:
  - define: \widetilde{\mathbf{x}} = \mathbf{U} \mathbf{x}
    tag: C.39
  - define: \widetilde{\mathbf{y}} = \mathbf{U} \mathbf{y}
  - text: 長さの二乗は、自分自身との内積である。
  - derive:
      - \widetilde{\mathbf{x}}^{\mathrm{T}} \widetilde{\mathbf{x}}
      - math: = \mathbf{x}^{\mathrm{T}} \mathbf{U}^{\mathrm{T}} \mathbf{U} \mathbf{x}
        by: [C.39, C.1]
      - math: = \mathbf{x}^{\mathrm{T}} \mathbf{x}
        why: $\mathbf{U}^{\mathrm{T}} \mathbf{U} = \mathbf{I}$ を使う。
        tag: C.40
  - text: 二本のベクトルの内積も同じ計算で保たれる。角度は内積と長さで決まるので、やはり変わらない。
  - derive:
      - \widetilde{\mathbf{x}}^{\mathrm{T}} \widetilde{\mathbf{y}}
      - = \mathbf{x}^{\mathrm{T}} \mathbf{U}^{\mathrm{T}} \mathbf{U} \mathbf{y}
      - math: = \mathbf{x}^{\mathrm{T}} \mathbf{y}
        tag: C.41
  - text: 最後に、体積の倍率である行列式を調べる。
  - derive:
      - '|\mathbf{U}|^2'
      - math: = \left|\mathbf{U}^{\mathrm{T}}\right| \left|\mathbf{U}\right|
        why: 転置しても行列式は変わらない。
      - math: = |\mathbf{U}^{\mathrm{T}} \mathbf{U}|
        by: C.12
      - = 1
  - text: したがって $|\mathbf{U}| = \pm 1$ である。本は $|\mathbf{U}| = 1$ としているが、鏡映を含む直交行列では $-1$ になる。固有ベクトルを並べた行列なら、一本の向きを逆にして $+1$ にそろえられ、そのとき $\mathbf{U}$ は回転を表す。
