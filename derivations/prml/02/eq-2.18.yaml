title: ベータ事前分布から事後分布を求める
section: 2.1.1
problem: 二項分布の尤度 (2.9) にベータ事前分布 (2.13) を掛けて式 (2.17) を導き、正規化して事後分布 (2.18) を求める。
uses: [2.9, 2.13, 2.265]
let:
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率
  - math: a, b > 0
    note: 事前分布のパラメータ
  - math: m, l \in \mathbb{N}_0
    note: $x = 1$ と $x = 0$ の回数。合計が $N$ である。
show:
  - p(\mu | m, l, a, b) = \operatorname{Beta}(\mu | m+a, l+b)
body:
  - text: ベイズの定理により、事後分布は尤度と事前分布の積を、その積分で割ったものである。
  - define: p(\mu | m, l, a, b) = \frac{\operatorname{Bin}(m | m+l, \mu) \operatorname{Beta}(\mu | a, b)}{\int_0^1 \operatorname{Bin}(m | m+l, \mu) \operatorname{Beta}(\mu | a, b) \,\mathrm{d}\mu}
    label: bayes
  - text: 尤度も事前分布も $\mu$ と $1-\mu$ のべきの積なので、掛けると指数が足されるだけである。
  - derive:
      - \operatorname{Bin}(m | m+l, \mu) \operatorname{Beta}(\mu | a, b)
      - math: = \binom{m+l}{m} \mu^{m} (1-\mu)^{l} \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \mu^{a-1} (1-\mu)^{b-1}
        by: [2.9, 2.13]
      - math: = \binom{m+l}{m} \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \mu^{m+a-1} (1-\mu)^{l+b-1}
        why: 同じ底のべきをまとめる。
        label: joint
  - derive:
      - p(\mu | m, l, a, b)
      - math: = \frac{\mu^{m+a-1} (1-\mu)^{l+b-1}}{\int_0^1 \mu^{m+a-1} (1-\mu)^{l+b-1} \,\mathrm{d}\mu}
        by: [bayes, joint]
        why: $\mu$ によらない係数は、分母と分子で約分される。
        label: ratio
      - math: \propto \mu^{m+a-1} (1-\mu)^{l+b-1}
        in: \mu
        why: 分母は $\mu$ について積分し終えた定数。
        tag: 2.17
  - text: 分母の積分は、式 (2.265) の $a, b$ を $m+a,\ l+b$ に替えたものである。
  - derive:
      - p(\mu | m, l, a, b)
      - math: = \frac{\Gamma(m+a+l+b)}{\Gamma(m+a) \Gamma(l+b)} \mu^{m+a-1} (1-\mu)^{l+b-1}
        by: [ratio, 2.265]
        tag: 2.18
      - math: = \operatorname{Beta}(\mu | m+a, l+b)
        by: 2.13
  - plot:
      - \operatorname{Beta}(\mu | 2, 2)
      - \operatorname{Beta}(\mu | 3, 2)
      - \operatorname{Beta}(\mu | 10, 4)
    over: 0 < \mu < 1
    caption: $a = b = 2$ の事前分布、表を 1 回見たあと、表を 8 回と裏を 2 回見たあと。
  - text: 事後分布はふたたびベータ分布で、$a$ に表の回数を、$b$ に裏の回数を足せば得られる。この性質を**共役性**という。更新は足し算だけなので、観測を 1 個ずつ取り込んでも、まとめて取り込んでも、同じ事後分布になる。
