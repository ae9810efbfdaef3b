title: 多変量の t 分布もガウス分布に近づく
section: 2.3.7
exercise: 2.50
problem: 多変量の t 分布 (2.162) が、$\nu \to \infty$ で平均 $\boldsymbol{\mu}$、精度行列 $\boldsymbol{\Lambda}$ のガウス分布になることを示す。
uses: [2.43, 2.162, 2.163]
let:
  - D \in \mathbb{N}
  - \mathbf{x}, \boldsymbol{\mu} \in \mathbb{R}^{D}
  - \boldsymbol{\Lambda} \in \mathbb{S}_{++}^{D}
show:
  - \lim_{\nu \to \infty} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu) = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
body:
  - text: $\mathbf{x}$ はスカラー $\Delta^2$ を通してだけ現れるので、計算は演習 2.47 とほとんど変わらない。
  - derive:
      - \lim_{\nu \to \infty} \left[ 1 + \frac{\Delta^2}{\nu} \right]^{-D/2-\nu/2}
      - = \lim_{\nu \to \infty} \exp\left\{ -\frac{D+\nu}{2} \ln\left( 1 + \frac{\Delta^2}{\nu} \right) \right\}
      - math: = \lim_{\nu \to \infty} \exp\left\{ -\frac{D+\nu}{2} \cdot \frac{\Delta^2}{\nu} \right\}
        why: 対数の 2 次以降の項は、$\nu$ を掛けても $0$ に向かう。
      - math: = \exp\left( -\frac{\Delta^2}{2} \right)
        label: kernel
  - text: 次に、係数のうち $\nu$ を含む部分の極限を求める。
  - derive:
      - \lim_{\nu \to \infty} \frac{\Gamma(D/2 + \nu/2)}{\Gamma(\nu/2)} \frac{1}{(\pi\nu)^{D/2}}
      - math: = \lim_{\nu \to \infty} \left( \frac{\nu}{2} \right)^{D/2} \frac{1}{(\pi\nu)^{D/2}}
        why: $z$ が大きいと、$\Gamma(z+s)/\Gamma(z)$ と $z^s$ の比は $1$ に近づく。
      - math: = \frac{1}{(2\pi)^{D/2}}
        label: factor
  - text: どちらの極限も存在するので、積の極限は極限の積である。
  - derive:
      - \lim_{\nu \to \infty} \operatorname{St}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}, \nu)
      - math: = \frac{|\boldsymbol{\Lambda}|^{1/2}}{(2\pi)^{D/2}} \exp\left( -\frac{\Delta^2}{2} \right)
        by: [2.162, factor, kernel]
      - math: = \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}, \boldsymbol{\Lambda}^{-1})
        by: [2.43, 2.163]
  - text: 係数まで含めてガウス分布に一致した。共分散 (2.165) の倍率 $\nu/(\nu-2)$ が $1$ に近づくこととも合っている。
