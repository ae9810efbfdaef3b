title: カーネル密度推定量とその正規化
section: 2.5.1
problem: 点の数 (2.248) を式 (2.246) に代入して推定量 (2.249) を導き、カーネルの積分が $1$ なら推定量の積分も $1$ になることを示す。
let:
  - math: D, N \in \mathbb{N}
    note: 次元と観測の総数
  - \mathbf{x}, \mathbf{u} \in \mathbb{R}^{D}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: $n$ 番目の観測値
  - j \in \{1, \dots, N\}
  - math: h > 0
    note: 窓の幅
  - math: k \colon \mathbb{R}^{D} \to \mathbb{R}
    note: カーネル関数
show:
  - p(\mathbf{x}) = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{h^D} k\left( \frac{\mathbf{x} - \mathbf{x}_n}{h} \right)
  - math: \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x} = 1
    by: 2.252
body:
  - text: まず、$k(\mathbf{u})$ を原点が中心の単位立方体の中で $1$、外で $0$ となる窓 (2.247) と考える。$k((\mathbf{x} - \mathbf{x}_n)/h)$ は、$\mathbf{x}_n$ が $\mathbf{x}$ を中心とする一辺 $h$ の立方体に入るときだけ $1$ になる。これを足せば、立方体の中の点を数えられる。
  - define: K(\mathbf{x}) = \sum_{n=1}^{N} k\left( \frac{\mathbf{x} - \mathbf{x}_n}{h} \right)
    tag: 2.248
  - text: 立方体の体積は $V = h^D$ なので、式 (2.246) は次のようになる。
  - define: p(\mathbf{x}) = \frac{K(\mathbf{x})}{N h^D}
    label: estimate
  - derive:
      - p(\mathbf{x})
      - math: = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{h^D} k\left( \frac{\mathbf{x} - \mathbf{x}_n}{h} \right)
        by: [estimate, 2.248]
        tag: 2.249
  - text: この式は、各データ点の上に同じ形の山を置いて平均したものとも読める。そう読めば、$k$ は立方体の窓でなくてもよい。$k$ が負の値をとらなければ (2.251)、$p$ も負にならない。もう一つの条件は次のものである。
  - assume: \int k(\mathbf{u}) \,\mathrm{d}\mathbf{u} = 1
    tag: 2.252
  - text: 山を一つだけ積分してみる。$\mathbf{u} = (\mathbf{x} - \mathbf{x}_j)/h$ と置換すると、$D$ 本の軸がどれも $h$ 倍に伸びる。
  - derive:
      - 1
      - math: = \int k(\mathbf{u}) \,\mathrm{d}\mathbf{u}
        by: 2.252
      - math: = \frac{1}{h^D} \int k\left( \frac{\mathbf{x} - \mathbf{x}_j}{h} \right) \,\mathrm{d}\mathbf{x}
        why: 体積要素は $\mathrm{d}\mathbf{u} = \mathrm{d}\mathbf{x} / h^D$。
        label: bump
  - text: どの山も積分は $1$ なので、その平均も積分は $1$ である。
  - derive:
      - \int p(\mathbf{x}) \,\mathrm{d}\mathbf{x}
      - math: = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{h^D} \int k\left( \frac{\mathbf{x} - \mathbf{x}_n}{h} \right) \,\mathrm{d}\mathbf{x}
        by: [2.249, bump]
        why: 項ごとに積分する。
      - math: = \frac{1}{N} \sum_{n=1}^{N} 1
        by: bump
      - = 1
  - text: どのデータ点も、確率 $1/N$ を自分のまわりに配る。幅 $h$ は配る範囲を変えるだけなので、どんな $h$ でも推定量は正規化されている。
