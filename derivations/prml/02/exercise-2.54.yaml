title: フォン・ミーゼス分布の最大と最小
section: 2.3.8
exercise: 2.54
problem: 密度 (2.179) を $f(\theta)$ と書く。その 1 階と 2 階の導関数を求め、$\theta = \theta_0$ で最大、その反対側 $\theta = \theta_0 + \pi$（$2\pi$ を法とする）で最小になることを示す。
uses: [2.179]
let:
  - \theta \in \mathbb{R}
  - \theta_0 \in [0, 2\pi)
  - m > 0
show:
  - f(\theta) \le f(\theta_0)
  - f(\theta_0 + \pi) \le f(\theta)
body:
  - text: パラメータは固定して、$\theta$ だけを動かす。
  - define: f(\theta) = p(\theta | \theta_0, m)
  - text: 指数関数の微分なので、導関数はもとの密度に何かを掛けた形になる。
  - derive:
      - f'(\theta)
      - math: = -m \sin(\theta - \theta_0) f(\theta)
        by: 2.179
        label: first
  - derive:
      - f''(\theta)
      - math: = -m \cos(\theta - \theta_0) f(\theta) - m \sin(\theta - \theta_0) f'(\theta)
        by: first
        why: 積の微分。
      - math: = \{ m^2 \sin^2(\theta - \theta_0) - m \cos(\theta - \theta_0) \} f(\theta)
        label: second
  - derive:
      - f'(\theta) = 0
      - math: \iff \sin(\theta - \theta_0) = 0
        by: first
        why: $I_0(m) > 0$ なので、密度は正である。
  - text: 停留点は、一周のうちに $\theta_0$ と $\theta_0 + \pi$ の二つだけある。それぞれで 2 階導関数の符号を見る。
  - derive:
      - f''(\theta_0)
      - math: = -m f(\theta_0)
        by: second
      - < 0
  - derive:
      - f''(\theta_0 + \pi)
      - math: = m f(\theta_0 + \pi)
        by: second
      - '> 0'
  - text: 前者は極大、後者は極小である。余弦が $-1$ と $1$ のあいだにあることから、これらは最大と最小でもある。
  - derive:
      - f(\theta)
      - math: \le \frac{\exp(m)}{2\pi I_0(m)}
        by: 2.179
        why: 余弦は $1$ 以下。
      - = f(\theta_0)
  - derive:
      - f(\theta_0 + \pi)
      - math: = \frac{\exp(-m)}{2\pi I_0(m)}
        by: 2.179
      - math: \le f(\theta)
        why: 余弦は $-1$ 以上。
  - text: 密度は $\theta_0$ で最大、円の反対側で最小になる。両者の比は $e^{2m}$ である。
