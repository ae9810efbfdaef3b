title: 正規化係数の 2 階微分は共分散になる
section: 2.4.1
exercise: 2.58
problem: 正規化の条件 (2.195) を 2 回微分し、$-\ln g(\boldsymbol{\eta})$ のヘッセ行列が $\mathbf{u}(\mathbf{x})$ の共分散行列に等しいことを示す。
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
  - math: -\nabla_{\boldsymbol{\eta}} \nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta}) = \int p(\mathbf{x} | \boldsymbol{\eta}) (\mathbf{u}(\mathbf{x}) - \mathbf{m}) (\mathbf{u}(\mathbf{x}) - \mathbf{m})^{\mathrm{T}} \,\mathrm{d}\mathbf{x}
    by: [once, twice]
body:
  - text: 式 (2.195) の積分を $Z(\boldsymbol{\eta})$ とおくと、$g$ はその逆数で、$-\ln g = \ln Z$ である。これを 2 回微分すればよい。密度 (2.194) と、平均 $\mathbf{m} = \mathbb{E}[\mathbf{u}(\mathbf{x})]$ も書いておく。
  - define: Z(\boldsymbol{\eta}) = \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \,\mathrm{d}\mathbf{x}
    label: integral
  - define: g(\boldsymbol{\eta}) = \frac{1}{Z(\boldsymbol{\eta})}
    label: normaliser
  - define: p(\mathbf{x} | \boldsymbol{\eta}) = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
    label: density
  - define: \mathbf{m} = \int p(\mathbf{x} | \boldsymbol{\eta}) \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
    label: mean
  - text: 式 (2.226) を導いたときと同じく、微分と積分の順序は交換できるものとする。微分するたびに、指数の肩から $\mathbf{u}(\mathbf{x})$ が一つ降りてくる。
  - assume: \nabla_{\boldsymbol{\eta}} Z(\boldsymbol{\eta}) = \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \,\mathrm{d}\mathbf{x}
    label: once
  - assume: \nabla_{\boldsymbol{\eta}} \nabla_{\boldsymbol{\eta}} Z(\boldsymbol{\eta}) = \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \mathbf{u}(\mathbf{x})^{\mathrm{T}} \,\mathrm{d}\mathbf{x}
    label: twice
  - derive:
      - -\nabla_{\boldsymbol{\eta}} \nabla_{\boldsymbol{\eta}} \ln g(\boldsymbol{\eta})
      - math: = \frac{\nabla_{\boldsymbol{\eta}} \nabla_{\boldsymbol{\eta}} Z(\boldsymbol{\eta})}{Z(\boldsymbol{\eta})} - \frac{\left\{ \nabla_{\boldsymbol{\eta}} Z(\boldsymbol{\eta}) \right\} \left\{ \nabla_{\boldsymbol{\eta}} Z(\boldsymbol{\eta}) \right\}^{\mathrm{T}}}{Z(\boldsymbol{\eta})^2}
        by: [normaliser, once, twice]
        why: 1 階微分 $\nabla Z / Z$ に、商の微分を使う。
      - math: = g(\boldsymbol{\eta}) \int h(\mathbf{x}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\} \mathbf{u}(\mathbf{x}) \mathbf{u}(\mathbf{x})^{\mathrm{T}} \,\mathrm{d}\mathbf{x} - \mathbf{m} \mathbf{m}^{\mathrm{T}}
        by: [once, twice, mean]
        why: $\nabla Z / Z$ は平均 $\mathbf{m}$ である。
      - math: = \int p(\mathbf{x} | \boldsymbol{\eta}) \mathbf{u}(\mathbf{x}) \mathbf{u}(\mathbf{x})^{\mathrm{T}} \,\mathrm{d}\mathbf{x} - \mathbf{m} \mathbf{m}^{\mathrm{T}}
        by: density
        why: $g$ を積分の中に入れると、密度になる。
        tag: 2.300
      - math: = \int p(\mathbf{x} | \boldsymbol{\eta}) (\mathbf{u}(\mathbf{x}) - \mathbf{m}) (\mathbf{u}(\mathbf{x}) - \mathbf{m})^{\mathrm{T}} \,\mathrm{d}\mathbf{x}
        by: mean
        why: この行を展開すると、上の行に戻る。
  - text: 式 (2.300) の右辺は $\mathbb{E}[\mathbf{u}(\mathbf{x}) \mathbf{u}(\mathbf{x})^{\mathrm{T}}] - \mathbb{E}[\mathbf{u}(\mathbf{x})] \mathbb{E}[\mathbf{u}(\mathbf{x})^{\mathrm{T}}]$ で、最後の行は共分散 $\operatorname{cov}[\mathbf{u}(\mathbf{x})]$ の定義である。共分散行列は半正定値なので、$-\ln g(\boldsymbol{\eta})$ は凸関数である。したがって対数尤度は $\boldsymbol{\eta}$ の凹関数になり、式 (2.228) の解は最大を与える。
