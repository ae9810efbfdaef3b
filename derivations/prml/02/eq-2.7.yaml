title: ベルヌーイ分布の最尤推定
section: 2.1
problem: 対数尤度 (2.6) を最大にする $\mu$ が、$x = 1$ の出た割合 (2.7)、(2.8) であることを示す。
uses: [2.2, 2.5, 2.6]
let:
  - math: N \in \mathbb{N}
    note: 観測の回数
  - math: x_n \in \{0, 1\} \quad (n = 1, \dots, N)
    note: $n$ 回目の観測値
  - math: 0 < \mu < 1
    note: $x = 1$ となる確率
show:
  - \frac{\partial}{\partial \mu} \ln p(\mathcal{D} | \mu) = 0 \iff \mu = \mu_{\mathrm{ML}}
  - \mu_{\mathrm{ML}} = \frac{m}{N}
body:
  - text: 対数尤度を微分して通分すると、傾きの符号が読み取れる形になる。
  - derive:
      - \frac{\partial}{\partial \mu} \ln p(\mathcal{D} | \mu)
      - math: = \frac{\partial}{\partial \mu} \sum_{n=1}^{N} \left\{ x_n \ln\mu + (1-x_n) \ln(1-\mu) \right\}
        by: 2.6
      - math: = \sum_{n=1}^{N} \left( \frac{x_n}{\mu} - \frac{1-x_n}{1-\mu} \right)
        why: $\ln(1-\mu)$ の微分には負号が付く。
      - math: = \sum_{n=1}^{N} \frac{x_n - \mu}{\mu(1-\mu)}
        why: 通分すると、分子の $x_n \mu$ が打ち消し合う。
      - math: = \frac{N}{\mu(1-\mu)} \left( \frac{1}{N} \sum_{n=1}^{N} x_n - \mu \right)
        why: $n$ によらない因子を外に出す。
        label: slope
  - text: 括弧の中に現れた標本平均を $\mu_{\mathrm{ML}}$ と書く。
  - define: \mu_{\mathrm{ML}} = \frac{1}{N} \sum_{n=1}^{N} x_n
    tag: 2.7
  - derive:
      - \frac{\partial}{\partial \mu} \ln p(\mathcal{D} | \mu) = 0
      - math: \iff \frac{N}{\mu(1-\mu)} (\mu_{\mathrm{ML}} - \mu) = 0
        by: [slope, 2.7]
      - math: \iff \mu = \mu_{\mathrm{ML}}
        why: 前の因子は正。
  - text: 傾きは $\mu < \mu_{\mathrm{ML}}$ で正、$\mu > \mu_{\mathrm{ML}}$ で負だから、この点が最大である。$x_n$ の和は $x = 1$ が出た回数なので、割合としても書ける。
  - define: m = \sum_{n=1}^{N} x_n
    label: count
  - derive:
      - \mu_{\mathrm{ML}}
      - math: = \frac{m}{N}
        by: [2.7, count]
        tag: 2.8
  - plot:
      - 2 \ln\mu + \ln(1-\mu)
      - 3 \ln\mu
    over: 0 < \mu < 1
    y: -8, 0
    caption: 3 回投げたときの対数尤度。表が 2 回なら $\mu = 2/3$ で最大になり、3 回とも表なら右端まで増え続ける。
  - text: 最尤推定値は、$x = 1$ が出た割合である。$m = N$ や $m = 0$ のときは傾きの符号が変わらず、尤度は端の $\mu = 1$ や $\mu = 0$ で最大になるので、やはり式 (2.8) が成り立つ。ただし、数回の観測から「裏は決して出ない」と結論することになる。これを和らげるのが、事前分布を使う式 (2.20) である。
