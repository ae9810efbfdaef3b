title: フォン・ミーゼス分布の最尤推定の条件
section: 2.3.8
problem: 対数尤度 $L$（式 (2.181)）を求め、$\theta_0$ と $m$ で微分して、最尤推定の二つの条件 (2.182)、(2.185) を導く。
uses: [2.179]
let:
  - N \in \mathbb{N}
  - math: \theta_n \in [0, 2\pi) \quad (n = 1, \dots, N)
    note: 観測した角度
  - math: \theta_0 \in [0, 2\pi)
    note: 平均方向
  - math: m > 0
    note: 集中度
show:
  - \frac{\partial L}{\partial\theta_0} = 0 \iff \sum_{n=1}^{N} \sin(\theta_n - \theta_0) = 0
  - \frac{\partial L}{\partial m} = 0 \iff A(m) = \frac{1}{N} \sum_{n=1}^{N} \cos(\theta_n - \theta_0)
body:
  - text: 観測は独立なので、尤度は密度の積である。その対数を $L$ と書き、二つのパラメータで順に微分して $0$ とおく。
  - define: L = \ln \prod_{n=1}^{N} p(\theta_n | \theta_0, m)
  - derive:
      - L
      - math: = \sum_{n=1}^{N} \{ -\ln(2\pi) - \ln I_0(m) + m\cos(\theta_n - \theta_0) \}
        by: 2.179
        why: 積の対数は対数の和。
      - math: = -N\ln(2\pi) - N\ln I_0(m) + m \sum_{n=1}^{N} \cos(\theta_n - \theta_0)
        tag: 2.181
  - heading: 平均方向についての条件
  - derive:
      - \frac{\partial L}{\partial\theta_0} = 0
      - math: \iff m \sum_{n=1}^{N} \sin(\theta_n - \theta_0) = 0
        by: 2.181
        why: 余弦の微分と内側の微分で、負号が二回出る。
      - math: \iff \sum_{n=1}^{N} \sin(\theta_n - \theta_0) = 0
        tag: 2.182
  - heading: 集中度についての条件
  - text: ベッセル関数の微分は $I_0'(m) = I_1(m)$ である。そこで、次の比に名前を付ける。
  - define: A(m) = \frac{I_1(m)}{I_0(m)}
    tag: 2.186
  - derive:
      - \frac{\partial L}{\partial m} = 0
      - math: \iff -N \frac{I_1(m)}{I_0(m)} + \sum_{n=1}^{N} \cos(\theta_n - \theta_0) = 0
        by: 2.181
      - math: \iff A(m) = \frac{1}{N} \sum_{n=1}^{N} \cos(\theta_n - \theta_0)
        by: 2.186
        tag: 2.185
  - plot:
      - A(m)
    over: 0 < m < 10
    caption: $A(m)$ は $0$ から $1$ へ単調に増える。式 (2.185) の右辺が $0$ と $1$ のあいだにあれば、$m$ は一つに決まる。
  - text: $\theta_0$ の条件は $m$ を含まないので、先に解ける（演習 2.53）。本の式 (2.185) は、その解 $\theta_0^{\mathrm{ML}}$ を右辺に入れたものである。これを $m$ について数値的に解けばよい。ただし、観測がすべて同じ角度なら右辺は $1$ になり、有限の解はない。
