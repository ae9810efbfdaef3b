title: ガウス–ガンマ分布の共役性
section: 2.3.6
exercise: 2.44
problem: 平均と精度が未知のガウス分布に、ガウス–ガンマ事前分布 (2.154) をおく。事後分布も同じ形になることを示し、パラメータの更新式を求める。
uses: [1.46, 2.143, 2.146]
let:
  - N \in \mathbb{N}
  - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
  - math: \mu \in \mathbb{R}
    note: 未知の平均
  - math: \lambda > 0
    note: 未知の精度（本の問題文では $\tau$）
  - \mu_0 \in \mathbb{R}
  - math: \beta, a, b > 0
    note: $\mu_0$ と合わせて、事前分布のパラメータ
show:
  - math: \mathcal{N}(\mu | \mu_0, (\beta\lambda)^{-1}) \operatorname{Gam}(\lambda | a, b) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1}) \propto \mathcal{N}(\mu | \mu_N, (\beta_N\lambda)^{-1}) \operatorname{Gam}(\lambda | a_N, b_N)
    in: \mu, \lambda
body:
  - text: 事前分布と尤度の肩には、$\mu$ の 2 次式が一つずつある。その和を平方完成する。余る項は $\mu$ を含まないが $\lambda$ が掛かるので、捨てずにガンマ分布の側へ回す。
  - define: \beta_N = \beta + N
    label: count
  - define: \mu_N = \frac{\beta\mu_0 + N\mu_{\mathrm{ML}}}{\beta_N}
    label: mean
  - derive:
      - \beta (\mu-\mu_0)^2 + \sum_{n=1}^{N} (x_n-\mu)^2
      - math: = \beta (\mu-\mu_0)^2 + N (\mu - \mu_{\mathrm{ML}})^2 + \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
        by: 2.143
        why: 標本平均からのずれは、足すと $0$ になる。
      - math: = \beta_N \mu^2 - 2\beta_N \mu_N \mu + \beta\mu_0^2 + N\mu_{\mathrm{ML}}^2 + \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
        by: [count, mean]
        why: $\mu$ の次数ごとに集める。
      - math: = \beta_N (\mu - \mu_N)^2 + \beta\mu_0^2 + N\mu_{\mathrm{ML}}^2 - \beta_N \mu_N^2 + \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
        why: 平方完成する。
      - math: = \beta_N (\mu - \mu_N)^2 + \frac{\beta N}{\beta_N} (\mu_{\mathrm{ML}} - \mu_0)^2 + \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
        why: 余った三つの項を通分すると、一つの二乗になる。
        label: square
  - text: 第 1 項はガウス分布の肩になる。残りの二項と、尤度から出る $\lambda^{N/2}$ を、ガンマ分布のパラメータに繰り入れる。
  - define: a_N = a + \frac{N}{2}
    label: shape
  - define: b_N = b + \frac{1}{2} \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2 + \frac{\beta N}{2\beta_N} (\mu_{\mathrm{ML}} - \mu_0)^2
    label: rate
  - derive:
      - \mathcal{N}(\mu | \mu_0, (\beta\lambda)^{-1}) \operatorname{Gam}(\lambda | a, b) \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \lambda^{-1})
      - math: \propto \lambda^{1/2} \lambda^{a-1} \lambda^{N/2} \exp\left[ -b\lambda - \frac{\lambda}{2} \left\{ \beta (\mu-\mu_0)^2 + \sum_{n=1}^{N} (x_n-\mu)^2 \right\} \right]
        in: \mu, \lambda
        by: [1.46, 2.146]
      - math: = \lambda^{1/2} \exp\left\{ -\frac{\beta_N\lambda}{2} (\mu - \mu_N)^2 \right\} \lambda^{a_N-1} \exp(-b_N\lambda)
        by: [square, shape, rate]
      - math: \propto \mathcal{N}(\mu | \mu_N, (\beta_N\lambda)^{-1}) \operatorname{Gam}(\lambda | a_N, b_N)
        why: それぞれの正規化定数を補う。
  - text: 事後分布は、パラメータ $\mu_N$、$\beta_N$、$a_N$、$b_N$ のガウス–ガンマ分布である。$b_N$ には、データの散らばりのほかに、標本平均と事前の予想 $\mu_0$ との食い違いも加わる。
