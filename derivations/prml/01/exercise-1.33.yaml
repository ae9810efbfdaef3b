title: 条件付きエントロピーが 0 ならば、一方は他方の関数である
section: 1.6
exercise: 1.33
problem: 離散変数 $x$、$y$ について $\mathrm{H}[y | x] = 0$ とする。確率が正のどの $x$ に対しても、起こりうる $y$ の値がただ一つであることを示す。
body:
  - text: 条件付きエントロピーは、負にならない項の和である。和が $0$ ならどの項も $0$ で、そこから条件付き確率が $0$ か $1$ に限られる。まず、一つの項の形を調べる。$0 \ln 0$ は $0$ と約束する。
  - define: \phi(u) = \begin{cases} 0 & u = 0 \\ -u \ln u & \text{otherwise} \end{cases}
    label: term
  - plot: [\phi(u)]
    over: 0 < u < 1
    caption: $\phi(u)$ は両端でだけ $0$ になり、そのあいだでは正である。
  - part: 一つの項
    let:
      - 0 \le u \le 1
    body:
      - conclude: \phi(u) \ge 0
        by: term
        why: $0 < u \le 1$ では $\ln u \le 0$ である。
        label: nonnegative
      - derive:
          - \phi(u) = 0
          - math: \Leftrightarrow u = 0 \lor u = 1
            by: term
            why: $u > 0$ ならば、$\ln u = 0$ となるしかない。
            label: zeros
  - part: すべての項が 0 になる
    let:
      - K, L \in \mathbb{N}
      - math: p_i > 0 \quad (i = 1, \dots, K)
        note: $p(x_i)$。確率が正の値だけに番号を付ける
      - math: 0 \le q_{ij} \le 1 \quad (i = 1, \dots, K;\ j = 1, \dots, L)
        note: 条件付き確率 $p(y_j | x_i)$
      - k \in \{1, \dots, K\}
      - l \in \{1, \dots, L\}
    show:
      - \sum_{i=1}^{K} \sum_{j=1}^{L} p_i \phi(q_{ij}) = 0 \Rightarrow q_{kl} = 0 \lor q_{kl} = 1
    body:
      - text: この記号では $\mathrm{H}[y | x] = \sum_i \sum_j p_i \phi(q_{ij})$ である。好きな組 $(k, l)$ の項を一つ取り出す。
      - derive:
          - \sum_{i=1}^{K} \sum_{j=1}^{L} p_i \phi(q_{ij})
          - math: \ge \sum_{j=1}^{L} p_k \phi(q_{kj})
            by: nonnegative
            why: $i \ne k$ の項を捨てる。
          - math: \ge p_k \phi(q_{kl})
            by: nonnegative
            why: $j \ne l$ の項を捨てる。
            label: single
      - derive:
          - \sum_{i=1}^{K} \sum_{j=1}^{L} p_i \phi(q_{ij}) = 0
          - math: \Rightarrow p_k \phi(q_{kl}) \le 0
            by: single
          - math: \Rightarrow \phi(q_{kl}) = 0
            by: nonnegative
            why: $p_k > 0$ で、$\phi$ は負にならない。
          - math: \Rightarrow q_{kl} = 0 \lor q_{kl} = 1
            by: zeros
  - text: $x_k$ を固定すると、条件付き確率 $q_{kl}$ はどれも $0$ か $1$ で、$l$ についての和は $1$ である。したがって $1$ になる $l$ がちょうど一つある。つまり、$x$ の値がわかれば $y$ の値が決まる。
