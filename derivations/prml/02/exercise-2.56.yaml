title: ベータ分布、ガンマ分布、フォン・ミーゼス分布の自然パラメータ
section: 2.4
exercise: 2.56
problem: |
  ベータ分布、ガンマ分布、フォン・ミーゼス分布がどれも指数型分布族 (2.194) に属することを確かめ、それぞれの自然パラメータを読み取る。
  方針は共通で、確率変数を含む因子をすべて $\exp$ の中へ移し、内積の形にまとめる。
uses: [2.13, 2.146, 2.179, 2.194]
body:
  - part: ベータ分布
    let:
      - a, b > 0
      - 0 < \mu < 1
    show:
      - \operatorname{Beta}(\mu | a, b) = h(\mu) g(a, b) \exp\left(\boldsymbol{\eta}(a, b)^{\mathrm{T}} \mathbf{u}(\mu)\right)
    body:
      - text: 変数 $\mu$ とパラメータが混ざっているのは $\mu^{a-1} (1-\mu)^{b-1}$ の部分である。これを $\exp$ の中へ移す。
      - derive:
          - \operatorname{Beta}(\mu | a, b)
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \mu^{a-1} (1-\mu)^{b-1}
            by: 2.13
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \underbrace{\exp\left(\ln\left(\mu^{a-1} (1-\mu)^{b-1}\right)\right)}_{x = \exp(\ln x)}
            why: 正の数は、対数をとってから指数をとれば元に戻る。
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \exp\left((a-1) \ln\mu + (b-1) \ln(1-\mu)\right)
            why: 積の対数を和に分け、指数を前に出す。
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \exp\left(\begin{pmatrix} a-1 \\ b-1 \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \ln\mu \\ \ln(1-\mu) \end{pmatrix}\right)
            why: パラメータだけのベクトルと、$\mu$ だけのベクトルの内積とみる。
            label: beta-inner
      - text: 式 (2.194) と見比べて、各因子に名前を付ける。
      - define: h(\mu) = 1
      - define: g(a, b) = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)}
      - define: \mathbf{u}(\mu) = \left(\begin{array}{c} \ln\mu \\ \ln(1-\mu) \end{array}\right)
      - define: \boldsymbol{\eta}(a, b) = \left(\begin{array}{c} a-1 \\ b-1 \end{array}\right)
        label: beta-natural
      - derive:
          - \operatorname{Beta}(\mu | a, b)
          - math: = h(\mu) g(a, b) \exp\left(\boldsymbol{\eta}(a, b)^{\mathrm{T}} \mathbf{u}(\mu)\right)
            by: [beta-inner, beta-natural]
            why: 名前を付けた因子で書き直す。
      - text: ベータ分布は指数型分布族に属し、自然パラメータは $\boldsymbol{\eta} = (a-1,\ b-1)^{\mathrm{T}}$ である。

  - part: ガンマ分布
    let:
      - a, b, \lambda > 0
    show:
      - \operatorname{Gam}(\lambda | a, b) = h(\lambda) g(a, b) \exp\left(\boldsymbol{\eta}(a, b)^{\mathrm{T}} \mathbf{u}(\lambda)\right)
    body:
      - text: $\exp(-b\lambda)$ はすでに指数の形をしている。残る $\lambda^{a-1}$ を同じ $\exp$ の中へ入れる。
      - derive:
          - \operatorname{Gam}(\lambda | a, b)
          - math: = \frac{1}{\Gamma(a)} b^{a} \lambda^{a-1} \exp(-b \lambda)
            by: 2.146
          - math: = \frac{b^{a}}{\Gamma(a)} \exp\left(\ln \lambda^{a-1}\right) \exp(-b \lambda)
            why: $\lambda^{a-1}$ は正なので、対数をとって指数で戻せる。
          - math: = \frac{b^{a}}{\Gamma(a)} \exp\left((a-1) \ln \lambda - b \lambda\right)
            why: 二つの指数関数を一つにまとめる。
          - math: = \frac{b^{a}}{\Gamma(a)} \exp\left(\begin{pmatrix} a-1 \\ -b \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \ln \lambda \\ \lambda \end{pmatrix}\right)
            why: 積の和を内積とみる。
            label: gamma-inner
      - text: 式 (2.194) と見比べて、各因子に名前を付ける。
      - define: h(\lambda) = 1
      - define: g(a, b) = \frac{b^{a}}{\Gamma(a)}
      - define: \mathbf{u}(\lambda) = \begin{pmatrix} \ln \lambda \\ \lambda \end{pmatrix}
      - define: \boldsymbol{\eta}(a, b) = \begin{pmatrix} a-1 \\ -b \end{pmatrix}
        label: gamma-natural
      - derive:
          - \operatorname{Gam}(\lambda | a, b)
          - math: = h(\lambda) g(a, b) \exp\left(\boldsymbol{\eta}(a, b)^{\mathrm{T}} \mathbf{u}(\lambda)\right)
            by: [gamma-inner, gamma-natural]
            why: 名前を付けた因子で書き直す。
      - text: ガンマ分布は指数型分布族に属し、自然パラメータは $\boldsymbol{\eta} = (a-1,\ -b)^{\mathrm{T}}$ である。

  - part: フォン・ミーゼス分布
    let:
      - \theta, \theta_0 \in [0, 2\pi)
      - math: m > 0
        note: 集中度
    show:
      - p(\theta | \theta_0, m) = h(\theta) g(\theta_0, m) \exp\left(\boldsymbol{\eta}(\theta_0, m)^{\mathrm{T}} \mathbf{u}(\theta)\right)
    body:
      - text: 今度は初めから $\exp$ の形だが、$\cos(\theta - \theta_0)$ の中で変数とパラメータが混ざっている。これを積の和にほどく。
      - derive:
          - p\left(\theta | \theta_{0}, m\right)
          - math: = \frac{1}{2 \pi I_{0}(m)} \exp\left(m \cos\left(\theta - \theta_{0}\right)\right)
            by: 2.179
          - math: = \frac{1}{2 \pi I_{0}(m)} \exp\left(m \cos\theta \cos\theta_0 + m \sin\theta \sin\theta_0\right)
            why: 余弦の加法定理で $\theta$ と $\theta_0$ を切り離す。
          - math: = \frac{1}{2 \pi I_{0}(m)} \exp\left(\begin{pmatrix} m \cos\theta_0 \\ m \sin\theta_0 \end{pmatrix}^{\mathrm{T}} \begin{pmatrix} \cos\theta \\ \sin\theta \end{pmatrix}\right)
            why: 積の和を内積とみる。
            label: mises-inner
      - text: 式 (2.194) と見比べて、各因子に名前を付ける。
      - define: h(\theta) = 1
      - define: g(\theta_0, m) = \frac{1}{2 \pi I_{0}(m)}
      - define: \mathbf{u}(\theta) = \begin{pmatrix} \cos\theta \\ \sin\theta \end{pmatrix}
      - define: \boldsymbol{\eta}(\theta_0, m) = \begin{pmatrix} m \cos\theta_0 \\ m \sin\theta_0 \end{pmatrix}
        label: mises-natural
      - derive:
          - p\left(\theta | \theta_{0}, m\right)
          - math: = h(\theta) g(\theta_0, m) \exp\left(\boldsymbol{\eta}(\theta_0, m)^{\mathrm{T}} \mathbf{u}(\theta)\right)
            by: [mises-inner, mises-natural]
            why: 名前を付けた因子で書き直す。
      - text: フォン・ミーゼス分布は指数型分布族に属し、自然パラメータは $\boldsymbol{\eta} = (m\cos\theta_0,\ m\sin\theta_0)^{\mathrm{T}}$ である。平面上の点 $\boldsymbol{\eta}$ の向きが平均の方向を、長さが集中度を表す。
  - text: |
      三つとも、$g$ は元のパラメータで書いたが、$\boldsymbol{\eta}$ から元のパラメータが逆に定まるので、$\boldsymbol{\eta}$ の関数でもある。
      また、分け方は一通りではない。たとえばガンマ分布で $h(\lambda) = 1/\lambda$ とおけば、自然パラメータは $(a,\ -b)^{\mathrm{T}}$ になる。
