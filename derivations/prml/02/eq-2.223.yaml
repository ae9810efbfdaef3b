title: ガウス分布を指数型分布族の形に書く
section: 2.4
problem: 1 変数のガウス分布を標準形 (2.194) に書き直し、自然パラメータと $\mathbf{u}, h, g$ を求める。
uses: [1.46]
let:
  - x \in \mathbb{R}
  - math: \mu \in \mathbb{R}
    note: 平均
  - math: \sigma > 0
    note: 標準偏差
  - math: \boldsymbol{\eta} \in \mathbb{R}^{2}
    note: 自然パラメータ
show:
  - math: \mathcal{N}(x | \mu, \sigma^2) = h(x) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(x) \right\}
    by: 2.220
body:
  - text: 指数の肩の二乗を展開し、$x$ を含む項と含まない項に分ける。
  - derive:
      - \mathcal{N}(x | \mu, \sigma^2)
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2\sigma^2} (x-\mu)^2 \right\}
        by: 1.46
        tag: 2.218
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2\sigma^2} x^2 + \frac{\mu}{\sigma^2} x - \frac{1}{2\sigma^2} \mu^2 \right\}
        tag: 2.219
      - math: = (2\pi)^{-1/2} \frac{1}{\sigma} \exp\left( -\frac{\mu^2}{2\sigma^2} \right) \exp\left\{ \frac{\mu}{\sigma^2} x - \frac{1}{2\sigma^2} x^2 \right\}
        why: 定数、パラメータだけの因子、$x$ を含む因子に分ける。
        label: split
  - text: $x$ は、$x$ と $x^2$ の二通りの形で現れる。それぞれの係数が自然パラメータである。
  - assume: \boldsymbol{\eta} = \begin{pmatrix} \mu/\sigma^2 \\ -1/(2\sigma^2) \end{pmatrix}
    tag: 2.220
  - define: \mathbf{u}(x) = \begin{pmatrix} x \\ x^2 \end{pmatrix}
    tag: 2.221
  - define: h(x) = (2\pi)^{-1/2}
    tag: 2.222
  - text: 残るのは、パラメータだけの因子を $\boldsymbol{\eta}$ で書くことである。$\sigma$ は $\eta_2$ から求まり、指数の肩は $\eta_1$ の二乗から作れる。
  - derive:
      - (-2\eta_2)^{1/2}
      - math: = \left( \frac{1}{\sigma^2} \right)^{1/2}
        by: 2.220
      - math: = \frac{1}{\sigma}
        label: width
  - derive:
      - \frac{\eta_1^2}{4\eta_2}
      - math: = \frac{\mu^2}{\sigma^4} \cdot \left( -\frac{\sigma^2}{2} \right)
        by: 2.220
      - math: = -\frac{\mu^2}{2\sigma^2}
        label: shift
  - define: g(\boldsymbol{\eta}) = (-2\eta_2)^{1/2} \exp\left( \frac{\eta_1^2}{4\eta_2} \right)
    tag: 2.223
  - derive:
      - \mathcal{N}(x | \mu, \sigma^2)
      - math: = (2\pi)^{-1/2} (-2\eta_2)^{1/2} \exp\left( \frac{\eta_1^2}{4\eta_2} \right) \exp\left\{ \eta_1 x + \eta_2 x^2 \right\}
        by: [split, width, shift, 2.220]
      - math: = h(x) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(x) \right\}
        by: [2.221, 2.222, 2.223]
  - text: ガウス分布は指数型分布族に属する。$\eta_1$ は任意の実数だが、$\eta_2$ は負でなければならない。そうでないと、密度が遠くで小さくならず、正規化できない。多変量の場合は演習 2.57 で扱う。
