title: 精度を積分消去するとスチューデントの t 分布になる
section: 2.3.7
exercise: 2.46
problem: ガウス分布の精度 $\tau$ がガンマ分布に従うとして、$\tau$ を積分で消去する（式 (2.158)）。結果が t 分布 (2.159) になることを確かめる。
uses: [1.46, 1.141, 2.146]
let:
  - x, \mu \in \mathbb{R}
  - a, b > 0
show:
  - \int_0^\infty \mathcal{N}(x | \mu, \tau^{-1}) \operatorname{Gam}(\tau | a, b) \,\mathrm{d}\tau = \operatorname{St}(x | \mu, a/b, 2a)
body:
  - text: 被積分関数は、$\tau$ のべきと $\tau$ の 1 次式の指数関数の積である。つまり、ガンマ分布と同じ形の積分になる。
  - derive:
      - \int_0^\infty \mathcal{N}(x | \mu, \tau^{-1}) \operatorname{Gam}(\tau | a, b) \,\mathrm{d}\tau
      - math: = \int_0^\infty \frac{b^a e^{-b\tau} \tau^{a-1}}{\Gamma(a)} \left( \frac{\tau}{2\pi} \right)^{1/2} \exp\left\{ -\frac{\tau}{2} (x-\mu)^2 \right\} \mathrm{d}\tau
        by: [1.46, 2.146]
      - math: = \frac{b^a}{\Gamma(a)} \left( \frac{1}{2\pi} \right)^{1/2} \int_0^\infty \tau^{a-1/2} \exp\left\{ -\left[ b + \frac{(x-\mu)^2}{2} \right] \tau \right\} \mathrm{d}\tau
        why: べきどうし、肩どうしをまとめる。
      - math: = \frac{b^a}{\Gamma(a)} \left( \frac{1}{2\pi} \right)^{1/2} \left[ b + \frac{(x-\mu)^2}{2} \right]^{-a-1/2} \int_0^\infty z^{a-1/2} e^{-z} \,\mathrm{d}z
        why: 角括弧と $\tau$ の積を $z$ とおく。
      - math: = \frac{b^a}{\Gamma(a)} \left( \frac{1}{2\pi} \right)^{1/2} \left[ b + \frac{(x-\mu)^2}{2} \right]^{-a-1/2} \Gamma(a + 1/2)
        by: 1.141
        tag: 2.158
  - text: 自由度 $\nu = 2a$ と精度 $\lambda = a/b$ をパラメータに選び直したものが、**スチューデントの t 分布**である。
  - define: \operatorname{St}(x | \mu, \lambda, \nu) = \frac{\Gamma(\nu/2 + 1/2)}{\Gamma(\nu/2)} \left( \frac{\lambda}{\pi\nu} \right)^{1/2} \left[ 1 + \frac{\lambda (x-\mu)^2}{\nu} \right]^{-\nu/2-1/2}
    tag: 2.159
  - derive:
      - \int_0^\infty \mathcal{N}(x | \mu, \tau^{-1}) \operatorname{Gam}(\tau | a, b) \,\mathrm{d}\tau
      - math: = \frac{\Gamma(a + 1/2)}{\Gamma(a)} \left( \frac{1}{2\pi} \right)^{1/2} b^a b^{-a-1/2} \left[ 1 + \frac{(x-\mu)^2}{2b} \right]^{-a-1/2}
        by: 2.158
        why: 角括弧から $b$ をくくり出す。
      - = \frac{\Gamma(a + 1/2)}{\Gamma(a)} \left( \frac{1}{2\pi b} \right)^{1/2} \left[ 1 + \frac{(x-\mu)^2}{2b} \right]^{-a-1/2}
      - math: = \operatorname{St}(x | \mu, a/b, 2a)
        by: 2.159
        why: $\lambda/\nu = 1/(2b)$ である。
  - plot:
      - \operatorname{St}(x | 0, 1, 0.3)
      - \operatorname{St}(x | 0, 1, 1)
      - \mathcal{N}(x | 0, 1)
    over: -5 < x < 5
    caption: 自由度が小さいほど、山は低く裾は重い。$\nu = 1$ はコーシー分布である。
  - text: t 分布は、平均が同じで精度の違うガウス分布を無数に混ぜたものである。裾が指数関数ではなくべきで減るので、外れ値に引きずられにくい。
