title: フォン・ミーゼス分布の平均方向の最尤推定
section: 2.3.8
exercise: 2.53
problem: 加法定理 (2.183) を使って、最尤推定の条件 (2.182) を $\theta_0$ について解く。
uses: [2.183]
let:
  - N \in \mathbb{N}
  - math: \theta_n \in [0, 2\pi) \quad (n = 1, \dots, N)
    note: 観測した角度
  - \theta_0 \in [0, 2\pi)
  - math: \sum_{n=1}^{N} \cos\theta_n \ne 0
    note: 正接で書くための条件
show:
  - \sum_{n=1}^{N} \sin(\theta_n - \theta_0) = 0 \iff \tan\theta_0 = \frac{\sum_n \sin\theta_n}{\sum_n \cos\theta_n}
body:
  - text: 加法定理で $\theta_0$ をデータから切り離せば、和の外へ出せる。
  - derive:
      - \sum_{n=1}^{N} \sin(\theta_n - \theta_0) = 0
      - math: \iff \sum_{n=1}^{N} (\sin\theta_n \cos\theta_0 - \cos\theta_n \sin\theta_0) = 0
        by: 2.183
      - math: \iff \cos\theta_0 \sum_n \sin\theta_n = \sin\theta_0 \sum_n \cos\theta_n
        why: $\theta_0$ の因子を和の外に出す。
      - math: \iff \tan\theta_0 = \frac{\sum_n \sin\theta_n}{\sum_n \cos\theta_n}
        why: $\cos\theta_0 = 0$ では上の式が成り立たないので、割ってよい。
        tag: 2.184
  - text: |
      本の式 (2.184) は、これを $\tan^{-1}$ で書いたものである。ただし、正接が等しい角度は $\pi$ 離れて二つあり、一方は尤度を最大に、他方は最小にする。
      最尤解は、ベクトル $(\sum_n \cos\theta_n,\ \sum_n \sin\theta_n)$ の向きのほうである（演習 2.55）。$\sum_n \cos\theta_n < 0$ のときは、$\tan^{-1}$ の主値に $\pi$ を足さなければならない。
