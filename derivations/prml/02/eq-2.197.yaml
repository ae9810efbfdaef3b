title: ベルヌーイ分布を指数型分布族の形に書く
section: 2.4
problem: ベルヌーイ分布 (2.196) を指数型分布族 (2.194) の形に書き直し、自然パラメータを読み取る。
uses: [2.194]
let:
  - x \in \{0, 1\}
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率。対数をとるので両端は除く。
show:
  - \operatorname{Bern}(x | \mu) = (1-\mu) \exp\left\{\ln\left(\frac{\mu}{1-\mu}\right) x\right\}
body:
  - define: \operatorname{Bern}(x | \mu) = \mu^x (1-\mu)^{1-x}
    tag: 2.196
  - text: 変数 $x$ は二か所の指数に散らばっている。全体を $\exp$ の中へ移せば、$x$ を含む項を一つにまとめられる。
  - derive:
      - \operatorname{Bern}(x | \mu)
      - math: = \mu^x(1-\mu)^{1-x}
        by: 2.196
      - math: = \exp\left\{\ln\left[\mu^x(1-\mu)^{1-x}\right]\right\}
        why: 右辺は正なので、対数をとって指数で戻せる。
      - math: = \exp\left\{\ln\left(\mu^x\right) + \ln\left((1-\mu)^{1-x}\right)\right\}
        why: 積の対数は対数の和。
      - math: = \exp\left\{x\ln\mu + (1-x)\ln(1-\mu)\right\}
        why: 指数を対数の前に出す。
      - math: = \exp\left\{x(\ln\mu - \ln(1-\mu)) + \ln(1-\mu)\right\}
        why: $x$ を含む項を集める。
      - math: = \exp\left\{x(\ln\mu - \ln(1-\mu))\right\} \exp\left\{\ln(1-\mu)\right\}
        why: $x$ を含まない項を、別の因子に分ける。
      - math: = \exp\left\{x\left(\ln\frac{\mu}{1-\mu}\right)\right\}(1-\mu)
        why: 対数の差を商の対数にまとめ、後ろの因子では $\exp$ と $\ln$ を打ち消す。
      - math: = (1-\mu) \exp\left\{\ln\left(\frac{\mu}{1-\mu}\right) x\right\}
        tag: 2.197
  - text: |
      式 (2.194) と見比べると、$x$ に掛かっている対数オッズ $\eta = \ln\frac{\mu}{1-\mu}$ が自然パラメータである。
      前に残った $1-\mu$ も $\eta$ で書き直すと、式 (2.200) になる。
