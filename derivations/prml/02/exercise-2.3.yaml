title: 二項定理と二項分布の正規化
section: 2.1
exercise: 2.3
problem: 二項係数の漸化式（パスカルの規則）を示し、それを使って二項定理を帰納法で証明する。最後に、二項分布 (2.9) の確率の和が $1$ であることを導く。
uses: [2.10]
body:
  - part: パスカルの規則
    let:
      - N \in \mathbb{N}
      - m \in \{1, \dots, N\}
    show:
      - \binom{N}{m} + \binom{N}{m-1} = \binom{N+1}{m}
    body:
      - text: 階乗で書いて通分する。共通の分母は $(N+1-m)! \, m!$ である。
      - derive:
          - \binom{N}{m} + \binom{N}{m-1}
          - math: = \frac{N!}{(N-m)! \, m!} + \frac{N!}{(N+1-m)! \, (m-1)!}
            by: 2.10
          - math: = \frac{N! \, (N+1-m)}{(N+1-m)! \, m!} + \frac{N! \, m}{(N+1-m)! \, m!}
            why: 分母と分子に、第 1 項では $N+1-m$ を、第 2 項では $m$ を掛ける。
          - math: = \frac{N! \, (N+1)}{(N+1-m)! \, m!}
            why: 分子を足すと $m$ が消える。
          - = \frac{(N+1)!}{(N+1-m)! \, m!}
          - math: = \binom{N+1}{m}
            by: 2.10
            tag: 2.262
      - text: $N+1$ 個から $m$ 個を選ぶ方法を、最後の 1 個を選ばない場合と選ぶ場合に分けて数えた式である。
  - part: 二項定理
    let:
      - N \in \mathbb{N}_0
      - x \in \mathbb{R}
    show:
      - (1+x)^{N} = \sum_{m=0}^{N} \binom{N}{m} x^{m}
    body:
      - text: $N$ についての帰納法を使う。$N = 0$ では両辺とも $1$ である。
      - derive:
          - (1+x)^{0}
          - math: = \sum_{m=0}^{0} \binom{0}{m} x^{m}
            why: 和は $m = 0$ の項だけである。
            label: base
      - text: ある $N$ で成り立つと仮定し、両辺に $1+x$ を掛ける。同じ次数の項を集めると、パスカルの規則の左辺が現れる。
      - assume: (1+x)^{N} = \sum_{m=0}^{N} \binom{N}{m} x^{m}
        label: hypothesis
      - derive:
          - (1+x)^{N+1}
          - = (1+x) (1+x)^{N}
          - math: = (1+x) \sum_{m=0}^{N} \binom{N}{m} x^{m}
            by: hypothesis
            why: 帰納法の仮定。
          - math: = \sum_{m=0}^{N} \binom{N}{m} x^{m} + \sum_{m=0}^{N} \binom{N}{m} x^{m+1}
            why: 展開する。
          - math: = \sum_{m=0}^{N} \binom{N}{m} x^{m} + \sum_{m=1}^{N+1} \binom{N}{m-1} x^{m}
            why: 後ろの和の添字を一つずらし、次数をそろえる。
          - math: = 1 + \sum_{m=1}^{N} \left\{ \binom{N}{m} + \binom{N}{m-1} \right\} x^{m} + x^{N+1}
            why: 片方の和にしかない両端の項を外に出す。
          - math: = 1 + \sum_{m=1}^{N} \binom{N+1}{m} x^{m} + x^{N+1}
            by: 2.262
          - math: = \sum_{m=0}^{N+1} \binom{N+1}{m} x^{m}
            why: 両端の項は、$m = 0$ と $m = N+1$ の項にあたる。
            label: step
      - conclude: (1+x)^{N} = \sum_{m=0}^{N} \binom{N}{m} x^{m}
        by: [base, step]
        induction: N
        tag: 2.263
  - part: 二項分布の正規化
    let:
      - N \in \mathbb{N}_0
      - 0 \le \mu \le 1
    show:
      - \sum_{m=0}^{N} \binom{N}{m} \mu^{m} (1-\mu)^{N-m} = 1
    body:
      - text: $(1-\mu)^N$ をくくり出すと、残りは二項定理の形になる。$1-\mu$ で割るので、まず $\mu < 1$ とする。
      - assume: \mu < 1
        label: below
      - derive:
          - \sum_{m=0}^{N} \binom{N}{m} \mu^{m} (1-\mu)^{N-m}
          - math: = (1-\mu)^{N} \sum_{m=0}^{N} \binom{N}{m} \left(\frac{\mu}{1-\mu}\right)^{m}
            by: below
            why: $m$ によらない因子を和の外に出す。
          - math: = (1-\mu)^{N} \left(1 + \frac{\mu}{1-\mu}\right)^{N}
            by: 2.263
            why: $x = \mu/(1-\mu)$ とおいた二項定理。
          - math: = (1-\mu)^{N} \left(\frac{1}{1-\mu}\right)^{N}
            why: 通分する。
          - math: = 1
            label: inside
      - text: $\mu = 1$ のときは、$m = N$ の項だけが残る。
      - assume: \mu = 1
        label: certain
      - derive:
          - \sum_{m=0}^{N} \binom{N}{m} \mu^{m} (1-\mu)^{N-m}
          - math: = \sum_{m=0}^{N} \binom{N}{m} 0^{N-m}
            by: certain
          - math: = 1
            why: $0^{N-m}$ は $m = N$ のとき $1$、ほかは $0$。
            label: edge
      - conclude: \sum_{m=0}^{N} \binom{N}{m} \mu^{m} (1-\mu)^{N-m} = 1
        cases: [inside, edge]
        tag: 2.264
      - text: どの $\mu$ についても、二項分布の確率の和は $1$ である。演習 2.4 では、この恒等式を微分して平均と分散を求める。
