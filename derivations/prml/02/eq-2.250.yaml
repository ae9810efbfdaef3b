title: ガウスカーネルによる密度推定
section: 2.5.1
problem: 式 (2.249) のカーネルに標準ガウス分布を選んで式 (2.250) を導き、それがガウス分布の混合であることを確かめる。
uses: [1.46, 2.43]
let:
  - math: D, N \in \mathbb{N}
    note: 次元と観測の総数
  - \mathbf{x}, \mathbf{u} \in \mathbb{R}^{D}
  - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
    note: $n$ 番目の観測値
  - math: h > 0
    note: カーネルの幅
  - math: t \in \mathbb{R}
    note: 図の横軸
show:
  - p(\mathbf{x}) = \frac{1}{N} \sum_{n=1}^{N} \mathcal{N}(\mathbf{x} | \mathbf{x}_n, h^2 \mathbf{I}_D)
body:
  - text: 立方体の窓では、その縁で推定量が不連続になる。なめらかなカーネルとして、平均 $\mathbf{0}$、共分散 $\mathbf{I}$ のガウス分布を使う。
  - define: k(\mathbf{u}) = \frac{1}{(2\pi)^{D/2}} \exp\left( -\frac{\|\mathbf{u}\|^2}{2} \right)
    label: kernel
  - define: p(\mathbf{x}) = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{h^D} k\left( \frac{\mathbf{x} - \mathbf{x}_n}{h} \right)
    label: estimate
  - derive:
      - p(\mathbf{x})
      - math: = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{h^D} \frac{1}{(2\pi)^{D/2}} \exp\left\{ -\frac{\|\mathbf{x} - \mathbf{x}_n\|^2}{2h^2} \right\}
        by: [estimate, kernel]
        why: $1/h$ は二乗されてノルムの外に出る。
      - math: = \frac{1}{N} \sum_{n=1}^{N} \frac{1}{(2\pi h^2)^{D/2}} \exp\left\{ -\frac{\|\mathbf{x} - \mathbf{x}_n\|^2}{2h^2} \right\}
        why: $h^D = (h^2)^{D/2}$ として係数をまとめる。
        tag: 2.250
      - math: = \frac{1}{N} \sum_{n=1}^{N} \mathcal{N}(\mathbf{x} | \mathbf{x}_n, h^2 \mathbf{I}_D)
        by: 2.43
        why: $h^2 \mathbf{I}$ の行列式は $h^{2D}$、逆行列は $\mathbf{I}/h^2$。
  - text: |
      !!! note "本の式との違い"
          式 (2.250) の係数の指数が $1/2$ になっている刷がある。それで正規化されるのは $D = 1$ のときだけで、一般には $D/2$ である。

      1 次元で、データが $-2, -1, 2$ の 3 点の場合を描いてみる。
  - define: q(t, h) = \frac{1}{3} \left\{ \mathcal{N}(t | -2, h^2) + \mathcal{N}(t | -1, h^2) + \mathcal{N}(t | 2, h^2) \right\}
  - plot:
      - q(t, 0.25)
      - q(t, 0.7)
      - q(t, 2)
    over: -5 < t < 5
    caption: $h$ が小さいと点ごとに山が立ち、大きいと二つの集まりが一つに溶けてしまう。
  - text: この推定量は、各データ点を中心とする標準偏差 $h$ のガウス分布を、等しい重みで混ぜたものである。$h$ は、ヒストグラムの区間の幅と同じく、なめらかさを決めるパラメータである。
