title: ディリクレ分布のもとでの対数の期待値
section: 2.2.1
exercise: 2.11
problem: ディリクレ分布のもとでの $\ln\mu_j$ の期待値を $\alpha_j$ についての微分として表し、ディガンマ関数で書く。
uses: [2.13, 2.265]
let:
  - math: \alpha_j > 0
    note: 注目する成分のパラメータ
  - math: \beta > 0
    note: $j$ 以外のパラメータの和。$\alpha_j$ にはよらない。
  - math: \mu_j \sim \operatorname{Beta}(\alpha_j, \beta)
    note: $j$ 以外の成分を一つにまとめたときの分布
  - a > 0
show:
  - \mathbb{E}[\ln\mu_j] = \psi(\alpha_j) - \psi(\alpha_0)
body:
  - text: ガンマ関数の対数の導関数を、**ディガンマ関数**という。
  - conclude: \psi(a) = \frac{\mathrm{d}}{\mathrm{d}a} \ln\Gamma(a)
    tag: 2.277
  - text: 演習 2.9 の結果を繰り返し使って $j$ 以外の成分を一つにまとめると、$\mu_j$ はベータ分布に従う。パラメータ全体の和 (2.39) は $\alpha_j$ を含むので、微分するときに忘れてはいけない。
  - define: \alpha_0 = \alpha_j + \beta
    label: total
  - text: べき $t^{\alpha_j - 1}$ を指数 $\alpha_j$ で微分すると、$\ln t$ が掛かる。これを逆向きに使えば、対数の入った積分が、値のわかっている積分の微分になる。
  - derive:
      - \mathbb{E}[\ln\mu_j]
      - math: = \frac{\Gamma(\alpha_j + \beta)}{\Gamma(\alpha_j) \Gamma(\beta)} \int_0^1 (\ln t) \, t^{\alpha_j - 1} (1-t)^{\beta - 1} \,\mathrm{d}t
        by: 2.13
      - math: = \frac{\Gamma(\alpha_j + \beta)}{\Gamma(\alpha_j) \Gamma(\beta)} \int_0^1 \frac{\partial}{\partial \alpha_j} \left\{ t^{\alpha_j - 1} (1-t)^{\beta - 1} \right\} \,\mathrm{d}t
        why: $t^{\alpha_j - 1} = \exp\{(\alpha_j - 1) \ln t\}$ だから。
      - math: = \frac{\Gamma(\alpha_j + \beta)}{\Gamma(\alpha_j) \Gamma(\beta)} \frac{\partial}{\partial \alpha_j} \int_0^1 t^{\alpha_j - 1} (1-t)^{\beta - 1} \,\mathrm{d}t
        why: 微分と積分の順序を入れ替える。
      - math: = \frac{\Gamma(\alpha_j + \beta)}{\Gamma(\alpha_j) \Gamma(\beta)} \frac{\partial}{\partial \alpha_j} \frac{\Gamma(\alpha_j) \Gamma(\beta)}{\Gamma(\alpha_j + \beta)}
        by: 2.265
      - math: = \frac{\partial}{\partial \alpha_j} \ln \frac{\Gamma(\alpha_j) \Gamma(\beta)}{\Gamma(\alpha_j + \beta)}
        why: 導関数を元の関数で割ったものは、対数の微分。
      - math: = \frac{\partial}{\partial \alpha_j} \ln\Gamma(\alpha_j) - \frac{\partial}{\partial \alpha_j} \ln\Gamma(\alpha_j + \beta)
        why: $\ln\Gamma(\beta)$ は $\alpha_j$ によらない。
      - math: = \psi(\alpha_j) - \psi(\alpha_0)
        by: [2.277, total]
        tag: 2.276
  - plot:
      - \psi(a)
      - \ln a
    over: 0 < a < 6
    y: -4, 2
    caption: ディガンマ関数はつねに対数より小さく、$a$ が大きくなると対数に近づく。
  - text: 対数の期待値は、ディガンマ関数の差で書ける。$\alpha_j$ が大きければ、平均 (2.273) の対数 $\ln\alpha_j - \ln\alpha_0$ に近い。正規化定数を微分して期待値を得るこの方法は、式 (2.226) で指数型分布族の全体に一般化される。
