title: 分散の最尤推定量には偏りがある
section: 1.2
exercise: 1.12
problem: ガウス分布から独立に得たデータについて $\mathbb{E}[x_n x_m]$ を求め、それを使って最尤推定量 $\mu_{\mathrm{ML}}$ と $\sigma_{\mathrm{ML}}^2$ の期待値を計算する。
uses: [1.46]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - math: \mu \in \mathbb{R}
    note: 真の平均
  - math: \sigma > 0
    note: 真の標準偏差
  - math: x_n \sim \mathcal{N}(\mu, \sigma^2) \quad (n = 1, \dots, N)
    note: 互いに独立なデータ
  - n, m \in \{1, \dots, N\}
show:
  - \mathbb{E}[x_n x_m] = \mu^2 + I_{nm} \sigma^2
  - \mathbb{E}[\mu_{\mathrm{ML}}] = \mu
  - \mathbb{E}[\sigma_{\mathrm{ML}}^2] = \left( \frac{N-1}{N} \right) \sigma^2
body:
  - text: 推定量 (1.55)、(1.56) はデータの関数である。データを確率変数とみれば、推定量も確率変数になる。
  - define: \mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n
    label: mean
  - define: \sigma_{\mathrm{ML}}^2 = \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
    label: variance
  - heading: 二つのデータの積の期待値
  - text: 同じデータどうしの積か、別のデータとの積かで場合を分ける。$I_{nm}$ は、$n = m$ なら $1$、それ以外は $0$ である。
  - assume: n = m
    label: same
  - derive:
      - \mathbb{E}[x_n x_m]
      - math: = \mathbb{E}[x_n^2]
        by: same
      - math: = \mu^2 + \sigma^2
        why: 二次のモーメント (1.50)。
        label: diagonal
  - assume: n \ne m
    label: different
  - derive:
      - \mathbb{E}[x_n x_m]
      - math: = \mathbb{E}[x_n] \mathbb{E}[x_m]
        by: different
        why: 別のデータは独立である。
      - math: = \mu^2
        why: どちらの平均も $\mu$ (1.49)。
        label: off-diagonal
  - conclude: \mathbb{E}[x_n x_m] = \mu^2 + I_{nm} \sigma^2
    cases: [diagonal, off-diagonal]
    tag: 1.130
  - heading: 平均の推定量
  - derive:
      - \mathbb{E}[\mu_{\mathrm{ML}}]
      - math: = \frac{1}{N} \sum_{n=1}^{N} \mathbb{E}[x_n]
        by: mean
        why: 期待値は線形。
      - math: = \mu
        why: $N$ 個の項がどれも $\mu$ である。
        tag: 1.57
  - heading: 分散の推定量
  - text: 二乗を展開して、すべてを $\mathbb{E}[x_n x_m]$ で書く。
  - derive:
      - \mathbb{E}[\sigma_{\mathrm{ML}}^2]
      - math: = \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} (x_n^2 - 2 x_n \mu_{\mathrm{ML}} + \mu_{\mathrm{ML}}^2) \right]
        by: variance
      - math: = \mathbb{E}\left[ \frac{1}{N} \sum_{n=1}^{N} x_n^2 - \mu_{\mathrm{ML}}^2 \right]
        by: mean
        why: $n$ について平均すると、第 2 項は $-2\mu_{\mathrm{ML}}^2$、第 3 項は $\mu_{\mathrm{ML}}^2$ になる。
      - math: = \frac{1}{N} \sum_{n=1}^{N} \mathbb{E}[x_n^2] - \frac{1}{N^2} \sum_{n=1}^{N} \sum_{m=1}^{N} \mathbb{E}[x_n x_m]
        by: mean
        why: 和の二乗を二重和にする。
      - math: = \mu^2 + \sigma^2 - \frac{1}{N^2} \sum_{n=1}^{N} \sum_{m=1}^{N} (\mu^2 + I_{nm} \sigma^2)
        by: 1.130
      - math: = \mu^2 + \sigma^2 - \frac{1}{N^2} (N^2 \mu^2 + N \sigma^2)
        why: $N^2$ 個の項のうち、$n = m$ のものは $N$ 個。
      - math: = \left( \frac{N-1}{N} \right) \sigma^2
        tag: 1.58
  - text: 平均の推定量には偏りがないが、分散の推定量は平均して $\sigma^2/N$ だけ小さく出る。ばらつきを真の平均からではなく、データに合わせて選んだ標本平均から測るためである。
