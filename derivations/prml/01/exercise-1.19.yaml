title: 高次元の立方体の体積は角に集まる
section: 1.4
exercise: 1.19
problem: 一辺 $2a$ の $D$ 次元立方体に、半径 $a$ の球が内接している。体積の比を求め、$D \to \infty$ で $0$ になることを示す。中心から頂点までと、面までの距離の比も求める。
uses: [1.142, 1.143]
let:
  - math: D \in \mathbb{N}
    note: 次元
  - math: a > 0
    note: 球の半径
  - math: S_D > 0
    note: 単位球の表面積
show:
  - math: \frac{S_D a^D / D}{(2a)^D} = \frac{\pi^{D/2}}{D 2^{D-1} \Gamma(D/2)}
    by: 1.142
  - \frac{\sqrt{\sum_{i=1}^{D} a^2}}{a} = \sqrt{D}
body:
  - heading: 体積の比
  - text: 長さを $a$ 倍すると体積は $a^D$ 倍になる。式 (1.144) により球の体積は $S_D a^D/D$ で、立方体の体積は $(2a)^D$ である。
  - derive:
      - \frac{S_D a^D / D}{(2a)^D}
      - math: = \frac{S_D}{D 2^D}
        why: 比は $a$ によらない。
      - math: = \frac{\pi^{D/2}}{D 2^{D-1} \Gamma(D/2)}
        by: [1.142, 1.143]
        tag: 1.145
  - heading: 高次元での極限
  - text: スターリングの公式 $\Gamma(x+1) \simeq (2\pi)^{1/2} e^{-x} x^{x+1/2}$ (1.146) を、$x = D/2$ として使う。
  - derive:
      - \frac{\pi^{D/2}}{D 2^{D-1} \Gamma(D/2)}
      - math: = \frac{\pi^{D/2}}{2^D \Gamma(D/2 + 1)}
        why: $x\Gamma(x) = \Gamma(x+1)$（演習 1.17）。
      - math: \approx \frac{\pi^{D/2}}{2^D (2\pi)^{1/2} e^{-D/2} (D/2)^{D/2 + 1/2}}
        trusted: スターリングの公式。両辺の比は $D \to \infty$ で $1$ に近づく。
      - math: = \frac{1}{\sqrt{\pi D}} \left( \frac{\pi e}{2D} \right)^{D/2}
        why: $D/2$ 乗の因子をまとめる。
  - derive:
      - \lim_{D \to \infty} \frac{1}{\sqrt{\pi D}} \left( \frac{\pi e}{2D} \right)^{D/2}
      - math: = 0
        why: $D \ge 5$ で括弧の中は $1$ より小さく、前の因子は $0$ に近づく。
  - text: スターリングの公式は比が $1$ に近づく近似だから、元の体積の比 (1.145) も $0$ に収束する。
  - plot:
      - \frac{\pi^{d/2}}{d \, 2^{d-1} \Gamma(d/2)}
    over: 1 < d < 12
    caption: 球が立方体の中で占める割合。次元を連続な変数 $d$ として描いた。$3$ 次元では約 $52$ %、$10$ 次元では約 $0.25$ % である。
  - heading: 頂点までの距離
  - text: 中心を原点にとると、頂点の座標はどれも $\pm a$ で、面までの距離は $a$ である。
  - derive:
      - \frac{\sqrt{\sum_{i=1}^{D} a^2}}{a}
      - = \frac{\sqrt{D a^2}}{a}
      - = \sqrt{D}
  - text: この比は $D$ とともに限りなく大きくなる。高次元の立方体は、内接球から $2^D$ 個の角が長く突き出した形をしていて、体積のほとんどは角のほうにある。
