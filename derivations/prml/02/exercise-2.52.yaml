title: 集中度が大きいとフォン・ミーゼス分布はガウス分布に近づく
section: 2.3.8
exercise: 2.52
problem: $m$ が大きいとき、フォン・ミーゼス分布 (2.179) は $\theta_0$ のまわりに鋭く集まる。$\xi = m^{1/2} (\theta - \theta_0)$ とおいて、$m \to \infty$ でガウス分布の形になることを示す。
uses: [1.46, 2.179]
let:
  - \theta_0 \in [0, 2\pi)
  - math: \xi \in \mathbb{R}
    note: 山の幅 $m^{-1/2}$ を単位として測った、$\theta_0$ からのずれ
show:
  - \lim_{m \to \infty} \frac{p(\theta_0 + \xi/\sqrt{m} | \theta_0, m)}{p(\theta_0 | \theta_0, m)} = \exp\left( -\frac{\xi^2}{2} \right)
body:
  - text: 正規化定数に煩わされないように、山の頂点での値との比をとる。$\alpha$ が小さいとき $\cos\alpha = 1 - \alpha^2/2 + O(\alpha^4)$ である。
  - derive:
      - \lim_{m \to \infty} \frac{p(\theta_0 + \xi/\sqrt{m} | \theta_0, m)}{p(\theta_0 | \theta_0, m)}
      - math: = \lim_{m \to \infty} \exp\left\{ m \left( \cos\frac{\xi}{\sqrt{m}} - 1 \right) \right\}
        by: 2.179
        why: 正規化定数は約分される。
      - math: = \lim_{m \to \infty} \exp\left\{ m \left( -\frac{\xi^2}{2m} \right) \right\}
        why: 余弦の 4 次以降の項は、$m$ を掛けても $0$ に向かう。
      - = \exp\left( -\frac{\xi^2}{2} \right)
  - text: 頂点の高さも確かめる。$\xi$ の密度は、$\theta$ の密度に $\mathrm{d}\theta/\mathrm{d}\xi = 1/\sqrt{m}$ を掛けたものである。
  - derive:
      - \lim_{m \to \infty} \frac{p(\theta_0 | \theta_0, m)}{\sqrt{m}}
      - math: = \lim_{m \to \infty} \frac{\exp(m)}{2\pi \sqrt{m} I_0(m)}
        by: 2.179
      - math: = \frac{1}{\sqrt{2\pi}}
        why: $m$ が大きいと、$I_0(m)$ と $e^m/\sqrt{2\pi m}$ の比は $1$ に近づく（ベッセル関数の漸近形）。
  - plot:
      - p(\theta | \pi, 2)
      - \mathcal{N}(\theta | \pi, 1/2)
      - p(\theta | \pi, 10)
      - \mathcal{N}(\theta | \pi, 1/10)
    over: 0 < \theta < 2\pi
    caption: $m = 2$ ではまだ差が見えるが、$m = 10$ ではほとんど重なる。
  - text: 形も高さも一致したので、$\xi$ の密度は標準ガウス分布に近づく。$\theta$ に戻せば、$m$ が大きいときの近似は平均 $\theta_0$、分散 $1/m$ のガウス分布である。集中度 $m$ は、精度の役割をしている。
