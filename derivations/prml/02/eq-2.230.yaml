title: 指数型分布族の共役事前分布
section: 2.4.2
problem: 事前分布 (2.229) に尤度 (2.227) を掛けて事後分布 (2.230) を導き、パラメータの更新の規則を読み取る。ベルヌーイ分布の場合には、ベータ分布が現れることも確かめる。
uses: [2.199]
body:
  - part: 一般の場合
    let:
      - D, M, N \in \mathbb{N}
      - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
        note: $n$ 番目の観測値
      - math: \boldsymbol{\eta} \in \mathbb{R}^{M}
        note: 自然パラメータ
      - math: \boldsymbol{\chi} \in \mathbb{R}^{M}
        note: 事前分布のパラメータ
      - math: \nu > 0
        note: 事前分布の強さ
      - h \colon \mathbb{R}^{D} \to \mathbb{R}
      - math: g \colon \mathbb{R}^{M} \to \mathbb{R}
        note: 尤度の正規化係数
      - math: f \colon \mathbb{R}^{M} \times \mathbb{R} \to \mathbb{R}
        note: 事前分布の正規化係数
      - \mathbf{u} \colon \mathbb{R}^{D} \to \mathbb{R}^{M}
      - g(\boldsymbol{\eta}) > 0
      - f(\boldsymbol{\chi}, \nu) > 0
      - h(\mathbf{x}_n) > 0 \quad (n = 1, \dots, N)
    show:
      - math: p(\boldsymbol{\eta} | \boldsymbol{\chi}, \nu) \left( \prod_{n=1}^{N} h(\mathbf{x}_n) \right) g(\boldsymbol{\eta})^{N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right\} \propto g(\boldsymbol{\eta})^{\nu_N} \exp\left\{ \nu_N \boldsymbol{\eta}^{\mathrm{T}} \boldsymbol{\chi}_N \right\}
        in: \boldsymbol{\eta}
    body:
      - text: 尤度 (2.227) は、$\boldsymbol{\eta}$ の関数としては「$g$ のべき」と「1 次式の指数関数」の積である。事前分布も同じ形にしておけば、掛けても形が変わらない。
      - define: p(\boldsymbol{\eta} | \boldsymbol{\chi}, \nu) = f(\boldsymbol{\chi}, \nu) g(\boldsymbol{\eta})^{\nu} \exp\left\{ \nu \boldsymbol{\eta}^{\mathrm{T}} \boldsymbol{\chi} \right\}
        tag: 2.229
      - text: 事後分布 $p(\boldsymbol{\eta} | \mathbf{X}, \boldsymbol{\chi}, \nu)$ は、事前分布と尤度の積に比例する。
      - derive:
          - p(\boldsymbol{\eta} | \boldsymbol{\chi}, \nu) \left( \prod_{n=1}^{N} h(\mathbf{x}_n) \right) g(\boldsymbol{\eta})^{N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right\}
          - math: \propto g(\boldsymbol{\eta})^{\nu} \exp\left\{ \nu \boldsymbol{\eta}^{\mathrm{T}} \boldsymbol{\chi} \right\} g(\boldsymbol{\eta})^{N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right\}
            by: 2.229
            in: \boldsymbol{\eta}
            why: $f$ と $h$ は $\boldsymbol{\eta}$ によらない。
          - math: = g(\boldsymbol{\eta})^{\nu + N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \left( \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) + \nu \boldsymbol{\chi} \right) \right\}
            why: $g$ のべきと指数関数を、それぞれまとめる。
            tag: 2.230
      - text: 式 (2.229) と見比べて、更新後のパラメータを次のようにおく。
      - define: \nu_N = \nu + N
        label: count
      - define: \boldsymbol{\chi}_N = \frac{1}{\nu + N} \left( \nu \boldsymbol{\chi} + \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) \right)
        label: average
      - derive:
          - g(\boldsymbol{\eta})^{\nu + N} \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \left( \sum_{n=1}^{N} \mathbf{u}(\mathbf{x}_n) + \nu \boldsymbol{\chi} \right) \right\}
          - math: = g(\boldsymbol{\eta})^{\nu_N} \exp\left\{ \nu_N \boldsymbol{\eta}^{\mathrm{T}} \boldsymbol{\chi}_N \right\}
            by: [count, average]
      - text: 事後分布は事前分布と同じ形である。$\boldsymbol{\chi}_N$ は、十分統計量の値が $\boldsymbol{\chi}$ である $\nu$ 個の仮想的な観測と、実際の $N$ 個の観測を合わせた平均になっている。
  - part: ベルヌーイ分布の場合
    let:
      - math: 0 < \mu < 1
        note: $x = 1$ となる確率
      - 0 < \chi < 1
      - \nu > 0
    show:
      - \sigma(-\eta)^{\nu} \exp(\nu \eta \chi) \frac{\mathrm{d}}{\mathrm{d}\mu} \eta = \mu^{\nu\chi - 1} (1-\mu)^{\nu(1-\chi) - 1}
    body:
      - text: 式 (2.203) により $g(\eta) = \sigma(-\eta)$ である。式 (2.229) は $\eta$ の密度なので、$\mu$ の密度に直すには $\mathrm{d}\eta/\mathrm{d}\mu$ を掛ける。
      - define: \eta = \ln\frac{\mu}{1-\mu}
        label: odds
      - derive:
          - \sigma(-\eta)^{\nu} \exp(\nu \eta \chi) \frac{\mathrm{d}}{\mathrm{d}\mu} \eta
          - math: = (1-\mu)^{\nu} \left( \frac{\mu}{1-\mu} \right)^{\nu\chi} \frac{\mathrm{d}}{\mathrm{d}\mu} \eta
            by: [odds, 2.199]
            why: $\sigma(-\eta) = 1 - \mu$ である。
          - math: = (1-\mu)^{\nu} \left( \frac{\mu}{1-\mu} \right)^{\nu\chi} \frac{1}{\mu(1-\mu)}
            by: odds
          - math: = \mu^{\nu\chi - 1} (1-\mu)^{\nu(1-\chi) - 1}
            why: 同じ底のべきをまとめる。
      - text: これは $a = \nu\chi$、$b = \nu(1-\chi)$ のベータ分布 (2.13) の形である。$\nu = a + b$ が仮想的な観測の回数、$\chi$ がそのうちの表の割合にあたる。
