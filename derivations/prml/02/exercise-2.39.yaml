title: 平均の事後分布を観測 1 個ずつ更新する
section: 2.3.6
exercise: 2.39
problem: |
  式 (2.141)、(2.142) から $N$ 個目の観測の寄与を分けて、$\mu_N$ と $\sigma_N^2$ の更新式を導く。
  次に、$N-1$ 個までの事後分布に $x_N$ の尤度を掛けて平方完成しても、同じ式になることを確かめる。
uses: [1.46]
let:
  - N \in \mathbb{N}
  - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
  - math: \mu, \mu_0 \in \mathbb{R}
    note: 未知の平均と、その事前分布の平均
  - math: \sigma, \sigma_0 > 0
    note: 観測の標準偏差（既知）と、事前分布の標準偏差
show:
  - \frac{1}{\sigma_N^2} = \frac{1}{\sigma_{N-1}^2} + \frac{1}{\sigma^2}
  - \mu_N = \mu_{N-1} + \frac{\sigma_{N-1}^2}{\sigma_{N-1}^2 + \sigma^2} (x_N - \mu_{N-1})
  - math: \mathcal{N}(\mu | \mu_{N-1}, \sigma_{N-1}^2) \mathcal{N}(x_N | \mu, \sigma^2) \propto \mathcal{N}(\mu | \mu_N, \sigma_N^2)
    in: \mu
body:
  - heading: 一括の式から分ける
  - text: 式 (2.141)、(2.142) を、観測が $N$ 個のときと $N-1$ 個のときについて書く。平均は、精度を掛けると和の形になる。
  - define: \sigma_N^2 = \left( \frac{1}{\sigma_0^2} + \frac{N}{\sigma^2} \right)^{-1}
    label: variance
  - define: \mu_N = \sigma_N^2 \left( \frac{\mu_0}{\sigma_0^2} + \frac{1}{\sigma^2} \sum_{n=1}^{N} x_n \right)
    label: mean
  - define: \sigma_{N-1}^2 = \left( \frac{1}{\sigma_0^2} + \frac{N-1}{\sigma^2} \right)^{-1}
    label: old-variance
  - define: \mu_{N-1} = \sigma_{N-1}^2 \left( \frac{\mu_0}{\sigma_0^2} + \frac{1}{\sigma^2} \sum_{n=1}^{N-1} x_n \right)
    label: old-mean
  - derive:
      - \frac{1}{\sigma_N^2}
      - math: = \frac{1}{\sigma_0^2} + \frac{N-1}{\sigma^2} + \frac{1}{\sigma^2}
        by: variance
      - math: = \frac{1}{\sigma_{N-1}^2} + \frac{1}{\sigma^2}
        by: old-variance
        label: precision
  - derive:
      - \mu_N
      - math: = \sigma_N^2 \left( \frac{\mu_0}{\sigma_0^2} + \frac{1}{\sigma^2} \sum_{n=1}^{N-1} x_n + \frac{x_N}{\sigma^2} \right)
        by: mean
        why: 最後の観測を和の外に出す。
      - math: = \sigma_N^2 \left( \frac{\mu_{N-1}}{\sigma_{N-1}^2} + \frac{x_N}{\sigma^2} \right)
        by: old-mean
        label: weighted
      - math: = \frac{\sigma^2 \mu_{N-1} + \sigma_{N-1}^2 x_N}{\sigma_{N-1}^2 + \sigma^2}
        by: precision
        why: $\sigma_N^2$ を通分して代入する。
      - = \mu_{N-1} + \frac{\sigma_{N-1}^2}{\sigma_{N-1}^2 + \sigma^2} (x_N - \mu_{N-1})
  - heading: 直前の事後分布を事前分布にする
  - text: 今度は $N-1$ 個までの事後分布を事前分布とみて、新しい観測 $x_N$ の尤度だけを掛ける。演習 2.38 で、観測が 1 個の場合にあたる。
  - derive:
      - \mathcal{N}(\mu | \mu_{N-1}, \sigma_{N-1}^2) \mathcal{N}(x_N | \mu, \sigma^2)
      - math: \propto \exp\left\{ -\frac{(\mu - \mu_{N-1})^2}{2\sigma_{N-1}^2} - \frac{(x_N - \mu)^2}{2\sigma^2} \right\}
        in: \mu
        by: 1.46
      - math: \propto \exp\left\{ -\frac{1}{2} \left( \frac{1}{\sigma_{N-1}^2} + \frac{1}{\sigma^2} \right) \mu^2 + \left( \frac{\mu_{N-1}}{\sigma_{N-1}^2} + \frac{x_N}{\sigma^2} \right) \mu \right\}
        why: $\mu$ の次数ごとに集める。
      - math: = \exp\left\{ -\frac{\mu^2}{2\sigma_N^2} + \frac{\mu_N \mu}{\sigma_N^2} \right\}
        by: [precision, weighted]
        why: 二つの係数は、上で得た更新式と同じである。
      - math: \propto \mathcal{N}(\mu | \mu_N, \sigma_N^2)
        why: 平方完成する。
  - text: 正規化すれば、事後分布は最後の行のガウス分布そのものである。どちらの方法でも同じ更新式になった。新しい観測が来るたびに精度は $1/\sigma^2$ だけ増え、平均は $x_N$ のほうへ少し動く。過去の観測を覚えておく必要はない。
