title: 対数オッズを解くとソフトマックス関数になる
section: 2.4
problem: 自然パラメータの定義 (2.212) を $\mu_k$ について解き、式 (2.213) を導く。
let:
  - math: M \in \mathbb{N}
    note: とりうる状態の数
  - M \ge 2
  - math: \mu_k > 0 \quad (k = 1, \dots, M-1)
    note: 状態 $k$ が出る確率
  - math: \sum_{j=1}^{M-1} \mu_j < 1
    note: 残りが最後の状態の確率。対数をとるので等号は除く。
  - math: \eta_k \in \mathbb{R} \quad (k = 1, \dots, M-1)
    note: 自然パラメータ
  - i \in \{1, \dots, M-1\}
show:
  - math: \mu_i = \frac{\exp(\eta_i)}{1 + \sum_{j=1}^{M-1} \exp(\eta_j)}
    by: 2.212
body:
  - assume: \ln\left( \frac{\mu_k}{1 - \sum_{j=1}^{M-1} \mu_j} \right) = \eta_k \quad (k = 1, \dots, M-1)
    tag: 2.212
  - text: 分母にすべての $\mu_j$ が入っているので、一つの式だけでは解けない。しかし分母はどの $k$ でも同じだから、先にその値を求めればよい。まず対数を外す。
  - derive:
      - \exp(\eta_i)
      - math: = \exp\left\{ \ln\left( \frac{\mu_i}{1 - \sum_{j=1}^{M-1} \mu_j} \right) \right\}
        by: 2.212
      - math: = \frac{\mu_i}{1 - \sum_{j=1}^{M-1} \mu_j}
        label: odds
  - text: これをすべての成分について足し、$1$ を加える。
  - derive:
      - 1 + \sum_{k=1}^{M-1} \exp(\eta_k)
      - math: = 1 + \frac{\sum_{k=1}^{M-1} \mu_k}{1 - \sum_{j=1}^{M-1} \mu_j}
        by: [odds, 2.212]
        why: 分母は共通。
      - math: = \frac{1}{1 - \sum_{j=1}^{M-1} \mu_j}
        why: 通分すると、分子の和が打ち消し合う。
        label: last
  - text: 分母の値がわかったので、式 \eqref{odds} に戻して $\mu_i$ を求める。
  - derive:
      - \mu_i
      - math: = \left( 1 - \sum_{j=1}^{M-1} \mu_j \right) \exp(\eta_i)
        by: odds
      - math: = \frac{\exp(\eta_i)}{1 + \sum_{j=1}^{M-1} \exp(\eta_j)}
        by: last
        tag: 2.213
  - text: これを**ソフトマックス関数**という。分母の $1$ は、基準にした最後の状態の $\exp(0)$ である。$\eta_k$ がどんな実数でも、$\mu_k$ は正で、その和は $1$ より小さいので、制約 (2.210) は自動的に満たされる。$M = 2$ ならシグモイド関数 (2.199) になる。
