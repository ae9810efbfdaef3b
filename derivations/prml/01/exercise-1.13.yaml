title: 真の平均を使えば分散の推定に偏りはない
section: 1.2
exercise: 1.13
problem: 分散の推定量 (1.56) の中の標本平均 $\mu_{\mathrm{ML}}$ を真の平均 $\mu$ に取り替えると、期待値が真の分散になることを示す。
uses: [1.46, 1.49, 1.50]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - math: \mu \in \mathbb{R}
    note: 真の平均。既知とする
  - math: \sigma > 0
    note: 真の標準偏差
  - math: x_n \sim \mathcal{N}(\mu, \sigma^2) \quad (n = 1, \dots, N)
    note: データ
show:
  - \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu)^2 \right] = \sigma^2
body:
  - text: $\mu$ は定数なので、演習 1.12 と違って、別々のデータの積は現れない。項ごとに期待値をとればよい。
  - derive:
      - \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu)^2 \right]
      - math: = \frac{1}{N} \sum_{n=1}^{N} \mathbb{E}[x_n^2 - 2\mu x_n + \mu^2]
        why: 期待値を和の中へ入れ、二乗を展開する。
      - math: = \frac{1}{N} \sum_{n=1}^{N} \left( \mathbb{E}[x_n^2] - 2\mu \mathbb{E}[x_n] + \mu^2 \right)
        why: $\mu$ は定数である。
      - math: = \frac{1}{N} \sum_{n=1}^{N} (\mu^2 + \sigma^2 - 2\mu^2 + \mu^2)
        by: [1.49, 1.50]
        why: ガウス分布の平均と二次のモーメント。
      - = \sigma^2
  - text: この推定量には偏りがない。式 (1.58) の偏りは、平均も同じデータから推定したことだけが原因だったとわかる。
