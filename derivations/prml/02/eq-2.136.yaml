title: ロビンス–モンロー法でガウス分布の平均を推定する
section: 2.3.5
problem: 更新式 (2.135) をガウス分布の平均に当てはめると逐次更新 (2.126) が得られることを示し、そのときの歩幅が収束の条件を満たすことを確かめる。
uses: [1.46]
let:
  - math: \sigma > 0
    note: 既知の標準偏差
  - math: \mu_{\mathrm{ML}} \in \mathbb{R}
    note: 現在の推定値
body:
  - part: 更新式
    let:
      - x, x_N \in \mathbb{R}
      - N \in \mathbb{N}
    show:
      - \mu_{\mathrm{ML}} - a_{N-1} z(x_N) = \mu_{\mathrm{ML}} + \frac{1}{N} (x_N - \mu_{\mathrm{ML}})
    body:
      - text: 観測される量 $z$ は、負の対数尤度の微分である。式 (2.136) の符号が逆の刷もあるが、ここでは式 (2.135) で $z$ を引く形に合わせる。
      - define: z(x) = -\frac{\partial}{\partial \mu_{\mathrm{ML}}} \ln \mathcal{N}(x | \mu_{\mathrm{ML}}, \sigma^2)
        label: score
      - derive:
          - z(x)
          - math: = \frac{\partial}{\partial \mu_{\mathrm{ML}}} \left\{ \frac{1}{2} \ln(2\pi\sigma^2) + \frac{(x - \mu_{\mathrm{ML}})^2}{2\sigma^2} \right\}
            by: [score, 1.46]
          - math: = -\frac{1}{\sigma^2} (x - \mu_{\mathrm{ML}})
            tag: 2.136
      - text: 分母の $\sigma^2$ が消えて $1/N$ が残るように、歩幅を選ぶ。
      - define: a_{N-1} = \frac{\sigma^2}{N}
        label: step
      - derive:
          - \mu_{\mathrm{ML}} - a_{N-1} z(x_N)
          - math: = \mu_{\mathrm{ML}} + \frac{a_{N-1}}{\sigma^2} (x_N - \mu_{\mathrm{ML}})
            by: 2.136
          - math: = \mu_{\mathrm{ML}} + \frac{1}{N} (x_N - \mu_{\mathrm{ML}})
            by: step
      - text: これは、式 (2.126) の 1 変数版である。

  - part: 回帰関数の根は真の平均である
    let:
      - math: \mu \in \mathbb{R}
        note: 真の平均
      - x \sim \mathcal{N}(\mu, \sigma^2)
    body:
      - derive:
          - \mathbb{E}\left[ -\frac{1}{\sigma^2} (x - \mu_{\mathrm{ML}}) \right]
          - math: = -\frac{1}{\sigma^2} (\mathbb{E}[x] - \mu_{\mathrm{ML}})
            why: 期待値は線形。
          - = \frac{\mu_{\mathrm{ML}} - \mu}{\sigma^2}
      - text: 回帰関数は右上がりの直線で、$\mu_{\mathrm{ML}} = \mu$ で $0$ になる。

  - part: 歩幅の三つの条件
    let:
      - K \in \mathbb{N}
    body:
      - text: 番号を一つずらしても条件は変わらないので、数列 $\sigma^2/N$ を調べる。第一に、歩幅は $0$ に近づく（本の式 2.130）。
      - derive:
          - \lim_{N \to \infty} \frac{\sigma^2}{N}
          - = 0
      - text: 第二に、歩幅の和は発散する（本の式 2.131）。初期値がどれほど遠くても、根までたどり着けるための条件である。
      - derive:
          - \sum_{N=1}^{K} \frac{\sigma^2}{N}
          - math: \ge \sigma^2 \sum_{N=1}^{K} \ln\left( 1 + \frac{1}{N} \right)
            why: $t \ge \ln(1 + t)$。
          - = \sigma^2 \sum_{N=1}^{K} \{ \ln(N + 1) - \ln N \}
          - math: = \sigma^2 \ln(K + 1)
            why: 隣どうしが打ち消し合う。
      - text: 右辺は、$K$ とともに限りなく大きくなる。第三に、二乗の和は有限である（本の式 2.132）。積み重なる雑音を抑えるための条件である。
      - derive:
          - \sum_{N=1}^{\infty} \left( \frac{\sigma^2}{N} \right)^2
          - math: = \frac{\pi^2}{6} \sigma^4
            why: 平方数の逆数の和は $\pi^2/6$。
      - text: 三つの条件がそろった。標本平均の逐次更新は、ロビンス–モンロー法の一例である。
