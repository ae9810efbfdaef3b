title: ガウス分布の平均の事後分布
section: 2.3.6
exercise: 2.38
problem: 分散が既知のガウス分布の平均 $\mu$ に、ガウス事前分布をおく。指数の肩を平方完成して、事後分布の平均 (2.141) と分散 (2.142) を求める。
uses: [1.46, 2.137, 2.143]
let:
  - N \in \mathbb{N}
  - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
  - \mu \in \mathbb{R}
  - math: \sigma > 0
    note: 観測の標準偏差（既知）
  - math: \mu_0 \in \mathbb{R}
    note: 事前分布の平均
  - math: \sigma_0 > 0
    note: 事前分布の標準偏差
show:
  - math: p(\mu) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2) \propto \mathcal{N}(\mu | \mu_N, \sigma_N^2)
    in: \mu
  - \frac{1}{\sigma_N^2} = \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2}
  - \mu_N = \frac{\sigma^2}{N\sigma_0^2 + \sigma^2} \mu_0 + \frac{N\sigma_0^2}{N\sigma_0^2 + \sigma^2} \mu_{\mathrm{ML}}
body:
  - define: p(\mu) = \mathcal{N}(\mu | \mu_0, \sigma_0^2)
    tag: 2.138
  - text: 事後分布は、事前分布と尤度の積に比例する。その指数の肩を $\mu$ の 2 次式として整理する。
  - derive:
      - -\frac{(\mu-\mu_0)^2}{2\sigma_0^2} - \frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2
      - math: = -\frac{\mu^2 - 2\mu_0\mu}{2\sigma_0^2} - \frac{1}{2\sigma^2} \left( N\mu^2 - 2\mu \sum_{n=1}^{N} x_n \right) + \text{const}
        in: \mu
        why: 展開して、$\mu$ を含まない項を定数にまとめる。
      - math: = -\frac{1}{2} \left( \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2} \right) \mu^2 + \left( \frac{\mu_0}{\sigma_0^2} + \frac{N\mu_{\mathrm{ML}}}{\sigma^2} \right) \mu + \text{const}
        by: 2.143
        why: $\mu$ の次数ごとに集める。
        label: exponent
  - text: ガウス分布 $\mathcal{N}(\mu | \mu_N, \sigma_N^2)$ の肩では、$\mu^2$ の係数が $-1/(2\sigma_N^2)$、$\mu$ の係数が $\mu_N/\sigma_N^2$ である。係数が一致するように、二つを定める。
  - define: \sigma_N^2 = \left( \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2} \right)^{-1}
    label: variance
  - define: \mu_N = \sigma_N^2 \left( \frac{\mu_0}{\sigma_0^2} + \frac{N\mu_{\mathrm{ML}}}{\sigma^2} \right)
    label: mean
  - derive:
      - p(\mu) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2)
      - math: \propto \exp\left\{ -\frac{(\mu-\mu_0)^2}{2\sigma_0^2} - \frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
        in: \mu
        by: [2.138, 2.137]
      - math: \propto \exp\left\{ -\frac{\mu^2}{2\sigma_N^2} + \frac{\mu_N \mu}{\sigma_N^2} \right\}
        by: [exponent, variance, mean]
      - math: \propto \exp\left\{ -\frac{(\mu - \mu_N)^2}{2\sigma_N^2} \right\}
        why: 平方完成する。余る項は $\mu$ を含まない。
      - math: \propto \mathcal{N}(\mu | \mu_N, \sigma_N^2)
        by: 1.46
        tag: 2.140
  - text: 事後分布は正規化されているので、比例するガウス分布そのものである。本の形に書き直す。
  - derive:
      - \frac{1}{\sigma_N^2}
      - math: = \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2}
        by: variance
        tag: 2.142
  - derive:
      - \mu_N
      - math: = \frac{\sigma_0^2 \sigma^2}{N\sigma_0^2 + \sigma^2} \left( \frac{\mu_0}{\sigma_0^2} + \frac{N\mu_{\mathrm{ML}}}{\sigma^2} \right)
        by: [mean, variance]
        why: $\sigma_N^2$ を通分して代入する。
      - math: = \frac{\sigma^2}{N\sigma_0^2 + \sigma^2} \mu_0 + \frac{N\sigma_0^2}{N\sigma_0^2 + \sigma^2} \mu_{\mathrm{ML}}
        tag: 2.141
  - plot:
      - \mathcal{N}(\mu | 0, 0.1)
      - \mathcal{N}(\mu | 0.4, 0.05)
      - \mathcal{N}(\mu | 0.72, 0.01)
    over: -1 < \mu < 1.2
    caption: $\mu_0 = 0$、$\sigma_0^2 = \sigma^2 = 0.1$、$\mu_{\mathrm{ML}} = 0.8$ のときの、$N = 0, 1, 9$ の事後分布。
  - text: 事後分布の精度は、事前分布の精度に観測 1 個ぶんの精度を $N$ 回足したものである。平均は $\mu_0$ と $\mu_{\mathrm{ML}}$ の重みつき平均で、$N$ が増えるほど $\mu_{\mathrm{ML}}$ に寄る。
