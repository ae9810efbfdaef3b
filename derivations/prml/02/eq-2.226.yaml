title: 正規化係数を微分すると平均が得られる
section: 2.4.1
problem: 正規化の条件 (2.195) を $\boldsymbol{\eta}$ で微分し、式 (2.224)、(2.225) を経て、$\mathbf{u}(\mathbf{x})$ の平均の公式 (2.226) を導く。
let:
  - D, M \in \mathbb{N}
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \boldsymbol{\eta} \in \mathbb{R}^{M}
    note: 自然パラメータ。積分が収束する範囲の内部にあるとする。
  - math: h \colon \mathbb{R}^{D} \to \mathbb{R}
    note: $\mathbf{x}$ だけで決まる因子
  - math: \mathbf{u} \colon \mathbb{R}^{D} \to \mathbb{R}^{M}
    note: 十分統計量
  - \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x} > 0
show:
  - math: -\nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) = g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
    by: inside
body:
  - text: 指数型分布族 (2.194) の $g$ は、積分を $1$ にするための係数である。つまり、残りの部分の積分の逆数である。
  - define: g(\boldsymbol{\eta}) = \frac{1}{\int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x}}
    label: normaliser
  - derive:
      - g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x}
      - math: = 1
        by: normaliser
        tag: 2.195
  - text: 指数関数を $\boldsymbol{\eta}$ で微分すると、肩から $\mathbf{u}(\mathbf{x})$ が降りてくる。これが、微分から平均が現れる理由である。本と同じく、微分と積分の順序は交換できるものとする。$h \ge 0$ で、$\boldsymbol{\eta}$ が収束する範囲の内部にあれば、これは正しい。
  - assume: \nabla_{\boldsymbol{\eta}} \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x} = \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
    label: inside
  - text: 式 (2.195) はどの $\boldsymbol{\eta}$ でも成り立つので、左辺の勾配は $\mathbf{0}$ である。
  - derive:
      - \mathbf{0}
      - math: = \nabla_{\boldsymbol{\eta}} \left[ g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x} \right]
        by: [2.195, inside]
      - math: = \left\{ \nabla_{\boldsymbol{\eta}} g(\boldsymbol{\eta}) \right\} \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x} + g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
        by: inside
        why: 積の微分。
        tag: 2.224
  - text: 第 1 項の積分は $1/g(\boldsymbol{\eta})$ である。この項を移項する。
  - derive:
      - -\frac{1}{g(\boldsymbol{\eta})} \nabla_{\boldsymbol{\eta}} g(\boldsymbol{\eta})
      - math: = -\left\{ \nabla_{\boldsymbol{\eta}} g(\boldsymbol{\eta}) \right\} \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x}
        by: [2.195, inside]
      - math: = g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
        by: 2.224
        tag: 2.225
  - derive:
      - -\nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta})
      - math: = -\frac{1}{g(\boldsymbol{\eta})} \nabla_{\boldsymbol{\eta}} g(\boldsymbol{\eta})
        by: inside
        why: 対数の微分。
      - math: = g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
        by: 2.225
        tag: 2.226
  - text: 右辺は、$\mathbf{u}(\mathbf{x})$ に密度 (2.194) を掛けた積分、すなわち $\mathbb{E}[\mathbf{u}(\mathbf{x})]$ である。正規化係数さえわかっていれば、平均は積分をせずに微分で求まる。もう一度微分すると共分散が得られる（演習 2.58）。
