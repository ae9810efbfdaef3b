title: ガウス分布に従う二つのベクトルの和の分布
section: 2.3.3
exercise: 2.31
problem: 独立にガウス分布に従う $\mathbf{x}$ と $\mathbf{z}$ の和 $\mathbf{y} = \mathbf{x} + \mathbf{z}$ を線形ガウスモデルとみなし、式 (2.109)、(2.110) から $p(\mathbf{y})$ を求める。
uses: [2.43, 2.115]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \mathbf{y} \in \mathbb{R}^{D}
  - math: \boldsymbol{\mu}_x, \boldsymbol{\mu}_z \in \mathbb{R}^{D}
    note: $\mathbf{x}$ と $\mathbf{z}$ の平均
  - math: \boldsymbol{\Sigma}_x, \boldsymbol{\Sigma}_z \in \mathbb{S}_{++}^{D}
    note: $\mathbf{x}$ と $\mathbf{z}$ の共分散
show:
  - p(\mathbf{y}) = \mathcal{N}(\mathbf{y} | \boldsymbol{\mu}_x + \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_x + \boldsymbol{\Sigma}_z)
body:
  - text: $\mathbf{x}$ を固定すると、$\mathbf{y}$ は $\mathbf{z}$ を $\mathbf{x}$ だけ平行移動したものである。独立なので、$\mathbf{x}$ を固定しても $\mathbf{z}$ の分布は変わらない。
  - define: p(\mathbf{y} | \mathbf{x}) = \mathcal{N}(\mathbf{y} - \mathbf{x} | \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_z)
    label: shift
  - derive:
      - p(\mathbf{y} | \mathbf{x})
      - math: = \mathcal{N}(\mathbf{y} | \mathbf{x} + \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_z)
        by: [shift, 2.43]
        why: 密度は、変数と平均の差だけで決まる。
        label: conditional
  - text: 平均が $\mathbf{x}$ の一次式なので、これは線形ガウスモデルである。式 (2.99)、(2.100) との対応は $\boldsymbol{\mu} = \boldsymbol{\mu}_x$、$\boldsymbol{\Lambda}^{-1} = \boldsymbol{\Sigma}_x$、$\mathbf{A} = \mathbf{I}$、$\mathbf{b} = \boldsymbol{\mu}_z$、$\mathbf{L}^{-1} = \boldsymbol{\Sigma}_z$ となる。
  - define: p(\mathbf{y}) = \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_x, \boldsymbol{\Sigma}_x) p(\mathbf{y} | \mathbf{x}) \,\mathrm{d}\mathbf{x}
    label: sum
  - derive:
      - p(\mathbf{y})
      - math: = \int \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_x, \boldsymbol{\Sigma}_x) \mathcal{N}(\mathbf{y} | \mathbf{I} \mathbf{x} + \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_z) \,\mathrm{d}\mathbf{x}
        by: [sum, conditional]
      - math: = \mathcal{N}(\mathbf{y} | \mathbf{I} \boldsymbol{\mu}_x + \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_z + \mathbf{I} \boldsymbol{\Sigma}_x \mathbf{I}^{\mathrm{T}})
        by: 2.115
        why: 平均は式 (2.109)、共分散は式 (2.110)。
      - = \mathcal{N}(\mathbf{y} | \boldsymbol{\mu}_x + \boldsymbol{\mu}_z, \boldsymbol{\Sigma}_x + \boldsymbol{\Sigma}_z)
  - text: 平均と共分散が足し算になることは、独立でありさえすれば、ガウス分布でなくても成り立つ（演習 2.27）。ガウス分布ではさらに、和の分布もガウス分布になる。
