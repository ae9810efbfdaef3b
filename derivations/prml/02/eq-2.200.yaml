title: ベルヌーイ分布を自然パラメータだけで書く
section: 2.4
problem: 式 (2.197) に残っている $\mu$ を自然パラメータ $\eta$ で表し、ベルヌーイ分布を $\eta$ だけの式にする。
uses: [2.196, 2.197]
let:
  - x \in \{0, 1\}
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率
  - math: \eta \in \mathbb{R}
    note: 自然パラメータ
show:
  - math: \operatorname{Bern}(x | \mu) = \sigma(-\eta) \exp(\eta x)
    by: 2.198
body:
  - heading: 自然パラメータから平均を求める
  - text: 式 (2.197) で $x$ に掛かっていた係数を $\eta$ とおき、これを $\mu$ について解く。
  - assume: \eta = \ln\left(\frac{\mu}{1-\mu}\right)
    tag: 2.198
  - derive:
      - math: \eta = \ln\left(\frac{\mu}{1-\mu}\right)
        by: 2.198
      - math: \Leftrightarrow \exp(\eta) = \exp\left\{\ln\left(\frac{\mu}{1-\mu}\right)\right\}
        why: 指数関数は一対一。
      - = \frac{\mu}{1-\mu}
      - math: \Leftrightarrow (1-\mu)\exp(\eta) = \mu
        why: 両辺に $1-\mu$ を掛ける。
      - math: \Leftrightarrow \exp(\eta) = \mu(1+\exp(\eta))
        why: $\mu$ を含む項を右辺に集める。
      - math: \Leftrightarrow \mu = \frac{\exp(\eta)}{1+\exp(\eta)}
        label: mean
  - text: 分母と分子を $\exp(\eta)$ で割ると、右辺は次の**ロジスティックシグモイド関数**になる。
  - define: \sigma(\eta) = \frac{1}{1+\exp(-\eta)}
    tag: 2.199
  - plot: [\sigma(\eta), \sigma(-\eta)]
    over: -6 < \eta < 6
    caption: $\sigma(\eta)$ は実数全体を $0$ と $1$ のあいだへ写す。二つの曲線の和は常に $1$ である。

  - heading: 自然パラメータだけで書く
  - derive:
      - \operatorname{Bern}(x | \mu)
      - math: = \left(1-\frac{\exp(\eta)}{1+\exp(\eta)}\right) \exp\left\{\ln\left(\frac{\mu}{1-\mu}\right) x\right\}
        by: [2.197, mean]
        why: 前の因子の $\mu$ に、いま求めた式を代入する。
      - math: = \left(1-\frac{\exp(\eta)}{1+\exp(\eta)}\right) \exp(\eta x)
        by: 2.198
      - math: = \frac{1+\exp(\eta)-\exp(\eta)}{1+\exp(\eta)} \exp(\eta x)
        why: 通分する。
      - = \frac{1}{1+\exp(\eta)} \exp(\eta x)
      - math: = \sigma(-\eta) \exp(\eta x)
        by: 2.199
        why: シグモイド関数の定義で、$\eta$ を $-\eta$ に置き換えた形になっている。
        tag: 2.200
  - text: これは式 (2.194) で $u(x) = x$、$h(x) = 1$、$g(\eta) = \sigma(-\eta)$ とおいたものである。ベルヌーイ分布が指数型分布族に属することが示せた。
