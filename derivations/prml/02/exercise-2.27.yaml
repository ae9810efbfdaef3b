title: 独立な確率ベクトルの和の平均と共分散
section: 2.3.3
exercise: 2.27
problem: 独立な確率ベクトル $\mathbf{x}$、$\mathbf{z}$ の和について、平均も共分散もそれぞれの和になることを示し、演習 1.10 の結果と比べる。
let:
  - D \in \mathbb{N}
body:
  - part: 平均
    let:
      - \mathbf{x}, \mathbf{z} \in \mathbb{R}^{D}
      - math: p(\mathbf{x}, \mathbf{z}) \text{ density}
        note: 同時分布。平均は存在するものとする
    show:
      - \mathbb{E}[\mathbf{x} + \mathbf{z}] = \mathbb{E}[\mathbf{x}] + \mathbb{E}[\mathbf{z}]
    body:
      - text: 二つの期待値を、同じ同時分布についての積分に直してから足す。ここでは独立性は要らない。
      - derive:
          - \mathbb{E}[\mathbf{x}] + \mathbb{E}[\mathbf{z}]
          - math: = \int \mathbf{x} \, p(\mathbf{x}) \,\mathrm{d}\mathbf{x} + \int \mathbf{z} \, p(\mathbf{z}) \,\mathrm{d}\mathbf{z}
            why: 期待値の定義。
          - math: = \iint \mathbf{x} \, p(\mathbf{x}, \mathbf{z}) \,\mathrm{d}\mathbf{z} \,\mathrm{d}\mathbf{x} + \iint \mathbf{z} \, p(\mathbf{x}, \mathbf{z}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{z}
            why: 加法定理。
          - = \iint (\mathbf{x} + \mathbf{z}) p(\mathbf{x}, \mathbf{z}) \,\mathrm{d}\mathbf{x} \,\mathrm{d}\mathbf{z}
          - = \mathbb{E}[\mathbf{x} + \mathbf{z}]

  - part: 共分散
    let:
      - math: \mathbf{x}, \mathbf{z} \colon \Omega \to \mathbb{R}^{D}
        note: 確率ベクトル。ガウス分布でなくてよい
      - math: \mathbf{x} \perp \mathbf{z}
        note: 独立
    show:
      - \operatorname{cov}[\mathbf{x} + \mathbf{z}] = \operatorname{cov}[\mathbf{x}] + \operatorname{cov}[\mathbf{z}]
    body:
      - text: 平均からのずれを、$\mathbf{x}$ の分と $\mathbf{z}$ の分に分ける。
      - define: \mathbf{u} = \mathbf{x} - \mathbb{E}[\mathbf{x}]
        label: first
      - define: \mathbf{v} = \mathbf{z} - \mathbb{E}[\mathbf{z}]
        label: second
      - text: 展開で現れる交差項は、独立性によって消える。
      - derive:
          - \mathbb{E}[\mathbf{u} \mathbf{v}^{\mathrm{T}}]
          - math: = \mathbb{E}[\mathbf{u}] \mathbb{E}[\mathbf{v}]^{\mathrm{T}}
            why: 独立なら、積の期待値は期待値の積。
          - math: = \mathbf{0}
            by: first
            why: ずれの平均は $\mathbf{0}$。
            label: cross
      - derive:
          - \operatorname{cov}[\mathbf{x} + \mathbf{z}]
          - math: = \mathbb{E}[(\mathbf{u} + \mathbf{v})(\mathbf{u} + \mathbf{v})^{\mathrm{T}}]
            by: [first, second]
            why: 共分散の定義。和の平均は平均の和。
          - math: = \mathbb{E}[\mathbf{u} \mathbf{u}^{\mathrm{T}}] + \mathbb{E}[\mathbf{u} \mathbf{v}^{\mathrm{T}}] + \mathbb{E}[\mathbf{u} \mathbf{v}^{\mathrm{T}}]^{\mathrm{T}} + \mathbb{E}[\mathbf{v} \mathbf{v}^{\mathrm{T}}]
            why: 展開して、項ごとに期待値をとる。
          - math: = \mathbb{E}[\mathbf{u} \mathbf{u}^{\mathrm{T}}] + \mathbb{E}[\mathbf{v} \mathbf{v}^{\mathrm{T}}]
            by: cross
          - math: = \operatorname{cov}[\mathbf{x}] + \operatorname{cov}[\mathbf{z}]
            by: [first, second]

  - part: 1 次元の場合
    let:
      - x, z \colon \Omega \to \mathbb{R}
      - x \perp z
    body:
      - text: $D = 1$ では、共分散行列はただ一つの成分、すなわち分散になる。
      - derive:
          - \operatorname{var}[x + z]
          - = \operatorname{cov}[x + z, x + z]
          - math: = \operatorname{cov}[x, x] + \operatorname{cov}[z, z]
            why: 上の結果の $D = 1$ の場合。
          - = \operatorname{var}[x] + \operatorname{var}[z]
      - text: これは演習 1.10 の式 (1.129) である。平均の式も、そのまま式 (1.128) になる。
