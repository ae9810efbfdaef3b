title: 二値変数の表からエントロピーと相互情報量を求める
section: 1.6
exercise: 1.39
problem: |
  二値変数 $x$、$y$ の同時分布が下の表で与えられている。$\mathrm{H}[x]$、$\mathrm{H}[y]$、$\mathrm{H}[y | x]$、$\mathrm{H}[x | y]$、$\mathrm{H}[x, y]$、$\mathrm{I}[x, y]$ を求め、それらの関係を図にする。

  | | $y = 0$ | $y = 1$ |
  | --- | --- | --- |
  | $x = 0$ | $1/3$ | $1/3$ |
  | $x = 1$ | $0$ | $1/3$ |
show:
  - H_{x} = \ln 3 - \frac{2}{3} \ln 2
  - H_{y} = \ln 3 - \frac{2}{3} \ln 2
  - H_{y|x} = \frac{2}{3} \ln 2
  - H_{x|y} = \frac{2}{3} \ln 2
  - H_{xy} = \ln 3
  - I_{xy} = \ln 3 - \frac{4}{3} \ln 2
body:
  - text: 表を行列 $\mathbf{P}$ とし、エントロピーの一つの項を $\phi$ と書く。$0 \ln 0$ は $0$ と約束する。求める量は、$\mathrm{H}[x]$ を $H_x$ とするように、添字で書き分ける。
  - define: \mathbf{P} = \frac{1}{3} \begin{pmatrix} 1 & 1 \\ 0 & 1 \end{pmatrix}
  - define: \phi(u) = \begin{cases} 0 & u = 0 \\ -u \ln u & \text{otherwise} \end{cases}
  - heading: それぞれの変数のエントロピー
  - text: 周辺分布は、表の行ごと、列ごとの和である。
  - define: H_{x} = \sum_{i=1}^{2} \phi(P_{i1} + P_{i2})
  - define: H_{y} = \sum_{j=1}^{2} \phi(P_{1j} + P_{2j})
  - derive:
      - H_{x}
      - math: = -\frac{2}{3} \ln\frac{2}{3} - \frac{1}{3} \ln\frac{1}{3}
        why: $x$ の分布は $(2/3,\ 1/3)$。
      - math: = \ln 3 - \frac{2}{3} \ln 2
        label: x
  - derive:
      - H_{y}
      - math: = -\frac{1}{3} \ln\frac{1}{3} - \frac{2}{3} \ln\frac{2}{3}
        why: $y$ の分布は $(1/3,\ 2/3)$。
      - = \ln 3 - \frac{2}{3} \ln 2
  - heading: 条件付きエントロピー
  - text: 行ごと、列ごとに正規化した分布のエントロピーを、その行や列の確率で平均する。
  - define: H_{y|x} = \sum_{i=1}^{2} (P_{i1} + P_{i2}) \sum_{j=1}^{2} \phi\left( \frac{P_{ij}}{P_{i1} + P_{i2}} \right)
  - define: H_{x|y} = \sum_{j=1}^{2} (P_{1j} + P_{2j}) \sum_{i=1}^{2} \phi\left( \frac{P_{ij}}{P_{1j} + P_{2j}} \right)
  - derive:
      - H_{y|x}
      - math: = \frac{2}{3} \left\{ \phi(1/2) + \phi(1/2) \right\} + \frac{1}{3} \left\{ \phi(0) + \phi(1) \right\}
        why: $x = 0$ なら $y$ は半々、$x = 1$ なら $y = 1$ に決まる。
      - = \frac{2}{3} \ln 2
  - derive:
      - H_{x|y}
      - math: = \frac{1}{3} \left\{ \phi(1) + \phi(0) \right\} + \frac{2}{3} \left\{ \phi(1/2) + \phi(1/2) \right\}
        why: $y = 0$ なら $x = 0$ に決まり、$y = 1$ なら $x$ は半々。
      - math: = \frac{2}{3} \ln 2
        label: x-given-y
  - heading: 同時エントロピーと相互情報量
  - define: H_{xy} = \sum_{i=1}^{2} \sum_{j=1}^{2} \phi(P_{ij})
  - derive:
      - H_{xy}
      - math: = -3 \cdot \frac{1}{3} \ln\frac{1}{3}
        why: 確率 $1/3$ の状態が三つある。
      - = \ln 3
  - text: 相互情報量は、式 (1.121) で求める。
  - define: I_{xy} = H_{x} - H_{x|y}
  - derive:
      - I_{xy}
      - math: = \ln 3 - \frac{2}{3} \ln 2 - \frac{2}{3} \ln 2
        by: [x, x-given-y]
      - = \ln 3 - \frac{4}{3} \ln 2
  - heading: 六つの量の関係
  - conclude: H_{xy} = H_{x|y} + I_{xy} + H_{y|x}
  - text: |
      同時エントロピーは、三つの部分に分かれる。これを一本の帯として描くと、$\mathrm{H}[x]$ と $\mathrm{H}[y]$ は、相互情報量のところで重なる。

      $$\begin{array}{l} \overbrace{\hspace{13em}}^{\mathrm{H}[x, y] \,\simeq\, 1.10} \\ \rlap{\hspace{1em}\mathrm{H}[x | y]}\hspace{5em}\rlap{|\,\mathrm{I}[x, y]}\hspace{3em}\rlap{|\hspace{1em}\mathrm{H}[y | x]} \\ \underbrace{\hspace{8em}}_{\mathrm{H}[x] \,\simeq\, 0.64} \\ \hspace{5em}\underbrace{\hspace{8em}}_{\mathrm{H}[y] \,\simeq\, 0.64} \end{array}$$

      両端の条件付きエントロピーはどちらも約 $0.46$ ナット、中央の相互情報量は約 $0.17$ ナットである。
