title: 平均の関数としてみたガウス分布の尤度
section: 2.3.6
problem: 分散 $\sigma^2$ が既知のとき、$N$ 個の観測の尤度を書き下す。それが $\mu$ の関数としてどんな形をしているかを調べる。
uses: [1.46]
let:
  - N \in \mathbb{N}
  - math: x_n \in \mathbb{R} \quad (n = 1, \dots, N)
    note: 独立な観測値
  - math: \mu \in \mathbb{R}
    note: 未知の平均
  - math: \sigma > 0
    note: 既知の標準偏差
show:
  - math: \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2) \propto \exp\left\{ -\frac{N}{2\sigma^2} (\mu - \mu_{\mathrm{ML}})^2 \right\}
    in: \mu
body:
  - text: 観測は独立なので、尤度は密度の積である。指数関数の積は、肩の和にまとまる。
  - derive:
      - \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2)
      - math: = \prod_{n=1}^{N} \frac{1}{(2\pi\sigma^2)^{1/2}} \exp\left\{ -\frac{1}{2\sigma^2} (x_n-\mu)^2 \right\}
        by: 1.46
      - math: = \frac{1}{(2\pi\sigma^2)^{N/2}} \prod_{n=1}^{N} \exp\left\{ -\frac{1}{2\sigma^2} (x_n-\mu)^2 \right\}
        why: 同じ係数が $N$ 回掛かる。
      - math: = \frac{1}{(2\pi\sigma^2)^{N/2}} \exp\left\{ -\frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
        tag: 2.137
  - text: 次に $\mu$ への依存だけを取り出す。標本平均を足して引くと、二乗和が二つに分かれる。
  - define: \mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n
    tag: 2.143
  - derive:
      - \sum_{n=1}^{N} (x_n-\mu)^2
      - = \sum_{n=1}^{N} \{ (x_n - \mu_{\mathrm{ML}}) + (\mu_{\mathrm{ML}} - \mu) \}^2
      - math: = \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2 + 2 (\mu_{\mathrm{ML}} - \mu) \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}}) + N (\mu_{\mathrm{ML}} - \mu)^2
        why: 展開する。
      - math: = \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2 + N (\mu - \mu_{\mathrm{ML}})^2
        by: 2.143
        why: 標本平均からのずれは、足すと $0$ になる。
        label: split
  - derive:
      - \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2)
      - math: \propto \exp\left\{ -\frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n-\mu)^2 \right\}
        in: \mu
        by: 2.137
      - math: \propto \exp\left\{ -\frac{N}{2\sigma^2} (\mu - \mu_{\mathrm{ML}})^2 \right\}
        by: split
        why: 第 1 項は $\mu$ を含まない。
  - text: 尤度は $\mu$ の 2 次式の指数関数で、$\mu_{\mathrm{ML}}$ を中心とする分散 $\sigma^2/N$ のガウス分布と同じ形をしている（ただし $\mu$ の密度ではないので、積分は $1$ とは限らない）。だから、事前分布にもガウス分布を選べば、積がまたガウス分布の形になる。
