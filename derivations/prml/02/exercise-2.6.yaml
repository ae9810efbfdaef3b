title: ベータ分布の平均、分散、モード
section: 2.1.1
exercise: 2.6
problem: 積分の公式 (2.265) を使ってベータ分布の平均と分散を求める。また、密度が最大になる点（モード）を求める。
uses: [2.13, 2.265]
let:
  - math: a, b > 0
    note: ベータ分布のパラメータ
body:
  - part: 平均と分散
    let:
      - \mu \sim \operatorname{Beta}(a, b)
    show:
      - \mathbb{E}[\mu] = \frac{a}{a+b}
      - \operatorname{var}[\mu] = \frac{ab}{(a+b)^2 (a+b+1)}
    body:
      - text: 密度に $\mu$ を掛けることは、$\mu$ の指数を一つ増やすことである。積分は $a$ を $a+1$ に替えた式 (2.265) になり、あとは $\Gamma(x+1) = x\Gamma(x)$ で約分できる。
      - derive:
          - \mathbb{E}[\mu]
          - = \int_0^1 \mu \operatorname{Beta}(\mu | a, b) \,\mathrm{d}\mu
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \int_0^1 \mu^{(a+1)-1} (1-\mu)^{b-1} \,\mathrm{d}\mu
            by: 2.13
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \cdot \frac{\Gamma(a+1) \Gamma(b)}{\Gamma(a+b+1)}
            by: 2.265
            why: $a$ を $a+1$ に替えて使う。
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \cdot \frac{a \Gamma(a) \Gamma(b)}{(a+b) \Gamma(a+b)}
            why: $\Gamma(x+1) = x\Gamma(x)$ を分母と分子に使う。
          - math: = \frac{a}{a+b}
            tag: 2.267
      - text: 二乗の平均では、指数が二つ増える。
      - derive:
          - \mathbb{E}[\mu^2]
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \int_0^1 \mu^{(a+2)-1} (1-\mu)^{b-1} \,\mathrm{d}\mu
            by: 2.13
          - math: = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \cdot \frac{\Gamma(a+2) \Gamma(b)}{\Gamma(a+b+2)}
            by: 2.265
            why: $a$ を $a+2$ に替えて使う。
          - math: = \frac{a(a+1)}{(a+b)(a+b+1)}
            why: $\Gamma(x+2) = (x+1) x \Gamma(x)$ で約分する。
            label: square
      - derive:
          - \operatorname{var}[\mu]
          - math: = \mathbb{E}[\mu^2] - \mathbb{E}[\mu]^2
            why: 二乗の平均から平均の二乗を引く。
          - math: = \frac{a(a+1)}{(a+b)(a+b+1)} - \frac{a^2}{(a+b)^2}
            by: [square, 2.267]
          - math: = \frac{a \left\{ (a+1)(a+b) - a(a+b+1) \right\}}{(a+b)^2 (a+b+1)}
            why: 通分する。
          - math: = \frac{ab}{(a+b)^2 (a+b+1)}
            why: 波括弧の中は $b$ だけが残る。
            tag: 2.268
      - text: これで、本文に結果だけが載っている次の二つの式も示せた。
      - conclude: \mathbb{E}[\mu] = \frac{a}{a+b}
        by: 2.267
        tag: 2.15
      - conclude: \operatorname{var}[\mu] = \frac{ab}{(a+b)^2 (a+b+1)}
        by: 2.268
        tag: 2.16
  - part: モード
    let:
      - a, b > 1
      - 0 < \mu < 1
    show:
      - \frac{\partial}{\partial \mu} \ln \operatorname{Beta}(\mu | a, b) = 0 \iff \mu = \frac{a-1}{a+b-2}
      - \frac{\partial^2}{\partial \mu^2} \ln \operatorname{Beta}(\mu | a, b) < 0
    body:
      - text: 区間の内側に山ができるのは $a, b > 1$ のときである。問題文には書かれていないが、この条件のもとで考える。対数をとっても最大の位置は変わらないので、対数を微分する。
      - derive:
          - \frac{\partial}{\partial \mu} \ln \operatorname{Beta}(\mu | a, b)
          - math: = \frac{\partial}{\partial \mu} \left\{ (a-1) \ln\mu + (b-1) \ln(1-\mu) \right\}
            by: 2.13
            why: 正規化定数の対数は、微分すると消える。
          - math: = \frac{a-1}{\mu} - \frac{b-1}{1-\mu}
            label: slope
      - derive:
          - \frac{\partial}{\partial \mu} \ln \operatorname{Beta}(\mu | a, b) = 0
          - math: \iff \frac{a-1}{\mu} = \frac{b-1}{1-\mu}
            by: slope
          - math: \iff (a-1)(1-\mu) = (b-1) \mu
            why: 分母を払う。
          - math: \iff a - 1 = (a+b-2) \mu
            why: $\mu$ の項を右辺に集める。
          - math: \iff \mu = \frac{a-1}{a+b-2}
            tag: 2.269
      - text: 2 階微分はどこでも負なので、この点で密度は最大になる。
      - derive:
          - \frac{\partial^2}{\partial \mu^2} \ln \operatorname{Beta}(\mu | a, b)
          - math: = -\frac{a-1}{\mu^2} - \frac{b-1}{(1-\mu)^2}
            by: slope
          - math: < 0
            why: $a, b > 1$ だから、二つの項はどちらも負。
      - plot:
          - \operatorname{Beta}(\mu | 2, 5)
        over: 0 < \mu < 1
        caption: $a = 2$、$b = 5$ ではモードが $1/5$、平均が $2/7$ である。右に裾を引くぶん、平均のほうが大きい。
      - text: モードは $(a-1)/(a+b-2)$ である。$a < 1$ や $b < 1$ では密度が区間の端で発散するので、この式はモードを与えない。
