title: 密度のモードは変数のとり方で動く
section: 1.2
exercise: 1.4
problem: 変数変換 $x = g(y)$ のもとで、$x$ の密度のモード $\widehat{x}$ と $y$ の密度のモード $\widehat{y}$ は、一般には $\widehat{x} = g(\widehat{y})$ を満たさない。その理由を調べ、一次式の変換なら満たすことを確かめる。
uses: [1.46]
body:
  - part: 一般の変換
    let:
      - y \in \mathbb{R}
      - math: p_x \colon \mathbb{R} \to \mathbb{R}
        note: $x$ の密度
      - math: g \colon \mathbb{R} \to \mathbb{R}
        note: 変数変換。単調とする
      - math: s \in \{-1, 1\}
        note: $g'$ の符号
      - s g'(y) > 0
    show:
      - math: p_y'(y) = s p_x(g(y)) g''(y)
        by: mode
    body:
      - text: 密度を変換するときには、区間の伸び縮みを補うヤコビアン $|g'(y)|$ が掛かる (1.27)。$g$ は単調なので、絶対値は符号 $s$ を使って $s g'(y)$ と書ける。
      - define: p_y(y) = p_x(g(y)) \, s g'(y)
        label: density
      - derive:
          - p_y'(y)
          - math: = s p_x'(g(y)) g'(y)^2 + s p_x(g(y)) g''(y)
            by: density
            why: 積の微分。第 2 項はヤコビアンの微分から出る。
            label: slope
      - text: $g(y)$ がちょうど $x$ の密度のモードであるような $y$ を考える。そこでは $p_x$ の微分が $0$ である。
      - assume: p_x'(g(y)) = 0
        label: mode
      - derive:
          - p_y'(y)
          - math: = s p_x(g(y)) g''(y)
            by: [slope, mode]
            why: 第 1 項だけが消える。
      - text: モードでは $p_x > 0$ だから、$g''(y) \ne 0$ である限り $p_y$ の微分は $0$ にならない。つまり、この点は $y$ の密度のモードではない。
  - part: モードがずれる例
    let:
      - y > 0
    body:
      - text: $x$ が標準ガウス分布に従い、$x = \ln y$ であるとする。$\widehat{x} = 0$ に対応する点は $y = 1$ である。$y$ の密度を $q$ と書く。
      - define: q(y) = \mathcal{N}(\ln y | 0, 1) \frac{1}{y}
      - derive:
          - q'(y) = 0
          - math: \Leftrightarrow -\mathcal{N}(\ln y | 0, 1) \frac{\ln y + 1}{y^2} = 0
            by: 1.46
            why: 積の微分。
          - math: \Leftrightarrow \ln y = -1
            why: ほかの因子は $0$ にならない。
          - \Leftrightarrow y = e^{-1}
      - plot:
          - \mathcal{N}(\ln y | 0, 1)
          - q(y)
        over: 0.01 < y < 4
        caption: 代入しただけの関数は $y = 1$ で最大になるが、ヤコビアンを掛けた密度の山は $y = 1/e$ にある。
  - part: 一次式の変換
    let:
      - y, b, \widehat{x} \in \mathbb{R}
      - a \ne 0
      - math: p_x \colon \mathbb{R} \to \mathbb{R}
        note: $x$ の密度
    show:
      - p_y(y) \le p_y(\widehat{y}) \Leftrightarrow p_x(a y + b) \le p_x(\widehat{x})
    body:
      - text: $g(y) = ay + b$ ならばヤコビアンは定数 $|a|$ で、$g'' = 0$ である。$\widehat{x}$ に対応する点を $\widehat{y}$ とおき、密度の大小を比べる。
      - define: p_y(y) = p_x(a y + b) |a|
        label: linear
      - define: \widehat{y} = \frac{\widehat{x} - b}{a}
        label: image
      - derive:
          - p_y(y) \le p_y(\widehat{y})
          - math: \Leftrightarrow p_x(a y + b) \left| a \right| \le p_x(\widehat{x}) \left| a \right|
            by: [linear, image]
          - math: \Leftrightarrow p_x(a y + b) \le p_x(\widehat{x})
            why: 正の定数で割る。
      - text: $\widehat{x}$ が $p_x$ のモードなら、最後の式はすべての $y$ で成り立つから、$\widehat{y}$ は $p_y$ のモードである。一次式の変換では、モードは変数と同じ規則で移る。
