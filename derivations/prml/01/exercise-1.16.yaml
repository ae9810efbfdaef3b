title: M 次までの係数の総数と、その増え方
section: 1.4
exercise: 1.16
problem: $D$ 変数の $M$ 次多項式がもつ独立な係数の総数 $N(D, M)$ を求める。$D$ や $M$ が大きいときの増え方を調べ、三次式で $D = 10$ と $D = 100$ の場合の値を計算する。
let:
  - math: D \in \mathbb{N}
    note: 変数の個数
  - math: M \in \mathbb{N}_0
    note: 多項式の次数
show:
  - N(D, M) = \frac{(D+M)!}{D! \, M!}
  - N(10, 3) = 286
  - N(100, 3) = 176851
body:
  - heading: 総数を求める
  - text: ちょうど $m$ 次の項の係数の個数は、演習 1.15 の式 (1.137) でわかっている。
  - define: n(D, m) = \frac{(D+m-1)!}{(D-1)! \, m!}
    label: order
  - text: 次数の違う項が同類項になることはないので、総数は各次数の個数をそのまま足したものである。
  - define: N(D, M) = \sum_{m=0}^{M} n(D, m)
    tag: 1.138
  - text: $M$ についての帰納法を使う。$M = 0$ では定数項だけなので、目標の式の両辺は $1$ である。ある $M$ で成り立つと仮定する。
  - assume: N(D, M) = \frac{(D+M)!}{D! \, M!}
    label: hypothesis
  - derive:
      - N(D, M+1)
      - math: = N(D, M) + n(D, M+1)
        by: 1.138
        why: 最後の項を分ける。
      - math: = \frac{(D+M)!}{D! \, M!} + \frac{(D+M)!}{(D-1)! \, (M+1)!}
        by: [hypothesis, order]
      - math: = \frac{(D+M)! \, (M + 1 + D)}{D! \, (M+1)!}
        why: 通分する。
      - math: = \frac{(D+M+1)!}{D! \, (M+1)!}
        label: step
  - conclude: N(D, M) = \frac{(D+M)!}{D! \, M!}
    induction: M
    by: step
    tag: 1.139
  - heading: 増え方
  - text: $D \gg M$ とする。大きい数の階乗にだけ、スターリングの近似 $n! \simeq n^n e^{-n}$ (1.140) を使う。
  - derive:
      - N(D, M)
      - math: = \frac{(D+M)!}{D! \, M!}
        by: 1.139
      - math: \approx \frac{(D+M)^{D+M} e^{-(D+M)}}{D^D e^{-D} M!}
        trusted: $D$ が大きいときのスターリングの近似。
      - math: = \frac{D^M}{M!} e^{-M} \left( 1 + \frac{M}{D} \right)^{D+M}
        why: $D + M$ から $D$ をくくり出す。
  - text: $D^M/M!$ の後ろの因子は、$D$ が大きくなると $1$ に近づく。
  - derive:
      - \lim_{D \to \infty} e^{-M} \left( 1 + \frac{M}{D} \right)^{D+M}
      - math: = e^{-M} e^{M}
        why: $(1 + M/D)^D \to e^M$、$(1 + M/D)^M \to 1$ である。
      - = 1
  - text: よって $D \gg M$ では、総数は $D^M$ に比例して増える。式 (1.139) は $D$ と $M$ について対称なので、$M \gg D$ では役割が入れ替わり、$M^D$ に比例して増える。
  - heading: 三次式の場合
  - derive:
      - N(10, 3)
      - math: = \frac{13 \cdot 12 \cdot 11}{3!}
        by: 1.139
      - = 286
  - derive:
      - N(100, 3)
      - math: = \frac{103 \cdot 102 \cdot 101}{3!}
        by: 1.139
      - = 176851
  - text: 次元を $10$ 倍にすると、係数は $600$ 倍以上になる。増え方は指数関数ではなくべき乗だが、それでもすぐに扱いにくい数になる。
