title: 対数オッズ $\eta$ を取り出す
section: 2.4
problem: 式 (2.196) を指数型分布族の形に書き、$\boldsymbol{\eta}$ にあたる自然パラメータを読み取る。(9.99) は未収録。演習 2.56 も参照。
uses: [2.196]
let:
  - x \in \{0, 1\}
  - math: 0 < \mu < 1
    note: 表が出る確率
body:
  - derive:
      - \operatorname{Bern}(x | \mu)
      - math: = \mu^x (1-\mu)^{1-x}
        by: 2.196
      - math: = \exp\left\{x\ln\mu + (1-x)\ln(1-\mu)\right\}
        why: 対数をとって指数で戻す。
      - math: = \exp\left\{x\ln\mu + \ln(1-\mu) - x\ln(1-\mu)\right\}
        why: 括弧を外す。
      - math: = (1-\mu) \exp\left\{x \ln\odds{\mu}\right\}
        tag: 2.197
      - math: = (1-\mu) \left(\odds{\mu}\right)^x
        label: power
  - text: 結果は \eqref{power} である。
