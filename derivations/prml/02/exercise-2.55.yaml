title: 集中度の最尤推定と平均ベクトルの長さ
section: 2.3.8
exercise: 2.55
problem: 観測を単位円の上の点とみて、その平均ベクトルの長さを $\bar{r}$ とする。集中度の最尤解が $A(m_{\mathrm{ML}}) = \bar{r}$ を満たすことを示す。
uses: [2.177, 2.178, 2.186]
let:
  - N \in \mathbb{N}
  - \theta_n \in [0, 2\pi) \quad (n = 1, \dots, N)
  - math: \bar{r} > 0
    note: 平均ベクトルの長さ
  - math: \bar{\theta} \in [0, 2\pi)
    note: 平均ベクトルの向き
  - \theta_0 \in [0, 2\pi)
  - m_{\mathrm{ML}} > 0
show:
  - math: A(m_{\mathrm{ML}}) = \bar{r}
    by: [2.168, stationary]
body:
  - text: 点 $(\cos\theta_n, \sin\theta_n)$ の平均を、極座標で書く。
  - assume: \bar{r} \cos\bar{\theta} = \frac{1}{N} \sum_{n=1}^{N} \cos\theta_n, \quad \bar{r} \sin\bar{\theta} = \frac{1}{N} \sum_{n=1}^{N} \sin\theta_n
    tag: 2.168
  - text: 対数尤度 (2.181) に現れる余弦の平均は、この二つだけで書ける。
  - derive:
      - \frac{1}{N} \sum_{n=1}^{N} \cos(\theta_n - \theta_0)
      - math: = \left( \frac{1}{N} \sum_{n=1}^{N} \cos\theta_n \right) \cos\theta_0 + \left( \frac{1}{N} \sum_{n=1}^{N} \sin\theta_n \right) \sin\theta_0
        by: 2.178
      - math: = \bar{r} \cos\bar{\theta} \cos\theta_0 + \bar{r} \sin\bar{\theta} \sin\theta_0
        by: 2.168
      - math: = \bar{r} \cos(\bar{\theta} - \theta_0)
        by: 2.178
  - text: これは $\theta_0 = \bar{\theta}$ で最大になるので、平均方向の最尤解 $\theta_0^{\mathrm{ML}}$ は $\bar{\theta}$ である（式 (2.184)）。それを集中度の条件 (2.185) に入れる。
  - assume: A(m_{\mathrm{ML}}) = \frac{1}{N} \sum_{n=1}^{N} \cos(\theta_n - \bar{\theta})
    label: stationary
  - derive:
      - A(m_{\mathrm{ML}})
      - math: = \frac{1}{N} \sum_{n=1}^{N} \cos(\theta_n - \bar{\theta})
        by: stationary
      - math: = \left( \frac{1}{N} \sum_{n=1}^{N} \cos\theta_n \right) \cos\bar{\theta} + \left( \frac{1}{N} \sum_{n=1}^{N} \sin\theta_n \right) \sin\bar{\theta}
        by: 2.178
        tag: 2.187
      - math: = \bar{r} \cos^2\bar{\theta} + \bar{r} \sin^2\bar{\theta}
        by: 2.168
      - math: = \bar{r}
        by: 2.177
  - text: |
      $A(m_{\mathrm{ML}}) = \bar{r}$ が示せた。観測の向きがそろっているほど $\bar{r}$ は $1$ に近く、$m_{\mathrm{ML}}$ は大きい。ばらばらなら $\bar{r}$ も $m_{\mathrm{ML}}$ も $0$ に近い。
      なお、式 (2.187) の二つの項が引き算になっている刷があるが、正しくは足し算である。
