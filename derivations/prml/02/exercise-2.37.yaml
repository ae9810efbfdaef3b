title: 共分散行列の逐次推定
section: 2.3.5
exercise: 2.37
problem: 共分散の最尤推定値 (2.122) を 1 点ずつ更新する式を導く。ロビンス–モンロー法 (2.135) からも同じ形が得られることを確かめ、その係数を求める。
uses: [2.43]
let:
  - N \in \mathbb{N}
  - math: N \ge 2
    note: 更新の前に、データが一つ以上ある
  - D \in \mathbb{N}
  - \mathbf{x}_n \in \mathbb{R}^{D} \quad (n = 1, \dots, N)
body:
  - part: 平均が既知の場合
    let:
      - math: \boldsymbol{\mu} \in \mathbb{R}^{D}
        note: 既知の平均
    show:
      - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)} = \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} \right\}
    body:
      - text: まず、演習 2.36 と同じく平均を固定する。和から最後の項を分ければよい。
      - define: \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)} = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu})(\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}}
        label: new
      - define: \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} = \frac{1}{N-1} \sum_{n=1}^{N-1} (\mathbf{x}_n - \boldsymbol{\mu})(\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}}
        label: old
      - derive:
          - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)}
          - math: = \frac{1}{N} (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} + \frac{1}{N} \sum_{n=1}^{N-1} (\mathbf{x}_n - \boldsymbol{\mu})(\mathbf{x}_n - \boldsymbol{\mu})^{\mathrm{T}}
            by: new
          - math: = \frac{1}{N} (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} + \frac{N-1}{N} \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)}
            by: old
          - math: = \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} \right\}
            why: $(N-1)/N = 1 - 1/N$。
            label: known

  - part: 平均も推定する場合
    show:
      - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)} = \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \left\{ \frac{N-1}{N} \mathbf{d} \mathbf{d}^{\mathrm{T}} - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} \right\}
    body:
      - text: 式 (2.122) のとおり標本平均を使うと、データが増えるたびに中心も動く。新しいデータの、前回の平均からのずれを $\mathbf{d}$ とする。
      - define: \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} = \frac{1}{N-1} \sum_{n=1}^{N-1} \mathbf{x}_n
        label: centre
      - define: \mathbf{d} = \mathbf{x}_N - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)}
        label: deviation
      - define: \boldsymbol{\mu}_{\mathrm{ML}}^{(N)} = \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \mathbf{d}
        label: moved
      - text: 最後の式は、平均の更新式 (2.126) である。共分散は、それぞれの時点の平均から測る。
      - define: \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)} = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N)})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N)})^{\mathrm{T}}
        label: after
      - define: \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} = \frac{1}{N-1} \sum_{n=1}^{N-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})^{\mathrm{T}}
        label: before
      - text: 前回の平均からのずれは、$N - 1$ 個目までを足すと消える。
      - derive:
          - \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
          - math: = \mathbf{d} + \sum_{n=1}^{N-1} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})
            by: deviation
          - math: = \mathbf{d}
            by: centre
            label: total
      - derive:
          - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N)}
          - math: = \frac{1}{N} \sum_{n=1}^{N} \left( \mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} - \frac{1}{N} \mathbf{d} \right) \left( \mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)} - \frac{1}{N} \mathbf{d} \right)^{\mathrm{T}}
            by: [after, moved]
          - math: = \frac{1}{N} \sum_{n=1}^{N} (\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})(\mathbf{x}_n - \boldsymbol{\mu}_{\mathrm{ML}}^{(N-1)})^{\mathrm{T}} - \frac{2}{N^2} \mathbf{d} \mathbf{d}^{\mathrm{T}} + \frac{1}{N^2} \mathbf{d} \mathbf{d}^{\mathrm{T}}
            by: total
            why: 展開する。二つの交差項は等しい。
          - math: = \frac{N-1}{N} \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \mathbf{d} \mathbf{d}^{\mathrm{T}} - \frac{1}{N^2} \mathbf{d} \mathbf{d}^{\mathrm{T}}
            by: [before, deviation]
            why: $n = N$ の項を分ける。
          - = \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} + \frac{1}{N} \left\{ \frac{N-1}{N} \mathbf{d} \mathbf{d}^{\mathrm{T}} - \boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)} \right\}
      - text: 式 \eqref{known} との違いは因子 $(N-1)/N$ で、$N$ が大きくなれば $1$ に近づく。

  - part: ロビンス–モンロー法と比べる
    let:
      - \boldsymbol{\mu} \in \mathbb{R}^{D}
      - math: \boldsymbol{\Sigma} \in \mathbb{S}_{++}^{D}
        note: 一つ前の推定値 $\boldsymbol{\Sigma}_{\mathrm{ML}}^{(N-1)}$
    show:
      - \boldsymbol{\Sigma} + \frac{2}{N} \boldsymbol{\Sigma} \mathbf{G} \boldsymbol{\Sigma} = \boldsymbol{\Sigma} + \frac{1}{N} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma} \right\}
    body:
      - text: 平均を固定し、新しいデータの対数尤度の勾配を求める。
      - define: \mathbf{G} = \frac{\partial}{\partial \boldsymbol{\Sigma}} \ln \mathcal{N}(\mathbf{x}_N | \boldsymbol{\mu}, \boldsymbol{\Sigma})
        label: score
      - derive:
          - \mathbf{G}
          - math: = \frac{\partial}{\partial \boldsymbol{\Sigma}} \left\{ -\frac{D}{2} \ln(2\pi) - \frac{1}{2} \ln |\boldsymbol{\Sigma}| - \frac{1}{2} (\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_N - \boldsymbol{\mu}) \right\}
            by: [score, 2.43]
          - math: = -\frac{1}{2} \boldsymbol{\Sigma}^{-1} + \frac{1}{2} \boldsymbol{\Sigma}^{-1} (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} \boldsymbol{\Sigma}^{-1}
            why: 演習 2.34 と同じ微分。$\boldsymbol{\Sigma}$ は対称。
          - math: = \frac{1}{2} \boldsymbol{\Sigma}^{-1} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma} \right\} \boldsymbol{\Sigma}^{-1}
            why: 左右に $\boldsymbol{\Sigma}^{-1}$ をくくり出す。
            label: gradient
      - text: 波括弧の中は、式 \eqref{known} と同じである。両側の $\boldsymbol{\Sigma}^{-1}$ を消すには、左右から $\boldsymbol{\Sigma}$ を掛ければよい。
      - derive:
          - \boldsymbol{\Sigma} + \frac{2}{N} \boldsymbol{\Sigma} \mathbf{G} \boldsymbol{\Sigma}
          - math: = \boldsymbol{\Sigma} + \frac{1}{N} \boldsymbol{\Sigma} \boldsymbol{\Sigma}^{-1} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma} \right\} \boldsymbol{\Sigma}^{-1} \boldsymbol{\Sigma}
            by: gradient
          - = \boldsymbol{\Sigma} + \frac{1}{N} \left\{ (\mathbf{x}_N - \boldsymbol{\mu})(\mathbf{x}_N - \boldsymbol{\mu})^{\mathrm{T}} - \boldsymbol{\Sigma} \right\}
      - text: 式 \eqref{known} と一致した。係数 $a_{N-1}$ にあたるのは、勾配 $\mathbf{G}$ を $(2/N) \boldsymbol{\Sigma} \mathbf{G} \boldsymbol{\Sigma}$ に移す線形写像で、一般には一つのスカラーでは書けない。$D = 1$ なら、演習 2.36 の $2\sigma^4/N$ に戻る。
