title: 加法性をもつ情報量は対数に限る
section: 1.6
exercise: 1.28
problem: 確率 $p$ の事象の情報量を $h(p)$ とする。独立な事象について $h(pq) = h(p) + h(q)$ が成り立ち、$h$ が連続ならば、$h(p)$ は $\ln p$ の定数倍であることを示す。
let:
  - math: h \colon \mathbb{R} \to \mathbb{R}
    note: 情報量
body:
  - text: 等式 $h(p^x) = x h(p)$ を、$x$ が自然数、有理数、実数の場合へと順に広げる。加法性はどんな確率の組でも成り立つが、以下では、そのうち実際に使う組を仮定として書き出す。
  - part: 指数が自然数と有理数の場合
    let:
      - 0 < p \le 1
      - math: N \in \mathbb{N}
        note: 考える指数の上限。いくら大きくてもよい
      - n, m \in \{1, \dots, N\}
      - math: h(p^{k+1}) = h(p^k) + h(p) \quad (k = 1, \dots, N)
        note: 確率 $p^k$ と $p$ の事象についての加法性
    show:
      - h(p^2) = 2 h(p)
      - h(p^n) = n h(p)
      - h(q^{n/m}) = \frac{n}{m} h(q)
    body:
      - derive:
          - h(p^2)
          - math: = h(p) + h(p)
            why: $p^2 = p \cdot p$ に加法性を使う。
          - = 2 h(p)
      - text: 一般の $n$ には帰納法を使う。$n = 1$ は明らかなので、ある $n$ で成り立つと仮定する。
      - assume: h(p^n) = n h(p)
        label: hypothesis
      - derive:
          - h(p^{n+1})
          - math: = h(p^n) + h(p)
            why: 加法性。
          - math: = n h(p) + h(p)
            by: hypothesis
          - math: = (n+1) h(p)
            label: step
      - conclude: h(p^n) = n h(p)
        induction: n
        by: step
        label: power
      - text: 次は有理数の指数である。どんな確率 $q$ も、その $m$ 乗根を $p$ として、次の形に書ける。
      - define: q = p^m
        label: root
      - derive:
          - h(q^{n/m})
          - math: = h(p^n)
            by: root
          - math: = n h(p)
            by: power
          - = \frac{n}{m} \cdot m h(p)
          - math: = \frac{n}{m} h(q)
            by: [power, root]
            why: 同じ公式を、指数 $m$ で逆向きに使う。
  - part: 対数であること
    let:
      - 0 < p < 1
    show:
      - math: h(p) = -h(e^{-1}) \ln p
        by: real
    body:
      - text: 正の実数 $x$ は、正の有理数の列の極限である。$h(q^x) = x h(q)$ の両辺は $x$ について連続だから、等式は極限でも保たれる（この極限の議論は、機械では検証していない）。とくに $q = e^{-1}$、$x = -\ln p$ とすると、次の式になる。
      - assume: h\left( (e^{-1})^{-\ln p} \right) = (-\ln p) h(e^{-1})
        label: real
      - derive:
          - h(p)
          - math: = h\left( (e^{-1})^{-\ln p} \right)
            why: $p = e^{\ln p}$ である。
          - math: = -h(e^{-1}) \ln p
            by: real
      - text: $h(e^{-1})$ は $p$ によらない定数だから、$h(p)$ は $\ln p$ の定数倍である。$p = 1$ でも、$h(1) = 2h(1)$ から $h(1) = 0$ となり、同じ式が成り立つ。残る自由は、定数の選び方、つまり対数の底だけである。
