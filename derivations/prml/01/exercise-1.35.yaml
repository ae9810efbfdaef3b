title: ガウス分布のエントロピー
section: 1.6
exercise: 1.35
problem: 1 変数のガウス分布の微分エントロピー $\mathrm{H}[x] = -\int p(x) \ln p(x) \,\mathrm{d}x$ を求める。
uses: [1.46, 1.48]
let:
  - math: \mu \in \mathbb{R}
    note: 平均
  - math: \sigma > 0
    note: 標準偏差
show:
  - -\int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \ln \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x = \frac{1}{2} \left\{ 1 + \ln(2\pi\sigma^2) \right\}
body:
  - text: ガウス分布の対数は、定数と $(x-\mu)^2$ の項だけでできている。だから対数のほうだけを書き下せば、全確率 (1.105) と分散 (1.107) の値だけで積分が済む。
  - derive:
      - -\int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \ln \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x
      - math: = \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \left\{ \frac{1}{2} \ln(2\pi\sigma^2) + \frac{(x-\mu)^2}{2\sigma^2} \right\} \,\mathrm{d}x
        by: 1.46
        why: 対数をとり、負号を中へ入れる。
      - = \frac{1}{2} \ln(2\pi\sigma^2) \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x + \frac{1}{2\sigma^2} \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) (x-\mu)^2 \,\mathrm{d}x
      - math: = \frac{1}{2} \ln(2\pi\sigma^2) + \frac{1}{2\sigma^2} \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) (x-\mu)^2 \,\mathrm{d}x
        by: 1.48
      - math: = \frac{1}{2} \ln(2\pi\sigma^2) + \frac{1}{2\sigma^2} \sigma^2
        why: 残る積分は分散 (1.51) である。
      - math: = \frac{1}{2} \left\{ 1 + \ln(2\pi\sigma^2) \right\}
        tag: 1.110
  - plot:
      - \frac{1}{2} \left\{ 1 + \ln(2\pi\sigma^2) \right\}
    over: 0.05 < \sigma < 3
    caption: 分布が広いほどエントロピーは大きい。$\sigma$ が約 $0.24$ を下回ると負になる。
  - text: エントロピーは平均によらず、分散だけで決まる。離散変数のエントロピーと違って、$\sigma^2 < 1/(2\pi e)$ では負の値をとる。
