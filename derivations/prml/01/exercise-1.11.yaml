title: ガウス分布の平均と分散の最尤推定
section: 1.2
exercise: 1.11
problem: ガウス分布から独立に得た $N$ 個のデータの対数尤度を $\mu$ と $\sigma^2$ で微分し、最尤推定量を求める。
uses: [1.46]
let:
  - math: N \in \mathbb{N}
    note: データの個数
  - math: x_n \in \mathbb{R} \quad (n = 1, \dots, N)
    note: 観測値
  - \mu \in \mathbb{R}
  - \sigma > 0
show:
  - \frac{\partial}{\partial \mu} \ln p(\mathbf{x} | \mu, \sigma^2) = 0 \Leftrightarrow \mu = \mu_{\mathrm{ML}}
  - \frac{\partial}{\partial \sigma^2} \ln p(\mathbf{x} | \mu_{\mathrm{ML}}, \sigma^2) = 0 \Leftrightarrow \sigma^2 = \sigma_{\mathrm{ML}}^2
body:
  - text: データは独立なので、尤度は密度の積である。対数をとって和に直すと、微分しやすくなる。
  - define: p(\mathbf{x} | \mu, \sigma^2) = \prod_{n=1}^{N} \mathcal{N}(x_n | \mu, \sigma^2)
    label: likelihood
  - derive:
      - \ln p(\mathbf{x} | \mu, \sigma^2)
      - math: = \sum_{n=1}^{N} \ln \mathcal{N}(x_n | \mu, \sigma^2)
        by: likelihood
      - math: = -\frac{1}{2\sigma^2} \sum_{n=1}^{N} (x_n - \mu)^2 - \frac{N}{2} \ln \sigma^2 - \frac{N}{2} \ln(2\pi)
        by: 1.46
        why: $n$ によらない項は $N$ 倍になる。
        tag: 1.54
  - heading: 平均
  - text: 標本平均を $\mu_{\mathrm{ML}}$ と書く。微分を $0$ とおいた式の解がこれになることを確かめる。
  - define: \mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n
    tag: 1.55
  - derive:
      - \frac{\partial}{\partial \mu} \ln p(\mathbf{x} | \mu, \sigma^2) = 0
      - math: \Leftrightarrow \frac{1}{\sigma^2} \sum_{n=1}^{N} (x_n - \mu) = 0
        by: 1.54
        why: $\mu$ を含むのは第 1 項だけである。
      - math: \Leftrightarrow \sum_{n=1}^{N} x_n - N\mu = 0
        why: $\sigma^2$ を掛けて、和を分ける。
      - math: \Leftrightarrow \mu = \mu_{\mathrm{ML}}
        by: 1.55
  - heading: 分散
  - text: $\mu_{\mathrm{ML}}$ は $\sigma^2$ によらない。そこで、これを先に代入してから、$\sigma^2$ を一つの変数とみて微分する。今度の解は、次の標本分散になる。
  - define: \sigma_{\mathrm{ML}}^2 = \frac{1}{N} \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2
    tag: 1.56
  - derive:
      - \frac{\partial}{\partial \sigma^2} \ln p(\mathbf{x} | \mu_{\mathrm{ML}}, \sigma^2) = 0
      - math: \Leftrightarrow \frac{1}{2\sigma^4} \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2 - \frac{N}{2\sigma^2} = 0
        by: 1.54
        why: $1/\sigma^2$ の微分は $-1/\sigma^4$、$\ln\sigma^2$ の微分は $1/\sigma^2$。
      - math: \Leftrightarrow \sum_{n=1}^{N} (x_n - \mu_{\mathrm{ML}})^2 = N \sigma^2
        why: $2\sigma^4$ を掛けて移項する。
      - math: \Leftrightarrow \sigma^2 = \sigma_{\mathrm{ML}}^2
        by: 1.56
  - text: どちらの微分も、解の手前で正、その先で負だから、尤度はここで最大になる。最尤推定量は標本平均と標本分散である。ただし、観測値がすべて等しいときは標本分散が $0$ になり、$\sigma > 0$ の範囲に最大はない。
