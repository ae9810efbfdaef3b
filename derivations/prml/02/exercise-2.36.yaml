title: 分散の逐次推定
section: 2.3.5
exercise: 2.36
problem: 平均が既知の 1 変数ガウス分布で、分散の最尤推定値を 1 点ずつ更新する式を導く。ロビンス–モンロー法 (2.135) からも同じ形が得られることを確かめ、その係数を求める。
uses: [1.46]
let:
  - N \in \mathbb{N}
  - N \ge 2
  - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
  - math: \mu \in \mathbb{R}
    note: 既知の平均
body:
  - part: 和から最後の項を分ける
    show:
      - \sigma_{\mathrm{ML}}^2 = \sigma_{(N-1)}^2 + \frac{1}{N} \left\{ (x_N - \mu)^2 - \sigma_{(N-1)}^2 \right\}
    body:
      - text: $N$ 個のデータによる推定値と、一つ前の推定値を並べる。
      - define: \sigma_{\mathrm{ML}}^2 = \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu)^2
        tag: 2.292
      - define: \sigma_{(N-1)}^2 = \frac{1}{N-1} \sum_{n=1}^{N-1} (x_n - \mu)^2
        label: old
      - derive:
          - \sigma_{\mathrm{ML}}^2
          - math: = \frac{1}{N} (x_N - \mu)^2 + \frac{1}{N} \sum_{n=1}^{N-1} (x_n - \mu)^2
            by: 2.292
            why: $n = N$ の項を分ける。
          - math: = \frac{1}{N} (x_N - \mu)^2 + \frac{N-1}{N} \sigma_{(N-1)}^2
            by: old
          - math: = \sigma_{(N-1)}^2 + \frac{1}{N} \left\{ (x_N - \mu)^2 - \sigma_{(N-1)}^2 \right\}
            why: $(N-1)/N = 1 - 1/N$。
            label: direct

  - part: ロビンス–モンロー法と比べる
    let:
      - math: \sigma > 0
        note: $\sigma^2$ は一つ前の推定値 $\sigma_{(N-1)}^2$
    show:
      - \sigma^2 + a_{N-1} \frac{\partial}{\partial \sigma^2} \ln \mathcal{N}(x_N | \mu, \sigma^2) = \sigma^2 + \frac{1}{N} \left\{ (x_N - \mu)^2 - \sigma^2 \right\}
    body:
      - text: 推定するパラメータは $\theta = \sigma^2$ なので、$\sigma^2$ を一つの変数とみて微分する。
      - derive:
          - \frac{\partial}{\partial \sigma^2} \ln \mathcal{N}(x_N | \mu, \sigma^2)
          - math: = \frac{\partial}{\partial \sigma^2} \left\{ -\frac{1}{2} \ln(2\pi) - \frac{1}{2} \ln \sigma^2 - \frac{(x_N - \mu)^2}{2\sigma^2} \right\}
            by: 1.46
          - = -\frac{1}{2\sigma^2} + \frac{(x_N - \mu)^2}{2\sigma^4}
          - math: = \frac{1}{2\sigma^4} \left\{ (x_N - \mu)^2 - \sigma^2 \right\}
            why: 通分する。
            label: gradient
      - text: 波括弧の中は、式 \eqref{direct} と同じである。前の係数が $1/N$ になるように、歩幅を選ぶ。
      - define: a_{N-1} = \frac{2\sigma^4}{N}
        label: step
      - derive:
          - \sigma^2 + a_{N-1} \frac{\partial}{\partial \sigma^2} \ln \mathcal{N}(x_N | \mu, \sigma^2)
          - math: = \sigma^2 + \frac{a_{N-1}}{2\sigma^4} \left\{ (x_N - \mu)^2 - \sigma^2 \right\}
            by: gradient
          - math: = \sigma^2 + \frac{1}{N} \left\{ (x_N - \mu)^2 - \sigma^2 \right\}
            by: step
      - text: $a_{N-1} = 2\sigma_{(N-1)}^4 / N$ とすれば、二つの更新式は一致する。平均の場合と違って、歩幅が現在の推定値によって変わる。
