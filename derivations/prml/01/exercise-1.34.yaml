title: 平均と分散を決めたとき、エントロピーを最大にするのはガウス分布
section: 1.6
exercise: 1.34
problem: 全確率、平均、分散の三つの制約のもとで、微分エントロピーの停留点を変分法で求める。ラグランジュ乗数を制約から決め、解がガウス分布になることを示す。
uses: [1.46]
let:
  - x \in \mathbb{R}
  - math: \mu \in \mathbb{R}
    note: 指定された平均
  - math: \sigma > 0
    note: 指定された標準偏差
  - math: \lambda_1, \lambda_2, \lambda_3 \in \mathbb{R}
    note: 全確率、平均、分散の制約の乗数
body:
  - part: 停留条件を解く
    let:
      - math: p > 0
        note: 点 $x$ での密度の値
    body:
      - text: エントロピーに、三つの制約を乗数付きで加える。そのうち密度を含む部分は、次の $F$ を $x$ で積分したものである。
      - define: F(p) = -p \ln p + \lambda_1 p + \lambda_2 x p + \lambda_3 (x - \mu)^2 p
        label: integrand
      - text: $F$ は密度の導関数を含まない。そのため、変分が $0$ という条件は、各点で $F$ を値 $p$ で微分して $0$ とおくことと同じである（付録 D）。
      - derive:
          - \frac{\partial F(p)}{\partial p} = 0
          - math: \Leftrightarrow -\ln p - 1 + \lambda_1 + \lambda_2 x + \lambda_3 (x - \mu)^2 = 0
            by: integrand
            why: $p \ln p$ の微分は $\ln p + 1$。
          - \Leftrightarrow p = \exp\left\{ -1 + \lambda_1 + \lambda_2 x + \lambda_3 (x - \mu)^2 \right\}
  - part: 制約から乗数を決める
    let:
      - math: \lambda_3 < 0
        note: そうでなければ、密度の積分が発散する
    show:
      - math: p(x) = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{(x - \mu)^2}{2\sigma^2} \right\}
        by: [1.105, 1.106, 1.107]
    body:
      - define: p(x) = \exp\left\{ -1 + \lambda_1 + \lambda_2 x + \lambda_3 (x - \mu)^2 \right\}
        tag: 1.108
      - text: 満たすべき制約は、次の三つである。
      - assume: \int_{-\infty}^{\infty} p(x) \,\mathrm{d}x = 1
        tag: 1.105
      - assume: \int_{-\infty}^{\infty} x p(x) \,\mathrm{d}x = \mu
        tag: 1.106
      - assume: \int_{-\infty}^{\infty} (x - \mu)^2 p(x) \,\mathrm{d}x = \sigma^2
        tag: 1.107
      - text: 指数は $x$ の二次式なので、平方完成すればガウス分布の定数倍になる。その中心、分散、倍率に名前を付ける。
      - define: m = \mu - \frac{\lambda_2}{2\lambda_3}
      - define: v = -\frac{1}{2\lambda_3}
      - define: c = (2\pi v)^{1/2} \exp\left( -1 + \lambda_1 + \lambda_2 \mu - \frac{\lambda_2^2}{4\lambda_3} \right)
      - derive:
          - p(x)
          - math: = \exp\left\{ -1 + \lambda_1 + \lambda_2 \mu - \frac{\lambda_2^2}{4\lambda_3} + \lambda_3 (x - m)^2 \right\}
            by: 1.108
            why: 平方完成する。
          - math: = c \, \mathcal{N}(x | m, v)
            by: 1.46
            label: shape
      - text: これを三つの制約に順に入れる。積分の値は、演習 1.7 と演習 1.8 でわかっている。
      - derive:
          - c
          - math: = \int_{-\infty}^{\infty} c \, \mathcal{N}(x | m, v) \,\mathrm{d}x
            why: ガウス分布の積分は $1$。
          - math: = 1
            by: [shape, 1.105]
            label: total
      - derive:
          - m
          - math: = \int_{-\infty}^{\infty} x \, \mathcal{N}(x | m, v) \,\mathrm{d}x
            why: ガウス分布の平均。
          - math: = \int_{-\infty}^{\infty} x p(x) \,\mathrm{d}x
            by: [shape, total]
          - math: = \mu
            by: 1.106
            label: mean
      - derive:
          - v
          - math: = \int_{-\infty}^{\infty} (x - m)^2 \mathcal{N}(x | m, v) \,\mathrm{d}x
            why: ガウス分布の分散。
          - math: = \int_{-\infty}^{\infty} (x - \mu)^2 p(x) \,\mathrm{d}x
            by: [shape, total, mean]
          - math: = \sigma^2
            by: 1.107
            label: variance
      - text: $m$、$v$、$c$ の定義に戻せば、三つの乗数が順に決まる。
      - conclude: \lambda_2 = 0
        by: mean
        label: second
      - conclude: \lambda_3 = -\frac{1}{2\sigma^2}
        by: variance
      - derive:
          - \lambda_1
          - math: = 1 + \ln c - \frac{1}{2} \ln(2\pi v)
            by: second
            why: $c$ の定義の対数をとる。
          - math: = 1 - \frac{1}{2} \ln(2\pi\sigma^2)
            by: [total, variance]
      - text: これで密度から乗数が消える。
      - derive:
          - p(x)
          - math: = \mathcal{N}(x | m, v)
            by: [shape, total]
          - math: = \mathcal{N}(x | \mu, \sigma^2)
            by: [mean, variance]
          - math: = \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{(x - \mu)^2}{2\sigma^2} \right\}
            by: 1.46
            tag: 1.109
  - text: $-p \ln p$ は上に凸で、制約は密度について一次だから、この停留点は最大点である。平均と分散が同じ分布の中では、ガウス分布のエントロピーが最も大きい。不等式による直接の証明は演習 2.14 にある。
