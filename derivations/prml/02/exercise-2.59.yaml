title: 尺度を変えても密度は正規化されたままである
section: 2.4.3
exercise: 2.59
problem: $f$ が正規化された密度なら、尺度パラメータ $\sigma$ を入れた密度 (2.236) も正規化されていることを示す。
let:
  - x \in \mathbb{R}
  - math: \sigma > 0
    note: 尺度パラメータ
  - math: f \colon \mathbb{R} \to \mathbb{R}
    note: 分布の形
show:
  - math: \int_{-\infty}^{\infty} p(x | \sigma) \,\mathrm{d}x = 1
    by: normalised
body:
  - define: p(x | \sigma) = \frac{1}{\sigma} f\left( \frac{x}{\sigma} \right)
    tag: 2.236
  - text: $f(x/\sigma)$ は、$f$ のグラフを横に $\sigma$ 倍したものである。面積も $\sigma$ 倍になるので、高さを $1/\sigma$ 倍すれば元に戻るはずである。これを置換積分で確かめる。
  - assume: \int_{-\infty}^{\infty} f(y) \,\mathrm{d}y = 1
    label: normalised
  - derive:
      - \int_{-\infty}^{\infty} p(x | \sigma) \,\mathrm{d}x
      - math: = \int_{-\infty}^{\infty} \frac{1}{\sigma} f\left( \frac{x}{\sigma} \right) \,\mathrm{d}x
        by: 2.236
      - math: = \int_{-\infty}^{\infty} \frac{1}{\sigma} f(y) \sigma \,\mathrm{d}y
        why: $y = x/\sigma$ と置換する。$\sigma > 0$ なので向きは変わらない。
      - math: = \int_{-\infty}^{\infty} f(y) \,\mathrm{d}y
        why: $\mathrm{d}x = \sigma \,\mathrm{d}y$ の $\sigma$ が約分される。
      - math: = 1
        by: normalised
  - plot:
      - \frac{1}{2} \exp(-|x|)
      - \frac{1}{4} \exp\left( -\frac{|x|}{2} \right)
    over: -6 < x < 6
    caption: $f(x) = \exp(-|x|)/2$ で、$\sigma = 1$ と $\sigma = 2$ の場合。幅が 2 倍、高さが半分になり、面積は変わらない。
  - text: どんな $\sigma > 0$ についても、式 (2.236) の積分は $1$ である。
