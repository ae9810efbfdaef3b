title: 次の試行を予測する
section: 2.1.1
problem: 事後分布 (2.18) のもとで次に $x = 1$ が出る確率 (2.20) を求め、データが増えると最尤推定値に近づくことを確かめる。
uses: [2.2, 2.13, 2.265]
let:
  - math: a, b > 0
    note: 事前分布のパラメータ
  - math: m, l \in \mathbb{N}_0
    note: これまでに $x = 1$ と $x = 0$ が出た回数
  - math: 0 \le r \le 1
    note: データの中で $x = 1$ が占める割合
show:
  - \int_0^1 \operatorname{Bern}(1 | \mu) \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu = \frac{m+a}{m+a+l+b}
body:
  - text: $\mu$ がわかっていれば、次に $x = 1$ が出る確率は $\mu$ である。実際にはわからないので、事後分布 $p(\mu | \mathcal{D}) = \operatorname{Beta}(\mu | m+a, l+b)$ で重みを付けて平均する。これが予測確率 $p(x = 1 | \mathcal{D})$ である。
  - derive:
      - \int_0^1 \operatorname{Bern}(1 | \mu) \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu
      - math: = \int_0^1 \mu \operatorname{Beta}(\mu | m+a, l+b) \,\mathrm{d}\mu
        by: 2.2
        why: これは事後平均 $\mathbb{E}[\mu | \mathcal{D}]$ である。
        tag: 2.19
      - math: = \frac{\Gamma(m+a+l+b)}{\Gamma(m+a) \Gamma(l+b)} \int_0^1 \mu^{m+a} (1-\mu)^{l+b-1} \,\mathrm{d}\mu
        by: 2.13
        why: $\mu$ の指数が一つ増える。
      - math: = \frac{\Gamma(m+a+l+b)}{\Gamma(m+a) \Gamma(l+b)} \cdot \frac{\Gamma(m+a+1) \Gamma(l+b)}{\Gamma(m+a+l+b+1)}
        by: 2.265
      - math: = \frac{m+a}{m+a+l+b}
        why: $\Gamma(x+1) = x\Gamma(x)$ で約分する。
        tag: 2.20
  - text: 表を $a$ 回、裏を $b$ 回、あらかじめ見たことにして数えた割合である。表の割合 $r$ を保って観測の回数 $N$ を増やすと、$m = rN$、$m + l = N$ だから次のようになる。
  - derive:
      - \lim_{N \to \infty} \frac{rN + a}{N + a + b}
      - math: = \lim_{N \to \infty} \frac{r + a/N}{1 + (a+b)/N}
        why: 分母と分子を $N$ で割る。
      - math: = r
        why: 事前分布から来た項が消える。
  - text: 極限は最尤推定値 (2.8) に一致する。一方、データが少ないときは極端な予測を避けられる。たとえば $a = b = 1$ で 3 回続けて表が出たとき、最尤推定では表の確率が $1$ になるが、式 (2.20) では $4/5$ である。
