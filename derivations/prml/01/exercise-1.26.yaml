title: 二乗損失を予測のずれとノイズに分ける
section: 1.5
exercise: 1.26
problem: 目標がベクトルの場合の期待二乗損失 (1.151) を、二乗を展開して二つの項に分ける。そこから、最適な予測が条件付き平均 $\mathbf{m} = \mathbb{E}[\mathbf{t} | \mathbf{x}]$ であることを読み取る。
let:
  - D, K \in \mathbb{N}
  - math: \mathbf{x} \colon \Omega \to \mathbb{R}^{D}
    note: 入力
  - math: \mathbf{t} \colon \Omega \to \mathbb{R}^{K}
    note: 目標
  - math: \mathbf{y} \colon \mathbb{R}^{D} \to \mathbb{R}^{K}
    note: 任意の予測関数。期待損失は有限とする
show:
  - \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{t}\|^2 \right] = \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{m}\|^2 \right] + \mathbb{E}\left[ \|\mathbf{m} - \mathbf{t}\|^2 \right]
body:
  - text: 式 (1.151) の二重積分を、期待値の記号で書く。条件付き平均を $\mathbf{m}$ とおき、予測と目標の差を、$\mathbf{m}$ を経由する二つの差に分ける。$\mathbf{m}$ は $\mathbf{x}$ の関数である。
  - define: \mathbf{m} = \mathbb{E}[\mathbf{t} | \mathbf{x}]
    label: mean
  - derive:
      - \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{t}\|^2 \right]
      - math: = \mathbb{E}\left[ \|(\mathbf{y}(\mathbf{x}) - \mathbf{m}) + (\mathbf{m} - \mathbf{t})\|^2 \right]
        why: $\mathbf{m}$ を引いて足す。
      - math: = \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{m}\|^2 \right] + 2 \mathbb{E}\left[ (\mathbf{y}(\mathbf{x}) - \mathbf{m})^{\mathrm{T}} (\mathbf{m} - \mathbf{t}) \right] + \mathbb{E}\left[ \|\mathbf{m} - \mathbf{t}\|^2 \right]
        why: 二乗を展開する。
      - math: = \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{m}\|^2 \right] + 2 \mathbb{E}\left[ (\mathbf{y}(\mathbf{x}) - \mathbf{m})^{\mathrm{T}} (\mathbf{m} - \mathbb{E}[\mathbf{t} | \mathbf{x}]) \right] + \mathbb{E}\left[ \|\mathbf{m} - \mathbf{t}\|^2 \right]
        why: 交差項で、$\mathbf{x}$ を固定して先に $\mathbf{t}$ について平均する。
      - math: = \mathbb{E}\left[ \|\mathbf{y}(\mathbf{x}) - \mathbf{m}\|^2 \right] + \mathbb{E}\left[ \|\mathbf{m} - \mathbf{t}\|^2 \right]
        by: mean
        why: 交差項は $0$ になる。
      - math: \ge \mathbb{E}\left[ \|\mathbf{m} - \mathbf{t}\|^2 \right]
        why: 第 1 項は負にならない。
  - text: |
      予測関数を含むのは第 1 項だけで、これは $\mathbf{y}(\mathbf{x}) = \mathbb{E}[\mathbf{t} | \mathbf{x}]$ のとき $0$ になる。よって最適な予測は条件付き平均である。第 2 項は、目標の条件付き分散（成分についての和）を $\mathbf{x}$ で平均したもので、どんな予測でも取り除けないノイズを表す。

      !!! note "式 (1.90) の誤植"
          本の式 (1.90) には、第 2 項に積分されていない $t$ が残っている刷がある。正しい第 2 項は $\int \operatorname{var}[t | \mathbf{x}] \, p(\mathbf{x}) \,\mathrm{d}\mathbf{x}$ である。
