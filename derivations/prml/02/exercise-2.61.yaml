title: K 近傍法の密度は正規化できない
section: 2.5.2
exercise: 2.61
problem: $K$ 近傍法で得られる密度を空間全体で積分すると、発散することを示す。
let:
  - math: D, N \in \mathbb{N}
    note: 次元と観測の総数
  - math: K \in \{1, \dots, N\}
    note: 近傍に含める点の数
  - math: R > 0
    note: すべてのデータ点を含む、原点が中心の球の半径
  - math: V_D > 0
    note: $D$ 次元の単位球の体積
body:
  - text: データから遠く離れると、$K$ 個の点を含む球の半径は、原点からの距離 $r$ と同じ程度になる。すると密度は $r^{-D}$ の速さでしか減らない。一方、半径 $r$ の球面の面積は $r^{D-1}$ で増えるので、積分は $1/r$ の積分と同じように発散する。この見通しを不等式で確かめる。
  - part: 遠くでの密度を下から抑える
    let:
      - \mathbf{x} \in \mathbb{R}^{D}
      - math: \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
        note: $n$ 番目の観測値
      - \|\mathbf{x}_n\| \le R \quad (n = 1, \dots, N)
      - math: \|\mathbf{x}\| \ge R
        note: 球の外の点だけを考える
      - math: j \in \{1, \dots, N\}
        note: $\mathbf{x}$ から $K$ 番目に近い点の番号
      - \|\mathbf{x} - \mathbf{x}_j\| > 0
    show:
      - \frac{K}{N V_D \|\mathbf{x} - \mathbf{x}_j\|^D} \ge \frac{K}{N V_D (2\|\mathbf{x}\|)^D}
    body:
      - text: $K$ 番目に近い点がどれであっても、そこまでの距離は次のように抑えられる。
      - derive:
          - \|\mathbf{x} - \mathbf{x}_j\|
          - math: \le \|\mathbf{x}\| + \|\mathbf{x}_j\|
            why: 三角不等式。
          - math: \le \|\mathbf{x}\| + R
            by: let
          - math: \le 2\|\mathbf{x}\|
            by: let
            label: radius
      - text: この距離を半径とする球の体積を式 (2.246) の $V$ に入れたものが、$K$ 近傍法の密度 $p(\mathbf{x})$ である。
      - derive:
          - \frac{K}{N V_D \|\mathbf{x} - \mathbf{x}_j\|^D}
          - math: \ge \frac{K}{N V_D (2\|\mathbf{x}\|)^D}
            by: radius
            why: 分母を大きくすると、分数は小さくなる。
  - part: 下界を積分する
    let:
      - math: L > R
        note: 積分する範囲の外側の半径
      - math: T > 0
        note: 好きなだけ大きい数
    show:
      - math: \int_R^L \frac{K}{N V_D (2r)^D} D V_D r^{D-1} \,\mathrm{d}r > T
        by: far
    body:
      - text: 密度は負にならないので、全空間での積分は、殻 $R \le \|\mathbf{x}\| \le L$ での下界の積分以上である。下界は $r = \|\mathbf{x}\|$ だけの関数だから、半径 $r$ の球面の面積 $D V_D r^{D-1}$（演習 1.18）を掛けて $r$ で積分すればよい。
      - derive:
          - \int_R^L \frac{K}{N V_D (2r)^D} D V_D r^{D-1} \,\mathrm{d}r
          - math: = \frac{KD}{2^D N} \int_R^L \frac{1}{r} \,\mathrm{d}r
            why: $r^{D-1}/r^D$ で、どの次元でも $1/r$ が残る。
          - math: = \frac{KD}{2^D N} \ln\frac{L}{R}
            label: shell
      - text: 対数はいくらでも大きくなる。実際、どんな $T$ に対しても、$L$ を次のようにとればよい。
      - assume: L > R \exp\left( \frac{2^D N T}{KD} \right)
        label: far
      - derive:
          - \int_R^L \frac{K}{N V_D (2r)^D} D V_D r^{D-1} \,\mathrm{d}r
          - math: = \frac{KD}{2^D N} \ln\frac{L}{R}
            by: shell
          - math: '> \frac{KD}{2^D N} \cdot \frac{2^D N T}{KD}'
            by: far
            why: 対数は増加関数。
          - = T
  - text: 全空間での積分はどんな数 $T$ よりも大きいので、発散する。$K$ 近傍法の密度は、どんな定数を掛けても確率密度にはならない。ただし分類に使う式 (2.256) では密度の比しか現れないので、このことは問題にならない。
