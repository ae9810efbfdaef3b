title: 高次元のガウス分布の確率は薄い殻に集まる
section: 1.4
exercise: 1.20
problem: $D$ 次元の等方的なガウス分布について、原点からの距離 $r$ の密度を求める。その山の位置 $\widehat{r}$ と幅を調べ、密度 $p(\mathbf{x})$ が高い場所と、確率が集まる場所とが違うことを示す。
let:
  - math: D \in \mathbb{N}
    note: 次元
  - D \ge 2
  - math: \sigma > 0
    note: 各座標の標準偏差
  - math: r > 0
    note: 原点からの距離
  - \mathbf{x} \in \mathbb{R}^{D}
  - math: \epsilon \in \mathbb{R}
    note: 半径の小さな変化
show:
  - p'(r) = 0 \Leftrightarrow r = \widehat{r}
body:
  - heading: 半径の密度
  - define: p(\mathbf{x}) = \frac{1}{(2\pi\sigma^2)^{D/2}} \exp\left( -\frac{\|\mathbf{x}\|^2}{2\sigma^2} \right)
    tag: 1.147
  - text: この密度は原点からの距離だけで決まるので、薄い球殻の中ではほぼ一定である。殻の体積は、単位球の表面積 (1.143) と、球の体積 $S_D r^D/D$ から求まる。
  - define: S_D = \frac{2\pi^{D/2}}{\Gamma(D/2)}
  - derive:
      - \lim_{\epsilon \to 0} \frac{1}{\epsilon} \left\{ \frac{S_D (r + \epsilon)^D}{D} - \frac{S_D r^D}{D} \right\}
      - math: = S_D r^{D-1}
        why: 球の体積を半径で微分している。
  - text: 厚さ $\epsilon$ の殻の体積は、$\epsilon$ の一次までで $S_D r^{D-1} \epsilon$ である。これに密度を掛けると、殻の確率は $p(r)\epsilon$ と書ける。ここで $p(r)$ は次の関数である。
  - define: p(r) = \frac{S_D r^{D-1}}{(2\pi\sigma^2)^{D/2}} \exp\left( -\frac{r^2}{2\sigma^2} \right)
    tag: 1.148
  - heading: 山の位置
  - text: 殻の体積は $r$ とともに増え、密度は減る。両者が釣り合う半径が、次の $\widehat{r}$ になることを示す。
  - define: \widehat{r} = \sqrt{D-1} \, \sigma
    label: peak
  - derive:
      - p'(r) = 0
      - math: \Leftrightarrow \left( \frac{D-1}{r} - \frac{r}{\sigma^2} \right) p(r) = 0
        by: 1.148
        why: 積の微分。
      - math: \Leftrightarrow r^2 = (D-1) \sigma^2
        why: $p(r) > 0$ である。
      - math: \Leftrightarrow r = \widehat{r}
        by: peak
  - text: $r > 0$ の停留点はこれ一つで、$D$ が大きければ $\widehat{r} \simeq \sqrt{D}\sigma$ である。
  - part: 山の幅
    let:
      - \widehat{r} + \epsilon > 0
    body:
      - text: $|\epsilon| \ll \widehat{r}$ として、山の頂上との比を調べる。
      - derive:
          - p(\widehat{r} + \epsilon)
          - math: = p(\widehat{r}) \left( 1 + \frac{\epsilon}{\widehat{r}} \right)^{D-1} \exp\left( -\frac{2\widehat{r}\epsilon + \epsilon^2}{2\sigma^2} \right)
            by: 1.148
            why: $p(\widehat{r})$ をくくり出す。
          - math: = p(\widehat{r}) \exp\left\{ (D-1) \ln\left( 1 + \frac{\epsilon}{\widehat{r}} \right) - \frac{2\widehat{r}\epsilon + \epsilon^2}{2\sigma^2} \right\}
            why: べきを指数の中へ入れる。
          - math: \approx p(\widehat{r}) \exp\left\{ (D-1) \left( \frac{\epsilon}{\widehat{r}} - \frac{\epsilon^2}{2\widehat{r}^2} \right) - \frac{2\widehat{r}\epsilon + \epsilon^2}{2\sigma^2} \right\}
            trusted: $\ln(1+u)$ を $u$ の二次までで近似する。
          - math: = p(\widehat{r}) \exp\left( -\frac{\epsilon^2}{\sigma^2} \right)
            by: peak
            why: $D - 1 = \widehat{r}^2/\sigma^2$ なので、一次の項が消える。
      - text: |
          $\widehat{r}$ は最大点で、山の幅は $D$ によらず $\sigma$ の程度である。$D$ が大きければ $\sigma \ll \widehat{r}$ なので、確率は半径に比べてごく薄い殻に集まる。

          !!! note "式 (1.149) の誤植"
              本の式 (1.149) では、指数が $-3\epsilon^2/(2\sigma^2)$ となっている刷がある。上の計算のとおり、正しくは $-\epsilon^2/\sigma^2$ である。
  - part: 原点の密度との比
    let:
      - math: \|\mathbf{x}\| = \widehat{r}
        note: $\mathbf{x}$ は殻の上の点
    show:
      - \frac{p(\mathbf{0}_D)}{p(\mathbf{x})} = \exp\left( \frac{D-1}{2} \right)
    body:
      - derive:
          - \frac{p(\mathbf{0}_D)}{p(\mathbf{x})}
          - math: = \exp\left( \frac{\|\mathbf{x}\|^2}{2\sigma^2} \right)
            by: 1.147
            why: 前の係数は約分される。
          - = \exp\left( \frac{\widehat{r}^2}{2\sigma^2} \right)
          - math: = \exp\left( \frac{D-1}{2} \right)
            by: peak
      - text: 近似 $\widehat{r} \simeq \sqrt{D}\sigma$ を使えば、この比は本にある $\exp(D/2)$ になる。密度は原点のほうが桁違いに高いのに、確率のほとんどは半径 $\widehat{r}$ の薄い殻にある。
  - part: 次元による違い
    body:
      - text: $\sigma = 1$ とし、$d$ 次元での半径の密度を $p_{\mathrm{rad}}(r | d)$ と書いて比べる。
      - define: p_{\mathrm{rad}}(r | d) = \frac{2 r^{d-1}}{2^{d/2} \Gamma(d/2)} \exp\left( -\frac{r^2}{2} \right)
      - plot:
          - p_{\mathrm{rad}}(r | 1)
          - p_{\mathrm{rad}}(r | 2)
          - p_{\mathrm{rad}}(r | 20)
          - p_{\mathrm{rad}}(r | 100)
        over: 0 < r < 13
        caption: 次元が上がると、山は幅をほとんど変えずに、原点から遠ざかっていく。
