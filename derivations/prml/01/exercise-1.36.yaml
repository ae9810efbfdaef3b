title: 狭義の凸性と二階微分の符号
section: 1.6
exercise: 1.36
problem: どの弦も、両端を除いてグラフより上にある関数を、狭義の凸関数という。この性質と、二階微分が正であることとの関係を調べる。
let:
  - math: f \colon \mathbb{R} \to \mathbb{R}
    note: 滑らかな関数
body:
  - part: 二階微分が正ならば狭義に凸
    let:
      - math: a < b
        note: 弦の両端
      - 0 < \lambda < 1
    body:
      - text: 弦の両端のあいだの点 $c$ で、弦とグラフの高さの差を $f''$ の積分で表す。
      - define: c = \lambda a + (1 - \lambda) b
        label: point
      - text: 準備として、$c$ での接線からグラフまでの高さを、両端で求める。
      - derive:
          - \int_a^c (t - a) f''(t) \,\mathrm{d}t
          - math: = (c - a) f'(c) - \int_a^c f'(t) \,\mathrm{d}t
            why: 部分積分。
          - math: = f(a) - f(c) + (c - a) f'(c)
            label: left
      - derive:
          - \int_c^b (b - t) f''(t) \,\mathrm{d}t
          - math: = -(b - c) f'(c) + \int_c^b f'(t) \,\mathrm{d}t
            why: 部分積分。
          - math: = f(b) - f(c) - (b - c) f'(c)
            label: right
      - derive:
          - \lambda \int_a^c (t - a) f''(t) \,\mathrm{d}t + (1 - \lambda) \int_c^b (b - t) f''(t) \,\mathrm{d}t
          - math: = \lambda f(a) + (1 - \lambda) f(b) - f(c) + \{ \lambda (c - a) - (1 - \lambda)(b - c) \} f'(c)
            by: [left, right]
          - math: = \lambda f(a) + (1 - \lambda) f(b) - f(c)
            by: point
            why: $f'(c)$ の係数は $0$ になる。
            label: gap
      - text: $f''$ がどこでも正ならば、二つの積分はどちらも、正の関数を正の長さの区間で積分したものである。そこで、仮定「$f'' > 0$」を次の二つの不等式の形で使う。
      - assume: \int_a^c (t - a) f''(t) \,\mathrm{d}t > 0
        label: left-positive
      - assume: \int_c^b (b - t) f''(t) \,\mathrm{d}t > 0
        label: right-positive
      - conclude: f(c) < \lambda f(a) + (1 - \lambda) f(b)
        by: [gap, left-positive, right-positive]
      - text: $a$、$b$、$\lambda$ は任意だったから、どの弦もグラフより上にある。
  - part: 凸ならば二階微分は負にならない
    let:
      - x \in \mathbb{R}
      - h > 0
    body:
      - text: 今度は $f$ が狭義に凸だとする。$x - h$ と $x + h$ を結ぶ弦の中点で、高さを比べる。
      - derive:
          - f(x) < \frac{1}{2} f(x - h) + \frac{1}{2} f(x + h)
          - math: \Leftrightarrow \frac{f(x + h) - 2 f(x) + f(x - h)}{h^2} > 0
            why: 移項して、$h^2/2$ で割る。
      - derive:
          - \lim_{h \to 0} \frac{f(x + h) - 2 f(x) + f(x - h)}{h^2}
          - math: = \lim_{h \to 0} \frac{f'(x + h) - f'(x - h)}{2h}
            why: ロピタルの定理。
          - = f''(x)
      - text: 正の数の極限だから $f''(x) \ge 0$ である。ただし、極限は $0$ になることがある。
  - part: 二階微分が 0 になる狭義の凸関数
    let:
      - a < b
      - 0 < \lambda < 1
    body:
      - text: 実際、$x^4$ の二階微分 $12x^2$ は原点で $0$ になるが、この関数は狭義に凸である。$x^2$ の凸性を二度使えばわかる。
      - derive:
          - (\lambda a + (1 - \lambda) b)^4
          - math: < (\lambda a^2 + (1 - \lambda) b^2)^2
            why: 二乗する前の差は $\lambda(1-\lambda)(a-b)^2 > 0$。
          - math: \le \lambda a^4 + (1 - \lambda) b^4
            why: 差は $\lambda(1-\lambda)(a^2-b^2)^2 \ge 0$。
  - text: 本は二つの条件を同値としているが、正確には「$f'' > 0$ ならば狭義に凸」と「狭義に凸ならば $f'' \ge 0$」である。
