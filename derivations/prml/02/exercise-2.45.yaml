title: ウィシャート分布は精度行列の共役事前分布である
section: 2.3.6
exercise: 2.45
problem: 平均が既知の多変量ガウス分布で、精度行列 $\boldsymbol{\Lambda}$ にウィシャート事前分布をおく。事後分布もウィシャート分布になることを確かめる。
uses: [2.43, C.9]
let:
  - N, D \in \mathbb{N}
  - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
  - \boldsymbol{\mu} \in \mathbb{R}^{D}
  - math: \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{D}
    note: 精度行列
  - math: \mathbf{W} \in \mathbb{S}_{++}^{D}
    note: 尺度行列
  - math: \nu > D - 1
    note: 自由度
show:
  - math: \mathcal{W}(\boldsymbol{\Lambda} | \mathbf{W}, \nu) \prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1}) \propto \mathcal{W}(\boldsymbol{\Lambda} | \mathbf{W}_N, \nu + N)
    in: \boldsymbol{\Lambda}
body:
  - text: ウィシャート分布はガンマ分布の行列版で、$\lambda$ のべきが行列式のべきに、肩の $b\lambda$ が行列の積のトレースに替わる。$B$ は正規化定数である。
  - define: B(\mathbf{W}, \nu) = |\mathbf{W}|^{-\nu/2} \left( 2^{\nu D/2} \pi^{D(D-1)/4} \prod_{i=1}^{D} \Gamma\left( \frac{\nu+1-i}{2} \right) \right)^{-1}
    tag: 2.156
  - define: \mathcal{W}(\boldsymbol{\Lambda} | \mathbf{W}, \nu) = B(\mathbf{W}, \nu) |\boldsymbol{\Lambda}|^{(\nu-D-1)/2} \exp\left( -\frac{1}{2} \operatorname{Tr}(\mathbf{W}^{-1} \boldsymbol{\Lambda}) \right)
    tag: 2.155
  - text: 尤度の肩もトレースの形に直せば、二つは足し合わせられる。
  - define: \mathbf{S} = \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}) (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}}
    label: scatter
  - derive:
      - \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}_n - \boldsymbol{\mu})
      - math: = \sum_{n=1}^{N} \operatorname{Tr}\left( (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} (\mathbf{x}_n - \boldsymbol{\mu}) \right)
        why: スカラーは自分自身のトレースである。
      - math: = \sum_{n=1}^{N} \operatorname{Tr}\left( (\mathbf{x}_n - \boldsymbol{\mu}) (\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Lambda} \right)
        by: C.9
      - math: = \operatorname{Tr}(\mathbf{S} \boldsymbol{\Lambda})
        by: scatter
        label: trace
  - define: \mathbf{W}_N = (\mathbf{W}^{-1} + \mathbf{S})^{-1}
    label: scale
  - derive:
      - \mathcal{W}(\boldsymbol{\Lambda} | \mathbf{W}, \nu) \prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
      - math: \propto |\boldsymbol{\Lambda}|^{(\nu-D-1)/2} \exp\left( -\frac{1}{2} \operatorname{Tr}(\mathbf{W}^{-1} \boldsymbol{\Lambda}) \right) |\boldsymbol{\Lambda}|^{N/2} \exp\left( -\frac{1}{2} \operatorname{Tr}(\mathbf{S} \boldsymbol{\Lambda}) \right)
        in: \boldsymbol{\Lambda}
        by: [2.155, 2.43, trace]
      - math: = |\boldsymbol{\Lambda}|^{(\nu+N-D-1)/2} \exp\left( -\frac{1}{2} \operatorname{Tr}(\mathbf{W}_N^{-1} \boldsymbol{\Lambda}) \right)
        by: scale
        why: べきどうし、トレースどうしを足す。
      - math: \propto \mathcal{W}(\boldsymbol{\Lambda} | \mathbf{W}_N, \nu + N)
        by: 2.155
  - text: 事後分布もウィシャート分布なので、これは共役事前分布である。自由度は観測の数だけ増え、尺度行列の逆行列には $\mathbf{S}$ が足される。
