title: 二つのガウス変数の和のエントロピー
section: 2.3
exercise: 2.16
problem: 独立な $x_1$、$x_2$ が、それぞれ平均 $\mu_1$、$\mu_2$、精度 $\tau_1$、$\tau_2$ のガウス分布に従うとする。和 $x = x_1 + x_2$ の分布を畳み込みで求め、その微分エントロピーを計算する。
uses: [1.46, 1.110]
let:
  - x, x_2 \in \mathbb{R}
  - math: \mu_1, \mu_2 \in \mathbb{R}
    note: 平均
  - math: \tau_1, \tau_2 > 0
    note: 精度（分散の逆数）
show:
  - p(x) = \mathcal{N}(x | \mu_1 + \mu_2, \tau_1^{-1} + \tau_2^{-1})
  - -\int_{-\infty}^{\infty} p(x) \ln p(x) \,\mathrm{d} x = \frac{1}{2} \left\{ 1 + \ln\left( 2\pi \frac{\tau_1 + \tau_2}{\tau_1 \tau_2} \right) \right\}
body:
  - heading: 和の分布を積分で書く
  - text: $x_2$ を固定すると、$x$ は $x_1$ を $x_2$ だけずらしたものなので、$p(x | x_2)$ は平均 $\mu_1 + x_2$、精度 $\tau_1$ のガウス分布である。これに $p(x_2)$ を掛けて $x_2$ を積分する（本の式 2.284）。
  - define: p(x) = \int_{-\infty}^{\infty} \mathcal{N}(x | \mu_1 + x_2, \tau_1^{-1}) \mathcal{N}(x_2 | \mu_2, \tau_2^{-1}) \,\mathrm{d} x_2
    label: convolution

  - heading: 指数を平方完成する
  - text: 二つの指数の和を、積分する変数 $x_2$ について平方完成する。中心になるのは、$x - \mu_1$ と $\mu_2$ を精度で重み付けた平均である。
  - define: m(x) = \frac{\tau_1 (x - \mu_1) + \tau_2 \mu_2}{\tau_1 + \tau_2}
    label: centre
  - derive:
      - \tau_1 (x - \mu_1 - x_2)^2 + \tau_2 (x_2 - \mu_2)^2
      - math: = (\tau_1 + \tau_2) x_2^2 - 2 \left\{ \tau_1 (x - \mu_1) + \tau_2 \mu_2 \right\} x_2 + \tau_1 (x - \mu_1)^2 + \tau_2 \mu_2^2
        why: $x_2$ の次数で整理する。
      - math: = (\tau_1 + \tau_2) (x_2 - m(x))^2 + \tau_1 (x - \mu_1)^2 + \tau_2 \mu_2^2 - \frac{\left\{ \tau_1 (x - \mu_1) + \tau_2 \mu_2 \right\}^2}{\tau_1 + \tau_2}
        by: centre
        why: 平方を作り、足しすぎた分を引く。
      - math: = (\tau_1 + \tau_2) (x_2 - m(x))^2 + \frac{\tau_1 \tau_2 (x - \mu_1)^2 - 2 \tau_1 \tau_2 (x - \mu_1) \mu_2 + \tau_1 \tau_2 \mu_2^2}{\tau_1 + \tau_2}
        why: 通分すると、$\tau_1^2$ と $\tau_2^2$ の項が消える。
      - math: = (\tau_1 + \tau_2) (x_2 - m(x))^2 + \frac{\tau_1 \tau_2}{\tau_1 + \tau_2} (x - \mu_1 - \mu_2)^2
        label: square

  - heading: 積分する
  - derive:
      - p(x)
      - math: = \int_{-\infty}^{\infty} \frac{(\tau_1 \tau_2)^{1/2}}{2\pi} \exp\left\{ -\frac{1}{2} \left( \tau_1 (x - \mu_1 - x_2)^2 + \tau_2 (x_2 - \mu_2)^2 \right) \right\} \,\mathrm{d} x_2
        by: [convolution, 1.46]
      - math: = \frac{(\tau_1 \tau_2)^{1/2}}{2\pi} \exp\left\{ -\frac{\tau_1 \tau_2 (x - \mu_1 - \mu_2)^2}{2 (\tau_1 + \tau_2)} \right\} \int_{-\infty}^{\infty} \exp\left\{ -\frac{\tau_1 + \tau_2}{2} (x_2 - m(x))^2 \right\} \,\mathrm{d} x_2
        by: square
        why: $x_2$ を含まない因子を外へ出す。
      - math: = \frac{(\tau_1 \tau_2)^{1/2}}{2\pi} \exp\left\{ -\frac{\tau_1 \tau_2 (x - \mu_1 - \mu_2)^2}{2 (\tau_1 + \tau_2)} \right\} \left( \frac{2\pi}{\tau_1 + \tau_2} \right)^{1/2}
        why: ガウス積分の値は、中心 $m(x)$ によらない。
      - math: = \mathcal{N}(x | \mu_1 + \mu_2, \tau_1^{-1} + \tau_2^{-1})
        by: 1.46
        why: 精度 $\tau_1 \tau_2 / (\tau_1 + \tau_2)$ の逆数が分散。
        label: sum
  - text: 和もガウス分布に従い、平均も分散も足し算になる。
  - plot:
      - \mathcal{N}(x | -1, 0.5)
      - \mathcal{N}(x | 2, 1)
      - \mathcal{N}(x | 1, 1.5)
    over: -4 < x < 6
    caption: 平均 $-1$、分散 $0.5$ の変数と、平均 $2$、分散 $1$ の変数の和は、平均 $1$、分散 $1.5$ になり、どちらよりも広がる。

  - heading: エントロピー
  - derive:
      - -\int_{-\infty}^{\infty} p(x) \ln p(x) \,\mathrm{d} x
      - math: = -\int_{-\infty}^{\infty} \mathcal{N}(x | \mu_1 + \mu_2, \tau_1^{-1} + \tau_2^{-1}) \ln \mathcal{N}(x | \mu_1 + \mu_2, \tau_1^{-1} + \tau_2^{-1}) \,\mathrm{d} x
        by: sum
      - math: = \frac{1}{2} \left\{ 1 + \ln\left( 2\pi (\tau_1^{-1} + \tau_2^{-1}) \right) \right\}
        by: 1.110
        why: ガウス分布のエントロピーは、分散だけで決まる。
      - = \frac{1}{2} \left\{ 1 + \ln\left( 2\pi \frac{\tau_1 + \tau_2}{\tau_1 \tau_2} \right) \right\}
  - text: これが $\mathrm{H}[x]$ である。分散が増える分だけ、和のエントロピーは $x_1$、$x_2$ のどちらのエントロピーよりも大きい。
