title: D 次元の単位球の表面積と体積
section: 1.4
exercise: 1.18
problem: 同じガウス積分を直交座標と極座標の二通りで計算し、$D$ 次元の単位球の表面積 $S_D$ と体積 $V_D$ を求める。$D = 2, 3$ で、よく知られた値になることも確かめる。
uses: [1.141]
let:
  - math: D \in \mathbb{N}
    note: 次元
  - math: S_D > 0
    note: 単位球の表面積
show:
  - math: S_D = \frac{2\pi^{D/2}}{\Gamma(D/2)}
    by: 1.142
  - V_D = \frac{S_D}{D}
body:
  - heading: 表面積
  - text: 半径 $r$ の球面の面積は $S_D r^{D-1}$ である。そこで、$\exp(-\|\mathbf{x}\|^2)$ の全空間での積分を、座標ごとの積と、球殻の積み重ねの二通りに書く。問題で与えられているこの等式から出発する。
  - assume: \prod_{i=1}^{D} \int_{-\infty}^{\infty} e^{-x_i^2} \,\mathrm{d}x_i = S_D \int_0^\infty e^{-r^2} r^{D-1} \,\mathrm{d}r
    tag: 1.142
  - derive:
      - \prod_{i=1}^{D} \int_{-\infty}^{\infty} e^{-x_i^2} \,\mathrm{d}x_i
      - math: = \prod_{i=1}^{D} \pi^{1/2}
        why: ガウス積分 (1.126) で $\sigma^2 = 1/2$ とする。
      - math: = \pi^{D/2}
        label: cartesian
  - derive:
      - \int_0^\infty e^{-r^2} r^{D-1} \,\mathrm{d}r
      - math: = \frac{1}{2} \int_0^\infty e^{-u} u^{D/2-1} \,\mathrm{d}u
        why: $u = r^2$ と置換する。$\mathrm{d}u = 2r \,\mathrm{d}r$ である。
      - math: = \frac{1}{2} \Gamma(D/2)
        by: 1.141
        label: radial
  - derive:
      - math: \prod_{i=1}^{D} \int_{-\infty}^{\infty} e^{-x_i^2} \,\mathrm{d}x_i = S_D \int_0^\infty e^{-r^2} r^{D-1} \,\mathrm{d}r
        by: 1.142
      - math: \Leftrightarrow \pi^{D/2} = \frac{S_D}{2} \Gamma(D/2)
        by: [cartesian, radial]
      - math: \Leftrightarrow S_D = \frac{2\pi^{D/2}}{\Gamma(D/2)}
        tag: 1.143
  - heading: 体積
  - text: 球殻を半径 $0$ から $1$ まで積み重ねる。
  - define: V_D = \int_0^1 S_D r^{D-1} \,\mathrm{d}r
    label: volume
  - derive:
      - V_D
      - math: = S_D \left[ \frac{r^D}{D} \right]_0^1
        by: volume
      - math: = \frac{S_D}{D}
        tag: 1.144
  - heading: 円と球
  - assume: D = 2
    label: plane
  - derive:
      - S_D
      - math: = \frac{2\pi}{\Gamma(1)}
        by: [1.143, plane]
      - math: = 2\pi
        why: $\Gamma(1) = 1$。
        label: circle
  - conclude: V_D = \pi
    by: [1.144, circle]
  - assume: D = 3
    label: space
  - derive:
      - S_D
      - math: = \frac{2\pi^{3/2}}{\Gamma(3/2)}
        by: [1.143, space]
      - math: = 4\pi
        why: $\Gamma(3/2) = \sqrt{\pi}/2$。
        label: sphere
  - conclude: V_D = \frac{4\pi}{3}
    by: [1.144, sphere]
  - text: 単位円の周と面積、単位球の表面積と体積が、正しく再現された。
  - plot:
      - \frac{2\pi^{d/2}}{\Gamma(d/2)}
      - \frac{2\pi^{d/2}}{d \, \Gamma(d/2)}
    over: 1 < d < 20
    caption: 次元を連続な変数 $d$ として描いた表面積と体積。整数の次元の中では、表面積は $7$ 次元、体積は $5$ 次元で最大になり、その先は $0$ へ向かう。
