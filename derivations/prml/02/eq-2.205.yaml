title: 多項分布を指数型分布族の形に書く
section: 2.4
problem: 1 回の観測についての多項分布を標準形 (2.194) に書き直し、自然パラメータが自由には動けないことを確かめる。
uses: [2.26]
let:
  - math: M \in \mathbb{N}
    note: とりうる状態の数
  - math: \mathbf{x} \in \{0, 1\}^{M}
    note: 出た状態の成分だけが $1$ のベクトル
  - math: \boldsymbol{\mu} \in \mathbb{R}^{M}
    note: 成分 $\mu_k$ は、状態 $k$ が出る確率
  - math: \mu_k > 0 \quad (k = 1, \dots, M)
    note: 対数をとるので $0$ は除く
  - \sum_{k=1}^{M} \mu_k = 1
  - math: \boldsymbol{\eta} \in \mathbb{R}^{M}
    note: 自然パラメータ
show:
  - math: p(\mathbf{x} | \boldsymbol{\mu}) = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
    by: natural
body:
  - text: ベルヌーイ分布のときと同じく、全体を $\exp$ の中へ移す。
  - derive:
      - p(\mathbf{x} | \boldsymbol{\mu})
      - math: = \prod_{k=1}^{M} \mu_k^{x_k}
        by: 2.26
      - math: = \prod_{k=1}^{M} \exp(x_k \ln\mu_k)
        why: 正の数のべきを、指数関数で書く。
      - math: = \exp\left\{ \sum_{k=1}^{M} x_k \ln\mu_k \right\}
        why: 指数関数の積は、和の指数関数。
        tag: 2.204
  - text: $x_k$ の係数を自然パラメータとする。
  - assume: \eta_k = \ln\mu_k \quad (k = 1, \dots, M)
    label: natural
  - derive:
      - p(\mathbf{x} | \boldsymbol{\mu})
      - math: = \exp\left\{ \sum_{k=1}^{M} \eta_k x_k \right\}
        by: [2.204, natural]
      - math: = \exp(\boldsymbol{\eta}^{\mathrm{T}} \mathbf{x})
        why: 積の和を内積とみる。
        tag: 2.205
  - text: 指数関数の前には何も残らないので、三つの関数は次のようになる。
  - define: \mathbf{u}(\mathbf{x}) = \mathbf{x}
    tag: 2.206
  - define: h(\mathbf{x}) = 1
    tag: 2.207
  - define: g(\boldsymbol{\eta}) = 1
    tag: 2.208
  - derive:
      - p(\mathbf{x} | \boldsymbol{\mu})
      - math: = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
        by: [2.205, 2.206, 2.207, 2.208]
  - text: 正規化係数が $1$ で済んだのは、正規化の条件がパラメータの側に残っているからである。
  - derive:
      - \sum_{k=1}^{M} \exp(\eta_k)
      - math: = \sum_{k=1}^{M} \mu_k
        by: natural
      - math: = 1
        by: let
  - text: この表し方では、$\eta_k$ を一つだけ動かすことができない。そのため、$\boldsymbol{\eta}$ で微分して平均を求める式 (2.226) も、このままでは使えない。制約を消去した表し方が、式 (2.211) から式 (2.214) である。
