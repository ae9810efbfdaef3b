title: ベータ分布
section: 2.1.1
let:
  - 0 < \mu < 1
  - math: a, b > 0
    note: 形を決めるパラメータ
body:
  - text: ベータ分布は、確率そのもの $\mu$ についての分布である。$\mu$ と $1-\mu$ のべきの積という形が二項分布の尤度と同じなので、その共役事前分布になる。
  - define: \operatorname{Beta}(\mu | a, b) = \frac{\Gamma(a+b)}{\Gamma(a) \Gamma(b)} \mu^{a-1} (1-\mu)^{b-1}
    tag: 2.13
  - text: ガンマ関数の比は、積分を $1$ にするための定数である。
  - plot:
      - \operatorname{Beta}(\mu | 0.5, 0.5)
      - \operatorname{Beta}(\mu | 1, 1)
      - \operatorname{Beta}(\mu | 2, 3)
      - \operatorname{Beta}(\mu | 8, 4)
    over: 0 < \mu < 1
    y: 0, 3.2
    caption: $a = b = 1$ なら一様分布。$a + b$ が大きくなるほど、$a/(a+b)$ のまわりに集まる。
  - text: 積分が $1$ になることは演習 2.5 で、平均、分散、モードは演習 2.6 で確かめる。
