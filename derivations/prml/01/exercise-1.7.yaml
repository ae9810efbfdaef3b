title: ガウス積分とガウス分布の正規化
section: 1.2
exercise: 1.7
problem: 積分 $I = \int_{-\infty}^{\infty} \exp(-x^2/(2\sigma^2)) \,\mathrm{d}x$ を、二乗して極座標に移ることで求める。その値を使って、ガウス分布 (1.46) の積分が $1$ であることを示す。
uses: [1.46]
let:
  - math: \mu \in \mathbb{R}
    note: 平均
  - math: \sigma > 0
    note: 標準偏差
show:
  - I = (2\pi\sigma^2)^{1/2}
  - \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x = 1
body:
  - heading: 二乗して極座標に移る
  - define: I = \int_{-\infty}^{\infty} \exp\left( -\frac{1}{2\sigma^2} x^2 \right) \,\mathrm{d}x
    tag: 1.124
  - text: この被積分関数の原始関数は、初等関数では書けない。ところが $I^2$ を平面上の積分とみて極座標 $x = r\cos\theta$、$y = r\sin\theta$ に移ると、面積要素から因子 $r$ が現れ、積分できる形になる。
  - derive:
      - I^2
      - math: = \int_{-\infty}^{\infty} \exp\left( -\frac{1}{2\sigma^2} x^2 \right) \,\mathrm{d}x \int_{-\infty}^{\infty} \exp\left( -\frac{1}{2\sigma^2} y^2 \right) \,\mathrm{d}y
        by: 1.124
        why: 二つ目の積分変数を $y$ と書く。
      - math: = \int_{-\infty}^{\infty} \int_{-\infty}^{\infty} \exp\left( -\frac{1}{2\sigma^2} x^2 - \frac{1}{2\sigma^2} y^2 \right) \,\mathrm{d}x \,\mathrm{d}y
        why: 二重積分にまとめる。
        tag: 1.125
      - math: = \int_0^{2\pi} \int_0^\infty \exp\left( -\frac{r^2}{2\sigma^2} \right) r \,\mathrm{d}r \,\mathrm{d}\theta
        why: $x^2 + y^2 = r^2$ で、ヤコビアンは $r\cos^2\theta + r\sin^2\theta = r$。
      - math: = 2\pi \int_0^\infty \exp\left( -\frac{r^2}{2\sigma^2} \right) r \,\mathrm{d}r
        why: 被積分関数は $\theta$ によらない。
      - math: = \pi \int_0^\infty \exp\left( -\frac{u}{2\sigma^2} \right) \,\mathrm{d}u
        why: $u = r^2$ と置換する。$\mathrm{d}u = 2r \,\mathrm{d}r$ である。
      - = \pi \left[ -2\sigma^2 \exp\left( -\frac{u}{2\sigma^2} \right) \right]_0^\infty
      - math: = 2\pi\sigma^2
        why: 上端では $0$、下端では $-2\sigma^2$ になる。
        label: square
  - derive:
      - I
      - math: = (I^2)^{1/2}
        why: 被積分関数が正なので $I > 0$ である。
      - math: = (2\pi\sigma^2)^{1/2}
        by: square
        tag: 1.126
  - heading: ガウス分布の正規化
  - text: 平均 $\mu$ は山の位置をずらすだけで、面積を変えない。
  - derive:
      - \int_{-\infty}^{\infty} \mathcal{N}(x | \mu, \sigma^2) \,\mathrm{d}x
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \int_{-\infty}^{\infty} \exp\left\{ -\frac{1}{2\sigma^2} (x-\mu)^2 \right\} \,\mathrm{d}x
        by: 1.46
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \int_{-\infty}^{\infty} \exp\left( -\frac{1}{2\sigma^2} y^2 \right) \,\mathrm{d}y
        why: $y = x - \mu$ と置換する。
      - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} I
        by: 1.124
      - math: = 1
        by: 1.126
        tag: 1.48
  - text: ガウス分布が正規化されていることが示せた。式 (1.46) の前の係数は、ガウス積分の値の逆数だったのである。
