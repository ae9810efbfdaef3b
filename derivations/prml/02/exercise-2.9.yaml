title: ディリクレ分布の正規化定数
section: 2.2.1
exercise: 2.9
problem: ディリクレ分布 (2.38) が正規化されていることを、変数の個数 $M$ についての帰納法で示す。$M = 2$ の場合はベータ分布で、演習 2.5 で済んでいる。
uses: [2.265]
let:
  - math: M \in \mathbb{N}
    note: 変数の個数
  - M \ge 3
  - math: \alpha_k > 0 \quad (k = 1, \dots, M)
    note: 分布のパラメータ
  - math: \mu_k > 0 \quad (k = 1, \dots, M-2)
    note: 積分せずに残す変数
  - \sum_{j=1}^{M-2} \mu_j < 1
  - math: t > 0
    note: 積分する変数 $\mu_{M-1}$
  - math: C_M, C_{M-1} > 0
    note: $M$ 変数と $M-1$ 変数の正規化定数
show:
  - math: C_M = \frac{\Gamma\left(\sum_{k=1}^{M} \alpha_k\right)}{\Gamma(\alpha_1) \cdots \Gamma(\alpha_M)}
    by: [same, hypothesis]
body:
  - text: |
      変数を一つ積分して消すと、変数の一つ少ないディリクレ分布が現れる。そこで帰納法の仮定を使う、というのが方針である。

      和が $1$ という制約で $\mu_M$ を消去する。これから積分する $\mu_{M-1}$ を $t$ と書き、ほかの変数は固定しておく。
  - define: p_M(t) = C_M \left( \prod_{k=1}^{M-2} \mu_k^{\alpha_k - 1} \right) t^{\alpha_{M-1} - 1} \left( 1 - \sum_{j=1}^{M-2} \mu_j - t \right)^{\alpha_M - 1}
    tag: 2.272
  - heading: 変数を一つ積分する
  - text: 固定した変数の残りを $r$ とおく。これを $\mu_{M-1}$ と $\mu_M$ で分け合うので、$t$ が動ける範囲は $1$ までではなく $r$ までである。
  - define: r = 1 - \sum_{j=1}^{M-2} \mu_j
    label: rest
  - derive:
      - \int_0^r t^{\alpha_{M-1} - 1} (r - t)^{\alpha_M - 1} \,\mathrm{d}t
      - math: = \int_0^1 (rs)^{\alpha_{M-1} - 1} (r - rs)^{\alpha_M - 1} r \,\mathrm{d}s
        why: $t = rs$ と置換し、範囲を $0$ から $1$ にする。
      - math: = r^{\alpha_{M-1} + \alpha_M - 1} \int_0^1 s^{\alpha_{M-1} - 1} (1 - s)^{\alpha_M - 1} \,\mathrm{d}s
        why: $r$ のべきを外に出す。
      - math: = r^{\alpha_{M-1} + \alpha_M - 1} \frac{\Gamma(\alpha_{M-1}) \Gamma(\alpha_M)}{\Gamma(\alpha_{M-1} + \alpha_M)}
        by: 2.265
        label: inner
  - derive:
      - \int_0^r p_M(t) \,\mathrm{d}t
      - math: = C_M \left( \prod_{k=1}^{M-2} \mu_k^{\alpha_k - 1} \right) \int_0^r t^{\alpha_{M-1} - 1} (r - t)^{\alpha_M - 1} \,\mathrm{d}t
        by: [2.272, rest]
        why: $t$ によらない因子を外に出す。
      - math: = C_M \frac{\Gamma(\alpha_{M-1}) \Gamma(\alpha_M)}{\Gamma(\alpha_{M-1} + \alpha_M)} \left( \prod_{k=1}^{M-2} \mu_k^{\alpha_k - 1} \right) r^{\alpha_{M-1} + \alpha_M - 1}
        by: inner
        label: merged
  - heading: 帰納法の仮定を使う
  - text: 得られた式は、$\mu_1, \dots, \mu_{M-2}, r$ という $M-1$ 個の変数のディリクレ分布の形で、パラメータは $\alpha_1, \dots, \alpha_{M-2}$ と $\alpha_{M-1} + \alpha_M$ である。残りの変数で積分して $1$ になるとは、前の係数がその正規化定数 $C_{M-1}$ に等しいということである（単体の上の積分についてのこの一歩は、機械では検証せず、次の式を前提として置く）。
  - assume: C_M \frac{\Gamma(\alpha_{M-1}) \Gamma(\alpha_M)}{\Gamma(\alpha_{M-1} + \alpha_M)} = C_{M-1}
    label: same
  - text: 帰納法の仮定により、$C_{M-1}$ は式 (2.38) の係数で与えられる。二つのパラメータをまとめても、合計は変わらない。
  - assume: C_{M-1} = \frac{\Gamma\left(\sum_{k=1}^{M} \alpha_k\right)}{\Gamma(\alpha_{M-1} + \alpha_M) \prod_{k=1}^{M-2} \Gamma(\alpha_k)}
    label: hypothesis
  - derive:
      - C_M
      - math: = C_{M-1} \frac{\Gamma(\alpha_{M-1} + \alpha_M)}{\Gamma(\alpha_{M-1}) \Gamma(\alpha_M)}
        by: same
      - math: = \frac{\Gamma\left(\sum_{k=1}^{M} \alpha_k\right)}{\Gamma(\alpha_{M-1} + \alpha_M) \prod_{k=1}^{M-2} \Gamma(\alpha_k)} \cdot \frac{\Gamma(\alpha_{M-1} + \alpha_M)}{\Gamma(\alpha_{M-1}) \Gamma(\alpha_M)}
        by: hypothesis
      - math: = \frac{\Gamma\left(\sum_{k=1}^{M} \alpha_k\right)}{\Gamma(\alpha_1) \cdots \Gamma(\alpha_M)}
        why: $\Gamma(\alpha_{M-1} + \alpha_M)$ が約分される。
  - text: |
      $M$ 変数でも式 (2.38) の係数が得られたので、帰納法により、ディリクレ分布はすべての $M$ で正規化されている。

      途中の式 \eqref{merged} からは、もう一つのことがわかる。ディリクレ分布の二つの成分を足して一つにまとめると、対応するパラメータを足したディリクレ分布になる。これは演習 2.10 と演習 2.11 で使う。
