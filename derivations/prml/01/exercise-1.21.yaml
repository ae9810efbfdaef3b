title: 誤識別率を幾何平均で上から抑える
section: 1.5
exercise: 1.21
problem: $0 \le a \le b$ ならば $a \le (ab)^{1/2}$ であることを示す。これを使い、2 クラスの分類で最小の誤識別率に対する上界を導く。
body:
  - part: 小さいほうは幾何平均を超えない
    let:
      - 0 \le a \le b
    show:
      - a \le (a b)^{1/2}
    body:
      - derive:
          - a
          - math: = (a \cdot a)^{1/2}
            why: $a \ge 0$ である。
          - math: \le (a b)^{1/2}
            why: $a \cdot a \le ab$ で、平方根は単調増加。
  - part: 誤識別率の上界
    let:
      - D \in \mathbb{N}
      - math: \mathbf{x} \in \mathbb{R}^{D}
        note: 入力
      - math: k \in \{1, 2\}
        note: クラス $\mathcal{C}_k$ の番号
      - math: p(\mathbf{x}, k) \text{ density}
        note: 入力とクラスの同時分布
    show:
      - p_{\mathrm{mistake}} \le \int \{ p(\mathbf{x}, k = 1) p(\mathbf{x}, k = 2) \}^{1/2} \,\mathrm{d}\mathbf{x}
    body:
      - text: 誤識別率 (1.78) は、各点 $\mathbf{x}$ で「選ばなかったクラス」の同時確率を積分したものである。これを最小にする決定は同時確率の大きいほうを選ぶので、誤りとして残るのは小さいほうである。
      - define: p_{\mathrm{mistake}} = \int \min(p(\mathbf{x}, k = 1), p(\mathbf{x}, k = 2)) \,\mathrm{d}\mathbf{x}
        label: error
      - derive:
          - p_{\mathrm{mistake}}
          - math: = \int \min(p(\mathbf{x}, k = 1), p(\mathbf{x}, k = 2)) \,\mathrm{d}\mathbf{x}
            by: error
          - math: \le \int \{ p(\mathbf{x}, k = 1) p(\mathbf{x}, k = 2) \}^{1/2} \,\mathrm{d}\mathbf{x}
            why: 各点で、小さいほうを $a$、大きいほうを $b$ として上の不等式を使う。
            tag: 1.150
      - text: 右辺には決定領域が出てこない。二つのクラスの分布の重なりだけから、誤識別率を見積もれる。
