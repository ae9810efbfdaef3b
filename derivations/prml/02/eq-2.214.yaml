title: 多項分布を制約のない自然パラメータで書く
section: 2.4
problem: 式 (2.211) に残っている $\mu_k$ を自然パラメータで表して式 (2.214) を導き、$\mathbf{u}, h, g$ を読み取る。
uses: [2.212, 2.213]
let:
  - math: M \in \mathbb{N}
    note: とりうる状態の数
  - M \ge 2
  - math: \mathbf{x} \in \{0, 1\}^{M-1}
    note: 1-of-K 表現から最後の成分を除いたもの
  - math: \mu_k > 0 \quad (k = 1, \dots, M-1)
    note: 状態 $k$ が出る確率
  - \sum_{j=1}^{M-1} \mu_j < 1
  - math: \boldsymbol{\eta} \in \mathbb{R}^{M-1}
    note: 自然パラメータ
  - i \in \{1, \dots, M-1\}
show:
  - math: \exp\left\{ \sum_{k=1}^{M-1} x_k \ln\left( \frac{\mu_k}{1 - \sum_{j=1}^{M-1} \mu_j} \right) + \ln\left( 1 - \sum_{k=1}^{M-1} \mu_k \right) \right\} = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
    by: natural
body:
  - text: 式 (2.212) のとおり、$x_k$ の係数を自然パラメータとする。
  - assume: \ln\left( \frac{\mu_k}{1 - \sum_{j=1}^{M-1} \mu_j} \right) = \eta_k \quad (k = 1, \dots, M-1)
    label: natural
  - text: 式 (2.211) の第 2 項には、最後の状態の確率が残っている。これをソフトマックス関数で書き直しておく。
  - derive:
      - 1 - \sum_{k=1}^{M-1} \mu_k
      - math: = 1 - \frac{\sum_{k=1}^{M-1} \exp(\eta_k)}{1 + \sum_{j=1}^{M-1} \exp(\eta_j)}
        by: [2.213, natural]
      - math: = \left( 1 + \sum_{k=1}^{M-1} \exp(\eta_k) \right)^{-1}
        why: 通分する。
        label: last
  - text: 式 (2.211) の右辺から始める。
  - derive:
      - \exp\left\{ \sum_{k=1}^{M-1} x_k \ln\left( \frac{\mu_k}{1 - \sum_{j=1}^{M-1} \mu_j} \right) + \ln\left( 1 - \sum_{k=1}^{M-1} \mu_k \right) \right\}
      - math: = \exp\left\{ \sum_{k=1}^{M-1} x_k \eta_k + \ln\left( 1 - \sum_{k=1}^{M-1} \mu_k \right) \right\}
        by: natural
      - math: = \left( 1 - \sum_{k=1}^{M-1} \mu_k \right) \exp(\boldsymbol{\eta}^{\mathrm{T}} \mathbf{x})
        why: 第 1 項を内積とみて、第 2 項を $\exp$ の外に出す。
      - math: = \left( 1 + \sum_{k=1}^{M-1} \exp(\eta_k) \right)^{-1} \exp(\boldsymbol{\eta}^{\mathrm{T}} \mathbf{x})
        by: last
        tag: 2.214
  - text: 標準形 (2.194) と見比べて、各因子に名前を付ける。
  - define: \mathbf{u}(\mathbf{x}) = \mathbf{x}
    tag: 2.215
  - define: h(\mathbf{x}) = 1
    tag: 2.216
  - define: g(\boldsymbol{\eta}) = \left( 1 + \sum_{k=1}^{M-1} \exp(\eta_k) \right)^{-1}
    tag: 2.217
  - derive:
      - \left( 1 + \sum_{k=1}^{M-1} \exp(\eta_k) \right)^{-1} \exp(\boldsymbol{\eta}^{\mathrm{T}} \mathbf{x})
      - math: = h(\mathbf{x}) g(\boldsymbol{\eta}) \exp\left\{ \boldsymbol{\eta}^{\mathrm{T}} \mathbf{u}(\mathbf{x}) \right\}
        by: [2.215, 2.216, 2.217]
  - text: |
      式 (2.205) と違って $\boldsymbol{\eta}$ に制約はなく、正規化は $g$ が受け持つ。

      !!! note "ベクトルの長さについて"
          本では $\boldsymbol{\eta} = (\eta_1, \dots, \eta_{M-1})^{\mathrm{T}}$ とする一方で、$\mathbf{x}$ は $M$ 成分のままなので、内積の長さが合わない。ここでは $\mathbf{x}$ から最後の成分を除いた。$\mathbf{x}$ をそのままにして、$\boldsymbol{\eta}$ の末尾に $0$ を補っても同じ式になる。
