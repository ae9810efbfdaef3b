title: 最尤推定を、回帰関数の根を探す問題とみる
section: 2.3.5
problem: 最尤推定にロビンス–モンロー法が使える理由と、更新式の符号を確かめる。
body:
  - part: 尤度方程式は、勾配の標本平均である
    let:
      - N \in \mathbb{N}
      - x_n \in \mathbb{R} \quad (n = 1, \dots, N)
      - x, \theta \in \mathbb{R}
      - math: \ell \colon \mathbb{R} \times \mathbb{R} \to \mathbb{R}
        note: 1 点の対数尤度 $\ln p(x | \theta)$
    body:
      - text: 最尤解では、負の対数尤度の微分が $0$ になる（本の式 2.133）。この微分は、データ 1 点ごとの量の平均に書ける。
      - define: z(x, \theta) = -\frac{\partial}{\partial \theta} \ell(x, \theta)
        label: score
      - derive:
          - \frac{\partial}{\partial \theta} \left\{ -\frac{1}{N} \sum_{n=1}^{N} \ell(x_n, \theta) \right\}
          - math: = -\frac{1}{N} \sum_{n=1}^{N} \frac{\partial}{\partial \theta} \ell(x_n, \theta)
            why: 有限和は、項ごとに微分できる。
          - math: = \frac{1}{N} \sum_{n=1}^{N} z(x_n, \theta)
            by: score
      - text: 大数の法則により、$N \to \infty$ でこれは期待値 $\mathbb{E}_x[z]$ に近づく（本の式 2.134）。つまり最尤推定は、雑音を含む値 $z$ だけを見て、回帰関数 $f(\theta) = \mathbb{E}[z | \theta]$ の根を探す問題である。

  - part: 更新の向き
    let:
      - \theta^{(N-1)}, x_N \in \mathbb{R}
      - math: a_{N-1} > 0
        note: 更新の歩幅
      - \ell \colon \mathbb{R} \times \mathbb{R} \to \mathbb{R}
    body:
      - text: 根の右で $f > 0$、左で $f < 0$ なら、根に近づくには $z$ に比例する量を**引く**必要がある。ロビンス–モンロー法の式（本の式 2.129）でここが足し算になっている刷があるが、それでは根から遠ざかる。
      - define: \theta^{(N)} = \theta^{(N-1)} - a_{N-1} \frac{\partial}{\partial \theta^{(N-1)}} \left[ -\ell(x_N, \theta^{(N-1)}) \right]
        tag: 2.135
      - derive:
          - \theta^{(N)}
          - math: = \theta^{(N-1)} + a_{N-1} \frac{\partial}{\partial \theta^{(N-1)}} \ell(x_N, \theta^{(N-1)})
            by: 2.135
            why: 二つの負号が打ち消し合う。
      - text: 式 (2.135) は、刷によってどちらかの形で書かれている。どちらも、新しいデータの対数尤度が増える向きに少し進む、という同じ更新である。
