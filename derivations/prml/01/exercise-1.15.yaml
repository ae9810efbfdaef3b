title: 多項式の M 次の項にある独立な係数の個数
section: 1.4
exercise: 1.15
problem: $D$ 変数の多項式で、ちょうど $M$ 次の項がもつ独立な係数の個数を $n(D, M)$ とする。その漸化式を立て、帰納法で $n(D, M)$ を階乗で表す。
body:
  - part: 重複を除いて数える
    let:
      - math: D \in \mathbb{N}
        note: 変数の個数
    body:
      - text: |
          $M$ 次の項を素朴に書くと、$D^M$ 個の係数が並ぶ (1.133)。しかし、積 $x_{i_1} \cdots x_{i_M}$ は添字を並べ替えても変わらない。どの積も、添字を大きい順に並べた形にただ一通りに直せるので、同類項の係数の和を $\widetilde{w}$ とおけば

          $$\sum_{i_1=1}^{D} \sum_{i_2=1}^{i_1} \cdots \sum_{i_M=1}^{i_{M-1}} \widetilde{w}_{i_1 i_2 \cdots i_M} x_{i_1} x_{i_2} \cdots x_{i_M}$$

          となる (1.134)。ここに並ぶ単項式はすべて異なるので、$n(D, M)$ はこの和の項数である。

          先頭の添字を $i_1 = i$ に固定すると、残りは $i$ 以下の添字を $M-1$ 個、大きい順に並べたものになる。その個数は $n(i, M-1)$ だから、$i$ について足して、漸化式 (1.135)

          $$n(D, M) = \sum_{i=1}^{D} n(i, M-1)$$

          を得る。この数え上げは文章による議論で、機械では検証していない。例として $M = 3$ で実際に数えると、確かに $M = 2$ の個数（演習 1.14）の和が現れる。
      - derive:
          - \sum_{i=1}^{D} \sum_{j=1}^{i} \sum_{k=1}^{j} 1
          - math: = \sum_{i=1}^{D} \frac{i(i+1)}{2}
            why: 内側の二重和は $n(i, 2)$ である。
          - = \frac{D(D+1)(D+2)}{6}
  - part: 和の公式
    let:
      - D, M \in \mathbb{N}
    show:
      - \sum_{i=1}^{D} \frac{(i+M-2)!}{(i-1)! \, (M-1)!} = \frac{(D+M-1)!}{(D-1)! \, M!}
    body:
      - text: 漸化式を解くのに使う公式を、$D$ についての帰納法で示す。$D = 1$ では、$0! = 1$ により両辺とも $1$ である。ある $D$ で成り立つと仮定する。
      - assume: \sum_{i=1}^{D} \frac{(i+M-2)!}{(i-1)! \, (M-1)!} = \frac{(D+M-1)!}{(D-1)! \, M!}
        label: sum-hypothesis
      - derive:
          - \sum_{i=1}^{D+1} \frac{(i+M-2)!}{(i-1)! \, (M-1)!}
          - math: = \sum_{i=1}^{D} \frac{(i+M-2)!}{(i-1)! \, (M-1)!} + \frac{(D+M-1)!}{D! \, (M-1)!}
            why: 最後の項を分ける。
          - math: = \frac{(D+M-1)!}{(D-1)! \, M!} + \frac{(D+M-1)!}{D! \, (M-1)!}
            by: sum-hypothesis
          - math: = \frac{(D+M-1)! \, (D + M)}{D! \, M!}
            why: 第 1 項は $D$ を、第 2 項は $M$ を分母と分子に掛けて通分する。
          - math: = \frac{(D+M)!}{D! \, M!}
            label: sum-step
      - conclude: \sum_{i=1}^{D} \frac{(i+M-2)!}{(i-1)! \, (M-1)!} = \frac{(D+M-1)!}{(D-1)! \, M!}
        induction: D
        by: sum-step
        tag: 1.136
  - part: 漸化式を解く
    let:
      - D, M \in \mathbb{N}
      - M \ge 2
      - math: n \colon \mathbb{R} \times \mathbb{R} \to \mathbb{R}
        note: 独立な係数の個数
    body:
      - text: 今度は次数 $M$ についての帰納法である。$M = 2$ では、目標の式は演習 1.14 の個数に一致する。
      - derive:
          - \frac{(D+2-1)!}{(D-1)! \, 2!}
          - math: = \frac{D(D+1)}{2}
            why: $(D+1)! = (D+1) D \cdot (D-1)!$ である。
      - text: 最初に立てた漸化式を使う。
      - assume: n(D, M) = \sum_{i=1}^{D} n(i, M-1)
        tag: 1.135
      - text: 次数が $M-1$ のときは、変数がいくつでも目標の式が成り立つと仮定する。
      - assume: n(i, M-1) = \frac{(i+M-2)!}{(i-1)! \, (M-1)!} \quad (i = 1, \dots, D)
        label: order-hypothesis
      - derive:
          - n(D, M)
          - math: = \sum_{i=1}^{D} n(i, M-1)
            by: 1.135
          - math: = \sum_{i=1}^{D} \frac{(i+M-2)!}{(i-1)! \, (M-1)!}
            by: order-hypothesis
          - math: = \frac{(D+M-1)!}{(D-1)! \, M!}
            by: 1.136
            tag: 1.137
      - text: 次数 $M$ でも成り立つので、帰納法により $2$ 以上のすべての次数で成り立つ。$M = 0, 1$ でも、この式は正しい個数 $1, D$ を与える。これは、$D$ 種類のものから重複を許して $M$ 個選ぶ組合せの数である。
